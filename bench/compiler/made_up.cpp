#include "bench/compiler/made_up.h"

#include <bit>
#include <random>

#include "import/aseprite/aseprite_writer.h"
#include "import/image/encode_png.h"
#include "system/output_file.h"
#include "system/parallel.h"

namespace bench {

assetc::Image made_up_sprite(std::size_t number, int least_side, int most_side) {
    std::mt19937 random(static_cast<unsigned>(number));
    const auto side = [&] {
        return least_side + static_cast<int>(random() % static_cast<unsigned>(most_side - least_side + 1));
    };
    assetc::Image image = assetc::Image::blank({side(), side()});
    const auto tone = static_cast<std::uint32_t>(random());
    const int radius = (image.width + image.height) / 4;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int dx = x - image.width / 2;
            const int dy = y - image.height / 2;
            const std::uint32_t shade = tone + static_cast<std::uint32_t>(x / 4 + y / 4 * 256);
            if (dx * dx + dy * dy <= radius * radius)
                image.at(x, y) = std::bit_cast<assetc::Color>(shade | 0xff000000);
        }
    }
    return image;
}

Corpus made_up_corpus(const fs::path& work, const fs::path& assetc, std::size_t count, int least_side,
                      int most_side) {
    Corpus corpus{std::to_string(count), work / "made-up" / std::to_string(count), assetc};
    if (fs::exists(corpus.log())) return corpus;
    assetc::parallel_for(count, [&](std::size_t i) {
        const fs::path file =
            corpus.folder / "art" / std::to_string(i / 100) / (std::to_string(i % 100) + ".png");
        assetc::write_file_atomically(file.string(),
                                      assetc::encode_png(made_up_sprite(i, least_side, most_side).view()));
    });
    return corpus;
}

Corpus made_up_maps(const fs::path& work, const fs::path& assetc, int count, const std::string& sharing) {
    const std::string name = std::to_string(count) + "-" + sharing;
    const Corpus corpus{name, work / "made-up" / name, assetc};
    const auto write = [&](const std::string& file, const auto& bytes) {
        assetc::write_file_atomically((corpus.folder / "art" / file).string(), bytes);
    };
    assetc::Image land = assetc::Image::blank({1024, 1024});
    std::mt19937 random(1);
    for (assetc::Color& pixel : land.pixels)
        pixel = {static_cast<std::uint8_t>(random() % 4 * 64), 90, 40, 255};
    write("land.png", assetc::encode_png(land.view()));
    const std::string tileset =
        "name='land' tilewidth='8' tileheight='8' tilecount='16384' columns='128'>"
        "<image source='land.png' width='1024' height='1024'/></tileset>";
    if (sharing == "shared") write("land.tsx", "<tileset " + tileset);
    for (int i = 1; i <= count; ++i) {
        write(std::to_string(i) + ".tmx",
              "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'><tileset "
              "firstgid='1' " +
                  (sharing == "shared" ? "source='land.tsx'/>" : tileset) +
                  "<layer width='1' height='1'><data encoding='csv'>" + std::to_string(i) +
                  "</data></layer></map>");
    }
    return corpus;
}

Corpus made_up_aseprite(const fs::path& work, const fs::path& assetc, int frames) {
    const Corpus corpus{"aseprite", work / "made-up" / ("aseprite-" + std::to_string(frames)), assetc};
    if (fs::exists(corpus.log())) return corpus;
    assetc::Image sky = made_up_sprite(0, 512, 512);
    for (assetc::Color& pixel : sky.pixels) pixel.a = 255;
    assetc::test::AsepriteWriter file(sky.size());
    file.layer({"Sky"}).layer({"Body"}).layer({.name = "Glow", .opacity = 128}).cel({0}, sky);
    for (int frame = 0; frame < frames; ++frame) {
        if (frame > 0) file.frame().linked_cel({0}, 0);
        file.cel({1, frame % 200, 100}, made_up_sprite(2 * frame + 1, 300, 300));
        file.cel({2, 150, frame % 300}, made_up_sprite(2 * frame + 2, 200, 200));
    }
    assetc::write_file_atomically((corpus.folder / "art/film.aseprite").string(), file.bytes());
    return corpus;
}

}  // namespace bench
