#include "support/memory_import.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/reflect.h"
#include "support/files.h"

namespace assetc::test {
namespace {

Image copy_of(ImageView view) {
    Image image = Image::blank(view.size());
    for (int y = 0; y < view.height; ++y) std::ranges::copy(view.row(y), image.row(y).begin());
    return image;
}

std::vector<std::string> names_of(const Files& files) {
    std::vector<std::string> names;
    for (const auto& file : files) names.push_back(file.first);
    return names;
}

class MemoryHost : public ImportHost {
public:
    MemoryHost(const Files& files, const SourceOptions& options, MemoryImport& result)
        : files_(files),
          index_(names_of(files), {}, [](std::string_view name) { return name.ends_with(".png"); }),
          options_(options),
          result_(result) {}

    const FileIndex& files() const override { return index_; }
    FileIndex::Match find(std::string_view from, std::string_view path) override {
        return index_.find(from, path);
    }
    std::vector<std::string> files_ending(const std::string& ending) override {
        std::vector<std::string> names;
        for (const std::size_t file : index_.ending_in(ending)) names.push_back(index_.names()[file]);
        return names;
    }
    const SourceOptions& options(std::string_view /*name*/) override { return options_; }
    void add_scene(Scene&& scene) override { result_.scenes.push_back(std::move(scene)); }

    void add_sprite(SpriteDef sprite, ImageView frame, ImageView mask) override {
        result_.sprites.push_back({std::move(sprite), copy_of(frame), copy_of(mask)});
    }

    tl::expected<SourceFile, Diagnostic> read(std::string_view name) override {
        const auto found = files_.find(std::string(name));
        if (found == files_.end()) throw std::logic_error("read of a file that was not resolved");
        const std::string& bytes = found->second;
        return SourceFile{found->first, {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}};
    }

private:
    const Files& files_;
    FileIndex index_;
    const SourceOptions& options_;
    MemoryImport& result_;
};

Tileset listed(const SharedTileset& shared, const std::string& name, MemoryImport& result) {
    const auto add = [&](Reference reference) {
        result.references.push_back(std::move(reference));
        return Ref{static_cast<std::uint32_t>(result.references.size() - 1)};
    };
    Tileset tileset = shared.tileset;
    for_each_inside<Ref>(tileset, [&](Ref& ref) {
        if (ref.given()) ref = add(shared.references.at(ref.reference));
    });
    const std::optional<TileSheet> sheet = tileset.sheet;
    expand_sheet(tileset, [&](std::uint32_t id) {
        if (sheet->naming == TileSheet::Naming::by_rectangle)
            return add({{}, rectangle_name(sheet->picture, sheet->rect_of(id), sheet->color_key)});
        return add({{}, (sheet->prefix.empty() ? name + '/' : sheet->prefix) + std::to_string(id)});
    });
    return tileset;
}

}  // namespace

Files read_folder(const std::filesystem::path& folder) {
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder).generic_string()] = read_file(entry);
    }
    return files;
}

std::string MemoryImport::messages() const {
    std::string text;
    for (const Diagnostic& d : diagnostics.all) {
        text += d.place.file;
        if (d.place.line > 0) text += fmt::format(":{}:{}", d.place.line, d.place.column);
        if (d.place.offset) text += fmt::format("@{}", *d.place.offset);
        text += fmt::format(": {}[{}]: {}", d.severity == Severity::error ? "error" : "warning", d.code,
                            d.message);
        text += d.hint.empty() ? "\n" : " (" + d.hint + ")\n";
    }
    return text;
}

MemoryImport import_in_memory(const ImportFunction& importer, const Files& files, const std::string& name,
                              const SourceOptions& options) {
    MemoryImport result;
    MemoryHost host(files, options, result);
    ImportContext context(host);
    importer(context, *host.read(name));
    static_cast<Imported&>(result) = std::move(context).finish();
    for (const Ref ref : result.scenes.empty() ? std::vector<Ref>() : result.scenes.front().tilesets) {
        if (!ref.given()) continue;
        const NamedTileset& named =
            *std::ranges::find(result.tilesets, result.name_of(ref), &NamedTileset::name);
        result.listed_tilesets.push_back(listed(named.shared, named.name, result));
    }
    return result;
}

}  // namespace assetc::test
