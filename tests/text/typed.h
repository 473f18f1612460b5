// Fonts to build, and text as a draw list holds it.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "assetrt/text.h"
#include "build/workspace.h"

namespace assetc::test {

struct FontSpace : testing::Test {
    Workspace space;
    std::optional<assetrt::Pack> pack;

    /// The demo's pixel font, of size 10, which has only ASCII.
    void add_pixel_font(const std::string& name) const {
        space.write(name, read_file(source_dir() / "content/fonts/foxfire.ttf"));
    }

    void rule(const std::string& match, const std::string& keys) const {
        space.write("assetc.toml", fmt::format("[[rule]]\nmatch = '{}'\nfont = {{ {} }}\n", match, keys));
    }

    assetrt::Font built(const std::string& name) {
        pack = space.pack();
        auto font = assetrt::Font::load(*pack, name);
        if (!font) throw std::runtime_error(font.error().message);
        return *font;
    }

    Image picture_of(assetrt::SpriteId sprite) const {
        return frame_of(pack->sprite(sprite), pages_of(*pack));
    }

    /// Where a quad's visible pixels start, as a glyph has a clear border.
    Vec2 corner_of(const assetrt::Quad& quad) const {
        const Rect trim = pack->sprite(quad.sprite).trim;
        return quad.transform * to_vec2(Size{trim.x, trim.y});
    }

    /// What is drawn of some text, as rows between spaces: `#` is white, `o` any other opaque colour, `.` is
    /// clear and `?` is faint.
    std::string drawn(const assetrt::Font& font, std::string_view text, Size size) const {
        assetrt::DrawList list;
        add_text(list, font, text, {});
        std::vector rows(size.height, std::string(size.width, '.'));
        for (const assetrt::Quad& quad : list.quads()) {
            const Image image = picture_of(quad.sprite);
            for (int i = 0; i < image.width * image.height; ++i) {
                const Color color = image.pixels[i] * quad.tint;
                if (color.a == 0) continue;
                rows.at(static_cast<int>(quad.transform.origin.y) + i / image.width)
                    .at(static_cast<int>(quad.transform.origin.x) + i % image.width) =
                    color.a < 255             ? '?'
                    : color == assetrt::white ? '#'
                                              : 'o';
            }
        }
        return fmt::format("{}", fmt::join(rows, " "));
    }
};

/// An image from rows as above.
inline Image image_of(const std::string& rows) {
    Image image{static_cast<int>(std::min(rows.find(' '), rows.size())),
                static_cast<int>(std::ranges::count(rows, ' ')) + 1,
                {}};
    for (const char c : rows) {
        if (c != ' ') image.pixels.push_back(c == '#' ? assetrt::white : Color{});
    }
    return image;
}

}  // namespace assetc::test
