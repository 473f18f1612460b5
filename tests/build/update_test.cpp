// Builds that keep the last pack's layout, and the edits after which they must not.

#include <random>

#include "build/workspace.h"
#include "import/aseprite/aseprite_writer.h"

namespace assetc::test {
namespace {

// The seed decides the colours, and `hole` which pixel inside the mask is missing.
Image holed_image(unsigned seed, int hole = 0) {
    Image image = noise_image({8, 8}, seed);
    image.at(2 + hole, 3) = {};
    return image;
}

std::string map_of(const std::string& cells, const std::string& objects = "") {
    return "<map orientation='orthogonal' width='2' height='1' tilewidth='4' tileheight='4'>"
           "<tileset firstgid='1' source='tiles.tsx'/><layer id='1' width='2' height='1'><data "
           "encoding='csv'>" +
           cells + "</data></layer><objectgroup id='2'>" + objects + "</objectgroup></map>";
}

std::string two_frames(const Image& first, const Image& second) {
    return AsepriteWriter({8, 8}).layer({"a"}).cel({}, first).frame().cel({}, second).bytes();
}

class Update : public testing::Test {
protected:
    Update() {
        space.draw("a.png", holed_image(1));
        space.draw("b.png", holed_image(2));
        space.draw("tiles.png", holed_image(3));
        space.write("bat.aseprite", two_frames(holed_image(4), holed_image(5, 1)));
        space.write("tiles.tsx",
                    "<tileset name='t' tilewidth='4' tileheight='4'><image source='tiles.png'/></tileset>");
        space.write("east.tmx", map_of("1,2"));
        space.write("west.tmx", map_of("1,2"));
        space.write("land.world", R"({"maps": [{"fileName": "west.tmx", "x": 0, "y": 0},
                                               {"fileName": "east.tmx", "x": 8, "y": 0}]})");
        space.write("s.xml", scene_showing({"a.png", "b.png"}));
        space.pack();
    }

    // Builds, and checks the result against a clean build's.
    bool keeps_layout() const {
        BuildRequest request = space.request;
        request.pack = (space.dir / "clean.apak").string();
        request.cache.clear();
        const BuildResult result = space.build();
        const BuildResult clean = build(request);
        EXPECT_TRUE(result.diagnostics.all == clean.diagnostics.all) << messages_of(result);
        EXPECT_EQ(result.summary.pack_bytes, clean.summary.pack_bytes);
        EXPECT_TRUE(clean.diagnostics.failed() || space.pack_bytes() == read_file(request.pack));
        return result.work.layout_kept;
    }

    Workspace space;
};

TEST_F(Update, ServesNewColoursMasksTilesAndObjects) {
    space.draw("a.png", holed_image(10));
    EXPECT_TRUE(keeps_layout());
    space.draw("a.png", holed_image(10, 2));
    space.write("bat.aseprite", two_frames(holed_image(4), holed_image(11, 3)));
    EXPECT_TRUE(keeps_layout());
    space.write("east.tmx", "\n\n" + map_of("4,0", "<object id='7' gid='3' x='1' y='2'/>"));
    space.write("s.xml", scene_showing({"a.png", "b.png", "a.png"}));
    keeps_layout();
    space.write("east.tmx",
                map_of("3,3", "<object id='7' gid='3' x='5' y='2'/><object id='8' name='door'/>"));
    space.write("s.xml", scene_showing({"a.png", "b.png", "b.png", "a.png"}));
    EXPECT_TRUE(keeps_layout());
    EXPECT_EQ(space.build().outcome, Outcome::up_to_date);

    // The cache still has all that the long way needs.
    space.draw("c.png", holed_image(12));
    EXPECT_EQ(imported_by(space.build()), "c.png");
    EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
}

