#include "write/section_stream.h"

#include <xxhash.h>
#include <zstd.h>

#include <algorithm>
#include <new>

#include "format/format.h"

namespace assetc {

SectionStream::SectionStream(std::uint64_t size, std::optional<Effort> effort, Sink sink)
    : sink_(std::move(sink)),
      facts_{.decoded_size = size, .compressed = effort.has_value()},
      left_(size),
      checksum_(XXH3_createState(), XXH3_freeState) {
    if (!checksum_) throw std::bad_alloc();
    XXH3_64bits_reset(checksum_.get());
    if (!effort) return;
    compressor_.reset(ZSTD_createCCtx(), ZSTD_freeCCtx);
    set_effort(compressor_.get(), *effort);
    ZSTD_CCtx_setPledgedSrcSize(compressor_.get(), size);
    buffer_.resize(1 << 20);
}

void SectionStream::add(std::span<const std::uint8_t> bytes) {
    bytes = bytes.first(std::min<std::uint64_t>(bytes.size(), left_));
    if (bytes.empty()) return;
    left_ -= bytes.size();
    if (!compressor_) return emit(bytes);

    ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
    for (std::size_t unflushed = 0; in.pos < in.size || (left_ == 0 && unflushed > 0);) {
        ZSTD_outBuffer out{buffer_.data(), buffer_.size(), 0};
        unflushed =
            ZSTD_compressStream2(compressor_.get(), &out, &in, left_ == 0 ? ZSTD_e_end : ZSTD_e_continue);
        if (ZSTD_isError(unflushed) != 0)
            throw std::bad_alloc();  // The size is right, so nothing else can fail.
        emit(std::span(buffer_).first(out.pos));
    }
}

std::optional<SectionFacts> SectionStream::finish() {
    if (left_ > 0) return std::nullopt;
    SectionFacts facts = facts_;
    emit(std::vector<std::uint8_t>(assetrt::format::padded(facts.stored_size) - facts.stored_size));
    facts.checksum = XXH3_64bits_digest(checksum_.get());
    return facts;
}

void SectionStream::emit(std::span<const std::uint8_t> bytes) {
    if (bytes.empty()) return;
    facts_.stored_size += bytes.size();
    XXH3_64bits_update(checksum_.get(), bytes.data(), bytes.size());
    sink_(bytes);
}

}  // namespace assetc
