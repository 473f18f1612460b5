#include <random>

#include "import/aseprite/aseprite_writer.h"
#include "import/image/encode_png.h"
#include "import/image/image_files.h"
#include "import/image/letter_art.h"
#include "import/sheet/art_rule.h"
#include "import/sheet/find_shapes.h"
#include "import/sheet/import_image.h"
#include "import/sheet/picture.h"
#include "support/files.h"

namespace assetc::test {
namespace {

using Keys = std::vector<Setting>;

Setting key(const std::string& name, decltype(Setting::value) value) {
    return {name, std::move(value), {"rules", 1, 1}};
}

Setting numbers(const std::string& name, std::initializer_list<std::int64_t> values) {
    Setting::Array array;
    for (const std::int64_t value : values) array.items.push_back(key(name, value));
    return key(name, array);
}

Setting animation_key(const std::string& name, const Keys& keys) {
    return key("animations", Setting::Table{{key(name, Setting::Table{keys})}});
}

std::string png_of(const std::string& letters) { return encode_png(from_letters(letters).view()); }

// Imports the file `a` under one rule.
MemoryImport import_by_rule(const Files& files, const Keys& keys,
                            const ImportFunction& importer = import_image) {
    SourceOptions options;
    MemoryImport refused;
    const Setting table = key("rule", Setting::Table{keys});
    SettingsReader reader(table, refused.diagnostics);
    read_art_rule(reader, options.art);
    reader.finish();
    return refused.diagnostics.failed() ? refused : import_in_memory(importer, files, "a", options);
}

MemoryImport sliced(const std::string& letters, const Keys& keys) {
    return import_by_rule({{"a", png_of(letters)}}, keys);
}

TEST(ColorKey, LeavesNoTraceOfTheColour) {
    for (const char* value : {"#ff00ff", "auto"}) {
        EXPECT_TRUE(sliced("rmm/mgm/mmm", {key("color_key", value)}).sprites.at(0).frame ==
                    from_letters("r../.g./..."));
    }
    EXPECT_EQ(sprites_of(sliced("k../.k./...", {key("color_key", "auto")})), "a=k../.k./...");
}

TEST(Grid, NumbersCellsInReadingOrderAndKeepsEmptyOnes) {
    const auto result = sliced("rr..gg/bb....", {numbers("grid", {2, 1})});
    EXPECT_EQ(sprites_of(result), "a#0=rr a#1=.. a#2=gg a#3=bb a#4=.. a#5=..");
    EXPECT_EQ(animations_of(result), "a=0,1,2,3");
    EXPECT_TRUE(result.sprites.back().def.on_demand);
    EXPECT_EQ(result.sprites.back().def.name, "a");
}

TEST(Grid, HasAMarginAndSpacingBySizeOrByCount) {
    for (const Setting& how : {key("grid", 1), numbers("cells", {2, 1})}) {
        EXPECT_EQ(
            sprites_of(sliced("kkkkkk/krkkgk/kkkkkk", {how, key("margin", 1), numbers("spacing", {2, 0})})),
            "a#0=r a#1=g");
    }
}

TEST(Grid, NeedNotFillTheImageIfBothSizeAndCountAreGiven) {
    EXPECT_EQ(sprites_of(sliced("rgbw/kkkk", {key("grid", 1), numbers("cells", {2, 1})})), "a#0=r a#1=g");
    EXPECT_EQ(sprites_of(sliced("kkkkk/krrgg/krrgg", {key("grid", 2), key("margin", 1)})),
              "a#0=rr/rr a#1=gg/gg");
}

TEST(Grid, CutsAOneFrameAsepriteFile) {
    const Files files = {{"a", AsepriteWriter({2, 1}).layer({"art"}).cel({}, from_letters("rm")).bytes()}};
    EXPECT_EQ(sprites_of(import_by_rule(files, {key("grid", 1)})), "a#0=r a#1=m");
    import_by_rule(files, {key("color_key", "#ff00ff")}, [](ImportContext& context, SourceFile) {
        EXPECT_EQ(letters_of(load_picture(context, "a").value()), "r.");
        EXPECT_EQ(picture_size(context, "a"), (Size{2, 1}));
    });
}

TEST(AutoSlice, KeepsSmallBitsWithTheirSpriteAndCloseFramesApart) {
    EXPECT_EQ(sprites_of(sliced("rrr.ggg..w.w/rrr.ggg...../rrr.ggg.....", {key("slice", "auto")})),
              "a#0=rrr/rrr/rrr a#1=ggg..w.w/ggg...../ggg.....");
}

TEST(AutoSlice, JoinsWhatIsWithinTheGap) {
    EXPECT_EQ(sprites_of(sliced("r.g..b", {key("slice", "auto"), key("gap", 0)})), "a#0=r a#1=g a#2=b");
    EXPECT_EQ(sprites_of(sliced("r.g..b", {key("slice", "auto"), key("gap", 1)})), "a#0=r.g a#1=b");
}

TEST(AutoSlice, KeepsWhatIsEnclosedButNotANeighbourThatReachesIn) {
    EXPECT_EQ(sprites_of(sliced("rrrrrr./r....../r.w.ggg/r......", {key("slice", "auto"), key("gap", 0)})),
              "a#0=rrrrrr/r...../r.w.../r..... a#1=ggg");
}

TEST(AutoSlice, GivesReadingOrderWhenRowsAreRagged) {
    std::mt19937 random(4);
    const auto upto = [&](int count) { return static_cast<int>(random() % count); };
    for (int round = 0; round < 50; ++round) {
        Image sheet = Image::blank({120, 72});
        std::vector<Rect> expected;
        for (int cell = 0; cell < 15; ++cell) {
            const int height = 6 + upto(12);
            const Rect rect{cell % 5 * 24 + upto(6), cell / 5 * 24 + 22 - height - upto(5), 6 + upto(10),
                            height};
            for (int y = rect.y; y < rect.bottom(); ++y)
                std::fill_n(&sheet.at(rect.x, y), rect.width, assetrt::white);
            expected.push_back(rect);
        }
        const std::vector<Shape> shapes = find_shapes(sheet.view(), 0).value();
        EXPECT_TRUE(std::ranges::equal(shapes, expected, {}, &Shape::bounds)) << round;
    }
}

TEST(RuleAnimation, TakesRangesOfCellsWithTheirTiming) {
    const auto result = sliced(
        "rgbw", {key("grid", 1),
                 animation_key("go", {key("frames", "3-1, 0"), key("fps", 20), key("loop", "ping-pong")})});
    ASSERT_EQ(animations_of(result), "a=0,1,2,3 a#go=3,2,1,0");
    EXPECT_EQ(result.animations[1].frames[3].ms, 50);
    EXPECT_EQ(result.animations[1].playback, Playback::ping_pong);
}

TEST(RuleAnimation, LoopsAsALaterRuleSaysUnlessItsEntrySays) {
    const TempDir folder;
    write_file(folder / "in/a.png", png_of("rgbw"));
    write_file(folder / "in/assetc.toml", R"(
        rule = [{ match = "a.png", grid = 1, animations = { go = "0-2", sway = { frames = "0-1", loop = true } } },
                { match = "**", loop = false }])");
    ASSERT_EQ(run({"assetc", "build", "in", "--no-cache"}, folder.path()).status, 0);
    const auto dump = [&](const char* name) {
        return run({"assetc", "dump", "in.apak", name, "--json"}, folder.path()).out;
    };
    EXPECT_NE(dump("a.png#go").find("\"once\""), std::string::npos);
    EXPECT_NE(dump("a.png#sway").find("\"loop\""), std::string::npos);
}

TEST(RuleAnimation, CutsRectanglesWithPivots) {
    const Setting rects =
        key("rects", Setting::Array{{numbers("rects", {0, 0, 1, 1}), numbers("rects", {1, 0, 3, 1, 2, 1})}});
    const auto result = sliced("rgbw", {animation_key("go", {rects, numbers("ms", {10, 30})})});
    ASSERT_EQ(sprites_of(result), "a#go#0=r a#go#1=gbw");
    EXPECT_EQ(result.sprites[1].def.pivot, (Vec2{2, 1}));
    EXPECT_EQ(result.animations.at(0).frames.at(1).ms, 30);
}

TEST(MaskImage, IsCutWithItsSheetAndMayBeBlackAndWhite) {
    const Files files = {{"a", png_of("rrgg")}, {"a_mask.png", png_of("wkkw")}};
    const auto result =
        import_by_rule(files, {numbers("grid", {2, 1}), key("mask", "*_mask.png"), key("color_key", "auto")});
    EXPECT_EQ(letters_of(result.sprites.at(1).mask), ".w");
    EXPECT_EQ(result.consumed, std::vector<std::string>{"a_mask.png"});
    EXPECT_EQ(import_by_rule({{"a", png_of("r")}, {"m", png_of("ww")}}, {key("mask", "m")})
                  .diagnostics.all.at(0)
                  .code,
              "mask-size");
}

TEST(GifImport, GivesFramesDelaysAndLoopsOrOnePlainImage) {
    const std::string twice = u8s({'!', 0xff, 11}) + "NETSCAPE2.0" + u8s({3, 1, 1, 0, 0});
    const auto result = import_by_rule({{"a", gif_file(2, {{0, "r", 1, 7}, {1, "g"}}, twice)}}, {});
    EXPECT_EQ(sprites_of(result), "a#0=r. a#1=rg");
    ASSERT_EQ(animations_of(result), "a=0,1");
    EXPECT_EQ(result.animations[0].frames[0].ms, 70);
    EXPECT_EQ(result.animations[0].frames[1].ms, 100);
    EXPECT_EQ(result.animations[0].repeat, 2);
    EXPECT_EQ(sprites_of(import_by_rule({{"a", gif_file(1, {{0, "r"}})}}, {})), "a=r");
}

TEST(GifImport, WarnsOfTextThatItDoesNotDraw) {
    const std::string text = u8s({'!', 1, 12}) + zeros(12) + u8s({1, 'A', 0});
    const auto result = import_by_rule({{"a", gif_file(1, {{0, "r"}}, text)}}, {});
    EXPECT_EQ(sprites_of(result), "a=r");
    EXPECT_NE(result.messages().find("warning[gif-text]"), std::string::npos);
}

TEST(ArtRule, FaultsAreReportedAtTheRule) {
    for (const auto& [keys, words] : std::vector<std::pair<Keys, std::string>>{
             {{numbers("grid", {3, 1})},
              "error[grid-does-not-fit]: a grid of cells of 3x1 pixels does not fit 'a', which is 4x1"},
             {{numbers("grid", {2, 2})}, "error[grid-does-not-fit]"},
             {{numbers("cells", {3, 1})}, "error[grid-does-not-fit]"},
             {{key("slice", Setting::Array{{numbers("slice", {2, 0, 3, 1})}})}, "error[rect-outside-image]"},
             {{key("grid", 1), animation_key("go", {key("frames", "2-4")})},
              "error[missing-frame]: the animation 'go' needs frame 4"},
             {{key("slice", "auto")}, "warning[nothing-to-slice]"},
             {{key("color_key", "pink")}, "error[bad-setting]: 'color_key'"},
             {{key("grid", 0)}, "error[bad-setting]: 'grid'"},
             {{key("grid", 1), key("slice", "auto")}, "error[bad-setting]: 'slice' must be left out"},
             {{animation_key("go", {key("frames", "1,,2")})}, "error[bad-setting]: 'frames'"},
             {{animation_key("go", {key("frames", "0-999999999")})},
              "error[bad-setting]: 'frames' must be at most"},
             {{animation_key("go", {key("frames", "0-2"), numbers("ms", {1, 2})})},
              "error[bad-setting]: 'ms'"},
         }) {
        const std::string messages = sliced("rgbw", keys).messages();
        EXPECT_TRUE(messages.starts_with("rules:1:1: " + words)) << messages;
    }
}

}  // namespace
}  // namespace assetc::test
