#include "import/xml/frame_sprites.h"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "import/xml/xml_values.h"
#include "model/limits.h"

namespace assetc {
namespace {

struct CellRanges {
    std::vector<std::pair<int, int>> ranges;  // The first cell and the last, which may be the lower.
    std::size_t count = 0;
};

Parsed<CellRanges> parse_cell_ranges(std::string_view text) {
    const auto fault = [](std::string cause, std::string code = "bad-value") {
        return tl::unexpected(
            ValueFault{std::move(code), std::move(cause), "write numbers and ranges, as in \"0-3, 7, 6-4\""});
    };
    CellRanges cells;
    for (const std::string_view range : split_words(text, ",")) {
        const std::size_t dash = range.find('-');
        const auto first = parse_value<int>(range.substr(0, dash));
        const auto last = dash == std::string_view::npos ? first : parse_value<int>(range.substr(dash + 1));
        if (!first || !last || *first < 0 || *last < 0) return fault("is not a list of cells");
        cells.ranges.emplace_back(*first, *last);
        cells.count += static_cast<std::size_t>(std::abs(*last - *first)) + 1;
        if (cells.count > limits::frames)
            return fault(fmt::format("has more than {} frames", limits::frames), "limit");
    }
    if (cells.count == 0) return fault("names no cell");
    return cells;
}

// "0-3, 7, 6-4" is 0 1 2 3 7 6 5 4.
std::vector<int> read_cell_numbers(XmlElement frame) {
    const Parsed<CellRanges> parsed = parse_cell_ranges(frame.string("cells"));
    if (!parsed) {
        frame.reject("cells", parsed.error());
        return {};
    }
    std::vector<int> cells;
    for (const auto& [first, last] : parsed->ranges) {
        for (int cell = first; cell != last; cell += first < last ? 1 : -1) cells.push_back(cell);
        cells.push_back(last);
    }
    return cells;
}

bool is_rectangle(XmlElement frame) {
    return frame.has("x") || frame.has("y") || frame.has("width") || frame.has("height") ||
           frame.has("count");
}

std::vector<Ref> refer_to_cells(ImportContext& context, XmlElement owner, XmlElement frame) {
    const std::vector<int> cells = read_cell_numbers(frame);
    if (!read_file_name(context, owner)) return {};
    const Place place = frame.place("cells");
    std::vector<Ref> sprites;
    sprites.reserve(cells.size());
    for (const int cell : cells) {
        sprites.push_back(
            context.refer(fmt::format("{}#{}", trim(owner.string("file")), cell), place, Wants::sprite));
    }
    return sprites;
}

std::vector<Ref> cut_row(SheetCutter& cutter, const std::optional<std::string>& image,
                         std::optional<Color> color_key, XmlElement frame) {
    const int x = frame.get_in("x", 0, limits::sheet_side).value_or(0);
    const int y = frame.get_in("y", 0, limits::sheet_side).value_or(0);
    const auto width = frame.require_in("width", 1, limits::image_side);
    const auto height = frame.require_in("height", 1, limits::image_side);
    const int count = frame.get_in("count", 1, limits::image_side / width.value_or(1)).value_or(1);
    if (!image || !width || !height) return {};
    const Place place = frame.place();
    std::vector<Ref> sprites;
    sprites.reserve(count);
    for (int i = 0; i < count; ++i)
        sprites.push_back(cutter.cut(*image, color_key, {x + i * *width, y, *width, *height}, place));
    return sprites;
}

}  // namespace

Ref SheetCutter::cut(const std::string& image, std::optional<Color> color_key, Rect rect,
                     const Place& place) {
    const auto [entry, is_new] = cuts_.try_emplace(rectangle_name(image, rect, color_key));
    if (is_new) {
        CutList& sheet =
            sheets_.try_emplace(rectangle_name(image, {}, color_key), CutList{image, color_key, {}})
                .first->second;
        sheet.cuts.push_back({entry->first, rect, place});
        entry->second = context_.refer_to_own(entry->first);
    }
    return entry->second;
}

void SheetCutter::finish() {
    for (auto& [name, sheet] : sheets_) context_.add_sheet(std::move(sheet));
    sheets_.clear();
}

std::size_t count_frame_sprites(XmlElement frame) {
    if (is_rectangle(frame)) {
        const int count = parse_value<int>(frame.field_text("count").value_or("1")).value_or(0);
        return count > 0 && count <= limits::image_side ? count : 0;
    }
    if (!frame.has("cells")) return 1;
    const Parsed<CellRanges> cells = parse_cell_ranges(frame.string("cells"));
    return cells ? cells->count : 0;
}

std::vector<Ref> read_frame_sprites(ImportContext& context, SheetCutter& cutter, XmlElement sprite,
                                    XmlElement frame) {
    const XmlElement owner = !frame.has("file") && sprite.has("file") ? sprite : frame;
    const XmlElement keyed = frame.has("colorkey") ? frame : sprite;
    if (is_rectangle(frame)) {
        if (frame.has("cells"))
            frame.reject("cells", {"bad-value", "is given together with a rectangle", "keep one"});
        return cut_row(cutter, read_file_name(context, owner), keyed.color("colorkey"), frame);
    }
    if (keyed.has("colorkey")) {
        keyed.reject("colorkey", {"bad-value", "applies only to frames that are rectangles",
                                  "key a whole image with a color_key rule in assetc.toml"});
    }
    if (frame.has("cells")) return refer_to_cells(context, owner, frame);
    return {read_asset(context, owner, Wants::sprite)};
}

}  // namespace assetc
