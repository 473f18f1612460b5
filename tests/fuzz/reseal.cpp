#include "fuzz/reseal.h"

#include <pack_v1_generated.h>
#include <zstd.h>

#include <ogg/ogg.h>
#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <numeric>

#include "format/format.h"
#include "import/image/image_files.h"
#include "write/compress.h"
#include "write/write_index.h"

namespace assetc::test {
namespace {

using Parts = std::vector<std::string>;

constexpr std::size_t most_expanded = 1 << 16;

// 0 past the end.
std::uint32_t number_at(std::string_view bytes, std::size_t at, int size, bool big_endian = false) {
    std::uint32_t value = 0;
    for (int i = 0; i < size && at + size <= bytes.size(); ++i)
        value |= std::uint32_t{bytes_of(bytes)[at + i]} << 8 * (big_endian ? size - 1 - i : i);
    return value;
}

std::string changed(std::string bytes, Mutator& mutator) {
    mutator.change(bytes);
    return bytes;
}

// Most fields lie at fixed places, so most changes keep the length.
void change_field(std::string& bytes, Mutator& mutator) {
    // Ends of ranges; and as floats: NaN, both infinities, and huge, large, tiny and ordinary numbers.
    constexpr std::array<std::uint32_t, 22> words{
        0,          1,          2,          0x4000,     0xffff,     0x10000,    0x40004000, 0x7fffffff,
        0x80000000, 0xffffffff, 0x7f800000, 0xff800000, 0x7f7fffff, 0xff7fffff, 0x4f000000, 0xcf000000,
        0x4b000000, 0x47000000, 0x00800000, 0x33000000, 0x3c000000, 0xbf800000};
    if (bytes.size() < 4 || mutator.one_in(8)) return mutator.change(bytes);
    const std::size_t at = mutator.below(bytes.size() / 4) * 4;
    if (mutator.one_in(2)) {
        bytes.replace(at, 4, u32s({words[mutator.below(words.size())]}));
        return;
    }
    const std::size_t size = std::min<std::size_t>(8, bytes.size() - at);
    std::string part = changed(bytes.substr(at, size), mutator);
    part.resize(size);
    bytes.replace(at, size, part);
}

// Changes, copies or drops one part.
void change_one(Parts& parts, Mutator& mutator) {
    const auto any = [&] { return parts.begin() + static_cast<std::ptrdiff_t>(mutator.below(parts.size())); };
    if (!mutator.one_in(8)) return change_field(*any(), mutator);
    if (parts.size() > 1 && mutator.one_in(2)) {
        parts.erase(any());
    } else {
        const std::string copy = *any();
        parts.insert(any(), copy);
    }
}

// Empty if it is not a sound stream.
std::string expanded(std::string_view stream) {
    static const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    std::string bytes = zeros(most_expanded);
    std::size_t size = 0;
    libdeflate_zlib_decompress(inflater.get(), stream.data(), stream.size(), bytes.data(), bytes.size(),
                               &size);
    return bytes.substr(0, size);
}

std::string compressed_to_fit(std::string bytes, std::uint64_t wanted, Mutator& mutator) {
    if (wanted <= most_expanded && !mutator.one_in(16)) bytes.resize(wanted);
    return zlib_stream(bytes);
}

// `header` starts with the chunk's type.
std::uint64_t png_row_total(std::string_view header) {
    constexpr std::array<int, 8> channels{1, 0, 3, 1, 2, 0, 4, 0};
    const std::uint64_t bits = number_at(header, 12, 1) * channels[number_at(header, 13, 1) % 8];
    const auto pass = [&](int x, int y, int x_step, int y_step) {
        const std::uint64_t width = (number_at(header, 6, 2, true) + x_step - 1 - x) / x_step;
        const std::uint64_t height = (number_at(header, 10, 2, true) + y_step - 1 - y) / y_step;
        return width == 0 ? 0 : (1 + (width * bits + 7) / 8) * height;
    };
    if (number_at(header, 16, 1) == 0) return pass(0, 0, 1, 1);
    return pass(0, 0, 8, 8) + pass(4, 0, 8, 8) + pass(0, 4, 4, 8) + pass(2, 0, 4, 4) + pass(0, 2, 2, 4) +
           pass(1, 0, 2, 2) + pass(0, 1, 1, 2);
}

// Where an Aseprite chunk's zlib stream starts and what it should expand to; 0 if it has none. The chunk
// starts with its type.
std::pair<std::size_t, std::uint64_t> ase_stream(std::string_view chunk, std::uint64_t pixel_bytes) {
    const auto u16 = [&](std::size_t at) { return std::uint64_t{number_at(chunk, at, 2)}; };
    std::pair<std::size_t, std::uint64_t> stream;
    if (u16(0) == 0x2005 && u16(9) == 2) stream = {22, u16(18) * u16(20) * pixel_bytes};
    if (u16(0) == 0x2005 && u16(9) == 3) stream = {50, u16(18) * u16(20) * (u16(22) / 8)};
    if (u16(0) == 0x2023 && u16(34) == 0) stream = {40, u16(10) * u16(14) * u16(16) * pixel_bytes};
    return stream.first <= chunk.size() ? stream : decltype(stream)();
}

std::string changed_ase_chunk(std::string chunk, std::uint64_t pixel_bytes, Mutator& mutator) {
    if (const std::size_t at = ase_stream(chunk, pixel_bytes).first; at > 0)
        chunk = chunk.substr(0, at) + expanded(chunk.substr(at));
    change_field(chunk, mutator);
    const auto [at, size] = ase_stream(chunk, pixel_bytes);
    if (at == 0) return chunk;
    const std::string stream = compressed_to_fit(chunk.substr(at), size, mutator);
    if (number_at(chunk, 0, 2) == 0x2023) chunk.replace(at - 4, 4, u32s({std::ssize(stream)}));
    return chunk.substr(0, at) + stream;
}

// As it is, if it is not a sound frame.
std::string without_zstd(const std::string& stored) {
    std::string bytes = zeros(most_expanded);
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), stored.data(), stored.size());
    return ZSTD_isError(size) != 0 ? stored : bytes.substr(0, size);
}

