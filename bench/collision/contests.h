// Each contest does the same work here and in a peer, and throws if their answers differ.
#pragma once

#include <chrono>
#include <filesystem>

namespace assetc::contests {

/// Seconds for one unit of work.
struct Times {
    double ours = 0;
    double peer = 0;
};

/// Masks and an offset, as the peer takes them, or shapes with transforms, as a scene has them.
enum class MaskForm { offset, shapes };

/// One test between two masks whose frames overlap, among the PNGs below a folder. The peer is pygame.mask.
Times contest_masks(const std::filesystem::path& art, MaskForm form);

enum class Crowd { even, clustered, few_huge };

/// One step's overlapping pairs among moving boxes. The peer is Box2D's b2BroadPhase.
Times contest_pairs(int count, Crowd crowd);

template <class Work>
double seconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace assetc::contests
