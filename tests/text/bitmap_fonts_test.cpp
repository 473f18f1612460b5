// BMFont and grids.

#include "sound/tone.h"
#include "text/typed.h"

namespace assetc::test {
namespace {

// One font in the three forms, by AngelCode's description of them.
const std::string text_form =
    R"(info face="Tiny Type" size=-3 bold=0 italic=0 charset="" unicode=1 padding=0,0,0,0
common lineHeight=4 base=3 scaleW=5 scaleH=3 pages=1 packed=0
page id=0 file="the page.png"
chars count=2
char id=76   x=0 y=0 width=2 height=3 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15
char id=233  x=2 y=1 width=3 height=2 xoffset=-1 yoffset=2 xadvance=3 page=0 chnl=15
kernings count=1
kerning first=76 second=233 amount=-1
)";

const std::string xml_form = R"(<?xml version="1.0"?><font><info face="Tiny Type" size="3"/>
<common lineHeight="4" base="3" scaleW="5" scaleH="3" pages="1" packed="0"/>
<pages><page id="0" file="the page.png"/></pages><chars count="2">
<char id="76" x="0" y="0" width="2" height="3" xoffset="0" yoffset="0" xadvance="4" page="0" chnl="15"/>
<char id="233" x="2" y="1" width="3" height="2" xoffset="-1" yoffset="2" xadvance="3" page="0" chnl="15"/>
</chars><kernings count="1"><kerning first="76" second="233" amount="-1"/></kernings></font>)";

std::string binary_form() {
    const auto block = [](char type, const std::string& contents) {
        return type + numbers({contents.size()}) + contents;
    };
    const auto character = [](std::size_t id, std::initializer_list<std::size_t> fields) {
        return numbers({id}) + numbers(fields, 2) + numbers({0, 15}, 1);
    };
    return "BMF\3" +
           block(1, numbers({3}, 2) + numbers({0x40, 0, 100, 0, 1, 0, 0, 0, 0, 1, 1, 0}, 1) + "Tiny Type" +
                        '\0') +
           block(2, numbers({4, 3, 5, 3, 1}, 2) + numbers({0}, 5)) +
           block(3, std::string("the page.png") + '\0') +
           block(4, character(76, {0, 0, 2, 3, 0, 0, 4}) + character(233, {2, 1, 3, 2, 0xffff, 2, 3})) +
           block(5, numbers({76, 233}) + numbers({0xffff}, 2));
}

struct BitmapFonts : FontSpace {
    BitmapFonts() { space.draw("the page.png", image_of("#.... #.#.# ##.#.")); }
};

TEST_F(BitmapFonts, TheThreeFormsOfBmFontAreOneFont) {
    for (const auto& [name, bytes] : {std::pair("a.fnt", text_form), std::pair("a.fnt", xml_form),
                                      std::pair("a.xml", xml_form), std::pair("a.fnt", binary_form())}) {
        space.write(name, bytes);
        EXPECT_EQ(space.messages(), "");
        const assetrt::Font font = built(name);
        EXPECT_EQ(drawn(font, "LéL", {8, 4}), "#.....#. #.....#. ###.#.## ...#....");
        EXPECT_EQ(font.info().family, "Tiny Type");
        EXPECT_EQ(std::tuple(font.info().size, font.info().ascent, font.info().line_height),
                  std::tuple(3, 3, 4));
        EXPECT_FALSE(pack->find_sprite("the page.png"));
        fs::remove(space.source(name));
    }
}

