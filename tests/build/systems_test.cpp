// What must hold alike on every system, though each does it its own way.

#include <algorithm>
#include <array>
#include <future>

#include "assetrt/pack_watcher.h"
#include "build/depfile.h"
#include "build/workspace.h"
#include "system/file_events.h"
#include "system/output_file.h"
#include "system/paths.h"

namespace assetc::test {
namespace {

std::string all_names_in(const fs::path& folder) {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder))
        names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    std::string text;
    for (const std::string& name : names) text.append(text.empty() ? "" : " ").append(name);
    return text;
}

TEST(Paths, AreSplitAsTheSystemReadsThem) {
    EXPECT_EQ(folder_prefix("a/b/c.png"), "a/b/");
    EXPECT_EQ(folder_prefix("c.png"), "");
    EXPECT_EQ(without_last_slash("a//"), "a");
    EXPECT_EQ(without_last_slash("/"), "/");
    EXPECT_EQ(last_part(absolute_path("art/hero/../")), "art");
    EXPECT_EQ(last_part("a\\b"), on_windows ? "b" : "a\\b");
    EXPECT_EQ(folder_prefix("C:b"), on_windows ? "C:" : "");
    EXPECT_EQ(without_last_slash("C:/"), on_windows ? "C:/" : "C:");
    EXPECT_EQ(root_length("//server/share/a"), on_windows ? 15U : 1U);
    EXPECT_EQ(root_length("\\\\server\\share"), on_windows ? 14U : 0U);
    EXPECT_EQ(root_length("\\\\?\\C:\\a"), on_windows ? 7U : 0U);
    EXPECT_EQ(root_length("\\\\?\\UNC\\server\\share\\a"), on_windows ? 21U : 0U);
    EXPECT_HAS(make_depfile("p", {"C:/art/a.png"}), on_windows ? "  C:/art/a.png" : "assetc-always-run");
}

TEST(Paths, MayBeLongAndInAnyScript) {
    const Workspace space;
    space.draw("a.png", noise_image({8, 8}, 1));
    const std::string image = read_file(space.source("a.png"));
    const std::string scripts = "\xd0\xbb\xd0\xb8\xd1\x81 \xe7\x8b\x90 \xf0\x9f\xa6\x8a";
    std::string folder = scripts;
    while (folder.size() < 400) folder += "/" + std::string(60, 'd');
    const std::string root = space.dir.path().string() + "/";
    write_file_atomically(root + folder + "/in/" + scripts + ".png", image);

    const Ran built =
        run({"assetc", "build", folder + "/in", "-o", folder + "/" + scripts}, space.dir.path());
    ASSERT_EQ(built.status, 0) << built.err;
    EXPECT_TRUE(built.out.starts_with(folder + "/" + scripts + ": 1 sprite")) << built.out;
    EXPECT_EQ(built.out.find('\r'), std::string::npos);
    EXPECT_EQ(names_of(assetrt::Pack::open(root + folder + "/" + scripts).value().sprites()),
              scripts + ".png");
    EXPECT_TRUE(assetrt::PackWatcher(root + folder + "/" + scripts).poll().value());

    const Ran extracted = run({"assetc", "extract", folder + "/" + scripts, "-o", folder}, space.dir.path());
    ASSERT_EQ(extracted.status, 0) << extracted.err;
    EXPECT_TRUE(file_info(root + folder + "/sprites/" + scripts + ".png"));
}

TEST(Paths, TypedWithTheSystemsSeparatorNameThePackAndFillTheDepfile) {
    const Workspace space;
    space.draw("art/a.png", noise_image({8, 8}, 1));
    const fs::path typed = (space.dir / "content" / "").make_preferred();
    const Ran ran =
        run({"assetc", "build", typed.string(), "--only", "art\\*.png", "--depfile", "d"}, space.dir.path());
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_TRUE(fs::exists(space.dir / "content.apak"));
    const std::string depfile = read_file(space.dir / "d");
    EXPECT_HAS(depfile, space.dir.path().filename().string() + "/content/art/a.png:\n");
    EXPECT_EQ(depfile.find("always-run"), std::string::npos) << depfile;
}

TEST(Paths, ThatWindowsReservesAreRespeltThereOnExtraction) {
    const Workspace space;
    space.draw("s.png", noise_image({1, 1}, 1));
    space.write(
        "s.json",
        R"({"frames": {"x/aux.png": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}, "meta": {"image": "s.png"}})");
    space.pack();
    const Ran ran = run({"assetc", "extract", "out.apak", "-o", "files"}, space.dir.path());
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(all_names_in(space.dir / "files/sprites/s.json#x"), on_windows ? "%61ux.png" : "aux.png");

    const Ran exported = run({"assetc", "export", "out.apak", "--format", "json", "--name", "aux", "-o", "e"},
                             space.dir.path());
    EXPECT_EQ(exported.status, on_windows ? 2 : 0) << exported.err;
    EXPECT_EQ(fs::exists(space.dir / "e"), !on_windows);
}

