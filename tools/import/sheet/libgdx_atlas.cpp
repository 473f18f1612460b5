// A `.atlas` is a list of pages parted by blank lines. A page is its image's name, its fields, then its
// regions; a region is its name, then its fields; a field is a line `key: value, value`.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "import/sheet/descriptor.h"
#include "import/sheet/import_atlas.h"
#include "import/sheet/picture.h"
#include "import/sheet/restore_frame.h"
#include "import/text/decode_text.h"
#include "import/text/located_text.h"
#include "import/text/numbers.h"
#include "import/text/sniff.h"
#include "model/names.h"

namespace assetc {
namespace {

struct GdxField {
    std::string_view key;
    std::string_view value;
};

/// A page's header or a region. Its views are into the file's text.
struct GdxEntry {
    std::string_view name;
    bool is_page = false;
    std::vector<GdxField> fields;
};

std::vector<GdxEntry> split_gdx_entries(std::string_view text) {
    std::vector<GdxEntry> entries;
    bool page_is_next = true;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        const std::string_view line = trim(text.substr(start, end - start));
        const std::size_t colon = line.find(':');
        if (line.empty()) {
            page_is_next = true;
        } else if (colon == std::string_view::npos) {
            entries.push_back({line, std::exchange(page_is_next, false)});
        } else if (!entries.empty()) {  // Fields before the first page are a header, which means nothing yet.
            entries.back().fields.push_back({trim(line.substr(0, colon)), trim(line.substr(colon + 1))});
        }
    }
    return entries;
}

class GdxReader {
public:
    GdxReader(const LocatedText& source, Diagnostics& diagnostics)
        : source_(source), diagnostics_(diagnostics) {}

    SheetDescriptor read() {
        SheetDescriptor atlas;
        for (const GdxEntry& entry : split_gdx_entries(source_.text())) {
            report_repeated_fields(entry);
            // A blank line that strayed between two regions does not start a page.
            const auto places_it = [](GdxField field) { return field.key == "xy" || field.key == "bounds"; };
            if (atlas.pages.empty() || (entry.is_page && std::ranges::none_of(entry.fields, places_it))) {
                atlas.pages.push_back(page(entry));
            } else if (auto frame = region(entry)) {
                atlas.pages.back().frames.push_back(std::move(*frame));
            }
        }
        return atlas;
    }

private:
    Place place_of(std::string_view part) const { return source_.place(part.data() - source_.text().data()); }

    void report_repeated_fields(const GdxEntry& entry) {
        std::set<std::string_view> keys;
        for (const GdxField field : entry.fields) {
            if (keys.insert(field.key).second) continue;
            diagnostics_.error(place_of(field.key), "repeated-key",
                               fmt::format("the field {} is given twice", quote(field.key)),
                               "keep one, or put a region's name between them");
        }
    }

    static std::vector<std::string_view> values_of(GdxField field) {
        std::vector<std::string_view> values;
        for (std::size_t start = 0, end = 0; start <= field.value.size(); start = end + 1) {
            end = std::min(field.value.find(',', start), field.value.size());
            values.push_back(trim(field.value.substr(start, end - start)));
        }
        return values;
    }

    /// Reads the field's numbers into the targets, or reports it.
    void read_numbers(GdxField field, std::initializer_list<int*> targets, int least = -atlas_reach) {
        const std::vector<std::string_view> values = values_of(field);
        if (values.size() != targets.size()) {
            diagnostics_.error(place_of(field.key), "bad-value",
                               fmt::format("{} needs {} numbers, and has {}", quote(field.key),
                                           targets.size(), quote(field.value)));
            return;
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            Parsed<int> number = parse_value<int>(values[i]);
            if (number && (*number < least || *number > atlas_reach))
                number = tl::unexpected(out_of_range(least, atlas_reach));
            if (number) {
                *targets.begin()[i] = *number;
            } else {
                report_value(diagnostics_, place_of(field.key), field.key, values[i], number.error());
            }
        }
    }

    DescribedPage page(const GdxEntry& entry) {
        DescribedPage page{.image = std::string(entry.name), .place = place_of(entry.name)};
        Size size;
        for (const GdxField field : entry.fields) {
            if (field.key == "size") read_numbers(field, {&size.width, &size.height}, 0);
            if (field.key != "pma") continue;
            const Parsed<bool> flag = parse_value<bool>(field.value);
            if (!flag) report_value(diagnostics_, place_of(field.key), field.key, field.value, flag.error());
            page.premultiplied = flag.value_or(false);
        }
        if (size.width > 0 && size.height > 0) page.size = size;
        return page;
    }

    // In quarter turns clockwise. The file gives degrees the other way.
    int turns_of(GdxField field) {
        const auto flag = parse_value<bool>(field.value);
        int degrees = flag.value_or(false) ? 90 : 0;
        if (!flag) read_numbers(field, {&degrees}, 0);
        if (degrees % 90 != 0)
            diagnostics_.error(place_of(field.key), "bad-value", "'rotate' must be a multiple of 90");
        return (4 - degrees / 90 % 4) % 4;
    }

