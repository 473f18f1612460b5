#include "import/aseprite/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "import/image/size_checks.h"
#include "model/limits.h"

namespace assetc {
namespace {

constexpr std::size_t ase_header_bytes = 128;

enum AseChunk : std::uint16_t {
    old_palette_chunk = 0x0004,
    six_bit_palette_chunk = 0x0011,
    layer_chunk = 0x2004,
    cel_chunk = 0x2005,
    externals_chunk = 0x2008,
    tags_chunk = 0x2018,
    palette_chunk = 0x2019,
    user_data_chunk = 0x2020,
    slice_list_chunk = 0x2021,
    slice_chunk = 0x2022,
    tileset_chunk = 0x2023,
};

enum AseCelKind : std::uint8_t { raw_cel, linked_cel, compressed_cel, tilemap_cel };

[[noreturn]] void reject_newer_feature(std::size_t offset, std::string_view what, int number) {
    throw BadData{offset, "unsupported-image", fmt::format("unknown {} {}", what, number),
                  "the file is damaged, or from a newer Aseprite"};
}

class AseReader {
public:
    explicit AseReader(SourceFile file) : file_(file) {}

    AseDocument read() && {
        ByteReader reader(file_.bytes);
        const int frames = read_header(reader.part(ase_header_bytes));
        owner_ = [this] { return &document_.properties; };
        for (int i = 0; i < frames; ++i) read_frame(reader);
        if (has_both_palettes_) use_early_blend_modes();
        return std::move(document_);
    }

private:
    // A file gives no version, but only those before 1.3.5 wrote both kinds of palette. Its artist saw what
    // they drew.
    void use_early_blend_modes() {
        for (AseLayer& layer : document_.layers) {
            if (layer.blend == AseBlend::hue) layer.blend = AseBlend::early_hue;
            if (layer.blend == AseBlend::saturation) layer.blend = AseBlend::early_saturation;
        }
    }

    int read_header(ByteReader header) {
        document_.size = aseprite_size(file_.bytes);
        header.skip(6);
        const int frames = header.u16();
        if (frames == 0) ByteReader::corrupt(6, "the file has no frames");
        check_frame_total(frames, document_.size, 6);
        header.skip(4);
        const int depth = header.u16();
        if (depth != 8 && depth != 16 && depth != 32) reject_newer_feature(12, "colour depth", depth);
        document_.pixel_bytes = depth / 8;
        const std::uint32_t flags = header.u32();
        layers_have_opacity_ = (flags & 1) != 0;
        document_.groups_blend = (flags & 2) != 0;
        default_ms_ = header.u16();
        header.skip(8);
        document_.clear_index = header.u8();
        header.skip(3);
        const std::uint16_t colors = header.u16();
        resize_palette(document_.palettes.emplace_back(), colors > 0 ? colors : 256);
        const Size pixel{header.u8(), header.u8()};
        if (pixel.width != 0 && pixel.height != 0) document_.pixel_shape = pixel;
        return frames;
    }

    // A frame or a chunk: its length, which counts itself, then the rest.
    static ByteReader sized_part(ByteReader& reader, std::uint32_t least, std::string_view what) {
        const std::uint32_t length = reader.u32();
        if (length < least)
            ByteReader::corrupt(reader.offset() - 4, fmt::format("a {} is only {} bytes long", what, length));
        return reader.part(length - 4);
    }

    void read_frame(ByteReader& file) {
        ByteReader reader = sized_part(file, 16, "frame");
        if (reader.u16() != 0xf1fa)
            ByteReader::corrupt(reader.offset() - 6, "the file is damaged: no frame starts here");
        const std::uint32_t old_count = reader.u16();
        const int ms = reader.u16();
        reader.skip(2);
        const std::uint32_t new_count = reader.u32();
        document_.frames.push_back(
            {.ms = ms > 0 ? ms : default_ms_, .palette = document_.palettes.size() - 1});
        has_own_palette_ = false;
        for (std::uint32_t left = new_count != 0 ? new_count : old_count; left > 0; --left) {
            read_chunk(sized_part(reader, 6, "chunk"));
        }
        std::ranges::stable_sort(document_.frames.back().cels, {}, &AseCel::layer);
    }

