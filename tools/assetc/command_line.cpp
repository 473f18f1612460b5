// Every command and option. docs/commands.md lists them, and scripts rely on them.

#include "assetc/command_line.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "assetc/build_command.h"
#include "assetc/inspect_commands.h"
#include "assetc/manual/manual.h"
#include "export/export.h"
#include "format/format.h"
#include "model/suggest.h"
#include "system/exit_status.h"
#include "system/terminal.h"

namespace assetc {
namespace {

std::vector<std::string> words_of(std::span<const std::string_view> words) {
    return {words.begin(), words.end()};
}

// An option whose words are in the order of an enum.
template <class Enum, class Target>
void add_choice(CLI::App& command, const char* flag, const char* type,
                std::span<const std::string_view> words, Target& target, const char* help) {
    const auto choose = [words, &target](const std::string& word) {
        target = static_cast<Enum>(std::ranges::find(words, word) - words.begin());
    };
    command.add_option_function<std::string>(flag, choose, help)
        ->type_name(type)
        ->check(CLI::IsMember(words_of(words)));
}

// An empty value is what an unset variable of a script leaves, and must not pass for the default.
std::string not_empty(const std::string& text) { return text.empty() ? "it is empty" : ""; }

OptionHelp help_of(const CLI::Option& option) {
    OptionHelp help{.description = option.get_description(), .required = option.get_required()};
    for (const std::string& name : option.get_snames()) help.flags.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) help.flags.push_back("--" + name);
    // CLI11 gives a type such as `FORMAT:{a,b}`.
    const std::string type = option.get_type_name();
    if (option.get_items_expected_max() > 0) help.value = type.substr(0, type.find(':'));
    if (help.flags.empty()) help.value = option.get_name();
    if (const std::size_t open = type.find('{'); open != std::string::npos) {
        help.choices = CLI::detail::split(type.substr(open + 1, type.find('}') - open - 1), ',');
    }
    return help;
}

CommandHelp help_of(const CLI::App& app) {
    CommandHelp help{app.get_name(), app.get_description(), app.get_footer()};
    for (const CLI::Option* option : app.get_options()) {
        if (option != app.get_help_ptr()) help.options.push_back(help_of(*option));
    }
    for (const CLI::App* command : app.get_subcommands({})) help.commands.push_back(help_of(*command));
    return help;
}

CLI::Option* add_argument(CLI::App& command, const char* name, std::string& value, const char* description) {
    return command.add_option(name, value, description)->required()->type_name("")->check(not_empty);
}

CLI::Option* add_value(CLI::App& command, const char* flags, const char* type, std::string& value,
                       const char* description) {
    return command.add_option(flags, value, description)->type_name(type)->check(not_empty);
}

void add_packs(CLI::App& command, const char* flag, std::vector<std::string>& paths,
               const char* description) {
    command.add_option(flag, paths, description)
        ->type_name("PACK")
        ->allow_extra_args(false)
        ->check(not_empty);
}

void add_force(CLI::App& command, bool& force) {
    command.add_flag("--force", force,
                     "Replace files that assetc did not write, or that have been edited since");
}

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version",
                              fmt::format("assetc {} (pack format {}.{})", ASSETC_VERSION,
                                          assetrt::format::major_version, assetrt::format::minor_version));
        app_.require_subcommand(1);
        // CLI11 would also take `--werror=0`, and on Windows read the path `/art` as an option.
        app_.option_defaults()->disable_flag_override();
        app_.allow_windows_style_options(false);
        add_builders();
        add_readers();
        add_converters();
        add_setup();
        app_.footer(
            "Examples:\n"
            "  assetc build content/          writes content.apak\n"
            "  assetc dump content.apak       shows what is in it\n"
            "  assetc build --help            explains one command\n\n"
            "Exit status: 0 done, 1 faulty content or pack, 2 wrong usage, 3 the system refused.");
    }

    int run(int argc, char** argv) {
        if (argc < 2) {
            std::fputs(app_.help().c_str(), stderr);
            return exit_usage;
        }
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            return app_.exit(request);
        } catch (const CLI::ParseError& error) {
            fmt::print(stderr, "assetc: error: {}\nRun with --help for the usage.\n",
                       printable(usage_fault(error, argv[1])));
            return exit_usage;
        }
        return exit_status_;
    }

