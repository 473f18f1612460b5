#include "scene/snapshot/archive.h"

#include "assetrt/tooling.h"
#include "tiles/read_tiles.h"

namespace assetrt::snapshot {
namespace {

constexpr std::size_t most_snapshot_bytes = std::size_t{1} << 29;
constexpr int deepest_properties = 128;

AssetId<void> find_asset(const Pack& pack, AssetKind kind, std::string_view name) {
    const auto any = [](auto id) { return AssetId<void>{id.index, id.stamp}; };
    switch (kind) {
    case AssetKind::sprite: return any(pack.find_sprite(name));
    case AssetKind::animation: return any(pack.find_animation(name));
    case AssetKind::scene: return any(pack.find_scene(name));
    case AssetKind::data: return any(pack.find_data(name));
    case AssetKind::font: return any(pack.find_font(name));
    case AssetKind::sound: return any(pack.find_sound(name));
    default: return {};
    }
}

Error too_long() { return {ErrorCode::unsupported, "it is past the limit of 512 MiB"}; }

}  // namespace

Archive::Archive(const Pack& pack, std::vector<std::byte>& bytes, std::size_t start)
    : pack_(pack), out_(&bytes), at_(start) {
    bytes.resize(std::max(bytes.size(), start));
    bytes_ = bytes.data();
    size_ = bytes.size();
}

Archive::Archive(const Pack& pack, std::span<const std::byte> bytes, Missing missing)
    : pack_(pack), storage_(std::make_shared<Storage>()), missing_(missing) {
    if (bytes.size() > most_snapshot_bytes) {
        refuse(too_long());
    } else {
        storage_->bytes.assign(bytes.begin(), bytes.end());
        bytes_ = storage_->bytes.data();
        size_ = bytes.size();
    }
}

Result<> Archive::finish() {
    if (restoring()) {
        check(at_ == size_);
    } else {
        out_->resize(at_);
    }
    return error_ ? fail(*error_) : Result<>{};
}

bool Archive::refuse(Error error) {
    if (!error_) error_ = std::move(error);
    if (restoring()) at_ = size_;
    return false;
}

bool Archive::weigh(std::uint64_t bytes) {
    weight_ += std::min(bytes, most_loaded_bytes + 1);
    if (weight_ <= most_loaded_bytes) return ok();
    return refuse({ErrorCode::unsupported, "it is past the limit of 1.25 GiB once loaded"});
}

void Archive::lacks(const std::string& what) {
    if (missing_ == Missing::fail) refuse({ErrorCode::not_found, "the pack has no " + what});
}

void Archive::raw(void* bytes, std::size_t size) {
    if (restoring()) {
        if (size > size_ - at_) return void(check(false));
        std::memcpy(bytes, bytes_ + at_, size);
    } else {
        if (size > size_ - at_) {
            if (size > most_snapshot_bytes - std::min(at_, most_snapshot_bytes))
                return void(refuse(too_long()));
            out_->resize(std::min(2 * (at_ + size), most_snapshot_bytes));
            bytes_ = out_->data();
            size_ = out_->size();
        }
        std::memcpy(bytes_ + at_, bytes, size);
    }
    at_ += size;
}

void Archive::one(float& value) {
    if (size_ - at_ < sizeof value) return raw(&value, sizeof value);
    restoring() ? std::memcpy(&value, bytes_ + at_, sizeof value)
                : std::memcpy(bytes_ + at_, &value, sizeof value);
    at_ += sizeof value;
}

void Archive::one(std::uint8_t& value) {
    if (at_ == size_) return raw(&value, 1);
    if (restoring()) value = static_cast<std::uint8_t>(bytes_[at_]);
    bytes_[at_++] = std::byte{value};
}

void Archive::one(bool& value) {
    std::uint8_t byte = value ? 1 : 0;
    one(byte);
    if (byte > 1) check(false);
    value = byte == 1;
}

std::uint64_t Archive::number(std::uint64_t value, std::uint64_t most) {
    if (!restoring()) {
        if (value > most) check(false);
        for (std::uint64_t rest = value;; rest >>= 7) {
            auto byte = static_cast<std::byte>(rest < 128 ? rest : rest | 128);
            at_ < size_ ? void(bytes_[at_++] = byte) : raw(&byte, 1);
            if (rest < 128) return value;
        }
    }
    value = 0;
    for (int shift = 0; shift < 64 && at_ < size_; shift += 7) {
        const auto byte = static_cast<std::uint64_t>(bytes_[at_++]);
        value |= (byte & 127) << shift;
        if (value > most) break;
        if (byte < 128) return value;
    }
    check(false);
    return 0;
}

std::size_t Archive::count(std::size_t items, std::uint64_t weight) {
    const std::size_t most = restoring() ? size_ - at_ : items;
    const auto stored = static_cast<std::size_t>(number(items, most));
    if (!restoring()) {
        weigh(stored * weight);
        return items;
    }
    return check(stored <= size_ - at_) && weigh(stored * weight) ? stored : 0;
}

void Archive::one(std::string_view& text) {
    const std::size_t size = count(text.size(), 0);
    if (restoring()) {
        text = {reinterpret_cast<const char*>(bytes_) + at_, size};
        at_ += size;
    } else if (size > 0) {
        raw(const_cast<char*>(text.data()), size);
    }
}

void Archive::one(std::string& text) {
    std::string_view view = text;
    one(view);
    if (restoring()) text = view;
}

void Archive::one(Properties& properties) {
    if (nesting_ == deepest_properties)
        return void(refuse({ErrorCode::unsupported, "its properties are past the limit of 128 deep"}));
    std::span<const Property> view(properties.begin(), properties.size());
    ++nesting_;
    one(view);
    --nesting_;
    properties = {view.data(), view.size()};
}

void Archive::one(Art& art) {
    one<SpriteId, AnimationId>(art);
    if (restoring() && art == Art(AnimationId{})) art = {};
}

void Archive::one(Font& font) {
    FontId id = restoring() ? FontId{} : texts->id_of(font);
    one(id);
    if (!restoring() || !id) return;
    if (auto loaded = texts->load(id)) {
        font = std::move(*loaded);
    } else {
        refuse(std::move(loaded.error()));
    }
}

AssetId<void> Archive::asset(AssetKind kind, AssetId<void> id) {
    if (!restoring()) {
        const auto next = static_cast<std::uint32_t>(asset_numbers_.size() + 1);
        const std::uint64_t key = static_cast<std::uint64_t>(kind) << 32 | id.index;
        if (number(id ? asset_numbers_.try_emplace(key, next).first->second : 0, next) == next) {
            std::string_view name = tooling::name(pack_, {kind, id.index});
            one(name);
        }
        return id;
    }
    const auto position = static_cast<std::size_t>(number(0, assets_.size() + 1));
    if (position > assets_.size()) {
        std::string_view name;
        one(name);
        assets_.emplace_back(kind, find_asset(pack_, kind, name));
        if (!assets_.back().second)
            lacks(std::string(kind_name(kind)) + " named '" + std::string(name) + "'");
    }
    return position > 0 && check(assets_[position - 1].first == kind) ? assets_[position - 1].second
                                                                      : AssetId<void>{};
}

}  // namespace assetrt::snapshot