    void read_chunk(ByteReader chunk) {
        chunk_offset_ = chunk.offset() - 4;
        switch (chunk.u16()) {
        case old_palette_chunk: return read_old_palette(chunk, 8);
        case six_bit_palette_chunk: return read_old_palette(chunk, 6);
        case palette_chunk: return read_palette(chunk);
        case layer_chunk: return read_layer(chunk);
        case cel_chunk: return read_cel(chunk);
        case externals_chunk: return read_externals(chunk);
        case tags_chunk: return read_tags(chunk);
        case slice_list_chunk: return read_slice_list(chunk);
        case slice_chunk: return read_slice(chunk);
        case tileset_chunk: return read_tileset(chunk);
        case user_data_chunk:
            if (Properties* target = owner_ ? owner_() : nullptr)
                *target = read_user_data(chunk, document_.externals, user_data_bytes_);
            return;
        default: return;  // Colour profiles, which we never apply, and chunks of later versions.
        }
    }

    AsePalette& palette_to_change() {
        if (!std::exchange(has_own_palette_, true)) {
            document_.frames.back().palette = document_.palettes.size();
            document_.palettes.push_back(document_.palettes.back());
        }
        return document_.palettes.back();
    }

    // As in Aseprite, entries start as opaque black, and an index past the last is transparent.
    void resize_palette(AsePalette& palette, std::size_t size) {
        for (std::size_t index = std::min(size, palette_size_); index < palette.size(); ++index)
            palette[index] = index < size ? Color{0, 0, 0, 255} : Color{};
        palette_size_ = size;
    }

    void read_old_palette(ByteReader& chunk, int bits) {
        has_both_palettes_ = has_new_palette_;
        if (has_new_palette_) return;
        AsePalette& palette = palette_to_change();
        const auto channel = [&] {
            const int value = chunk.u8();
            return static_cast<std::uint8_t>(bits == 8 ? value : value << 2 | value >> 4);
        };
        std::size_t index = 0;
        for (int packets = chunk.u16(); packets > 0; --packets) {
            index += chunk.u8();
            const int count = chunk.u8();
            for (int left = count == 0 ? 256 : count; left > 0; --left, ++index) {
                const Color color{channel(), channel(), channel(), 255};
                if (index < palette.size()) palette[index] = color;
            }
        }
    }

    void read_palette(ByteReader& chunk) {
        has_new_palette_ = true;
        AsePalette& palette = palette_to_change();
        if (const std::uint32_t size = chunk.u32(); size > 0) resize_palette(palette, size);
        const std::uint32_t first = chunk.u32();
        const std::uint32_t last = chunk.u32();
        chunk.skip(8);
        for (std::size_t index = first; index <= last && index < palette.size(); ++index) {
            const bool named = (chunk.u16() & 1) != 0;
            palette[index] = {chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8()};
            if (named) chunk.skip(chunk.u16());
        }
    }

    void read_layer(ByteReader& chunk) {
        AseLayer layer{.offset = chunk_offset_};
        const int flags = chunk.u16();
        layer.visible = (flags & 1) != 0;
        layer.background = (flags & 8) != 0;
        layer.reference = (flags & 64) != 0;
        const int kind = chunk.u16();
        if (kind > static_cast<int>(AseLayerKind::tilemap))
            reject_newer_feature(chunk_offset_, "layer type", kind);
        layer.kind = static_cast<AseLayerKind>(kind);
        layer.depth = chunk.u16();
        chunk.skip(4);
        const int blend = chunk.u16();
        const int opacity = chunk.u8();
        chunk.skip(3);
        layer.name = read_ase_string(chunk);
        if (layer.kind == AseLayerKind::tilemap) layer.tileset = chunk.u32();
        if (!layer.background && (layer.kind != AseLayerKind::group || document_.groups_blend)) {
            if (blend > static_cast<int>(AseBlend::divide))
                reject_newer_feature(chunk_offset_, "blend mode", blend);
            layer.blend = static_cast<AseBlend>(blend);
            if (layers_have_opacity_) layer.opacity = opacity;
        }
        find_parent(layer);
        document_.layers.push_back(std::move(layer));
        owner_ = [this] { return &document_.layers.back().properties; };
    }

