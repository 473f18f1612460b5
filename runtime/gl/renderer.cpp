#include "assetrt/renderer.h"

#include <algorithm>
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
        backend.begin(target);
        const Result<> drawn = batcher.draw(quads, to_target, visible);
        const Result<> result = first_error(drawn, backend.end());
        // A context can go in the middle of a frame, which is then not shown.
        return result || backend.is_lost() ? Result<>{} : result;
    }

    /// Call inside a DrawScope.
    Result<> draw(const DrawList& quads, const Viewport& viewport) {
        const Rect pixels = viewport.pixels;
        if (pixels.empty()) return {};
        if (!(viewport.size.x > 0 && viewport.size.y > 0) || viewport.window.height <= 0) {
            return fail(ErrorCode::invalid_argument,
                        "the viewport lacks a size or a window; see fit_viewport");
        }
        const Vec2 size = to_vec2(pixels.size());
        return draw(quads, {pixels.x, viewport.window.height - pixels.bottom(), pixels.width, pixels.height},
                    {{size.x / viewport.size.x, 0}, {0, size.y / viewport.size.y}, {}});
    }

    Result<> draw(const Scene& scene, const Viewport& viewport, float alpha) {
        // The background goes by itself, or its texture would weigh on the shader of the first layer.
        list.clear();
        if (const auto& color = scene.settings().background) list.fill({{}, viewport.size}, *color);
        const Result<> background = draw(list, viewport);
        list.clear();
        scene.draw(list, {viewport.size, alpha});
        return first_error(background, draw(list, viewport));
    }

    gl::Context context;
    gl::Programs programs;
    gl::GlBackend backend;
    Pack pack;
    TaskRunner runner;
    Batcher batcher;
    DrawList list;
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
    state_->batcher.reset_stats();
}

Result<> Renderer::draw(const DrawList& list, const Viewport& viewport) {
    State::recover(state_);
    const gl::DrawScope scope(state_->context);
    state_->batcher.upload_preloaded();
    return state_->draw(list, viewport);
}

Result<> Renderer::draw(const Scene& scene, const Viewport& viewport, float alpha) {
    set_pack(scene.pack());
    State::recover(state_);
    const gl::DrawScope scope(state_->context);
    state_->batcher.upload_preloaded();
    return state_->draw(scene, viewport, alpha);
}

Result<> Renderer::draw(const SceneManager& scenes, const Viewport& viewport, float alpha) {
    set_pack(scenes.pack());
    State::recover(state_);
    const gl::DrawScope scope(state_->context);
    state_->batcher.follow(scenes.groups());
    state_->batcher.upload_preloaded();
    Result<> result;
    for (const Scene* scene : scenes.shown())
        result = first_error(result, state_->draw(*scene, viewport, alpha));
    return result;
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

RenderStats Renderer::stats() const { return state_->batcher.stats(); }

}  // namespace assetrt
