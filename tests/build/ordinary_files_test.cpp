// Text sources as people save and type them. ordinary/ has a clean file of each kind; every one has the word
// `café`, and all but the settings and the libGDX atlas have the numbers 60 and 0.5 and a switch that is on.

#include <functional>
#include <map>

#include "build/workspace.h"
#include "support/memory_import.h"

namespace assetc::test {
namespace {

using Change = std::function<std::string(std::string text)>;

std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

Change replacing(const std::vector<std::pair<std::string, std::string>>& pairs) {
    return [=](std::string text) {
        for (const auto& [from, to] : pairs) text = with_replaced(std::move(text), from, to);
        return text;
    };
}

// JSON has one spelling of each word and sign.
Change outside_json(const Change& change) {
    return [=](const std::string& text) { return text.starts_with('{') ? text : change(text); };
}

constexpr const char* e_acute = "\xC3\xA9";

bool is_xml_text(std::string_view text) { return text.starts_with("<?xml"); }

Change as_utf16(bool big_endian, bool marked) {
    return [=](std::string text) {
        std::string wide = !marked ? "" : big_endian ? "\xFE\xFF" : "\xFF\xFE";
        for (const char c : with_replaced(std::move(text), e_acute, "\xE9"))
            wide.append(big_endian ? std::string{'\0', c} : std::string{c, '\0'});
        return wide;
    };
}

// é is 0xE9 in all the Latin code pages. Only XML can declare one.
Change declaring(const std::string& encoding, const std::string& before = "") {
    return [=](const std::string& text) {
        return is_xml_text(text) ? before + replacing({{"UTF-8", encoding}, {e_acute, "\xE9"}})(text) : text;
    };
}

std::string with_comments(const std::string& text) {
    if (is_xml_text(text)) return with_replaced(text, ">\n", "><!-- <a> &nbsp; -->\n");
    if (text.starts_with('{')) return "// {\n" + with_replaced(text, ",\n", ", /* ] */\n");
    return text.starts_with("padding") ? with_replaced(text, "\n", " # \" " + std::string(200, '.') + "\n")
                                       : text;
}

class OrdinaryFiles : public testing::Test {
protected:
    OrdinaryFiles() {
        space.request.cache.clear();
        space.draw("art.png", noise_image({16, 16}, 1));
        for (auto& [name, text] : clean) text = with_replaced(text, "\r\n", "\n");
        write_all([](std::string text) { return text; });
    }

    void write_all(const Change& change) const {
        for (const auto& [name, text] : clean) space.write(name, change(text));
    }

    /// The pack of a build that has nothing to say.
    std::string quiet_bytes() const {
        EXPECT_EQ(space.messages(), "");
        return space.pack_bytes();
    }

    /// What a build says of one file.
    static std::string said_of(const BuildResult& result, const std::string& file) {
        BuildResult own;
        for (const Diagnostic& diagnostic : result.diagnostics.all) {
            if (diagnostic.place.file == file) own.diagnostics.add(diagnostic);
        }
        return messages_of(own);
    }

