// The flattened picture of a Photoshop document. stb_image decodes it; here we check what it does not.
#include <algorithm>
#include <vector>

#include <memory>
#include <new>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PSD
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#include <stb_image.h>

#include "import/image/formats.h"

namespace assetc {
namespace {

struct PsdHeader {
    int channels = 0;
    Size size;
    int depth = 0;
};

PsdHeader read_psd_header(ByteReader& reader) {
    constexpr int rgb_mode = 3;
    reader.skip(4);
    if (reader.u16_big() != 1) ByteReader::unsupported(4, "Photoshop's large document format (PSB)");
    reader.skip(6);
    PsdHeader header{reader.u16_big()};
    const std::uint32_t height = reader.u32_big();
    header.size = checked_image_size(reader.u32_big(), height, 14);
    header.depth = reader.u16_big();
    if (reader.u16_big() != rgb_mode || (header.depth != 8 && header.depth != 16))
        ByteReader::unsupported(22, "a Photoshop document that is not RGB of 8 or 16 bits");
    if (header.channels < 3) ByteReader::corrupt(12, "the PSD is damaged: it has too few channels");
    return header;
}

// Without "Maximize Compatibility", Photoshop saves a blank picture, and says so in the version resource.
void require_flattened_picture(ByteReader resources) {
    constexpr int version_resource = 1057;
    while (resources.left() >= 12) {
        resources.skip(4);
        const int id = resources.u16_big();
        resources.skip(resources.u8() | 1);  // The name, padded to an even length with its count.
        const std::uint64_t length = resources.u32_big();
        ByteReader data = resources.part(length);
        resources.skip(std::min<std::uint64_t>(length % 2, resources.left()));
        if (id != version_resource || data.bytes(5)[4] != 0) continue;
        throw BadData{data.offset(), "unsupported-image", "the Photoshop document holds no flattened picture",
                      "save it with Maximize Compatibility on"};
    }
}

// A count of layers above 0 says that the fourth channel is a saved selection, and not transparency.
bool has_transparency(const PsdHeader& header, ByteReader layers) {
    if (header.channels < 4) return false;
    return layers.left() < 6 || layers.u32_big() < 2 || static_cast<std::int16_t>(layers.u16_big()) <= 0;
}

Image decode_with_stb(ByteSpan file) {
    Size size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &size.width, &size.height, nullptr,
                              4),
        stbi_image_free);
    if (!pixels) {
        const std::string reason = stbi_failure_reason();
        if (reason == "Out of memory") throw std::bad_alloc();
        ByteReader::corrupt(0, "the PSD cannot be decoded: " + reason);
    }
    const auto* first = reinterpret_cast<const Color*>(pixels.get());
    return {size.width, size.height, {first, first + static_cast<std::size_t>(size.width) * size.height}};
}

}  // namespace

Size psd_size(ByteSpan file) {
    ByteReader reader(file);
    return read_psd_header(reader).size;
}

Image decode_psd(ByteSpan file) {
    ByteReader reader(file);
    const PsdHeader header = read_psd_header(reader);
    reader.skip(reader.u32_big());
    require_flattened_picture(reader.part(reader.u32_big()));
    const int channels = has_transparency(header, reader.part(reader.u32_big())) ? 4 : 3;
    const std::size_t start = reader.offset();
    const int compression = reader.u16_big();
    if (compression > 1 || (compression == 1 && header.depth == 16))
        ByteReader::unsupported(start, "this kind of compression in a Photoshop document");

    // stb_image gets a copy with no other sections and no other channels.
    std::vector<std::uint8_t> plain(file.begin(), file.begin() + 26);
    plain[12] = 0;
    plain[13] = static_cast<std::uint8_t>(channels);
    plain.resize(plain.size() + 14);
    plain.back() = static_cast<std::uint8_t>(compression);
    const auto copy = [&](ByteSpan bytes) { plain.insert(plain.end(), bytes.begin(), bytes.end()); };
    const std::uint64_t height = header.size.height;
    std::uint64_t length = channels * height * header.size.width * header.depth / 8;
    if (compression == 1) {
        const ByteSpan row_lengths = reader.bytes(2 * header.channels * height).first(2 * channels * height);
        copy(row_lengths);
        length = 0;
        for (ByteReader rows(row_lengths); rows.left() > 0;) length += rows.u16_big();
    }
    copy(reader.bytes(length));
    return decode_with_stb(plain);
}

}  // namespace assetc
