#pragma once

#include <cstdint>
#include <vector>

#include "import/tiled/project.h"
#include "model/property.h"

namespace assetc::tiled {

/// A property that names an object, to be checked once all are known.
struct ObjectMention {
    std::uint32_t id = 0;
    Place place;
};

/// A node's custom properties. Those that name objects are added to `mentions`, if that is given.
Properties read_properties(Project& project, const Node& owner,
                           std::vector<ObjectMention>* mentions = nullptr);

/// As read_properties, for JSON from before Tiled 1.2, which keeps values and their types in two objects.
Properties read_old_properties(Project& project, JsonValue values, JsonValue types);

/// `own` over the defaults of a class, if the project has it for that `use`: `object`, `tile` and so on.
Properties with_class_defaults(Project& project, std::string_view class_name, std::string_view use,
                               Properties own, const Node& owner);

/// `base` with `over` added. Of those with one name, the first keeps its position and the last gives the
/// value.
Properties merge_properties(Properties base, const Properties& over);

}  // namespace assetc::tiled
