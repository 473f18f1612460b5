// An importer's whole world. It reaches files only through here, so the cache knows all that its result
// depends on; it must keep no state of its own between calls.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <tuple>
#include <vector>

#include "import/context/file_index.h"
#include "import/context/font_options.h"
#include "model/diagnostic.h"
#include "model/image.h"
#include "model/reference.h"
#include "model/sprite.h"
#include "model/tiles.h"

namespace assetc {

class BaseAssets;
struct Scene;
struct SourceOptions;

/// A source file's name and bytes. Both stay valid until the import ends.
struct SourceFile {
    std::string_view name;
    std::span<const std::uint8_t> bytes;

    /// The file as a whole, or a byte of it.
    Place place(std::optional<std::uint64_t> offset = {}) const { return {std::string(name), 0, 0, offset}; }
};

/// Takes a sprite, as ImportContext::add_sprite does.
using SpriteSink = std::function<void(SpriteDef sprite, ImageView frame, ImageView mask)>;

/// Frames that can be drawn apart from each other and from the import, and so on several threads.
struct FrameJobs {
    std::size_t count = 0;
    std::uint64_t bytes_each = 0;  ///< The most memory that drawing one takes.
    std::function<void(std::size_t frame, const SpriteSink& add)> draw;
};

/// The build's side of an import. Tests have one that works in memory.
class ImportHost {
public:
    virtual ~ImportHost() = default;

    virtual const FileIndex& files() const = 0;
    /// As FileIndex::find; the answer becomes a dependency.
    virtual FileIndex::Match find(std::string_view from, std::string_view path) = 0;
    /// The files that are not excluded and whose names end so. The answer becomes a dependency.
    virtual std::vector<std::string> files_ending(const std::string& ending) = 0;

    /// The base packs, if only they know of a resolved file. Otherwise null.
    virtual const BaseAssets* base_of(std::string_view /*file*/) const { return nullptr; }

    /// A file's bytes, or why not. They become a dependency.
    virtual tl::expected<SourceFile, Diagnostic> read(std::string_view name) = 0;
    /// What the rules say of a file; it becomes a dependency.
    virtual const SourceOptions& options(std::string_view name) = 0;

    /// Runs jobs that do not touch the import, on any threads, and returns when all are done.
    virtual void in_parallel(std::size_t count, const std::function<void(std::size_t)>& job) {
        for (std::size_t i = 0; i < count; ++i) job(i);
    }

    virtual void add_sprite(SpriteDef sprite, ImageView frame, ImageView mask) = 0;
    virtual void add_frames(const FrameJobs& frames) {
        const SpriteSink add = std::bind_front(&ImportHost::add_sprite, this);
        for (std::size_t frame = 0; frame < frames.count; ++frame) frames.draw(frame, add);
    }
    virtual void add_scene(Scene&& scene) = 0;
};

/// Where a world puts a map.
struct WorldSpot {
    std::string scene;
    Vec2 position;
    std::optional<Vec2> size;  ///< If absent, that of the scene.
    Place place;
};

/// What an import gives, besides the sprites and scenes that its host takes as they come.
struct Imported {
    std::vector<Animation> animations;  ///< The first is the one that the file's bare name means.
    std::vector<CutList> sheets;
    std::vector<NamedTileset> tilesets;
    std::vector<Font> fonts;  ///< The first has the file's name.
    std::vector<Reference> references;
    std::vector<std::string> consumed;  ///< Files that serve this one, and are not packed for their own sake.
    std::vector<WorldSpot> world;
    bool skipped = false;  ///< The file turned out to be for its editor alone.
    Diagnostics diagnostics;
};

/// What one source may ask for only so much of; model/limits.h says how much.
enum class Quota : std::uint8_t { cells, tiles, cut_pixels, copied_bytes };

/// The pixels in a rectangle; none if it is empty.
inline std::uint64_t area_of(Rect rect) {
    return rect.empty() ? 0 : static_cast<std::uint64_t>(std::int64_t{rect.width} * rect.height);
}

class ImportContext {
public:
    explicit ImportContext(ImportHost& host, FontRequest font = {})
        : host_(host), font_request_(std::move(font)) {}

