#include "stages/inherited.h"

#include <algorithm>
#include <map>

#include "assetrt/tooling.h"
#include "cook/group.h"
#include "inspect/diff/diff.h"
#include "model/reflect.h"
#include "stages/make_sections.h"
#include "write/write_index.h"
#include "write/write_payload.h"

namespace assetc {
namespace {

namespace tooling = assetrt::tooling;
using Marks = ByKind<std::vector<bool>>;

// The sprites and animations that the base may have as they are: it has their names, and all that they name.
Marks art_to_compare(const Content& content, const BasePack& base) {
    Marks marks;
    for (const AssetKind kind : every_kind) marks[kind].resize(content.count(kind));
    const auto is_known = [&](AssetKind kind, std::uint32_t number, const auto& asset) {
        bool known = base.has(kind, content.name(kind, number));
        for_each_inside<Ref>(asset, [&](Ref ref) {
            known =
                known && (ref.target == Ref::none || base.has(ref.kind, content.name(ref.kind, ref.target)));
        });
        marks[kind][number] = known;
    };
    for (std::uint32_t i = 0; i < content.sprites.size(); ++i)
        is_known(AssetKind::sprite, i, content.sprites[i].def.properties);
    for (std::uint32_t i = 0; i < content.animations.size(); ++i)
        is_known(AssetKind::animation, i, content.animations[i]);
    return marks;
}

// A pack of the marked art alone, so that it is compared as `diff` would: by what a player could tell apart.
std::optional<Bytes> trial_pack(const Content& content, const Marks& marks, std::span<const ImportJob> jobs,
                                BuildContext& build) {
    const Content trial =
        select_assets({content.sprites, content.animations, content.blobs, {}, content.imports}, marks);
    Atlas atlas = group_sprites(trial, build.options.atlases, build.request.release);
    const auto sections = make_sections(trial, atlas, jobs, build);
    if (!sections) return std::nullopt;
    Bytes bytes = write_index(trial, atlas, sections->facts);
    write_sections(*sections, build,
                   [&](ByteView more) { bytes.insert(bytes.end(), more.begin(), more.end()); });
    return bytes;
}

bool drop_unchanged_art(const Content& content, Marks& keep, std::span<const ImportJob> jobs,
                        BuildContext& build) {
    const assetrt::Pack& base = build.base->pack();
    const Marks marks = art_to_compare(content, *build.base);
    std::vector<tooling::Asset> ours;
    std::vector<tooling::Asset> theirs;
    for (const AssetKind kind : {AssetKind::sprite, AssetKind::animation}) {
        for (std::uint32_t i = 0; i < marks[kind].size(); ++i) {
            if (!marks[kind][i]) continue;
            const tooling::Asset found = tooling::find(base, kind, content.name(kind, i)).value();
            if (tooling::name(base, found) != content.name(kind, i)) continue;  // An alias.
            ours.push_back({kind, i});
            theirs.push_back(found);
        }
    }
    if (ours.empty()) return true;
    const auto bytes = trial_pack(content, marks, jobs, build);
    if (!bytes) return false;
    const assetrt::Pack trial = from_base(assetrt::Pack::from_bytes(std::as_bytes(std::span(*bytes))));
    const std::vector<bool> changed =
        find_changed(base, from_base(assetrt::Pack::mount({base, trial})), theirs);
    for (std::size_t i = 0; i < ours.size(); ++i) keep[ours[i].kind][ours[i].index] = changed[i];

    // A frame's own box cannot be told from its sprite's, so an animation stays if one of its sprites does.
    for (std::size_t i = 0; i < content.animations.size(); ++i) {
        for (const Frame& frame : content.animations[i].frames) {
            if (content.owns(frame.sprite, AssetKind::sprite) && keep[AssetKind::sprite][frame.sprite.target])
                keep[AssetKind::animation][i] = true;
        }
    }
    return true;
}

bool is_unchanged(const Content& content, const Payload& payload, tooling::Asset theirs,
                  const assetrt::Pack& base) {
    const tooling::Blob blob = from_base(tooling::blob(base, theirs));
    const auto same_asset = [&](Ref use, tooling::Asset their_use) {
        return use.kind == their_use.kind &&
               content.name(use.kind, use.target) == tooling::name(base, their_use);
    };
    if (blob.parts != payload.parts || !std::ranges::equal(payload.uses, blob.uses, same_asset)) return false;
    const assetrt::SectionBytes section = from_base(tooling::read_blob(base, theirs));
    const Hash contents = hash_bytes(section.bytes.data(), section.bytes.size());
    if (const auto* file = std::get_if<StoredFile>(&payload.value)) return contents == file->contents;
    if (const auto* sound = std::get_if<StoredSound>(&payload.value))
        return contents == sound->contents && base.sound({theirs.index}).group == sound->group;
    return contents == hash_bytes(write_payload(payload).bytes);
}

void drop_unchanged_blobs(const Content& content, Marks& keep, const assetrt::Pack& base) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, bool> verdicts;  // By our payload and their section.
    for (const AssetKind kind : every_kind) {
        for (std::size_t i = 0; i < content.blobs[kind].size(); ++i) {
            const Blob& blob = content.blobs[kind][i];
            const auto theirs = tooling::find(base, kind, blob.name);
            if (!theirs) continue;
            const auto [verdict, is_new] =
                verdicts.try_emplace({blob.payload, from_base(tooling::section_of(base, *theirs)).number});
            if (is_new)
                verdict->second = is_unchanged(content, content.payloads[blob.payload], *theirs, base);
            keep[kind][i] = !verdict->second;
        }
    }
}

// A font is kept or left out whole, so that it never shows another pack's glyphs by its own metrics.
void keep_fonts_whole(const Content& content, Marks& keep) {
    for (std::size_t i = 0; i < content.blobs[AssetKind::font].size(); ++i) {
        const std::vector<Ref>& glyphs = content.payloads[content.blobs[AssetKind::font][i].payload].uses;
        const auto is_kept = [&](Ref glyph) { return bool{keep[glyph.kind][glyph.target]}; };
        if (!keep[AssetKind::font][i] && std::ranges::none_of(glyphs, is_kept)) continue;
        keep[AssetKind::font][i] = true;
        for (const Ref glyph : glyphs) keep[glyph.kind][glyph.target] = true;
    }
}

}  // namespace

std::optional<Content> without_inherited(Content content, std::span<const ImportJob> jobs,
                                         BuildContext& build) {
    Marks keep;
    for (const AssetKind kind : every_kind) keep[kind].assign(content.count(kind), true);
    if (!drop_unchanged_art(content, keep, jobs, build)) return std::nullopt;
    drop_unchanged_blobs(content, keep, build.base->pack());
    keep_fonts_whole(content, keep);
    return select_assets(std::move(content), keep);
}

}  // namespace assetc
