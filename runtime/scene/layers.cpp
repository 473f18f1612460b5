// Layers, with their tiles, walk masks and depth maps.

#include <algorithm>
#include <functional>

#include "scene/world.h"

namespace assetrt {
namespace {

template <class Id, class Matches>
Id first_where(std::span<const Id> ids, Matches matches) {
    const auto found = std::find_if(ids.begin(), ids.end(), matches);
    return found != ids.end() ? *found : Id{};
}

Result<> copy_image(LayerState* layer, GrayState LayerState::* kept, const GrayImage& image,
                    void (*use)(LayerState&, const GrayImage&)) {
    if (layer == nullptr) return stale_handle();
    if (!image.pixels.empty() && !is_whole(image)) {
        return fail(ErrorCode::invalid_argument, "the image's size and its number of pixels disagree");
    }
    std::vector<std::uint8_t>& copy = (layer->*kept).copy;
    (layer->*kept).origin.reset();
    copy = std::vector(image.pixels.begin(), image.pixels.end());
    use(*layer, copy.empty() ? GrayImage{} : GrayImage{image.position, image.size, copy});
    return {};
}

}  // namespace

bool is_whole(const GrayImage& image) {
    return image.size.width > 0 && image.size.height > 0 && is_finite(image.position) &&
           image.pixels.size() == static_cast<std::uint64_t>(image.size.width) * image.size.height;
}

std::optional<std::uint8_t> GrayImage::at(Vec2 point) const {
    const Vec2 pixel = point - position;
    if (!is_whole(*this) || !contains(Box{{}, to_vec2(size)}, pixel)) return std::nullopt;
    return pixels[static_cast<std::size_t>(pixel.y) * size.width + static_cast<std::size_t>(pixel.x)];
}

void use_walk_mask(LayerState& layer, const GrayImage& image) {
    layer.walk_mask.image = image;
    const auto width = static_cast<std::size_t>(image.size.width);
    const auto height = static_cast<std::size_t>(image.size.height);
    layer.blocked_words.assign((width + 63) / 64 * height, 0);
    for (std::size_t y = 0; y < height; ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            const std::uint64_t blocked = image.pixels[y * width + x] < 128 ? 1 : 0;
            layer.blocked_words[x / 64 * height + y] |= blocked << (x % 64);
        }
    }
}

void use_depth_map(LayerState& layer, const GrayImage& image) {
    layer.depth_map.image = image;
    layer.depth_key = std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size()});
}

bool is_shown(World& world, const LayerState& layer) {
    // The count ends a ring of parents, which only code can make.
    const LayerState* state = &layer;
    for (std::size_t left = world.layer_order.size(); state != nullptr && left > 0; --left) {
        if (!state->layer.visible) return false;
        state = world.find(state->layer.parent);
    }
    return true;
}

LayerState& add_layer(World& world, Layer layer) {
    const LayerId id = world.layer_handles.add(std::make_unique<LayerState>());
    LayerState& state = *world.layer_handles[id];
    state.layer = std::move(layer);
    state.self = id;
    world.layer_at.resize(std::max(world.layer_at.size(), std::size_t{id.index} + 1));
    world.layer_at[id.index] = &state;
    world.layer_order.push_back(id);
    return state;
}

std::span<const LayerId> Scene::layers() const { return world_->layer_order; }

LayerId Scene::find_layer(std::string_view name) const {
    return first_where(layers(), [&](LayerId each) { return layer(each).name == name; });
}

LayerId Scene::find_layer(std::uint32_t id) const {
    return first_where(layers(), [&](LayerId each) { return layer(each).id == id; });
}

LayerId Scene::add_layer(Layer layer, LayerId behind) {
    const LayerId id = assetrt::add_layer(*world_, std::move(layer)).self;
    std::vector<LayerId>& order = world_->layer_order;
    std::rotate(std::find(order.begin(), order.end() - 1, behind), order.end() - 1, order.end());
    return id;
}

bool Scene::has(LayerId id) const { return world_->find(id) != nullptr; }

const Layer& Scene::layer(LayerId id) const {
    return is_live(id) ? world_->layer(id).layer : world_->spare<Layer>();
}

Layer& Scene::edit(LayerId id) { return is_live(id) ? world_->layer(id).layer : world_->spare<Layer>(); }

void Scene::free(LayerId id) {
    if (!is_live(id)) return;
    LayerState* state = world_->find(id);
    while (state->newest != no_index) free_object(*world_, state->newest);
    for (const TextureId each : state->textures) world_->textures.erase(each);
    for (const EmitterId each : state->emitters) world_->emitters.erase(each);
    world_->contacts_changed = true;  // Those with its sensors end.
    std::erase(world_->layer_order, id);
    world_->layer_at[id.index] = nullptr;
    world_->layer_handles.erase(id);
}

bool Scene::is_shown(LayerId id) const {
    return is_live(id) && assetrt::is_shown(*world_, world_->layer(id));
}

const TileMap* Scene::tiles(LayerId id) const {
    return is_live(id) && world_->layer(id).tiles ? &*world_->layer(id).tiles : nullptr;
}

TileMap* Scene::tiles(LayerId id) {
    return is_live(id) && world_->layer(id).tiles ? &*world_->layer(id).tiles : nullptr;
}

Result<> Scene::set_tiles(LayerId id, TileMap tiles) {
    if (!is_live(id)) return stale_handle();
    world_->layer(id).tiles = std::move(tiles);
    return {};
}

const Tilesets& Scene::tilesets() const { return world_->tilesets; }

GrayImage Scene::walk_mask(LayerId id) const {
    return is_live(id) ? world_->layer(id).walk_mask.image : GrayImage{};
}

GrayImage Scene::depth_map(LayerId id) const {
    return is_live(id) ? world_->layer(id).depth_map.image : GrayImage{};
}

Result<> Scene::set_walk_mask(LayerId id, const GrayImage& image) {
    return copy_image(is_live(id) ? world_->find(id) : nullptr, &LayerState::walk_mask, image, use_walk_mask);
}

Result<> Scene::set_depth_map(LayerId id, const GrayImage& image) {
    return copy_image(is_live(id) ? world_->find(id) : nullptr, &LayerState::depth_map, image, use_depth_map);
}

}  // namespace assetrt
