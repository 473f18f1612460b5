#include "inspect_commands.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <memory>

#include "inspect/diff/diff.h"
#include "inspect/dump/dump.h"
#include "inspect/export/export.h"
#include "inspect/extract/extract.h"
#include "inspect/ids/ids.h"
#include "inspect/init/init.h"
#include "inspect/manual/manual.h"
#include "inspect/read/open_pack.h"
#include "inspect/report/report.h"
#include "model/names.h"
#include "system/output_file.h"
#include "system/terminal.h"

namespace assetc {
namespace {

// The values of every option. One command runs, so they share.
struct InspectArguments {
    std::string pack;
    std::string new_pack;
    std::string output;
    std::string name;
    std::string format;
    std::string page_file = "png";
    std::string root_namespace = "assets";
    bool json = false;
    bool unused = false;
    bool premultiply = false;

    Style style() const { return json ? Style::json : Style::text; }
    std::string_view pack_file() const { return std::string_view(pack).substr(pack.find_last_of("/\\") + 1); }
};

void print_result(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw SystemError("cannot write to the standard output");
    }
}

void print_note(const std::string& text) { std::fputs((printable(text) + '\n').c_str(), stderr); }

void print_warnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) print_note("assetc: warning: " + warning);
}

// An output that is the input would destroy it.
void write_output(const InspectArguments& given, std::string_view bytes) {
    const auto pack = file_info(given.pack);
    const auto output = file_info(given.output);
    if (pack && output && pack->stamp == output->stamp) {
        throw CommandError(exit_usage, "'" + given.output + "' is the pack itself; name another output");
    }
    write_file_if_changed(given.output, bytes);
}

int run_dump(const InspectArguments& given) {
    const assetrt::Pack pack = open_pack(given.pack);
    print_result(given.unused         ? dump_unused(pack, given.style())
                 : given.name.empty() ? dump_pack(pack, given.style())
                                      : dump_asset(pack, given.name, given.style()));
    return exit_done;
}

int run_extract(const InspectArguments& given) {
    const assetrt::Pack pack = open_pack(given.pack);
    print_warnings(extract_pack(pack, given.output));
    print_note(fmt::format("Extracted to {}: {}", given.output, asset_counts(pack)));
    return exit_done;
}

int run_verify(const InspectArguments& given) {
    const assetrt::Pack pack = open_pack(given.pack);
    verify_pack(pack);
    print_result(fmt::format("{} is ok: {}\n", printable(given.pack), asset_counts(pack)));
    return exit_done;
}

int run_export(const InspectArguments& given) {
    const Exported exported = export_pack(
        open_pack(given.pack),
        {.format = given.format,
         .folder = given.output,
         .name = given.name.empty() ? std::string(without_extension(given.pack_file())) : given.name,
         .page_file = given.page_file == "ktx" ? PageFile::ktx : PageFile::png,
         .premultiply = given.premultiply});
    print_warnings(exported.warnings);
    for (const std::string& path : exported.descriptors) print_result(printable(path) + '\n');
    return exit_done;
}

int run_ids(const InspectArguments& given) {
    if (!is_namespace_name(given.root_namespace)) {
        throw CommandError(exit_usage, "'" + given.root_namespace + "' is not the name of a C++ namespace");
    }
    write_output(given, ids_header(open_pack(given.pack), given.root_namespace));
    return exit_done;
}

int run_report(const InspectArguments& given) {
    write_output(given, report_html(open_pack(given.pack), given.pack_file()));
    print_note("Wrote " + given.output);
    return exit_done;
}

int run_diff(const InspectArguments& given) {
    const assetrt::Pack before = open_pack(given.pack);
    const PackDiff diff = diff_packs(before, open_pack(given.new_pack));
    print_result(diff_text(diff, given.style()));
    return diff.empty() ? exit_done : exit_faulty;
}

int run_init(const InspectArguments& given) {
    init_content(given.output);
    print_note("Made " + given.output + ". To see it:");
    print_note("  assetc build " + given.output + " -o game.apak");
    print_note("  assetplay game.apak");
    return exit_done;
}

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
        if (option != app.get_help_ptr() && !option->get_group().empty())
            help.options.push_back(help_of(*option));
    }
    for (const CLI::App* command : app.get_subcommands({})) help.commands.push_back(help_of(*command));
    return help;
}

// Declares subcommands. They share one set of arguments, which their callbacks keep alive.
class CommandList {
public:
    CommandList(CLI::App& app, int& exit_status) : app_(app), exit_status_(exit_status) {}

