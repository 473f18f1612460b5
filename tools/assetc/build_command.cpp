#include "assetc/build_command.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdio>

#include "assetc/progress_bar.h"
#include "build/depfile.h"
#include "build/watch.h"
#include "pack/format.h"
#include "system/command_error.h"
#include "system/file.h"
#include "system/paths.h"
#include "system/terminal.h"

namespace assetc {
namespace {

void fill_in_defaults(BuildCommand& command) {
    BuildRequest& request = command.request;
    request.content = without_last_slash(request.content);
    for (std::string* path : {&request.pack, &request.cache, &request.depfile}) *path = with_slashes(*path);
    if (command.check_only) return;
    if (request.pack.empty()) {
        const std::string name = last_part(absolute_path(request.content));
        request.pack = (name.empty() ? "content" : name) + ".apak";
    }
    if (request.cache.empty() && !command.no_cache)
        request.cache = folder_prefix(request.pack) + ".assetc-cache";
}

// Whether there is a file that an earlier build did not write. Those are known by their `opening`.
bool is_foreign_file(const std::string& path, std::string_view opening) {
    const auto info = file_info(path);
    if (!info || info->type != FileType::file) return false;
    Bytes start(opening.size());
    start.resize(File::open_to_read(path).read_at(0, start));
    return !opening.starts_with(std::string(start.begin(), start.end()));
}

// A slip in a path must not cost the user a file.
void check_outputs(const BuildRequest& request) {
    if (const auto info = file_info(request.pack); info && info->type == FileType::folder)
        throw CommandError(exit_usage,
                           fmt::format("'{}' is a folder; name a file for the pack", request.pack));
    const auto& magic = assetrt::format::magic;
    if (!request.pack.ends_with(".apak") && is_foreign_file(request.pack, {magic.data(), magic.size()})) {
        throw CommandError(
            exit_usage, fmt::format("'{}' is not a pack; name another output, or remove it", request.pack));
    }
    if (request.depfile.empty()) return;
    const std::string depfile = real_path(request.depfile);
    if (depfile == real_path(request.pack))
        throw CommandError(exit_usage, "the pack and the depfile are one file; name another");
    if (depfile.starts_with(real_path(request.content) + "/") &&
        is_foreign_file(depfile, depfile_opening(request.pack))) {
        throw CommandError(
            exit_usage,
            fmt::format("'{}' is a file of the content folder; name another output", request.depfile));
    }
}

std::string explanation(const BuildResult& result) {
    if (result.outcome == Outcome::up_to_date)
        return fmt::format("nothing changed; {} read\n", counted(result.work.files_read, "file"));
    const Work& work = result.work;
    std::string text =
        work.pack_reason.empty() ? "" : fmt::format("building the pack: {}\n", printable(work.pack_reason));
    for (const Rebuilt& import : work.imports)
        text += fmt::format("imported {}: {}\n", printable(import.what), printable(import.why));
    text += fmt::format("{} imported, {} from the cache; {} of {} compressed", work.imports.size(),
                        work.imports_reused, work.pixel_chunks_compressed,
                        counted(work.pixel_chunks, "pixel chunk"));
    if (work.cells_encoded > 0) text += fmt::format("; {} encoded", counted(work.cells_encoded, "sprite"));
    return text + "\n";
}

std::string summary_line(const BuildCommand& command, const BuildResult& result, double seconds) {
    const Summary& summary = result.summary;
    std::string line = result.outcome == Outcome::checked ? printable(command.request.content) + " is sound"
                                                          : printable(command.request.pack);
    line += fmt::format("{}: {}", result.outcome == Outcome::up_to_date ? " is up to date" : "",
                        counted(summary.sprites, "sprite"));
    for (const auto& [count, noun] : {std::pair{summary.animations, "animation"},
                                      {summary.scenes, "scene"},
                                      {summary.data_files, "data file"},
                                      {summary.pages, "page"}}) {
        if (count > 0) line += ", " + counted(count, noun);
    }
    line += fmt::format(", {} in {:.2f} s", human_bytes(summary.pack_bytes), seconds);
    if (!result.diagnostics.all.empty()) line += "; " + counted(result.diagnostics.all.size(), "warning");
    if (!summary.skipped.empty())
        line += fmt::format("; {} skipped", counted(summary.skipped.size(), "file"));
    if (summary.worst_squared_error > 0) {
        line += fmt::format("; worst error {:.1f} dB PSNR in {}",
                            10 * std::log10(255.0 * 255.0 / summary.worst_squared_error),
                            printable(summary.worst_sprite));
    }
    return line + "\n";
}

int show_result(const BuildCommand& command, const BuildResult& result) {
    const std::string diagnostics =
        show_diagnostics(result.diagnostics, command.request.content, command.style, wants_color(stderr));
    std::fputs(diagnostics.c_str(), stderr);

    std::string out = command.explain ? explanation(result) : "";
    double seconds = 0;
    for (const auto& [stage, time] : result.work.stage_seconds) {
        if (command.timings) out += fmt::format("{:>9.1f} ms  {}\n", 1000 * time, stage);
        seconds += time;
    }
    const bool failed = result.outcome == Outcome::faulty || result.outcome == Outcome::refused;
    if (!failed) {
        for (const std::string& name : result.summary.skipped) {
            if (command.verbose) out += fmt::format("skipped {}\n", printable(name));
        }
        out += summary_line(command, result, seconds);
    }
    std::fputs(out.c_str(), stdout);
    std::fflush(stdout);
    if (failed && command.style == DiagnosticStyle::text) {
        std::fputs(fmt::format("{}{}\n", counted(result.diagnostics.error_count, "error"),
                               command.check_only ? "" : "; nothing was written")
                       .c_str(),
                   stderr);
    }
    return result.outcome == Outcome::refused ? exit_refused : failed ? exit_faulty : exit_done;
}

}  // namespace

int run_build_command(BuildCommand command) {
    const auto folder = file_info(command.request.content);
    if (!folder || folder->type != FileType::folder) {
        throw CommandError(exit_usage,
                           fmt::format("'{}' {}", command.request.content,
                                       folder ? "is not a folder; give the folder that holds the sources"
                                              : "does not exist"));
    }
    fill_in_defaults(command);
    if (!command.check_only) check_outputs(command.request);

    ProgressBar bar;
    if (command.style == DiagnosticStyle::text && is_terminal(stderr)) {
        command.request.progress = [&](std::string_view stage, std::size_t done, std::size_t total) {
            bar.update(stage, done, total);
        };
    }
    const auto show = [&](const BuildResult& result) {
        bar.clear();
        return show_result(command, result);
    };
    if (!command.watch) return show(build(command.request));
    watch(command.request, command.poll, [&](const BuildResult& result) {
        show(result);
        return true;
    });
    return exit_done;
}

}  // namespace assetc
