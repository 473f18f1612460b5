// A snapshot as a whole: its header, and the order of its parts.

#include "scene/snapshot/snapshot.h"

#include <cmath>
#include <cstddef>

#include "format/format.h"

namespace assetrt {
namespace snapshot {
namespace {

constexpr std::array<char, 8> magic{'A', 'S', 'N', 'P', '\r', '\n', '\x1a', '\n'};
constexpr std::uint32_t version = 1;

struct Header {
    std::array<char, 8> magic{};
    std::uint64_t checksum = 0;  // Of all that follows it.
    std::uint32_t version = 0;
    std::uint32_t size = 0;  // With the header.
};
static_assert(sizeof(Header) == 24);

std::uint64_t checksum_of(std::span<const std::byte> bytes) {
    constexpr std::size_t start = offsetof(Header, version);
    return format::checksum(bytes.data() + start, bytes.size() - start);
}

Result<> check_header(std::span<const std::byte> bytes) {
    Header header;
    if (bytes.size() >= sizeof header) std::memcpy(static_cast<void*>(&header), bytes.data(), sizeof header);
    if (header.magic != magic) return fail(ErrorCode::damaged, "it does not start as a snapshot does");
    if (header.size != bytes.size()) {
        return fail(ErrorCode::damaged, "it has " + std::to_string(bytes.size()) +
                                            " bytes, and should have " + std::to_string(header.size));
    }
    if (header.checksum != checksum_of(bytes) || header.version == 0)
        return fail(ErrorCode::damaged, "it fails its checksum");
    if (header.version <= version) return {};
    return fail(ErrorCode::unsupported, "it is of version " + std::to_string(header.version) +
                                            ", and this runtime reads up to " + std::to_string(version));
}

// What the last update reported.
void transfer_events(Archive& archive, World& world) {
    archive(world.animation_events, world.impacts, world.contacts, world.tile_contacts,
            world.contacts_changed);
    if (!archive.restoring()) return;
    for (const Contact& contact : world.contacts)
        archive.check(!std::isnan(contact.time) &&
                      std::max(contact.a.index, contact.b.index) < world.slots.size());
    for (const TileContact& contact : world.tile_contacts)
        archive.check(contact.object.index < world.slots.size());
    std::erase_if(world.animation_events, [&](const AnimationEvent& event) {
        return event.frame >= world.pack.animation(event.animation).frames.size();
    });
    for (AnimationEvent& event : world.animation_events)
        event.frame_name = world.pack.animation(event.animation).frames[event.frame].name;
}

void transfer_world(Archive& archive, World& world) {
    archive(world.settings, world.camera, world.camera_track, world.time, world.last_step);
    archive.check(world.time >= 0 && world.time < 1e300 && world.last_step >= 0 &&
                  std::isfinite(world.last_step));
    for (const auto part :
         {transfer_layers, transfer_tiles, transfer_objects, transfer_scenery, transfer_events}) {
        if (archive.ok()) part(archive, world);
    }
}

Result<> use_source(World& world, std::string_view name, std::shared_ptr<const Scene> pristine) {
    if (!pristine || pristine->pack() != world.pack || pristine->name() != name) {
        auto loaded = Scene::load(world.pack, name);
        if (!loaded) return fail(std::move(loaded.error()));
        pristine = std::make_shared<const Scene>(std::move(*loaded));
    }
    const World& source = SceneAccess::world(*pristine);
    world.asset = source.asset;
    world.source = source.source;
    world.tilesets = source.tilesets;
    world.loaded_camera = source.loaded_camera;
    world.pristine = std::move(pristine);
    return {};
}

}  // namespace

Result<Scene> restore(const Pack& pack, std::span<const std::byte> bytes, Missing missing,
                      std::shared_ptr<const Scene> pristine) {
    if (const Result<> sound = check_header(bytes); !sound) return fail(sound.error());
    Archive archive(pack, bytes.subspan(sizeof(Header)), missing);
    std::string_view name;
    std::uint32_t first_generation = 0;
    archive(name, first_generation);

    Scene scene = SceneAccess::empty(pack, first_generation);
    World& world = SceneAccess::world(scene);
    world.restored = archive.storage();
    if (!name.empty()) {
        if (const Result<> used = use_source(world, name, std::move(pristine)); !used)
            return fail(used.error());
    }
    transfer_world(archive, world);
    if (const Result<> whole = archive.finish(); !whole) return fail(whole.error());
    return scene;
}

}  // namespace snapshot

Result<std::vector<std::byte>> Scene::save() const {
    std::vector<std::byte> bytes;
    if (const Result<> saved = save(bytes); !saved) return fail(saved.error());
    return bytes;
}

Result<> Scene::save(std::vector<std::byte>& bytes) const {
    absorb_edits(*world_);
    snapshot::Archive archive(pack(), bytes, sizeof(snapshot::Header));
    std::string_view source = name();
    archive(source, world_->first_generation);
    snapshot::transfer_world(archive, *world_);
    if (const Result<> whole = archive.finish(); !whole) {
        bytes.clear();
        return fail(ErrorCode::unsupported, "the scene cannot be saved: " + whole.error().message);
    }
    snapshot::Header header{snapshot::magic, 0, snapshot::version, static_cast<std::uint32_t>(bytes.size())};
    std::memcpy(bytes.data(), &header, sizeof header);
    header.checksum = snapshot::checksum_of(bytes);
    std::memcpy(bytes.data(), &header, sizeof header);
    return {};
}

Result<> Scene::restore(std::span<const std::byte> bytes) {
    auto scene = snapshot::restore(pack(), bytes, snapshot::Missing::fail, world_->pristine);
    if (!scene) {
        const auto& [code, message] = scene.error();
        return fail(code, (code == ErrorCode::damaged ? "the snapshot is damaged: "
                                                      : "the snapshot cannot be restored: ") +
                              message);
    }
    scene->on_stale_handle() = std::move(on_stale_handle());
    *this = std::move(*scene);
    return {};
}

}  // namespace assetrt