std::string with_zstd(const std::string& plain) {
    const std::vector<std::uint8_t> frame = compress(bytes_of(plain), Effort::quick);
    return {frame.begin(), frame.end()};
}

// Changes one section before compression. `table` is where the index lists the sections.
void change_section(std::string& index, std::size_t table, std::size_t count, std::string& body,
                    Mutator& mutator) {
    std::vector<apak::Section> list(count);
    std::memcpy(static_cast<void*>(list.data()), &index[table], count * sizeof(apak::Section));
    std::size_t chosen = mutator.below(count);
    if (list[chosen].kind() != apak::SectionKind::Blob) chosen = mutator.below(count);
    std::string joined;
    for (std::size_t i = 0; i < count; ++i) {
        const apak::Section old = list[i];
        std::string stored = body.substr(std::min<std::size_t>(old.offset(), body.size()), old.stored_size());
        std::uint64_t decoded = old.decoded_size();
        apak::Codec codec = old.codec();
        if (i == chosen) {
            std::string plain = without_zstd(stored);
            change_field(plain, mutator);
            decoded = plain.size();
            // Only a compressed section has memory of its own, whose ends the sanitizer watches.
            codec = mutator.one_in(8) ? apak::Codec::Raw : apak::Codec::Zstd;
            stored = codec == apak::Codec::Raw ? plain : with_zstd(plain);
        }
        const std::size_t size = stored.size();
        stored.resize(assetrt::format::padded(size));
        list[i] = {
            joined.size(), size,       decoded, assetrt::format::checksum(stored.data(), stored.size()),
            old.owner(),   old.kind(), codec};
        joined += stored;
    }
    std::memcpy(&index[table], static_cast<const void*>(list.data()), count * sizeof(apak::Section));
    body = joined;
}

