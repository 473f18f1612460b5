#include "import/aseprite/import_fixture.h"

namespace assetc::test {
namespace {

Ase blank_frames(int count) {
    Ase file({8, 8}, 10);
    for (int i = 1; i < count; ++i) file.frame(10 * (i + 1));
    return file;
}

std::string properties_text(const Properties& properties) {
    std::string text;
    for (const auto& [name, value] : properties) {
        text += (text.empty() ? "" : " ") + name + "=";
        if (const auto* flag = std::get_if<bool>(&value)) text += *flag ? "true" : "false";
        if (const auto* whole = std::get_if<std::int64_t>(&value)) text += std::to_string(*whole);
        if (const auto* real = std::get_if<double>(&value)) text += std::to_string(*real);
        if (const auto* words = std::get_if<std::string>(&value)) text += *words;
        if (const auto* color = std::get_if<Color>(&value)) text += letters_of({1, 1, {*color}});
        if (const auto* record = std::get_if<PropertyRecord>(&value))
            text += "{" + properties_text(record->members) + "}";
        if (const auto* list = std::get_if<PropertyList>(&value))
            text += "[" + properties_text(list->items) + "]";
    }
    return text;
}

TEST(AsepriteTags, KeepDirectionRepeatsAndDurationsAndDoNotDoubleTheEnds) {
    const auto result = import_ase(
        blank_frames(4).tags({{"run", 1, 2}, {"back", 0, 2, 1, 2}, {"sway", 0, 2, 2, 3}, {"yaws", 0, 2, 3}}));
    ASSERT_EQ(animations_of(result), "a=0,1,2,3 a#run=1,2 a#back=2,1,0 a#sway=0,1,2 a#yaws=2,1,0");
    const std::vector<Animation>& all = result.animations;
    EXPECT_EQ(all[1].frames[1].ms, 30);
    EXPECT_EQ(std::pair(all[2].playback, all[2].repeat), std::pair(Playback::loop, 2));
    EXPECT_EQ(std::pair(all[3].playback, all[3].repeat), std::pair(Playback::ping_pong, 3));
    EXPECT_EQ(std::pair(all[4].playback, all[4].repeat), std::pair(Playback::ping_pong, 0));
}

TEST(AsepriteTags, ThatShareANameOrOverrunAreKeptWithAWarning) {
    const auto result = import_ase(blank_frames(2).tags({{"run", 0, 0}, {"run", 1, 5}}).bytes());
    EXPECT_EQ(animations_of(result), "a=0,1 a#run=0 a#run (2)=1");
    EXPECT_EQ(result.diagnostics.all.size(), 2U);
    EXPECT_FALSE(result.diagnostics.failed());
}

TEST(AsepriteSlices, HoldEachKeyUntilTheNext) {
    const auto result = import_ase(blank_frames(6)
                                       .slice("hit", {{0, {1, 1, 2, 2}}, {3, {4, 0, 1, 1}}, {5, {}}})
                                       .slice("late", {{4, {0, 0, 1, 1}}}));
    std::string seen;
    for (const RawSprite& sprite : result.sprites) {
        for (const HitBox& hit : sprite.def.hit_boxes)
            seen += hit.name + std::to_string(static_cast<int>(hit.box.max.x));
        seen += ";";
    }
    EXPECT_EQ(seen, "hit3;hit3;hit3;hit5;hit5late1;late1;");
}

TEST(AsepriteSlices, GivePivotsBordersAndByRuleSprites) {
    Ase file = blank_frames(1);
    file.slice("panel", {{0, {1, 2, 6, 5}, Rect{1, 1, 3, 2}, Size{1, 1}}})
        .slice("Pivot", {{0, {3, 6, 2, 2}, {}, Size{1, 2}}});
    const auto result = import_ase(file, {.slice_sprites = true});
    const SpriteDef& frame = result.sprites.at(0).def;
    EXPECT_EQ(frame.pivot, (Vec2{4, 8}));
    EXPECT_EQ(frame.points.at(0).position, (Vec2{2, 3}));
    EXPECT_EQ(frame.nine_slice, (Borders{2, 3, 3, 3}));
    const RawSprite& panel = result.sprites.at(1);
    EXPECT_EQ(panel.def.name, "a#panel");
    EXPECT_EQ(panel.frame.size(), (Size{6, 5}));
    EXPECT_EQ(panel.def.nine_slice, (Borders{1, 1, 2, 2}));
}

TEST(AsepriteUserData, GoesToWhatItFollows) {
    Ase file({1, 1});
    file.palette({{}}).user_text("file").tags({{"one"}, {"two"}}).user_text("first").user_text("second");
    file.layer({"body"}).user_text("layer").slice("hit", {{0, {0, 0, 1, 1}}}).user_text("slice");
    file.cel({}, from_letters("r")).user_text("step").frame();
    const auto result = import_ase(file);
    EXPECT_EQ(properties_text(result.sprites.at(0).def.properties),
              "text=file layers={body={text=layer}} cels={body={text=step}} slices={hit={text=slice}}");
    EXPECT_EQ(properties_text(result.sprites.at(1).def.properties),
              "text=file layers={body={text=layer}} slices={hit={text=slice}}");
    EXPECT_EQ(properties_text(result.animations.at(2).properties), "text=second");
}

TEST(AsepriteUserData, KeepsTheTypesOfProperties) {
    const auto property = [](const std::string& name, int type, const std::string& value) {
        return Ase::text(name) + u16s({type}) + value;
    };
    const std::string own = u32s({0, 7}) + property("on", 1, u8s({1})) + property("small", 2, u8s({-3})) +
                            property("fixed", 10, u32s({0x18000})) +
                            property("real", 11, u32s({0x3e800000})) + property("at", 14, u32s({-1, 2})) +
                            property("same", 17, u32s({2}) + u16s({5, 7, 8})) +
                            property("mixed", 17, u32s({1}) + u16s({0, 13}) + Ase::text("caf\xe9"));
    const std::string extension =
        u32s({4, 1}) + property("inner", 18, u32s({1}) + property("n", 8, little(8, {-5})));
    Ase file({1, 1});
    file.chunk(0x2008, u32s({1, 0, 0, 4, 2, 0}) + Ase::text("me/tool"));
    file.chunk(0x2020, u32s({6, 0xff0000ff, 8 + std::ssize(own + extension), 2}) + own + extension);
    EXPECT_EQ(properties_text(import_ase(file).animations.at(0).properties),
              "color=r on=true small=-3 fixed=1.500000 real=0.250000 at={x=-1 y=2} same=[=7 =8] "
              "mixed=[=caf\xc3\xa9] me/tool={inner={n=-5}}");
}

// The orders are those that Aseprite's own playback gives.
TEST(AsepriteTags, OneInsideAnotherPlaysInItsOwnDirectionAndAsOftenAsItSays) {
    const auto played = [](const std::vector<Ase::Tag>& tags) {
        const MemoryImport result = import_ase(blank_frames(8).tags(tags));
        std::string frames;
        for (const Frame& frame : result.animations.at(1).frames)
            frames += result.name_of(frame.sprite).back();
        EXPECT_EQ(result.animations[1].playback, Playback::loop);
        return frames;
    };
    EXPECT_EQ(played({{"a", 0, 5}, {"b", 2, 3, 1}}), "013245");
    EXPECT_EQ(played({{"a", 0, 5, 1}, {"b", 2, 3, 0, 2}}), "54323210");
    EXPECT_EQ(played({{"a", 0, 5}, {"b", 1, 3, 2}}), "01232145");
    EXPECT_EQ(played({{"a", 0, 4, 2}, {"b", 1, 3, 2}}), "012321432123");
    EXPECT_EQ(played({{"a", 0, 6}, {"b", 1, 5, 1}, {"c", 2, 3, 0, 2}}), "054323216");
    // One that only overlaps, or is another name for the same frames, is not inside.
    EXPECT_EQ(played({{"a", 0, 3}, {"b", 0, 3, 1}, {"c", 2, 5, 1}}), "0123");

    Ase endless = blank_frames(8);
    endless.tags({{"a", 0, 7}, {"b", 1, 6, 0, 65535}, {"c", 2, 5, 0, 65535}});
    EXPECT_NE(import_ase(endless.bytes()).messages().find("error[limit]"), std::string::npos);
}

TEST(AsepritePalette, AnIndexPastItsEndIsTransparentAlsoOnceItShrinks) {
    Ase file({3, 1});
    file.depth = 8;
    file.clear_index = 9;
    file.palette({{255, 0, 0, 255}, {0, 255, 0, 255}}).layer({"a"}).cel({}, {3, 1}, u8s({0, 1, 2}));
    file.frame().palette({{0, 0, 255, 255}}).linked_cel({}, 0);
    EXPECT_EQ(sprites_of(import_ase(file)), "a#0=rg. a#1=b..");
}

}  // namespace
}  // namespace assetc::test
