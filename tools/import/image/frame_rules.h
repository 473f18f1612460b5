// The names of a file's parts, and the animations that rules make from its numbered frames.
#pragma once

#include <map>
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

/// Hands out the names of one file's sprites, or of its animations, which editors allow to repeat.
class PartNames {
public:
    /// `name` if it is free; else, with a warning, `name (2)` and so on.
    std::string claim(const std::string& name, const Place& place, Diagnostics& diagnostics);
    bool taken(const std::string& name) const { return uses_.contains(name); }

private:
    std::map<std::string, int> uses_;
};

/// A rule's animation `file#name` of `frames`, timed as the rule says.
Animation animation_by_rule(std::string_view file, const ArtOptions& options, const AnimationRule& rule,
                            std::vector<Frame> frames);

/// Adds the file's own animations, with `loop` applied, and those that rules make from ranges of `frames`.
/// One of the rules' replaces one of the file's that has its name.
void add_animations(ImportContext& context, std::string_view file, std::vector<Animation> own,
                    std::span<const Frame> frames);

/// Reports the rules' animations that are cut from rectangles, for a file that is not a plain image.
void reject_rectangle_animations(ImportContext& context, std::string_view file);

}  // namespace assetc
