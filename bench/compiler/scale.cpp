#include <random>

#include "bench/compiler/measures.h"
#include "import/image/encode_png.h"
#include "system/output_file.h"
#include "system/parallel.h"

namespace bench {
namespace {

// A shaded disc, different for each number.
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

double microseconds_a_sprite(const Corpus& corpus, std::size_t count) {
    const double ms = corpus.cold_build(3).ms;
    if (corpus.pack().sprites().size() != count) throw std::runtime_error("sprites are missing");
    return 1000 * ms / static_cast<double>(count);
}

void measure_large_data(const fs::path& work, const fs::path& assetc) {
    const Corpus corpus{"data", work / "made-up" / "data", assetc};
    assetc::write_file_atomically((corpus.folder / "art/assetc.toml").string(),
                                  "[[rule]]\nmatch = '*.bin'\ndata = true\n");
    assetc::OutputFile file((corpus.folder / "art/film.bin").string());
    std::mt19937 random(1);
    assetc::Bytes megabyte(1'000'000);
    for (int i = 0; i < 200; ++i) {
        for (std::uint8_t& byte : megabyte) byte = static_cast<std::uint8_t>(random());
        file.write(megabyte);
    }
    file.commit();

    const Cost cost = corpus.cold_build(3, {"--release"});
    if (corpus.pack().data_files()[0].size != file.size() || !corpus.pack().verify())
        throw std::runtime_error("the data is not whole");
    print({"Peak memory for 200 MB of random data, with --release", "", "MB", cost.peak_mb, 0, Goal::at_most,
           150});
    print({"Processor time for that", "", "s", cost.cpu_seconds, 0, Goal::at_most, 5});
}

}  // namespace

void measure_scale(const fs::path& work, const fs::path& assetc) {
    const double usual = microseconds_a_sprite(made_up_corpus(work, assetc, 6'000, 24, 72), 6'000);
    const double many = microseconds_a_sprite(made_up_corpus(work, assetc, 60'000, 24, 72), 60'000);
    print({"Each of 60,000 distinct sprites", "each of 6,000", "us", many, usual, Goal::at_most, 1.3});

    const Cost huge = made_up_corpus(work, assetc, 1'908, 1024, 1024).cold_build(1);
    print({"Peak memory for 8 GB of decoded pixels", "", "MB", huge.peak_mb, 0, Goal::at_most, 1000});
    print({"Cold build of those", "", "s", huge.ms / 1000});

    measure_large_data(work, assetc);
}

}  // namespace bench
