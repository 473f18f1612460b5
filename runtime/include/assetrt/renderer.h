// The renderer for OpenGL 3.3 and OpenGL ES 3. It owns no window: it draws into whatever framebuffer is
// bound.
//
//     auto renderer = assetrt::Renderer::create(*pack, SDL_GL_GetProcAddress);
//     if (!renderer) return report(renderer.error());
//     // Every frame:
//     renderer->clear({0, 0, 0, 255});
//     renderer->draw(*scene, viewport);
//
// The context that was current for create() must be current for every call, the destructor included. Calls
// put back the OpenGL state that they change, except the GL_TEXTURE_2D_ARRAY and sampler bindings of texture
// units 0 to 14, and the GL_TEXTURE_2D and sampler bindings of units 15 to 22 if a shader has textures. The
// scissor box, stencil test, colour mask and polygon mode apply as the caller set them.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "assetrt/batcher.h"
#include "assetrt/camera.h"
#include "assetrt/draw_list.h"
#include "assetrt/error.h"
#include "assetrt/pack.h"

namespace assetrt {

class Scene;
class SceneManager;

/// How a shader reads a texture of its own.
struct Sampling {
    Filter filter = Filter::nearest;
    bool repeat = true;  ///< If not, its edges stretch on for ever.
};

/// Draws the sprites of one Pack, which may be a mounted set. A group of sprites loads when it is first
/// drawn, unless it was preloaded.
class Renderer {
public:
    /// Takes the function that finds OpenGL's entry points, in the form of SDL's or of GLFW's. It keeps the
    /// pack open.
    static Result<Renderer> create(const Pack& pack, void* (*find_function)(const char*));
    static Result<Renderer> create(const Pack& pack, void (*(*find_function)(const char*))());

    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// Frees every group and goes on with another pack; shaders stay. Drawing a scene of another pack does
    /// this too, so mount packs that show at once.
    void set_pack(const Pack& pack);

    /// Fills the whole framebuffer, and starts the counts of stats() again.
    void clear(Color color);

    /// Draws a list. If a group cannot be loaded, the rest is drawn and the Error says why.
    Result<> draw(const DrawList& list, const Viewport& viewport);

    /// Draws a scene over its background colour, if it has one, `alpha` of the way through its last step.
    Result<> draw(const Scene& scene, const Viewport& viewport, float alpha = 1);

    /// Draws the scenes that a manager shows. After its scenes change, frees the groups that none of them
    /// needs and that nothing else draws, but for those that were loaded ahead and are not yet used.
    Result<> draw(const SceneManager& scenes, const Viewport& viewport, float alpha = 1);

    /// Draws a list into a picture of any size, a pixel for each logical pixel. It is RGBA8 with straight
    /// alpha.
    Result<Pixels> capture(const DrawList& list, Size size, Color background = {});

    /// Gives all that a window would hold after clear(background) and draw(list, viewport).
    Result<Pixels> capture_window(const DrawList& list, const Viewport& viewport, Color background = {});

    /// Starts decoding groups on another thread. Later calls of draw() upload them, one each; if the system
    /// gives no thread, those calls decode them too.
    void preload(std::span<const GroupId> groups);

    /// Has pages decoded on the game's threads. With an empty one, preload() starts a thread of its own, and
    /// other loads use only the thread that calls.
    void set_task_runner(TaskRunner runner);

    /// Loads groups now, so that any Error comes here.
    Result<> load(std::span<const GroupId> groups);

    /// Frees every group but these.
    void keep_only(std::span<const GroupId> groups);

    /// Whether a group is on the GPU.
    bool is_loaded(GroupId group) const;

    /// Compiles GLSL 3.30, or under OpenGL ES its GLSL ES 3.00, that defines `vec4 shade()`, for a layer, an
    /// object or a DrawState; docs/rendering.md lists what it may use. The Error holds the compiler's
    /// messages.
    Result<ShaderId> add_shader(std::string_view glsl);

    /// Sets a shader's uniform of type float, vec2, vec3 or vec4, or the start of an array of them.
    Result<> set_uniform(ShaderId shader, std::string_view name, std::span<const float> values);

    /// Gives a shader's `uniform sampler2D` a copy of a picture: RGBA8 pixels, or a sprite's whole frame with
    /// straight alpha. Its top left is at 0, 0. A sampler that has none reads as transparent.
    Result<> set_texture(ShaderId shader, std::string_view name, Pixels picture, Sampling sampling = {});
    Result<> set_texture(ShaderId shader, std::string_view name, SpriteId sprite, Sampling sampling = {});

    /// What it has done since the last clear(), and what it holds.
    RenderStats stats() const;

private:
    struct State;

    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace assetrt
