// Runs the raylib game in the file PROGRAM with a fixed clock and held keys. examples_test.py says how.
#include <raylib.h>
#include <stdio.h>
#include <stdlib.h>

#include "assetrt_raylib.h"

static int frames;
static assetrt_object found;

static inline assetrt_status find_object(assetrt_scene scene, const char* name, assetrt_object* object) {
    const assetrt_status status = assetrt_scene_find_object(scene, name, object);
    found = *object;
    return status;
}

static inline bool is_key_down(int key) {
    const char* const name = key == KEY_RIGHT ? "right" : key == KEY_LEFT ? "left" : "space";
    return strstr(getenv("KEYS"), name) != NULL;
}

static bool has_ended(void) { return frames == (int)strtol(getenv("FRAMES"), NULL, 10); }

static void end_drawing(void) {
    ++frames;
    if (has_ended()) {
        const Image picture = LoadImageFromScreen();
        ExportImage(picture, getenv("PICTURE"));
        assetrt_box body;
        assetrt_object_body(found, &body);
        printf("feet %f %f\n", body.max.x, body.max.y);
    }
    EndDrawing();
}

#define assetrt_scene_find_object find_object
#define IsKeyDown is_key_down
#define WindowShouldClose has_ended
#define EndDrawing end_drawing
#define GetFrameTime() (1.0F / 64)
#include PROGRAM
