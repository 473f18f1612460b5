// Which files reach the pack, and what a build says of the others.

#include "assetrt/page.h"
#include "build/watch.h"
#include "build/workspace.h"

namespace assetc::test {
namespace {

class Shipping : public testing::Test, protected Workspace {
protected:
    void draw_all(const std::vector<std::string>& names) const {
        for (const std::string& name : names) draw(name, noise_image({4, 4}, name.size()));
    }

    std::string sprites() const { return names_of(pack().sprites()); }

    /// Each animation as `name=frame,frame`.
    std::string animations() const {
        const assetrt::Pack built = pack();
        std::string text;
        for (const assetrt::Animation& animation : built.animations()) {
            text.append(text.empty() ? "" : " ").append(animation.name) += '=';
            for (const assetrt::Frame& frame : animation.frames)
                text.append(built.sprite(frame.sprite).name) += ',';
            text.pop_back();
        }
        return text;
    }

    static std::string map_with(const std::string& body) {
        return R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">)" +
               body + "</map>";
    }
};

TEST_F(Shipping, ALinkThatLeadsOutIsAnErrorThatGivesTheLineToAdd) {
    SKIP_ON_WINDOWS("links need a privilege");
    draw_all({"own.png", "../art/a.png", "../loose.png", "../lib/b.png"});
    write("assetc.toml", "include = '../lib'");
    fs::create_directory_symlink("../art", source("linked"));
    fs::create_symlink(dir / "loose.png", source("one.png"));
    fs::create_symlink("own.png", source("same.png"));
    fs::create_symlink("../lib/b.png", source("shared.png"));
    const std::string faults = messages();
    EXPECT_HAS(faults, "linked: error[outside-content]: this link leads outside the content folder");
    EXPECT_HAS(faults, R"(include = ["../lib", "../art"])");
    EXPECT_HAS(faults, R"(include = ["../lib", "../loose.png"])");
    EXPECT_EQ(std::ranges::count(faults, '\n'), 2);

    write("assetc.toml", R"(include = ["../lib", "../art", "../loose.png"])");
    EXPECT_EQ(sprites(), "linked/a.png one.png own.png same.png shared.png");
    write("assetc.toml", "include = '../lib'\n[[rule]]\nmatch = ['linked/**', 'one.png']\nexclude = true");
    EXPECT_EQ(sprites(), "own.png same.png shared.png");
    write("s.xml", scene_showing({"linked/a.png"}));
    EXPECT_HAS(messages(), "'linked/a.png' is outside the content folder");
}

TEST_F(Shipping, ALinkThatLeadsOutMayBeExcluded) {
    SKIP_ON_WINDOWS("links need a privilege");
    draw_all({"own.png", "../loose.png"});
    fs::create_symlink("../loose.png", source("one.png"));
    write("assetc.toml", "[[rule]]\nmatch = 'one.png'\nexclude = true");
    EXPECT_EQ(messages() + sprites(), "own.png");
}

TEST_F(Shipping, NumbersThatDoNotCountByOnesAreInDoubt) {
    draw_all({"coin1.png", "coin5.png", "coin10.png"});
    EXPECT_HAS(messages(), "coin1.png: warning[ambiguous-animation]");
}

TEST_F(Shipping, ASharperNinePatchLosesItsGuidesToo) {
    // Two world pixels of border on each side of four that stretch.
    const auto nine_patch = [](int density) {
        const int side = 8 * density;
        Image image = framed(plain_image({side, side}, {255, 0, 0, 255}), {side + 2, side + 2}, 1, 1);
        for (int i = 2 * density; i < 6 * density; ++i)
            image.at(i + 1, 0) = image.at(0, i + 1) = {0, 0, 0, 255};
        return image;
    };
    for (const char* name : {"a.9.png", "b.9.png"}) draw(name, nine_patch(1));
    for (const char* name : {"a.9@2x.png", "b@2x.9.png", "c.9@2x.png", "d@2x.9.png"})
        draw(name, nine_patch(2));
    const assetrt::Pack built = pack();
    EXPECT_EQ(names_of(built.sprites()), "a.9.png b.9.png c.9@2x.png d@2x.9.png");
    for (const assetrt::Sprite& sprite : built.sprites()) {
        EXPECT_EQ(sprite.size, (Size{8, 8})) << sprite.name;
        EXPECT_EQ(sprite.rect.size(), (Size{16, 16})) << sprite.name;
        EXPECT_EQ(sprite.nine_slice, (assetrt::Borders{2, 2, 2, 2})) << sprite.name;
    }
}

TEST_F(Shipping, SettingsThatLinkOutAreNotQuoted) {
    SKIP_ON_WINDOWS("links need a privilege");
    write("../secret", "password hunter2");
    fs::create_symlink("../secret", source("assetc.toml"));
    const BuildResult result = build();
    ASSERT_EQ(result.diagnostics.all.size(), 1U) << messages_of(result);
    EXPECT_EQ(result.diagnostics.all[0].code, "outside-content");
    EXPECT_EQ(result.diagnostics.all[0].excerpt, "");
}

TEST_F(Shipping, APathMayBeAbsoluteOrComeBackWhileTheFolderKeepsItsName) {
    draw_all({"a.png", "b.png", "../far/c.png"});
    write("s.xml", scene_showing({"../content/a.png", source("b.png").generic_string()}));
    EXPECT_EQ(messages(), "");
    fs::rename(dir / "content", dir / "renamed");
    request.content = (dir / "renamed").string();
    EXPECT_HAS(messages(), R"(include = ["../content"])");

    write_file(dir / "renamed/s.xml", scene_showing({(dir / "far/c.png").generic_string()}));
    EXPECT_HAS(messages(), R"(include = ["../far"])");
    write_file(dir / "renamed/assetc.toml", R"(include = ["../far"])");
    EXPECT_EQ(sprites(), "../far/c.png a.png b.png");
}

TEST_F(Shipping, GlobsIgnoreLetterCase) {
    draw_all({"wip/Boss.PNG", "WIP2/É.png", "done.png"});
    write("assetc.toml", "[[rule]]\nmatch = ['wip/*.png', 'wip2/é.*']\nexclude = true");
    EXPECT_EQ(messages(), "");
    EXPECT_EQ(sprites(), "done.png");
}

TEST_F(Shipping, NoHintWidensAGlobToEverything) {
    draw_all({"art/a.png", "b.png"});
    for (const std::string glob : {"wip/**", "wip/", "wip/*.png", "wip/**/*.png"}) {
        write("assetc.toml", "[[rule]]\nexclude = true\nmatch = '" + glob + "'");
        EXPECT_HAS(messages(), "(globs start at the content folder, and '*' stays within one folder)");
    }
    write("assetc.toml", "[[rule]]\nexclude = true\nmatch = 'content/art/**'");
    EXPECT_HAS(messages(), "did you mean 'art/**'?");
}

TEST_F(Shipping, AFilePropertyBringsInNothingThatIsExcluded) {
    draw_all({"wip/boss.png", "icon.png"});
    write("wip/plot.txt", "the ending");
    write("wip/next.tmx", map_with(""));
    write("art.psd", "8BPS");
    std::string properties;
    for (const std::string file : {"wip/boss.png", "wip/plot.txt", "wip/next.tmx", "art.psd", "icon.png"})
        properties.append("<property type='file' name='")
            .append(file)
            .append("' value='")
            .append(file)
            .append("'/>");
    write("m.tmx", map_with("<properties>" + properties +
                            "</properties><objectgroup><object id='1'><properties>"
                            "<property type='file' name='animation' "
                            "value='wip/boss.png'/></properties></object></objectgroup>"));
    write("assetc.toml",
          "[[rule]]\nmatch = '**/*.txt'\ndata = true\n[[rule]]\nmatch = 'wip/**'\nexclude = true");
    const assetrt::Pack built = pack();
    EXPECT_EQ(names_of(built.sprites()) + "|" + names_of(built.scenes()) + "|" + names_of(built.data_files()),
              "icon.png|m.tmx|");
}

TEST_F(Shipping, APsdIsReadOnlyIfAskedFor) {
    // Content decides the format, so a PNG serves.
    draw_all({"a.psd", "b.psd", "c.PSD", "d.png"});
    write("assetc.toml", "[[rule]]\nmatch = '**'\npivot = 'top'\n[[rule]]\nmatch = 'c*.psd'");
    write("s.xml", scene_showing({"b.psd"}));
    EXPECT_EQ(sprites(), "b.psd c.PSD d.png");
    EXPECT_EQ(build().summary.skipped, std::vector<std::string>{"a.psd"});
}

TEST_F(Shipping, ItSaysWhatWasSkippedAndWhenNothingWasPacked) {
    for (const char* name : {"a.svg", "b.SVG", "c.psd", "LICENSE"}) write(name, "x");
    draw_all({".art/a.png"});
    EXPECT_HAS(messages(), "warning[empty-pack]");
    const Ran ran = run({"assetc", "check", "content", "-v"}, dir.path());
    EXPECT_HAS(ran.out, "4 files skipped (2 .svg, 1 with no extension, 1 .psd)");
    EXPECT_HAS(ran.out, "skipped the hidden folder .art/\n");
}

TEST_F(Shipping, ARuleThatSpellsOutTheDotReachesAHiddenFolder) {
    draw_all({"x/.gen/a.png", "x/.gen/other/b.png", "x/.gen/.deeper/c.png", ".git/d.png"});
    write("x/.gen/key.json", "{}");
    write("assetc.toml", "[[rule]]\nmatch = '**/.gen/*.png'\n[[rule]]\nmatch = '**.json'\ndata = true");
    EXPECT_EQ(sprites(), "x/.gen/a.png");
    EXPECT_EQ(names_of(pack().data_files()), "");
    EXPECT_EQ(build().hidden_folders, (std::vector<std::string>{".git", "x/.gen/.deeper"}));
}

TEST_F(Shipping, NumberedImagesMakeAnAnimationIfTheyCountLikeFrames) {
    draw_all({"hit.png", "hit2.png", "hit3.png", "icon16.png", "icon32.png", "icon128.png", "r_7.png",
              "r_8.png", "w.png", "w/1.png", "w/3.png", "z.png", "z0.png", "z1.png"});
    EXPECT_EQ(animations(),
              "hit=hit.png,hit2.png,hit3.png r=r_7.png,r_8.png w=w/1.png,w/3.png z=z0.png,z1.png");
    EXPECT_EQ(messages(), "");
    write("assetc.toml", "guess_animations = false\n[[rule]]\nmatch = 'r_*'\nguess_animations = true");
    EXPECT_EQ(animations(), "r=r_7.png,r_8.png");
}

TEST_F(Shipping, AnAmbiguousRunIsNamed) {
    draw_all({"j_01.png", "j_1.png", "j_2.png", "k.png", "k1.png", "k2.png", "m3.png", "m4.png", "m6.png"});
    EXPECT_EQ(animations(), "j=j_1.png,j_2.png k=k1.png,k2.png");
    for (const char* file : {"j_01.png", "k.png", "m3.png"})
        EXPECT_HAS(messages(), std::string(file) + ": warning[ambiguous-animation]");
    write("assetc.toml", "[[rule]]\nmatch = ['j_01.png', 'k.png', 'm*']\nguess_animations = false");
    EXPECT_EQ(messages(), "");
}

TEST_F(Shipping, TheLinearFilterGetsTheMarginThatItReads) {
    draw_all({"a.png"});
    write("assetc.toml", "filter = 'linear'\npadding = 0");
    EXPECT_EQ(pack().pages()[0].margin, 1);
    write("assetc.toml", "padding = 0");
    EXPECT_EQ(pack().pages()[0].margin, 0);
}

TEST_F(Shipping, ANewTiledProjectIsSeenByMapsInTheCache) {
    write("m.tmx", map_with("<objectgroup><object id='1' type='Wall'/></objectgroup>"));
    pack();
    const std::string plain = pack_bytes();
    write("../game.tiled-project",
          R"({"propertyTypes": [{"name": "Wall", "type": "class", "useAs": ["object"],
        "members": [{"name": "hp", "type": "int", "value": 10}]}]})");
    EXPECT_HAS(messages(), R"(include = ["../game.tiled-project"])");
    write("assetc.toml", R"(include = ["../game.tiled-project"])");
    EXPECT_EQ(messages(), "");
    EXPECT_TRUE(pack_bytes() != plain && pack_bytes() == clean_bytes());
}

TEST_F(Shipping, ACacheInTheUsersFolderRemovesNothingOfTheirs) {
    draw_all({"a.png"});
    for (const char* name : {"cache/game.needs", "cache/game.manifest"}) write_file(dir / name, "theirs");
    pack();
    EXPECT_EQ(read_file(dir / "cache/game.needs") + read_file(dir / "cache/game.manifest"), "theirstheirs");
}

TEST(Watch, WritesThePackAgainWhenItIsDeleted) {
    for (const bool poll : {false, true}) {
        const Workspace space;
        space.draw("a.png", noise_image({4, 4}, 1));
        int written = 0;
        watch(space.request, poll, [&](const BuildResult& result) {
            written += result.outcome == Outcome::written ? 1 : 0;
            return written < 2 && (fs::remove(space.request.pack), true);
        });
        EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
    }
}

}  // namespace
}  // namespace assetc::test
