#include "assetplay/options.h"

#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>
#include <limits>
#include <string_view>

#include "model/real_number.h"
#include "system/command_error.h"
#include "system/exit_status.h"

namespace assetplay {
namespace {

constexpr const char* help_footer = R"(Examples:
  assetplay content.apak levels/forest.xml --watch
  assetplay content.apak cave.tmx --whole --screenshot cave.png
  assetplay content.apak --mount mod.apak
  assetplay content.apak --time 2 --contacts

In the window:
  drag, arrows   pan                 space   pause             B        boxes
  wheel, + -     zoom                .       step              R        restart
  click          print an object     N, P    next, previous    Q, Esc   quit)";

/// A finite number that is the whole of the text, in any locale.
template <class T>
std::optional<T> parse_number(std::string_view text) {
    while (text.starts_with(' ') || text.starts_with('+')) text.remove_prefix(1);
    T value{};
    std::from_chars_result read{};
    if constexpr (std::is_integral_v<T>) {
        read = std::from_chars(text.data(), text.data() + text.size(), value);
    } else {
        double real = 0;
        read = assetc::read_real(text, real);
        if (!(std::abs(real) <= std::numeric_limits<T>::max())) return std::nullopt;
        value = static_cast<T>(real);
    }
    if (read.ec != std::errc{} || read.ptr != text.data() + text.size()) return std::nullopt;
    return value;
}

template <class Pair, class T>
std::optional<Pair> parse_pair(std::string_view text, std::string_view separators) {
    const std::size_t split = text.find_first_of(separators);
    if (split == std::string_view::npos) return std::nullopt;
    const auto first = parse_number<T>(text.substr(0, split));
    const auto second = parse_number<T>(text.substr(split + 1));
    if (!first || !second) return std::nullopt;
    return Pair{*first, *second};
}

std::optional<assetrt::Size> parse_size(std::string_view text) {
    const auto size = parse_pair<assetrt::Size, int>(text, "xX");
    return size && size->width > 0 && size->height > 0 ? size : std::nullopt;
}

std::optional<assetrt::Vec2> parse_point(std::string_view text) {
    return parse_pair<assetrt::Vec2, float>(text, ",");
}

std::optional<float> parse_zoom(std::string_view text) {
    const auto zoom = parse_number<float>(text);
    return zoom > 0.0F ? zoom : std::nullopt;
}

std::optional<double> parse_seconds(std::string_view text) {
    const auto seconds = parse_number<double>(text);
    return seconds >= 0.0 && seconds <= 1e9 ? seconds : std::nullopt;
}

std::optional<assetrt::Color> parse_color(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t bits = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), bits, 16).ptr;
    if (end != text.data() + text.size() || (text.size() != 6 && text.size() != 8)) return std::nullopt;
    if (text.size() == 6) bits = bits << 8 | 0xff;
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return assetrt::Color{byte(24), byte(16), byte(8), byte(0)};
}

/// Adds an option that `parse` reads, and whose `form` an error describes.
template <class Field, class Parse>
CLI::Option* add_value(CLI::App& app, const std::string& name, Field& field, Parse parse, const char* form,
                       const char* help) {
    const auto store = [=, &field](const std::string& text) {
        const auto value = parse(text);
        if (!value) throw CLI::ValidationError(name + " takes " + form + ", not '" + text + "'");
        const auto& parsed = *value;
        field = parsed;
    };
    return app.add_option_function<std::string>(name, store, help);
}

void add_options(CLI::App& app, Options& options) {
    app.add_option("PACK", options.pack, "A pack that assetc built")->required()->type_name("");
    auto* scene =
        app.add_option("SCENE", options.scene, "The scene to show; by default the first")->type_name("");
    app.add_option("--mount", options.mounts,
                   "A pack whose assets win over the earlier ones'; may be repeated")
        ->type_name("PACK")
        ->allow_extra_args(false);
    add_value(app, "--size", options.size, parse_size, "a width and a height, such as 640x360",
              "The size of the window or screenshot; 1280x720")
        ->type_name("WxH");
    add_value(app, "--camera", options.camera, parse_point, "two numbers, such as 120,-8.5",
              "The world point at the top left")
        ->type_name("X,Y");
    add_value(app, "--zoom", options.zoom, parse_zoom, "a number above 0, such as 1.5",
              "Window pixels to a world pixel")
        ->type_name("Z");
    add_value(app, "--time", options.time, parse_seconds, "seconds from 0 to 1e9, such as 2.5",
              "Advance the scene first")
        ->type_name("SECONDS");
    add_value(app, "--background", options.background, parse_color, "a colour as RRGGBB or RRGGBBAA",
              "Replace the scene's colour")
        ->type_name("RRGGBB");
    app.add_option("--hide-layer", options.hidden_layers, "Leave out a layer or group; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    app.add_flag("--boxes", options.boxes, "Draw collision boxes, shapes and masks");
    auto* browse = app.add_flag("--browse", options.browse, "Show the sprites and animations, not a scene");
    auto* watch = app.add_flag("--watch", options.watch, "Reload when the pack changes");
    auto* screenshot =
        app.add_option("--screenshot", options.screenshot, "Draw one frame and exit; needs no display")
            ->type_name("FILE.png");
    app.add_flag("--whole", options.whole, "Picture the scene's bounds, at zoom 1 with no parallax")
        ->needs(screenshot);
    app.add_flag("--force", options.force, "Replace a file that is not an earlier screenshot")
        ->needs(screenshot);
    auto* contacts =
        app.add_flag("--contacts", options.contacts, "Print the ids of colliding pairs and exit");
    watch->excludes(screenshot, contacts);
    browse->excludes(scene, contacts);
}

}  // namespace

std::optional<Options> parse_options(int argc, char** argv) {
    Options options;
    CLI::App app("Plays the scenes of a pack, and shows its sprites.", "assetplay");
    app.allow_windows_style_options(false);  // `/art` is a path.
    app.set_version_flag("--version", "assetplay " ASSETC_VERSION);
    app.footer(help_footer);
    add_options(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw assetc::CommandError(assetc::exit_usage, std::string(error.what()) + "; see assetplay --help");
    }
    return options;
}

}  // namespace assetplay
