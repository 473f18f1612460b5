#include "fuzz/targets.h"
#include "import/aseprite/aseprite_writer.h"
#include "import/image/image_files.h"
#include "support/files.h"

namespace assetc::test {
namespace {

// Bytes below `limit`, with no simple pattern.
std::string scrambled(std::size_t count, unsigned limit = 256) {
    std::minstd_rand random(limit);
    std::string bytes;
    while (bytes.size() < count) bytes += static_cast<char>(random() % limit);
    return bytes;
}

void add_png_seeds(Files& files) {
    struct Kind {
        int color_type, depth, channels;
    };
    for (const auto [type, depth, channels] : std::initializer_list<Kind>{
             {0, 2, 1}, {0, 16, 1}, {2, 8, 3}, {2, 16, 3}, {3, 4, 1}, {3, 8, 1}, {4, 8, 2}, {6, 8, 4}}) {
        PngFile png{7, 5, depth, type};
        for (int y = 0; y < png.height; ++y) png.rows += u8s({y}) + scrambled((7 * channels * depth + 7) / 8);
        png.chunks = png_chunk("PLTE", scrambled(48));
        if (type < 4) png.chunks += png_chunk("tRNS", zeros(type == 2 ? 6 : 2));
        files["png" + std::to_string(type * 100 + depth)] = png.bytes();
    }
    files["adam7"] = PngFile{3, 3, 8, 0, scrambled(15, 5), "", true}.bytes();
}

std::string aseprite_user_data() {
    std::string values;
    // The sizes of the types from bool to rectangle; a string's is that of its length.
    constexpr std::array sizes{1, 1, 1, 2, 2, 4, 4, 8, 8, 4, 4, 8, 2, 8, 8, 16};
    for (int i = 0; i < std::ssize(sizes); ++i)
        values += AsepriteWriter::text("v") + u16s({i + 1}) + zeros(sizes[i]);
    values += AsepriteWriter::text("list") + u16s({17}) + u32s({2}) + u16s({0, 19}) + zeros(16) + u16s({18}) +
              u32s({0});
    return u32s({7}) + AsepriteWriter::text("h\xe9") + u32s({-1, 0, 2, 0, 17}) + values + u32s({1, 0});
}

std::string aseprite_seed(int depth) {
    using Ase = AsepriteWriter;
    const auto pixels = [&](std::size_t count) { return scrambled(count * depth / 8, depth == 8 ? 3 : 256); };
    const std::string tiles = zlib_stream(pixels(8));
    Ase file({6, 4});
    file.depth = depth;
    file.groups_blend = depth != 16;
    file.chunk(0x2008, u32s({1, 0, 0, 1, 2, 0}) + Ase::text("extension"));
    if (depth != 16) file.palette({{0, 0, 0, 0}, {255, 0, 0, 255}, {0, 255, 0, 128}});
    file.chunk(0x0004, u16s({1}) + u8s({0, 1, 9, 9, 9})).chunk(0x2020, aseprite_user_data());
    file.chunk(0x2023, u32s({0, 6, 2}) + u16s({2, 2, 1}) + zeros(16) + u32s({std::ssize(tiles)}) + tiles);
    file.tags({{"run", 0, 1}, {"back", 0, 2, 3, 2}}).user_text("tag");
    file.layer({"floor", Ase::background})
        .layer({"group", Ase::visible, Ase::group, 0, 3, 200})
        .layer({.name = "in", .depth = 1, .blend = 12})
        .user_text("layer")
        .layer({"map", Ase::visible, Ase::tilemap});
    file.slice("hit", {{0, {0, 0, 3, 3}, Rect{1, 1, 1, 1}, Size{1, 1}}}).user_text("slice");
    file.cel({0}, {6, 4}, pixels(24)).cel({2, -1, 1, 99, 1}, {3, 2}, pixels(6)).user_text("cel");
    file.tilemap_cel({3}, {3, 1}, u32s({1, 0, 0xe0000001})).frame().linked_cel({2}, 0).frame(0);
    return file.chunk(0x2005, u16s({2, 1, 1}) + u8s({255}) + zeros(9) + u16s({2, 1}) + pixels(2)).bytes();
}

}  // namespace

Files image_seeds() {
    const std::string tga_footer = u32s({0, 0}) + "TRUEVISION-XFILE." + zeros(1);
    Files files{
        {"jpeg", small_jpeg()},
        {"jpeg_restarts", jpeg_file(0xc0, 16, u8s({1, 0x11, 0}),
                                    jpeg_segment(0xdd, u8s({0, 1})) +
                                        jpeg_scan(u8s({1, 0}), u8s({0x3f, 0xff, 0xd0, 0xa0, 0x1f})))},
        {"jpeg_progressive", progressive_jpeg()},
        {"gif", gif_file(4, {{0, "rgb.", 2, 5}, {1, "bb", 3}, {3, "r."}},
                         "!\xff\x0bNETSCAPE2.0" + u8s({3, 1, 2, 0, 0}))},
        {"bmp1", bmp_file(9, 2, 1, 0, scrambled(8), scrambled(8))},
        {"bmp24", bmp_file(1, -2, 24, 0, "", scrambled(8))},
        {"bmp32", bmp_file(2, 1, 32, 0, "", scrambled(8))},
        {"bmp_fields", bmp_file(2, 1, 16, 3, u32s({0xf800, 0x7e0, 0x1f}), scrambled(4))},
        {"bmp_runs4", bmp_file(5, 3, 4, 2, scrambled(8), u8s({3, 1, 0, 2, 1, 1, 0, 0, 0, 3, 1, 0, 0, 1}))},
        {"bmp_runs8", bmp_file(3, 2, 8, 1, scrambled(8), u8s({3, 1, 0, 0, 3, 0, 0, 1}))},
        {"tga16", tga_file(2, 2, 2, 16, 0x31, scrambled(8)) + tga_footer},
        {"tga_grey", tga_file(3, 2, 2, 8, 0, scrambled(4))},
        {"tga_runs", tga_file(10, 2, 2, 32, 8, u8s({0x82, 1, 2, 3, 4, 0, 1, 2, 3, 4}))},
        {"tga_map", u8s({0, 1, 1, 0, 0, 2, 0, 24}) + u16s({0, 0, 2, 1, 8}) + scrambled(6) + u8s({0, 1})},
        {"pcx4", pcx_file(1, 4, 9, 1, 2, scrambled(8, 190))},
        {"pcx8", pcx_file(8, 1, 2, 2, 2, u8s({0xc3, 1, 0, 12}) + zeros(768))},
        {"pcx24", pcx_file(8, 3, 3, 1, 4, u8s({0xc5, 9, 0xc7, 200}))},
        {"apng", apng_file(2, {{0, scrambled(8)}, {1, scrambled(4), 2, 1}, {0, scrambled(4), 1}})},
        {"exif", PngFile{2, 1, 8, 0, zeros(3), png_chunk("eXIf", exif_data(6, false))}.bytes()},
        {"qoi", small_qoi()},
        {"psd",
         psd_file(4, -1, u8s({0, 1, 0, 2, 0, 3, 0, 2, 0, 2, 0xff, 255, 1, 0, 255, 0xff, 255, 0xff, 0}))},
        {"spark", read_file(source_dir() / "content/effects/spark.png")},
    };
    if (can_encode("webp")) files["webp"] = read_file(source_dir() / "tests/import/image/webp/animated.webp");
    add_png_seeds(files);
    return files;
}

Files aseprite_seeds() {
    return {{"rgba", aseprite_seed(32)}, {"grey", aseprite_seed(16)}, {"indexed", aseprite_seed(8)}};
}

}  // namespace assetc::test
