#include "stages/update_sections.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "import/formats/formats.h"
#include "stages/cached_chunks.h"
#include "write/write_payload.h"

namespace assetc {
namespace {

// One edited source, as the last build saw it and as it is.
struct Reimport {
    ImportJob job;
    EarlierImport before;
    ImportOutcome* now = nullptr;
    // What its changed pixels and masks have become, by the half of their hashes that SectionMap keeps.
    std::unordered_map<std::uint64_t, Hash> successors;

    // False if the edit changed more than layers, pixels and masks, or parted two sprites that were alike.
    bool compare() {
        SourceAssets& old = before.outcome.assets;
        const std::optional<Hash> outline = outline_digest(old);
        if (!outline || outline != outline_digest(now->assets) || before.outcome.read != now->read)
            return false;
        const auto follow = [&](Hash from, Hash to) {
            return successors.try_emplace(from.low, to).first->second == to;
        };
        for (std::size_t i = 0; i < old.sprites.size(); ++i) {
            const CookedSprite& sprite = now->assets.sprites[i];
            if (!follow(old.sprites[i].pixels, sprite.pixels) || !follow(old.sprites[i].mask, sprite.mask))
                return false;
        }
        std::erase_if(successors, [](const auto& pair) { return pair.first == pair.second.low; });
        return true;
    }
};

// A section to make again: a chunk, or else a scene.
struct Remake {
    std::size_t section = 0;
    std::vector<ChunkMember> old_members;
    std::vector<ChunkMember> members;
    const SceneLinks* links = nullptr;
    const Scene* scene = nullptr;
    std::optional<KeyedSection> made;
    bool compressed = false;
};

class SectionUpdater {
public:
    SectionUpdater(SectionMap& map, BuildContext& build)
        : map_(map), build_(build), reimport_of_(build.tree.size()) {}

    bool import(std::span<const EditedFile> edits, EarlyImports& imported) {
        for (const auto [file, was] : edits) {
            if (map_.self_contained[file] == 0) return false;
            ImportJob job{.file = file};
            if (is_picture_name(build_.tree.name(file)))
                job.variants = find_variants(file, build_.tree.index(), build_.options);
            auto before = find_earlier_import(job, was, build_);
            if (!before || !before->outcome.assets.imported.fonts.empty()) return false;
            reimports_.push_back({std::move(job), std::move(*before)});
        }
        for (Reimport& each : reimports_) {
            each.now = &imported[each.job.file];
            reimport_of_[each.job.file] = &each;
        }
        build_.run("importing", reimports_.size(), [&](std::size_t i) {
            *reimports_[i].now = import_through_cache(reimports_[i].job, build_);
        });
        return std::ranges::all_of(reimports_, &Reimport::compare);
    }

    // Sprites share a bitmap if their pixels are equal. False unless the same ones still do.
    bool follow_pixels() {
        std::unordered_map<std::uint64_t, std::uint64_t> forward;
        std::unordered_map<std::uint64_t, std::uint64_t> backward;
        for (const Reimport& each : reimports_) {
            for (const auto& [from, to] : each.successors) {
                forward[from] = to.low;
                backward[to.low] = from;
            }
        }
        for (std::size_t i = 0; !forward.empty() && i < map_.sprite_pixels.size(); ++i) {
            const std::uint64_t was = map_.sprite_pixels[i];
            const std::uint64_t is = successor_of(map_.sprite_files[i], {was, 0}).low;
            const auto holds = [](const auto& pairs, std::uint64_t key, std::uint64_t value) {
                const auto found = pairs.find(key);
                return found == pairs.end() || found->second == value;
            };
            if (!holds(forward, was, is) || !holds(backward, is, was)) return false;
            map_.sprite_pixels[i] = is;
        }
        return true;
    }

