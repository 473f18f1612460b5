// TrueType and OpenType, against FreeType and HarfBuzz used directly.

#include <freetype/freetype.h>
#include <hb.h>

#include <cmath>

#include "text/typed.h"

namespace assetc::test {
namespace {

struct DirectGlyph {
    Vec2 corner;
    Image image;
};

// Its pixels that are not clear: x, y and coverage, from the first of them, whose place is added to `corner`.
std::vector<std::array<int, 3>> ink_of(const Image& image, Vec2& corner) {
    std::vector<std::array<int, 3>> ink;
    for (int i = 0; i < image.width * image.height; ++i) {
        if (image.pixels[i].a > 0) ink.push_back({i % image.width, i / image.width, image.pixels[i].a});
    }
    const auto [x, y, coverage] = ink.at(0);
    for (auto& pixel : ink) pixel = {pixel[0] - x, pixel[1] - y, pixel[2]};
    corner = corner + to_vec2(Size{x, y});
    return ink;
}

// The glyphs that have pixels, on one line whose top is at 0.
std::vector<DirectGlyph> set_directly(const std::string& file, int size, const std::string& text) {
    hb_blob_t* blob = hb_blob_create(file.data(), static_cast<unsigned>(file.size()), HB_MEMORY_MODE_READONLY,
                                     nullptr, nullptr);
    hb_face_t* shaping_face = hb_face_create(blob, 0);
    hb_font_t* font = hb_font_create(shaping_face);
    hb_buffer_t* buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, text.c_str(), -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    const std::array<hb_feature_t, 2> no_ligatures{
        {{HB_TAG('l', 'i', 'g', 'a'), 0, 0, ~0U}, {HB_TAG('c', 'a', 'l', 't'), 0, 0, ~0U}}};
    hb_shape(font, buffer, no_ligatures.data(), 2);

    FT_Library library = nullptr;
    FT_Face face = nullptr;
    FT_Init_FreeType(&library);
    FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()),
                       static_cast<FT_Long>(file.size()), 0, &face);
    FT_Set_Pixel_Sizes(face, 0, size);
    const float scale = static_cast<float>(size) / static_cast<float>(face->units_per_EM);
    Vec2 pen{0, static_cast<float>(face->ascender) * scale};
    std::vector<DirectGlyph> glyphs;
    for (unsigned i = 0; i < hb_buffer_get_length(buffer); ++i) {
        const hb_glyph_position_t& position = hb_buffer_get_glyph_positions(buffer, nullptr)[i];
        FT_Load_Glyph(face, hb_buffer_get_glyph_infos(buffer, nullptr)[i].codepoint,
                      FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP);
        const FT_Bitmap& bitmap = face->glyph->bitmap;
        Image image = Image::blank({static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)});
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) image.at(x, y).a = bitmap.buffer[y * bitmap.pitch + x];
        }
        const Vec2 corner = pen + to_vec2(Size{face->glyph->bitmap_left, -face->glyph->bitmap_top});
        if (!image.view().is_blank())
            glyphs.push_back({corner + Vec2{static_cast<float>(position.x_offset) * scale, 0}, image});
        pen.x += static_cast<float>(position.x_advance) * scale;
    }
    FT_Done_FreeType(library);
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(shaping_face);
    hb_blob_destroy(blob);
    return glyphs;
}

struct OutlineFonts : FontSpace {
    void expect_as_set_directly(const std::string& file, const std::string& text, bool has_kerning = true) {
        space.write("a.ttf", file);
        space.write("text.txt", text);
        rule("a.ttf", "size = [13, 16, 48], chars = '', chars_from = 'text.txt'");
        for (const auto& [name, size] :
             {std::pair("a.ttf", 13), std::pair("a.ttf#16", 16), std::pair("a.ttf#48", 48)}) {
            const assetrt::Font font = built(name);
            const std::vector<Image> pages = pages_of(*pack);
            assetrt::DrawList list;
            add_text(list, font, text, {});
            const std::vector<DirectGlyph> expected = set_directly(file, size, text);
            ASSERT_EQ(list.quads().size(), expected.size());
            for (std::size_t i = 0; i < expected.size(); ++i) {
                const assetrt::Quad& quad = list.quads()[i];
                Vec2 place = quad.transform.origin;
                Vec2 expected_place = expected[i].corner;
                ASSERT_EQ(ink_of(frame_of(pack->sprite(quad.sprite), pages), place),
                          ink_of(expected[i].image, expected_place))
                    << name << " " << i;
                ASSERT_NEAR(place.x, expected_place.x, 0.51) << name << " " << i;
                ASSERT_NEAR(place.y, expected_place.y, 1) << name << " " << i;
            }
            const float kerned =
                measure_text(font, text, {.kerning = false}).size.x - measure_text(font, text).size.x;
            EXPECT_EQ(kerned > 1, has_kerning);
        }
    }

    const std::string latin = "AVATAR To Wave, Yes. P.J. “Tête-à-tête” office 1,417 LT Ty r, f) VA WAY ÅV Tö";
};

