#include <dlfcn.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <stdexcept>
#include <vector>

#include "assetrt/shape.h"
#include "contests.h"
#include "import/image/decode.h"

namespace assetc::contests {
namespace {

// A sprite's mask in both forms, cut to its solid pixels. pygame's is its width and height in one word, then
// strips like ours.
struct TwinMask {
    Size size;
    Rect bounds;
    std::vector<std::uint64_t> ours;
    std::vector<std::uint64_t> peer;
};

std::vector<std::uint64_t> strips_of(const Image& image, Rect part) {
    std::vector<std::uint64_t> words(static_cast<std::size_t>(part.width + 63) / 64 * part.height);
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            if (image.at(part.x + x, part.y + y).a >= 128)
                words[x / 64 * part.height + y] |= std::uint64_t{1} << x % 64;
        }
    }
    return words;
}

TwinMask twin_of(const Image& image) {
    Box solid;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).a >= 128) solid = merged(solid, assetrt::to_box({x, y, 1, 1}));
        }
    }
    const Rect bounds{static_cast<int>(solid.min.x), static_cast<int>(solid.min.y),
                      static_cast<int>(solid.size().x), static_cast<int>(solid.size().y)};
    TwinMask twin{image.size(), bounds, strips_of(image, bounds), strips_of(image, bounds)};
    twin.peer.insert(twin.peer.begin(), static_cast<std::uint64_t>(bounds.height) << 32 | bounds.width);
    return twin;
}

std::vector<TwinMask> load_sprites(const std::filesystem::path& art) {
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(art)) {
        if (entry.path().extension() == ".png") paths.push_back(entry.path());
    }
    std::ranges::sort(paths);
    std::vector<TwinMask> twins;
    for (const auto& path : paths) {
        std::ifstream file(path, std::ios::binary);
        const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
        Diagnostics unheard;
        const auto image = decode_image({"sprite.png", bytes}, unheard);
        if (image && image->width <= 256 && image->height <= 256) twins.push_back(twin_of(*image));
    }
    if (twins.empty()) throw std::runtime_error("no sprites in " + art.string());
    return twins;
}

using PeerOverlap = int(const void* a, const void* b, int dx, int dy);

PeerOverlap* load_pygame() {
    void* module = dlopen(PYTHON_LIBRARY, RTLD_LAZY | RTLD_GLOBAL) ? dlopen(PYGAME_MASK, RTLD_LAZY) : nullptr;
    void* function = module ? dlsym(module, "bitmask_overlap") : nullptr;
    if (!function) throw std::runtime_error(dlerror());
    return reinterpret_cast<PeerOverlap*>(function);
}

}  // namespace

Times contest_masks(const std::filesystem::path& art, MaskForm form) {
    struct Case {
        std::uint32_t a;
        std::uint32_t b;
        int dx;
        int dy;
    };
    const std::vector<TwinMask> twins = load_sprites(art);
    std::vector<assetrt::Mask> our_masks;
    std::vector<const void*> peer_masks;
    for (const TwinMask& twin : twins) {
        our_masks.push_back({twin.bounds, twin.ours.data()});
        peer_masks.push_back(twin.peer.data());
    }

    // Too many for the branch predictor to learn.
    constexpr std::size_t count = 20000;
    std::vector<Case> cases(count);
    std::mt19937 random(1);
    const auto offset = [&](int a, int b) { return static_cast<int>(random() % (a + b - 1)) - b + 1; };
    for (auto& [a, b, dx, dy] : cases) {
        a = random() % twins.size();
        b = random() % twins.size();
        dx = offset(twins[a].size.width, twins[b].size.width);
        dy = offset(twins[a].size.height, twins[b].size.height);
    }

    PeerOverlap* const peer_overlap = load_pygame();
    std::vector<int> our_answers(count);
    std::vector<int> peer_answers(count);
    const auto ours = [&] {
        using assetrt::PlacedMask;
        if (form == MaskForm::offset) {
            std::ranges::transform(cases, our_answers.begin(), [&](Case c) {
                return overlaps(our_masks[c.a], our_masks[c.b], c.dx, c.dy);
            });
            return;
        }
        std::ranges::transform(cases, our_answers.begin(), [&](Case c) {
            return overlaps(PlacedMask{our_masks[c.a]},
                            PlacedMask{our_masks[c.b], {.origin = assetrt::to_vec2({c.dx, c.dy})}});
        });
    };
    const auto peer = [&] {
        std::ranges::transform(cases, peer_answers.begin(), [&](Case c) {
            const Rect a = our_masks[c.a].bounds;
            const Rect b = our_masks[c.b].bounds;
            return peer_overlap(peer_masks[c.a], peer_masks[c.b], c.dx + b.x - a.x, c.dy + b.y - a.y) != 0;
        });
    };
    Times best{1, 1};
    for (int round = 0; round < 100; ++round) {
        best = {std::min(best.ours, seconds_for(ours) / count),
                std::min(best.peer, seconds_for(peer) / count)};
    }
    if (our_answers != peer_answers) throw std::runtime_error("the mask tests disagree");
    return best;
}

}  // namespace assetc::contests
