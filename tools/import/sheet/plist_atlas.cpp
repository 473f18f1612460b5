// A Cocos2d sheet is a property list: a dictionary `frames`, and one of `metadata` that gives their format.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "import/image/byte_reader.h"
#include "import/sheet/descriptor.h"
#include "import/sheet/import_atlas.h"
#include "import/text/sniff.h"
#include "import/text/xml_document.h"

namespace assetc {
namespace {

/// Calls `visit(key, value)` for the entries of a `<dict>`.
template <class Visit>
void for_each_entry(XmlElement dict, Visit visit) {
    for (const XmlElement key : dict.children("key")) {
        if (key.next() && key.next().name() != "key") {
            visit(key.text(), key.next());
        } else {
            key.diagnostics().error(key.place(), "missing-value",
                                    fmt::format("the key {} has no value", quote(key.text())));
        }
    }
}

class PlistDict {
public:
    explicit PlistDict(XmlElement dict) : dict_(dict) {
        for_each_entry(dict,
                       [&](std::string_view key, XmlElement value) { values_.emplace(trim(key), value); });
    }

    XmlElement operator[](std::string_view key) const {
        const auto found = values_.find(key);
        return found != values_.end() ? found->second : XmlElement();
    }

    bool flag(std::string_view key) const {
        const XmlElement value = (*this)[key];
        return value &&
               parse_value<bool>(value.name() == "true" ? value.name() : value.text()).value_or(false);
    }

    /// The numbers in a value such as `{{0,0},{8,8}}` or `1 2 3`; none if it is absent or faulty.
    std::vector<float> numbers(std::string_view key) const {
        constexpr std::string_view between = "{}, \t\n";
        const XmlElement value = (*this)[key];
        const std::string_view text = value.text();
        std::vector<float> all;
        for (std::size_t start = 0, end = 0; (start = text.find_first_not_of(between, end)) < text.size();) {
            end = text.find_first_of(between, start);
            Parsed<float> number = parse_value<float>(text.substr(start, end - start));
            if (number && std::abs(*number) > atlas_reach)
                number = tl::unexpected(out_of_range(-atlas_reach, atlas_reach));
            if (!number) {
                report_value(value.diagnostics(), value.place(), key, text.substr(start, end - start),
                             number.error());
                return {};
            }
            all.push_back(*number);
        }
        return all;
    }

