// What each command makes of fonts and sounds.

#include "project.h"
#include "sound/tone.h"

namespace assetc::test {
namespace {

struct FontsAndSounds : testing::Test {
    FontsAndSounds() {
        project.add("fonts/ui.ttf", read_file(source_dir() / "content/fonts/foxfire.ttf"));
        project.add("sfx/jump.wav", wav_of(tone()));
        project.add("music/theme.ogg", tone_file("tone.ogg"));
        project.add("s.xml",
                    "<scene><property name='music' type='file' value='music/theme.ogg'/>"
                    "<layer><text font='fonts/ui.ttf'>To</text></layer></scene>");
        project.build();
    }

    Project project;
};

TEST_F(FontsAndSounds, DumpListsThemAndWhatUsesThem) {
    expect_within(project.json({"dump", "content.apak", "--json"}), parsed(R"({
        "fonts": [{"name": "fonts/ui.ttf", "size": 10, "glyphs": 95}], "sprites": [],
        "sounds": [{"name": "music/theme.ogg", "format": "vorbis", "loop_start": 1000, "loop_end": 6000},
                   {"name": "sfx/jump.wav", "seconds": 0.25, "rate": 44100, "channels": 2}]})"));
    expect_within(project.json({"dump", "content.apak", "fonts/ui.ttf", "--json"}),
                  parsed(R"({"fonts": [{"used_by": [{"kind": "scene", "name": "s.xml"}]}]})"));
    expect_within(project.json({"dump", "content.apak", "--unused", "--json"}),
                  parsed(R"({"unused": [{"kind": "sound", "name": "sfx/jump.wav"}]})"));
    EXPECT_MENTIONS(project.output({"dump", "content.apak"}), "Foxfire");
}

TEST_F(FontsAndSounds, DiffSeesTheirChangesButNotWhereGlyphsLie) {
    project.add("large.png", noise_in({90, 90}, {0, 0, 90, 90}, 1));
    project.add("sfx/jump.wav", wav_of(Samples(std::size_t{2} * tone_frames, 1)));
    project.build({}, "new.apak");
    const auto changes = [&] {
        return parsed(project.assetc({"diff", "content.apak", "new.apak", "--json"}).out);
    };
    expect_within(changes(),
                  parsed(R"({"added": [{"name": "large.png"}], "changed": [{"name": "sfx/jump.wav"}]})"));
    project.add("assetc.toml", "[[rule]]\nmatch = 'fonts/*'\nfont.outline = 1");
    project.build({}, "new.apak");
    expect_within(changes(), parsed(R"({"changed": [{"kind": "font"}, {"kind": "sound"}]})"));
}

TEST_F(FontsAndSounds, ExtractAndTheJsonExportGiveTheirFiles) {
    project.output({"extract", "content.apak", "-o", "out"});
    EXPECT_TRUE(read_file(project / "out/sounds/sfx/jump.wav") == wav_of(tone()));
    EXPECT_EQ(parsed(read_file(project / "out/fonts/fonts/ui.ttf.json"))["characters"].size(), 95U);

    project.output({"export", "content.apak", "--format", "json", "--name", "pack", "-o", "json"});
    const Json pack = parsed(read_file(project / "json/pack.json"));
    EXPECT_TRUE(read_file(project / "json" / pack["sounds"][0]["file"].get<std::string>()) ==
                tone_file("tone.ogg"));
    expect_within(
        pack["fonts"][0]["characters"]['T' - ' '],
        parsed(R"({"code": 84, "advance": 7, "image": {"trim": [1, 1, 6, 7], "offset": [-1, -8], "page": 0},
                             "kerning": [[97, -1], [101, -1], [111, -1]]})"));
}

TEST_F(FontsAndSounds, EnginesGetBmFontAndFilesWithTheirTrueEndingsAndAreToldOfTheRest) {
    project.add("assetc.toml",
                "[[rule]]\nmatch = 'sfx/*'\nsound.format = 'flac'\n[[rule]]\nmatch = '*.lua'\ndata = true");
    project.add("story.lua", "once");
    project.build();
    for (const std::string format : {"libgdx", "starling"}) {
        EXPECT_MENTIONS(project.assetc({"export", "content.apak", "--format", format, "-o", format}).err,
                        format == "libgdx" ? "leave out drawn text, in 's.xml'"
                                           : "holds no scenes, so it leaves out 's.xml'");
        EXPECT_TRUE(read_file(project / format / "sfx/jump.flac").starts_with("fLaC"));
        EXPECT_EQ(read_file(project / format / "story.lua"), "once");
        project.output({"build", format, "--no-cache", "-o", "back.apak"});
        expect_within(
            project.json(
                {"dump", "back.apak", "fonts/ui.fnt", "--json"})["fonts"][0]["characters"]['T' - ' '],
            parsed(
                R"({"code": 84, "advance": 7, "image": {"trim": [2, 2, 6, 7], "offset": [-2, -9]}, "kerning": [[97, -1], [101, -1], [111, -1]]})"));
    }
}

TEST_F(FontsAndSounds, IdsAndTheReportNameThem) {
    project.output({"ids", "content.apak", "-o", "ids.h"});
    project.output({"report", "content.apak", "-o", "report.html"});
    for (const char* file : {"ids.h", "report.html"}) {
        for (const char* name : {"fonts/ui.ttf", "sfx/jump.wav"})
            EXPECT_MENTIONS(read_file(project / file), name);
    }
}

// PixiJS's parser takes `letter` if it is there, and otherwise the low 16 bits of `id`.
TEST_F(FontsAndSounds, PixiIsToldTheLettersThatArePastSixteenBits) {
    project.add("icons.png", noise_in({8, 4}, {0, 0, 8, 4}, 1));
    project.add("icons.fnt",
                "common lineHeight=4 base=4\npage id=0 file=\"icons.png\"\n"
                "char id=65 x=0 y=0 width=4 height=4 xadvance=4\n"
                "char id=131137 x=4 y=0 width=4 height=4 xadvance=4\n");
    project.build();
    ASSERT_EQ(project.assetc({"export", "content.apak", "--format", "pixi", "-o", "out"}).status, 0);
    const std::string font = read_file(project / "out/icons.fnt");
    EXPECT_MENTIONS(font, R"( letter="&#x20041;"/>)");
    EXPECT_EQ(font.find("letter="), font.rfind("letter="));
}

TEST_F(FontsAndSounds, ASoundThatTheEngineHasNoLoaderForIsNamed) {
    project.add("assetc.toml", "[[rule]]\nmatch = 'sfx/*'\nsound.format = 'flac'");
    project.build();
    for (const std::string format : {"godot", "libgdx", "pixi", "phaser"}) {
        const std::string err =
            project.assetc({"export", "content.apak", "--format", format, "-o", format}).err;
        EXPECT_EQ(err.find("cannot play 'sfx/jump.flac'") != std::string::npos, format != "phaser") << err;
        EXPECT_EQ(err.find("theme.ogg"), std::string::npos) << err;
    }
}

}  // namespace
}  // namespace assetc::test
