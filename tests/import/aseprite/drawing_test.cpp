#include "import/aseprite/import_fixture.h"

namespace assetc::test {
namespace {

Color first_pixel(const Ase& file) { return import_ase(file).sprites.at(0).frame.at(0, 0); }

TEST(AsepriteSamples, EqualAsepritesOwnExports) {
    REQUIRE_SAMPLES();
    const fs::path folder = samples_dir() / "aseprite";
    const auto rows = read_tsv(folder / "expected.tsv");
    ASSERT_GE(rows.size(), 145U);
    MemoryImport result;
    for (const auto& row : rows) {
        const int frame = std::stoi(row.at("frame"));
        if (frame == 0) result = import_ase(read_file(folder / row.at("file")));
        ASSERT_FALSE(result.diagnostics.failed()) << row.at("file") << result.messages();
        EXPECT_EQ(difference(result.sprites.at(frame).frame, decoded_file(folder / row.at("reference"))), 0)
            << row.at("reference");
    }
}

TEST(AsepriteDrawing, ALinkedCelShowsTheLinkedFramesPixels) {
    Ase file({2, 1});
    file.layer({"a"})
        .cel({}, from_letters("rg"))
        .frame()
        .cel({}, from_letters("b"))
        .frame()
        .linked_cel({}, 0)
        .frame();
    EXPECT_EQ(sprites_of(import_ase(file)), "a#0=rg a#1=b. a#2=rg a#3=..");
}

TEST(AsepriteDrawing, ClipsCelsAndSkipsUnknownChunks) {
    Ase file({2, 2});
    file.layer({"a"}).layer({"b"}).layer({"c"}).chunk(0x7777, "from the future");
    file.cel({0, -1, -1}, from_letters("kk/kr"))
        .cel({1, 1, 1}, from_letters("gk/kk"))
        .cel({2, 9, 0}, from_letters("k"));
    EXPECT_EQ(sprites_of(import_ase(file)), "a#0=r./.g");
}

TEST(AsepriteDrawing, LeavesOutHiddenLayersHiddenGroupsAndReferences) {
    Ase file({4, 1});
    file.layer({"off", Ase::hidden})
        .layer({"group", Ase::hidden, Ase::group})
        .layer({"in", Ase::visible, Ase::image, 1});
    file.layer({"photo", Ase::reference}).layer({"on"});
    int x = 0;
    for (const int layer : {0, 2, 3, 4}) file.cel({layer, x++}, from_letters("r"));
    EXPECT_EQ(sprites_of(import_ase(file)), "a#0=...r");
}

TEST(AsepriteDrawing, BlendModesFollowTheirFormulas) {
    // Worked from the W3C's formulas in real numbers, for 0.8, 0.4, 0.2 under 0.2, 0.6, 0.4.
    const std::vector<Color> expected = {{51, 153, 102},  {41, 61, 20},    {214, 194, 133}, {173, 122, 41},
                                         {51, 102, 51},   {204, 153, 102}, {255, 255, 85},  {0, 0, 0},
                                         {82, 133, 41},   {180, 114, 43},  {153, 51, 51},   {173, 133, 112},
                                         {28, 181, 105},  {178, 110, 76},  {61, 163, 112},  {194, 92, 41},
                                         {255, 255, 153}, {153, 0, 0},     {255, 170, 128}};
    for (int mode = 0; mode < std::ssize(expected); ++mode) {
        Ase file({1, 1});
        file.layer({"under"}).layer({.name = "over", .blend = mode});
        file.cel({0}, Image{1, 1, {{204, 102, 51, 255}}}).cel({1}, Image{1, 1, {{51, 153, 102, 255}}});
        Color wanted = expected[mode];
        wanted.a = 255;
        EXPECT_LE(difference(import_ase(file).sprites.at(0).frame, {1, 1, {wanted}}), 1) << mode;
    }
}

TEST(AsepriteDrawing, SaturationIsDrawnAsByTheVersionThatSavedTheFile) {
    constexpr int saturation = 13;
    Ase file({1, 1});
    file.palette({{}}).layer({"under"}).layer({.name = "over", .blend = saturation});
    file.cel({0}, Image{1, 1, {{100, 100, 100, 255}}}).cel({1}, from_letters("b"));
    EXPECT_LE(std::abs(first_pixel(file).r - 100), 1);
    file.chunk(0x0004, u16s({0}));
    EXPECT_LE(std::abs(first_pixel(file).r - 170), 1);
}

TEST(AsepriteDrawing, MultipliesCelLayerAndGroupOpacity) {
    Ase file({1, 1});
    file.layer({.name = "group", .type = Ase::group, .opacity = 51})
        .layer({.name = "in", .depth = 1, .opacity = 170});
    file.cel({.layer = 1, .opacity = 150}, from_letters("r"));
    EXPECT_EQ(first_pixel(file), (Color{255, 0, 0, 100}));
    file.groups_blend = true;
    EXPECT_EQ(first_pixel(file), (Color{255, 0, 0, 20}));
}

TEST(AsepriteDrawing, BlendsAGroupAsOnePictureWhereTheFileSaysSo) {
    constexpr int addition = 16;
    Ase file({1, 1});
    file.layer({"under"}).layer({.name = "group", .type = Ase::group, .blend = addition});
    file.layer({.name = "low", .depth = 1}).layer({.name = "high", .depth = 1});
    file.cel({0}, from_letters("r")).cel({2}, from_letters("g")).cel({3}, from_letters("b"));
    EXPECT_EQ(sprites_of(import_ase(file)), "a#0=b");
    file.groups_blend = true;
    EXPECT_EQ(sprites_of(import_ase(file)), "a#0=m");
}

TEST(AsepriteDrawing, MovesACelByItsZIndexCountingEveryLayer) {
    Ase file({1, 1});
    file.layer({"low"}).layer({"empty group", Ase::visible, Ase::group}).layer({"high"});
    file.cel({.z_index = 1}, from_letters("r")).cel({2}, from_letters("g"));
    file.frame().linked_cel({.z_index = 2}, 0).linked_cel({2}, 0);
    file.frame().linked_cel({0}, 0).linked_cel({.layer = 2, .z_index = -2}, 0);
    EXPECT_EQ(sprites_of(import_ase(file)), "a#0=g a#1=r a#2=r");
}

TEST(AsepriteDrawing, TheTransparentIndexIsClearExceptOnTheBackground) {
    for (const auto flags : {Ase::visible, Ase::background}) {
        Ase file({3, 1});
        file.depth = 8;
        file.clear_index = 2;
        file.palette(from_letters("rgb").pixels).layer({"low", flags}).layer({"high"});
        file.cel({0}, {3, 1}, u8s({0, 2, 2})).cel({1}, {3, 1}, u8s({2, 2, 1}));
        file.frame().palette(from_letters("wgb").pixels).linked_cel({0}, 0);
        EXPECT_EQ(sprites_of(import_ase(file)),
                  flags == Ase::background ? "a#0=rbg a#1=wbb" : "a#0=r.g a#1=w..");
    }
}

TEST(AsepriteDrawing, ReadsGreyWithAlpha) {
    Ase file({1, 1});
    file.depth = 16;
    file.layer({"a"}).cel({}, {1, 1}, u8s({70, 90}));
    EXPECT_EQ(first_pixel(file), (Color{70, 70, 70, 90}));
}

TEST(AsepriteDrawing, DrawsTilesWithTheirFlips) {
    Ase file({10, 2});
    file.tileset(from_letters("kk/kk/rg/bw")).layer({"map", Ase::visible, Ase::tilemap});
    file.tilemap_cel({}, {5, 1}, u32s({1, 0, 0x80000001, 0x40000001, 0xa0000001}));
    EXPECT_EQ(sprites_of(import_ase(file)), "a#0=rg..grbwbr/bw..wbrgwg");
}

Ase layered_file() {
    Ase file({4, 1});
    file.layer({"body"})
        .layer({"gear", Ase::visible, Ase::group})
        .layer({"hat", Ase::visible, Ase::image, 1});
    file.layer({"cape", Ase::hidden, Ase::image, 1})
        .layer({.name = "hurt", .flags = Ase::hidden, .opacity = 40});
    file.cel({0, 0}, from_letters("r")).cel({2, 1}, from_letters("g")).cel({3, 2}, from_letters("b"));
    file.cel({4, 1}, from_letters(".ww")).tags({{"idle"}});
    return file;
}

TEST(AsepriteLayerRules, ChooseAndSplitLayers) {
    const auto with = [](const LayerRules& rules) { return import_ase(layered_file(), {.layers = rules}); };
    EXPECT_EQ(sprites_of(with({})), "a#0=rg..");
    EXPECT_EQ(sprites_of(with({.drawn = {{"body"}, {"gear/cape"}}})), "a#0=r.b.");
    EXPECT_EQ(sprites_of(with({.drawn = {{"gear/*"}}})), "a#0=.gb.");
    EXPECT_EQ(sprites_of(with({.hidden = {{"gear"}}})), "a#0=r...");
    EXPECT_EQ(sprites_of(with({.split = {{"gear"}, {"cape"}}})), "a#0=r... a#gear#0=.g.. a#gear/cape#0=..b.");
    EXPECT_EQ(sprites_of(with({.split_all = true})), "a#body#0=r... a#gear/hat#0=.g..");
    EXPECT_EQ(animations_of(with({.split = {{"hat"}}})),
              "a=0 a#idle=0 a#gear/hat=gear/hat#0 a#gear/hat#idle=gear/hat#0");
}

TEST(AsepriteLayerRules, TakeMasksAndHitBoxesFromLayersWithoutDrawingThem) {
    const auto result =
        import_ase(layered_file(), {.layers = {.mask = {{"hurt"}}, .hit_boxes = {{"hat"}, {"hurt"}}}});
    const RawSprite& sprite = result.sprites.at(0);
    EXPECT_EQ(letters_of(sprite.frame), "r...");
    EXPECT_EQ(letters_of(sprite.mask), "..ww");
    EXPECT_EQ(sprite.def.hit_boxes.at(0).box, (Box{{1, 0}, {2, 1}}));
    EXPECT_EQ(sprite.def.hit_boxes.at(1).name, "hurt");
    EXPECT_EQ(sprite.def.hit_boxes.at(1).box, (Box{{2, 0}, {4, 1}}));
}

TEST(AsepriteLayerRules, NameTheLayersThatExist) {
    const auto result =
        import_ase(layered_file().bytes(), {.layers = {.mask = {{"hurtt", {"assetc.toml", 3, 1}}}}});
    EXPECT_TRUE(
        result.messages().starts_with("assetc.toml:3:1: error[missing-layer]: 'a' has no layer 'hurtt'"));
    EXPECT_NE(result.messages().find("'cape'"), std::string::npos);
}

}  // namespace
}  // namespace assetc::test