// The bounds of a run of characters that `belongs` accepts, at or after a random place.
template <class Belongs>
std::pair<std::size_t, std::size_t> any_run(const std::string& text, Mutator& mutator, Belongs belongs) {
    std::size_t first = mutator.below(text.size());
    while (first < text.size() && !belongs(text[first])) ++first;
    while (first > 0 && belongs(text[first - 1])) --first;
    std::size_t end = first;
    while (end < text.size() && belongs(text[end])) ++end;
    return {first, end - first};
}

}  // namespace

std::string mutate_image(const std::string& input, Mutator& mutator) {
    Parts chunks;
    std::string stream;
    for (std::size_t at = 8; input.starts_with("\x89PNG") && at + 12 <= input.size();) {
        const std::size_t size = number_at(input, at, 4, true);
        const std::string chunk = input.substr(at + 4, size + 4);
        at += size + 12;
        if (chunk.starts_with("IDAT")) stream += chunk.substr(4);
        if (!chunk.starts_with("IDAT") && !chunk.starts_with("IEND")) chunks.push_back(chunk);
    }
    if (chunks.empty() || mutator.one_in(8)) return changed(input, mutator);
    chunks.push_back("IDAT" + expanded(stream));
    change_one(chunks, mutator);
    std::string file = input.substr(0, 8);
    for (std::string& chunk : chunks) {
        chunk.resize(std::max<std::size_t>(chunk.size(), 4));
        std::string data = chunk.substr(4);
        if (chunk.starts_with("IDAT")) data = compressed_to_fit(data, png_row_total(chunks[0]), mutator);
        file += png_chunk(chunk.substr(0, 4), data);
    }
    return file + png_chunk("IEND", "");
}

std::string mutate_aseprite(const std::string& input, Mutator& mutator) {
    constexpr std::size_t header_bytes = 128;
    struct StoredFrame {
        std::uint32_t ms;
        Parts chunks;
    };
    std::vector<StoredFrame> frames;
    for (std::size_t at = header_bytes; at + 16 <= input.size();) {
        const std::string frame = input.substr(at, std::max(number_at(input, at, 4), 16U));
        at += frame.size();
        frames.push_back({number_at(frame, 8, 2), {}});
        for (std::size_t from = 16; from + 6 <= frame.size();) {
            const std::size_t size = std::max(number_at(frame, from, 4), 6U);
            frames.back().chunks.push_back(frame.substr(from + 4, size - 4));
            from += size;
        }
    }
    if (frames.empty() || mutator.one_in(6)) return changed(input, mutator);
    if (Parts& chunks = frames[mutator.one_in(2) ? 0 : mutator.below(frames.size())].chunks; chunks.empty()) {
        chunks = Parts(frames[0].chunks);
    } else if (mutator.one_in(4)) {
        change_one(chunks, mutator);
    } else {
        std::string& chunk = chunks[mutator.below(chunks.size())];
        chunk = changed_ase_chunk(chunk, number_at(input, 12, 1) / 8, mutator);
    }
    std::string file = input.substr(0, header_bytes);
    for (const auto& [ms, chunks] : frames) {
        std::string body;
        for (const std::string& chunk : chunks) body += u32s({std::ssize(chunk) + 4}) + chunk;
        file += u32s({std::ssize(body) + 16}) + u16s({0xf1fa, std::ssize(chunks), ms, 0, 0, 0}) + body;
    }
    return file;
}

std::string mutate_snapshot(const std::string& input, Mutator& mutator) {
    std::string bytes = changed(input, mutator);
    if (bytes.size() < 24 || mutator.one_in(64)) return bytes;
    const auto size = static_cast<std::uint32_t>(bytes.size());
    std::memcpy(&bytes[20], &size, sizeof size);
    const std::uint64_t checksum = assetrt::format::checksum(&bytes[16], bytes.size() - 16);
    std::memcpy(&bytes[8], &checksum, sizeof checksum);
    return bytes;
}