TEST(Replacing, APackThatAGameHasOpenLeavesTheGameItsBytesAndNoLitter) {
    const Workspace space;
    {
        assetrt::PackWatcher watcher(space.request.pack);
        std::vector<assetrt::Pack> held;
        for (int round = 1; round <= 3; ++round) {
            space.draw("a.png", noise_image({round, 50}, 1));
            const Ran ran =
                run({"assetc", "build", "content", "-o", "out.apak", "--no-cache"}, space.dir.path());
            ASSERT_EQ(ran.status, 0) << ran.err;
            held.push_back(assetrt::Pack::open(space.request.pack).value());
            EXPECT_EQ(watcher.poll().value().value().sprites()[0].size.width, round);
            EXPECT_FALSE(watcher.poll());
        }
        for (int round = 1; round <= 3; ++round)
            expect_faithful(held[round - 1], pages_of(held[round - 1]), "a.png", noise_image({round, 50}, 1));
    }
    EXPECT_EQ(all_names_in(space.dir.path()), "content out.apak");
}

TEST(Replacing, BuildsThatRaceTakeTurns) {
    const Workspace space;
    for (unsigned round = 0; round < 3; ++round) {
        space.draw("a.png", noise_image({90, 90}, round));
        std::vector<std::future<Ran>> builds;
        for (const char* option : {"-v", "-v", "--no-cache", "--no-cache"}) {
            builds.push_back(std::async(std::launch::async, [&space, option] {
                return run({"assetc", "build", "content", option}, space.dir.path());
            }));
        }
        for (std::future<Ran>& build : builds) EXPECT_EQ(build.get().err, "");
        EXPECT_TRUE(read_file(space.dir / "content.apak") == space.clean_bytes());
        EXPECT_EQ(all_names_in(space.dir.path()), ".assetc-cache clean.apak content content.apak");
    }
}

TEST(Replacing, ALockKeepsOutOtherLocksButNotReaders) {
    const TempDir folder;
    const std::string path = (folder / "lock").string();
    auto held = File::open_locked(path, true);
    held.value().write_at(0, Bytes{1, 2});
    EXPECT_FALSE(File::open_locked(path, false));
    EXPECT_EQ(read_whole_file(path), (Bytes{1, 2}));
    held.reset();
    EXPECT_TRUE(File::open_locked(path, false));
}

TEST(FileEvents, NameTheFilesThatChangeInWatchedFoldersOnly) {
    const Workspace space;
    const std::string root = space.request.content;
    for (const char* name : {"art/old.png", "other/old.png"}) space.write(name, "x");
    FileEvents events;
    for (const std::string& folder : {root, root + "/art"}) {
        if (!events.watch(folder)) GTEST_SKIP() << "this system has only polling";
        list_folder(folder);  // As a build does. Wine hears only of folders that were opened since.
    }
    for (const std::string name : {"a.png", "art/b.png"}) {
        space.write("other/c.png", name);
        space.write(name, "x");
        EXPECT_TRUE(events.wait(std::chrono::seconds(20), [&](const std::string& path) {
            EXPECT_FALSE(path.ends_with("c.png"));
            return path == (root + "/").append(name);
        })) << name;
    }
}

// Builds a folder with each kind of line ending in all that Git would take for text. Returns whether it
// builds.
bool expect_either_line_ending(const fs::path& folder) {
    SCOPED_TRACE(folder.string());
    const std::array<Workspace, 2> spaces;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_regular_file()) continue;
        const std::string name = entry.path().lexically_relative(folder).generic_string();
        std::array<std::string, 2> copies;
        const std::string bytes = read_file(entry.path());
        const bool is_text = bytes.find('\0') == std::string::npos;
        for (const char c : is_text ? bytes : std::string()) {
            if (c == '\r') continue;
            copies[0] += c;
            copies[1].append(c == '\n' ? 1 : 0, '\r').push_back(c);
        }
        for (const int i : {0, 1}) spaces[i].write(name, is_text ? copies[i] : bytes);
    }
    const std::string pack = spaces[0].clean_bytes();
    EXPECT_TRUE(spaces[1].clean_bytes() == pack);
    return !pack.empty();
}

TEST(LineEndings, DoNotChangeThePack) {
    EXPECT_TRUE(expect_either_line_ending(source_dir() / "content"));
    EXPECT_TRUE(expect_either_line_ending(source_dir() / "tests/levels/maps"));

    // Values that span lines carry the line endings into the pack, unless they are normalised.
    const Workspace space;
    space.draw("a.png", noise_image({8, 8}, 1));
    space.write("assetc.toml", "[[rule]]\nmatch = 'b.png'\ngroup = '''one\ntwo'''\n");
    space.draw("b.png", noise_image({8, 8}, 2));
    space.write("m.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<properties><property name="text">one
two</property><property name="attribute" value="one
two"/><property name="cdata"><![CDATA[one
two]]></property></properties>
<objectgroup id="1"><object id="1" x="0" y="0" width="8" height="8"><text>one
two</text></object></objectgroup></map>)");
    space.write("a.atlas", "\na.png\nsize: 8,8\npart\n  xy: 0, 0\n  size: 4, 4\n");
    EXPECT_TRUE(expect_either_line_ending(space.request.content)) << space.messages();
}

}  // namespace
}  // namespace assetc::test
