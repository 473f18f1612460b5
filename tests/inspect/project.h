// A content folder in a temporary place, and assetc run on it.
#pragma once

#include <nlohmann/json.hpp>

#include "model/image.h"
#include "support/files.h"

namespace assetc::test {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// Names that would break an output that did not treat them as text. Each can be a file's name.
const Words& awkward_names();

/// A transparent frame with seeded, visible noise in `visible`.
Image noise_in(Size size, Rect visible, unsigned seed);

Image read_png(const fs::path& path);

/// The files below a folder, as sorted relative paths.
Words files_below(const fs::path& folder);

class Project {
public:
    /// Writes below content/.
    void add(const std::string& name, std::string_view text) const;
    void add(const std::string& name, const Image& image) const;

    /// Builds content/, and throws if that fails.
    void build(const Words& options = {}, const std::string& pack = "content.apak") const;

    Ran assetc(Words arguments) const;

    /// What a command that must succeed prints.
    std::string output(const Words& arguments) const;
    Json json(const Words& arguments) const { return Json::parse(output(arguments)); }

    fs::path operator/(const fs::path& name) const { return folder_ / name; }

private:
    TempDir folder_;
};

/// Parses the JSON that a test expects.
Json parsed(std::string_view text);

/// Expects all of `part` in `whole`, which may have more fields. Lists must be equally long.
void expect_within(const Json& whole, const Json& part, const std::string& path = "");

#define EXPECT_MENTIONS(text, part) EXPECT_NE((text).find(part), std::string::npos) << (text)

}  // namespace assetc::test
