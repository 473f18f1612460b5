// c_playthrough PACK LEVEL: the demo's rules over the C API, under the script of
// tests/web/probe/playthrough.cpp. It leaves out the menus, and so ends at the last door. It also leaves out
// what moves nothing: sounds, sparks and the camera. A stale handle gives zeros, as in C++.
#include <stdio.h>
#include <string.h>

#include "assetrt/assetrt.h"

static const float seconds = 1.0F / 60;
static const float jump_speed = 345;
static const float grace = 0.1F;
static const char* const levels[] = {"levels/forest.xml", "levels/ridge.xml", "levels/cave.tmx"};

typedef struct game {
    assetrt_pack pack;
    int level, gems, gems_at_start, hearts;
    assetrt_scene scene;
    assetrt_layer layer;
    assetrt_object fox;
    assetrt_vec2 velocity, last_footing;
    float airborne, jump_wanted, shielded;
    bool reached_door;
} game;

static float least(float a, float b) { return b < a ? b : a; }
static float most(float a, float b) { return a < b ? b : a; }

static assetrt_vec2 middle(assetrt_box box) {
    return (assetrt_vec2){(box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2};
}

static bool boxes_meet(assetrt_box a, assetrt_box b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

static assetrt_object_state state_of(assetrt_object object) {
    assetrt_object_state state;
    assetrt_object_get_state(object, &state);
    return state;
}

static assetrt_box body_of(assetrt_object object) {
    assetrt_box body;
    assetrt_object_body(object, &body);
    return body;
}

static bool is_a(assetrt_object object, const char* type) {
    assetrt_object_def definition;
    assetrt_object_get_def(object, &definition);
    return assetrt_string_is(definition.type, type);
}

static bool is_solid(const game* play, float x, float y) {
    assetrt_query_filter filter = assetrt_default_query_filter();
    filter.solid_only = true;
    uint32_t count = 0;
    assetrt_scene_query_point(play->scene, (assetrt_vec2){x, y}, &filter, NULL, &count);
    return count > 0;
}

static assetrt_asset find(const game* play, assetrt_kind kind, const char* name) {
    assetrt_asset asset;
    assetrt_pack_find(play->pack, kind, name, &asset);
    return asset;
}

static void enter(game* play, int level, int gems, int hearts) {
    assetrt_scene_close(play->scene);
    *play = (game){.pack = play->pack, .level = level, .gems = gems, .gems_at_start = gems, .hearts = hearts};
    assetrt_scene_load(play->pack, levels[level], &play->scene);
    assetrt_scene_find_object(play->scene, "Fox", &play->fox);
    assetrt_object_layer(play->fox, &play->layer);
    play->last_footing = state_of(play->fox).position;

    assetrt_playhead playhead;
    assetrt_object_def definition;
    assetrt_object_playhead(play->fox, &playhead);
    assetrt_object_get_def(play->fox, &definition);
    for (uint32_t i = 0; i < playhead.frame.hit_box_count; ++i) {
        if (assetrt_string_is(playhead.frame.hit_boxes[i].name, "body"))
            definition.body = playhead.frame.hit_boxes[i].box;
    }
    assetrt_object_set_def(play->fox, &definition);

    assetrt_object lamp;
    assetrt_layer_spawn(play->layer, find(play, ASSETRT_KIND_SPRITE, "items/lamp.png"), NULL, NULL, &lamp);
    assetrt_object_attach(lamp, play->fox, "mouth");

    const assetrt_object* objects = NULL;
    uint32_t count = 0;
    assetrt_scene_objects(play->scene, &objects, &count);
    for (uint32_t i = 0; i < count; ++i) {
        if (!is_a(objects[i], "beetle")) continue;
        assetrt_object_state state = state_of(objects[i]);
        state.direction = (assetrt_vec2){-1, 0};
        state.speed = 24;
        assetrt_object_set_state(objects[i], &state);
    }
}

static void hurt(game* play) {
    --play->hearts;
    play->shielded = 1.5F;
}

static void meet(game* play, assetrt_object one, assetrt_object other) {
    if (is_a(other, "beetle") && is_a(one, "wisp")) {
        assetrt_object_free(one);
        assetrt_object_free(other);
    }
    if (memcmp(&one, &play->fox, sizeof one) != 0) return;
    const assetrt_box body = body_of(one);
    assetrt_box box;
    assetrt_box paws;
    assetrt_object_box(other, &box);
    assetrt_object_hit_box(one, "paws", &paws);
    const float apart = middle(body).x - middle(box).x;
    if (is_a(other, "door")) play->reached_door = most(apart, -apart) < 6;
    if (is_a(other, "gem")) {
        ++play->gems;
        assetrt_object_free(other);
    } else if (is_a(other, "beetle") && play->velocity.y > 0 && boxes_meet(paws, box) &&
               paws.min.y < middle(box).y) {
        play->velocity.y = -jump_speed * 0.8F;
        assetrt_object_free(other);
    } else if (is_a(other, "beetle") && play->shielded == 0 && boxes_meet(body, box)) {
        play->velocity = (assetrt_vec2){apart < 0 ? -200.0F : 200.0F, -220};
        hurt(play);
    }
}

static void meet_all(game* play) {
    const assetrt_contact* contacts = NULL;
    const assetrt_impact* impacts = NULL;
    uint32_t count = 0;
    assetrt_scene_contacts(play->scene, &contacts, &count);
    for (uint32_t i = 0; i < count; ++i) {
        if (contacts[i].phase == ASSETRT_PHASE_END) continue;
        meet(play, contacts[i].a, contacts[i].b);
        meet(play, contacts[i].b, contacts[i].a);
    }
    assetrt_scene_impacts(play->scene, &impacts, &count);
    for (uint32_t i = 0; i < count; ++i) {
        assetrt_object_state state = state_of(impacts[i].mover);
        if (is_a(impacts[i].mover, "wisp")) assetrt_object_free(impacts[i].mover);
        if (!is_a(impacts[i].mover, "beetle") || impacts[i].normal.x * state.direction.x >= 0) continue;
        state.direction.x *= -1;
        assetrt_object_set_state(impacts[i].mover, &state);
    }
}

static double height_of(assetrt_object lift, const char* end) {
    assetrt_property property;
    assetrt_object_get_property(lift, end, &property);
    return property.number;
}

static void steer(const game* play, assetrt_object object) {
    assetrt_object_state state = state_of(object);
    assetrt_playhead playhead;
    assetrt_object_playhead(object, &playhead);
    if (is_a(object, "beetle")) {
        const assetrt_box body = body_of(object);
        if (!is_solid(play, state.direction.x < 0 ? body.min.x : body.max.x, body.max.y + 2))
            state.direction.x *= -1;
        state.flip_x = state.direction.x < 0;
        assetrt_object_set_state(object, &state);
    } else if (is_a(object, "lift")) {
        if (state.position.y >= height_of(object, "bottom")) state.direction = (assetrt_vec2){0, -1};
        if (state.position.y <= height_of(object, "top")) state.direction = (assetrt_vec2){0, 1};
        assetrt_object_set_state(object, &state);
    } else if (is_a(object, "crate")) {
        assetrt_object_walk(object, (assetrt_vec2){0, 200 * seconds}, NULL, NULL);
    } else if (is_a(object, "wisp") && playhead.seconds * 300 > 220) {
        assetrt_object_free(object);
    }
}

static void move_fox(game* play, float run, bool jump, bool jump_held) {
    assetrt_vec2* velocity = &play->velocity;
    velocity->x += least(most(run * 125 - velocity->x, -1100 * seconds), 1100 * seconds);
    velocity->y = least(velocity->y + (velocity->y < 0 && !jump_held ? 1900.0F : 950.0F) * seconds, 420);
    play->jump_wanted = jump ? grace : play->jump_wanted - seconds;
    if (play->jump_wanted > 0 && play->airborne < grace) {
        velocity->y = -jump_speed;
        play->airborne = grace;
        play->jump_wanted = 0;
    }

    assetrt_walk walk;
    assetrt_object_walk(play->fox, (assetrt_vec2){velocity->x * seconds, velocity->y * seconds}, NULL, &walk);
    if (walk.grounded || walk.hit_ceiling) velocity->y = 0;
    play->airborne = walk.grounded ? 0 : play->airborne + seconds;

    const assetrt_box body = body_of(play->fox);
    if (walk.grounded && is_solid(play, body.min.x - 16, body.max.y + 2) &&
        is_solid(play, body.max.x + 16, body.max.y + 2))
        play->last_footing = state_of(play->fox).position;
    assetrt_box level;
    assetrt_scene_level_bounds(play->scene, &level);
    if (body.min.y > level.max.y) {
        hurt(play);
        assetrt_object_teleport(play->fox, play->last_footing);
        *velocity = (assetrt_vec2){0, 0};
    }
    const char* const on_ground = most(velocity->x, -velocity->x) > 10 ? "run" : "idle";
    const char* const in_air = velocity->y < 0 ? "jump" : "fall";
    assetrt_object_play(play->fox, play->airborne < grace ? on_ground : in_air);
}

static void fire(const game* play) {
    assetrt_object_state state = assetrt_default_object_state();
    state.position = middle(body_of(play->fox));
    state.direction = (assetrt_vec2){1, 0};
    state.speed = 300;
    state.collidable = state.swept = true;
    state.anchor = ASSETRT_ANCHOR_PIVOT;
    assetrt_object_def definition = assetrt_default_object_def();
    definition.type = assetrt_string_of("wisp");
    definition.on_hit = ASSETRT_ON_HIT_STOP;
    assetrt_layer_spawn(play->layer, find(play, ASSETRT_KIND_ANIMATION, "items/wisp"), &state, &definition,
                        NULL);
}

static void take_step(game* play, int step) {
    play->shielded = most(0, play->shielded - seconds);
    meet_all(play);
    const assetrt_object* objects = NULL;
    uint32_t count = 0;
    assetrt_layer_objects(play->layer, &objects, &count);
    for (uint32_t i = 0; i < count; ++i) steer(play, objects[i]);
    move_fox(play, step % 300 < 270 ? 1 : 0, step == 1 || step % 47 == 0, step % 47 < 25);
    if (step % 20 == 0) fire(play);
    if (play->hearts <= 0) {
        enter(play, play->level, play->gems_at_start, 3);
    } else if (play->reached_door && play->level < 2) {
        enter(play, play->level + 1, play->gems, play->hearts);
    }
    assetrt_scene_update(play->scene, seconds);
}

static void print_facts(const game* play, int step) {
    const assetrt_object* objects = NULL;
    uint32_t count = 0;
    assetrt_scene_contacts(play->scene, NULL, &count);
    printf("step %d: %d hearts, %d gems, %u contacts;", step, play->hearts, play->gems, (unsigned)count);
    assetrt_scene_objects(play->scene, &objects, &count);
    for (uint32_t i = 0; i < count; ++i) {
        const assetrt_vec2 position = state_of(objects[i]).position;
        printf(" %.9g,%.9g", (double)position.x, (double)position.y);
    }
    puts("");
}

int main(int argc, char** argv) {
    game play = {0};
    if (argc != 3 || assetrt_pack_open(argv[1], &play.pack) != ASSETRT_OK) return 1;
    enter(&play, strcmp(argv[2], "cave") == 0 ? 2 : 0, 0, 3);
    for (int step = 1; step <= 900 && !play.reached_door; ++step) {
        take_step(&play, step);
        if (step % 10 == 0) print_facts(&play, step);
    }
    assetrt_scene_close(play.scene);
    assetrt_pack_close(play.pack);
    return 0;
}
