#include "output/sealed_file.h"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>

#include "output/ownership.h"
#include "system/output_file.h"

namespace assetc {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view png_end = "\0\0\0\0IEND\xae\x42\x60\x82"sv;

std::string big_endian(std::size_t word) {
    return {static_cast<char>(word >> 24), static_cast<char>(word >> 16), static_cast<char>(word >> 8),
            static_cast<char>(word)};
}

// What follows `body` in its file. Its length depends only on the kind.
std::string seal_of(std::string_view body, Sealed kind) {
    const std::string text = "assetc checksum " + to_hex(hash_text(body));
    if (kind == Sealed::header) return "\n// " + text + "\n";
    if (kind == Sealed::report) return "<!-- " + text + " -->\n";
    const std::string chunk = std::string("tEXtComment\0"sv) + text;
    return big_endian(chunk.size() - 4) + chunk +
           big_endian(libdeflate_crc32(0, chunk.data(), chunk.size())) + std::string(png_end);
}

bool is_sealed(std::string_view file, Sealed kind) {
    const std::size_t length = seal_of("", kind).size();
    return file.size() >= length && file.ends_with(seal_of(file.substr(0, file.size() - length), kind));
}

// Release 1.0 wrote no seals, so its headers and reports are known by their form.
bool is_from_release_1_0(std::string_view file, Sealed kind) {
    if (kind == Sealed::report) {
        return file.substr(0, 512).find("<title>assetc report</title>") != std::string_view::npos &&
               file.ends_with("</html>\n");
    }
    constexpr std::string_view opening =
        "// The names of a pack's assets. `assetc ids` writes this file; edits are lost.\n#pragma once\n";
    if (kind != Sealed::header || !file.starts_with(opening) || !file.ends_with('\n')) return false;
    for (file.remove_prefix(opening.size()); !file.empty(); file.remove_prefix(file.find('\n') + 1)) {
        const auto starts = [&](std::string_view start) { return file.starts_with(start); };
        if (!starts("\n") && !starts("}\n") && !starts("namespace ") && !starts("inline constexpr char "))
            return false;
    }
    return true;
}

bool is_own_file(const std::string& path, const File& file, Sealed kind) {
    constexpr std::uint64_t largest = std::uint64_t{1} << 32;
    if (file.stamp().size > largest) return false;
    Bytes old = read_whole_file(path);
    if (kind != Sealed::png) std::erase(old, '\r');  // Git may have changed the line ends.
    return is_sealed(text_of(old), kind) || is_from_release_1_0(text_of(old), kind);
}

}  // namespace

void write_sealed_file(const std::string& path, std::string body, Sealed kind, bool force) {
    if (kind == Sealed::png) body.resize(body.size() - png_end.size());
    const std::size_t body_size = body.size();
    const std::string whole = std::move(body += seal_of(body, kind));

    const auto info = is_stream(path) ? std::nullopt : file_info(path);
    const bool may_be_same = info && info->type == FileType::file && info->stamp.size == whole.size();
    if (may_be_same && hash_file(path) == hash_text(whole)) return;

    require_replaceable(path, force, [&](const File& file) {
        const bool unsealed_copy = kind == Sealed::png && file.stamp().size == body_size + png_end.size() &&
                                   hash_file(path) == hash_text(whole.substr(0, body_size).append(png_end));
        return unsealed_copy || is_own_file(path, file, kind);
    });
    write_file_atomically(path, whole);
}

void require_replaceable(const std::string& path, Sealed kind, bool force) {
    require_replaceable(path, force, [&](const File& file) { return is_own_file(path, file, kind); });
}

}  // namespace assetc
