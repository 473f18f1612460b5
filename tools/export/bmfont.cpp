#include "export/bmfont.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <variant>

#include "assetrt/font.h"
#include "cook/place.h"
#include "export/pages/page_edits.h"
#include "export/pages/sprite_pictures.h"
#include "inspect/read/open_pack.h"
#include "model/names.h"
#include "system/paths.h"

namespace assetc {
namespace {

Color laid_over(Color top, Color under) {
    const int rest = under.a * (255 - top.a) / 255;
    const int alpha = top.a + rest;
    const auto mix = [&](int a, int b) {
        return static_cast<std::uint8_t>(alpha == 0 ? 0 : (a * top.a + b * rest) / alpha);
    };
    return {mix(top.r, under.r), mix(top.g, under.g), mix(top.b, under.b), static_cast<std::uint8_t>(alpha)};
}

int whole(float length) { return static_cast<int>(std::lround(length)); }

// Without it, PixiJS cuts a character's number to 16 bits, and so takes it for another.
std::string letter_of(char32_t code) {
    return code > 0xffff ? fmt::format(" letter=\"&#x{:x};\"", std::uint32_t{code}) : "";
}

// The two forms have the same tags, in the same order.
class FontText {
public:
    using Attributes = std::initializer_list<std::pair<std::string_view, std::variant<int, std::string>>>;

    explicit FontText(bool is_xml)
        : is_xml_(is_xml), text_(is_xml ? "<?xml version=\"1.0\"?>\n<font>\n" : "") {}

    void add(std::string_view tag, Attributes attributes, std::string_view xml_end = "/>") {
        text_.append(is_xml_ ? "<" : "").append(tag);
        for (const auto& [key, value] : attributes) {
            const auto* word = std::get_if<std::string>(&value);
            const std::string spelt = word != nullptr ? *word : std::to_string(std::get<int>(value));
            const bool is_quoted = is_xml_ || (word != nullptr && key != "padding" && key != "spacing");
            text_ += fmt::format(fmt::runtime(is_quoted ? " {}=\"{}\"" : " {}={}"), key,
                                 is_xml_ ? xml_attribute(spelt) : spelt);
        }
        text_.append(is_xml_ ? xml_end : "").append("\n");
    }

    void add_if_xml(std::string_view markup) { text_.append(is_xml_ ? markup : ""); }
    const std::string& text() const { return text_; }

private:
    bool is_xml_;
    std::string text_;
};

class BmFontWriter {
public:
    BmFontWriter(const assetrt::FontInfo& font, const SpritePictures& pictures, bool may_part_outline)
        : font_(font),
          pictures_(pictures),
          parts_outline_(may_part_outline && font.outline > 0 && font.kind == assetrt::FontKind::bitmap &&
                         is_white()) {
        std::vector<PlaceItem> items;
        for (const assetrt::Glyph& glyph : font.glyphs) {
            const Size size = boxes_.emplace_back(box_of(glyph)).size();
            items.push_back({{std::max(size.width, 1), std::max(size.height, 1)}});
        }
        // Some engines take only one page, and all take one of this size.
        layout_ = place_bitmaps(items, {.page_size = 4096}, false);
    }

    std::vector<Image> pages() const {
        // The format has one size for all its pages.
        std::vector<Image> images(layout_.pages.size(), Image::blank(page_size()));
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            const Spot spot = layout_.spots[i];
            const Rect cell{spot.x, spot.y, boxes_[i].width, boxes_[i].height};
            Image& page = images[spot.page];
            paint(font_.glyphs[i].outline, parts_outline_ ? Color{0, 0, 0, 255} : font_.outline_color,
                  boxes_[i], cell, page);
            paint(font_.glyphs[i].image, assetrt::white, boxes_[i], cell, page);
            if (!parts_outline_) bleed_colors(page, cell, 1);
        }
        // White over black, premultiplied, leaves the glyph in the colour and its outline in the alpha.
        for (Image& page : parts_outline_ ? std::span(images) : std::span<Image>()) {
            for (Color& pixel : page.pixels) pixel = pixel * Color{pixel.a, pixel.a, pixel.a, 255};
        }
        return images;
    }

