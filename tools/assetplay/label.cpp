#include "assetplay/label.h"

#include <stb_easy_font.h>

#include <array>
#include <cmath>
#include <string>

namespace assetplay {
namespace {

constexpr std::size_t longest_label = 64;

std::string to_ascii(std::string_view text) {
    std::string ascii;
    for (const char letter : text) {
        const bool continuation = (letter & 0xc0) == 0x80;
        if (!continuation) ascii += letter >= ' ' && letter <= '~' ? letter : '?';
    }
    return ascii;
}

}  // namespace

void draw_label(assetrt::DrawList& list, std::string_view text, assetrt::Vec2 top, float width,
                assetrt::Color color) {
    std::string line = to_ascii(text);
    if (line.size() > longest_label) line.erase(0, line.size() - longest_label);
    const auto line_width = [&] { return static_cast<float>(stb_easy_font_width(line.data())); };
    while (line.size() > 3 && line_width() > width) line.replace(0, 3, "..");

    // The font is made of boxes, which it gives as four vertices each.
    struct Vertex {
        assetrt::Vec2 position;
        float depth;
        assetrt::Color color;
    };
    std::array<std::array<Vertex, 4>, longest_label * 12> boxes;
    const int count = stb_easy_font_print(std::floor(top.x - line_width() / 2), top.y, line.data(), nullptr,
                                          boxes.data(), sizeof boxes);
    for (int i = 0; i < count; ++i) list.fill({boxes[i][0].position, boxes[i][2].position}, color);
}

}  // namespace assetplay
