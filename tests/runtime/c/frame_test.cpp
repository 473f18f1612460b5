// Frames as arrays. tests/loaders draws them.

#include <set>
#include <span>

#include "runtime/c/demo.h"
#include "support/allocations.h"

namespace assetc::test {
namespace {

TEST_F(CApi, ABoxIsOneQuadWithTheListsKindOfAlpha) {
    for (const auto& [alpha, red] :
         {std::pair{ASSETRT_ALPHA_STRAIGHT, 255}, {ASSETRT_ALPHA_PREMULTIPLIED, 51}}) {
        assetrt_draw_list list;
        assetrt_frame frame;
        ASSERT_OK(assetrt_draw_list_create(pack, alpha, &list));
        ASSERT_OK(assetrt_draw_list_set_style(list, ASSETRT_BLEND_ADDITIVE, 7));
        ASSERT_OK(assetrt_draw_list_add_box(list, {{1, 2}, {30, 40}}, {255, 0, 0, 51}));
        ASSERT_OK(assetrt_draw_list_finish(list, &frame));
        ASSERT_EQ(frame.batch_count, 1U);
        EXPECT_EQ(frame.batches[0].blend, ASSETRT_BLEND_ADDITIVE);
        EXPECT_EQ(frame.batches[0].shader, 7U);
        EXPECT_EQ(std::vector(frame.indices, frame.indices + frame.index_count),
                  (std::vector<std::uint32_t>{0, 1, 2, 0, 2, 3}));
        EXPECT_NEAR(frame.vertices[1].position.x, 30, 0.01);
        EXPECT_NEAR(frame.vertices[1].position.y, 2, 0.01);
        EXPECT_EQ(frame.vertices[1].color.r, red);
        ASSERT_OK(assetrt_draw_list_close(list));
    }
}

TEST_F(CApi, EveryBatchHasItsTextureAndASteadyFrameAllocatesNothing) {
    SKIP_ON_WINDOWS("a DLL has its own operator new");
    assetrt_draw_list list;
    ASSERT_OK(assetrt_draw_list_create(pack, ASSETRT_ALPHA_PREMULTIPLIED, &list));
    std::set<std::uint32_t> textures;
    const auto play = [&](int frames) {
        const std::size_t before = allocation_count();
        for (int i = 0; i < frames; ++i) {
            assetrt_frame frame;
            const assetrt_contact* contacts = nullptr;
            assetrt_move move;
            assetrt_object_move(fox, {i % 2 == 0 ? 1.0F : -1.0F, 1}, ASSETRT_ON_HIT_SLIDE, &move);
            assetrt_scene_update(scene, 0.1F);
            assetrt_scene_contacts(scene, &contacts, nullptr);
            assetrt_draw_list_add_scene(list, scene, &view);
            EXPECT_EQ(assetrt_draw_list_finish(list, &frame), ASSETRT_OK);
            for (const assetrt_image& image : std::span(frame.uploads, frame.upload_count))
                EXPECT_TRUE(textures.insert(image.id).second);
            std::uint32_t quads = 0;
            for (const assetrt_batch& batch : std::span(frame.batches, frame.batch_count)) {
                EXPECT_TRUE(textures.contains(batch.image) && batch.first_quad == quads);
                quads += batch.quad_count;
            }
            EXPECT_TRUE(quads > 100 && frame.vertex_count == 4 * quads);
        }
        return allocation_count() - before;
    };
    EXPECT_GT(play(100), 0U);
    EXPECT_EQ(play(50), 0U);
    ASSERT_OK(assetrt_draw_list_close(list));
}

}  // namespace
}  // namespace assetc::test
