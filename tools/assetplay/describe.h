// What a click prints. The text is safe for a terminal, and has no final line end.
#pragma once

#include <string>

#include "assetrt/font.h"
#include "assetrt/scene.h"

namespace assetplay {

std::string describe(const assetrt::Sprite& sprite);
std::string describe(const assetrt::Animation& animation);
std::string describe(const assetrt::FontInfo& font);
std::string describe(const assetrt::SoundInfo& sound);
std::string describe(const assetrt::Scene& scene, assetrt::ObjectId id);

}  // namespace assetplay
