#include "import/font/bmfont.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "import/font/import_font.h"
#include "import/image/byte_reader.h"
#include "import/text/decode_text.h"
#include "import/text/located_text.h"
#include "import/text/sniff.h"
#include "import/text/xml_document.h"
#include "model/limits.h"
#include "model/names.h"

namespace assetc {
namespace {

constexpr std::int64_t last_code_point = 0x10ffff;

// A line of the text form: a tag, and then `key=value` or `key="value"`. It reads as an element does.
class BmLine : public Fields<BmLine> {
public:
    BmLine(const LocatedText& file, std::string_view line, Diagnostics& diagnostics)
        : file_(file), line_(line), diagnostics_(diagnostics) {
        std::string_view rest = line.substr(name().size());
        for (std::size_t equals = rest.find('='); equals != std::string_view::npos; equals = rest.find('=')) {
            std::string_view key = trim(rest.substr(0, equals));
            key.remove_prefix(key.find_last_of(" \t") + 1);
            rest = trim(rest.substr(equals + 1));
            // Quotes are not escaped, so one ends a value only before a space.
            const std::size_t quotes = rest.starts_with('"') ? 1 : 0;
            std::size_t end =
                quotes > 0 ? std::min(rest.find("\" ", 1), rest.find("\"\t", 1)) : rest.find_first_of(" \t");
            if (end == std::string_view::npos)
                end = rest.size() - (rest.size() > 1 && rest.ends_with('"') ? quotes : 0);
            values_.emplace_back(key, rest.substr(quotes, end - quotes));
            rest.remove_prefix(std::min(end + quotes, rest.size()));
        }
    }

    std::string_view name() const { return line_.substr(0, line_.find_first_of(" \t")); }
    Diagnostics& diagnostics() const { return diagnostics_; }

    std::optional<std::string_view> field_text(std::string_view key) const {
        const auto found = std::ranges::find(values_, key, &XmlAttribute::name);
        return found != values_.end() ? std::optional(found->value) : std::nullopt;
    }

    bool expect(std::string_view key) const {
        if (field_text(key)) return true;
        diagnostics_.error(place(), "missing-attribute",
                           fmt::format("this '{}' line needs '{}'", name(), key));
        return false;
    }

    Place place(std::string_view key = {}) const {
        return file_.place(
            static_cast<std::size_t>(field_text(key).value_or(line_).data() - file_.text().data()));
    }

private:
    const LocatedText& file_;
    std::string_view line_;
    Diagnostics& diagnostics_;
    std::vector<XmlAttribute> values_;
};

// The text and the XML have the same tags and keys.
class TagReader {
public:
    BmFont font;

    template <class Tag>
    void read(const Tag& tag) {
        constexpr auto far = static_cast<float>(limits::image_side);
        const auto length = [&](std::string_view key) { return tag.get_in(key, -far, far).value_or(0); };
        const auto side = [&](std::string_view key) {
            return tag.require_in(key, 0, limits::sheet_side).value_or(0);
        };
        const auto code = [&](std::string_view key) {
            return tag.template require_in<std::int64_t>(key, -1, last_code_point).value_or(0);
        };
        const std::string_view name = tag.name();
        if (name == "info") {
            font.typeface = {std::string(tag.string("face")), tag.get("bold", false),
                             tag.get("italic", false)};
            font.size = std::abs(length("size"));
            if (tag.string("unicode") == "0")
                font.charset = {std::string(tag.string("charset")), tag.place("charset")};
        } else if (name == "common") {
            font.line_height = tag.expect("lineHeight") ? length("lineHeight") : 0;
            font.base = tag.field_text("base") ? length("base") : font.line_height;
            font.packed = tag.get("packed", false);
            has_common_ = true;
        } else if (name == "page" && tag.expect("file")) {
            font.pages[tag.get("id", 0)] = {std::string(tag.string("file")), tag.place("file")};
        } else if (name == "distanceField") {
            font.kind = tag.template choose<FontKind>("fieldType", {{"msdf", FontKind::msdf},
                                                                    {"mtsdf", FontKind::msdf},
                                                                    {"sdf", FontKind::sdf},
                                                                    {"psdf", FontKind::sdf}})
                            .value_or(FontKind::msdf);
            font.distance_range = tag.require_in("distanceRange", 1.0F, 256.0F).value_or(1);
        } else if (name == "chars") {
            stated_count_ = tag.get("count", 0);
            count_place_ = tag.place("count");
        } else if (name == "char") {
            font.chars.push_back({code("id"),
                                  {side("x"), side("y"), side("width"), side("height")},
                                  {length("xoffset"), length("yoffset")},
                                  tag.expect("xadvance") ? length("xadvance") : 0,
                                  tag.get("page", 0),
                                  tag.get("chnl", 15),
                                  tag.place()});
        } else if (name == "kerning") {
            font.kerning.push_back({static_cast<char32_t>(code("first")),
                                    static_cast<char32_t>(code("second")),
                                    tag.expect("amount") ? length("amount") : 0});
        }
    }

