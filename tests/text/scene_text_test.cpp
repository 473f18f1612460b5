// Text as a part of a scene.

#include "assetrt/scene.h"
#include "text/typed.h"

namespace assetc::test {
namespace {

struct SceneText : FontSpace {
    SceneText() { add_pixel_font("ui.ttf"); }

    assetrt::Scene load(const std::string& name, const std::string& text) {
        space.write(name, text);
        pack = space.pack();
        return assetrt::Scene::load(*pack, name).value();
    }

    assetrt::Scene load_map(const std::string& objects) {
        return load("m.tmx",
                    "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
                    "<objectgroup name='Signs'>\n" +
                        objects + "</objectgroup></map>");
    }

    std::vector<Vec2> corners(const assetrt::Scene& scene) const {
        assetrt::DrawList list;
        scene.draw(list, {{200, 200}});
        std::vector<Vec2> all;
        for (const assetrt::Quad& quad : list.quads()) all.push_back(corner_of(quad));
        return all;
    }
};

// The font's ascent is 8 and its lines are 11 apart. An I is 7 high, and 4 wide with a gap of 1.
TEST_F(SceneText, XAndYAreTheTopLeftOfTheFirstLine) {
    const assetrt::Scene scene = load("s.xml", R"(<scene><layer>
        <text name="Title" font="ui.ttf" x="8" y="20" width="14" align="right" color="#ff000080">
          II I
          I
        </text></layer></scene>)");
    const assetrt::Text& text = scene.text(scene.find_text("Title"));
    EXPECT_EQ(text.text, "II I\nI");
    EXPECT_EQ(text.style.color, (Color{255, 0, 0, 128}));
    EXPECT_EQ(corners(scene), (std::vector<Vec2>{{12, 21}, {17, 21}, {17, 32}, {17, 43}}));
}

TEST_F(SceneText, ASizeThatASceneAsksForIsBaked) {
    const assetrt::Scene scene =
        load("s.xml", "<scene><layer><text name='t' font='ui.ttf' size='30'>I</text></layer></scene>");
    EXPECT_EQ(scene.text(scene.find_text("t")).font.info().name, "ui.ttf#30");
    EXPECT_EQ(built("ui.ttf").info().size, 10);
}

TEST_F(SceneText, TextOnAnObjectMovesHidesAndIsFreedWithIt) {
    assetrt::Scene scene =
        load("s.xml", R"(<scene><layer><gameobject name="npc"><point/><position x="50" y="60"/>
        <text name="label" font="ui.ttf" y="-10">I</text></gameobject></layer></scene>)");
    const assetrt::ObjectId npc = scene.find_object("npc");
    const assetrt::TextId label = scene.find_text("label");
    scene.edit(npc).position.x = 70;
    EXPECT_EQ(scene.transform(label).origin, (Vec2{70, 50}));
    EXPECT_EQ(corners(scene).size(), 1U);
    scene.edit(npc).visible = false;
    EXPECT_EQ(corners(scene).size(), 0U);
    scene.free(npc);
    scene.update(0.01F);
    EXPECT_FALSE(scene.has(label));
}

TEST_F(SceneText, CodeAddsEditsAndFreesText) {
    assetrt::Scene scene = load("s.xml", "<scene><layer name='Hud'/></scene>");
    const assetrt::Font font = assetrt::Font::load(*pack, "ui.ttf").value();
    const assetrt::TextId id =
        scene.add_text(scene.find_layer("Hud"), {.font = font, .text = "I", .position = {3, 4}});
    EXPECT_EQ(corners(scene), (std::vector<Vec2>{{3, 5}}));
    scene.edit(id).text = "II";
    EXPECT_EQ(corners(scene), (std::vector<Vec2>{{3, 5}, {8, 5}}));
    scene.edit(id).position.x = 900;
    EXPECT_EQ(corners(scene).size(), 0U);
    scene.free(id);
    EXPECT_FALSE(scene.has(id));

    add_pixel_font("other.ttf");
    EXPECT_FALSE(scene.add_text(scene.find_layer("Hud"), {.font = built("ui.ttf"), .text = "I"}));
}

TEST_F(SceneText, TiledsTextIsDrawnWhereThePackHasItsFont) {
    const assetrt::Scene scene = load_map(R"(
        <object id="1" name="sign" x="10" y="20" width="40" height="42">
          <text fontfamily="foxfire" pixelsize="20" halign="right" valign="bottom" color="#80ff0000" wrap="1">I</text></object>
        <object id="2" name="other" x="10" y="20" width="40" height="40"><text fontfamily="Sans">狐</text></object>)");
    EXPECT_EQ(scene.text(scene.find_text("sign")).style.color, (Color{255, 0, 0, 128}));
    EXPECT_EQ(corners(scene), (std::vector<Vec2>{{40, 42}}));
    EXPECT_FALSE(scene.find_text("other"));
    EXPECT_TRUE(scene.find_object("other"));

    EXPECT_ANY_THROW(
        load_map("<object id='1' width='9' height='9'><text fontfamily='ui'>狐</text></object>"));
    EXPECT_HAS(space.messages(), "m.tmx:2:59: error[missing-glyph]");
}

TEST_F(SceneText, TiledsTextTakesItsOwnWeight) {
    REQUIRE_FONT(dejavu_font);
    // The same font, but light: its name of id 1 changes, and its typographic family of id 16 does not.
    const std::string regular = read_file(dejavu_font);
    std::string light = regular;
    const std::string family("\0D\0e\0j\0a\0V\0u\0 \0S\0a\0n\0s", 22);
    light[light.find(family) + 21] = 'L';
    space.write("a.ttf", light);
    space.write("b.ttf", regular);
    space.write("c.ttf", read_file(fs::path(dejavu_font).replace_filename("DejaVuSans-Bold.ttf")));
    for (const auto& [style, file] :
         {std::pair("'DejaVu Sans'", "b.ttf"), std::pair("'DejaVu Sans' bold='1'", "c.ttf"),
          std::pair("'DejaVu SanL'", "a.ttf")}) {
        const assetrt::Scene scene =
            load_map(fmt::format("<object id='1' name='t'><text fontfamily={}>I</text></object>", style));
        EXPECT_EQ(scene.text(scene.find_text("t")).font.info().name, file);
    }
}

TEST_F(SceneText, AFontThatIsNoneIsAnError) {
    space.draw("a.png", noise_image({2, 2}, 1));
    for (const char* attribute : {"", "font='gone.ttf'", "font='a.png'", "font='ui.ttf#big'"}) {
        space.write("s.xml", fmt::format("<scene><layer>\n<text {}>I</text></layer></scene>", attribute));
        EXPECT_TRUE(space.messages().starts_with("s.xml:2:") && space.build().diagnostics.failed())
            << attribute;
    }
}

}  // namespace
}  // namespace assetc::test
