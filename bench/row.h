// Each benchmark is a program, `bench_NAME WORK_FOLDER`, that prints rows for `bench` to gather into one
// table. It exits with a status other than 0 if the two sides disagree on the answer.
#pragma once

#include <cstdio>
#include <string>

namespace bench {

/// How a row's two figures are compared.
enum class Goal {
    times_faster,  ///< theirs / ours must reach the target.
    at_most,       ///< ours / theirs must not pass the target.
    at_least,      ///< ours must reach the target; there is no peer.
    report,        ///< A figure with no target.
};

struct Row {
    std::string work;
    std::string peer;
    std::string unit;
    double ours = 0;
    double theirs = 0;
    Goal goal = Goal::report;
    double target = 0;
};

inline void print(const Row& row) {
    std::printf("%s\t%s\t%s\t%.9g\t%.9g\t%d\t%.9g\n", row.work.c_str(), row.peer.c_str(), row.unit.c_str(),
                row.ours, row.theirs, static_cast<int>(row.goal), row.target);
    std::fflush(stdout);
}

}  // namespace bench
