// The files and folders that a build does not look at.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace assetc {

/// Whether a file or folder of this name is something that a system or an editor left behind.
bool is_litter(std::string_view name);

/// The hidden files and folders that rules ask for. As in a shell, a glob must spell out the dot.
class HiddenNames {
public:
    /// The glob is in folded case.
    void add(const std::string& glob);

    /// Whether some glob names the hidden file or folder at this path.
    bool names(std::string_view path) const;

    /// Whether some glob might name one called `name`, in whatever folder.
    bool may_name(std::string_view name) const;

    /// Whether a file is hidden or in a hidden folder, and no such glob matches it.
    bool leaves_out(std::string_view file) const;

private:
    std::vector<std::string> globs_;
    std::vector<std::string> starts_;  ///< Each glob up to the end of each part that starts with a dot.
};

}  // namespace assetc
