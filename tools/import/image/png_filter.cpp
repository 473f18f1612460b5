#include "import/image/png_filter.h"

#include <cstdlib>

namespace assetc {
namespace {

int paeth_predictor(int left, int up, int corner) {
    const int to_left = std::abs(up - corner);
    const int to_up = std::abs(left - corner);
    const int to_corner = std::abs(left + up - 2 * corner);
    if (to_left <= to_up && to_left <= to_corner) return left;
    return to_up <= to_corner ? up : corner;
}

template <class Predict>
void add_predictions(FilteredRow row, Predict predict) {
    const std::size_t step = row.pixel_bytes;
    for (std::size_t i = 0; i < step; ++i) row.output[i] = row.input[i] + predict(0, row.above[i], 0);
    for (std::size_t i = step; i < row.size; ++i) {
        row.output[i] = row.input[i] + predict(row.output[i - step], row.above[i], row.above[i - step]);
    }
}

}  // namespace

void unfilter_plainly(const FilteredRow& row) {
    switch (row.filter) {
    case PngFilter::none: return add_predictions(row, [](int, int, int) { return 0; });
    case PngFilter::sub: return add_predictions(row, [](int left, int, int) { return left; });
    case PngFilter::up: return add_predictions(row, [](int, int up, int) { return up; });
    case PngFilter::average:
        return add_predictions(row, [](int left, int up, int) { return (left + up) / 2; });
    case PngFilter::paeth: return add_predictions(row, paeth_predictor);
    }
}

void unfilter(const FilteredRow& row) { unfilter_plainly(row); }

}  // namespace assetc
