#include <algorithm>
#include <regex>
#include <sstream>

#include "demo_pack.h"
#include "import/image/encode_png.h"
#include "runtime/gl/display.h"

namespace assetc::test {
namespace {

// Runs a shell script that stops at its first failure, with this build's programs on its path.
Ran run_script(const std::string& script, const TempDir& folder) {
    return run({"sh", "-ec", "PATH=\"$1/bin:$1/test-bin:$PATH\" ASSETC=\"$2\"\n" + script, "sh",
                binary_dir().string(), source_dir().string()},
               folder.path());
}

TEST(Platformer, WithNoDisplayItWritesAScreenshotAndPrintsItsPath) {
    SKIP_ON_WINDOWS("there is always a desktop");
    const TempDir folder;
    build_demo(folder);
    write_file(folder / "screenshot.png", "mine");
    const Ran ran =
        run_script("unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER; platformer content.apak", folder);
    EXPECT_TRUE(read_file(folder / "screenshot.png") == "mine");
    ASSERT_EQ(ran.status, 0) << ran.err;
    const Image picture = read_image(ran.out.substr(0, ran.out.find('\n')));
    ASSERT_EQ(picture.size(), (Size{480, 270}));
    EXPECT_EQ(picture.at(338, 84), read_image(source_dir() / "content/backdrop/sky.pcx").at(338, 84))
        << "the sun";
    constexpr Color scarf{0x3f, 0xd6, 0xbb, 255};
    EXPECT_GT(std::ranges::count(picture.pixels, scarf), 5);
}

TEST(Platformer, SaysWhyItCannotPlayAPack) {
    const TempDir folder;
    build_pack(folder, {{"a.png", Image::blank({1, 1})}});
    const Ran ran = run({"platformer", "content.apak", "--screenshot", "a.png"}, folder.path());
    EXPECT_EQ(ran.status, 1);
    EXPECT_NE(ran.err.find("the pack has no items/gem.ani"), std::string::npos) << ran.err;
}

TEST(OwnWindow, IsUnderFiftyLinesAndRunsUntilItIsClosed) {
    EXPECT_LT(std::ranges::count(read_file(source_dir() / "examples/own_window.cpp"), '\n'), 50);
    if (!in_own_display("examples_tests")) return;
    const TempDir folder;
    build_demo(folder);
    // SDL turns the signal into the event that closing the window gives.
    const Ran ran = run_script(
        "own_window content.apak menu.xml & xdotool search --sync --onlyvisible --name menu.xml\n"
        "sleep 0.3; kill $!; wait $!",
        folder);
    EXPECT_EQ(ran.status, 0) << ran.err;
}

TEST(SdlRenderer, DrawsWhatOpenGlDraws) {
    const TempDir folder;
    build_demo(folder);
    const Ran ran = run({"sdl_renderer", "content.apak", "menu.xml", "sdl.bmp"}, folder.path());
    if (ran.err.starts_with("SDL not built with rendering support")) GTEST_SKIP() << ran.err;
    ASSERT_EQ(ran.err, "");
    run({"assetplay", "content.apak", "menu.xml", "--size", "480x270", "--screenshot", "gl.png"},
        folder.path());
    const Image sdl = read_image(folder / "sdl.bmp");
    const Image gl = read_image(folder / "gl.png");
    ASSERT_EQ(sdl.size(), gl.size());
    // SDL's software renderer puts corners on whole pixels, which moves the particles.
    int different = 0;
    for (std::size_t i = 0; i < gl.pixels.size(); ++i) {
        const Color a = sdl.pixels[i];
        const Color b = gl.pixels[i];
        if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 3) ++different;
    }
    EXPECT_LT(different, 480 * 270 / 100);
}

// The language and the text of each of a page's fenced blocks.
std::vector<std::pair<std::string, std::string>> blocks_of(const std::string& name) {
    std::vector<std::pair<std::string, std::string>> blocks;
    const std::string page = read_file(source_dir() / name);
    for (auto open = page.find("\n```"); open != std::string::npos;) {
        const std::size_t start = page.find('\n', open + 1) + 1;
        const std::size_t end = page.find("\n```", start);
        blocks.emplace_back(page.substr(open + 4, start - open - 5), page.substr(start, end - start));
        open = page.find("\n```", end + 1);
    }
    return blocks;
}

// Runs a page's commands. In place of a window, assetplay draws shown.png.
void follow(const std::string& commands, const TempDir& folder) {
    const Ran ran =
        run_script("assetplay() { command assetplay \"$@\" --screenshot shown.png; }\n" + commands, folder);
    EXPECT_EQ(ran.status, 0) << commands << ran.err;
    EXPECT_EQ(ran.err.find("warning"), std::string::npos) << ran.err;
}

TEST(Readme, ItsCommandsBuildAndShowAFolderOfArt) {
    SKIP_ON_WINDOWS("they need a POSIX shell");
    const TempDir folder;
    fs::copy(source_dir() / "content/scenery", folder / "my-art");
    // The rest are `dev`, which CI runs.
    const std::string_view built = "build/release/bin/";
    for (const auto& [language, block] : blocks_of("README.md")) {
        std::istringstream lines(block);
        for (std::string line; language == "sh" && std::getline(lines, line);) {
            if (line.starts_with(built)) follow(line.substr(built.size()), folder);
            EXPECT_TRUE(line.starts_with(built) || line.starts_with("./dev ")) << line;
        }
    }
    EXPECT_EQ(read_image(folder / "shown.png").size(), (Size{1280, 720}));
}

// An example in XML, inside the elements that it needs round it.
std::string whole_document(const std::string& example) {
    std::smatch first;
    std::regex_search(example, first, std::regex("<([a-z]+)"));
    if (first[1] == "scene" || first[1] == "animation") return example;
    if (first[1] == "layer" || first[1] == "property") return "<scene>" + example + "</scene>";
    const bool is_of_object = first[1] == "sprite";
    return "<scene><layer>" + (is_of_object ? "<gameobject>" + example + "</gameobject>" : example) +
           "</layer></scene>";
}

// What `assetc check` finds wrong with an example, other than that the rest of its project is absent.
std::string faults_of(const std::string& language, const std::string& example) {
    const TempDir folder;
    const auto add_picture = [&](const std::string& name) {
        write_file(folder / name,
                   encode_png(Image{256, 256, std::vector(65536, Color{1, 2, 3, 255})}.view()));
    };
    add_picture("shared-art/any.png");
    add_picture("content/any.png");
    const std::regex picture(R"re(file="([^"]+\.png)")re");
    for (std::sregex_iterator each(example.begin(), example.end(), picture), end; each != end; ++each)
        add_picture("content/" + each->str(1));
    if (language == "toml") write_file(folder / "content/assetc.toml", example);
    if (language == "xml") write_file(folder / "content/example.xml", whole_document(example));
    std::istringstream lines(run({"assetc", "check", "content"}, folder.path()).err);
    const std::regex fault(R"((error|warning)(:|\[(?!unused-rule|missing-file|missing-object)))");
    std::string faults;
    for (std::string line; std::getline(lines, line);) {
        if (std::regex_search(line, fault)) faults += line + '\n';
    }
    return faults;
}

TEST(Manual, EachExampleOfSettingsOrXmlIsAccepted) {
    for (const fs::path& page : fs::directory_iterator(source_dir() / "docs")) {
        if (page.extension() != ".md") continue;
        for (const auto& [language, block] : blocks_of("docs/" + page.filename().string())) {
            if (language != "toml" && language != "xml") continue;
            EXPECT_EQ(faults_of(language, block), "") << page << ":\n" << block;
        }
    }
    EXPECT_NE(faults_of("toml", "[[rule]]\nmatch = '*'\ngird = 16"), "");
    EXPECT_NE(faults_of("xml", "<gameobject soild='1'/>"), "");
}

TEST(Tutorial, LeadsFromAnEmptyFolderToTheGem) {
    if (!in_own_display("examples_tests")) return;
    const TempDir folder;
    for (const auto& [language, block] : blocks_of("docs/tutorial.md")) {
        // An XML block starts with its file's name in a comment.
        if (language == "xml") write_file(folder / block.substr(5, block.find(" -->") - 5), block);
        if (language == "sh") follow(block, folder);
    }
    ASSERT_FALSE(HasFailure());
    const Ran played = run_script(
        "timeout 60 tutorial_game & xdotool search --sync --onlyvisible --name Fox windowfocus --sync %1\n"
        "xdotool key Escape sleep 0.3 key Return sleep 0.3 keydown Right keydown space; wait $!",
        folder);
    EXPECT_EQ(played.out, "You found the gem.\n") << played.err;
}

}  // namespace
}  // namespace assetc::test
