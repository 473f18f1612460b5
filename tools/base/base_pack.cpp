#include "base/base_pack.h"

#include <source_generated.h>

#include <algorithm>
#include <bit>

#include "assetrt/font.h"
#include "assetrt/tooling.h"
#include "import/formats/formats.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/numbered_runs.h"

namespace assetc {
namespace {

namespace tooling = assetrt::tooling;

// A `#` may be part of a file's own name.
std::string_view file_of(std::string_view asset) {
    for (std::size_t at = asset.find('#'); at != std::string_view::npos; at = asset.find('#', at + 1)) {
        const std::string_view start = asset.substr(0, at);
        if (is_source_name(start) || has_ending(start, ".tsx") || has_ending(start, ".tsj")) return start;
    }
    return asset;
}

std::string text_of(const flatbuffers::String* text) { return text != nullptr ? text->str() : ""; }

std::optional<CutPicture> read_picture(const apak::source::Picture& stored) {
    CutPicture picture{static_cast<PictureView>(stored.view()), {stored.width(), stored.height()}};
    const apak::Strings* names = stored.names();
    if (picture.view > PictureView::ldtk || stored.cuts() == nullptr || names == nullptr ||
        names->ends() == nullptr || names->ends()->size() != stored.cuts()->size()) {
        return std::nullopt;
    }
    const std::string text = text_of(names->text());
    std::uint32_t start = 0;
    for (const apak::source::Cut* cut : *stored.cuts()) {
        const std::uint32_t end = names->ends()->Get(static_cast<std::uint32_t>(picture.cuts.size()));
        const Rect rect{cut->x(), cut->y(), cut->width(), cut->height()};
        if (end <= start || end > text.size() || std::min({rect.x, rect.y, rect.width, rect.height}) < 0 ||
            std::max({rect.x, rect.y, rect.width, rect.height}) > limits::sheet_side) {
            return std::nullopt;
        }
        const auto key =
            cut->color_key() != 0 ? std::optional(std::bit_cast<Color>(cut->color_key())) : std::nullopt;
        picture.cuts.emplace_back(Cut{text.substr(start, end - start), rect, {}}, key);
        start = end;
    }
    return picture;
}

assetrt::Result<SourceNote> read_note(std::span<const std::byte> bytes) {
    const auto damaged = [] { return fail(assetrt::ErrorCode::damaged, "a note on a source is damaged"); };
    flatbuffers::Verifier verifier(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), 8, 16);
    if (!apak::source::VerifySourceBuffer(verifier)) return damaged();
    const apak::source::Source& stored = *apak::source::GetSource(bytes.data());
    SourceNote note{text_of(stored.first_sprite()),
                    text_of(stored.first_animation()),
                    text_of(stored.first_scene()),
                    {},
                    text_of(stored.page_of())};
    for (std::uint32_t i = 0; stored.pictures() != nullptr && i < stored.pictures()->size(); ++i) {
        auto picture = read_picture(*stored.pictures()->Get(i));
        if (!picture) return damaged();
        note.pictures.push_back(std::move(*picture));
    }
    return note;
}

}  // namespace

std::optional<assetrt::Pack> open_bases(const std::vector<std::string>& paths) {
    std::vector<assetrt::Pack> packs;
    packs.reserve(paths.size());
    for (const std::string& path : paths) packs.push_back(from_base(assetrt::Pack::open(path)));
    if (packs.empty()) return std::nullopt;
    return from_base(assetrt::Pack::mount(packs));
}

BasePack::BasePack(const assetrt::Pack& mounted) : pack_(from_base(tooling::inspect(mounted))) {}

std::vector<std::string> BasePack::file_names() const {
    std::vector<std::string> names;
    for (const AssetKind kind : every_kind) {
        for (std::uint32_t i = 0; i < tooling::count(pack_, kind); ++i) {
            const std::string_view file = file_of(tooling::name(pack_, {kind, i}));
            // The animation of numbered images is named after no file.
            if (kind == AssetKind::animation && !is_source_name(file)) continue;
            if (names.empty() || names.back() != file) names.emplace_back(file);
        }
    }
    return names;
}

std::vector<Font> BasePack::fonts_of(const std::string& file) const {
    std::vector<Font> fonts;
    for (const assetrt::FontId id : pack_.fonts()) {
        const std::string_view name = tooling::name(pack_, {AssetKind::font, id.index});
        if (file_of(name) != file) continue;
        const assetrt::Font stored = from_base(assetrt::Font::load(pack_, id));
        Font& font = fonts.emplace_back();
        font.name = name;
        font.size = stored.info().size;
        for (const assetrt::Glyph& glyph : stored.info().glyphs)
            font.glyphs.push_back({.code = glyph.code, .needed = glyph.needed});
    }
    std::ranges::sort(fonts, {}, &Font::name);
    return fonts;
}

std::map<std::string, Typeface> BasePack::typefaces() const {
    std::map<std::string, Typeface> typefaces;
    for (const assetrt::FontId id : pack_.fonts()) {
        const assetrt::Font font = from_base(assetrt::Font::load(pack_, id));
        const assetrt::FontInfo& info = font.info();
        typefaces.try_emplace(std::string(file_of(info.name)),
                              Typeface{std::string(info.family), info.bold, info.italic});
    }
    return typefaces;
}

bool BasePack::has(AssetKind kind, std::string_view name) const {
    return tooling::find(pack_, kind, name).has_value();
}

std::optional<Size> BasePack::sprite_size(std::string_view name) const {
    const assetrt::SpriteId id = pack_.find_sprite(name);
    return id ? std::optional(pack_.sprite(id).size) : std::nullopt;
}

const SourceNote* BasePack::note(std::string_view file) const {
    const auto asset = tooling::find(pack_, AssetKind::source, file);
    if (!asset) return nullptr;
    const std::lock_guard lock(mutex_);
    if (!notes_.contains(asset->index))
        notes_[asset->index] = from_base(read_note(from_base(tooling::read_blob(pack_, *asset)).bytes));
    return &notes_[asset->index];
}

const BaseTileset* BasePack::tileset(std::string_view name, std::string_view file) const {
    auto asset = tooling::find(pack_, AssetKind::tileset, name);
    for (std::uint32_t i = 0; !asset && i < tooling::count(pack_, AssetKind::tileset); ++i) {
        if (file_of(tooling::name(pack_, {AssetKind::tileset, i})) == file) asset = {AssetKind::tileset, i};
    }
    if (!asset) return nullptr;
    const std::lock_guard lock(mutex_);
    if (!tilesets_.contains(asset->index)) tilesets_[asset->index] = read_base_tileset(pack_, asset->index);
    return &tilesets_[asset->index];
}

std::map<std::string_view, BaseRun> BasePack::runs() const {
    std::map<std::string_view, BaseRun> runs;
    for (const assetrt::Animation& animation : pack_.animations()) {
        BaseRun run{{}, animation.frames.front().ms, animation.playback};
        for (const assetrt::Frame& frame : animation.frames)
            run.frames.push_back(pack_.sprite(frame.sprite).name);
        const auto is_image = [](std::string_view name) { return file_of(name) == name; };
        if (!std::ranges::all_of(run.frames, is_image)) continue;
        const std::vector<NumberedRun> guessed = numbered_runs(run.frames);
        if (guessed.size() == 1 && guessed[0].name == animation.name) runs[animation.name] = std::move(run);
    }
    return runs;
}

}  // namespace assetc
