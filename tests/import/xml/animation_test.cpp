#include "xml_fixtures.h"

namespace assetc::test {
namespace {

TEST(AnimationXml, ThePlainFormLoopsAtTwelveFramesASecond) {
    const MemoryImport result = import_xml_text("fox.ani", R"(<animation name="Fox run">
      <sprite numofframes="2">
        <frame name="run" file="a.png"><aabb minx="4" miny="0" maxx="60" maxy="64"/></frame>
        <frame name="run" file="b.png"/>
      </sprite>
    </animation>)");
    ASSERT_EQ(result.messages(), "");
    const Animation& run = result.animations.at(0);
    EXPECT_EQ(run.name, "fox.ani");
    EXPECT_EQ(run.title, "Fox run");
    EXPECT_EQ(run.playback, Playback::loop);
    ASSERT_EQ(run.frames.size(), 2U);
    EXPECT_EQ(run.frames[0].box, (Box{{4, 0}, {60, 64}}));
    EXPECT_EQ(run.frames[1].name, "run");
    EXPECT_EQ(result.name_of(run.frames[1].sprite), "b.png");
    EXPECT_FLOAT_EQ(run.frames[1].ms, 83.333333F);
    EXPECT_FALSE(run.frames[1].box);
}

std::string sprite_names(const MemoryImport& result, const Animation& animation) {
    std::string names;
    for (const Frame& frame : animation.frames) names += result.name_of(frame.sprite) + " ";
    return names;
}

TEST(AnimationXml, FramesInheritWhatTheirSpriteSays) {
    const MemoryImport result = import_xml_text("hero.ani", full_animation);
    ASSERT_EQ(result.messages(), "");
    const Animation& walk = result.animations.at(0);
    EXPECT_EQ(walk.name, "hero.ani#walk");
    EXPECT_EQ(sprite_names(result, walk), "a.png#2 a.png#1 a.png#0 a.png#5 b.png ");
    EXPECT_EQ(walk.playback, Playback::ping_pong);
    EXPECT_EQ(walk.repeat, 3);
    EXPECT_EQ(walk.properties.at(0).name + walk.properties.at(1).name, "loudauthor");

    const Frame& plain = walk.frames.at(3);
    EXPECT_EQ(plain.ms, 50);
    EXPECT_EQ(plain.box, (Box{{1, 2}, {3, 4}}));
    EXPECT_EQ(plain.pivot_fraction, (Vec2{0.5F, 1}));
    EXPECT_EQ(plain.circle, (Circle{{2, 3}, 4}));
    EXPECT_EQ(plain.polygon, (Polygon{{{{4, 4}, {0, 4}, {0, 0}}}, 3})) << "turned clockwise";

    const Frame& hit = walk.frames.at(4);
    EXPECT_EQ(hit.ms, 30);
    EXPECT_EQ(hit.pivot, (Vec2{1, 7}));
    EXPECT_FALSE(hit.pivot_fraction);
    ASSERT_EQ(hit.hit_boxes.size(), 2U);
    EXPECT_EQ(hit.hit_boxes[0].box, (Box{{1, 1}, {2, 2}}));
    EXPECT_EQ(hit.points.at(0).name + hit.points.at(1).name, "eyehand");
}

TEST(AnimationXml, RectanglesAreCutFromTheirSheetOnceForEachColourKey) {
    const MemoryImport result = import_xml_text("hero.ani", full_animation);
    EXPECT_EQ(result.animations.at(1).playback, Playback::once);
    EXPECT_EQ(sprite_names(result, result.animations.at(1)),
              "a.png#2,1,4,3,ff00ff a.png#6,1,4,3,ff00ff a.png#2,1,4,3,000000 ");
    const CutList& magenta = result.sheets.at(1);
    EXPECT_EQ(magenta.color_key, (Color{255, 0, 255, 255}));
    EXPECT_EQ(magenta.cuts.at(1).rect, (Rect{6, 1, 4, 3}));
}

TEST(AnimationXml, EachFaultIsNamedOnceAtItsPlace) {
    const std::vector<XmlFault> faults{
        {"<sprite numofframes='3'><frame file='a.png'/></sprite>",
         "2:9: warning[wrong-count]: numofframes is 3"},
        {"<sprite/>", "2:1: error[missing-element]"},
        {"<sprite><frame/></sprite>", "2:9: error[missing-value]: <frame> needs the attribute 'file'"},
        {"<sprite numofframes='1'><frame file='c.png'/></sprite>", "2:32: error[missing-file]"},
        {"<sprite><frame file='a.png' ms='0'/></sprite>", "2:29: error[bad-number]: ms: '0' is not above 0"},
        {"<sprite><frame file='a.png' cells='1..3'/></sprite>", "2:29: error[bad-value]"},
        {"<sprite><frame file='a.png' cells='0-2000000000'/></sprite>", "2:29: error[limit]"},
        {"<sprite><frame file='a.png' colorkey='#f0f'/></sprite>", "2:29: error[bad-value]"},
        {"<sprite file='a.png'><frame><aabb minx='9' miny='0' maxx='4' maxy='4'/></frame></sprite>",
         "2:53: error[bad-box]"},
        {"<sprite file='a.png'><frame><polygon points='0,0 4,0 1,1 0,4'/></frame></sprite>",
         "2:38: error[bad-value]"},
        {"<sprite file='a.png' name='a'><frame/></sprite><sprite file='a.png' name='a'><frame/></sprite>",
         "2:69: error[duplicate-name]"},
        {"<sprite file='a.png' fsp='9'><frame/></sprite>",
         "2:22: warning[unknown-attribute]: <sprite> has no attribute 'fsp'; it is ignored (did you mean "
         "'fps'?"}};
    for (const auto& [given, expected] : faults)
        expect_one_fault("x.ani", "<animation>\n" + given + "</animation>", expected);
    std::string crowded = "<animation><sprite>";
    for (int i = 0; i < 600; ++i) crowded += "<point name='" + std::to_string(i) + "'/>";
    expect_one_fault(
        "x.ani", crowded + "\n<frame file='a.png' width='1' height='1' count='16384'/></sprite></animation>",
        "2:1: error[limit]");
    expect_one_fault("x.ani", "<scene/>", "1:1: error[wrong-root]");
}

}  // namespace
}  // namespace assetc::test
