#include "pack/pack_state.h"

namespace assetrt {

SoundInfo Pack::sound(SoundId id) const {
    if (!has(id)) return {};
    SoundInfo info{state_->name(AssetKind::sound, id.index)};
    const auto blob = find_blob(*state_, {AssetKind::sound, id.index});
    if (!blob) return info;
    const Index& index = blob->file->index;
    const apak::Sound* stored = index.sounds.at(state_->origin(AssetKind::sound, id.index).number);
    if (stored == nullptr || stored->format() > apak::SoundFormat::MAX) return info;
    info.group = index.labels.at(blob->stored->title()).value_or("");
    info.format = static_cast<SoundFormat>(stored->format());
    info.rate = stored->rate();
    info.channels = stored->channels();
    info.frames = stored->frames();
    if (stored->loop_start() < stored->loop_end() && stored->loop_end() <= info.frames)
        info.loop = {stored->loop_start(), stored->loop_end()};
    return info;
}

}  // namespace assetrt
