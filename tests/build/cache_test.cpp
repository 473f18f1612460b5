#include <fstream>
#include <thread>

#include "build/depfile.h"
#include "build/watch.h"
#include "build/workspace.h"

namespace assetc::test {
namespace {

using namespace std::chrono_literals;

// Until then a file's stamp is too fresh to vouch for it.
void let_stamps_settle() { std::this_thread::sleep_for(60ms); }

TEST(Cache, WithNothingChangedReadsNoSourceAndLeavesThePackAlone) {
    const Workspace space;
    space.draw("Hero.png", noise_image({8, 8}, 1));
    space.write("s.xml", scene_showing({"hero.png"}));
    let_stamps_settle();
    const BuildResult first = space.build();
    const auto written = fs::last_write_time(space.request.pack);
    const BuildResult second = space.build();
    EXPECT_EQ(second.outcome, Outcome::up_to_date);
    EXPECT_EQ(second.work.files_read, 0U);
    EXPECT_TRUE(fs::last_write_time(space.request.pack) == written);
    ASSERT_EQ(second.diagnostics.all.size(), 1U);
    EXPECT_TRUE(second.diagnostics.all == first.diagnostics.all);
    EXPECT_EQ(read_file(space.dir / "cache" / ".gitignore"), "*\n");
}

TEST(Cache, OneChangedImageCostsOneImportAndOneChunk) {
    const Workspace space;
    for (std::uint8_t i = 0; i < 12; ++i)
        space.draw(std::to_string(i) + ".png", plain_image({300, 300}, {i, 0, 0, 255}));
    space.pack();
    space.draw("5.png", plain_image({300, 300}, {0, 99, 0, 255}));
    const BuildResult result = space.build();
    ASSERT_EQ(imported_by(result), "5.png");
    EXPECT_EQ(result.work.imports[0].why, "it changed");
    EXPECT_GT(result.work.pixel_chunks, 1U);
    EXPECT_EQ(result.work.pixel_chunks_compressed, 1U);
    EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
}

TEST(Cache, ServesAnotherCheckoutAndRewritesAMissingOrDamagedPack) {
    const Workspace here;
    here.draw("a.png", noise_image({30, 30}, 1));
    here.pack();
    const Workspace there;
    fs::remove(there.request.content);  // MinGW does not copy into a folder that exists.
    fs::copy(here.request.content, there.request.content, fs::copy_options::recursive);
    fs::copy(here.request.cache, there.request.cache, fs::copy_options::recursive);
    const BuildResult moved = there.build();
    EXPECT_EQ(moved.outcome, Outcome::written);
    EXPECT_EQ(imported_by(moved), "");
    EXPECT_EQ(moved.work.pixel_chunks_compressed, 0U);

    let_stamps_settle();
    EXPECT_EQ(there.build().outcome, Outcome::up_to_date);
    const auto written = fs::last_write_time(there.request.pack);
    std::string damaged = there.pack_bytes();
    damaged[damaged.size() - 100] ^= 1;
    write_file(there.request.pack, damaged);
    fs::last_write_time(there.request.pack, written);
    EXPECT_EQ(there.build().outcome, Outcome::written);
    EXPECT_TRUE(there.pack_bytes() == here.pack_bytes());
}

TEST(Cache, OneThatCannotBeWrittenGivesAWarningAndTheRightPack) {
    Workspace space;
    space.draw("a.png", noise_image({8, 8}, 1));
    space.request.warnings_are_errors = true;
    space.pack();
    // Permissions do not stop root, but a folder where the lock should be does.
    fs::remove(space.dir / "cache" / "lock");
    fs::create_directory(space.dir / "cache" / "lock");
    space.draw("b.png", noise_image({8, 8}, 2));
    const BuildResult result = space.build();
    EXPECT_EQ(result.outcome, Outcome::written);
    EXPECT_EQ(imported_by(result), "b.png");
    EXPECT_HAS(messages_of(result), "warning[cache-unwritable]");
    EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
}

TEST(Cache, StaysBoundedThroughManyEdits) {
    const Workspace space;
    for (unsigned edit = 0; edit < 40; ++edit) {
        space.draw("a.png", noise_image({100, 100}, edit));
        ASSERT_EQ(space.build().outcome, Outcome::written);
        ASSERT_LT(folder_bytes(space.request.cache), 6 * fs::file_size(space.request.pack));
    }
}

TEST(Cache, ASourceThatChangesDuringTheBuildLeavesNoLie) {
    for (const std::string_view stage : {"importing", "compressing"}) {
        Workspace space;
        space.draw("a.png", noise_image({8, 8}, 1));
        space.draw("b.png", noise_image({8, 8}, 2));
        space.request.threads = 1;
        bool edited = false;
        space.request.progress = [&](std::string_view now, std::size_t, std::size_t) {
            if (now != stage || std::exchange(edited, true)) return;
            space.draw("a.png", noise_image({8, 8}, 3));
            space.draw("b.png", noise_image({8, 8}, 4));
        };
        space.pack();
        space.pack();
        EXPECT_TRUE(edited);
        EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
    }
}

TEST(Cache, WithADepfileASourceSavedAfterItWasReadIsNotLeftForMakeToMiss) {
    Workspace space;
    space.draw("a.png", noise_image({8, 8}, 1));
    space.request.depfile = (space.dir / "out.d").string();
    bool edited = false;
    space.request.progress = [&](std::string_view stage, std::size_t, std::size_t) {
        if (stage == "compressing" && !std::exchange(edited, true))
            space.draw("a.png", noise_image({9, 9}, 2));
    };
    EXPECT_EQ(space.pack().sprites()[0].size, (Size{9, 9}));
}

TEST(Cache, ADepfileNamesNoFileThatMakeWouldTakeForAnother) {
    for (const char* path : {"a[1].png", "50%.png", "what?.png", "Copy (2)", "it's.png", "a&b.png"})
        EXPECT_EQ(make_depfile("p", {path}), "p: \\\n  assetc-always-run\nassetc-always-run:\n") << path;
    EXPECT_EQ(make_depfile("p", {"a (2).png"}), "p: \\\n  a\\ (2).png\na\\ (2).png:\n");
}

TEST(Cache, AFailedBuildCountsTheFilesThatItReadToQuoteThem) {
    const Workspace space;
    space.write("s.xml", scene_showing({"absent.png"}));
    EXPECT_EQ(space.build().work.files_read, 2U);
}

TEST(Watch, SeesWhatNoFolderHasAnEventFor) {
    const Workspace space;
    const fs::path elsewhere = space.dir / "elsewhere.png";
    space.draw("a.png", noise_image({8, 8}, 1));
    const std::string first = read_file(space.source("a.png"));
    space.draw("a.png", noise_image({9, 9}, 2));
    fs::create_hard_link(space.source("a.png"), elsewhere);
    const std::vector<std::function<void()>> edits{
        [&] { std::ofstream(elsewhere, std::ios::binary) << first; },
        [&] {
            fs::rename(space.dir / "content", space.dir / "old");
            space.draw("a.png", noise_image({7, 7}, 3));
        }};
    std::vector<int> widths;
    std::thread editor;
    watch(space.request, false, [&](const BuildResult& result) {
        if (result.outcome != Outcome::written || result.summary.pages == 0) return true;
        if (editor.joinable()) editor.join();
        widths.push_back(assetrt::Pack::open(space.request.pack).value().sprites()[0].size.width);
        if (widths.size() > edits.size()) return false;
        // Once the watch has nothing left to check.
        editor = std::thread([edit = edits[widths.size() - 1]] {
            std::this_thread::sleep_for(700ms);
            edit();
        });
        return true;
    });
    EXPECT_EQ(widths, (std::vector{9, 8, 7}));
}

TEST(Cache, ABuildThatMustLinkWaitsForSavesAndThenSeesThem) {
    Workspace space;
    space.draw("a.png", noise_image({8, 8}, 1));
    space.draw("b.png", noise_image({8, 8}, 2));
    space.pack();
    int waits = 0;
    space.request.wait_for_saves = [&] {
        if (++waits == 1) space.draw("b.png", noise_image({9, 9}, 4));
        return waits == 1;
    };
    space.draw("a.png", noise_image({8, 8}, 3));
    space.pack();
    EXPECT_EQ(waits, 0);
    fs::remove(space.source("b.png"));
    EXPECT_EQ(space.pack().sprites().size(), 2U);
}

TEST(Watch, FollowsRenamesNewFoldersAndErrors) {
    for (const bool poll : {false, true}) {
        const Workspace space;
        space.draw("a.png", noise_image({8, 8}, 1));
        const std::vector<std::function<void()>> edits{
            [&] {
                space.draw(".a.png.new", noise_image({9, 9}, 2));
                fs::rename(space.source(".a.png.new"), space.source("a.png"));
            },
            [&] { space.write("a.png", "half saved"); }, [&] { space.draw("a.png", noise_image({7, 7}, 3)); },
            [&] { space.draw("new/deep/b.png", noise_image({8, 8}, 4)); },
            [&] { space.draw("new/deep/b.png", noise_image({6, 6}, 5)); }};
        std::vector<Outcome> outcomes;
        watch(space.request, poll, [&](const BuildResult& result) {
            outcomes.push_back(result.outcome);
            EXPECT_TRUE(result.outcome == Outcome::faulty || space.pack_bytes() == space.clean_bytes());
            if (outcomes.size() > edits.size()) return false;
            edits[outcomes.size() - 1]();
            return true;
        });
        using enum Outcome;
        EXPECT_EQ(outcomes, (std::vector{written, written, faulty, written, written, written}));
    }
}

}  // namespace
}  // namespace assetc::test
