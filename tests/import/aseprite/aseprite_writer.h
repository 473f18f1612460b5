// Writes Aseprite files from the format's specification, for fixtures. Link PkgConfig::deflate.
//
//     AsepriteWriter file({16, 16});
//     file.layer({"Body"}).cel({.layer = 0}, first);
//     file.frame(80).cel({.layer = 0, .x = 2}, second);
//     file.tags({{"run", 0, 1}}).slice("hit", {{0, {2, 2, 8, 8}}});
//     write_file("hero.aseprite", file.bytes());
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/image/binary_fixture.h"
#include "model/image.h"

namespace assetc::test {

/// Each call adds a chunk to the newest frame.
class AsepriteWriter {
public:
    enum LayerFlags : std::uint8_t { hidden = 0, visible = 1, background = 9, reference = 65 };
    enum LayerType : std::uint8_t { image, group, tilemap };

    struct Layer {
        std::string name;
        LayerFlags flags = visible;
        LayerType type = image;
        int depth = 0;
        int blend = 0;
        int opacity = 255;
    };
    struct Cel {
        int layer = 0;
        int x = 0;
        int y = 0;
        int opacity = 255;
        int z_index = 0;
    };
    struct Tag {
        std::string name;
        int first = 0;
        int last = 0;
        int direction = 0;  ///< Forward, reverse, ping-pong, ping-pong reverse.
        int repeat = 0;
    };
    struct SliceKey {
        int frame = 0;
        Rect bounds;
        std::optional<Rect> center;  ///< All keys of a slice have one, or none.
        std::optional<Size> pivot;   ///< Likewise.
    };

    int depth = 32;
    int clear_index = 0;
    bool groups_blend = false;

    explicit AsepriteWriter(Size size, int first_frame_ms = 100) : size_(size) { frame(first_frame_ms); }

    static std::string text(const std::string& value) { return u16s({std::ssize(value)}) + value; }

    static std::string pixel_bytes(const Image& image) {
        return {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(Color)};
    }

    /// Starts the next frame.
    AsepriteWriter& frame(int ms = 100) {
        frames_.push_back({ms});
        return *this;
    }

    AsepriteWriter& chunk(int type, const std::string& data) {
        frames_.back().chunks += u32s({std::ssize(data) + 6}) + u16s({type}) + data;
        ++frames_.back().count;
        return *this;
    }

    /// A tilemap layer uses tileset 0.
    AsepriteWriter& layer(const Layer& layer) {
        return chunk(0x2004, u16s({layer.flags, layer.type, layer.depth, 0, 0, layer.blend}) +
                                 u32s({layer.opacity}) + text(layer.name) +
                                 zeros(layer.type == tilemap ? 4 : 0));
    }

    AsepriteWriter& cel(Cel cel, const Image& pixels) {
        return this->cel(cel, pixels.size(), pixel_bytes(pixels));
    }

    /// Pixels of the file's depth.
    AsepriteWriter& cel(Cel cel, Size size, const std::string& pixels) {
        return chunk(0x2005, cel_header(cel, 2) + u16s({size.width, size.height}) + zlib_stream(pixels));
    }

    AsepriteWriter& linked_cel(Cel cel, int frame) {
        return chunk(0x2005, cel_header(cel, 1) + u16s({frame}));
    }

    /// Tiles of 32 bits, whose top three flip x, flip y and swap the axes.
    AsepriteWriter& tilemap_cel(Cel cel, Size size, const std::string& tiles) {
        return chunk(0x2005, cel_header(cel, 3) + u16s({size.width, size.height, 32}) +
                                 u32s({0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) + zeros(10) +
                                 zlib_stream(tiles));
    }

    /// Tileset 0: square tiles, one below another.
    AsepriteWriter& tileset(const Image& tiles) {
        const std::string stream = zlib_stream(pixel_bytes(tiles));
        return chunk(0x2023, u32s({0, 6, tiles.height / tiles.width}) + u16s({tiles.width, tiles.width, 1}) +
                                 zeros(14) + text("") + u32s({std::ssize(stream)}) + stream);
    }

    AsepriteWriter& palette(const std::vector<Color>& colors) {
        std::string data = u32s({std::ssize(colors), 0, std::ssize(colors) - 1, 0, 0});
        for (const Color color : colors) data += u8s({0, 0, color.r, color.g, color.b, color.a});
        return chunk(0x2019, data);
    }

    AsepriteWriter& tags(const std::vector<Tag>& tags) {
        std::string data = u16s({std::ssize(tags)}) + zeros(8);
        for (const Tag& tag : tags) {
            data += u16s({tag.first, tag.last}) + u8s({tag.direction}) + u16s({tag.repeat}) + zeros(10) +
                    text(tag.name);
        }
        return chunk(0x2018, data);
    }

    AsepriteWriter& slice(const std::string& name, const std::vector<SliceKey>& keys) {
        const auto rect = [](Rect r) { return u32s({r.x, r.y, r.width, r.height}); };
        std::string data =
            u32s({std::ssize(keys), (keys[0].center ? 1 : 0) | (keys[0].pivot ? 2 : 0), 0}) + text(name);
        for (const SliceKey& key : keys) {
            data += u32s({key.frame}) + rect(key.bounds);
            if (key.center) data += rect(*key.center);
            if (key.pivot) data += u32s({key.pivot->width, key.pivot->height});
        }
        return chunk(0x2022, data);
    }

    /// For what the last chunk added.
    AsepriteWriter& user_text(const std::string& value) { return chunk(0x2020, u32s({1}) + text(value)); }

    std::string bytes() const {
        std::string body;
        for (const auto& [ms, count, chunks] : frames_) {
            body += u32s({std::ssize(chunks) + 16}) + u16s({0xf1fa, count, ms, 0}) + u32s({count}) + chunks;
        }
        return u32s({std::ssize(body) + 128}) +
               u16s({0xa5e0, std::ssize(frames_), size_.width, size_.height, depth}) +
               u32s({groups_blend ? 3 : 1}) + u16s({100}) + u32s({0, 0, clear_index}) + u8s({0, 0, 1, 1}) +
               zeros(92) + body;
    }

private:
    struct Frame {
        int ms = 0;
        int count = 0;
        std::string chunks;
    };

    static std::string cel_header(Cel cel, int type) {
        return u16s({cel.layer, cel.x, cel.y}) + u8s({cel.opacity}) + u16s({type, cel.z_index}) + zeros(5);
    }

    Size size_;
    std::vector<Frame> frames_;
};

}  // namespace assetc::test
