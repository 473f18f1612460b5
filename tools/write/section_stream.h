#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "write/compress.h"

struct XXH3_state_s;

namespace assetc {

/// Makes a section from bytes that come in pieces, and gives it out in pieces, so that neither is held whole.
class SectionStream {
public:
    using Sink = std::function<void(std::span<const std::uint8_t>)>;

    /// `size` bytes are to come. With no `effort`, they are stored as they are.
    SectionStream(std::uint64_t size, std::optional<Effort> effort, Sink sink);

    /// What comes past the promised size is dropped.
    void add(std::span<const std::uint8_t> bytes);

    /// Gives out the padding. Nothing if too few bytes came.
    std::optional<SectionFacts> finish();

private:
    void emit(std::span<const std::uint8_t> bytes);

    Sink sink_;
    SectionFacts facts_;
    std::uint64_t left_;
    std::shared_ptr<XXH3_state_s> checksum_;
    std::shared_ptr<ZSTD_CCtx_s> compressor_;
    std::vector<std::uint8_t> buffer_;
};

}  // namespace assetc
