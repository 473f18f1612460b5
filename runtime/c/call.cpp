#include "c/call.h"

#include <array>
#include <string>

namespace assetrt::c {
namespace {

thread_local std::string last_error;
thread_local Arena converted_arguments;

}  // namespace

Call::Call() : arguments_(converted_arguments) { arguments_.clear(); }

void Call::fail(assetrt_status status, std::initializer_list<std::string_view> message) {
    if (!ok()) return;
    status_ = status;
    std::string joined;  // A part may be the old message.
    for (const std::string_view part : message) joined += part;
    last_error = std::move(joined);
}

void Call::fail(const Error& error) {
    static_assert(static_cast<int>(ErrorCode::invalid_argument) + 1 == ASSETRT_ERROR_INVALID_ARGUMENT);
    fail(static_cast<assetrt_status>(static_cast<int>(error.code) + 1), {error.message});
}

void Call::refuse_handle(const char* noun, const char* why) {
    fail(ASSETRT_ERROR_HANDLE, {"the handle of the ", noun, why});
}

void* Call::find(HandleKind kind, std::uint32_t id) {
    constexpr std::array nouns{"pack", "pixels", "scene", "draw list"};
    void* const value = find_handle(kind, id);
    if (value == nullptr)
        refuse_handle(nouns[static_cast<int>(kind)],
                      id == 0 ? " is null" : " is stale: that has been closed");
    return value;
}

void Call::enter(const Pack& pack, const PackBytes& bytes) {
    pack_ = &pack;
    pack_bytes_ = &bytes;
}

void Call::enter(assetrt_pack pack) {
    if (const OpenPack* open = find<OpenPack>(pack.id)) enter(open->pack, open->bytes);
}

void Call::enter(assetrt_scene scene) {
    scene_ = find<OpenScene>(scene.id);
    scene_id_ = scene.id;
    if (scene_ != nullptr) enter(scene_->scene.pack(), scene_->bytes);
}

std::uint32_t Call::open(Result<Scene> scene) {
    if (scene) return open_handle<OpenScene>(pack_bytes(), *std::move(scene));
    fail(scene.error());
    return 0;
}

bool Call::require(bool condition, const char* fault) {
    if (!condition) fail(ASSETRT_ERROR_INVALID_ARGUMENT, {fault});
    return condition;
}

std::string_view Call::text(const char* text) {
    return require(text != nullptr, "a name or a text is NULL") ? text : std::string_view();
}

std::string_view Call::text(assetrt_string text) {
    const auto characters = array(text.data, text.size);
    return {characters.data(), characters.size()};
}

}  // namespace assetrt::c

const char* assetrt_error_message(void) { return assetrt::c::last_error.c_str(); }

uint32_t assetrt_abi_version(void) { return ASSETRT_ABI_VERSION; }
