#include <array>
#include <cstdio>
#include <sstream>
#include <utility>

#include "import/image/encode_png.h"
#include "runtime/gl/display.h"
#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"

namespace assetc::test {
namespace {

constexpr const char* field_scene = R"(<scene name="Field">
  <layer id="0" name="Far" parallax="0"><texture id="0" x="-4" y="-2" file="sky.png"/></layer>
  <layer id="1" name="Actors">
    <gameobject id="9" name="Runner" collidable="1">
      <sprite file="box.png"/><position x="0" y="0"/><direction x="1" y="0"/><speed value="10"/>
    </gameobject>
    <gameobject id="10" name="Post" collidable="1"><sprite file="box.png"/><position x="20" y="4"/></gameobject>
    <gameobject id="2" name="Foot" collidable="1"><sprite file="box.png"/><position x="20" y="10"/></gameobject>
  </layer>
</scene>)";

struct Assetplay : testing::Test {
    Assetplay() { build(field_scene); }

    void build(const std::string& scene) const {
        build_pack(
            folder, {{"sky.png", plain_image({40, 24}, blue)}, {"box.png", plain_image({8, 8}, red)}},
            {{"a.xml", scene},
             {"b.xml",
              R"(<scene><layer id="0"><gameobject id="1" name="Other"><sprite file="sky.png"/></gameobject></layer></scene>)"}});
    }

    /// Runs with no display. `setting` is an environment variable.
    Ran play(const std::string& arguments, const std::string& setting = "A=1") const {
        std::vector<std::string> command{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", setting, program};
        std::istringstream words(arguments);
        for (std::string word; words >> word;) command.push_back(word);
        return run(command, folder.path());
    }

    Image shot(const std::string& arguments) const {
        const Ran ran = play("content.apak --screenshot out.png " + arguments);
        EXPECT_EQ(ran.status, 0);
        EXPECT_EQ(ran.out + ran.err, "");
        return read_image(folder / "out.png");
    }

    TempDir folder;
    std::string program = (binary_dir() / "bin/assetplay").string();
};

TEST_F(Assetplay, ARepaintedSpriteMountedOverTheDemoDrawsWhatAWholeRebuildDraws) {
    const auto assetc = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"assetc", "build"});
        const Ran ran = run(words, folder.path());
        EXPECT_EQ(ran.status, 0) << ran.err;
    };
    const auto repaint = [&](const std::string& name) {
        Image image = read_image(folder / "demo" / name);
        for (Color& pixel : image.pixels) pixel = {pixel.b, pixel.r, pixel.g, pixel.a};
        for (const char* content : {"demo", "mod"})
            write_file(folder / content / name, encode_png(image.view()));
    };
    fs::copy(source_dir() / "content", folder / "demo", fs::copy_options::recursive);
    assetc({"demo", "-o", "content.apak"});
    const std::string view = "levels/forest.xml --whole --time 0.5 --boxes";
    Image before = shot(view);
    for (const char* name : {"scenery/bush.png", "tiles/forest.png", "items/gem.png"}) {
        repaint(name);
        assetc({"mod", "--base", "content.apak", "-o", "mod.apak"});
        assetc({"demo", "-o", "whole.apak"});
        ASSERT_EQ(play("whole.apak --screenshot whole.png " + view).status, 0);
        const Image mounted = shot(view + " --mount mod.apak");
        EXPECT_TRUE(mounted.pixels == read_image(folder / "whole.png").pixels) << name;
        EXPECT_FALSE(mounted.pixels == std::exchange(before, mounted).pixels) << name;
    }
}

Image picture_of(Size size, Color background, std::initializer_list<std::pair<Rect, Color>> boxes) {
    Image image = plain_image(size, background);
    for (const auto& [box, color] : boxes) {
        for (int y = box.y; y < box.bottom(); ++y) std::fill_n(&image.at(box.x, y), box.width, color);
    }
    return image;
}

TEST_F(Assetplay, AScreenshotFollowsTheCameraZoomTimeAndHiddenLayers) {
    EXPECT_TRUE(alike(
        shot("--size 40x10"),
        picture_of({40, 10}, black, {{{0, 0, 36, 10}, blue}, {{0, 0, 8, 8}, red}, {{20, 4, 8, 6}, red}})));
    EXPECT_TRUE(alike(
        shot("--hide-layer Far a.xml --size 32x20 --camera -1,-2 --zoom 2 --time 0.5 --background 00ff00"),
        picture_of({32, 20}, green, {{{12, 4, 16, 16}, red}})));
}

TEST_F(Assetplay, TheWholeIsTheBoundsWithNoParallax) {
    EXPECT_TRUE(alike(shot("--whole --camera 50,50 --zoom 3"),
                      picture_of({40, 24}, blue, {{{4, 2, 8, 8}, red}, {{24, 6, 8, 14}, red}})));
    EXPECT_TRUE(alike(shot("b.xml --whole --boxes"),
                      picture_of({40, 24}, {255, 255, 0, 255}, {{{1, 1, 38, 22}, blue}})));
}

TEST_F(Assetplay, AScreenshotNeedsNoDisplayEvenIfOneIsNamed) {
    SKIP_ON_WINDOWS("there is always a desktop");
    for (const char* setting : {"DISPLAY=nonsense", "SDL_VIDEODRIVER="}) {
        const Ran ran = play("content.apak --size 8x8 --screenshot out.png", setting);
        EXPECT_EQ(ran.status, 0) << setting << ran.err;
    }
}

