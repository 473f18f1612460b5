// Which characters a font gets, and the errors for those that it cannot have.

#include "assetrt/scene.h"
#include "inspect/read/open_pack.h"
#include "text/typed.h"

namespace assetc::test {
namespace {

struct Letters : FontSpace {
    Letters() { add_pixel_font("a.ttf"); }

    std::string characters(const std::string& name = "a.ttf") {
        std::string all;
        const assetrt::Font font = built(name);
        for (const assetrt::Glyph& glyph : font.info().glyphs) all += static_cast<char>(glyph.code);
        return all;
    }

    std::string characters_from(const std::string& file, const std::string& text) {
        space.write(file, text);
        rule("a.ttf", "chars = '', chars_from = '" + file + "'");
        return characters();
    }

    void say(const std::string& text) const {
        space.write("s.xml", "<scene><layer>\n<text font='a.ttf'>" + text + "</text></layer></scene>");
    }
};

TEST_F(Letters, ComeFromTheRuleTheScenesAndTheFiles) {
    space.write("lang/en.txt", "ba\r\n");
    space.write("lang/fr.txt",
                "\xef\xbb\xbf"
                "c");
    say("Z&amp;");
    rule("a.ttf", "chars = '12', chars_from = 'lang/*.txt'");
    EXPECT_EQ(characters(), " &12Zabc");
    EXPECT_EQ(space.messages(), "");
}

TEST_F(Letters, OnlyWhatAPlayerWouldSeeCounts) {
    EXPECT_EQ(characters_from("a.csv", "a,\"b;\"\"\"\r\n\"c\",\n"), " \";abc");
    EXPECT_EQ(characters_from("a.json", R"({"key": ["a", {"é": "\u0062\n"}], "n": 5})"), " ab");
    EXPECT_EQ(characters_from("a.po", R"(# é
msgid ""
msgstr "Language: x\n"

msgctxt "z"
msgid "é"
msgstr "a\n"
"\""

msgid "b"
msgid_plural "c"
msgstr[0] "f\0"
msgstr[1] ""

#, fuzzy
msgid "d"
msgstr "e"
#~ msgid "y"
)"),
              " \"abcdef");
    EXPECT_EQ(characters_from("a.xml", "<s><t k='b'>&#x61;</t></s>"), " ab");
}

TEST_F(Letters, AMissingOneIsAnErrorWithItsFileAndLine) {
    const std::map<std::string, std::pair<std::string, std::string>> files{
        {"a.txt", {"fine\nthe é", "a.txt:2:5"}},
        {"a.csv", {"a,b\nc,\"é\"", "a.csv:2:4"}},
        {"a.json", {"{\n\"k\":\n \"\\u00e9\"}", "a.json:3:2"}},
        {"a.po", {"msgid \"a\"\nmsgstr \"\"\n\"é\"", "a.po:3:2"}}};
    for (const auto& [name, file] : files) {
        space.write(name, file.first);
        rule("a.ttf", "chars_from = '" + name + "'");
        EXPECT_HAS(space.messages(),
                   file.second + ": error[missing-glyph]: the font 'a.ttf' has no 'é' (U+00E9)");
    }
    rule("a.ttf", "chars = 'é'");
    EXPECT_HAS(space.messages(), "assetc.toml:3:10: error[missing-glyph]");
    rule("a.ttf", "chars_from = 'absent/*'");
    EXPECT_HAS(space.messages(), "assetc.toml:3:10: error[no-match]");
    rule("a.ttf", "");
    say("one\ntwo 狐");
    EXPECT_HAS(space.messages(), "s.xml:3:5: error[missing-glyph]");
    EXPECT_FALSE(fs::exists(space.request.pack));
}

TEST_F(Letters, ScriptsThatNeedShapingAreNamedThoughTheFontHasThem) {
    REQUIRE_FONT(dejavu_font);
    space.write("a.ttf", read_file(dejavu_font));
    for (const auto& [text, need] :
         {std::pair("שלום", "right-to-left layout"), std::pair("سلام", "right-to-left layout"),
          std::pair("नमस्ते", "shaping"), std::pair("ສະບາຍດີ", "shaping")}) {
        say(text);
        EXPECT_HAS(space.messages(), "s.xml:2:20: error[needs-shaping]");
        EXPECT_HAS(space.messages(), need);
    }
    say("Ελληνικά Русский Հայերեն");
    EXPECT_EQ(space.messages(), "");
}

TEST_F(Letters, LooseAccentsAreRefusedInFilesThatTheGameReadsAsTheyAre) {
    REQUIRE_FONT(dejavu_font);
    space.write("a.ttf", read_file(dejavu_font));
    say("e\u0301");
    EXPECT_EQ(space.messages(), "");
    for (const std::string name : {"a.txt", "a.json"}) {
        space.write(name, "[\"e\u0301\"]");
        rule("a.ttf", "chars_from = '" + name + "'");
        EXPECT_HAS(space.messages(), name + ":1:4: error[needs-shaping]");
    }
}

TEST_F(Letters, TheCacheFollowsScenesAndFiles) {
    space.write("lang/en.txt", "a");
    say("b");
    rule("a.ttf", "chars = '', chars_from = 'lang/*'");
    EXPECT_EQ(characters(), " ab");
    say("bb");
    EXPECT_EQ(imported_by(space.build()), "s.xml");
    say("c");
    EXPECT_EQ(characters(), " ac");
    space.write("lang/de.txt", "d");
    EXPECT_EQ(characters(), " acd");
    space.write("lang/en.txt", "e");
    fs::remove(space.source("s.xml"));
    EXPECT_EQ(characters(), " de");
    EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
}

TEST_F(Letters, APackOverABaseIsCheckedAgainstItsFonts) {
    rule("a.ttf", "chars = 'ab'");
    say("Z");
    space.pack();
    Workspace mod;
    mod.request.bases = {space.request.pack};
    mod.write("t.xml", "<scene><layer><text font='a.ttf'>abc</text></layer></scene>");
    EXPECT_HAS(mod.messages(), "t.xml:1:36: error[missing-glyph]");

    // A font that replaces the base's gets the letters of the base's scenes.
    mod.write("a.ttf", read_file(space.source("a.ttf")));
    mod.write("assetc.toml", "[[rule]]\nmatch = 'a.ttf'\nfont = { size = 20, chars = '' }");
    pack = assetrt::Pack::mount({space.pack(), mod.pack()}).value();
    const assetrt::Scene scene = assetrt::Scene::load(*pack, "s.xml").value();
    const assetrt::Font& font = scene.text(scene.texts(scene.layers()[0])[0]).font;
    EXPECT_EQ(font.info().size, 20);
    EXPECT_TRUE(font.find('Z') != nullptr && font.find('c') != nullptr);
}

TEST_F(Letters, AFontInALaterPackWinsWholeAndVerifySeesWhatItLacks) {
    rule("a.ttf", "chars = 'ab'");
    space.pack();
    Workspace mod;
    mod.request.bases = {space.request.pack};
    mod.write("a.ttf", read_file(space.source("a.ttf")));
    mod.write("assetc.toml", "[[rule]]\nmatch = 'a.ttf'\nfont = { chars = 'ab', chars_from = 'lang/*' }");
    EXPECT_TRUE(mod.pack().sprites().empty() && mod.pack().fonts().empty());
    mod.write("lang/en.txt", "c");
    const assetrt::Pack later = mod.pack();
    EXPECT_TRUE(assetrt::Font::load(later, "a.ttf"));
    EXPECT_EQ(later.sprites().size(), 4U);

    EXPECT_NO_THROW(verify_pack(assetrt::Pack::mount({space.pack(), later}).value()));
    say("Z");
    EXPECT_ANY_THROW(verify_pack(assetrt::Pack::mount({space.pack(), later}).value()));
}

}  // namespace
}  // namespace assetc::test
