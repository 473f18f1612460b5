// The animations that rules make from a file's numbered frames.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/context/art_options.h"
#include "import/context/import_context.h"

namespace assetc {

/// `file#part`.
std::string part_name(std::string_view file, std::string_view part);
std::string part_name(std::string_view file, std::size_t number);

/// A rule's animation `file#name` of `frames`, timed as the rule says.
Animation animation_by_rule(std::string_view file, const AnimationRule& rule, std::vector<Frame> frames);

/// Adds the file's own animations, with `loop` applied, and those that rules make from ranges of `frames`.
/// One of the rules' replaces one of the file's that has its name.
void add_animations(ImportContext& context, std::string_view file, std::vector<Animation> own,
                    std::span<const Frame> frames);

/// Reports the rules' animations that are cut from rectangles, for a file that is not a plain image.
void reject_rectangle_animations(ImportContext& context, std::string_view file);

}  // namespace assetc
