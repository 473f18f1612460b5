#include <pack_generated.h>
#include <zstd.h>

#include <cstring>
#include <new>
#include <string>

#include "pack/format.h"
#include "pack/fresh_memory.h"
#include "pack/index.h"

namespace assetrt {

tl::unexpected<Error> bad_section(std::uint32_t section) {
    return fail(ErrorCode::damaged, "section " + std::to_string(section) + " of the pack is damaged");
}

Result<> check_section(const Index& index, std::uint32_t section) {
    const StoredSection& stored = index.stored[section];
    if (format::checksum(stored.padded_bytes.data(), stored.padded_bytes.size()) == stored.checksum)
        return {};
    return fail(ErrorCode::damaged, bad_section(section).value().message + ": its checksum is wrong");
}

Result<SectionBytes> read_section(const Index& index, std::uint32_t section) {
    if (auto checked = check_section(index, section); !checked) return fail(checked.error());
    const SectionInfo& info = index.sections[section];
    const auto stored = index.stored[section].padded_bytes.first(info.stored_size);
    const auto codec = static_cast<apak::Codec>(index.stored[section].codec);
    if (info.decoded_size > format::max_section_bytes) {
        return fail(ErrorCode::unsupported, "a section of the pack is past the limit of 1.5 GiB");
    }
    if (info.kind == SectionKind::scene && info.decoded_size > format::max_scene_bytes)
        return fail(ErrorCode::unsupported, "a scene of the pack is past the limit of 512 MiB");
    if (codec == apak::Codec::Raw) return SectionBytes{stored, nullptr};
    if (codec != apak::Codec::Zstd)
        return fail(ErrorCode::unsupported, "the pack has compression from a later version");

    // zstd may be built to read its formats from before 1.0 too, whose decoders are less well guarded.
    constexpr std::uint32_t magic = ZSTD_MAGICNUMBER;
    if (stored.size() < sizeof magic || std::memcmp(stored.data(), &magic, sizeof magic) != 0 ||
        ZSTD_findFrameCompressedSize(stored.data(), stored.size()) != stored.size() ||
        ZSTD_getFrameContentSize(stored.data(), stored.size()) != info.decoded_size) {
        return bad_section(section);
    }
    std::unique_ptr<std::byte[]> storage(new (std::nothrow) std::byte[info.decoded_size]);
    if (!storage) return fail(ErrorCode::system, "there is not enough memory for a section of the pack");
    prefault(storage.get(), info.decoded_size);
    if (ZSTD_decompress(storage.get(), info.decoded_size, stored.data(), stored.size()) !=
        info.decoded_size) {
        return bad_section(section);
    }
    return SectionBytes{{storage.get(), static_cast<std::size_t>(info.decoded_size)}, std::move(storage)};
}

}  // namespace assetrt
