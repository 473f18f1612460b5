// MinGW's GCC frees a thread's thread_local values before it runs their destructors (GCC bug 80816). The
// values hang on a pthread key, and keys are cleaned up in the order of their making, so the destructors are
// hung here on one that is made first.

#if defined(__GNUC__) && !defined(__clang__)
#include <pthread.h>

#include <new>

namespace {

struct Destruction {
    void (*destroy)(void*);
    void* value;
    Destruction* earlier;
};

pthread_key_t destructions_key;

void run_destructions(void* latest) {
    for (auto* next = static_cast<Destruction*>(latest); next != nullptr;) {
        const Destruction destruction = *next;
        delete next;
        destruction.destroy(destruction.value);
        next = destruction.earlier;
    }
}

[[gnu::constructor(101)]] void make_destructions_key() {
    pthread_key_create(&destructions_key, run_destructions);
}

}  // namespace

extern "C" int __cxa_thread_atexit(void (*destroy)(void*), void* value, void* /*library*/) noexcept {
    auto* earlier = static_cast<Destruction*>(pthread_getspecific(destructions_key));
    const auto* latest = new (std::nothrow) Destruction{destroy, value, earlier};
    return latest != nullptr ? pthread_setspecific(destructions_key, latest) : -1;
}
#endif
