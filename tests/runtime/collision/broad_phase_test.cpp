#include "assetrt/broad_phase.h"

#include "brute_force.h"
#include "support/allocations.h"

namespace assetrt::test {
namespace {

enum Layout { spread, clustered, few_huge, all_sizes, tiled, column, with_wild, layout_count };

Box box_for(Maker& make, int layout) {
    const auto sized = [&](Vec2 at, float size) {
        return Box{at, at + Vec2{make.real(1, size), make.real(1, size)}};
    };
    const std::array<float, 6> wild{-infinite, -1e30F, 0, 3e38F, infinite, not_a_number};
    const auto any = [&] { return Vec2{wild[make.whole(0, 5)], wild[make.whole(0, 5)]}; };
    switch (layout) {
    case clustered: return sized(make.point(30) + Vec2{1e5F, -3e4F} * make.whole(-1, 1), 10);
    case few_huge: return sized(make.point(300), make.whole(0, 30) == 0 ? 5000 : 12);
    case all_sizes: return sized(make.point(300), static_cast<float>(2 << make.whole(0, 3) * 3));
    case tiled: return to_box({make.whole(-9, 9) * 16, make.whole(-9, 9) * 16, 16, 16});
    case column: return sized({0, make.real(-4000, 4000)}, 20);
    case with_wild: return make.whole(0, 5) == 0 ? Box{any(), any()} : sized(make.point(200), 20);
    default: return sized(make.point(200), 20);
    }
}

// Calls `check` with one broad phase, built again and again over boxes of every layout and of several counts.
void for_each_crowd(const std::function<void(BroadPhase&, const std::vector<Box>&, Maker&, int)>& check) {
    Maker make;
    BroadPhase phase;
    for (int layout = 0; layout < layout_count; ++layout) {
        for (const int count : {400, 0, 1, 40}) {
            std::vector<Box> boxes(count);
            for (Box& box : boxes) box = box_for(make, layout);
            phase.build(boxes);
            SCOPED_TRACE(testing::Message() << "layout " << layout << ", " << count << " boxes");
            check(phase, boxes, make, layout);
        }
    }
}

bool really_overlap(Box a, Box b) {
    return !a.empty() && !b.empty() && a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y &&
           b.min.y < a.max.y;
}

TEST(BroadPhase, GivesEveryPairOnceInOrder) {
    for_each_crowd([](BroadPhase& phase, const std::vector<Box>& boxes, Maker&, int) {
        std::vector<BoxPair> expected;
        for (std::uint32_t a = 0; a < boxes.size(); ++a) {
            for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
                if (really_overlap(boxes[a], boxes[b])) expected.push_back({a, b});
            }
        }
        const auto pairs = phase.find_pairs();
        EXPECT_EQ(std::vector(pairs.begin(), pairs.end()), expected);
        EXPECT_TRUE(boxes.size() < 100 || expected.size() > 50);
    });
}

TEST(BroadPhase, FindsWhatOverlapsABox) {
    for_each_crowd([](BroadPhase& phase, const std::vector<Box>& boxes, Maker& make, int layout) {
        std::vector<std::uint32_t> found{99};
        for (int round = 0; round < 30; ++round) {
            const Box query = box_for(make, round % 2 == 0 ? layout : round % layout_count);
            std::vector<std::uint32_t> expected;
            for (std::uint32_t i = 0; i < boxes.size(); ++i) {
                if (really_overlap(boxes[i], query)) expected.push_back(i);
            }
            phase.find(query, found);
            ASSERT_EQ(found, expected);
        }
    });
}

TEST(BroadPhase, FindsWhatARayOrAMovingBoxMeets) {
    for_each_crowd([](BroadPhase& phase, const std::vector<Box>& boxes, Maker& make, int layout) {
        std::vector<std::uint32_t> found;
        for (int round = 0; round < 12; ++round) {
            const Vec2 from = box_for(make, layout == with_wild ? spread : layout).min + make.point(1);
            const Vec2 size = round % 2 == 0 ? Vec2{} : Vec2{8, 32};
            const Vec2 by =
                make.point(round < 10 ? 200 : 9000) * Vec2{round == 0 ? 0.0F : 1, round < 3 ? 0.0F : 1};
            std::vector<std::uint32_t> expected;
            for (std::uint32_t i = 0; i < boxes.size(); ++i) {
                if (!boxes[i].empty() && cast_ray(from, by, Box{boxes[i].min - size, boxes[i].max})) {
                    expected.push_back(i);
                }
            }
            phase.find_along({from, from + size}, by, found);
            ASSERT_EQ(found, expected) << round;
        }
    });
}

TEST(BroadPhase, DoesNotAllocateOnceWarm) {
    Maker make;
    std::vector<Box> boxes(500);
    BroadPhase phase;
    std::vector<std::uint32_t> found;
    found.reserve(1000);
    const auto step = [&] {
        for (Box& box : boxes) box = box_for(make, spread);
        phase.build(boxes);
        phase.find(boxes[0], found);
        phase.find_along(boxes[0], {90, 40}, found);
        return phase.find_pairs().size();
    };
    for (int i = 0; i < 10; ++i) step();
    const auto before = assetc::test::allocation_count();
    for (int i = 0; i < 20; ++i) ASSERT_GT(step(), 100U);
    EXPECT_EQ(assetc::test::allocation_count(), before);
}

TEST(BroadPhase, IsEmptyBeforeItIsBuilt) {
    BroadPhase phase;
    std::vector<std::uint32_t> found{1};
    phase.find({{0, 0}, {9, 9}}, found);
    EXPECT_TRUE(found.empty() && phase.find_pairs().empty());
}

}  // namespace
}  // namespace assetrt::test
