#include "stages/make_sections.h"

#include <fmt/format.h>

#include <cstring>

#include "blocks/blocks.h"
#include "cook/place.h"
#include "model/serialize.h"
#include "stages/cached_chunks.h"
#include "stages/sounds.h"
#include "write/write_payload.h"

namespace assetc {
namespace {

enum class Kind : std::uint8_t { pixels, blocks, masks, written, file, cell, large_file, sound };

struct Plan {
    Kind kind = Kind::pixels;
    Hash key;                          // That of a payload which is written is known only then.
    std::vector<ChunkMember> members;  // For blocks, the hashes are the keys of encoded cells.
    std::vector<std::uint32_t> jobs;   // By member.
    const Payload* payload = nullptr;
    std::optional<SectionFacts> facts;
    std::optional<LargeData> large;
    const char* limit_passed = nullptr;
};

// A bitmap of a group with a block format.
struct CellPlan {
    Hash key;
    std::uint32_t bitmap = 0;
    const AtlasOptions* options = nullptr;
    bool encoded = false;
};

ChunkMember pixels_of(const CookedSprite& sprite) {
    return {sprite.pixels, sprite.stored, sprite.has_companion ? 2 : 1};
}

class SectionMaker {
public:
    SectionMaker(const Content& content, Atlas& atlas, BuildContext& build)
        : content_(content), atlas_(atlas), build_(build) {
        for (const AtlasGroup& group : atlas.groups) {
            for (const Run run : group.chunks) plans_.push_back(plan_pixels(group.options, run));
        }
        result_.pixel_chunks = plans_.size();
        for (const Run run : atlas.mask_chunks) plans_.push_back(plan_masks(run));
        for (const Payload& payload : content.payloads) plans_.push_back(plan_payload(payload));
        if (!cells_.empty()) result_.squared_errors.resize(atlas.bitmaps.size());
    }

    std::optional<Sections> run(std::span<const ImportJob> jobs) && {
        build_.run("reusing", plans_.size(), [&](std::size_t i) {
            const Kind kind = plans_[i].kind;
            if (kind != Kind::written && kind != Kind::large_file && kind != Kind::sound) reuse(plans_[i]);
        });
        build_.run("reusing", cells_.size(), [&](std::size_t i) { reuse(cells_[i]); });
        auto again = fetch_members(needs(), jobs, build_);
        if (!again) return std::nullopt;
        result_.jobs_run_again = std::move(*again);

        std::erase_if(cells_, [](const CellPlan& cell) { return cell.encoded; });
        result_.cells_encoded = cells_.size();
        build_.run("encoding", cells_.size(), [&](std::size_t i) { encode(cells_[i]); });

        // Placement needs only sizes, so it runs beside compression.
        const std::size_t groups = atlas_.groups.size();
        build_.run("compressing", groups + plans_.size(), [&](std::size_t i) {
            if (i < groups) return place(atlas_.groups[i]);
            if (!plans_[i - groups].facts) make(plans_[i - groups]);
        });
        for (Plan& plan : plans_) {
            if (plan.limit_passed != nullptr) {
                result_.faults.error({plan.payload->name}, "limit",
                                     fmt::format("the {} is past the limit of {}",
                                                 kind_name(plan.payload->kind), plan.limit_passed));
                continue;
            }
            if (!plan.facts) return std::nullopt;
            result_.bytes.emplace_back(plan.key);
            if (plan.large) result_.bytes.back() = *plan.large;
            if (plan.kind == Kind::sound) result_.bytes.back() = &std::get<StoredSound>(plan.payload->value);
            result_.facts.push_back(*plan.facts);
            if (plan.payload == nullptr) result_.member_jobs.push_back(std::move(plan.jobs));
        }
        return std::move(result_);
    }

private:
    const CookedSprite& sprite_of(std::uint32_t bitmap) const {
        return content_.sprites[atlas_.bitmaps[bitmap].sprite];
    }

    Plan plan_pixels(const AtlasOptions& options, Run run) {
        Plan plan{options.format == PixelFormat::rgba8 ? Kind::pixels : Kind::blocks};
        for (std::uint32_t i = run.first; i < run.end(); ++i) {
            ChunkMember& member = plan.members.emplace_back(pixels_of(sprite_of(i)));
            plan.jobs.push_back(sprite_of(i).source);
            if (plan.kind == Kind::pixels) continue;
            member.hash = digest(build_.tool, Kind::cell, member.hash, atlas_.bitmaps[i].edges,
                                 options.format, options.mipmaps, effective_padding(options));
            cells_.push_back({member.hash, i, &options});
        }
        plan.key = chunk_key(plan.members, build_);
        return plan;
    }

    Plan plan_masks(Run run) const {
        Plan plan{Kind::masks};
        for (const CookedSprite& sprite : std::span(content_.sprites).subspan(run.first, run.count)) {
            if (sprite.solid.empty()) continue;
            plan.members.push_back({sprite.mask, sprite.solid.size(), 0});
            plan.jobs.push_back(sprite.source);
        }
        plan.key = chunk_key(plan.members, build_);
        return plan;
    }

    std::size_t position_of(const StoredFile& file) const {
        return build_.tree.index().position(file.name).value();
    }

    Plan plan_payload(const Payload& payload) const {
        if (const auto* sound = std::get_if<StoredSound>(&payload.value))
            return {.kind = Kind::sound,
                    .payload = &payload,
                    .facts = SectionFacts{sound->size, sound->size, sound->checksum}};
        const auto* file = std::get_if<StoredFile>(&payload.value);
        if (file == nullptr) return {.kind = Kind::written, .payload = &payload};
        const bool is_large = build_.tree.scan().files[position_of(*file)].stamp.size > large_data_bytes;
        const Kind kind = is_large ? Kind::large_file : Kind::file;
        return {.kind = kind, .key = digest(build_.tool, kind, file->contents), .payload = &payload};
    }

