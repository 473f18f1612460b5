#include "collision/walker.h"

namespace assetrt::collision {
namespace {

// No normal is below this, so nothing that is one-way blocks.
constexpr double no_one_way = -2;

// A body that drops through a ledge goes this far at once, so that it is clearly below the top.
constexpr double least_drop = 2;

// Ground that is nearer than this is touching.
double footing(const Terrain& terrain) { return 8 * terrain.slop(); }

class Walker {
public:
    Walker(const Terrain& terrain, Vec2 position, const Gait& gait)
        : terrain_(terrain),
          gait_(gait),
          start_(widened(position)),
          at_(start_),
          one_way_limit_(gait.floor_limit) {}

    Stride walk(Point by) && {
        const double reach = gait_.reach(by.x) + footing(terrain_);
        highest_ = start_.y + std::min(by.y, 0.0) - reach;
        lowest_ = start_.y + reach;
        bool stands = by.y >= 0 && is_floor(trace({0, footing(terrain_)}));
        if (gait_.drop) {
            one_way_limit_ = no_one_way;
            if (stands && !is_floor(trace({0, footing(terrain_)}))) {
                stands = false;
                by.y = std::max(by.y, least_drop);
            }
        }

        // Rising first and falling last gives a jump the benefit of the doubt at the edge of a ledge.
        if (by.y < 0) rise(by.y);
        if (stands) {
            keep_to_ground(by.x);
        } else {
            advance(by.x, 0);
        }
        if (by.y >= 0 && !stride_.ground) fall(by.y);
        stride_.position = at_ == start_ ? narrowed(start_) : resting_place();
        return stride_;
    }

private:
    std::optional<Touch> trace(Point way) const { return terrain_.trace(at_, way, one_way_limit_); }
    bool is_floor(const std::optional<Touch>& touch) const {
        return touch && touch->normal.y <= gait_.floor_limit;
    }
    bool is_roof(const Touch& touch) const { return -touch.normal.y <= gait_.floor_limit; }

    // In a wedge, rounding clear of one side sinks the body into the other, and further with each stride. So
    // it backs out the way that it came.
    Vec2 resting_place() const {
        const Point back = start_ - at_;
        for (const double retreat : {0.0, 1.0 / 64, 1.0 / 8, 1.0}) {
            if (retreat > 0 && retreat >= length(back)) break;
            const Vec2 place =
                terrain_.round_clear(retreat > 0 ? at_ + back * (retreat / length(back)) : at_);
            const double sunk = terrain_.depth(widened(place));
            if (sunk == 0 || sunk <= terrain_.depth(start_)) return place;
        }
        return narrowed(start_);
    }

    // Goes as far as is free.
    std::optional<Touch> go(Point way) {
        const auto touch = trace(way);
        at_ = at_ + way * (touch ? touch->time : 1);
        return touch;
    }

    void land(const Touch& ground, double depth) {
        if (ground.time * depth > terrain_.slop()) at_.y += ground.time * depth;
        stride_.ground = ground;
    }

    void keep_to_ground(double sideways) {
        for (const double step_height : {gait_.step_height, 0.0}) {
            at_ = start_;
            const bool stepped = advance(sideways, step_height);
            const double depth = lowest_ - at_.y;
            const auto below = trace({0, depth});
            if (is_floor(below)) return land(*below, depth);
            // What looked like a step was the foot of a steep slope.
            if (!stepped || !below) return;
        }
    }

    // Goes sideways, over slopes and steps and under slanting roofs. Returns whether it took a step up.
    bool advance(double sideways, double step_height) {
        constexpr int most_legs = 96;
        const double goal = at_.x + sideways;
        Point tread = at_;  // Where it last came forward. A step is measured from there.
        bool stepped = false;
        int idle_legs = 0;
        stride_.wall.reset();
        for (int leg = 0; leg < most_legs && at_.x != goal; ++leg) {
            auto touch = go({goal - at_.x, 0});
            if (touch && (is_floor(touch) || is_roof(*touch))) touch = follow(*touch, goal);
            if (!touch && std::abs(goal - at_.x) < 1e-9) break;
            if (std::abs(at_.x - tread.x) > terrain_.slop()) {
                tread = at_;
                idle_legs = 0;
            }
            if (!touch) continue;
            if ((is_floor(touch) || is_roof(*touch)) && ++idle_legs < 3) continue;
            const bool is_step = step_height > 0 && touch->top < at_.y && touch->top >= highest_ &&
                                 tread.y - touch->top <= step_height + terrain_.slop();
            if (!is_step || trace({0, touch->top - at_.y})) {
                stride_.wall = touch;
                break;
            }
            at_.y = touch->top;
            stepped = true;
        }
        stride_.held_back = stride_.wall ? static_cast<float>(goal - at_.x) : 0;
        return stepped;
    }

