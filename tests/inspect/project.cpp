#include "project.h"

#include <algorithm>
#include <random>

#include "import/image/decode.h"
#include "import/image/encode_png.h"

namespace assetc::test {

const Words& awkward_names() {
    static const Words names{"a &amp; b.png",
                             " spaced .png",
                             "лиса/狐.png",
                             "std/linux/EOF/x.png",
#ifndef _WIN32  // No file can have these names there.
                             "\"quoted\" 'twice'.png",
                             "</script><img src=x>.png",
                             "bell\a\x1b[31m.png",
                             "line\nbreak.png",
                             "key: value.png",
                             "{{data}} ?\?=.png",
                             "*/class/9.png"
#endif
    };
    return names;
}

Image noise_in(Size size, Rect visible, unsigned seed) {
    std::mt19937 random(seed);
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    Image image = Image::blank(size);
    for (int y = visible.y; y < visible.bottom(); ++y) {
        for (int x = visible.x; x < visible.right(); ++x) {
            image.at(x, y) = {byte(), byte(), byte(), static_cast<std::uint8_t>(byte() | 0x80)};
        }
    }
    return image;
}

Image read_png(const fs::path& path) {
    const std::string bytes = read_file(path);
    Diagnostics diagnostics;
    return decode_image({"a.png", {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}},
                        diagnostics)
        .value();
}

Words files_below(const fs::path& folder) {
    Words files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files.push_back(entry.path().lexically_relative(folder).generic_string());
    }
    std::ranges::sort(files);
    return files;
}

void Project::add(const std::string& name, std::string_view text) const {
    write_file(folder_ / "content" / name, text);
}

void Project::add(const std::string& name, const Image& image) const { add(name, encode_png(image.view())); }

void Project::build(const Words& options, const std::string& pack) const {
    Words arguments{"build", "content", "--no-cache", "-o", pack};
    arguments.insert(arguments.end(), options.begin(), options.end());
    output(arguments);
}

Ran Project::assetc(Words arguments) const {
    arguments.insert(arguments.begin(), "assetc");
    return run(arguments, folder_.path());
}

std::string Project::output(const Words& arguments) const {
    const Ran ran = assetc(arguments);
    if (ran.status != 0)
        throw std::runtime_error("assetc " + arguments[0] + " failed:\n" + ran.out + ran.err);
    return ran.out;
}

Json parsed(std::string_view text) { return Json::parse(text); }

void expect_within(const Json& whole, const Json& part, const std::string& path) {
    if (part.is_object()) {
        for (const auto& [key, value] : part.items()) {
            ASSERT_TRUE(whole.contains(key)) << path << '.' << key << " is not in " << whole;
            expect_within(whole[key], value, (path + '.').append(key));
        }
    } else if (part.is_array()) {
        ASSERT_EQ(whole.size(), part.size()) << path << " is " << whole;
        for (std::size_t i = 0; i < part.size(); ++i)
            expect_within(whole[i], part[i], path + '.' + std::to_string(i));
    } else {
        EXPECT_EQ(whole, part) << path;
    }
}

}  // namespace assetc::test
