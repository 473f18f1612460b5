// Reading binary files. A reader throws BadData at the first fault, and `catch_bad_data` reports it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "import/context/import_context.h"

namespace assetc {

using ByteSpan = std::span<const std::uint8_t>;

/// Why a binary file cannot be read.
struct BadData {
    std::uint64_t offset = 0;
    std::string code;
    std::string message;
    std::string hint;
};

/// The result of `read()`, or nothing once its BadData is reported.
template <class Read>
auto catch_bad_data(SourceFile file, Diagnostics& diagnostics, Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (BadData& bad) {
        diagnostics.error(file.place(bad.offset), std::move(bad.code), std::move(bad.message),
                          std::move(bad.hint));
        return std::nullopt;
    }
}

/// Whether `bytes` holds `text` at `offset`.
inline bool has_text_at(ByteSpan bytes, std::size_t offset, std::string_view text) {
    const std::string_view all(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return offset <= all.size() && all.substr(offset).starts_with(text);
}

/// A cursor over a file or a part of one. Numbers are little-endian unless the name says otherwise.
class ByteReader {
public:
    explicit ByteReader(ByteSpan file) : file_(file), end_(file.size()) {}

    /// From the start of the file.
    std::size_t offset() const { return offset_; }
    std::size_t left() const { return end_ - offset_; }

    ByteSpan bytes(std::uint64_t count) {
        require(count);
        offset_ += count;
        return file_.subspan(offset_ - count, count);
    }
    void skip(std::uint64_t count) { bytes(count); }

    /// Takes `count` bytes as a reader of their own.
    ByteReader part(std::uint64_t count) {
        ByteReader inner = *this;
        skip(count);
        inner.end_ = offset_;
        return inner;
    }

    std::uint8_t u8() { return bytes(1)[0]; }
    std::uint16_t u16() {
        const ByteSpan b = bytes(2);
        return static_cast<std::uint16_t>(b[0] | b[1] << 8);
    }
    std::uint32_t u32() {
        const std::uint32_t low = u16();
        return low | std::uint32_t{u16()} << 16;
    }
    std::uint64_t u64() {
        const std::uint64_t low = u32();
        return low | std::uint64_t{u32()} << 32;
    }
    std::int16_t i16() { return static_cast<std::int16_t>(u16()); }
    std::int32_t i32() { return static_cast<std::int32_t>(u32()); }
    std::uint16_t u16_big() {
        const ByteSpan b = bytes(2);
        return static_cast<std::uint16_t>(b[0] << 8 | b[1]);
    }
    std::uint32_t u32_big() {
        const std::uint32_t high = u16_big();
        return high << 16 | u16_big();
    }

    /// Throws unless `count` bytes are left. Call it before taking memory for what they are said to hold.
    void require(std::uint64_t count) const {
        if (count <= left()) return;
        if (end_ < file_.size()) corrupt(offset_, "a chunk is too short for its contents");
        throw BadData{end_, "truncated-file", "the file is truncated: it ends in the middle of its data",
                      "save or copy it again"};
    }

    [[noreturn]] static void corrupt(std::uint64_t offset, std::string message) {
        throw BadData{offset, "corrupt-image", std::move(message), {}};
    }

    /// For what a format allows and we do not read.
    [[noreturn]] static void unsupported(std::uint64_t offset, const std::string& what) {
        throw BadData{offset, "unsupported-image", what + " is not supported",
                      "save the image as an ordinary PNG"};
    }

private:
    ByteSpan file_;
    std::size_t offset_ = 0;
    std::size_t end_;
};

}  // namespace assetc
