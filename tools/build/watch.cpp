#include "build/watch.h"

#include <set>
#include <thread>

#include "model/names.h"
#include "model/serialize.h"
#include "system/file.h"
#include "system/file_events.h"
#include "system/paths.h"

namespace assetc {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// Tells sources from what the build itself writes, which may lie among them.
class ChangeFilter {
public:
    explicit ChangeFilter(const BuildRequest& request) {
        for (const std::string& path : {request.pack, request.cache, request.depfile}) {
            if (path.empty()) continue;
            outputs_.insert(real_path(path));
            output_names_.emplace(file_name_of(real_path(path)));
        }
    }

    bool operator()(const std::string& path) const {
        const std::string_view name = file_name_of(path);
        const bool is_ignored = is_litter(name) || (name.starts_with('.') && !hidden.may_name(name));
        return !is_ignored && !(output_names_.contains(name) && outputs_.contains(real_path(path)));
    }

    HiddenNames hidden;

private:
    std::set<std::string> outputs_;
    std::set<std::string, std::less<>> output_names_;  // To spare most paths the cost of real_path().
};

struct Snapshot {
    Hash sum;             // Differs whenever a source's stamp does.
    bool settled = true;  // If not, a source may yet be saved again and keep its stamp.
};

Snapshot snapshot(const std::vector<std::string>& folders, const ChangeFilter& matters) {
    const std::int64_t now = file_clock_ns();
    Snapshot taken;
    Hash& sum = taken.sum;
    for (const std::string& folder : folders) {
        try {
            sum.high += file_info(folder) ? 0 : 1;
            for (const FileInfo& entry : list_folder(folder, true)) {
                const std::string path = folder + "/" + entry.name;
                if (!matters(path)) continue;
                sum.low += digest(path, entry.type == FileType::folder ? FileStamp() : entry.stamp).low;
                if (entry.type == FileType::file && !is_settled(entry.stamp, now)) taken.settled = false;
            }
        } catch (const SystemError&) {
            ++sum.high;
        }
    }
    return taken;
}

class Watcher {
public:
    Watcher(const BuildRequest& request, bool poll)
        : matters_(request),
          pack_(request.pack),
          bases_(request.bases),
          polling_(poll),
          folders_{request.content} {}

    // Returns whether any folder is new, in which case a change there may have been missed.
    bool cover(const BuildResult& result) {
        const std::vector<std::string>& folders = result.folders;
        if (!folders.empty()) matters_.hidden = result.hidden;
        has_pack_ =
            result.outcome == Outcome::written || result.outcome == Outcome::up_to_date || pack_exists();
        const bool same = folders.empty() || folders == folders_;
        if (!same) folders_ = folders;
        return !same;
    }

    // Called before a build, so that no change during it is lost.
    void begin() {
        for (const std::string& folder : folders_) {
            if (!polling_ && !events_.watch(folder) && file_info(folder)) polling_ = true;
        }
        seen_ = snapshot(folders_, matters_);
        base_stamps_ = stamp_bases();
    }

    // Returns false if no change was seen, but one may have been hidden in a stamp that has now settled.
    bool wait_for_change() {
        const bool was_fresh = polling_ && !seen_.settled;
        // Events miss the targets of links, and a content folder that is replaced whole; a slow poll catches
        // those.
        for (int waits = 1; !changed_within(polling_ ? 200ms : 500ms); ++waits) {
            if ((has_pack_ && !pack_exists()) || (!polling_ && waits % 4 == 0 && snapshot_changed())) break;
            if (stamp_bases() != base_stamps_) break;
            if (was_fresh && seen_.settled) return false;
        }
        // An export writes many files: wait for a pause, but not for ever.
        const Clock::time_point deadline = Clock::now() + 2s;
        while (Clock::now() < deadline && changed_within(polling_ ? 100ms : 25ms)) {
        }
        return true;
    }

private:
    bool pack_exists() const {
        try {
            const auto info = file_info(pack_);
            return info && info->type != FileType::broken_link;
        } catch (const SystemError&) {
            return false;
        }
    }

    std::vector<FileStamp> stamp_bases() const {
        std::vector<FileStamp> stamps(bases_.size());
        try {
            for (std::size_t i = 0; i < stamps.size(); ++i)
                stamps[i] = file_info(bases_[i]).value_or(FileInfo{}).stamp;
        } catch (const SystemError&) {
            stamps.clear();
        }
        return stamps;
    }

    bool snapshot_changed() {
        const Snapshot now = snapshot(folders_, matters_);
        return std::exchange(seen_, now).sum != now.sum;
    }

    bool changed_within(std::chrono::milliseconds time) {
        if (!polling_) return events_.wait(time, std::cref(matters_));
        std::this_thread::sleep_for(time);
        return snapshot_changed();
    }

    ChangeFilter matters_;
    std::string pack_;
    std::vector<std::string> bases_;
    std::vector<FileStamp> base_stamps_;
    bool has_pack_ = false;  // After the last build. Once it is deleted, it is written again.
    bool polling_;
    FileEvents events_;
    std::vector<std::string> folders_;
    Snapshot seen_;
};

}  // namespace

void watch(const BuildRequest& request, bool poll, const std::function<bool(const BuildResult&)>& report) {
    Watcher watcher(request, poll);
    std::optional<Hash> shown;
    for (bool checking = false;;) {
        watcher.begin();
        const BuildResult result = build(request);
        // A build that only checks new folders or settled stamps is worth mentioning only if it found
        // something.
        const Hash news = digest(result.diagnostics, result.summary);
        const bool quiet =
            checking && news == shown && (result.outcome != Outcome::written || request.cache.empty());
        if (!quiet && !report(result)) return;
        shown = news;
        checking = watcher.cover(result) || !watcher.wait_for_change();
    }
}

}  // namespace assetc
