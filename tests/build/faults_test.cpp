#include "build/workspace.h"

namespace assetc::test {
namespace {

TEST(Faults, AllAreReportedInOneRunEveryTimeAndTheEarlierPackStays) {
    const Workspace space;
    space.draw("hero.png", noise_image({8, 8}, 1));
    space.pack();
    const std::string earlier = space.pack_bytes();

    space.write("cut.png", read_file(space.source("hero.png")).substr(0, 60));
    space.write("open.xml", "<scene>\n<layer id='0'>");
    space.write("box.ani",
                "<animation><sprite>\n<frame file='hero.png'><aabb minx='0' miny='0' maxx='9' "
                "maxy='8'/></frame>\n</sprite></animation>");
    space.write("s.xml",
                "<scene><layer id='0'>\n<texture id='0' x='12px' y='0' file='heor.png'/>\n"
                "<gameobject id='1'><sprite file='hero.png#3'/></gameobject>\n"
                "<gameobject id='1'><sprite file='cut.png'/></gameobject></layer></scene>");
    const BuildResult first = space.build();
    EXPECT_EQ(first.outcome, Outcome::faulty);
    const std::string text = messages_of(first);
    for (const char* part :
         {"box.ani:2:24: error[box-outside-frame]", "cut.png: error[", "open.xml:2:", "'12px'",
          "did you mean 'hero.png'?", "there is no animation or sprite 'hero.png#3'", "s.xml:4:"}) {
        EXPECT_HAS(text, part);
    }
    EXPECT_EQ(first.diagnostics.error_count, 7U) << text;
    EXPECT_EQ(space.messages(), text);
    EXPECT_TRUE(space.pack_bytes() == earlier);
}

TEST(Faults, SettingsAreCheckedWithTheirPlaces) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"pading = 2",
         "assetc.toml:1:1: error[unknown-setting]: unknown setting 'pading' (did you mean 'padding'?)"},
        {"\npadding = -1",
         "assetc.toml:2:1: error[bad-setting]: 'padding' must be a whole number from 0 to 128"},
        {"filter = 'liner'", "did you mean 'linear'?"},
        {"filter = linear", "text needs quotes"},
        {"scale = 0,5", "decimal point"},
        {"padding = 2px", "no unit"},
        {"[rule]\nmatch = 'a.png'", "[[rule]]"},
        {"[[rule]]\ndata = true", "a rule needs 'match'"},
        {"[[rule]]\nmatch = 'b/*'", "assetc.toml:1:1: warning[unused-rule]: no file matches 'b/*'"},
        {"[[rule]]\nmatch = '*'\nnine_slice = [5, 0, 5, 0]", "a.png: error[bad-nine-slice]"},
        {"[[rule]]\nmatch = '*'\nbox = [0, 0, 9, 9]", "a.png: error[box-outside-frame]"},
        {"format = 'astc6x6'\npower_of_two = true", "set power_of_two = false"},
        {"format = 'bc1'\nrotate = true",
         "error[bad-combination]: sprites in the format bc1 cannot be rotated"},
        {"padding = '2'", "in quotes it is text"},
        {"[[rule]]\nmatch = '*'\ngroup = 2024-01-31",
         "3:1: error[bad-setting]: 'group' must be text in quotes"},
        {R"(include = ".\u0000x")", "1:1: error[bad-setting]: a setting cannot hold"},
        {R"("cafe\u0301" = 1)", "unknown setting 'caf\xC3\xA9'"},
        {"include = '../nowhere'", "there is no folder or file '../nowhere'"},
        {"[budget]\npack_bytes = '0.1 KB'", "assetc.toml:2:1: error[over-budget]: the pack is"},
        {"[budget]\npages = 0", "the pack has 1 page; the budget is 0 (largest: a.png (1.00 pages))"},
        {"[budget]\nscene_texture_bytes = 255", "the scene 's.xml' needs 256 B of texture memory"}};
    const Workspace space;
    space.draw("a.png", noise_image({8, 8}, 1));
    space.write("s.xml", scene_showing({"a.png"}));
    for (const auto& [settings, expected] : cases) {
        space.write("assetc.toml", settings);
        EXPECT_HAS(space.messages(), expected);
    }
    space.write("assetc.toml", "\xef\xbb\xbf[budget]\r\nscene_texture_bytes = 256\r\npages = 1\r\n");
    EXPECT_EQ(space.messages(), "");
}

TEST(Faults, LaterRulesAndTheCommandLineWin) {
    Workspace space;
    for (const char* name : {"a.png", "b.png", "c.png"}) space.draw(name, noise_image({8, 8}, 1));
    space.write(
        "assetc.toml",
        "mipmaps = 1\n[[rule]]\nmatch = ['a*', 'b*']\nmipmaps = 2\n[[rule]]\nmatch = 'b*'\nmipmaps = 3\n");
    space.request.overrides = {"mipmaps=0"};
    const assetrt::Pack pack = space.pack();
    std::vector<int> levels;
    for (const assetrt::Sprite& sprite : pack.sprites())
        levels.push_back(pack.pages()[sprite.page.index].levels);
    EXPECT_EQ(levels, (std::vector{3, 4, 1}));
}

}  // namespace
}  // namespace assetc::test
