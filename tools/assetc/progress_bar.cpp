#include "assetc/progress_bar.h"

#include <fmt/format.h>

#include <cstdio>

namespace assetc {

void ProgressBar::update(std::string_view stage, std::size_t done, std::size_t total) {
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    if (next_draw_ == Clock::time_point()) next_draw_ = now + 200ms;
    if (now < next_draw_) return;
    next_draw_ = now + 50ms;
    constexpr std::size_t width = 30;
    std::fputs(fmt::format("\r\x1b[K{:<11} [{:<{}}] {}/{}", stage, std::string(done * width / total, '='),
                           width, done, total)
                   .c_str(),
               stderr);
    drawn_ = true;
}

void ProgressBar::clear() {
    if (drawn_) std::fputs("\r\x1b[K", stderr);
    *this = {};
}

}  // namespace assetc
