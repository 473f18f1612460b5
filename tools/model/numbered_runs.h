// The animations that names suggest: those that differ only in a closing number are one, in numeric order, if
// the numbers start at 0 or 1 or have no gaps.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/diagnostic.h"

namespace assetc {

/// Why a name may belong in a run that it is left out of.
enum class RunDoubt : std::uint8_t {
    same_number,  ///< Another has its number: `j_01` and `j_1`.
    no_number,    ///< It is `hit`, beside `hit1`.
    gaps,         ///< Its run counts by ones, but not throughout, and starts above 1.
    sparse,       ///< Its run has three or more numbers, far apart, as in `coin1 coin5 coin10`.
};

struct NumberedRun {
    std::string name;  ///< `hero/walk` for `hero/walk_1.png`; the folder for `walk/1.png`.
    /// Positions in the list given, in numeric order. At least two, or none if there are only doubts.
    std::vector<std::size_t> members;
    std::vector<std::pair<std::size_t, RunDoubt>> doubts;
};

struct Numbering {
    bool nameless = false;  ///< Whether bare numbers make a run, whose name is empty.
    std::size_t most_digits = std::string_view::npos;  ///< Any before these belong to the name.
};

/// Where the number that ends a name starts; at the end if there is none.
std::size_t number_start(std::string_view name, Numbering numbering);

/// The runs among `names`, sorted by name, and with distinct names. `hit.png` is the first of a run that
/// starts with `hit2.png`.
std::vector<NumberedRun> numbered_runs(std::span<const std::string_view> names, Numbering numbering = {});

/// Warns of a doubt about the image or frame `name`.
void report_doubt(const NumberedRun& run, RunDoubt doubt, std::string_view name, const Place& place,
                  Diagnostics& diagnostics);

}  // namespace assetc
