#include <gtest/gtest.h>

#include <array>
#include <random>

#include "import/text/xml_document.h"
#include "text_file.h"

namespace assetc::test {
namespace {

TEST(Xml, ReadsAttributesChildrenAndText) {
    Diagnostics diagnostics;
    const auto document =
        XmlDocument::parse(text_file("\n<?xml version='1.0'?><!DOCTYPE a SYSTEM 'a.dtd'><a s='&lt;&#233;' "
                                     "n=' 7 '><b/><c>x<!-- -->y<![CDATA[<]]></c><b k='Two'> </b></a>"),
                           diagnostics);
    ASSERT_TRUE(document) << summary(diagnostics);
    const XmlElement root = document->root();
    EXPECT_EQ(root.string("s"), "<é");
    EXPECT_EQ(root.get("n", 0), 7);
    EXPECT_EQ(root.children().size(), 3U);
    EXPECT_EQ(root.children("b").size(), 2U);
    EXPECT_EQ(root.child("c").text(), "xy<");
    EXPECT_EQ(root.child("b").next("b").text(), " ");
    EXPECT_EQ(root.child("b").next("b").choose<int>("k", {{"one", 1}, {"two", 2}}), 2);
    EXPECT_EQ(root.child("absent").child("too").get("n", 3), 3);
    EXPECT_EQ(summary(diagnostics), "");
}

TEST(Xml, GivesTheTextThatWasMeant) {
    std::string lines;
    for (int i = 0; i <= 100'000; ++i) lines += "a line<br>\n";
    const std::vector<TextCase> cases{
        {"<a>&amp;lt;&gt;&quot;&apos;&#x1F600;&#13; R&D & co;</a>", "&lt;>\"'😀\r R&D & co;"},
        {"<a>e&#x301; e<!-- -->\u0301 \\n\u0303</a>", "é é \\ñ"},
        {"<a><![CDATA[&lt;]]> <![CDATA[]]>\t<?b <c?>\n<!-- -->&lt;<b/>d</a>", "&lt; \t\n<d"},
        {"<a>\n<![CDATA[b]]>\n</a>", "b"},
        {"<!--> &nbsp; --><!DOCTYPE a SYSTEM '<!ENTITY &b;'><a>c</a>", "c"},
        {"<!DOCTYPE a [<!-- <!ENTITY b 'c'> --><!ATTLIST a b CDATA #IMPLIED>]><a>c</a>", "c"},
        {"<?xml-stylesheet href='encoding.xsl' type='text/xsl'?><a>é</a>", "é"},
        {"<a><![CDATA[" + lines + "]]></a>", lines}};
    for (const auto& [given, expected] : cases) {
        Diagnostics diagnostics;
        const auto document = XmlDocument::parse(text_file(given), diagnostics);
        ASSERT_TRUE(document) << summary(diagnostics);
        EXPECT_TRUE(document->root().text() == expected) << given.substr(0, 100);
    }
    Diagnostics diagnostics;
    const auto document = XmlDocument::parse(text_file("<a b='e&#x301;\t&#9;\n&#10;<'/>"), diagnostics);
    EXPECT_EQ(document.value().root().string("b"), "é \t \n<");
}

TEST(Xml, ReportsEachFaultAtItsLineAndCharacter) {
    Diagnostics diagnostics;
    const std::string text =
        "<a long='" + std::string(1000, 'x') + "' é='é' n='12px'\r\n  r='9'>\r\n <b/><b/><laier/></a>";
    const XmlDocument document = XmlDocument::parse(text_file(text), diagnostics).value();
    EXPECT_FALSE(document.root().get<int>("n"));
    EXPECT_FALSE(document.root().get_in("r", 1, 8));
    EXPECT_FALSE(document.root().only_child("b").require<int>("id"));
    document.root().warn_of_unknown(std::array<std::string_view, 3>{"long", "é", "n"},
                                    std::array<std::string_view, 2>{"b", "layer"});
    EXPECT_EQ(summary(diagnostics),
              "1:1018 bad-number: n: '12px' has a unit or other text, 'px', after the number\n"
              "2:3 bad-number: r: '9' is not in the range 1 to 8\n"
              "3:6 repeated-element: <b> is given twice in this <a>\n"
              "3:2 missing-value: <b> needs the attribute 'id'\n"
              "2:3 unknown-attribute: <a> has no attribute 'r'; it is ignored\n"
              "3:10 unknown-element: <a> has no element 'laier'; it is ignored");
    EXPECT_TRUE(diagnostics.all.back().hint.starts_with("did you mean 'layer'?"));
}

TEST(Xml, NamesWhyItIsMalformed) {
    std::string deep;
    for (int i = 0; i < 101; ++i) deep = "<a>" + deep.append("</a>");
    const std::vector<std::array<std::string, 3>> cases{
        {"<a>\n<b x='>'/>", "2:10 bad-xml", "never closed"},
        {"<a>\n <b>\n</a>\n", "3:3 bad-xml", "never closed"},
        {"<a><b>\n</c></a>", "2:3 bad-xml", "misspelt"},
        {"<a x='1' x='2'/>", "1:10 repeated-attribute", "'x' is given twice"},
        {"<a x=1></a>", "1:6 bad-xml", "plain quotes"},
        {"<a x=“1”/>", "1:6 bad-xml", "plain quotes"},
        {"<a><b x='1", "1:10 bad-xml", "cut short"},
        {"<a>\n<!-- b</a>", "2:10 bad-xml", "comment"},
        {"<a>1 < 2</a>", "1:7 bad-xml", "&lt;"},
        {"<a/>\n<b/>", "2:1 bad-xml", "<b> is a second root element"},
        {"<a/>\n x", "2:2 bad-xml", "text outside the root element"},
        {"<!-- -->", "1:1 bad-xml", "no XML element"},
        {"<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", "1:34 bad-entity",
         "entity declarations are not supported"},
        {"<!DOCTYPE a [<!ATTLIST a b CDATA 'c'>]><a/>", "1:11 bad-xml", "default values of attributes"},
        {"<a b='<? &#0;'/>", "1:10 bad-entity", "'&#0;' stands for no character"},
        {"<a b='<!--'>&#xD800;</a>", "1:13 bad-entity", "'&#xD800;' stands for no character"},
        {"<a>b<c/>&é:d;</a>", "1:9 bad-entity", "'&é:d;' stands for no character"},
        {deep, "1:301 limit", "nested more than 100 deep"}};
    for (const auto& [given, start, cause] : cases) {
        Diagnostics diagnostics;
        XmlDocument::parse(text_file(given), diagnostics);
        expect_one_fault(diagnostics, start, cause);
    }
}

TEST(Xml, RefusesEveryTruncationAndSurvivesDamage) {
    const std::string whole =
        "<?xml version='1.0'?><!-- c --><a x=\"1\" y='&amp;'><b>t<![CDATA[d]]></b><c/></a>";
    std::mt19937 random(1);
    for (std::size_t i = 0; i < 3000; ++i) {
        std::string text = whole.substr(0, i);
        for (int edits = 0; i >= whole.size() && edits < 3; ++edits)
            text[random() % text.size()] = "<>/'\"=!-[ a"[random() % 11];
        Diagnostics diagnostics;
        const bool parsed = XmlDocument::parse(text_file(text), diagnostics).has_value();
        EXPECT_TRUE(parsed ? i >= whole.size() : diagnostics.failed()) << text;
    }
}

}  // namespace
}  // namespace assetc::test
