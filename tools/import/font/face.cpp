#include "import/font/face.h"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <freetype/ftglyph.h>
#include <freetype/ftmodapi.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>
#include <freetype/tttables.h>

#include <freetype/ftparams.h>
#include <algorithm>
#include <cmath>
#include <set>

#include "import/font/msdf.h"
#include "import/image/byte_reader.h"
#include "model/limits.h"

namespace assetc {
namespace {

// FreeType's lengths are in 64ths of a pixel.
float from_64ths(FT_Pos length) { return static_cast<float>(length) / 64; }

Color pixel_of(const FT_Bitmap& bitmap, const unsigned char* row, std::size_t x) {
    const auto coverage = [&](unsigned bits) {
        const unsigned most = (1U << bits) - 1;
        const unsigned value = row[x * bits / 8] >> (8 - bits - x * bits % 8) & most;
        return Color{255, 255, 255, static_cast<std::uint8_t>(value * 255 / most)};
    };
    switch (bitmap.pixel_mode) {
    case FT_PIXEL_MODE_MONO: return coverage(1);
    case FT_PIXEL_MODE_GRAY2: return coverage(2);
    case FT_PIXEL_MODE_GRAY4: return coverage(4);
    case FT_PIXEL_MODE_BGRA: break;
    default: return {255, 255, 255, row[x]};
    }
    const unsigned char* bgra = row + 4 * x;
    const auto straight = [&](int value) {
        return static_cast<std::uint8_t>(bgra[3] == 0 ? 0 : std::min(value * 255 / bgra[3], 255));
    };
    return {straight(bgra[2]), straight(bgra[1]), straight(bgra[0]), bgra[3]};
}

GlyphPicture picture_of(const FT_Bitmap& bitmap, int left, int top) {
    Image image = Image::blank({static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)});
    for (int y = 0; y < image.height; ++y) {
        const unsigned char* row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
        for (int x = 0; x < image.width; ++x) image.at(x, y) = pixel_of(bitmap, row, x);
    }
    return {std::move(image), to_vec2(Size{left, -top})};
}

// The glyph with a stroke round it, which has rounder corners than pixels that are grown.
GlyphPicture stroked(FT_GlyphSlot slot, int width) {
    FT_Stroker stroker = nullptr;
    FT_Glyph glyph = nullptr;
    GlyphPicture picture;
    if (FT_Stroker_New(slot->library, &stroker) == 0 && FT_Get_Glyph(slot, &glyph) == 0) {
        FT_Stroker_Set(stroker, FT_Fixed{width} * 64, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        if (FT_Glyph_StrokeBorder(&glyph, stroker, 0, 1) == 0 &&
            FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0) {
            const auto* drawn = reinterpret_cast<FT_BitmapGlyph>(glyph);
            picture = picture_of(drawn->bitmap, drawn->left, drawn->top);
        }
    }
    FT_Done_Glyph(glyph);
    FT_Stroker_Done(stroker);
    return picture;
}

// Adds the coordinates of an outline that is made of level and upright lines; false for any other.
bool add_square_corners(const FT_Outline& outline, std::set<FT_Pos>& coordinates) {
    int first = 0;
    for (const int last : std::span(outline.contours, static_cast<std::size_t>(outline.n_contours))) {
        for (int i = first; i <= last; ++i) {
            const FT_Vector point = outline.points[i];
            const FT_Vector next = outline.points[i == last ? first : i + 1];
            if (FT_CURVE_TAG(outline.tags[i]) != FT_CURVE_TAG_ON || (point.x != next.x && point.y != next.y))
                return false;
            coordinates.insert({point.x, point.y});
        }
        first = last + 1;
    }
    return true;
}

// FreeType passes over a table that the file is too short for, and then draws blanks.
bool has_whole_tables(ByteSpan file, int index) try {
    ByteReader reader(file);
    if (has_text_at(file, 0, "ttcf")) {
        reader.skip(12 + 4 * std::uint64_t{static_cast<unsigned>(index)});
        const std::uint32_t start = reader.u32_big();
        reader = ByteReader(file);
        reader.skip(start);
    }
    reader.skip(4);
    const int tables = reader.u16_big();
    reader.skip(6);
    for (int i = 0; i < tables; ++i) {
        reader.skip(8);
        const std::uint64_t offset = reader.u32_big();
        // Some tools count the last table's padding, and do not write it.
        if (offset + reader.u32_big() > file.size() + 3) return false;
    }
    return true;
} catch (const BadData&) {
    return false;
}

}  // namespace

Face::Face(SourceFile file, int index) : file_(file), index_(index) {
    using namespace std::string_view_literals;
    const auto starts = [&](std::string_view mark) { return has_text_at(file.bytes, 0, mark); };
    const std::string name(file.name);
    if (!starts("\0\1\0\0"sv) && !starts("OTTO") && !starts("true") && !starts("ttcf"))
        throw BadFont{
            name, starts("wOF") ? "WOFF fonts are not supported" : "this is not a TrueType or OpenType font"};

    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library), "be opened");
    library_.reset(library, FT_Done_FreeType);
    if (starts("ttcf") && file.bytes.size() > 11 ? index >= (file.bytes[10] << 8 | file.bytes[11])
                                                 : index > 0)
        throw BadFont{name, fmt::format("the file has no face {}", index), "faces are counted from 0"};
    if (!has_whole_tables(file.bytes, index)) throw BadFont{name, "the font is cut short", "copy it again"};
    FT_Face face = nullptr;
    // Editors choose by family, bold and italic alone, so each other weight must be a family of its own.
    FT_Parameter four_styles{FT_PARAM_TAG_IGNORE_TYPOGRAPHIC_FAMILY, nullptr};
    const FT_Open_Args source{.flags = FT_OPEN_MEMORY | FT_OPEN_PARAMS,
                              .memory_base = file.bytes.data(),
                              .memory_size = static_cast<FT_Long>(file.bytes.size()),
                              .num_params = 1,
                              .params = &four_styles};
    check(FT_Open_Face(library, &source, index, &face), "be opened");
    face_.reset(face, FT_Done_Face);
    if (face->charmap == nullptr && face->num_charmaps > 0) FT_Set_Charmap(face, face->charmaps[0]);
}

