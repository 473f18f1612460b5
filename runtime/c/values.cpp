// The C API's functions of plain values.

#include "c/convert.h"

using namespace assetrt;
using namespace assetrt::c;

assetrt_transform assetrt_default_transform(void) { return to_c(Transform{}); }

assetrt_transform assetrt_place(assetrt_vec2 position, assetrt_vec2 pivot, assetrt_vec2 scale,
                                float degrees) {
    return to_c(place(from_c(position), from_c(pivot), from_c(scale), degrees));
}

assetrt_string assetrt_string_of(const char* text) {
    return text != nullptr ? to_c(std::string_view(text)) : assetrt_string{};
}

bool assetrt_string_is(assetrt_string string, const char* text) {
    return text != nullptr && std::string_view(string.data, string.size) == text;
}