    void accept(Plan& plan, Section section) {
        plan.facts = section.facts;
        build_.spool.put(plan.key, std::move(section.bytes));
    }

    void reuse(Plan& plan) {
        if (auto section = load_section(plan.key, build_.store)) accept(plan, std::move(*section));
    }

    // A cell is cached as its blocks and then its error.
    void reuse(CellPlan& cell) {
        auto bytes = build_.store.get(cell.key);
        if (!bytes || bytes->size() < sizeof(float)) return;
        std::memcpy(&result_.squared_errors[cell.bitmap], &(*bytes)[bytes->size() - sizeof(float)],
                    sizeof(float));
        bytes->resize(bytes->size() - sizeof(float));
        build_.spool.put(cell.key, std::move(*bytes));
        cell.encoded = true;
    }

    std::vector<NeededMember> needs() {
        std::vector<NeededMember> needs;
        for (const Plan& plan : plans_) {
            if (plan.facts) continue;
            if (plan.kind == Kind::pixels || plan.kind == Kind::blocks) ++result_.pixel_chunks_compressed;
            if (plan.kind == Kind::blocks) continue;
            for (std::size_t i = 0; i < plan.members.size(); ++i)
                needs.push_back({plan.members[i].hash, plan.jobs[i]});
        }
        for (const CellPlan& cell : cells_) {
            if (!cell.encoded)
                needs.push_back({sprite_of(cell.bitmap).pixels, sprite_of(cell.bitmap).source});
        }
        return needs;
    }

    void encode(const CellPlan& cell) {
        const CookedSprite& sprite = sprite_of(cell.bitmap);
        const Image image = decode_member(pixels_of(sprite), build_.spool);
        const auto [width, height] = sprite.stored;
        EncodedCell encoded =
            encode_cell(image.view().part({0, 0, width, height}),
                        sprite.has_companion ? image.view().part({0, height, width, height}) : ImageView(),
                        atlas_.bitmaps[cell.bitmap].edges, *cell.options, effective_padding(*cell.options));
        result_.squared_errors[cell.bitmap] = encoded.squared_error;
        build_.store.put(cell.key, {encoded.bytes, serialize(encoded.squared_error)});
        build_.spool.put(cell.key, std::move(encoded.bytes));
    }

    void place(AtlasGroup& group) const {
        std::vector<PlaceItem> items;
        for (std::uint32_t i = group.bitmaps.first; i < group.bitmaps.end(); ++i) {
            items.push_back({sprite_of(i).stored, atlas_.bitmaps[i].edges, atlas_.bitmaps[i].upright});
        }
        const Hash key = digest(build_.tool, group.options, items);
        const auto cached = build_.store.get(key);
        auto layout = cached ? deserialize<PageLayout>(*cached) : std::nullopt;
        group.layout =
            layout ? std::move(*layout) : place_bitmaps(items, group.options, build_.request.release);
        if (!layout) build_.store.put(key, {serialize(group.layout)});
    }

    void store_file(Plan& plan) {
        const auto& file = std::get<StoredFile>(plan.payload->value);
        const Hash wanted = file.contents;
        if (plan.kind == Kind::large_file) {
            plan.large = prepare_large_data(plan.key, position_of(file), wanted, build_);
            if (plan.large) plan.facts = plan.large->facts;
            return;
        }
        const auto contents = build_.tree.read(position_of(file));
        if (!contents || contents->hash != wanted) return;
        Section section = make_data_section(contents->bytes, build_.effort());
        store_section(plan.key, section, {}, build_);
        accept(plan, std::move(section));
    }

    void write(Plan& plan) {
        const PayloadBytes written = write_payload(*plan.payload);
        plan.limit_passed = written.limit_passed;
        if (plan.limit_passed != nullptr) return;
        KeyedSection made = make_written_section(written.bytes, build_);
        plan.key = made.key;
        accept(plan, std::move(made.section));
    }

    void join_cells(Plan& plan) {
        Bytes bytes;
        Bytes buffer;
        for (const ChunkMember& member : plan.members) {
            const ByteView blocks = build_.spool.get(member.hash, buffer);
            bytes.insert(bytes.end(), blocks.begin(), blocks.end());
        }
        Section section = make_section(bytes, build_.effort());
        store_section(plan.key, section, {}, build_);
        accept(plan, std::move(section));
    }

    void make(Plan& plan) {
        switch (plan.kind) {
        case Kind::file:
        case Kind::large_file: return store_file(plan);
        case Kind::written: return write(plan);
        case Kind::blocks: return join_cells(plan);
        default: return accept(plan, make_chunk(plan.key, plan.members, build_));
        }
    }

    const Content& content_;
    Atlas& atlas_;
    BuildContext& build_;
    std::vector<Plan> plans_;
    std::vector<CellPlan> cells_;
    Sections result_;
};

}  // namespace

std::optional<Sections> make_sections(const Content& content, Atlas& atlas, std::span<const ImportJob> jobs,
                                      BuildContext& build) {
    return SectionMaker(content, atlas, build).run(jobs);
}

bool write_sections(const Sections& sections, BuildContext& build, const SectionStream::Sink& sink) {
    Bytes buffer;
    for (const auto& section : sections.bytes) {
        if (const Hash* key = std::get_if<Hash>(&section)) {
            sink(build.spool.get(*key, buffer));
        } else if (const auto* sound = std::get_if<const StoredSound*>(&section)) {
            if (!write_sound(**sound, build, sink)) return false;
        } else if (!write_large_data(std::get<LargeData>(section), build, sink)) {
            return false;
        }
    }
    return true;
}

}  // namespace assetc
