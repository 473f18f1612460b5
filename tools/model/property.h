#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "assetrt/property.h"
#include "model/geometry.h"
#include "model/reference.h"

namespace assetc {

using assetrt::ObjectRef;

struct Property;
using Properties = std::vector<Property>;

/// A path that is stored as the asset it names, or as its text if it names none.
struct Link {
    Ref asset;
    std::string text;
};

struct PropertyRecord {
    Properties members;
};

struct PropertyList {
    Properties items;  ///< Their names are empty.
};

using PropertyValue = std::variant<bool, std::int64_t, double, std::string, Color, Link, ObjectRef,
                                   PropertyRecord, PropertyList>;

struct Property {
    std::string name;
    PropertyValue value;
};

}  // namespace assetc
