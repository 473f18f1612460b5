// What a layer of scene XML holds. Ids are left to the caller, who sees the whole scene.
#pragma once

#include <vector>

#include "import/xml/xml_values.h"
#include "model/scene.h"

namespace assetc {

Texture read_texture(ImportContext& context, XmlElement element);
Object read_object(ImportContext& context, XmlElement element, std::vector<ObjectMention>& mentions);
Emitter read_emitter(ImportContext& context, XmlElement element);

/// The attribute `tint`, with `opacity` folded into its alpha.
Color read_tint(XmlElement element);

/// The attribute `blend`.
BlendMode read_blend(XmlElement element);

}  // namespace assetc
