#include "model/names.h"

#include <gtest/gtest.h>

#include "import/context/file_index.h"
#include "model/numbered_runs.h"
#include "model/suggest.h"

namespace assetc {
namespace {

TEST(Names, GlobsMatchAsDocumented) {
    const std::vector<std::tuple<const char*, const char*, bool>> cases{
        {"*.png", "a.png", true},       {"*.png", "d/a.png", false},      {"**.png", "d/a.png", true},
        {"**/a.png", "a.png", true},    {"**/a.png", "d/e/a.png", true},  {"**/a.png", "da.png", false},
        {"d/**", "d/e/a.png", true},    {"d/**", "de/a.png", false},      {"d/*/a", "d/e/f/a", false},
        {"a?.png", "a1.png", true},     {"a?.png", "a.png", false},       {"a?b", "a/b", false},
        {"caf?.png", "café.png", true}, {"caf??.png", "café.png", false}, {"a.png", "a.pn", false}};
    for (const auto& [glob, name, expected] : cases)
        EXPECT_EQ(matches_glob(glob, name), expected) << glob << " " << name;
    EXPECT_FALSE(matches_glob("*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
}

TEST(Names, OnlyEndlessRunsOfAccentsAreOrderedInPieces) {
    const auto repeated = [](std::string_view text, int count) {
        std::string all;
        for (int i = 0; i < count; ++i) all += text;
        return all;
    };
    const std::string ordered = repeated("\u0323", 32) + repeated("\u0301", 32);
    EXPECT_EQ(to_nfc("1" + repeated("\u0301\u0323", 64)), "1" + ordered + ordered);
    EXPECT_EQ(to_nfc(repeated("e\u0301", 100)), repeated("é", 100));
    EXPECT_FALSE(to_nfc(repeated("\u0301", 100) + "\xFF"));
}

TEST(Names, NumberedRunsAreInNumericOrder) {
    const std::vector<std::string_view> names{"a/walk_10.png", "a/walk_2.png", "a/walk_01.png",
                                              "a/lone_1.png",  "b/2.tga",      "b/1.tga",
                                              "hit (2).png",   "hit (1).png"};
    const std::vector<NumberedRun> runs = numbered_runs(names);
    ASSERT_EQ(runs.size(), 3U);
    EXPECT_EQ(runs[0].name, "a/walk");
    EXPECT_EQ(runs[0].members, (std::vector<std::size_t>{2, 1, 0}));
    EXPECT_EQ(runs[1].name, "b");
    EXPECT_EQ(runs[2].name, "hit");
}

TEST(Names, RunsWithOtherSeparatorsOrDensitiesStayApart) {
    const std::vector<std::string_view> names{"w_1.png", "w_2.png",    "w1.png",
                                              "w2.png",  "w_1@2x.png", "w_2@2x.png"};
    const std::vector<NumberedRun> runs = numbered_runs(names);
    ASSERT_EQ(runs.size(), 3U);
    EXPECT_EQ(runs[0].name, "w");
    EXPECT_EQ(runs[0].members, (std::vector<std::size_t>{2, 3}));
    EXPECT_EQ(runs[1].name, "w@2x");
    EXPECT_EQ(runs[2].name, "w_");
}

TEST(Names, APathIsTriedBesideItsSourceAndThenAtTheTop) {
    const FileIndex index({"../lib/x.png", "a.png", "b.png", "d/Hero.PNG", "d/a.png"});
    EXPECT_EQ(index.find("d/s.xml", "a.png").file, "d/a.png");
    EXPECT_EQ(index.find("d/s.xml", "b.png").file, "b.png");
    EXPECT_EQ(index.find("d/s.xml", "..\\a.png").file, "a.png");
    EXPECT_EQ(index.find("d/s.xml", "../../lib/x.png").file, "../lib/x.png");
    EXPECT_EQ(index.find("d/s.xml", "hero.png"), (FileIndex::Match{"d/Hero.PNG", true}));
    EXPECT_EQ(index.find("d/s.xml", "/a.png").file, "");
    EXPECT_TRUE(index.hint_if_outside("s.xml", "../other/x.png"));
    EXPECT_FALSE(index.hint_if_outside("s.xml", "../lib/y.png"));
}

TEST(Names, OnlyNearNamesAreSuggested) {
    const std::vector<std::string_view> keys{"padding", "page_size", "filter"};
    EXPECT_EQ(closest("pading", keys), "padding");
    EXPECT_EQ(closest("fitler", keys), "filter");
    EXPECT_EQ(closest("colour", keys), std::nullopt);
}

}  // namespace
}  // namespace assetc
