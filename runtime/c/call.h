// One call of the C API. A function reads its arguments through a Call, which remembers the first that is
// bad, and then hands its work to `run` or `give`, which do it only if none was.
//
//     Call call;
//     const ObjectId id = call.enter(object);
//     return call.give(box, [&] { return to_c(call.scene().box(id)); });
#pragma once

#include <cstring>
#include <initializer_list>
#include <string_view>
#include <type_traits>

#include "c/arena.h"
#include "c/handles.h"

namespace assetrt::c {

class Call {
public:
    Call();

    // Failing. Only the first failure counts.

    void fail(assetrt_status status, std::initializer_list<std::string_view> message);
    void fail(const Error& error);
    bool ok() const { return status_ == ASSETRT_OK; }

    /// The value of a result, or a default one after failing with its error.
    template <class T>
    T take(Result<T> result) {
        if (!result) fail(result.error());
        if constexpr (!std::is_void_v<T>) return result ? *std::move(result) : T{};
    }

    /// Passes on the outcome of a search, and fails if it is false.
    template <class T>
    T found(T outcome, std::string_view noun, std::string_view name) {
        if (!outcome) fail(ASSETRT_ERROR_NOT_FOUND, {"there is no ", noun, " named '", name, "'"});
        return outcome;
    }

    // Handles. Entering one makes its pack, and its scene, those that the call is about.

    /// What a handle stands for, or null.
    template <class T>
    T* find(std::uint32_t id) {
        return static_cast<T*>(find(T::kind, id));
    }

    void enter(assetrt_pack pack);
    void enter(assetrt_scene scene);
    void enter(const Pack& pack, const PackBytes& bytes);

    template <class Handle>
    typename InScene<Handle>::Id enter(Handle handle) {
        if (handle.scene == 0) refuse_handle(InScene<Handle>::noun, " is null");
        enter(assetrt_scene{handle.scene});
        return optional(handle);
    }

    /// A handle that may be null, and else must name something in the scene that was entered.
    template <class Handle>
    typename InScene<Handle>::Id optional(Handle handle) {
        if (!ok() || handle.scene == 0) return {};
        const typename InScene<Handle>::Id id{handle.index, handle.generation};
        if (handle.scene != scene_id_) refuse_handle(InScene<Handle>::noun, " is of another scene");
        if (!scene().has(id)) refuse_handle(InScene<Handle>::noun, " is stale: that has been freed");
        return id;
    }

    /// The C handle of something in the scene that was entered.
    template <class Handle>
    Handle handle(typename InScene<Handle>::Id id) const {
        return id ? Handle{scene_id_, id.index, id.generation} : Handle{};
    }

    /// The same, but null if that has been freed.
    template <class Handle>
    Handle live_handle(typename InScene<Handle>::Id id) const {
        return scene().has(id) ? handle<Handle>(id) : Handle{};
    }

    template <class Handle>
    std::span<Handle> handles(std::span<const typename InScene<Handle>::Id> ids, Arena& arena) const {
        return arena.map(ids, [&](auto id) { return handle<Handle>(id); });
    }

    /// The number of a new handle to a scene of the pack that was entered.
    std::uint32_t open(Result<Scene> scene);

    /// What was entered. These are for use while the call is ok.
    const Pack& pack() const { return *pack_; }
    const PackBytes& pack_bytes() const { return *pack_bytes_; }
    Scene& scene() const { return scene_->scene; }
    OpenScene& open_scene() const { return *scene_; }

    // Other arguments.

    std::string_view text(const char* text);
    std::string_view text(assetrt_string text);

    template <class T>
    std::span<const T> array(const T* items, std::size_t count) {
        return require(items != nullptr || count == 0, "an array that has items is NULL")
                   ? std::span(items, count)
                   : std::span<const T>();
    }

    /// A struct that has no defaults.
    template <class T>
    T required(const T* value) {
        return require(value != nullptr, "a struct that has no defaults is NULL") ? *value : T{};
    }

    /// An enum of C as one of C++ that has the same values, up to `last`.
    template <class To, class From>
    To choice(const From& value, To last, const char* noun) {
        std::uint32_t number = 0;  // C may have stored any number, which C++ may not load as an enum.
        static_assert(sizeof value == sizeof number);
        std::memcpy(&number, &value, sizeof number);
        if (number <= static_cast<std::uint32_t>(last)) return static_cast<To>(number);
        fail(ASSETRT_ERROR_INVALID_ARGUMENT, {"a ", noun, " is none of the values that it can have"});
        return {};
    }

    bool require(bool condition, const char* fault);

    /// Holds what the arguments are converted to, until the next call.
    Arena& arguments() const { return arguments_; }

    // Doing the work.

    template <class Work>
    assetrt_status run(Work work) {
        if (ok()) work();
        return status_;
    }

    /// Stores what `work` returns. If that holds arrays, `work` takes the Arena to make them in.
    template <class T, class Work>
    assetrt_status give(T* result, Work work) {
        const T value = ok() ? perform(work) : T{};
        if (result != nullptr) *result = ok() ? value : T{};
        return status_;
    }

    template <class T, class Work>
    assetrt_status give(const T** items, std::uint32_t* count, Work work) {
        std::span<const T> all;
        if (ok()) all = perform(work);
        if (!ok()) all = {};
        if (items != nullptr) *items = all.data();
        if (count != nullptr) *count = static_cast<std::uint32_t>(all.size());
        return status_;
    }

    /// Gives a new handle, which nobody could close if it were not wanted.
    template <class Handle, class Work>
    assetrt_status give_new(Handle* handle, Work work) {
        require(handle != nullptr, "the pointer for the new handle is NULL");
        return give(handle, [&] { return Handle{work()}; });
    }

    /// Gives what a member of the scene finds by name.
    template <class Handle>
    assetrt_status give_named(Handle* result, const char* name,
                              typename InScene<Handle>::Id (Scene::*search)(std::string_view) const) {
        const std::string_view wanted = text(name);
        return give(result, [&] {
            return handle<Handle>(found((scene().*search)(wanted), InScene<Handle>::noun, wanted));
        });
    }

    /// Frees something in a scene.
    template <class Handle>
    assetrt_status free(Handle handle) {
        const auto id = enter(handle);
        return run([&] { scene().free(id); });
    }

    /// Closes a handle of the kind that a T has.
    template <class T>
    assetrt_status close(std::uint32_t id) {
        find<T>(id);
        return run([&] { remove_handle(id); });
    }

private:
    // Each function has a lambda of its own, and so an arena of its own.
    template <class Work>
    static auto perform(Work& work) {
        if constexpr (std::is_invocable_v<Work, Arena&>) {
            thread_local Arena results;
            results.clear();
            return work(results);
        } else {
            return work();
        }
    }

    void* find(HandleKind kind, std::uint32_t id);
    void refuse_handle(const char* noun, const char* why);

    assetrt_status status_ = ASSETRT_OK;
    Arena& arguments_;
    const Pack* pack_ = nullptr;
    const PackBytes* pack_bytes_ = nullptr;
    OpenScene* scene_ = nullptr;
    std::uint32_t scene_id_ = 0;
};

}  // namespace assetrt::c
