// Small text sources that ask for more than docs/limits.md allows.

#include <array>

#include "build/workspace.h"
#include "import/image/encode_png.h"
#include "support/memory_import.h"

namespace assetc::test {
namespace {

/// `text`, `count` times over, with each `$` as the number of its turn.
std::string numbered_copies(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        for (const char c : text) all += c == '$' ? std::to_string(i) : std::string(1, c);
    }
    return all;
}

std::string map_holding(const std::string& body) {
    return R"(<map orientation="orthogonal" tilewidth="1" tileheight="1">)" + body + "</map>";
}

void expect_refused(const Files& files, const std::string& words) {
    const Workspace space;
    space.draw("a.png", Image::blank({512, 512}));
    for (const auto& [name, text] : files) space.write(name, text);
    const BuildResult result = space.build();
    const std::string text = messages_of(result).substr(0, 1000);
    EXPECT_EQ(result.diagnostics.all.size(), 1U) << text;
    EXPECT_HAS(text, "error[limit]");
    EXPECT_HAS(text, words);
}

TEST(Limits, OfNestingHoldInEverySyntax) {
    const std::vector<Files> cases{
        {{"s.xml", "<scene>" + numbered_copies("<a>", 100) + numbered_copies("</a>", 100) + "</scene>"}},
        {{"m.tmx",
          "<map>" + numbered_copies("<group>", 150'000) + numbered_copies("</group>", 150'000) + "</map>"}},
        {{"w.ldtk", std::string(101, '[')}},
        {{"assetc.toml", "a = " + std::string(101, '[')}},
        {{"assetc.toml", numbered_copies("a.", 101) + "a = 1"}},
        {{"assetc.toml", numbered_copies("a.a.a.a.a = {", 21)}}};
    for (const Files& files : cases) expect_refused(files, "more than 100 deep");
}

TEST(Limits, OfCellsAreCheckedBeforeAnyAreRead) {
    const std::string large = R"(<layer width="8192" height="8192"><data encoding="base64">!</data></layer>)";
    expect_refused({{"m.tmx", map_holding("<group>" + numbered_copies(large, 5) + "</group>")}},
                   "268435456 cells in all its layers");
    const std::string chunks = numbered_copies(R"(<chunk width="8192" height="8192">!</chunk>)", 3);
    expect_refused({{"m.tmx", map_holding("<layer><data>" + chunks + "</data></layer>")}}, "134217728 cells");
}

TEST(Limits, OfTilesHoldForAGrid) {
    expect_refused({{"assetc.toml", "[[rule]]\nmatch = 'a.png'\ngrid = 1"}}, "262144 cells");
    expect_refused(
        {{"m.tmx",
          map_holding(
              R"(<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="a.png"/></tileset>)")}},
        "262144 tiles");
}

TEST(Limits, OfASourceAreCheckedBeforeItsFirstPartIsMade) {
    // Making any part would show that the image is cut short, or has no such cell.
    const std::string header = encode_png(Image::blank({16384, 2}).view()).substr(0, 60);
    const std::string embedded = "iVBORw0KGgoAAAANSUhEUgAAQAAAAAACCAYAAACgC8T2AAABAElEQVR4AQAA";
    const std::vector<std::array<std::string, 3>> cases{
        {"m.tmx",
         map_holding(numbered_copies("<tileset firstgid='1' tilewidth='1' tileheight='1'><image>"
                                     "<data encoding='base64'>" +
                                         embedded + "</data></image></tileset>",
                                     17)),
         "tiles in all its tilesets"},
        {"s.xml", "<scene>" + numbered_copies("<layer><walkmask file='a.png'/></layer>", 8193) + "</scene>",
         "bytes in copies"},
        {"w.ani",
         "<animation><sprite file='a.png'>" + numbered_copies("<frame cells='0-99999'/>", 2) +
             "</sprite></animation>",
         "131072 frames"},
        {"w.ani", "<animation><sprite>" + numbered_copies("<frame/>", 131'073) + "</sprite></animation>",
         "131072 frames"}};
    for (const auto& [name, text, words] : cases) {
        Files files{{name, text}};
        if (text.find("a.png") != std::string::npos) files["a.png"] = header;
        expect_refused(files, words);
    }
}

TEST(Limits, OfTilesHoldForAllTilesetsTogether) {
    const std::string defs = numbered_copies(R"({"uid": $, "relPath": "a.png", "tileGridSize": 2},)", 9);
    const std::string layers = numbered_copies(
        R"({"__tilesetDefUid": $, "__gridSize": 2, "__identifier": "l$", "__type": "Tiles"},)", 9);
    const std::vector<Files> cases{
        {{"m.tmx",
          map_holding(numbered_copies(
              "<tileset firstgid='1' tilewidth='2' tileheight='2'><image source='a.png'/></tileset>", 9))}},
        {{"s.xml", "<scene>" +
                       numbered_copies("<tileset name='t$' file='a.png' tilewidth='2' tileheight='2'/>", 9) +
                       "</scene>"}},
        {{"w.ldtk", R"({"defs": {"tilesets": [)" + defs.substr(0, defs.size() - 1) +
                        R"(]}, "levels": [{"identifier": "L", "pxWid": 2, "pxHei": 2, "layerInstances": [)" +
                        layers.substr(0, layers.size() - 1) + "]}]}"}}};
    for (const Files& files : cases) expect_refused(files, "524288 tiles in all its tilesets");
}

TEST(Limits, OfCopiesHoldForTemplatesIncludesAndFrames) {
    const std::string name(1 << 20, 'n');
    const std::vector<Files> cases{
        {{"t.tx", "<template><object name='" + name + "'/></template>"},
         {"m.tmx", map_holding("<objectgroup>" + numbered_copies("<object template='t.tx'/>", 300) +
                               "</objectgroup>")}},
        {{"m.tmx", map_holding("<group name='" + name + "'/>")},
         {"s.xml", "<scene>" + numbered_copies("<include file='m.tmx'/>", 300) + "</scene>"}},
        {{"w.ani", "<animation><sprite><frame file='a.png' width='1' height='1' count='300' name='" + name +
                       "'/></sprite></animation>"}}};
    for (const Files& files : cases) expect_refused(files, "bytes in copies");
}

TEST(Limits, OfRoutesHoldForFoldersThatLinkToOneAnother) {
    SKIP_ON_WINDOWS("it makes links");
    const Workspace space;
    constexpr int count = 9;
    for (int i = 0; i < count; ++i) fs::create_directory(space.source(std::to_string(i)));
    for (int i = 0; i < count * count; ++i) {
        const std::string target = std::to_string(i % count);
        fs::create_directory_symlink("../" + target, space.source(std::to_string(i / count)) / target);
    }
    EXPECT_HAS(space.messages(), "error[limit]: links lead to this folder in more than 1000 ways");
}

}  // namespace
}  // namespace assetc::test
