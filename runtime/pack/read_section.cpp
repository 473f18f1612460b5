#include <zstd.h>

#include <cstring>
#include <new>
#include <string>

#include "pack/fresh_memory.h"
#include "pack/pack_file.h"

namespace assetrt {
namespace {

std::span<const std::byte> bytes_of(const Index& index, const apak::Section& section, std::uint64_t size) {
    return index.body.subspan(static_cast<std::size_t>(section.offset()), static_cast<std::size_t>(size));
}

}  // namespace

tl::unexpected<Error> bad_section(std::uint32_t section) {
    return fail(ErrorCode::damaged, "section " + std::to_string(section) + " of the pack is damaged");
}

const apak::Section* find_section(const Index& index, std::uint32_t section, apak::SectionKind kind) {
    const apak::Section* stored = index.sections.at(section);
    if (stored == nullptr || stored->kind() != kind || stored->offset() > index.body.size()) return nullptr;
    const std::uint64_t room = index.body.size() - stored->offset();
    const std::uint64_t size = stored->stored_size();
    const bool sound = stored->offset() % 16 == 0 && size <= room && format::padded(size) <= room &&
                       (stored->codec() != apak::Codec::Raw || stored->decoded_size() == size);
    return sound ? stored : nullptr;
}

Result<> check_section(const Index& index, const apak::Section& stored, std::uint32_t section) {
    const auto padded = bytes_of(index, stored, format::padded(stored.stored_size()));
    if (format::checksum(padded.data(), padded.size()) == stored.checksum()) return {};
    return fail(ErrorCode::damaged, bad_section(section).value().message + ": its checksum is wrong");
}

Result<SectionBytes> read_section(const Index& index, std::uint32_t section, apak::SectionKind kind) {
    const apak::Section* info = find_section(index, section, kind);
    if (info == nullptr) return bad_index(index, "sections");
    if (auto checked = check_section(index, *info, section); !checked) return fail(checked.error());
    if (info->decoded_size() > format::max_section_bytes)
        return fail(ErrorCode::unsupported, "a section of the pack is past the limit of 1.5 GiB");
    const auto owner = static_cast<AssetKind>(info->owner());
    if (kind == apak::SectionKind::Blob &&
        (owner == AssetKind::scene || owner == AssetKind::tileset || owner == AssetKind::font) &&
        info->decoded_size() > format::max_scene_bytes) {
        return fail(ErrorCode::unsupported,
                    std::string("a ") + kind_name(owner) + " of the pack is past the limit of 512 MiB");
    }
    const auto stored = bytes_of(index, *info, info->stored_size());
    if (info->codec() == apak::Codec::Raw) return SectionBytes{stored, nullptr};
    if (info->codec() != apak::Codec::Zstd)
        return fail(ErrorCode::unsupported, "the pack has compression from a later version");

    const auto size = static_cast<std::size_t>(info->decoded_size());
    // zstd may be built to read its formats from before 1.0 too, whose decoders are less well guarded.
    constexpr std::uint32_t magic = ZSTD_MAGICNUMBER;
    if (stored.size() < sizeof magic || std::memcmp(stored.data(), &magic, sizeof magic) != 0 ||
        ZSTD_findFrameCompressedSize(stored.data(), stored.size()) != stored.size() ||
        ZSTD_getFrameContentSize(stored.data(), stored.size()) != size) {
        return bad_section(section);
    }
    std::unique_ptr<std::byte[]> storage(new (std::nothrow) std::byte[size]);
    if (!storage) return fail(ErrorCode::system, "there is not enough memory for a section of the pack");
    prefault(storage.get(), size);
    if (ZSTD_decompress(storage.get(), size, stored.data(), stored.size()) != size) {
        return bad_section(section);
    }
    return SectionBytes{{storage.get(), size}, std::move(storage)};
}

}  // namespace assetrt
