#include "import/image/encode_png.h"
#include "import/image/letter_art.h"
#include "import/sheet/import_atlas.h"

namespace assetc::test {
namespace {

// The picture rgb/wkm lies in `page.png` a quarter turn clockwise, then the other way, then upright.
MemoryImport import_descriptor(const ImportFunction& importer, const std::string& text, Files files = {}) {
    files["a"] = text;
    files.emplace("page.png", encode_png(from_letters("wrbmrgb/kggkwkm/mbrw...").view()));
    return import_in_memory(importer, files, "a");
}

// Quotes are written ', for the sake of reading.
std::string with_quotes(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

MemoryImport import_json(const std::string& text, const Files& files = {}) {
    EXPECT_TRUE(is_json_atlas(source_of("a", with_quotes(text))));
    return import_descriptor(import_json_atlas, with_quotes(text), files);
}

std::string dot_frame(const std::string& name, int x, const std::string& more = "") {
    return "{'filename':'" + name + "','frame':{'x':" + std::to_string(x) + ",'y':0,'w':1,'h':1}" + more +
           "}";
}

TEST(JsonAtlas, RestoresRotationTrimPivotAndBorders) {
    const auto result =
        import_json(R"({'frames': {'f.png': {'frame': {'x':0,'y':0,'w':3,'h':2}, 'rotated': true,
        'spriteSourceSize': {'x':1,'y':0,'w':3,'h':2}, 'sourceSize': {'w':4,'h':3}, 'pivot': {'x':0.25,'y':1},
        'scale9Borders': {'x':1,'y':1,'w':1,'h':1}}}, 'meta': {'image':'page.png'}})");
    ASSERT_EQ(sprites_of(result), "a#f.png=.rgb/.wkm/....") << result.messages();
    EXPECT_EQ(result.sprites[0].def.pivot, (Vec2{1, 3}));
    EXPECT_EQ(result.sprites[0].def.nine_slice, (Borders{1, 1, 2, 1}));
    EXPECT_EQ(result.consumed, std::vector<std::string>{"page.png"});
}

TEST(JsonAtlas, ReadsPhasersPagesAndMakesRunsAcrossThem) {
    const auto result =
        import_json("{'textures': [{'image':'page.png','frames':[" + dot_frame("run_10.png", 1) +
                        "]}, {'image':'two.png','frames':[" + dot_frame("run_9.png", 0) + "]}]}",
                    {{"two.png", encode_png(from_letters("g").view())}});
    EXPECT_EQ(sprites_of(result), "a#run_10.png=r a#run_9.png=g");
    EXPECT_EQ(animations_of(result), "a#run=run_9.png,run_10.png");
}

TEST(JsonAtlas, TakesListedAnimationsAlsoFromRelatedSheets) {
    const auto result = import_json("{'frames':[" + dot_frame("x", 0) + "], 'animations': {'go':['y','x']}," +
                                        "'meta':{'image':'page.png','related_multi_packs':['b']}}",
                                    {{"b", with_quotes("{'frames':[" + dot_frame("y", 0) + "]}")}});
    ASSERT_EQ(animations_of(result), "a#go=y,x");
    EXPECT_EQ(result.name_of(result.animations[0].frames[0].sprite), "b#y");
}

TEST(JsonAtlas, LeavesOutANeighboursPixelsUnderPolygonPacking) {
    const auto result = import_json(R"({'frames': {'f': {'frame': {'x':4,'y':0,'w':3,'h':2},
        'vertices': [[0,0],[3,0],[0,2]], 'triangles': [[0,1,2]]}}, 'meta': {'image':'page.png'}})");
    EXPECT_EQ(sprites_of(result), "a#f=rg./w..");
}