    Workspace space;
    Files clean = read_folder(source_dir() / "tests/build/ordinary");
};

TEST_F(OrdinaryFiles, GiveThePackOfCleanOnes) {
    const std::vector<std::pair<const char*, Change>> variants{
        {"a byte order mark", [](const std::string& text) { return "\xEF\xBB\xBF" + text; }},
        {"CRLF", replacing({{"\n", "\r\n"}})},
        {"CR", replacing({{"\n", "\r"}})},
        {"UTF-16", as_utf16(false, true)},
        {"big-endian UTF-16", as_utf16(true, true)},
        {"UTF-16 with no mark", as_utf16(false, false)},
        {"Latin-1", declaring("ISO-8859-1")},
        {"Latin-2", declaring("iso-8859-2")},
        {"Windows-1250", declaring("windows-1250", "\n\n")},
        {"Windows-1252", declaring("cp1252", "<!-- level 1 -->\n")},
        {"decomposed accents", replacing({{e_acute, "e\xCC\x81"}})},
        {"escaped accents",
         [](const std::string& text) {
             return text.starts_with('{') ? with_replaced(text, e_acute, R"(e\u0301)")
                    : is_xml_text(text)   ? with_replaced(text, e_acute, "&#xE9;")
                                          : text;
         }},
        {"comments", with_comments},
        {"blank lines", [](const std::string& text) { return "\n \n" + text + "\n\n"; }},
        {"spaces round values", replacing({{R"("60")", R"(" 60 ")"},
                                           {R"("art.png")", R"(" art.png ")"},
                                           {R"("land.tsx")", R"(" land.tsx")"},
                                           {R"(.tj")", R"(.tj ")"},
                                           {R"(.ldtkl")", R"(.ldtkl ")"},
                                           {R"("scene.xml")", R"(" scene.xml ")"},
                                           {R"("orthogonal")", R"(" orthogonal ")"},
                                           {R"("tilelayer")", R"("tilelayer ")"},
                                           {R"("nearest")", R"(" Nearest ")"},
                                           {"padding = ", "padding\xC2\xA0= "}})},
        {"True",
         outside_json(replacing({{"true", "True"}, {"false", "FALSE"}, {R"(ble="1")", R"(ble="True")"}}))},
        {"yes", outside_json(replacing({{"true", "yes"},
                                        {"false", "no"},
                                        {R"(ble="1")", R"(ble="yes")"},
                                        {R"(loop="1")", R"(loop="Yes")"}}))},
        {"1", replacing({{"true", "1"}, {"false", "0"}})},
        {"+6e1", outside_json(replacing({{"60", "+6e1"}}))},
        {"6e1", replacing({{"60", "6e1"}})},
        {"60.0", replacing({{"60", "60.0"}})}};
    const std::string expected = quiet_bytes();
    for (const auto& [name, change] : variants) {
        SCOPED_TRACE(name);
        write_all(change);
        EXPECT_TRUE(quiet_bytes() == expected);
    }
}

TEST_F(OrdinaryFiles, AreKnownByExtensionsInAnyCaseAndImagesByContent) {
    const std::string expected = quiet_bytes();
    // In two steps, as Wine ignores a change of case alone.
    const auto rename = [&](const std::string& from, const std::string& to) {
        fs::rename(space.source(from), space.source("between"));
        fs::rename(space.source("between"), space.source(to));
    };
    rename("assetc.toml", "ASSETC.TOML");
    EXPECT_TRUE(quiet_bytes() == expected);

    const Summary before = space.build().summary;
    const std::map<std::string, std::string> names{
        {"scene.xml", "scene.XML"}, {"walk.ani", "walk.ANI"},   {"map.tmx", "map.TMX"},
        {"map.tmj", "map.TMJ"},     {"land.tsx", "land.TSX"},   {"world.ldtk", "world.LDtk"},
        {"hash.json", "hash.JSON"}, {"gdx.atlas", "gdx.Atlas"}, {"starling.xml", "starling.Xml"},
        {"art.png", "art.JPG"}};
    write_all(replacing({names.begin(), names.end()}));
    for (const auto& [from, to] : names) rename(from, to);
    for (const char* name : {"assetc.toml", "ASSETC.TOML"}) fs::remove(space.source(name));
    const BuildResult result = space.build();
    EXPECT_EQ(messages_of(result), "");
    EXPECT_EQ(result.summary.counts.all, before.counts.all);
}

TEST_F(OrdinaryFiles, AreNotHarmedByWhatEditorsLeaveBesideThem) {
    const std::string expected = quiet_bytes();
    for (const char* name :
         {"scene.xml~", "scene.xml.BAK", ".scene.xml.swp", "._scene.xml", ".~lock.scene.xml#",
          "__MACOSX/map.tmx", "game.tiled-session", "map.tmx.autosave", "world.backup.ldtk",
          "world/backups/backup_2023-01-31_23-59-59/world.ldtk",
          "world/backups/a39fb1b0-7820-11ed-b6fd-87f9a01f3d6b_2024-02-01_09-30-00/world.ldtk",
          "old/a39fb1b0-7820-11ed-b6fd-87f9a01f3d6b_2024-02-01_09-30-00_crash/world.ldtk"}) {
        space.write(name, "<scene");
    }
    EXPECT_TRUE(quiet_bytes() == expected);
    EXPECT_TRUE(space.build().summary.skipped.empty());

    space.write("export_2024-02-01_09-30-00/world.ldtk", "");
    EXPECT_HAS(space.messages(), "error[empty-file]");
}

TEST_F(OrdinaryFiles, ThatNearlyAreGetAMessageThatNamesTheCause) {
    struct Miss {
        Change change;
        const char* words;
    };
    const std::vector<Miss> misses{
        {replacing({{"0.5", "0,5"}}), "decimal comma"},
        {replacing({{"60", "60px"}}), "unit"},
        {replacing({{R"( width=)", R"( width="1" width=)"},
                    {R"("width":)", R"("width": 1, "width":)"},
                    {R"("x":)", R"("x": 1, "x":)"},
                    {"  xy:", "  xy: 1, 1\n  xy:"}}),
         "is given twice"},
        {[](const std::string& text) {
             return text.substr(0, is_xml_text(text)       ? text.rfind('<')
                                   : text.starts_with('{') ? text.rfind('}')
                                                           : text.size());
         },
         "is never closed"},
        {[](const std::string&) {
             return "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12\n";
         },
         "Git LFS pointer"},
        {[](const std::string& text) {
             return "<<<<<<< HEAD\n" + text + "=======\n" + text + ">>>>>>> other\n";
         },
         "merge conflict"},
        {[](const std::string& text) { return text.starts_with("padding") ? text : ""; },
         "the file is empty"},
        {replacing({{e_acute, "\xE9"}}), "not valid UTF-8"},
        {[](const std::string& text) {
             return is_xml_text(text) ? with_replaced(text, e_acute, "&eacute;") : text;
         },
         "'&eacute;' stands for no character"}};
    // The files of a round do not hide one another's faults.
    const std::vector<std::vector<std::string>> rounds{
        {"assetc.toml"},
        {"scene.xml", "walk.ani", "map.tmx", "map.tmj", "world.ldtk", "hash.json", "starling.xml",
         "gdx.atlas"},
        {"land.tsx", "land.tsj", "crate.tx", "crate.tj", "two.ldtkl"}};
    for (const auto& [change, words] : misses) {
        for (const std::vector<std::string>& round : rounds) {
            for (const std::string& name : round) space.write(name, change(clean[name]));
            const BuildResult result = space.build();
            for (const std::string& name : round) {
                if (change(clean[name]) == clean[name]) continue;
                EXPECT_EQ(result.outcome, Outcome::faulty) << name << ": " << words;
                EXPECT_HAS(said_of(result, name), words) << name;
                space.write(name, clean[name]);
            }
        }
    }
}

TEST_F(OrdinaryFiles, ThatAreCutShortAreNeverSkippedInSilenceWhateverTheirNames) {
    const Workspace other;
    std::vector<std::string> names;
    for (const std::string name :
         {"scene.xml", "walk.ani", "map.tmx", "starling.xml", "map.tmj", "world.ldtk", "hash.json"}) {
        const std::string& text = clean[name];
        const std::string extension = is_xml_text(text) ? ".xml" : ".json";
        for (std::size_t size = 0; size + 2 < text.size(); size += size < 100 ? 11 : 97) {
            names.push_back((name + std::to_string(size)).append(extension));
            other.write(names.back(), text.substr(0, size));
        }
        // Its root's first character is lost.
        const std::size_t root = is_xml_text(text) ? text.find('\n') + 1 : 0;
        names.push_back(name + extension);
        other.write(names.back(), std::string(text).erase(root, 1));
    }
    const BuildResult result = other.build();
    EXPECT_TRUE(result.summary.skipped.empty());
    for (const std::string& name : names) {
        const bool has_telling_part = fs::file_size(other.source(name)) > 100;
        EXPECT_HAS(said_of(result, name), has_telling_part ? "error[" : "[") << name;
    }
}

TEST(ForeignFiles, AnEmptyAtlasOrWorldIsNotTakenForOne) {
    const Workspace space;
    space.write("hero.plist", "");
    space.write("land.world", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n");
    EXPECT_HAS(space.messages(), "hero.plist: error[empty-file]");
    EXPECT_HAS(space.messages(), "land.world: error[lfs-pointer]");
}

TEST(ForeignFiles, AreSkippedAndOnlyMalformedOnesWarn) {
    const Workspace space;
    space.write("page.xml", "<html>&nbsp;</html>");
    space.write("keys.xml", "<map><entry key='a'/></map>");
    space.write("net.json", R"({"layers": [], "a": 1, "a": 2})");
    space.write("skin.json", "{ com.badlogic.gdx.graphics.Color: { red: { r: 1 } } }");
    space.write("music.pack", "format: ours");
    space.draw("a.png", noise_image({4, 4}, 1));
    EXPECT_EQ(space.messages(), "");
    EXPECT_EQ(space.build().summary.skipped.size(), 5U);
    space.write("net.json", R"({"layers": [],})");
    EXPECT_HAS(space.messages(), "net.json:1:15: warning[malformed-file]: skipped");
    space.write("assetc.toml.txt", "padding = 4");
    EXPECT_HAS(space.messages(), "rename it to assetc.toml");
}

}  // namespace
}  // namespace assetc::test
