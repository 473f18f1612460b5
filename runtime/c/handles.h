// What the C API's handles stand for. They are numbers in one table, and none is used twice, because a
// pointer could not be told from a stale one.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "assetrt/assetrt.h"
#include "assetrt/scene.h"
#include "assetrt/text.h"

namespace assetrt::c {

enum class HandleKind : std::uint8_t { pack, pixels, scene, draw_list };

/// Copies of the bytes that packs were opened from. All that keeps a Pack must keep these.
using PackBytes = std::vector<std::shared_ptr<const std::vector<std::byte>>>;

struct OpenPack {
    static constexpr HandleKind kind = HandleKind::pack;

    PackBytes bytes;
    Pack pack;
};

struct OpenScene {
    static constexpr HandleKind kind = HandleKind::scene;

    PackBytes bytes;
    Scene scene;
    std::vector<std::vector<ColorRange>> text_colors;  ///< What the styles of texts view, by TextId::index.
};

std::uint32_t add_handle(HandleKind kind, std::shared_ptr<void> value);

/// Null if there is none.
void* find_handle(HandleKind kind, std::uint32_t id);

void remove_handle(std::uint32_t id);

template <class T, class... Arguments>
std::uint32_t open_handle(Arguments&&... arguments) {
    return add_handle(T::kind, std::shared_ptr<T>(new T{std::forward<Arguments>(arguments)...}));
}

/// The C++ handle, and the word, for each C handle of something in a scene.
template <class Handle>
struct InScene;

template <>
struct InScene<assetrt_layer> {
    using Id = LayerId;
    static constexpr const char* noun = "layer";
};

template <>
struct InScene<assetrt_object> {
    using Id = ObjectId;
    static constexpr const char* noun = "object";
};

template <>
struct InScene<assetrt_texture> {
    using Id = TextureId;
    static constexpr const char* noun = "texture";
};

template <>
struct InScene<assetrt_text> {
    using Id = TextId;
    static constexpr const char* noun = "text";
};

template <>
struct InScene<assetrt_emitter> {
    using Id = EmitterId;
    static constexpr const char* noun = "emitter";
};

}  // namespace assetrt::c
