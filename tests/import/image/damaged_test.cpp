#include <random>

#include "import/image/image_files.h"
#include "import/image/letter_art.h"

namespace assetc::test {
namespace {

Files small_images() {
    return {
        {"a.png", PngFile{2, 1, 8, 0, u8s({1, 2, 3})}.bytes()},
        {"deep.png", PngFile{1, 1, 16, 0, u8s({0, 2, 3})}.bytes()},
        {"a.jpg", small_jpeg()},
        {"a.gif", gif_file(2, {{0, "rg"}, {1, "b"}})},
        {"a.bmp", bmp_file(1, 2, 24, 0, "", u32s({1, 2}))},
        {"runs.bmp", bmp_file(3, 2, 8, 1, u32s({1, 2}), u8s({3, 1, 0, 0, 3, 0, 0, 1}))},
        {"a.tga", tga_file(2, 2, 1, 24, 0, zeros(6))},
        {"runs.tga", tga_file(10, 2, 2, 24, 0, u8s({0x82, 1, 2, 3, 0, 1, 2, 3}))},
        {"a.pcx", pcx_file(8, 1, 2, 2, 2, u8s({0xc3, 1, 0, 12}) + zeros(768))},
    };
}

TEST(DamagedImage, JpegFixtureIsSound) {
    EXPECT_EQ(decoded("a.jpg", small_jpeg()).pixels, std::vector<Color>(64, {128, 128, 128, 255}));
}

TEST(DamagedImage, EveryTruncationIsNamedAsOne) {
    for (const auto& [name, file] : small_images()) {
        EXPECT_FALSE(decoded(name, file).pixels.empty());
        for (std::size_t size = 1; size < file.size(); ++size) {
            Diagnostics diagnostics;
            ASSERT_FALSE(decode_image(source_of(name, file.substr(0, size)), diagnostics))
                << name << " " << size;
            EXPECT_EQ(diagnostics.all.at(0).code, "truncated-file") << name << " " << size;
            EXPECT_EQ(diagnostics.all.at(0).place.offset, size);
        }
    }
}

TEST(DamagedImage, GivesPixelsOfTheSizeInItsHeaderOrAnError) {
    std::mt19937 random(2);
    for (const auto& [name, file] : small_images()) {
        for (int round = 0; round < 200; ++round) {
            std::string damaged = file;
            damaged[random() % std::min<std::size_t>(file.size(), 140)] ^=
                static_cast<char>(1 << random() % 8);
            Diagnostics diagnostics;
            const auto image = decode_image(source_of(name, damaged), diagnostics);
            EXPECT_NE(image.has_value(), diagnostics.failed());
            EXPECT_TRUE(!image || image->size() == image_size(source_of(name, damaged), diagnostics));
        }
    }
}

struct Refusal {
    std::string bytes, code, words;
};

void expect_refusals(const std::vector<Refusal>& refusals) {
    for (const auto& [bytes, code, words] : refusals) {
        Diagnostics diagnostics;
        ASSERT_FALSE(decode_image(source_of("a.png", bytes), diagnostics)) << words;
        EXPECT_EQ(diagnostics.all.at(0).code, code) << words;
        EXPECT_NE(diagnostics.all.at(0).message.find(words), std::string::npos) << diagnostics.all[0].message;
    }
}

TEST(DamagedImage, HasItsCauseNamed) {
    std::string flipped = PngFile{1, 1, 8, 0, u8s({0, 0})}.bytes();
    flipped[42] ^= 1;
    expect_refusals({
        {"", "empty-file", "empty"},
        {"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "lfs-pointer", "Git LFS"},
        {"<<<<<<< HEAD\nversion", "merge-conflict", "merge"},
        can_encode("webp") ? Refusal{"RIFF....WEBPVP8 ", "truncated-file", "truncated"}
                           : Refusal{"RIFF....WEBPVP8 ", "unsupported-image", "without libwebp"},
        {"8BPS" + u8s({0, 1}), "truncated-file", "truncated"},
        {"just some words", "corrupt-image", "not an image"},
        {"\x89PNG\n\x1a\n" + zeros(40), "corrupt-image", "line endings"},
        {flipped, "corrupt-image", "IDAT chunk fails its checksum"},
        {PngFile{16385, 16384}.bytes(), "limit", "16385x16384"},
        {PngFile{16384, 16384}.bytes(), "corrupt-image", "does not match its size"},
        {PngFile{1, 1, 8, 0, zeros(1 << 20)}.bytes(), "corrupt-image", "does not match its size"},
        {PngFile{1, 1, 8, 0, u8s({5, 0})}.bytes(), "corrupt-image", "unknown filter"},
        {PngFile{1, 1, 8, 3, zeros(2)}.bytes(), "corrupt-image", "no palette"},
        {small_jpeg().insert(2, u8s({0xff, 0xc4, 0, 19, 0}) + std::string(16, 100)), "corrupt-image",
         "Huffman table"},
        {gif_file(1, {{0, "r"}}).replace(38, 4, u16s({16384, 16384})), "corrupt-image", "too little data"},
        {bmp_file(1, 1, 24, 4, "", ""), "unsupported-image", "compression method 4"},
        {bmp_file(0, 1, 24, 0, "", ""), "corrupt-image", "0x1"},
        {pcx_file(8, 1, 3, 1, 2, ""), "corrupt-image", "too short for its width"},
        {bmp_file(1, 1, 8, 0, "", zeros(4)), "corrupt-image", "no palette"},
        {bmp_file(1, 1, 16, 3, zeros(12), zeros(4)), "corrupt-image", "bit fields"},
        {"BA" + u32s({40, 0, 0}) + bmp_file(1, 1, 24, 0, "", zeros(4)), "unsupported-image", "bitmap array"},
        {u32_big(12) + "jP  \r\n\x87\n", "unsupported-image", "JPEG 2000"},
    });
}

TEST(DamagedImage, IsAJpegOfAKindThatIsNotRead) {
    const std::string gray = u8s({1, 0x11, 0});
    const std::string two = gray + u8s({2, 0x11, 0});
    const std::string three = two + u8s({3, 0x11, 0});
    const std::string scan = jpeg_scan(u8s({1, 0}), u8s({0x3f}));
    const std::string four =
        jpeg_file(0xc0, 8, three + u8s({4, 0x11, 0}), jpeg_scan(u8s({1, 0, 2, 0, 3, 0, 4, 0}), zeros(1)));
    const std::string passes =
        jpeg_scan(u8s({1, 1}), u8s({0x7f}), 0, 0) + jpeg_scan(u8s({1, 0x10}), u8s({0x7f}), 1, 63);
    const auto table_of = [](char step) { return jpeg_segment(0xdb, zeros(1) + std::string(64, step)); };
    expect_refusals({
        {small_jpeg(0xf7), "unsupported-image", "0xf7"},
        {small_jpeg(0xc3), "unsupported-image", "0xc3"},
        {small_jpeg().replace(76, 2, zeros(2)), "unsupported-image", "DNL"},
        {jpeg_file(0xc0, 8, two, scan), "unsupported-image", "color conversion"},
        {jpeg_file(0xc0, 8, u8s({1, 0x31, 0, 2, 0x21, 0, 3, 0x11, 0}), scan), "unsupported-image",
         "Fractional"},
        {four, "unsupported-image", "no Adobe marker"},
        {jpeg_file(0xc0, 8, u8s({1, 0x11, 1}), scan), "corrupt-image", "Quantization table"},
        {jpeg_file(0xc0, 8, three, scan), "corrupt-image", "a channel has no data"},
        {jpeg_file(0xc0, 8, u8s({2, 0x11, 0}), scan), "corrupt-image", "component ID"},
        {jpeg_file(0xc0, 8, u8s({1, 0x10, 0}), scan), "corrupt-image", "sampling factors"},
    });
    // These are sound: a pass may name a table that it does not use, and a table may be given twice.
    EXPECT_EQ(decoded("a.jpg", jpeg_file(0xc2, 8, gray, passes + table_of(1))).width, 8);
    const std::string adobe = jpeg_segment(0xee, "Adobe" + u8s({0, 100}) + zeros(5));
    EXPECT_EQ(decoded("a.jpg", std::string(four).insert(2, adobe)).width, 8);
}

TEST(DamagedImage, IsAJpegWhoseDataDoesNotFillItsPicture) {
    const auto two_blocks = [](const std::string& data, const std::string& before = "") {
        return jpeg_file(0xc0, 16, u8s({1, 0x11, 0}), before + jpeg_scan(u8s({1, 0}), data));
    };
    const std::string one_by_one = jpeg_segment(0xdd, u8s({0, 1}));
    EXPECT_EQ(decoded("a.jpg", two_blocks(u8s({0xa0, 0x07}))).at(15, 0).r, 128 + 16);
    EXPECT_EQ(decoded("a.jpg", two_blocks(u8s({0x3f, 0xff, 0xd0, 0xa0, 0x1f}), one_by_one)).at(15, 0).r,
              128 + 16);
    expect_refusals({
        {two_blocks(u8s({0xa0})), "corrupt-image", "premature end"},
        {two_blocks(u8s({0x3f})), "corrupt-image", "premature end"},
        {two_blocks(u8s({0x30, 0, 0})), "corrupt-image", "bad Huffman code"},
        {two_blocks(u8s({0x3f}), one_by_one), "corrupt-image", "instead of RST0"},
        {two_blocks(u8s({0x3f, 0xff, 0xd1, 0x3f}), one_by_one), "corrupt-image", "instead of RST0"},
        {two_blocks(u8s({0x3f}) + zeros(16) + u8s({0xff, 0xd0, 0x3f}), one_by_one), "corrupt-image",
         "extraneous bytes"},
    });
}

TEST(DamagedImage, IsAProgressiveJpegWithAnyScanCutShort) {
    EXPECT_EQ(decoded("a.jpg", progressive_jpeg()).width, 72);
    for (int scan = 0; scan < 4; ++scan)
        expect_refusals({{progressive_jpeg(scan), "corrupt-image", "premature end"}});
}

}  // namespace
}  // namespace assetc::test