TEST(JsonAtlas, ReadsAsepritesTagsDurationsSlicesAndPadding) {
    const auto result = import_json("{'frames':[" + dot_frame("x", 0, ",'duration':70") + R"(,
        {'filename':'y','frame':{'x':3,'y':0,'w':3,'h':3},'spriteSourceSize':{'x':0,'y':0,'w':1,'h':1},
         'sourceSize':{'w':1,'h':1},'duration':90}],
        'meta':{'image':'page.png','frameTags':[{'name':'go','from':0,'to':1,'direction':'pingpong_reverse','repeat':'2'}],
        'slices':[{'name':'hit','keys':[{'frame':1,'bounds':{'x':0,'y':0,'w':1,'h':1},'pivot':{'x':1,'y':0}}]}]}})");
    ASSERT_EQ(animations_of(result), "a=x,y a#go=y,x");
    EXPECT_EQ(sprites_of(result), "a#x=w a#y=w");
    EXPECT_EQ(result.animations[1].frames[0].ms, 90);
    EXPECT_EQ(result.animations[1].playback, Playback::ping_pong);
    EXPECT_EQ(result.animations[1].repeat, 2);
    EXPECT_TRUE(result.sprites[0].def.hit_boxes.empty());
    EXPECT_EQ(result.sprites[1].def.pivot, (Vec2{1, 0}));
}

TEST(JsonAtlas, IsKnownWhenCutShortAndNotConfusedWithOtherFormats) {
    const auto known = [](const std::string& text) {
        return is_json_atlas(source_of("a", with_quotes(text)));
    };
    EXPECT_TRUE(known("{'frames': {'a': {'frame' : {'x"));
    EXPECT_FALSE(known("{'asset': {}, 'textures': [{'source': 0}]}"));
    EXPECT_FALSE(known("{'frames': [{'frame': 1}], 'meta': {}}"));
}

TEST(StarlingAtlas, RestoresFramesAndCarriesAPivotAlongItsRun) {
    const auto result = import_descriptor(import_starling_atlas, R"(<TextureAtlas imagePath="page.png">
        <SubTexture name="f0001" x="0" y="0" width="2" height="3" rotated="true" pivotX="1.5" pivotY="2"/>
        <SubTexture name="f0002" x="4" y="0" width="3" height="2" frameX="-1" frameY="-1" frameWidth="4" frameHeight="3"/>
        </TextureAtlas>)");
    ASSERT_EQ(sprites_of(result), "a#f0001=rgb/wkm a#f0002=..../.rgb/.wkm");
    EXPECT_EQ(animations_of(result), "a#f=f0001,f0002");
    EXPECT_EQ(result.sprites[1].def.pivot, (Vec2{1.5F, 2}));
}

TEST(StarlingAtlas, TakesOnlyFourDigitsOfAnimatesAsTheFramesNumber) {
    std::string text = "<TextureAtlas imagePath='page.png'><!-- Created with Adobe Animate version 21 -->";
    for (const char* name : {"hit10000", "hit10001", "hit20000", "hit20001"})
        text.append("<SubTexture x='0' y='0' width='1' height='1' name='").append(name).append("'/>");
    EXPECT_EQ(animations_of(import_descriptor(import_starling_atlas, text + "</TextureAtlas>")),
              "a#hit1=hit10000,hit10001 a#hit2=hit20000,hit20001");
}

TEST(JsonAtlas, MakesARunOfBareNumbersAndNamesTheNormalMapThatItLeaves) {
    const auto result = import_json("{'frames':[" + dot_frame("02", 0) + "," + dot_frame("01", 1) +
                                    "], 'meta':{'image':'page.png','normalMap':'page_n.png'}}");
    EXPECT_EQ(animations_of(result), "a=01,02");
    EXPECT_NE(result.messages().find("twin-unused"), std::string::npos) << result.messages();
}

TEST(LibgdxAtlas, GivesTheSameInItsOldAndNewForms) {
    for (const char* text : {"\r\npage.png\r\nsize: 7, 3\r\nfilter: Linear, Linear\r\nwalk\r\n  rotate: "
                             "true\r\n  xy: 2, 0\r\n  size: 3, 2\r\n"
                             "  split: 1, 0, 0, 1\r\n  orig: 4, 3\r\n  offset: 1, 0\r\n  index: "
                             "10\r\nwalk\r\n  xy: 4, 0\r\n  size: 1, 1\r\n  index: 2\r\n",
                             "\xef\xbb\xbfpage.png\nsize:7,3\nwalk\nindex:10\nbounds:2,0,3,2\noffsets:1,0,4,"
                             "3\nrotate:90\nsplit:1,0,0,1\n\n"
                             "walk\nindex:2\nbounds:4,0,1,1"}) {
        const auto result = import_descriptor(import_libgdx_atlas, text);
        ASSERT_EQ(sprites_of(result), "a#walk#10=..../.rgb/.wkm a#walk#2=r") << result.messages();
        EXPECT_EQ(animations_of(result), "a#walk=walk#2,walk#10");
        EXPECT_EQ(result.sprites[0].def.nine_slice, (Borders{1, 0, 0, 1}));
    }
}