    /// Exactly `count` numbers from one or more keys. They are zeros if absent, which is a fault if
    /// `required`.
    std::vector<float> exactly(std::size_t count, std::initializer_list<std::string_view> keys,
                               bool required) const {
        std::vector<float> all;
        for (const std::string_view key : keys) std::ranges::copy(numbers(key), std::back_inserter(all));
        if (all.size() != count && (required || !all.empty())) {
            dict_.diagnostics().error(
                dict_.place(), "bad-frame",
                fmt::format("'{}' must give {} numbers", fmt::join(keys, "', '"), count));
        }
        all.resize(count);
        return all;
    }

private:
    XmlElement dict_;
    std::map<std::string_view, XmlElement> values_;
};

int to_pixels(float length) { return static_cast<int>(std::lround(length)); }

// The polygon packer lets rectangles overlap.
std::vector<std::array<Vec2, 3>> plist_triangles(const PlistDict& keys) {
    const std::vector<float> vertices = keys.numbers("vertices");
    const std::vector<float> corners = keys.numbers("triangles");
    std::vector<std::array<Vec2, 3>> triangles(corners.size() / 3);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const std::ptrdiff_t at = 2 * to_pixels(corners[i]);
        if (corners.size() % 3 != 0 || at < 0 || at + 1 >= std::ssize(vertices)) {
            keys["triangles"].diagnostics().error(keys["triangles"].place(), "bad-frame",
                                                  "a triangle must be three of the frame's 'vertices'");
            return {};
        }
        triangles[i / 3][i % 3] = {vertices[at], vertices[at + 1]};
    }
    return triangles;
}

// Each format has other names for the same things, so the keys that are there decide.
DescribedFrame plist_frame(std::string_view name, XmlElement dict, const PlistDict& keys) {
    const bool is_first_format = !keys["frame"] && !keys["textureRect"];
    const auto rect = is_first_format ? keys.exactly(4, {"x", "y", "width", "height"}, true)
                                      : keys.exactly(4, {keys["frame"] ? "frame" : "textureRect"}, true);
    const auto offset = is_first_format ? keys.exactly(2, {"offsetX", "offsetY"}, false)
                                        : keys.exactly(2, {keys["frame"] ? "offset" : "spriteOffset"}, false);
    const auto whole = is_first_format
                           ? keys.exactly(2, {"originalWidth", "originalHeight"}, false)
                           : keys.exactly(2, {keys["frame"] ? "sourceSize" : "spriteSourceSize"}, false);
    Rect trimmed{to_pixels(rect[0]), to_pixels(rect[1]), to_pixels(rect[2]), to_pixels(rect[3])};
    if (const auto size = keys.numbers("spriteSize"); size.size() == 2)
        trimmed = {trimmed.x, trimmed.y, to_pixels(size[0]), to_pixels(size[1])};

    DescribedFrame frame{.sprite = {.name = std::string(name)}, .place = dict.place()};
    frame.turns = keys.flag("rotated") || keys.flag("textureRotated") ? 1 : 0;
    frame.stored = turned(trimmed, frame.turns);
    frame.size = {to_pixels(std::abs(whole[0])), to_pixels(std::abs(whole[1]))};
    if (frame.size.width == 0 || frame.size.height == 0)
        frame.size = {std::abs(trimmed.width), std::abs(trimmed.height)};
    // The offset is from the frame's centre to that of what is stored, and its y runs up.
    const Vec2 spare = (to_vec2(frame.size) - to_vec2(trimmed.size())) / 2;
    frame.left = to_pixels(spare.x + offset[0]);
    frame.top = to_pixels(spare.y - offset[1]);
    // Packers that round the offset to whole pixels also give the exact place.
    if (const auto exact = keys.numbers("sourceColorRect"); exact.size() == 4 &&
                                                            std::abs(exact[0] - spare.x - offset[0]) < 1 &&
                                                            std::abs(exact[1] - spare.y + offset[1]) < 1) {
        frame.left = to_pixels(exact[0]);
        frame.top = to_pixels(exact[1]);
    }
    if (keys["anchor"]) {
        const auto anchor = keys.exactly(2, {"anchor"}, true);
        frame.sprite.pivot = Vec2{anchor[0], 1 - anchor[1]} * to_vec2(frame.size);
    }
    frame.triangles = plist_triangles(keys);
    return frame;
}

bool is_binary_plist(SourceFile file) { return has_text_at(file.bytes, 0, "bplist"); }

}  // namespace

// Applications, particle systems and lists of animations are property lists too.
bool is_plist_atlas(SourceFile file) {
    const bool has_frames = mentions_any(file.bytes, {is_binary_plist(file) ? "frames" : ">frames<"});
    return has_frames &&
           mentions_any(file.bytes, {"extureFileName", "textureRect", "sourceSize", "originalWidth"});
}

void import_plist_atlas(ImportContext& context, SourceFile file) {
    if (is_binary_plist(file)) {
        return context.diagnostics().error(file.place(), "unsupported-atlas",
                                           "a binary property list is not supported",
                                           "convert it to XML: plutil -convert xml1 FILE");
    }
    const auto document = XmlDocument::parse(file, context.diagnostics());
    if (!document) return;
    const PlistDict root(document->root().child("dict"));
    const PlistDict metadata(root["metadata"]);
    const XmlElement image =
        metadata["textureFileName"] ? metadata["textureFileName"] : metadata["realTextureFileName"];
    DescribedPage page{.image = std::string(trim(image.text())),
                       .premultiplied = metadata.flag("premultiplyAlpha"),
                       .place = image ? image.place() : document->root().place()};
    if (const auto size = metadata.numbers("size"); size.size() == 2)
        page.size = Size{to_pixels(size[0]), to_pixels(size[1])};
    // With no name, Cocos2d takes the PNG that is named as the list is.
    if (page.image.empty()) page.image = fmt::format("{}.png", without_extension(file_name_of(file.name)));

    for_each_entry(root["frames"], [&](std::string_view name, XmlElement dict) {
        const std::uint32_t errors = context.diagnostics().error_count;
        const PlistDict keys(dict);
        DescribedFrame frame = plist_frame(name, dict, keys);
        if (context.diagnostics().error_count > errors) return;
        page.frames.push_back(frame);
        for (const XmlElement alias : keys["aliases"].children("string")) {
            if (!context.afford(Quota::copied_bytes, frame.triangles.size() * sizeof frame.triangles[0],
                                alias.place()))
                return;
            frame.sprite.name = alias.text();
            page.frames.push_back(frame);
        }
    });
    add_atlas(context, file, {.pages = {std::move(page)}});
}

}  // namespace assetc