    void check(SourceFile file, Diagnostics& diagnostics) const {
        if (!has_common_) {
            diagnostics.error(
                file.place(), "bad-font", "this is not a BMFont descriptor, as it has no 'common' line",
                "if it is another kind of font, give it a rule with exclude = true or data = true");
        } else if (stated_count_ >
                   std::ssize(font.chars) + 1) {  // Hiero counts one too many, or one too few.
            diagnostics.error(count_place_, "truncated-file",
                              fmt::format("the font should have {} characters, but lists {}", stated_count_,
                                          font.chars.size()),
                              "export it again, or correct the count");
        }
    }

private:
    bool has_common_ = false;
    int stated_count_ = 0;
    Place count_place_;
};

void read_tags(XmlElement element, TagReader& reader) {
    for (const XmlElement child : element.children()) {
        reader.read(child);
        for (const XmlElement inner : child.children()) reader.read(inner);
    }
}

std::string read_c_string(ByteReader& block) {
    std::string text;
    while (const std::uint8_t byte = block.u8()) text += static_cast<char>(byte);
    if (utf8_length(text) == text.size()) return text;
    throw BadData{block.offset(), "bad-encoding", "a name in the font is not UTF-8", "use a name in ASCII"};
}

void read_block(int type, ByteReader block, SourceFile file, BmFont& font) {
    const auto length = [&] { return static_cast<float>(block.i16()); };
    if (type == 1) {
        font.size = std::abs(length());
        const std::uint8_t bits = block.u8();  // The format counts its bits from the highest.
        const Place place = file.place(block.offset());
        if (const int charset = block.u8(); (bits & 0x40) == 0)
            font.charset = {std::to_string(charset), place};
        block.skip(10);
        const ByteSpan name = block.bytes(block.left());
        std::string family(name.begin(), std::ranges::find(name, 0));
        family.resize(utf8_length(family));
        font.typeface = {std::move(family), (bits & 0x10) != 0, (bits & 0x20) != 0};
    } else if (type == 2) {
        font.line_height = length();
        font.base = length();
        block.skip(6);
        font.packed = (block.u8() & 0x81) != 0;
    }
    while (type == 3 && block.left() > 0) {
        const Place place = file.place(block.offset());
        font.pages.emplace(static_cast<int>(font.pages.size()), RuleText{read_c_string(block), place});
    }
    while (type == 4 && block.left() > 0) {
        const Place place = file.place(block.offset());
        // Braces fix the order of evaluation.
        font.chars.push_back({block.i32(),
                              {block.u16(), block.u16(), block.u16(), block.u16()},
                              {length(), length()},
                              length(),
                              block.u8(),
                              block.u8(),
                              place});
        if (font.chars.back().id < -1 || font.chars.back().id > last_code_point)
            ByteReader::corrupt(*place.offset, "a character's number is past the end of Unicode");
    }
    while (type == 5 && block.left() > 0) font.kerning.push_back({block.u32(), block.u32(), length()});
}

BmFont read_binary(SourceFile file) try {
    ByteReader reader(file.bytes);
    reader.skip(3);
    if (const int version = reader.u8(); version != 3)
        throw BadData{3, "bad-font",
                      fmt::format("version {} of BMFont's binary form is not supported", version),
                      "export it again, as version 3 or as text"};
    BmFont font;
    bool has_chars = false;
    while (reader.left() > 0 || !has_chars) {
        const int type = reader.u8();
        read_block(type, reader.part(reader.u32()), file, font);
        has_chars = has_chars || type == 4;
    }
    return font;
} catch (BadData& bad) {
    if (bad.code == "corrupt-image") bad.code = "bad-font";
    throw;
}

}  // namespace

bool is_bmfont_xml(SourceFile file) {
    const std::vector<std::string> names = xml_first_names(file.bytes, 2);
    return names.size() == 2 && names[0] == "font" && (names[1] == "info" || names[1] == "common");
}

std::optional<BmFont> read_bmfont(SourceFile file, Diagnostics& diagnostics) {
    if (has_text_at(file.bytes, 0, "BMF"))
        return catch_bad_data(file, diagnostics, [&] { return read_binary(file); });
    const std::uint32_t earlier_errors = diagnostics.error_count;
    auto decoded = decode_text(file, diagnostics);
    if (!decoded) return std::nullopt;
    TagReader reader;
    if (trim(*decoded).starts_with('<')) {
        const auto document = XmlDocument::parse(file, diagnostics);
        if (!document) return std::nullopt;
        read_tags(document->root(), reader);
    } else {
        const LocatedText text(std::string(file.name), std::move(*decoded));
        for (std::string_view rest = text.text(); !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            reader.read(BmLine(text, trim(line), diagnostics));
        }
    }
    reader.check(file, diagnostics);
    return diagnostics.error_count == earlier_errors ? std::optional(std::move(reader.font)) : std::nullopt;
}

}  // namespace assetc
