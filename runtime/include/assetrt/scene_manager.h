// Keeps the scenes of one pack, under ids of the game's choosing, and says which of them show.
//
//     enum : std::uint32_t { level, hud };
//     assetrt::SceneManager scenes(*pack);
//     if (auto loaded = scenes.load(level, "levels/forest.xml"); !loaded) return report(loaded.error());
//     if (auto loaded = scenes.load(hud, "hud.xml"); !loaded) return report(loaded.error());
//     scenes.switch_to(level);
//     scenes.show(hud);
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "assetrt/scene.h"

namespace assetrt {

/// An object, and the scene that it is in.
struct SceneObject {
    Scene* scene = nullptr;
    ObjectId object;

    /// Whether one was found.
    explicit operator bool() const { return scene != nullptr; }
};

/// Owns scenes. A pointer to one stays valid until its id is freed, and names whichever scene has that id.
class SceneManager {
public:
    /// Keeps the pack open.
    explicit SceneManager(Pack pack);
    SceneManager(SceneManager&&) = default;
    SceneManager& operator=(SceneManager&&) = default;

    /// The pack of all its scenes: the newest that it has reloaded or mounted.
    const Pack& pack() const { return pack_; }

    /// Loads a scene, by its name in the pack or its `name` attribute, and registers it, not yet shown. It
    /// replaces any scene of that id, and then shows if that did; on failure nothing changes.
    Result<Scene*> load(std::uint32_t id, std::string_view name);
    /// Likewise registers a scene of the same pack that was made elsewhere.
    Result<Scene*> add(std::uint32_t id, Scene scene);
    /// Hides and destroys one scene, or all. An unknown id does nothing.
    void free(std::uint32_t id);
    void free_all();

    /// A registered scene, by id, or by its name in the pack or its `name` attribute; null if there is none.
    Scene* find(std::uint32_t id);
    Scene* find(std::string_view name);
    /// Looks in the shown scenes from the front, and then in the others.
    SceneObject find_object(std::string_view name);
    SceneObject find_object(std::uint32_t id);

    /// Shows this scene and no other.
    Result<> switch_to(std::uint32_t id);
    /// Shows this scene in front of those that show already.
    Result<> show(std::uint32_t id);
    /// Stops showing a scene, which keeps its state.
    void hide(std::uint32_t id);
    /// The scenes that show, from back to front. Valid until one is shown, hidden or freed.
    std::span<Scene* const> shown() const { return shown_; }
    /// The rearmost scene that shows, or null.
    Scene* current() const { return shown_.empty() ? nullptr : shown_.front(); }

    /// As for a Scene, over those that show.
    void update(float seconds);
    void draw(DrawList& list, const View& view) const;
    SceneObject pick(Vec2 point, const View& view) const;

    /// The sprite groups that registered scenes need, in order. A renderer may unload the rest.
    std::span<const GroupId> groups() const { return groups_; }

    /// Plays on with a newer build of the pack, as Scene::hot_reload does. If any scene cannot, nothing
    /// changes.
    Result<> hot_reload(const Pack& pack);

    /// Loads every scene afresh from a newer build of the pack, and leaves each camera where it is. Handles
    /// go stale. If a scene is missing there, or was made in code, nothing changes.
    Result<> reload(const Pack& pack);

    /// Mounts another pack over its own, as Pack::mount does. The scenes play on, and take any
    /// assets that it replaces as by hot_reload().
    Result<> mount(const Pack& more);

private:
    Result<Scene> load_fresh(const Pack& pack, std::string_view name);
    void list_groups();
    template <class Key>
    SceneObject search(Key key);

    Pack pack_;
    std::map<std::uint32_t, Scene> scenes_;
    std::vector<Scene*> shown_;
    std::vector<GroupId> groups_;
    std::uint32_t loads_ = 0;
};

}  // namespace assetrt
