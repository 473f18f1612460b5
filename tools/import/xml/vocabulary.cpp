#include "import/xml/vocabulary.h"

#include <fmt/format.h>

#include <algorithm>

#include "import/text/sniff.h"
#include "import/xml/import_xml.h"
#include "import/xml/xml_values.h"

namespace assetc {
namespace {

ElementForm form(std::string_view name, std::string_view attributes, std::string_view children = {}) {
    return {name, split_words(attributes), split_words(children)};
}

ElementForm with_text(ElementForm element) {
    element.has_text = true;
    return element;
}

constexpr std::string_view box_attributes = "minx miny maxx maxy";

void check_element(XmlElement element, const ElementForm& known, const Vocabulary& vocabulary) {
    element.warn_of_unknown(known.attributes, known.children);
    if (const std::string_view text = trim(element.text()); !text.empty() && !known.has_text) {
        element.diagnostics().warning(
            element.text_place(text.data() - element.text().data()), "unknown-text",
            fmt::format("<{}> takes no text; {} is ignored", known.name, quote(text)),
            "values go in attributes");
    }
    for (const XmlElement child : element.children()) {
        const std::string_view name = child.name();
        if (std::ranges::find(known.children, name) == known.children.end()) continue;
        check_element(child, *std::ranges::find(vocabulary, name, &ElementForm::name), vocabulary);
    }
}

// Whether the root is the vocabulary's, or a slip for it with one of its children inside.
bool has_root_of(std::span<const std::uint8_t> bytes, const Vocabulary& vocabulary) {
    const ElementForm& root = vocabulary.front();
    const std::vector<std::string> names = xml_first_names(bytes, 2);
    if (names.empty()) return false;
    return names.front() == root.name || (closest(names.front(), {&root.name, 1}) &&
                                          std::ranges::any_of(root.children, [&](std::string_view child) {
                                              return is_word(names.back(), child);
                                          }));
}

}  // namespace

const Vocabulary& animation_vocabulary() {
    static const Vocabulary forms{
        form("animation", "name", "sprite property"),
        form("sprite", "name numofframes fps loop repeat file colorkey",
             "frame aabb pivot hitbox point circle polygon property"),
        form("frame", "name file ms cells x y width height count colorkey sound",
             "aabb pivot hitbox point circle polygon"),
        form("aabb", box_attributes),
        form("pivot", "x y at"),
        form("hitbox", "name minx miny maxx maxy"),
        form("point", "name x y"),
        form("circle", "x y radius"),
        form("polygon", "points"),
        with_text(form("property", "name type value", "property")),
    };
    return forms;
}

const Vocabulary& scene_vocabulary() {
    static const Vocabulary forms{
        form("scene", "name type layers background layerscollide",
             "layer include tileset camera bounds parallaxorigin property"),
        form("layer",
             "id name type visible collision parallax parallaxx parallaxy x y tint opacity blend order",
             "texture gameobject text emitter tiles camera walkmask depthmap property"),
        form("gameobject",
             "id name type collidable zindex collider solid shrink category collideswith animation "
             "animationspeed "
             "oneway carries pushable swept user attach attachpoint "
             "slides nearness visible anchor flipx flipy tint opacity blend",
             "sprite position direction scale speed rotate spin pivot size nineslice body rectangle ellipse "
             "capsule "
             "point polygon polyline text property"),
        form("sprite", "file name"),
        form("position", "x y anchor"),
        form("direction", "x y"),
        form("scale", "x y"),
        form("speed", "value"),
        form("rotate", "value"),
        form("texture", "id name file x y repeat visible anchor flipx flipy tint opacity blend",
             "scale rotate pivot size nineslice crop"),
        form("spin", "value"),
        form("pivot", "x y at"),
        form("size", "width height fill align"),
        form("nineslice", "left top right bottom"),
        form("crop", box_attributes),
        form("body", box_attributes),
        form("rectangle", box_attributes),
        form("ellipse", box_attributes),
        form("capsule", box_attributes),
        form("point", "x y"),
        form("polygon", "points"),
        form("polyline", "points"),
        form("emitter",
             "id name file x y emitting rate burst capacity seed lifetime speed angle spin width height "
             "gravityx "
             "gravityy startcolor endcolor startscale endscale blend"),
        with_text(form("text",
                       "id name font x y origin rotation size width align linespacing kerning color "
                       "outlinecolor tint opacity blend visible")),
        form("camera", "x y zoom rotation follow followx followy lag deadwidth deadheight bounded", "bounds"),
        form("bounds", box_attributes),
        form("parallaxorigin", "x y at"),
        form("walkmask", "file x y"),
        form("depthmap", "file x y"),
        form("include", "file layer x y idoffset"),
        form("tileset", "name file tilewidth tileheight margin spacing colorkey", "tile property"),
        form("tile", "id file symbol type solid oneway sensor category collideswith",
             "frame rectangle circle polygon polyline property"),
        form("frame", "tile ms"),
        form("circle", "x y radius"),
        with_text(form("tiles", "tileset solid oneway sensor category collideswith")),
        with_text(form("property", "name type value", "property")),
    };
    return forms;
}

bool check_vocabulary(XmlElement root, const Vocabulary& vocabulary) {
    if (root.name() != vocabulary.front().name) {
        root.diagnostics().error(root.place(), "wrong-root",
                                 fmt::format("the root element is {}, where <{}> is needed",
                                             quote(root.name()), vocabulary.front().name));
        return false;
    }
    check_element(root, vocabulary.front(), vocabulary);
    return true;
}

bool is_animation_xml(std::span<const std::uint8_t> bytes) {
    return has_root_of(bytes, animation_vocabulary());
}

bool is_scene_xml(std::span<const std::uint8_t> bytes) { return has_root_of(bytes, scene_vocabulary()); }

}  // namespace assetc
