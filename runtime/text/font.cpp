// Reads what schemas/font.fbs defines.

#include <font_generated.h>

#include <bit>
#include <charconv>

#include "pack/pack_state.h"
#include "text/font_state.h"

namespace assetrt {
namespace {

// Any length of a font is within this, so that sums of them stay finite.
bool is_length(float value) { return value >= -1e6F && value <= 1e6F; }

class FontReader {
public:
    FontReader(FontState& font, const AssetLinks& links) : font_(font), links_(links) {}

    std::optional<Error> read(std::span<const std::byte> bytes) && {
        flatbuffers::Verifier verifier(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
        if (!check(apak::font::VerifyFontBuffer(verifier))) return error_;
        const apak::font::Font& stored = *apak::font::GetFont(bytes.data());

        for (const apak::font::Pair& pair : entries_of(stored.pairs())) {
            check(is_length(pair.amount()));
            font_.pairs.push_back({pair.next(), pair.amount()});
        }
        pairs_left_ = font_.pairs;
        for (const apak::font::Glyph& each : entries_of(stored.glyphs())) {
            check(font_.glyphs.empty() || font_.glyphs.back().code < each.code());
            font_.glyphs.push_back(glyph(each));
        }
        for (const Glyph& each : font_.glyphs) {
            if (each.code < font_.latin1.size()) font_.latin1[each.code] = &each;
        }

        if (stored.family() != nullptr) font_.family = stored.family()->str();
        for (const float length : {stored.size(), stored.ascent(), stored.descent(), stored.line_height(),
                                   stored.distance_range(), stored.outline()})
            check(is_length(length));
        check(stored.size() >= 1 && stored.kind() <= apak::font::Kind::MAX);
        font_.info = {font_.name,
                      font_.family,
                      stored.bold(),
                      stored.italic(),
                      static_cast<FontKind>(stored.kind()),
                      stored.size(),
                      stored.ascent(),
                      stored.descent(),
                      stored.line_height(),
                      stored.distance_range(),
                      stored.outline(),
                      std::bit_cast<Color>(stored.outline_color()),
                      font_.glyphs,
                      glyph(*stored.replacement())};
        return error_;
    }

private:
    bool check(bool sound) {
        if (!sound && !error_) error_ = Error{ErrorCode::damaged, "it is damaged"};
        return sound;
    }

    GlyphImage image(const apak::font::Image& stored) {
        if (stored.sprite() == SpriteId::none) return {};
        const auto id = links_(AssetKind::sprite, stored.sprite());
        if (!id && !error_) error_ = id.error();
        check(is_length(stored.offset().x()) && is_length(stored.offset().y()));
        return {id_as<SpriteId>(id.value_or(AnyId{})), from_pack(stored.offset())};
    }

    Glyph glyph(const apak::font::Glyph& stored) {
        if (!check(is_length(stored.advance()) && stored.pair_count() <= pairs_left_.size())) return {};
        const auto pairs = pairs_left_.first(stored.pair_count());
        pairs_left_ = pairs_left_.subspan(pairs.size());
        return {stored.code(), stored.advance(), image(stored.image()), image(stored.outline()),
                pairs,         stored.needed()};
    }

    FontState& font_;
    const AssetLinks& links_;
    std::span<const KerningPair> pairs_left_;
    std::optional<Error> error_;
};

}  // namespace

const FontState& FontState::of(const Font& font) {
    static const FontState empty;
    return font.state_ ? *font.state_ : empty;
}

Result<Font> Font::load(const Pack& pack, FontId id) {
    const PackState& state = PackState::of(pack);
    if (!pack.has(id)) return no_such_asset(state, "font", {id.index, id.stamp});
    const tooling::Asset asset{AssetKind::font, id.index};
    const std::string name(state.name(asset.kind, asset.index));
    const auto made = state.made_from(asset, PackState::Purpose::font, [&]() -> PackState::Made {
        const auto blob = read_linked_blob(state, asset);
        if (!blob) return fail(blob.error());
        auto font = std::make_shared<FontState>();
        font->id = id_as<FontId>(state.list(asset.kind).numbering.id(id.index));
        font->name = name;
        if (auto error = FontReader(*font, blob->links).read(blob->section.bytes)) return fail(*error);
        return font;
    });
    if (!made)
        return fail(made.error().code, "the font '" + name + "' cannot be loaded: " + made.error().message);
    return Font(std::static_pointer_cast<const FontState>(*made));
}

Result<Font> Font::load(const Pack& pack, std::string_view name) {
    if (const FontId id = pack.find_font(name); id || pack.damage()) return load(pack, id);
    // The first of several sizes has the file's bare name.
    const std::size_t mark = std::min(name.rfind('#'), name.size());
    int size = 0;
    const char* const end = name.data() + name.size();
    if (const FontId first = pack.find_font(name.substr(0, mark));
        first && std::from_chars(name.data() + mark + 1, end, size).ptr == end) {
        auto font = load(pack, first);
        if (!font || font->info().size == static_cast<float>(size)) return font;
    }
    return fail(ErrorCode::not_found, "the pack has no font named '" + std::string(name) + "'");
}

FontId Font::id() const { return FontState::of(*this).id; }
const FontInfo& Font::info() const { return FontState::of(*this).info; }
const Glyph* Font::find(char32_t code) const { return FontState::of(*this).find(code); }

}  // namespace assetrt
