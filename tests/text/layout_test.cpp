#include <random>

#include "assetrt/scene.h"
#include "support/allocations.h"
#include "text/typed.h"

namespace assetc::test {
namespace {

using assetrt::TextAlign;
using assetrt::TextStyle;

// Every character is one pixel, so that text lays out as in a terminal.
struct Layout : FontSpace {
    Layout() {
        space.draw("a.png", noise_image({static_cast<int>(letters.size()), 1}, 1));
        rule("a.png", "grid = [1, 1], chars = 'abcdef?.森の狐、「」0123456789'");
        font = built("a.png");
    }

    // Lines end at `|`, and a CJK character shows as a capital or as its ASCII punctuation.
    std::string lines(std::string_view text, const TextStyle& style = {}) {
        list.clear();
        add_text(list, font, text, {}, style);
        std::vector<std::string> rows;
        for (const assetrt::Quad& quad : list.quads()) {
            const auto [x, y] = std::pair<std::size_t, std::size_t>(corner_of(quad).x, corner_of(quad).y);
            rows.resize(std::max(rows.size(), y + 1));
            rows[y].resize(std::max(rows[y].size(), x + 1), ' ');
            const auto has_sprite = [&](char32_t code) {
                return font.find(code)->image.sprite == quad.sprite;
            };
            const auto found =
                static_cast<std::size_t>(std::ranges::find_if(letters, has_sprite) - letters.begin());
            rows[y][x] = std::string_view("abcdef?.MNK,[]0123456789?").at(found);
        }
        return fmt::format("{}", fmt::join(rows, "|"));
    }

