#include "settings/ignored_names.h"

#include <algorithm>
#include <array>

#include "model/names.h"

namespace assetc {
namespace {

// LDtk saves copies of a project in folders named `<its iid>_2024-01-31_23-59-59`, or `backup_` and the time.
bool is_ldtk_backup(std::string_view name) {
    if (name.ends_with("_crash")) name.remove_suffix(6);
    const auto fits = [](char wanted, char c) {
        const bool digit = c >= '0' && c <= '9';
        return wanted == '0' ? digit : wanted == 'x' ? digit || (c >= 'a' && c <= 'f') : c == wanted;
    };
    constexpr std::array<std::string_view, 2> forms{
        "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx_0000-00-00_00-00-00", "backup_0000-00-00_00-00-00"};
    return std::ranges::any_of(forms,
                               [&](std::string_view form) { return std::ranges::equal(form, name, fits); });
}

bool matches_any(const std::vector<std::string>& globs, std::string_view path) {
    return std::ranges::any_of(globs,
                               [&](const std::string& glob) { return matches_glob(glob, fold_case(path)); });
}

}  // namespace

bool is_litter(std::string_view name) {
    using Words = std::initializer_list<std::string_view>;
    const auto ends_in = [&](std::string_view ending) { return has_ending(name, ending); };
    return name.starts_with("~$") || name.starts_with("._") || name.starts_with(".assetc-") ||
           name.ends_with(".assetc-tmp") || (name.starts_with('#') && name.ends_with('#')) ||
           std::ranges::any_of(
               Words{"__macosx", "thumbs.db", "desktop.ini", "$recycle.bin", ".ds_store"},
               [&](std::string_view junk) { return name.size() == junk.size() && ends_in(junk); }) ||
           std::ranges::any_of(
               Words{"~", ".bak", ".orig", ".rej", ".swp", ".tmp", ".autosave", ".tiled-session",
                     ".backup.ldtk", ".crash.ldtk", "___jb_tmp___", "___jb_old___"},
               ends_in) ||
           is_ldtk_backup(name);
}

void HiddenNames::add(const std::string& glob) {
    const std::size_t known = starts_.size();
    for (std::string_view start = glob; !start.empty(); start = folder_of(start)) {
        if (file_name_of(start).starts_with('.') && file_name_of(start) != "..") starts_.emplace_back(start);
    }
    if (starts_.size() > known) globs_.push_back(glob);
}

bool HiddenNames::names(std::string_view path) const { return matches_any(starts_, path); }

bool HiddenNames::may_name(std::string_view name) const {
    return std::ranges::any_of(starts_, [&](const std::string& start) {
        return matches_glob(file_name_of(start), fold_case(name));
    });
}

bool HiddenNames::leaves_out(std::string_view file) const {
    const bool is_hidden = !globs_.empty() && !file.starts_with("../") &&
                           (file.starts_with('.') || file.find("/.") != std::string_view::npos);
    return is_hidden && !matches_any(globs_, file);
}

}  // namespace assetc
