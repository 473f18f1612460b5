#include "stages/typesetter.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "import/font/characters.h"
#include "import/font/font_builder.h"
#include "import/font/import_font.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/serialize.h"

namespace assetc {
namespace {

// The 24 of `ui.ttf#24`; 0 if the name has no such part.
int size_in_name(std::string_view name, std::string_view file) {
    int size = 0;
    const char* const end = name.data() + name.size();
    return name.size() > file.size() && std::from_chars(name.data() + file.size() + 1, end, size).ptr == end
               ? size
               : 0;
}

Ref refer_to_font(SourceAssets& source, Reference reference) {
    source.imported.references.push_back(std::move(reference));
    return {static_cast<std::uint32_t>(source.imported.references.size() - 1)};
}

// The one that is named, else the smallest that need not be enlarged, else the largest.
template <class Fonts>
auto* choose_size(Fonts& fonts, const Reference& reference, float size) {
    auto chosen = fonts.begin();
    if (reference.name != reference.file) {
        chosen = std::ranges::find(fonts, static_cast<float>(size_in_name(reference.name, reference.file)),
                                   &Font::size);
    } else if (size > 0) {
        chosen = std::ranges::min_element(fonts, {}, [&](const Font& font) {
            return std::pair(font.size < size, std::abs(font.size - size));
        });
    }
    return chosen != fonts.end() ? &*chosen : nullptr;
}

}  // namespace

template <class Visit>
void Typesetter::for_each_layer(Visit visit) {
    for (std::size_t file = 0; file < build_.tree.size(); ++file) {
        SourceAssets* source = assets_of_(file);
        if (source == nullptr) continue;
        for (Scene& scene : source->scenes) {
            for (Layer& layer : scene.layers) visit(layer, *source);
        }
    }
}

std::vector<Font>* Typesetter::own_fonts(const std::string& file) const {
    const auto position = build_.tree.index().position(file);
    SourceAssets* source = position ? assets_of_(*position) : nullptr;
    return source != nullptr ? &source->imported.fonts : nullptr;
}

const std::vector<Font>& Typesetter::base_fonts(const std::string& file) {
    const auto [entry, is_new] = base_fonts_.try_emplace(file);
    if (is_new && build_.base != nullptr) entry->second = build_.base->fonts_of(file);
    return entry->second;
}

std::optional<Typeface> Typesetter::typeface_of(std::size_t file) const {
    const std::string& name = build_.tree.name(file);
    const FileOptions& options = *build_.options.by_file[file];
    if (!is_outline_font_name(name)) {
        const std::vector<Font>* fonts = own_fonts(name);
        return fonts != nullptr && !fonts->empty() ? std::optional(fonts->front().typeface) : std::nullopt;
    }
    const auto hash = options.exclude || options.data ? std::nullopt : build_.tree.hash(file);
    if (!hash) return std::nullopt;
    const Hash key = digest(build_.tool, *hash, options.source.font.face);
    if (const auto stored = build_.store.get(key)) return deserialize<Typeface>(*stored);
    const auto contents = build_.tree.read(file);
    auto typeface =
        contents ? read_typeface({name, contents->bytes}, options.source.font.face) : std::nullopt;
    if (typeface) build_.store.put(key, {serialize(*typeface)});
    return typeface;
}

std::vector<Typesetter::Candidate> Typesetter::list_candidates() const {
    std::vector<Candidate> candidates;
    for (std::size_t file = 0; file < build_.tree.size(); ++file) {
        if (auto typeface = typeface_of(file))
            candidates.push_back({build_.tree.name(file), std::move(*typeface)});
    }
    if (build_.base != nullptr) {
        for (auto& [file, typeface] : build_.base->typefaces())
            candidates.push_back({file, std::move(typeface)});
    }
    return candidates;
}

// By the family's name or else the file's, then in the nearest style, and then TrueType, which takes any
// size.
const Typesetter::Candidate* Typesetter::match(const Text& text) {
    if (!candidates_) candidates_ = list_candidates();
    const Typeface& wanted = *text.typeface;
    const std::string family = fold_case(wanted.family);
    const auto misses = [&](const Candidate& each) {
        const bool is_family = fold_case(each.typeface.family) == family;
        return std::tuple(!is_family && fold_case(file_name_of(without_extension(each.file))) != family,
                          !is_family, each.typeface.bold != wanted.bold,
                          each.typeface.italic != wanted.italic, !is_outline_font_name(each.file));
    };
    const auto best = std::ranges::min_element(*candidates_, {}, misses);
    if (best == candidates_->end() || std::get<0>(misses(*best)) || family.empty()) return nullptr;
    const char* lacking =
        text.is_lined                             ? "underlined or struck-out text is not supported"
        : wanted.bold && !best->typeface.bold     ? "the content has no bold font of this family"
        : wanted.italic && !best->typeface.italic ? "the content has no italic font of this family"
                                                  : nullptr;
    if (lacking != nullptr)
        diagnostics_.warning(text.place, "text-style", fmt::format("{}, so it is drawn plain", lacking));
    return &*best;
}

void Typesetter::gather(Roles& roles) {
    for_each_layer([&](Layer& layer, SourceAssets& source) {
        for (Text& text : layer.texts) {
            if (const Candidate* font = text.typeface ? match(text) : nullptr) {
                text.font = refer_to_font(source, {font->file, font->file, Wants::font, {text.place}});
                roles.note(source.imported.references.back());
            }
            if (!text.font.given()) continue;
            const Reference& reference = source.imported.references[text.font.reference];
            Demand& demand = demands_[reference.file];
            for (const Letter letter : text.letters.all) demand.characters.insert(letter.code);
            const int named = size_in_name(reference.name, reference.file);
            const float size = named > 0 ? static_cast<float>(named) : text.size;
            if (size == std::floor(size) && size >= limits::least_font_size && size <= limits::font_size)
                demand.sizes.insert(static_cast<int>(size));
        }
        std::erase_if(layer.texts, [](const Text& text) { return !text.font.given(); });
    });
}

const std::vector<std::string>& Typesetter::character_files(const FontOptions& options) {
    const auto [entry, is_new] = character_files_.try_emplace(&options);
    if (!is_new) return entry->second;
    std::set<std::string> files;
    for (const RuleText& glob : options.chars_from) {
        bool matched = false;
        for (const std::string& name : build_.tree.index().names()) {
            if (!glob_selects(glob.text, name)) continue;
            files.insert(name);
            matched = true;
        }
        // Over a base, the rule may be the base's own, whose letters are inherited.
        if (!matched && build_.base == nullptr)
            diagnostics_.error(glob.place, "no-match", fmt::format("no file matches '{}'", glob.text),
                               "globs start at the content folder");
    }
    return entry->second = {files.begin(), files.end()};
}

FontRequest Typesetter::request_for(std::size_t file) {
    const FontOptions& options = build_.options.by_file[file]->source.font;
    FontRequest request;
    if (!options.chars_from.empty()) request.character_files = character_files(options);
    const std::string& name = build_.tree.name(file);
    if (has_ending(name, ".fnt")) {
        if (!atlases_) {
            std::ranges::copy_if(build_.tree.index().names(), std::back_inserter(atlases_.emplace()),
                                 [](const std::string& each) { return has_ending(each, ".atlas"); });
        }
        request.atlases = *atlases_;
    }
    if (!is_outline_font_name(name)) return request;

    // A font that replaces one of the base must serve the base's texts too.
    Demand& demand = demands_[name];
    for (const Font& font : base_fonts(name)) {
        if (font.name != name) request.demand.named_sizes.push_back(static_cast<int>(font.size));
        for (const Glyph& glyph : font.glyphs) demand.characters.insert(glyph.code);
    }
    request.demand.characters.assign(demand.characters.begin(), demand.characters.end());
    request.demand.sizes.assign(demand.sizes.begin(), demand.sizes.end());
    return request;
}

void Typesetter::settle(Text& text, SourceAssets& source) {
    Reference reference = source.imported.references[text.font.reference];
    std::string name;
    if (std::vector<Font>* fonts = own_fonts(reference.file)) {
        Font* font = choose_size(*fonts, reference, text.size);
        if (font == nullptr) return;
        require_letters(*font, {&text.letters, 1}, reference.file, diagnostics_);
        name = font->name;
    } else if (const Font* font = choose_size(base_fonts(reference.file), reference, text.size)) {
        const auto has = [&](char32_t code) {
            return std::ranges::binary_search(font->glyphs, code, {}, &Glyph::code);
        };
        check_letters(text.letters, reference.file, has, diagnostics_,
                      "the base pack did not bake it; copy the font's file and its rule into this folder");
        name = font->name;
    }
    if (!name.empty() && name != reference.name)
        text.font = refer_to_font(source, {reference.file, name, Wants::font, {text.place}});
}

void Typesetter::settle() {
    for_each_layer([&](Layer& layer, SourceAssets& source) {
        for (Text& text : layer.texts) settle(text, source);
    });
    for (std::size_t file = 0; build_.base != nullptr && file < build_.tree.size(); ++file) {
        const std::string& name = build_.tree.name(file);
        std::vector<Font>* fonts = own_fonts(name);
        if (fonts == nullptr || fonts->empty()) continue;
        for (const Font& old : base_fonts(name)) {
            Letters needed{name};
            for (const Glyph& glyph : old.glyphs) {
                if (glyph.needed) needed.all.push_back({glyph.code});
            }
            const auto replacement = std::ranges::find(*fonts, old.name, &Font::name);
            if (replacement != fonts->end()) require_letters(*replacement, {&needed, 1}, name, diagnostics_);
        }
    }
}

}  // namespace assetc
