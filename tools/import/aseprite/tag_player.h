#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "import/aseprite/timeline.h"
#include "import/context/import_context.h"

namespace assetc {

/// The frames that tags count.
struct Timeline {
    int length = 0;
    std::function<const Frame*(int)> frame_at;  ///< Null for one that an export left out.
};

/// Makes animations of the tags of one file. As in Aseprite, a tag that lies inside the one being played runs
/// in its own direction, and as often as it says.
class TagPlayer {
public:
    /// The tags must outlive it.
    explicit TagPlayer(std::span<const AseTag> tags);

    /// The animation is not yet named. Nothing, once reported, if the tag has no frames or too many.
    std::optional<Animation> animation_of(const AseTag& tag, const Timeline& timeline,
                                          ImportContext& context) const;

private:
    /// One frame of a tag, or a whole tag inside it.
    struct Step {
        int frame = 0;
        const AseTag* inner = nullptr;
    };

    std::vector<Step> steps_of(int first, int last) const;
    bool play(std::vector<Step> steps, const AseTag& tag, bool backwards, int passes, int depth,
              std::vector<int>& out) const;

    /// Those that turn or repeat: by first frame, and then longest first.
    std::vector<const AseTag*> active_;
};

}  // namespace assetc
