#include "system/output_file.h"

#include <algorithm>

#include "system/paths.h"

namespace assetc {
namespace {

std::string temporary_path_for(const std::string& path) {
    const std::string name = last_part(path);
    std::size_t kept = std::min<std::size_t>(name.size(), 240);  // File systems allow names of 255 bytes.
    while (kept > 0 && (name[kept] & 0xc0) == 0x80) --kept;      // Windows and macOS need whole characters.
    return folder_prefix(path).append(".").append(name, 0, kept).append(".assetc-tmp");
}

}  // namespace

OutputFile::OutputFile(const std::string& path) {
    if (is_stream(path)) {
        file_ = File::open_stream(path);
        return;
    }
    path_ = link_target(path);
    const auto existing = file_info(path_);
    if (existing && existing->type != FileType::file)
        throw SystemError("cannot write '" + path + "': it is not an ordinary file");
    create_folders(folder_prefix(path_));
    temporary_path_ = temporary_path_for(path_);
    file_ = File::open_locked(temporary_path_, true);
    guard_.emplace();
    file_->truncate();
}

OutputFile::~OutputFile() {
    if (file_ && !writes_through()) remove_quietly(temporary_path_);
}

void OutputFile::write(ByteView bytes) {
    writes_through() ? file_->append(bytes) : file_->write_at(size_, bytes);
    size_ += bytes.size();
}

FileStamp OutputFile::commit() {
    if (!writes_through()) replace_file(temporary_path_, path_);
    const FileStamp stamp = writes_through() ? FileStamp{size_} : file_->stamp();
    file_.reset();
    guard_.reset();
    return stamp;
}

void OutputFile::remove_leftover(const std::string& path) {
    const std::string leftover = temporary_path_for(link_target(path));
    try {
        if (!file_info(leftover)) return;
        if (const auto unused = File::open_locked(leftover, false)) remove_quietly(leftover);
    } catch (const SystemError&) {
        return;  // Tidying is not worth failing for.
    }
}

void write_file_atomically(const std::string& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes_of(bytes));
    file.commit();
}

}  // namespace assetc
