// All that goes into a pack, but the bulk: pixels, masks, sounds and data files are known here by their
// hashes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "model/cook_options.h"
#include "model/font.h"
#include "model/hash.h"
#include "model/scene.h"
#include "model/sound.h"
#include "model/sprite.h"

namespace assetc {

struct CookedSprite {
    SpriteDef def;
    Size size;
    Rect trim;   ///< Empty if no pixel is visible.
    Rect solid;  ///< The bounds of its mask.
    Hash mask;
    Hash pixels;
    Size stored;  ///< Of its pixels: the trim's size, scaled.
    float scale = 1;
    std::uint8_t edges = 0;  ///< The assetrt::Edge sides of its pixels that lie on the frame's border.
    bool mirror_x = false;   ///< Its pixels are stored mirrored.
    bool mirror_y = false;
    bool has_companion = false;  ///< Its companion's pixels are stored below its own.
    std::uint32_t source = 0;    ///< Once linked: the import that made it.
    std::uint32_t atlas = 0;     ///< Its position among the build's distinct AtlasOptions.
};

/// A source file that is stored as it is.
struct StoredFile {
    std::string name;
    Hash contents;
};

/// Cuts from one picture, with the colour key that each is made with.
using Cuts = std::vector<std::pair<Cut, std::optional<Color>>>;

struct CutPicture {
    PictureView view = PictureView::own;
    Size size;
    Cuts cuts;
};

/// What a later build with `--base` needs to know of a source file; schemas/source.fbs has the meanings.
struct SourceNote {
    std::string first_sprite;
    std::string first_animation;
    std::string first_scene;
    std::vector<CutPicture> pictures;
    std::string page_of;  ///< The font whose glyphs it holds.
};

/// What becomes a section. The Refs in `value` count in `uses`, so its bytes do not change when other assets
/// come and go.
struct Payload {
    AssetKind kind = AssetKind::scene;
    std::string name;  ///< Of the first blob that has it.
    std::variant<Scene, Tileset, StoredFile, Font, StoredSound, SourceNote> value;
    std::string title;
    std::vector<Ref> uses;    ///< In order of kind.
    std::uint32_t parts = 0;  ///< How many of them answer to a blob's name, `/` and their position.
};

/// An asset of any kind but sprite and animation.
struct Blob {
    std::string name;
    std::uint32_t payload = 0;
};

/// Linked assets. Those of each kind are numbered by name: the pack's own, and then its imports.
struct Content {
    std::vector<CookedSprite> sprites;
    std::vector<Animation> animations;
    ByKind<std::vector<Blob>> blobs;
    std::vector<Payload> payloads;
    ByKind<std::vector<std::string>> imports;  ///< What it refers to, and a base pack has.

    /// Of its own.
    std::uint32_t count(AssetKind kind) const;
    const std::string& name(AssetKind kind, std::uint32_t number) const;

    /// Whether a Ref is linked to one of its own assets of that kind.
    bool owns(Ref ref, AssetKind kind) const { return ref.is(kind) && ref.target < count(kind); }
};

/// Keeps the assets that are marked, by number. Any other that they refer to becomes an import.
Content select_assets(Content content, const ByKind<std::vector<bool>>& keep);

}  // namespace assetc