    void find_parent(AseLayer& layer) const {
        const std::vector<AseLayer>& layers = document_.layers;
        if (layer.depth > limits::nesting || layers.size() == limits::aseprite_layers) {
            throw BadData{chunk_offset_, "limit",
                          fmt::format("layers are past the limit of {}, {} deep", limits::aseprite_layers,
                                      limits::nesting)};
        }
        int above = static_cast<int>(layers.size()) - 1;
        for (; above >= 0 && layers[above].depth >= layer.depth; above = layers[above].parent) {
            layer.place_in_group = layers[above].place_in_group + 1;
        }
        layer.parent = above;
        const bool in_group =
            above >= 0 && layers[above].kind == AseLayerKind::group && layers[above].depth == layer.depth - 1;
        if (layer.depth > 0 && !in_group) {
            ByteReader::corrupt(chunk_offset_,
                                fmt::format("the layer '{}' is nested in no group", layer.name));
        }
    }

    void read_cel(ByteReader& chunk) {
        AseCel cel{.layer = chunk.u16(), .x = chunk.i16(), .y = chunk.i16(), .opacity = chunk.u8()};
        const int kind = chunk.u16();
        cel.z_index = chunk.i16();
        chunk.skip(5);
        if (kind > tilemap_cel) reject_newer_feature(chunk_offset_, "cel type", kind);
        const AseLayerKind layer_kind =
            cel.layer < std::ssize(document_.layers) ? document_.layers[cel.layer].kind : AseLayerKind::group;
        if (layer_kind == AseLayerKind::group ||
            (kind != linked_cel && (kind == tilemap_cel) != (layer_kind == AseLayerKind::tilemap))) {
            ByteReader::corrupt(chunk_offset_,
                                fmt::format("a cel is on layer {}, which cannot hold it", cel.layer));
        }
        if (document_.frames.back().cels.size() == document_.layers.size())
            ByteReader::corrupt(chunk_offset_, "a frame has more cels than there are layers");
        cel.content = kind == linked_cel ? linked_content(cel.layer, chunk.u16()) : read_content(chunk, kind);
        document_.frames.back().cels.push_back(cel);
        owner_ = [this, content = cel.content] { return &document_.contents[content].properties; };
    }

    std::size_t linked_content(int layer, std::size_t frame) const {
        if (frame + 1 < document_.frames.size()) {
            const auto same_layer =
                std::ranges::equal_range(document_.frames[frame].cels, layer, {}, &AseCel::layer);
            if (!same_layer.empty()) return same_layer.front().content;
        }
        ByteReader::corrupt(
            chunk_offset_,
            fmt::format("a cel is linked to frame {}, which has no earlier cel on its layer", frame));
    }

    std::size_t read_content(ByteReader& chunk, int kind) {
        AseCelContent& content = document_.contents.emplace_back();
        AseRaster& raster = content.raster;
        raster = {{chunk.u16(), chunk.u16()}, document_.pixel_bytes, kind != raw_cel, {}, chunk_offset_};
        if (kind == tilemap_cel) {
            const int bits = chunk.u16();
            if (bits != 8 && bits != 16 && bits != 32)
                reject_newer_feature(chunk_offset_, "number of bits in a tile,", bits);
            raster.item_bytes = bits / 8;
            content.masks = {chunk.u32(), chunk.u32(), chunk.u32(), chunk.u32()};
            chunk.skip(10);
        }
        raster.bytes = chunk.bytes(raster.compressed ? chunk.left() : raster.expanded_bytes());
        return document_.contents.size() - 1;
    }

    void read_externals(ByteReader& chunk) {
        std::uint32_t left = chunk.u32();
        for (chunk.skip(8); left > 0; --left) {
            const std::uint32_t id = chunk.u32();
            chunk.skip(8);
            document_.externals[id] = read_ase_string(chunk);
        }
    }

