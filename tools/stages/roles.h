// What each file is to a build. There is one rule:
//
//     A file is imported if a source refers to it, or if it is selected and does not serve another file.
//
// A file serves another as its variant (an @2x drawing, a companion, or a fallback font with no rule of its
// own), or by being the one picture that the other takes as a sheet or a mask. A run of numbered images
// refers to its frames.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "stages/cached_import.h"

namespace assetc {

class Roles {
public:
    /// Starts from the request, the rules and the names of the files.
    Roles(const BuildContext& build, Diagnostics& diagnostics);

    /// Notes what an import has asked of other files.
    void note(const ImportOutcome& outcome);
    void note(const Reference& reference);

    /// Call it once no import has more to ask. More files may then be imported.
    void settle();

    /// The rule.
    bool is_imported(std::size_t file) const;

    /// Whether it is stored as it is.
    bool is_stored(std::size_t file) const { return roles_[file].stored; }

    /// Whether it is selected, and is of no use to any other file.
    bool stands_alone(std::size_t file) const;

    /// Whether another file takes it, and nothing refers to it whole.
    bool is_only_taken(std::size_t file) const { return roles_[file].taken && !roles_[file].referenced; }

    bool is_taken(std::size_t file) const { return roles_[file].taken; }
    bool is_cut(std::size_t file) const { return roles_[file].cut; }
    bool serves_another(std::size_t file) const;

    const Variants& variants_of(std::size_t file) const { return roles_[file].variants; }

    /// The images that may be frames of a numbered animation.
    std::vector<std::string_view> whole_images() const;

    /// Selected pictures that the base pack cut sprites from.
    const std::vector<std::size_t>& repainted_sheets() const { return repainted_sheets_; }

private:
    struct Role {
        // Why it might be imported.
        bool source = false;  // By its name.
        bool selected = false;
        bool referenced = false;
        bool stored = false;
        // How it serves others.
        bool variant = false;
        bool taken = false;  // As a sheet, a mask or the like.
        bool cut = false;    // Sprites are cut from it.
        bool read = false;   // As a map reads its tileset.
        Variants variants;
    };

    const FileOptions& options_of(std::size_t file) const { return *build_.options.by_file[file]; }
    Role* find(std::string_view name);
    void select();
    void note_base();
    void note_fallback_fonts();
    void refer_to_numbered_frames();
    void release_unused_variants();
    bool is_one_picture(std::size_t file) const;
    bool may_be_frame(std::size_t file) const;

    const BuildContext& build_;
    const SourceTree& tree_;
    Diagnostics& diagnostics_;
    std::vector<Role> roles_;
    std::vector<std::size_t> repainted_sheets_;
};

}  // namespace assetc