TEST_F(OutlineFonts, DejaVuAgreesWithFreeTypeAndHarfBuzz) {
    REQUIRE_FONT(dejavu_font);
    expect_as_set_directly(read_file(dejavu_font), latin);
}

TEST_F(OutlineFonts, SoDoesAFontWhoseKerningIsOnlyInGpos) {
    REQUIRE_FONT(inter_font);
    const std::string file = read_file(inter_font);
    const std::string tables = file.substr(12, std::size_t{16} * file[5]);
    ASSERT_TRUE(tables.find("GPOS") != std::string::npos && tables.find("kern") == std::string::npos);
    expect_as_set_directly(file, latin);
    expect_as_set_directly(file, "ГА ТА УД Гол. Туда, Ура ГАТА АТ");
}

TEST_F(OutlineFonts, SoDoesAFontWhoseKerningIsOnlyInKern) {
    REQUIRE_FONT(dejavu_font);
    std::string file = read_file(dejavu_font);
    expect_as_set_directly(file.replace(file.find("GPOS"), 4, "GPOR"), latin);
}

TEST_F(OutlineFonts, SoDoesACjkFont) {
    REQUIRE_FONT(cjk_font);
    expect_as_set_directly(read_file(cjk_font), "森の端で、狐は「宝石」を見つけた。游戏开始！한글 123",
                           false);
}

TEST_F(OutlineFonts, WithNoRuleAFontHasLatin1AtSize16AndItsFileStaysBehind) {
    REQUIRE_FONT(dejavu_font);
    space.write("ui.ttf", read_file(dejavu_font));
    space.draw("hero.png", noise_image({8, 8}, 1));
    const assetrt::Font font = built("ui.ttf");
    EXPECT_EQ(font.info().size, 16);
    EXPECT_EQ(font.info().glyphs.size(), 95U + 96);
    EXPECT_EQ(font.info().family, "DejaVu Sans");
    EXPECT_EQ(pack->sprite(font.find('A')->image.sprite).page,
              pack->sprite(pack->find_sprite("hero.png")).page);
    EXPECT_LT(space.pack_bytes().size() * 10, fs::file_size(dejavu_font));
}

TEST_F(OutlineFonts, APixelFontIsExactAtItsOwnSizeAndItsMultiples) {
    add_pixel_font("a.ttf");
    const assetrt::Font font = built("a.ttf");
    EXPECT_EQ(font.info().size, 10);
    EXPECT_EQ(
        drawn(font, "To", {10, 9}),
        ".......... ######.... ..##...... ..##...##. ..##..#..# ..##..#..# ..##..#..# ..##...##. ..........");
    rule("a.ttf", "size = 20");
    EXPECT_EQ(drawn(built("a.ttf"), "'", {3, 7}), "... ... ##. ##. ##. ##. ...");
    rule("a.ttf", "size = 13");
    EXPECT_HAS(space.messages(), "assetc.toml:3:10: warning[font-size]");
}

TEST_F(OutlineFonts, AnOutlineLiesBehindEveryLetter) {
    add_pixel_font("a.ttf");
    rule("a.ttf", "outline = 1, outline_color = '#ff0000'");
    EXPECT_EQ(drawn(built("a.ttf"), " ''", {8, 5}), "..ooooo. ..o#o#o. ..o#o#o. ..ooooo. ........");
}

TEST_F(OutlineFonts, FallbacksGiveWhatTheFirstFontLacks) {
    REQUIRE_FONT(dejavu_font);
    REQUIRE_FONT(cjk_font);
    add_pixel_font("a.ttf");
    space.write("b.ttf", read_file(dejavu_font));
    space.write("c.ttc", read_file(cjk_font));
    space.write(
        "assetc.toml",
        "[[rule]]\nmatch = 'a.ttf'\nfont = { size = 20, chars = 'Aé狐', fallback = ['b.ttf', 'c.ttc'] }\n"
        "[[rule]]\nmatch = ['b.ttf', 'c.ttc']\nexclude = true");
    const assetrt::Font font = built("a.ttf");
    EXPECT_EQ(pack->fonts().size(), 1U);
    EXPECT_EQ(font.find('A')->advance, 12);
    EXPECT_EQ(font.find(U'狐')->advance, 20);
    Vec2 corner;
    EXPECT_EQ(ink_of(picture_of(font.find(U'é')->image.sprite), corner),
              ink_of(set_directly(read_file(dejavu_font), 20, "é")[0].image, corner));
}

TEST_F(OutlineFonts, ADamagedFontIsAnErrorWithItsName) {
    add_pixel_font("a.ttf");
    const std::string whole = read_file(space.source("a.ttf"));
    for (const std::string& bytes :
         {std::string(), whole.substr(0, 20), whole.substr(0, whole.size() / 2), "wOF2" + whole}) {
        space.write("a.ttf", bytes);
        EXPECT_HAS(space.messages(), "a.ttf: error[");
    }
}

}  // namespace
}  // namespace assetc::test