TEST_F(Update, GivesWayWhenSpritesComeToShareTheirPixelsOrCeaseTo) {
    space.draw("a.png", holed_image(2));
    EXPECT_FALSE(keeps_layout());
    for (const char* name : {"a.png", "b.png"}) space.draw(name, holed_image(10));
    EXPECT_TRUE(keeps_layout());
    space.draw("b.png", holed_image(11));
    EXPECT_FALSE(keeps_layout());
    for (const char* name : {"a.png", "b.png"}) space.draw(name, holed_image(12));
    EXPECT_FALSE(keeps_layout());
}

TEST_F(Update, GivesWayToANewSizeANewReferenceOrAFault) {
    space.draw("a.png", noise_image({8, 7}, 1));
    const BuildResult resized = space.build();
    EXPECT_FALSE(resized.work.layout_kept);
    EXPECT_EQ(imported_by(resized), "a.png");
    space.write("s.xml", scene_showing({"b.png", "a.png"}));
    EXPECT_FALSE(keeps_layout());
    space.write("east.tmx", "<map");
    EXPECT_FALSE(keeps_layout());
}

TEST_F(Update, GivesWayWhenAnotherImportReadsTheFile) {
    space.write("assetc.toml", "[[rule]]\nmatch = 'tiles.png'\nmask = 'a.png'\n");
    space.pack();
    space.draw("a.png", holed_image(1, 3));
    EXPECT_FALSE(keeps_layout());
    space.write("all.xml", scene_showing({"tiles.png"}));
    space.pack();
    space.draw("tiles.png", holed_image(10));
    EXPECT_FALSE(keeps_layout());
}

TEST_F(Update, GivesWayToBlocksWarningsAndBudgets) {
    space.write("assetc.toml", "format = 'bc3'\n");
    space.pack();
    space.draw("a.png", holed_image(10));
    EXPECT_FALSE(keeps_layout());

    space.write("s.xml", scene_showing({"A.png"}));
    ASSERT_NE(space.messages(), "");
    space.write("s.xml", scene_showing({"A.png"}) + "<!-- A warning quotes this line. -->");
    EXPECT_FALSE(keeps_layout());

    fs::remove(space.source("assetc.toml"));
    space.draw("a.png", plain_image({64, 64}, {1, 2, 3, 255}));
    const std::string room = std::to_string(space.pack().file_size() + 1000);
    space.write("assetc.toml", "[budget]\npack_bytes = " + room + "\n");
    space.pack();
    space.draw("a.png", noise_image({64, 64}, 1));
    EXPECT_HAS(space.messages(), "over-budget");
}

TEST_F(Update, TakesNoByteFromADamagedPack) {
    for (const std::size_t at : {std::size_t{200}, space.pack_bytes().size() - 40}) {
        std::string damaged = space.pack_bytes();
        damaged.at(at) ^= 1;
        write_file(space.request.pack, damaged);
        space.draw("a.png", holed_image(static_cast<unsigned>(at)));
        EXPECT_FALSE(keeps_layout());
    }
}

// From few enough pictures that duplicates come and go, and old versions return.
TEST_F(Update, AnyHistoryOfSmallEditsGivesTheBytesOfACleanBuild) {
    std::mt19937 random(1);
    const auto image = [&] {
        const unsigned seed = random() % 12;
        return holed_image(seed, static_cast<int>(random() % 2));
    };
    const auto tile = [&] { return std::to_string(1 + random() % 4); };
    int kept = 0;
    for (int step = 0; step < 80 && !HasFailure(); ++step) {
        for (unsigned edits = 1 + random() % 2; edits > 0; --edits) {
            const Image first = image();
            const std::string cell = tile();
            const std::string name(1, static_cast<char>('a' + random() % 2));
            switch (random() % 5) {
            case 0: space.write("bat.aseprite", two_frames(first, image())); break;
            case 1: space.write("west.tmx", map_of(cell + "," + tile())); break;
            case 2: space.write("s.xml", scene_showing({"a.png", name + ".png", "b.png"})); break;
            default: space.draw(name + ".png", first);
            }
        }
        kept += keeps_layout() ? 1 : 0;
    }
    EXPECT_GT(kept, 20);
}

}  // namespace
}  // namespace assetc::test
