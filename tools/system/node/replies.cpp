#include <emscripten/em_macros.h>

#include <string>

/// Node.js calls this to give text back: it makes room in a string, and says where to write.
extern "C" EMSCRIPTEN_KEEPALIVE char* assetc_resize(std::string* text, std::size_t size) noexcept {
    text->resize(size);
    return text->data();
}