TEST_F(Assetplay, ContactsNeedNoOpenGl) {
    EXPECT_EQ(play("content.apak --contacts", "SDL_VIDEODRIVER=none").out, "2 10\n");
    EXPECT_EQ(play("content.apak Field --contacts --time 2").out, "2 10\n9 10\n");
}

TEST_F(Assetplay, APackWithNoSceneOpensAsABrowser) {
    fs::remove_all(folder / "content");
    build_pack(folder,
               {{"walk_9.png", plain_image({8, 8}, red)}, {"walk_10.png", plain_image({8, 8}, green)}});
    const Image picture = shot("--size 320x320 --time 0.1");
    EXPECT_EQ(picture.at(80, 74), green);
    EXPECT_EQ(picture.at(240, 74), red);
    EXPECT_EQ(picture.at(80, 234), green);
}

TEST_F(Assetplay, EachFailureNamesItsCause) {
    struct Case {
        const char* arguments;
        int status;
        const char* words;
        const char* setting = "A=1";
    };
    write_file(folder / "cut.apak", read_file(folder / "content.apak").substr(0, 100));
    for (const Case& each : std::initializer_list<Case>{
             {"", 2, "PACK"},
             {"content.apak --size 640", 2, "640x360"},
             {"content.apak --size 20000x10", 2, "from 1 to 16384"},
             {"content.apak --camera 1,5,2", 2, "--camera"},
             {"content.apak --zoom 0", 2, "above 0"},
             {"content.apak --time nan", 2, "--time"},
             {"content.apak --background red", 2, "RRGGBB"},
             {"content.apak --whole", 2, "--screenshot"},
             {"content.apak a.xlm --contacts", 1, "did you mean 'a.xml'"},
             {"content.apak --hide-layer Actor --contacts", 1, "did you mean 'Actors'"},
             {"cut.apak --contacts", 1, "cut.apak"},
             {"none.apak", 2, "none.apak"},
             {"content.apak --screenshot ./content.apak", 2, "is the pack itself"},
             {"content.apak", 3, "there is no display"},
             {"content.apak", 3, "there is no display", "DISPLAY=nonsense"},
             {"content.apak --screenshot content.apak/out.png", 3, "content.apak"},
             {"content.apak --screenshot out.png", 3, "OpenGL", "SDL_VIDEODRIVER=dummy"},
             {"content.apak --screenshot out.png", 3, "OpenGL 3.3", "MESA_GL_VERSION_OVERRIDE=3.1"}}) {
#ifdef _WIN32
        // There is always a desktop, and the driver is not Mesa.
        if (std::string(each.words).ends_with("display") || std::string(each.setting).starts_with("MESA"))
            continue;
#endif
        const Ran ran = play(each.arguments, each.setting);
        EXPECT_EQ(ran.status, each.status) << each.arguments;
        EXPECT_NE(ran.err.find(each.words), std::string::npos) << each.arguments << ": " << ran.err;
    }
    EXPECT_FALSE(fs::exists(folder / "out.png"));
}

/// Reads what a program prints, up to the first line that holds some words. Empty if it ends first.
std::string line_with(std::FILE* output, const char* words) {
    for (std::array<char, 1024> line{}; std::fgets(line.data(), line.size(), output) != nullptr;) {
        if (std::strstr(line.data(), words) != nullptr) return line.data();
    }
    return {};
}

TEST_F(Assetplay, TheViewerPansPicksSwitchesAndReloadsKeepingItsCamera) {
    if (!in_own_display("assetplay_tests")) return;
    const std::string command = "timeout 30 '" + program + "' '" + (folder / "content.apak").string() +
                                "' --size 320x240 --zoom 4 --watch 2>&1";
    std::FILE* output = popen(command.c_str(), "r");
    const auto click = [&](const char* title, const std::string& point) {
        xdotool(title, "mousemove --window %1 " + point + " click 1");
        return line_with(output, "object ");
    };
    // Each answer also shows that the viewer has read all that went before.
    xdotool("a.xml", "windowfocus --sync %1 key space");
    EXPECT_EQ(click("paused", "96 64"), "object 2 \"Foot\" in layer \"Actors\"\n");
    xdotool("a.xml",
            "mousemove --window %1 10 100 mousedown 1 mousemove --window %1 110 200 mouseup 1 key period");
    ASSERT_EQ(click("a.xml", "196 164"), "object 2 \"Foot\" in layer \"Actors\"\n");

    std::string renamed = field_scene;
    build(renamed.replace(renamed.find("Foot"), 4, "Shoe"));
    EXPECT_NE(line_with(output, "reloaded"), "");
    write_file(folder / "content.apak", "not a pack");
    EXPECT_NE(line_with(output, "keeping the old pack"), "");
    EXPECT_EQ(click("a.xml", "196 164"), "object 2 \"Shoe\" in layer \"Actors\"\n");

    xdotool("a.xml", "key n");
    EXPECT_EQ(click("b.xml", "150 90"), "object 1 \"Other\" in layer \"\"\n");
    run({"xdotool", "key", "Escape"});
    EXPECT_EQ(pclose(output), 0);
}

}  // namespace
}  // namespace assetc::test
