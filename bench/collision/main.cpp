#include <fmt/format.h>

#include <cstdlib>
#include <exception>

#include "bench/row.h"
#include "contests.h"

namespace assetc::contests {
namespace {

using bench::Goal;

void print_mask_rows() {
    const char* samples = std::getenv("ASSETC_SAMPLES");
    const auto art = std::filesystem::path(samples ? samples : DEFAULT_SAMPLES) / "game";
    if (!std::filesystem::exists(art)) {
        fmt::print(stderr, "No mask rows: set ASSETC_SAMPLES to the folder of sample files\n");
        return;
    }
    const auto print = [&](const char* work, MaskForm form, Goal goal, double target) {
        const Times times = contest_masks(art, form);
        bench::print({work, "pygame.mask", "ns", times.ours * 1e9, times.peer * 1e9, goal, target});
    };
    print("Mask against mask", MaskForm::offset, Goal::report, 0);
    print("Mask against mask, as scenes test them", MaskForm::shapes, Goal::times_faster, 3);
}

void print_pairs_row(const char* work, int count, Crowd crowd, double target) {
    const Times times = contest_pairs(count, crowd);
    bench::print({work, "Box2D " BOX2D_VERSION " b2BroadPhase", "ms", times.ours * 1e3, times.peer * 1e3,
                  Goal::times_faster, target});
}

}  // namespace
}  // namespace assetc::contests

int main() try {
    using namespace assetc::contests;
    print_mask_rows();
    print_pairs_row("All pairs among 10,000 moving boxes", 10000, Crowd::even, 3);
    print_pairs_row("All pairs among 100,000 moving boxes", 100000, Crowd::even, 8);
    print_pairs_row("All pairs among 10,000 in 8 dense clusters", 10000, Crowd::clustered, 1);
    print_pairs_row("All pairs among 10,000, of which 10 are huge", 10000, Crowd::few_huge, 1);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
