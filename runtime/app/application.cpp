#include "assetrt/application.h"

#include <chrono>
#include <cmath>

#include "app/devices.h"

namespace assetrt {

// Components may be added from any callback, so the loops over them go by index.

Application::Application(Pack pack, ApplicationSettings settings)
    : settings_(std::move(settings)), scenes_(std::move(pack)), clock_(settings_.steps_per_second) {
    const bool has_logical_size = settings_.logical_size != Size{};
    resize(has_logical_size ? settings_.logical_size : settings_.window.value_or(WindowSettings{}).size);
}

Application::~Application() {
    shutdown();
    // Later components may refer to earlier ones.
    while (!components_.empty()) components_.pop_back();
}

Component* Application::find(std::uint32_t id) const {
    for (const auto& component : components_) {
        if (component->id() == id) return component.get();
    }
    return nullptr;
}

Component* Application::find(std::string_view name) const {
    for (const auto& component : components_) {
        if (component->name() == name) return component.get();
    }
    return nullptr;
}

Result<> Application::run() {
    using Clock = std::chrono::steady_clock;
    Result<> result = running_ ? Result<>{} : startup();
    for (Clock::time_point last = Clock::now(); result && running_;) {
        const Clock::time_point now = Clock::now();
        result = frame(std::chrono::duration<double>(now - std::exchange(last, now)).count());
        const std::chrono::duration<double> to_next_step(clock_.step() * (1 - clock_.alpha()));
        if (!window_) app::rest(now + to_next_step - Clock::now());
    }
    shutdown();
    return result;
}

Result<> Application::startup() {
    running_ = true;
    Result<> result = open_window();
    if (result) result = start_components();
    if (!result) shutdown();
    return result;
}

Result<> Application::open_window() {
    if (!settings_.window || window_) return {};
    Result<Window> window = Window::open(*settings_.window);
    if (!window) return fail(window.error());
    window_ = std::move(*window);
    Result<Renderer> renderer = Renderer::create(pack(), Window::find_gl_function);
    if (!renderer) return fail(renderer.error());
    renderer_ = std::move(*renderer);
    resize(window_->size());
    return {};
}

Result<> Application::start_components() {
    for (; started_ < components_.size(); ++started_) {
        Component& component = *components_[started_];
        const Component& owner = *find(component.id());
        const Result<> result = &owner == &component
                                    ? component.startup(*this)
                                    : fail(ErrorCode::invalid_argument, "its id is that of " + owner.name());
        if (!result) {
            quit();
            return fail(result.error().code, component.name() + " did not start: " + result.error().message);
        }
    }
    return {};
}

Result<> Application::frame(double seconds) {
    if (window_) {
        if (!window_->poll(input_, viewport_)) quit();
        resize(window_->size());
    }
    for (int steps = clock_.advance(seconds); steps > 0 && running_; --steps) {
        if (Result<> stepped = step(); !stepped) return stepped;
    }
    return running_ && renderer_ ? draw() : Result<>{};
}

Result<> Application::step() {
    if (!running_) return fail(ErrorCode::invalid_argument, "the application is not running");
    if (Result<> started = start_components(); !started) return started;
    for (std::size_t i = 0; i < started_; ++i) components_[i]->update(*this, clock_.step());
    scenes_.update(clock_.step());
    for (std::size_t i = 0; i < started_; ++i) components_[i]->after_update(*this, clock_.step());
    deliver_messages();
    input_.end_step();
    return {};
}

void Application::deliver_messages() {
    arriving_.swap(posted_);
    for (const Message& message : arriving_) {
        for (std::size_t i = 0; i < started_; ++i) {
            Component& component = *components_[i];
            if (!message.receiver || *message.receiver == component.id()) component.receive(*this, message);
        }
    }
    arriving_.clear();
    // The two queues take turns, so what one has needed the other will.
    posted_.reserve(arriving_.capacity());
}

void Application::resize(Size window) {
    if (window == viewport_.window) return;
    viewport_ = fit_viewport(window, settings_.logical_size, settings_.scaling);
    viewport_.pixel_perfect = settings_.pixel_perfect;
    for (std::size_t i = 0; i < started_; ++i) components_[i]->resize(*this);
}

void Application::shutdown() {
    running_ = false;
    while (started_ > 0) components_[--started_]->shutdown(*this);
    posted_.clear();
    renderer_.reset();
    window_.reset();
}

void Application::add_overlays() {
    for (std::size_t i = 0; i < started_; ++i) {
        list_.set_state({});
        components_[i]->draw(*this, list_);
    }
}

Result<> Application::draw() {
    renderer_->clear(settings_.clear_color);
    if (Result<> drawn = renderer_->draw(scenes_, viewport_, clock_.alpha()); !drawn) return drawn;
    list_.clear();
    add_overlays();
    if (!renderer_) return {};  // A component has shut the application down.
    Result<> drawn = renderer_->draw(list_, viewport_);
    window_->present();
    return drawn;
}

Result<> Application::list_whole_frame() {
    if (!renderer_)
        return fail(ErrorCode::unsupported, "there is no window to draw with; a hidden one will do");
    list_.clear();
    for (const Scene* scene : scenes_.shown()) {
        if (const auto& color = scene->settings().background) list_.fill({{}, viewport_.size}, *color);
        scene->draw(list_, view());
    }
    add_overlays();
    if (!renderer_) return fail(ErrorCode::invalid_argument, "the application is not running");
    renderer_->set_pack(pack());
    return {};
}

Result<Pixels> Application::capture() {
    if (Result<> listed = list_whole_frame(); !listed) return fail(listed.error());
    return renderer_->capture_window(list_, viewport_, settings_.clear_color);
}

Result<Pixels> Application::capture_view() {
    if (Result<> listed = list_whole_frame(); !listed) return fail(listed.error());
    const Size size{static_cast<int>(std::lround(viewport_.size.x)),
                    static_cast<int>(std::lround(viewport_.size.y))};
    return renderer_->capture(list_, size, settings_.clear_color);
}

}  // namespace assetrt