std::string mutate_pack(const std::string& input, Mutator& mutator) {
    namespace format = assetrt::format;
    format::Header header;
    if (input.size() < sizeof header || mutator.one_in(64)) return changed(input, mutator);
    std::memcpy(static_cast<void*>(&header), input.data(), sizeof header);
    std::string index = input.substr(sizeof header, header.index_size);
    const bool is_old = header.major == 1;
    const std::size_t guarded = format::padded(index.size());
    const std::size_t sums = is_old ? 0 : format::padded(8 * format::block_count(guarded));
    std::string body = input.substr(std::min(sizeof header + guarded + sums, input.size()));

    const std::uint8_t* start = bytes_of(index).data();
    flatbuffers::Verifier verifier(start, index.size());
    const bool sound = is_old ? apak::v1::VerifyIndexBuffer(verifier) : apak::VerifyIndexBuffer(verifier);
    const auto* sections = !sound   ? nullptr
                           : is_old ? apak::v1::GetIndex(start)->sections()
                                    : apak::GetIndex(start)->sections();
    if (sections == nullptr || sections->size() == 0 || mutator.one_in(3)) {
        change_field(index, mutator);
    } else {
        change_section(index, sections->Data() - start, sections->size(), body, mutator);
    }

    if (!is_old) {
        const std::vector<std::uint8_t> sealed = seal_index(bytes_of(index), body.size());
        return std::string(sealed.begin(), sealed.end()) + body;
    }
    header.index_size = static_cast<std::uint32_t>(index.size());
    index.resize(format::padded(index.size()));
    header.file_size = sizeof header + index.size() + body.size();
    header.index_checksum = format::checksum(index.data(), index.size());
    header.header_checksum = format::checksum_of(header);
    return std::string(reinterpret_cast<const char*>(&header), sizeof header) + index + body;
}

std::string mutate_sound(const std::string& input, Mutator& mutator) {
    std::string file = changed(input, mutator);
    constexpr std::size_t fixed_header = 27;
    for (std::size_t at = 0; file.compare(at, 4, "OggS") == 0 && at + fixed_header <= file.size();) {
        auto* start = reinterpret_cast<unsigned char*>(&file[at]);
        const std::size_t header = fixed_header + start[fixed_header - 1];
        if (at + header > file.size()) break;
        const std::size_t body = std::accumulate(start + fixed_header, start + header, std::size_t{0});
        at += header + body;
        if (at > file.size()) break;
        ogg_page page{start, static_cast<long>(header), start + header, static_cast<long>(body)};
        ogg_page_checksum_set(&page);
    }
    return file;
}

std::string mutate_text(const std::string& input, Mutator& mutator) {
    constexpr std::array numbers{
        "0",     "1",    "2",          "3",          "-1",          "0.5",
        "255",   "256",  "16384",      "65536",      "1e6",         "16777216",
        "1e-30", "3e38", "-3e38",      "1e300",      "2147483647",  "-2147483648",
        "1e9",   "-1e9", "1073741824", "4294967295", "99999999999", "9223372036854775807"};
    const auto in_number = [](char c) { return (c >= '0' && c <= '9') || c == '-'; };
    const auto in_word = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    const auto in_line = [](char c) { return c != '\n'; };
    const std::size_t choice = input.empty() ? 9 : mutator.below(10);
    if (choice >= 7) return changed(input, mutator);

    std::string text = input;
    if (choice < 3) {
        const auto [at, size] = any_run(text, mutator, in_number);
        return text.replace(at, size, numbers[mutator.below(numbers.size())]);
    }
    const auto run = [&] {
        return choice < 5 ? any_run(text, mutator, in_word) : any_run(text, mutator, in_line);
    };
    const auto [from, count] = run();
    const auto [at, size] = run();
    if (choice == 3) return text.replace(at, size, input.substr(from, count));
    if (choice == 4) return text.replace(at, size, changed(input.substr(at, size), mutator));
    return choice == 5 ? text.insert(at, input.substr(from, count + 1)) : text.erase(at, size + 1);
}

}  // namespace assetc::test
