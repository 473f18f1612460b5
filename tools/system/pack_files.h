#pragma once

#include <string>
#include <vector>

#include "assetrt/pack.h"
#include "system/command_error.h"

namespace assetc {

/// Opens a pack that the user named, and mounts any others over it. A failure is a CommandError.
inline assetrt::Pack mount_files(const std::string& path, const std::vector<std::string>& mounts) {
    const auto open = [](const std::string& each) {
        require_pack_file(each);
        return value_or_throw(assetrt::Pack::open(each));
    };
    std::vector<assetrt::Pack> packs{open(path)};
    for (const std::string& each : mounts) packs.push_back(open(each));
    return mounts.empty() ? packs.front() : value_or_throw(assetrt::Pack::mount(packs));
}

}  // namespace assetc
