// Which files a build takes, and under which names.

#include "build/workspace.h"
#include "cache/spool.h"
#include "system/paths.h"

namespace assetc::test {
namespace {

TEST(Sources, OnlyTakesTheMatchAndWhatItRefersTo) {
    Workspace space;
    for (const char* name : {"a.png", "b.png", "run_1.png", "run_2.png"})
        space.draw(name, noise_image({4, 4}, 1));
    space.write("fox.ani", "<animation><sprite><frame file='a.png'/></sprite></animation>");
    space.write("levels/one.xml", scene_showing({"fox.ani", "run"}));
    space.write("levels/two.xml", scene_showing({"missing.png"}));
    space.write("broken.png", "not an image");
    space.request.only = {"levels/o*.xml"};
    EXPECT_EQ(space.messages(), "");
    const assetrt::Pack pack = space.pack();
    EXPECT_EQ(names_of(pack.sprites()), "a.png run_1.png run_2.png");
    EXPECT_EQ(names_of(pack.animations()), "fox.ani run");

    space.request.only = {"levels/onw.xml"};
    EXPECT_HAS(space.messages(), "no file matches 'levels/onw.xml' (did you mean 'levels/one.xml'?)");
}

TEST(Sources, DataRulesStoreFilesAsTheyAreAndOthersAreCounted) {
    const Workspace space;
    const std::string sound(5000, '\r');
    space.write("sounds/hit.wav", sound);
    space.write("sounds/empty.wav", "");
    space.write("sounds/draft.wav", "x");
    space.write("notes.txt", "x");
    space.write("foreign.json", "{\"a\": 1}");
    space.write(
        "assetc.toml",
        "[[rule]]\nmatch = 'sounds/**'\ndata = True\n[[rule]]\nmatch = '**/draft*'\nexclude = true\n");
    EXPECT_EQ(space.build().summary.skipped, (std::vector<std::string>{"foreign.json", "notes.txt"}));
    const assetrt::Pack pack = space.pack();
    EXPECT_EQ(names_of(pack.data_files()), "sounds/empty.wav sounds/hit.wav");
    const auto bytes = pack.data(pack.find_data("sounds/hit.wav")).value();
    EXPECT_EQ(std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size()), sound);
}

TEST(Sources, ASheetIsPackedWholeOnlyIfSomethingAsksForIt) {
    const Workspace space;
    space.draw("sheet.png", noise_image({8, 4}, 1));
    space.write("assetc.toml", "[[rule]]\nmatch = 'sheet.png'\ngrid = [4, 4]\n");
    EXPECT_EQ(names_of(space.pack().sprites()), "sheet.png#0 sheet.png#1");
    space.write("s.xml", "<scene><layer id='0'><texture id='0' file='sheet.png'/></layer></scene>");
    EXPECT_EQ(names_of(space.pack().sprites()), "sheet.png sheet.png#0 sheet.png#1");
}

TEST(Sources, AMapsEmbeddedImageIsPackedOnceHoweverManyScenesIncludeTheMap) {
    Workspace space;
    // A BMP of one red pixel.
    space.write("m.tmx", R"(<map orientation="orthogonal" tilewidth="1" tileheight="1"><imagelayer><image>
        <data encoding="base64">Qk06AAAAAAAAADYAAAAoAAAAAQAAAAEAAAABABgAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAD/AA==</data>
        </image></imagelayer></map>)");
    for (const char* name : {"a.xml", "z.xml"}) space.write(name, "<scene><include file='m.tmx'/></scene>");
    EXPECT_EQ(names_of(space.pack().sprites()), "m.tmx#layer0");
    space.request.only = {"*.xml"};
    EXPECT_EQ(names_of(space.pack().sprites()), "m.tmx#layer0");
}

TEST(Sources, BackslashesCaseAndAccentsFindTheFile) {
    const Workspace space;
    space.draw("art/Hero.PNG", noise_image({4, 4}, 1));
    space.draw("cafe\xcc\x81.png", noise_image({4, 4}, 2));
    space.write("s.xml", scene_showing({"art\\Hero.PNG", "caf\xc3\xa9.png"}));
    EXPECT_EQ(space.messages(), "");
    EXPECT_EQ(names_of(space.pack().sprites()), "art/Hero.PNG caf\xc3\xa9.png");
    const std::string exact = space.pack_bytes();

    space.write("s.xml", scene_showing({"art/hero.png", "cafe\xcc\x81.png"}));
    EXPECT_HAS(space.messages(),
               "warning[path-case]: 'art/hero.png' differs in letter case from the file 'art/Hero.PNG'");
    EXPECT_TRUE(space.pack_bytes() == exact);

    if (fs::exists(space.source("art/hero.png"))) return;  // This file system cannot hold both.
    space.draw("art/hero.png", noise_image({4, 4}, 3));
    EXPECT_HAS(space.messages(), "art/hero.png: warning[name-case]");
}

TEST(Sources, APathMayLeaveTheFolderOnlyForOneThatIsIncluded) {
    const Workspace space;
    space.draw("../lib/used.png", noise_image({4, 4}, 1));
    space.draw("../lib/unused.png", noise_image({4, 4}, 2));
    space.write("s.xml", scene_showing({"../lib/used.png"}));
    EXPECT_HAS(space.messages(), "error[outside-content]");
    space.write("assetc.toml", "include = ['../lib']");
    EXPECT_EQ(names_of(space.pack().sprites()), "../lib/used.png");
}

TEST(Sources, ClutterLinkLoopsAndOutputsInsideTheFolderDoNoHarm) {
    Workspace space;
    space.draw("d/a.png", noise_image({4, 4}, 1));
    space.write("assetc.toml", "[[rule]]\nmatch = ['out/**', '**.wav']\ndata = true\n");
    space.write("b.wav", "x");
    const std::string tidy = space.clean_bytes();

    for (const char* name :
         {".hidden.png", ".git/x.png", "__MACOSX/d/a.png", "a.png~", "~$a.png", "#s.xml#", "s.xml.bak"})
        space.write(name, "junk");
    if (!on_windows) {  // There, making links is a privilege.
        fs::create_directory_symlink("..", space.source("d/up"));
        fs::create_directory_symlink("../..", space.source("d/above"));
        fs::create_symlink("loop", space.source("loop"));
    }
    space.request.pack = space.source("out/game.apak").string();
    space.request.cache = space.source("out/cache").string();
    EXPECT_EQ(space.build().outcome, Outcome::written);
    EXPECT_EQ(space.build().outcome, Outcome::up_to_date);
    EXPECT_TRUE(space.pack_bytes() == tidy);
}

TEST(Sources, OnlyPicturesAreTwinsAndOneWithNoOwnerIsNotLost) {
    const Workspace space;
    space.draw("a.png", noise_image({4, 4}, 1));
    space.draw("a@2x.png", noise_image({8, 8}, 2));
    space.draw("b.png", noise_image({4, 4}, 3));
    space.write("s.xml", scene_showing({}));
    space.write("s@2x.xml", scene_showing({"b.png"}));
    space.write("assetc.toml", "[[rule]]\nmatch = 'a.png'\nexclude = true\n");
    const assetrt::Pack pack = space.pack();
    EXPECT_EQ(names_of(pack.sprites()), "a@2x.png b.png");
    EXPECT_EQ(names_of(pack.scenes()), "s.xml s@2x.xml");
}

TEST(Sources, AnImageThatIsCutStaysInTheAnimationOfItsNumberedSiblings) {
    const Workspace space;
    space.draw("walk_1.png", noise_image({8, 8}, 1));
    space.draw("walk_2.png", noise_image({8, 8}, 2));
    space.write("face.ani",
                R"(<animation><sprite><frame file="walk_2.png" width="4" height="4"/></sprite></animation>)");
    EXPECT_EQ(names_of(space.pack().sprites()), "walk_1.png walk_2.png#0,0,4,4");
    space.draw("walk_3.png", noise_image({8, 8}, 3));
    const assetrt::Pack pack = space.pack();
    EXPECT_EQ(pack.animation(pack.find_animation("walk")).frames.size(), 3U);
}

TEST(Sources, TheImageOfADroppedTileIsNotPackedForTheMap) {
    Workspace space;
    space.draw("coin.png", noise_image({8, 8}, 1));
    space.draw("door.png", noise_image({8, 8}, 2));
    space.write("a.tmx",
                "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                "<tileset firstgid='1'><tile id='0'><image source='coin.png'/></tile>"
                "<tile id='1'><image source='door.png'/></tile></tileset>"
                "<layer><data encoding='csv'>1</data></layer></map>");
    space.request.only = {"a.tmx"};
    EXPECT_EQ(names_of(space.pack().sprites()), "coin.png door.png");
    space.write("assetc.toml", "[[rule]]\nmatch = 'a.tmx'\ndrop_unused_tiles = true\n");
    EXPECT_EQ(names_of(space.pack().sprites()), "coin.png");
}

TEST(Sources, ALibgdxAtlasMayHaveItsOldExtension) {
    const Workspace space;
    space.draw("page.png", noise_image({4, 4}, 1));
    space.write("old.pack", "\npage.png\nformat: RGBA8888\nfox\n  xy: 1, 1\n  size: 2, 2\n");
    EXPECT_EQ(names_of(space.pack().sprites()), "old.pack#fox");
}

TEST(Sources, TheHintForAMovedFileIsAPathFromTheFileThatAsks) {
    const Workspace space;
    space.draw("art/tiles/cave.png", noise_image({4, 4}, 1));
    space.write("art/maps/cave.xml", scene_showing({"cave.png"}));
    EXPECT_HAS(space.messages(), "did you mean '../tiles/cave.png'?");
    fs::remove(space.source("art/tiles/cave.png"));
    EXPECT_EQ(space.messages().find("did you mean"), std::string::npos) << space.messages();
}

TEST(Sources, SettingsThatCannotActAreNamed) {
    const Workspace space;
    space.draw("ui/a@2x.png", noise_image({8, 8}, 1));
    space.draw("ui/a.png", noise_image({4, 4}, 1));
    space.write("s.xml", scene_showing({"ui/a.png"}));
    const std::vector<std::pair<const char*, const char*>> slips{
        {"[[rule]]\nmatch = 's.xml'\ngroup = 'level'\n",
         "assetc.toml:3:1: warning[unused-rule]: 'group' does nothing"},
        {"[[rule]]\nmatch = 'ui'\ngroup = 'ui'\n", "'ui/**' matches what is in it"},
        {"[[rule]]\nmatch = '**/*@2x.png'\npivot = 'top'\n", "'pivot' does nothing"},
        {"[[rule]]\nmatch = '**'\nhide_layers = 'sky'\n",
         "no file that this rule matches is an Aseprite file"},
        {"[[rule]]\nmatch = 'ui/*'\nsolid_tiles = 'wall'\n", "no file that this rule matches is a map"},
        {"[[rule]]\nmatch = 'content/ui/*'\n", "did you mean 'ui/*'?"},
        {"[[rule]]\nmatch = 'ui/e.png'\n", "did you mean 'ui/a.png'?"},
        {"[[rule]]\nmatch = '*.png'\n", "'**/*.png' looks in every folder"},
        {"[[rule]]\nmatch = 'ui/*.{png,jpg}'\n", "'match' also takes a list"},
        {"fps = 10\n", "it belongs in a [[rule]]"},
        {"[[rule]]\nmatch = '**'\ninclude = '../art'\n", "above the first [[rule]]"}};
    for (const auto& [settings, message] : slips) {
        space.write("assetc.toml", settings);
        EXPECT_HAS(space.messages(), message);
    }
    space.write("assetc.toml", "[[rule]]\nmatch = '**'\ngroup = 'all'\n");
    EXPECT_EQ(space.messages(), "");
}

TEST(Sources, MisplacedSettingsAreNamed) {
    const Workspace space;
    space.draw("ui/a.png", noise_image({4, 4}, 1));
    EXPECT_EQ(space.messages(), "");
    write_file(space.dir / "assetc.toml", "padding = 4");
    EXPECT_HAS(space.messages(), "../assetc.toml: warning[settings-unread]");
    space.write("assetc.toml", "");
    EXPECT_EQ(space.messages(), "");
    space.write("ui/assetc.toml", "padding = 4");
    EXPECT_HAS(space.messages(), "ui/assetc.toml: warning[settings-unread]");
    space.write("assetc.toml", "[[rule]]\nmatch = 'ui/assetc.toml'\nexclude = true\n");
    EXPECT_EQ(space.messages(), "");
}

TEST(Sources, AFrameDrawnOnlySharpIsNamed) {
    const Workspace space;
    for (const char* name : {"w_1.png", "w_3.png"}) space.draw(name, noise_image({4, 4}, 1));
    for (const char* name : {"w_1@2x.png", "w_2@2x.png", "x_1@2x.png", "x_2@2x.png"})
        space.draw(name, noise_image({8, 8}, 2));
    EXPECT_HAS(space.messages(),
               "w_2@2x.png: warning[frame-left-out]: this is no frame of the animation 'w'");
    space.draw("w_2.png", noise_image({4, 4}, 1));
    EXPECT_EQ(space.messages(), "");
}

TEST(Sources, AnImageThatTheAutomaticKeyErasesIsNamed) {
    const Workspace space;
    space.draw("wall.png", plain_image({4, 4}, {255, 0, 0, 255}));
    space.draw("clear.png", plain_image({4, 4}, {}));
    space.write("assetc.toml", "[[rule]]\nmatch = '*'\ncolor_key = 'auto'\n");
    EXPECT_HAS(space.messages(), "wall.png: warning[all-keyed-out]");
    EXPECT_EQ(space.build().diagnostics.all.size(), 1U);
    space.write("assetc.toml", "[[rule]]\nmatch = '*'\ncolor_key = '#ff0000'\n");
    EXPECT_EQ(space.messages(), "");
}

TEST(Sources, DataThatCannotBeStoredIsReported) {
    SKIP_ON_WINDOWS("names are not bytes, and making links is a privilege");
    const Workspace space;
    space.write("caf\xe9.lua", "x");
    fs::create_symlink("nowhere", space.source("gone.lua"));
    space.draw("a.png", noise_image({4, 4}, 1));
    EXPECT_EQ(space.messages(), "");
    space.write("assetc.toml", "[[rule]]\nmatch = '*.lua'\ndata = true\n");
    EXPECT_HAS(space.messages(), "error[bad-file-name]");
    EXPECT_HAS(space.messages(), "gone.lua: warning[broken-link]");
}

TEST(Sources, OutputsNeverReplaceOrHideTheUsersFiles) {
    const Workspace space;
    space.draw("art/a.png", noise_image({4, 4}, 1));
    const std::string image = read_file(space.source("art/a.png"));
    EXPECT_EQ(build({space.request.content, space.source("art/a.png").string()}).outcome, Outcome::misused);
    EXPECT_EQ(build({space.request.content, space.request.pack, space.source("art").string()}).outcome,
              Outcome::misused);
    EXPECT_EQ(build({(space.dir / "gone").string(), space.request.pack}).outcome, Outcome::refused);
    EXPECT_TRUE(read_file(space.source("art/a.png")) == image);
    EXPECT_FALSE(fs::exists(space.source("art/.gitignore")));
    EXPECT_FALSE(fs::exists(space.request.pack));
}

TEST(Sources, BulkPastTheMemoryBudgetComesBackFromDisk) {
    const TempDir scratch;
    Spool spool(scratch.path().string(), 1000);
    for (std::uint8_t i = 0; i < 10; ++i) spool.put({i, 0}, Bytes(300 + i, i));
    if (!on_windows) {  // There it keeps a name until it is closed.
        EXPECT_TRUE(fs::is_empty(scratch.path()));
    }
    for (std::uint8_t i = 0; i < 10; ++i) {
        Bytes buffer;
        const ByteView bytes = spool.get({i, 0}, buffer);
        EXPECT_EQ(Bytes(bytes.begin(), bytes.end()), Bytes(300 + i, i));
        EXPECT_EQ(buffer.empty(), i < 3);
    }
}

}  // namespace
}  // namespace assetc::test
