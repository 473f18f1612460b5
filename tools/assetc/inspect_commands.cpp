#include "assetc/inspect_commands.h"

#include <fmt/format.h>

#include <cstdio>
#include <tuple>

#include "assetc/init/init.h"
#include "export/export.h"
#include "export/ids/ids.h"
#include "inspect/diff/diff.h"
#include "inspect/dump/dump.h"
#include "inspect/extract/extract.h"
#include "inspect/read/assets.h"
#include "inspect/read/open_pack.h"
#include "inspect/report/report.h"
#include "model/names.h"
#include "output/output_folder.h"
#include "output/sealed_file.h"
#include "system/paths.h"
#include "system/terminal.h"

namespace assetc {
namespace {

Style style_of(const InspectArguments& given) { return given.json ? Style::json : Style::text; }

void print_note(const std::string& text) { std::fputs((printable(text) + '\n').c_str(), stderr); }

void require_output_is_no_pack(const InspectArguments& given) {
    require_distinct(given.output, given.pack);
    for (const std::string& mounted : given.mounts) require_distinct(given.output, mounted);
}

// For the commands that show every asset as the game would.
assetrt::Pack open_whole(const InspectArguments& given) {
    assetrt::Pack pack = open_pack(given.pack, given.mounts);
    const std::vector<PackedAsset> missing = assetrt::tooling::missing_imports(pack);
    if (missing.empty()) return pack;
    throw CommandError(
        exit_faulty,
        fmt::format("'{0}' refers to the {1} '{2}' of a base pack; name that pack first, and add --mount {0}",
                    given.pack, kind_name(missing.front().kind), name_of(pack, missing.front())));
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

void print_warnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) print_note("assetc: warning: " + warning);
}

int run_dump(const InspectArguments& given) {
    const assetrt::Pack pack = open_pack(given.pack, given.mounts);
    print_result(given.unused         ? dump_unused(pack, style_of(given))
                 : given.name.empty() ? dump_pack(pack, style_of(given))
                                      : dump_asset(pack, given.name, style_of(given)));
    return exit_done;
}

int run_extract(const InspectArguments& given) {
    const assetrt::Pack pack = open_pack(given.pack, given.mounts);
    verify_pack(pack);
    OutputFolder folder(given.output, {"extract", given.pack, given.force});
    const std::vector<std::string> warnings = extract_pack(pack, folder);
    folder.commit();
    print_warnings(warnings);
    std::string summary = fmt::format("Extracted to {}: {}, {}", given.output,
                                      counted(assets_in(pack, AssetKind::sprite).size(), "sprite"),
                                      counted(pack.pages().size(), "page"));
    for (const KindInfo& info : listed_kinds) {
        const std::uint32_t count = assetrt::tooling::count(pack, info.kind);
        if (info.kind == AssetKind::data || (info.kind > AssetKind::data && count > 0))
            summary += ", " + counted(count, info.noun);
    }
    print_note(summary);
    return exit_done;
}

int run_verify(const InspectArguments& given) {
    const assetrt::Pack pack = open_pack(given.pack, given.mounts);
    verify_pack(pack);
    print_result(fmt::format("{} is ok: {}\n", printable(given.pack), asset_counts(pack)));
    return exit_done;
}

int run_export(const InspectArguments& given) {
    ExportOptions options = given.export_options;
    options.folder = given.output;
    options.name = given.name;
    options.force = given.force;
    const Exported exported = export_pack(open_whole(given), given.pack, options);
    print_warnings(exported.warnings);
    for (const std::string& path : exported.descriptors) print_result(printable(path) + '\n');
    return exit_done;
}

int run_ids(const InspectArguments& given) {
    if (!is_namespace_name(given.root_namespace)) {
        throw CommandError(exit_usage, "'" + given.root_namespace + "' is not the name of a C++ namespace");
    }
    const assetrt::Pack pack = open_pack(given.pack, given.mounts);
    require_output_is_no_pack(given);
    write_sealed_file(given.output, ids_header(pack, given.root_namespace), Sealed::header, given.force);
    return exit_done;
}

int run_report(const InspectArguments& given) {
    const assetrt::Pack pack = open_whole(given);
    require_output_is_no_pack(given);
    const std::optional<std::string> folder = write_report(pack, given.pack, given.output, given.force);
    print_note("Wrote " + given.output);
    if (folder) {
        print_note(
            fmt::format("One file would be too large for a browser, so its pictures are in the folder {}. "
                        "Keep the two together.",
                        *folder));
    }
    return exit_done;
}

int run_diff(const InspectArguments& given) {
    const PackDiff diff = diff_files(given.pack, given.new_pack);
    print_result(diff_text(diff, style_of(given)));
    return diff.empty() ? exit_done : exit_faulty;
}

int run_init(const InspectArguments& given) {
    init_content(given.output, given.force);
    print_note("Made " + given.output + ". To see it:");
    print_note("  assetc build " + given.output + " -o game.apak");
    print_note("  assetplay game.apak");
    return exit_done;
}

}  // namespace assetc
