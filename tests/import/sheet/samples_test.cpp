#include "import/image/letter_art.h"
#include "import/sheet/import_atlas.h"

namespace assetc::test {
namespace {

MemoryImport import_sample_sheet(const fs::path& path) {
    const Files files = read_folder(path.parent_path());
    const std::string name = path.filename().string();
    const SourceFile source = source_of(name, files.at(name));
    ImportFunction importer = import_libgdx_atlas;
    if (is_json_atlas(source)) importer = import_json_atlas;
    if (is_starling_atlas(source)) importer = import_starling_atlas;
    return import_in_memory(importer, files, name);
}

TEST(SheetSamples, ImportWithTheirFrameCountsAndPixels) {
    REQUIRE_SAMPLES();
    const fs::path folder = samples_dir() / "sheets";
    std::map<std::string, Image> frames;
    for (const auto& row : read_tsv(folder / "index.tsv")) {
        const fs::path sheet = row.at("sheet");
        MemoryImport result = import_sample_sheet(folder / sheet);
        EXPECT_EQ(std::ssize(result.sprites), std::stoi(row.at("frames"))) << sheet;
        // One names the wrong image, one has two tags of one name, and one has some of a numbered set.
        const bool warns =
            sheet.stem() == "spritesheet_stone" || sheet.stem() == "player" || sheet.stem() == "UI_Assets-2";
        EXPECT_FALSE(result.diagnostics.failed());
        EXPECT_EQ(result.diagnostics.all.size(), warns ? 1U : 0U) << result.messages();
        for (RawSprite& sprite : result.sprites) {
            frames[sheet.parent_path().generic_string() + "/" + sprite.def.name] = std::move(sprite.frame);
        }
    }

    std::vector<Image> exact;
    std::vector<std::string> digests;
    for (const auto& row : read_tsv(folder / "expected.tsv")) {
        const Image& frame = frames.at(row.at("sheet") + "#" + row.at("frame"));
        if (const int tolerance = std::stoi(row.at("tolerance")); tolerance > 0) {
            EXPECT_LE(difference(frame, decoded_file(folder / row.at("same_pixels_as"))), tolerance)
                << row.at("frame");
        } else {
            exact.push_back(frame);
            digests.push_back(row.at("sha256"));
        }
    }
    EXPECT_GE(digests.size(), 40U);
    EXPECT_EQ(pixel_digests(exact), digests);
}

}  // namespace
}  // namespace assetc::test
