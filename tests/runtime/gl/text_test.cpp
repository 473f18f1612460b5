#include "assetrt/text.h"

#include <algorithm>

#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"

namespace assetc::test {
namespace {

TEST(DrawnText, SharesABatchWithSprites) {
    const TempDir folder;
    const assetrt::Pack pack = build_pack(folder, {{"box.png", plain_image({2, 2}, blue)}},
                                          {{"a.ttf", read_file(source_dir() / "content/fonts/foxfire.ttf")}});
    Studio studio(pack);
    assetrt::DrawList list;
    list.add({{}, pack.find_sprite("box.png")});
    add_text(list, must(assetrt::Font::load(pack, "a.ttf")), "'", assetrt::place({1, 0}), {.color = red});
    list.add({assetrt::place({2, 2}), pack.find_sprite("box.png")});
    EXPECT_TRUE(alike(studio.picture(list, {3, 3}, black),
                      {3, 3, {blue, blue, black, blue, red, black, black, red, blue}}));
    EXPECT_EQ(studio.renderer.stats().draw_calls, 1U);
}

// A field of size 32, drawn at 256, against what FreeType draws at 256. This font's strokes overlap.
TEST(DrawnText, ADistanceFieldStaysSharp) {
    REQUIRE_FONT(inter_font);
    for (const char* kind : {"sdf", "msdf"}) {
        REQUIRE_ENCODER(kind);
        const TempDir folder;
        const std::string rules =
            std::string("[[rule]]\nmatch = 'field.ttf'\nfont = { chars = 'Af&', kind = '") + kind +
            "' }\n[[rule]]\nmatch = 'large.ttf'\nfont = { chars = 'Af&', size = 256, hinting = false }";
        const std::string file = read_file(inter_font);
        const assetrt::Pack pack =
            build_pack(folder, {}, {{"field.ttf", file}, {"large.ttf", file}, {"assetc.toml", rules}});
        Studio studio(pack);
        const auto picture = [&](const char* name) {
            const assetrt::Font font = must(assetrt::Font::load(pack, name));
            const float ascent = font.info().ascent * 256 / font.info().size;
            assetrt::DrawList list;
            add_text(list, font, "Af&", assetrt::place({0, 200 - ascent}), {.size = 256});
            return studio.picture(list, {480, 270}, black).pixels;
        };
        const std::vector<Color> field = picture("field.ttf");
        const std::vector<Color> large = picture("large.ttf");
        // Edges may be a quarter of a texel out, and corners a little more.
        int wrong = 0;
        for (std::size_t i = 960; i + 960 < field.size(); ++i) {
            const auto differs = [&](std::size_t other) {
                return std::abs(field[i].r - large[other].r) > 128;
            };
            wrong += std::ranges::all_of(std::array{i, i - 2, i + 2, i - 960, i + 960}, differs) ? 1 : 0;
        }
        EXPECT_LT(wrong, 60) << kind;
        const auto blurred = [](Color c) { return c.r > 16 && c.r < 240; };
        EXPECT_LT(std::ranges::count_if(field, blurred), std::ranges::count_if(large, blurred) * 3 / 2)
            << kind;
    }
}

}  // namespace
}  // namespace assetc::test
