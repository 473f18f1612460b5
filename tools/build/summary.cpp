#include "build/summary.h"

#include <algorithm>

#include "format/format.h"

namespace assetc {
namespace {

std::string reason_for(const MissedJob& job, const std::optional<Manifest>& previous,
                       const BuildContext& build) {
    if (job.miss == Miss::dependency) return job.detail;
    if (!previous) return "not in the cache";
    const FileRecord* record = previous->find(build.tree.name(job.file));
    if (record == nullptr) return "it is new";
    if (record->contents && record->contents != build.tree.known_hash(job.file)) return "it changed";
    if (record->options != build.options.by_file[job.file]->import_digest) return "its settings changed";
    if (previous->tool != build.tool) return "--release changed";
    return job.cuts ? "other parts of it are wanted" : "not in the cache";
}

}  // namespace

Summary summarize(const Content& content, const Atlas& atlas, const Sections& sections,
                  std::size_t index_bytes, std::vector<std::string> skipped) {
    Summary summary{.pack_bytes = index_bytes, .skipped = std::move(skipped)};
    for (const AssetKind kind : every_kind) {
        summary.counts[kind] = content.count(kind);
        summary.imports += content.imports[kind].size();
    }
    for (const CookedSprite& sprite : content.sprites)
        summary.counts[AssetKind::sprite] -= sprite.def.glyph ? 1 : 0;
    for (const AtlasGroup& group : atlas.groups) summary.pages += group.layout.pages.size();
    for (const SectionFacts& facts : sections.facts)
        summary.pack_bytes += assetrt::format::padded(facts.stored_size);
    if (const auto worst = std::ranges::max_element(sections.squared_errors);
        worst != sections.squared_errors.end()) {
        summary.worst_sprite =
            content.sprites[atlas.bitmaps[worst - sections.squared_errors.begin()].sprite].def.name;
        summary.worst_squared_error = *worst;
    }
    return summary;
}

void warn_if_empty(const Content& content, Diagnostics& diagnostics) {
    if (!content.sprites.empty() || !content.animations.empty() || !content.payloads.empty()) return;
    diagnostics.warning({}, "empty-pack", "there is nothing to pack",
                        "is this the right folder? -v lists the skipped files and the hidden folders");
}

void explain_imports(const Imports& imports, const std::optional<Manifest>& previous,
                     const BuildContext& build, Work& work) {
    work.imports_reused = imports.reused;
    for (const MissedJob& job : imports.missed)
        work.imports.push_back({build.tree.name(job.file), reason_for(job, previous, build)});
}

void explain_update(const EarlyImports& imported, const SectionMap& map, const SectionUpdate& update,
                    const std::optional<Manifest>& previous, const BuildContext& build, Work& work) {
    for (const auto& [file, outcome] : imported) {
        if (outcome.miss == Miss::none) continue;
        work.imports.push_back({build.tree.name(file),
                                reason_for({file, false, outcome.miss, outcome.detail}, previous, build)});
    }
    work.imports_reused = map.imports - work.imports.size();
    work.pixel_chunks = map.pixel_chunks;
    work.pixel_chunks_compressed = update.pixel_chunks_compressed;
    work.layout_kept = true;
}

void explain_sections(const Sections& sections, const Imports& imports, const BuildContext& build,
                      Work& work) {
    for (const std::uint32_t job : sections.jobs_run_again) {
        work.imports.push_back({build.tree.name(imports.jobs[job].file), "its pixels are not in the cache"});
    }
    work.imports_reused -= std::min(work.imports_reused, sections.jobs_run_again.size());
    work.pixel_chunks = sections.pixel_chunks;
    work.pixel_chunks_compressed = sections.pixel_chunks_compressed;
    work.cells_encoded = sections.cells_encoded;
}

}  // namespace assetc
