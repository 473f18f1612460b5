#include "sound/sound_reader.h"

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace assetc {

SoundReader::SoundReader(std::span<const std::uint8_t> bytes)
    : SoundReader(
          [bytes](std::uint64_t offset, std::span<std::uint8_t> into) {
              std::ranges::copy(bytes.subspan(offset, into.size()), into.begin());
              return into.size();
          },
          bytes.size()) {}

SoundReader SoundReader::from(std::uint64_t offset) const {
    return {[read_at = read_at_, offset](std::uint64_t at, std::span<std::uint8_t> into) {
                return read_at(offset + at, into);
            },
            size_ - std::min(offset, size_)};
}

bool SoundReader::seek(std::int64_t offset, int whence) {
    const std::uint64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? position_ : size_;
    const std::uint64_t wanted = base + static_cast<std::uint64_t>(offset);
    if (wanted <= size_) position_ = wanted;
    return wanted <= size_;
}

std::size_t SoundReader::read(void* into, std::size_t count) {
    constexpr std::uint64_t buffer_bytes = 1 << 16;
    std::size_t done = 0;
    while (done < count && position_ < size_) {
        if (position_ < buffer_start_ || position_ >= buffer_start_ + buffer_.size()) {
            buffer_start_ = position_;
            buffer_.resize(std::min(buffer_bytes, size_ - position_));
            buffer_.resize(read_at_(position_, buffer_));
            if (buffer_.empty()) break;
        }
        const auto held = std::span(buffer_).subspan(position_ - buffer_start_);
        const std::size_t taken = std::min(held.size(), count - done);
        std::memcpy(static_cast<std::uint8_t*>(into) + done, held.data(), taken);
        done += taken;
        position_ += taken;
    }
    return done;
}

std::string SoundReader::text_at(std::uint64_t offset, std::size_t count) {
    position_ = std::min(offset, size_);
    std::string text(std::min<std::uint64_t>(count, size_ - position_), '\0');
    text.resize(read(text.data(), text.size()));
    return text;
}

}  // namespace assetc
