#pragma once

#include <string>

#include "model/property.h"

namespace assetc {

struct Scene {
    std::string name;
    std::string title;
    Properties properties;
    Place place;
};

}  // namespace assetc
