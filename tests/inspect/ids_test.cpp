#include <random>

#include "export/ids/identifiers.h"
#include "project.h"

namespace assetc::test {
namespace {

TEST(Ids, UsualNamesReadWell) {
    EXPECT_EQ(constant_identifier("idle_2.png", "file"), "idle_2_png");
    EXPECT_EQ(constant_identifier("ui.json#ok.png", "file"), "ui_json_ok_png");
    EXPECT_EQ(constant_identifier("walk", "frames"), "walk_frames");
    EXPECT_EQ(constant_identifier("2.png", "file"), "_2_png");
    EXPECT_EQ(folder_identifier("tiled_maps"), "tiled_maps");
    EXPECT_EQ(folder_identifier("new"), "new_");
    EXPECT_EQ(constant_identifier("big-tree.png", "file"), "big_tree_png_h");
    EXPECT_TRUE(constant_identifier("big tree.png", "file").starts_with("big_tree_png_x"));
}

TEST(Ids, EveryNameAloneGivesItsOwnIdentifier) {
    const Words pieces{"a", "A", "_", "-", ".", "#", "png", "frames", "1", "new", "é", "x0a1b2c", "h", " "};
    std::mt19937 random(5);
    std::map<std::string, std::string> owners;
    for (int i = 0; i < 3000; ++i) {
        std::string name;
        for (auto count = 1 + random() % 4; count > 0; --count) name += pieces[random() % pieces.size()];
        for (const bool folder : {false, true}) {
            const std::string identifier =
                folder ? folder_identifier(name) : constant_identifier(name, "frames");
            const std::string owner = folder ? name + '/' : name;
            EXPECT_EQ(owners.emplace(identifier, owner).first->second, owner) << identifier;
            EXPECT_EQ(identifier.find("__"), std::string::npos) << identifier;
        }
    }
}

TEST(Ids, TheHeaderCompilesAndHoldsEveryNameExactly) {
    SKIP_ON_WINDOWS("it runs the compiler that built it, with GCC's options");
    const Project project;
    Words names = awkward_names();
    names.insert(names.end(), {"a_b.png", "a-b.png", "a b.png", "walk_1.png", "walk_2.png", "walk/up_1.png",
                               "walk/up_2.png"});
    for (const std::string& name : names) project.add(name, Image::blank({1, 1}));
    project.build();
    project.output({"ids", "content.apak", "-o", "ids.h", "--namespace", "game::art"});

    std::string program =
        "#include <stdio.h>\n#include \"ids.h\"\n"
        "static_assert(sizeof game::art::animations::walk_frames == 5);\nint main() {\n";
    std::string expected;
    std::ranges::sort(names);
    for (const std::string& name : names) {
        std::string constant = "game::art::sprites::";
        for (const fs::path& folder : fs::path(name).parent_path())
            constant += folder_identifier(folder.string()) + "::";
        program +=
            "puts(" + constant + constant_identifier(fs::path(name).filename().string(), "file") + ");\n";
        expected += name + '\n';
    }
    write_file(project / "main.cpp", program + "}\n");
    const Ran compiled =
        run({CXX_COMPILER, "-std=gnu++20", "-Wall", "-Werror", "main.cpp", "-o", "names"}, project / "");
    ASSERT_EQ(compiled.status, 0) << compiled.err;
    EXPECT_EQ(run({"./names"}, project / "").out, expected);
}

TEST(Ids, TheHeaderIsWrittenOnlyWhenNamesChange) {
    const Project project;
    const auto header_time_after = [&](const std::string& name, unsigned seed) {
        project.add(name, noise_in({2, 2}, {0, 0, 2, 2}, seed));
        project.build();
        project.output({"ids", "content.apak", "-o", "ids.h"});
        return fs::last_write_time(project / "ids.h");
    };
    const auto long_ago = header_time_after("a.png", 1) - std::chrono::hours(1);
    fs::last_write_time(project / "ids.h", long_ago);
    EXPECT_TRUE(header_time_after("a.png", 2) == long_ago);
    EXPECT_TRUE(header_time_after("b.png", 2) > long_ago);
    EXPECT_EQ(project.assetc({"ids", "content.apak", "-o", "ids.h", "--namespace", "a b"}).status, 2);
}

}  // namespace
}  // namespace assetc::test
