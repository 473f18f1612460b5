// Turns a draw list into instanced draw calls.
#pragma once

#include <optional>
#include <vector>

#include "gl/depth_textures.h"
#include "gl/page_store.h"
#include "gl/programs.h"

namespace assetrt::gl {

/// Where a list goes.
struct Target {
    Rect pixels;           ///< In the framebuffer, counted from its bottom left.
    Transform from_view;   ///< From logical pixels to those, counted from their top left.
    bool partial = false;  ///< It shows a small part of the list, so the rest is worth culling.
};

class Batcher {
public:
    /// Call inside a DrawScope, like draw().
    Batcher(const Context& gl, Programs& programs);

    Result<> draw(const DrawList& list, PageStore& store, const Target& target);

    std::size_t quads_drawn = 0;
    std::size_t draw_calls = 0;

private:
    /// Where a page is among the sheets of the batch.
    struct Slot {
        static constexpr std::uint8_t unbound = 255;

        std::uint8_t layer = 0;
        std::uint8_t sheet = unbound;
    };

    /// One quad, as the vertex shader reads it.
    struct Instance {
        Vec2 corner;  ///< In the world, like the sides that leave it.
        Vec2 right;
        Vec2 down;
        Source source;
        Color tint;
        Slot slot;
        std::uint8_t flags = 0;
        std::uint8_t nearness = 0;
    };

    static Instance make_instance(const Quad& quad, const Patch& patch, Slot slot, std::uint8_t nearness);

    void begin_run(const DrawState& state);
    void add_plain(std::span<const Quad> quads);
    void add(const Quad& quad, const Patch& patch, std::uint8_t nearness);
    bool bind(PageId page);
    void bind_texture(int unit, GLuint texture) const;
    void flush();
    void release_sheets();
    void report(const Error& error);

    const Context& gl_;
    Programs& programs_;
    DepthTextures depth_textures_;
    Object vertex_array_;
    Object buffer_;
    Object no_companion_;

    std::vector<Instance> instances_;
    std::size_t count_ = 0;
    std::vector<const Sheet*> sheets_;
    std::vector<Slot> slots_;  ///< By page.

    // Of the call of draw() that is under way.
    PageStore* store_ = nullptr;
    Target target_;
    DrawState state_;  ///< Its view goes on to the target's pixels.
    std::optional<Error> error_;
};

}  // namespace assetrt::gl
