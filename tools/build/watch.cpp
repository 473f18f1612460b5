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

// An export writes many files, and some editors take a file away before they write it.
constexpr std::chrono::milliseconds pause_after_saves = 25ms;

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

// The stamps of some paths at one moment.
class Snapshot {
public:
    // Of a folder, only its being there and which one it is.
    void add_path(const std::string& path) {
        try {
            add(path, file_info(path).value_or(FileInfo()));
        } catch (const SystemError&) {
            ++sum_.high;
        }
    }

    void add_entries(const std::string& folder, const ChangeFilter& matters) {
        try {
            for (const FileInfo& entry : list_folder(folder, true)) {
                if (const std::string path = folder + "/" + entry.name; matters(path)) add(path, entry);
            }
        } catch (const SystemError&) {
            ++sum_.high;
        }
    }

    bool differs_from(const Snapshot& other) const { return sum_ != other.sum_; }

    // If not, a file may yet be saved again and keep its stamp.
    bool settled() const { return settled_; }

private:
    void add(const std::string& path, const FileInfo& info) {
        const bool is_file = info.type == FileType::file;
        sum_.low += digest(path, info.type, info.stamp.identity(), is_file ? info.stamp : FileStamp()).low;
        if (is_file && !is_settled(info.stamp, taken_ns_)) settled_ = false;
    }

    std::int64_t taken_ns_ = file_clock_ns();
    Hash sum_;
    bool settled_ = true;
};

// File events tell of changes in folders. They miss what a link leads to, a base pack, and a content folder
// that is replaced whole, so those few paths are polled.
class Watcher {
public:
    Watcher(const BuildRequest& request, bool poll)
        : request_(request), matters_(request), polling_(poll), folders_{request.content} {}

    // Returns whether any folder or link is new, in which case a change there may have been missed.
    bool cover(const BuildResult& result) {
        has_pack_ =
            result.outcome == Outcome::written || result.outcome == Outcome::up_to_date || pack_exists();
        if (result.folders.empty()) return false;
        matters_.hidden = result.hidden;
        const bool same = result.folders == folders_ && result.links == links_;
        folders_ = result.folders;
        links_ = result.links;
        return !same;
    }

    // Called before a build, so that no change during it is lost.
    void begin() {
        for (const std::string& folder : folders_) {
            if (!polling_ && !events_.watch(folder) && file_info(folder)) polling_ = true;
        }
        seen_ = snapshot();
    }

    // Returns false if no change was seen, but one may have been hidden in a stamp that has now settled.
    bool wait_for_change() {
        const bool was_settled = seen_.settled();
        changed_.clear();
        while (!changed_within(polling_ ? 200ms : 500ms)) {
            if ((has_pack_ && !pack_exists()) || (!polling_ && snapshot_changed())) break;
            if (!was_settled && seen_.settled()) return false;
        }
        // One save is several events in quick succession.
        wait_for_pause(polling_ ? 100ms : 1ms);
        if (!polling_) pause_ends_ = Clock::now() + pause_after_saves;
        return true;
    }

    // Brings the last build's scan up to date from the events alone, or else drops it.
    void revise(std::optional<Scan>& scan) {
        if (scan && (polling_ || changed_.empty() || !restamp(*scan, changed_))) scan.reset();
    }

    // As BuildRequest::wait_for_saves.
    bool wait_for_saves() {
        const std::optional<Clock::time_point> end = std::exchange(pause_ends_, std::nullopt);
        if (!end) return false;
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(*end - Clock::now());
        if (!changed_within(std::max(left, 1ms))) return false;
        wait_for_pause();
        return true;
    }

    void wait_for_pause(std::chrono::milliseconds pause = pause_after_saves) {
        const Clock::time_point deadline = Clock::now() + 2s;
        while (Clock::now() < deadline && changed_within(pause)) {
        }
    }

private:
    bool pack_exists() const {
        try {
            const auto info = file_info(request_.pack);
            return info && info->type != FileType::broken_link;
        } catch (const SystemError&) {
            return false;
        }
    }

    Snapshot snapshot() const {
        Snapshot taken;
        taken.add_path(request_.content);
        for (const std::string& path : request_.bases) taken.add_path(path);
        for (const std::string& path : links_) taken.add_path(path);
        for (std::size_t i = 0; polling_ && i < folders_.size(); ++i)
            taken.add_entries(folders_[i], matters_);
        return taken;
    }

    bool snapshot_changed() {
        const Snapshot before = std::exchange(seen_, snapshot());
        return seen_.differs_from(before);
    }

    bool changed_within(std::chrono::milliseconds time) {
        const auto note = [&](const std::string& path) {
            if (!matters_(path)) return false;
            changed_.insert(path);
            return true;
        };
        if (!polling_) return events_.wait(time, note);
        std::this_thread::sleep_for(time);
        return snapshot_changed();
    }

    const BuildRequest& request_;
    ChangeFilter matters_;
    bool has_pack_ = false;  // After the last build. Once it is deleted, it is written again.
    bool polling_;
    FileEvents events_;
    std::vector<std::string> folders_;
    std::vector<std::string> links_;
    Snapshot seen_;
    std::set<std::string> changed_;  // The paths of the events since waiting last began.
    std::optional<Clock::time_point> pause_ends_;
};

}  // namespace

void watch(const BuildRequest& request, bool poll, const std::function<bool(const BuildResult&)>& report) {
    Watcher watcher(request, poll);
    BuildRequest patient = request;
    patient.wait_for_saves = [&] { return watcher.wait_for_saves(); };
    std::optional<Hash> shown;
    std::optional<Scan> scan;
    for (bool checking = false;;) {
        watcher.begin();
        watcher.revise(scan);
        if (checking || request.cache.empty()) scan.reset();
        const bool trusts_events = scan.has_value();
        const BuildResult result = build(patient, scan);
        // A build that only checks on the one before it is worth mentioning only if it found something.
        const Hash news = digest(result.diagnostics, result.summary);
        const bool quiet =
            checking && news == shown && (result.outcome != Outcome::written || request.cache.empty());
        if (!quiet && !report(result)) return;
        shown = news;
        // What a build took on trust from the events is checked by a scan, once the new pack is out.
        if (trusts_events) watcher.wait_for_pause();
        checking = watcher.cover(result) || trusts_events || !watcher.wait_for_change();
    }
}

}  // namespace assetc
