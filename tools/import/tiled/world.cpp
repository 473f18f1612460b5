#include "import/tiled/world.h"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "import/text/json_document.h"
#include "import/text/sniff.h"
#include "model/names.h"

namespace assetc {
namespace {

std::optional<Vec2> world_size(int width, int height) {
    return width > 0 && height > 0 ? std::optional(to_vec2(Size{width, height})) : std::nullopt;
}

std::optional<std::regex> compile_pattern(JsonValue pattern) {
    constexpr std::size_t longest = 200;
#ifdef __GLIBCXX__
    constexpr auto syntax =
        std::regex::ECMAScript | std::regex_constants::__polynomial;  // No pattern may hang a build.
#else
    constexpr auto syntax = std::regex::ECMAScript;
#endif
    const auto text = pattern.require<std::string>("regexp");
    if (!text) return std::nullopt;
    try {
        if (text->size() <= longest) {
            std::regex compiled(*text, syntax);
            if (compiled.mark_count() == 2) return compiled;
        }
    } catch (const std::regex_error&) {
        pattern.reject("regexp", {"bad-value", "is not a regular expression in the ECMAScript syntax"});
        return std::nullopt;
    }
    pattern.reject("regexp",
                   {"bad-value", fmt::format("must capture two numbers, in at most {} characters", longest)});
    return std::nullopt;
}

// A pattern takes the maps beside the world whose names hold two numbers, which give their places.
void add_by_pattern(ImportContext& context, std::string_view world, JsonValue pattern) {
    const auto regexp = compile_pattern(pattern);
    if (!regexp) return;
    const Size step{pattern.get_in("multiplierX", -INT32_MAX, INT32_MAX).value_or(1),
                    pattern.get_in("multiplierY", -INT32_MAX, INT32_MAX).value_or(1)};
    const Vec2 offset = to_vec2(Size{pattern.get("offsetX", 0), pattern.get("offsetY", 0)});
    const auto size = world_size(pattern.get("mapWidth", std::abs(step.width)),
                                 pattern.get("mapHeight", std::abs(step.height)));
    for (const char* ending : {".tmx", ".tmj", ".json", ".xml"}) {
        for (const std::string& map : context.files_ending(ending)) {
            const std::string name(file_name_of(map));
            std::smatch match;
            if (folder_of(map) != folder_of(world) || !std::regex_search(name, match, *regexp)) continue;
            const Size cell{parse_value<int>(match.str(1)).value_or(0),
                            parse_value<int>(match.str(2)).value_or(0)};
            context.add_to_world({map, to_vec2(cell) * to_vec2(step) + offset, size, pattern.place()});
        }
    }
}

}  // namespace

bool is_tiled_world(SourceFile file) {
    const std::vector<std::string> keys = json_top_level_keys(file.bytes);
    return std::ranges::count(keys, "maps") + std::ranges::count(keys, "patterns") > 0;
}

void import_tiled_world(ImportContext& context, SourceFile file) {
    const auto document = JsonDocument::parse(file, context.diagnostics());
    if (!document) return;
    for (const JsonValue map : document->root().array("maps")) {
        const auto path = map.require<std::string_view>("fileName");
        if (const auto name = path ? context.try_resolve(*path, map.place("fileName")) : std::nullopt) {
            context.add_to_world({*name, to_vec2(Size{map.get("x", 0), map.get("y", 0)}),
                                  world_size(map.get("width", 0), map.get("height", 0)), map.place()});
        } else if (path) {
            context.diagnostics().warning(
                map.place("fileName"), "missing-level",
                fmt::format("there is no map {} here, so the world lacks it", quote(*path)));
        }
    }
    for (const JsonValue pattern : document->root().array("patterns"))
        add_by_pattern(context, file.name, pattern);
}

}  // namespace assetc
