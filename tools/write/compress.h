#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

struct ZSTD_CCtx_s;

namespace assetc {

enum class Effort : std::uint8_t { quick, release };

/// Sets zstd's parameters. Throws if the context is null, as it is when memory runs out.
void set_effort(ZSTD_CCtx_s* context, Effort effort);

/// Rising offsets at which bytes of another sort begin, so that zstd should fit new codes to them.
using Breaks = std::span<const std::size_t>;

/// One zstd frame.
std::vector<std::uint8_t> compress(std::span<const std::uint8_t> bytes, Effort effort, Breaks breaks = {});

/// The bytes that quick compression must save, of so many, to be worth decompressing.
constexpr std::uint64_t least_gain(std::uint64_t size) { return size / 32; }

/// Nothing if the bytes are not one sound frame.
std::optional<std::vector<std::uint8_t>> decompress(std::span<const std::uint8_t> frame);

/// What the index says of a section.
struct SectionFacts {
    std::uint64_t stored_size = 0;
    std::uint64_t decoded_size = 0;
    std::uint64_t checksum = 0;
    bool compressed = false;
};

/// A section as it lies in a pack, with its padding.
struct Section {
    SectionFacts facts;
    std::vector<std::uint8_t> bytes;
};

/// Compresses the bytes, unless that gains too little to be worth decompressing.
Section make_section(std::span<const std::uint8_t> bytes, Effort effort, Breaks breaks = {});

/// As make_section, for a file of any kind. What quick compression cannot shrink, such as sound and video, is
/// not given to a strong one, which would only be slow.
Section make_data_section(std::span<const std::uint8_t> bytes, Effort effort);

/// The bytes that make_section was given.
std::optional<std::vector<std::uint8_t>> open_section(const Section& section);

}  // namespace assetc
