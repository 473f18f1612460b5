#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace assetc {

/// A buffered cursor over a file that may be too large to hold. It behaves as C's streams do, which is what
/// the decoders' libraries expect.
class SoundReader {
public:
    /// Fills a buffer from an offset as far as the file goes, and says how far that was. It must not throw.
    using ReadAt = std::function<std::size_t(std::uint64_t, std::span<std::uint8_t>)>;

    SoundReader(ReadAt read_at, std::uint64_t size) : read_at_(std::move(read_at)), size_(size) {}
    /// The bytes must outlive it.
    explicit SoundReader(std::span<const std::uint8_t> bytes);

    /// The part of the file from `offset` on, as a file of its own.
    SoundReader from(std::uint64_t offset) const;

    std::uint64_t size() const { return size_; }
    std::uint64_t tell() const { return position_; }
    /// `whence` is SEEK_SET, SEEK_CUR or SEEK_END. False for a place outside the file.
    bool seek(std::int64_t offset, int whence);
    std::size_t read(void* into, std::size_t count);

    /// Moves to an offset and reads up to `count` bytes.
    std::string text_at(std::uint64_t offset, std::size_t count);

private:
    ReadAt read_at_;
    std::uint64_t size_;
    std::uint64_t position_ = 0;
    std::vector<std::uint8_t> buffer_;
    std::uint64_t buffer_start_ = 0;
};

}  // namespace assetc
