// What the public headers need for themselves. Nothing in assetrt::detail is promised to stay.
#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace assetrt::detail {

/// The surfaces that one move met. They are held in place, so that moving allocates nothing.
template <class Surface>
class Met {
public:
    bool full() const { return count_ == surfaces_.size(); }
    /// There must be room.
    void add(const Surface& surface) { surfaces_[count_++] = surface; }
    std::span<const Surface> all() const { return {surfaces_.data(), count_}; }

private:
    std::array<Surface, 4> surfaces_{};
    std::size_t count_ = 0;
};

struct FontState;
struct PackState;
struct World;

// These keep one kind of id from passing for another.
struct PageTag;
struct GroupTag;
struct ShaderTag;
struct ObjectTag;
struct LayerTag;
struct TextureTag;
struct EmitterTag;
struct TextTag;
struct VoiceTag;

}  // namespace assetrt::detail
