#include "fuzz/targets.h"

#include <algorithm>
#include <stdexcept>

#include "build/build.h"
#include "import/aseprite/document.h"
#include "import/image/decode.h"
#include "import/image/encode_png.h"
#include "import/sheet/import_image.h"
#include "sound/sound_file.h"
#include "sound/tone.h"
#include "support/files.h"

namespace assetc::test {
namespace {

fs::path fuzz_folder() { return source_dir() / "tests" / "fuzz"; }

std::string first_error(const Diagnostics& diagnostics) {
    for (const Diagnostic& d : diagnostics.all) {
        if (d.severity == Severity::error)
            return d.place.file + ":" + std::to_string(d.place.line) + ": " + d.message;
    }
    return {};
}

// Sound but large pictures would only slow the search.
bool is_large(Size size) { return std::int64_t{size.width} * size.height > 1 << 16; }

std::string run_image(std::string_view input) {
    // A TGA is known by its extension, and the rest by their contents.
    const SourceFile file{"a.tga", bytes_of(input)};
    Diagnostics diagnostics;
    const auto size = image_size(file, diagnostics);
    if (size && is_large(*size)) return "too large to fuzz";
    const auto image = decode_image(file, diagnostics);
    require(image.has_value() != diagnostics.failed(), "an image gives pixels or an error");
    require(!image || image->size() == size, "an image has the size that its header gives");
    if (!image) return first_error(diagnostics);
    return first_error(import_in_memory(import_image, {{"a.tga", std::string(input)}}, "a.tga").diagnostics);
}

std::string run_aseprite(std::string_view input) {
    Diagnostics diagnostics;
    const SourceFile file{"a.ase", bytes_of(input)};
    const auto size = catch_bad_data(file, diagnostics, [&] { return aseprite_size(file.bytes); });
    if (!size || !is_aseprite(file.bytes)) return "not an Aseprite file";
    if (is_large(*size)) return "too large to fuzz";

    const Files files{{"a.ase", std::string(input)}};
    const MemoryImport plain = import_in_memory(import_image, files, "a.ase");
    require(plain.diagnostics.failed() || !plain.sprites.empty(), "a file gives frames or an error");
    SourceOptions rules;
    rules.art.layers = {.split_all = true, .mask = {{"in"}}, .hit_boxes = {{"m*"}}};
    rules.art.key_from_border = true;
    rules.art.slice_sprites = true;
    import_in_memory(import_image, files, "a.ase", rules);
    return first_error(plain.diagnostics);
}

std::string run_sound(std::string_view input) {
    const auto make = [&](const SoundOptions& options, Diagnostics& diagnostics) {
        const auto file = make_sound_file("a.wav", SoundReader(bytes_of(input)), options, diagnostics);
        require(file || !diagnostics.all.empty(), "a sound is stored, or a message says why not");
        require(!file || !file->facts.loop || file->facts.loop->end <= file->facts.frames,
                "a loop lies within its sound");
        return file;
    };
    Diagnostics diagnostics;
    const auto file = make({}, diagnostics);
    if (!file) return diagnostics.all.front().message;
    if (file->facts.frames > 1 << 16) return "too large to fuzz";
    make({.loop_start = 1}, diagnostics);
    // libvorbis divides by zero as it decodes by some forged headers.
    if (file->facts.format != SoundFormat::vorbis)
        make({.format = SoundFormat::wav, .mono = true}, diagnostics);
    return {};
}

Files sound_seeds() {
    Files seeds = read_folder(source_dir() / "tests" / "sound" / "files");
    seeds["loop.wav"] = wav_of(Samples(64, 9), loop_chunk(1, 20));
    return seeds;
}

// A content folder, with files that stay in it for the inputs to refer to.
class FuzzFolder {
public:
    FuzzFolder() {
        const auto draw = [&](const char* name, Size size) {
            Image image = Image::blank(size);
            for (int y = 1; y < size.height; ++y) {
                for (int x = 0; x < size.width; ++x) {
                    const auto level = static_cast<std::uint8_t>(x * 8 + y);
                    if (x % 8 < 3 + y % 5) image.at(x, y) = {level, 90, 200, 255};
                }
            }
            write_file(folder_ / "content" / name, encode_png(image.view()));
        };
        draw("a.png", {32, 16});
        draw("a_n.png", {32, 16});
        draw("b.png", {8, 8});
        write_file(folder_ / "content" / "c.aseprite", aseprite_seeds().at("rgba"));
        write_file(folder_ / "content" / "d.ttf", read_file(source_dir() / "content/fonts/foxfire.ttf"));
        write_file(folder_ / "content" / "e.wav", wav_of(Samples(8, 1), loop_chunk(1, 2)));
    }