    std::string descriptor(const std::string& face, const std::vector<std::string>& page_paths,
                           bool is_xml) const {
        FontText out(is_xml);
        out.add("info", {{"face", face},
                         {"size", whole(font_.size)},
                         {"bold", int{font_.bold}},
                         {"italic", int{font_.italic}},
                         {"unicode", 1},
                         {"padding", "0,0,0,0"},
                         {"spacing", "2,2"},
                         {"outline", parts_outline_ ? std::max(whole(font_.outline), 1) : 0}});
        out.add("common", {{"lineHeight", whole(font_.line_height)},
                           {"base", whole(font_.ascent)},
                           {"scaleW", page_size().width},
                           {"scaleH", page_size().height},
                           {"pages", static_cast<int>(page_paths.size())},
                           {"packed", 0},
                           {"alphaChnl", parts_outline_ ? 1 : 0}});
        out.add_if_xml("<pages>\n");
        for (int id = 0; const std::string& path : page_paths)
            out.add("page", {{"id", id++}, {"file", std::string(file_name_of(path))}});
        out.add_if_xml("</pages>\n");
        if (is_xml && font_.kind != assetrt::FontKind::bitmap)
            out.add("distanceField", {{"fieldType", font_.kind == assetrt::FontKind::msdf ? "msdf" : "sdf"},
                                      {"distanceRange", whole(font_.distance_range)}});
        out.add("chars", {{"count", static_cast<int>(boxes_.size())}}, ">");
        std::vector<std::array<int, 3>> pairs;
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            const assetrt::Glyph& glyph = font_.glyphs[i];
            const Spot spot = layout_.spots[i];
            out.add("char",
                    {{"id", static_cast<int>(glyph.code)},
                     {"x", spot.x},
                     {"y", spot.y},
                     {"width", boxes_[i].width},
                     {"height", boxes_[i].height},
                     {"xoffset", boxes_[i].x},
                     {"yoffset", boxes_[i].y + whole(font_.ascent)},
                     {"xadvance", whole(glyph.advance)},
                     {"page", static_cast<int>(spot.page)},
                     {"chnl", 15}},
                    letter_of(glyph.code) + "/>");
            for (const assetrt::KerningPair pair : glyph.kerning) {
                if (whole(pair.amount) != 0)
                    pairs.push_back(
                        {static_cast<int>(glyph.code), static_cast<int>(pair.next), whole(pair.amount)});
            }
        }
        out.add_if_xml("</chars>\n");
        out.add("kernings", {{"count", static_cast<int>(pairs.size())}}, ">");
        for (const auto& [first, second, amount] : pairs)
            out.add("kerning", {{"first", first}, {"second", second}, {"amount", amount}});
        out.add_if_xml("</kernings>\n</font>\n");
        return out.text();
    }

private:
    Size page_size() const {
        Size most;
        for (const Size size : layout_.pages)
            most = {std::max(most.width, size.width), std::max(most.height, size.height)};
        return most;
    }

    const Image* picture_of(const assetrt::GlyphImage& image) const {
        const auto found = pictures_.find(image.sprite.index);
        return found != pictures_.end() ? &found->second : nullptr;
    }

    bool is_white() const {
        const auto has_color = [](Color c) { return c.a != 0 && (c.r & c.g & c.b) != 255; };
        return std::ranges::none_of(font_.glyphs, [&](const assetrt::Glyph& glyph) {
            const Image* picture = picture_of(glyph.image);
            return picture != nullptr && std::ranges::any_of(picture->pixels, has_color);
        });
    }

    // Round a glyph and its outline, from the pen.
    Rect box_of(const assetrt::Glyph& glyph) const {
        std::optional<Rect> box;
        for (const assetrt::GlyphImage& image : {glyph.image, glyph.outline}) {
            const Image* picture = picture_of(image);
            if (picture == nullptr) continue;
            const Rect own{whole(image.offset.x), whole(image.offset.y), picture->width, picture->height};
            const Rect other = box.value_or(own);
            const int x = std::min(own.x, other.x);
            const int y = std::min(own.y, other.y);
            box = {x, y, std::max(own.right(), other.right()) - x,
                   std::max(own.bottom(), other.bottom()) - y};
        }
        return box.value_or(Rect{});
    }

    void paint(const assetrt::GlyphImage& image, Color tint, Rect box, Rect cell, Image& page) const {
        const Image* picture = picture_of(image);
        for (int y = 0; picture != nullptr && y < picture->height; ++y) {
            for (int x = 0; x < picture->width; ++x) {
                Color& pixel = page.at(cell.x + whole(image.offset.x) - box.x + x,
                                       cell.y + whole(image.offset.y) - box.y + y);
                pixel = laid_over(picture->at(x, y) * tint, pixel);
            }
        }
    }

    const assetrt::FontInfo& font_;
    const SpritePictures& pictures_;
    bool parts_outline_;  // From the glyphs, so that the engine can give each a colour.
    std::vector<Rect> boxes_;
    PageLayout layout_;
};

}  // namespace

void write_bmfonts(const Export& all, std::span<SideFile* const> files, const ExportFormat& format,
                   ExportFolder& folder, ExportWarnings& warnings) {
    if (files.empty()) return;
    std::vector<bool> glyphs;
    for (const assetrt::Sprite& sprite : all.pack.sprites()) glyphs.push_back(sprite.is_glyph);
    const SpritePictures pictures = read_sprite_pictures(all.pack, glyphs);
    for (std::uint32_t i = 0; i < files.size(); ++i) {
        SideFile& file = *files[i];
        const assetrt::Font font = value_or_throw(assetrt::Font::load(all.pack, assetrt::FontId{i}));
        const BmFontWriter writer(font.info(), pictures, format.colors_outlines);
        const std::string stem =
            folder_prefix(file.path) + plain_stem(without_extension(file_name_of(file.path)));
        for (const Image& page : writer.pages())
            file.pages.push_back(
                folder.write_image(fmt::format("{}_{}", stem, file.pages.size()), page, true));
        const bool is_xml = !format.has_text_fonts;
        file.path = folder.write(
            file.path, writer.descriptor(is_xml ? file.key : plain_stem(file.key), file.pages, is_xml));

        const bool is_field = font.info().kind != assetrt::FontKind::bitmap;
        if (is_field && (!format.is_pixi || font.info().outline > 0))
            warnings.push_back(fmt::format("'{}' is a distance field, whose {} needs a shader of your own",
                                           font.info().name, format.is_pixi ? "outline" : "drawing"));
        if (format.is_phaser && file.pages.size() > 1)
            warnings.push_back(fmt::format(
                "Phaser reads only the first page of '{}'; give it fewer characters", font.info().name));
    }
}

}  // namespace assetc
