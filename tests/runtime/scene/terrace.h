// A scene with a level of tiles, for the tests of walking.
#pragma once

#include "assetrt/tile_map.h"
#include "runtime/scene/stage.h"

namespace assetrt {

/// Tiles of 16 pixels, drawn as text:
/// - `#` is whole, `/` and `\` slope at 45 degrees, `a` then `b` rise half as fast, and `c` then `d` fall so;
/// - `s` with `S` above it rises twice as fast, `_` is a step of 3 pixels, and `o` is a disc;
/// - `=` is a one-way ledge, and `H` a sensor of class ladder and category 4.
TileMap terrace_map(const std::vector<std::string>& rows, Vec2 origin = {});

class Terrace : public Stage {
protected:
    static constexpr float dt = 1.0F / 60;

    struct Character {
        ObjectId id;
        float fall = 0;
        Walk last;
    };

    void build(const std::vector<std::string>& rows, Vec2 origin = {}) {
        ASSERT_TRUE(scene.set_tiles(layer, terrace_map(rows, origin)));
    }

    /// Its position is the middle of its feet.
    Character stand(Vec2 feet, Vec2 size = {10, 14}) {
        const Box body{{-size.x / 2, -size.y}, {size.x / 2, 0}};
        return {scene.spawn(layer, {.position = feet, .collidable = true}, {}, {.body = body})};
    }

    ObjectId slab(Box box, Object object) {
        object.position = box.min;
        object.collidable = object.solid = true;
        return scene.spawn(layer, object, {}, {.body = Box{{}, box.size()}});
    }

    /// One step under gravity, as the manual has it.
    const Walk& step(Character& who, float across = 0, const WalkOptions& options = {}) {
        who.fall += 900 * dt;
        who.last = scene.walk(who.id, {across, who.fall * dt}, options);
        if (who.last.grounded || who.last.hit_ceiling) who.fall = 0;
        return who.last;
    }

    Vec2 feet(const Character& who) { return scene.object(who.id).position; }
};

}  // namespace assetrt
