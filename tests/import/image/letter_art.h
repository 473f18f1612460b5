// Small pictures as text, a letter a pixel and `/` between rows, and comparisons with sample files.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>

#include "import/image/decode.h"
#include "support/files.h"
#include "support/memory_import.h"
#include "support/process.h"

namespace assetc::test {

inline const std::map<char, Color>& letter_colors() {
    static const std::map<char, Color> colors = {
        {'.', {}},
        {'r', {255, 0, 0, 255}},
        {'g', {0, 255, 0, 255}},
        {'b', {0, 0, 255, 255}},
        {'m', {255, 0, 255, 255}},
        {'k', {0, 0, 0, 255}},
        {'w', {255, 255, 255, 255}},
    };
    return colors;
}

/// `"rg/b."` is red and green above blue and clear.
inline Image from_letters(std::string_view letters) {
    Image image{static_cast<int>(std::min(letters.find('/'), letters.size())),
                static_cast<int>(std::ranges::count(letters, '/')) + 1};
    for (const char letter : letters) {
        if (letter != '/') image.pixels.push_back(letter_colors().at(letter));
    }
    EXPECT_EQ(std::ssize(image.pixels), image.width * image.height) << letters;
    return image;
}

/// Any other colour is `?`.
inline std::string letters_of(const Image& image) {
    std::string letters;
    for (int y = 0; y < image.height; ++y) {
        if (y > 0) letters += '/';
        for (const Color pixel : image.view().row(y)) {
            letters += pixel.a == 0 ? '.' : '?';
            for (const auto& [letter, color] : letter_colors()) {
                if (pixel == color) letters.back() = letter;
            }
        }
    }
    return letters;
}

/// Each sprite as `name=letters`, parted by spaces.
inline std::string sprites_of(const MemoryImport& result) {
    std::string text;
    for (const RawSprite& sprite : result.sprites) {
        if (!sprite.def.on_demand)
            text += (text.empty() ? "" : " ") + sprite.def.name + "=" + letters_of(sprite.frame);
    }
    return text;
}

/// Each animation as `name=part,part`, parted by spaces.
inline std::string animations_of(const MemoryImport& result) {
    std::string text;
    for (const Animation& animation : result.animations) {
        text += (text.empty() ? "" : " ") + animation.name + "=";
        for (const Frame& frame : animation.frames) {
            const std::string& name = result.name_of(frame.sprite);
            text += name.substr(name.find('#') + 1) + ",";
        }
        text.pop_back();
    }
    return text;
}

inline SourceFile source_of(std::string_view name, std::string_view bytes) {
    return {name, {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}};
}

/// An empty image, and a failed test, if it cannot be decoded.
inline Image decoded(std::string_view name, std::string_view bytes) {
    Diagnostics diagnostics;
    auto image = decode_image(source_of(name, bytes), diagnostics);
    for (const Diagnostic& diagnostic : diagnostics.all) ADD_FAILURE() << name << ": " << diagnostic.message;
    return std::move(image).value_or(Image{});
}

inline Image decoded_file(const fs::path& path) { return decoded(path.filename().string(), read_file(path)); }

/// The largest difference in any channel, where a pixel of alpha 0 has no colour; 256 if the sizes differ.
inline int difference(const Image& a, const Image& b) {
    if (a.size() != b.size()) return 256;
    int largest = 0;
    const Color* other = b.pixels.data();
    for (const Color pixel : a.pixels) {
        const Color p = pixel.a == 0 ? Color{} : pixel;
        const Color q = other->a == 0 ? Color{} : *other;
        ++other;
        if (p != q)
            largest = std::max({largest, std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b),
                                std::abs(p.a - q.a)});
    }
    return largest;
}

/// The SHA-256 of each image's pixels, with those of alpha 0 cleared, as the samples' tables give it.
inline std::vector<std::string> pixel_digests(std::vector<Image> images) {
    std::vector<std::string_view> contents;
    for (Image& image : images) {
        for (Color& pixel : image.pixels) pixel = pixel.a == 0 ? Color{} : pixel;
        contents.emplace_back(reinterpret_cast<const char*>(image.pixels.data()),
                              image.pixels.size() * sizeof(Color));
    }
    return sha256_of_each(contents);
}

}  // namespace assetc::test
