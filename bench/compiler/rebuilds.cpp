#include <algorithm>
#include <thread>

#include "bench/compiler/made_up.h"
#include "bench/compiler/measures.h"
#include "import/image/encode_png.h"
#include "system/output_file.h"

namespace bench {
namespace {

// `edit` saves a version unlike any before. The two kinds of build take turns.
void compare_with_no_change(const Corpus& corpus, const std::string& work, double target,
                            const std::function<void(int)>& edit) {
    corpus.cold_build(1);
    const auto build = [&] {
        // A build hashes the files that were written only just before it.
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        return measure(corpus.build(), corpus.log()).ms;
    };
    std::vector<double> edited;
    std::vector<double> unchanged;
    for (int round = 1; round <= 7; ++round) {
        edit(round);
        edited.push_back(build());
        build();  // This one also checks the new pack.
        unchanged.push_back(build());
    }
    const std::string incremental = read_text(corpus.pack_path());
    corpus.cold_build(1);
    if (read_text(corpus.pack_path()) != incremental) throw std::runtime_error("a clean build differs");
    print({work, "nothing changed", "ms", median(edited), median(unchanged), Goal::at_most, target});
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
}

void measure_large_rebuilds(const fs::path& work, const fs::path& assetc) {
    const Corpus sprites = made_up_corpus(work, assetc, 50'000, 24, 72);
    const fs::path image = sprites.folder / "art/250/0.png";
    Repainted sprite(image);
    compare_with_no_change(sprites, "One of 50,000 sprites repainted", 1.5, [&](int) { sprite.save(); });
    compare_with_no_change(sprites, "One of 50,000 sprites resized", 1.5, [&](int round) {
        const assetc::Image resized = made_up_sprite(50'000, 30 + round, 30 + round);
        assetc::write_file_atomically(image.string(), assetc::encode_png(resized.view()));
    });

    const Corpus maps = made_up_maps(work, assetc, 1'000, "shared");
    const fs::path map = maps.folder / "art/500.tmx";
    const std::string original = read_text(map);
    compare_with_no_change(maps, "One of 1,000 maps edited", 1.5, [&](int round) {
        std::string text = original;
        text.replace(text.find("500</data>"), 3, std::to_string(2'000 + round));
        assetc::write_file_atomically(map.string(), text);
    });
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
