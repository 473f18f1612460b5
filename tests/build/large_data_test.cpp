#include "build/workspace.h"

namespace assetc::test {
namespace {

// Past the size at which files stream, and no multiple of a piece or of a section's padding.
constexpr std::size_t large_size = (5 << 20) + 7;

// Each byte has so many random bits.
std::string random_bytes(std::size_t size, int bits, unsigned seed) {
    std::minstd_rand random(seed);
    std::string bytes(size, 0);
    for (char& byte : bytes) byte = static_cast<char>(random() >> 8 & ((1U << bits) - 1));
    return bytes;
}

bool holds_data(const assetrt::Pack& pack, const char* name, std::string_view expected) {
    const auto data = pack.data(pack.find_data(name)).value();
    return std::ranges::equal(data, std::as_bytes(std::span(expected)));
}

TEST(LargeData, ComesBackWholeAndOnlyWhatShrinksIsCached) {
    const Workspace space;
    const std::string film = random_bytes(large_size, 8, 1);
    const std::string table = random_bytes(large_size, 4, 2);
    space.write("film.bin", film);
    space.write("table.bin", table);
    space.write("assetc.toml", "[[rule]]\nmatch = '*.bin'\ndata = true\n");
    for (const char* added : {"", "a.bin"}) {
        if (*added != 0) space.write(added, "It comes first, and moves the others.");
        const assetrt::Pack pack = space.pack();
        EXPECT_TRUE(pack.verify());
        EXPECT_TRUE(holds_data(pack, "film.bin", film));
        EXPECT_TRUE(holds_data(pack, "table.bin", table));
    }
    EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
    EXPECT_LT(space.pack_bytes().size(), large_size * 17 / 10);
    EXPECT_LT(folder_bytes(space.request.cache), large_size * 7 / 10);
}

TEST(LargeData, ThatChangesBeforeItIsCopiedStartsTheBuildAgain) {
    Workspace space;
    const std::string later = random_bytes(large_size, 8, 4);
    space.write("film.bin", random_bytes(large_size, 8, 3));
    space.write("assetc.toml", "[[rule]]\nmatch = '*.bin'\ndata = true\n");
    bool changed = false;
    space.request.progress = [&](std::string_view stage, std::size_t done, std::size_t total) {
        if (stage == "compressing" && done == total && !std::exchange(changed, true))
            space.write("film.bin", later);
    };
    EXPECT_TRUE(holds_data(space.pack(), "film.bin", later));
}

}  // namespace
}  // namespace assetc::test
