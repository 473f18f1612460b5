#include "assetc/inspect_commands.h"

#include <fmt/format.h>

#include <cstdio>
#include <tuple>

#include "build/settings.h"
#include "import/formats/formats.h"
#include "inspect/diff/diff.h"
#include "inspect/dump/dump.h"
#include "inspect/export/export.h"
#include "inspect/extract/extract.h"
#include "inspect/ids/ids.h"
#include "inspect/init/init.h"
#include "inspect/read/open_pack.h"
#include "inspect/report/report.h"
#include "model/names.h"
#include "system/output_file.h"
#include "system/paths.h"
#include "system/terminal.h"

namespace assetc {
namespace {

Style style_of(const InspectArguments& given) { return given.json ? Style::json : Style::text; }

void print_note(const std::string& text) { std::fputs((printable(text) + '\n').c_str(), stderr); }

void print_warnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) print_note("assetc: warning: " + warning);
}

// A slip in a path must not cost the user a pack or a source.
void write_output(const InspectArguments& given, std::string_view bytes) {
    const auto pack = file_info(given.pack);
    const auto output = file_info(given.output);
    if (pack && output && pack->stamp == output->stamp) {
        throw CommandError(exit_usage, "'" + given.output + "' is the pack itself; name another output");
    }
    const std::string name = last_part(given.output);
    if (output && (is_source_name(name) || name == settings_file_name || name.ends_with(".apak"))) {
        throw CommandError(
            exit_usage,
            "'" + given.output + "' looks like a source or a pack; name another output, or remove it");
    }
    write_file_if_changed(given.output, bytes);
}

// The runtime's messages say only "the pack".
PackDiff diff_files(const std::string& old_path, const std::string& new_path) {
    const assetrt::Pack before = open_pack(old_path);
    const assetrt::Pack after = open_pack(new_path);
    try {
        return diff_packs(before, after);
    } catch (const CommandError& error) {
        for (const auto& [pack, path] : {std::tie(before, old_path), std::tie(after, new_path)}) {
            if (!pack.verify()) throw CommandError(error.status, path + ": " + error.what());
        }
        throw;
    }
}

}  // namespace

void print_result(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw SystemError("cannot write to the standard output");
}

int run_dump(const InspectArguments& given) {
    const assetrt::Pack pack = open_pack(given.pack);
    print_result(given.unused         ? dump_unused(pack, style_of(given))
                 : given.name.empty() ? dump_pack(pack, style_of(given))
                                      : dump_asset(pack, given.name, style_of(given)));
    return exit_done;
}

int run_extract(const InspectArguments& given) {
    const assetrt::Pack pack = open_pack(given.pack);
    print_warnings(extract_pack(pack, given.output));
    print_note(fmt::format("Extracted to {}: {}, {}, {}", given.output,
                           counted(pack.sprites().size(), "sprite"), counted(pack.pages().size(), "page"),
                           counted(pack.data_files().size(), "data file")));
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
         .name = given.name.empty() ? std::string(without_extension(last_part(given.pack))) : given.name,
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
    write_output(given, report_html(open_pack(given.pack), last_part(given.pack)));
    print_note("Wrote " + given.output);
    return exit_done;
}

int run_diff(const InspectArguments& given) {
    const PackDiff diff = diff_files(given.pack, given.new_pack);
    print_result(diff_text(diff, style_of(given)));
    return diff.empty() ? exit_done : exit_faulty;
}

int run_init(const InspectArguments& given) {
    init_content(given.output);
    print_note("Made " + given.output + ". To see it:");
    print_note("  assetc build " + given.output + " -o game.apak");
    print_note("  assetplay game.apak");
    return exit_done;
}

}  // namespace assetc
