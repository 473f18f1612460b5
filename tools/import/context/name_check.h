#pragma once

#include <set>
#include <string>

#include "import/context/level_options.h"
#include "model/scene.h"

namespace assetc {

/// Finds slips in the names that rules give to layers, tiles, values and classes. One rule serves many maps,
/// so a name that a source lacks is suspect only if the source has one much like it, which no rule names.
class RuleNameCheck {
public:
    explicit RuleNameCheck(const LevelOptions& options) : options_(options) {}

    /// Notes the names of a scene's layers, values and objects.
    void add(const Scene& scene);

    /// Notes the classes and tags of tiles.
    void add(const Tileset& tileset);

    /// Warns, at the source's place, of each suspect name.
    void report(const Place& place, Diagnostics& diagnostics) const;

private:
    const LevelOptions& options_;
    std::set<std::string> layers_;
    std::set<std::string> tiles_;
    std::set<std::string> values_;
    std::set<std::string> classes_;
};

}  // namespace assetc
