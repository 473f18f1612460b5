#include "export/ids/identifiers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace assetc {
namespace {

// Users' code depends on both lists: a word added to either renames constants.
constexpr std::string_view extension_words =
    " ani ase aseprite atlas bin bmp csv dat file flac fnt frag frames gif glsl ini jpeg jpg json ldtk lua md"
    " mp3 ogg opus otf pcx png tga tmj tmx toml ttf txt vert wav xml yaml yml BMP GIF JPG PCX PNG TGA XML ";

// Keywords, and macros in lower case that common headers define.
constexpr std::string_view reserved_words =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t"
    " class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue"
    " contract_assert decltype default delete do double dynamic_cast else enum explicit export extern false"
    " float for friend goto if import inline int long module mutable namespace new noexcept not not_eq "
    "nullptr"
    " operator or or_eq private protected public register reinterpret_cast requires return short signed "
    "sizeof"
    " static static_assert static_cast struct switch template this thread_local throw true try typedef typeid"
    " typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq"
    " assert complex emit errno far i386 interface linux main math_errhandling max min near signals slots "
    "small"
    " std stderr stdin stdout sun unix ";

constexpr std::string_view hyphen_mark = "h";
constexpr std::size_t hash_digits = 6;

bool is_listed(std::string_view list, std::string_view word) {
    return list.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

bool is_decimal_digit(char c) { return c >= '0' && c <= '9'; }
bool is_lower_letter(char c) { return c >= 'a' && c <= 'z'; }
bool is_word_character(char c) { return is_decimal_digit(c) || is_lower_letter(c) || (c >= 'A' && c <= 'Z'); }

std::vector<std::string_view> words_of(std::string_view name) {
    std::vector<std::string_view> words;
    for (auto start = name.begin(); start != name.end();) {
        const auto end = std::find_if_not(start, name.end(), is_word_character);
        if (end != start) words.emplace_back(start, end);
        start = std::find_if(end, name.end(), is_word_character);
    }
    return words;
}

// The one name that these words stand for without a hash, among names that join words with `joiner`.
std::string usual_spelling(const std::vector<std::string_view>& words, char joiner) {
    std::string name;
    bool part_follows = false;
    for (const std::string_view word : words) {
        const bool extension = !name.empty() && !part_follows && is_listed(extension_words, word);
        if (!name.empty()) name += part_follows ? '#' : extension ? '.' : joiner;
        name += word;
        part_follows = extension;
    }
    return name;
}

bool looks_like_hash(std::string_view word) {
    return word.size() == hash_digits + 1 && word[0] == 'x' &&
           word.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos;
}

std::string hash_word(std::string_view name) {
    std::uint32_t hash = 2166136261;  // FNV-1a.
    for (const char c : name) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
    return fmt::format("x{:06x}", (hash ^ (hash >> 24)) & 0xffffff);
}

std::string identifier_of(std::string_view spelling, bool may_be_plain, std::string_view hashed_text) {
    std::vector<std::string_view> words = words_of(spelling);
    const std::string hash = hash_word(hashed_text);
    const bool readable = may_be_plain && !words.empty();
    const bool plain = readable && usual_spelling(words, '_') == spelling;
    if (readable && !plain && usual_spelling(words, '-') == spelling) {
        words.push_back(hyphen_mark);
    } else if (!plain || words.back() == hyphen_mark || looks_like_hash(words.back())) {
        words.emplace_back(hash);
    }
    std::string identifier;
    for (const std::string_view word : words) {
        if (!identifier.empty() || is_decimal_digit(word[0])) identifier += '_';
        identifier += word;
    }
    const bool like_a_macro = identifier[0] != '_' && std::ranges::none_of(identifier, is_lower_letter);
    return like_a_macro || is_listed(reserved_words, identifier) ? identifier + '_' : identifier;
}

}  // namespace

bool is_keyword_or_macro(std::string_view word) { return is_listed(reserved_words, word); }

std::string folder_identifier(std::string_view folder) {
    return identifier_of(folder, folder.find('.') == std::string_view::npos, std::string(folder) + '/');
}

std::string constant_identifier(std::string_view name, std::string_view bare_suffix) {
    const std::string suffix = fmt::format(".{}", bare_suffix);
    if (name.find('.') != std::string_view::npos) return identifier_of(name, !name.ends_with(suffix), name);
    return identifier_of(std::string(name) + suffix, true, name);
}

std::string cpp_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < 0x20 || byte >= 0x7f) {
            literal += fmt::format("\\{:03o}", byte);
            continue;
        }
        if (c == '"' || c == '\\' || c == '?') literal += '\\';  // `??/` is a trigraph.
        literal += c;
    }
    return literal + '"';
}

}  // namespace assetc
