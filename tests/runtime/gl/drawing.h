// Packs and pictures of them, for any test that links assetrt::app and assetc_import_image.
#pragma once

#include <cstring>
#include <map>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "assetrt/renderer.h"
#include "assetrt/scene.h"
#include "assetrt/window.h"
#include "import/image/decode.h"
#include "import/image/encode_png.h"
#include "support/files.h"

namespace assetc::test {

/// The value of a result. An error is thrown, which fails the test with its message.
template <class T>
T must(assetrt::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

using Images = std::map<std::string, Image>;
using Texts = std::map<std::string, std::string>;

/// Writes sources into `folder`/content and builds `folder`/content.apak.
inline assetrt::Pack build_pack(const TempDir& folder, const Images& images, const Texts& texts = {}) {
    for (const auto& [name, image] : images) write_file(folder / "content" / name, encode_png(image.view()));
    for (const auto& [name, text] : texts) write_file(folder / "content" / name, text);
    const Ran built = run({"assetc", "build", "content", "--no-cache"}, folder.path());
    if (built.status != 0) throw std::runtime_error(built.err);
    return must(assetrt::Pack::open((folder / "content.apak").string()));
}

/// A pack of images and settings alone.
inline assetrt::Pack build_pack(const Images& images, const std::string& settings = "") {
    const TempDir folder;
    return build_pack(folder, images, {{"assetc.toml", settings}});
}

inline Image read_image(const fs::path& path) {
    const std::string bytes = read_file(path);
    Diagnostics diagnostics;
    const std::span view(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    return decode_image({path.string(), view}, diagnostics).value();
}

inline Image to_image(const assetrt::Pixels& pixels) {
    Image image = Image::blank(pixels.size);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.bytes.data(), pixels.bytes.size());
    return image;
}

/// A renderer in a hidden window. Make one at a time.
struct Studio {
    explicit Studio(const assetrt::Pack& pack, Size size = {64, 64})
        : window(must(assetrt::Window::open({.size = size, .hidden = true}))),
          renderer(must(assetrt::Renderer::create(pack, assetrt::Window::find_gl_function))) {}

    Image picture(const assetrt::DrawList& list, Size size, Color background = {}) {
        return to_image(must(renderer.capture(list, size, background)));
    }

    Image picture(const assetrt::Scene& scene, Size size, Color background = {}) {
        assetrt::DrawList list;
        scene.draw(list, {to_vec2(size)});
        renderer.set_pack(scene.pack());
        return picture(list, size, background);
    }

    assetrt::Window window;
    assetrt::Renderer renderer;
};

}  // namespace assetc::test
