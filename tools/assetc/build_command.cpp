#include "assetc/build_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <map>

#include "assetc/inspect_commands.h"
#include "assetc/progress_bar.h"
#include "build/watch.h"
#include "export/export.h"
#include "inspect/describe/print.h"
#include "inspect/read/open_pack.h"
#include "model/names.h"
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
    if (request.cache.empty() && !command.no_cache && !is_stream(request.pack))
        request.cache = folder_prefix(request.pack) + ".assetc-cache";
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

// Such as `12 .svg, 3 .psd`, the commonest first.
std::string kinds_of(const std::vector<std::string>& files) {
    std::map<std::string, std::size_t> counts;
    for (const std::string& file : files) ++counts[extension_of(file)];
    std::vector<std::pair<std::string, std::size_t>> kinds(counts.begin(), counts.end());
    std::ranges::stable_sort(kinds, std::greater(), [](const auto& kind) { return kind.second; });
    constexpr std::size_t most_kinds = 12;
    std::string text;
    for (std::size_t i = 0; i < std::min(kinds.size(), most_kinds); ++i) {
        const auto& [extension, count] = kinds[i];
        text += fmt::format("{}{} {}", i > 0 ? ", " : "", count,
                            extension.empty() ? "with no extension" : "." + printable(extension));
    }
    return kinds.size() > most_kinds ? text + " and others" : text;
}

// The summary must not land in a pack that goes to the standard output.
std::FILE* stream_for_results(const BuildRequest& request) {
    const auto out =
        is_stream(request.pack) || is_stream(request.depfile) ? file_info("/dev/stdout") : std::nullopt;
    const auto is_out = [&](const std::string& path) {
        const auto info = file_info(path);
        return info && info->stamp.identity() == out->stamp.identity();
    };
    return out && (is_out(request.pack) || is_out(request.depfile)) ? stderr : stdout;
}

std::string summary_line(const BuildCommand& command, const BuildResult& result, double seconds) {
    const Summary& summary = result.summary;
    std::string line = result.outcome == Outcome::checked ? printable(command.request.content) + " is sound"
                                                          : printable(command.request.pack);
    line += result.outcome == Outcome::up_to_date ? " is up to date" : "";
    for (const KindInfo& info : listed_kinds) {
        const bool is_first = info.kind == listed_kinds.front().kind;
        if (is_first || summary.counts[info.kind] > 0)
            line += (is_first ? ": " : ", ") + counted(summary.counts[info.kind], info.noun);
    }
    if (summary.pages > 0) line += ", " + counted(summary.pages, "page");
    line += fmt::format(", {} in {:.2f} s", human_bytes(summary.pack_bytes), seconds);
    if (summary.imports > 0) line += fmt::format("; uses {} of its base", counted(summary.imports, "asset"));
    if (!result.diagnostics.all.empty()) line += "; " + counted(result.diagnostics.all.size(), "warning");
    if (!summary.skipped.empty())
        line += fmt::format("; {} skipped ({})", counted(summary.skipped.size(), "file"),
                            kinds_of(summary.skipped));
    if (summary.own_outputs > 0)
        line += fmt::format("; {} of exports or extracts left out", counted(summary.own_outputs, "file"));
    if (summary.worst_squared_error > 0) {
        line += fmt::format("; worst error {:.1f} dB PSNR in {}",
                            10 * std::log10(255.0 * 255.0 / summary.worst_squared_error),
                            printable(summary.worst_sprite));
    }
    return line + "\n";
}

int status_of(const BuildResult& result) {
    if (result.outcome == Outcome::misused) return exit_usage;
    if (result.outcome == Outcome::refused) return exit_refused;
    return result.outcome == Outcome::faulty ? exit_faulty : exit_done;
}

