#include "model/content.h"

#include <algorithm>

#include "model/reflect.h"

namespace assetc {
namespace {

template <class T>
void keep_marked(std::vector<T>& items, const std::vector<bool>& keep) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!keep[i]) continue;
        if (count != i) items[count] = std::move(items[i]);
        ++count;
    }
    items.resize(count);
}

std::vector<bool> payloads_kept(const Content& content, const ByKind<std::vector<bool>>& keep) {
    std::vector<bool> kept(content.payloads.size());
    for (const AssetKind kind : every_kind) {
        for (std::size_t i = 0; i < content.blobs[kind].size(); ++i) {
            if (keep[kind][i]) kept[content.blobs[kind][i].payload] = true;
        }
    }
    return kept;
}

std::vector<Ref*> refs_of_kept(Content& content, const ByKind<std::vector<bool>>& keep,
                               const std::vector<bool>& payloads) {
    std::vector<Ref*> refs;
    const auto note = [&](Ref& ref) {
        if (ref.target != Ref::none) refs.push_back(&ref);
    };
    for (std::size_t i = 0; i < content.sprites.size(); ++i) {
        if (keep[AssetKind::sprite][i]) for_each_inside<Ref>(content.sprites[i].def.properties, note);
    }
    for (std::size_t i = 0; i < content.animations.size(); ++i) {
        if (keep[AssetKind::animation][i]) for_each_inside<Ref>(content.animations[i], note);
    }
    for (std::size_t i = 0; i < payloads.size(); ++i) {
        if (payloads[i]) std::ranges::for_each(content.payloads[i].uses, note);
    }
    return refs;
}

// The new number of each that is kept, and how many those are.
std::pair<std::vector<std::uint32_t>, std::uint32_t> renumber(const std::vector<bool>& keep) {
    std::vector<std::uint32_t> numbers(keep.size(), Ref::none);
    std::uint32_t count = 0;
    for (std::size_t i = 0; i < keep.size(); ++i) {
        if (keep[i]) numbers[i] = count++;
    }
    return {std::move(numbers), count};
}

}  // namespace

std::uint32_t Content::count(AssetKind kind) const {
    return static_cast<std::uint32_t>(kind == AssetKind::sprite      ? sprites.size()
                                      : kind == AssetKind::animation ? animations.size()
                                                                     : blobs[kind].size());
}

const std::string& Content::name(AssetKind kind, std::uint32_t number) const {
    if (number >= count(kind)) return imports[kind][number - count(kind)];
    return kind == AssetKind::sprite      ? sprites[number].def.name
           : kind == AssetKind::animation ? animations[number].name
                                          : blobs[kind][number].name;
}

Content select_assets(Content content, const ByKind<std::vector<bool>>& keep) {
    const std::vector<bool> payloads = payloads_kept(content, keep);
    const std::vector<Ref*> refs = refs_of_kept(content, keep, payloads);
    const auto is_kept = [&](const Ref& ref) {
        return ref.target < keep[ref.kind].size() && keep[ref.kind][ref.target];
    };

    ByKind<std::vector<std::string>> imports;
    for (const Ref* ref : refs) {
        if (!is_kept(*ref)) imports[ref->kind].push_back(content.name(ref->kind, ref->target));
    }
    ByKind<std::pair<std::vector<std::uint32_t>, std::uint32_t>> numbering;
    for (const AssetKind kind : every_kind) {
        std::ranges::sort(imports[kind]);
        imports[kind].erase(std::unique(imports[kind].begin(), imports[kind].end()), imports[kind].end());
        numbering[kind] = renumber(keep[kind]);
    }
    for (Ref* ref : refs) {
        const auto& [numbers, count] = numbering[ref->kind];
        const std::vector<std::string>& names = imports[ref->kind];
        ref->target =
            is_kept(*ref)
                ? numbers[ref->target]
                : count + static_cast<std::uint32_t>(
                              std::ranges::lower_bound(names, content.name(ref->kind, ref->target)) -
                              names.begin());
    }

    content.imports = std::move(imports);
    keep_marked(content.sprites, keep[AssetKind::sprite]);
    keep_marked(content.animations, keep[AssetKind::animation]);
    keep_marked(content.payloads, payloads);
    const std::vector<std::uint32_t> payload_numbers = renumber(payloads).first;
    for (const AssetKind kind : every_kind) {
        keep_marked(content.blobs[kind], keep[kind]);
        for (Blob& blob : content.blobs[kind]) blob.payload = payload_numbers[blob.payload];
    }
    return content;
}

}  // namespace assetc
