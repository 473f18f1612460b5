#include <algorithm>

#include "demo_pack.h"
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
    const Ran ran =
        run_script("unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER; platformer content.apak", folder);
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

TEST(Tutorial, LeadsFromAnEmptyFolderToTheGem) {
    if (!in_own_display("examples_tests")) return;
    const TempDir folder;
    const std::string page = read_file(source_dir() / "docs/tutorial.md");
    for (auto open = page.find("\n```"); open != std::string::npos;) {
        const std::size_t start = page.find('\n', open + 1) + 1;
        const std::size_t end = page.find("\n```", start);
        const std::string language = page.substr(open + 4, start - open - 5);
        const std::string block = page.substr(start, end - start);
        // An XML block starts with its file's name in a comment.
        if (language == "xml") write_file(folder / block.substr(5, block.find(" -->") - 5), block);
        if (language == "sh") {
            const Ran ran = run_script(block, folder);
            ASSERT_EQ(ran.status, 0) << block << ran.err;
            EXPECT_EQ(ran.err.find("warning"), std::string::npos) << ran.err;
        }
        open = page.find("\n```", end + 1);
    }
    const Ran played = run_script(
        "timeout 60 tutorial_game & xdotool search --sync --onlyvisible --name Fox windowfocus --sync %1\n"
        "xdotool keydown Right keydown space; wait $!",
        folder);
    EXPECT_EQ(played.out, "You found the gem.\n") << played.err;
}

}  // namespace
}  // namespace assetc::test
