#include "assetrt/scene_manager.h"
#include "runtime/scene/stage.h"

namespace assetrt {
namespace {

class Manager : public testing::Test {
protected:
    SceneManager scenes{stage_pack()};
    Scene* first = scenes.load(1, "first.xml").value();
    Scene* second = scenes.load(2, "Wood").value();
};

TEST_F(Manager, FindsScenesAndObjectsByIdOrName) {
    EXPECT_EQ(scenes.find(1), first);
    EXPECT_EQ(scenes.find("Meadow"), first);
    EXPECT_EQ(scenes.find("second.xml"), second);
    EXPECT_EQ(scenes.find(3), nullptr);
    EXPECT_EQ(scenes.find_object("Owl").scene, second);
    EXPECT_EQ(scenes.find_object(7).object, first->find_object("Fox"));
    EXPECT_FALSE(scenes.find_object("Bear"));
    EXPECT_FALSE(second->has(first->find_object("Fox")));
    EXPECT_EQ(scenes.load(1, "third.xml").error().message, "the pack has no scene named 'third.xml'");
    EXPECT_EQ(scenes.find(1)->name(), "first.xml");
}

TEST_F(Manager, UpdatesDrawsAndPicksOnlyWhatShows) {
    EXPECT_EQ(scenes.current(), nullptr);
    ASSERT_TRUE(scenes.switch_to(1));
    EXPECT_FALSE(scenes.switch_to(3));
    scenes.update(0.05F);
    EXPECT_GT(first->time(), 0);
    EXPECT_EQ(second->time(), 0);

    ASSERT_TRUE(scenes.show(2));
    const View view{{100, 100}};
    DrawList list;
    scenes.draw(list, view);
    ASSERT_EQ(list.quads().size(), 2U);
    EXPECT_EQ(list.quads().back().sprite, sprite_named("wide.png"));
    EXPECT_EQ(scenes.pick({15, 25}, view).scene, second);
    scenes.free(2);
    EXPECT_EQ(scenes.pick({15, 25}, view).scene, first);
    EXPECT_EQ(scenes.shown().size(), 1U);
}

TEST_F(Manager, NeedsGroupsOnlyWhileTheirScenesAreRegistered) {
    scenes.free(1);
    ASSERT_FALSE(scenes.groups().empty());
    const Page& page = stage_pack().pages()[stage_pack().sprite(sprite_named("wide.png")).page.index];
    EXPECT_EQ(scenes.groups().front(), page.group);
    scenes.free_all();
    EXPECT_TRUE(scenes.groups().empty());
}

TEST_F(Manager, ReloadsFromANewPackWhollyOrNotAtAll) {
    const Pack newer = build_stage_pack({}, 55);
    EXPECT_FALSE(scenes.add(3, Scene(newer)));
    const ObjectId old_fox = first->find_object("Fox");
    first->camera().position = {3, 4};
    first->camera().bounds = Box{{0, 0}, {900, 700}};
    first->camera().lag = 2;
    ASSERT_TRUE(scenes.add(3, Scene(stage_pack())));
    EXPECT_EQ(scenes.reload(newer).error().code, ErrorCode::unsupported);
    EXPECT_EQ(first->object(old_fox).position.x, 10);

    scenes.free(3);
    ASSERT_TRUE(scenes.reload(newer));
    EXPECT_FALSE(first->has(old_fox));
    EXPECT_EQ(first->object(first->find_object("Fox")).position.x, 55);
    EXPECT_EQ(first->camera().position, (Vec2{3, 4}));
    EXPECT_EQ(first->camera().bounds, (Box{{0, 0}, {900, 700}}));
    EXPECT_EQ(first->camera().lag, 2);
    EXPECT_EQ(scenes.pack(), newer);
}

}  // namespace
}  // namespace assetrt
