// Files that appear whole or not at all. Whether one may be replaced is for tools/output to say.
// What the system refuses is thrown as a SystemError.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "system/file.h"

namespace assetc {

/// A file that is written beside its place and renamed into it by commit(). Missing folders are made.
/// A symbolic link stays, and its target is replaced; a pipe or a device is written to as the bytes come.
///
/// The temporary file has a fixed name and is locked: writers of one output take turns, and each reuses what
/// a killed one left.
class OutputFile {
public:
    explicit OutputFile(const std::string& path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(ByteView bytes);
    std::uint64_t size() const { return size_; }

    /// Gives the stamp of the file as it then is.
    FileStamp commit();

    /// Removes the temporary file that a killed writer of `path` left, if there is one.
    static void remove_leftover(const std::string& path);

private:
    bool writes_through() const { return temporary_path_.empty(); }

    std::string path_;
    std::string temporary_path_;
    std::optional<File> file_;
    std::optional<InterruptGuard> guard_;
    std::uint64_t size_ = 0;
};

void write_file_atomically(const std::string& path, std::string_view bytes);

}  // namespace assetc
