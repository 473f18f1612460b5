#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "bench/compiler/measures.h"
#include "system/output_file.h"

namespace bench {
namespace {

// Peers give an empty sprite a pixel or its whole frame, so areas may differ a little.
void expect_same(const Answer& ours, const Answer& theirs, const std::string& peer, double leeway = 0.01) {
    if (ours.sprites == theirs.sprites && std::abs(theirs.trimmed_area / ours.trimmed_area - 1) < leeway)
        return;
    throw std::runtime_error(peer + " packed " + std::to_string(theirs.sprites) + " sprites of " +
                             std::to_string(theirs.trimmed_area) + " pixels, and assetc " +
                             std::to_string(ours.sprites) + " of " + std::to_string(ours.trimmed_area));
}

Cost run_free_tex_packer(const Corpus& corpus, const fs::path& work, const Answer& ours) {
    const Cost cost =
        measure({"node", (work / "npm" / "free_tex_packer.js").string(), (corpus.folder / "art").string(),
                 (corpus.folder / "free-tex-packer").string()},
                corpus.log());
    Answer theirs;
    std::istringstream(read_text(corpus.log())) >> theirs.sprites >> theirs.trimmed_area;
    expect_same(ours, theirs, "free-tex-packer-core");
    return cost;
}

struct Rebuilds {
    Cost cold;
    Cost unchanged;
    Cost one_changed;
    PackFacts facts;
};

void measure_rebuilds(const Corpus& corpus, const Command& command, int runs, Rebuilds& rebuilds) {
    rebuilds.unchanged = median_of(runs, command, corpus.log(), [] {});
    Repainted sprite(corpus.source_at(0.5));
    rebuilds.one_changed = median_of(runs, command, corpus.log(), [&] { sprite.save(); });
}

PackFacts read_spright_output(const fs::path& folder) {
    const auto description = nlohmann::json::parse(read_text(folder / "spright.json"));
    PackFacts facts;
    std::set<int> sources;  // It lists a file twice if two numbered sequences take it in.
    for (const auto& sprite : description.at("sprites")) {
        if (!sources.insert(sprite.at("sourceIndex").get<int>()).second) continue;
        ++facts.answer.sprites;
        facts.answer.trimmed_area +=
            sprite.at("trimmedRect").at("w").get<double>() * sprite.at("trimmedRect").at("h").get<double>();
    }
    for (const auto& texture : description.at("textures")) {
        ++facts.pages;
        facts.page_area += texture.at("width").get<double>() * texture.at("height").get<double>();
        facts.megabytes +=
            static_cast<double>(fs::file_size(folder / texture.at("filename").get<std::string>())) / 1e6;
    }
    return facts;
}

bool has_spright() { return std::system("command -v spright >/dev/null") == 0; }

Rebuilds run_spright_from_cold(const Corpus& corpus, const Answer& ours) {
    assetc::write_file_atomically(
        (corpus.folder / "spright.conf").string(),
        "sheet \"sprites\"\n  max-width 2048\n  max-height 2048\n  padding 2 0\n  duplicates share\n"
        "  output \"page{0-}.png\"\ntrim rect\nglob \"art/**/*.png\"\n");
    fs::current_path(corpus.folder);
    Rebuilds rebuilds;
    rebuilds.cold = median_of(3, {"spright"}, corpus.log(), [&] {
        for (int page = 0; fs::remove("page" + std::to_string(page) + ".png");) ++page;
        fs::remove("spright.json");
    });
    rebuilds.facts = read_spright_output(corpus.folder);
    expect_same(ours, rebuilds.facts.answer, "spright");
    return rebuilds;
}

Rebuilds run_spright(const Corpus& corpus, const Answer& ours) {
    Rebuilds rebuilds = run_spright_from_cold(corpus, ours);
    measure_rebuilds(corpus, {"spright"}, 3, rebuilds);
    return rebuilds;
}

struct ExportCost {
    Cost cost;
    double megabytes = 0;  ///< Of the pages.
};

double megabytes_of(const fs::path& folder, const std::string& type) {
    double bytes = 0;
    for (const fs::path& file : fs::directory_iterator(folder)) {
        if (file.extension() == "." + type) bytes += static_cast<double>(fs::file_size(file));
    }
    return bytes / 1e6;
}

ExportCost export_pages(const Corpus& corpus, const std::string& type, int runs,
                        Command command = {"--format", "phaser"}) {
    const fs::path folder = corpus.folder / "export";
    command.insert(command.begin(), {corpus.assetc.string(), "export", corpus.pack_path().string(), "--pages",
                                     type, "-o", folder.string()});
    const Cost cost = median_of(runs, command, corpus.log(), [&] { fs::remove_all(folder); });
    return {cost, megabytes_of(folder, type)};
}

ExportCost run_assetpack(const Corpus& corpus, const fs::path& work, const std::string& type) {
    // It packs the folders whose names have this tag.
    const fs::path sources = corpus.folder / "assetpack-sources";
    const fs::path output = corpus.folder / "assetpack";
    fs::remove_all(sources);
    fs::create_directories(sources);
    fs::copy(corpus.folder / "art", sources / "art{tps}", fs::copy_options::recursive);
    const Cost cost =
        measure({"node", (work / "npm" / "assetpack.js").string(), sources.string(), output.string(), type},
                corpus.log());
    Answer theirs;
    std::istringstream(read_text(corpus.log())) >> theirs.sprites >> theirs.trimmed_area;
    // It trims up to 3% more than the clear pixels, which can only favour it.
    expect_same(facts_of(corpus.pack()).answer, theirs, "AssetPack", 0.05);
    return {cost, megabytes_of(output, type)};
}

double report_megabytes(const Corpus& corpus) {
    const fs::path page = corpus.folder / "report.html";
    measure({corpus.assetc.string(), "report", corpus.pack_path().string(), "-o", page.string()},
            corpus.log());
    return static_cast<double>(fs::file_size(page)) / 1e6;
}

}  // namespace

void compare_with_peers(const std::vector<Corpus>& corpora, const fs::path& work) {
    const bool have_spright = has_spright();
    const std::string peer = have_spright ? "spright" : "";
    Series npm{{"Cold build", "free-tex-packer-core", "ms", 0, 0, Goal::times_faster, 10}};
    Series cold{{"Cold build", peer, "ms", 0, 0, Goal::times_faster, 25}};
    Series unchanged{{"Nothing changed", peer, "ms", 0, 0, Goal::times_faster, 30}};
    Series one_changed{{"One file changed", peer, "ms", 0, 0, Goal::times_faster, 15}};
    Series memory{{"Peak memory", peer, "MB", 0, 0, have_spright ? Goal::at_most : Goal::report}, 1};
    Series size{{"Whole pack", have_spright ? "spright's PNG pages" : "", "MB", 0, 0, Goal::at_most, 0.68}};
    Series release{{"Whole pack, --release", size.summary.peer, "MB", 0, 0, Goal::at_most, 0.58}};
    Series area{{"Page area", peer, "Mpx", 0, 0, Goal::at_most, 0.98}};
    Series pages{{"Pages", peer, "", 0, 0, memory.summary.goal}, 1};
    Series png{{"Exported PNG pages", size.summary.peer, "MB", 0, 0, Goal::at_most, 1}};
    Series webp{{"Exported WebP pages", size.summary.peer, "MB", 0, 0, Goal::at_most, 0.65}};
    Series exported{{"From sources to a PNG export", peer, "ms", 0, 0, Goal::times_faster, 3}};
    Series report{{"Report", "its --release pack", "MB", 0, 0, Goal::at_most}, 2};

    constexpr std::array occupancy_targets{96.3, 94.7, 97.0, 91.4};
    for (std::size_t i = 0; i < corpora.size(); ++i) {
        const Corpus& corpus = corpora[i];
        corpus.cold_build(1, {"--release"});
        const double release_megabytes = facts_of(corpus.pack()).megabytes;
        report.add(corpus, report_megabytes(corpus), release_megabytes);
        Rebuilds ours{corpus.cold_build(7)};
        ours.facts = facts_of(corpus.pack());
        print({"Occupancy: " + corpus.name, "", "%", ours.facts.occupancy, 0, Goal::at_least,
               occupancy_targets.at(i)});
        npm.add(corpus, ours.cold.ms, run_free_tex_packer(corpus, work, ours.facts.answer).ms);
        const ExportCost as_png = export_pages(corpus, "png", 3);
        const ExportCost as_webp = export_pages(corpus, "webp", 1);
        measure_rebuilds(corpus, corpus.build(), 7, ours);

        const Rebuilds theirs = have_spright ? run_spright(corpus, ours.facts.answer) : Rebuilds();
        if (have_spright) cold.add(corpus, ours.cold.ms, theirs.cold.ms);
        unchanged.add(corpus, ours.unchanged.ms, theirs.unchanged.ms);
        one_changed.add(corpus, ours.one_changed.ms, theirs.one_changed.ms);
        memory.add(corpus, ours.cold.peak_mb, theirs.cold.peak_mb);
        size.add(corpus, ours.facts.megabytes, theirs.facts.megabytes);
        if (have_spright && corpus.name == "creatures") {
            print({"Whole pack of painted art: creatures", size.summary.peer, "MB", ours.facts.megabytes,
                   theirs.facts.megabytes, Goal::at_most, 0.85});
        }
        release.add(corpus, release_megabytes, theirs.facts.megabytes);
        area.add(corpus, ours.facts.page_area / 1e6, theirs.facts.page_area / 1e6);
        pages.add(corpus, ours.facts.pages, theirs.facts.pages);
        png.add(corpus, as_png.megabytes, theirs.facts.megabytes);
        webp.add(corpus, as_webp.megabytes, theirs.facts.megabytes);
        exported.add(corpus, ours.cold.ms + as_png.cost.ms, theirs.cold.ms);
    }
    for (const Series* series : {&npm, &cold, &unchanged, &one_changed, &memory, &size, &release, &area,
                                 &pages, &png, &webp, &exported, &report})
        series->print();
}

void compare_npm_compiler(const std::vector<Corpus>& corpora, const fs::path& work) {
    const fs::path program = work / "npm/node_modules/.bin/assetc";
    if (!fs::exists(program)) {
        std::fputs("the npm package is not measured, as it is not installed in the work folder\n", stderr);
        return;
    }
    const bool have_spright = has_spright();
    Series cold{
        {"Cold build by the npm package", have_spright ? "spright" : "", "ms", 0, 0, Goal::times_faster, 4}};
    Series unchanged{{"Nothing changed, by the npm package", "", "ms", 0, 0, Goal::report}};
    for (const Corpus& corpus : corpora) {
        corpus.cold_build(1);
        const std::string native_pack = read_text(corpus.pack_path());
        const Corpus in_node{corpus.name, corpus.folder, program};
        const double ms = in_node.cold_build(7).ms;
        if (read_text(corpus.pack_path()) != native_pack)
            throw std::runtime_error("the npm package and the native program wrote different packs");
        unchanged.add(corpus, median_of(7, in_node.build(), corpus.log(), [] {}).ms, 0);
        const Answer answer = facts_of(corpus.pack()).answer;
        cold.add(corpus, ms, have_spright ? run_spright_from_cold(corpus, answer).cold.ms : 0);
    }
    cold.print();
    unchanged.print();
}

void compare_with_assetpack(const std::vector<Corpus>& corpora, const fs::path& work) {
    for (const auto& [type, words] : {std::pair("png", "PNG"), std::pair("webp", "WebP of quality 80")}) {
        Series time{{std::string("Processor time to PixiJS, as ") + words, "AssetPack", "s", 0, 0,
                     Goal::times_faster}};
        Series size{{std::string("PixiJS pages, as ") + words, "AssetPack", "MB", 0, 0, Goal::at_most}};
        Command options{"--format", "pixi"};
        if (type == std::string_view("webp")) options.insert(options.end(), {"--quality", "80"});
        for (const Corpus& corpus : corpora) {
            const double build = corpus.cold_build(1).cpu_seconds;
            const ExportCost ours = export_pages(corpus, type, 1, options);
            const ExportCost theirs = run_assetpack(corpus, work, type);
            time.add(corpus, build + ours.cost.cpu_seconds, theirs.cost.cpu_seconds);
            size.add(corpus, ours.megabytes, theirs.megabytes);
        }
        time.print();
        size.print();
    }
}

}  // namespace bench