void Face::check(int error, std::string_view doing) const {
    if (error == 0) return;
    throw BadFont{std::string(file_.name),
                  fmt::format("the font is damaged, and cannot {} (FreeType's error {:#04x})", doing, error)};
}

Typeface Face::typeface() const {
    return {face_->family_name != nullptr ? face_->family_name : "",
            (face_->style_flags & FT_STYLE_FLAG_BOLD) != 0, (face_->style_flags & FT_STYLE_FLAG_ITALIC) != 0};
}

unsigned Face::glyph_of(char32_t code) const {
    const unsigned glyph = FT_Get_Char_Index(face_.get(), code);
    // A symbol font keeps its first 256 characters in the private use area.
    const bool is_symbol = face_->charmap != nullptr && face_->charmap->encoding == FT_ENCODING_MS_SYMBOL;
    return glyph == 0 && is_symbol && code < 256 ? FT_Get_Char_Index(face_.get(), 0xf000 + code) : glyph;
}

// A pixel font is one whose letters and digits have only square corners, all on one coarse grid.
std::optional<int> Face::native_size() const {
    if (!FT_IS_SCALABLE(face_.get()))
        return face_->num_fixed_sizes > 0 ? std::optional<int>(face_->available_sizes[0].y_ppem / 64)
                                          : std::nullopt;
    std::set<FT_Pos> coordinates;
    int intricate = 0;
    for (const char code :
         std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")) {
        const unsigned glyph = glyph_of(static_cast<char32_t>(code));
        if (glyph == 0 || FT_Load_Glyph(face_.get(), glyph, FT_LOAD_NO_SCALE) != 0) continue;
        if (!add_square_corners(face_->glyph->outline, coordinates)) return std::nullopt;
        intricate += face_->glyph->outline.n_points > 4 ? 1 : 0;
    }
    constexpr int finest = 64;
    for (int size = limits::least_font_size; intricate >= 5 && size <= finest; ++size) {
        // A pixel need not be a whole number of the font's units, so each may be off by one.
        const auto is_on_grid = [&](FT_Pos units) {
            const double pixel = static_cast<double>(face_->units_per_EM) / size;
            return std::abs(std::remainder(static_cast<double>(units), pixel)) <=
                   std::min(pixel / 16, 1 + pixel / 32);
        };
        if (std::ranges::all_of(coordinates, is_on_grid)) return size;
    }
    return std::nullopt;
}

void Face::set_style(const GlyphStyle& style) {
    style_ = style;
    if (!FT_IS_SCALABLE(face_.get()) && style.kind != FontKind::bitmap)
        throw BadFont{std::string(file_.name),
                      "the font has only bitmaps, so it cannot give a distance field"};
    const int error = FT_Set_Pixel_Sizes(face_.get(), 0, static_cast<FT_UInt>(style.size));
    if (error != 0 && native_size() && !FT_IS_SCALABLE(face_.get())) {
        throw BadFont{std::string(file_.name),
                      fmt::format("the font has only bitmaps, and none of size {}", style.size),
                      fmt::format("it has the size {}", *native_size())};
    }
    check(error, "be scaled");
}

