// Image files that are more than their stored pixels: animated, turned, layered or with guides.
#include "import/aseprite/aseprite_writer.h"
#include "import/image/encode_png.h"
#include "import/image/image_files.h"
#include "import/image/letter_art.h"
#include "import/sheet/import_image.h"

namespace assetc::test {
namespace {

MemoryImport import_picture(const std::string& name, const std::string& bytes, Files files = {}) {
    files[name] = bytes;
    return import_in_memory(import_image, files, name);
}

std::string rgba(std::string_view letters) { return AsepriteWriter::pixel_bytes(from_letters(letters)); }

std::string webp_fixture(const std::string& name) {
    return read_file(source_dir() / "tests/import/image/webp" / name);
}

std::vector<float> delays_of(const MemoryImport& result) {
    std::vector<float> delays;
    for (const Frame& frame : result.animations.at(0).frames) delays.push_back(frame.ms);
    return delays;
}

TEST(Apng, FramesAreBlendedAndDisposedOf) {
    const MemoryImport result = import_picture("a.png", apng_file(3,
                                                                  {{0, rgba("rrr")},
                                                                   {1, rgba("g."), 2, 1, 1, 4},
                                                                   {1, rgba(".b"), 1, 0, 5, 0},
                                                                   {0, rgba("w"), 0, 1, 0}},
                                                                  2));
    EXPECT_EQ(sprites_of(result) + result.messages(),
              "a.png=rrr a.png#0=rrr a.png#1=rgr a.png#2=r.b a.png#3=w..");
    EXPECT_EQ(delays_of(result), (std::vector<float>{100, 250, 50, 100}));
    EXPECT_EQ(result.animations[0].repeat, 2);

    const MemoryImport soft =
        import_picture("a.png", apng_file(1, {{0, u8s({255, 0, 0, 128})}, {0, u8s({0, 0, 255, 128}), 0, 1}}));
    EXPECT_EQ(soft.sprites.back().frame.at(0, 0), (Color{85, 0, 170, 192}));
}

TEST(Apng, AStillPictureOfItsOwnIsNoFrame) {
    EXPECT_EQ(sprites_of(import_picture("a.png", apng_file(1, {{0, rgba("g")}}, 0, rgba("r")))),
              "a.png=r a.png#0=g");
    EXPECT_EQ(sprites_of(import_picture("a.png", apng_file(1, {{0, rgba("g")}}))), "a.png=g");
    EXPECT_NE(import_picture("a.png", apng_file(1, {{0, rgba("g")}, {1, rgba("g")}}))
                  .messages()
                  .find("leaves the canvas"),
              std::string::npos);
}

// The fixtures were made by libwebp's cwebp and webpmux.
TEST(Webp, StillAndAnimated) {
    REQUIRE_ENCODER("webp");
    EXPECT_EQ(sprites_of(import_picture("a.webp", webp_fixture("still.webp"))), "a.webp=rg./.bb");
    const MemoryImport result = import_picture("a.webp", webp_fixture("animated.webp"));
    EXPECT_EQ(sprites_of(result), "a.webp#0=rrrr/rrrr a.webp#1=rrgr/rrrg a.webp#2=b.../....");
    EXPECT_EQ(delays_of(result), (std::vector<float>{40, 250, 100}));
    EXPECT_EQ(result.animations[0].repeat, 3);
}

TEST(Qoi, EveryKindOfChunk) {
    const Color red{255, 0, 0, 255};
    EXPECT_EQ(
        decoded("a.qoi", small_qoi()).pixels,
        (std::vector<Color>{red, red, red, {0, 255, 0, 255}, {2, 0, 1, 255}, {0, 0, 255, 0}, red, red}));
}

TEST(Psd, TheFourthChannelIsAlphaUnlessItIsASavedSelection) {
    const std::string planes = u8s({0, 0, 255, 0, 0, 255, 0, 0, 255, 0});
    EXPECT_EQ(letters_of(decoded("a.psd", psd_file(4, -1, planes))), "r.");
    EXPECT_EQ(letters_of(decoded("a.psd", psd_file(4, 1, planes))), "rg");
    const std::string runs = u8s({0, 1, 0, 2, 0, 3, 0, 2, 0, 2, 0xff, 255, 1, 0, 255, 0xff, 255, 0xff, 0});
    EXPECT_EQ(letters_of(decoded("a.psd", psd_file(4, 1, runs))), "mw");

    const std::string not_flattened = "8BIM" + u8s({4, 0x21, 0, 0}) + u32_big(5) + u32_big(1) + zeros(2);
    EXPECT_NE(import_picture("a.psd", psd_file(4, -1, planes, not_flattened))
                  .messages()
                  .find("Maximize Compatibility"),
              std::string::npos);
}

TEST(Pictures, OneThatIsCutShortIsAnError) {
    for (const std::string& whole :
         {apng_file(1, {{0, rgba("g")}, {0, rgba("r")}}), webp_fixture("still.webp"),
          webp_fixture("animated.webp"), small_qoi(), psd_file(3, 0, zeros(8))}) {
        if (whole.starts_with("RIFF") && !can_encode("webp")) continue;
        ASSERT_EQ(import_picture("a.png", whole).messages(), "");
        for (std::size_t length = 0; length < whole.size(); ++length)
            EXPECT_TRUE(import_picture("a.png", whole.substr(0, length)).diagnostics.failed())
                << whole.substr(0, 4) << length;
    }
}

// By the EXIF standard's table: where the stored top row and left column belong.
TEST(Exif, AllEightOrientationsComeUpright) {
    const std::array upright{"rgb/wkm",  "bgr/mkw",  "mkw/bgr",  "wkm/rgb", "rw/gk/bm",
                             "wr/kg/mb", "mb/kg/wr", "bm/gk/rw", "rgb/wkm"};
    for (int orientation = 1; orientation <= 9; ++orientation) {
        const PngFile png{3,
                          2,
                          8,
                          6,
                          zeros(1) + rgba("rgb") + zeros(1) + rgba("wkm"),
                          png_chunk("eXIf", exif_data(orientation, orientation % 2 == 0))};
        EXPECT_EQ(sprites_of(import_picture("a.png", png.bytes())),
                  std::string("a.png=") + upright[orientation - 1]);
    }
}

TEST(NinePatch, GuidesGiveBordersAndPad) {
    const std::string png = encode_png(from_letters("..k.../.rgbr./kwwww./.rgbrk/.kkk..").view());
    const MemoryImport result = import_picture("a.9.png", png);
    ASSERT_EQ(sprites_of(result) + result.messages(), "a.9.png=rgbr/wwww/rgbr");
    EXPECT_EQ(result.sprites[0].def.nine_slice, (Borders{1, 1, 2, 1}));
    std::vector<std::int64_t> pad;
    for (const Property& item : std::get<PropertyList>(result.sprites[0].def.properties.at(0).value).items)
        pad.push_back(std::get<std::int64_t>(item.value));
    EXPECT_EQ(pad, (std::vector<std::int64_t>{0, 1, 2, 0}));

    const MemoryImport ninth = import_picture("a.9.png", png, {{"a.8.png", png}});
    EXPECT_EQ(ninth.sprites.at(0).frame.size(), (Size{6, 5}));
    EXPECT_EQ(ninth.messages(), "");
    const MemoryImport painted = import_picture("a.9.png", encode_png(from_letters(".kg./krr./....").view()));
    EXPECT_EQ(sprites_of(painted), "a.9.png=.kg./krr./....");
    EXPECT_NE(painted.messages().find("warning[bad-nine-patch]"), std::string::npos);
}

}  // namespace
}  // namespace assetc::test
