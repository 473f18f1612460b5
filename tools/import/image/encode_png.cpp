#include "import/image/encode_png.h"

#include <libdeflate.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <unordered_map>

namespace assetc {
namespace {

using PngBytes = std::vector<std::uint8_t>;

enum class RowFilter : std::uint8_t { none = 0, sub = 1, paeth = 4 };

class Deflater {
public:
    explicit Deflater(int level) : state_(libdeflate_alloc_compressor(level), libdeflate_free_compressor) {
        if (!state_) throw std::bad_alloc();
    }

    std::string operator()(std::span<const std::uint8_t> bytes) const {
        const std::size_t room = libdeflate_zlib_compress_bound(state_.get(), bytes.size());
        const auto out = std::make_unique_for_overwrite<char[]>(room);
        return {out.get(),
                libdeflate_zlib_compress(state_.get(), bytes.data(), bytes.size(), out.get(), room)};
    }

private:
    std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> state_;
};

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string png_chunk_of(std::string_view name, std::string_view contents) {
    const std::uint32_t crc =
        libdeflate_crc32(libdeflate_crc32(0, name.data(), name.size()), contents.data(), contents.size());
    return big_endian(contents.size()).append(name).append(contents).append(big_endian(crc));
}

// With no `palette_chunks`, the rows are RGBA.
std::string png_file(Size size, const std::string& palette_chunks, const std::string& stream) {
    std::string header = big_endian(size.width) + big_endian(size.height);
    header += {8, static_cast<char>(palette_chunks.empty() ? 6 : 3), 0, 0, 0};
    return std::string("\x89PNG\r\n\x1a\n")
        .append(png_chunk_of("IHDR", header))
        .append(palette_chunks)
        .append(png_chunk_of("IDAT", stream))
        .append(png_chunk_of("IEND", ""));
}

void check_png_size(ImageView image) {
    if (image.empty() || std::int64_t{image.width} * image.height > 500'000'000)
        throw std::length_error("a PNG must hold from 1 to 500 million pixels");
}

// In 16 bits and with no branch, so that it is vectorised.
std::uint8_t paeth_guess(std::int16_t left, std::int16_t up, std::int16_t corner) {
    const auto size = [](int value) {
        return std::max(static_cast<std::int16_t>(value), static_cast<std::int16_t>(-value));
    };
    const std::int16_t from_left = size(up - corner);
    const std::int16_t from_up = size(left - corner);
    const std::int16_t from_corner = size(left + up - 2 * corner);
    const std::int16_t other = from_up <= from_corner ? up : corner;
    return static_cast<std::uint8_t>(from_left <= std::min(from_up, from_corner) ? left : other);
}

void append_rows(ImageView image, int first, int end, RowFilter wanted, PngBytes& rows) {
    const std::size_t size = sizeof(Color) * image.width;
    for (int y = first; y < end; ++y) {
        // On the top row, Paeth comes to Sub.
        const RowFilter filter = y == 0 && wanted == RowFilter::paeth ? RowFilter::sub : wanted;
        const auto* row = reinterpret_cast<const std::uint8_t*>(image.row(y).data());
        rows.push_back(static_cast<std::uint8_t>(filter));
        rows.insert(rows.end(), row, row + size);
        std::uint8_t* out = &rows[rows.size() - size];
        if (filter == RowFilter::sub) {
            for (std::size_t i = 4; i < size; ++i) out[i] -= row[i - 4];
        } else if (filter == RowFilter::paeth) {
            const auto* above = reinterpret_cast<const std::uint8_t*>(image.row(y - 1).data());
            for (std::size_t i = 0; i < 4; ++i) out[i] -= above[i];
            for (std::size_t i = 4; i < size; ++i) out[i] -= paeth_guess(row[i - 4], above[i], above[i - 4]);
        }
    }
}

// Flat art is smallest unfiltered, which the usual sum of differences never sees. So a few rows are really
// compressed.
RowFilter best_filter(ImageView image, int first, int end, const Deflater& trial) {
    constexpr int sample_rows = 8;
    const int start = std::max(first, (first + end - sample_rows) / 2);
    std::pair best{SIZE_MAX, RowFilter::none};
    for (const RowFilter filter : {RowFilter::none, RowFilter::sub, RowFilter::paeth}) {
        PngBytes rows;
        append_rows(image, start, std::min(end, start + sample_rows), filter, rows);
        best = std::min(best, {trial(rows).size(), filter});
    }
    return best.second;
}

// False if it has more than 256 colours.
bool index_colors(ImageView image, std::vector<Color>& palette, PngBytes& rows) {
    std::unordered_map<std::uint32_t, std::uint8_t> numbers;
    for (int y = 0; y < image.height; ++y) {
        rows.push_back(static_cast<std::uint8_t>(RowFilter::none));
        const std::span<const Color> row = image.row(y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (x > 0 && row[x] == row[x - 1]) {
                rows.push_back(rows.back());
                continue;
            }
            const auto [entry, is_new] =
                numbers.try_emplace(std::bit_cast<std::uint32_t>(row[x]), palette.size());
            if (is_new && palette.size() == 256) return false;
            if (is_new) palette.push_back(row[x]);
            rows.push_back(entry->second);
        }
    }
    return true;
}

std::string palette_chunks(const std::vector<Color>& palette) {
    std::string colors;
    std::string alphas;
    for (const Color c : palette) {
        colors += {static_cast<char>(c.r), static_cast<char>(c.g), static_cast<char>(c.b)};
        alphas += static_cast<char>(c.a);
    }
    return png_chunk_of("PLTE", colors) + png_chunk_of("tRNS", alphas);
}

}  // namespace

std::string encode_png(ImageView image) {
    check_png_size(image);
    thread_local const Deflater deflate(4);
    PngBytes rows;
    rows.reserve((sizeof(Color) * image.width + 1) * image.height);
    append_rows(image, 0, image.height, RowFilter::sub, rows);
    return png_file(image.size(), "", deflate(rows));
}

std::string encode_small_png(ImageView image) {
    check_png_size(image);
    const Deflater deflate(6);
    PngBytes rows;
    if (std::vector<Color> palette; index_colors(image, palette, rows))
        return png_file(image.size(), palette_chunks(palette), deflate(rows));
    rows.clear();
    rows.reserve((sizeof(Color) * image.width + 1) * image.height);
    const Deflater trial(1);
    constexpr int band = 64;
    for (int first = 0; first < image.height; first += band) {
        const int end = std::min(first + band, image.height);
        append_rows(image, first, end, best_filter(image, first, end, trial), rows);
    }
    return png_file(image.size(), "", deflate(rows));
}

}  // namespace assetc
