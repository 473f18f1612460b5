#include "import/text/numbers.h"

#include <gtest/gtest.h>

#include <locale>

#include "text_file.h"

namespace assetc::test {
namespace {

template <class T>
std::string cause(std::string_view text) {
    const Parsed<T> parsed = parse_value<T>(text);
    return parsed ? "accepted" : parsed.error().cause;
}

TEST(Numbers, AreReadAsPeopleTypeThem) {
    for (const char* sixty : {"60", " 60\t", "+6e1", "60.0", "060", "600E-1", "60.", "60\u00A0"}) {
        EXPECT_EQ(parse_value<int>(sixty).value_or(0), 60) << sixty;
        EXPECT_EQ(parse_value<float>(sixty).value_or(0), 60) << sixty;
    }
    EXPECT_EQ(parse_value<double>("-.5").value_or(0), -0.5);
    EXPECT_EQ(parse_value<std::int64_t>("9223372036854775807").value_or(0), INT64_MAX);
    EXPECT_EQ(parse_value<std::uint32_t>("4294967295").value_or(0), UINT32_MAX);
}

TEST(Numbers, IgnoreALocaleWithADecimalComma) {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    EXPECT_EQ(parse_value<float>("1.5").value_or(0), 1.5F);
    EXPECT_FALSE(parse_value<float>("1,5"));
    std::locale::global(before);
}

TEST(Numbers, NameTheCauseOfANearMiss) {
    const std::vector<TextCase> cases{{"1,5", "has a decimal comma or a thousands separator"},
                                      {"12px", "has a unit or other text, 'px', after the number"},
                                      {"nan", "is not a finite number"},
                                      {"-Infinity", "is not a finite number"},
                                      {"info", "is not a number"},
                                      {"+-1", "is not a number"},
                                      {" ", "is empty, where a number is needed"},
                                      {"1 000", "has separators among its digits"},
                                      {"\u22125", "has a typographic dash for a minus sign"},
                                      {"0x10", "is hexadecimal"},
                                      {"1e999", "is too large or too small a number"}};
    for (const auto& [given, expected] : cases) {
        EXPECT_EQ(cause<float>(given), expected);
        EXPECT_EQ(cause<int>(given), expected);
    }
    EXPECT_EQ(cause<float>("1e39"), "is too large a number");
    EXPECT_EQ(cause<int>("1.5"), "is not a whole number");
    EXPECT_EQ(cause<std::uint32_t>("-1"), "is not in the range 0 to 4294967295");
    EXPECT_EQ(cause<int>("2147483648"), "is not in the range -2147483648 to 2147483647");
}

TEST(Booleans, AreWordsOrDigits) {
    for (const char* yes : {"1", "True", " yes ", "ON", "1.0"})
        EXPECT_TRUE(parse_value<bool>(yes).value_or(false)) << yes;
    for (const char* no : {"0", "FALSE", "No", "off"})
        EXPECT_FALSE(parse_value<bool>(no).value_or(true)) << no;
    for (const char* neither : {"2", "", "maybe"})
        EXPECT_EQ(cause<bool>(neither), "is neither true nor false");
}

TEST(Colours, HaveTheirAlphaAtEitherEnd) {
    const auto color = [](std::string_view text, AlphaAt alpha) {
        return parse_color(text, alpha).value_or(Color{});
    };
    EXPECT_EQ(color(" #0A0b0C", AlphaAt::start), (Color{10, 11, 12, 255}));
    EXPECT_EQ(color("01020304", AlphaAt::end), (Color{1, 2, 3, 4}));
    EXPECT_EQ(color("#01020304", AlphaAt::start), (Color{2, 3, 4, 1}));
    EXPECT_EQ(color("#f18", AlphaAt::end), (Color{255, 17, 136, 255}));
    for (const char* wrong : {"red", "#12345", "", "#-12345", "#123456789"})
        EXPECT_EQ(cause<Color>(wrong), "is not a colour");
}

}  // namespace
}  // namespace assetc::test
