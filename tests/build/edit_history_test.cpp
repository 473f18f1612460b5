// The rule above all: after any history of edits, an incremental build gives the bytes of a clean one.

#include <algorithm>
#include <thread>

#include "build/workspace.h"
#include "import/aseprite/aseprite_writer.h"
#include "sound/tone.h"

namespace assetc::test {
namespace {

std::string double_quoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

// A content folder with a source for each importer, and the edits that people make to one.
class History {
public:
    explicit History(unsigned seed) : random_(seed) {
        for (const char* name : {"hero.png", "tiles.png", "ui.png"}) paint(name);
        for (int i = 0; i < 4; ++i) add_image();
        for (int kind = 0; kind < document_kinds; ++kind) write_document(kind);
    }

    Workspace space;

    std::string edit() {
        switch (below(13)) {
        case 0: return paint(any_of({"hero.png", "tiles.png", "ui.png"}));
        case 1: return add_image();
        case 2: return remove(loose_image());
        case 3: return rename_image();
        case 4: return swap_images();
        case 5: return edit_in_disguise();
        case 6: return change_settings();
        case 7:
            return fs::exists(space.source("levels/hero.png")) ? remove("levels/hero.png")
                                                               : paint("levels/hero.png");
        case 8: return damage_cache();
        case 9: return toggle_fault();
        default: return write_document(below(document_kinds));
        }
    }

private:
    static constexpr int document_kinds = 12;

    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    std::string number(int least, int most) { return std::to_string(least + below(most - least + 1)); }
    std::string any_of(const std::vector<std::string>& choices) {
        return choices[below(static_cast<int>(choices.size()))];
    }
    std::string loose_image() { return "loose/walk_" + number(1, 5) + ".png"; }

    // From few enough pictures that duplicates come and go.
    std::string paint(const std::string& name) {
        space.draw(name, framed(noise_image({12, 12}, below(6)), {16, 16}, below(2) * 4, 0));
        return "paint " + name;
    }

    std::string add_image() { return paint(loose_image()); }

    std::string remove(const std::string& name) {
        fs::remove(space.source(name));
        return "remove " + name;
    }

    std::string rename_image() {
        std::error_code absent;
        const std::string from = loose_image();
        fs::rename(space.source(from), space.source(loose_image()), absent);
        return "rename " + from;
    }

    std::string swap_images() {
        fs::rename(space.source("hero.png"), space.dir / "aside");
        fs::rename(space.source("tiles.png"), space.source("hero.png"));
        fs::rename(space.dir / "aside", space.source("tiles.png"));
        return "swap";
    }

    std::string edit_in_disguise() {
        const int kind = below(2) == 0 ? 1 : 3;
        const fs::path path = space.source(kind == 1 ? "levels/scene.xml" : "tiles.tsx");
        const auto time = fs::last_write_time(path);
        const auto size = fs::file_size(path);
        write_document(kind);
        fs::last_write_time(path, time);
        EXPECT_EQ(fs::file_size(path), size);
        return "edit with the same size and time";
    }

    std::string change_settings() {
        const std::string top =
            any_of({"", "padding = 4", "filter = 'linear'", "page_size = 32", "mask_alpha = 1", "scale = 0.5",
                    "format = 'bc3'", "share_mirrored = true\nrotate = true"});
        const std::string rule =
            any_of({"match = '*.wav'\ndata = true", "match = 'tiles.png'\ncolor_key = 'auto'",
                    "match = 'hero.png'\ngrid = [8, 8]", "match = 'loose/*'\nfps = 30\ngroup = 'g'",
                    "match = '**.tmx'\ndrop_unused_tiles = true", "match = 'ui.png'\ntrim = false",
                    "match = '*.wav'\nsound.format = 'flac'",
                    "match = 'ui.ttf'\nfont = { chars = '', chars_from = '*.txt' }"});
        space.write("assetc.toml", top + "\n[[rule]]\n" + rule + "\n");
        return "settings " + top + " " + rule;
    }

    std::string damage_cache() {
        std::vector<std::string> files;
        for (const auto& entry : fs::directory_iterator(space.request.cache))
            files.push_back(entry.path().string());
        std::ranges::sort(files);
        const std::string file = any_of(files);
        std::string bytes = read_file(file);
        const int how = bytes.empty() ? 0 : below(4);
        if (how == 0) bytes = "something else's file, longer than any footer";
        if (how == 1) bytes.resize(bytes.size() / 2);
        for (int i = 0; how >= 2 && i < 3; ++i) bytes[below(static_cast<int>(bytes.size()))] ^= 4;
        write_file(file, bytes);
        return "damage " + file;
    }

    std::string toggle_fault() {
        if (fs::exists(space.source("bad.ani")) || below(2) == 0) return remove("bad.ani");
        space.write("bad.ani", "<animation><sprite><frame file='loose/walk_1.png'/></sprite></animation>");
        return "refer to an image that comes and goes";
    }

