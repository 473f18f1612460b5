#include "inspect/report/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "inspect/describe/print.h"
#include "inspect/report/contents.h"
#include "output/output_folder.h"
#include "output/sealed_file.h"
#include "system/embedded.h"
#include "system/parallel.h"
#include "system/paths.h"

namespace assetc {
namespace {

// A browser holds a page several times over, and parses all of it before it shows the last picture.
constexpr std::uint64_t largest_page_bytes = 100'000'000;

std::string base64_of(std::string_view bytes) {
    return tree::to_base64({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
}

std::string page_files(std::string_view folder, std::string_view extension) {
    std::string text;
    for (const EmbeddedFile& file : report_page_files()) {
        if (folder_prefix(file.name) == folder && file.name.ends_with(extension)) text += file.bytes;
    }
    return text;
}

// The parts follow the script, so the page shows before it has loaded. Neither base64 nor our JSON holds a
// `<`.
std::string page_html(const tree::Value& header, std::string_view index,
                      std::span<const ReportParts::Part> parts) {
    const std::string frame = page_files("", ".html");
    std::string_view rest = frame;
    std::string html;
    const auto up_to = [&](std::string_view mark) -> std::string& {
        const std::size_t at = rest.find(mark);
        html += rest.substr(0, at);
        rest.remove_prefix(at + mark.size());
        return html;
    };
    up_to("{{style}}") += page_files("", ".css");
    up_to("{{header}}") += tree::to_json_line(header);
    up_to("{{index}}") += base64_of(index);
    up_to("{{decoders}}") += page_files("decode/", ".js");
    up_to("{{script}}") += page_files("", ".js");
    up_to("{{parts}}");
    for (const auto& [name, bytes] : parts)
        html += fmt::format("<script id=\"{}\" type=\"text/plain\">{}</script>\n", name, base64_of(bytes));
    html += rest;
    return html;
}

// A page that is opened as a file may not fetch its neighbours, but it may run them as scripts.
void write_parts(const std::string& path, OutputFolder::Options options,
                 std::span<const ReportParts::Part> parts) {
    OutputFolder folder(path, std::move(options));
    parallel_for(parts.size(), [&](std::size_t i) {
        folder.write(parts[i].name + ".js",
                     fmt::format("document.currentScript.base64 = '{}';\n", base64_of(parts[i].bytes)));
    });
    folder.commit();
}

// Of an earlier report that was larger. What others have put there stays.
void remove_parts(const std::string& folder, OutputFolder::Options options) {
    const std::string ledger = fmt::format("{}/{}", folder, ledger_name);
    const auto entries = [&] {
        const bool exists = file_info(ledger).has_value();
        return parse_ledger(text_of(exists ? read_whole_file(ledger) : Bytes()))
            .value_or(std::vector<LedgerEntry>());
    };
    if (std::ranges::count(entries(), options.owner, &LedgerEntry::owner) == 0) return;
    write_parts(folder, std::move(options), {});
    if (entries().empty()) remove_quietly(ledger);
    remove_empty_folder(folder);
}

}  // namespace

std::optional<std::string> write_report(const assetrt::Pack& pack, const std::string& pack_path,
                                        const std::string& path, bool force) {
    ReportContents contents = report_contents(pack);
    const std::string index = compress_for_report(tree::to_json_line(std::move(contents.index)));
    std::span<const ReportParts::Part> parts = contents.parts.all();
    std::uint64_t bytes = index.size();
    for (const ReportParts::Part& part : parts) bytes += part.bytes.size();
    const bool is_split = bytes / 3 * 4 > largest_page_bytes && !is_stream(path);

    // Names stay as text, so that a search of the file finds them.
    tree::Record header{{"title", last_part(pack_path)}};
    header.add("names", std::move(contents.names));
    const std::string folder =
        path.substr(0, path.ends_with(".html") ? path.size() - 5 : path.size()) + "_files";
    require_replaceable(path, Sealed::report, force);
    if (is_split) {
        header.add("folder", last_part(folder));
        write_parts(folder, {"report", pack_path, force}, std::exchange(parts, {}));
    } else {
        remove_parts(folder, {"report", pack_path, force});
    }
    write_sealed_file(path, page_html(std::move(header), index, parts), Sealed::report, force);
    return is_split ? std::optional(folder) : std::nullopt;
}

}  // namespace assetc
