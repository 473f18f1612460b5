#pragma once

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace assetc {

/// The names of the files that sources may refer to. Those of included folders start with `../`.
class FileIndex {
public:
    /// `names` must be sorted and distinct.
    explicit FileIndex(std::vector<std::string> names) : names_(std::move(names)) {}

    const std::vector<std::string>& names() const { return names_; }
    std::optional<std::size_t> position(std::string_view name) const;

    /// The file that `path`, as typed in the file `from`, names: relative to that file, else to the content
    /// folder, else either in another letter case or without the spaces round it. Empty if there is none.
    struct Match {
        std::string file;
        bool other_case = false;
        std::string run;  ///< If there is no file: the run of numbered images that the path names, if any.

        bool operator==(const Match&) const = default;
    };
    Match find(std::string_view from, std::string_view path) const;

    /// The positions of the images in a run that find gave.
    std::vector<std::size_t> run_members(const std::string& run) const;

    /// Whether a path that was not found leaves the content folder and those that are included.
    bool leaves_content(std::string_view from, std::string_view path) const;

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

    std::vector<std::string> names_;
    mutable std::once_flag loose_made_;
    mutable Loose loose_;
};

/// `path` as seen from the content folder, if it is typed in `folder`: NFC, with `/`, and without `.` or `..`
/// but at the start.
std::string join_path(std::string_view folder, std::string_view path);

}  // namespace assetc
