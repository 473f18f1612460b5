// A small pack, and a scene of it, for the scene's tests.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <ostream>
#include <random>
#include <string>
#include <vector>

#include "assetrt/scene.h"

namespace assetrt {

inline void PrintTo(Vec2 v, std::ostream* out) { *out << v.x << "," << v.y; }
inline void PrintTo(Box b, std::ostream* out) {
    *out << b.min.x << "," << b.min.y << " to " << b.max.x << "," << b.max.y;
}

/// The pack holds:
/// - opaque block.png (16x16), wide.png (32x16), dot.png (2x2) and wall.png (1x64), and transparent
/// clear.png;
/// - ell.png, 16x12, with the pixels of `in_ell`;
/// - blink.ani: block, clear and wide for 100 ms each, named a, gap and c;
/// - hero.ani#idle: block; and hero.ani#swing: block and then wide, once;
/// - first.xml, named Meadow, whose object 7, Fox, is at `fox_x`, 20; and second.xml, whose object 9 is Owl.
/// It also gets the `more` text files.
Pack build_stage_pack(const std::map<std::string, std::string>& more = {}, int fox_x = 10);
const Pack& stage_pack();

constexpr bool in_ell(int x, int y) { return x >= 2 && y >= 1 && y < 11 && (x < 6 || (x < 13 && y >= 8)); }

/// A sprite or animation of that pack.
Art art_named(std::string_view name);
SpriteId sprite_named(std::string_view name);

/// An empty scene with one layer.
class Stage : public testing::Test {
protected:
    ObjectId put(std::string_view art, const Object& object = {}, const ObjectDef& def = {}) {
        return scene.spawn(layer, object, art_named(art), def);
    }

    std::vector<Quad> quads(const View& view = {{100, 100}}) {
        list.clear();
        scene.draw(list, view);
        return {list.quads().begin(), list.quads().end()};
    }

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(random() % 4096) / 4096;
    }
    bool one_in(unsigned count) { return random() % count == 0; }

    Scene scene{stage_pack()};
    LayerId layer = scene.add_layer({.name = "Main"});
    DrawList list;
    std::mt19937 random{1};
};

}  // namespace assetrt
