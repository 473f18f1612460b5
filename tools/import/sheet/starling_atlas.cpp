#include <array>
#include <map>

#include "import/sheet/descriptor.h"
#include "import/sheet/import_atlas.h"
#include "import/text/sniff.h"
#include "import/text/xml_document.h"

namespace assetc {
namespace {

std::optional<DescribedFrame> starling_frame(XmlElement element) {
    static constexpr auto known =
        std::to_array<std::string_view>({"name", "x", "y", "width", "height", "rotated", "frameX", "frameY",
                                         "frameWidth", "frameHeight", "pivotX", "pivotY"});
    element.warn_of_unknown(known, {});
    const auto name = element.require<std::string>("name");
    const auto x = element.require_in("x", -atlas_reach, atlas_reach);
    const auto y = element.require_in("y", -atlas_reach, atlas_reach);
    const auto width = element.require_in("width", 0, atlas_reach);
    const auto height = element.require_in("height", 0, atlas_reach);

    DescribedFrame frame{.turns = element.get("rotated", false) ? 1 : 0, .place = element.place()};
    frame.size = {element.get_in("frameWidth", 0, atlas_reach).value_or(0),
                  element.get_in("frameHeight", 0, atlas_reach).value_or(0)};
    frame.left = -element.get_in("frameX", -atlas_reach, atlas_reach).value_or(0);
    frame.top = -element.get_in("frameY", -atlas_reach, atlas_reach).value_or(0);
    const auto pivot_x = element.get_in<float>("pivotX", -atlas_reach, atlas_reach);
    const auto pivot_y = element.get_in<float>("pivotY", -atlas_reach, atlas_reach);
    if (!name || !x || !y || !width || !height) return std::nullopt;

    frame.sprite.name = *name;
    if (pivot_x || pivot_y) frame.sprite.pivot = Vec2{pivot_x.value_or(0), pivot_y.value_or(0)};
    frame.stored = {*x, *y, *width, *height};
    if (frame.size.width == 0 || frame.size.height == 0) {
        frame.size = turned(frame.stored, frame.turns).size();
        frame.left = frame.top = 0;
    }
    return frame;
}

// Adobe Animate writes a pivot only on the first of a run of numbered frames.
void share_starling_pivots(std::vector<DescribedFrame>& frames, Numbering numbering) {
    std::map<std::string, std::optional<Vec2>> pivots;
    for (DescribedFrame& frame : frames) {
        const std::string& name = frame.sprite.name;
        const std::size_t stem = number_start(name, numbering);
        if (stem == name.size()) continue;
        std::optional<Vec2>& shared = pivots[name.substr(0, stem)];
        if (frame.sprite.pivot) shared = frame.sprite.pivot;
        frame.sprite.pivot = shared;
    }
}

}  // namespace

bool is_starling_atlas(SourceFile file) {
    const std::vector<std::string> names = xml_first_names(file.bytes, 2);
    return !names.empty() && (names.front() == "TextureAtlas" || names.back() == "SubTexture");
}

void import_starling_atlas(ImportContext& context, SourceFile file) {
    const auto document = XmlDocument::parse(file, context.diagnostics());
    if (!document) return;
    const XmlElement root = document->root();
    if (const XmlElement sprite = root.child("sprite")) {
        context.diagnostics().error(sprite.place(), "unsupported-atlas",
                                    "TexturePacker's generic XML is not supported",
                                    "export the sheet as JSON, or as Starling's XML");
        return;
    }
    DescribedPage page{.image = std::string(trim(root.string("imagePath"))),
                       .place = root.place("imagePath")};
    const Size size{root.get("width", 0), root.get("height", 0)};
    if (size.width > 0 && size.height > 0) page.size = size;
    for (const XmlElement element : root.children()) {
        if (element.name() != "SubTexture") {
            context.diagnostics().warning(element.place(), "unknown-element",
                                          "unknown element " + quote(element.name()),
                                          "did you mean 'SubTexture'?");
        } else if (auto frame = starling_frame(element)) {
            page.frames.push_back(std::move(*frame));
        }
    }
    // Animate and Flash add four digits to a symbol's name, which may end in a number of its own.
    Numbering numbering{.nameless = true};
    if (mentions_any(file.bytes, {"Created with Adobe"})) numbering.most_digits = 4;
    share_starling_pivots(page.frames, numbering);
    add_atlas(context, file, {.pages = {std::move(page)}, .numbering = numbering});
}

}  // namespace assetc
