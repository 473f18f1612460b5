#include <gtest/gtest.h>

#include <random>

#include "format/bitmap_reader.h"
#include "format/format.h"
#include "format/mask_reader.h"
#include "write/encode_bitmap.h"
#include "write/encode_mask.h"

namespace assetc {
namespace {

// Colours come from a window on one long list, so that neighbours share some and the palette must roll.
Image image_of_colors(std::mt19937& random, unsigned first, unsigned count) {
    Image image = Image::blank({static_cast<int>(1 + random() % 60), static_cast<int>(1 + random() % 40)});
    for (Color& pixel : image.pixels) {
        pixel = std::bit_cast<Color>(static_cast<std::uint32_t>((first + random() % count) * 2654435761U));
    }
    for (int y = 0; y < image.height; ++y) {
        std::fill_n(&image.at(0, y), random() % (image.width + 1) * (random() % 2), Color{});
        for (int x = static_cast<int>(random() % (2 * image.width)); x < image.width; ++x)
            image.at(x, y) = {};
    }
    return image;
}

TEST(PixelStream, GivesBackEveryBitmapOfAChunk) {
    std::mt19937 random(3);
    std::vector<Image> images;
    ChunkJoiner joiner;
    for (unsigned i = 0; i < 60; ++i) {
        const Image& image = images.emplace_back(
            image_of_colors(random, 20 * i, std::array{1U, 100U, 256U, 257U, 9000U}[i % 5]));
        joiner.append(encode_planes(image.view(), 1, i % 2 == 0 ? Effort::quick : Effort::release));
    }
    const std::vector<std::uint8_t> chunk = joiner.chunk().bytes;
    assetrt::BitmapReader reader(chunk);
    for (const Image& image : images) {
        Image decoded = Image::blank(image.size());
        ASSERT_TRUE(reader.read(image.size(), decoded.pixels.data(), image.width, assetrt::Alpha::straight));
        ASSERT_TRUE(decoded == image);
    }
    EXPECT_TRUE(reader.finished());
}

TEST(PixelStream, ReadsAFilteredBitmapWorkedOutByHand) {
    // Planes of red, green, blue and alpha, for two pixels by two.
    const std::vector<std::uint8_t> chunk{2, 10, 0, 0, 0, 100, 10, 20, 1, 246, 0, 0, 0, 255, 0, 0, 0};
    std::vector<Color> pixels(4);
    ASSERT_TRUE(assetrt::BitmapReader(chunk).read({2, 2}, pixels.data(), 2, assetrt::Alpha::straight));
    EXPECT_EQ(pixels,
              (std::vector<Color>{
                  {110, 100, 90, 255}, {120, 110, 100, 255}, {130, 120, 110, 255}, {131, 121, 111, 255}}));
    EXPECT_FALSE(assetrt::BitmapReader(std::span(chunk).first(16))
                     .read({2, 2}, pixels.data(), 2, assetrt::Alpha::straight));
}

TEST(PixelStream, ReadsSpansWorkedOutByHand) {
    const auto read = [](std::uint8_t second_end) {
        // The sizes of seven streams; a palette of one colour; spans from 1 to 3, and from 0; their slots.
        const std::vector<std::uint8_t> chunk{4, 8, 0, 0,  0,  4,  0,  0, 0, 3, 0,          0, 0, 0, 0,
                                              0, 0, 0, 0,  0,  0,  0,  0, 0, 0, 0,          0, 0, 0, 1,
                                              1, 0, 9, 10, 20, 30, 40, 2, 6, 1, second_end, 9, 9, 9};
        std::vector<Color> pixels(6);
        assetrt::BitmapReader reader(chunk);
        return reader.read({3, 2}, pixels.data(), 3, assetrt::Alpha::straight) && reader.finished()
                   ? pixels
                   : std::vector<Color>();
    };
    constexpr Color ink{10, 20, 30, 40};
    EXPECT_EQ(read(3), (std::vector<Color>{{}, ink, ink, ink, {}, {}}));
    EXPECT_TRUE(read(2).empty()) << "a span past the right edge";
    EXPECT_TRUE(read(7).empty()) << "a span that ends before it begins";
    EXPECT_TRUE(read(1).empty()) << "more pixels than there are slots";
}

TEST(MaskRuns, GiveBackEveryMaskOfAChunkAndRefuseOneThatIsCutShort) {
    std::mt19937 random(5);
    MaskJoiner joiner;
    std::vector<Size> sizes;
    std::vector<std::uint8_t> expected;
    for (const int width : {1, 2, 63, 64, 65, 128, 200, 9000}) {
        for (const unsigned run : {1U, 2U, 40U, 20000U}) {
            const Size size = sizes.emplace_back(Size{width, static_cast<int>(1 + random() % 7)});
            std::vector<std::uint64_t> words(assetrt::format::mask_words(size));
            std::uint64_t solid = 1;
            for (int at = 0; at < width * size.height; ++at) {
                words[at % width / 64 * size.height + at / width] |= solid << at % width % 64;
                solid ^= random() % run == 0 ? 1 : 0;
            }
            const auto mask = encode_mask({{0, 0, width, size.height}, words.data()}, {{{1, 2}, 3}});
            joiner.append(mask, size);
            expected.insert(expected.end(), mask.begin(), mask.end());
        }
    }
    const std::vector<std::uint8_t> chunk = joiner.chunk().bytes;
    std::vector<std::uint64_t> masks(expected.size() / 8);
    auto* out = reinterpret_cast<std::byte*>(masks.data());
    ASSERT_TRUE(assetrt::read_mask_runs(chunk, sizes, out));
    EXPECT_TRUE(std::ranges::equal(std::as_bytes(std::span(masks)), std::as_bytes(std::span(expected))));
    EXPECT_FALSE(assetrt::read_mask_runs(std::span(chunk).first(chunk.size() - 1), sizes, out));
    sizes[sizes.size() - 4].width -= 64;
    EXPECT_FALSE(assetrt::read_mask_runs(chunk, sizes, out));
}

}  // namespace
}  // namespace assetc
