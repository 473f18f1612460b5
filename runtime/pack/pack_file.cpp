#include "pack/pack_file.h"

#include <charconv>

#include "format/asset_table.h"

namespace assetrt {
namespace {

Result<> read_kinds(PackFile& file) {
    const Index& index = file.index;
    const auto stored = index.kinds.all();
    if (!stored) return bad_index(index, "kinds");
    for (std::size_t i = 0; i < stored->size() && i < asset_kind_count; ++i) {
        const apak::Kind& kind = file.kinds[i] = (*stored)[i];
        const auto which = static_cast<AssetKind>(i);
        const std::uint64_t count = kind.count();
        const bool has_entries = format::is_blob(which) ? kind.first_blob() + count <= index.blobs.size()
                                 : which == AssetKind::sprite ? count == index.sprites.size()
                                                              : count == index.animations.size();
        if (!has_entries || kind.first() + count + kind.imports() > index.names.ends.size() ||
            kind.stamp() == 0)
            return bad_index(index, "kinds");
    }
    return {};
}

}  // namespace

Result<std::shared_ptr<const PackFile>> PackFile::open(Result<HeldBytes> bytes, const std::string& path) {
    auto file = std::make_shared<PackFile>();
    const auto read = [&]() -> Result<> {
        auto index = bytes ? read_index(bytes->bytes) : fail(bytes.error());
        if (!index) return fail(std::move(index.error()));
        file->path = path;
        file->held = std::move(*bytes);
        file->index = std::move(*index);
        const Result<> kinds = read_kinds(*file);
        return kinds ? read_groups(*file) : kinds;
    }();
    if (!read) return fail(read.error().code, (path.empty() ? "" : path + ": ") + read.error().message);
    return file;
}

std::string_view PackFile::name(StoredAsset asset) const {
    return index.names.at(kind(asset.kind).first() + asset.number).value_or(std::string_view());
}

std::optional<std::uint32_t> PackFile::find(AssetKind which, std::string_view name) const {
    const std::uint32_t slot_count = index.slots.size();
    std::uint32_t slot = format::first_slot(which, name, slot_count);
    for (std::uint32_t tries = 0; tries < slot_count; ++tries, slot = (slot + 1) % slot_count) {
        const std::uint32_t* position = index.slots.at(slot);
        if (position == nullptr || *position == format::none) break;
        const std::uint32_t number = *position - kind(which).first();
        if (number < kind(which).count() && index.names.at(*position) == name) return number;
    }
    return std::nullopt;
}

std::string_view PackFile::find_part(std::string_view name) const {
    const std::size_t slash = name.rfind('/');
    if (slash == std::string_view::npos) return {};
    const std::string_view digits = name.substr(slash + 1);
    std::uint32_t part = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), part);
    if (error != std::errc() || end != digits.data() + digits.size() || (digits[0] == '0' && digits != "0"))
        return {};
    const auto tileset = find(AssetKind::tileset, name.substr(0, slash));
    const apak::Blob* owner = tileset ? blob({AssetKind::tileset, *tileset}) : nullptr;
    if (owner == nullptr || part >= owner->parts() || part >= owner->uses().count()) return {};
    const std::uint32_t* position = index.uses.at(std::size_t{owner->uses().first()} + part);
    return position != nullptr ? index.names.at(*position).value_or(std::string_view()) : std::string_view();
}

std::optional<StoredAsset> PackFile::asset_at(std::uint32_t position) const {
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const std::uint32_t number = position - kinds[i].first();
        if (number < kinds[i].count() + kinds[i].imports())
            return StoredAsset{static_cast<AssetKind>(i), number};
    }
    return std::nullopt;
}

const apak::Blob* PackFile::blob(StoredAsset asset) const {
    const apak::Blob* stored = index.blobs.at(kind(asset.kind).first_blob() + asset.number);
    const apak::Section* section =
        stored != nullptr ? find_section(index, stored->section(), apak::SectionKind::Blob) : nullptr;
    return section != nullptr && section->owner() == static_cast<std::uint32_t>(asset.kind) ? stored
                                                                                            : nullptr;
}

KeptSection& PackFile::kept(std::uint32_t section) const {
    const std::lock_guard lock(mutex_);
    return kept_[section];
}

}  // namespace assetrt
