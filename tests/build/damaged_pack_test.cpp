#include <cstring>
#include <fstream>
#include <set>

#include "assetrt/pack_watcher.h"
#include "assetrt/scene.h"
#include "assetrt/tooling.h"
#include "build/workspace.h"
#include "format/format.h"
#include "write/write_index.h"

namespace assetc::test {
namespace {

namespace format = assetrt::format;
namespace tooling = assetrt::tooling;

// A small pack with every kind of section.
std::string varied_pack() {
    const Workspace space;
    space.draw("a_1.png", noise_image({3, 2}, 1));
    space.draw("a_2.png", plain_image({20, 20}, {1, 2, 3, 200}));
    space.write("s.xml", scene_showing({"a"}));
    space.write("d.txt", "data");
    space.write("assetc.toml",
                "[[rule]]\nmatch = '*.txt'\ndata = true\n[[rule]]\nmatch = 'a_2*'\nnine_slice = [1, 1, 1, "
                "1]\nformat = 'bc3'");
    space.pack();
    return space.pack_bytes();
}

assetrt::Result<> open_and_verify(const std::string& bytes) {
    const auto pack = assetrt::Pack::from_bytes(std::as_bytes(std::span(bytes)));
    if (!pack) return assetrt::fail(pack.error());
    return pack->verify();
}

// Gives a changed header or index the right checksums, so that the checks behind them are reached.
template <class Change>
std::string resealed(std::string bytes, Change change) {
    format::Header header;
    std::memcpy(static_cast<void*>(&header), bytes.data(), sizeof header);
    const std::span<char> index = std::span(bytes).subspan(header.index_offset, header.index_size);
    change(header, index);
    const std::vector<std::uint8_t> sealed =
        seal_index({reinterpret_cast<const std::uint8_t*>(index.data()), index.size()}, 0);
    std::ranges::copy(sealed, bytes.begin());
    header.index_checksum = reinterpret_cast<const format::Header*>(sealed.data())->index_checksum;
    header.header_checksum = format::checksum_of(header);
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

std::vector<tooling::Section> sections_of(const std::string& bytes) {
    return tooling::sections(assetrt::Pack::from_bytes(std::as_bytes(std::span(bytes))).value());
}

TEST(DamagedPack, EveryFlippedBitAndEveryTruncationIsAnError) {
    std::string bytes = varied_pack();
    std::set<std::pair<tooling::Section::Holds, std::uint32_t>> kinds;
    for (const tooling::Section& section : sections_of(bytes))
        kinds.emplace(section.holds, section.holds == tooling::Section::Holds::asset ? section.owner : 0);
    ASSERT_EQ(kinds.size(), 5U) << "the index, pixels, masks, a scene and data";
    ASSERT_TRUE(open_and_verify(bytes));
    for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
        bytes[bit / 8] ^= static_cast<char>(1 << bit % 8);
        ASSERT_FALSE(open_and_verify(bytes)) << bit;
        bytes[bit / 8] ^= static_cast<char>(1 << bit % 8);
    }
    for (std::size_t size = 0; size < bytes.size(); ++size)
        ASSERT_FALSE(open_and_verify(bytes.substr(0, size))) << size;
    EXPECT_FALSE(open_and_verify(bytes + '\0'));
}

TEST(DamagedPack, AWrongIndexWithRightChecksumsIsRefusedOrSafeToUse) {
    const std::string sound = varied_pack();
    std::mt19937 random(6);
    int refused = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const std::string bytes = resealed(sound, [&](format::Header&, std::span<char> index) {
            index[random() % index.size()] = std::array<char, 5>{0, 1, 2, 4, -1}[random() % 5];
        });
        const auto pack = assetrt::Pack::from_bytes(std::as_bytes(std::span(bytes)));
        refused += pack && pack->verify() ? 0 : 1;
        for (std::uint32_t i = 0; pack && i < pack->sprites().size(); ++i) {
            const assetrt::Sprite& sprite = pack->sprite({i});
            if (const auto mask = pack->mask({i})) {
                ASSERT_LE(mask->bounds.right(), sprite.size.width);
            }
            if (const auto page = pack->read_page(sprite.page)) {
                ASSERT_LE(sprite.rect.bottom(), page->levels.at(0).size.height);
            }
        }
    }
    EXPECT_GT(refused, 500);
}

TEST(DamagedPack, ASectionThatClaimsToBeHugeIsRefusedBeforeItIsRead) {
    const std::string sound = varied_pack();
    std::set<std::string> messages;
    for (const tooling::Section& section : sections_of(sound)) {
        if (section.stored_size == section.decoded_size) continue;
        const std::string bytes = resealed(sound, [&](format::Header&, std::span<char> index) {
            const std::array<std::uint64_t, 2> sizes{section.stored_size, section.decoded_size};
            const auto found =
                std::ranges::search(std::as_writable_bytes(index), std::as_bytes(std::span(sizes)));
            ASSERT_FALSE(found.empty());
            found[8 + 3] = std::byte{0x40};  // 1 GiB more.
        });
        messages.insert(open_and_verify(bytes).error().message);
    }
    EXPECT_EQ(messages, (std::set<std::string>{"a scene of the pack is past the limit of 512 MiB",
                                               "the pack's index is damaged in its mask chunks",
                                               "the pack's index is damaged in its pixel chunks"}));
}

TEST(DamagedPack, PagesThatClaimToBeHugeAreRefusedBeforeTheyAreMade) {
    Workspace space;
    for (const char* name : {"a.png", "b.png", "c.png", "d.png"})
        space.draw(name, noise_image({16, 16}, name[0]));
    space.request.overrides = {"page_size=16", "padding=0"};
    space.pack();
    const auto with_page_side = [&](std::uint16_t side) {
        return resealed(space.pack_bytes(), [&](format::Header&, std::span<char> index) {
            std::array<std::uint16_t, 8> sides{};
            sides.fill(16);
            const auto found =
                std::ranges::search(std::as_writable_bytes(index), std::as_bytes(std::span(sides)));
            ASSERT_FALSE(found.empty());
            sides.fill(side);
            std::memcpy(found.data(), sides.data(), sizeof sides);
        });
    };
    const std::string largest = with_page_side(16384);
    const auto pages = assetrt::Pack::from_bytes(std::as_bytes(std::span(largest))).value().read_group({0});
    ASSERT_FALSE(pages);
    EXPECT_HAS(pages.error().message, "past the limit of 3 GiB");
    EXPECT_FALSE(open_and_verify(with_page_side(16385)));
}

TEST(DamagedPack, ANewerMajorVersionIsRefusedByNameAndANewerMinorOneOpens) {
    const std::string bytes = varied_pack();
    const auto refused =
        open_and_verify(resealed(bytes, [](format::Header& header, auto) { header.major = 3; }));
    ASSERT_FALSE(refused);
    EXPECT_EQ(refused.error().code, assetrt::ErrorCode::unsupported);
    EXPECT_HAS(refused.error().message, "format version 3.0");
    EXPECT_TRUE(open_and_verify(resealed(bytes, [](format::Header& header, auto) { header.minor = 7; })));
}

TEST(DamagedPack, OpeningTouchesNoSectionAndUnknownIdsAreErrors) {
    std::string bytes = " " + varied_pack();  // Not aligned, either.
    bytes.back() ^= 1;
    const auto pack = assetrt::Pack::from_bytes(std::as_bytes(std::span(bytes).subspan(1)));
    ASSERT_TRUE(pack);
    EXPECT_TRUE(pack->mask(pack->find_sprite("a_1.png")));
    EXPECT_EQ(pack->data(pack->find_data("d.txt")).error().code, assetrt::ErrorCode::damaged);
    EXPECT_EQ(pack->mask(pack->find_sprite("nothing")).error().code, assetrt::ErrorCode::not_found);
    EXPECT_EQ(pack->sprite({99}).name, "");
    EXPECT_EQ(assetrt::Pack::open("no such file").error().code, assetrt::ErrorCode::system);
}

TEST(DamagedPack, OneEntryIsUsedWithoutTheRestOfTheIndexAndDamageThereIsReportedWhenMet) {
    const Workspace space;
    space.draw("sheet.png", noise_image({128, 128}, 1));
    space.write("assetc.toml", "[[rule]]\nmatch = 'sheet.png'\ngrid = 2");
    space.write("s.xml", scene_showing({"sheet.png#3000"}));
    space.pack();
    std::string bytes = space.pack_bytes();
    bytes[bytes.find("sheet.png#2500")] ^= 1;

    const auto pack = assetrt::Pack::from_bytes(std::as_bytes(std::span(bytes))).value();
    EXPECT_EQ(pack.sprite(pack.find_sprite("sheet.png#3999")).size, (Size{2, 2}));
    EXPECT_TRUE(assetrt::Scene::load(pack, "s.xml"));
    EXPECT_FALSE(pack.damage());

    const assetrt::SpriteId lost = pack.find_sprite("sheet.png#2500");
    EXPECT_FALSE(lost);
    EXPECT_HAS(pack.damage().value().message, "checksum");
    EXPECT_EQ(pack.mask(lost).error().code, assetrt::ErrorCode::damaged);
    EXPECT_EQ(assetrt::Scene::load(pack, "other.xml").error().code, assetrt::ErrorCode::damaged);
    EXPECT_FALSE(pack.verify());
}

TEST(PackWatcher, GivesEachNewPackOnceAndTheOldOneOutlivesABadOne) {
    const Workspace space;
    space.draw("a.png", noise_image({8, 8}, 1));
    space.pack();
    assetrt::PackWatcher watcher(space.request.pack);
    const assetrt::Pack first = watcher.poll().value().value();
    EXPECT_FALSE(watcher.poll());

    write_file(space.request.pack, read_file(space.request.pack).substr(0, 100));
    EXPECT_FALSE(watcher.poll().value());
    EXPECT_TRUE(first.verify());

    space.draw("b.png", noise_image({8, 8}, 2));
    space.pack();
    EXPECT_EQ(watcher.poll().value().value().sprites().size(), 2U);
}

TEST(PackWatcher, SurvivesAPackThatIsOverwrittenInPlace) {
    const Workspace space;
    space.draw("a.png", noise_image({200, 200}, 1));
    space.pack();
    assetrt::PackWatcher watcher(space.request.pack);
    const assetrt::Pack first = watcher.poll().value().value();
    space.draw("b.png", noise_image({200, 200}, 2));
    const std::string fresh = space.clean_bytes();

    // As cp does it: the file is emptied, and then grows.
    std::ofstream file(space.request.pack, std::ios::binary | std::ios::trunc);
    for (std::size_t at = 0; at < fresh.size(); at += 50'000) {
        EXPECT_FALSE(watcher.poll().value());
        EXPECT_TRUE(first.verify());
        file << fresh.substr(at, 50'000) << std::flush;
    }
    EXPECT_EQ(watcher.poll().value().value().sprites().size(), 2U);
}

}  // namespace
}  // namespace assetc::test
