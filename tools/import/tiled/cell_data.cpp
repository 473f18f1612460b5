#include "import/tiled/cell_data.h"

#include <fmt/format.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <new>

#include "import/image/inflate.h"

namespace assetc::tiled {
namespace {

using Gids = std::vector<std::uint32_t>;

static_assert(std::endian::native == std::endian::little, "gids are decoded in place");

bool is_blank(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

std::size_t cell_count(const CellData& data) {
    return static_cast<std::size_t>(data.cells.width) * data.cells.height;
}

Place data_place(const CellData& data) {
    return data.node.xml() != nullptr ? data.node.place() : data.node.place("data");
}

std::nullopt_t report_data(const CellData& data, std::string code, std::string_view message) {
    data.node.diagnostics().error(data_place(data), std::move(code),
                                  fmt::format("{}: {}", data.layer, message));
    return std::nullopt;
}

std::string length_message(const CellData& data, std::string_view found) {
    const auto [x, y, width, height] = data.cells;
    return fmt::format("the data from cell {},{} has {} cells, where {} by {} needs {}", x, y, found, width,
                       height, cell_count(data));
}

std::optional<Gids> if_complete(const CellData& data, Gids gids) {
    if (gids.size() == cell_count(data)) return gids;
    return report_data(data, "wrong-length", length_message(data, std::to_string(gids.size())));
}

/// Adds a gid that is not plain digits. Some programs write a flipped one as a negative number.
bool add_unusual_gid(const CellData& data, std::string_view text, Gids& gids) {
    const auto gid = parse_value<std::int64_t>(text);
    if (!gid || *gid < INT32_MIN || *gid > UINT32_MAX) {
        report_cell(data, gids.size(), "bad-data", fmt::format("{} is not a gid", quote(trim(text))));
        return false;
    }
    gids.push_back(static_cast<std::uint32_t>(*gid));
    return true;
}

bool add_gid(const CellData& data, std::string_view text, Gids& gids) {
    std::uint32_t gid = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), gid);
    if (fault != std::errc() || end != text.data() + text.size()) return add_unusual_gid(data, text, gids);
    gids.push_back(gid);
    return true;
}

std::optional<Gids> decode_csv(const CellData& data, std::string_view text) {
    Gids gids;
    gids.reserve(std::min(cell_count(data), text.size() / 2 + 1));
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); (next = std::find_if_not(next, end, is_blank)) != end;) {
        const char* comma = std::find(next, end, ',');
        if (!add_gid(data, {next, comma}, gids)) return std::nullopt;
        next = comma == end ? end : comma + 1;
    }
    return if_complete(data, std::move(gids));
}

std::optional<Gids> decode_array(const CellData& data, JsonValue array) {
    if (!array.expect_kind(JsonKind::array)) return std::nullopt;
    Gids gids;
    gids.reserve(array.size());
    for (const JsonValue item : array.items()) {
        if (!add_gid(data, item.text().value_or("0"), gids)) return std::nullopt;
    }
    return if_complete(data, std::move(gids));
}

std::optional<Gids> decode_elements(const CellData& data, XmlElement parent) {
    Gids gids;
    for (const XmlElement tile : parent.children("tile")) {
        if (!add_gid(data, tile.field_text("gid").value_or("0"), gids)) return std::nullopt;
    }
    if (gids.empty() || gids.size() >= cell_count(data))
        return gids.empty() ? gids : if_complete(data, std::move(gids));
    // Tiled opens these, with the remaining cells empty.
    const std::string message = length_message(data, std::to_string(gids.size()));
    parent.diagnostics().warning(parent.place(), "wrong-length", fmt::format("{}: {}", data.layer, message));
    return gids;
}

// zstd may be built to read its formats from before 1.0 too, which would make a map's fate depend on the
// build.
bool has_only_current_frames(std::span<const std::uint8_t> stream) {
    for (std::uint32_t magic = 0; stream.size() >= sizeof magic;) {
        std::memcpy(&magic, stream.data(), sizeof magic);
        if (magic != ZSTD_MAGICNUMBER && (magic & ZSTD_MAGIC_SKIPPABLE_MASK) != ZSTD_MAGIC_SKIPPABLE_START)
            break;
        const std::size_t size = ZSTD_findFrameCompressedSize(stream.data(), stream.size());
        if (ZSTD_isError(size) != 0) break;
        stream = stream.subspan(size);
    }
    return stream.empty();
}

