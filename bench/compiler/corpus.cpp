#include "bench/compiler/corpus.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <set>
#include <tuple>

#include "import/image/decode.h"
#include "import/image/encode_png.h"
#include "system/output_file.h"

namespace bench {

Command Corpus::build(const Command& more) const {
    Command command{assetc.string(), "build", (folder / "art").string(), "-o", pack_path().string()};
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

assetrt::Pack Corpus::pack() const {
    auto opened = assetrt::Pack::open(pack_path().string());
    if (!opened) throw std::runtime_error(opened.error().message);
    return *opened;
}

Cost Corpus::cold_build(int runs, const Command& more) const {
    return median_of(runs, build(more), log(), [&] { fs::remove_all(folder / "out"); });
}

fs::path Corpus::source_at(double share) const {
    const assetrt::Pack built = pack();
    return folder / "art" /
           built.sprites()[static_cast<std::size_t>(share * static_cast<double>(built.sprites().size()))]
               .name;
}

PackFacts facts_of(const assetrt::Pack& pack) {
    PackFacts facts{{pack.sprites().size()},
                    static_cast<double>(pack.file_size()) / 1e6,
                    static_cast<double>(pack.pages().size())};
    std::set<std::tuple<std::uint32_t, int, int>> places;
    double filled = 0;
    for (const assetrt::Sprite& sprite : pack.sprites()) {
        const double area = sprite.rect.width * sprite.rect.height;
        facts.answer.trimmed_area += area;
        if (places.emplace(sprite.page.index, sprite.rect.x, sprite.rect.y).second) filled += area;
    }
    for (const assetrt::Page& page : pack.pages()) {
        facts.page_area += page.size.width * page.size.height;
        facts.texture_mb += static_cast<double>(texture_bytes(page)) / 1e6;
    }
    facts.occupancy = 100 * filled / facts.page_area;
    return facts;
}

Repainted::~Repainted() { std::ofstream(image_, std::ios::binary) << original_; }

void Repainted::save(const fs::path& as) {
    assetc::Diagnostics faults;
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(original_.data()), original_.size());
    assetc::Image image = assetc::decode_image({"sprite.png", bytes}, faults).value();
    ++version_;
    for (assetc::Color& pixel : image.pixels) pixel.r = static_cast<std::uint8_t>(pixel.r + version_);
    assetc::write_file_atomically((as.empty() ? image_ : as).string(), assetc::encode_png(image.view()));
}

void Series::add(const Corpus& corpus, double ours, double theirs) {
    // With no target of its own, a row of sizes still reads as a share of the peer's.
    const bool as_ratio = summary.goal == Goal::at_most && each_target == 0;
    rows.push_back({summary.work + ": " + corpus.name, summary.peer, summary.unit, ours, theirs,
                    each_target != 0 || as_ratio ? summary.goal : Goal::report, each_target});
}

void Series::print() const {
    if (rows.empty()) return;
    Row mean{
        summary.work + ": geometric mean", summary.peer, summary.unit, 1, 1, summary.goal, summary.target};
    for (const Row& row : rows) {
        bench::print(row);
        mean.ours *= std::pow(row.ours, 1.0 / static_cast<double>(rows.size()));
        mean.theirs *= std::pow(row.theirs, 1.0 / static_cast<double>(rows.size()));
    }
    if (mean.theirs == 0) mean.goal = Goal::report;
    if (summary.target != 0 || mean.theirs != 0) bench::print(mean);
}

}  // namespace bench
