#include <stb_image.h>

#include <random>

#include "import/image/image_files.h"
#include "import/image/letter_art.h"

namespace assetc::test {
namespace {

// Small values make the ties of the Paeth filter common.
std::string random_bytes(std::mt19937& random, std::size_t count) {
    const unsigned range = random() % 2 == 0 ? 256 : 3;
    std::string bytes = zeros(count);
    for (char& byte : bytes) byte = static_cast<char>(random() % range);
    return bytes;
}

PngFile random_png(std::mt19937& random) {
    struct Kind {
        int color_type, depth, channels;
    };
    const std::vector<Kind> kinds = {{0, 1, 1}, {0, 2, 1}, {0, 4, 1},  {0, 8, 1},  {2, 8, 3},  {2, 8, 3},
                                     {3, 1, 1}, {3, 2, 1}, {3, 4, 1},  {3, 8, 1},  {4, 8, 2},  {6, 8, 4},
                                     {6, 8, 4}, {6, 8, 4}, {0, 16, 1}, {2, 16, 3}, {4, 16, 2}, {6, 16, 4}};
    const auto [color_type, depth, channels] = kinds[random() % kinds.size()];
    PngFile png{static_cast<int>(random() % 40 + 8), static_cast<int>(random() % 20 + 1), depth, color_type};
    png.interlaced = random() % 4 == 0;
    if (color_type == 3)
        png.chunks =
            png_chunk("PLTE", random_bytes(random, 3 << depth)) + png_chunk("tRNS", random_bytes(random, 2));
    if (color_type == 0) png.chunks = png_chunk("tRNS", u8s({0, 1}));
    if (color_type == 2 && random() % 2 == 0) png.chunks = png_chunk("tRNS", u8s({0, 1, 0, 0, 0, 2}));

    std::vector<Rect> passes = {{0, 0, 1, 1}};  // A first pixel, and the steps to the next.
    if (png.interlaced)
        passes = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    for (const Rect pass : passes) {
        const int width = (png.width - pass.x - 1) / pass.width + 1;
        for (int y = pass.y; y < png.height; y += pass.height) {
            png.rows += static_cast<char>(random() % 5);
            png.rows += random_bytes(random, (width * channels * depth + 7) / 8);
        }
    }
    return png;
}

TEST(Png, OfEveryKindAndFilterEqualsStbImage) {
    std::mt19937 random(1);
    for (int round = 0; round < 400; ++round) {
        const std::string file = random_png(random).bytes();
        Image expected;
        stbi_uc* pixels =
            stbi_load_from_memory(source_of("", file).bytes.data(), static_cast<int>(file.size()),
                                  &expected.width, &expected.height, nullptr, 4);
        ASSERT_NE(pixels, nullptr);
        std::copy_n(reinterpret_cast<const Color*>(pixels), expected.width * expected.height,
                    std::back_inserter(expected.pixels));
        stbi_image_free(pixels);
        ASSERT_TRUE(decoded("a.png", file) == expected) << "round " << round;
    }
}

TEST(Png, OfSixteenBitsGivesTheRightEightBitColours) {
    const PngFile png{2,
                      1,
                      16,
                      2,
                      u8s({0, 0x12, 0x12, 0x80, 0x7f, 0xff, 0xff, 0x12, 0x13, 0x80, 0x7f, 0xff, 0xff}),
                      png_chunk("tRNS", u8s({0x12, 0x13, 0x80, 0x7f, 0xff, 0xff}))};
    EXPECT_EQ(decoded("a.png", png.bytes()).pixels,
              (std::vector<Color>{{0x12, 0x80, 255, 255}, {0x12, 0x80, 255, 0}}));
}

TEST(Png, MakesTheGreyOrColourOfItsTransparencyChunkClear) {
    const PngFile gray{2, 1, 4, 0, u8s({0, 0xf0}), png_chunk("tRNS", u8s({0, 15}))};
    EXPECT_EQ(letters_of(decoded("a.png", gray.bytes())), ".k");
    const PngFile rgb{
        2, 1, 8, 2, u8s({0, 255, 0, 255, 255, 0, 0}), png_chunk("tRNS", u8s({0, 255, 0, 0, 0, 255}))};
    EXPECT_EQ(letters_of(decoded("a.png", rgb.bytes())), ".r");
}

TEST(Png, MayHaveFaultsThatChangeNoPixel) {
    const PngFile png{1, 1, 8, 0, u8s({0, 255, 0, 0}), u32_big(1) + "tEXta" + u32_big(0)};
    EXPECT_EQ(letters_of(decoded("a.png", png.bytes() + "trailing")), "w");
    std::string wrong_end = png.bytes();
    wrong_end.back() ^= 1;
    EXPECT_EQ(letters_of(decoded("a.png", wrong_end)), "w");
}

}  // namespace
}  // namespace assetc::test
