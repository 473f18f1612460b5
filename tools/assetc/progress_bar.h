#pragma once

#include <chrono>
#include <cstddef>
#include <string_view>

namespace assetc {

/// One line on stderr, redrawn in place. It stays away until a build has taken long enough to want one.
class ProgressBar {
public:
    void update(std::string_view stage, std::size_t done, std::size_t total);

    /// Removes the bar, and waits again before showing the next.
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point next_draw_;
    bool drawn_ = false;
};

}  // namespace assetc
