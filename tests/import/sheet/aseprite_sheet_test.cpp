// Aseprite's JSON export in each of its modes. The exporter here follows Aseprite's, and remembers where each
// frame came from, so the right animations are known.
#include <fmt/format.h>

#include <random>
#include <set>

#include "import/image/encode_png.h"
#include "import/image/letter_art.h"
#include "import/sheet/import_atlas.h"

namespace assetc::test {
namespace {

struct SourceTag {
    std::string name;
    int first = 0;
    int last = 0;
};

struct SourceDocument {
    std::string title;
    int frames = 0;
    std::vector<SourceTag> tags;
    std::set<int> empty;
};

struct ExportMode {
    std::string format;  ///< For fmt, with {title}, {layer}, {tag}, {frame}, {frame1} and {tagframe}.
    std::vector<std::string> layers{""};
    bool split_tags = false;
    bool ignore_empty = false;
    std::string only_tag;
    bool hash = false;
};

/// A frame's duration says which it is: 1000 times the file, 100 times the layer, and its number plus 1.
int stamp_of(std::size_t file, std::size_t layer, int frame) {
    return static_cast<int>(1000 * file + 100 * layer) + frame + 1;
}

std::string sheet_frame(const ExportMode& mode, const std::string& name, int stamp) {
    const std::string body =
        fmt::format(R"("frame": {{"x": 0, "y": 0, "w": 1, "h": 1}}, "duration": {}}},)", stamp);
    return mode.hash ? fmt::format(R"("{}": {{{})", name, body)
                     : fmt::format(R"({{"filename": "{}", {})", name, body);
}

std::string frames_of_item(const SourceDocument& file, const SourceTag& range, std::size_t layer,
                           int first_stamp, const ExportMode& mode) {
    std::string text;
    for (int frame = range.first; frame <= range.last; ++frame) {
        if (mode.ignore_empty && file.empty.contains(frame)) continue;
        SourceTag inner = range;
        for (const SourceTag& tag : range.name.empty() ? file.tags : std::vector<SourceTag>()) {
            if (tag.first <= frame && frame <= tag.last) inner = tag;
        }
        const std::string name = fmt::format(
            fmt::runtime(mode.format), fmt::arg("title", file.title), fmt::arg("layer", mode.layers[layer]),
            fmt::arg("tag", inner.name), fmt::arg("frame", frame - range.first),
            fmt::arg("frame1", frame - range.first + 1), fmt::arg("tagframe", frame - inner.first));
        text += sheet_frame(mode, name, first_stamp + frame);
    }
    return text;
}

MemoryImport export_and_import(const std::vector<SourceDocument>& files, const ExportMode& mode,
                               const std::string& more_meta = "") {
    std::string frames;
    std::string tags;
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::vector<SourceTag> ranges{{"", 0, files[i].frames - 1}};
        if (mode.split_tags || !mode.only_tag.empty()) ranges = files[i].tags;
        for (const SourceTag& range : ranges) {
            for (std::size_t layer = 0;
                 layer < mode.layers.size() && (mode.only_tag.empty() || mode.only_tag == range.name);
                 ++layer)
                frames += frames_of_item(files[i], range, layer, stamp_of(i, layer, 0), mode);
        }
        for (const auto& [name, first, last] : files[i].tags)
            tags += fmt::format(R"({{"name": "{}", "from": {}, "to": {}}},)", name, first, last);
    }
    frames.pop_back();
    if (!tags.empty()) tags.pop_back();
    const std::string json =
        fmt::format(R"({{"frames": {}{}{}, "meta": {{"image": "p.png", "frameTags": [{}]{}}}}})",
                    mode.hash ? '{' : '[', frames, mode.hash ? '}' : ']', tags, more_meta);
    return import_in_memory(import_json_atlas, {{"s", json}, {"p.png", encode_png(from_letters("r").view())}},
                            "s");
}

/// Each tag's animation as `name=stamp,stamp`.
std::string stamps_of(const MemoryImport& result) {
    std::string text;
    for (const Animation& animation : result.animations) {
        if (animation.name == "s") continue;
        text += (text.empty() ? "" : " ") + animation.name.substr(2) + "=";
        for (const Frame& frame : animation.frames) text += fmt::format("{},", frame.ms);
        text.pop_back();
    }
    return text;
}

const SourceDocument cat{"cat", 7, {{"idle", 0, 1}, {"run", 2, 5}, {"die", 6, 6}}, {3}};
const SourceDocument dog{"dog", 5, {{"idle", 0, 2}, {"bark", 3, 4}}, {0}};
constexpr const char* plain_names = "{title} {frame}.aseprite";
constexpr const char* cat_stamps = "idle=1,2 run=3,4,5,6 die=7";

TEST(AsepriteSheet, OneFileGivesItsTagsUnderAnyNames) {
    for (const char* format :
         {plain_names, "{frame}", "{frame1}", "{title}{frame1:03}.png", "{title}_{tag}_{tagframe}",
          "{tag}{tagframe}", "{tag}/{frame}", "{title}.aseprite", "{title}_{tag}_.ase"}) {
        for (const bool hash : {false, true})
            EXPECT_EQ(stamps_of(export_and_import({cat}, {.format = format, .hash = hash})), cat_stamps)
                << format;
    }
    const SourceDocument named_after_a_tag{"run", cat.frames, cat.tags};
    for (const char* format : {plain_names, "{title}_{frame}", "{title}_{tag}_{tagframe}"})
        EXPECT_EQ(stamps_of(export_and_import({named_after_a_tag}, {format})), cat_stamps) << format;
}

TEST(AsepriteSheet, EmptyFramesThatWereLeftOutShiftNoTag) {
    for (const char* format : {plain_names, "{frame}", "{frame1}", "{title}_{tag}_{tagframe}"}) {
        const MemoryImport result = export_and_import({cat}, {.format = format, .ignore_empty = true});
        EXPECT_EQ(stamps_of(result) + result.messages(), "idle=1,2 run=3,5,6 die=7") << format;
    }
    EXPECT_EQ(stamps_of(export_and_import({dog}, {.format = plain_names, .ignore_empty = true})),
              "idle=2,3 bark=4,5");
}

TEST(AsepriteSheet, SplitTagsMayLeaveFramesOutOrHaveThemTwice) {
    const SourceDocument file{"fox", 9, {{"all", 2, 6}, {"some", 3, 4}, {"end", 8, 8}}};
    for (const char* format : {"{title} #{tag} {frame}.aseprite", "{tag}-{frame}", plain_names})
        EXPECT_EQ(stamps_of(export_and_import({file}, {.format = format, .split_tags = true})),
                  "all=3,4,5,6,7 some=4,5 end=9")
            << format;
    EXPECT_EQ(stamps_of(export_and_import({file}, {"{title}_{tag}_{tagframe}"})),
              "all=3,4,5,6,7 some=4,5 end=9");
}

TEST(AsepriteSheet, ASingleTagGetsItsFramesAndTheOthersAreNamed) {
    for (const char* format : {"{title} #{tag} {frame}.aseprite", plain_names}) {
        const MemoryImport result = export_and_import({cat}, {.format = format, .only_tag = "run"});
        EXPECT_EQ(stamps_of(result), "run=3,4,5,6");
        EXPECT_NE(result.messages().find("warning[tag-left-out]: the tag 'idle'"), std::string::npos)
            << result.messages();
    }
    const MemoryImport open = export_and_import({{"a", 4, {{"up", 0, 1}, {"down", 2, 3}}}},
                                                {.format = plain_names, .only_tag = "down"});
    EXPECT_EQ(stamps_of(open), "");
    EXPECT_NE(open.messages().find("several are as long as it"), std::string::npos) << open.messages();
}

TEST(AsepriteSheet, EachOfSeveralFilesHasItsOwnTags) {
    const std::string both = std::string(cat_stamps) + " idle (2)=1001,1002,1003 bark=1004,1005";
    for (const char* format : {plain_names, "{title}{frame1}", "{title}_{tag}_{tagframe}", "{title}"})
        EXPECT_EQ(stamps_of(export_and_import({cat, dog}, {format})), both) << format;
    EXPECT_EQ(stamps_of(export_and_import({cat, dog},
                                          {.format = "{title} #{tag} {frame}.aseprite", .split_tags = true})),
              both);
    // The second file's tag could lie inside the first one's.
    EXPECT_EQ(
        stamps_of(export_and_import({{"a", 3, {{"up", 0, 2}}}, {"b", 3, {{"down", 0, 1}}}}, {plain_names})),
        "up=1,2,3 down=1001,1002");

    const MemoryImport open = export_and_import({{"a", 4, {}}, {"b", 4, {{"up", 0, 1}}}}, {plain_names});
    EXPECT_EQ(stamps_of(open), "");
    EXPECT_NE(open.messages().find("which file's frames it means cannot be told"), std::string::npos)
        << open.messages();
}

TEST(AsepriteSheet, SplitLayersEachGetTheTags) {
    const SourceDocument file{"fox", 3, {{"run", 1, 2}}};
    const std::vector<std::string> layers{"body", "Layer 2"};
    const std::string both = "body#run=2,3 Layer 2#run=102,103";
    EXPECT_EQ(stamps_of(export_and_import({file}, {"{title} ({layer}) {frame}.aseprite", layers})), both);
    EXPECT_EQ(
        stamps_of(export_and_import({file}, {"{title} ({layer}) #{tag} {frame}.aseprite", layers, true})),
        both);
    EXPECT_EQ(stamps_of(export_and_import({file}, {"{layer}_{frame}", layers},
                                          R"(, "layers": [{"name": "body"}, {"name": "Layer 2"}])")),
              both);
}

TEST(AsepriteSheet, SlicesGoByTheFramesOwnNumbers) {
    const std::string slice =
        R"(, "slices": [{"name": "hit", "keys": [{"frame": 4, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}}]}])";
    std::string boxes;
    for (const RawSprite& sprite :
         export_and_import({cat}, {.format = plain_names, .ignore_empty = true}, slice).sprites)
        boxes += std::to_string(sprite.def.hit_boxes.size());
    EXPECT_EQ(boxes, "000111");
}

TEST(AsepriteSheet, TheSlicesOfSeveralFilesAreNotGivenToAll) {
    const MemoryImport result = export_and_import(
        {{"cat", 2, {}}, {"dog", 2, {}}}, {plain_names},
        R"(, "slices": [{"name": "hit", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}}]}])");
    EXPECT_NE(result.messages().find("warning[slice-left-out]"), std::string::npos) << result.messages();
    EXPECT_TRUE(result.sprites.at(2).def.hit_boxes.empty());
}

TEST(AsepriteSheet, AnEmptyFirstFrameDoesNotShiftATag) {
    const SourceDocument file{"h", 4, {{"run", 1, 2}}, {0}};
    EXPECT_EQ(stamps_of(export_and_import({file}, {.format = plain_names, .ignore_empty = true})), "run=2,3");
}

// Whatever the export, an animation has the right frames, or else a diagnostic says that it may not.
TEST(AsepriteSheet, NoRandomExportInTheDefaultFormIsMisreadInSilence) {
    std::mt19937 random(7);
    int silent = 0;
    for (int round = 0; round < 400; ++round) {
        ExportMode mode{.split_tags = random() % 3 == 0, .ignore_empty = random() % 2 == 0};
        mode.format = mode.split_tags ? "{title} #{tag} {frame}.aseprite" : plain_names;
        std::vector<SourceDocument> files(1 + random() % 3);
        std::string wanted;
        for (std::size_t i = 0; i < files.size(); ++i) {
            SourceDocument& file = files[i] = {std::string(1, static_cast<char>('a' + i)) + "x"};
            for (int tags = 1 + static_cast<int>(random() % 3); tags > 0; --tags) {
                const int first = file.frames + static_cast<int>(random() % 4 / 3);
                file.frames = first + 2 + static_cast<int>(random() % 4);
                file.tags.push_back(
                    {fmt::format("{}{}", file.title, static_cast<char>('a' + tags)), first, file.frames - 1});
                if (random() % 3 == 0) file.empty.insert(first + static_cast<int>(random() % 2));
                wanted += (wanted.empty() ? "" : " ") + file.tags.back().name + "=";
                for (int frame = first; frame < file.frames; ++frame) {
                    if (!mode.ignore_empty || !file.empty.contains(frame))
                        wanted += fmt::format("{},", stamp_of(i, 0, frame));
                }
                wanted.pop_back();
            }
        }
        const MemoryImport result = export_and_import(files, mode);
        if (!result.diagnostics.all.empty()) continue;
        ++silent;
        EXPECT_EQ(stamps_of(result), wanted) << "round " << round;
    }
    EXPECT_GT(silent, 320);
}

}  // namespace
}  // namespace assetc::test
