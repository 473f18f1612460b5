#include <algorithm>
#include <chrono>
#include <random>
#include <thread>

#include "bench/compiler/made_up.h"
#include "bench/compiler/measures.h"
#include "import/image/encode_png.h"
#include "system/output_file.h"

namespace bench {
namespace {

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

void measure_maps(const fs::path& work, const fs::path& assetc, const std::string& sharing) {
    const auto megabytes = [&](int count) {
        const Corpus corpus = made_up_maps(work, assetc, count, sharing);
        const double peak = corpus.cold_build(3).peak_mb;
        if (std::ssize(corpus.pack().scenes()) != count) throw std::runtime_error("maps are missing");
        return std::pair(peak, static_cast<double>(corpus.pack().file_size()) / 1e6);
    };
    const auto [few_peak, few_bytes] = megabytes(100);
    const auto [peak, bytes] = megabytes(1'000);
    const std::string maps = "1,000 maps on one " + sharing + " tileset";
    print({"Peak memory for " + maps, "100 maps", "MB", peak, few_peak, Goal::at_most, 1.5});
    print({"Pack of " + maps, "100 maps", "MB", bytes, few_bytes, Goal::at_most, 1.5});
}

// The median time to open a pack, find one sprite and read it.
double microseconds_to_open(const fs::path& work, const fs::path& assetc, int thousands) {
    const Corpus corpus{"index", work / "made-up" / ("index-" + std::to_string(thousands)), assetc};
    assetc::write_file_atomically((corpus.folder / "art/assetc.toml").string(),
                                  "[[rule]]\nmatch = '*.png'\ngrid = 4\n");
    std::mt19937 random(1);
    for (int i = 0; i < thousands; ++i) {
        assetc::Image sheet = assetc::Image::blank({160, 100});
        for (assetc::Color& pixel : sheet.pixels) pixel = {static_cast<std::uint8_t>(random()), 90, 40, 255};
        assetc::write_file_atomically(
            (corpus.folder / "art" / ("sheet" + std::to_string(i) + "a.png")).string(),
            assetc::encode_png(sheet.view()));
    }
    corpus.cold_build(1);
    std::vector<double> times;
    for (int i = 0; i < 1'001; ++i) {
        const std::string name =
            "sheet" + std::to_string(i % thousands) + "a.png#" + std::to_string(i % 1000);
        const auto start = std::chrono::steady_clock::now();
        const assetrt::Pack pack = corpus.pack();
        if (pack.sprite(pack.find_sprite(name)).name != name) throw std::runtime_error(name + " is missing");
        times.push_back(
            std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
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

void measure_aseprite(const fs::path& work, const fs::path& assetc) {
    const Corpus corpus = made_up_aseprite(work, assetc, 500);
    const Cost one = corpus.cold_build(3, {"-j", "1"});
    const std::string bytes = read_text(corpus.pack_path());
    const Cost two = corpus.cold_build(3, {"-j", "2"});
    if (corpus.pack().sprites().size() != 500 || read_text(corpus.pack_path()) != bytes)
        throw std::runtime_error("two threads gave another pack");
    const std::string file = "One Aseprite file of 500 frames, on two threads";
    print({file, "on one", "ms", two.ms, one.ms, Goal::times_faster, 2 * 0.85});
    print({file + ": peak memory", "the frames' pixels", "MB", two.peak_mb, 500 * 512 * 512 * 4 / 1e6,
           Goal::at_most, 0.25});
}

void measure_threads(const std::vector<Corpus>& corpora) {
    for (unsigned threads = 2; threads <= std::min(16U, std::thread::hardware_concurrency()); threads *= 2) {
        const std::string count = std::to_string(threads);
        Series cold{{"Cold build on " + count + " threads", "on one", "ms", 0, 0, Goal::times_faster,
                     threads == 16 ? 8.0 : 0}};
        for (const Corpus& corpus : corpora)
            cold.add(corpus, corpus.cold_build(5, {"-j", count}).ms, corpus.cold_build(5, {"-j", "1"}).ms);
        cold.print();
    }
}

void measure_index(const fs::path& work, const fs::path& assetc) {
    for (const char* sharing : {"shared", "embedded"}) measure_maps(work, assetc, sharing);
    print({"Open a pack of 200,000 sprites and find one", "5,000 sprites", "us",
           microseconds_to_open(work, assetc, 200), microseconds_to_open(work, assetc, 5), Goal::at_most,
           1.5});
}

}  // namespace bench