    // Goes along a slope towards `goal`, but not past its top, so as not to be thrown into the air.
    std::optional<Touch> follow(const Touch& slope, double goal) {
        const Point way{goal - at_.x, (at_.x - goal) * slope.normal.x / slope.normal.y};
        const double room = (way.y < 0 ? std::max(slope.top, highest_) : lowest_) - at_.y;
        if (!(room / way.y > 0)) return slope;
        return go(way * std::min(room / way.y, 1.0));
    }

    // Goes up or down, sliding off what is steep. Gives the floor, the roof or the cleft that stops it.
    std::optional<Touch> slide(double height) {
        Point way{0, height};
        for (int leg = 0; leg < 8; ++leg) {
            auto touch = go(way);
            if (!touch || (height > 0 ? is_floor(touch) : is_roof(*touch))) return touch;
            height *= 1 - touch->time;
            // A slope has led it into a surface that faces the other way, so it is wedged between them.
            if (way.x * touch->normal.x < 0) {
                touch->normal = {0, way.y > 0 ? -1.0 : 1.0};
                return touch;
            }
            const Point along{-touch->normal.y, touch->normal.x};
            way = along * (along.y * height);
        }
        return std::nullopt;
    }

    void rise(double height) { stride_.ceiling = slide(height); }

    void fall(double height) {
        if (height > 0) stride_.ground = slide(height);
        if (stride_.ground) return;
        if (const auto below = trace({0, footing(terrain_)}); is_floor(below))
            land(*below, footing(terrain_));
    }

    const Terrain& terrain_;
    const Gait& gait_;
    Point start_;
    Point at_;
    double one_way_limit_;
    double highest_ = 0;  // The terrain is known between these.
    double lowest_ = 0;
    Stride stride_;
};

}  // namespace

Gait::Gait(Slope slope, const WalkOptions& options)
    : Slope(slope),
      step_height(options.step_height > 0 ? std::min(options.step_height, 4096.0F) : 0),
      drop(options.drop) {}

Slope::Slope(float degrees) {
    const Point slope = widened(unit_vector(degrees > 0 ? std::min(degrees, 85.0F) : 0));
    floor_limit = 1e-5 - slope.x;  // A slope of just the limit counts, however it was rounded.
    steepest = slope.y / slope.x + 1e-3;
}

Box stride_region(Box body, Vec2 position, Vec2 by, const Gait& gait) {
    const Box there = body + position;
    const float distance = std::max({-there.min.x, -there.min.y, there.max.x, there.max.y, 0.0F}) +
                           std::abs(by.x) + std::abs(by.y);
    const float margin = 0.25F + distance * 8e-6F;
    if (gait.drop && by.y >= 0) by.y = std::max(by.y, static_cast<float>(least_drop));
    // A fall that is turned by a slope goes at most half as far sideways.
    const Vec2 room{std::abs(by.y) / 2 + margin, static_cast<float>(gait.reach(by.x)) + margin};
    return merged({there.min - room, there.max + room}, Box{there.min - room, there.max + room} + by);
}

Stride take_stride(const Terrain& terrain, Vec2 position, Vec2 by, const Gait& gait) {
    return Walker(terrain, position, gait).walk(widened(by));
}

std::optional<Vec2> squeeze_out(Terrain& terrain, Vec2 position, Vec2 most) {
    const Point at = widened(position);
    std::array<Point, 4> ways{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
    for (Point& way : ways) way = way * terrain.way_out(at, way);
    terrain.forget_around(at);
    std::optional<Point> shortest;
    for (const Point way : ways) {
        if (!(std::abs(way.x) <= most.x && std::abs(way.y) <= most.y) || terrain.trace(at, way, no_one_way))
            continue;
        if (!shortest || length(way) < length(*shortest)) shortest = way;
    }
    return shortest ? std::optional(terrain.round_clear(at + *shortest)) : std::nullopt;
}

}  // namespace assetrt::collision
