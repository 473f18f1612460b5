// Rewrites a pack as a later minor version might. What it adds is numbered far above anything in use.

#include <pack_generated.h>

#include <algorithm>
#include <cstring>

#include "golden/golden.h"
#include "golden/reflect.h"

namespace assetc::test {
namespace {

using assetrt::format::checksum;

std::size_t position_in(const std::string& buffer, const void* at) {
    return static_cast<std::size_t>(static_cast<const char*>(at) - buffer.data());
}

template <class T>
void put_at(std::string& buffer, std::size_t position, const T& value) {
    if (buffer.size() < position + sizeof value) buffer.resize(position + sizeof value);
    std::memcpy(&buffer[position], &value, sizeof value);
}

std::string with_padding(std::string bytes) {
    bytes.resize(assetrt::format::padded(bytes.size()));
    return bytes;
}

// Points each table at a longer list of fields, which is appended. Tables cannot grow where they lie, so the
// new field shares the table's first bytes.
std::string with_new_fields(const std::string& buffer, const BinarySchema& schema) {
    constexpr std::uint16_t list_bytes = 512;
    std::string result = with_padding(buffer);
    visit_objects(schema, buffer, [&](const reflection::Object& object, const std::uint8_t* table) {
        if (object.is_struct()) return;
        const std::uint8_t* old_list = reinterpret_cast<const flatbuffers::Table*>(table)->GetVTable();
        const std::size_t list = result.size();
        result.append(buffer, position_in(buffer, old_list),
                      flatbuffers::ReadScalar<std::uint16_t>(old_list));
        put_at(result, list, list_bytes);
        put_at(result, list + list_bytes - 2, std::uint16_t{2});
        const std::size_t start = position_in(buffer, table);
        put_at(result, start, static_cast<std::int32_t>(start) - static_cast<std::int32_t>(list));
    });
    return result;
}

}  // namespace

std::string as_later_minor(const std::string& file) {
    const PackParts parts(file);
    const apak::Index& old = *apak::GetIndex(parts.index.data());
    std::string index = with_new_fields(parts.index, BinarySchema::of_today("pack"));
    for (const apak::Bitmap* bitmap : *old.bitmaps()) {
        const auto flags = bitmap->flags() | static_cast<apak::BitmapFlags>(0x8000);
        put_at(index, position_in(parts.index, bitmap), apak::Bitmap(bitmap->rect(), bitmap->page(), flags));
    }

    // The list of sections is appended too, after its count.
    const std::size_t list = index.size() + 4;
    const std::size_t link = position_in(
        parts.index, reinterpret_cast<const flatbuffers::Table&>(old).GetAddressOf(apak::Index::VT_SECTIONS));
    put_at(index, link, static_cast<std::uint32_t>(list - link));
    put_at(index, list, static_cast<std::uint32_t>(parts.sections.size() + 1));
    std::string body;
    const auto add = [&](const std::string& bytes, std::uint32_t owner, apak::SectionKind kind,
                         apak::Codec codec) {
        const std::string padded = with_padding(bytes);
        put_at(index, index.size(),
               apak::Section(body.size(), bytes.size(), bytes.size(), checksum(padded.data(), padded.size()),
                             owner, kind, codec));
        body += padded;
    };
    const BinarySchema scene = BinarySchema::of_today("scene");
    for (std::uint32_t i = 0; i < parts.sections.size(); ++i) {
        const apak::Section& section = *old.sections()->Get(i);
        const bool is_scene = section.kind() == apak::SectionKind::Blob &&
                              section.owner() == static_cast<std::uint32_t>(assetrt::AssetKind::scene);
        add(is_scene ? with_new_fields(parts.sections[i], scene) : parts.sections[i], section.owner(),
            section.kind(), apak::Codec::Raw);
    }
    add("something new", 0, static_cast<apak::SectionKind>(1000), static_cast<apak::Codec>(1000));

    const std::string more_header(16, '+');
    const std::string guarded = more_header + with_padding(index);
    std::string sums;
    for (std::size_t at = 0; at < guarded.size(); at += 4096)
        put_at(sums, sums.size(), checksum(&guarded[at], std::min<std::size_t>(4096, guarded.size() - at)));
    sums = with_padding(sums);
    assetrt::format::Header header = parts.header;
    header.minor = 1000;
    header.index_size = static_cast<std::uint32_t>(index.size());
    header.index_offset = sizeof header + more_header.size();
    header.file_size = sizeof header + guarded.size() + sums.size() + body.size();
    header.index_checksum = checksum(sums.data(), sums.size());
    header.header_checksum = assetrt::format::checksum_of(header);
    std::string result;
    put_at(result, 0, header);
    return result + guarded + sums + body;
}

}  // namespace assetc::test
