// What today's schemas say of format 1.0, against its own. docs/pack-format.md gives the rules.

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "golden/golden.h"
#include "golden/reflect.h"

namespace assetc::test {
namespace {

// The enums whose unknown values a reader of 1.0 passes over, or refuses by name.
const std::set<std::string> open_enums{"apak.BitmapFlags", "apak.Codec",        "apak.Filter",
                                       "apak.PixelFormat", "apak.PropertyType", "apak.SectionKind"};

template <class... Parts>
std::string sentence(const Parts&... parts) {
    std::ostringstream text;
    (text << ... << parts);
    return text.str();
}

std::string type_name(const BinarySchema& schema, const reflection::Type& type) {
    const bool is_vector = type.base_type() == reflection::Vector;
    const reflection::BaseType base = is_vector ? type.element() : type.base_type();
    const std::string name = base == reflection::Obj ? schema->objects()->Get(type.index())->name()->str()
                             : type.index() >= 0     ? schema->enums()->Get(type.index())->name()->str()
                                                     : reflection::EnumNameBaseType(base);
    return is_vector ? sentence('[', name, ']') : name;
}

// All that a schema promises, a sentence each. A later one must say them all too.
std::set<std::string> promises_of(const BinarySchema& schema) {
    std::set<std::string> promises{sentence("the root is ", schema->root_table()->name()->str(), ", marked ",
                                            schema->file_ident()->str())};
    for (const reflection::Object* object : *schema->objects()) {
        const std::string name = object->name()->str();
        std::string required;
        for (const reflection::Field* field : *object->fields()) {
            promises.insert(sentence(name, '.', field->name()->str(), " is ",
                                     type_name(schema, *field->type()), " at ", field->offset(),
                                     ", by default ", field->default_integer(), " or ", field->default_real(),
                                     field->deprecated() ? ", and unread" : ""));
            if (field->required()) required += sentence(' ', field->name()->str());
        }
        promises.insert(object->is_struct() ? sentence(name, " is a struct of ", object->fields()->size(),
                                                       " fields in ", object->bytesize(), " bytes")
                                            : sentence(name, " is a table that requires [", required, " ]"));
    }
    for (const reflection::Enum* choices : *schema->enums()) {
        const std::string name = choices->name()->str();
        promises.insert(sentence(name, " is held in ",
                                 reflection::EnumNameBaseType(choices->underlying_type()->base_type())));
        if (!open_enums.contains(name))
            promises.insert(sentence(name, " has ", choices->values()->size(), " values"));
        for (const reflection::EnumVal* choice : *choices->values())
            promises.insert(sentence(name, '.', choice->name()->str(), " is ", choice->value()));
    }
    return promises;
}

std::set<std::string> promises_of(const fs::path& file) {
    const TempDir out;
    const Ran compiled = run({FLATC, "--binary", "--schema", file.string()}, out.path());
    if (compiled.status != 0) throw std::runtime_error(compiled.out + compiled.err);
    return promises_of(BinarySchema(out / (file.stem().string() + ".bfbs")));
}

// What a schema breaks of the promises of one of format 1.0; empty if nothing.
std::string broken_by(const fs::path& file, const std::string& root) {
    std::set<std::string> kept;
    for (std::string promise : promises_of(file)) {
        for (std::size_t at = 0; (at = promise.find(".v1.")) != std::string::npos;) promise.erase(at, 3);
        kept.insert(promise);
    }
    std::string broken;
    for (const std::string& promise : promises_of(BinarySchema::of_first_format(root))) {
        if (!kept.contains(promise)) broken += "no longer: " + promise + '\n';
    }
    return broken;
}

std::string broken_by_edit(const std::string& file, const std::string& from, const std::string& to) {
    const TempDir folder;
    fs::copy(frozen("schemas"), folder.path());
    std::string text = read_file(folder / file);
    write_file(folder / file, text.replace(text.find(from), from.size(), to));
    return broken_by(folder / "pack.fbs", "pack") + broken_by(folder / "scene.fbs", "scene");
}

TEST(Schemas, StillDescribeTheFirstFormat) {
    EXPECT_EQ(broken_by(source_dir() / "schemas/scene.fbs", "scene"), "");
    // The converter has these two numbers itself.
    EXPECT_EQ(broken_by(source_dir() / "schemas/pack_v1.fbs", "pack"),
              "no longer: apak.SectionKind.Data is 4\nno longer: apak.SectionKind.Scene is 3\n");
}

TEST(Schemas, StillDescribeTheSecondFormat) {
    for (const std::string name : {"pack.fbs", "scene.fbs", "font.fbs", "source.fbs"}) {
        const std::set<std::string> kept = promises_of(source_dir() / "schemas" / name);
        for (const std::string& promise : promises_of(frozen("../2.0/schemas/" + name)))
            EXPECT_TRUE(kept.contains(promise)) << "no longer: " << promise;
    }
}

TEST(Schemas, MayGrowAtTheEndsOfTablesAndOpenEnums) {
    EXPECT_EQ(broken_by_edit("pack.fbs", "has_companion: bool;", "has_companion: bool; priority: int = 3;"),
              "");
    EXPECT_EQ(broken_by_edit("pack.fbs", "Scene, Data }", "Scene, Data, Sound }\ntable Sound { rate: int; }"),
              "");
}

TEST(Schemas, MayChangeInNoOtherWay) {
    struct Edit {
        const char* file;
        const char* from;
        const char* to;
        const char* blamed;
    };
    constexpr std::array edits{
        Edit{"pack.fbs", "repeat: uint;", "repeat: uint; delay: float;",
             "apak.Animation is a struct of 5 fields"},
        Edit{"scene.fbs", "animated: bool;", "animated: bool; in_the_padding: bool;",
             "Art is a struct of 2 fields"},
        Edit{"pack.fbs", "has_companion: bool;", "", "apak.Group.has_companion is Bool"},
        Edit{"tiles.fbs", "cells: [ubyte];", "", "apak.CellPlane.cells is [UByte]"},
        Edit{"pack.fbs", "has_companion: bool;", "has_companion: bool (deprecated);",
             "has_companion is Bool"},
        Edit{"pack.fbs", "levels: ubyte = 1;", "levels: ubyte = 1; priority: int;",
             "apak.Group.padding is UShort at"},
        Edit{"pack.fbs", "scale: float = 1;", "scale: float = 2;", "apak.Detail.scale is Float"},
        Edit{"pack.fbs", "padding: ushort;", "padding: uint;", "apak.Group.padding is UShort"},
        Edit{"values.fbs", "ends: [uint];", "ends: [uint]; more: string (required);",
             "Strings is a table that"},
        Edit{"values.fbs", "first: uint; count: uint;", "count: uint; first: uint;",
             "apak.Range.first is UInt at 0"},
        Edit{"pack.fbs", "Nearest, Linear", "Linear, Nearest", "apak.Filter.Linear is 1"},
        Edit{"scene.fbs", "Additive, Multiply", "Additive, Multiply, Screen", "BlendMode has 3 values"},
        Edit{"scene.fbs", "\"ASCN\"", "\"SCEN\"", "marked ASCN"},
    };
    for (const Edit& edit : edits) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, edit.blamed, broken_by_edit(edit.file, edit.from, edit.to))
            << edit.to;
    }
}

}  // namespace
}  // namespace assetc::test