TEST(LibgdxAtlas, UndoesOtherTurnsAndPremultiplication) {
    const auto result = import_descriptor(import_libgdx_atlas,
                                          "page.png\nf\nbounds:0,0,3,2\nrotate:270\ng\nbounds:4,0,3,"
                                          "2\nrotate:180\n\ndim.png\npma:true\nh\nbounds:0,0,1,1",
                                          {{"dim.png", encode_png(Image{1, 1, {{51, 17, 0, 51}}}.view())}});
    ASSERT_EQ(sprites_of(result), "a#f=rgb/wkm a#g=mkw/bgr a#h=?");
    EXPECT_EQ(result.sprites[2].frame.at(0, 0), (Color{255, 85, 0, 51}));
}

TEST(Atlas, FallsBackOnTheImageOfItsOwnNameWithAWarning) {
    const auto result = import_descriptor(import_libgdx_atlas, "gone.png\nf\nbounds:0,0,1,1",
                                          {{"a.png", encode_png(from_letters("g").view())}});
    EXPECT_EQ(sprites_of(result), "a#f=g");
    EXPECT_TRUE(result.messages().starts_with("a:1:1: warning[image-renamed]")) << result.messages();
}

TEST(Atlas, ReportsEachFaultAtItsPlace) {
    const auto gdx = [](const std::string& text) {
        return import_descriptor(import_libgdx_atlas, text).messages();
    };
    for (const auto& [messages, start] : std::vector<std::pair<std::string, std::string>>{
             {gdx("page.png\nf\nbounds:5,0,3,2"),
              "a:2:1: error[rect-outside-image]: the frame 'f' at 5,0 3x2 leaves 'page.png', which is 7x3"},
             {gdx("gone.png\nf\nbounds:0,0,1,1"), "a:1:1: error[missing-file]"},
             {gdx("page.png\nf\n  bounds:0,0,1"), "a:3:3: error[bad-value]"},
             {gdx("page.png\nf\nxy:0,0"), "a:2:1: error[bad-frame]"},
             {gdx("page.png\nf\nbounds:0,0,1,1\noffsets:0,0,20000,1"), "a:2:1: error[limit]"},
             {gdx("page.png\nf\nbounds:0,0,2,1\noffsets:0,0,1,1"), "a:2:1: warning[frame-overhangs]"},
             {gdx("page.png\nsize:8,8\nf\nbounds:0,0,1,1"), "a:1:1: warning[image-size]"},
             {gdx("page.png\nf\nbounds:0,0,1,1\nf\nbounds:1,0,1,1"), "a:4:1: warning[repeated-name]"},
             {import_json("{'frames':[" + dot_frame("x", 0) +
                          "],'meta':{'image':'page.png'},'animations':{'go':[\n'y']}}")
                  .messages(),
              "a:2:1: error[missing-frame]: the atlas has no frame 'y'"},
             {import_descriptor(import_starling_atlas, "<TextureAtlas>\n<sprite/></TextureAtlas>").messages(),
              "a:2:1: error[unsupported-atlas]"},
         }) {
        EXPECT_TRUE(messages.starts_with(start)) << messages;
    }
}

