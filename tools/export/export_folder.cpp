#include "export/export_folder.h"

#include <fmt/format.h>

#include "export/pages/encode_webp.h"
#include "import/image/encode_png.h"
#include "model/names.h"
#include "system/command_error.h"

namespace assetc {

std::string ExportFolder::claim(const std::string& path, Hash hash) {
    const std::lock_guard lock(mutex_);
    if (!claimed_.insert(folder_.ignores_case() ? fold_case(path) : path).second) {
        throw CommandError(exit_faulty, fmt::format("two parts of the export would both be the file '{}'; "
                                                    "rename a source or a group, or give another --name",
                                                    path));
    }
    if (!options_.hashed) return path;
    const std::string_view stem = without_extension(path);
    return fmt::format("{}-{}{}", stem, to_hex(hash).substr(0, 8), path.substr(stem.size()));
}

std::string ExportFolder::write(const std::string& path, std::string_view bytes) {
    std::string claimed = claim(path, options_.hashed ? hash_text(bytes) : Hash{});
    folder_.write(claimed, bytes);
    return claimed;
}

std::string ExportFolder::write_image(const std::string& stem, const Image& image, bool is_exact) {
    const bool is_webp = options_.page_file == PageFile::webp;
    const std::optional<int> quality = is_exact ? std::nullopt : options_.quality;
    const Hash recipe =
        hash_text(fmt::format("{} {} {} {}", ASSETC_VERSION, image.width, quality.value_or(-1),
                              to_hex(hash_bytes(image.pixels.data(), image.pixels.size() * sizeof(Color)))));
    std::string claimed = claim(stem + (is_webp ? ".webp" : ".png"), recipe);
    folder_.write_made(claimed, recipe, [&] {
        return is_webp ? encode_webp(image, quality) : encode_small_png(image.view());
    });
    return claimed;
}

}  // namespace assetc
