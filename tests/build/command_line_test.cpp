#include <fmt/format.h>

#include <iterator>
#include <set>
#include <sstream>

#include "build/workspace.h"
#include "system/paths.h"

namespace assetc::test {
namespace {

Ran shell(const Workspace& space, const std::string& script) {
    return run({"bash", "-c", script}, space.dir.path());
}

// Runs a command of plain words, which needs no shell.
Ran typed(const Workspace& space, const std::string& line) {
    std::istringstream words(line);
    return run({std::istream_iterator<std::string>(words), {}}, space.dir.path());
}

std::set<std::string> entries_of(const fs::path& folder) {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder)) names.insert(entry.path().filename().string());
    return names;
}

TEST(CommandLine, BuildNeedsOnlyAFolderAndCheckWritesNothing) {
    const Workspace space;
    space.draw("a.png", noise_image({8, 8}, 1));
    space.write("notes.txt", "x");
    EXPECT_EQ(typed(space, "assetc check content/").status, 0);
    EXPECT_EQ(entries_of(space.dir.path()), (std::set<std::string>{"content"}));

    const Ran ran = typed(space, "assetc build content/ -v --explain --timings");
    EXPECT_EQ(ran.err, "");
    for (const char* part : {"imported a.png: not in the cache", " ms  import\n", "skipped notes.txt\n",
                             "content.apak: 1 sprite, 1 page, "}) {
        EXPECT_HAS(ran.out, part);
    }
    EXPECT_EQ(entries_of(space.dir.path()),
              (std::set<std::string>{".assetc-cache", "content", "content.apak"}));
    EXPECT_EQ(entries_of(space.request.content).size(), 2U);
}

TEST(CommandLine, TheExitStatusSaysWhoseFaultItIs) {
    const Workspace space;
    space.draw("A.png", noise_image({8, 8}, 1));
    space.write("s.xml", scene_showing({"a.png"}));
    const std::vector<std::pair<std::string, int>> cases{{"--version", 0},
                                                         {"build --help", 0},
                                                         {"build content", 0},
                                                         {"build content --werror", 1},
                                                         {"build content --set pading=1", 1},
                                                         {"", 2},
                                                         {"biuld content", 2},
                                                         {"build", 2},
                                                         {"build nowhere", 2},
                                                         {"build content --set padding", 2},
                                                         {"build content -j0", 2},
                                                         {"build content -o content/A.png/x.apak", 3}};
    for (const auto& [arguments, status] : cases)
        EXPECT_EQ(typed(space, "assetc " + arguments).status, status) << arguments;
}

TEST(CommandLine, DiagnosticsComeInThreeStylesAndUsersTextStaysText) {
    // The one control character that Windows allows in a name is DEL.
    const std::string shown = on_windows ? "\\x7f" : "\\x1b";
    const std::string in_json = on_windows ? "\\u007f" : "\\u001b";
    const Workspace space;
    space.draw("hero.png", noise_image({8, 8}, 1));
    space.write(on_windows ? "a,\x7f.ani" : "a,\x1b.ani",
                "<animation><sprite>\n\t<frame file='heor.png'/>\n</sprite></animation>");
    EXPECT_EQ(typed(space, "assetc check content").err,
              "content/a," + shown +
                  ".ani:2:9: error[missing-file]: there is no file 'heor.png'\n"
                  "    2 |  <frame file='heor.png'/>\n"
                  "      |         ^\n"
                  "      hint: did you mean 'hero.png'?\n"
                  "1 error\n");
    EXPECT_EQ(typed(space, "assetc check content --diagnostics github").err,
              "::error file=content/a%2C" + shown +
                  ".ani,line=2,col=9,title=missing-file::there is no file "
                  "'heor.png'%0Adid you mean 'hero.png'?\n");
    EXPECT_EQ(
        typed(space, "assetc check content --diagnostics json").err,
        R"({"file": "content/a,)" + in_json +
            R"(.ani", "line": 2, "column": 9, "offset": null, "severity": "error", )"
            R"("code": "missing-file", "message": "there is no file 'heor.png'", "hint": "did you mean 'hero.png'?"})"
            "\n");
}

