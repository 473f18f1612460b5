// The optional engine: a window, a renderer, scenes, and components that a fixed-step loop drives.
//
//     struct Game : assetrt::Component {
//         Game() : Component(1, "game") {}
//         assetrt::Result<> startup(assetrt::Application& app) override {
//             const auto scene = app.scenes().load(0, "forest.xml");
//             return scene ? app.scenes().switch_to(0) : assetrt::fail(scene.error());
//         }
//         void update(assetrt::Application& app, float) override {
//             if (app.input().keys.pressed(assetrt::Key::escape)) app.quit();
//         }
//     };
//
//     assetrt::Application app(*pack, {.window = {{.title = "Forest"}}, .logical_size = {320, 180}});
//     app.add<Game>();
//     if (auto ran = app.run(); !ran) return report(ran.error());
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "assetrt/fixed_step.h"
#include "assetrt/renderer.h"
#include "assetrt/scene_manager.h"
#include "assetrt/window.h"

namespace assetrt {

class Application;

/// What components tell each other.
struct Message {
    std::uint32_t type = 0;  ///< The game gives the numbers their meanings.
    std::variant<std::monostate, std::int64_t, double, Vec2, ObjectId, std::string> value;
    std::optional<std::uint32_t> receiver;  ///< A component's id. With none, every component gets it.
};

/// A part of a game. Each call goes to the components in the order in which they were added.
class Component {
public:
    /// No two components of an application may share an id.
    Component(std::uint32_t id, std::string name) : id_(id), name_(std::move(name)) {}
    Component(const Component&) = delete;
    Component& operator=(const Component&) = delete;
    virtual ~Component() = default;

    /// As it was made with.
    std::uint32_t id() const { return id_; }
    const std::string& name() const { return name_; }

    /// If this fails, the components before it are shut down, but not this one.
    virtual Result<> startup(Application& /*app*/) { return {}; }
    /// One step, before the shown scenes take theirs.
    virtual void update(Application& /*app*/, float /*seconds*/) {}
    /// The same step, after they have: contacts, attachments and cameras are up to date.
    virtual void after_update(Application& /*app*/, float /*seconds*/) {}
    /// A message, at the end of the step in which it was posted.
    virtual void receive(Application& /*app*/, const Message& /*message*/) {}
    /// Adds what goes over the scenes, such as a HUD, in logical pixels.
    virtual void draw(Application& /*app*/, DrawList& /*list*/) {}
    /// The viewport has changed.
    virtual void resize(Application& /*app*/) {}
    /// This alone goes in reverse order.
    virtual void shutdown(Application& /*app*/) {}

private:
    std::uint32_t id_;
    std::string name_;
};

/// How an Application is set up.
struct ApplicationSettings {
    /// With none there is no renderer either, and no need of a display or OpenGL: for servers and tests.
    std::optional<WindowSettings> window = WindowSettings{};
    Size logical_size;  ///< Of the view. With 0 by 0, the view is the window, pixel for pixel.
    Scaling scaling = Scaling::letterbox;
    int steps_per_second = 60;        ///< Held to between 1 and 10,000.
    Color clear_color{0, 0, 0, 255};  ///< Of the bars, and behind a scene that has no background.
    bool pixel_perfect = false;       ///< Draws at the logical size, and then enlarges that picture.
};

/// Call run(); or startup(), then frame() or step() from a loop of your own, then shutdown(). Use it from the
/// main thread.
class Application {
public:
    /// Keeps the pack open. Nothing starts until startup() or run().
    explicit Application(Pack pack, ApplicationSettings settings = {});
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    ~Application();

    /// Makes a component, which the application owns. One that is added while it runs starts before the next
    /// step, and ends the run if it cannot.
    template <class T, class... Arguments>
    T& add(Arguments&&... arguments) {
        components_.push_back(std::make_unique<T>(std::forward<Arguments>(arguments)...));
        return static_cast<T&>(*components_.back());
    }

    /// The first component of that id or name, or null. It lives as long as the application.
    Component* find(std::uint32_t id) const;
    Component* find(std::string_view name) const;

    /// Queues a message. One that is posted in answer to another arrives a step later.
    void post(Message message) { posted_.push_back(std::move(message)); }

    /// Starts up, runs frames in real time until quit() or a failure, and shuts down.
    Result<> run();

    /// Opens the window and starts the components. On failure, what had started is shut down.
    Result<> startup();
    /// Reads input, takes the steps that so many seconds call for, and draws.
    Result<> frame(double seconds);
    /// One step: components update, scenes update, after_update runs, messages arrive, and presses are
    /// forgotten.
    Result<> step();
    /// Fits the view to a window of this many pixels. With a real window, frame() does so.
    void resize(Size window);
    /// Stops the components that started, last first, and closes the window. The destructor does so too.
    void shutdown();

    /// Ends run() after this step. Closing the window does the same.
    void quit() { running_ = false; }
    /// Whether it has started, and has neither quit nor shut down.
    bool running() const { return running_; }

    /// What the window would show now, pixel for pixel and with its bars: RGBA8 with straight alpha.
    Result<Pixels> capture();
    /// The view alone, drawn at its logical size.
    Result<Pixels> capture_view();

    /// Its parts, which live as long as it does. The pack is that of the scenes, so it follows a reload.
    SceneManager& scenes() { return scenes_; }
    const Pack& pack() const { return scenes_.pack(); }
    Input& input() { return input_; }
    const Viewport& viewport() const { return viewport_; }
    /// How the scenes are seen, for picking and for drawing in step with them.
    View view() const { return {viewport_.size, clock_.alpha(), {}, true, viewport_.pixel_perfect}; }

    /// It owns both from startup to shutdown. They are null outside that time, and with no window.
    Window* window() { return window_ ? &*window_ : nullptr; }
    Renderer* renderer() { return renderer_ ? &*renderer_ : nullptr; }

private:
    Result<> open_window();
    Result<> start_components();
    void deliver_messages();
    void add_overlays();
    Result<> draw();
    Result<> list_whole_frame();

    ApplicationSettings settings_;
    std::optional<Window> window_;
    std::optional<Renderer> renderer_;
    SceneManager scenes_;
    std::vector<std::unique_ptr<Component>> components_;
    std::size_t started_ = 0;
    std::vector<Message> posted_, arriving_;
    Input input_;
    Viewport viewport_;
    FixedStep clock_;
    DrawList list_;
    bool running_ = false;
};

}  // namespace assetrt
