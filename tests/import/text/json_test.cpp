#include <gtest/gtest.h>

#include <array>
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

TEST(Json, PlacesAStringThatHoldsQuotesAndBackslashes) {
    Diagnostics diagnostics;
    const auto document = JsonDocument::parse(text_file(R"(["\\","\"a\\\"",/*"*/"",/**/7])"), diagnostics);
    std::string found;
    for (const JsonValue item : document.value().root().items())
        found += std::to_string(item.place().column) + "=" + std::string(item.text().value()) + " ";
    EXPECT_EQ(found, R"(2=\ 7="a\" 22= 29=7 )");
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
    const std::vector<std::array<std::string, 3>> cases{
        {"{\"a\": [1,\n", "2:1 bad-json", "never closed"},
        {R"({"a": [1}})", "1:9 bad-json", "Missing a comma or ']'"},
        {"[1, ]", "1:5 bad-json", "comma after the last value"},
        {"[1 2]", "1:4 bad-json", "Missing a comma"},
        {R"({"a": 1,5})", "1:9 bad-json", "decimal comma"},
        {"[12px]", "1:4 bad-json", "no unit"},
        {"[.5]", "1:2 bad-json", "starts with a digit"},
        {"[True]", "1:2 bad-json", "true, false and null"},
        {"['a']", "1:2 bad-json", "plain double quotes"},
        {"{a: 1}", "1:2 bad-json", "plain double quotes"},
        {R"({"a" 1})", "1:6 bad-json", "Missing a colon"},
        {"[\"a\n\"]", "1:4 bad-json", "ends on its line"},
        {R"(["art\hero"])", "1:6 bad-json", "in a path"},
        {R"(["\ud83d"])", "1:3 bad-json", "surrogate pair"},
        {R"(["\ude00"])", "1:", "surrogate pair"},
        {"{}}", "1:3 bad-json", "close too early"},
        {R"({"a": 1, "b": {"a": 2}, "a": 3})", "1:25 repeated-key",
         "'a' is given twice, with different values"},
        {std::string(101, '['), "1:101 limit", "nested more than 100 deep"}};
    for (const auto& [given, start, cause] : cases) {
        Diagnostics diagnostics;
        JsonDocument::parse(text_file(given), diagnostics);
        expect_one_fault(diagnostics, start, cause);
    }
}

TEST(Json, ThatIsCutAnywhereIsSaidToBe) {
    const std::string whole = R"({"a": [null, true, -1.5e+3, "]\n\u00e9\ud83d\ude00"], "b": {}})";
    for (std::size_t size = 1; size < whole.size(); ++size) {
        const std::string part = whole.substr(0, size);
        Diagnostics diagnostics;
        JsonDocument::parse(text_file(part), diagnostics);
        expect_one_fault(diagnostics, "1:", "cut short");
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