Inflated expand_zstd(std::span<std::uint8_t> output, std::span<const std::uint8_t> stream) {
    if (!has_only_current_frames(stream)) return Inflated::damaged;
    const std::size_t size = ZSTD_decompress(output.data(), output.size(), stream.data(), stream.size());
    if (ZSTD_isError(size) == 0) return size == output.size() ? Inflated::exactly : Inflated::too_little;
    if (ZSTD_getErrorCode(size) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? Inflated::too_much : Inflated::damaged;
}

std::optional<Gids> decode_binary(const CellData& data, std::string_view text) {
    const auto stream = decode_base64(text);
    if (!stream) return report_data(data, "bad-data", "the data is not base64");
    const std::size_t bytes = cell_count(data) * 4;
    if (data.compression == Compression::none && stream->size() != bytes) {
        const std::string found = fmt::format("{}", static_cast<double>(stream->size()) / 4);
        return report_data(data, "wrong-length", length_message(data, found));
    }
    // At its very best, zstd makes 128 KiB from four bytes.
    const bool possible = data.compression == Compression::zstd ? bytes / 32768 <= stream->size()
                                                                : can_inflate_to(bytes, stream->size());
    if (!possible) return report_data(data, "wrong-length", length_message(data, "too few"));

    Gids gids(cell_count(data));
    const std::span output(reinterpret_cast<std::uint8_t*>(gids.data()), bytes);
    Inflated result = Inflated::exactly;
    if (data.compression == Compression::none) {
        std::ranges::copy(*stream, output.begin());
    } else if (data.compression == Compression::zstd) {
        result = expand_zstd(output, *stream);
    } else {
        // Tiled takes either wrapper under either name.
        const bool gzip = !stream->empty() && stream->front() == 0x1f;
        result = inflate_into(output, *stream, gzip ? Wrapper::gzip : Wrapper::zlib);
    }
    if (result == Inflated::exactly) return gids;
    if (result == Inflated::damaged) return report_data(data, "bad-data", "the compressed data is damaged");
    return report_data(data, "wrong-length",
                       length_message(data, result == Inflated::too_much ? "too many" : "too few"));
}

Place cell_place(const CellData& data, std::size_t index) {
    if (data.encoding == Encoding::base64) return data_place(data);
    if (const JsonValue* json = data.node.json()) return (*json)["data"].at(index).place();
    const XmlElement& element = *data.node.xml();
    if (data.encoding == Encoding::plain) {
        XmlElement tile = element.child("tile");
        for (; index > 0; --index) tile = tile.next("tile");
        return tile.place();
    }
    const std::string_view text = element.text();
    std::size_t offset = 0;
    for (; index > 0; --index) offset = text.find(',', offset) + 1;
    while (offset < text.size() && is_blank(text[offset])) ++offset;
    return element.text_place(offset);
}

}  // namespace

std::optional<Gids> decode_gids(const CellData& data) {
    if (const JsonValue* json = data.node.json()) {
        const JsonValue value = (*json)["data"];
        if (!value) return Gids();
        if (data.encoding != Encoding::base64) return decode_array(data, value);
        return value.expect_kind(JsonKind::string) ? decode_binary(data, *value.text()) : std::nullopt;
    }
    const XmlElement& element = *data.node.xml();
    if (trim(element.text()).empty()) return decode_elements(data, element);
    if (data.encoding == Encoding::plain)
        return report_data(data, "bad-data", "the data has text, but no encoding");
    return data.encoding == Encoding::csv ? decode_csv(data, element.text())
                                          : decode_binary(data, element.text());
}

void report_cell(const CellData& data, std::size_t index, std::string code, std::string_view message) {
    const auto width = static_cast<std::int64_t>(std::max(data.cells.width, 1));
    const auto at = static_cast<std::int64_t>(index);
    data.node.diagnostics().error(cell_place(data, index), std::move(code),
                                  fmt::format("{}, cell {},{}: {}", data.layer, data.cells.x + at % width,
                                              data.cells.y + at / width, message));
}

std::optional<std::vector<std::uint8_t>> decode_base64(std::string_view text) {
    // Each digit's value plus one, so that 0 is no digit.
    static constexpr auto values = [] {
        constexpr std::string_view digits =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<std::uint8_t, 256> table{};
        for (std::uint8_t i = 0; i < 64; ++i) table[static_cast<std::uint8_t>(digits[i])] = i + 1;
        return table;
    }();
    std::vector<std::uint8_t> bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t bits = 0;
    int count = 0;
    for (const char c : text) {
        const std::uint8_t value = values[static_cast<std::uint8_t>(c)];
        if (value == 0) {
            if (is_blank(c) || c == '=') continue;
            return std::nullopt;
        }
        bits = bits << 6 | (value - 1U);
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes.push_back(static_cast<std::uint8_t>(bits >> count));
    }
    return bytes;
}

}  // namespace assetc::tiled
