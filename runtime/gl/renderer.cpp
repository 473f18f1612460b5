#include "assetrt/renderer.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "assetrt/scene_manager.h"
#include "gl/canvas.h"
#include "gl/gl_backend.h"

namespace assetrt {
namespace {

constexpr std::int64_t max_capture_pixels = 500'000'000;

/// Lets GLAD call a loader of either form.
template <class Loader>
GLADapiproc call_loader(void* loader, const char* name) {
    return reinterpret_cast<GLADapiproc>((*static_cast<Loader*>(loader))(name));
}

/// The earlier failure, if there is one.
Result<> first_error(const Result<>& earlier, const Result<>& later) { return earlier ? later : earlier; }

}  // namespace

struct Renderer::State {
    template <class Loader>
    static Result<Renderer> create(const Pack& pack, Loader loader) {
        if (loader == nullptr) return fail(ErrorCode::invalid_argument, "no function to load OpenGL with");
        gl::Context context{};
        if (auto loaded = load_context(context, call_loader<Loader>, static_cast<void*>(&loader)); !loaded) {
            return fail(loaded.error());
        }
        const gl::DrawScope scope(context);
        auto state = std::make_unique<State>(context, pack);
        if (auto program = state->programs.use({}, {}); !program) {
            return fail(ErrorCode::unsupported, program.error().message);
        }
        return Renderer(std::move(state));
    }

    State(const gl::Context& loaded, const Pack& first)
        : context(loaded),
          programs(context),
          backend(context, programs),
          pack(first),
          batcher(pack, backend) {}

    /// Starts afresh if the context was lost. Pages then load again as they are drawn.
    static void recover(std::unique_ptr<State>& state) {
        if (!state->backend.is_lost()) return;
        const gl::Context context = state->context;
        const gl::DrawScope scope(context);
        auto fresh = std::make_unique<State>(context, state->pack);
        fresh->programs.inherit(state->programs);
        fresh->runner = state->runner;
        fresh->batcher.set_task_runner(state->runner);
        state = std::move(fresh);
    }

    /// `target` is a part of the framebuffer, counted from its bottom left.
    Result<> draw(const DrawList& quads, Rect target, const Transform& to_target,
                  std::optional<Box> visible = {}) {
        backend.begin(target, to_target);
        const Result<> drawn = batcher.draw(quads, to_target, visible);
        const Result<> result = first_error(drawn, backend.end());
        // A context can go in the middle of a frame, which is then not shown.
        return result || backend.is_lost() ? Result<>{} : result;
    }

    /// Draws scenes, and then a list if there is one, into a target that is bound.
    Result<> draw(std::span<const Scene* const> scenes, const DrawList* quads, const View& view, Rect target,
                  const Transform& to_target) {
        Result<> result;
        for (const Scene* scene : scenes) {
            // The background goes by itself, or its texture would weigh on the shader of the first layer.
            list.clear();
            if (const auto& color = scene->settings().background) list.fill({{}, view.size}, *color);
            result = first_error(result, draw(list, target, to_target));
            list.clear();
            scene->draw(list, view);
            result = first_error(result, draw(list, target, to_target));
        }
        return quads != nullptr ? first_error(result, draw(*quads, target, to_target)) : result;
    }

    /// Call inside a DrawScope.
    Result<> show(std::span<const Scene* const> scenes, const DrawList* quads, const Viewport& viewport,
                  float alpha = 1) {
        const Rect pixels = viewport.pixels;
        if (pixels.empty()) return {};
        if (!(viewport.size.x > 0 && viewport.size.y > 0) || viewport.window.height <= 0) {
            return fail(ErrorCode::invalid_argument,
                        "the viewport lacks a size or a window; see fit_viewport");
        }
        const View view{viewport.size, alpha, {}, true, viewport.pixel_perfect};
        const Rect target{pixels.x, viewport.window.height - pixels.bottom(), pixels.width, pixels.height};
        const Vec2 size = to_vec2(pixels.size());
        if (!viewport.pixel_perfect)
            return draw(scenes, quads, view, target,
                        {{size.x / view.size.x, 0}, {0, size.y / view.size.y}, {}});

        if (std::max(view.size.x, view.size.y) > static_cast<float>(context.max_texture_side))
            return fail(ErrorCode::unsupported, "a pixel-perfect view is larger than this GPU's textures");
        const Size low{static_cast<int>(std::ceil(view.size.x)), static_cast<int>(std::ceil(view.size.y))};
        Result<> drawn;
        {
            // All that is drawn until the next clear() piles up here, so that blend modes see what is under
            // them.
            const gl::Canvas canvas(context, backend.low_resolution(low));
            if (std::exchange(low_size, low) != low) clear_framebuffer(context, clear_color);
            drawn = draw(scenes, quads, view, {0, 0, low.width, low.height}, {});
        }
        backend.begin(target, {});
        const Result<> enlarged = backend.enlarge(view.size);
        return backend.is_lost() ? Result<>{} : first_error(drawn, enlarged);
    }

