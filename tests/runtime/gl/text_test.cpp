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

// A field of size 32, drawn at 256, against what FreeType draws at 256.
TEST(DrawnText, ADistanceFieldStaysSharp) {
    REQUIRE_FONT(dejavu_font);
    for (const auto& [kind, most_wrong] : {std::pair("sdf", 900), std::pair("msdf", 150)}) {
        REQUIRE_ENCODER(kind);
        const TempDir folder;
        const std::string rules =
            std::string("[[rule]]\nmatch = 'field.ttf'\nfont = { chars = 'Mg', kind = '") + kind +
            "' }\n[[rule]]\nmatch = 'large.ttf'\nfont = { chars = 'Mg', size = 256, hinting = false }";
        const std::string file = read_file(dejavu_font);
        const assetrt::Pack pack =
            build_pack(folder, {}, {{"field.ttf", file}, {"large.ttf", file}, {"assetc.toml", rules}});
        Studio studio(pack);
        const auto picture = [&](const char* name) {
            const assetrt::Font font = must(assetrt::Font::load(pack, name));
            const float ascent = font.info().ascent * 256 / font.info().size;
            assetrt::DrawList list;
            add_text(list, font, "Mg", assetrt::place({0, 200 - ascent}), {.size = 256});
            return studio.picture(list, {400, 270}, black).pixels;
        };
        const std::vector<Color> field = picture("field.ttf");
        const std::vector<Color> large = picture("large.ttf");
        int wrong = 0;
        for (std::size_t i = 0; i < field.size(); ++i)
            wrong += std::abs(field[i].r - large[i].r) > 160 ? 1 : 0;
        EXPECT_LT(wrong, most_wrong) << kind;
        const auto blurred = [](Color c) { return c.r > 16 && c.r < 240; };
        EXPECT_LT(std::ranges::count_if(field, blurred), std::ranges::count_if(large, blurred) * 3 / 2)
            << kind;
    }
}

}  // namespace
}  // namespace assetc::test
