#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "assetplay/browser.h"
#include "assetplay/options.h"
#include "assetrt/scene.h"

namespace assetplay {

/// What is on show: a scene or the browser, with its camera.
class Stage {
public:
    /// Sets up a scene, or the browser if `scene` is none, as the options ask. Throws a CommandError.
    Stage(const assetrt::Pack& pack, assetrt::SceneId scene, const Options& options);

    const assetrt::Pack& pack() const { return pack_; }

    /// None and null for the browser.
    assetrt::SceneId scene_id() const { return scene_id_; }
    const assetrt::Scene* scene() const { return scene_ ? &*scene_ : nullptr; }

    assetrt::Camera& camera() { return scene_ ? scene_->camera() : browser_camera_; }
    assetrt::Box bounds() const { return scene_ ? scene_->bounds() : browser_->bounds(); }
    const std::optional<assetrt::Color>& background() const { return background_; }

    void update(float seconds);
    void draw(assetrt::DrawList& list, const assetrt::View& view, bool boxes) const;

    /// What lies at a point of the view; empty if nothing does.
    std::string describe_at(assetrt::Vec2 point, const assetrt::View& view) const;

    /// The browser's sound at a point of the view, or none.
    assetrt::SoundId sound_at(assetrt::Vec2 point, const assetrt::View& view) const;

private:
    void advance(double seconds);

    assetrt::Pack pack_;
    assetrt::SceneId scene_id_;
    std::optional<assetrt::Scene> scene_;
    std::optional<Browser> browser_;  ///< If there is no scene.
    assetrt::Camera browser_camera_;
    std::optional<assetrt::Color> background_;
};

/// The stage that the command line names. A scene or layer that is not there is a CommandError.
Stage open_stage(const assetrt::Pack& pack, const Options& options);

/// The scene of that name or title, or a CommandError that lists those there are.
assetrt::SceneId require_scene(const assetrt::Pack& pack, std::string_view name);

}  // namespace assetplay
