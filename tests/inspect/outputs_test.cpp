// The rule for outputs: every command that writes, against every kind of thing that may be in its way.
#include <gtest/gtest.h>

#include <thread>

#include "project.h"

namespace assetc::test {
namespace {

using Tree = std::map<std::string, std::string>;

/// Every file, folder and link below a folder, with what it holds.
Tree tree_of(const fs::path& folder) {
    Tree tree;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        tree[entry.path().lexically_relative(folder).generic_string()] =
            entry.is_symlink()        ? "link to " + fs::read_symlink(entry).string()
            : entry.is_regular_file() ? read_file(entry)
                                      : "no file";
    }
    return tree;
}

Words shown_in(const fs::path& folder) {
    Words files = files_below(folder);
    std::erase(files, ".assetc-outputs");
    return files;
}

Words with(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

struct Writer {
    std::string name;
    Words command;
    std::string target;  ///< A file that it writes.
    bool follows_the_art = true;
};

void PrintTo(const Writer& writer, std::ostream* out) { *out << writer.name; }

std::vector<Writer> all_writers() {
    std::vector<Writer> writers{
        {"build", {"assetc", "build", "content", "--no-cache", "-o", "out/game.apak"}, "out/game.apak"},
        {"depfile",
         {"assetc", "build", "content", "--no-cache", "--depfile", "out/Makefile"},
         "out/Makefile"},
        {"ids", {"assetc", "ids", "content.apak", "-o", "out/main.cpp"}, "out/main.cpp"},
        {"report", {"assetc", "report", "content.apak", "-o", "out/index.html"}, "out/index.html"},
        {"extract", {"assetc", "extract", "content.apak", "-o", "out"}, "out/sprites/hero.png"},
        {"page",
         {"assetc", "export", "content.apak", "--format", "libgdx", "-o", "out"},
         "out/content-0.png"},
        {"descriptor",
         {"assetc", "export", "content.apak", "--format", "phaser", "-o", "out"},
         "out/content.json"},
        {"init", {"assetc", "init", "out"}, "out/meadow.xml", false}};
#ifdef HAS_ASSETPLAY
    // Mesa leaks as it is unloaded.
    writers.push_back({"screenshot",
                       {"env", "ASAN_OPTIONS=detect_leaks=0", "assetplay", "content.apak", "--size", "96x96",
                        "--screenshot", "out/shot.png"},
                       "out/shot.png"});
#endif
    return writers;
}

class EveryWriter : public testing::TestWithParam<Writer> {
protected:
    EveryWriter() { change_the_art(); }

    void change_the_art() {
        ++version;
        project.add("hero.png", noise_in({8, 8}, {0, 0, 8, 8}, version));
        project.add(std::string(version, 'x') + ".png", noise_in({4, 4}, {0, 0, 4, 4}, version));
        project.build();
    }

    Ran write(const Words& more = {}) const { return run(with(GetParam().command, more), project / "."); }

    void expect_done(const Words& more = {}) const {
        const Ran ran = write(more);
        EXPECT_EQ(ran.status, 0) << ran.err;
    }

    void expect_refused(const Words& more = {}) const {
        const Tree before = tree_of(project / ".");
        const Ran ran = write(more);
        EXPECT_EQ(ran.status, 2) << ran.err;
        EXPECT_MENTIONS(ran.err, GetParam().target);
        EXPECT_TRUE(tree_of(project / ".") == before);
    }

    /// What the command writes where nothing is in its way.
    std::string own_bytes() const {
        expect_done();
        std::string bytes = read_file(target);
        fs::remove_all(project / "out");
        fs::create_directories(target.parent_path());
        return bytes;
    }

    Project project;
    const fs::path target = project / GetParam().target;
    unsigned version = 0;
};

TEST_P(EveryWriter, RunsAgainWithNoFlagEvenInACopiedFolder) {
    expect_done();
    const std::string first = read_file(target);
    expect_done();
    fs::rename(project / "out", project / "elsewhere");
    fs::copy(project / "elsewhere", project / "out", fs::copy_options::recursive);
    change_the_art();
    expect_done();
    EXPECT_EQ(read_file(target) != first, GetParam().follows_the_art);
}

TEST_P(EveryWriter, KeepsSomebodyElsesFileUnlessForced) {
    const std::string own = own_bytes();
    for (const std::string& theirs :
         {std::string("all: game\n"), read_file(project / "content/hero.png") + "!",
          read_file(project / "content/x.png"), std::string("content.apak: a.png\n")}) {
        write_file(target, theirs);
        expect_refused();
    }
    expect_done({"--force"});
    EXPECT_TRUE(read_file(target) == own);
    expect_done();
}

TEST_P(EveryWriter, KeepsItsOwnFileOnceEdited) {
    expect_done();
    const std::string own = read_file(target);
    write_file(target, own + "mine\n");
    expect_refused();
    if (GetParam().name == "build") return;  // A pack with a changed byte is of no use to anybody.
    std::string edited = own;
    edited[own.size() * 7 / 8] ^= 1;
    write_file(target, edited);
    expect_refused();
}

TEST_P(EveryWriter, FillsAnEmptyFileAndNeverReplacesAFolder) {
    const std::string own = own_bytes();
    write_file(target, "");
    expect_done();
    EXPECT_TRUE(read_file(target) == own);

    fs::remove(target);
    write_file(target / "kept.txt", "kept");
    expect_refused();
    expect_refused({"--force"});
}

TEST_P(EveryWriter, WritesThroughALinkUnderTheSameRule) {
    SKIP_ON_WINDOWS("links need a privilege");
    const std::string own = own_bytes();
    fs::create_symlink(project / "far/real", target);
    write_file(project / "far/real", "theirs");
    expect_refused();

    fs::remove(project / "far/real");
    expect_done();
    EXPECT_TRUE(read_file(project / "far/real") == own);
    change_the_art();
    expect_done();
    EXPECT_TRUE(fs::is_symlink(target));
    EXPECT_EQ(read_file(project / "far/real") != own, GetParam().follows_the_art);
}

TEST_P(EveryWriter, WritesThroughAPipeAndADevice) {
    SKIP_ON_WINDOWS("it has no named pipes among files");
    const std::string own = own_bytes();
    ASSERT_EQ(run({"mkfifo", target.string()}).status, 0);
    std::string received;
    std::thread reader([&] { received = run({"timeout", "60", "cat", target.string()}).out; });
    expect_done();
    reader.join();
    EXPECT_TRUE(received == own);
    EXPECT_TRUE(fs::is_fifo(target));

    fs::remove(target);
    fs::create_symlink("/dev/null", target);
    expect_done();
    EXPECT_TRUE(fs::is_symlink(target) && fs::is_character_file("/dev/null"));
}

INSTANTIATE_TEST_SUITE_P(Outputs, EveryWriter, testing::ValuesIn(all_writers()));

/// A project whose every sprite takes a page.
struct Outputs : testing::Test {
    void build_with(int sprites, const std::string& pack = "content.apak") {
        fs::remove_all(project / "content");
        for (int i = 0; i < sprites; ++i)
            project.add("art/" + std::string(i + 1, 'a') + ".png",
                        noise_in({14, 14}, {0, 0, 14, 14}, ++seed));
        project.build({"--set", "page_size=16"}, pack);
    }

    Ran export_to(const std::string& folder, const std::string& format = "starling",
                  const std::string& pack = "content.apak") const {
        return project.assetc({"export", pack, "--format", format, "-o", folder});
    }

    Project project;
    unsigned seed = 0;
};

TEST_F(Outputs, WhatIsNoLongerNeededGoesAndNothingElse) {
    build_with(3);
    export_to("out");
    project.output({"extract", "content.apak", "-o", "out"});
    write_file(project / "out/content-7.png", "theirs");
    fs::remove_all(project / "content");
    project.add("b.png", noise_in({4, 4}, {0, 0, 4, 4}, 1));
    project.build();
    EXPECT_MENTIONS(export_to("out", "libgdx").err, "'content.xml' is removed");
    project.output({"extract", "content.apak", "-o", "out"});
    EXPECT_EQ(shown_in(project / "out"), (Words{"content-0.png", "content-7.png", "content.atlas",
                                                "masks/b.png", "pages/0.png", "sprites/b.png"}));
    EXPECT_FALSE(fs::exists(project / "out/sprites/art"));
}

TEST_F(Outputs, FormatsShareAFolderWhileTheyShareThePages) {
    for (int run = 0; run < 2; ++run) {
        build_with(1);
        for (const char* format : {"phaser", "libgdx", "starling"})
            EXPECT_EQ(export_to("out", format).status, 0);
        EXPECT_EQ(shown_in(project / "out"), (Words{"content-0.png", "content-shapes.json", "content.atlas",
                                                    "content.json", "content.xml"}));
    }
}

TEST_F(Outputs, AnExportStaysOursThroughACheckoutThatChangesLineEnds) {
    build_with(1);
    export_to("content/out");
    for (const char* name : {"content/out/content.xml", "content/out/.assetc-outputs"}) {
        std::string converted;
        for (const char c : read_file(project / name)) converted.append(c == '\n' ? "\r" : "").push_back(c);
        write_file(project / name, converted);
    }
    EXPECT_MENTIONS(project.output({"build", "content"}), ": 1 sprite,");
    project.add("b.png", noise_in({4, 4}, {0, 0, 4, 4}, 1));
    project.build();
    EXPECT_EQ(export_to("content/out").status, 0);
}

TEST_F(Outputs, AnEditedFileIsNotRemoved) {
    build_with(2);
    export_to("out");
    write_file(project / "out/content-1.png", "touched up");
    build_with(1);
    const Tree before = tree_of(project / "out");
    const Ran ran = export_to("out");
    EXPECT_EQ(ran.status, 2);
    EXPECT_MENTIONS(ran.err, "'out/content-1.png' is no longer needed, but has been edited");
    EXPECT_TRUE(tree_of(project / "out") == before);
}

TEST_F(Outputs, TheUsersOwnCopyOfAFileNeverBecomesOurs) {
    project.add("assetc.toml", "[[rule]]\nmatch = '*.txt'\ndata = true\n");
    project.add("notes.txt", "notes");
    project.build();
    write_file(project / "out/data/notes.txt", "notes");
    project.output({"extract", "content.apak", "-o", "out"});
    build_with(1);
    project.output({"extract", "content.apak", "-o", "out"});
    EXPECT_EQ(read_file(project / "out/data/notes.txt"), "notes");
}

TEST_F(Outputs, OneThatFailsPartWayLeavesTheFolderAsItWas) {
    build_with(2);
    export_to("out");
    project.output({"extract", "content.apak", "-o", "out"});
    build_with(3);
    // These come late, after other files have been moved into place.
    fs::create_directory(project / "out/content-2.xml");
    fs::create_directory(project / "out/sprites/art/aaa.png");
    const Tree before = tree_of(project / "out");
    EXPECT_EQ(export_to("out").status, 2);
    EXPECT_EQ(project.assetc({"extract", "content.apak", "-o", "out"}).status, 2);
    EXPECT_TRUE(tree_of(project / "out") == before);

    SKIP_ON_WINDOWS("the rest needs ulimit");
    const Ran full =
        run({"sh", "-c", "ulimit -f 1; assetc export content.apak --format json -o new/deep"}, project / ".");
    EXPECT_EQ(full.status, 3) << full.err;
    EXPECT_FALSE(fs::exists(project / "new"));
}

TEST_F(Outputs, TwoPacksInOneFolderNeverOverwriteEachOther) {
    build_with(2, "level.apak");
    build_with(2, "level-1.apak");
    build_with(2, "other.apak");
    for (const auto& [first, second] :
         {std::pair<std::string, std::string>{"level", "level-1"}, {"level-1", "level"}}) {
        EXPECT_EQ(export_to(first, "starling", first + ".apak").status, 0);
        EXPECT_EQ(export_to(first, "starling", "other.apak").status, 0);
        const Tree before = tree_of(project / first);
        const Ran ran = export_to(first, "starling", second + ".apak");
        EXPECT_EQ(ran.status, 2);
        EXPECT_MENTIONS(ran.err, "level-1.xml' belongs to another output (export " + first + ")");
        EXPECT_EQ(export_to(first, "starling", first + ".apak").status, 0);
        EXPECT_TRUE(tree_of(project / first) == before);
    }
}

TEST_F(Outputs, ALedgerCannotReachOutOfItsFolder) {
    build_with(2);
    export_to("out");
    fs::copy_file(project / "out/content-1.png", project / "victim.png");
    std::string ledger = read_file(project / "out/.assetc-outputs");
    write_file(project / "out/.assetc-outputs",
               ledger.replace(ledger.find("content-1.png"), 13, "../victim.png"));
    build_with(1);
    EXPECT_EQ(export_to("out").status, 0);
    EXPECT_TRUE(fs::exists(project / "victim.png"));
}

TEST_F(Outputs, WhatRelease1WroteIsWrittenAgain) {
    fs::copy(source_dir() / "tests/inspect/written_by_1_0", project / "old", fs::copy_options::recursive);
    build_with(1);
    for (const std::string folder : {"texturepacker-hash", "phaser", "libgdx", "starling", "json", "ktx"}) {
        const Ran ran = export_to("old/" + folder, "phaser");
        EXPECT_EQ(ran.status, 0) << ran.err;
        EXPECT_EQ(shown_in(project / "old" / folder),
                  (Words{"content-0.png", "content-shapes.json", "content.json", "pack.json"}))
            << folder;
    }
    project.output({"ids", "content.apak", "-o", "old/ids.txt"});
    project.build({"--depfile", "old/depfile.txt"});
}

TEST_F(Outputs, APageOfRelease1ThatAnEditorSavedIsKept) {
    fs::copy(source_dir() / "tests/inspect/written_by_1_0/libgdx", project / "old");
    fs::remove(project / "old/content-0.png");
    fs::copy_file(source_dir() / "tests/cases/libgdx-pad/p.png", project / "old/content-0.png");
    build_with(1);
    EXPECT_EQ(export_to("old", "libgdx").status, 2);
}

TEST_F(Outputs, APackOnTheStandardOutputHasNothingElseInIt) {
    SKIP_ON_WINDOWS("it has no /dev/stdout");
    build_with(1);
    const Ran ran = project.assetc({"build", "content", "--set", "page_size=16", "-o", "/dev/stdout"});
    EXPECT_TRUE(ran.out == read_file(project / "content.apak"));
    EXPECT_MENTIONS(ran.err, "1 sprite");
}

TEST_F(Outputs, ABuildDoesNotImportItsOwn) {
    build_with(2);
    const auto sprites = [&] {
        project.output({"build", "content"});
        return project.json({"dump", "content.apak", "--json"})["sprites"].size();
    };
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(export_to("content").status, 0);
        EXPECT_EQ(export_to("content/web", "phaser").status, 0);
        project.output({"extract", "content.apak", "-o", "content/unpacked"});
        EXPECT_EQ(sprites(), 2U);
    }
    EXPECT_MENTIONS(project.output({"build", "content"}), "11 files of exports or extracts left out");
    project.add("unpacked/sprites/art/a.png", noise_in({5, 5}, {0, 0, 5, 5}, 9));
    EXPECT_EQ(sprites(), 3U);
}

}  // namespace
}  // namespace assetc::test
