#include "model/names.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <tuple>

namespace assetc {
namespace {

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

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

struct Numbered {
    std::string_view run;
    std::string_view density;  // Such as `@2x`.
    std::string_view prefix;   // The run with its separator.
    std::string_view digits;   // Without leading zeros, so that length orders them first.
    std::string_view name;
    std::size_t position = 0;

    auto order() const { return std::tuple(run, density, prefix, digits.size(), digits, name, position); }
};

std::optional<Numbered> split_number(std::string_view name, std::size_t position, Numbering numbering) {
    // The `.0001` of `walk.0001` is a number, not an extension.
    const bool ends_in_digit = !name.empty() && name.back() >= '0' && name.back() <= '9';
    std::string_view stem = ends_in_digit ? name : without_extension(name);
    const bool dense = stem.size() > 3 && stem.back() == 'x' && stem[stem.size() - 3] == '@';
    const std::string_view density = stem.substr(stem.size() - (dense ? 3 : 0));
    stem.remove_suffix(density.size());
    if (stem.ends_with(')')) stem.remove_suffix(1);  // Explorer renames a batch to `walk (1)`, `walk (2)`.
    const std::size_t start = number_start(stem, numbering);
    if (start == stem.size()) return std::nullopt;

    std::string_view digits = stem.substr(start);
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    std::string_view run = stem.substr(0, start);
    run = run.substr(0, run.find_last_not_of("_-. (") + 1);
    if (run.ends_with('/')) run.remove_suffix(1);
    if (run.empty() && !numbering.nameless) return std::nullopt;
    return Numbered{run, density, stem.substr(0, start), digits, name, position};
}

}  // namespace

std::optional<std::string> to_nfc(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    return map_unicode(text, 0);
}

bool starts_with_joiner(std::string_view text) {
    utf8proc_int32_t c = 0;
    if (utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &c) <= 0)
        return false;
    const utf8proc_category_t category = utf8proc_category(c);
    const bool continues_hangul_syllable = c >= 0x1160 && c <= 0x11ff;
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC || continues_hangul_syllable;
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

bool is_still_image_name(std::string_view name) {
    const std::string extension = extension_of(name);
    return std::ranges::count(std::array{"png", "tga", "pcx", "bmp", "jpg", "jpeg"}, extension) > 0;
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

std::size_t number_start(std::string_view name, Numbering numbering) {
    const std::size_t digits = name.size() - (name.find_last_not_of("0123456789") + 1);
    return name.size() - std::min(digits, numbering.most_digits);
}

std::vector<NumberedRun> numbered_runs(std::span<const std::string_view> names, Numbering numbering) {
    std::vector<Numbered> numbered;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const auto split = split_number(names[i], i, numbering)) numbered.push_back(*split);
    }
    std::ranges::sort(numbered, {}, &Numbered::order);

    std::vector<NumberedRun> runs;
    std::string taken;
    for (auto first = numbered.begin(); first != numbered.end();) {
        const auto last = std::find_if(first, numbered.end(), [&](const Numbered& other) {
            return other.prefix != first->prefix || other.density != first->density;
        });
        if (last - first > 1) {
            // Where `walk1` and `walk_1` would share a name, the later run keeps its separator.
            const std::string plain = std::string(first->run).append(first->density);
            runs.push_back({plain == taken ? std::string(first->prefix).append(first->density) : plain, {}});
            taken = plain;
            for (auto member = first; member != last; ++member)
                runs.back().members.push_back(member->position);
        }
        first = last;
    }
    std::ranges::sort(runs, {}, &NumberedRun::name);
    return runs;
}

}  // namespace assetc
