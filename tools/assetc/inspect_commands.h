// The commands that read packs, and `init`. Each prints its result and returns the exit status, or throws a
// CommandError or a SystemError.
#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "model/export_options.h"

namespace assetc {

/// The values of every option. One command runs, so they share.
struct InspectArguments {
    std::string pack;
    std::vector<std::string> mounts;
    std::string new_pack;
    std::string output;
    std::string name;
    ExportOptions export_options;
    std::string root_namespace = "assets";
    bool json = false;
    bool unused = false;
    bool force = false;
};

int run_dump(const InspectArguments& given);
int run_extract(const InspectArguments& given);
int run_verify(const InspectArguments& given);
int run_export(const InspectArguments& given);
int run_ids(const InspectArguments& given);
int run_report(const InspectArguments& given);
int run_diff(const InspectArguments& given);
int run_init(const InspectArguments& given);

void print_warnings(const std::vector<std::string>& warnings);

/// Writes to stdout, and throws if that fails.
void print_result(std::string_view text);

}  // namespace assetc
