#include "inspect/read/open_pack.h"

#include "assetrt/scene.h"

namespace assetc {

void verify_pack(const assetrt::Pack& pack) {
    value_or_throw(pack.verify());
    for (std::uint32_t index = 0; index < pack.scenes().size(); ++index) {
        value_or_throw(assetrt::Scene::load(pack, assetrt::SceneId{index}));
    }
}

assetrt::Pack open_pack(const std::string& path) {
    require_pack_file(path);
    auto pack = assetrt::Pack::open(path);
    if (!pack && pack.error().message.find(path) == std::string::npos) {
        pack.error().message.insert(0, path + ": ");
    }
    return value_or_throw(std::move(pack));
}

}  // namespace assetc
