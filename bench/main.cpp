// bench WORK_FOLDER [--json] [PART]...: runs the benchmark programs beside it, and prints their rows as one
// table.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <sstream>
#include <vector>

#include "bench/row.h"

namespace bench {
namespace {

Row parse_row(const std::string& line) {
    std::istringstream fields(line);
    Row row;
    int goal = 0;
    for (std::string* text : {&row.work, &row.peer, &row.unit}) std::getline(fields, *text, '\t');
    fields >> row.ours >> row.theirs >> goal >> row.target;
    row.goal = static_cast<Goal>(goal);
    return row;
}

// Returns whether the program finished, and its two sides agreed.
bool run_part(const std::filesystem::path& program, const std::string& work, std::vector<Row>& rows) {
    std::FILE* output = popen(fmt::format("'{}' '{}'", program.string(), work).c_str(), "r");
    if (output == nullptr) return false;
    for (std::array<char, 1024> line{}; std::fgets(line.data(), line.size(), output) != nullptr;) {
        if (std::ranges::count(std::string_view(line.data()), '\t') == 6)
            rows.push_back(parse_row(line.data()));
    }
    return pclose(output) == 0;
}

double result_of(const Row& row) {
    if (row.theirs == 0) return row.ours;
    return row.goal == Goal::at_most ? row.ours / row.theirs : row.theirs / row.ours;
}

bool is_met(const Row& row) {
    return row.goal == Goal::at_most ? result_of(row) <= row.target : result_of(row) >= row.target;
}

std::string as_table_line(const Row& row) {
    const auto figure = [&](double value) {
        return fmt::format(fmt::runtime(value < 1000 ? "{:.4g} {}" : "{:.0f} {}"), value, row.unit);
    };
    const bool paired = row.theirs != 0;
    const std::string ratio =
        paired ? fmt::format("{:.3g}{}", result_of(row), row.goal == Goal::at_most ? " of it" : " times")
               : "";
    const std::string target = row.goal == Goal::report || row.target == 0
                                   ? ""
                                   : fmt::format("{:g}{}", row.target, is_met(row) ? "" : ", **missed**");
    return fmt::format("| {} | {} | {} | {} | {} | {} |", row.work, figure(row.ours), row.peer,
                       paired ? figure(row.theirs) : "", ratio, target);
}

// Rows hold only the benchmarks' own words, which need no escaping.
std::string as_json(const Row& row) {
    const bool has_target = row.goal != Goal::report && row.target != 0;
    return fmt::format(
        R"({{"work": "{}", "peer": "{}", "unit": "{}", "ours": {}, "theirs": {}, "result": {}, "target": {}, "met": {}}})",
        row.work, row.peer, row.unit, row.ours, row.theirs != 0 ? fmt::format("{}", row.theirs) : "null",
        result_of(row), has_target ? fmt::format("{}", row.target) : "null",
        has_target ? fmt::format("{}", is_met(row)) : "null");
}

int run_all(const std::filesystem::path& programs, const std::string& work, std::vector<std::string> parts) {
    const bool json = std::erase(parts, "--json") > 0;
    if (parts.empty()) parts = {"compiler", "collision", "scene", "play", "tiles", "text", "render", "web"};
    std::vector<Row> rows;
    int status = 0;
    for (const std::string& part : parts) {
        fmt::print(stderr, "measuring: {}\n", part);
        if (run_part(programs / ("bench_" + part), work, rows)) continue;
        fmt::print(stderr, "bench_{} failed, or disagreed with its peer\n", part);
        status = 1;
    }
    std::puts(
        json ? "["
             : "| Work | assetc | Peer | Peer's | Ratio | Target |\n| --- | --- | --- | --- | --- | --- |");
    for (const Row& row : rows)
        std::puts((json ? as_json(row) + (&row == &rows.back() ? "" : ",") : as_table_line(row)).c_str());
    if (json) std::puts("]");
    return status;
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
    if (argc < 2)
        throw std::runtime_error(
            "usage: bench WORK_FOLDER [--json] [compiler|collision|scene|play|tiles|text|render|web]...");
    return bench::run_all(std::filesystem::absolute(argv[0]).parent_path(), argv[1], {argv + 2, argv + argc});
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
