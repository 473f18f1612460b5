// Holds the XSDs, the importers, the manual and the demo's content to one another.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "import/xml/vocabulary.h"
#include "support/files.h"
#include "xml_fixtures.h"

namespace assetc::test {
namespace {

XmlDocument parse_text(const std::string& text, Diagnostics& diagnostics) {
    return XmlDocument::parse({"x", {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()}},
                              diagnostics)
        .value();
}

// What an XSD and the one that it includes declare. Attributes are keyed `element@attribute`, children
// `element/child`.
struct Schema {
    std::set<std::string> parts;
    std::map<std::string, std::string> attribute_types;
    std::map<std::string, std::vector<std::string>> words_of_type;
};

Schema read_schema(const fs::path& path) {
    Diagnostics diagnostics;
    const std::array documents{parse_text(read_file(path), diagnostics),
                               parse_text(read_file(path.parent_path() / "values.xsd"), diagnostics)};
    std::map<std::string_view, XmlElement> groups;
    Schema schema;
    for (const XmlDocument& document : documents) {
        for (const XmlElement group : document.root().children("xs:attributeGroup"))
            groups[group.string("name")] = group;
        for (const XmlElement type : document.root().children("xs:simpleType")) {
            for (const XmlElement word : type.child("xs:restriction").children("xs:enumeration")) {
                schema.words_of_type[std::string(type.string("name"))].emplace_back(word.string("value"));
            }
        }
    }
    const std::function<void(const std::string&, XmlElement)> add_attributes = [&](const std::string& name,
                                                                                   XmlElement type) {
        for (const XmlElement attribute : type.children("xs:attribute")) {
            const std::string key = name + "@" + std::string(attribute.string("name"));
            schema.parts.insert(key);
            schema.attribute_types[key] = attribute.string("type");
        }
        for (const XmlElement group : type.children("xs:attributeGroup"))
            add_attributes(name, groups.at(group.string("ref")));
    };
    for (const XmlDocument& document : documents) {
        for (const XmlElement element : document.root().children("xs:element")) {
            const std::string name(element.string("name"));
            const XmlElement type = element.child("xs:complexType");
            add_attributes(name, type);
            for (const XmlElement child : type.child("xs:choice").children())
                schema.parts.insert(name + "/" + std::string(child.string("ref")));
        }
    }
    return schema;
}

std::set<std::string> parts_of(const Vocabulary& vocabulary) {
    std::set<std::string> parts;
    for (const ElementForm& form : vocabulary) {
        for (const std::string_view attribute : form.attributes)
            parts.insert(std::string(form.name) + "@" + std::string(attribute));
        for (const std::string_view child : form.children)
            parts.insert(std::string(form.name) + "/" + std::string(child));
    }
    return parts;
}

// Where each `element@attribute` first is in a document.
void find_attributes(XmlElement element, std::map<std::string, Place>& places) {
    for (const XmlAttribute& each : element.attributes()) {
        places.try_emplace(std::string(element.name()) + "@" + std::string(each.name),
                           element.place(each.name));
    }
    for (const XmlElement child : element.children()) find_attributes(child, places);
}

std::string with_value(std::string text, const Place& attribute, const std::string& value) {
    std::size_t at = 0;
    for (std::uint32_t line = 1; line < attribute.line; ++line) at = text.find('\n', at) + 1;
    at = text.find('"', at + attribute.column) + 1;
    return text.replace(at, text.find('"', at) - at, value);
}

struct XmlFormat {
    std::string file;
    fs::path schema;
    const Vocabulary& vocabulary;
    const std::string& full;
};

std::vector<XmlFormat> xml_formats() {
    return {{"x.ani", source_dir() / "schemas/animation.xsd", animation_vocabulary(), full_animation},
            {"x.xml", source_dir() / "schemas/scene.xsd", scene_vocabulary(), full_scene}};
}

TEST(XmlSchemas, DeclareExactlyWhatTheImportersKnow) {
    for (const XmlFormat& format : xml_formats())
        EXPECT_EQ(read_schema(format.schema).parts, parts_of(format.vocabulary));
}

TEST(XmlSchemas, TypeEachAttributeAsItsImporterReadsIt) {
    for (const XmlFormat& format : xml_formats()) {
        Schema schema = read_schema(format.schema);
        Diagnostics diagnostics;
        std::map<std::string, Place> places;
        find_attributes(parse_text(format.full, diagnostics).root(), places);
        for (const auto& [key, type] : schema.attribute_types) {
            ASSERT_TRUE(places.contains(key)) << "the fixture lacks " << key;
            if (type == "xs:string") continue;
            const std::string wrong =
                import_xml_text(format.file, with_value(format.full, places[key], "@@@")).messages();
            EXPECT_NE(wrong.find("'@@@'"), std::string::npos) << key << " is not read";
            if (type == "switch") continue;
            // The hint lists the importer's words.
            for (const std::string& word : schema.words_of_type[type]) {
                EXPECT_NE(wrong.find("'" + word + "'"), std::string::npos) << key << " refuses " << word;
            }
            const std::string_view listed =
                std::string_view(wrong).substr(std::min(wrong.find("there are: "), wrong.size()));
            EXPECT_EQ(std::ranges::count(listed.substr(0, listed.find('\n')), '\''),
                      2 * schema.words_of_type[type].size())
                << key;
        }
    }
}

TEST(XmlSchemas, ValidateTheFixturesAndTheDemoButNotAFault) {
    SKIP_ON_WINDOWS("it runs xmllint");
    const TempDir folder;
    for (const XmlFormat& format : xml_formats()) {
        write_file(folder / "full", format.full);
        std::vector<std::string> command{"xmllint", "--noout", "--nonet", "--schema", format.schema.string(),
                                         "full"};
        for (const fs::path& file : fs::recursive_directory_iterator(source_dir() / "content")) {
            if (file.extension() == fs::path(format.file).extension()) command.push_back(file.string());
        }
        EXPECT_GE(command.size(), 8U);
        const Ran valid = run(command, folder.path());
        EXPECT_EQ(valid.status, 0) << valid.err;

        write_file(folder / "full", std::string(format.full).insert(format.full.find("minx=\"") + 6, "1,"));
        EXPECT_NE(run(command, folder.path()).err.find("full fails to validate"), std::string::npos);
    }
}

TEST(XmlManual, NamesEveryElementAndAttribute) {
    const std::string manual = read_file(source_dir() / "docs/xml.md");
    for (const XmlFormat& format : xml_formats()) {
        for (const ElementForm& form : format.vocabulary) {
            EXPECT_NE(manual.find("<" + std::string(form.name)), std::string::npos) << form.name;
            for (const std::string_view name : form.attributes)
                EXPECT_NE(manual.find("`" + std::string(name) + "`"), std::string::npos) << name;
        }
    }
}

}  // namespace
}  // namespace assetc::test
