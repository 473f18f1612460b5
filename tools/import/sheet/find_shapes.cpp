#include "import/sheet/find_shapes.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "import/context/import_context.h"
#include "model/limits.h"

namespace assetc {
namespace {

Rect bounds_of(Rect a, Rect b) {
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// An image's runs, in reading order, and the pieces that they have been joined into. A piece goes by the
/// number of its first run.
class Pieces {
public:
    /// False if the image has more runs than any sheet of sprites does.
    bool scan(ImageView image) {
        constexpr std::size_t most_runs = 1 << 24;
        for (int y = 0; y < image.height && runs_.size() <= most_runs; ++y) {
            row_starts_.push_back(static_cast<int>(runs_.size()));
            for (int x = 0; x < image.width; ++x) {
                const int left = x;
                while (x < image.width && image.at(x, y).a != 0) ++x;
                if (x == left) continue;
                parents_.push_back(static_cast<int>(runs_.size()));
                runs_.push_back({y, left, x});
                bounds_.push_back({left, y, x - left, 1});
            }
        }
        row_starts_.push_back(static_cast<int>(runs_.size()));
        return runs_.size() <= most_runs;
    }

    int run_count() const { return static_cast<int>(runs_.size()); }
    const PixelRun& run(int number) const { return runs_[number]; }
    Rect bounds(int piece) const { return bounds_[piece]; }

    int piece_of(int run) {
        while (parents_[run] != run) run = parents_[run] = parents_[parents_[run]];
        return run;
    }

    std::vector<int> all() const {
        std::vector<int> pieces;
        for (int run = 0; run < run_count(); ++run) {
            if (parents_[run] == run) pieces.push_back(run);
        }
        return pieces;
    }

    void join(int run, int other_run) {
        const auto [first, second] = std::minmax({piece_of(run), piece_of(other_run)});
        parents_[second] = first;
        bounds_[first] = bounds_of(bounds_[first], bounds_[second]);
    }

    /// Calls `visit(run)` for the runs of row `y` that have a pixel from `left` up to `right`.
    template <class Visit>
    void for_runs_in(int y, int left, int right, Visit visit) const {
        const auto end = runs_.begin() + row_starts_[y + 1];
        auto run = std::partition_point(runs_.begin() + row_starts_[y], end,
                                        [&](PixelRun r) { return r.right <= left; });
        for (; run != end && run->left < right; ++run) visit(static_cast<int>(run - runs_.begin()));
    }

    /// Calls `visit(run, other, clear)` for runs with at most `gap` clear pixels between them, across or
    /// down.
    template <class Visit>
    void for_neighbors(int gap, Visit visit) const {
        const int height = static_cast<int>(row_starts_.size()) - 1;
        for (int number = 0; number < run_count(); ++number) {
            const PixelRun a = runs_[number];
            for (int y = a.y; y <= a.y + gap + 1 && y < height; ++y) {
                for_runs_in(y, a.left - gap - 1, a.right + gap + 1, [&](int other) {
                    const PixelRun b = runs_[other];
                    if (other > number)
                        visit(number, other, std::max({b.y - a.y - 1, b.left - a.right, a.left - b.right}));
                });
            }
        }
    }

private:
    std::vector<PixelRun> runs_;
    std::vector<int> row_starts_;
    std::vector<int> parents_;
    std::vector<Rect> bounds_;
};

// A spark or a dot joins the nearest piece that dwarfs it, while frames that lie a pixel apart stay apart.
// Returns whether any did.
bool attach_small_pieces(Pieces& pieces) {
    constexpr int least_reach = 4;
    constexpr int reach = 16;
    constexpr int size_ratio = 5;
    std::vector<std::pair<int, int>> nearest(pieces.run_count(), {reach + 1, 0});
    pieces.for_neighbors(reach, [&](int run, int other, int clear) {
        int small = pieces.piece_of(run);
        int large = pieces.piece_of(other);
        if (area_of(pieces.bounds(small)) > area_of(pieces.bounds(large))) std::swap(small, large);
        const Rect host = pieces.bounds(large);
        if (area_of(pieces.bounds(small)) * size_ratio > area_of(host)) return;
        if (clear > std::max({least_reach, host.width / 8, host.height / 8})) return;
        nearest[small] = std::min(nearest[small], {clear, large});
    });
    bool attached = false;
    for (int piece = 0; piece < pieces.run_count(); ++piece) {
        if (nearest[piece].first > reach) continue;
        pieces.join(piece, nearest[piece].second);
        attached = true;
    }
    return attached;
}

// False if the pieces' bounds overlap more than those of any sheet of sprites do, as long diagonals' would.
bool attach_enclosed_pieces(Pieces& pieces) {
    std::int64_t visits_left = std::int64_t{8} * pieces.run_count() + (1 << 24);
    for (const int piece : pieces.all()) {
        if (pieces.piece_of(piece) != piece) continue;
        const Rect outer = pieces.bounds(piece);
        for (int y = outer.y; y < outer.bottom(); ++y) {
            pieces.for_runs_in(y, outer.x, outer.right(), [&](int run) {
                --visits_left;
                if (bounds_of(outer, pieces.bounds(pieces.piece_of(run))) == outer) pieces.join(piece, run);
            });
        }
        if (visits_left < 0) return false;
    }
    return true;
}

// A shape is in a row if it shares much of its height with it, or shares some and lies under none of its
// shapes.
bool belongs_to_row(Rect shape, Rect row_bounds, std::span<const Shape> row) {
    const int shared = std::min(shape.bottom(), row_bounds.bottom()) - std::max(shape.y, row_bounds.y);
    if (shared <= 0) return false;
    return 2 * shared >= std::min(shape.height, row_bounds.height) ||
           std::ranges::none_of(row, [&](const Shape& other) {
               return other.bounds.x < shape.right() && shape.x < other.bounds.right();
           });
}

void sort_in_reading_order(std::span<Shape> shapes) {
    std::ranges::stable_sort(shapes, {},
                             [](const Shape& shape) { return shape.bounds.y + shape.bounds.bottom(); });
    while (!shapes.empty()) {
        Rect bounds = shapes[0].bounds;
        std::size_t count = 1;
        while (count < shapes.size() && belongs_to_row(shapes[count].bounds, bounds, shapes.first(count))) {
            bounds = bounds_of(bounds, shapes[count++].bounds);
        }
        std::ranges::stable_sort(shapes.first(count), {}, [](const Shape& shape) { return shape.bounds.x; });
        shapes = shapes.subspan(count);
    }
}

}  // namespace

std::optional<std::vector<Shape>> find_shapes(ImageView image, std::optional<int> gap) {
    Pieces pieces;
    if (!pieces.scan(image)) return std::nullopt;
    pieces.for_neighbors(gap.value_or(0),
                         [&](int run, int other, int /*clear*/) { pieces.join(run, other); });
    constexpr int longest_trail = 8;  // Of sparks that are near only to one another.
    for (int round = 0; !gap && round < longest_trail; ++round) {
        if (!attach_small_pieces(pieces)) break;
    }
    if (!attach_enclosed_pieces(pieces)) return std::nullopt;

    const std::vector<int> found = pieces.all();
    if (found.size() > limits::frames) return std::nullopt;
    std::vector<Shape> shapes(found.size());
    for (int run = 0; run < pieces.run_count(); ++run) {
        const int piece = pieces.piece_of(run);
        Shape& shape = shapes[std::ranges::lower_bound(found, piece) - found.begin()];
        shape.bounds = pieces.bounds(piece);
        shape.runs.push_back(pieces.run(run));
    }
    sort_in_reading_order(shapes);
    return shapes;
}

Image pixels_of(const Shape& shape, ImageView image) {
    Image pixels = Image::blank(shape.bounds.size());
    for (const auto [y, left, right] : shape.runs) {
        std::ranges::copy(image.row(y).subspan(left, right - left),
                          &pixels.at(left - shape.bounds.x, y - shape.bounds.y));
    }
    return pixels;
}

}  // namespace assetc
