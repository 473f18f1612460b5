#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace bench {

namespace fs = std::filesystem;
using Command = std::vector<std::string>;

struct Cost {
    double ms = 0;
    double peak_mb = 0;
    double cpu_seconds = 0;
};

/// Starts a program with its output going to a file, and gives its id.
int start(const Command& command, const fs::path& log);

/// Runs a program, which must succeed.
Cost measure(const Command& command, const fs::path& log);

/// The run with the median time. `prepare` comes before each, outside the timing.
Cost median_of(int runs, const Command& command, const fs::path& log, const std::function<void()>& prepare);

double median(std::vector<double> values);
double now_ms();
std::string read_text(const fs::path& path);

}  // namespace bench
