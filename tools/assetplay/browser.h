#pragma once

#include <string>
#include <variant>
#include <vector>

#include "assetrt/camera.h"
#include "assetrt/draw_list.h"
#include "assetrt/object.h"
#include "assetrt/pack.h"

namespace assetplay {

/// A pack's animations, sprites, fonts and sounds, in a grid of named cells. Frame 2 comes before 10.
class Browser {
public:
    /// As many columns as fit in `width`.
    Browser(assetrt::Pack pack, int width);

    assetrt::Box bounds() const;
    void update(float seconds) { seconds_ += seconds; }

    /// Adds the cells that a camera sees.
    void draw(assetrt::DrawList& list, const assetrt::Camera& camera, assetrt::Vec2 view_size,
              bool boxes) const;

    /// A line about what lies at a point; empty if nothing does.
    std::string describe_at(assetrt::Vec2 point) const;

    /// The sound that lies at a point, or none.
    assetrt::SoundId sound_at(assetrt::Vec2 point) const;

private:
    using Item = std::variant<assetrt::AnimationId, assetrt::SpriteId, assetrt::FontId, assetrt::SoundId>;

    template <class Id>
    void add_in_order(const std::vector<Id>& ids);
    const Item* item_at(assetrt::Vec2 point) const;
    std::size_t count() const { return cells_.size(); }
    assetrt::Box cell(std::size_t index) const;
    assetrt::Frame showing(std::size_t index) const;
    std::string_view name(Item item) const;
    void draw_picture(assetrt::DrawList& list, std::size_t index, bool boxes) const;

    assetrt::Pack pack_;
    std::vector<Item> cells_;
    std::size_t columns_;
    double seconds_ = 0;
};

}  // namespace assetplay