    gl::Context context;
    gl::Programs programs;
    gl::GlBackend backend;
    Pack pack;
    TaskRunner runner;
    Batcher batcher;
    DrawList list;
    Color clear_color;
    Size low_size;  ///< Of the pixel-perfect picture; none while that has yet to be cleared.
};

Result<Renderer> Renderer::create(const Pack& pack, void* (*find_function)(const char*)) {
    return State::create(pack, find_function);
}

Result<Renderer> Renderer::create(const Pack& pack, void (*(*find_function)(const char*))()) {
    return State::create(pack, find_function);
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::set_pack(const Pack& pack) {
    state_->pack = pack;
    state_->batcher.set_pack(pack);
}

void Renderer::clear(Color color) {
    clear_framebuffer(state_->context, color);
    state_->clear_color = color;
    state_->low_size = {};
    state_->batcher.reset_stats();
}

Result<> Renderer::draw(const DrawList& list, const Viewport& viewport) {
    State::recover(state_);
    const gl::DrawScope scope(state_->context);
    state_->batcher.upload_preloaded();
    return state_->show({}, &list, viewport);
}

Result<> Renderer::draw(const Scene& scene, const Viewport& viewport, float alpha) {
    set_pack(scene.pack());
    State::recover(state_);
    const gl::DrawScope scope(state_->context);
    state_->batcher.upload_preloaded();
    return state_->show(std::array{&scene}, nullptr, viewport, alpha);
}

Result<> Renderer::draw(const SceneManager& scenes, const Viewport& viewport, float alpha) {
    set_pack(scenes.pack());
    State::recover(state_);
    const gl::DrawScope scope(state_->context);
    state_->batcher.follow(scenes.groups());
    state_->batcher.upload_preloaded();
    return state_->show(scenes.shown(), nullptr, viewport, alpha);
}

Result<Pixels> Renderer::capture(const DrawList& list, Size size, Color background) {
    const std::int64_t area = std::int64_t{size.width} * size.height;
    if (size.width < 1 || size.height < 1 || area > max_capture_pixels) {
        return fail(ErrorCode::invalid_argument,
                    "a picture must have from 1 to 500 million pixels, and this is " +
                        std::to_string(size.width) + "x" + std::to_string(size.height));
    }
    State::recover(state_);
    const gl::Context& context = state_->context;
    const gl::DrawScope scope(context);
    const int side =
        std::min({2048, context.max_texture_side, get_integer(context, GL_MAX_RENDERBUFFER_SIZE)});
    const gl::Canvas canvas(context, {std::min(size.width, side), std::min(size.height, side)});
    if (!canvas.usable()) return fail(ErrorCode::system, "OpenGL cannot make a framebuffer to draw into");

    Pixels picture{size, std::vector<std::uint8_t>(area * sizeof(Color))};
    for (int y = 0; y < size.height; y += side) {
        for (int x = 0; x < size.width; x += side) {
            const Rect tile{x, y, std::min(side, size.width - x), std::min(side, size.height - y)};
            const Rect target{0, 0, tile.width, tile.height};
            const auto visible = tile.size() != size ? std::optional(to_box(target)) : std::nullopt;
            clear_framebuffer(context, background);
            if (auto drawn = state_->draw(list, target, place(-to_box(tile).min), visible); !drawn)
                return fail(drawn.error());
            canvas.copy_to(picture, tile);
        }
    }
    return picture;
}

Result<Pixels> Renderer::capture_window(const DrawList& list, const Viewport& viewport, Color background) {
    State::recover(state_);
    const gl::Context& context = state_->context;
    const Size size = viewport.window;
    if (std::min(size.width, size.height) < 1)
        return fail(ErrorCode::invalid_argument, "the viewport lacks a window; see fit_viewport");
    if (std::max(size.width, size.height) > get_integer(context, GL_MAX_RENDERBUFFER_SIZE))
        return fail(ErrorCode::unsupported, "the window is larger than this GPU's framebuffers");
    const gl::DrawScope scope(context);
    const gl::Canvas canvas(context, size);
    if (!canvas.usable()) return fail(ErrorCode::system, "OpenGL cannot make a framebuffer to draw into");
    clear(background);
    if (auto drawn = state_->show({}, &list, viewport); !drawn) return fail(drawn.error());
    Pixels picture{size, std::vector<std::uint8_t>(sizeof(Color) * size.width * size.height)};
    canvas.copy_to(picture, {0, 0, size.width, size.height});
    return picture;
}

void Renderer::preload(std::span<const GroupId> groups) { state_->batcher.preload(groups); }

void Renderer::set_task_runner(TaskRunner runner) {
    state_->runner = runner;
    state_->batcher.set_task_runner(std::move(runner));
}

Result<> Renderer::load(std::span<const GroupId> groups) {
    State::recover(state_);
    return state_->batcher.load(groups);
}

void Renderer::keep_only(std::span<const GroupId> groups) { state_->batcher.keep_only(groups); }

bool Renderer::is_loaded(GroupId group) const { return state_->batcher.is_loaded(group); }

Result<ShaderId> Renderer::add_shader(std::string_view glsl) {
    State::recover(state_);
    const gl::DrawScope scope(state_->context);
    return state_->programs.add(glsl);
}

Result<> Renderer::set_uniform(ShaderId shader, std::string_view name, std::span<const float> values) {
    return state_->programs.set_uniform(shader, name, values);
}

Result<> Renderer::set_texture(ShaderId shader, std::string_view name, Pixels picture, Sampling sampling) {
    return state_->programs.set_texture(shader, name, std::move(picture), sampling);
}

// Drawing it undoes its trimming, rotation, scale and compression.
Result<> Renderer::set_texture(ShaderId shader, std::string_view name, SpriteId sprite, Sampling sampling) {
    if (!state_->pack.has(sprite))
        return fail(ErrorCode::not_found, "the renderer's pack has no such sprite");
    DrawList list;
    list.add({{}, sprite});
    auto picture = capture(list, state_->pack.sprite(sprite).size);
    return picture ? set_texture(shader, name, std::move(*picture), sampling) : fail(picture.error());
}

RenderStats Renderer::stats() const { return state_->batcher.stats(); }

}  // namespace assetrt
