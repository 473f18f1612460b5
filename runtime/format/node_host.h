// What assetc asks of Node.js when it runs there. tools/npm/src/compiler answers, and
// tools/system/node/imports.js joins the two. Paths are UTF-8. A call that can fail gives one of the negative
// numbers below.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace assetrt::node {

inline constexpr int failed = -1;
inline constexpr int absent = -2;       ///< There is no such file.
inline constexpr int present = -3;      ///< Something has that name already.
inline constexpr int broken_pipe = -4;  ///< Nothing reads any more.

enum class Kind : std::int64_t { file, folder, link, other };
enum class Access : std::int32_t { read, append, update, create };

struct Status {
    Kind kind = Kind::other;
    std::uint64_t size = 0;
    std::int64_t modified_ns = 0;
    std::int64_t changed_ns = 0;
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
};

extern "C" {

/// Why this thread's last call failed.
void node_failure(std::string* reason);

bool node_is_windows();
int node_core_count();
bool node_is_terminal(int file);

int node_status(const char* path, bool follow_link, Status* status);
int node_list(const char* folder, std::string* names);  ///< Each name ends with a zero.
int node_rename(const char* from, const char* to);
int node_remove(const char* path);
int node_create_folder(const char* path);
int node_remove_folder(const char* path);

int node_open(const char* path, Access access);
int node_close(int file);
int node_file_status(int file, Status* status);
int node_truncate(int file);

/// These go on to the end of the bytes or of the file, and give the count. An offset of -1 appends.
double node_read(int file, void* into, std::size_t size, double offset);
double node_write(int file, const void* from, std::size_t size, double offset);

int node_absolute_path(const char* path, std::string* absolute);
int node_real_path(const char* path, std::string* real);
int node_read_link(const char* path, std::string* target);
void node_temporary_folder(std::string* path);
void node_program_path(std::string* path);

// The rest run on Node's main thread, which is kept free for them.

void node_show(int terminal, const void* from, std::size_t size);
bool node_try_lock(const char* path);
void node_unlock(const char* path);
void node_hold_interrupts();
void node_release_interrupts();
void node_end_for_broken_pipe();

/// Each change in the folder then adds one to the counter, and wakes a thread that waits on it.
bool node_watch(const char* folder, void* counter);
void node_take_changes(std::string* paths);  ///< Each ends with a zero. An empty one stands for any.
void node_stop_watching();
}

inline std::string failure() {
    std::string reason;
    node_failure(&reason);
    return reason;
}

}  // namespace assetrt::node
