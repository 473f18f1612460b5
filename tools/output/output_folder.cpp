#include "output/output_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/names.h"
#include "system/output_file.h"
#include "system/paths.h"
#include "system/terminal.h"

namespace assetc {
namespace {

// In the ledger, in place of a recipe.
constexpr std::string_view suggestion = "suggested";

bool is_ordinary_file(const std::optional<FileInfo>& info) { return info && info->type == FileType::file; }

}  // namespace

OutputFolder::OutputFolder(const std::string& path, Options options)
    : prefix_(with_slashes(path)), options_(std::move(options)) {
    if (const auto info = file_info(path);
        info && info->type != FileType::folder && info->type != FileType::broken_link)
        throw CommandError(exit_usage, fmt::format("'{}' is not a folder; name another output", path));
    if (!prefix_.ends_with('/')) prefix_ += '/';
    options_.owner = printable(options_.owner);
    creation_.create_folders(link_target(without_last_slash(prefix_)));

    const std::string ledger_path = path_of(std::string(ledger_name));
    require_replaceable(ledger_path, options_.force, [&](const File&) {
        return parse_ledger(text_of(read_whole_file(ledger_path))).has_value();
    });
    lock_ = File::open_locked(lock_path(), true);
    const Bytes text = is_ordinary_file(file_info(ledger_path)) ? read_whole_file(ledger_path) : Bytes();
    for (const LedgerEntry& entry : parse_ledger(text_of(text)).value_or(std::vector<LedgerEntry>()))
        ledger_.emplace(fold_case(entry.name), entry);

    clear_staging();  // Of a writer that was killed.
    create_folder(staging_folder());
}

OutputFolder::~OutputFolder() {
    try {
        clear_staging();
        remove_quietly(lock_path());
    } catch (const std::exception&) {
        return;  // The next writer tidies up.
    }
}

void OutputFolder::clear_staging() const {
    const auto info = file_info(staging_folder());
    if (info && info->is_link) return remove_quietly(staging_folder());
    for (const FileInfo& file : list_folder(staging_folder())) {
        if (file.name.find_first_not_of("0123456789") == std::string::npos)
            remove_quietly(staging_folder() + "/" + file.name);
    }
    remove_empty_folder(staging_folder());
}

std::string OutputFolder::next_staging_path() {
    const std::lock_guard lock(mutex_);
    return fmt::format("{}/{}", staging_folder(), staged_count_++);
}

bool OutputFolder::ignores_case() const { return file_info(prefix_ + ".ASSETC-STAGING").has_value(); }

bool OutputFolder::was_written_before() const {
    return std::ranges::any_of(ledger_,
                               [&](const auto& entry) { return entry.second.owner == options_.owner; });
}

void OutputFolder::adopt(const std::string& name) {
    if (ledger_.contains(fold_case(name))) return;
    ledger_.emplace(fold_case(name), LedgerEntry{options_.owner, name, to_hex(hash_file(path_of(name)))});
}

// A file's hash; or the one that the ledger lists, if the two differ only by a checkout's line ends.
std::string OutputFolder::contents_of(const std::string& name) const {
    const auto listed = ledger_.equal_range(fold_case(name));
    const auto is_listed = [&](const std::string& contents) {
        return std::any_of(listed.first, listed.second,
                           [&](const auto& entry) { return entry.second.contents == contents; });
    };
    std::string contents = to_hex(hash_file(path_of(name)));
    if (listed.first == listed.second || is_listed(contents)) return contents;
    std::string earlier = contents_before_checkout(path_of(name));
    return is_listed(earlier) ? earlier : contents;
}

// Why a file that holds `contents` is not this owner's to replace or remove.
std::optional<std::string> OutputFolder::objection_to(const std::string& name,
                                                      const std::string& contents) const {
    std::string why = "was not written by this command";
    for (auto [each, end] = ledger_.equal_range(fold_case(name)); each != end; ++each) {
        const LedgerEntry& entry = each->second;
        if (entry.owner == options_.owner && entry.contents == contents) return std::nullopt;
        why =
            entry.contents == contents
                ? fmt::format("belongs to another output ({}); an export's --name gives it files of its own",
                              entry.owner)
                : "has been edited since assetc wrote it";
    }
    return why;
}

bool OutputFolder::is_free(const std::string& name, std::string_view bytes) const {
    if (std::ranges::count(wanted_, name, &Wanted::name) > 0) return false;
    if (!is_ordinary_file(file_info(path_of(name)))) return true;
    const auto [first, end] = ledger_.equal_range(fold_case(name));
    // One of ours that has been edited is refused as usual.
    return contents_of(name) == to_hex(hash_text(bytes)) ||
           std::any_of(first, end, [&](const auto& entry) { return entry.second.owner == options_.owner; });
}

void OutputFolder::write_made(const std::string& name, Hash recipe,
                              const std::function<std::string()>& make) {
    const std::optional<FileInfo> before = file_info(path_of(name));
    for (auto [each, end] = ledger_.equal_range(fold_case(name)); each != end && is_ordinary_file(before);
         ++each) {
        const LedgerEntry& entry = each->second;
        if (entry.owner != options_.owner || entry.recipe != to_hex(recipe) ||
            entry.contents != contents_of(name))
            continue;
        const std::lock_guard lock(mutex_);
        wanted_.push_back({name, entry.contents, {}, before, true, entry.recipe});
        return;
    }
    write(name, make(), to_hex(recipe));
}

void OutputFolder::suggest(const std::string& name, std::string_view bytes) {
    const auto there = file_info(path_of(name));
    if (!there || (is_ordinary_file(there) && !objection_to(name, contents_of(name))))
        write(name, bytes, std::string(suggestion));
}

void OutputFolder::write(const std::string& name, std::string_view bytes, std::string recipe) {
    const std::string path = path_of(name);
    if (!options_.input.empty()) require_distinct(path, options_.input);
    Wanted file{name, to_hex(hash_text(bytes)), {}, file_info(path), true, std::move(recipe)};
    std::optional<std::string> objection;
    bool same = false;
    if (is_ordinary_file(file.before) && !is_stream(path)) {
        const std::string contents = contents_of(name);
        same = contents == file.contents;
        objection = objection_to(name, contents);
        // The user's own copy must never be taken for ours, and so be removed one day.
        file.is_ours = !same || !objection || options_.force;
        if (same || options_.force || file.before->stamp.size == 0) objection.reset();
    }
    if (!same && !objection) {
        file.staged = next_staging_path();
        File::create(file.staged).write_at(0, bytes_of(bytes));
    }
    const std::lock_guard lock(mutex_);
    if (objection) in_the_way_[name] = *objection;
    wanted_.push_back(std::move(file));
}

std::vector<std::string> OutputFolder::unwritten() const {
    std::set<std::string> names;
    for (const auto& [folded, entry] : ledger_) {
        if (entry.owner == options_.owner && file_info(path_of(entry.name))) names.insert(entry.name);
    }
    for (const Wanted& file : wanted_) names.erase(file.name);
    return {names.begin(), names.end()};
}

bool OutputFolder::replaces_any(bool (*counts)(std::string_view)) const {
    return std::ranges::any_of(wanted_, [&](const Wanted& file) {
        return file.before && !file.staged.empty() && counts(file.name);
    });
}

void OutputFolder::keep(const std::string& name) {
    for (auto [each, end] = ledger_.equal_range(fold_case(name)); each != end; ++each) {
        if (each->second.owner == options_.owner)
            wanted_.push_back({name, each->second.contents, {}, file_info(path_of(name))});
    }
}

// The files that this owner wrote before, and no longer needs.
std::vector<std::string> OutputFolder::find_stale() {
    // By identity, as a link or another letter case may lead to a file that is needed.
    std::set<std::pair<std::uint64_t, std::uint64_t>> seen;
    for (const Wanted& file : wanted_) {
        if (file.before) seen.insert(file.before->stamp.identity());
    }
    std::vector<std::string> stale;
    for (const auto& [folded, entry] : ledger_) {
        const auto info = entry.owner == options_.owner ? file_info(path_of(entry.name)) : std::nullopt;
        if (!is_ordinary_file(info) || !seen.insert(info->stamp.identity()).second) continue;
        const std::string contents = contents_of(entry.name);
        const auto objection = objection_to(entry.name, contents);
        const auto [first, end] = ledger_.equal_range(folded);
        const bool taken_over = objection && std::any_of(first, end, [&](const auto& other) {
                                    return other.second.contents == contents;
                                });
        if (taken_over || (objection && entry.recipe == suggestion)) continue;
        if (objection && !options_.force) in_the_way_[entry.name] = "is no longer needed, but " + *objection;
        stale.push_back(entry.name);
    }
    return stale;
}

void OutputFolder::refuse_if_in_the_way() {
    for (const Wanted& file : wanted_) {
        const auto now = options_.force ? std::nullopt : file_info(path_of(file.name));
        if (is_ordinary_file(now) && (!file.before || now->stamp != file.before->stamp))
            in_the_way_.emplace(file.name, "changed while the command ran");
    }
    if (in_the_way_.empty()) return;
    constexpr std::size_t most_named = 10;
    std::string why = in_the_way_.begin()->second;
    std::size_t named = 1;
    for (auto other = std::next(in_the_way_.begin()); other != in_the_way_.end() && named < most_named;
         ++other, ++named)
        why += fmt::format("; '{}' {}", path_of(other->first), other->second);
    if (named < in_the_way_.size())
        why += fmt::format("; and {} more are in the way", in_the_way_.size() - named);
    throw OutputInTheWay(path_of(in_the_way_.begin()->first), why);
}

void OutputFolder::remove_stale(const std::vector<std::string>& names, Transaction& changes) {
    for (const std::string& name : names) {
        changes.move(link_target(path_of(name)), next_staging_path());
        std::string folder(folder_of(name));
        while (!folder.empty() && changes.remove_empty_folder(path_of(folder)))
            folder = std::string(folder_of(folder));
    }
}

void OutputFolder::put_in_place(const Wanted& file, Transaction& changes) {
    const std::string target = link_target(path_of(file.name));
    const auto old = file_info(target);
    if (old && !is_ordinary_file(old))
        throw CommandError(exit_usage,
                           fmt::format("'{}' is not a file; move it, or name another output", target));
    if (old) changes.move(target, next_staging_path());
    changes.create_folders(folder_prefix(target));
    changes.move(file.staged, target);
}

void OutputFolder::update_ledger(bool with_earlier, Transaction& changes) const {
    if (options_.owner.empty()) return;
    std::vector<LedgerEntry> entries;
    for (const auto& [folded, entry] : ledger_) {
        if (with_earlier || entry.owner != options_.owner) entries.push_back(entry);
    }
    for (const Wanted& file : wanted_) {
        if (file.is_ours) entries.push_back({options_.owner, file.name, file.contents, file.recipe});
    }
    changes.rewrite(path_of(std::string(ledger_name)), ledger_text(std::move(entries)));
}

void OutputFolder::commit() {
    const std::vector<std::string> stale = find_stale();
    refuse_if_in_the_way();
    std::ranges::sort(wanted_, {}, &Wanted::name);
    std::vector<const Wanted*> changed;
    for (const Wanted& file : wanted_) {
        if (file.staged.empty()) continue;
        // A pipe may wait for ever, so these go first, while Ctrl-C still works.
        if (is_stream(path_of(file.name))) {
            write_file_atomically(path_of(file.name), text_of(read_whole_file(file.staged)));
        } else {
            changed.push_back(&file);
        }
    }

    const InterruptGuard guard;
    Transaction changes;
    // If the process is killed from here on, the next run knows the old files and the new ones as its own.
    update_ledger(true, changes);
    remove_stale(stale, changes);
    for (const Wanted* file : changed) put_in_place(*file, changes);
    for (const std::string& name : folders_) changes.create_folders(path_of(name));
    update_ledger(false, changes);
    changes.commit();
    creation_.commit();
}

}  // namespace assetc
