#include "system/output_file.h"

#include <algorithm>

#include "system/paths.h"

namespace assetc {
namespace {

ByteView bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string temporary_path_for(const std::string& path) {
    const std::string name = last_part(path);
    std::size_t kept = std::min<std::size_t>(name.size(), 240);  // File systems allow names of 255 bytes.
    while (kept > 0 && (name[kept] & 0xc0) == 0x80) --kept;      // Windows and macOS need whole characters.
    return folder_prefix(path).append(".").append(name, 0, kept).append(".tmp");
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : path_(path), temporary_path_(temporary_path_for(path)) {
    // Renaming would put a plain file in the place of a device or a pipe.
    const auto existing = file_info(path);
    if (existing && (existing->type == FileType::folder || existing->type == FileType::other)) {
        throw SystemError("cannot write '" + path + "': it is not an ordinary file");
    }
    create_folders(folder_prefix(path));
    file_ = File::open_locked(temporary_path_, true);
    guard_.emplace();
    file_->truncate();
}

OutputFile::~OutputFile() {
    if (file_) remove_quietly(temporary_path_);
}

void OutputFile::write(ByteView bytes) {
    file_->write_at(size_, bytes);
    size_ += bytes.size();
}

void OutputFile::commit() {
    replace_file(temporary_path_, path_);
    file_.reset();
    guard_.reset();
}

void OutputFile::remove_leftover(const std::string& path) {
    const std::string leftover = temporary_path_for(path);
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

bool write_file_if_changed(const std::string& path, std::string_view bytes) {
    const auto existing = file_info(path);
    const bool same = existing && existing->type == FileType::file && existing->stamp.size == bytes.size() &&
                      std::ranges::equal(read_whole_file(path), bytes_of(bytes));
    if (!same) write_file_atomically(path, bytes);
    return !same;
}

}  // namespace assetc
