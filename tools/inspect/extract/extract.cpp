#include "inspect/extract/extract.h"

#include <mutex>

#include <fmt/format.h>

#include "import/image/encode_png.h"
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
        sprite_files_ = file_names(AssetKind::sprite, ".png");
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
            const auto turn = turn_for(sprite);
            write_png("masks/" + sprite_files_[i], mask_image(value_or_throw(pack_.mask(id)), sprite.size));
            if (!sprite.page)
                write_png("sprites/" + sprite_files_[i], Image::blank(stored_frame(sprite).size));
        });
    }

    void write_files(const KindInfo& info) {
        folder_.add_folder(std::string(info.plural));
        const std::vector<std::string> files = file_names(info.kind, "");
        for (std::uint32_t i = 0; i < files.size(); ++i) {
            const assetrt::SectionBytes file =
                value_or_throw(assetrt::tooling::read_blob(pack_, {info.kind, i}));
            folder_.write(fmt::format("{}/{}", info.plural, files[i]),
                          {reinterpret_cast<const char*>(file.bytes.data()), file.bytes.size()});
        }
    }

    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    std::vector<std::string> file_names(AssetKind kind, std::string_view extension) {
        std::vector<std::string_view> names;
        for (const PackedAsset asset : assets_in(pack_, kind)) names.push_back(name_of(pack_, asset));
        std::vector<std::string> files = file_names_for(names, extension, rules_);
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (files[i] == with_extension(names[i], extension)) continue;
            warnings_.push_back(
                fmt::format("'{}' is written as '{}/{}'", names[i], plural_of(kind), files[i]));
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
                const auto turn = turn_for(pack_.sprite(sprites[i]));
                write_png(into + sprite_files_[sprites[i].index],
                          frame_image(pack_.sprite(sprites[i]), image));
            });
        };
        cut_out("sprites/", level_image(page.levels[0], format, assetrt::Alpha::straight));
        if (!page.companion.empty())
            cut_out("companions/sprites/", companion_image(page.companion[0], format));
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
    for (const KindInfo& info : listed_kinds) {
        if (info.is_file) extraction.write_files(info);
    }
    return extraction.warnings();
}

}  // namespace assetc
