#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assetrt/color.h"
#include "assetrt/geometry.h"

namespace assetplay {

/// The command line.
struct Options {
    std::string pack;
    std::vector<std::string> mounts;
    std::string scene;  ///< Empty for the first.
    assetrt::Size size{1280, 720};
    std::optional<assetrt::Vec2> camera;
    std::optional<float> zoom;
    double time = 0;
    std::optional<assetrt::Color> background;
    std::vector<std::string> hidden_layers;
    std::optional<std::string> screenshot;
    bool boxes = false;
    bool browse = false;
    bool watch = false;
    bool whole = false;
    bool force = false;
    bool contacts = false;
};

/// Nothing if it only asks for the help or the version, which is then printed. Wrong usage is a CommandError.
std::optional<Options> parse_options(int argc, char** argv);

}  // namespace assetplay