TEST(JsonAtlas, AKeyThatIsRepeatedWithTheSameValueCountsOnce) {
    const std::string frame = "'f': {'frame': {'x':1,'y':0,'w':1,'h':1}}";
    const auto result = import_json("{'frames': {" + frame + "," + frame +
                                    "}, 'animations': {'go': ['f'], 'go': [ 'f' ], 'on': ['f']}," +
                                    "'meta': {'image':'page.png', 'app': 1, 'image':'page.png'}}");
    EXPECT_EQ(sprites_of(result) + " " + animations_of(result) + result.messages(), "a#f=r a#go=f a#on=f");
    const auto clash =
        import_json("{'frames': {" + frame +
                    ", 'f': {'frame': {'x':2,'y':0,'w':1,'h':1}}}, 'meta': {'image':'page.png'}}");
    EXPECT_NE(clash.messages().find("error[repeated-key]"), std::string::npos);
}

TEST(Spritemap, GivesUprightLimbsAndNoAnimation) {
    const std::string text = with_quotes(
        "{'ATLAS': {'SPRITES': [{'SPRITE': {'name':'0000','x':0,'y':0,'w':2,'h':3,'rotated':true}},"
        "{'SPRITE': {'name':'0001','x':4,'y':0,'w':3,'h':2,'rotated':false}}]}, 'meta': "
        "{'image':'page.png'}}");
    const auto result = import_descriptor(import_spritemap, text);
    EXPECT_EQ(sprites_of(result) + animations_of(result) + result.messages(),
              "a#0000=rgb/wkm a#0001=rgb/wkm");
}

TEST(PlistAtlas, AllFourFormatsGiveOneFrame) {
    const auto entries = [](const std::vector<std::pair<std::string, std::string>>& values) {
        std::string text;
        for (const auto& [key, value] : values)
            text.append("<key>").append(key).append("</key>").append(
                value[0] == '<' ? value : "<string>" + value + "</string>");
        return "<dict>" + text + "</dict>";
    };
    const auto import_frame = [&](const std::vector<std::pair<std::string, std::string>>& frame) {
        const std::string text = "<plist>" +
                                 entries({{"frames", entries({{"f", entries(frame)}})},
                                          {"metadata", entries({{"textureFileName", "page.png"}})}}) +
                                 "</plist>";
        EXPECT_TRUE(is_plist_atlas(source_of("a", text)));
        return import_descriptor(import_plist_atlas, text);
    };
    // The stored pixels lie at the top right, so their centre is right of the frame's and above it.
    const std::string wanted = "a#f=..rgb/..wkm/.....";
    EXPECT_EQ(sprites_of(import_frame({{"x", "4"},
                                       {"y", "0"},
                                       {"width", "3"},
                                       {"height", "2"},
                                       {"offsetX", "1"},
                                       {"offsetY", "<real>0.5</real>"},
                                       {"originalWidth", "5"},
                                       {"originalHeight", "-3"}})),
              wanted);
    EXPECT_EQ(sprites_of(import_frame(
                  {{"frame", "{{4, 0}, {3, 2}}"}, {"offset", "{1, 0.5}"}, {"sourceSize", "{5, 3}"}})),
              wanted);
    EXPECT_EQ(sprites_of(import_frame({{"frame", "{{0,0},{3,2}}"},
                                       {"offset", "{1,0}"},
                                       {"rotated", "<true/>"},
                                       {"sourceColorRect", "{{2,0},{3,2}}"},
                                       {"sourceSize", "{5,3}"}})),
              wanted);
    const auto newest = import_frame({{"aliases", "<array><string>g</string></array>"},
                                      {"anchor", "{0.2,0}"},
                                      {"spriteOffset", "{1,0.5}"},
                                      {"spriteSize", "{3,2}"},
                                      {"spriteSourceSize", "{5,3}"},
                                      {"textureRect", "{{0,0},{3,2}}"},
                                      {"textureRotated", "<true/>"}});
    EXPECT_EQ(sprites_of(newest), wanted + " a#g=..rgb/..wkm/.....");
    EXPECT_EQ(newest.sprites.at(0).def.pivot, (Vec2{1, 3}));
    EXPECT_NE(import_frame({{"frame", "{{0,0},{3}}"}}).messages().find("a:1:"), std::string::npos);
    EXPECT_FALSE(is_plist_atlas(source_of(
        "a", "<plist>" + entries({{"maxParticles", "9"}, {"textureFileName", "page.png"}}) + "</plist>")));
}

}  // namespace
}  // namespace assetc::test
