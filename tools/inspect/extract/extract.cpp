#include "inspect/extract/extract.h"

#include <mutex>

#include <fmt/format.h>

#include "import/image/encode_png.h"
#include "inspect/describe/describe.h"
#include "inspect/describe/print.h"
#include "inspect/extract/file_names.h"
#include "inspect/read/assets.h"
#include "inspect/read/open_pack.h"
#include "inspect/read/pixels.h"
#include "system/parallel.h"
#include "system/paths.h"

namespace assetc {
namespace {

class Extraction {
public:
    Extraction(const assetrt::Pack& pack, OutputFolder& folder)
        : pack_(pack),
          folder_(folder),
          rules_{.ignores_case = folder.ignores_case(), .windows = on_windows},
          on_page_(sprites_by_page(pack)) {
        std::vector<std::string_view> names;
        for (const assetrt::Sprite& sprite : pack.sprites()) names.push_back(sprite.name);
        sprite_files_ = file_names(names, ".png", "sprites");
    }

    void write_pages_and_their_sprites() const {
        for_each_batch_of_pages(pack_, assetrt::Alpha::straight, [&](const auto& pages) {
            parallel_for(pages.size(), [&](std::size_t i) { write_levels(pages[i]); });
            for (const assetrt::PagePixels& page : pages) write_sprites(page);
        });
    }

    void write_masks_and_empty_sprites() const {
        parallel_for(sprite_files_.size(), [&](std::size_t i) {
            const assetrt::SpriteId id{static_cast<std::uint32_t>(i)};
            const assetrt::Sprite& sprite = pack_.sprite(id);
            if (sprite.is_glyph) return;
            const auto turn = turn_for(sprite);
            write_png("masks/" + sprite_files_[i], mask_image(value_or_throw(pack_.mask(id)), sprite.size));
            if (!sprite.page)
                write_png("sprites/" + sprite_files_[i], Image::blank(stored_frame(sprite).size));
        });
    }

    void write_files(const KindInfo& info) {
        const std::vector<std::string> files = file_names(info.kind, "");
        if (!files.empty() || info.kind == AssetKind::data) folder_.add_folder(std::string(info.plural));
        for (std::uint32_t i = 0; i < files.size(); ++i) {
            const assetrt::SectionBytes file =
                value_or_throw(assetrt::tooling::read_blob(pack_, {info.kind, i}));
            folder_.write(fmt::format("{}/{}", info.plural, files[i]),
                          {reinterpret_cast<const char*>(file.bytes.data()), file.bytes.size()});
        }
    }

    void write_fonts() {
        const std::vector<std::string> files = file_names(AssetKind::font, ".json");
        for (std::uint32_t i = 0; i < files.size(); ++i) {
            Describer describer(pack_);
            folder_.write("fonts/" + files[i],
                          tree::to_json(describe_asset(describer, {AssetKind::font, i}, Depth::full)));
        }
    }

    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    std::vector<std::string> file_names(AssetKind kind, std::string_view extension) {
        std::vector<std::string_view> names;
        for (const PackedAsset asset : assets_in(pack_, kind)) names.push_back(name_of(pack_, asset));
        return file_names(names, extension, plural_of(kind));
    }

    std::vector<std::string> file_names(std::span<const std::string_view> names, std::string_view extension,
                                        std::string_view folder) {
        std::vector<std::string> files = file_names_for(names, extension, rules_);
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (files[i] == with_extension(names[i], extension)) continue;
            warnings_.push_back(fmt::format("'{}' is written as '{}/{}'", names[i], folder, files[i]));
        }
        return files;
    }

    // A frame may take a gigabyte though its trim is tiny, so vast ones are made one at a time.
    std::unique_lock<std::mutex> turn_for(const assetrt::Sprite& sprite) const {
        constexpr float vast = 4096 * 4096;
        const Vec2 size = to_vec2(sprite.size) * std::max(sprite.scale, 1.0F);
        return size.x * size.y > vast ? std::unique_lock(vast_frames_) : std::unique_lock<std::mutex>();
    }

    void write_png(const std::string& name, const Image& image) const {
        folder_.write(name, encode_png(image.view()));
    }

    void write_levels(const assetrt::PagePixels& page) const {
        const assetrt::PixelFormat format = pack_.pages()[page.page.index].format;
        for (std::size_t level = 0; level < page.levels.size(); ++level) {
            const std::string name = level == 0 ? fmt::format("pages/{}.png", page.page.index)
                                                : fmt::format("mipmaps/{}-{}.png", page.page.index, level);
            write_png(name, level_image(page.levels[level], format, assetrt::Alpha::straight));
            if (!page.companion.empty())
                write_png("companions/" + name, companion_image(page.companion[level], format));
        }
    }

    void write_sprites(const assetrt::PagePixels& page) const {
        const assetrt::PixelFormat format = pack_.pages()[page.page.index].format;
        const std::vector<assetrt::SpriteId>& sprites = on_page_[page.page.index];
        const auto cut_out = [&](const std::string& into, const Image& image) {
            parallel_for(sprites.size(), [&](std::size_t i) {
                const assetrt::Sprite& sprite = pack_.sprite(sprites[i]);
                const auto turn = turn_for(sprite);
                write_png(into + (sprite.is_glyph ? "glyphs/" : "sprites/") + sprite_files_[sprites[i].index],
                          frame_image(sprite, image));
            });
        };
        cut_out("", level_image(page.levels[0], format, assetrt::Alpha::straight));
        if (!page.companion.empty()) cut_out("companions/", companion_image(page.companion[0], format));
    }

    const assetrt::Pack& pack_;
    OutputFolder& folder_;
    FileRules rules_;
    std::vector<std::vector<assetrt::SpriteId>> on_page_;
    std::vector<std::string> sprite_files_;
    std::vector<std::string> warnings_;
    mutable std::mutex vast_frames_;
};

}  // namespace

std::vector<std::string> extract_pack(const assetrt::Pack& pack, OutputFolder& folder) {
    for (const char* name : {"sprites", "masks", "pages"}) folder.add_folder(name);
    Extraction extraction(pack, folder);
    extraction.write_pages_and_their_sprites();
    extraction.write_masks_and_empty_sprites();
    extraction.write_fonts();
    for (const KindInfo& info : listed_kinds) {
        if (info.is_file) extraction.write_files(info);
    }
    return extraction.warnings();
}

}  // namespace assetc
