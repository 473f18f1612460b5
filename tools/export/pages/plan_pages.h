#pragma once

#include "export/formats.h"
#include "model/cook_options.h"

namespace assetc {

/// Keeps the pack's pages where an atlas can hold them as they lie, and otherwise lays its sprites out
/// afresh.
class PagePlanner {
public:
    /// Sprites that have one of the `leaders`, if there are any, go on one page where they can.
    PagePlanner(const Export& all, const ExportFormat& format, std::span<const std::size_t> leaders);

    void plan(ExportAtlas& atlas) const;

private:
    using Sprites = std::vector<const assetrt::Sprite*>;

    assetrt::GroupId group_of(const assetrt::Sprite& sprite) const;
    bool can_keep(assetrt::GroupId group, const Sprites& sprites) const;
    void keep(const Sprites& sprites, ExportAtlas& atlas) const;
    AtlasOptions options_like(assetrt::GroupId group) const;
    void lay_out(Sprites sprites, AtlasOptions options, ExportAtlas& atlas) const;

    const Export& all_;
    const ExportFormat& format_;
    std::span<const std::size_t> leaders_;
    std::vector<std::vector<assetrt::SpriteId>> on_page_;
};

}  // namespace assetc
