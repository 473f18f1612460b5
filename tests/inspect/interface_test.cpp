// What scripts rely on for good: the options, and the fields of JSON. Add to these lists, but take nothing
// away.
#include <algorithm>
#include <cctype>
#include <set>
#include <sstream>

#include "project.h"

namespace assetc::test {
namespace {

using WordSet = std::set<std::string>;

WordSet words_in(const std::string& text) {
    std::istringstream stream(text);
    WordSet words;
    for (std::string word; stream >> word;) words.insert(word);
    return words;
}

// The names that entries start with, under a heading of `--help`. CLI11's versions differ in the heading's
// case, and in the spaces round an option's names.
WordSet listed_under(std::string help, const std::string& heading) {
    for (char& c : help) c = c == ',' ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    std::istringstream lines(help.substr(help.find(heading) + heading.size() + 1));
    WordSet names;
    for (std::string line; std::getline(lines, line) && line.starts_with("  ");) {
        constexpr std::size_t descriptions_column = 30;
        std::istringstream words(line.substr(0, descriptions_column));
        std::string word;
        if (words >> word) names.insert(word);
        while (words >> word && word.starts_with('-')) names.insert(word);
    }
    return names;
}

TEST(Interface, TheCommandsAndOptionsAreThoseOfTheManual) {
    const std::string of_sources =
        "--base --only --set -j --jobs --release --werror --diagnostics --timings -v --verbose ";
    const std::map<std::string, std::string> commands{
        {"build",
         of_sources + "-o --output --cache --no-cache --explain --json --watch --poll --depfile --force"},
        {"check", of_sources},
        {"completions", ""},
        {"diff", "--json"},
        {"dump", "--mount --json --unused"},
        {"export",
         "--mount -o --output --format --name --names --split --pages --quality --hashed --scene "
         "--entry --scales --premultiply "
         "--force"},
        {"extract", "--mount -o --output --force"},
        {"ids", "--mount -o --output --namespace --force"},
        {"init", "--force"},
        {"manual", ""},
        {"report", "--mount -o --output --force"},
        {"verify", "--mount"}};
    const Project project;
    const std::string manual = read_file(source_dir() / "docs/commands.md");
    EXPECT_EQ(listed_under(project.output({"--help"}), "subcommands:").size(), commands.size());
    for (const auto& [command, options] : commands) {
        const WordSet flags = words_in(options + " -h --help");
        EXPECT_EQ(listed_under(project.output({command, "--help"}), "options:"), flags) << command;
        EXPECT_MENTIONS(manual, std::string("`assetc ").append(command));
        for (const std::string& flag : flags) EXPECT_MENTIONS(manual, std::string("`").append(flag));
    }
}

TEST(Interface, ASlipInTheCommandLineIsNamedAndCostsNoFile) {
    const Project project;
    project.add("assetc.toml", "[[rule]]\nmatch = '*.wav'\ndata = true\n");
    project.add("yip.wav", "yip");
    project.add("gem.png", noise_in({2, 2}, {0, 0, 2, 2}, 1));
    write_file(project / "notes.txt", "mine");
    project.build();
    const std::vector<std::pair<Words, std::string>> slips{
        {{"build", "content", "-o", "content/assetc.toml"}, "was not written by assetc"},
        {{"build", "content", "-o", "content/../content/yip.wav"}, "was not written by assetc"},
        {{"build", "content", "-o", "notes.txt"}, "was not written by assetc"},
        {{"build", "content", "-o", "content"}, "is a folder"},
        {{"report", "content.apak", "-o", "content/gem.png"}, "was not written by assetc"},
        {{"ids", "content.apak", "-o", "content/assetc.toml"}, "was not written by assetc"},
        {{"ids", "content.apak", "-o", "./content.apak"}, "is the pack itself"},
        {{"build", "content", "--depfile", "content/yip.wav"}, "was not written by assetc"},
        {{"build", "content", "--depfile", "./content.apak"}, "are one file"},
        {{"build", "content", "-o", ""}, "it is empty"},
        {{"build", "content", "--werorr"}, "did you mean '--werror'"},
        {{"build", "content", "--werror=0"}, "werror"},
        {{"build", "content", "-j", "0x2"}, "from 1 to 1024"},
        {{"biuld", "check"}, "did you mean 'build'"},
        {{"ids", "content.apak", "-o", "a.h", "--namespace", "game::class"},
         "not the name of a C++ namespace"},
        {{"export", "content.apak", "--format", "unity", "-o", "out"}, "libgdx"}};
    for (const auto& [arguments, message] : slips) {
        const Ran ran = project.assetc(arguments);
        EXPECT_EQ(ran.status, 2) << message;
        EXPECT_MENTIONS(ran.err, message);
    }
    EXPECT_EQ(read_file(project / "content/yip.wav"), "yip");
    for (int twice = 0; twice < 2; ++twice)
        project.output(
            {"build", "content", "--no-cache", "-o", "content/out.bin", "--depfile", "content/out.d"});
}

// Each field as `parent.field`. What `diff` quotes of an asset is not its own.
void add_fields(const Json& value, const std::string& parent, WordSet& fields) {
    if (value.is_array()) {
        for (const Json& item : value) add_fields(item, parent, fields);
    }
    if (!value.is_object()) return;
    for (const auto& [key, item] : value.items()) {
        fields.insert((parent + '.').append(key));
        if (parent != "differences") add_fields(item, key, fields);
    }
}

TEST(Interface, TheFieldsOfJsonAreThoseOfTheManual) {
    const Project project;
    WordSet fields;
    const auto golden = [](const char* name) { return (source_dir() / "tests/golden/1.0" / name).string(); };
    for (const char* pack : {"art.apak", "levels.apak"}) {
        project.output({"export", golden(pack), "--format", "json", "--name", "pack", "-o", "out"});
        add_fields(parsed(read_file(project / "out/pack.json")), "pack", fields);
    }
    add_fields(project.json({"dump", golden("levels.apak"), "--unused", "--json"}), "dump", fields);

    project.add("a.png", noise_in({2, 2}, {0, 0, 2, 2}, 1));
    project.add("old.png", noise_in({2, 2}, {0, 0, 2, 2}, 1));
    project.add("a.ani", "<animation><sprite><frame file='a.png'/></sprite></animation>");
    project.build({}, "old.apak");
    add_fields(project.json({"dump", "old.apak", "a.png", "--json"}), "dump", fields);
    fs::rename(project / "content/old.png", project / "content/new.png");
    project.add("a.png", noise_in({2, 2}, {0, 0, 2, 2}, 2));
    project.build();
    add_fields(parsed(project.assetc({"diff", "old.apak", "content.apak", "--json"}).out), "diff", fields);
    project.add("a.ttf", read_file(source_dir() / "content/fonts/foxfire.ttf"));
    project.add("a.ogg", read_file(source_dir() / "tests/sound/files/tone.ogg"));
    project.add("a.ani", "<animation><sprite><frame file='a.png' sound='a.ogg'/></sprite></animation>");
    project.add("s.xml",
                "<scene><layer><gameobject id='1'><point/><text font='a.ttf' origin='top' rotation='1' "
                "size='20' width='9' align='right' linespacing='2' kerning='0' outlinecolor='#123' "
                "blend='additive' visible='0'>a</text></gameobject></layer></scene>");
    project.add("assetc.toml",
                "[[rule]]\nmatch = ['a.ttf', 'a.ogg']\ngroup = 'g'\nfont = { outline = 1, chars = 'T' }");
    project.build();
    project.output({"export", "content.apak", "--format", "json", "--name", "pack", "-o", "more"});
    add_fields(parsed(read_file(project / "more/pack.json")), "pack", fields);
    add_fields(project.json({"build", "content", "--json"}), "build", fields);
    project.add("a.png", "not a picture");
    const std::string faults = project.assetc({"check", "content", "--diagnostics", "json"}).err;
    add_fields(parsed(faults.substr(0, faults.find('\n'))), "diagnostic", fields);

    // A line for each parent: its name, and then its fields.
    WordSet pinned;
    const std::string manual = read_file(source_dir() / "docs/json.md");
    std::istringstream lines(read_file(source_dir() / "tests/inspect/json_fields.txt"));
    for (std::string line; std::getline(lines, line);) {
        const std::size_t colon = line.find(':');
        for (const std::string& field : words_in(line.substr(colon + 1))) {
            pinned.insert(line.substr(0, colon).append(".").append(field));
            EXPECT_NE(manual.find(std::string("`").append(field).append("`")), std::string::npos) << field;
        }
    }
    for (const std::string& field : pinned) EXPECT_TRUE(fields.contains(field)) << field << " is gone";
    for (const std::string& field : fields) EXPECT_TRUE(pinned.contains(field)) << field << " is not pinned";
}

}  // namespace
}  // namespace assetc::test