LineMetrics Face::line_metrics() const {
    const FT_Size_Metrics& rounded = face_->size->metrics;
    if (style_.kind == FontKind::bitmap && !(style_.exact && FT_IS_SCALABLE(face_.get())))
        return {from_64ths(rounded.ascender), -from_64ths(rounded.descender), from_64ths(rounded.height)};
    const auto scaled = [&](int units) {
        const float length =
            static_cast<float>(units * style_.size) / static_cast<float>(face_->units_per_EM);
        return style_.exact ? std::round(length) : length;
    };
    return {scaled(face_->ascender), -scaled(face_->descender), scaled(face_->height)};
}

// FreeType's field of an outline has holes where strokes cross. That of a bitmap has none, and is as fine if
// the bitmap is enlarged.
GlyphPicture Face::draw_sdf(std::string_view doing) const {
    constexpr int most_spread = 32;
    const int zoom = std::clamp(std::min(most_spread / style_.spread, 256 / style_.size), 1, 4);
    const int spread = zoom * style_.spread;
    FT_GlyphSlot slot = face_->glyph;
    const FT_Matrix enlarge{FT_Fixed{zoom} << 16, 0, 0, FT_Fixed{zoom} << 16};
    FT_Outline_Transform(&slot->outline, &enlarge);
    check(FT_Property_Set(library_.get(), "bsdf", "spread", &spread), doing);
    check(FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL), doing);
    if (slot->bitmap.width == 0 || slot->bitmap.rows == 0) return {};
    check(FT_Render_Glyph(slot, FT_RENDER_MODE_SDF), doing);

    const GlyphPicture large = picture_of(slot->bitmap, slot->bitmap_left, slot->bitmap_top);
    const Image& field = large.image;
    GlyphPicture picture{Image::blank({(field.width + zoom - 1) / zoom, (field.height + zoom - 1) / zoom}),
                         large.offset / static_cast<float>(zoom)};
    for (int y = 0; y < picture.image.height; ++y) {
        for (int x = 0; x < picture.image.width; ++x) {
            int sum = 0;
            for (int i = 0; i < zoom * zoom; ++i)
                sum += field
                           .at(std::min(x * zoom + i % zoom, field.width - 1),
                               std::min(y * zoom + i / zoom, field.height - 1))
                           .a;
            const auto mean = static_cast<std::uint8_t>((sum + zoom * zoom / 2) / (zoom * zoom));
            picture.image.at(x, y) = {mean, mean, mean, 255};
        }
    }
    return picture;
}

DrawnGlyph Face::draw(unsigned glyph) const {
    const bool is_field = style_.kind != FontKind::bitmap;
    const bool is_smooth = style_.antialias && !style_.exact;
    // Light hinting moves points only up and down, so the spacing stays as it was designed.
    FT_Int32 flags = is_field || style_.exact || !style_.hinting ? FT_LOAD_NO_HINTING
                     : is_smooth                                 ? FT_LOAD_TARGET_LIGHT
                                                                 : FT_LOAD_TARGET_MONO;
    flags |= is_field ? FT_LOAD_NO_BITMAP : FT_LOAD_COLOR;
    const std::string doing = fmt::format("give its glyph {}", glyph);
    check(FT_Load_Glyph(face_.get(), glyph, flags), doing);
    FT_GlyphSlot slot = face_->glyph;
    const bool is_outline = slot->format == FT_GLYPH_FORMAT_OUTLINE;
    constexpr FT_Pos most_ems = 16;
    if (std::max({slot->metrics.width, slot->metrics.height, std::abs(slot->metrics.horiAdvance),
                  std::abs(slot->metrics.horiBearingX), std::abs(slot->metrics.horiBearingY)}) >
        most_ems * 64 * style_.size) {
        throw BadFont{std::string(file_.name),
                      fmt::format("its glyph {} is past the limit of {} ems", glyph, most_ems)};
    }

    const bool is_fitted = !is_outline || (!is_field && !is_smooth && style_.hinting && !style_.exact);
    DrawnGlyph drawn{is_fitted ? from_64ths(slot->advance.x)
                               : static_cast<float>(slot->linearHoriAdvance) / 65536};
    if (style_.exact) drawn.advance = std::round(drawn.advance);
    if (is_outline && slot->outline.n_contours == 0 && !FT_HAS_COLOR(face_.get())) return drawn;
    if (is_field) {
        drawn.picture =
            style_.kind == FontKind::msdf ? draw_msdf(slot->outline, style_.spread) : draw_sdf(doing);
        return drawn;
    }
    if (is_outline && is_smooth && style_.outline > 0) drawn.outline = stroked(slot, style_.outline);
    const FT_Render_Mode mode =
        style_.antialias || style_.exact ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO;
    if (is_outline) check(FT_Render_Glyph(slot, mode), doing);
    drawn.picture = picture_of(slot->bitmap, slot->bitmap_left, slot->bitmap_top);
    for (Color& pixel : drawn.picture.image.pixels) {
        if (style_.exact && is_outline) pixel.a = pixel.a < 128 ? 0 : 255;
    }
    return drawn;
}

}  // namespace assetc
