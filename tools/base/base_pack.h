// The packs that `--base` names, mounted as the game will mount them.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "assetrt/pack.h"
#include "import/context/base_assets.h"
#include "system/command_error.h"

namespace assetc {

/// A base pack that cannot be read.
struct BadBase : CommandError {
    using CommandError::CommandError;
};

/// The value of a result of reading a base pack, or else its error as a BadBase.
template <class T>
T from_base(assetrt::Result<T> result) {
    if (!result)
        throw BadBase({result.error().code, "the base pack cannot be used: " + result.error().message});
    return std::move(*result);
}

/// Opens and mounts them, and reads no more. Nothing if there are none.
std::optional<assetrt::Pack> open_bases(const std::vector<std::string>& paths);

class BasePack : public BaseAssets {
public:
    /// Checks its whole index.
    explicit BasePack(const assetrt::Pack& mounted);

    const assetrt::Pack& pack() const { return pack_; }

    /// The files that its assets came from, as far as their names tell. Some are repeated.
    std::vector<std::string> file_names() const;

    /// The fonts that were made from a file, with their names, sizes and characters and no more.
    std::vector<Font> fonts_of(const std::string& file) const;

    /// By the name of each font's file.
    std::map<std::string, Typeface> typefaces() const;

    bool has(AssetKind kind, std::string_view name) const override;
    std::optional<Size> sprite_size(std::string_view name) const override;
    const SourceNote* note(std::string_view file) const override;
    const BaseTileset* tileset(std::string_view name, std::string_view file) const override;
    std::map<std::string_view, BaseRun> runs() const override;

private:
    assetrt::Pack pack_;
    mutable std::mutex mutex_;
    mutable std::map<std::uint32_t, SourceNote> notes_;
    mutable std::map<std::uint32_t, BaseTileset> tilesets_;
};

/// A tileset of a pack, back in the model's terms.
BaseTileset read_base_tileset(const assetrt::Pack& pack, std::uint32_t index);

}  // namespace assetc
