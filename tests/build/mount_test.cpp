// Packs that are built with --base, and mounted over it.

#include "assetrt/pack_watcher.h"
#include "assetrt/scene_manager.h"
#include "assetrt/tooling.h"
#include "build/levels.h"
#include "build/workspace.h"
#include "inspect/diff/diff.h"

namespace assetc::test {
namespace {

// Not fs::copy, which with MinGW takes any two folders that exist for the same one.
void copy_sources(const Workspace& from, const Workspace& to) {
    for (const auto& entry : fs::recursive_directory_iterator(from.request.content)) {
        if (!entry.is_regular_file()) continue;
        to.write(entry.path().lexically_relative(from.request.content).generic_string(),
                 read_file(entry.path()));
    }
}

using assetrt::ErrorCode;
using assetrt::Pack;

struct Mounts : testing::Test {
    Workspace game;
    Workspace mod;

    Mounts() {
        mod.request.bases = {game.request.pack};
        for (int i = 1; i <= 4; ++i) game.draw(fmt::format("run_{}.png", i), noise_image({8, 8}, i));
        game.draw("hero.png", framed(noise_image({4, 4}, 5), {8, 8}, 2, 2));
        game.draw("land.png", noise_image({16, 8}, 6));
        game.write(
            "hero.ani",
            "<animation><sprite><frame file='hero.png'><pivot at='bottom'/></frame></sprite></animation>");
        game.write("s.xml", scene_showing({"hero.ani", "run"}));
        game.write("land.tsx",
                   land_tileset("objectalignment='center'",
                                "<tile id='5' type='lava'><properties><property name='hurt' type='int' "
                                "value='3'/></properties><objectgroup><object width='4' height='2'/>"
                                "</objectgroup></tile>"));
        game.write("cave.tmx", one_cell_map(external_land, 5));
        game.write("story.txt", "once");
        game.write("assetc.toml", "[[rule]]\nmatch = '*.txt'\ndata = true");
        game.pack();
    }

    Pack mounted() const { return Pack::mount({game.pack(), mod.pack()}).value(); }

    /// Checks that the mounted packs are, to a player, what one build of all the files gives.
    void expect_as_a_whole_rebuild() const {
        const Pack set = mounted();
        const Workspace whole;
        for (const Workspace* part : {&game, &mod}) copy_sources(*part, whole);
        const std::vector<PackedAsset> assets = assets_in(whole.pack());
        EXPECT_EQ(assets_in(set).size(), assets.size());
        EXPECT_EQ(diff_text(without_costs(diff_packs(whole.pack(), set)), Style::json),
                  diff_text({}, Style::json));
    }

    static PackDiff without_costs(PackDiff diff) {
        diff.before = diff.after = {};
        return diff;
    }

