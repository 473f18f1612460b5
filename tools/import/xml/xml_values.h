// The values that animation and scene XML both have. Each reader reports its faults, and takes an absent
// element.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "import/text/xml_document.h"
#include "model/property.h"

namespace assetc {

/// The pieces of `text` between runs of separators.
std::vector<std::string_view> split_words(std::string_view text, std::string_view separators = " \t\n");

/// The attributes `x` and `y`.
Vec2 read_point(XmlElement element, Vec2 fallback = {});

/// The attributes `minx`, `miny`, `maxx` and `maxy`.
std::optional<Box> read_box(XmlElement element);

/// The attributes `x`, `y` and `radius`.
std::optional<Circle> read_circle(XmlElement element);

/// The attribute `points`, as in "0,0 8,0 4,6", which must hold at least `fewest`. Empty after a fault.
std::vector<Vec2> read_points(XmlElement element, std::size_t fewest);

/// A word such as `bottom-left`, as a share of a rectangle.
std::optional<Vec2> read_spot(XmlElement element, std::string_view attribute);

/// A number above 0.
std::optional<float> read_positive(XmlElement element, std::string_view attribute);

/// A number of 0 or more.
std::optional<float> read_not_negative(XmlElement element, std::string_view attribute);

/// The `<pivot>` in an element, in pixels or as a share of the frame. It replaces both of the targets.
void read_pivot(XmlElement parent, std::optional<Vec2>& pixels, std::optional<Vec2>& fraction);

/// Warns if an attribute states another count than there is.
void check_count(XmlElement element, std::string_view attribute, std::size_t count, std::string_view things);

/// The asset that the attribute `file` names.
Ref read_asset(ImportContext& context, XmlElement element, Wants wants);

/// The file that the attribute `file` names.
std::optional<std::string> read_file_name(ImportContext& context, XmlElement element);

/// An attribute that holds an object's id, which can be checked only when the whole scene is read.
struct ObjectMention {
    XmlElement element;
    std::string_view attribute;
    std::uint32_t id = 0;
};

/// The `<property>` children of an element. Without `mentions`, a property may not name an object.
Properties read_properties(ImportContext& context, XmlElement parent, std::vector<ObjectMention>* mentions);

}  // namespace assetc
