#include <random>
#include <set>

#include "inspect/extract/file_names.h"
#include "inspect/read/pixels.h"
#include "model/names.h"
#include "project.h"

namespace assetc::test {
namespace {

TEST(Extract, WritesFramesMasksPagesAndData) {
    const Project project;
    Image hero = noise_in({9, 7}, {2, 1, 5, 4}, 1);
    hero.at(3, 2).a = 127;
    Image source = hero;
    source.at(0, 0) = {9, 9, 9, 0};
    project.add("hero/idle.png", source);
    project.add("clear.png", Image::blank({3, 2}));
    project.add("sounds/a.wav", std::string_view("\0\r\n", 3));
    project.add("assetc.toml", "[[rule]]\nmatch = 'sounds/**'\ndata = true\n");
    project.build();
    project.output({"extract", "content.apak", "-o", "out"});

    EXPECT_EQ(files_below(project / "out"),
              (Words{".assetc-outputs", "data/sounds/a.wav", "masks/clear.png", "masks/hero/idle.png",
                     "pages/0.png", "sprites/clear.png", "sprites/hero/idle.png"}));
    EXPECT_EQ(read_png(project / "out/sprites/hero/idle.png"), hero);
    EXPECT_EQ(read_png(project / "out/sprites/clear.png"), Image::blank({3, 2}));
    EXPECT_EQ(read_file(project / "out/data/sounds/a.wav"), std::string_view("\0\r\n", 3));
    for (Color& pixel : hero.pixels) pixel = pixel.a >= 128 ? assetrt::white : Color{0, 0, 0, 255};
    EXPECT_EQ(read_png(project / "out/masks/hero/idle.png"), hero);
}

TEST(Extract, UndoesTheRotationAndThenTheMirror) {
    const auto gray = [](int level) { return Color{static_cast<std::uint8_t>(level), 0, 0, 255}; };
    // The rows 1 2 3 and 4 5 6, after a quarter turn clockwise.
    const Image page{2, 3, {gray(4), gray(1), gray(5), gray(2), gray(6), gray(3)}};
    assetrt::Sprite sprite{.size = {3, 2}, .trim = {0, 0, 3, 2}, .rect = {0, 0, 2, 3}, .rotated = true};
    EXPECT_EQ(frame_image(sprite, page).pixels,
              (std::vector{gray(1), gray(2), gray(3), gray(4), gray(5), gray(6)}));
    sprite.mirror_x = true;
    EXPECT_EQ(frame_image(sprite, page).pixels,
              (std::vector{gray(3), gray(2), gray(1), gray(6), gray(5), gray(4)}));
}

TEST(Extract, FrameNamesCannotLeaveTheFolderOrMeet) {
    const Project project;
    const Words names{"x/../../../../up", "a", "a.png", "a.png/b", "//root", std::string(400, 'n')};
    Json frames;
    for (std::size_t i = 0; i < names.size(); ++i)
        frames[names[i]]["frame"] = {{"x", i}, {"y", 0}, {"w", 1}, {"h", 1}};
    project.add("s.json", Json{{"frames", frames}, {"meta", {{"image", "s.png"}}}}.dump());
    project.add("s.png", noise_in({6, 1}, {0, 0, 6, 1}, 1));
    project.build();
    const Ran ran = project.assetc({"extract", "content.apak", "-o", "deep/down/out"});
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_MENTIONS(ran.err, "'s.json#a' is written as");
    EXPECT_EQ(files_below(project / "deep/down/out/sprites").size(), names.size());
    EXPECT_EQ(files_below(project / "deep").size(), 2 * names.size() + 2);
}

TEST(FileNames, KeepWhatTheSystemAllows) {
    const std::vector<std::string_view> names{"a",       "a.png", "A.png", "ui.json#ok: \"b\".tga",
                                              "aux.png", "x./..", "c\nd"};
    EXPECT_EQ(file_names_for(names, ".png", {}),
              (Words{"a~2.png", "a.png", "A.png", "ui.json#ok: \"b\".tga.png", "aux.png", "x./%2E..png",
                     "c%0Ad.png"}));
    EXPECT_EQ(file_names_for(names, ".png", {.ignores_case = true, .windows = true}),
              (Words{"a~2.png", "a.png", "A~3.png", "ui.json#ok%3A %22b%22.tga.png", "%61ux.png",
                     "x%2E/%2E..png", "c%0Ad.png"}));
}

TEST(FileNames, AreAlwaysInsideAndApart) {
    const Words pieces{"a",  "A",   ".",    "..",   "/",  "\\",
                       "~2", "%2E", ".png", "\xff", "C:", std::string(1, '\0')};
    std::mt19937 random(7);
    std::set<std::string> unique;
    while (unique.size() < 1500) {
        std::string name;
        for (auto count = random() % 6; count > 0; --count) name += pieces[random() % pieces.size()];
        unique.insert(name);
    }
    const std::vector<std::string_view> names(unique.begin(), unique.end());
    std::set<std::string> files;
    for (const std::string& path : file_names_for(names, "", {.ignores_case = true, .windows = true})) {
        EXPECT_TRUE(files.insert(fold_case(path)).second) << path;
        EXPECT_EQ(path.find_first_of(std::string_view("\\:\0", 3)), std::string::npos) << path;
        for (const fs::path& part : fs::path(path))
            EXPECT_TRUE(part != "/" && part != ".." && part != "." && !part.empty()) << path;
    }
    for (const std::string& path : files) {
        for (auto folder = folder_of(path); !folder.empty(); folder = folder_of(folder)) {
            EXPECT_FALSE(files.contains(std::string(folder))) << path;
        }
    }
}

}  // namespace
}  // namespace assetc::test
