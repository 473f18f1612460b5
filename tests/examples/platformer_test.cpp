#include <algorithm>
#include <cmath>
#include <functional>

#include "demo_pack.h"
#include "platformer/game.h"
#include "runtime/gl/display.h"

namespace assetc::test {
namespace {

using assetrt::Key;
using platformer::Screen;

struct Session {
    explicit Session(const assetrt::Pack& pack, Screen first = Screen::menu,
                     std::optional<assetrt::WindowSettings> window = {})
        : app(pack, {.window = std::move(window), .logical_size = platformer::logical_size}),
          game(app.add<platformer::Game>(first)) {
        must(app.startup());
    }

    assetrt::Scene& scene() { return *app.scenes().current(); }
    assetrt::ObjectId fox() { return scene().find_object("Fox"); }
    Box body() { return scene().body(fox()); }

    void wait(int steps) {
        for (int i = 0; i < steps; ++i) must(app.step());
    }

    void tap(Key key) {
        app.input().keys.set(key, true);
        app.input().keys.set(key, false);
    }

    void click(Vec2 point) {
        app.input().mouse = point;
        app.input().mouse_buttons.set(assetrt::MouseButton::left, true);
        app.input().mouse_buttons.set(assetrt::MouseButton::left, false);
        wait(1);
    }

    std::vector<assetrt::ObjectId> all(std::string_view type) {
        std::vector<assetrt::ObjectId> found(scene().objects().begin(), scene().objects().end());
        std::erase_if(found, [&](assetrt::ObjectId id) { return scene().def(id).type != type; });
        return found;
    }

