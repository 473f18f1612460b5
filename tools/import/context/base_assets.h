// What importing and linking may ask of the packs that `--base` names.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/content.h"

namespace assetc {

/// A tileset of a base pack. Nothing in it is a Ref: a Link has its asset's name as its text.
struct BaseTileset {
    struct Entry {
        Tile tile;
        std::string sprite;
        Size size;
    };

    std::string name;  ///< As an asset.
    Tileset settings;  ///< Without its tiles.
    std::map<std::uint32_t, Entry> tiles;
    int longest_side = 0;  ///< Of any tile's picture.
};

/// The animation that a base pack's numbered images make.
struct BaseRun {
    std::vector<std::string_view> frames;
    float ms = 0;
    Playback playback = Playback::loop;
};

/// Any thread may use it, and what it gives lasts as long as it does.
class BaseAssets {
public:
    virtual ~BaseAssets() = default;

    virtual bool has(AssetKind kind, std::string_view name) const = 0;
    virtual std::optional<Size> sprite_size(std::string_view name) const = 0;

    /// Null if the base has no note of that file.
    virtual const SourceNote* note(std::string_view file) const = 0;

    /// The tileset of that name, or else any that was made from the file. Null if there is none.
    virtual const BaseTileset* tileset(std::string_view name, std::string_view file) const = 0;

    /// By the animation's name.
    virtual std::map<std::string_view, BaseRun> runs() const = 0;
};

}  // namespace assetc