    static Property custom_property(GdxField field) {
        PropertyList list;
        for (const std::string_view value : values_of(field)) {
            const auto number = parse_value<std::int64_t>(value);
            list.items.push_back({{}, number ? PropertyValue(*number) : PropertyValue(std::string(value))});
        }
        return {std::string(field.key), list.items.size() == 1 ? list.items[0].value : PropertyValue(list)};
    }

    std::optional<DescribedFrame> region(const GdxEntry& entry) {
        const std::uint32_t errors = diagnostics_.error_count;
        DescribedFrame frame{.sprite = {.name = std::string(entry.name)}, .place = place_of(entry.name)};
        Rect rect{-1, -1, -1, -1};
        int bottom = 0;
        int index = -1;
        for (const GdxField field : entry.fields) {
            if (field.key == "xy") {
                read_numbers(field, {&rect.x, &rect.y}, 0);
            } else if (field.key == "size") {
                read_numbers(field, {&rect.width, &rect.height}, 0);
            } else if (field.key == "bounds") {
                read_numbers(field, {&rect.x, &rect.y, &rect.width, &rect.height}, 0);
            } else if (field.key == "offset") {
                read_numbers(field, {&frame.left, &bottom});
            } else if (field.key == "orig") {
                read_numbers(field, {&frame.size.width, &frame.size.height});
            } else if (field.key == "offsets") {
                read_numbers(field, {&frame.left, &bottom, &frame.size.width, &frame.size.height});
            } else if (field.key == "rotate") {
                frame.turns = turns_of(field);
            } else if (field.key == "index") {
                read_index(field, index);
            } else if (field.key == "split") {
                Borders& borders = frame.sprite.nine_slice.emplace();
                read_numbers(field, {&borders.left, &borders.right, &borders.top, &borders.bottom}, 0);
            } else {
                frame.sprite.properties.push_back(custom_property(field));
            }
        }
        if (diagnostics_.error_count > errors) return std::nullopt;
        if (frame.size == Size{}) frame.size = rect.size();
        if (index >= 0) frame.index = index;
        frame.stored = turned(rect, frame.turns);
        frame.top = frame.size.height - rect.height - bottom;
        return is_whole(frame) ? std::optional(std::move(frame)) : std::nullopt;
    }

    // An index comes from a file's name, so it may be as large as a date.
    void read_index(GdxField field, int& index) {
        const Parsed<int> number = parse_value<int>(field.value);
        if (!number) report_value(diagnostics_, place_of(field.key), field.key, field.value, number.error());
        index = number.value_or(-1);
    }

    bool is_whole(const DescribedFrame& frame) {
        const auto [width, height] = frame.size;
        const Borders borders = frame.sprite.nine_slice.value_or(Borders{});
        std::string_view fault;
        if (borders.left + borders.right > width || borders.top + borders.bottom > height)
            fault = "has a 'split' or a size that does not fit";
        if (frame.stored.x < 0 || frame.stored.width < 0) fault = "has neither 'bounds' nor 'xy' and 'size'";
        if (!fault.empty()) {
            diagnostics_.error(frame.place, "bad-frame",
                               fmt::format("the region {} {}", quote(frame.sprite.name), fault));
        }
        return fault.empty();
    }

    const LocatedText& source_;
    Diagnostics& diagnostics_;
};

}  // namespace

bool is_libgdx_atlas(SourceFile file) {
    const auto header = file.bytes.first(std::min<std::size_t>(file.bytes.size(), 1024));
    return mentions_any(header, {"format:", "filter:"}) && mentions_any(header, {"xy:", "bounds:"});
}

void import_libgdx_atlas(ImportContext& context, SourceFile file) {
    const auto text = decode_text(file, context.diagnostics());
    if (!text) return;
    const LocatedText source(std::string(file.name), compose_accents(*text));
    add_atlas(context, file, GdxReader(source, context.diagnostics()).read());
}

std::optional<Image> read_libgdx_region(ImportContext& context, SourceFile file, std::string_view name) {
    Diagnostics reported_elsewhere;  // By the atlas's own import.
    const auto text = decode_text(file, reported_elsewhere);
    if (!text) return std::nullopt;
    const LocatedText source(std::string(file.name), compose_accents(*text));
    for (const DescribedPage& page : GdxReader(source, reported_elsewhere).read().pages) {
        const auto frame = std::ranges::find(
            page.frames, name,
            [](const DescribedFrame& each) -> std::string_view { return each.sprite.name; });
        if (frame == page.frames.end()) continue;
        const auto image = context.try_resolve(page.image, page.place);
        auto picture = image ? load_picture(context, *image) : std::nullopt;
        if (!picture || !picture->view().holds(frame->stored) ||
            std::min(frame->size.width, frame->size.height) < 1 ||
            !context.afford(Quota::cut_pixels, restoring_work(*frame), frame->place))
            return std::nullopt;
        if (page.premultiplied) unpremultiply(*picture);
        return restore_frame(*frame, picture->view()).image;
    }
    return std::nullopt;
}

}  // namespace assetc
