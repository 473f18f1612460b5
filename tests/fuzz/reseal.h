// Mutations that get past a format's checksums, lengths and compression: a file is opened, one part of it is
// changed, and it is sealed again. So every input that is kept is a real file of its format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <random>
#include <span>
#include <string>
#include <string_view>

namespace assetc::test {

struct Mutator {
    std::minstd_rand random;
    std::function<void(std::string&)> change;  ///< Any change of bytes; it may add some or take some away.

    std::size_t below(std::size_t count) { return random() % count; }
    bool one_in(std::size_t count) { return below(count) == 0; }
};

inline std::span<const std::uint8_t> bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string mutate_image(const std::string& input, Mutator& mutator);
std::string mutate_aseprite(const std::string& input, Mutator& mutator);
std::string mutate_pack(const std::string& input, Mutator& mutator);
std::string mutate_snapshot(const std::string& input, Mutator& mutator);

/// Mostly changes a value or moves whole lines, which keeps the syntax.
std::string mutate_text(const std::string& input, Mutator& mutator);

/// Mends the checksums of Ogg pages.
std::string mutate_sound(const std::string& input, Mutator& mutator);

}  // namespace assetc::test