    void add_readers() {
        CLI::App& dump = add("dump", "Show what a pack holds, or one asset in full", run_dump,
                             "  assetc dump content.apak\n"
                             "  assetc dump content.apak hero/idle.png\n"
                             "  assetc dump content.apak --unused --json");
        add_pack(dump);
        CLI::Option* name =
            dump.add_option("NAME", given_->name, "An asset to show in full, with what uses it")
                ->type_name("");
        dump.add_flag("--json", given_->json, "Print JSON");
        dump.add_flag("--unused", given_->unused, "List what no scene reaches")->excludes(name);

        CLI::App& extract =
            add("extract", "Write a pack's sprites, masks and pages as PNG, and its data files", run_extract,
                "  assetc extract content.apak -o unpacked");
        add_pack(extract);
        add_output(extract, "DIR", "The folder for sprites/, masks/, pages/ and data/");

        add_pack(add("verify", "Check every checksum, table and reference of a pack", run_verify,
                     "  assetc verify content.apak"));

        CLI::App& diff =
            add("diff", "List the assets added, removed and changed; exit with 1 if there are any", run_diff,
                "  assetc diff released.apak content.apak");
        diff.add_option("OLD", given_->pack, "The earlier pack")->required()->type_name("");
        diff.add_option("NEW", given_->new_pack, "The later pack")->required()->type_name("");
        diff.add_flag("--json", given_->json, "Print JSON");

        CLI::App& report = add("report", "Write one HTML page that shows a pack", run_report,
                               "  assetc report content.apak -o report.html");
        add_pack(report);
        add_output(report, "FILE", "The page to write");
    }

    void add_converters() {
        CLI::App& atlas = add("export", "Write atlas pages and descriptors for other engines", run_export,
                              "  assetc export content.apak --format texturepacker-hash -o public/atlas\n"
                              "  assetc export content.apak --format libgdx --premultiply -o assets");
        add_pack(atlas);
        atlas.add_option("--format", given_->format, "The descriptors' format")
            ->required()
            ->type_name("FORMAT")
            ->check(CLI::IsMember(export_format_names()));
        add_output(atlas, "DIR", "The folder to write to");
        atlas.add_option("--name", given_->name, "The stem of the files' names; by default the pack's")
            ->type_name("STEM");
        atlas.add_option("--pages", given_->page_file, "PNG, or KTX with the pack's own format and mipmaps")
            ->type_name("TYPE")
            ->check(CLI::IsMember(std::vector<std::string>{"png", "ktx"}));
        atlas.add_flag("--premultiply", given_->premultiply,
                       "Premultiplied alpha, not straight with colour bleeding");

        CLI::App& ids = add("ids", "Write a C++ header of asset names, if it would change", run_ids,
                            "  assetc ids content.apak -o src/assets.h");
        add_pack(ids);
        add_output(ids, "FILE", "The header to write");
        ids.add_option("--namespace", given_->root_namespace, "The outermost namespace; by default assets")
            ->type_name("NAME");
    }

    void add_setup() {
        CLI::App& init =
            add("init", "Make a small content folder to start from", run_init, "  assetc init content");
        init.add_option("DIR", given_->output, "The folder to make")->required()->type_name("");

        const auto run_manual = [&app = app_](const InspectArguments& /*given*/) {
            print_result(man_page(help_of(app)));
            return exit_done;
        };
        add("manual", "Print the man page", run_manual, "  assetc manual | man -l -");

        const auto run_completions = [&app = app_](const InspectArguments& given) {
            const auto write = given.name == "bash"  ? bash_completions
                               : given.name == "zsh" ? zsh_completions
                                                     : fish_completions;
            print_result(write(help_of(app)));
            return exit_done;
        };
        add("completions", "Print a shell's completion script", run_completions,
            "  source <(assetc completions bash)")
            .add_option("SHELL", given_->name, "The shell")
            ->required()
            ->type_name("")
            ->check(CLI::IsMember(std::vector<std::string>{"bash", "zsh", "fish"}));
    }

private:
    CLI::App& add(const char* name, const char* description,
                  const std::function<int(const InspectArguments&)>& run, const std::string& examples) {
        CLI::App& command = *app_.add_subcommand(name, description);
        command.footer("Examples:\n" + examples);
        command.callback([run, given = given_, &status = exit_status_] {
            try {
                status = run(*given);
            } catch (const CommandError& error) {
                print_note(std::string("assetc: error: ") + error.what());
                status = error.status;
            }
        });
        return command;
    }

    void add_pack(CLI::App& command) {
        command.add_option("PACK", given_->pack, "The pack to read")->required()->type_name("");
    }

    void add_output(CLI::App& command, const char* type, const char* description) {
        const auto not_empty = [](const std::string& path) {
            return std::string(path.empty() ? "the path is empty" : "");
        };
        command.add_option("-o,--output", given_->output, description)
            ->required()
            ->type_name(type)
            ->check(not_empty);
    }

    CLI::App& app_;
    int& exit_status_;
    std::shared_ptr<InspectArguments> given_ = std::make_shared<InspectArguments>();
};

}  // namespace

void add_inspect_commands(CLI::App& app, int& exit_status) {
    CommandList commands(app, exit_status);
    commands.add_readers();
    commands.add_converters();
    commands.add_setup();
}

}  // namespace assetc
