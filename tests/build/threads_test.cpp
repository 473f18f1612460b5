// What runs on several threads. The `threads` preset runs these under ThreadSanitizer.

#include <atomic>
#include <thread>

#include "build/workspace.h"
#include "import/aseprite/aseprite_writer.h"
#include "pack/preloader.h"
#include "system/parallel.h"

namespace assetc::test {
namespace {

// The demo's sources, so that every kind of importer runs, and enough more for several chunks.
void fill_with_varied_sources(const Workspace& space) {
    fs::remove(space.dir / "content");  // MinGW does not copy into a folder that exists.
    fs::copy(source_dir() / "content", space.dir / "content", fs::copy_options::recursive);
    std::mt19937 random(1);
    for (int i = 0; i < 60; ++i) space.draw("more/" + std::to_string(i) + "s.png", random_sprite(random, 60));
    for (int i = 0; i < 4; ++i)
        space.draw("noise/" + std::to_string(i) + "s.png", noise_image({400, 400}, i));
}

TEST(Threads, ColdAndIncrementalBuildsOnEightGiveTheBytesOfOne) {
    Workspace space;
    fill_with_varied_sources(space);
    space.request.threads = 8;
    space.pack();
    space.draw("more/7s.png", noise_image({20, 30}, 7));
    space.pack();
    space.request.threads = 1;
    EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
}

TEST(Threads, TheFramesOfOneAsepriteFileGiveTheBytesAndTheFaultOfOneThread) {
    Workspace space;
    AsepriteWriter file({32, 32});
    file.tileset(noise_image({4, 8}, 1))
        .layer({"paint"})
        .layer({.name = "map", .type = AsepriteWriter::tilemap});
    for (int frame = 0; frame < 40; ++frame) {
        if (frame > 0) file.frame();
        file.cel({}, noise_image({30, 30}, frame)).tilemap_cel({1, frame % 20}, {1, 1}, u32s({1}));
    }
    const auto build_on = [&](int threads) {
        space.request.threads = threads;
        space.request.cache.clear();
        space.write("film.aseprite", file.bytes());
        const std::string messages = space.messages();
        return std::pair(messages, space.pack_bytes());
    };
    EXPECT_TRUE(build_on(8) == build_on(1));
    EXPECT_EQ(space.pack().sprites().size(), 40U);

    for (int frame = 0; frame < 8; ++frame) file.frame().cel({}, {30, 30}, "too few pixels");
    EXPECT_HAS(build_on(1).first, "damaged");
    EXPECT_TRUE(build_on(8) == build_on(1));
}

TEST(Threads, AnInnerLoopIsHelpedByIdleThreadsAndNoOthers) {
    constexpr int threads = 3;
    for (const std::size_t outer_jobs : {1, 6}) {
        std::atomic<int> running = 0;
        std::atomic<int> most = 0;
        const auto job = [&](std::size_t) {
            const int now = ++running;
            for (int seen = most; seen < now && !most.compare_exchange_weak(seen, now);) {
            }
            for (int waits = 0; most < threads && waits < 5'000; ++waits)
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            --running;
        };
        parallel_for(outer_jobs, [&](std::size_t) { parallel_for(8, job, threads); }, threads);
        EXPECT_GE(most, threads);
        EXPECT_LE(most, threads + 1);  // A thread that has waited resumes without asking.
    }
}

TEST(Threads, APackServesManyAtOnce) {
    const Workspace space;
    fill_with_varied_sources(space);
    const auto everything_in = [](const assetrt::Pack& pack) {
        std::vector<std::uint64_t> words;
        for (std::uint32_t i = 0; i < pack.sprites().size(); ++i) {
            const assetrt::Mask mask = pack.mask({i}).value();
            words.insert(words.end(), mask.words, mask.strip(mask.strip_count()));
        }
        return std::pair(words, pages_of(pack));
    };
    const auto alone = everything_in(space.pack());
    ASSERT_FALSE(alone.first.empty());

    const assetrt::Pack untouched = assetrt::Pack::open(space.request.pack).value();
    std::vector<std::thread> readers(4);
    for (std::thread& reader : readers)
        reader = std::thread([&, untouched] { EXPECT_TRUE(everything_in(untouched) == alone); });
    for (std::thread& reader : readers) reader.join();
}

TEST(Threads, PreloadedGroupsAreAsIfReadHere) {
    const Workspace space;
    for (const std::string name : {"a", "b", "c"})
        space.draw(name + ".png", noise_image({200, 200}, name[0]));
    space.write("assetc.toml",
                "[[rule]]\nmatch = 'a.png'\ngroup = 'a'\n[[rule]]\nmatch = 'b.png'\ngroup = 'b'\n");
    const assetrt::Pack pack = space.pack();
    ASSERT_EQ(pack.groups().size(), 3);

    assetrt::Preloader preloader(pack);
    preloader.start(std::array<assetrt::GroupId, 2>{{{0}, {1}}});
    preloader.start(std::array<assetrt::GroupId, 2>{{{1}, {2}}});
    preloader.forget({0});
    while (preloader.first_ready() != assetrt::GroupId{1}) std::this_thread::yield();
    for (const std::uint32_t group : {2, 1, 0}) {
        EXPECT_TRUE(std::ranges::equal(preloader.take({group}).value().at(0).levels[0].bytes,
                                       pack.read_group({group}).value().at(0).levels[0].bytes));
    }
    EXPECT_FALSE(preloader.first_ready());
}

TEST(Threads, TheCommandsThatReadAPackSucceed) {
    const Workspace space;
    fill_with_varied_sources(space);
    space.pack();
    const std::vector<std::vector<std::string>> commands{
        {"assetc", "extract", "out.apak", "-o", "files"},
        {"assetc", "export", "out.apak", "--format", "json", "-o", "atlas"},
        {"assetc", "report", "out.apak", "-o", "report.html"},
        {"assetc", "diff", "out.apak", "out.apak"}};
    for (const auto& command : commands) {
        const Ran ran = run(command, space.dir.path());
        EXPECT_EQ(ran.status, 0) << command[1] << ran.err;
    }
}

#ifdef __GLIBC__
TEST(Preloading, GoesOnWhenTheSystemGivesNoThread) {
    const Workspace space;
    space.draw("a.png", noise_image({20, 20}, 1));
    const assetrt::Pack pack = space.pack();
    assetrt::Preloader preloader(pack);

    pthread_attr_t usual;
    pthread_attr_t impossible;
    pthread_getattr_default_np(&usual);
    pthread_attr_init(&impossible);
    pthread_attr_setstacksize(&impossible, std::size_t{1} << 60);
    pthread_setattr_default_np(&impossible);
    EXPECT_THROW(std::thread([] {}).join(), std::system_error);
    preloader.start(std::array<assetrt::GroupId, 1>{{{0}}});
    pthread_setattr_default_np(&usual);

    EXPECT_EQ(preloader.first_ready(), assetrt::GroupId{0});
    EXPECT_EQ(preloader.take({0}).value().size(), 1U);
}
#endif

}  // namespace
}  // namespace assetc::test
