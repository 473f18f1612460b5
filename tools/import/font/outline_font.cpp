// Bakes a TrueType or OpenType font, with its fallbacks, at each size that is wanted.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "format/characters.h"
#include "import/context/lfs_pointer.h"
#include "import/context/source_options.h"
#include "import/font/character_files.h"
#include "import/font/characters.h"
#include "import/font/face.h"
#include "import/font/import_font.h"
#include "import/font/kerning.h"
#include "import/font/msdf.h"
#include "import/text/letters.h"
#include "model/names.h"

namespace assetc {
namespace {

constexpr int default_bitmap_size = 16;
constexpr int default_field_size = 32;
// How far a distance field reaches past the outline. It lets text shrink to a sixth of its size.
constexpr int field_margin = 3;

// The font itself or a fallback, and the characters that it is the first to have.
struct ChainLink {
    Face face;
    std::optional<int> native_size = face.native_size();
    std::vector<char32_t> characters;
    std::vector<KerningPair> kerning;
};

class FontBaker {
public:
    FontBaker(ImportContext& context, SourceFile file)
        : context_(context), file_(file), options_(context.options(file.name).font) {}

    void run() {
        if (!check_kind() || !open_chain()) return;
        std::vector<Letters> texts = read_character_files(context_);
        if (options_.chars) texts.push_back(letters_at(options_.chars->text, options_.chars->place));
        share_out(wanted_characters(texts));
        const std::vector<int> sizes = wanted_sizes();
        if (context_.diagnostics().failed() || !afford(sizes)) return;

        for (ChainLink& link : chain_) link.kerning = find_kerning(link.face, link.characters);
        for (const int& size : sizes) {
            const bool is_first = &size == sizes.data();
            Font& font =
                bake(is_first ? std::string(file_.name) : fmt::format("{}#{}", file_.name, size), size);
            require_letters(font, texts, file_.name, context_.diagnostics());
            if (context_.diagnostics().failed()) return;
        }
    }

private:
    bool check_kind() const {
        if (options_.kind != FontKind::msdf || has_msdf()) return true;
        context_.diagnostics().error(options_.kind_place, "no-encoder",
                                     "this assetc was built without msdfgen, which the kind msdf needs",
                                     "choose kind = \"sdf\", or use an assetc that was built with it");
        return false;
    }

    bool open_chain() {
        if (report_lfs_pointer(file_, context_.diagnostics())) return false;
        chain_.push_back({Face(file_, options_.face)});
        for (const RuleText& path : options_.fallbacks) {
            const auto file = context_.open(path.text, path.place);
            if (!file || report_lfs_pointer(*file, context_.diagnostics())) return false;
            chain_.push_back({Face(*file, context_.options(file->name).font.face)});
        }
        return true;
    }

    std::set<char32_t> wanted_characters(std::span<const Letters> texts) const {
        const std::vector<char32_t>& demanded = context_.font_request().demand.characters;
        std::set<char32_t> wanted(demanded.begin(), demanded.end());
        wanted.insert(' ');
        // The basic set is Latin-1, as far as the fonts have it.
        for (char32_t code = '!'; code <= 0xff && !options_.chars; ++code) {
            if (code < 0x7f || code >= 0xa0) wanted.insert(code);
        }
        for (const Letters& letters : texts) {
            for (const Letter letter : letters.all) wanted.insert(letter.code);
        }
        std::erase_if(wanted, needs_shaping);
        return wanted;
    }

    void share_out(const std::set<char32_t>& wanted) {
        for (const char32_t code : wanted) {
            const auto owner = std::ranges::find_if(
                chain_, [&](const ChainLink& link) { return link.face.glyph_of(code) != 0; });
            if (owner != chain_.end()) owner->characters.push_back(code);
        }
    }

    // A distance field serves at any size, so it takes no more than its rule asks for.
    std::vector<int> wanted_sizes() const {
        const bool is_bitmap = options_.kind == FontKind::bitmap;
        const int native = is_bitmap ? chain_.front().native_size.value_or(0) : 0;
        std::vector<int> sizes = options_.sizes;
        for (const int size : sizes) {
            if (native == 0 || size % native == 0) continue;
            context_.diagnostics().warning(
                options_.sizes_place, "font-size",
                fmt::format("'{}' is a pixel font of size {}, and is blurred at {}", file_.name, native,
                            size),
                fmt::format("give it a multiple of {}", native));
        }
        if (sizes.empty())
            sizes.push_back(native > 0 ? native : is_bitmap ? default_bitmap_size : default_field_size);
        const std::vector<int>& demanded = context_.font_request().demand.sizes;
        if (is_bitmap) sizes.insert(sizes.end(), demanded.begin(), demanded.end());
        std::set<int> seen;
        std::erase_if(sizes, [&](int size) { return !seen.insert(size).second; });
        for (const int size : context_.font_request().demand.named_sizes) {
            if (std::find(sizes.begin() + 1, sizes.end(), size) == sizes.end()) sizes.push_back(size);
        }
        return sizes;
    }

