#include "inspect/read/open_pack.h"

#include "assetrt/font.h"
#include "assetrt/scene.h"
#include "assetrt/tooling.h"
#include "system/pack_files.h"

namespace assetc {

void verify_pack(const assetrt::Pack& pack) {
    value_or_throw(pack.verify());
    for (const assetrt::FontId font : pack.fonts()) value_or_throw(assetrt::Font::load(pack, font));
    for (std::uint32_t index = 0; index < pack.scenes().size(); ++index) {
        value_or_throw(assetrt::Scene::load(pack, assetrt::SceneId{index}));
    }
}

assetrt::Pack open_pack(const std::string& path, const std::vector<std::string>& mounts) {
    return value_or_throw(assetrt::tooling::inspect(mount_files(path, mounts)));
}

}  // namespace assetc
