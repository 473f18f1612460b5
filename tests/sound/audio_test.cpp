// What assetrt::Audio sends to the speakers, heard on SDL's dummy device.

#include "assetrt/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include "assetrt/scene.h"
#include "build/workspace.h"
#include "sound/tone.h"

namespace assetc::test {
namespace {

using assetrt::Bus;

constexpr std::int16_t level = 8000;

// Frame n is n + 1 on the left, and its negative on the right.
Samples ramp(int first, int end) {
    Samples samples;
    for (int n = first + 1; n <= end; ++n)
        samples.insert(samples.end(), {static_cast<std::int16_t>(n), static_cast<std::int16_t>(-n)});
    return samples;
}

Samples joined(std::initializer_list<Samples> parts) {
    Samples all;
    for (const Samples& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

// Keeps what is mixed while it lives.
class Recorder {
public:
    Recorder() {
        Mix_SetPostMix(
            [](void* self, Uint8* bytes, int size) { static_cast<Recorder*>(self)->add(bytes, size); }, this);
    }
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() { Mix_SetPostMix(nullptr, nullptr); }

    /// So many frames, from the first that is not silent, or from the very first.
    Samples take(std::size_t frames, bool skip_silence = true) {
        std::unique_lock lock(mutex_);
        const auto is_enough = [&] {
            const auto silent =
                std::ranges::find_if(heard_, [&](auto sample) { return sample != 0 || !skip_silence; }) -
                heard_.begin();
            heard_.erase(heard_.begin(), heard_.begin() + silent / 2 * 2);
            return heard_.size() >= 2 * frames;
        };
        EXPECT_TRUE(more_.wait_for(lock, std::chrono::seconds(20), is_enough));
        heard_.resize(2 * frames);
        return std::exchange(heard_, {});
    }

private:
    void add(const Uint8* bytes, int size) {
        const std::scoped_lock lock(mutex_);
        const auto* samples = reinterpret_cast<const std::int16_t*>(bytes);
        heard_.insert(heard_.end(), samples, samples + size / 2);
        more_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable more_;
    Samples heard_;
};

struct Audio : testing::Test {
    Audio() {
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        space.write("level.wav", wav_of(Samples(1000, level)));
        space.write("ramp.wav", wav_of(ramp(0, 900), loop_chunk(300, 599)));
    }

    void open(assetrt::AudioSettings settings = {.buffer_frames = 256}) {
        audio.reset();
        pack = space.pack();
        audio.emplace(*pack, settings);
    }

    assetrt::VoiceId hum(assetrt::EffectOptions options = {}) {
        options.loop = true;
        return audio->play(pack->find_sound("level.wav"), options).value();
    }

    static Samples now() { return Recorder().take(1, false); }

    Workspace space;
    std::optional<assetrt::Pack> pack;
    std::optional<assetrt::Audio> audio;
};

TEST_F(Audio, AnEffectIsHeardOnceAndExactly) {
    open();
    ASSERT_FALSE(audio->silence());
    Recorder recorder;
    const assetrt::VoiceId voice = audio->play(pack->find_sound("ramp.wav")).value();
    EXPECT_EQ(recorder.take(1500), joined({ramp(0, 900), Samples(1200)}));
    EXPECT_FALSE(audio->is_playing(voice));
}

TEST_F(Audio, VolumesMultiplyAndEffectsAddUp) {
    open();
    const assetrt::VoiceId voice = hum({.volume = 0.5F});
    EXPECT_EQ(now(), Samples(2, level / 2));
    audio->set_volume(Bus::effects, 0.5F);
    EXPECT_EQ(now(), Samples(2, level / 4));
    hum({.bus = Bus{7}});
    audio->set_master_volume(0.5F);
    EXPECT_EQ(now(), Samples(2, level / 8 + level / 2));
    audio->set_volume(Bus{7}, 0);
    audio->set_volume(voice, 1);
    EXPECT_EQ(now(), Samples(2, level / 4));
    audio->set_paused(true);
    EXPECT_EQ(now(), Samples(2));
    audio->set_paused(false);
    EXPECT_EQ(now(), Samples(2, level / 4));
    audio->stop(voice);
    EXPECT_EQ(now(), Samples(2));
}

TEST_F(Audio, PanFadesTheFarSpeakerAndEndsWithItsEffect) {
    open({.buffer_frames = 256, .voices = 1});
    const assetrt::VoiceId first = hum({.pan = -1});
    EXPECT_EQ(now(), (Samples{level, 0}));
    audio->set_pan(first, 0.5F);
    EXPECT_NEAR(now()[0], level / 2.0, 32);
    EXPECT_EQ(now()[1], level);

    const assetrt::VoiceId second = hum();
    audio->stop(first);
    EXPECT_TRUE(audio->is_playing(second));
    EXPECT_EQ(now(), Samples(2, level));
}

TEST_F(Audio, MusicRepeatsBetweenItsLoopPointsOrPlaysOnce) {
    space.write("song.wav", wav_of(ramp(0, 9000), loop_chunk(3000, 7999)));
    for (const auto& [format, tolerance] :
         {std::pair("wav", 0), std::pair("flac", 0), std::pair("vorbis", 300)}) {
        space.write("assetc.toml",
                    std::string("[[rule]]\nmatch = 'song.wav'\nsound.format = '") + format + "'");
        open();
        for (const bool loop : {false, true}) {
            Recorder recorder;
            ASSERT_TRUE(audio->play_music(pack->find_sound("song.wav"), {.loop = loop}));
            const Samples expected = loop ? joined({ramp(0, 8000), ramp(3000, 8000), ramp(3000, 4000)})
                                          : joined({ramp(0, 9000), Samples(1000)});
            const Samples heard = recorder.take(expected.size() / 2);
            int wrong = 0;
            for (std::size_t i = 0; i < heard.size(); ++i)
                wrong += std::abs(heard[i] - expected[i]) > tolerance ? 1 : 0;
            // A lossy start is a little unsure.
            EXPECT_LE(wrong, tolerance) << format << " " << loop;
            EXPECT_EQ(audio->is_music_playing(), loop);
        }
    }
    EXPECT_HAS(audio->play_music(pack->find_sound("ramp.wav")).error().message, "is shorter than");
}

TEST_F(Audio, MusicFadesInAndOut) {
    open();
    audio->set_volume(Bus::music, 0.5F);
    Recorder rise;
    ASSERT_TRUE(audio->play_music(pack->find_sound("level.wav"), {.fade_in = 0.1F}));
    const Samples rising = rise.take(6000);
    EXPECT_TRUE(std::ranges::is_sorted(rising));
    EXPECT_NEAR(rising[4410], level / 4.0, level / 10.0);
    EXPECT_EQ(rising.back(), level / 2);

    Recorder fall;
    audio->stop_music(0.1F);
    while (audio->is_music_playing()) SDL_Delay(5);
    const Samples falling = fall.take(3000);
    EXPECT_TRUE(std::ranges::is_sorted(falling, std::greater()));
    EXPECT_EQ(now(), Samples(2));
}

TEST_F(Audio, EveryFormatPlaysAsAnEffectAndAsMusic) {
    const std::array names{"8-bit.flac", "tone.flac", "tone.mp3", "tone.ogg", "tone.opus"};
    for (const char* name : names) space.write(name, tone_file(name));
    for (const char* name : names) {
        for (const bool as_music : {false, true}) {
            open();
            Recorder recorder;
            const assetrt::SoundId sound = pack->find_sound(name);
            ASSERT_TRUE(as_music ? audio->play_music(sound, {.loop = false}).has_value()
                                 : audio->play(sound).has_value())
                << name;
            const Samples heard = recorder.take(4000);
            for (int channel = 0; channel < 2; ++channel) {
                // How strong its own note is, whatever the delay of the codec.
                double sine = 0;
                double cosine = 0;
                for (int frame = 3000; frame < 4000; ++frame) {
                    const double angle = 2 * std::numbers::pi * (channel + 1) * frame / 100;
                    sine += heard[2 * frame + channel] * std::sin(angle);
                    cosine += heard[2 * frame + channel] * std::cos(angle);
                }
                EXPECT_NEAR(std::hypot(sine, cosine) / 500 / 32768, 0.5 / (channel + 1), 0.04)
                    << name << as_music;
            }
        }
    }
}

TEST_F(Audio, AFrameStartsItsSound) {
    space.draw("a.png", noise_image({2, 2}, 1));
    space.write("a.ani",
                "<animation><sprite fps='10'><frame file='a.png'/><frame file='a.png' "
                "sound='ramp.wav'/></sprite></animation>");
    space.write("s.xml", scene_showing({"a.ani"}));
    open();
    assetrt::Scene scene = assetrt::Scene::load(*pack, "s.xml").value();
    Recorder recorder;
    for (int step = 0; step < 3; ++step) {
        scene.update(0.06F);
        ASSERT_TRUE(audio->play(scene.animation_events()));
    }
    EXPECT_EQ(recorder.take(1000), joined({ramp(0, 900), Samples(200)}));
}

TEST_F(Audio, MusicOutlivesItsPackAndGroupsLoadAhead) {
    space.write("assetc.toml", "[[rule]]\nmatch = 'ramp.wav'\ngroup = 'boss'");
    open();
    EXPECT_TRUE(audio->load_group("boss"));
    EXPECT_EQ(audio->load_group("none").error().code, assetrt::ErrorCode::not_found);
    ASSERT_TRUE(audio->play_music(pack->find_sound("level.wav")));
    pack.reset();
    fs::remove(space.source("level.wav"));
    audio->set_pack(space.pack());
    EXPECT_EQ(Recorder().take(1000), Samples(2000, level));
}

TEST_F(Audio, WithNoDeviceEveryCallWorksInSilence) {
    SDL_setenv("SDL_AUDIODRIVER", "absent", 1);
    open();
    ASSERT_TRUE(audio->silence());
    const assetrt::VoiceId voice = hum();
    audio->set_pan(voice, 1);
    audio->set_volume(Bus::music, 0.25F);
    audio->set_paused(true);
    audio->stop(voice, 1);
    EXPECT_TRUE(audio->play_music(pack->find_sound("ramp.wav")));
    audio->stop_music(1);
    EXPECT_FALSE(audio->is_playing(voice) || audio->is_music_playing());
    EXPECT_EQ(audio->volume(Bus::music), 0.25F);
    EXPECT_FALSE(audio->play(pack->find_sound("absent.wav")));
}

}  // namespace
}  // namespace assetc::test
