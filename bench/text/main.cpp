// Laying out text beside SFML, which needs an X display; and what text adds to a program.

#include <fmt/format.h>

#include <SFML/Graphics.hpp>
#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <stdexcept>

#include "assetrt/text.h"
#include "bench/row.h"

namespace bench {
namespace {

namespace fs = std::filesystem;

constexpr const char* font_file = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
constexpr std::size_t glyph_count = 10'000;

// Lines of 60 characters or so, with that many that are not spaces.
std::string made_up_text(std::size_t first_word) {
    constexpr std::array words{"The ",  "fox ", "ran ", "past ",    "twelve ", "gems, ", "To ",
                               "WAVE ", "at ",  "a ",   "beetle. ", "Score: ", "4,170 "};
    std::string text;
    for (std::size_t i = first_word, glyphs = 0; glyphs < glyph_count; ++i) {
        const std::string_view word = std::string_view(words[i * i % 101 % words.size()]);
        const std::string_view part = word.substr(0, std::min(word.size() - 1, glyph_count - glyphs));
        text.append(part).append(i % 12 == 11 ? "\n" : " ");
        glyphs += part.size();
    }
    return text;
}

// The median, with the two texts in turn so that neither side can keep its last layout.
template <class Work>
double median_ms(Work work) {
    std::array<double, 101> times{};
    for (std::size_t i = 0; i < times.size(); ++i) {
        const auto start = std::chrono::steady_clock::now();
        work(i % 2);
        times[i] =
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void compare_layout(const fs::path& assetc, const fs::path& folder) {
    fs::create_directories(folder);
    fs::copy_file(font_file, folder / "a.ttf", fs::copy_options::overwrite_existing);
    const std::string command =
        fmt::format("'{0}' build '{1}' --no-cache -o '{1}.apak'", assetc.string(), folder.string());
    if (std::system(command.c_str()) != 0) throw std::runtime_error("assetc failed");
    const assetrt::Font font =
        assetrt::Font::load(assetrt::Pack::open(folder.string() + ".apak").value(), "a.ttf").value();
    const std::array texts{made_up_text(0), made_up_text(1)};
    assetrt::DrawList list;
    const double ours = median_ms([&](std::size_t which) {
        list.clear();
        add_text(list, font, texts[which], {});
    });

    // Its strings are decoded ahead, and its glyphs are baked by the first run.
    sf::Font their_font;
    if (!their_font.loadFromFile(font_file)) throw std::runtime_error("SFML cannot load the font");
    const std::array<sf::String, 2> strings{texts[0], texts[1]};
    sf::Text text("", their_font, 16);
    sf::FloatRect bounds;
    const double theirs = median_ms([&](std::size_t which) {
        text.setString(strings[which]);
        bounds = text.getLocalBounds();
    });

    // SFML rounds each advance to a whole pixel.
    const assetrt::Vec2 size = measure_text(font, texts[0]).size;
    if (list.quads().size() != glyph_count || std::abs(bounds.width / size.x - 1) > 0.05F ||
        std::abs(bounds.height / size.y - 1) > 0.05F)
        throw std::runtime_error("the layouts differ");
    print({"Lay out and list 10,000 glyphs", "sf::Text", "ms", ours, theirs, Goal::times_faster, 5});
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
    using namespace bench;
    if (argc < 2) throw std::runtime_error("usage: bench_text WORK_FOLDER");
    const fs::path programs = fs::absolute(argv[0]).parent_path();
    compare_layout(programs / "assetc", fs::path(argv[1]) / "text");
    const auto added = fs::file_size(programs / "with_text") - fs::file_size(programs / "without_text");
    print({"What text adds to a stripped program", "", "KB", static_cast<double>(added) / 1000, 0,
           Goal::at_most, 60});
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
