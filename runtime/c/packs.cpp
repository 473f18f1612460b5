// Opening and closing packs, and the assets that are whole files.

#include "c/convert.h"

using namespace assetrt;
using namespace assetrt::c;

static std::uint32_t open_pack(Call& call, Result<Pack> pack, PackBytes bytes = {}) {
    if (pack) return open_handle<OpenPack>(std::move(bytes), *std::move(pack));
    call.fail(pack.error());
    return 0;
}

assetrt_status assetrt_pack_open(const char* path, assetrt_pack* pack) {
    Call call;
    const std::string file(call.text(path));
    return call.give_new(pack, [&] { return open_pack(call, Pack::open(file)); });
}

assetrt_status assetrt_pack_from_bytes(assetrt_bytes bytes, assetrt_pack* pack) {
    Call call;
    const auto given = std::as_bytes(call.array(bytes.data, bytes.size));
    return call.give_new(pack, [&] {
        const auto copy = std::make_shared<const std::vector<std::byte>>(given.begin(), given.end());
        return open_pack(call, Pack::from_bytes(*copy), {copy});
    });
}

assetrt_status assetrt_pack_mount(const assetrt_pack* packs, uint32_t count, assetrt_pack* pack) {
    Call call;
    std::vector<Pack> parts;
    PackBytes bytes;
    for (const assetrt_pack part : call.array(packs, count)) {
        const OpenPack* open = call.find<OpenPack>(part.id);
        if (open == nullptr) break;
        parts.push_back(open->pack);
        bytes.insert(bytes.end(), open->bytes.begin(), open->bytes.end());
    }
    return call.give_new(pack, [&] { return open_pack(call, Pack::mount(parts), bytes); });
}

assetrt_status assetrt_pack_close(assetrt_pack pack) { return Call().close<OpenPack>(pack.id); }

assetrt_status assetrt_pack_verify(assetrt_pack pack) {
    Call call;
    call.enter(pack);
    return call.run([&] { call.take(call.pack().verify()); });
}

assetrt_status assetrt_pack_data(assetrt_pack pack, assetrt_asset data, assetrt_bytes* bytes) {
    Call call;
    call.enter(pack);
    const DataId id = asset_from_c<AssetKind::data>(call, data);
    return call.give(bytes, [&] { return bytes_to_c(call.take(call.pack().data(id))); });
}

assetrt_status assetrt_pack_sound(assetrt_pack pack, assetrt_asset asset, assetrt_sound* sound) {
    Call call;
    call.enter(pack);
    const SoundId id = asset_from_c<AssetKind::sound>(call, asset);
    return call.give(sound, [&] {
        const SoundInfo info = call.pack().sound(id);
        const SoundLoop loop = info.loop.value_or(SoundLoop{});
        return assetrt_sound{.group = to_c(info.group),
                             .format = static_cast<assetrt_sound_format>(info.format),
                             .rate = info.rate,
                             .channels = info.channels,
                             .frames = info.frames,
                             .loop_start = loop.start,
                             .loop_end = loop.end,
                             .file = bytes_to_c(call.take(call.pack().sound_file(id)))};
    });
}
