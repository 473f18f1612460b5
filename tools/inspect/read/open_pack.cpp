#include "inspect/read/open_pack.h"

#include <fmt/format.h>

#include "assetrt/scene.h"
#include "assetrt/text.h"
#include "assetrt/tooling.h"
#include "format/characters.h"
#include "system/pack_files.h"

namespace assetc {
namespace {

// The compiler has checked each pack, but a mounted one may have replaced the font.
void verify_letters(const assetrt::Scene& scene, std::string_view name) {
    for (const assetrt::LayerId layer : scene.layers()) {
        for (const assetrt::TextId id : scene.texts(layer)) {
            const assetrt::Text& text = scene.text(id);
            for (std::size_t at = 0; at < text.text.size();) {
                const char32_t code = assetrt::format::next_character(text.text, at);
                if (assetrt::format::is_invisible(code) || assetrt::format::is_blank(code) ||
                    text.font.find(code) != nullptr)
                    continue;
                throw CommandError({assetrt::ErrorCode::not_found,
                                    fmt::format("the font '{}' has no U+{:04X}, which the scene '{}' shows",
                                                text.font.info().name, std::uint32_t{code}, name)});
            }
        }
    }
}

}  // namespace

void verify_pack(const assetrt::Pack& pack) {
    value_or_throw(pack.verify());
    for (const assetrt::FontId font : pack.fonts()) value_or_throw(assetrt::Font::load(pack, font));
    for (std::uint32_t index = 0; index < pack.scenes().size(); ++index) {
        verify_letters(value_or_throw(assetrt::Scene::load(pack, assetrt::SceneId{index})),
                       pack.scenes()[index].name);
    }
}

assetrt::Pack open_pack(const std::string& path, const std::vector<std::string>& mounts) {
    return value_or_throw(assetrt::tooling::inspect(mount_files(path, mounts)));
}

}  // namespace assetc
