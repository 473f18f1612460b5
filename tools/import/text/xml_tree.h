// What an XmlDocument hides.
#pragma once

#include <pugixml.hpp>
#include <string>

#include "import/text/located_text.h"

namespace assetc {

struct XmlTree {
    LocatedText source;
    Diagnostics& diagnostics;
    /// pugixml parses this copy in place, so the address of a name tells its offset in the source.
    std::string buffer = source.text();
    pugi::xml_document document{};

    std::size_t offset_of(std::string_view part) const { return part.data() - buffer.data(); }
    Place place(pugi::xml_node element) const { return source.place(offset_of(element.name()) - 1); }
    Place place(pugi::xml_attribute attribute) const { return source.place(offset_of(attribute.name())); }
};

}  // namespace assetc
