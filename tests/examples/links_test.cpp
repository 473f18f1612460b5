// The links between the pages of the manual.

#include <algorithm>
#include <cctype>
#include <set>
#include <sstream>

#include "support/files.h"

namespace assetc::test {
namespace {

struct PageLinks {
    std::set<std::string> anchors;
    std::vector<std::string> targets;
};

// As GitHub makes them, of a heading in ASCII.
std::string anchor_of(std::string_view heading) {
    std::string anchor;
    for (const unsigned char c : heading) {
        if (c == ' ') anchor += '-';
        if (std::isalnum(c) != 0 || c == '-' || c == '_') anchor += static_cast<char>(std::tolower(c));
    }
    return anchor;
}

PageLinks links_of(const fs::path& page) {
    PageLinks links;
    std::istringstream lines(read_file(page));
    bool in_code = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) in_code = !in_code;
        if (in_code) continue;
        if (line.starts_with('#')) links.anchors.insert(anchor_of(line.substr(line.find(' ') + 1)));
        for (auto at = line.find("]("); at != std::string::npos; at = line.find("](", at + 1)) {
            const bool quoted = std::ranges::count(line.substr(0, at), '`') % 2 == 1;
            if (!quoted) links.targets.push_back(line.substr(at + 2, line.find(')', at) - at - 2));
        }
    }
    return links;
}

std::vector<std::string> broken_links(const fs::path& page) {
    std::vector<std::string> broken;
    for (const std::string& target : links_of(page).targets) {
        if (target.find("://") != std::string::npos) continue;
        const std::size_t mark = target.find('#');
        const fs::path file = mark == 0 ? page : page.parent_path() / target.substr(0, mark);
        if (!fs::exists(file) ||
            (mark != std::string::npos && !links_of(file).anchors.contains(target.substr(mark + 1))))
            broken.push_back(target);
    }
    return broken;
}

TEST(Manual, EachLinkLeadsToAFileAndAHeadingThatExist) {
    const fs::path readme = source_dir() / "README.md";
    EXPECT_EQ(broken_links(readme), std::vector<std::string>{});
    const std::vector<std::string> listed = links_of(readme).targets;
    for (const fs::path& page : fs::directory_iterator(source_dir() / "docs")) {
        if (page.extension() != ".md") continue;
        EXPECT_EQ(broken_links(page), std::vector<std::string>{}) << page;
        EXPECT_GT(std::ranges::count(listed, "docs/" + page.filename().string()), 0)
            << page << " is not in the README";
    }
}

TEST(Manual, ABrokenLinkIsNoticed) {
    const TempDir folder;
    write_file(folder / "a.md",
               "# A `map`'s layers\n[1](#a-maps-layers) [2](a.md#gone) `[](x)` [3](b.md)\n```\n# gone\n```");
    EXPECT_EQ(broken_links(folder / "a.md"), (std::vector<std::string>{"a.md#gone", "b.md"}));
}

}  // namespace
}  // namespace assetc::test
