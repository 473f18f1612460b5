#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "assetc/build_command.h"
#include "assetc/inspect_commands.h"
#include "model/suggest.h"
#include "pack/format.h"
#include "system/allocator.h"
#include "system/exit_status.h"
#include "system/program_start.h"
#include "system/terminal.h"

namespace assetc {
namespace {

void add_shared_options(CLI::App& app, BuildCommand& command) {
    BuildRequest& request = command.request;
    const auto has_equals = [](const std::string& text) {
        return text.find('=') == std::string::npos ? "expected KEY=VALUE" : std::string();
    };
    const auto set_style = [&command](const std::string& name) {
        command.style = name == "json"     ? DiagnosticStyle::json
                        : name == "github" ? DiagnosticStyle::github
                                           : DiagnosticStyle::text;
    };
    app.add_option("DIR", request.content, "The folder of sources")->required()->type_name("DIR");
    app.add_option("--only", request.only, "Take only the matching sources, and all that they refer to")
        ->type_name("GLOB")
        ->allow_extra_args(false);
    app.add_option("--set", request.overrides, "Override a top-level key of assetc.toml")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->check(has_equals);
    app.add_option("-j,--jobs", request.threads, "Threads to use; by default one a core")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
    app.add_flag("--release", request.release, "Take much longer, for the smallest pack and pages");
    app.add_flag("--werror", request.warnings_are_errors, "Treat warnings as errors");
    app.add_option_function<std::string>("--diagnostics", set_style, "The form of errors and warnings")
        ->type_name("STYLE")
        ->check(CLI::IsMember({"text", "json", "github"}));
    app.add_flag("--timings", command.timings, "Show where the time goes");
    app.add_flag("-v,--verbose", command.verbose, "List the files that are skipped");
}

void add_build_commands(CLI::App& app, BuildCommand& command, int& exit_status) {
    CLI::App& build = *app.add_subcommand("build", "Compile a folder of sources into a pack");
    add_shared_options(build, command);
    build.add_option("-o,--output", command.request.pack, "The pack; by default named after the folder")
        ->type_name("PACK");
    CLI::Option* cache = build
                             .add_option("--cache", command.request.cache,
                                         "The cache; by default .assetc-cache beside the pack")
                             ->type_name("DIR");
    build.add_flag("--no-cache", command.no_cache, "Neither read nor write a cache")->excludes(cache);
    build.add_flag("--explain", command.explain, "Say what is rebuilt, and why");
    CLI::Option* watch = build.add_flag("--watch", command.watch, "Build again whenever a source changes");
    build.add_flag("--poll", command.poll, "Watch by polling, for mounts that send no file events")
        ->needs(watch);
    build
        .add_option("--depfile", command.request.depfile,
                    "Write a Make-style list of what the pack depends on")
        ->type_name("FILE");
    build.footer(
        "Examples:\n"
        "  assetc build content/\n"
        "  assetc build content/ --watch\n"
        "  assetc build content/ --only levels/forest.xml -o forest.apak\n"
        "  assetc build content/ --release --set format=bc3");
    build.callback([&] { exit_status = run_build_command(command); });

    CLI::App& check = *app.add_subcommand("check", "Make every check of a build, and write nothing");
    add_shared_options(check, command);
    check.footer("Examples:\n  assetc check content/ --werror --diagnostics github");
    check.callback([&] {
        command.check_only = true;
        exit_status = run_build_command(command);
    });
}

std::string usage_fault(const CLI::App& app, const CLI::ParseError& error) {
    if (!app.get_subcommands().empty() || app.remaining().empty()) return error.what();
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) names.emplace_back(command->get_name());
    const std::string typed = app.remaining().front();
    return fmt::format("'{}' is not a command; {}", typed, list_choices(typed, names));
}

int run_command_line(int argc, char** argv) {
    CLI::App app("Compiles the images, animations and levels of a 2D game into one pack.", "assetc");
    app.set_version_flag("--version",
                         fmt::format("assetc {} (pack format {}.{})", ASSETC_VERSION,
                                     assetrt::format::major_version, assetrt::format::minor_version));
    app.require_subcommand(1);
    BuildCommand command;
    int exit_status = exit_done;
    add_build_commands(app, command, exit_status);
    add_inspect_commands(app, exit_status);
    app.footer(
        "Examples:\n"
        "  assetc build content/          writes content.apak\n"
        "  assetc dump content.apak       shows what is in it\n"
        "  assetc build --help            explains one command\n\n"
        "Exit status: 0 done, 1 faulty content or pack, 2 wrong usage, 3 the system refused.");
    if (argc < 2) {
        std::fputs(app.help().c_str(), stderr);
        return exit_usage;
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "assetc: error: {}\nRun with --help for the usage.\n",
                   printable(usage_fault(app, error)));
        return exit_usage;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw SystemError("cannot write the output");
    return exit_status;
}

}  // namespace
}  // namespace assetc

int main(int argc, char** argv) {
    assetc::keep_freed_memory();
    try {
        const assetc::ProgramStart start(argc, argv);
        return assetc::run_command_line(argc, argv);
    } catch (const std::bad_alloc&) {
        std::fputs("assetc: error: there is not enough memory\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "assetc: error: %s\n", assetc::printable(error.what()).c_str());
    }
    return assetc::exit_refused;
}
