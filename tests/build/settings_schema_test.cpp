// Holds schemas/settings.schema.json to what the compiler reads.

#include <nlohmann/json.hpp>
#include <set>

#include "build/workspace.h"
#include "settings/settings.h"
#include "settings/settings_file.h"

namespace assetc::test {
namespace {

using Json = nlohmann::json;

Json settings_schema() { return Json::parse(read_file(source_dir() / "schemas" / "settings.schema.json")); }

std::string as_toml(const Json& value) {
    if (!value.is_object()) return value.dump();
    std::string text;
    for (const auto& [key, member] : value.items())
        text += (text.empty() ? "" : ", ") + key + " = " + as_toml(member);
    return "{" + text + "}";
}

Setting parsed_settings(const std::string& text, Diagnostics& faults) {
    return parse_settings(
        SourceFile{"assetc.toml", {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()}}, {},
        faults);
}

void expect_same_values(const Json& properties, const std::string& table) {
    for (const auto& [key, schema] : properties.items()) {
        const std::string start = (key == "match" ? "[[rule]]\n" : table) + key + " = ";
        const auto accepted = [&](const Json& value) {
            Diagnostics faults;
            read_settings(parsed_settings(start + as_toml(value), faults), faults);
            return !faults.failed();
        };
        for (const char* list : {"examples", "enum"}) {
            for (const Json& value : schema.value(list, Json::array()))
                EXPECT_TRUE(accepted(value)) << key << value.dump();
        }
        EXPECT_FALSE(schema.contains("enum") && accepted("no such word")) << key;
        for (const auto& [bound, step] : {std::pair{"minimum", -1}, {"maximum", 1}}) {
            if (!schema.contains(bound)) continue;
            EXPECT_TRUE(accepted(schema[bound])) << key;
            EXPECT_FALSE(accepted(schema[bound].get<int>() + step)) << key;
        }
    }
}

TEST(SettingsSchema, HasTheKeysThatTheCompilerReadsAndNoOthers) {
    const Json top = settings_schema()["properties"];
    for (const bool in_rule : {false, true}) {
        std::set<std::string> described;
        for (const auto& entry : (in_rule ? top["rule"]["items"]["properties"] : top).items())
            described.insert(entry.key());
        const std::vector<std::string_view> read = known_keys(in_rule);
        EXPECT_EQ(described, std::set<std::string>(read.begin(), read.end()));
    }
}

TEST(SettingsSchema, ItsExamplesChoicesAndRangesAreTheCompilers) {
    const Json top = settings_schema()["properties"];
    expect_same_values(top, "");
    expect_same_values(top["budget"]["properties"], "[budget]\n");
    expect_same_values(top["rule"]["items"]["properties"], "[[rule]]\nmatch = '*'\n");
    for (const std::string table : {"font", "sound"}) {
        expect_same_values(top["rule"]["items"]["properties"][table]["properties"],
                           "[[rule]]\nmatch = '*'\n[rule." + table + "]\n");
    }
}

TEST(SettingsSchema, DescribesTheDemosSettings) {
    const Json top = settings_schema()["properties"];
    Diagnostics faults;
    const Setting root = parsed_settings(read_file(source_dir() / "content" / "assetc.toml"), faults);
    const Settings settings = read_settings(root, faults);
    ASSERT_FALSE(settings.rules.empty());
    for (const Setting& entry : std::get<Setting::Table>(root.value).entries)
        EXPECT_TRUE(top.contains(entry.key)) << entry.key;
    for (const Rule& rule : settings.rules) {
        for (const Setting& entry : std::get<Setting::Table>(rule.keys.value).entries) {
            EXPECT_TRUE(top["rule"]["items"]["properties"].contains(entry.key)) << entry.key;
        }
    }
}

}  // namespace
}  // namespace assetc::test
