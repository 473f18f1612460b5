// What the fuzzing program runs, and the replay test runs again. docs/safety.md describes each target.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "assetrt/scene.h"
#include "fuzz/reseal.h"
#include "support/memory_import.h"

namespace assetc::test {

struct FuzzTarget {
    std::string_view name;
    /// Why the input was refused; empty if it was accepted. Throws std::logic_error if a promise was broken.
    std::string (*run)(std::string_view input);
    /// Inputs that it accepts, by name.
    Files (*seeds)();
    /// Changes an input so that it still gets past the format's outer checks, most of the time.
    std::string (*mutate)(const std::string& input, Mutator& mutator);
};

std::span<const FuzzTarget> fuzz_targets();

/// Throws std::logic_error unless it holds.
void require(bool holds, std::string_view promise);

/// Uses all of a pack as a game might. Returns the first error that it met, if any.
std::string play_pack(const assetrt::Pack& pack);

/// Uses all of a scene as a game might.
void play_scene(assetrt::Scene& scene);

/// A small file of each kind and variant.
Files image_seeds();
Files aseprite_seeds();

}  // namespace assetc::test
