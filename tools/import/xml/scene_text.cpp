#include "import/xml/scene_text.h"

#include <algorithm>

#include "import/text/letters.h"
#include "import/xml/scene_objects.h"

namespace assetc {
namespace {

// Line ends are kept. The spaces next to them, and the blank lines round it all, only lay out the file.
std::string without_indentation(std::string_view typed) {
    constexpr std::string_view blanks = " \t\n";
    if (typed.find('\n') == std::string_view::npos) return std::string(typed);
    std::string text;
    typed.remove_prefix(std::min(typed.find_first_not_of(blanks), typed.size()));
    while (typed.find_first_not_of(blanks) != std::string_view::npos) {
        std::string_view line = typed.substr(0, typed.find('\n'));
        typed.remove_prefix(std::min(line.size() + 1, typed.size()));
        line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
        text.append(text.empty() ? "" : "\n").append(line.substr(0, line.find_last_not_of(blanks) + 1));
    }
    return text;
}

}  // namespace

Text read_text(ImportContext& context, XmlElement element) {
    using enum TextAlign;
    Text text{.name = std::string(trim(element.string("name"))),
              .text = without_indentation(element.text()),
              .letters = letters_of(element),
              .position = read_point(element),
              .origin = read_spot(element, "origin").value_or(Vec2{}),
              .rotation = element.get("rotation", 0.0F),
              .size = read_positive(element, "size").value_or(0),
              .width = read_not_negative(element, "width").value_or(0),
              .line_spacing = read_positive(element, "linespacing").value_or(1),
              .align = element
                           .choose<TextAlign>(
                               "align",
                               {{"left", left}, {"center", center}, {"right", right}, {"justify", justify}})
                           .value_or(left),
              .kerning = element.get("kerning", true),
              .color = element.color("color").value_or(assetrt::white) * read_tint(element),
              .outline_color = element.color("outlinecolor"),
              .blend = read_blend(element),
              .visible = element.get("visible", true),
              .place = element.place()};
    if (element.expect("font"))
        text.font = context.refer(trim(element.string("font")), element.place("font"), Wants::font);
    return text;
}

}  // namespace assetc
