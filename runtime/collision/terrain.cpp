#include "collision/terrain.h"

#include "collision/pieces.h"

namespace assetrt::collision {
namespace {

// Whether two boxes overlap by more than a margin.
bool reaches_into(const Extent& a, const Extent& b, double margin) {
    return a.max.x > b.min.x + margin && a.min.x < b.max.x - margin && a.max.y > b.min.y + margin &&
           a.min.y < b.max.y - margin;
}

}  // namespace

void Terrain::prepare(Box body, Vec2 position, const Obstacles& obstacles, Box region) {
    const Extent around{widened(region.min), widened(region.max)};
    body_ = body;
    float_step_ = std::max({-around.min.x, -around.min.y, around.max.x, around.max.y, 1.0}) *
                  std::numeric_limits<float>::epsilon();
    slop_ = std::min(std::max(1.0 / 256, 2 * float_step_), std::min(body.size().x, body.size().y) / 4.0);
    brushes_.clear();
    slants_.clear();

    for (std::uint32_t i = 0; i < obstacles.shapes.size(); ++i) {
        const std::size_t first = brushes_.size();
        const bool one_way = obstacles.is_one_way(i);
        if (const auto* box = std::get_if<Box>(&obstacles.shapes[i])) {
            if (!box->empty()) add({widened(box->min), widened(box->max)}, i, one_way);
        } else {
            for_each_piece(obstacles.shapes[i], around, [&](const Convex& piece) {
                if (piece.count == 0) return;
                add(extent(piece), i, one_way);
                add_slants(piece);
            });
        }
        // A body that is passing through a mask must not land on its lower rows.
        const auto holds_body = [&](const Brush& brush) { return is_in(brush, widened(position)); };
        if (one_way && std::ranges::any_of(std::span(brushes_).subspan(first), holds_body))
            brushes_.resize(first);
    }
}

void Terrain::add(const Extent& piece, std::uint32_t shape, bool one_way) {
    const auto slants = static_cast<std::uint32_t>(slants_.size());
    brushes_.push_back(
        {{piece.min - widened(body_.max), piece.max - widened(body_.min)}, slants, slants, shape, one_way});
}

void Terrain::add_slant(Point normal, double offset) {
    if (normal.x == 0 || normal.y == 0) return;
    const Point nearest_corner{normal.x > 0 ? body_.min.x : body_.max.x,
                               normal.y > 0 ? body_.min.y : body_.max.y};
    slants_.push_back({normal, offset - dot(normal, nearest_corner)});
    ++brushes_.back().end_slant;
}

void Terrain::add_slants(const Convex& piece) {
    if (piece.round()) {
        // The polygon of 64 sides round a circle is within a thousandth of its radius.
        for (int side = 0; side < 64; ++side) {
            const Point normal = widened(unit_vector(static_cast<float>(side) * (360.0F / 64)));
            add_slant(normal, dot(normal, piece.corners[0]) + piece.radius);
        }
        return;
    }
    for (std::size_t i = 0; i < piece.count; ++i) {
        if (piece.edge(i).x == 0 || piece.edge(i).y == 0) continue;
        const Point normal = piece.normal(i);
        add_slant(normal, dot(normal, piece.corners[i]));
    }
}

template <class Visit>
void Terrain::for_each_face(const Brush& brush, Visit visit) const {
    visit(Face{{0, -1}, -brush.bounds.min.y});
    visit(Face{{-1, 0}, -brush.bounds.min.x});
    visit(Face{{1, 0}, brush.bounds.max.x});
    visit(Face{{0, 1}, brush.bounds.max.y});
    for (std::uint32_t i = brush.first_slant; i < brush.end_slant; ++i) visit(slants_[i]);
}

Terrain::Face Terrain::nearest_face(const Brush& brush, Point at) const {
    Face nearest{{}, endless};
    for_each_face(brush, [&](const Face& face) {
        if (face.distance(at) > nearest.distance(at)) nearest = face;
    });
    return nearest;
}

bool Terrain::is_in(const Brush& brush, Point at) const {
    return reaches_into({at, at}, brush.bounds, slop_) && nearest_face(brush, at).distance(at) < -slop_;
}

std::optional<Touch> Terrain::trace(const Brush& brush, Point from, Point way) const {
    // Most traces look for level ground.
    if (way.x == 0 && way.y > 0 && brush.first_slant == brush.end_slant &&
        from.y <= brush.bounds.min.y + slop_)
        return Touch{
            std::max((brush.bounds.min.y - from.y) / way.y, 0.0), {0, -1}, brush.shape, brush.bounds.min.y};

    Passage deep;     // Through the brush less its slop.
    double time = 0;  // At which it meets the brush itself.
    for_each_face(brush, [&](const Face& face) {
        const double rate = dot(face.normal, way);
        deep.clip(face.distance(from) + slop_, rate);
        if (rate < 0) time = std::max(time, face.distance(from) / -rate);
    });
    if (!(deep.enter < std::min(deep.leave, 1.0))) return std::nullopt;

    // At a corner two faces have a claim, and the one that hinders least wins.
    const Point there = from + way * time;
    Point normal = nearest_face(brush, there).normal;
    for_each_face(brush, [&](const Face& face) {
        if (face.distance(there) >= -slop_ && dot(face.normal, way) > dot(normal, way)) normal = face.normal;
    });
    if (dot(normal, way) >= -1e-9 * (std::abs(way.x) + std::abs(way.y))) return std::nullopt;
    return Touch{time, normal, brush.shape, brush.bounds.min.y};
}

std::optional<Touch> Terrain::trace(Point from, Point way, double one_way_limit) const {
    const Extent swept = Extent{from, from}.swept(way);
    const double same_time = slop_ / (std::abs(way.x) + std::abs(way.y));
    std::optional<Touch> first;
    double earliest = endless;
    std::pair<double, double> best_rank;
    for (const Brush& brush : brushes_) {
        if (!reaches_into(swept, brush.bounds, slop_)) continue;
        const auto touch = trace(brush, from, way);
        if (!touch || touch->time > earliest + same_time) continue;
        if (brush.one_way && (touch->normal.y > one_way_limit || is_in(brush, from))) continue;

        // Of surfaces that are met together the flattest counts, and then the lowest wall, or the floor that
        // is most under the body.
        const Extent& bounds = brush.bounds;
        const double cover = std::min(from.x - bounds.min.x, bounds.max.x - from.x);
        const std::pair rank{-touch->normal.y, way.x != 0 ? bounds.max.y : cover};
        if (touch->time < earliest - same_time || rank > best_rank) {
            first = touch;
            best_rank = rank;
        }
        first->time = earliest = std::min(earliest, touch->time);
    }
    return first;
}

bool Terrain::holds(Point at) const {
    return std::ranges::any_of(brushes_,
                               [&](const Brush& brush) { return !brush.one_way && is_in(brush, at); });
}

double Terrain::depth(Point at) const {
    const double rounding = std::max(slop_ / 4, float_step_);
    double deepest = 0;
    for (const Brush& brush : brushes_) {
        if (!brush.one_way && reaches_into({at, at}, brush.bounds, rounding))
            deepest = std::max(deepest, -nearest_face(brush, at).distance(at) - rounding);
    }
    return deepest;
}

double Terrain::way_out(Point at, Point direction) const {
    double longest = 0;
    for (const Brush& brush : brushes_) {
        if (brush.one_way || !is_in(brush, at)) continue;
        Passage passage;
        for_each_face(
            brush, [&](const Face& face) { passage.clip(face.distance(at), dot(face.normal, direction)); });
        longest = std::max(longest, passage.leave);
    }
    return longest;
}

void Terrain::forget_around(Point at) {
    std::erase_if(brushes_, [&](const Brush& brush) { return is_in(brush, at); });
}

void Terrain::make_room(Point at) {
    for (Brush& brush : brushes_) {
        if (brush.one_way || !is_in(brush, at)) continue;
        const Point normal = nearest_face(brush, at).normal;
        if (normal.y == 0) (normal.x < 0 ? brush.bounds.min : brush.bounds.max).x = at.x;
        if (normal.x == 0) (normal.y < 0 ? brush.bounds.min : brush.bounds.max).y = at.y;
        for (std::uint32_t i = brush.first_slant; i < brush.end_slant; ++i) {
            if (slants_[i].normal == normal) slants_[i].offset = dot(normal, at);
        }
    }
}

Vec2 Terrain::round_clear(Point at) const {
    Vec2 position = narrowed(at);
    for (int attempt = 0; attempt < 4; ++attempt) {
        // Each side of the body is rounded on its own, and so stands for a slightly different position.
        const Box there = body_ + position;
        const Point of_min = widened(there.min) - widened(body_.min);
        const Point of_max = widened(there.max) - widened(body_.max);
        Point nudge;
        for (const Brush& brush : brushes_) {
            if (!reaches_into({of_min, of_max}, brush.bounds, 0)) continue;
            Gap gap;
            for_each_face(brush, [&](const Face& face) {
                const double distance = face.distance(
                    {face.normal.x > 0 ? of_min.x : of_max.x, face.normal.y > 0 ? of_min.y : of_max.y});
                if (distance > gap.distance) gap = {face.normal, distance};
            });
            if (gap.distance >= 0 || gap.distance < -2 * slop_ || (brush.one_way && gap.normal.y >= 0))
                continue;
            nudge = gap.normal * (float_step_ * attempt / 2 - gap.distance);
            // Up rather than out, so that a body that is carried along a slope does not creep down it.
            if (is_top(narrowed(gap.normal))) nudge = {0, dot(nudge, gap.normal) / gap.normal.y};
            if (gap.normal.y < 0) break;
        }
        if (nudge == Point{}) break;
        position = narrowed(widened(position) + nudge);
    }
    return position;
}

}  // namespace assetrt::collision