// What follows the diagnostics.
std::string results_of(const BuildCommand& command, const BuildResult& result) {
    std::string out = command.explain ? explanation(result) : "";
    double seconds = 0;
    for (const auto& [stage, time] : result.work.stage_seconds) {
        if (command.timings) out += fmt::format("{:>9.1f} ms  {}\n", 1000 * time, stage);
        seconds += time;
    }
    if (status_of(result) != exit_done) return out;
    for (const std::string& name : result.summary.skipped) {
        if (command.verbose) out += fmt::format("skipped {}\n", printable(name));
    }
    for (const std::string& name : result.hidden_folders) {
        if (command.verbose) out += fmt::format("skipped the hidden folder {}/\n", printable(name));
    }
    return out + summary_line(command, result, seconds);
}

std::string failure_line(const BuildCommand& command, const BuildResult& result) {
    return fmt::format("{}{}\n", counted(result.diagnostics.error_count, "error"),
                       command.check_only ? "" : "; nothing was written");
}

// A part of the content would take the rest out of the exports.
void write_exports(const BuildRequest& request, const BuildResult& result,
                   const std::function<void(std::string_view)>& say) {
    const bool has_pack = result.outcome == Outcome::written || result.outcome == Outcome::up_to_date;
    if (!has_pack || result.exports.empty()) return;
    if (!request.only.empty() || !request.bases.empty() || is_stream(request.pack))
        return print_warnings({"nothing is exported with --only or --base, or when the pack is not a file"});
    const assetrt::Pack pack = open_pack(request.pack, {});
    for (ExportOptions options : result.exports) {
        options.folder = with_slashes(options.folder);
        if (root_length(options.folder) == 0) options.folder = request.content + '/' + options.folder;
        options.force = request.force;
        const Exported exported = export_pack(pack, request.pack, options);
        print_warnings(exported.warnings);
        say(fmt::format("exported {}\n", printable(exported.descriptors.front())));
    }
}

int finish_with_text(const BuildCommand& command, const BuildResult& result) {
    const int status = status_of(result);
    const std::string diagnostics =
        show_diagnostics(result.diagnostics, command.request.content, command.style, wants_color(stderr));
    std::fputs(diagnostics.c_str(), stderr);
    std::fputs(results_of(command, result).c_str(),
               status != exit_done ? stdout : stream_for_results(command.request));
    std::fflush(stdout);
    if (status != exit_done && command.style == DiagnosticStyle::text)
        std::fputs(failure_line(command, result).c_str(), stderr);
    write_exports(command.request, result, print_result);
    return status;
}

// The line comes after the exports, so that its reader finds every file in place.
int finish_with_json(const BuildCommand& command, const BuildResult& result) {
    const std::string& content = command.request.content;
    int status = status_of(result);
    std::string text = show_diagnostics(result.diagnostics, content, DiagnosticStyle::text, false) +
                       results_of(command, result) +
                       (status != exit_done ? failure_line(command, result) : "");
    try {
        write_exports(command.request, result, [&](std::string_view line) { text += line; });
    } catch (const CommandError& error) {
        status = error.status;
        text += fmt::format("assetc: error: {}\n", printable(error.what()));
    }
    const auto describe = [&](const Diagnostic& each) { return describe_diagnostic(each, content); };
    const tree::Record line{{"status", status},
                            {"written", result.outcome == Outcome::written},
                            {"diagnostics", tree::list_of(result.diagnostics.all, describe)},
                            {"text", text}};
    std::fputs((tree::to_json_line(line) + '\n').c_str(), stream_for_results(command.request));
    std::fflush(stdout);
    return status;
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
    for (const std::string& base : command.request.bases) require_pack_file(base);
    fill_in_defaults(command);
    ProgressBar bar;
    if (command.style == DiagnosticStyle::text && is_terminal(stderr)) {
        command.request.progress = [&](std::string_view stage, std::size_t done, std::size_t total) {
            bar.update(stage, done, total);
        };
    }
    const auto show = [&](const BuildResult& result) {
        bar.clear();
        return command.json ? finish_with_json(command, result) : finish_with_text(command, result);
    };
    if (!command.watch) return show(build(command.request));
    watch(command.request, command.poll, [&](const BuildResult& result) {
        try {
            show(result);
        } catch (const CommandError& error) {
            print_warnings({error.what()});  // The next change may mend it.
        }
        return true;
    });
    return exit_done;
}

}  // namespace assetc
