#include "import/text/sniff.h"

#include <algorithm>
#include <pugixml.hpp>

#include "import/text/decode_text.h"
#include "import/text/json_reader.h"
#include "model/limits.h"

namespace assetc {
namespace {

struct ElementNames : pugi::xml_tree_walker {
    std::vector<std::string> names;
    std::size_t most = 0;

    bool for_each(pugi::xml_node& node) override {
        if (node.type() == pugi::node_element) names.emplace_back(node.name());
        return names.size() < most;
    }
};

// RapidJSON names the calls of a handler, and finds them by those names.
// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
struct TopLevelKeys : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TopLevelKeys> {
    std::vector<std::string> keys;
    int depth = 0;

    bool Key(const char* key, rapidjson::SizeType length, bool /*copy*/) {
        if (depth == 1) keys.emplace_back(key, length);
        return true;
    }
    bool StartObject() { return ++depth <= limits::nesting; }
    bool StartArray() { return depth > 0 && StartObject(); }
    bool EndObject(rapidjson::SizeType /*count*/) { return --depth >= 0; }
    bool EndArray(rapidjson::SizeType count) { return EndObject(count); }
};
// NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

}  // namespace

std::string xml_root_name(std::span<const std::uint8_t> bytes) {
    const std::vector<std::string> names = xml_first_names(bytes, 1);
    return names.empty() ? "" : names.front();
}

std::vector<std::string> xml_first_names(std::span<const std::uint8_t> bytes, std::size_t most) {
    // pugixml keeps what it read before a fault, so the start of a file serves. Its last name may be cut.
    for (std::size_t size = 4096;; size *= 16) {
        std::string text = decode_text_leniently({{}, bytes.first(std::min(size, bytes.size()))});
        pugi::xml_document document;
        document.load_buffer_inplace(text.data(), text.size() + 1, pugi::parse_minimal, pugi::encoding_utf8);
        ElementNames found;
        found.most = most + 1;
        document.traverse(found);
        if (found.names.size() <= most && size < bytes.size()) continue;
        found.names.resize(std::min(most, found.names.size()));
        return std::move(found.names);
    }
}

bool mentions_any(std::span<const std::uint8_t> bytes, std::initializer_list<std::string_view> words) {
    const std::string text = decode_text_leniently({{}, bytes});
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

std::vector<std::string> json_top_level_keys(std::span<const std::uint8_t> bytes) {
    const std::string text = decode_text_leniently({{}, bytes});
    rapidjson::StringStream stream(text.c_str());
    TopLevelKeys found;
    const auto result = rapidjson::Reader().Parse<rapidjson::kParseCommentsFlag>(stream, found);
    if (!result.IsError() || result.Code() == rapidjson::kParseErrorTermination) return std::move(found.keys);
    for (std::size_t end = text.find("\":", result.Offset()); end < text.size();
         end = text.find("\":", end + 1)) {
        const std::size_t start = end > 0 ? text.rfind('"', end - 1) + 1 : 0;
        found.keys.push_back(text.substr(start, end - start));
    }
    return std::move(found.keys);
}

}  // namespace assetc
