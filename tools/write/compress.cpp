#include "write/compress.h"

#include <zstd.h>

#include <memory>
#include <new>

#include "format/format.h"

namespace assetc {

void set_effort(ZSTD_CCtx* context, Effort effort) {
    if (context == nullptr) throw std::bad_alloc();
    // On filtered pixels level 1 is twice as quick as the default and as small, once it may look as far back
    // as the frames before.
    constexpr int window_log = 21;
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, effort == Effort::release ? 19 : 1);
    ZSTD_CCtx_setParameter(context, ZSTD_c_windowLog, effort == Effort::release ? 0 : window_log);
}

std::vector<std::uint8_t> compress(std::span<const std::uint8_t> bytes, Effort effort, Breaks breaks) {
    thread_local const std::shared_ptr<ZSTD_CCtx> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (context) ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
    set_effort(context.get(), effort);

    const std::size_t room = ZSTD_compressBound(bytes.size()) + 8 * breaks.size();
    const auto frame = std::make_unique_for_overwrite<std::uint8_t[]>(room);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), bytes.size());
    ZSTD_inBuffer in{bytes.data(), 0, 0};
    ZSTD_outBuffer out{frame.get(), room, 0};
    const auto compress_to = [&](std::size_t end, ZSTD_EndDirective then) {
        in.size = end;
        // With room enough, it finishes at once, and only memory can fail.
        if (ZSTD_compressStream2(context.get(), &out, &in, then) != 0) throw std::bad_alloc();
    };
    for (const std::size_t end : breaks) compress_to(end, ZSTD_e_flush);
    compress_to(bytes.size(), ZSTD_e_end);
    const std::size_t size = out.pos;

    std::vector<std::uint8_t> exact;
    exact.reserve(assetrt::format::padded(size));
    exact.assign(frame.get(), frame.get() + size);
    return exact;
}

std::optional<std::vector<std::uint8_t>> decompress(std::span<const std::uint8_t> frame) {
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size >= ZSTD_CONTENTSIZE_ERROR) return std::nullopt;
    std::vector<std::uint8_t> bytes(size);
    if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size) return std::nullopt;
    return bytes;
}

Section make_section(std::span<const std::uint8_t> bytes, Effort effort, Breaks breaks) {
    Section section{{}, compress(bytes, effort, breaks)};
    const bool worthwhile =
        section.bytes.size() + (effort == Effort::release ? 0 : least_gain(bytes.size())) < bytes.size();
    if (!worthwhile) section.bytes.assign(bytes.begin(), bytes.end());
    const std::size_t size = section.bytes.size();
    section.bytes.resize(assetrt::format::padded(size));
    section.facts = {size, bytes.size(),
                     assetrt::format::checksum(section.bytes.data(), section.bytes.size()), worthwhile};
    return section;
}

Section make_data_section(std::span<const std::uint8_t> bytes, Effort effort) {
    Section quick = make_section(bytes, Effort::quick);
    // Short files are soon tried both ways, and gain only under the strong one's rule.
    constexpr std::size_t short_file = 1 << 12;
    if (effort == Effort::quick || (!quick.facts.compressed && bytes.size() > short_file)) return quick;
    return make_section(bytes, effort);
}

std::optional<std::vector<std::uint8_t>> open_section(const Section& section) {
    const auto stored = std::span(section.bytes).first(section.facts.stored_size);
    if (section.facts.compressed) return decompress(stored);
    return std::vector(stored.begin(), stored.end());
}

}  // namespace assetc
