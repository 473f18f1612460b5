#include "assetrt/broad_phase.h"

#include <box2d/b2_broad_phase.h>

#include <algorithm>
#include <random>
#include <stdexcept>
#include <unordered_set>

#include "contests.h"

namespace assetc::contests {
namespace {

using assetrt::Box;
using assetrt::BoxPair;
using assetrt::Vec2;

// Box2D reports only new pairs of its fattened boxes. As its own contact manager does, this keeps them until
// they part.
class PeerPairs {
public:
    explicit PeerPairs(std::span<const Box> boxes) : indices_(boxes.size()) {
        for (std::uint32_t i = 0; i < boxes.size(); ++i) {
            indices_[i] = i;
            proxies_.push_back(tree_.CreateProxy(in_metres(boxes[i]), &indices_[i]));
        }
        tree_.UpdatePairs(this);
    }

    std::vector<BoxPair>& step(std::span<const Box> boxes, std::span<const Vec2> moves) {
        for (std::size_t i = 0; i < boxes.size(); ++i)
            tree_.MoveProxy(proxies_[i], in_metres(boxes[i]), in_metres(moves[i]));
        tree_.UpdatePairs(this);
        found_.clear();
        std::erase_if(near_, [&](BoxPair pair) {
            if (overlaps(boxes[pair.a], boxes[pair.b])) found_.push_back(pair);
            return !tree_.TestOverlap(proxies_[pair.a], proxies_[pair.b]) && known_.erase(key(pair)) > 0;
        });
        return found_;
    }

    void AddPair(void* first, void* second) {  // NOLINT(readability-identifier-naming): Box2D calls it.
        const auto [a, b] =
            std::minmax(*static_cast<std::uint32_t*>(first), *static_cast<std::uint32_t*>(second));
        if (known_.insert(key({a, b})).second) near_.push_back({a, b});
    }

private:
    static b2Vec2 in_metres(Vec2 v) { return {v.x / 32, v.y / 32}; }
    static b2AABB in_metres(Box box) { return {in_metres(box.min), in_metres(box.max)}; }
    static std::uint64_t key(BoxPair pair) { return std::uint64_t{pair.a} << 32 | pair.b; }

    b2BroadPhase tree_;
    std::vector<std::uint32_t> indices_;
    std::vector<int> proxies_;
    std::unordered_set<std::uint64_t> known_;
    std::vector<BoxPair> near_;
    std::vector<BoxPair> found_;
};

}  // namespace

// Boxes of 8 to 24 pixels that move up to 2 a step. Spread evenly, they cover a ninth of the world.
Times contest_pairs(int count, Crowd crowd) {
    std::mt19937 random(1);
    const auto between = [&](float low, float high) {
        const auto any = [&] {
            return low + (high - low) * static_cast<float>(random() % (1 << 24)) / (1 << 24);
        };
        return Vec2{any(), any()};
    };
    const float side = 48 * std::sqrt(static_cast<float>(count));
    std::array<Vec2, 8> clusters;
    for (Vec2& center : clusters) center = between(0, 20 * side);
    std::vector<Box> boxes;
    std::vector<Vec2> moves;
    for (int i = 0; i < count; ++i) {
        const Vec2 at =
            crowd == Crowd::clustered ? clusters[i % 8] + between(0, side / 10) : between(0, side);
        boxes.push_back(
            {at, at + (crowd == Crowd::few_huge && i < 10 ? between(side / 4, side) : between(8, 24))});
        moves.push_back(between(-2, 2));
    }

    // Box2D's cost comes in bursts, so both sides are given their mean.
    constexpr int steps = 40;
    PeerPairs peer(boxes);
    assetrt::BroadPhase ours;
    ours.build(boxes);
    ours.find_pairs();
    Times mean;
    for (int step = 0; step < steps; ++step) {
        for (int i = 0; i < count; ++i) boxes[i] = boxes[i] + moves[i];
        std::span<const BoxPair> our_pairs;
        std::span<BoxPair> peer_pairs;
        mean.ours += seconds_for([&] {
                         ours.build(boxes);
                         our_pairs = ours.find_pairs();
                     }) /
                     steps;
        mean.peer += seconds_for([&] { peer_pairs = peer.step(boxes, moves); }) / steps;
        std::ranges::sort(peer_pairs);
        if (!std::ranges::equal(our_pairs, peer_pairs)) throw std::runtime_error("the broad phases disagree");
    }
    return mean;
}

}  // namespace assetc::contests