    bool plan_chunks() {
        const auto is_repainted = [&](std::uint32_t file) {
            return reimport_of_[file] != nullptr && !reimport_of_[file]->successors.empty();
        };
        for (std::size_t chunk = 0; chunk < map_.member_files.size(); ++chunk) {
            const std::vector<std::uint32_t>& files = map_.member_files[chunk];
            if (std::ranges::none_of(files, is_repainted)) continue;
            // A chunk of compressed blocks has no such list.
            const auto members = members_of(map_.keys[chunk], build_.store);
            if (!members) return false;
            Remake remake{chunk, *members, *members};
            for (std::size_t i = 0; i < files.size(); ++i)
                remake.members[i].hash = successor_of(files[i], remake.members[i].hash);
            if (chunk_key(remake.members, build_) != map_.keys[chunk]) remakes_.push_back(std::move(remake));
        }
        return true;
    }

    void plan_scenes() {
        for (const Reimport& each : reimports_) {
            for (const Scene& scene : each.now->assets.scenes) {
                const auto found = std::ranges::lower_bound(
                    map_.scenes, scene.name, {},
                    [](const auto& entry) -> const std::string& { return entry.links.scene.name; });
                remakes_.push_back({.section = found->section, .links = &found->links, .scene = &scene});
            }
        }
    }

    std::optional<SectionUpdate> make() {
        build_.run("unpacking", remakes_.size(), [&](std::size_t i) {
            if (remakes_[i].scene == nullptr) fetch_chunk(remakes_[i]);
        });
        build_.run("compressing", remakes_.size(), [&](std::size_t i) {
            remakes_[i].scene != nullptr ? remake_scene(remakes_[i]) : remake_chunk(remakes_[i]);
        });
        SectionUpdate update;
        for (const Reimport& each : reimports_) update.superseded.push_back(each.before.key);
        for (Remake& remake : remakes_) {
            if (!remake.made) return std::nullopt;
            const Hash old_key = std::exchange(map_.keys[remake.section], remake.made->key);
            update.superseded.insert(update.superseded.end(), {old_key, members_key(old_key)});
            update.sections.emplace(remake.section, std::move(remake.made->section));
            if (remake.compressed && remake.section < map_.pixel_chunks) ++update.pixel_chunks_compressed;
        }
        return update;
    }

private:
    Hash successor_of(std::uint32_t file, Hash hash) const {
        if (reimport_of_[file] == nullptr) return hash;
        const auto& successors = reimport_of_[file]->successors;
        const auto found = successors.find(hash.low);
        return found != successors.end() ? found->second : hash;
    }

    // The chunk itself if an earlier build made it, or else its unchanged members.
    void fetch_chunk(Remake& remake) {
        const Hash key = chunk_key(remake.members, build_);
        if (auto section = load_section(key, build_.store)) {
            remake.made = {key, std::move(*section)};
        } else {
            unpack_members(map_.keys[remake.section], remake.old_members, remake.members, build_);
        }
    }

    void remake_chunk(Remake& remake) {
        const auto is_here = [&](const ChunkMember& member) { return build_.spool.contains(member.hash); };
        if (remake.made || !std::ranges::all_of(remake.members, is_here)) return;
        const Hash key = chunk_key(remake.members, build_);
        remake.made = {key, make_chunk(key, remake.members, build_)};
        remake.compressed = true;
    }

    void remake_scene(Remake& remake) {
        const PayloadBytes written = write_payload({.value = relink(*remake.links, remake.scene->layers)});
        if (written.limit_passed == nullptr) remake.made = make_written_section(written.bytes, build_);
    }

    SectionMap& map_;
    BuildContext& build_;
    std::vector<Reimport> reimports_;
    std::vector<const Reimport*> reimport_of_;  // By file.
    std::vector<Remake> remakes_;
};

}  // namespace

std::optional<SectionUpdate> update_sections(std::span<const EditedFile> edits, SectionMap& map,
                                             EarlyImports& imported, BuildContext& build) {
    SectionUpdater updater(map, build);
    if (!updater.import(edits, imported) || !updater.follow_pixels() || !updater.plan_chunks())
        return std::nullopt;
    updater.plan_scenes();
    return updater.make();
}

}  // namespace assetc
