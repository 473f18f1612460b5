// A pack as other engines see it: atlases, and files beside them.
#pragma once

#include <string>
#include <vector>

#include "assetrt/pack.h"
#include "export/asset_names.h"
#include "inspect/read/pixels.h"
#include "model/export_options.h"
#include "model/kinds.h"

namespace assetc {

/// A sprite on an exported page. Lengths are in the page's pixels.
struct ExportFrame {
    const assetrt::Sprite* sprite = nullptr;
    Rect rect;  ///< As it lies. A sprite with no visible pixel gets one transparent pixel.
    bool rotated = false;
    Size size;
    Rect trim;
    bool has_companion = false;  ///< Of its own, on its page's. Known once that is written.

    bool trimmed() const { return trim.size() != size; }
    /// The nine-slice borders, which the sprite must have.
    assetrt::Borders borders() const;
};

struct ExportPage {
    assetrt::Page page;
    assetrt::PageId source;  ///< The pack's page, if this is that as it lies.
    std::string image;       ///< The file's name, beside the descriptor.
    std::string companion;   ///< Likewise; empty if it has none.
    float scale = 1;
    std::vector<ExportFrame> frames;
    std::vector<const assetrt::Animation*> animations;  ///< Those whose first frame is here.
    std::optional<Rect> clear_pixel;                    ///< Known once it is written.
    std::vector<ExportPage> variants;  ///< The same frames at lower scales, from the sharpest.
};

/// What one descriptor, or one for each page, describes.
struct ExportAtlas {
    std::string name;    ///< The path of its files, but for their endings.
    std::string source;  ///< The other packer's file that it stands for, if any.
    std::vector<const assetrt::Sprite*> sprites;
    std::vector<ExportPage> pages;

    /// Whether it stands for a libGDX or Spine atlas, and so is written as one in every format.
    bool has_regions() const { return is_region_atlas(source); }

    /// `name-0`, `name-1`, ... An imported atlas starts with plain `name`, which its game may load by itself.
    std::string page_stem(std::size_t page) const;

    /// `name.ext`, `name-1.ext`, `name-2.ext`, ...: the first keeps its name as pages come and go.
    std::string descriptor_name(std::size_t page, std::string_view extension) const;
};

/// A font, a sound, a data file, a map or a tileset's image.
struct SideFile {
    AssetKind kind = AssetKind::data;
    std::string name;  ///< In the pack.
    std::string key;   ///< What the game calls it.
    std::string path;
    std::string group;
    std::vector<std::string> pages;  ///< The paths of a font's.
    bool is_fallback = false;        ///< An earlier sound of its key is the same in another format.
};

struct Export {
    static constexpr std::size_t homeless = SIZE_MAX;

    const assetrt::Pack& pack;
    const ExportOptions& options;
    std::vector<ExportAtlas> atlases;
    std::vector<std::size_t> homes;           ///< By sprite: the atlas that it is in.
    std::vector<std::optional<Vec2>> pivots;  ///< By sprite: its own, or one that an animation gives it.
    std::vector<SideFile> side_files;

    std::size_t number_of(const assetrt::Sprite& sprite) const { return &sprite - pack.sprites().data(); }
    const ExportAtlas& atlas_of(const assetrt::Animation& animation) const {
        return atlases[homes[animation.frames[0].sprite.index]];
    }
    template <class Asset>
    std::string name_of(const Asset& asset) const {
        return exported_name(pack, asset.name, options.naming);
    }
    std::string name_of(const assetrt::Animation& animation) const {
        return key_of(AssetKind::animation, animation.name);
    }
    /// What the game loads or plays an asset by.
    std::string key_of(AssetKind kind, std::string_view name) const;
};

/// An animation as a plain list. A ping-pong is spelt out: all its passes if it ends, or else there and back.
std::vector<const assetrt::Frame*> listed_frames(const assetrt::Animation& animation);

/// A file to write.
struct ExportFile {
    std::string name;
    std::string text;
};

using ExportFiles = std::vector<ExportFile>;

}  // namespace assetc
