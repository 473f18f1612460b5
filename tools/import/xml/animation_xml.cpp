#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "import/context/source_options.h"
#include "import/context/weight.h"
#include "import/xml/frame_sprites.h"
#include "import/xml/import_xml.h"
#include "import/xml/vocabulary.h"
#include "import/xml/xml_values.h"
#include "model/limits.h"
#include "model/names.h"

namespace assetc {
namespace {

// Every corner lies on the inner side of every edge, which a star's do not.
bool is_convex_clockwise(const std::vector<Vec2>& points) {
    bool has_area = false;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 edge = points[(i + 1) % points.size()] - points[i];
        for (const Vec2 point : points) {
            const float side = cross(edge, point - points[i]);
            if (side < 0) return false;
            has_area = has_area || side > 0;
        }
    }
    return has_area;
}

std::optional<Polygon> read_convex_polygon(XmlElement element) {
    std::vector<Vec2> points = read_points(element, 3);
    if (points.empty()) return std::nullopt;
    if (points.front() == points.back()) points.pop_back();
    if (points.size() <= Polygon::max_corners && !is_convex_clockwise(points)) std::ranges::reverse(points);
    if (points.size() > Polygon::max_corners || !is_convex_clockwise(points)) {
        element.reject(
            "points",
            {"bad-value", fmt::format("is not a convex polygon of at most {} corners", Polygon::max_corners),
             "for any other shape, use collider=\"mask\""});
        return std::nullopt;
    }
    Polygon polygon{.count = static_cast<int>(points.size())};
    std::ranges::copy(points, polygon.corners.begin());
    return polygon;
}

// Puts an element's hit boxes or points after the inherited ones, which those of the same name replace.
template <class Named, class Read>
void read_named(XmlElement parent, std::string_view child, std::vector<Named>& all, Read read) {
    std::set<std::string_view> names;
    std::vector<Named> own;
    for (const XmlElement element : parent.children(child)) {
        const std::string_view name = trim(element.require<std::string_view>("name").value_or(""));
        names.insert(name);
        own.push_back({std::string(name), read(element)});
    }
    std::erase_if(all, [&](const Named& inherited) { return names.contains(inherited.name); });
    all.insert(all.end(), own.begin(), own.end());
}

// What a <sprite> says of all its frames, and then a <frame> of itself.
void read_frame_shapes(XmlElement element, Frame& frame) {
    if (const XmlElement aabb = element.only_child("aabb")) {
        frame.box = read_box(aabb);
        frame.place = aabb.place();
    } else if (!frame.box) {
        frame.place = element.place();
    }
    read_pivot(element, frame.pivot, frame.pivot_fraction);
    read_named(element, "hitbox", frame.hit_boxes,
               [](XmlElement box) { return read_box(box).value_or(Box{}); });
    read_named(element, "point", frame.points, [](XmlElement point) { return read_point(point); });
    if (const XmlElement circle = element.only_child("circle")) frame.circle = read_circle(circle);
    if (const XmlElement polygon = element.only_child("polygon"))
        frame.polygon = read_convex_polygon(polygon);
}

Playback read_playback(XmlElement sprite, Playback fallback) {
    using enum Playback;
    if (const Parsed<bool> loops = parse_value<bool>(sprite.string("loop"))) return *loops ? loop : once;
    return sprite
        .choose<Playback>("loop", {{"1", loop},
                                   {"0", once},
                                   {"true", loop},
                                   {"false", once},
                                   {"loop", loop},
                                   {"once", once},
                                   {"ping_pong", ping_pong},
                                   {"pingpong", ping_pong},
                                   {"ping-pong", ping_pong}})
        .value_or(fallback);
}

void report_too_many_frames(ImportContext& context, Place place) {
    context.diagnostics().error(std::move(place), "limit",
                                fmt::format("a file has at most {} frames", limits::frames));
}

// Counts the frames before any is made.
bool frames_fit(ImportContext& context, XmlElement root) {
    std::size_t count = 0;
    std::set<std::string_view> pictures;
    for (const XmlElement sprite : root.children("sprite")) {
        for (const XmlElement frame : sprite.children("frame")) {
            pictures.insert(trim((frame.has("file") ? frame : sprite).string("file")));
            count += count_frame_sprites(frame);
            if (count <= limits::frames) continue;
            const Place place = frame.place();
            report_too_many_frames(context, place);
            // The refusal is not to wait for pictures that only this source wanted.
            for (const std::string_view path : pictures) {
                if (auto file = context.try_resolve(path, place)) context.consume(std::move(*file));
            }
            return false;
        }
    }
    return true;
}

class AnimationReader {
public:
    AnimationReader(ImportContext& context, std::string_view file)
        : context_(context), file_(file), cutter_(context) {}

