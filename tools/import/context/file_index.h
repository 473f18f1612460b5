#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace assetc {

/// Where the content folder lies, for the paths that leave it.
struct Surroundings {
    std::vector<std::string> roots;    ///< Its absolute path: with links followed, and then as it was typed.
    std::vector<std::string> include;  ///< As the settings list them.
    /// Links that are not followed, and what to include so that they are.
    std::map<std::string, std::string, std::less<>> outside_links;
};

/// The names of the files that sources may refer to. Those of included folders start with `../`.
class FileIndex {
public:
    /// `names` must be sorted and distinct. `is_frame` says which may make numbered animations; null is none.
    explicit FileIndex(std::vector<std::string> names, Surroundings surroundings = {},
                       bool (*is_frame)(std::string_view) = nullptr)
        : names_(std::move(names)), surroundings_(std::move(surroundings)), is_frame_(is_frame) {}

    const std::vector<std::string>& names() const { return names_; }
    std::optional<std::size_t> position(std::string_view name) const;

    /// The file that `path`, as typed in the file `from`, names: relative to that file, else to the content
    /// folder, else either in another letter case or without the spaces round it. It may be absolute,
    /// or leave the content folder and come back. Empty if there is none.
    struct Match {
        std::string file;
        bool other_case = false;
        std::string run;  ///< If there is no file: the run of numbered images that the path names, if any.

        bool operator==(const Match&) const = default;
    };
    Match find(std::string_view from, std::string_view path) const;

    /// The positions of the images in a run that find gave.
    std::vector<std::size_t> run_members(const std::string& run) const;

    /// Whether some answer of find has depended on where the content folder lies.
    bool has_used_root() const { return used_root_; }

    /// The positions of the files whose names end so, in any letter case. `ending` is in lower case.
    const std::vector<std::size_t>& ending_in(const std::string& ending) const;

    /// If a path that was not found leaves the content folder and all that is included: how to mend that.
    std::optional<std::string> hint_if_outside(std::string_view from, std::string_view path) const;

    /// Gives the line of the settings that includes one more file or folder.
    std::string hint_to_include(const std::string& path) const;

    /// The file that a path that was not found is most likely meant to name, if any, as a path from `from`.
    std::optional<std::string> suggest(std::string_view from, std::string_view path) const;

private:
    // Only a path that is not found needs these, so they are made on first use.
    struct Loose {
        std::unordered_map<std::string, std::size_t> by_folded_name;
        std::unordered_map<std::string, std::size_t> by_folded_file_name;
        std::unordered_map<std::string, std::size_t> by_folded_stem;
        std::unordered_map<std::string, std::vector<std::size_t>> runs;
    };
    const Loose& loose() const;

    Match find_among(std::span<const std::string> candidates) const;
    std::vector<std::string> from_roots(std::string_view from, std::string_view path) const;

    std::vector<std::string> names_;
    Surroundings surroundings_;
    bool (*is_frame_)(std::string_view);
    mutable std::atomic<bool> used_root_ = false;
    mutable std::mutex endings_mutex_;
    mutable std::map<std::string, std::vector<std::size_t>> by_ending_;
    mutable std::once_flag loose_made_;
    mutable Loose loose_;
};

/// `path` as seen from the content folder, if it is typed in `folder`: NFC, with `/`, and without `.` or `..`
/// but at the start.
std::string join_path(std::string_view folder, std::string_view path);

/// The way from one folder to a file or folder. Both are absolute.
std::string relative_path(std::string_view folder, std::string_view path);

/// What to list under `include` to reach a file: its folder, unless that holds the content folder too.
std::string what_to_include(const std::string& file);

}  // namespace assetc
