#include "build/workspace.h"

#include <cstring>

#include "blocks/blocks.h"
#include "import/image/encode_png.h"

namespace assetc::test {

Workspace::Workspace()
    : request{(dir / "content").string(), (dir / "out.apak").string(), (dir / "cache").string()} {
    fs::create_directories(request.content);
}

void Workspace::draw(const std::string& name, const Image& image) const {
    write(name, encode_png(image.view()));
}

assetrt::Pack Workspace::pack() const {
    const BuildResult result = build();
    if (result.diagnostics.failed()) throw std::runtime_error(messages_of(result));
    auto opened = assetrt::Pack::open(request.pack);
    if (!opened) throw std::runtime_error(opened.error().message);
    EXPECT_TRUE(opened->verify());
    return *opened;
}

std::string Workspace::clean_bytes() const {
    BuildRequest clean = request;
    clean.pack = (dir / "clean.apak").string();
    clean.cache.clear();
    return assetc::build(clean).outcome == Outcome::written ? read_file(clean.pack) : "";
}

std::string Workspace::messages() const { return messages_of(build()); }

std::string messages_of(const BuildResult& result) {
    std::string text;
    for (const Diagnostic& d : result.diagnostics.all) {
        text += d.place.file;
        if (d.place.line > 0)
            text += ":" + std::to_string(d.place.line) + ":" + std::to_string(d.place.column);
        text += (d.severity == Severity::error ? ": error[" : ": warning[") + d.code + "]: " + d.message;
        text += d.hint.empty() ? "\n" : " (" + d.hint + ")\n";
    }
    return text;
}

std::string imported_by(const BuildResult& result) {
    std::string names;
    for (const Rebuilt& import : result.work.imports) names += (names.empty() ? "" : " ") + import.what;
    return names;
}

std::uintmax_t folder_bytes(const fs::path& folder) {
    std::uintmax_t bytes = 0;
    for (const auto& entry : fs::directory_iterator(folder)) bytes += entry.file_size();
    return bytes;
}

Image plain_image(Size size, Color color) {
    Image image = Image::blank(size);
    for (Color& pixel : image.pixels) pixel = color;
    return image;
}

Image noise_image(Size size, unsigned seed) {
    std::mt19937 random(seed);
    Image image = Image::blank(size);
    for (Color& pixel : image.pixels)
        pixel = std::bit_cast<Color>(static_cast<std::uint32_t>(random() | 0xff000000));
    return image;
}

Image random_sprite(std::mt19937& random, int longest_side) {
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    Image image = Image::blank({1 + below(longest_side), 1 + below(longest_side)});
    const int x0 = below(image.width);
    const int y0 = below(image.height);
    const Rect shape{x0, y0, 1 + below(image.width - x0), 1 + below(image.height - y0)};
    const std::uint32_t color_bits = below(2) == 0 ? 0xffffff : 0x80c0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const bool inside = x >= shape.x && x < shape.right() && y >= shape.y && y < shape.bottom();
            image.at(x, y) = std::bit_cast<Color>(static_cast<std::uint32_t>(random() & color_bits));
            image.at(x, y).a = inside ? std::array<std::uint8_t, 5>{0, 1, 127, 128, 255}[below(5)] : 0;
        }
    }
    return image;
}

Image framed(const Image& image, Size frame, int x, int y) {
    Image whole = Image::blank(frame);
    for (int v = 0; v < image.height; ++v) {
        for (int u = 0; u < image.width; ++u) whole.at(x + u, y + v) = image.at(u, v);
    }
    return whole;
}

std::vector<Image> pages_of(const assetrt::Pack& pack) {
    std::vector<Image> pages;
    for (std::uint32_t group = 0; group < pack.groups().size(); ++group) {
        const auto read = pack.read_group({group}, assetrt::Alpha::straight);
        for (const assetrt::PagePixels& page : read.value()) {
            const assetrt::Pixels& level = page.levels.front();
            const PixelFormat format = pack.pages()[page.page.index].format;
            pages.push_back(decode_blocks(level, format).value_or(Image::blank(level.size)));
            if (format == PixelFormat::rgba8)
                std::memcpy(static_cast<void*>(pages.back().pixels.data()), level.bytes.data(),
                            level.bytes.size());
        }
    }
    return pages;
}

Image frame_of(const assetrt::Sprite& sprite, const std::vector<Image>& pages) {
    Image frame = Image::blank(sprite.size);
    const Rect trim = sprite.trim;
    for (int y = 0; sprite.page && y < trim.height; ++y) {
        for (int x = 0; x < trim.width; ++x) {
            const int u = sprite.mirror_x ? trim.width - 1 - x : x;
            const int v = sprite.mirror_y ? trim.height - 1 - y : y;
            frame.at(trim.x + x, trim.y + y) =
                pages[sprite.page.index].at(sprite.rect.x + (sprite.rotated ? trim.height - 1 - v : u),
                                            sprite.rect.y + (sprite.rotated ? u : v));
        }
    }
    return frame;
}

std::string scene_showing(const std::vector<std::string>& files) {
    std::string xml = "<scene name='s'><layer id='0' name='l'>\n";
    for (std::size_t i = 0; i < files.size(); ++i) {
        xml += "<gameobject id='" + std::to_string(i) + "'><sprite file='" + files[i] + "'/></gameobject>\n";
    }
    return xml + "</layer></scene>\n";
}

void expect_faithful(const assetrt::Pack& pack, const std::vector<Image>& pages, const std::string& name,
                     Image source) {
    SCOPED_TRACE(name);
    const assetrt::SpriteId id = pack.find_sprite(name);
    ASSERT_TRUE(id);
    const assetrt::Mask mask = pack.mask(id).value();
    Box visible;
    Box solid;
    int wrong_bits = 0;
    for (int y = 0; y < source.height; ++y) {
        for (int x = 0; x < source.width; ++x) {
            Color& pixel = source.at(x, y);
            if (pixel.a == 0) pixel = {};
            if (pixel.a > 0) visible = merged(visible, to_box(Rect{x, y, 1, 1}));
            if (pixel.a >= 128) solid = merged(solid, to_box(Rect{x, y, 1, 1}));
            wrong_bits += mask.is_solid(x, y) != (pixel.a >= 128) ? 1 : 0;
        }
    }
    EXPECT_EQ(wrong_bits, 0);
    EXPECT_EQ(to_box(pack.sprite(id).trim), visible);
    EXPECT_EQ(pack.sprite(id).box, solid);
    EXPECT_TRUE(frame_of(pack.sprite(id), pages) == source);
}

}  // namespace assetc::test
