#include "assetplay/describe.h"

#include <fmt/format.h>

#include "assetrt/tooling.h"
#include "system/terminal.h"

namespace assetplay {

using namespace assetrt;
using assetc::printable;

namespace {

std::string box_text(Box box) {
    return fmt::format("{},{} to {},{}", box.min.x, box.min.y, box.max.x, box.max.y);
}

/// Spells out a property's value.
struct ValueText {
    const Pack& pack;

    std::string operator()(bool value) const { return value ? "true" : "false"; }
    std::string operator()(std::int64_t value) const { return std::to_string(value); }
    std::string operator()(double value) const { return fmt::format("{}", value); }
    std::string operator()(std::string_view text) const { return '"' + printable(text) + '"'; }
    std::string operator()(Color c) const {
        return fmt::format("#{:02x}{:02x}{:02x}{:02x}", c.r, c.g, c.b, c.a);
    }
    template <AssetKind kind>
    std::string operator()(AssetId<KindTag<kind>> id) const {
        return printable(tooling::name(pack, {kind, id.index}));
    }
    std::string operator()(ObjectRef object) const { return fmt::format("object {}", object.id); }
    std::string operator()(const PropertyRecord& record) const { return '{' + joined(record.members) + '}'; }
    std::string operator()(const PropertyList& list) const { return '[' + joined(list.items) + ']'; }

    std::string joined(Properties properties) const {
        std::string text;
        for (const Property& property : properties) {
            if (!text.empty()) text += ", ";
            if (!property.name.empty()) text += printable(property.name) + " = ";
            text += std::visit(*this, property.value);
        }
        return text;
    }
};

}  // namespace

std::string describe(const Sprite& sprite) {
    return fmt::format("sprite {}: {}x{}, box {}, pivot {},{}", printable(sprite.name), sprite.size.width,
                       sprite.size.height, box_text(sprite.box), sprite.pivot.x, sprite.pivot.y);
}

std::string describe(const Animation& animation) {
    double ms = 0;
    for (const Frame& frame : animation.frames) ms += frame.ms;
    return fmt::format("animation {}: {} frames, {:.0f} ms", printable(animation.name),
                       animation.frames.size(), ms);
}

std::string describe(const FontInfo& font) {
    return fmt::format("font {}: size {}, {} glyphs", printable(font.name), font.size, font.glyphs.size());
}

std::string describe(const SoundInfo& sound) {
    return fmt::format("sound {}: {:.2f} s, {} Hz, {} channels", printable(sound.name), sound.seconds(),
                       sound.rate, sound.channels);
}

std::string describe(const Scene& scene, ObjectId id) {
    const Object& object = scene.object(id);
    const ObjectDef def = scene.def(id);
    const ValueText value_text{scene.pack()};
    std::string text = fmt::format("object {} {}", scene.id_of(id), value_text(def.name));
    if (!def.type.empty()) text += " of type " + value_text(def.type);
    text += " in layer " + value_text(std::string_view(scene.layer(scene.layer_of(id)).name));
    text += fmt::format("\n  position {},{}, scale {},{}, rotation {}, zindex {}", object.position.x,
                        object.position.y, object.scale.x, object.scale.y, object.rotation, object.z_index);
    text += fmt::format("\n  shows {}, box {}{}{}", std::visit(value_text, scene.art(id)),
                        box_text(scene.box(id)), object.collidable ? ", collidable" : "",
                        object.solid ? ", solid" : "");
    if (!def.properties.empty()) text += "\n  " + value_text.joined(def.properties);
    return text;
}

}  // namespace assetplay
