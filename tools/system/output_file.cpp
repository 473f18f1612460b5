#include "system/output_file.h"

#include <algorithm>
#include <filesystem>

namespace assetc {
namespace {

ByteView bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string temporary_path_for(const std::filesystem::path& path) {
    constexpr std::size_t room = 240;  // File systems allow names of 255 bytes.
    return (path.parent_path() / std::string(".").append(path.filename().string(), 0, room).append(".tmp"))
        .string();
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : path_(path), temporary_path_(temporary_path_for(path)) {
    // Renaming would put a plain file in the place of a device or a pipe.
    const auto existing = file_info(path);
    if (existing && (existing->type == FileType::folder || existing->type == FileType::other)) {
        throw SystemError("cannot write '" + path + "': it is not an ordinary file");
    }
    const std::filesystem::path folder = std::filesystem::path(path).parent_path();
    std::error_code error;
    if (!folder.empty()) std::filesystem::create_directories(folder, error);
    if (error) throw SystemError("cannot create the folder '" + folder.string() + "': " + error.message());

    file_ = File::open_locked(temporary_path_, true);
    guard_.emplace();
    file_->truncate();
}

OutputFile::~OutputFile() {
    std::error_code ignored;
    if (file_) std::filesystem::remove(temporary_path_, ignored);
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
        std::error_code ignored;
        if (const auto unused = File::open_locked(leftover, false))
            std::filesystem::remove(leftover, ignored);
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
