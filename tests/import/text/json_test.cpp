#include <gtest/gtest.h>

#include <random>

#include "import/text/json_document.h"
#include "text_file.h"

namespace assetc::test {
namespace {

TEST(Json, AnAccentMayFollowAnEscape) {
    Diagnostics diagnostics;
    const auto document =
        JsonDocument::parse(text_file("\"\\n\u0303 \\u00ea\u0301 \\\\n\u0303\""), diagnostics);
    ASSERT_TRUE(document) << summary(diagnostics);
    EXPECT_EQ(document->root().text(), "\n\u0303 \u1EBF \\ñ");
}

TEST(Json, ReadsEveryKindOfValue) {
    Diagnostics diagnostics;
    const auto document = JsonDocument::parse(text_file(R"(// A comment.
        {"list": [[], {"a": [1]}, -2.5e1, "x"], /* one */ /* two */ "s": "\u00e9\n\"\ud83d\ude00\/", "yes": true,
         "none": null, "k\u0065y": "12"} // Another.)"),
                                              diagnostics);
    ASSERT_TRUE(document) << summary(diagnostics);
    const JsonValue root = document->root();
    EXPECT_EQ(root.array("list").size(), 4U);
    EXPECT_EQ(root["list"].at(1)["a"].at(0).as<int>(), 1);
    EXPECT_EQ(root["list"].at(2).as<double>(), -25);
    EXPECT_EQ(root["list"].at(4).kind(), JsonKind::absent);
    EXPECT_EQ(root.string("s"), "é\n\"😀/");
    EXPECT_EQ(root.get<bool>("yes"), true);
    EXPECT_EQ(root.get("none", 4), 4);
    EXPECT_EQ(root.get<int>("key"), 12);
    EXPECT_TRUE(root.object("none").array("deeper").empty());
    std::string keys;
    for (const JsonValue member : root.members()) keys.append(member.key()).append(" ");
    EXPECT_EQ(keys, "list s yes none key ");
    EXPECT_EQ(summary(diagnostics), "");
}

TEST(Json, ReportsWrongValuesAtTheirPlaces) {
    Diagnostics diagnostics;
    const JsonDocument document =
        JsonDocument::parse(text_file("{\"é\": 1.5,\n \"a\": [true]}"), diagnostics).value();
    const JsonValue root = document.root();
    EXPECT_FALSE(root.get<int>("é"));
    EXPECT_FALSE(root.get<int>("a"));
    EXPECT_FALSE(root["a"].at(0).as<float>());
    EXPECT_FALSE(root["a"].at(0).require<int>("x"));
    EXPECT_FALSE(root.require<int>("b"));
    EXPECT_TRUE(root.array("é").empty());
    EXPECT_EQ(summary(diagnostics),
              "1:7 bad-number: é: '1.5' is not a whole number\n"
              "2:7 wrong-type: 'a' is an array, where a single value is needed\n"
              "2:8 bad-number: 'true' is not a number\n"
              "2:8 wrong-type: this is a boolean, where an object is needed\n"
              "1:1 missing-value: this object needs a value for 'b'\n"
              "1:7 wrong-type: 'é' is a number, where an array is needed");
}

TEST(Json, NamesWhyItIsMalformed) {
    const std::vector<TextCase> cases{
        {"{\"a\": [1,\n", "1:7 bad-json: this '[' is never closed"},
        {R"({"a": [1}})", "1:7 bad-json: this '[' is never closed"},
        {"[1, ]", "1:3 bad-json: there is a comma after the last value"},
        {"[1 2]", "1:4 bad-json: a ',' or ']' is missing before this"},
        {R"({"a": 1,5})", "1:8 bad-number: this number has a decimal comma"},
        {"[12px]", "1:2 bad-number: '12px' has a unit or other text, 'px', after the number"},
        {"[.5]", "1:2 bad-json: '.5' needs a digit on both sides of its point"},
        {"[NaN]", "1:2 bad-json: 'NaN' is not a JSON value"},
        {"['a']", "1:2 bad-json: a string needs plain double quotes"},
        {"{a: 1}", "1:2 bad-json: a key in plain double quotes is needed here"},
        {R"({"a" 1})", "1:6 bad-json: a ':' is missing after the key"},
        {"[\"a\n\"]", "1:2 bad-json: this string is never closed"},
        {R"(["art\hero"])", "1:6 bad-json: this backslash starts no valid escape"},
        {R"(["\ud83d"])", "1:3 bad-json: this escape is half of a surrogate pair"},
        {"[1] /*", "1:5 bad-json: this comment is never closed"},
        {"{}}", "1:3 bad-json: there is text after the end of the JSON value"},
        {R"({"a": 1, "b": {"a": 2}, "a": 3})",
         "1:25 repeated-key: the key 'a' is given twice, with different values"},
        {std::string(101, '['), "1:101 limit: values are nested more than 100 deep"}};
    for (const auto& [given, expected] : cases) {
        Diagnostics diagnostics;
        JsonDocument::parse(text_file(given), diagnostics);
        EXPECT_EQ(summary(diagnostics), expected);
    }
}

TEST(Json, ThatIsCutAnywhereIsSaidToBe) {
    const std::string whole = R"({"a": [null, true, -1.5e+3, "]\n\u00e9\ud83d\ude00"], "b": {}})";
    for (std::size_t size = 1; size < whole.size(); ++size) {
        const std::string part = whole.substr(0, size);
        Diagnostics diagnostics;
        JsonDocument::parse(text_file(part), diagnostics);
        EXPECT_EQ(diagnostics.all.at(0).hint, "the file may have been cut short") << part;
    }
}

std::string random_json(std::mt19937& random, int depth) {
    const std::vector<std::string> scalars{"0", "-1.5e+3", "true", "false", "null", "\"\"", "\"a,]}é\""};
    if (depth == 0 || random() % 4 == 0) return scalars[random() % scalars.size()];
    const bool is_object = random() % 2 == 0;
    std::string text = is_object ? "{" : "[";
    for (unsigned i = 0, count = random() % 5; i < count; ++i) {
        text += (i > 0 ? "," : "") + (is_object ? "\"k" + std::to_string(i) + "\":" : "") +
                random_json(random, depth - 1);
    }
    return text + (is_object ? "}" : "]");
}

std::string written(JsonValue value) {
    if (value.is_string()) return '"' + std::string(*value.text()) + '"';
    if (!value.is_array() && !value.is_object()) return std::string(value.text().value_or("null"));
    std::string text;
    for (const JsonValue each : value.is_object() ? value.members() : value.items()) {
        text += (text.empty() ? "" : ",") + (value.is_object() ? '"' + std::string(each.key()) + "\":" : "") +
                written(each);
    }
    return value.is_object() ? "{" + text + "}" : "[" + text + "]";
}

TEST(Json, RandomDocumentsSurviveARoundTripButNoTruncation) {
    std::mt19937 random(1);
    for (int i = 0; i < 300; ++i) {
        const std::string text = "[" + random_json(random, 4) + "]";
        Diagnostics diagnostics;
        EXPECT_EQ(written(JsonDocument::parse(text_file(text), diagnostics).value().root()), text);
        EXPECT_FALSE(JsonDocument::parse(text_file(text.substr(0, random() % text.size())), diagnostics));
        EXPECT_EQ(diagnostics.error_count, 1U);
    }
}

}  // namespace
}  // namespace assetc::test
