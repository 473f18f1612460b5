#include "import/tiled/automapping.h"

#include <algorithm>
#include <set>

#include "import/text/decode_text.h"
#include "import/tiled/map_reading.h"
#include "model/names.h"

namespace assetc::tiled {
namespace {

bool has_rule_layer(const Node& owner) {
    return std::ranges::any_of(owner.children("", "layers"), [](const Node& node) {
        const LayerKind kind = kind_of_layer(node);
        if (kind == LayerKind::none || kind == LayerKind::group)
            return kind == LayerKind::group && has_rule_layer(node);
        const std::string name = fold_case(node.string("name"));
        return name.starts_with("input") || name.starts_with("output") || name.starts_with("regions");
    });
}

// A rules file names maps and other rules files, one a line. Its comments and filters name no file.
bool is_listed(const Project& project, const std::string& map) {
    ImportContext& context = project.context;
    std::vector<std::string> pending = context.files_ending("rules.txt");
    if (const auto own = project.rules_file()) pending.push_back(*own);
    std::set<std::string> seen;
    while (!pending.empty()) {
        const std::string name = std::move(pending.back());
        pending.pop_back();
        if (name == map) return true;
        const auto file =
            has_ending(name, ".txt") && seen.insert(name).second ? context.read(name) : std::nullopt;
        const std::string text = file ? decode_text_leniently(*file) : "";
        for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
            end = std::min(text.find('\n', start), text.size());
            const std::string_view line = trim(std::string_view(text).substr(start, end - start));
            if (auto listed = line.empty() ? std::nullopt : context.try_resolve(line, {name}))
                pending.push_back(std::move(*listed));
        }
    }
    return false;
}

}  // namespace

bool is_built_in(const Node& tileset) {
    return tileset.string("source").starts_with(":/") || tileset.string("source").starts_with("qrc:/");
}

bool is_rule_map(const Project& project, const std::string& name, const Node& root) {
    return has_rule_layer(root) && (std::ranges::any_of(root.children("tileset", "tilesets"), is_built_in) ||
                                    is_listed(project, name));
}

}  // namespace assetc::tiled
