#include "bench/compiler/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "system/file.h"

namespace bench {

int start(const Command& command, const fs::path& log) {
    std::vector<char*> words;
    for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     0644);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t id = 0;
    const int error = posix_spawnp(&id, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + command[0]);
    return id;
}

Cost measure(const Command& command, const fs::path& log) {
    const double begun = now_ms();
    int status = 0;
    rusage usage{};
    wait4(start(command, log), &status, 0, &usage);
    const double ms = now_ms() - begun;
    if (status != 0) throw std::runtime_error(command[0] + " failed: " + read_text(log));
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {ms, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6,
            seconds(usage.ru_utime) + seconds(usage.ru_stime)};
}

Cost median_of(int runs, const Command& command, const fs::path& log, const std::function<void()>& prepare) {
    std::vector<Cost> costs;
    for (int i = 0; i < runs; ++i) {
        prepare();
        costs.push_back(measure(command, log));
    }
    std::ranges::sort(costs, {}, &Cost::ms);
    return costs[costs.size() / 2];
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double now_ms() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

std::string read_text(const fs::path& path) {
    const assetc::Bytes bytes = assetc::read_whole_file(path.string());
    return {bytes.begin(), bytes.end()};
}

}  // namespace bench
