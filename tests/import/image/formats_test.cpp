#include "import/image/encode_png.h"
#include "import/image/gif.h"
#include "import/image/image_files.h"
#include "import/image/inflate.h"
#include "import/image/letter_art.h"

namespace assetc::test {
namespace {

std::string shown(const std::string& name, const std::string& bytes) {
    return letters_of(decoded(name, bytes));
}

TEST(Tga, ComesOutUprightFromEachOfTheFourOrigins) {
    const std::string pixels = u8s({0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255});
    EXPECT_EQ(shown("a.tga", tga_file(2, 2, 2, 24, 0x20, pixels)), "rg/bw");
    EXPECT_EQ(shown("a.tga", tga_file(2, 2, 2, 24, 0x30, pixels)), "gr/wb");
    EXPECT_EQ(shown("a.tga", tga_file(2, 2, 2, 24, 0x00, pixels)), "bw/rg");
    EXPECT_EQ(shown("a.TGA", tga_file(2, 2, 2, 24, 0x10, pixels)), "wb/gr");
}

TEST(Tga, WithNoAlphaBitsDeclaredIsOpaqueOnlyIfItsAlphaIsAllZero) {
    EXPECT_EQ(shown("a.tga", tga_file(2, 2, 1, 32, 0, u32s({0xff0000, 0x00ff00}))), "rg");
    EXPECT_EQ(shown("a.tga", tga_file(2, 2, 1, 32, 0, u32s({0xffff0000, 0x00ff00}))), "r.");
    EXPECT_EQ(shown("a.tga", tga_file(2, 2, 1, 32, 8, u32s({0xff0000, 0x00ff00}))), "..");
}

TEST(Tga, HasOneBitOfAlphaOnlyIfItSaysSo) {
    EXPECT_EQ(shown("a.tga", tga_file(2, 2, 1, 16, 1, u16s({0xfc00, 0x001f}))), "r.");
    EXPECT_EQ(shown("a.tga", tga_file(2, 2, 1, 16, 0, u16s({0xfc00, 0x001f}))), "rb");
}

TEST(Tga, FollowsItsExtensionAreaOnAlpha) {
    const auto with_area = [](std::int64_t pixel, int attribute) {
        return tga_file(2, 1, 1, 32, 8, u32s({pixel})) + u16s({495}) + zeros(492) + u8s({attribute}) +
               u32s({22, 0}) + "TRUEVISION-XFILE." + zeros(1);
    };
    EXPECT_EQ(shown("known-by-its-footer.png", with_area(0xff0000, 2)), "r");
    EXPECT_EQ(decoded("a.tga", with_area(0x33330011, 4)).pixels, (std::vector<Color>{{255, 0, 85, 0x33}}));
}

TEST(Tga, IgnoresOrTrustsItsAlphaIfItsExtensionAreaSaysTo) {
    const auto with_area = [](const std::string& file, int attribute) {
        return file + u16s({495}) + zeros(492) + u8s({attribute}) + u32s({std::ssize(file), 0}) +
               "TRUEVISION-XFILE." + zeros(1);
    };
    EXPECT_EQ(shown("a.tga", with_area(tga_file(2, 2, 1, 32, 8, u32s({0x07ff0000, 0xff00})), 1)), "rg");
    EXPECT_EQ(shown("a.tga", with_area(tga_file(2, 2, 1, 32, 0, u32s({0xffff0000, 0xff00})), 0)), "r.");
    EXPECT_EQ(shown("a.tga", with_area(tga_file(2, 1, 1, 16, 1, u16s({0x7c00})), 3)), ".");
    EXPECT_EQ(shown("a.tga", tga_file(2, 1, 1, 16, 1, u16s({0x7c00}))), "r");
}

TEST(Tga, WithAnIdOfTenBytesIsNotTakenForAPcx) {
    const std::string header = u8s({10, 1, 1}) + u16s({1, 1}) + u8s({24}) + u16s({0, 0, 1, 1}) + u8s({8, 0});
    EXPECT_EQ(shown("a.tga", header + "0123456789" + u8s({0, 0, 255, 1})), "r");
}

TEST(Tga, HasRunsAcrossRowsAndAColourMapThatNeedNotStartAtZero) {
    const std::string header =
        u8s({0, 1, 9}) + u16s({5, 2}) + u8s({24}) + u16s({0, 0, 2, 2}) + u8s({8, 0x20});
    EXPECT_EQ(shown("a.tga", header + u8s({0, 0, 255, 255, 0, 0}) + u8s({0x82, 5, 0, 6})), "rr/rb");
}

TEST(Pcx, OfOddWidthWithPaddedRowsAndRunsAcrossThemIsNotSheared) {
    const std::string palette = u8s({12, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255}) + zeros(756);
    EXPECT_EQ(shown("a.pcx", pcx_file(8, 1, 3, 3, 4, u8s({1, 2, 0xc3, 3, 1, 2, 0, 0xc4, 1}) + palette)),
              "rgb/brg/rrr");
}

TEST(Pcx, JoinsItsPlanes) {
    EXPECT_EQ(shown("a.pcx", pcx_file(8, 3, 1, 2, 2, u8s({0xc2, 255, 0xc6, 0, 0xc1, 255, 0xc3, 0}))), "r/g");
    EXPECT_EQ(shown("a.pcx", pcx_file(1, 2, 4, 1, 2, u8s({0x50, 0, 0x30, 0}))), "krgb");
    EXPECT_EQ(shown("a.pcx", pcx_file(2, 1, 4, 1, 2, u8s({0x1b, 0}))), "krgb");
}

TEST(Bmp, ReadsRowsEitherWayUpRunsAndBitFields) {
    const std::string palette = u32s({0, 0xff0000, 0x00ff00, 0x0000ff});
    EXPECT_EQ(shown("a.bmp", bmp_file(1, 2, 24, 0, "", u32s({0xff0000, 0xff}))), "b/r");
    EXPECT_EQ(shown("a.bmp", bmp_file(1, -2, 32, 0, "", u32s({0xff0000, 0xff}))), "r/b");
    EXPECT_EQ(shown("a.bmp", bmp_file(2, 1, 16, 3, u32s({0xf800, 0x7e0, 0x1f}), u16s({0x7e0, 0xffff}))),
              "gw");
    EXPECT_EQ(
        shown("a.bmp", bmp_file(3, 2, 8, 1, palette, u8s({0, 3, 1, 2, 3, 0, 0, 0, 0, 2, 1, 0, 2, 1, 0, 1}))),
        "krr/rgb");
    EXPECT_EQ(shown("a.bmp", bmp_file(3, 1, 4, 2, palette, u8s({3, 0x12, 0, 1}))), "rgr");
}

TEST(Gif, DisposesOfEachFrameAsItSays) {
    const std::string file = gif_file(3, {{0, "rr.", 1}, {1, "gg", 3}, {0, "b", 2}, {2, "bbb", 0}});
    const Gif gif = read_gif(source_of("a.gif", file).bytes);
    GifPlayer player(gif);
    for (const char* expected : {"rr.", "rgg", "br.", ".rb"}) EXPECT_EQ(letters_of(player.next()), expected);
}

TEST(Gif, AControlBlockBeforePlainTextIsNotTheNextFrames) {
    const std::string text = u8s({'!', 1, 12}) + zeros(12) + u8s({1, 'A', 0});
    const std::string file = gif_file(1, {{0, "r", 0, 7}},
                                      "!\xff\x0b"
                                      "ANIMEXTS1.0" +
                                          u8s({3, 1, 2, 0, 0}));
    const std::string with_text = std::string(file).insert(file.find(','), text);
    EXPECT_EQ(read_gif(source_of("a.gif", file).bytes).frames[0].delay_ms, 70);
    EXPECT_EQ(read_gif(source_of("a.gif", with_text).bytes).frames[0].delay_ms, 0);
    EXPECT_EQ(read_gif(source_of("a.gif", with_text).bytes).plays, 3);
}

TEST(Gif, OfVersion87aMayHaveOtherBytesBetweenItsImages) {
    std::string file = gif_file(1, {{0, "r"}, {0, "g"}});
    file.insert(file.rfind('!'), "xy");
    EXPECT_THROW(read_gif(source_of("a.gif", file).bytes), BadData);
    file[4] = '7';
    EXPECT_EQ(read_gif(source_of("a.gif", file).bytes).frames.size(), 2U);
}

TEST(Jpeg, MayHaveFillBeforeAnyMarker) {
    // Codes of 9 and 16 bits, so that the decoder ends the scan without having read ahead to the marker.
    const std::string tables =
        jpeg_segment(0xc4, zeros(9) + u8s({1}) + zeros(8) + u8s({0x10}) + zeros(15) + u8s({1, 0}));
    const std::string scan = jpeg_scan(u8s({1, 0}), u8s({0, 0, 0, 0x7f}));
    const std::string file = jpeg_file(0xc0, 8, u8s({1, 0x11, 0}), "\xff\xff" + tables + scan + "\xff");
    EXPECT_EQ(decoded("a.jpg", file).pixels, std::vector<Color>(64, {128, 128, 128, 255}));
}

TEST(Jpeg, BlendsAChannelOfHalfTheWidthUpToTheRightEdge) {
    // Green's samples are eight of 128, then one of 144. Each lies midway between two pixels.
    const Image image =
        decoded("a.jpg", jpeg_file(0xc0, 18, u8s({'R', 0x21, 0, 'G', 0x11, 0, 'B', 0x11, 0}),
                                   jpeg_scan(u8s({'R', 0, 'G', 0, 'B', 0}), u8s({0, 0x0a, 0, 0x7f}))));
    std::vector<int> greens;
    for (const Color pixel : image.view().row(0).last(4)) greens.push_back(pixel.g);
    EXPECT_EQ(greens, (std::vector{128, 132, 140, 144}));
}

TEST(Image, IsKnownByContentWhateverItsName) {
    const Image whole = from_letters("rgb/w.k");
    const std::string file = encode_png(whole.view().part({1, 0, 2, 2}));
    EXPECT_EQ(shown("a.jpg", file), "gb/.k");
    EXPECT_EQ(shown("a.tga", file), "gb/.k");
    Diagnostics diagnostics;
    EXPECT_EQ(image_size(source_of("a.jpg", file.substr(0, 33)), diagnostics), (Size{2, 2}));
}

TEST(Inflate, TellsAWrongLengthFromDamage) {
    const auto outcome = [](std::size_t size, const std::string& stream) {
        std::vector<std::uint8_t> output(size);
        return inflate_into(output, source_of("", stream).bytes);
    };
    const std::string stream = zlib_stream("abcdef");
    EXPECT_EQ(outcome(6, stream), Inflated::exactly);
    EXPECT_EQ(outcome(7, stream), Inflated::too_little);
    EXPECT_EQ(outcome(5, stream), Inflated::too_much);
    EXPECT_EQ(outcome(6, stream.substr(0, stream.size() - 1)), Inflated::damaged);
}

}  // namespace
}  // namespace assetc::test
