#include "inspect/read/pixels.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <tuple>

#include "blocks/blocks.h"
#include "import/image/decode.h"
#include "inspect/read/open_pack.h"
#include "system/exit_status.h"

namespace assetc {
namespace {

// A group larger than this is read a page at a time, which is slower.
constexpr std::size_t largest_batch_bytes = std::size_t{256} << 20;

// The pixels as they are stored.
Image decoded_level(const assetrt::Pixels& level, assetrt::PixelFormat format) {
    if (format != assetrt::PixelFormat::rgba8) {
        if (std::optional<Image> image = decode_blocks(level, format)) return std::move(*image);
        throw CommandError(
            exit_faulty, fmt::format("this assetc was built without {}, so it cannot decode {}",
                                     missing_codec(format).value_or("a decoder"), format_info(format).name));
    }
    Image image = Image::blank(level.size);
    std::memcpy(static_cast<void*>(image.pixels.data()), level.bytes.data(),
                image.pixels.size() * sizeof(Color));
    return image;
}

}  // namespace

void for_each_batch_of_pages(const assetrt::Pack& pack, assetrt::Alpha alpha,
                             const std::function<void(const std::vector<assetrt::PagePixels>&)>& visit,
                             const std::function<bool(assetrt::PageId)>& is_wanted) {
    for (std::uint32_t group = 0; group < pack.groups().size(); ++group) {
        const std::span<const assetrt::PageId> pages = pack.groups()[group].pages;
        if (is_wanted && std::ranges::none_of(pages, is_wanted)) continue;
        std::size_t bytes = 0;
        for (const assetrt::PageId page : pages) bytes += texture_bytes(pack.pages()[page.index]);
        if (bytes <= largest_batch_bytes) {
            visit(value_or_throw(pack.read_group({group}, alpha)));
            continue;
        }
        for (const assetrt::PageId page : pages) visit({value_or_throw(pack.read_page(page, alpha))});
    }
}

Image level_image(const assetrt::Pixels& level, assetrt::PixelFormat format, assetrt::Alpha alpha) {
    Image image = decoded_level(level, format);
    if (format != assetrt::PixelFormat::rgba8 && alpha == assetrt::Alpha::straight) unpremultiply(image);
    return image;
}

Image companion_image(const assetrt::Pixels& level, assetrt::PixelFormat format) {
    return decoded_level(level, format);
}

std::vector<std::vector<assetrt::SpriteId>> sprites_by_page(const assetrt::Pack& pack) {
    std::vector<std::vector<assetrt::SpriteId>> lists(pack.pages().size());
    for (std::uint32_t index = 0; index < pack.sprites().size(); ++index) {
        if (const assetrt::PageId page = pack.sprites()[index].page) lists[page.index].push_back({index});
    }
    return lists;
}

std::vector<Rect> distinct_rects(const assetrt::Pack& pack, const std::vector<assetrt::SpriteId>& sprites) {
    std::vector<Rect> rects;
    rects.reserve(sprites.size());
    for (const assetrt::SpriteId id : sprites) rects.push_back(pack.sprite(id).rect);
    std::ranges::sort(rects, {}, [](Rect r) { return std::tuple(r.y, r.x, r.width, r.height); });
    rects.erase(std::unique(rects.begin(), rects.end()), rects.end());
    return rects;
}

StoredFrame stored_frame(const assetrt::Sprite& sprite) {
    const Size stored = sprite.rotated ? Size{sprite.rect.height, sprite.rect.width} : sprite.rect.size();
    // Rounded as the compiler rounds the trim.
    const auto scaled = [&](int length) {
        return static_cast<int>(static_cast<float>(length) * sprite.scale + 0.501F);
    };
    const Size size{std::max({1, stored.width, scaled(sprite.size.width)}),
                    std::max({1, stored.height, scaled(sprite.size.height)})};
    return {size,
            {std::min(scaled(sprite.trim.x), size.width - stored.width),
             std::min(scaled(sprite.trim.y), size.height - stored.height), stored.width, stored.height}};
}

Image frame_image(const assetrt::Sprite& sprite, const Image& page) {
    const auto [size, trim] = stored_frame(sprite);
    Image frame = Image::blank(size);
    for (int y = 0; y < trim.height; ++y) {
        for (int x = 0; x < trim.width; ++x) {
            const Color pixel = upright_pixel(sprite, page, x, y);
            if (pixel.a != 0) frame.at(trim.x + x, trim.y + y) = pixel;
        }
    }
    return frame;
}

Image mask_image(const assetrt::Mask& mask, Size size) {
    size = {std::max(size.width, 1), std::max(size.height, 1)};  // No PNG is smaller.
    Image image = Image::blank(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x)
            image.at(x, y) = mask.is_solid(x, y) ? assetrt::white : Color{0, 0, 0, 255};
    }
    return image;
}

}  // namespace assetc
