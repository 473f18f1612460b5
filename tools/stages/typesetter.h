// Brings the texts of scenes and the fonts together. TrueType fonts are baked last of all, since the texts
// decide which characters and sizes they need.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "stages/roles.h"

namespace assetc {

class Typesetter {
public:
    /// `assets_of` gives what a file's import has made so far, or null.
    Typesetter(BuildContext& build, std::function<SourceAssets*(std::size_t)> assets_of,
               Diagnostics& diagnostics)
        : build_(build), assets_of_(std::move(assets_of)), diagnostics_(diagnostics) {}

    /// Call it once all scenes are imported. It finds the fonts of the texts that name only a typeface, drops
    /// the texts that have none, and notes what each font is asked for.
    void gather(Roles& roles);

    /// What a file is told if it turns out to be a font.
    FontRequest request_for(std::size_t file);

    /// Call it once all fonts are imported. It gives each text its size of its font, and checks its letters.
    void settle();

private:
    struct Demand {
        std::set<char32_t> characters;
        std::set<int> sizes;
    };
    struct Candidate {
        std::string file;
        Typeface typeface;
    };

    template <class Visit>
    void for_each_layer(Visit visit);
    std::vector<Candidate> list_candidates() const;
    std::optional<Typeface> typeface_of(std::size_t file) const;
    const Candidate* match(const Text& text);
    void settle(Text& text, SourceAssets& source);
    std::vector<Font>* own_fonts(const std::string& file) const;
    const std::vector<Font>& base_fonts(const std::string& file);
    const std::vector<std::string>& character_files(const FontOptions& options);

    BuildContext& build_;
    std::function<SourceAssets*(std::size_t)> assets_of_;
    Diagnostics& diagnostics_;
    std::optional<std::vector<std::string>> atlases_;
    std::optional<std::vector<Candidate>> candidates_;
    std::map<std::string, Demand> demands_;  // By the font's file.
    std::map<std::string, std::vector<Font>> base_fonts_;
    std::map<const FontOptions*, std::vector<std::string>> character_files_;
};

}  // namespace assetc
