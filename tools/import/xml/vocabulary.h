// Every element and attribute that the importers read. Tests hold the XSDs in schemas/ to these tables.
#pragma once

#include <string_view>
#include <vector>

#include "import/text/xml_document.h"

namespace assetc {

struct ElementForm {
    std::string_view name;
    std::vector<std::string_view> attributes;
    std::vector<std::string_view> children;
    bool has_text = false;
};

/// The first form is the root's.
using Vocabulary = std::vector<ElementForm>;

const Vocabulary& animation_vocabulary();
const Vocabulary& scene_vocabulary();

/// Warns of all in a document that the vocabulary lacks. Returns false, with an error, if the root is wrong.
bool check_vocabulary(XmlElement root, const Vocabulary& vocabulary);

}  // namespace assetc