private:
    CLI::App& add(const char* name, const char* description, const std::function<int()>& action,
                  const std::string& examples) {
        CLI::App& command = *app_.add_subcommand(name, description);
        command.footer("Examples:\n" + examples);
        command.callback([this, action] { exit_status_ = action(); });
        return command;
    }

    CLI::App& add_reader(const char* name, const char* description, int (*action)(const InspectArguments&),
                         const std::string& examples) {
        CLI::App& command = add(name, description, [this, action] { return action(given_); }, examples);
        add_argument(command, "PACK", given_.pack, "The pack to read");
        add_packs(command, "--mount", given_.mounts, "A pack to mount over it; may be repeated");
        return command;
    }

    void add_output(CLI::App& command, const char* type, const char* description) {
        add_value(command, "-o,--output", type, given_.output, description)->required();
        add_force(command, given_.force);
    }

    void add_source_options(CLI::App& command) {
        BuildRequest& request = build_.request;
        const auto has_equals = [](const std::string& text) {
            return text.find('=') == std::string::npos ? "expected KEY=VALUE" : std::string();
        };
        // CLI11's own numbers follow C, in which 010 is 8.
        const auto set_threads = [&request](const std::string& text) {
            const auto [end, error] =
                std::from_chars(text.data(), text.data() + text.size(), request.threads);
            if (error != std::errc() || *end != '\0' || request.threads < 1 || request.threads > 1024)
                throw CLI::ValidationError("--jobs", "expected a number from 1 to 1024");
        };
        const auto set_style = [this](const std::string& name) {
            build_.style = name == "json"     ? DiagnosticStyle::json
                           : name == "github" ? DiagnosticStyle::github
                                              : DiagnosticStyle::text;
        };
        add_argument(command, "DIR", request.content, "The folder of sources");
        command
            .add_option("--only", request.only, "Take only the matching sources, and all that they refer to")
            ->type_name("GLOB")
            ->allow_extra_args(false);
        add_packs(command, "--base", request.bases,
                  "A pack that this one will be mounted over; may be repeated");
        command.add_option("--set", request.overrides, "Override a top-level key of assetc.toml")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false)
            ->check(has_equals);
        command
            .add_option_function<std::string>("-j,--jobs", set_threads,
                                              "Threads to use; by default one a core")
            ->type_name("N");
        command.add_flag("--release", request.release, "Take much longer, for the smallest pack and pages");
        command.add_flag("--werror", request.warnings_are_errors, "Treat warnings as errors");
        command
            .add_option_function<std::string>("--diagnostics", set_style, "The form of errors and warnings")
            ->type_name("STYLE")
            ->check(CLI::IsMember({"text", "json", "github"}));
        command.add_flag("--timings", build_.timings, "Show where the time goes");
        command.add_flag("-v,--verbose", build_.verbose, "List the skipped files and hidden folders");
    }

    void add_builders() {
        BuildRequest& request = build_.request;
        CLI::App& build = add(
            "build", "Compile a folder of sources into a pack", [this] { return run_build_command(build_); },
            "  assetc build content/\n"
            "  assetc build content/ --watch\n"
            "  assetc build content/ --only levels/forest.xml -o forest.apak\n"
            "  assetc build mod/ --base content.apak -o mod.apak\n"
            "  assetc build content/ --release --set format=bc3");
        add_source_options(build);
        add_value(build, "-o,--output", "PACK", request.pack, "The pack; by default named after the folder");
        CLI::Option* cache = add_value(build, "--cache", "DIR", request.cache,
                                       "The cache; by default .assetc-cache beside the pack");
        build.add_flag("--no-cache", build_.no_cache, "Neither read nor write a cache")->excludes(cache);
        build.add_flag("--explain", build_.explain, "Say what is rebuilt, and why");
        build.add_flag("--json", build_.json, "Print a line of JSON for each build, in place of text")
            ->excludes("--diagnostics");
        CLI::Option* watch = build.add_flag("--watch", build_.watch, "Build again whenever a source changes");
        build.add_flag("--poll", build_.poll, "Watch by polling, for mounts that send no file events")
            ->needs(watch);
        add_value(build, "--depfile", "FILE", request.depfile,
                  "Write a Make-style list of what the pack depends on");
        add_force(build, request.force);

        const auto check = [this] {
            build_.check_only = true;
            return run_build_command(build_);
        };
        add_source_options(add("check", "Make every check of a build, and write nothing", check,
                               "  assetc check content/ --werror --diagnostics github"));
    }

    void add_readers() {
        CLI::App& dump = add_reader("dump", "Show what a pack holds, or one asset in full", run_dump,
                                    "  assetc dump content.apak\n"
                                    "  assetc dump content.apak hero/idle.png\n"
                                    "  assetc dump content.apak --unused --json");
        CLI::Option* name =
            add_argument(dump, "NAME", given_.name, "An asset to show in full, with what uses it")
                ->required(false);
        dump.add_flag("--json", given_.json, "Print JSON");
        dump.add_flag("--unused", given_.unused, "List what no scene reaches")->excludes(name);

        add_output(add_reader("extract", "Write a pack's sprites, masks and pages as PNG, and its data files",
                              run_extract, "  assetc extract content.apak -o unpacked"),
                   "DIR", "The folder for sprites/, masks/, pages/ and data/");

        add_reader("verify", "Check every checksum, table and reference of a pack", run_verify,
                   "  assetc verify content.apak");

        CLI::App& diff = add(
            "diff", "List the assets added, removed and changed; exit with 1 if there are any",
            [this] { return run_diff(given_); }, "  assetc diff released.apak content.apak");
        add_argument(diff, "OLD", given_.pack, "The earlier pack");
        add_argument(diff, "NEW", given_.new_pack, "The later pack");
        diff.add_flag("--json", given_.json, "Print JSON");

        add_output(add_reader("report", "Write an HTML page that shows a pack", run_report,
                              "  assetc report content.apak -o report.html"),
                   "FILE", "The page to write");
    }

    void add_converters() {
        CLI::App& atlas =
            add_reader("export", "Write atlas pages and descriptors for other engines", run_export,
                       "  assetc export content.apak --format texturepacker-hash -o public/atlas\n"
                       "  assetc export content.apak --format libgdx --premultiply -o assets");
        add_value(atlas, "--format", "FORMAT", given_.export_options.format, "The descriptors' format")
            ->required()
            ->check(CLI::IsMember(words_of(export_format_names)));
        add_output(atlas, "DIR", "The folder to write to");
        add_value(atlas, "--name", "STEM", given_.name,
                  "The stem of the files' names; by default the pack's");
        ExportOptions& options = given_.export_options;
        atlas
            .add_option("--entry", options.entry,
                        "For phaser and pixi: the name of the file that loads the rest")
            ->type_name("FILE");
        add_choice<ExportNames>(atlas, "--names", "NAMES", naming_names, options.naming,
                                "Assets' whole names, or without folders and extensions");
        add_choice<Split>(atlas, "--split", "SPLIT", split_names, options.split,
                          "One atlas, one for each group, or also for each imported one");
        add_choice<PageFile>(atlas, "--pages", "TYPE", page_file_names, options.page_file,
                             "PNG, WebP, or KTX with the pack's own format and mipmaps");
        atlas
            .add_option_function<int>(
                "--quality", [&options](int quality) { options.quality = quality; },
                "From 0 to 100; makes WebP pages lossy")
            ->type_name("N")
            ->check(CLI::Range(0, 100).description(""));
        const auto add_scenes = [&options](const std::vector<std::string>& pairs) {
            for (const std::string& pair : pairs) {
                const std::size_t sign = std::min(pair.find('='), pair.size());
                options.scenes[pair.substr(0, sign)] = pair.substr(std::min(sign + 1, pair.size()));
            }
        };
        atlas
            .add_option_function<std::vector<std::string>>(
                "--scene", add_scenes, "For godot: your own scene for a class; may be repeated")
            ->type_name("CLASS=PATH")
            ->allow_extra_args(false)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        atlas.add_option("--scales", options.scales, "For pixi: also write pages at these lower scales")
            ->type_name("N,N")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        atlas.add_flag("--hashed", options.hashed, "For pixi: put a hash of each file in its name");
        atlas.add_flag("--premultiply", given_.export_options.premultiply,
                       "Premultiplied alpha, not straight with colour bleeding");

        CLI::App& ids = add_reader("ids", "Write a C++ header of asset names, if it would change", run_ids,
                                   "  assetc ids content.apak -o src/assets.h");
        add_output(ids, "FILE", "The header to write");
        add_value(ids, "--namespace", "NAME", given_.root_namespace,
                  "The outermost namespace; by default assets");
    }

    void add_setup() {
        CLI::App& init = add(
            "init", "Make a small content folder to start from", [this] { return run_init(given_); },
            "  assetc init content");
        add_argument(init, "DIR", given_.output, "The folder to make");
        add_force(init, given_.force);

        const auto manual = [this] {
            print_result(man_page(help_of(app_)));
            return exit_done;
        };
        add("manual", "Print the man page", manual, "  assetc manual | man -l -");

        const auto completions = [this] {
            const auto write = given_.name == "bash"  ? bash_completions
                               : given_.name == "zsh" ? zsh_completions
                                                      : fish_completions;
            print_result(write(help_of(app_)));
            return exit_done;
        };
        CLI::App& shells = add("completions", "Print a shell's completion script", completions,
                               "  source <(assetc completions bash)");
        add_argument(shells, "SHELL", given_.name, "The shell")
            ->check(CLI::IsMember({"bash", "zsh", "fish"}));
    }

    // CLI11's message, unless a word is unknown and one near it can be offered.
    std::string usage_fault(const CLI::ParseError& error, std::string_view first_word) const {
        const CommandHelp program = help_of(app_);
        const auto command = std::ranges::find(program.commands, first_word, &CommandHelp::name);
        std::vector<std::string_view> known;
        if (command == program.commands.end()) {
            for (const CommandHelp& each : program.commands) known.emplace_back(each.name);
            return fmt::format("'{}' is not a command; {}", first_word, list_choices(first_word, known));
        }
        for (const OptionHelp& option : command->options)
            known.insert(known.end(), option.flags.begin(), option.flags.end());
        for (const std::string& extra : app_.remaining(true)) {
            if (!extra.starts_with("--") || extra == "--") continue;
            const std::string flag = extra.substr(0, extra.find('='));
            const std::string hint = did_you_mean(flag, known);
            return fmt::format("{} has no option '{}'{}{}", first_word, flag, hint.empty() ? "" : "; ", hint);
        }
        return error.what();
    }

    CLI::App app_{"Compiles the images, animations and levels of a 2D game into one pack.", "assetc"};
    BuildCommand build_;
    InspectArguments given_;
    int exit_status_ = exit_done;
};

}  // namespace

int run_command_line(int argc, char** argv) { return CommandLine().run(argc, argv); }

}  // namespace assetc
