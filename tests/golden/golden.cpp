#include "golden/golden.h"

#include <pack_v1_generated.h>
#include <stb_image.h>
#include <zstd.h>

#include <array>
#include <cstring>

namespace assetc::test {

fs::path frozen(const std::string& name) { return source_dir() / "tests/golden/1.0" / name; }

Image source_picture(const std::string& name) {
    const std::string file = read_file(frozen(name));
    Size size;
    stbi_uc* pixels =
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()),
                              &size.width, &size.height, nullptr, 4);
    if (pixels == nullptr) throw std::runtime_error("cannot read " + name);
    Image image = Image::blank(size);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels, 4 * image.pixels.size());
    stbi_image_free(pixels);
    for (Color& pixel : image.pixels) {
        if (pixel.a == 0) pixel = {};
    }
    return image;
}

PackParts::PackParts(const std::string& file) {
    std::memcpy(static_cast<void*>(&header), file.data(), sizeof header);
    index = file.substr(header.index_offset, header.index_size);
    std::size_t start = header.index_offset + assetrt::format::padded(header.index_size);
    if (header.major > 1) start += assetrt::format::padded((start - sizeof header + 4095) / 4096 * 8);
    for (const apak::Section* section : header.major == 1 ? *apak::v1::GetIndex(index.data())->sections()
                                                          : *apak::GetIndex(index.data())->sections()) {
        const std::string stored = file.substr(start + section->offset(), section->stored_size());
        std::string& bytes = sections.emplace_back(stored);
        if (section->codec() == apak::Codec::Raw) continue;
        bytes.resize(section->decoded_size());
        if (ZSTD_decompress(bytes.data(), bytes.size(), stored.data(), stored.size()) != bytes.size())
            throw std::runtime_error("a section does not decompress");
    }
}

assetrt::Pack Golden::open(const std::string& name) {
    if (GetParam() == Origin::rebuilt || GetParam() == Origin::later_minor) {
        const TempDir folder;
        const Ran built = run({"assetc", "build", frozen(name).string(), "--no-cache"}, folder.path());
        if (built.status != 0) throw std::runtime_error(built.err);
        bytes_ = read_file(folder / (name + ".apak"));
    } else {
        bytes_ = read_file(frozen((GetParam() == Origin::committed ? "" : "../2.0/") + name + ".apak"));
    }
    if (GetParam() == Origin::later_minor) bytes_ = as_later_minor(bytes_);
    assetrt::Pack pack = sound(assetrt::Pack::from_bytes(std::as_bytes(std::span(bytes_))));
    sound(pack.verify());
    return pack;
}

void PrintTo(Origin origin, std::ostream* out) {  // NOLINT(readability-identifier-naming): GoogleTest's name.
    *out << std::array{"Committed", "SecondFormat", "Rebuilt", "LaterMinor"}.at(
        static_cast<std::size_t>(origin));
}

INSTANTIATE_TEST_SUITE_P(Format1, Golden,
                         testing::Values(Origin::committed, Origin::second_format, Origin::rebuilt,
                                         Origin::later_minor),
                         testing::PrintToStringParamName());

}  // namespace assetc::test
