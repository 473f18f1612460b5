#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace assetc {

enum class Effort : std::uint8_t { quick, release };

/// One zstd frame.
std::vector<std::uint8_t> compress(std::span<const std::uint8_t> bytes, Effort effort);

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
Section make_section(std::span<const std::uint8_t> bytes, Effort effort);

/// The bytes that make_section was given.
std::optional<std::vector<std::uint8_t>> open_section(const Section& section);

}  // namespace assetc
