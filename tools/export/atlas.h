// A pack as other engines' atlas formats see it, and the writers of those formats.
#pragma once

#include <string>
#include <vector>

#include "assetrt/pack.h"
#include "inspect/read/pixels.h"

namespace assetc {

/// A sprite on an exported page. Lengths are in the page's pixels.
struct ExportFrame {
    const assetrt::Sprite* sprite = nullptr;
    Rect rect;  ///< As it lies. A sprite with no visible pixel gets one transparent pixel.
    bool rotated = false;
    Size size;
    Rect trim;

    bool trimmed() const { return trim.size() != size; }
    Vec2 pivot_fraction() const;
    /// The nine-slice borders, which the sprite must have.
    assetrt::Borders borders() const;
};

struct ExportPage {
    assetrt::Page page;
    assetrt::PageId source;  ///< The pack's page, if this is that as it lies.
    std::string image;       ///< The file's name.
    std::string companion;   ///< Likewise; empty if it has none.
    float scale = 1;
    std::vector<ExportFrame> frames;
    std::vector<const assetrt::Animation*> animations;  ///< Those whose first frame is here.
};

struct ExportAtlas {
    const assetrt::Pack* pack = nullptr;
    std::string name;
    bool premultiplied = false;
    std::vector<ExportPage> pages;
    std::vector<std::string> sound_files;  ///< By sound, where the format has them.

    /// `name-0`, `name-1`, ...
    std::string page_stem(std::size_t page) const;

    /// `name.ext`, `name-1.ext`, `name-2.ext`, ...: the first keeps its name as pages come and go.
    std::string descriptor_name(std::size_t page, std::string_view extension) const;
};

/// An animation as a plain list. A ping-pong is spelt out: all its passes if it ends, or else there and back.
std::vector<const assetrt::Frame*> listed_frames(const assetrt::Animation& animation);

/// A file to write.
struct ExportFile {
    std::string name;
    std::string text;
};

std::vector<ExportFile> write_texturepacker_hash(const ExportAtlas& atlas);
std::vector<ExportFile> write_texturepacker_array(const ExportAtlas& atlas);
std::vector<ExportFile> write_phaser(const ExportAtlas& atlas);
std::vector<ExportFile> write_libgdx(const ExportAtlas& atlas);
std::vector<ExportFile> write_starling(const ExportAtlas& atlas);
std::vector<ExportFile> write_own_json(const ExportAtlas& atlas);

/// Whether a libGDX atlas lists an animation: its regions cannot share a name with a sprite's.
bool libgdx_lists(const assetrt::Pack& pack, const assetrt::Animation& animation);

/// A name as a format can hold it. What it cannot hold becomes `%XX`.
std::string libgdx_name(std::string_view name);
std::string starling_name(std::string_view name);

}  // namespace assetc
