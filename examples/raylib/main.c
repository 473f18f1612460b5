// Plays a level of the demo in raylib: main content.apak [SCENE]. The arrows run, and Space jumps.
#include <stdio.h>
#include <stdlib.h>

#include "assetrt_raylib.h"

// In pixels and seconds.
static const float run_speed = 125;
static const float jump_speed = 345;
static const float gravity = 950;

typedef struct fox_state {
    assetrt_object object;
    float fall_speed;
    bool grounded;
} fox_state;

static void check(assetrt_status status) {
    if (status == ASSETRT_OK) return;
    fprintf(stderr, "%s\n", assetrt_error_message());
    exit(1);
}

static void update_fox(fox_state* fox, float seconds) {
    const float run = (float)(IsKeyDown(KEY_RIGHT) - IsKeyDown(KEY_LEFT));
    fox->fall_speed =
        fox->grounded && IsKeyDown(KEY_SPACE) ? -jump_speed : fox->fall_speed + gravity * seconds;
    const assetrt_vec2 by = {run * run_speed * seconds, fox->fall_speed * seconds};
    assetrt_walk_options options = assetrt_default_walk_options();
    options.drop = IsKeyDown(KEY_DOWN);
    assetrt_walk walk;
    check(assetrt_object_walk(fox->object, by, &options, &walk));
    fox->grounded = walk.grounded;
    if (walk.grounded || walk.hit_ceiling) fox->fall_speed = 0;

    assetrt_object_state state;
    check(assetrt_object_get_state(fox->object, &state));
    if (run != 0) state.flip_x = run < 0;
    check(assetrt_object_set_state(fox->object, &state));
    check(assetrt_object_play(fox->object, !fox->grounded ? "jump" : run != 0 ? "run" : "idle"));
}

int main(int argc, char** argv) {
    assetrt_pack pack;
    assetrt_scene scene;
    fox_state fox = {0};
    check(assetrt_pack_open(argc > 1 ? argv[1] : "content.apak", &pack));
    check(assetrt_scene_load(pack, argc > 2 ? argv[2] : "levels/forest.xml", &scene));
    check(assetrt_scene_find_object(scene, "Fox", &fox.object));

    assetrt_camera camera = assetrt_default_camera();
    camera.follow = fox.object;
    camera.zoom = 2;
    check(assetrt_scene_level_bounds(scene, &camera.bounds));
    check(assetrt_scene_set_camera(scene, &camera));
    assetrt_view view = assetrt_default_view();
    view.size = (assetrt_vec2){960, 540};

    SetConfigFlags(FLAG_VSYNC_HINT);
    InitWindow((int)view.size.x, (int)view.size.y, "Foxfire");
    assetrt_raylib_renderer renderer;
    assetrt_status status = assetrt_raylib_create(pack, &renderer);
    while (status == ASSETRT_OK && !WindowShouldClose()) {
        const float seconds = GetFrameTime() < 0.05F ? GetFrameTime() : 0.05F;
        update_fox(&fox, seconds);
        check(assetrt_scene_update(scene, seconds));

        BeginDrawing();
        check(assetrt_draw_list_add_scene(renderer.list, scene, &view));
        status = assetrt_raylib_draw(&renderer);
        EndDrawing();
    }
    assetrt_raylib_close(&renderer);
    CloseWindow();
    assetrt_scene_close(scene);
    assetrt_pack_close(pack);
    return status != ASSETRT_OK;
}
