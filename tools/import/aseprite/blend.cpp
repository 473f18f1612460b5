// The formulas are those of the W3C's "Compositing and Blending". The order of operations is what makes each
// result equal Aseprite's to the last bit, so it must not be simplified.
#include "import/aseprite/blend.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace assetc {
namespace {

Color color_of(int r, int g, int b, int a) {
    return {static_cast<std::uint8_t>(r), static_cast<std::uint8_t>(g), static_cast<std::uint8_t>(b),
            static_cast<std::uint8_t>(a)};
}

int screen_channels(int under, int over) { return under + over - times_unit(under, over); }

int hard_light_channels(int under, int over) {
    return over < 128 ? times_unit(under, 2 * over) : screen_channels(under, 2 * over - 255);
}

// `a / b`, held to 1; 0 if `a` is.
int quotient_of_channels(int a, int b) {
    if (a == 0) return 0;
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

int soft_light_channels(int under, int over) {
    const double u = under / 255.0;
    const double o = over / 255.0;
    const double lifted = u <= 0.25 ? ((16 * u - 12) * u + 4) * u : std::sqrt(u);
    const double result = o <= 0.5 ? u - (1 - 2 * o) * u * (1 - u) : u + (2 * o - 1) * (lifted - u);
    return static_cast<int>(std::floor(result * 255 + 0.5));
}

int mix_channels(AseBlend mode, int under, int over) {
    switch (mode) {
    case AseBlend::multiply: return times_unit(under, over);
    case AseBlend::screen: return screen_channels(under, over);
    case AseBlend::overlay: return hard_light_channels(over, under);
    case AseBlend::darken: return std::min(under, over);
    case AseBlend::lighten: return std::max(under, over);
    case AseBlend::color_dodge: return quotient_of_channels(under, 255 - over);
    case AseBlend::color_burn: return 255 - quotient_of_channels(255 - under, over);
    case AseBlend::hard_light: return hard_light_channels(under, over);
    case AseBlend::soft_light: return soft_light_channels(under, over);
    case AseBlend::difference: return std::abs(under - over);
    case AseBlend::exclusion: return under + over - 2 * times_unit(under, over);
    case AseBlend::addition: return std::min(under + over, 255);
    case AseBlend::subtract: return std::max(under - over, 0);
    case AseBlend::divide: return quotient_of_channels(under, over);
    default: return over;
    }
}

/// Red, green and blue from 0 to 1.
using UnitRgb = std::array<double, 3>;

double luminosity_of(UnitRgb c) { return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2]; }

double saturation_of(UnitRgb c) { return std::ranges::max(c) - std::ranges::min(c); }

UnitRgb with_saturation(UnitRgb c, double saturation) {
    const double low = std::ranges::min(c);
    const double range = saturation_of(c);
    for (double& channel : c) channel = range > 0 ? (channel - low) * saturation / range : 0;
    return c;
}

// Where the two lowest channels were equal and side by side, Aseprite left the first of them as it was.
UnitRgb with_early_saturation(UnitRgb c, double saturation) {
    UnitRgb result = with_saturation(c, saturation);
    const auto [r, g, b] = c;
    if (saturation_of(c) > 0) result[r > g && r > b ? 0 : g > b ? 1 : 2] = saturation;
    if (r == g && g <= b) result[0] = r;
    if (g == b && b < r) result[1] = g;
    return result;
}

UnitRgb with_luminosity(UnitRgb c, double luminosity) {
    const double shift = luminosity - luminosity_of(c);
    for (double& channel : c) channel += shift;
    const double gray = luminosity_of(c);
    const auto [low, high] = std::ranges::minmax(c);
    for (double& channel : c) {
        if (low < 0 && gray > low) channel = gray + (channel - gray) * gray / (gray - low);
        if (high > 1 && gray < high) channel = gray + (channel - gray) * (1 - gray) / (high - gray);
    }
    return c;
}

UnitRgb mix_hsl(AseBlend mode, UnitRgb under, UnitRgb over) {
    if (mode == AseBlend::luminosity) return with_luminosity(under, luminosity_of(over));
    if (mode == AseBlend::hue) over = with_saturation(over, saturation_of(under));
    if (mode == AseBlend::saturation) over = with_saturation(under, saturation_of(over));
    if (mode == AseBlend::early_hue) over = with_early_saturation(over, saturation_of(under));
    if (mode == AseBlend::early_saturation) over = with_early_saturation(under, saturation_of(over));
    return with_luminosity(over, luminosity_of(under));
}

// The colour that `over` has on an opaque `under`; its alpha stays.
Color mix_colors(AseBlend mode, Color under, Color over) {
    if (mode < AseBlend::hue || (mode > AseBlend::luminosity && mode < AseBlend::early_hue)) {
        return color_of(mix_channels(mode, under.r, over.r), mix_channels(mode, under.g, over.g),
                        mix_channels(mode, under.b, over.b), over.a);
    }
    const auto unit = [](Color c) { return UnitRgb{c.r / 255.0, c.g / 255.0, c.b / 255.0}; };
    const auto [r, g, b] = mix_hsl(mode, unit(under), unit(over));
    return color_of(static_cast<int>(255 * r), static_cast<int>(255 * g), static_cast<int>(255 * b), over.a);
}

// `under` is not clear.
Color lay_over(Color under, Color over) {
    const int alpha = over.a + under.a - times_unit(under.a, over.a);
    const auto channel = [&](int from, int to) { return from + (to - from) * over.a / alpha; };
    return color_of(channel(under.r, over.r), channel(under.g, over.g), channel(under.b, over.b), alpha);
}

Color move_toward(Color from, Color to, int share) {
    const auto channel = [&](int a, int b) { return a + times_unit(b - a, share); };
    return color_of(channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a);
}

}  // namespace

void blend_row(Color* backdrop, std::span<const Color> source, AseBlend mode, int opacity) {
    for (Color over : source) {
        Color& under = *backdrop++;
        over.a = static_cast<std::uint8_t>(times_unit(over.a, opacity));
        if (over.a == 0) continue;
        if (under.a == 0 || (mode == AseBlend::normal && over.a == 255)) {
            under = over;
        } else if (mode == AseBlend::normal) {
            under = lay_over(under, over);
        } else {
            // The mode counts only as far as there is something beneath to blend with.
            const Color mixed = lay_over(under, mix_colors(mode, under, over));
            under = move_toward(move_toward(lay_over(under, over), mixed, under.a), mixed,
                                times_unit(under.a, over.a));
        }
    }
}

}  // namespace assetc
