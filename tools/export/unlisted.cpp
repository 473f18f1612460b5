#include "export/unlisted.h"

#include <fmt/format.h>

#include "import/image/byte_reader.h"
#include "import/image/inflate.h"

namespace assetc {
namespace {

using namespace std::string_view_literals;

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

Bytes read_if_there(const std::string& path) {
    const auto info = file_info(path);
    return info && info->type == FileType::file ? read_whole_file(path) : Bytes();
}

// Plain RGBA in one chunk, with no other chunk, and with the Sub filter on every row.
bool is_exported_png(ByteView file) try {
    if (!has_text_at(file, 0, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv) ||
        !has_text_at(file, 24, "\x08\x06\0\0\0"sv))
        return false;
    ByteReader reader(file);
    reader.skip(16);
    const std::uint64_t row = 1 + 4 * std::uint64_t{reader.u32_big()};
    const std::uint64_t height = reader.u32_big();
    reader.skip(9);
    const std::uint64_t length = reader.u32_big();
    if (!has_text_at(reader.bytes(4), 0, "IDAT")) return false;
    const ByteView stream = reader.bytes(length);
    if (reader.left() != 16 || row > 1 << 20 || !can_inflate_to(row * height, stream.size())) return false;
    Bytes rows(row * height);
    bool ours = inflate_into(rows, stream) == Inflated::exactly;
    for (std::uint64_t y = 0; y < height; ++y) ours = ours && rows[y * row] == 1;
    return ours;
} catch (const BadData&) {
    return false;
}

bool is_exported_page(ByteView file) {
    return is_exported_png(file) ||
           (has_text_at(file, 0, "\xabKTX 11") && has_text_at(file, 68, "KTXorientation\0S=r,T=d\0"sv));
}

// `page` is the stem of the first page that it should name.
bool is_exported_descriptor(std::string_view text, std::string_view extension, const std::string& page) {
    if (extension == "json") {
        const bool names_page = holds(text, fmt::format(R"("image": "{}.)", page));
        const bool is_own_form =
            text.starts_with("{\n  \"version\": ") && holds(text, "\n  \"texture_bytes\": ");
        return text.ends_with("\n}\n") && (is_own_form || (names_page && holds(text, R"("app": "assetc")")));
    }
    if (extension == "xml") {
        return text.starts_with(fmt::format(
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TextureAtlas imagePath=\"{}.", page)) &&
               text.ends_with("</TextureAtlas>\n");
    }
    const std::string_view last_line = text.substr(text.rfind('\n', text.size() - 2) + 1);
    return text.starts_with(fmt::format("\n{}.", page)) && holds(text, "\nformat: RGBA8888\nfilter: ") &&
           (last_line.starts_with("  index: ") || last_line == "repeat: none\n" ||
            last_line == "pma: true\n");
}

}  // namespace

void adopt_unlisted_export(const ExportAtlas& atlas, OutputFolder& folder) {
    if (folder.was_written_before()) return;
    std::vector<std::string> pages;
    for (const std::string_view extension : {"png", "ktx"}) {
        for (std::size_t page = 0;
             file_info(folder.path_of(fmt::format("{}.{}", atlas.page_stem(page), extension))); ++page) {
            for (const std::string_view suffix : {"", "_n"}) {
                std::string name = fmt::format("{}{}.{}", atlas.page_stem(page), suffix, extension);
                if (is_exported_page(read_if_there(folder.path_of(name)))) pages.push_back(std::move(name));
            }
        }
    }
    bool found = false;
    for (const std::string_view extension : {"json", "xml", "atlas"}) {
        // Other packers write the last two forms too, so there the pages must vouch for the descriptor.
        for (std::size_t page = 0; extension == "json" || !pages.empty(); ++page) {
            const std::string name = atlas.descriptor_name(page, extension);
            if (!is_exported_descriptor(text_of(read_if_there(folder.path_of(name))), extension,
                                        atlas.page_stem(page)))
                break;
            folder.adopt(name);
            found = true;
        }
    }
    for (const std::string& name : found ? pages : std::vector<std::string>()) folder.adopt(name);
}

}  // namespace assetc
