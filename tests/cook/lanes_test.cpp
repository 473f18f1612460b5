// Each vector kernel against its plain loop. `./dev arm` runs this file with NEON, so it needs little else.

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "format/cell.h"
#include "format/unfilter.h"
#include "import/image/png_filter.h"
#include "model/image.h"

namespace assetc {
namespace {

TEST(Lanes, UnfilteringWithVectorsEqualsThePlainWayAndStaysInsideTheSpans) {
    std::mt19937 random(8);
    std::vector<Color> scratch;
    for (int i = 0; i < 40 * 27; ++i) {
        const Size size{40 - i / 27, 1 + i % 9};
        const auto alpha = i % 2 == 0 ? assetrt::Alpha::straight : assetrt::Alpha::premultiplied;
        std::vector<assetrt::format::RowSpan> spans(size.height, {0, size.width});
        std::size_t count = 0;
        for (auto& span : spans) {
            const auto column = [&] { return static_cast<int>(random() % (size.width + 1)); };
            if (i / 9 % 3 != 0) std::tie(span.begin, span.end) = std::minmax({column(), column()});
            count += span.size();
        }
        std::vector<std::uint8_t> bytes(4 * count);
        for (std::uint8_t& residual : bytes) residual = static_cast<std::uint8_t>(random());
        const std::uint8_t* first = bytes.data();
        const assetrt::FilteredBitmap bitmap{
            {first, first + count, first + 2 * count, first + 3 * count}, spans, size.width};
        std::vector<Color> page(50 * 12, {1, 2, 3, 4});
        std::vector<Color> plain = page;
        assetrt::unfilter(bitmap, &page[55], 50, alpha, scratch);
        assetrt::unfilter_plain(bitmap, &plain[55], 50, alpha, scratch);
        ASSERT_TRUE(page == plain) << size.width << "x" << size.height;
    }
}

TEST(Lanes, PremultiplyingRoundsToNearestWithVectorsAndWithout) {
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

TEST(Lanes, UndoPngFiltersAsThePlainWayDoes) {
    std::mt19937 random(2);
    for (int round = 0; round < 2000; ++round) {
        const std::size_t pixel_bytes = std::array{1, 2, 3, 4, 6, 8}[random() % 6];
        const std::size_t size = pixel_bytes * (1 + random() % 20);
        // Small values make the ties of the Paeth filter common.
        const unsigned range = round % 2 == 0 ? 256 : 3;
        std::vector<std::uint8_t> in_place(size);
        std::vector<std::uint8_t> above(size);
        for (std::uint8_t& byte : in_place) byte = static_cast<std::uint8_t>(random() % range);
        for (std::uint8_t& byte : above) byte = static_cast<std::uint8_t>(random() % range);
        std::vector<std::uint8_t> plain(size);
        const auto filter = static_cast<PngFilter>(round % 5);
        unfilter_plainly({filter, in_place.data(), above.data(), plain.data(), size, pixel_bytes});
        unfilter({filter, in_place.data(), above.data(), in_place.data(), size, pixel_bytes});
        ASSERT_EQ(in_place, plain) << "round " << round;
    }
}

}  // namespace
}  // namespace assetc
