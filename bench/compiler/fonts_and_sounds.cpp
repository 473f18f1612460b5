#include <random>

#include "assetrt/font.h"
#include "bench/compiler/measures.h"
#include "model/names.h"
#include "system/output_file.h"

namespace bench {
namespace {

void write(const Corpus& corpus, const std::string& file, const std::string& bytes) {
    assetc::write_file_atomically((corpus.folder / "art" / file).string(), bytes);
}

// Stereo noise of 16 bits, at 44,100 Hz.
std::string made_up_wav(std::uint32_t size, unsigned seed) {
    std::string file;
    const auto add = [&](std::string_view text, std::initializer_list<std::uint32_t> numbers) {
        file += text;
        for (const std::uint32_t& number : numbers) file.append(reinterpret_cast<const char*>(&number), 4);
    };
    add("RIFF", {36 + size});
    add("WAVEfmt ", {16, 0x2'0001, 44100, 4 * 44100, 0x10'0004});
    add("data", {size});
    std::mt19937 random(seed);
    for (std::uint32_t i = 0; i < size / 4; ++i) add("", {static_cast<std::uint32_t>(random())});
    return file;
}

}  // namespace

void compare_font_baking(const fs::path& work, const fs::path& assetc) {
    constexpr std::size_t count = 3000;
    const Corpus corpus{"cjk", work / "made-up" / "cjk", assetc};
    std::string characters;
    for (char32_t i = 0; i < count; ++i) characters += assetc::to_utf8(0x4e00 + 6 * i);
    write(corpus, "characters.txt", characters);
    write(corpus, "a.ttf", read_text("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"));

    const fs::path art = corpus.folder / "art";
    const Cost theirs = measure({"node", (work / "npm" / "msdf_bmfont.js").string(), (art / "a.ttf").string(),
                                 (art / "characters.txt").string(), (corpus.folder / "peer").string()},
                                corpus.log());
    if (!read_text(corpus.log()).ends_with("\n3000\n")) throw std::runtime_error("the peer lost glyphs");
    for (const std::string kind : {"bitmap", "msdf"}) {
        write(corpus, "assetc.toml",
              "[[rule]]\nmatch = 'a.ttf'\nfont = { size = 32, chars = '', chars_from = '*.txt', kind = '" +
                  kind + "' }\n");
        const Cost ours = corpus.cold_build(3);
        // It has a space too.
        if (assetrt::Font::load(corpus.pack(), "a.ttf").value().info().glyphs.size() != count + 1)
            throw std::runtime_error("glyphs are missing");
        print({"Bake 3,000 CJK glyphs as " + kind, "msdf-bmfont-xml", "ms", ours.ms, theirs.ms,
               Goal::times_faster, 10});
    }
}

void measure_sounds(const Corpus& art) {
    const Corpus corpus{"sounds", art.folder.parent_path().parent_path() / "made-up" / "sounds", art.assetc};
    fs::remove_all(corpus.folder);
    fs::create_directories(corpus.folder);
    fs::copy(art.folder / "art", corpus.folder / "art", fs::copy_options::recursive);
    const auto costs = [&] {
        const double peak_mb = corpus.cold_build(3).peak_mb;
        return std::pair(peak_mb, median_of(15, corpus.build(), corpus.log(), [] {}).ms);
    };
    const auto [memory, time] = costs();
    for (unsigned i = 0; i < 340; ++i)
        write(corpus, "sounds/" + std::to_string(i) + ".wav", made_up_wav(i < 40 ? 5'500'000 : 100'000, i));
    const auto [more_memory, more_time] = costs();
    if (corpus.pack().sounds().size() != 340 || corpus.pack().file_size() < 250'000'000 ||
        !corpus.pack().verify())
        throw std::runtime_error("the sounds are not whole");
    print({"Peak memory that 250 MB of sound adds", "", "MB", more_memory - memory, 0, Goal::at_most, 50});
    print({"Time that it adds when nothing changed", "", "ms", more_time - time, 0, Goal::at_most, 20});
    fs::remove_all(corpus.folder);
}

}  // namespace bench
