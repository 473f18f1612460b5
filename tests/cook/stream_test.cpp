#include <gtest/gtest.h>

#include <random>

#include "format/bitmap_reader.h"
#include "format/cell.h"
#include "format/unfilter.h"
#include "write/encode_bitmap.h"

namespace assetc {
namespace {

// Colours come from a window on one long list, so that neighbours share some and the palette must roll.
Image image_of_colors(std::mt19937& random, unsigned first, unsigned count) {
    Image image = Image::blank({static_cast<int>(1 + random() % 60), static_cast<int>(1 + random() % 40)});
    for (Color& pixel : image.pixels) {
        pixel = std::bit_cast<Color>(static_cast<std::uint32_t>((first + random() % count) * 2654435761U));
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
        joiner.append(encode_planes(image.view(), 1, i % 2 == 0 ? Effort::quick : Effort::release),
                      image.size(), 1);
    }
    assetrt::BitmapReader reader(joiner.bytes());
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

TEST(PixelStream, UnfilteringWithVectorsEqualsThePlainWayAndStaysInsideTheBitmap) {
    std::mt19937 random(8);
    std::vector<Color> scratch;
    for (int i = 0; i < 40 * 9; ++i) {
        const Size size{40 - i / 9, 1 + i % 9};
        const auto alpha = i % 2 == 0 ? assetrt::Alpha::straight : assetrt::Alpha::premultiplied;
        std::vector<std::uint8_t> planes(4 * size.width * size.height);
        for (std::uint8_t& residual : planes) residual = static_cast<std::uint8_t>(random());
        std::vector<Color> page(50 * 12, {1, 2, 3, 4});
        std::vector<Color> plain = page;
        assetrt::unfilter(planes.data(), size, &page[55], 50, alpha, scratch);
        assetrt::unfilter_plain(planes.data(), size, &plain[55], 50, alpha, scratch);
        ASSERT_TRUE(page == plain) << size.width << "x" << size.height;
    }
}

TEST(PixelStream, PremultiplyingRoundsToNearestWithVectorsAndWithout) {
    std::vector<Color> together;
    std::vector<Color> expected;
    for (int i = 0; i < 65536; ++i) {
        const auto byte = [](auto number) { return static_cast<std::uint8_t>(number); };
        const Color pixel{byte(i >> 8), byte((i >> 8) + 85), byte((i >> 8) + 170), byte(i)};
        const auto scaled = [&](int channel) { return byte(std::lround(channel * pixel.a / 255.0)); };
        expected.push_back({scaled(pixel.r), scaled(pixel.g), scaled(pixel.b), pixel.a});
        together.push_back(pixel);
    }
    std::vector<Color> singly = together;
    for (Color& pixel : singly) assetrt::premultiply(&pixel, 1);
    assetrt::premultiply(together.data(), together.size());
    EXPECT_TRUE(singly == expected);
    EXPECT_TRUE(together == expected);
}

}  // namespace
}  // namespace assetc
