#include "system/terminal.h"

#include <array>
#include <cstdlib>

namespace assetc {
namespace {

// The bytes of the character that starts `text` if it is safe to show, else 0.
std::size_t showable_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return lead >= 0x20 && lead != 0x7f ? 1 : 0;
    const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || text.size() < length) return 0;
    char32_t code = lead & (0xff >> (length + 1));
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xc0) != 0x80) return 0;
        code = code << 6 | (byte & 0x3f);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0xa0, 0x800, 0x10000};
    const bool invalid = code < least[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff);
    const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return invalid || reorders ? 0 : length;
}

}  // namespace

bool wants_color(std::FILE* stream) {
    const char* no_color = std::getenv("NO_COLOR");
    return is_terminal(stream) && (no_color == nullptr || *no_color == '\0');
}

std::string printable(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string shown;
    while (!text.empty()) {
        const std::size_t length = showable_length(text);
        const auto byte = static_cast<unsigned char>(text[0]);
        if (length > 0) {
            shown += text.substr(0, length);
        } else {
            shown += {'\\', 'x', hex[byte >> 4], hex[byte & 15]};
        }
        text.remove_prefix(length > 0 ? length : 1);
    }
    return shown;
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string human_bytes(unsigned long long bytes) {
    if (bytes < 1000) return std::to_string(bytes) + " B";
    constexpr std::array units{"KB", "MB", "GB", "TB"};
    double value = static_cast<double>(bytes) / 1000;
    std::size_t unit = 0;
    for (; value >= 999.5 && unit + 1 < units.size(); ++unit) value /= 1000;
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*f %s",
                  value < 9.995   ? 2
                  : value < 99.95 ? 1
                                  : 0,
                  value, units[unit]);
    return text.data();
}

}  // namespace assetc
