#include <gtest/gtest.h>

#include <array>

#include "import/text/decode_text.h"
#include "import/text/sniff.h"
#include "model/names.h"
#include "text_file.h"

namespace assetc::test {
namespace {

using namespace std::string_literals;

template <class Char>
std::string wide_bytes(std::basic_string_view<Char> text, bool big_endian) {
    std::string bytes;
    for (const Char unit : text) {
        for (std::size_t i = 0; i < sizeof unit; ++i) {
            bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof unit - 1 - i : i));
        }
    }
    return bytes;
}

std::string decoded(const std::string& bytes) {
    Diagnostics diagnostics;
    const auto text = decode_text(text_file(bytes), diagnostics);
    EXPECT_EQ(text.has_value(), !diagnostics.failed());
    return text ? *text + summary(diagnostics) : summary(diagnostics);
}

TEST(DecodeText, EveryUnicodeFormGivesTheSameText) {
    const std::u16string_view utf16 = u"\uFEFF<é\r\n😀\rz\n";
    const std::u32string_view utf32 = U"\uFEFF<é\r\n😀\rz\n";
    EXPECT_EQ(decoded("\xEF\xBB\xBF<é\r\n😀\rz\n"), "<é\n😀\nz\n");
    for (const bool big_endian : {false, true}) {
        for (const std::size_t skipped_mark : {0, 1}) {
            EXPECT_EQ(decoded(wide_bytes(utf16.substr(skipped_mark), big_endian)), "<é\n😀\nz\n");
            EXPECT_EQ(decoded(wide_bytes(utf32.substr(skipped_mark), big_endian)), "<é\n😀\nz\n");
        }
    }
}

TEST(DecodeText, FollowsADeclaredCodePage) {
    const auto declaring = [](const std::string& name) {
        return "\n<?xml version='1.0' encoding = \"" + name + "\"?>";
    };
    const std::vector<std::array<std::string, 3>> cases{{"ISO-8859-1", "\xE9\xDF ", "éß "},
                                                        {"iso-8859-2", "\xB3\xF8", "łř"},
                                                        {"Windows-1250", "\x9A\xB9", "šą"},
                                                        {"cp1251", "\xC6\xFF", "Жя"},
                                                        {"windows-1252", "\x80\x9C", "€œ"},
                                                        {"ISO-8859-15", "\xA4", "€"},
                                                        {"utf-16", "é", "é"},
                                                        {"Shift_JIS", "\x93\xFA\x96\x7B", "日本"},
                                                        {"Martian", "plain", "plain"}};
    for (const auto& [name, bytes, text] : cases)
        EXPECT_EQ(decoded(declaring(name) + bytes), declaring(name) + text);
    EXPECT_EQ(decoded("\xEF\xBB\xBF" + declaring("latin1") + "é"), declaring("latin1") + "é");
    EXPECT_NE(decoded(declaring("latin1") + "é").find("looks like UTF-8"), std::string::npos);
}

TEST(DecodeText, NamesWhyAFileIsNotText) {
    const std::vector<TextCase> cases{
        {"", "0:0 empty-file: the file is empty"},
        {"\xEF\xBB\xBF \r\n", "0:0 empty-file: the file is empty"},
        {"version https://git-lfs.github.com/spec/v1\n",
         "0:0 lfs-pointer: this is a Git LFS pointer, not the file itself"},
        {"a\r\n<<<<<<< HEAD\nb\n=======\n", "2:1 merge-conflict: the file holds merge conflict markers"},
        {"a\r\né\xE9", "2:2 bad-encoding: the text is not valid UTF-8"},
        {"ab\xE0\x80\x80", "1:3 bad-encoding: the text is not valid UTF-8"},
        {"ab\xED\xA0\x80", "1:3 bad-encoding: the text is not valid UTF-8"},
        {"\xFF\xFEx\0\0\xD8"s, "1:2 bad-encoding: the text is not valid UTF-16LE"},
        {"ab\xF4\x90\x80\x80", "1:3 bad-encoding: the text is not valid UTF-8"},
        {"ab\0"s, "1:3 bad-encoding: this is not a text file: it holds a zero byte"},
        {"<?xml encoding='martian'?>\xB0", "1:1 bad-encoding: the encoding 'martian' is not supported"}};
    for (const auto& [given, expected] : cases) EXPECT_EQ(decoded(given), expected);
}

TEST(Accents, AreComposedButLookAlikesStay) {
    EXPECT_EQ(compose_accents("e\u0323 e\u0323\u0302"), "\u1EB9 \u1EC7");
    EXPECT_EQ(compose_accents("\u304B\u3099 \u1112\u1161\u11AB"), "\u304C \uD55C");
    EXPECT_EQ(compose_accents("\uFA10 \u0958"), "\uFA10 \u0958");
}

TEST(DecodeText, CanBeLenient) {
    Diagnostics diagnostics;
    EXPECT_EQ(decode_text(text_file(""), diagnostics, EmptyText::allow), "");
    EXPECT_EQ(decode_text_leniently(text_file("<<<<<<< a\r\n\xFF")), "<<<<<<< a\n\uFFFD");
}

TEST(Sniff, FindsTheRootOfBrokenXml) {
    const std::vector<TextCase> cases{
        {"\n\n<?xml version='1.0'?><!-- <map> --><!DOCTYPE x [<!ELEMENT y ANY>]><scene a=", "scene"},
        {"<!--" + std::string(100'000, ' ') + "--><scene>", "scene"},
        {std::string(4093, ' ') + "<scene>", "scene"},
        {"<!----><scene ", "scene"},
        {"<?note <b> ?><!--> <c> --><!DOCTYPE d SYSTEM '<e>' [<!NOTATION f SYSTEM '<g>'>]><scene>", "scene"},
        {wide_bytes<char16_t>(u"\uFEFF<map\r\n>", true), "map"},
        {"1 < 2", ""},
        {"", ""}};
    for (const auto& [given, expected] : cases) EXPECT_EQ(xml_root_name(text_file(given).bytes), expected);
}

TEST(Sniff, FindsTheTopLevelKeysOfBrokenJson) {
    const std::vector<TextCase> cases{
        {R"({"a": {"inner": 1}, /* "no": */ "b" : ["x:", {"y": "}\""}], "c": 1,5 "d":)", "a b c d "},
        {"{\"a\": \"never closed,\n\"b\": 1}", "a b "},
        {wide_bytes<char16_t>(u"{\"a\":1}", false), "a "},
        {R"([{"a": 1}])", ""},
        {"\"", ""}};
    for (const auto& [given, expected] : cases) {
        std::string keys;
        for (const std::string& key : json_top_level_keys(text_file(given).bytes)) keys += key + " ";
        EXPECT_EQ(keys, expected);
    }
}

}  // namespace
}  // namespace assetc::test
