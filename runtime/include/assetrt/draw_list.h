// What a scene, a tile map or a HUD hands to any renderer: quads, back to front. It needs no graphics
// library.
//
//     list.clear();
//     list.add({assetrt::place({16, 16}), pack.find_sprite("ui/heart.png")});
//     list.fill({{48, 20}, {48 + health, 28}}, {255, 0, 0, 255});
//     renderer.draw(list, viewport);
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "assetrt/asset_id.h"
#include "assetrt/color.h"
#include "assetrt/geometry.h"
#include "assetrt/sprite.h"

namespace assetrt {

/// A shader that a renderer has compiled. None is the renderer's own.
using ShaderId = AssetId<detail::ShaderTag>;

/// Stands for a white frame of one pixel, which is in no pack: for bars, lines and fades.
inline constexpr SpriteId solid_sprite{SpriteId::none - 1};

/// One sprite to draw. A sprite that is none, unknown or wholly transparent draws nothing. One of another
/// pack makes the renderer report an Error.
struct Quad {
    Transform transform;  ///< From the untrimmed frame's pixels to the world.
    SpriteId sprite;
    Color tint = white;
};

/// What few quads need, kept apart so that a Quad stays small.
struct QuadDetail {
    /// Only this part of the frame is drawn, in its usual place.
    Box crop{{0, 0}, {1e9F, 1e9F}};
    /// The quad is hidden wherever the run's depth map is brighter (nearer) than this. 255 is never hidden.
    std::uint8_t nearness = 255;
};

/// A view of a grey image of how near the scenery is. Outside it nothing is hidden.
struct DepthImage {
    /// A byte a pixel, in rows from the top; null for no map. Keep them until the list has been drawn.
    /// Renderers keep a copy, found by this address and `key`.
    const std::uint8_t* pixels = nullptr;
    Size size;
    Vec2 position;  ///< Of its top left in the world.
    /// Differs when other pixels may lie at the same address: a hash of them will do.
    std::uint64_t key = 0;

    bool operator==(const DepthImage&) const = default;
};

/// Says that sprites are distance fields: the median of red, green and blue is the distance to an edge, which
/// lies at a half. They are drawn white within that edge. Both lengths are in texels.
struct DistanceField {
    float range = 0;   ///< From the value 0 to the value 1. With 0, the sprites are ordinary.
    float growth = 0;  ///< How far the edge is moved outwards.

    bool operator==(const DistanceField&) const = default;
};

/// What a run of quads shares. Each change costs a draw call; a change of page does not.
struct DrawState {
    Transform view;  ///< From the world to the viewport's logical pixels, whose top left is 0, 0.
    BlendMode blend = BlendMode::normal;
    ShaderId shader;
    DepthImage depth;
    DistanceField field;
    /// For shaders: from the world of these quads to where the scene's camera sees them, parallax counted.
    Transform to_scene;

    bool operator==(const DrawState&) const = default;
};

/// Quads in drawing order. It keeps its memory when cleared, so a steady frame allocates nothing.
class DrawList {
public:
    /// The quads from `first` up to the next run's `first`. It may be empty.
    struct Run {
        std::size_t first = 0;
        DrawState state;
    };

    /// The detail of one quad.
    struct Detailed {
        std::size_t quad = 0;
        QuadDetail detail;
    };

    /// Empties the list and returns to the default state.
    void clear() {
        count_ = 0;
        details_.clear();
        runs_.assign(1, Run{});
    }

    /// The state of the quads that are added next.
    const DrawState& state() const { return runs_.back().state; }

    /// Changes it. Setting the same state again costs nothing.
    void set_state(const DrawState& next) {
        if (next == state()) return;
        if (runs_.back().first == count_) {
            runs_.back().state = next;
        } else {
            runs_.push_back({count_, next});
        }
    }

    /// Changes only the blend mode; cheap enough to call for every quad.
    void set_blend(BlendMode blend) {
        if (blend == state().blend) return;
        DrawState next = state();
        next.blend = blend;
        set_state(next);
    }

    /// Adds a quad in front of the earlier ones.
    void add(Quad quad) {
        if (count_ == quads_.size()) grow();
        quads_[count_++] = quad;
    }

    /// Adds a quad that is cropped, or that a depth map may hide.
    void add(const Quad& quad, const QuadDetail& detail) {
        details_.push_back({count_, detail});
        add(quad);
    }

    /// Adds `sprite`, which `quad` names, as a frame of `size`. A nine-slice keeps its borders, which shrink
    /// only where they would meet; any other sprite stretches.
    void add_sized(const Quad& quad, const Sprite& sprite, Vec2 size, std::uint8_t nearness = 255);

    /// Adds a box of one colour.
    void fill(Box box, Color color) {
        if (!box.empty()) add({{{box.size().x, 0}, {0, box.size().y}, box.min}, solid_sprite, color});
    }

    /// Adds a line, `width` wide in the world.
    void line(Vec2 from, Vec2 to, Color color, float width = 1) {
        const Vec2 along = normalized(to - from) * width;
        const Vec2 across{-along.y, along.x};
        add({{to - from, across, from - across * 0.5F}, solid_sprite, color});
    }

    /// For renderers: views that last until the list changes. Runs and details are in the order of their
    /// quads, and there is at least one run.
    std::span<const Quad> quads() const { return {quads_.data(), count_}; }
    std::span<const Run> runs() const { return runs_; }
    std::span<const Detailed> details() const { return details_; }

private:
    void grow();

    // Compilers do not inline push_back for a struct of this size, and the call is a sixth of a busy frame.
    std::vector<Quad> quads_;
    std::size_t count_ = 0;
    std::vector<Run> runs_ = std::vector<Run>(1);
    std::vector<Detailed> details_;
};

}  // namespace assetrt