    std::u32string letters = U"abcdef?.森の狐、「」0123456789";
    assetrt::Font font;
    assetrt::DrawList list;
};

TEST_F(Layout, WrapsAtSpacesAndBreaksAWordOnlyIfItMust) {
    EXPECT_EQ(lines("ab cd ef", {.width = 5}), "ab cd|ef");
    EXPECT_EQ(lines("ab    cd", {.width = 3}), "ab|cd");
    EXPECT_EQ(lines("a bcdefabc d", {.width = 4}), "a|bcde|fabc|d");
    EXPECT_EQ(lines("a b\u00a0c", {.width = 4}), "a|b c");
    EXPECT_EQ(lines("ab", {.width = 0.1F}), "a|b");
    EXPECT_EQ(lines("a\r\n\n b\tc"), "a|| b  c");
}

TEST_F(Layout, WrapsBetweenCjkCharactersButKeepsPunctuationWithThem) {
    EXPECT_EQ(lines("森の狐森の", {.width = 2}), "MN|KM|N");
    EXPECT_EQ(lines("森の、狐", {.width = 2}), "M|N,|K");
    EXPECT_EQ(lines("森の「狐」", {.width = 3}), "MN|[K]");
    EXPECT_EQ(lines("森の123", {.width = 4}), "MN|123");
}

TEST_F(Layout, AlignsAndSpacesLines) {
    EXPECT_EQ(lines("ab cdef", {.width = 6, .align = TextAlign::right}), "    ab|  cdef");
    EXPECT_EQ(lines("ab\ncdef", {.align = TextAlign::center}), " ab|cdef");
    EXPECT_EQ(lines("a b c def a", {.width = 7, .align = TextAlign::justify}), "a  b  c|def a");
    EXPECT_EQ(lines("a\nb", {.line_spacing = 3}), "a|||b");
}

TEST_F(Layout, MeasuresAndFindsTheCharacterUnderAPoint) {
    const TextStyle style{.size = 10, .width = 40, .origin = {0.5F, 1}};
    const assetrt::TextSize size = measure_text(font, "a狐 cde", style);
    EXPECT_EQ(size.size, (Vec2{30, 20}));
    EXPECT_EQ(size.box, (Box{{-20, -20}, {20, 0}}));
    EXPECT_EQ(std::pair(size.lines, size.characters), (std::pair<std::size_t, std::size_t>(2, 6)));
    EXPECT_EQ(character_at(font, "a狐 cde", {-5, -15}, style), 1U);
    EXPECT_EQ(character_at(font, "a狐 cde", {5, -5}, style), 5U);
    EXPECT_EQ(character_at(font, "a狐 cde", {15, -5}, style), std::nullopt);
    EXPECT_EQ(character_box(font, "a狐 cde", 4, style), (Box{{-10, -10}, {0, 0}}));
    EXPECT_EQ(character_box(font, "a狐 cde", 99, style), (Box{{10, -10}, {10, 0}}));
}

TEST_F(Layout, ATypewritersWordsDoNotJumpAndRangesColourCharacters) {
    EXPECT_EQ(lines("狐b cde", {.width = 4, .shown = 4}), "Kb|c");
    const std::array<assetrt::ColorRange, 2> ranges{{{1, 3, {1, 0, 0, 255}}, {3, 1, {2, 0, 0, 255}}}};
    lines("狐b cd", {.color = {9, 0, 0, 255}, .colors = ranges});
    std::vector<int> reds;
    for (const assetrt::Quad& quad : list.quads()) reds.push_back(quad.tint.r);
    EXPECT_EQ(reds, (std::vector{9, 1, 2, 9}));
}

// Unicode's own practice: one replacement for each longest stretch that could have begun a character.
TEST_F(Layout, UnknownCharactersAndInvalidUtf8ShowAReplacement) {
    EXPECT_EQ(lines("aZb"), "a?b");
    EXPECT_EQ(lines("\x61\xf1\x80\x80\xe1\x80\xc2\x62\x80\x63\x80\xbf\x64"), "a???b?c??d");
    EXPECT_EQ(lines("\xc0\xaf.\xed\xa0\x80.\xe7\x8b"), "??.???.?");
}

TEST_F(Layout, AnyTextFitsItsWidthAndLosesNoLetter) {
    std::mt19937 random(1);
    const std::array pieces{"a", "bcd", " ", "  ", "\n", "森", "、", "「", "\xff", "\t"};
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (int i = 0; i < 20; ++i) text += pieces[random() % pieces.size()];
        const TextStyle style{.width = static_cast<float>(1 + random() % 9),
                              .align = static_cast<TextAlign>(random() % 3)};
        std::string wrapped = lines(text, style);
        for (const assetrt::Quad& quad : list.quads()) ASSERT_LT(corner_of(quad).x, style.width) << text;
        std::string plain = lines(text);
        for (std::string* each : {&wrapped, &plain})
            std::erase_if(*each, [](char c) { return c == ' ' || c == '|'; });
        ASSERT_EQ(wrapped, plain) << text;
    }
}

TEST_F(Layout, ASteadyFrameAllocatesNothingThoughAScoreChanges) {
    space.write("s.xml", "<scene><layer><text name='score' font='a.png' width='9'>0</text></layer></scene>");
    font = built("a.png");
    assetrt::Scene scene = assetrt::Scene::load(*pack, "s.xml").value();
    const auto frame = [&](int score) {
        std::array<char, 40> buffer{};
        const std::string_view text(buffer.data(),
                                    fmt::format_to(buffer.data(), "abcdef abcdef abcdef {}", score));
        scene.edit(scene.find_text("score")).text = text;
        scene.update(0.01F);
        list.clear();
        scene.draw(list, {{64, 64}});
        add_text(list, font, text, {}, {.width = 8, .align = TextAlign::center});
    };
    frame(1000);
    frame(1000);
    const std::size_t before = allocation_count();
    for (int score = 1001; score < 1100; ++score) frame(score);
    EXPECT_EQ(allocation_count(), before);
    EXPECT_EQ(list.quads().size(), 2U * 22);
}

}  // namespace
}  // namespace assetc::test
