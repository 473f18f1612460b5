#include <fmt/format.h>

#include <algorithm>

#include "import/context/source_options.h"
#include "import/font/bmfont.h"
#include "import/font/bmfont_charset.h"
#include "import/font/character_files.h"
#include "import/font/font_builder.h"
#include "import/font/import_font.h"
#include "import/sheet/import_atlas.h"
#include "import/sheet/picture.h"
#include "model/names.h"

namespace assetc {
namespace {

std::optional<Image> load_page_file(ImportContext& context, const std::string& page) {
    context.consume(page);
    return load_picture(context, page, PictureView::tiled);
}

// Engines that load the page themselves never read its name, so that is often stale or absent. In libGDX it
// is often packed into an atlas.
std::optional<Image> load_page(ImportContext& context, SourceFile file, const BmFont& font, int number) {
    const auto named = font.pages.find(number);
    if (named != font.pages.end()) {
        if (auto page = context.try_resolve(named->second.text, named->second.place))
            return load_page_file(context, *page);
    }
    const std::string beside = fmt::format("{}.png", file_name_of(without_extension(file.name)));
    if (number == 0 && font.pages.size() <= 1) {
        if (auto page = context.try_resolve(beside, file.place())) return load_page_file(context, *page);
    }
    if (named == font.pages.end()) {
        context.diagnostics().error(file.place(), "bad-font",
                                    fmt::format("the font names no page {}", number));
        return std::nullopt;
    }
    for (const std::string& name : context.font_request().atlases) {
        const auto atlas = context.read(name);
        if (auto region = atlas ? read_libgdx_region(context, *atlas, without_extension(named->second.text))
                                : std::nullopt)
            return region;
    }
    context.resolve(named->second.text, named->second.place);  // It reports that the file is missing.
    return std::nullopt;
}

void prepare_page(Image& page, const BmFont& font) {
    if (font.kind == FontKind::bitmap) {
        if (!font.packed) clear_black_ground(page);
        return;
    }
    const bool is_in_alpha = font.kind == FontKind::sdf && std::ranges::any_of(page.pixels, [](Color c) {
                                 return c.a != c.r && c.a != 255;
                             });
    for (Color& c : page.pixels) c = is_in_alpha ? Color{c.a, c.a, c.a, 255} : Color{c.r, c.g, c.b, 255};
}

DrawnGlyph cut_glyph(const BmChar& from, const Image& page, const BmFont& font) {
    DrawnGlyph glyph{from.advance, {Image::blank(from.rect.size()), from.offset - Vec2{0, font.base}}};
    for (int y = 0; y < from.rect.height; ++y)
        std::ranges::copy(page.view().part(from.rect).row(y), glyph.picture.image.row(y).begin());
    if (!font.packed || from.channels == 15) return glyph;
    for (Color& c : glyph.picture.image.pixels)
        c = {255, 255, 255,
             from.channels == 1   ? c.b
             : from.channels == 2 ? c.g
             : from.channels == 4 ? c.r
                                  : c.a};
    return glyph;
}

void add_page_glyphs(ImportContext& context, const Image& page, const BmFont& font,
                     std::span<const BmChar* const> chars, FontBuilder& builder) {
    for (const BmChar* each : chars) {
        const Rect rect = each->rect.empty() ? Rect{} : each->rect;
        if (!page.view().holds(rect)) {
            context.diagnostics().error(
                each->place, "rect-outside-image",
                fmt::format("the rectangle of {}x{} at {}, {} is not inside its page, which is {}x{}",
                            rect.width, rect.height, rect.x, rect.y, page.width, page.height));
            continue;
        }
        if (!context.afford(Quota::cut_pixels, area_of(rect), each->place)) return;
        BmChar from = *each;
        from.rect = rect;
        const DrawnGlyph glyph = cut_glyph(from, page, font);
        each->id < 0 ? builder.add_replacement(glyph) : builder.add(static_cast<char32_t>(each->id), glyph);
    }
}

}  // namespace

void import_bmfont(ImportContext& context, SourceFile file) {
    auto font = read_bmfont(file, context.diagnostics());
    if (!font || !convert_charset(*font, context.diagnostics())) return;
    // As in the engines that read them, a character that is listed twice is the later one.
    std::map<std::int64_t, const BmChar*> latest;
    for (const BmChar& each : font->chars) latest[each.id] = &each;
    std::map<int, std::vector<const BmChar*>> by_page;
    for (const auto& [number, page] : font->pages) by_page[number];
    for (const auto& [id, each] : latest) by_page[each->page].push_back(each);

    const FontOptions& options = context.options(file.name).font;
    if (font->kind != FontKind::bitmap && 2 * static_cast<float>(options.outline) >= font->distance_range) {
        context.diagnostics().error(file.place(), "bad-font",
                                    fmt::format("an outline of {} needs a distanceRange of more than {}",
                                                options.outline, 2 * options.outline));
        return;
    }
    FontBuilder builder(context,
                        {.name = std::string(file.name),
                         .typeface = font->typeface,
                         .kind = font->kind,
                         .size = std::max(font->size >= 1 ? font->size : font->line_height, 1.0F),
                         .ascent = font->base,
                         .descent = font->line_height - font->base,
                         .line_height = font->line_height,
                         .distance_range = font->distance_range},
                        options);
    for (const auto& [number, chars] : by_page) {
        auto page = load_page(context, file, *font, number);
        if (!page) continue;
        prepare_page(*page, *font);
        add_page_glyphs(context, *page, *font, chars, builder);
    }
    if (context.diagnostics().failed()) return;
    const std::vector<Letters> texts = read_character_files(context);
    require_letters(std::move(builder).finish(std::move(font->kerning)), texts, file.name,
                    context.diagnostics());
}

}  // namespace assetc
