// Pages, their groups and their pixels.

#include "c/convert.h"

namespace assetrt::c {
namespace {

struct OpenPixels {
    static constexpr HandleKind kind = HandleKind::pixels;

    std::vector<PagePixels> pixels;
    std::vector<Page> pages;  // Theirs.
};

std::uint32_t open_pixels(Call& call, std::vector<PagePixels> pixels) {
    if (!call.ok()) return 0;
    std::vector<Page> pages;
    pages.reserve(pixels.size());
    for (const PagePixels& each : pixels) pages.push_back(call.pack().pages()[each.page.index]);
    return open_handle<OpenPixels>(std::move(pixels), std::move(pages));
}

assetrt_page page_to_c(const Page& page) {
    return {.size = to_c(page.size),
            .group = page.group.index,
            .format = static_cast<assetrt_pixel_format>(page.format),
            .filter = static_cast<assetrt_filter>(page.filter),
            .level_count = page.levels,
            .margin = page.margin,
            .has_companion = page.has_companion};
}

}  // namespace

assetrt_image image_to_c(std::uint32_t id, const Page& page, const PagePixels& pixels, Arena& arena) {
    const auto level = [](const Pixels& each) {
        return assetrt_level{to_c(each.size), bytes_to_c(std::span(each.bytes))};
    };
    assetrt_image image{.id = id,
                        .format = static_cast<assetrt_pixel_format>(page.format),
                        .filter = static_cast<assetrt_filter>(page.filter)};
    set_array(image.levels, image.level_count, arena.map(pixels.levels, level));
    set_array(image.companion_levels, image.companion_level_count, arena.map(pixels.companion, level));
    return image;
}

}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_status assetrt_pack_pages(assetrt_pack pack, const assetrt_page** pages, uint32_t* count) {
    Call call;
    call.enter(pack);
    return call.give(pages, count, [&](Arena& arena) { return arena.map(call.pack().pages(), page_to_c); });
}

assetrt_status assetrt_pack_groups(assetrt_pack pack, const assetrt_group** groups, uint32_t* count) {
    Call call;
    call.enter(pack);
    return call.give(groups, count, [&](Arena& arena) {
        return arena.map(call.pack().groups(), [&](const Group& group) {
            assetrt_group out{.name = to_c(group.name)};
            set_array(out.pages, out.page_count, arena.map(group.pages, [](PageId id) { return id.index; }));
            return out;
        });
    });
}

assetrt_status assetrt_pack_read_page(assetrt_pack pack, uint32_t page, assetrt_alpha alpha,
                                      assetrt_pixels* pixels) {
    Call call;
    call.enter(pack);
    const Alpha wanted = from_c(call, alpha);
    return call.give_new(pixels, [&] {
        std::vector<PagePixels> one;
        one.push_back(call.take(call.pack().read_page({page}, wanted)));
        return open_pixels(call, std::move(one));
    });
}

assetrt_status assetrt_pack_read_group(assetrt_pack pack, uint32_t group, assetrt_alpha alpha,
                                       assetrt_pixels* pixels) {
    Call call;
    call.enter(pack);
    const Alpha wanted = from_c(call, alpha);
    return call.give_new(
        pixels, [&] { return open_pixels(call, call.take(call.pack().read_group({group}, wanted))); });
}

assetrt_status assetrt_pixels_images(assetrt_pixels pixels, const assetrt_image** images, uint32_t* count) {
    Call call;
    const OpenPixels* open = call.find<OpenPixels>(pixels.id);
    return call.give(images, count, [&](Arena& arena) {
        const auto all = arena.array<assetrt_image>(open->pages.size());
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = image_to_c(open->pixels[i].page.index, open->pages[i], open->pixels[i], arena);
        return all;
    });
}

assetrt_status assetrt_pixels_close(assetrt_pixels pixels) { return Call().close<OpenPixels>(pixels.id); }
