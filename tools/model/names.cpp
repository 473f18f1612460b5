#include "model/names.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <vector>

namespace assetc {
namespace {

std::string lower_ascii(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

bool append_mapped(std::string& result, std::string_view text, int options) {
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()),
        &mapped, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    if (size == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc();
    if (size < 0) return false;
    result.append(reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size));
    std::free(mapped);
    return true;
}

// Whether the first character may be composed with the one before it, as an accent may.
bool starts_with_joiner(std::string_view text) {
    utf8proc_int32_t c = 0;
    if (utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &c) <= 0)
        return false;
    const utf8proc_category_t category = utf8proc_category(c);
    const bool continues_hangul_syllable = c >= 0x1160 && c <= 0x11ff;
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC || continues_hangul_syllable;
}

// utf8proc's time is quadratic in a run of accents, so one longer than any script has is given in pieces.
std::optional<std::string> map_unicode(std::string_view text, int options) {
    constexpr int longest_run = 64;
    std::string result;
    std::size_t start = 0;
    int run = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if ((text[at] & 0xc0) == 0x80) continue;
        run = starts_with_joiner(text.substr(at)) ? run + 1 : 0;
        if (run <= longest_run) continue;
        if (!append_mapped(result, text.substr(start, at - start), options)) return std::nullopt;
        start = at;
        run = 1;
    }
    if (!append_mapped(result, text.substr(start), options)) return std::nullopt;
    return result;
}

}  // namespace

bool is_ascii(std::string_view text) {
    char bits = 0;
    for (const char c : text) bits = static_cast<char>(bits | c);
    return (bits & 0x80) == 0;
}

std::optional<std::string> to_nfc(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    return map_unicode(text, 0);
}

std::string compose_accents(std::string_view text) {
    const auto characters = [](std::string_view utf8) {
        return std::ranges::count_if(utf8, [](char c) { return (c & 0xC0) != 0x80; });
    };
    std::string composed = to_nfc(text).value_or(std::string(text));
    return composed == text || characters(composed) < characters(text) ? composed : std::string(text);
}

std::string to_utf8(char32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.begin(),
            bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data())};
}

std::size_t utf8_length(std::string_view text) {
    if (is_ascii(text)) return text.size();
    const auto* const bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    utf8proc_ssize_t at = 0;
    for (utf8proc_int32_t c = 0; at < std::ssize(text);) {
        const utf8proc_ssize_t length = utf8proc_iterate(bytes + at, std::ssize(text) - at, &c);
        if (length <= 0) break;
        at += length;
    }
    return static_cast<std::size_t>(at);
}

std::string fold_case(std::string_view text) {
    if (is_ascii(text)) return lower_ascii(text);
    return map_unicode(text, UTF8PROC_CASEFOLD).value_or(lower_ascii(text));
}

std::string_view folder_of(std::string_view name) {
    const std::size_t slash = name.rfind('/');
    return slash == std::string_view::npos ? std::string_view() : name.substr(0, slash);
}

std::string_view file_name_of(std::string_view name) { return name.substr(name.rfind('/') + 1); }

std::string_view without_extension(std::string_view name) {
    const std::size_t last = name.find_last_of("./");
    return last == std::string_view::npos || name[last] == '/' ? name : name.substr(0, last);
}

std::string extension_of(std::string_view name) {
    return lower_ascii(name.substr(std::min(without_extension(name).size() + 1, name.size())));
}

bool has_ending(std::string_view name, std::string_view ending) {
    const auto same = [](char c, char lower) { return (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) == lower; };
    return name.size() >= ending.size() &&
           std::ranges::equal(name.substr(name.size() - ending.size()), ending, same);
}

bool is_aseprite_name(std::string_view name) {
    const std::string extension = extension_of(name);
    return extension == "ase" || extension == "aseprite";
}

std::string normalize_glob(std::string_view glob) {
    std::string normal = to_nfc(glob).value_or(std::string(glob));
    std::ranges::replace(normal, '\\', '/');
    if (normal.starts_with("./")) normal.erase(0, 2);
    return normal.ends_with('/') ? normal + "**" : normal;
}

// Tracks every position in the name that the glob so far can reach, so no pattern takes exponential time.
bool matches_glob(std::string_view glob, std::string_view name) {
    const std::size_t literal = std::min(glob.find_first_of("*?"), glob.size());
    if (!name.starts_with(glob.substr(0, literal))) return false;
    glob.remove_prefix(literal);
    name.remove_prefix(literal);

    const auto continues_character = [&](std::size_t i) {
        return i < name.size() && (name[i] & 0xc0) == 0x80;
    };
    std::vector<char> reached(name.size() + 1);
    std::vector<char> next(name.size() + 1);
    reached[0] = 1;
    while (!glob.empty()) {
        const std::size_t length = glob.starts_with("**/") ? 3 : glob.starts_with("**") ? 2 : 1;
        bool open = false;  // Whether a wildcard that began earlier may end here.
        for (std::size_t i = 0; i <= name.size(); ++i) {
            const bool after_slash = i > 0 && name[i - 1] == '/';
            if (length == 3) {
                next[i] = static_cast<char>(reached[i] != 0 || (open && after_slash));
                open = open || reached[i] != 0;
            } else if (glob[0] == '*') {
                open = reached[i] != 0 || (open && (length == 2 || !after_slash));
                next[i] = static_cast<char>(open);
            } else if (glob[0] == '?') {
                next[i] = static_cast<char>(open && !after_slash && !continues_character(i));
                open = continues_character(i) ? open : reached[i] != 0;
            } else {
                next[i] = static_cast<char>(i > 0 && reached[i - 1] != 0 && name[i - 1] == glob[0]);
            }
        }
        reached.swap(next);
        glob.remove_prefix(length);
    }
    return reached.back() != 0;
}

}  // namespace assetc