    void read_tags(ByteReader& chunk) {
        // A user data chunk follows for each tag in turn.
        owner_ = [this, next = document_.tags.size()]() mutable {
            return next < document_.tags.size() ? &document_.tags[next++].properties : nullptr;
        };
        int left = chunk.u16();
        for (chunk.skip(8); left > 0; --left) {
            AseTag tag{.place = file_.place(chunk.offset())};
            tag.first = chunk.u16();
            tag.last = chunk.u16();
            const int direction = chunk.u8();
            if (direction > static_cast<int>(AseDirection::ping_pong_reverse)) {
                reject_newer_feature(chunk.offset() - 1, "tag direction", direction);
            }
            tag.direction = static_cast<AseDirection>(direction);
            tag.repeat = chunk.u16();
            chunk.skip(10);
            tag.name = read_ase_string(chunk);
            document_.tags.push_back(std::move(tag));
        }
    }

    // Only the betas of version 1.2 wrote this.
    void read_slice_list(ByteReader& chunk) {
        std::uint32_t left = chunk.u32();
        for (chunk.skip(8); left > 0; --left) read_slice(chunk);
    }

    void read_slice(ByteReader& chunk) {
        const auto number = [&] { return std::clamp(chunk.i32(), -slice_reach, slice_reach); };
        std::uint32_t left = chunk.u32();
        const std::uint32_t flags = chunk.u32();
        chunk.skip(4);
        AseSlice slice{.name = read_ase_string(chunk), .place = file_.place(chunk_offset_)};
        for (; left > 0; --left) {
            AseSliceKey key{chunk.u32(), {number(), number(), number(), number()}};
            const Rect center = (flags & 1) != 0 ? Rect{number(), number(), number(), number()} : Rect{};
            if (!center.empty()) key.center = center;
            if ((flags & 2) != 0) key.pivot = to_vec2(Size{number(), number()});
            slice.keys.push_back(key);
        }
        std::ranges::stable_sort(slice.keys, {}, &AseSliceKey::frame);
        document_.slices.push_back(std::move(slice));
        owner_ = [this] { return &document_.slices.back().properties; };
    }

    void read_tileset(ByteReader& chunk) {
        AseTileset& tileset = document_.tilesets[chunk.u32()];
        const std::uint32_t flags = chunk.u32();
        tileset = {.count = chunk.u32(), .zero_is_empty = (flags & 4) != 0};
        const int width = chunk.u16();
        tileset.tile = checked_image_size(width, chunk.u16(), chunk_offset_);
        if (std::uint64_t{tileset.count} * tileset.tile.height > limits::expanded_bytes) {
            throw BadData{chunk_offset_, "limit", "a tileset expands past the limit of 1 GiB"};
        }
        chunk.skip(16);
        read_ase_string(chunk);
        if ((flags & 1) != 0) {
            tileset.external_file = chunk.u32();
            chunk.skip(4);
        }
        tileset.raster = {{width, static_cast<int>(tileset.count) * tileset.tile.height},
                          document_.pixel_bytes,
                          true,
                          {},
                          chunk_offset_};
        if ((flags & 2) != 0 && tileset.count > 0) tileset.raster.bytes = chunk.bytes(chunk.u32());
        owner_ = nullptr;  // Tiles are drawn into frames, which leaves their user data nothing to belong to.
    }

    SourceFile file_;
    AseDocument document_;
    std::uint64_t user_data_bytes_ = 0;
    std::function<Properties*()> owner_;  ///< Of the next user data chunk.
    std::size_t chunk_offset_ = 0;
    int default_ms_ = 0;
    std::size_t palette_size_ = 0;
    bool layers_have_opacity_ = false;
    bool has_new_palette_ = false;
    bool has_both_palettes_ = false;
    bool has_own_palette_ = false;  ///< Whether this frame has changed the palette.
};

}  // namespace

bool is_aseprite(ByteSpan file) {
    // A TGA may have the same two bytes by chance, but not the depth as well.
    return has_text_at(file, 4, "\xe0\xa5") && (file.size() < 14 || (file[12] % 8 == 0 && file[13] == 0));
}

int aseprite_frame_count(ByteSpan file) { return file.size() < 8 ? 0 : ByteReader(file.subspan(6)).u16(); }

Size aseprite_size(ByteSpan file) {
    ByteReader reader(file);
    reader.skip(8);
    const int width = reader.u16();
    return checked_image_size(width, reader.u16(), 8);
}

AseDocument read_aseprite(SourceFile file) { return AseReader(file).read(); }

}  // namespace assetc
