#include "assetrt/scene_manager.h"

#include <algorithm>
#include <string>

#include "scene/read_scene.h"

namespace assetrt {
namespace {

SceneId scene_named(const Pack& pack, std::string_view name) {
    if (const SceneId id = pack.find_scene(name); id || name.empty()) return id;
    for (std::uint32_t index = 0; index < pack.scenes().size(); ++index) {
        if (pack.scenes()[index].title == name) return {index};
    }
    return {};
}

auto unregistered(std::uint32_t id) {
    return fail(ErrorCode::not_found, "no scene is registered with the id " + std::to_string(id));
}

}  // namespace

SceneManager::SceneManager(Pack pack) : pack_(std::move(pack)) {}

Result<Scene> SceneManager::load_fresh(const Pack& pack, std::string_view name) {
    const SceneId id = scene_named(pack, name);
    if (!id) return Scene::load(pack, name);  // For its error.
    // Each load starts its generations far from the last, so that no handle works in the wrong scene.
    return SceneAccess::load(pack, id, ++loads_ * 0x9e3779b9U);
}

Result<Scene*> SceneManager::load(std::uint32_t id, std::string_view name) {
    auto scene = load_fresh(pack_, name);
    if (!scene) return fail(std::move(scene.error()));
    return add(id, std::move(*scene));
}

Result<Scene*> SceneManager::add(std::uint32_t id, Scene scene) {
    if (scene.pack() != pack_) {
        return fail(ErrorCode::invalid_argument, "the scene belongs to another pack than the scene manager");
    }
    Scene* added = &scenes_.insert_or_assign(id, std::move(scene)).first->second;
    list_groups();
    return added;
}

void SceneManager::free(std::uint32_t id) {
    hide(id);
    scenes_.erase(id);
    list_groups();
}

void SceneManager::free_all() {
    shown_.clear();
    scenes_.clear();
    groups_.clear();
}

void SceneManager::list_groups() {
    groups_.clear();
    for (const auto& [id, scene] : scenes_)
        groups_.insert(groups_.end(), scene.groups().begin(), scene.groups().end());
    std::sort(groups_.begin(), groups_.end());
    groups_.erase(std::unique(groups_.begin(), groups_.end()), groups_.end());
}

Scene* SceneManager::find(std::uint32_t id) {
    const auto found = scenes_.find(id);
    return found != scenes_.end() ? &found->second : nullptr;
}

Scene* SceneManager::find(std::string_view name) {
    if (name.empty()) return nullptr;
    Scene* titled = nullptr;
    for (auto& [id, scene] : scenes_) {
        if (scene.name() == name) return &scene;
        if (titled == nullptr && scene.settings().title == name) titled = &scene;
    }
    return titled;
}

template <class Key>
SceneObject SceneManager::search(Key key) {
    for (auto scene = shown_.rbegin(); scene != shown_.rend(); ++scene) {
        if (const ObjectId object = (*scene)->find_object(key)) return {*scene, object};
    }
    for (auto& [id, scene] : scenes_) {
        if (const ObjectId object = scene.find_object(key)) return {&scene, object};
    }
    return {};
}

SceneObject SceneManager::find_object(std::string_view name) { return search(name); }
SceneObject SceneManager::find_object(std::uint32_t id) { return search(id); }

Result<> SceneManager::switch_to(std::uint32_t id) {
    if (find(id) != nullptr) shown_.clear();
    return show(id);
}

Result<> SceneManager::show(std::uint32_t id) {
    if (find(id) == nullptr) return unregistered(id);
    hide(id);
    shown_.push_back(find(id));
    return {};
}

void SceneManager::hide(std::uint32_t id) { std::erase(shown_, find(id)); }

void SceneManager::update(float seconds) {
    for (Scene* scene : shown_) scene->update(seconds);
}

void SceneManager::draw(DrawList& list, const View& view) const {
    for (const Scene* scene : shown_) scene->draw(list, view);
}

SceneObject SceneManager::pick(Vec2 point, const View& view) const {
    for (auto scene = shown_.rbegin(); scene != shown_.rend(); ++scene) {
        if (const ObjectId object = (*scene)->pick(point, view)) return {*scene, object};
    }
    return {};
}

Result<> SceneManager::hot_reload(const Pack& pack) {
    std::vector<Scene> reloaded;
    for (const auto& [id, scene] : scenes_) {
        auto next = SceneAccess::hot_reloaded(scene, pack);
        if (!next) return fail(std::move(next.error()));
        reloaded.push_back(std::move(*next));
    }
    auto next = reloaded.begin();
    for (auto& [id, scene] : scenes_) scene = std::move(*next++);
    pack_ = pack;
    list_groups();
    return {};
}

Result<> SceneManager::reload(const Pack& pack) {
    std::vector<Scene> loaded;
    for (const auto& [id, scene] : scenes_) {
        if (scene.name().empty()) {
            return fail(ErrorCode::unsupported, "scene " + std::to_string(id) +
                                                    " was made in code: free it first, or call hot_reload");
        }
        auto fresh = load_fresh(pack, scene.name());
        if (!fresh) return fail(std::move(fresh.error()));
        loaded.push_back(std::move(*fresh));
    }

    auto fresh = loaded.begin();
    for (auto& [id, scene] : scenes_) {
        fresh->on_stale_handle() = scene.on_stale_handle();
        Camera& camera = fresh->camera();
        const Camera& old = scene.camera();
        camera.position = old.position;
        camera.anchor = old.anchor;
        camera.zoom = old.zoom;
        camera.rotation = old.rotation;
        camera.follow = scene.has(old.follow) ? fresh->find_object(scene.id_of(old.follow)) : ObjectId{};
        // What the game has not changed is the source's to change.
        const Camera& given = SceneAccess::loaded_camera(scene);
        if (old.bounds != given.bounds) camera.bounds = old.bounds;
        if (old.follow_offset != given.follow_offset) camera.follow_offset = old.follow_offset;
        if (old.lag != given.lag) camera.lag = old.lag;
        scene = std::move(*fresh++);
    }
    pack_ = pack;
    list_groups();
    return {};
}

Result<> SceneManager::mount(const Pack& more) {
    const auto joined = Pack::mount({pack_, more});
    if (!joined) return fail(joined.error());
    for (std::size_t i = 0; i < asset_kind_count; ++i) {
        const auto count = [&](const Pack& pack) { return tooling::count(pack, static_cast<AssetKind>(i)); };
        if (static_cast<AssetKind>(i) != AssetKind::source && count(*joined) < count(pack_) + count(more))
            return hot_reload(*joined);
    }
    for (auto& [id, scene] : scenes_) SceneAccess::extend(scene, *joined);
    pack_ = *joined;
    return {};
}

}  // namespace assetrt
