#include <pack_generated.h>

#include <algorithm>
#include <cstring>
#include <string>

#include "pack/format.h"
#include "pack/index.h"
#include "pack/read_values.h"

namespace assetrt {
namespace {

Result<format::Header> read_header(std::span<const std::byte> file) {
    const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
    if (file.empty()) return fail(ErrorCode::damaged, "the file is empty");
    if (text.starts_with("version https://git-lfs")) {
        return fail(ErrorCode::damaged, "this is a Git LFS pointer, not the pack; run 'git lfs pull'");
    }
    if (!text.starts_with("APAK")) return fail(ErrorCode::damaged, "this is not an assetc pack");
    format::Header header;
    if (file.size() < sizeof header) return fail(ErrorCode::damaged, "the pack is cut short in its header");
    std::memcpy(&header, file.data(), sizeof header);
    if (header.magic != format::magic) {
        return fail(ErrorCode::damaged, "the pack's header is damaged, perhaps by a change of line endings");
    }
    if (header.major > format::major_version) {
        return fail(ErrorCode::unsupported, "the pack is of format version " + std::to_string(header.major) +
                                                "." + std::to_string(header.minor) + ", newer than version " +
                                                std::to_string(format::major_version) +
                                                " that this program reads");
    }
    if (header.header_checksum != format::checksum_of(header) || header.major == 0) {
        return fail(ErrorCode::damaged, "the pack's header is damaged: its checksum is wrong");
    }
    if (header.file_size != file.size()) {
        return fail(ErrorCode::damaged, std::string(file.size() < header.file_size ? "the pack is cut short"
                                                                                   : "the pack is too long") +
                                            ": it has " + std::to_string(file.size()) + " bytes, not " +
                                            std::to_string(header.file_size));
    }
    if (header.index_offset < sizeof header || header.index_offset % 16 != 0 ||
        header.index_offset > file.size() ||
        format::padded(header.index_size) > file.size() - header.index_offset ||
        header.index_size >= FLATBUFFERS_MAX_BUFFER_SIZE) {
        return bad_index("position");
    }
    return header;
}

SectionKind kind_of(apak::SectionKind kind) {
    switch (kind) {
    case apak::SectionKind::Pixels: return SectionKind::pixels;
    case apak::SectionKind::Masks: return SectionKind::masks;
    case apak::SectionKind::Scene: return SectionKind::scene;
    case apak::SectionKind::Data: return SectionKind::data;
    default: return SectionKind::unknown;
    }
}

// Sections must cover the rest of the file exactly, so that no byte escapes a checksum.
Result<> read_sections(const apak::Index& stored, std::span<const std::byte> rest, Index& index) {
    std::uint64_t offset = 0;
    for (const apak::Section& section : entries_of(stored.sections())) {
        const std::uint64_t left = rest.size() - offset;
        const std::uint64_t size = section.stored_size();
        if (section.offset() != offset || size > left || format::padded(size) > left ||
            (section.codec() == apak::Codec::Raw && section.decoded_size() != size)) {
            return bad_index("sections");
        }
        index.sections.push_back({kind_of(section.kind()), section.owner(), size, section.decoded_size()});
        index.stored.push_back({rest.subspan(offset, format::padded(size)), section.checksum(),
                                static_cast<std::uint16_t>(section.codec())});
        offset += format::padded(size);
    }
    if (offset != rest.size()) return bad_index("sections");
    return {};
}

}  // namespace

tl::unexpected<Error> bad_index(const char* part) {
    return fail(ErrorCode::damaged, std::string("the pack's index is damaged in its ") + part);
}

Result<Index> read_index(std::span<const std::byte> file) {
    const auto header = read_header(file);
    if (!header) return fail(header.error());
    const std::size_t sections_start = header->index_offset + format::padded(header->index_size);
    const auto guarded = file.first(sections_start).subspan(sizeof *header);
    if (format::checksum(guarded.data(), guarded.size()) != header->index_checksum) {
        return fail(ErrorCode::damaged, "the pack's index is damaged: its checksum is wrong");
    }

    const auto* buffer = reinterpret_cast<const std::uint8_t*>(file.data()) + header->index_offset;
    constexpr flatbuffers::uoffset_t max_depth = 16;
    flatbuffers::Verifier verifier(buffer, header->index_size, max_depth, header->index_size);
    if (!apak::VerifyIndexBuffer(verifier)) return bad_index("structure");
    const apak::Index& stored = *apak::GetIndex(buffer);

    Index index;
    index.version = {header->major, header->minor};
    Result<> read = read_sections(stored, file.subspan(sections_start), index);
    if (read) read = read_atlas(stored, index);
    if (read) read = read_assets(stored, index);
    if (!read) return fail(read.error());
    index.sections.push_back({SectionKind::index, format::none, sections_start, sections_start});
    return index;
}

}  // namespace assetrt
