#pragma once

#include <functional>
#include <string>
#include <vector>

namespace assetc {

/// Changes to files that are undone, last first, unless they are committed.
class Transaction {
public:
    Transaction() = default;
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// Makes a folder and those above it, as far as they are missing.
    void create_folders(const std::string& path);

    /// Removes a folder if it is empty, and says whether it did.
    bool remove_empty_folder(const std::string& path);

    /// Moves a file to a name that is free, in a folder that exists, on any drive.
    void move(const std::string& from, const std::string& to);

    /// Replaces a small file in one step.
    void rewrite(const std::string& path, std::string_view text);

    void commit() { undo_.clear(); }

private:
    std::vector<std::function<void()>> undo_;
};

}  // namespace assetc
