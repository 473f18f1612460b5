// A line sweeps across the outline from left to right. The edges under it are kept in order from the top, and
// every second space between them is inside. That order changes only at corners and crossings, and only
// there.

#include "collision/trapezoids.h"

#include <algorithm>
#include <queue>
#include <set>
#include <tuple>
#include <utility>

#include "assetrt/split.h"
#include "collision/point.h"

namespace assetrt::collision {
namespace {

class TrapezoidSweep {
public:
    /// With no `pieces`, it only counts.
    TrapezoidSweep(std::span<const Vec2> outline, std::vector<Polygon>* pieces) : pieces_(pieces) {
        if (!std::ranges::all_of(outline, is_finite)) return;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point a = widened(outline[i]);
            const Point b = widened(outline[(i + 1) % outline.size()]);
            if (a.x != b.x) edges_.push_back(a.x < b.x ? Edge{a, b} : Edge{b, a});
        }
        std::ranges::sort(edges_, {}, [](const Edge& edge) {
            return std::array{edge.left.x, edge.left.y, edge.right.x, edge.right.y};
        });
        for (Edge& edge : edges_) by_end_.push_back(&edge);
        std::ranges::sort(by_end_, {}, [](const Edge* edge) { return std::pair(edge->right.x, edge); });
    }

    /// Returns the count of crossings.
    std::size_t run() && {
        auto start = edges_.begin();
        for (auto end = by_end_.begin(); end != by_end_.end() && crossed_ <= most_crossings;) {
            x_ = std::min({(*end)->right.x, start != edges_.end() ? start->left.x : endless,
                           crossings_.empty() ? endless : std::get<0>(crossings_.top())});
            for (; end != by_end_.end() && (*end)->right.x <= x_; ++end) remove(**end);
            pass_crossings();
            for (; start != edges_.end() && start->left.x <= x_; ++start) insert(*start);
            pass_crossings();
            std::ranges::sort(disturbed_, {}, [&](const Edge* edge) { return edge->rank(x_); });
            for (const Edge* edge : disturbed_) pair_up_from(*edge);
            disturbed_.clear();
        }
        return crossed_;
    }

private:
    struct Edge;

    // A place in the order. Edges that cross trade places.
    struct Place {
        mutable Edge* edge;
    };

    struct Above {
        const double* x;
        bool operator()(Place a, Place b) const { return a.edge->rank(*x) < b.edge->rank(*x); }
    };

    using Order = std::multiset<Place, Above>;

    struct Edge {
        Point left;
        Point right;
        Order::iterator place;
        bool under_line = false;
        bool disturbed = false;       // It has a new neighbour.
        bool is_roof = false;         // The inside lies below it.
        const Edge* floor = nullptr;  // Of the unfinished trapezoid whose roof this is.
        double since = 0;             // That trapezoid's left side.

        double y(double x) const {
            return x == right.x ? right.y : left.y + (right.y - left.y) * ((x - left.x) / (right.x - left.x));
        }
        std::tuple<double, double, const Edge*> rank(double x) const {
            return {y(x), (right.y - left.y) / (right.x - left.x), this};
        }
    };

    using Crossing = std::tuple<double, Edge*, Edge*>;  // Where, and the upper and lower edge before it.

    Edge* above(const Edge& edge) const {
        return edge.place == order_.begin() ? nullptr : std::prev(edge.place)->edge;
    }

    Edge* below(const Edge& edge) const {
        const auto next = std::next(edge.place);
        return next == order_.end() ? nullptr : next->edge;
    }

    // Two edges are now neighbours; either may be null. They trade places if they are the other way round
    // where the first of them ends. Rounding cannot change that answer, so no pair trades twice.
    void meet(Edge* upper, Edge* lower) {
        for (Edge* edge : {upper, lower}) {
            if (edge != nullptr && !std::exchange(edge->disturbed, true)) disturbed_.push_back(edge);
        }
        if (upper == nullptr || lower == nullptr) return;
        const double end = std::min(upper->right.x, lower->right.x);
        const double passed = upper->y(end) - lower->y(end);
        if (passed <= 0) return;
        const double gap = std::max(lower->y(x_) - upper->y(x_), 0.0);
        crossings_.emplace(x_ + (end - x_) * (gap / (gap + passed)), upper, lower);
    }

    void insert(Edge& edge) {
        edge.place = order_.insert({&edge});
        edge.under_line = true;
        meet(above(edge), &edge);
        meet(&edge, below(edge));
    }

    void remove(Edge& edge) {
        close(edge);
        meet(above(edge), below(edge));
        order_.erase(edge.place);
        edge.under_line = false;
    }

    void pass_crossings() {
        while (!crossings_.empty() && std::get<0>(crossings_.top()) <= x_ && crossed_ <= most_crossings) {
            const auto [x, falling, rising] = crossings_.top();
            crossings_.pop();
            if (!falling->under_line || below(*falling) != rising) continue;
            ++crossed_;
            std::swap(falling->place->edge, rising->place->edge);
            std::swap(falling->place, rising->place);
            meet(above(*rising), rising);
            meet(rising, falling);
            meet(falling, below(*falling));
        }
    }

    // Gives roofs their floors, from a disturbed edge down to where nothing has changed.
    void pair_up_from(const Edge& disturbed) {
        if (!disturbed.under_line || !disturbed.disturbed) return;
        Edge* edge = disturbed.place->edge;
        while (above(*edge) != nullptr && above(*edge)->disturbed) edge = above(*edge);
        bool is_roof = above(*edge) == nullptr || !above(*edge)->is_roof;
        for (; edge != nullptr && crossed_ <= most_crossings; edge = below(*edge), is_roof = !is_roof) {
            if (!std::exchange(edge->disturbed, false)) {
                if (edge->is_roof == is_roof) return;
                ++crossed_;  // By an upright edge.
            }
            edge->is_roof = is_roof;
            const Edge* floor = is_roof ? below(*edge) : nullptr;
            if (edge->floor == floor) continue;
            close(*edge);
            edge->floor = floor;
            edge->since = x_;
        }
    }

    void close(const Edge& roof) {
        if (roof.floor == nullptr || pieces_ == nullptr) return;
        const auto top = [&](double at) { return narrowed({at, roof.y(at)}); };
        const auto bottom = [&](double at) {
            return narrowed({at, std::max(roof.y(at), roof.floor->y(at))});
        };
        pieces_->push_back({{top(roof.since), top(x_), bottom(x_), bottom(roof.since)}, 4});
    }

    std::vector<Polygon>* pieces_;
    std::vector<Edge> edges_;  // By their left ends.
    std::vector<Edge*> by_end_;
    double x_ = 0;
    Order order_{Above{&x_}};
    std::priority_queue<Crossing, std::vector<Crossing>, std::greater<>> crossings_;
    std::vector<Edge*> disturbed_;
    std::size_t crossed_ = 0;
};

}  // namespace

std::vector<Polygon> cut_trapezoids(std::span<const Vec2> outline) {
    std::vector<Polygon> pieces;
    if (TrapezoidSweep(outline, &pieces).run() > most_crossings) return {};
    return pieces;
}

}  // namespace assetrt::collision

std::size_t assetrt::count_crossings(std::span<const Vec2> outline) {
    return collision::TrapezoidSweep(outline, nullptr).run();
}
