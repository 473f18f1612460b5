#include <algorithm>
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

// Runs right and keeps firing, and jumps at walls and at water. Returns where the fox was at each step.
std::vector<Vec2> play_to_the_end(Session& session) {
    std::vector<Vec2> path;
    session.tap(Key::enter);
    session.wait(1);
    auto& keys = session.app.input().keys;
    keys.set(Key::right, true);
    while (session.game.screen() != Screen::won && path.size() < 3000) {
        const Box body = session.body();
        const auto blocked = [&](Vec2 from, Vec2 by) {
            return session.scene().cast_ray(from, by, {.solid_only = true}).has_value();
        };
        if (blocked({body.min.x + 1, body.max.y - 1}, {0, 2}) || blocked(body.max - Vec2{1, 1}, {0, 2})) {
            keys.set(Key::space, false);
            keys.set(Key::space,
                     blocked(body.max - Vec2{1, 4}, {20, 0}) || !blocked(body.max - Vec2{1, 1}, {0, 100}));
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
    EXPECT_TRUE(comes_true([&] { return session.game.screen() == Screen::menu; }));
}

}  // namespace
}  // namespace assetc::test
