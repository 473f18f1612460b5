#include <fmt/format.h>

#include <algorithm>

#include "inspect/describe/print.h"
#include "inspect/diff/diff.h"
#include "inspect/dump/table.h"
#include "system/terminal.h"

namespace assetc {
namespace {

constexpr std::size_t differences_shown = 8;
constexpr std::size_t longest_value_shown = 80;

tree::Record describe_totals(PackTotals totals) {
    return {{"bytes", totals.bytes}, {"texture_bytes", totals.texture_bytes}, {"pages", totals.pages}};
}

tree::Record describe_change(const AssetChange& change) {
    tree::Record record{{"kind", kind_name(change.kind)},
                        {"name", change.name},
                        {"old_bytes", change.old_bytes},
                        {"new_bytes", change.new_bytes}};
    record.add_if_any("changes", tree::list_of(change.aspects));
    record.add_if_any("differences", tree::list_of(change.differences, [](const Difference& difference) {
                          return tree::Record{{"path", difference.path},
                                              {"old", difference.before},
                                              {"new", difference.after}};
                      }));
    return record;
}

std::string from_to(const std::string& before, const std::string& after) {
    return before == after ? before : before + " -> " + after;
}

std::string short_value(const tree::Value& value) {
    if (value.is_null()) return "none";
    std::string json = tree::to_json_line(value);
    if (json.size() <= longest_value_shown) return json;
    const std::size_t space = json.rfind(' ', longest_value_shown);
    return (space == std::string::npos ? "" : json.substr(0, space + 1)) + "...";
}

// Fingerprints and what follows from the pixels tell a person nothing that the heading has not.
bool is_worth_showing(const Difference& difference) {
    const std::string_view field = std::string_view(difference.path).substr(0, difference.path.find('.'));
    return field != "pixels" && field != "companion" && field != "contents" && field != "mask" &&
           field != "hull" && field != "circle";
}

std::string change_line(std::string_view verb, const AssetChange& change, const std::string& size) {
    std::string line = fmt::format("{:<8} {:<10} {}", verb, kind_name(change.kind), printable(change.name));
    for (std::size_t i = 0; i < change.aspects.size(); ++i)
        line += (i == 0 ? ": " : ", ") + change.aspects[i];
    if (change.kind != AssetKind::animation) line += " (" + size + ")";
    line += '\n';
    std::size_t count = 0;
    for (const Difference& difference : change.differences) {
        if (!is_worth_showing(difference) || ++count > differences_shown) continue;
        line += fmt::format("    {}: {} -> {}\n", difference.path, short_value(difference.before),
                            short_value(difference.after));
    }
    if (count > differences_shown)
        line += fmt::format("    and {} more; --json lists all\n", count - differences_shown);
    return line;
}

}  // namespace

std::string diff_text(const PackDiff& diff, Style style) {
    if (style == Style::json) {
        tree::Record record{{"old", describe_totals(diff.before)}, {"new", describe_totals(diff.after)}};
        record.add("added", tree::list_of(diff.added, describe_change));
        record.add("removed", tree::list_of(diff.removed, describe_change));
        record.add("changed", tree::list_of(diff.changed, describe_change));
        return tree::to_json(std::move(record));
    }
    std::string text;
    for (const AssetChange& change : diff.added)
        text += change_line("added", change, human_bytes(change.new_bytes));
    for (const AssetChange& change : diff.removed)
        text += change_line("removed", change, human_bytes(change.old_bytes));
    for (const AssetChange& change : diff.changed) {
        text += change_line("changed", change,
                            from_to(human_bytes(change.old_bytes), human_bytes(change.new_bytes)));
    }
    text += diff.empty() ? "The assets are the same"
                         : fmt::format("{} added, {} removed, {} changed", diff.added.size(),
                                       diff.removed.size(), diff.changed.size());
    return text +
           fmt::format(". File {}; texture memory {}; pages {}\n",
                       from_to(human_bytes(diff.before.bytes), human_bytes(diff.after.bytes)),
                       from_to(human_bytes(diff.before.texture_bytes), human_bytes(diff.after.texture_bytes)),
                       from_to(std::to_string(diff.before.pages), std::to_string(diff.after.pages)));
}

}  // namespace assetc
