#include "inspect/read/open_pack.h"

#include "assetrt/scene.h"
#include "system/file.h"

namespace assetc {

void throw_pack_error(const assetrt::Error& error) {
    throw CommandError(error.code == assetrt::ErrorCode::system ? exit_refused : exit_faulty, error.message);
}

void verify_pack(const assetrt::Pack& pack) {
    if (const assetrt::Result<> result = pack.verify(); !result) throw_pack_error(result.error());
    for (std::uint32_t index = 0; index < pack.scenes().size(); ++index) {
        value_or_throw(assetrt::Scene::load(pack, assetrt::SceneId{index}));
    }
}

assetrt::Pack open_pack(const std::string& path) {
    const auto info = file_info(path);
    if (!info) throw CommandError(exit_usage, "there is no file '" + path + "'");
    if (info->type == FileType::folder) {
        throw CommandError(exit_usage,
                           "'" + path + "' is a folder, not a pack; `assetc build` makes a pack of it");
    }
    auto pack = assetrt::Pack::open(path);
    if (!pack && pack.error().message.find(path) == std::string::npos) {
        pack.error().message.insert(0, path + ": ");
    }
    return value_or_throw(std::move(pack));
}

}  // namespace assetc
