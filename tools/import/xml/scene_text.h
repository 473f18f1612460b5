#pragma once

#include "import/xml/xml_values.h"
#include "model/scene.h"

namespace assetc {

/// A `<text>` element. Its id, and the object that it is on, are left to the caller.
Text read_text(ImportContext& context, XmlElement element);

}  // namespace assetc
