#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "bench/compiler/measures.h"
#include "system/file.h"

namespace bench {
namespace {

using namespace std::chrono_literals;

double watch_latency(const Corpus& corpus) {
    const auto stamp = [&] { return assetc::file_info(corpus.pack_path().string()).value().stamp; };
    Repainted sprite(corpus.source_at(0.5));
    const int watcher = start(corpus.build({"--watch"}), corpus.log());
    std::vector<double> times;
    for (int i = 0; i < 5; ++i) {
        std::this_thread::sleep_for(500ms);
        const assetc::FileStamp before = stamp();
        sprite.save();
        const double saved = now_ms();
        while (stamp() == before && now_ms() < saved + 10'000) std::this_thread::sleep_for(1ms);
        times.push_back(now_ms() - saved);
    }
    kill(watcher, SIGTERM);
    waitpid(watcher, nullptr, 0);
    return median(times);
}

// In percent of the pack.
double patch_size(const Corpus& corpus, const fs::path& old_pack) {
    measure(corpus.build(), corpus.log());
    const fs::path patch = corpus.folder / "patch";
    measure({"zstd", "-qf", "--patch-from=" + old_pack.string(), corpus.pack_path().string(), "-o",
             patch.string()},
            corpus.log());
    return 100.0 * static_cast<double>(fs::file_size(patch)) /
           static_cast<double>(fs::file_size(corpus.pack_path()));
}

}  // namespace

void measure_edits(const Corpus& corpus) {
    corpus.cold_build(1);
    const fs::path old_pack = corpus.folder / "old.apak";
    fs::copy_file(corpus.pack_path(), old_pack, fs::copy_options::overwrite_existing);
    std::vector<double> repainted;
    std::vector<double> added;
    std::vector<fs::path> sources;
    for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) sources.push_back(corpus.source_at(share));
    for (const fs::path& source : sources) {
        Repainted sprite(source);
        const fs::path copy = fs::path(source).replace_extension("new.png");
        sprite.save(copy);
        added.push_back(patch_size(corpus, old_pack));
        fs::remove(copy);
        sprite.save();
        repainted.push_back(patch_size(corpus, old_pack));
    }
    print({"Patch after one sprite is repainted, worst of five: " + corpus.name, "", "% of the pack",
           std::ranges::max(repainted), 0, Goal::at_most, 5});
    print({"Patch after one sprite is added, worst of five: " + corpus.name, "", "% of the pack",
           std::ranges::max(added), 0, Goal::at_most, 5});
    print({"From a save to the new pack, in watch mode: " + corpus.name, "", "ms", watch_latency(corpus)});
}

void measure_options(const Corpus& corpus) {
    for (const std::string option :
         {"format=rgba8", "format=bc1", "format=bc3", "format=astc4x4", "format=astc8x8", "mipmaps=2",
          "scale=0.5", "rotate=true", "power_of_two=true", "square=true", "trim=false",
          "share_mirrored=true"}) {
        const Cost cost = corpus.cold_build(1, {"--set", option});
        const PackFacts facts = facts_of(corpus.pack());
        const std::string log = read_text(corpus.log());
        const std::size_t error = log.find("worst error ");
        const std::string work = corpus.name + " with " + option + ": ";
        print({work + "page area", "", "Mpx", facts.page_area / 1e6});
        print({work + "texture memory", "", "MB", facts.texture_mb});
        print({work + "pack", "", "MB", facts.megabytes});
        print({work + "cold build", "", "ms", cost.ms});
        if (error != std::string::npos)
            print({work + "worst sprite's PSNR", "", "dB", std::stod(log.substr(error + 12))});
    }
}

}  // namespace bench
