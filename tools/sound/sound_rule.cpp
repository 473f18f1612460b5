#include "model/setting.h"
#include "sound/sound_file.h"

namespace assetc {

void read_sound_rule(SettingsReader& rule, SoundOptions& options) {
    const Setting* table = rule.find("sound");
    if (table == nullptr) return;
    SettingsReader keys(*table, rule.diagnostics());
    if (const Setting* format = keys.find("format"); format != nullptr && word_of(*format) == "mp3") {
        keys.reject(*format, "wav, flac, vorbis or opus", "encoding MP3 is not supported");
    } else if (SoundFormat chosen{}; keys.read("format", chosen,
                                               {{"wav", SoundFormat::wav},
                                                {"flac", SoundFormat::flac},
                                                {"vorbis", SoundFormat::vorbis},
                                                {"opus", SoundFormat::opus}})) {
        options.format = chosen;
    }
    if (float quality = 0; keys.read("quality", quality, 0, 10)) options.quality = quality;
    keys.read("mono", options.mono);
    if (int rate = 0; keys.read("rate", rate, 8000, 192000)) options.rate = rate;
    if (int frame = 0; keys.read("loop_start", frame, 0, INT32_MAX)) options.loop_start = frame;
    if (int frame = 0; keys.read("loop_end", frame, 1, INT32_MAX)) options.loop_end = frame;
    keys.finish();
}

}  // namespace assetc