    Diagnostics& diagnostics() { return result_.diagnostics; }
    const SourceOptions& options(std::string_view file) { return host_.options(file); }
    const FontRequest& font_request() const { return font_request_; }

    void in_parallel(std::size_t count, const std::function<void(std::size_t)>& job) {
        host_.in_parallel(count, job);
    }

    /// The file that `path` names, as typed at `where` (paths are relative to `where.file`). Reports a file
    /// that is missing or outside the content folder, and warns of another letter case.
    std::optional<std::string> resolve(std::string_view path, const Place& where);

    /// As resolve, but a missing file is not reported.
    std::optional<std::string> try_resolve(std::string_view path, const Place& where);

    /// The resolved names of the files that end in some lower-case text, but for those that are excluded.
    std::vector<std::string> files_ending(const std::string& ending) { return host_.files_ending(ending); }

    /// The base packs, if only they know of a resolved file, which then cannot be read. Otherwise null.
    const BaseAssets* base_of(std::string_view file) const { return host_.base_of(file); }

    /// Reads a resolved file, or reports why not.
    std::optional<SourceFile> read(std::string_view file);

    /// Resolves and reads.
    std::optional<SourceFile> open(std::string_view path, const Place& where);

    /// Says that a resolved file serves as a sheet, mask or the like, and is packed only if something refers
    /// to it.
    void consume(std::string file);

    /// Asks for the asset that `path` or `path#part` names, or the animation of numbered images. If the file
    /// is missing the Ref is not given(), and that is reported unless `wants` is any_or_text.
    Ref refer(std::string_view path, const Place& where, Wants wants);

    /// Asks, by its exact name, for an asset that this import adds or cuts, or that a base pack has.
    Ref refer_to_own(std::string name, Wants wants = Wants::sprite);

    /// Adds a sprite, whose pixels are dealt with before this returns. A `mask` is of the frame's size, and
    /// its alpha says what is solid in place of the frame's own.
    void add_sprite(SpriteDef sprite, ImageView frame, ImageView mask = {}) {
        host_.add_sprite(std::move(sprite), frame, mask);
    }
    /// Adds the sprites of each frame, in the frames' order.
    void add_frames(const FrameJobs& frames) { host_.add_frames(frames); }
    void add_animation(Animation animation) { result_.animations.push_back(std::move(animation)); }
    void add_scene(Scene&& scene);
    /// The result is valid until the next call.
    Font& add_font(Font font) { return result_.fonts.emplace_back(std::move(font)); }

    /// Gives the animations that have been added the sounds that a rule names for the frames of `file`.
    void add_frame_sounds(std::string_view file);

    /// Adds a tileset as the asset `name`, for scenes to share. It is packed only if one of them does.
    Ref add_tileset(const std::string& name, Tileset tileset, const Place& where);

    /// Asks for one tile of a sheet, as a sprite of that name.
    Ref cut_tile(const TileSheet& sheet, std::uint32_t id, std::string name, const Place& where);

    void add_to_world(WorldSpot spot) { result_.world.push_back(std::move(spot)); }

    /// Has the file listed as skipped.
    void skip() { result_.skipped = true; }

    /// Asks for sprites from another file's picture, and consumes that file.
    void add_sheet(CutList sheet);

    /// Counts an amount before it is made. False once the total is past the limit, which is reported once.
    bool afford(Quota quota, std::uint64_t amount, const Place& where);

    /// Whether afford has refused.
    bool is_spent(Quota quota) const;

    /// What a Ref of this import asks for.
    const Reference& reference(Ref ref) const { return result_.references.at(ref.reference); }

    Imported finish() && { return std::move(result_); }

private:
    const FileIndex::Match& find(std::string_view from, std::string_view path);
    void report_missing(std::string_view path, const Place& where);
    Ref intern(std::string file, std::string name, Wants wants);

    ImportHost& host_;
    FontRequest font_request_;
    Imported result_;
    std::array<std::uint64_t, 4> used_{};  // By Quota.
    std::map<std::string, FileIndex::Match, std::less<>> matches_;
    std::map<std::tuple<std::string, bool, Wants>, std::uint32_t> reference_numbers_;
    std::map<std::string, Hash> tileset_hashes_;
};

}  // namespace assetc
