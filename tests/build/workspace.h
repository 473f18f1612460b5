// A content folder to fill, build and read back.
#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "assetrt/pack.h"
#include "build/build.h"
#include "model/image.h"
#include "support/files.h"

namespace assetc::test {

class Workspace {
public:
    Workspace();

    TempDir dir;
    BuildRequest request;  ///< Builds content/ into out.apak, with cache/.

    fs::path source(const std::string& name) const { return dir / "content" / name; }
    void write(const std::string& name, std::string_view bytes) const { write_file(source(name), bytes); }
    void draw(const std::string& name, const Image& image) const;

    BuildResult build() const { return assetc::build(request); }

    /// Builds, which must succeed, and opens the result.
    assetrt::Pack pack() const;

    std::string pack_bytes() const { return read_file(request.pack); }

    /// What a build with no cache gives, elsewhere; empty if it fails.
    std::string clean_bytes() const;

    /// Builds, and gives a line for each diagnostic: `file:line:column: error[code]: message (hint)`.
    std::string messages() const;
};

std::string messages_of(const BuildResult& result);

/// The files that a build imported, with spaces between.
std::string imported_by(const BuildResult& result);

/// The sizes of the files in a folder, added up.
std::uintmax_t folder_bytes(const fs::path& folder);

Image plain_image(Size size, Color color);

/// Opaque pixels of any colour.
Image noise_image(Size size, unsigned seed);

/// A ragged shape with soft edges and hidden colour, somewhere in its frame.
Image random_sprite(std::mt19937& random, int longest_side);

/// `image` at x, y in a transparent frame.
Image framed(const Image& image, Size frame, int x, int y);

/// All pages, with straight alpha unless they are of a block format.
std::vector<Image> pages_of(const assetrt::Pack& pack);

/// A sprite's untrimmed frame, put together from its page.
Image frame_of(const assetrt::Sprite& sprite, const std::vector<Image>& pages);

/// The names of some assets, with spaces between.
template <class Assets>
std::string names_of(const Assets& assets) {
    std::string names;
    for (const auto& asset : assets) names.append(names.empty() ? "" : " ").append(asset.name);
    return names;
}

/// A scene that shows each of the files.
std::string scene_showing(const std::vector<std::string>& files);

/// Checks a sprite's pixels, trim, box and mask against a naive computation from its source.
void expect_faithful(const assetrt::Pack& pack, const std::vector<Image>& pages, const std::string& name,
                     Image source);

#define EXPECT_HAS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, text)

}  // namespace assetc::test