    assetrt::Application app;
    platformer::Game& game;
};

// Runs right and keeps firing, and jumps at walls and at water; on the ridge, only once it is stuck. Returns
// where the fox was at each step.
std::vector<Vec2> play_to_the_end(Session& session) {
    std::vector<Vec2> path;
    session.tap(Key::enter);
    session.wait(1);
    auto& keys = session.app.input().keys;
    keys.set(Key::right, true);
    while (session.game.screen() != Screen::won && path.size() < 5000) {
        const Box body = session.body();
        const auto blocked = [&](Vec2 from, Vec2 by) {
            return session.scene().cast_ray(from, by, {.solid_only = true}).has_value();
        };
        if (blocked({body.min.x + 1, body.max.y - 1}, {0, 2}) || blocked(body.max - Vec2{1, 1}, {0, 2})) {
            keys.set(Key::space, false);
            const bool stuck = !path.empty() && std::abs(path.back().x - body.min.x) < 0.01F;
            keys.set(Key::space, session.game.screen() == Screen::ridge
                                     ? stuck
                                     : blocked(body.max - Vec2{1, 4}, {20, 0}) ||
                                           !blocked(body.max - Vec2{1, 1}, {0, 100}));
        }
        if (path.size() % 12 == 0) session.tap(Key::x);
        session.wait(1);
        path.push_back(body.min);
    }
    return path;
}

TEST(Platformer, APlaythroughWithNoDisplayWinsTheSameWayEveryTime) {
    const TempDir folder;
    const assetrt::Pack pack = build_demo(folder);
    Session first(pack);
    Session second(pack);
    const std::vector<Vec2> path = play_to_the_end(first);
    ASSERT_EQ(first.game.screen(), Screen::won)
        << first.scene().name() << " at " << path.back().x << ", " << path.back().y;
    EXPECT_EQ(first.scene().name(), "levels/cave.tmx");
    EXPECT_GT(first.game.score().gems, 5);
    EXPECT_TRUE(play_to_the_end(second) == path);
    EXPECT_EQ(second.game.score(), first.game.score());

    first.wait(90);
    first.tap(Key::enter);
    first.wait(1);
    EXPECT_EQ(first.game.screen(), Screen::menu);
}

TEST(Platformer, AButtonIsOnlyItsOwnPixels) {
    const TempDir folder;
    const assetrt::Pack pack = build_demo(folder);
    Session session(pack);
    const Box sign = session.scene().box(session.scene().find_object("Play"));
    session.click(sign.min + Vec2{1, 1});
    EXPECT_EQ(session.game.screen(), Screen::menu);
    session.click(sign.center());
    EXPECT_EQ(session.game.screen(), Screen::forest);

    Session leaving(pack);
    leaving.click(leaving.scene().box(leaving.scene().find_object("Quit")).center());
    EXPECT_FALSE(leaving.app.running());
}

TEST(Platformer, ThePauseMenuHoldsTheLevelAndObeysTheMouseAndAGamepad) {
    const TempDir folder;
    Session session(build_demo(folder), Screen::ridge);
    const auto press = [&](assetrt::PadButton button) {
        for (const bool down : {true, false}) session.app.input().pads[0].buttons.set(button, down);
        session.wait(1);
    };
    const assetrt::ObjectId lift = session.scene().find_object("Lift");
    session.wait(10);
    press(assetrt::PadButton::start);
    const Box held = session.scene().box(lift);
    session.wait(30);
    EXPECT_EQ(session.scene().box(lift), held);
    ASSERT_EQ(session.app.scenes().shown().size(), 2U);

    const assetrt::Scene& menu = *session.app.scenes().shown().back();
    session.click(menu.box(menu.find_object("Play")).center());
    EXPECT_NE(session.scene().box(lift), held);
    for (const auto button : {assetrt::PadButton::start, assetrt::PadButton::down, assetrt::PadButton::a})
        press(button);
    EXPECT_EQ(session.game.screen(), Screen::menu);
    EXPECT_EQ(session.app.scenes().shown().size(), 1U);
}

TEST(Platformer, TheFoxDropsThroughALedgeAndRidesTheLiftWithItsLamp) {
    const TempDir folder;
    Session session(build_demo(folder), Screen::ridge);
    session.scene().teleport(session.fox(), {40, 120});
    session.wait(20);
    EXPECT_EQ(session.body().max.y, 160);
    session.app.input().keys.set(Key::down, true);
    session.wait(30);
    EXPECT_EQ(session.body().max.y, 208);
    session.app.input().keys.set(Key::down, false);

    const assetrt::ObjectId lift = session.scene().find_object("Lift");
    session.scene().teleport(session.fox(), session.scene().box(lift).min - Vec2{0, 31});
    for (int i = 0; i < 240; ++i) {
        session.wait(1);
        ASSERT_NEAR(session.body().max.y, session.scene().box(lift).min.y, 0.01) << i;
        const Vec2 lamp = session.scene().transform(session.scene().objects().back()) * Vec2{4, 9};
        ASSERT_LT(length(lamp - session.scene().point(session.fox(), "mouth").value()), 0.01F) << i;
    }
}

TEST(Platformer, BeetlesPatrolHurtAndCanBeStompedOrShot) {
    const TempDir folder;
    const assetrt::Pack pack = build_demo(folder);
    for (const Screen level : {Screen::forest, Screen::cave}) {
        Session session(pack, level);
        const std::vector<assetrt::ObjectId> beetles = session.all("beetle");
        session.wait(600);
        for (const assetrt::ObjectId beetle : beetles) {
            const Box body = session.scene().body(beetle);
            EXPECT_TRUE(session.scene().cast_ray(body.center(), {0, 12}, {.solid_only = true}))
                << "it left the ground at " << body.min.x;
        }
        const auto put_fox = [&](assetrt::ObjectId beetle, Vec2 offset) {
            session.scene().teleport(session.fox(), session.scene().object(beetle).position + offset);
        };
        put_fox(beetles.at(0), {-4, -40});
        session.wait(20);
        EXPECT_FALSE(session.scene().has(beetles[0]));
        EXPECT_EQ(session.game.score().hearts, 3);

        session.wait(60);
        put_fox(beetles.at(4), {-24, -16});
        session.tap(Key::x);
        session.wait(5);
        EXPECT_FALSE(session.scene().has(beetles[4]));

        put_fox(beetles.at(2), {-4, -16});
        session.wait(30);
        EXPECT_EQ(session.game.score().hearts, 2);
    }
}

TEST(Platformer, AFallCostsAHeartAndTheLastRestartsTheLevel) {
    const TempDir folder;
    Session session(build_demo(folder), Screen::forest);
    session.wait(10);
    const Vec2 start = session.body().min;
    for (const int hearts : {2, 1, 3}) {
        session.scene().teleport(session.fox(), {640, 250});
        session.wait(30);
        EXPECT_EQ(session.game.score().hearts, hearts);
        EXPECT_LT(length(session.body().min - start), 1);
    }
}

TEST(Platformer, RealKeysInARealWindowStartTheGameAndMoveTheFox) {
    if (!in_own_display("examples_tests")) return;
    const TempDir folder;
    Session session(build_demo(folder), Screen::menu,
                    {{.title = "Foxfire", .size = platformer::logical_size}});
    const auto comes_true = [&](const std::function<bool()>& condition) {
        for (int frame = 0; frame < 1000 && !condition(); ++frame) must(session.app.frame(1.0 / 60));
        return condition();
    };
    xdotool("Foxfire", "windowfocus --sync %1");
    run({"xdotool", "key", "Return"});
    ASSERT_TRUE(comes_true([&] { return session.game.screen() == Screen::forest; }));
    const Vec2 start = session.body().min;
    run({"xdotool", "keydown", "Right", "keydown", "space"});
    EXPECT_TRUE(comes_true(
        [&] { return session.body().min.x > start.x + 10 && session.body().min.y < start.y - 20; }));
    run({"xdotool", "key", "Escape"});
    EXPECT_TRUE(comes_true([&] { return session.game.paused(); }));
    run({"xdotool", "key", "Down", "Return"});
    EXPECT_TRUE(comes_true([&] { return session.game.screen() == Screen::menu; }));
}

}  // namespace
}  // namespace assetc::test
