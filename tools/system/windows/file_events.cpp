// A folder that is held open stops those above it from being renamed, so only the topmost are opened, and
// each reports for its whole tree.

#include "system/file_events.h"

#include <algorithm>
#include <list>
#include <set>

#include "system/paths.h"
#include "system/windows/win32.h"

namespace assetc {

struct FileEvents::State {
    class Tree {
    public:
        Tree(std::string folder, Handle handle) : path(std::move(folder)), folder_(std::move(handle)) {
            request_.hEvent = signal_.get();
            listen();
        }
        Tree(const Tree&) = delete;
        Tree& operator=(const Tree&) = delete;

        // The system writes to the buffer until the request has ended.
        ~Tree() {
            DWORD size = 0;
            if (!listening) return;
            CancelIoEx(folder_.get(), &request_);
            GetOverlappedResult(folder_.get(), &request_, &size, TRUE);
        }

        HANDLE signal() const { return signal_.get(); }

        // False once the folder has been moved away, or replaced by another.
        bool is_in_place() const {
            const Handle there = open_to_ask(system_path(path));
            const auto now = there ? stamp_of(there.get()) : std::nullopt;
            return listening && now && now->inode == stamp_of(folder_.get()).value_or(FileStamp()).inode;
        }

        // Passes on each event, and listens for more. False if some were lost.
        template <class Visit>
        bool take_events(Visit visit) {
            DWORD size = 0;
            const bool whole = GetOverlappedResult(folder_.get(), &request_, &size, TRUE) != 0 && size > 0;
            const auto* at = reinterpret_cast<const char*>(events_.data());
            for (DWORD step = whole ? 1 : 0; step != 0; at += step) {
                const auto& event = *reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(at);
                const std::wstring_view name(event.FileName, event.FileNameLength / sizeof(wchar_t));
                visit(path + "/" + with_slashes(narrow(name)), event.Action);
                step = event.NextEntryOffset;
            }
            listen();
            return whole;
        }

        std::string path;
        bool listening = false;

    private:
        void listen() {
            constexpr DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                                      FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE;
            listening = signal_ && ReadDirectoryChangesW(folder_.get(), events_.data(), sizeof events_, TRUE,
                                                         changes, nullptr, &request_, nullptr) != 0;
        }

        Handle folder_;
        Handle signal_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
        OVERLAPPED request_{};
        std::array<DWORD, 16384> events_{};  // The most that a network share allows.
    };

    std::list<Tree> trees;
    std::set<std::string> folders;
};

FileEvents::FileEvents() : state_(std::make_unique<State>()) {}

FileEvents::~FileEvents() = default;

bool FileEvents::watch(const std::string& folder) {
    state_->folders.insert(folder);
    std::list<State::Tree>& trees = state_->trees;
    trees.remove_if([&](const State::Tree& tree) { return tree.path == folder && !tree.is_in_place(); });
    const auto covers = [&](const State::Tree& tree) {
        return folder == tree.path ||
               (folder.starts_with(tree.path + "/") && !folder.starts_with(tree.path + "/.."));
    };
    if (std::ranges::any_of(trees, covers)) return true;

    Handle handle = open_shared(system_path(folder).c_str(), FILE_LIST_DIRECTORY | FILE_READ_ATTRIBUTES,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OVERLAPPED);
    if (!handle || trees.size() == MAXIMUM_WAIT_OBJECTS) return false;
    if (trees.emplace_back(folder, std::move(handle)).listening) return true;
    trees.pop_back();
    return false;
}

bool FileEvents::wait(std::chrono::milliseconds timeout,
                      const std::function<bool(const std::string&)>& matters) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + timeout;
    bool changed = false;
    const auto judge = [&](const std::string& path, DWORD action) {
        // A folder is "modified" by whatever happens in it, which has an event of its own.
        if (action == FILE_ACTION_MODIFIED && state_->folders.contains(path)) return;
        if (state_->folders.contains(path.substr(0, path.rfind('/'))) && matters(path)) changed = true;
    };
    while (!changed) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
        if (left < 0) return false;
        std::vector<HANDLE> signals;
        for (const State::Tree& tree : state_->trees) signals.push_back(tree.signal());
        const auto count = static_cast<DWORD>(signals.size());
        if (count == 0) Sleep(static_cast<DWORD>(left));
        const DWORD ready = WaitForMultipleObjects(count, signals.data(), FALSE, static_cast<DWORD>(left));
        if (ready >= count) return false;

        const auto tree = std::next(state_->trees.begin(), static_cast<std::ptrdiff_t>(ready));
        if (!tree->take_events(judge) && matters("")) changed = true;
        // A deleted folder keeps its name until it is closed.
        if (!tree->listening) state_->trees.erase(tree);
    }
    return true;
}

}  // namespace assetc
