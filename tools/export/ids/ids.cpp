#include "export/ids/ids.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "export/ids/identifiers.h"
#include "inspect/read/assets.h"

namespace assetc {
namespace {

// Compilers stop at 256 nested namespaces; deeper folders become part of the constant's name.
constexpr int deepest_namespace = 100;

// Gives out the identifiers of every namespace. Should two hashes ever agree, the later name gets a number.
class Scopes {
public:
    // The qualified name of a folder's namespace.
    const std::string& folder(const std::string& scope, std::string_view name) {
        std::string& qualified = folders_[fmt::format("{}/{}", scope, name)];
        if (qualified.empty()) qualified = scope + "::" + claim(scope, folder_identifier(name));
        return qualified;
    }

    std::string claim(const std::string& scope, const std::string& wanted) {
        std::string identifier = wanted;
        for (int n = 2; !taken_.emplace(scope, identifier).second; ++n) {
            identifier = fmt::format("{}n{}", wanted, n);
        }
        return identifier;
    }

private:
    std::map<std::string, std::string> folders_;
    std::set<std::pair<std::string, std::string>> taken_;
};

}  // namespace

bool is_namespace_name(std::string_view text) {
    const std::size_t end = text.find("::");
    const std::string_view first = text.substr(0, end);
    const auto allowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    };
    if (first.empty() || (first[0] >= '0' && first[0] <= '9') || !std::ranges::all_of(first, allowed) ||
        is_keyword_or_macro(first))
        return false;
    return end == std::string_view::npos || is_namespace_name(text.substr(end + 2));
}

std::string ids_header(const assetrt::Pack& pack, std::string_view root) {
    Scopes scopes;
    std::map<std::string, std::string> bodies;
    for (const PackedAsset asset : assets_in(pack)) {
        const std::string_view name = name_of(pack, asset);
        std::string scope = fmt::format("{}::{}", root, plural_of(asset.kind));
        std::string_view rest = name;
        for (int depth = 0; depth < deepest_namespace; ++depth) {
            const std::size_t slash = rest.find('/');
            if (slash == std::string_view::npos) break;
            scope = scopes.folder(scope, rest.substr(0, slash));
            rest.remove_prefix(slash + 1);
        }
        const std::string wanted =
            constant_identifier(rest, asset.kind == AssetKind::animation ? "frames" : "file");
        bodies[scope] +=
            fmt::format("inline constexpr char {}[] = {};\n", scopes.claim(scope, wanted), cpp_literal(name));
    }

    std::string header =
        "// The names of a pack's assets. `assetc ids` writes this file, so do not edit it.\n"
        "#pragma once\n";
    for (const auto& [scope, body] : bodies) header += fmt::format("\nnamespace {} {{\n{}}}\n", scope, body);
    return header;
}

}  // namespace assetc