// The byte 233 is U+0439 in code page 1251, U+03B9 in 1253, and U+00E9 in 1252.
TEST_F(BitmapFonts, ABmFontThatIsNotUnicodeIsReadByItsCharset) {
    const auto replaced = [](std::string text, const std::string& from, const std::string& to) {
        return text.replace(text.find(from), from.size(), to);
    };
    const auto in = [&](const std::string& charset) {
        return replaced(text_form, "\"\" unicode=1", '"' + charset + "\" unicode=0");
    };
    const auto expect_letter = [&](const std::string& bytes, const std::string& letter) {
        space.write("a.fnt", bytes);
        EXPECT_EQ(drawn(built("a.fnt"), "L" + letter + "L", {8, 4}), "#.....#. #.....#. ###.#.## ...#....")
            << letter;
    };
    expect_letter(in("RUSSIAN"), "й");
    expect_letter(replaced(xml_form, "<info", "<info charset='GREEK' unicode='0'"), "ι");
    expect_letter(replaced(binary_form(), numbers({0x40, 0}, 1), numbers({0, 204}, 1)), "й");
    expect_letter(replaced(replaced(in("ANSI"), "233", "128"), "233", "128"), "€");
    expect_letter(in(""), "é");
    expect_letter(replaced(in("RUSSIAN"), "unicode=0", "unicode=1"), "é");
    expect_letter(in("RUSSIAN") + "char id=1081 x=0 y=0 width=1 height=1 xadvance=1\n", "é");
    space.write("a.fnt", in("OEM"));
    EXPECT_HAS(space.messages(), "error[bad-encoding]: the character 233 of the charset OEM");
    space.write("a.fnt", replaced(in("OEM"), "233", "101"));
    EXPECT_EQ(space.messages(), "");
}

TEST_F(BitmapFonts, APageMayBeARegionOfALibgdxAtlas) {
    space.write("fonts/a.fnt", text_form);
    fs::remove(space.source("the page.png"));
    space.draw("all.png", image_of("####### ##....# ##.#.## ###.#.#"));
    EXPECT_HAS(space.messages(), "error[missing-file]");
    space.write("all.atlas", "all.png\nsize: 7,4\nthe page\n  bounds: 1,1,5,3\n");
    EXPECT_EQ(drawn(built("fonts/a.fnt"), "LéL", {8, 4}), "#.....#. #.....#. ###.#.## ...#....");
}

TEST_F(BitmapFonts, AFaultInABmFontHasItsPlace) {
    const auto with = [&](const std::string& from, const std::string& to) {
        space.write("a.fnt", std::string(text_form).replace(text_form.find(from), from.size(), to));
        return space.messages();
    };
    EXPECT_HAS(with("width=3", "width=4"), "a.fnt:6:1: error[rect-outside-image]");
    EXPECT_HAS(with("xadvance=4", "xadvance=four"), "a.fnt:5:");
    EXPECT_HAS(with("the page", "no page"), "a.fnt:3:");
    space.write("a.fnt", binary_form().substr(0, 90));
    EXPECT_HAS(space.messages(), "a.fnt: error[");
    space.write("a.fnt", text_form);
    space.write("s.xml", "<scene><layer><text font='a.fnt'>L L?</text></layer></scene>");
    EXPECT_HAS(space.messages(), "s.xml:1:37: error[missing-glyph]: the font 'a.fnt' has no '?'");
}

TEST_F(BitmapFonts, APictureAloneInALaterPackIsSaidNotToChangeItsFont) {
    space.write("a.fnt", text_form);
    space.draw("grid.png", image_of("##"));
    rule("grid.png", "grid = [1, 1], chars = 'ab'");
    space.pack();
    Workspace mod;
    mod.request.bases = {space.request.pack};
    for (const char* name : {"grid.png", "the page.png"}) {
        mod.draw(name, noise_image({5, 3}, 1));
        EXPECT_HAS(mod.messages(), name + std::string(": warning[base-parts]"));
    }
}

TEST_F(BitmapFonts, AGridIsAFontByItsListOfCharacters) {
    space.draw("grid.png", image_of(".#.### .#..#. ##.... ##...."));
    rule("grid.png", "grid = [3, 2], chars = 'IT狐'");
    EXPECT_EQ(drawn(built("grid.png"), "I 狐T", {12, 2}), ".#....##.### .#....##..#.");
    EXPECT_FALSE(pack->find_sprite("grid.png"));
    rule("grid.png", "grid = [3, 2], chars = ['I', '狐'], proportional = true");
    EXPECT_EQ(drawn(built("grid.png"), "I狐I", {7, 2}), "#.##.#. #.##.#.");
    rule("grid.png", "grid = [3, 2], chars = 'abcde'");
    EXPECT_HAS(space.messages(), "error[bad-grid]");
}

}  // namespace
}  // namespace assetc::test
