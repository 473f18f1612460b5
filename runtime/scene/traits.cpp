#include "scene/traits.h"

#include <algorithm>

#include "assetrt/split.h"

namespace assetrt {
namespace {

// A shape with no area meets nothing, so points and flat rectangles get a little.
constexpr float least_figure_side = 0.125F;

struct CopySize {
    std::size_t text = 0;
    std::size_t properties = 0;
};

void measure_copy(Properties properties, CopySize& size) {
    size.properties += properties.size();
    for (const Property& property : properties) {
        size.text += property.name.size() + property.as<std::string_view>().value_or("").size();
        if (const auto record = property.as<PropertyRecord>()) measure_copy(record->members, size);
        if (const auto list = property.as<PropertyList>()) measure_copy(list->items, size);
    }
}

template <class T>
void empty_with_room(std::vector<T>& items, std::size_t room) {
    items.clear();
    items.reserve(room);
}

Box with_some_area(Box box) {
    const Vec2 lack = Vec2{std::max(least_figure_side - box.size().x, 0.0F),
                           std::max(least_figure_side - box.size().y, 0.0F)};
    return {box.min - lack / 2, box.max + lack / 2};
}

}  // namespace

void Traits::assign(const ObjectDef& source) {
    CopySize size{source.name.size() + source.type.size()};
    std::size_t point_count = 0;
    measure_copy(source.properties, size);
    for (const Clip& clip : source.clips) size.text += clip.name.size();
    for (const Figure& figure : source.figures) {
        size.text += figure.text.size();
        point_count += figure.points.size();
    }
    empty_with_room(text_, size.text);
    empty_with_room(properties_, size.properties);
    empty_with_room(points_, point_count);
    empty_with_room(clips_, source.clips.size());
    empty_with_room(figures_, source.figures.size());
    pieces.clear();
    figure_bounds = {};

    for (const Clip& clip : source.clips) clips_.push_back({keep(clip.name), clip.art});
    for (const Figure& figure : source.figures) {
        points_.insert(points_.end(), figure.points.begin(), figure.points.end());
        figures_.push_back(
            {figure.kind, figure.box, std::span(points_).last(figure.points.size()), keep(figure.text)});
        split(figure);
    }
    def = source;
    def.name = keep(source.name);
    def.type = keep(source.type);
    def.clips = clips_;
    def.figures = figures_;
    def.properties = keep(source.properties);
}

std::string_view Traits::keep(std::string_view text) {
    const std::size_t first = text_.size();
    text_.insert(text_.end(), text.begin(), text.end());
    return {text_.data() + first, text.size()};
}

Properties Traits::keep(Properties properties) {
    const std::size_t first = properties_.size();
    properties_.insert(properties_.end(), properties.begin(), properties.end());
    for (Property& copy : std::span(properties_).subspan(first)) {
        copy.name = keep(copy.name);
        if (auto* text = std::get_if<std::string_view>(&copy.value)) *text = keep(*text);
        if (auto* record = std::get_if<PropertyRecord>(&copy.value)) record->members = keep(record->members);
        if (auto* list = std::get_if<PropertyList>(&copy.value)) list->items = keep(list->items);
    }
    return {properties_.data() + first, properties.size()};
}

void Traits::split(const Figure& figure) {
    const auto add = [&](const Shape& shape) {
        pieces.push_back({shape, bounds(shape)});
        figure_bounds = merged(figure_bounds, pieces.back().bounds);
    };
    const auto add_all = [&](const std::vector<Polygon>& polygons) {
        for (const Polygon& polygon : polygons) add(polygon);
    };
    const Box box = with_some_area(figure.box);
    const float radius = std::min(box.size().x, box.size().y) / 2;
    const bool round = box.size().x == box.size().y;

    switch (figure.kind) {
    case FigureKind::rectangle:
    case FigureKind::text: add(box); break;
    case FigureKind::point: add(with_some_area({figure.box.min, figure.box.min})); break;
    case FigureKind::polygon: add_all(split_polygon(figure.points)); break;
    case FigureKind::polyline: add_all(split_polyline(figure.points)); break;
    case FigureKind::ellipse: round ? add(Circle{box.center(), radius}) : add_all(split_ellipse(box)); break;
    case FigureKind::capsule: {
        const Vec2 inset = box.size().x > box.size().y ? Vec2{radius, 0} : Vec2{0, radius};
        add(Circle{box.min + Vec2{radius, radius}, radius});
        if (round) break;
        add(Box{box.min + inset, box.max - inset});
        add(Circle{box.max - Vec2{radius, radius}, radius});
        break;
    }
    }
}

Traits& TraitsPool::acquire(const ObjectDef& def) {
    if (unused_.empty()) unused_.push_back(all_.emplace_back(std::make_unique<Traits>()).get());
    Traits& traits = *unused_.back();
    unused_.pop_back();
    traits.assign(def);
    traits.users = 1;
    return traits;
}

void TraitsPool::release(Traits& traits) {
    if (--traits.users == 0) unused_.push_back(&traits);
}

}  // namespace assetrt
