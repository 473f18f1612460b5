// The characters that some text asks of a font, each with its first place.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "import/text/xml_document.h"
#include "model/font.h"

namespace assetc {

/// Gathers the Letters of text that comes in pieces.
class LetterCollector {
public:
    explicit LetterCollector(std::string file) : letters_{std::move(file)} {}

    /// `place_of` says where a byte of this text is. It is asked only about new characters.
    void add(std::string_view text, const std::function<Place(std::size_t)>& place_of);

    Letters finish() && { return std::move(letters_); }

private:
    Letters letters_;
    std::set<char32_t> seen_;
};

/// Those of text that is all blamed on one place.
Letters letters_at(std::string_view text, const Place& place);

/// Those of the text in an element.
Letters letters_of(XmlElement element);

}  // namespace assetc
