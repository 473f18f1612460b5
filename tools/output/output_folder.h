#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/hash.h"
#include "output/ledger.h"
#include "output/ownership.h"
#include "output/transaction.h"

namespace assetc {

/// The files that one command writes below a folder, under the rule of ownership.h. They wait in a hidden
/// folder until commit() moves them all into place and removes those that the same owner wrote before and no
/// longer needs. If it is not called, or fails, the folder is as it was. Writers of one folder take turns.
class OutputFolder {
public:
    struct Options {
        /// As the ledger names it. If empty, the files become the user's, and are not listed.
        std::string owner;
        std::string input;  ///< The pack that is being read, which nothing may replace.
        bool force = false;
    };

    OutputFolder(const std::string& path, Options options);
    ~OutputFolder();
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;

    std::string path_of(const std::string& name) const { return prefix_ + name; }

    /// Whether the file system takes names that differ in letter case for one.
    bool ignores_case() const;

    /// Whether the ledger lists any file of this owner.
    bool was_written_before() const;

    /// Takes a file that no ledger lists for one that this owner wrote, as it is now.
    void adopt(const std::string& name);

    /// Any thread may call it. A file that would not change keeps its timestamp.
    void write(const std::string& name, std::string_view bytes, std::string recipe = {});

    /// Likewise, but `make` is not called if the file that is there was made from the same `recipe`.
    void write_made(const std::string& name, Hash recipe, const std::function<std::string()>& make);

    /// Writes a file only if there is none. Once another program changes it, it is that program's.
    void suggest(const std::string& name, std::string_view bytes);

    /// Whether these bytes could be written there: nothing of another's, or of this run, is in the way.
    bool is_free(const std::string& name, std::string_view bytes) const;

    /// The files that this owner wrote before, and has not written now.
    std::vector<std::string> unwritten() const;

    /// Whether the commit would replace a file for which `counts` holds.
    bool replaces_any(bool (*counts)(std::string_view name)) const;

    /// Leaves one of the unwritten files in place, and in the ledger.
    void keep(const std::string& name);

    /// Makes a folder, even if no file is written in it.
    void add_folder(const std::string& name) { folders_.push_back(name); }

    void commit();

private:
    /// A file that is to be there after the commit.
    struct Wanted {
        std::string name;
        std::string contents;
        std::string staged;              ///< Where its bytes wait; empty if it has them already.
        std::optional<FileInfo> before;  ///< What was at its path.
        bool is_ours = true;             ///< Not if somebody else's file had the same bytes.
        std::string recipe;
    };

    std::string staging_folder() const { return prefix_ + ".assetc-staging"; }
    std::string lock_path() const { return prefix_ + ".assetc-lock"; }
    std::string next_staging_path();
    void clear_staging() const;

    std::string contents_of(const std::string& name) const;
    std::optional<std::string> objection_to(const std::string& name, const std::string& contents) const;
    std::vector<std::string> find_stale();
    void refuse_if_in_the_way();
    void remove_stale(const std::vector<std::string>& names, Transaction& changes);
    void put_in_place(const Wanted& file, Transaction& changes);
    void update_ledger(bool with_earlier, Transaction& changes) const;

    std::string prefix_;
    Options options_;
    Transaction creation_;  ///< Of the folder itself.
    std::optional<File> lock_;
    std::multimap<std::string, LedgerEntry> ledger_;  ///< By name, in folded case.

    std::mutex mutex_;
    std::size_t staged_count_ = 0;
    std::vector<Wanted> wanted_;
    std::vector<std::string> folders_;
    std::map<std::string, std::string> in_the_way_;  ///< Names, and why.
};

}  // namespace assetc