    bool afford(std::span<const int> sizes) const {
        std::uint64_t glyphs = 0;
        for (const ChainLink& link : chain_) glyphs += link.characters.size();
        return std::ranges::all_of(sizes, [&](int size) {
            const auto side =
                static_cast<std::uint64_t>(size) + 2 * std::uint64_t{static_cast<unsigned>(options_.outline)};
            return context_.afford(Quota::cut_pixels, glyphs * side * side, file_.place());
        });
    }

    GlyphStyle style_for(const ChainLink& link, int size) const {
        const bool on_grid =
            options_.kind == FontKind::bitmap && link.native_size && size % *link.native_size == 0;
        return {size,
                options_.kind,
                options_.outline + field_margin,
                options_.outline,
                options_.hinting && !link.native_size,
                options_.antialias,
                on_grid};
    }

    // Each task opens the face for itself, as FreeType's are not for sharing. They are added a wave at a
    // time, so that few pictures are held.
    void add_glyphs(const ChainLink& link, const GlyphStyle& style, FontBuilder& builder) const {
        const std::size_t task_size = style.kind == FontKind::bitmap && style.size <= 64 ? 256 : 16;
        constexpr std::size_t wave_tasks = 32;
        for (std::span<const char32_t> rest = link.characters; !rest.empty();) {
            const auto wave = rest.first(std::min(rest.size(), wave_tasks * task_size));
            rest = rest.subspan(wave.size());
            std::vector<DrawnGlyph> drawn(wave.size());
            context_.in_parallel((wave.size() + task_size - 1) / task_size, [&](std::size_t task) {
                Face face(link.face.file(), link.face.index());
                face.set_style(style);
                for (std::size_t i = task * task_size; i < std::min(wave.size(), (task + 1) * task_size); ++i)
                    drawn[i] = face.draw(face.glyph_of(wave[i]));
            });
            for (std::size_t i = 0; i < wave.size(); ++i) builder.add(wave[i], drawn[i]);
        }
    }

    Font& bake(std::string name, int size) {
        Face& first = chain_.front().face;
        const GlyphStyle own_style = style_for(chain_.front(), size);
        first.set_style(own_style);
        const LineMetrics line = first.line_metrics();
        const auto range = static_cast<float>(options_.kind == FontKind::bitmap ? 0 : 2 * own_style.spread);
        FontBuilder builder(context_,
                            {std::move(name), first.typeface(), options_.kind, static_cast<float>(size),
                             line.ascent, line.descent, line.line_height, range},
                            options_);
        // Glyph 0 is the font's own sign for a character that it lacks.
        builder.add_replacement(first.draw(first.glyph_of(assetrt::format::replacement_character)));

        std::vector<KerningPair> kerning;
        for (const ChainLink& link : chain_) {
            const GlyphStyle style = style_for(link, size);
            add_glyphs(link, style, builder);
            for (KerningPair pair : link.kerning) {
                pair.amount *= static_cast<float>(size);
                if (style.exact) pair.amount = std::round(pair.amount);
                kerning.push_back(pair);
            }
        }
        return std::move(builder).finish(std::move(kerning));
    }

    ImportContext& context_;
    SourceFile file_;
    const FontOptions& options_;
    std::vector<ChainLink> chain_;
};

}  // namespace

bool is_outline_font_name(std::string_view name) {
    return has_ending(name, ".ttf") || has_ending(name, ".otf") || has_ending(name, ".ttc") ||
           has_ending(name, ".otc");
}

void import_outline_font(ImportContext& context, SourceFile file) try {
    FontBaker(context, file).run();
} catch (BadFont& bad) {
    context.diagnostics().error({std::move(bad.file)}, "bad-font", std::move(bad.message),
                                std::move(bad.hint));
}

std::optional<Typeface> read_typeface(SourceFile file, int face) try {
    return Face(file, face).typeface();
} catch (const BadFont&) {
    return std::nullopt;
}

}  // namespace assetc