    void read(XmlElement root) {
        const std::size_t count = root.children("sprite").size();
        if (count == 0)
            context_.diagnostics().error(root.place(), "missing-element", "<animation> needs a <sprite>");
        const Properties shared = read_properties(context_, root, nullptr);
        for (const XmlElement sprite : root.children("sprite")) {
            Animation animation = read_sprite(sprite);
            animation.name = count == 1 ? std::string(file_) : part_name(sprite);
            const XmlElement titled = sprite.has("name") && (count > 1 || !root.has("name")) ? sprite : root;
            animation.title = trim(titled.string("name"));
            // Lookups find the first property of a name, so the sprite's own win.
            if (afford_copies(context_, shared, 1, sprite))
                animation.properties.insert(animation.properties.end(), shared.begin(), shared.end());
            if (!animation.frames.empty()) context_.add_animation(std::move(animation));
        }
        cutter_.finish();
    }

private:
    std::string part_name(XmlElement sprite) {
        const std::string_view typed = trim(sprite.string("name"));
        const std::string part = typed.empty() ? std::to_string(parts_read_) : to_nfc(typed).value_or("");
        ++parts_read_;
        if (!parts_.insert(part).second)
            sprite.reject("name", {"duplicate-name", "is the name of an earlier <sprite>", {}});
        return fmt::format("{}#{}", file_, part);
    }

    Animation read_sprite(XmlElement sprite) {
        const ArtOptions& options = context_.options(file_).art;
        constexpr float slowest = 0.001F;
        constexpr float fastest = 1e6F;
        Animation animation{.playback = read_playback(sprite, options.playback.value_or(Playback::loop)),
                            .repeat = sprite.get_in("repeat", 0, 65535).value_or(0),
                            .properties = read_properties(context_, sprite, nullptr),
                            .place = sprite.place()};
        Frame shared;
        shared.ms = 1000 / sprite.get_in("fps", slowest, fastest).value_or(options.fps);
        read_frame_shapes(sprite, shared);

        const std::uint32_t earlier_errors = context_.diagnostics().error_count;
        if (!sprite.child("frame"))
            context_.diagnostics().error(sprite.place(), "missing-element", "<sprite> needs a <frame>");
        for (const XmlElement frame : sprite.children("frame")) {
            if (!context_.is_spent(Quota::copied_bytes)) read_frame(sprite, frame, shared, animation.frames);
        }
        if (context_.diagnostics().error_count == earlier_errors) {
            check_count(sprite, "numofframes", animation.frames.size(), "frames");
        }
        return animation;
    }

    void read_frame(XmlElement sprite, XmlElement element, Frame frame, std::vector<Frame>& frames) {
        frame.name = trim(element.string("name"));
        frame.ms = read_positive(element, "ms").value_or(frame.ms);
        read_frame_shapes(element, frame);
        if (element.has("sound"))
            frame.sound = context_.refer(trim(element.string("sound")), element.place("sound"), Wants::sound);
        const std::vector<Ref> pictures = read_frame_sprites(context_, cutter_, sprite, element);
        if (!afford_copies(context_, frame, std::max<std::size_t>(pictures.size(), 1), element)) return;
        for (const Ref picture : pictures) {
            frame.sprite = picture;
            if (picture.given()) frames.push_back(frame);
            frame.sound = {};  // Of several, only the first starts it.
        }
    }

    ImportContext& context_;
    std::string_view file_;
    SheetCutter cutter_;
    std::set<std::string> parts_;
    std::size_t parts_read_ = 0;
};

}  // namespace

void import_animation_xml(ImportContext& context, SourceFile file) {
    const auto document = XmlDocument::parse(file, context.diagnostics());
    if (document && check_vocabulary(document->root(), animation_vocabulary()) &&
        frames_fit(context, document->root())) {
        AnimationReader(context, file.name).read(document->root());
    }
}

}  // namespace assetc
