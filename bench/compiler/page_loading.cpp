// From a pack to page pixels, beside the same pages as image files.

#include <stb_image.h>
#include <webp/decode.h>
#include <webp/encode.h>

#include <array>
#include <cstring>
#include <functional>
#include <thread>

#define QOI_IMPLEMENTATION
#include <qoi.h>

#include "bench/compiler/measures.h"
#include "import/image/decode.h"
#include "import/image/encode_png.h"

namespace bench {
namespace {

using ImageFile = std::vector<std::uint8_t>;
using Decoded = std::shared_ptr<const void>;

ImageFile save_png(const assetrt::Pixels& page) {
    const auto [width, height] = page.size;
    const std::string file =
        assetc::encode_png({reinterpret_cast<const assetc::Color*>(page.bytes.data()), width, height, width});
    return {file.begin(), file.end()};
}

ImageFile save_qoi(const assetrt::Pixels& page) {
    const qoi_desc header{static_cast<unsigned>(page.size.width), static_cast<unsigned>(page.size.height), 4,
                          QOI_SRGB};
    int size = 0;
    const Decoded file(qoi_encode(page.bytes.data(), &header, &size), std::free);
    const auto* bytes = static_cast<const std::uint8_t*>(file.get());
    return {bytes, bytes + size};
}

// libwebp's defaults: method 4, and no care for the colour of what is transparent.
ImageFile save_webp(const assetrt::Pixels& page) {
    std::uint8_t* bytes = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(page.bytes.data(), page.size.width, page.size.height,
                                                    4 * page.size.width, &bytes);
    const Decoded file(bytes, WebPFree);
    return {bytes, bytes + size};
}

Decoded load_with_stb(const ImageFile& file) {
    assetrt::Size size;
    return {stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &size.width, &size.height,
                                  nullptr, 4),
            stbi_image_free};
}

Decoded load_with_assetc(const ImageFile& file) {
    assetc::Diagnostics unheard;
    const auto image =
        std::make_shared<assetc::Image>(assetc::decode_image({"page.png", file}, unheard).value());
    return {image, image->pixels.data()};
}

Decoded load_with_qoi(const ImageFile& file) {
    qoi_desc header{};
    return {qoi_decode(file.data(), static_cast<int>(file.size()), &header, 4), std::free};
}

Decoded load_with_webp(const ImageFile& file) {
    return {WebPDecodeRGBA(file.data(), file.size(), nullptr, nullptr), WebPFree};
}

bool looks_the_same(const Decoded& decoded, const assetrt::Pixels& page) {
    const auto* ours = reinterpret_cast<const assetc::Color*>(page.bytes.data());
    return decoded &&
           std::equal(ours, ours + page.bytes.size() / 4, static_cast<const assetc::Color*>(decoded.get()),
                      [](assetc::Color a, assetc::Color b) { return a == b || a.a + b.a == 0; });
}

struct Peer {
    ImageFile (*save)(const assetrt::Pixels&);
    Decoded (*load)(const ImageFile&);
    Series loading;
    std::vector<ImageFile> files;
};

// Each side keeps all its pages until the clock stops. They take turns, as a shared machine's speed drifts.
std::vector<double> median_times(const std::vector<std::function<Decoded()>>& sides) {
    std::vector<std::vector<double>> times(sides.size());
    for (int run = 0; run < 9; ++run) {
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const double begun = now_ms();
            const Decoded pages = sides[i]();
            times[i].push_back(now_ms() - begun);
        }
    }
    std::vector<double> medians(sides.size());
    std::ranges::transform(times, medians.begin(), [](const auto& each) { return median(each); });
    return medians;
}

std::function<Decoded()> loading_of(const fs::path& pack, const assetrt::TaskRunner& runner = {}) {
    return [=] {
        return std::make_shared<std::vector<assetrt::PagePixels>>(
            assetrt::Pack::open(pack.string())
                .value()
                .read_group({0}, assetrt::Alpha::premultiplied, runner)
                .value());
    };
}

std::function<Decoded()> loading_of(const Peer& peer) {
    return [&peer] {
        auto pages = std::make_shared<std::vector<Decoded>>();
        for (const ImageFile& file : peer.files) pages->push_back(peer.load(file));
        return pages;
    };
}

void save_pages(const Corpus& corpus, std::span<Peer> peers) {
    const auto pages = corpus.pack().read_group({0}, assetrt::Alpha::straight).value();
    for (Peer& peer : peers) {
        peer.files.clear();
        for (const assetrt::PagePixels& page : pages) {
            if (!looks_the_same(peer.load(peer.files.emplace_back(peer.save(page.levels[0]))),
                                page.levels[0]))
                throw std::runtime_error(peer.loading.summary.peer + " gives other pixels");
        }
    }
}

bool on_a_new_thread(std::function<void()> task) {
    std::thread(std::move(task)).detach();
    return true;
}

}  // namespace

void compare_page_loading(const std::vector<Corpus>& corpora) {
    const auto series = [](const char* peer, Goal goal = Goal::report, double target = 0) {
        return Series{{"Pack to page pixels", peer, "ms", 0, 0, goal, target}};
    };
    std::array peers{Peer{save_png, load_with_stb, series("PNG through stb_image", Goal::times_faster, 6)},
                     Peer{save_png, load_with_assetc, series("PNG through assetc's decoder")},
                     Peer{save_qoi, load_with_qoi, series("QOI")},
                     Peer{save_webp, load_with_webp, series("libwebp")}};
    Series threads{{"Pack to page pixels, on all threads", "one thread", "ms"}};
    Series release{{"Pack to page pixels, --release", "libwebp", "ms", 0, 0, Goal::times_faster, 3}};
    Series size{{"Whole pack, --release", "lossless WebP pages", "MB", 0, 0, Goal::at_most, 0.82}, 1};
    for (const Corpus& corpus : corpora) {
        const fs::path release_pack = corpus.folder / "release.apak";
        corpus.cold_build(1, {"--release"});
        fs::rename(corpus.pack_path(), release_pack);
        corpus.cold_build(1);
        save_pages(corpus, peers);

        std::vector sides{loading_of(corpus.pack_path()), loading_of(corpus.pack_path(), on_a_new_thread),
                          loading_of(release_pack)};
        for (const Peer& peer : peers) sides.push_back(loading_of(peer));
        const std::vector<double> ms = median_times(sides);
        threads.add(corpus, ms[1], ms[0]);
        release.add(corpus, ms[2], ms.back());
        for (std::size_t i = 0; i < peers.size(); ++i) peers[i].loading.add(corpus, ms[0], ms[3 + i]);

        double webp_bytes = 0;
        for (const ImageFile& file : peers.back().files) webp_bytes += static_cast<double>(file.size());
        size.add(corpus, static_cast<double>(fs::file_size(release_pack)) / 1e6, webp_bytes / 1e6);
    }
    for (const Peer& peer : peers) peer.loading.print();
    for (const Series* each : {&threads, &release, &size}) each->print();
}

}  // namespace bench