    // The pack's bytes, or the first error.
    tl::expected<std::string, std::string> build(const Files& sources) const {
        BuildRequest request{(folder_ / "content").string(), (folder_ / "out.apak").string()};
        request.threads = 1;
        for (const auto& [name, bytes] : sources) {
            write_file(folder_ / "content" / name, bytes);
            request.only.push_back(name);
        }
        if (sources.contains("assetc.toml")) request.only.clear();
        const BuildResult result = assetc::build(request);
        for (const auto& source : sources) fs::remove(folder_ / "content" / source.first);
        if (result.outcome == Outcome::written) return read_file(request.pack);
        require(result.outcome == Outcome::faulty && result.diagnostics.failed(),
                "a failure names its cause");
        return tl::unexpected(first_error(result.diagnostics));
    }

private:
    TempDir folder_;
};

// An input of text is a few files, each after a line `==> NAME`. Only these names count, so that no input can
// write elsewhere.
Files files_in(std::string_view input) {
    constexpr std::array names{"assetc.toml", "scene.xml", "hero.ani",        "map.tmx",     "map.tmj",
                               "land.tsx",    "land.tsj",  "thing.tx",        "thing.tj",    "world.ldtk",
                               "level.ldtkl", "sheet.xml", "sheet.json",      "sheet.atlas", "note.txt",
                               "m1_2.tmx",    "m2_2.tmx",  "a.tiled-project", "rules.txt",   "a.world",
                               "sheet.plist", "map.json",  "font.fnt",        "words.po",    "words.csv"};
    Files files;
    while (input.starts_with("==> ")) {
        const std::string_view part = input.substr(0, input.find("\n==> "));
        input.remove_prefix(std::min(part.size() + 1, input.size()));
        const std::size_t end = std::min(part.find('\n'), part.size());
        const std::string_view name = part.substr(4, end - 4);
        if (std::ranges::find(names, name) != names.end())
            files[std::string(name)] = part.substr(std::min(end + 1, part.size()));
    }
    return files;
}

tl::expected<std::string, std::string> build_input(std::string_view input) {
    static const FuzzFolder folder;
    const Files files = files_in(input);
    if (files.empty()) return tl::unexpected(std::string("it names no file"));
    return folder.build(files);
}

std::string run_pack(std::string_view input) {
    const auto pack = assetrt::Pack::from_bytes(std::as_bytes(std::span(input)));
    return pack ? play_pack(*pack) : pack.error().message;
}

std::string run_sources(std::string_view input) {
    const auto pack = build_input(input);
    if (!pack) return pack.error();
    const std::string error = run_pack(*pack);
    require(error.empty(), "the runtime reads what the compiler wrote, but: " + error);
    return {};
}

Files text_seeds(const char* target) { return read_folder(fuzz_folder() / "seeds" / target); }

Files pack_seeds() {
    Files packs;
    for (const char* target : {"xml", "tiled", "ldtk", "sheets", "fonts"}) {
        for (const auto& [name, input] : text_seeds(target)) {
            const auto pack = build_input(input);
            require(pack.has_value(), pack ? "" : name + " builds, but: " + pack.error());
            packs[target + name] = *pack;
        }
    }
    for (const std::string name : {"art.apak", "blocks.apak", "levels.apak"})
        packs["1.0-" + name] = read_file(source_dir() / "tests" / "golden" / "1.0" / name);
    return packs;
}

fs::path snapshot_folder() { return source_dir() / "tests" / "golden" / "snapshots"; }

const assetrt::Pack& snapshot_pack() {
    static const std::string bytes = [] {
        const TempDir folder;
        const BuildRequest request{(snapshot_folder() / "content").string(), (folder / "out.apak").string()};
        require(assetc::build(request).outcome == Outcome::written, "the snapshot's sources build");
        return read_file(request.pack);
    }();
    static const assetrt::Pack pack = assetrt::Pack::from_bytes(std::as_bytes(std::span(bytes))).value();
    return pack;
}

std::string run_snapshot(std::string_view input) {
    assetrt::Scene scene(snapshot_pack());
    if (const auto restored = scene.restore(std::as_bytes(std::span(input))); !restored)
        return restored.error().message;
    const auto saved = scene.save();
    require(saved && scene.restore(*saved) && scene.save().value() == *saved,
            "a restored scene is saved as it is");
    require(scene.hot_reload(snapshot_pack()).has_value(), "a restored scene can be reloaded");
    require(scene.restore(std::as_bytes(std::span(input))).has_value(), "a snapshot opens twice");
    play_scene(scene);
    return {};
}

Files snapshot_seeds() { return {{"1", read_file(snapshot_folder() / "1.snapshot")}}; }

constexpr std::array all_targets{
    FuzzTarget{"images", run_image, image_seeds, mutate_image},
    FuzzTarget{"aseprite", run_aseprite, aseprite_seeds, mutate_aseprite},
    FuzzTarget{"xml", run_sources, [] { return text_seeds("xml"); }, mutate_text},
    FuzzTarget{"tiled", run_sources, [] { return text_seeds("tiled"); }, mutate_text},
    FuzzTarget{"ldtk", run_sources, [] { return text_seeds("ldtk"); }, mutate_text},
    FuzzTarget{"sheets", run_sources, [] { return text_seeds("sheets"); }, mutate_text},
    FuzzTarget{"fonts", run_sources, [] { return text_seeds("fonts"); }, mutate_text},
    FuzzTarget{"sounds", run_sound, sound_seeds, mutate_sound},
    FuzzTarget{"pack", run_pack, pack_seeds, mutate_pack},
    FuzzTarget{"snapshot", run_snapshot, snapshot_seeds, mutate_snapshot},
};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() { return all_targets; }

void require(bool holds, std::string_view promise) {
    if (!holds) throw std::logic_error("broken promise: " + std::string(promise));
}

}  // namespace assetc::test
