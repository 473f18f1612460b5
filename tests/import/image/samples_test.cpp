#include "import/image/gif.h"
#include "import/image/letter_art.h"

namespace assetc::test {
namespace {

TEST(ImageSamples, EqualWhatOtherDecodersAgreeOn) {
    REQUIRE_SAMPLES();
    const auto rows = read_tsv(samples_dir() / "images/expected.tsv");
    ASSERT_GE(rows.size(), 224U);
    std::vector<Image> images;
    for (const auto& row : rows) {
        images.push_back(decoded_file(samples_dir() / "images" / row.at("path")));
        EXPECT_EQ(images.back().width, std::stoi(row.at("width")));
    }
    const auto digests = pixel_digests(images);
    for (std::size_t i = 0; i < rows.size(); ++i)
        EXPECT_EQ(digests[i], rows[i].at("sha256")) << rows[i].at("path");
}

TEST(ImageSamples, AreWithinToleranceWhereDecodersRoundDifferently) {
    REQUIRE_SAMPLES();
    const fs::path folder = samples_dir() / "images";
    const auto rows = read_tsv(folder / "expected_tolerance.tsv");
    ASSERT_GE(rows.size(), 54U);
    for (const auto& row : rows) {
        EXPECT_LE(
            difference(decoded_file(folder / row.at("path")), decoded_file(folder / row.at("expected_png"))),
            std::stoi(row.at("tolerance")))
            << row.at("path");
    }
}

TEST(ImageSamples, HaveTheRightGifFramesAndDelays) {
    REQUIRE_SAMPLES();
    const auto rows = read_tsv(samples_dir() / "images/expected_gif_frames.tsv");
    ASSERT_GE(rows.size(), 43U);
    std::vector<Image> images;
    for (const auto& row : rows) {
        const std::string file = read_file(samples_dir() / "images" / row.at("path"));
        const Gif gif = read_gif(source_of("", file).bytes);
        const int frame = std::stoi(row.at("frame"));
        EXPECT_EQ(std::ssize(gif.frames), std::stoi(row.at("frame_count")));
        EXPECT_EQ(gif.frames.at(frame).delay_ms, std::stoi(row.at("delay_ms")));
        GifPlayer player(gif);
        for (int i = 0; i < frame; ++i) player.next();
        images.push_back(player.next());
    }
    const auto digests = pixel_digests(images);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        EXPECT_EQ(digests[i], rows[i].at("sha256")) << rows[i].at("path") << " " << rows[i].at("frame");
    }
}

}  // namespace
}  // namespace assetc::test