    std::string own_assets() const {
        const Pack built = mod.pack();
        std::string names;
        for (const AssetKind kind : every_kind) {
            for (const PackedAsset asset : assets_in(built, kind))
                names.append(names.empty() ? "" : " ").append(name_of(built, asset));
        }
        return names;
    }
};

TEST_F(Mounts, ARepaintedSpriteWinsInsideScenesAndAnimationsWithItsBoxMaskAndSize) {
    mod.draw("hero.png", framed(plain_image({3, 9}, {9, 9, 9, 255}), {12, 20}, 1, 7));
    EXPECT_EQ(own_assets(), "hero.png");
    expect_as_a_whole_rebuild();

    const Pack set = mounted();
    const assetrt::Frame frame = set.animation(set.find_animation("hero.ani")).frames[0];
    EXPECT_EQ(frame.box, (Box{{1, 7}, {4, 16}}));
    EXPECT_EQ(frame.pivot, (Vec2{6, 20}));
    EXPECT_EQ(set.mask(frame.sprite)->bounds, (Rect{1, 7, 3, 9}));
    const assetrt::GroupId group = set.pages()[set.sprite(frame.sprite).page.index].group;
    EXPECT_EQ(std::ranges::count(set.scene(set.find_scene("s.xml")).groups, group), 1);
}

TEST_F(Mounts, TheLaterPackWinsWhicheverThatIs) {
    mod.write("story.txt", "twice");
    mod.write("assetc.toml", "[[rule]]\nmatch = '*.txt'\ndata = true");
    const auto story = [](const Pack& pack) { return pack.data(pack.find_data("story.txt")).value().size(); };
    EXPECT_EQ(story(mounted()), 5U);
    EXPECT_EQ(story(Pack::mount({mod.pack(), game.pack()}).value()), 4U);
}

TEST_F(Mounts, RepaintedFramesLeaveTheAnimationWholeAndNewOnesExtendIt) {
    mod.draw("run_2.png", noise_image({8, 8}, 12));
    mod.draw("run_3.png", noise_image({8, 8}, 13));
    EXPECT_EQ(own_assets(), "run_2.png run_3.png");
    expect_as_a_whole_rebuild();
    mod.draw("run_5.png", noise_image({8, 8}, 15));
    EXPECT_EQ(own_assets(), "run_2.png run_3.png run_5.png run");
    expect_as_a_whole_rebuild();
}

TEST_F(Mounts, ARepaintedTilesetImageReplacesOnlyTheTilesThatDiffer) {
    Image land = noise_image({16, 8}, 6);
    land.at(5, 5) = {1, 2, 3, 255};
    mod.draw("land.png", land);
    EXPECT_EQ(own_assets(), "land.tsx#5");
    expect_as_a_whole_rebuild();

    mod.draw("land.png", noise_image({8, 8}, 6));
    EXPECT_HAS(mod.messages(), "land.png: error[rect-outside-image]");
}

TEST_F(Mounts, AnEditedTilesetReplacesThatOfTheBasesMaps) {
    mod.write("land.tsx", land_tileset("", "<tile id='5' type='ice'/>"));
    EXPECT_EQ(own_assets(), "land.tsx");
    expect_as_a_whole_rebuild();
}

TEST_F(Mounts, ANewLevelFindsItsArtAndTilesetInTheBase) {
    mod.write("more/a.tmx", one_cell_map("<tileset firstgid='1' source='../land.tsx'/>", 2,
                                         "<objectgroup><object id='1' gid='6' x='9' y='9'/></objectgroup>"));
    mod.write("more/b.xml", scene_showing({"../hero.ani", "run", "land.tsx#1"}));
    EXPECT_EQ(own_assets(), "more/a.tmx more/b.xml");
    expect_as_a_whole_rebuild();

    // Copies, which the editor needs, add nothing.
    for (const char* name : {"land.tsx", "land.png"}) fs::copy_file(game.source(name), mod.source(name));
    EXPECT_EQ(own_assets(), "more/a.tmx more/b.xml");
    EXPECT_EQ(mod.pack_bytes(), mod.clean_bytes());
}

TEST_F(Mounts, AMapThatEmbedsATilesetBorrowsTheBasesCutsOrSaysWhichItLacks) {
    mod.write("a.tmx", one_cell_map(embedded_land, 6));
    const Pack set = mounted();
    EXPECT_EQ(set.sprite(only_tile(assetrt::Scene::load(set, "a.tmx").value()).sprite).name, "land.tsx#6");
    EXPECT_EQ(set.find_sprite("a.tmx#land/6"), set.find_sprite("land.tsx#6"));
    mod.write("a.tmx", one_cell_map(land_tileset("firstgid='1' margin='1'"), 0));
    EXPECT_HAS(mod.messages(), "no sprite of the 4x4 pixels at 1, 1 of 'land.png'");
}

TEST_F(Mounts, ReplacingOneMapLeavesAloneThoseThatSharedItsEmbeddedTileset) {
    for (const char* name : {"a.tmx", "b.tmx"}) game.write(name, one_cell_map(embedded_land, 1));
    game.pack();
    mod.draw("snow.png", noise_image({16, 8}, 7));
    mod.write("a.tmx", one_cell_map(land_tileset("firstgid='1'", "", "snow.png"), 1));
    const Pack set = mounted();
    const std::vector<Image> pages = pages_of(set);
    for (const auto& [map, seed] : {std::pair{"a.tmx", 7}, {"b.tmx", 6}}) {
        const assetrt::SpriteId tile = only_tile(assetrt::Scene::load(set, map).value()).sprite;
        EXPECT_EQ(frame_of(set.sprite(tile), pages).pixels,
                  crop(noise_image({16, 8}, seed).view(), {4, 0, 4, 4}).pixels);
        EXPECT_EQ(set.find_sprite(std::string(map) + "#land/1"), tile);
    }
}

TEST_F(Mounts, APatchOfTheWholeFolderHoldsWhatChanged) {
    copy_sources(game, mod);
    EXPECT_EQ(own_assets(), "");
    mod.write("cave.tmx", one_cell_map(external_land, 4));
    mod.write("story.txt", "nine");
    mod.draw("new.png", noise_image({2, 2}, 1));
    EXPECT_EQ(own_assets(), "new.png cave.tmx story.txt");
    expect_as_a_whole_rebuild();
}

TEST_F(Mounts, ABareNameMeansTheSamePartAsInTheBase) {
    game.draw("sheet.png", noise_image({8, 4}, 1));
    game.write("assetc.toml",
               "[[rule]]\nmatch = 'sheet.png'\ngrid = 4\nanimations.walk = '1, 0'\nanimations.idle = '0'");
    game.pack();
    mod.write("a.xml", scene_showing({"sheet.png"}));
    expect_as_a_whole_rebuild();
    mod.draw("sheet.png", noise_image({8, 4}, 2));
    EXPECT_HAS(mod.messages(), "warning[base-parts]");
}

TEST_F(Mounts, AReferenceThatNothingSatisfiesIsAnErrorThatNamesIt) {
    mod.write("a.xml", scene_showing({"heor.png"}));
    EXPECT_HAS(mod.messages(), "there is no file 'heor.png' (did you mean 'hero.png'?)");

    mod.write("a.xml", scene_showing({"hero.png"}));
    const Pack alone = mod.pack();
    EXPECT_TRUE(alone.verify());
    EXPECT_HAS(assetrt::Scene::load(alone, "a.xml").error().message, "the sprite 'hero.png'");
    const Workspace other;
    other.draw("x.png", noise_image({2, 2}, 1));
    const auto refused = Pack::mount({other.pack(), alone});
    EXPECT_EQ(refused.error().code, ErrorCode::not_found);
    EXPECT_HAS(refused.error().message, "the sprite 'hero.png', which no mounted pack has");
}

TEST_F(Mounts, ANewBaseMakesTheBuildRunAgain) {
    mod.write("a.xml", scene_showing({"hero.png"}));
    mod.pack();
    EXPECT_EQ(mod.build().outcome, Outcome::up_to_date);
    for (const char* name : {"hero.png", "hero.ani", "s.xml"}) fs::remove(game.source(name));
    game.pack();
    EXPECT_HAS(mod.messages(), "error[missing-file]");
    write_file(game.request.pack, "not a pack");
    EXPECT_HAS(mod.messages(), "error[bad-base]");
    mod.request.pack = game.request.pack;
    EXPECT_EQ(mod.build().outcome, Outcome::misused);
}

TEST_F(Mounts, APackOfTheFirstFormatServesAsABase) {
    const std::string old = (source_dir() / "tests/golden/1.0/levels.apak").string();
    const Pack base = Pack::open(old).value();
    const std::string name(base.sprite(base.scene(base.find_scene("stage.xml")).sprites[0]).name);
    mod.request.bases = {old};
    mod.write("a.xml", scene_showing({name}));
    const Pack set = Pack::mount({base, mod.pack()}).value();
    EXPECT_EQ(set.sprite(set.scene(set.find_scene("a.xml")).sprites[0]).name, name);
    for (const assetrt::SceneInfo& scene : set.scenes()) EXPECT_TRUE(assetrt::Scene::load(set, scene.name));
}

TEST_F(Mounts, AnIdOfAnotherPackIsDetectedButThoseOfTheBaseStayGood) {
    mod.draw("a.png", noise_image({2, 2}, 1));
    mod.draw("hero.png", noise_image({3, 3}, 1));
    const Pack base = game.pack();
    const Pack set = mounted();
    EXPECT_EQ(set.sprite(base.find_sprite("hero.png")).size, (Size{3, 3}));

    const assetrt::SpriteId foreign = mod.pack().find_sprite("a.png");
    for (const Pack& pack : {base, set}) {
        EXPECT_FALSE(pack.has(foreign));
        EXPECT_EQ(pack.sprite(foreign).name, "");
        EXPECT_HAS(pack.mask(foreign).error().message, "another pack");
        EXPECT_FALSE(pack.read_page(mod.pack().sprite(foreign).page));
        assetrt::Scene scene = assetrt::Scene::load(pack, "s.xml").value();
        int reports = 0;
        scene.on_stale_handle() = [&] { ++reports; };
        EXPECT_FALSE(scene.spawn(scene.layers()[0], {}, foreign));
        EXPECT_FALSE(scene.play(scene.objects()[0], foreign));
        EXPECT_EQ(reports, 2);
    }
    EXPECT_FALSE(base.has(set.find_sprite("a.png")));

    // A build with the same names numbers them alike.
    const assetrt::SpriteId kept = base.find_sprite("run_2.png");
    game.draw("run_2.png", noise_image({5, 5}, 9));
    EXPECT_EQ(game.pack().sprite(kept).size, (Size{5, 5}));
    game.draw("a.png", noise_image({2, 2}, 1));
    EXPECT_FALSE(game.pack().has(kept));
}

TEST_F(Mounts, AManagersScenesPlayOnWithWhatTheNewPackAddsOrReplaces) {
    assetrt::SceneManager scenes(game.pack());
    const assetrt::ObjectId hero = scenes.load(0, "s.xml").value()->objects()[0];
    scenes.find(0U)->edit(hero).position = {50, 60};
    mod.draw("hat.png", noise_image({2, 2}, 1));
    mod.write("a.xml", scene_showing({"hero.png"}));
    ASSERT_TRUE(scenes.mount(mod.pack()));
    EXPECT_EQ(scenes.find(0U)->object(hero).position, (Vec2{50, 60}));
    scenes.find(0U)->update(1);
    EXPECT_TRUE(scenes.find(0U)->play(hero, scenes.pack().find_sprite("hat.png")));
    EXPECT_TRUE(scenes.find(0U)->play(hero, scenes.pack().find_sprite("hero.png")));
    EXPECT_TRUE(scenes.load(1, "a.xml"));

    mod.draw("hero.png", noise_image({30, 30}, 1));
    ASSERT_TRUE(scenes.mount(mod.pack()));
    const assetrt::Scene& reloaded = *scenes.find(0U);
    EXPECT_EQ(reloaded.object(hero).position, (Vec2{50, 60}));
    EXPECT_EQ(reloaded.frame(hero).box, (Box{{}, {30, 30}}));
}

TEST_F(Mounts, AWatcherFollowsEveryFile) {
    mod.draw("hero.png", noise_image({3, 3}, 1));
    mod.pack();
    assetrt::PackWatcher watcher(game.request.pack, {mod.request.pack});
    const auto widths = [&] {
        const Pack set = watcher.poll().value().value();
        return std::pair(set.sprite(set.find_sprite("hero.png")).size.width,
                         set.sprite(set.find_sprite("run_1.png")).size.width);
    };
    EXPECT_EQ(widths(), std::pair(3, 8));
    EXPECT_FALSE(watcher.poll());
    mod.draw("hero.png", noise_image({4, 4}, 1));
    mod.pack();
    EXPECT_EQ(widths(), std::pair(4, 8));
    game.draw("run_1.png", noise_image({9, 9}, 1));
    game.pack();
    EXPECT_EQ(widths(), std::pair(4, 9));
}

TEST_F(Mounts, TheCommandsReadAPackWithoutItsBaseOrSayThatTheyCannot) {
    mod.write("a.tmx", one_cell_map(external_land, 2));
    mod.write("b.ani", "<animation><sprite><frame file='hero.png'/></sprite></animation>");
    mod.pack();
    const std::string& path = mod.request.pack;
    const Ran dumped = run({"assetc", "dump", path, "--json"});
    EXPECT_HAS(dumped.out, "\"imports\"");
    EXPECT_HAS(dumped.out, "\"land.tsx\"");
    for (const auto& words : std::vector<std::vector<std::string>>{
             {"assetc", "dump", path},
             {"assetc", "dump", path, "b.ani"},
             {"assetc", "dump", path, "--unused"},
             {"assetc", "verify", path},
             {"assetc", "diff", path, path},
             {"assetc", "extract", path, "-o", "out"},
             {"assetc", "report", game.request.pack, "--mount", path, "-o", "r.html"}}) {
        const Ran ran = run(words, mod.dir.path());
        EXPECT_EQ(ran.status, 0) << words[1] << ran.err;
    }
    const Ran report = run({"assetc", "report", path, "-o", "r.html"}, mod.dir.path());
    EXPECT_EQ(report.status, 1);
    EXPECT_HAS(report.err, "the sprite 'hero.png' of a base pack");
}

}  // namespace
}  // namespace assetc::test