    std::string write_document(int kind) {
        const std::string n = number(1, 4);
        const std::vector<std::pair<std::string, std::string>> documents{
            {"fox.ani", "<animation><sprite fps='" + n + "'><frame file='hero.png'/></sprite></animation>"},
            {"levels/scene.xml",
             "<scene><layer id='0'><texture id='0' x='" + n +
                 "' y='0' file='hero.png'/>"
                 "<gameobject id='1'><sprite file='fox.ani'/></gameobject>"
                 "<gameobject id='2'><sprite file='bat.aseprite'/></gameobject></layer></scene>"},
            {"levels/map.tmx",
             "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
             "<tileset firstgid='1' source='../tiles.tsx'/><layer id='1' name='l' width='2' height='1'>"
             "<data encoding='csv'>1," +
                 n + "</data></layer></map>"},
            {"tiles.tsx", "<tileset name='t' tilewidth='" + number(5, 8) +
                              "' tileheight='8'><image source='tiles.png'/></tileset>"},
            {"ui.json", double_quoted("{'frames':{'ok':{'frame':{'x':" + n +
                                      ",'y':0,'w':6,'h':6}}},'meta':{'image':'ui.png'}}")},
            {"world.ldtk",
             double_quoted(
                 "{'jsonVersion':'1.5.3','defs':{'tilesets':[{'uid':1,'identifier':'T','tileGridSize':8,"
                 "'relPath':'tiles.png','pxWid':16,'pxHei':16}],'layers':[{'uid':2}],'entities':[]},"
                 "'levels':[{'identifier':'One','iid':'one','uid':0,'pxWid':64,'pxHei':8,'layerInstances':"
                 "[{'__identifier':'L','__type':'Tiles','__gridSize':8,'layerDefUid':2,'__tilesetDefUid':1,"
                 "'gridTiles':[{'px':[" +
                 std::to_string(8 * below(4)) + ",0],'src':[8,0],'f':0,'t':1}]}]}]}")},
            {"bat.aseprite",
             AsepriteWriter({6, 6}).layer({"a"}).cel({}, noise_image({5, 5}, below(9))).bytes()},
            {"hit.wav", wav_of(Samples(20, static_cast<std::int16_t>(below(4))))},
            {"ui.ttf", read_file(source_dir() / "content/fonts/foxfire.ttf")},
            {"sign.xml", "<scene><layer><text font='ui.ttf' size='" + number(1, 2) + "0'>" + n +
                             "</text></layer></scene>"},
            {"words.txt", any_of({"a", "b", "ab"})},
            {"icons.atlas", "ui.png\nsize: 16,16\nicon\n  bounds: 0," + n + ",5,5\n"}};
        space.write(documents[kind].first, documents[kind].second);
        return "write " + documents[kind].first;
    }

    std::mt19937 random_;
};

class EditHistory : public testing::TestWithParam<unsigned> {};

TEST_P(EditHistory, GivesTheBytesAndMessagesOfACleanBuild) {
    History history(GetParam());
    const Workspace& space = history.space;
    ASSERT_EQ(space.messages(), "");
    std::string log;
    for (int step = 0; step < 40; ++step) {
        log += history.edit() + "\n";
        // Half the time, stamps are old enough to be trusted by the next build.
        if (step % 2 == 0) std::this_thread::sleep_for(std::chrono::milliseconds(25));
        BuildRequest request = space.request;
        request.pack = (space.dir / "clean.apak").string();
        request.cache.clear();
        const BuildResult incremental = space.build();
        const BuildResult clean = build(request);
        ASSERT_EQ(messages_of(incremental), messages_of(clean)) << log;
        ASSERT_EQ(incremental.summary.skipped, clean.summary.skipped) << log;
        ASSERT_TRUE(clean.diagnostics.failed() || space.pack_bytes() == read_file(request.pack)) << log;
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, EditHistory, testing::Range(1U, 5U));

TEST(Cache, EditingOneAsepriteFileOrTilesetRebuildsOnlyWhatReadsIt) {
    const History history(1);
    history.space.pack();
    history.space.write("bat.aseprite",
                        AsepriteWriter({6, 6}).layer({"a"}).cel({}, noise_image({6, 6}, 77)).bytes());
    EXPECT_EQ(imported_by(history.space.build()), "bat.aseprite");
    history.space.write("tiles.tsx", read_file(history.space.source("tiles.tsx")) + "<!-- note -->");
    const BuildResult result = history.space.build();
    ASSERT_EQ(imported_by(result), "levels/map.tmx");
    EXPECT_EQ(result.work.imports[0].why, "'tiles.tsx' changed");
}

}  // namespace
}  // namespace assetc::test