TEST(CommandLine, WithJsonEachBuildIsOneLineThatAlsoCoversItsExports) {
    const Workspace space;
    space.draw("a.png", noise_image({8, 8}, 1));
    space.write("assetc.toml", "[[export]]\nformat = 'pixi'\noutput = '../public'\n");
    const auto line_with_status = [&](int status) {
        const Ran ran = typed(space, "assetc build content --json");
        EXPECT_EQ(ran.status, status);
        EXPECT_EQ(ran.err, "");
        EXPECT_EQ(ran.out.find('\n'), ran.out.size() - 1);
        return ran.out;
    };
    EXPECT_HAS(line_with_status(0),
               R"({"status": 0, "written": true, "diagnostics": [], "text": "content.apak: 1 sprite)");
    EXPECT_HAS(line_with_status(0), R"({"status": 0, "written": false, )");

    write_file(space.dir / "public/manifest.json", "mine");
    const std::string refused = line_with_status(2);
    EXPECT_HAS(refused, R"({"status": 2, )");
    EXPECT_HAS(refused, "has been edited");

    space.write("s.xml", scene_showing({"b.png"}));
    const std::string faulty = line_with_status(1);
    EXPECT_HAS(faulty,
               R"({"status": 1, "written": false, "diagnostics": [{"file": "content/s.xml", "line": 2)");
    EXPECT_HAS(faulty, "error[missing-file]: there is no file 'b.png'");
}

TEST(CommandLine, TheDepfileMakesNinjaRebuildOnChangesAdditionsAndRemovals) {
    SKIP_ON_WINDOWS("it runs Ninja from a POSIX shell");
    const Workspace space;
    space.draw("my art/#1 $a.png", noise_image({8, 8}, 1));
    write_file(space.dir / "build.ninja",
               "rule pack\n  command = assetc build content --depfile pack.d\n  depfile = pack.d\n  restat = "
               "1\nbuild content.apak: pack\n");
    const auto ninja = [&] { return shell(space, "ninja; sleep 0.02").out; };
    EXPECT_HAS(ninja(), "1 sprite");
    EXPECT_HAS(ninja(), "no work to do");
    space.draw("my art/#1 $a.png", noise_image({9, 9}, 1));
    EXPECT_HAS(ninja(), "1 sprite");
    space.draw("my art/b.png", noise_image({8, 8}, 2));
    EXPECT_HAS(ninja(), "2 sprites");
    fs::remove(space.source("my art/b.png"));
    EXPECT_HAS(ninja(), "1 sprite");
}

TEST(CommandLine, AFullDiskLeavesTheEarlierPackAndNoLitter) {
    SKIP_ON_WINDOWS("it fills the disk with ulimit");
    const Workspace space;
    space.draw("a.png", noise_image({8, 8}, 1));
    ASSERT_EQ(shell(space, "assetc build content").status, 0);
    const std::string earlier = read_file(space.dir / "content.apak");
    space.draw("b.png", noise_image({200, 200}, 2));
    const Ran ran = shell(space, "ulimit -f 20; assetc build content");
    EXPECT_EQ(ran.status, 3);
    EXPECT_HAS(ran.err, "cannot write");
    EXPECT_TRUE(read_file(space.dir / "content.apak") == earlier);
    EXPECT_EQ(entries_of(space.dir.path()).size(), 3U);
    ASSERT_EQ(shell(space, "assetc build content").status, 0);
    EXPECT_TRUE(read_file(space.dir / "content.apak") == space.clean_bytes());
}

TEST(CommandLine, BuildsThatRaceOrAreKilledLeaveAWholePackAndATruthfulCache) {
    SKIP_ON_WINDOWS("it sends POSIX signals");
    const Workspace space;
    for (int i = 0; i < 4; ++i) space.draw(std::to_string(i) + ".png", noise_image({90, 90}, i));
    // Kills are spread over the time that a build takes here, whatever that is.
    const auto start = std::chrono::steady_clock::now();
    ASSERT_EQ(shell(space, "assetc build content").status, 0);
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    for (int round = 1; round <= 10; ++round) {
        space.draw("0.png", noise_image({90, 90}, 100 + round));
        shell(space, fmt::format("timeout -s {0} {1:f} assetc build content & timeout -s {0} {1:f} assetc "
                                 "build content --no-cache; wait",
                                 round % 3 == 0 ? "INT" : "KILL", seconds * round / 10));
        ASSERT_TRUE(assetrt::Pack::open((space.dir / "content.apak").string()).value().verify());
        ASSERT_EQ(shell(space, "assetc build content & assetc build content && wait $!").status, 0);
        ASSERT_TRUE(read_file(space.dir / "content.apak") == space.clean_bytes());
        ASSERT_EQ(entries_of(space.dir.path()),
                  (std::set<std::string>{".assetc-cache", "clean.apak", "content", "content.apak"}));
    }
}

}  // namespace
}  // namespace assetc::test
