#include "assetrt/application.h"

#include <functional>

#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"
#include "support/allocations.h"

namespace assetc::test {
namespace {

using assetrt::Application;
using assetrt::Key;
using assetrt::Message;
using assetrt::Result;

/// Writes down what happens to it.
struct Witness : assetrt::Component {
    Witness(std::uint32_t id, std::string name, std::string& shared_log)
        : Component(id, std::move(name)), log(shared_log) {}

    Result<> startup(Application& /*app*/) override {
        log += " +" + name();
        return name() == "bad" ? assetrt::fail(assetrt::ErrorCode::not_found, "no map") : Result<>{};
    }
    void update(Application& app, float /*seconds*/) override {
        if (on_update) on_update(app);
    }
    void after_update(Application& app, float /*seconds*/) override {
        if (on_after_update) on_after_update(app);
    }
    void receive(Application& app, const Message& message) override {
        log += " " + name() + std::to_string(message.type);
        if (message.type == 7) app.post({8, {}, 1});
    }
    void draw(Application& /*app*/, assetrt::DrawList& list) override { list.fill({{0, 0}, {1, 1}}, green); }
    void resize(Application& app) override { log += " " + std::to_string(app.viewport().pixels.width); }
    void shutdown(Application& /*app*/) override { log += " -" + name(); }

    std::string& log;
    std::function<void(Application&)> on_update, on_after_update;
};

struct Engine : testing::Test {
    Witness& add(std::uint32_t id, const char* name) { return app.add<Witness>(id, name, log); }

    TempDir folder;
    assetrt::Pack pack =
        build_pack(folder, {{"a.png", plain_image({1, 1}, red)}},
                   {{"a.xml", R"(<scene><layer id="0"><gameobject id="1"><sprite file="a.png"/>
                                        <direction x="1" y="0"/><speed value="40"/></gameobject></layer></scene>)"}});
    std::string log;
    Application app{pack, {.window = std::nullopt, .logical_size = {100, 50}, .steps_per_second = 100}};
};

TEST_F(Engine, ComponentsStartInOrderAndStopInReverse) {
    add(1, "a");
    Witness& b = add(2, "b");
    b.on_update = [&](Application& running) {
        running.find(3) == nullptr ? void(add(3, "late")) : running.quit();
    };
    EXPECT_EQ(app.find("b"), &b);
    EXPECT_EQ(app.find("c"), nullptr);
    must(app.run());
    EXPECT_EQ(log, " +a +b +late -late -b -a");
    EXPECT_FALSE(app.step());
}

TEST_F(Engine, WhenOneCannotStartOnlyThoseBeforeItStop) {
    add(1, "a");
    add(2, "b");
    add(3, "bad");
    add(4, "d");
    EXPECT_EQ(app.run().error().message, "bad did not start: no map");
    EXPECT_EQ(log, " +a +b +bad -b -a");
}

TEST_F(Engine, TwoComponentsMayNotShareAnId) {
    add(1, "a");
    add(1, "b");
    EXPECT_EQ(app.startup().error().message, "b did not start: its id is that of a");
    EXPECT_EQ(log, " +a -a");
}

TEST_F(Engine, MessagesReachOneOrAllAndAnswersComeAStepLater) {
    add(1, "a");
    add(2, "b");
    must(app.startup());
    log.clear();
    app.post({5});
    app.post({6, {}, 99});
    app.post({7, {}, 2});
    must(app.step());
    EXPECT_EQ(log, " a5 b5 b7");
    must(app.step());
    app.resize({300, 100});
    app.resize({300, 100});
    EXPECT_EQ(log, " a5 b5 b7 a8 200 200");
}

TEST_F(Engine, StepsFollowTheTimeAndEachPressIsSeenOnce) {
    int steps = 0;
    int presses = 0;
    add(1, "a").on_update = [&](Application& running) {
        ++steps;
        presses += running.input().keys.pressed(Key::space) ? 1 : 0;
    };
    must(app.startup());
    app.input().keys.set(Key::space, true);
    app.input().keys.set(Key::space, false);
    for (const auto& [seconds, total] :
         {std::pair{0.004, 0}, {0.031, 3}, {-1.0, 3}, {NAN, 3}, {1e300, 28}, {0.006, 29}}) {
        must(app.frame(seconds));
        EXPECT_EQ(steps, total) << seconds;
    }
    EXPECT_EQ(presses, 1);
    EXPECT_NEAR(app.view().alpha, 0.1, 1e-4);
}

TEST_F(Engine, AfterUpdateSeesTheSceneOfTheSameStep) {
    std::vector<double> times;
    Witness& witness = add(1, "a");
    witness.on_update = witness.on_after_update = [&](Application& running) {
        times.push_back(running.scenes().current()->time());
    };
    must(app.startup());
    must(app.scenes().load(0, "a.xml"));
    must(app.scenes().switch_to(0));
    must(app.step());
    EXPECT_EQ(times, (std::vector<double>{0, 0.01F}));
}

TEST_F(Engine, CaptureGivesTheWindowsPixels) {
    for (const bool pixel_perfect : {false, true}) {
        Application shown(pack, {.window = {{.size = {10, 2}, .hidden = true}},
                                 .logical_size = {4, 1},
                                 .steps_per_second = 25,
                                 .clear_color = blue,
                                 .pixel_perfect = pixel_perfect});
        shown.add<Witness>(1, "a", log);
        must(shown.startup());
        must(shown.scenes().load(0, "a.xml"));
        must(shown.scenes().switch_to(0));
        must(shown.frame(0.079));
        // The red pixel is at 1.56.
        const std::vector<Color> row =
            pixel_perfect ? std::vector{blue, green, green, blue, blue, red, red, blue, blue, blue}
                          : std::vector{blue, green, green, blue, red, red, blue, blue, blue, blue};
        Image expected{10, 2, row};
        expected.pixels.insert(expected.pixels.end(), row.begin(), row.end());
        EXPECT_TRUE(alike(to_image(must(shown.capture())), expected)) << pixel_perfect;
    }
}

TEST_F(Engine, FramesInterpolateDrawOverlaysAndAllocateNothing) {
    Application shown(
        pack,
        {.window = {{.size = {64, 8}, .hidden = true}}, .logical_size = {8, 1}, .steps_per_second = 10});
    shown.add<Witness>(1, "a", log).on_update = [](Application& running) { running.post({1, 2.0, 99}); };
    must(shown.startup());
    must(shown.scenes().load(0, "a.xml"));
    must(shown.scenes().switch_to(0));
    must(shown.frame(0.175));
    // Three quarters of the way through a step of 4 pixels.
    EXPECT_TRUE(alike(to_image(must(shown.capture_view())),
                      {8, 1, {green, black, black, red, black, black, black, black}}));

    for (int i = 0; i < 3; ++i) must(shown.frame(0.1));
    const std::size_t before = allocation_count();
    for (int i = 0; i < 20; ++i) must(shown.frame(0.1));
    EXPECT_EQ(allocation_count(), before);
}

}  // namespace
}  // namespace assetc::test
