// Sounds, from their sources to the pack.

#include <fmt/format.h>

#include <cstring>

#include "assetrt/scene.h"
#include "build/workspace.h"
#include "sound/tone.h"

namespace assetc::test {
namespace {

using assetrt::SoundFormat;
using assetrt::SoundLoop;

constexpr std::array encoded_tones{"tone.flac", "tone.mp3", "tone.ogg", "tone.opus"};

struct Sounds : testing::Test {
    Workspace space;
    std::optional<assetrt::Pack> pack;

    void rule(const std::string& keys) const {
        space.write("assetc.toml", "[[rule]]\nmatch = '*'\nsound = { " + keys + " }\n");
    }

    assetrt::SoundInfo built(const std::string& name) {
        pack = space.pack();
        return pack->sound(pack->find_sound(name));
    }

    std::string stored(const std::string& name) const {
        return text_of(pack->sound_file(pack->find_sound(name)).value());
    }

    // Of a stored WAV of 16 bits.
    Samples samples(const std::string& name) {
        const assetrt::SoundInfo sound = built(name);
        const std::string file = stored(name);
        Samples all(sound.frames * sound.channels);
        std::memcpy(all.data(), file.data() + file.find("data") + 8, 2 * all.size());
        return all;
    }
};

// The greatest difference from the tone, away from its ends. One channel is the mean of both.
double distance_from_tone(const Samples& samples, int rate, int channels) {
    double most = 0;
    for (std::size_t i = 1000; i + 1000 < samples.size(); ++i) {
        const std::size_t frame = i / channels;
        const double time = static_cast<double>(frame) / rate;
        const double expected = channels == 2 ? tone_at(time, static_cast<int>(i % 2))
                                              : (tone_at(time, 0) + tone_at(time, 1)) / 2;
        most = std::max(most, std::abs(samples[i] / 32768.0 - expected));
    }
    return most;
}

TEST_F(Sounds, EachFormatIsAnAssetAndKeepsItsBytes) {
    space.write("tone.wav", wav_of(tone()));
    for (const char* name : encoded_tones) space.write(name, tone_file(name));
    EXPECT_EQ(space.messages(), "");
    const std::map<std::string, std::tuple<SoundFormat, std::uint32_t, std::optional<SoundLoop>>> expected{
        {"tone.wav", {SoundFormat::wav, 44100, std::nullopt}},
        {"tone.flac", {SoundFormat::flac, 44100, SoundLoop{2000, 4000}}},
        {"tone.mp3", {SoundFormat::mp3, 44100, std::nullopt}},
        {"tone.ogg", {SoundFormat::vorbis, 44100, SoundLoop{1000, 6000}}},
        {"tone.opus", {SoundFormat::opus, 48000, std::nullopt}}};
    for (const auto& [name, facts] : expected) {
        const assetrt::SoundInfo sound = built(name);
        EXPECT_EQ(std::tuple(sound.format, sound.rate, sound.loop), facts) << name;
        EXPECT_EQ(sound.channels, 2U);
        EXPECT_EQ(sound.seconds(), 0.25) << name;
        EXPECT_TRUE(stored(name) == read_file(space.source(name))) << name;
    }
}

TEST_F(Sounds, ContentsDecideTheFormatAndTagsAreLeftBehind) {
    const std::string id3 = "ID3\3" + numbers({0}, 5) + "\5" + "title";
    space.write("named wrongly.WAV", id3 + tone_file("tone.ogg"));
    space.write("edited.wav",
                wav_of(tone(), chunk("LIST", "odd") + loop_chunk(100, 199) + chunk("bext", "")) + "TAG");
    space.write("adpcm.wav", tone_file("adpcm.wav"));
    EXPECT_EQ(space.messages(), "");
    EXPECT_EQ(built("named wrongly.WAV").format, SoundFormat::vorbis);
    EXPECT_TRUE(stored("named wrongly.WAV") == tone_file("tone.ogg"));
    EXPECT_EQ(built("edited.wav").loop, (SoundLoop{100, 200}));
    EXPECT_EQ(samples("edited.wav"), tone());
    EXPECT_EQ(built("adpcm.wav").frames, tone_frames);
}

TEST_F(Sounds, ADamagedFileIsAnErrorWithItsName) {
    std::map<std::string, std::string> files{{"tone.wav", wav_of(tone())}};
    for (const char* name : encoded_tones) files[name] = tone_file(name);
    for (const auto& [name, whole] : files) {
        std::vector<std::string> damaged{"", "not a sound", whole.substr(0, 30),
                                         whole.substr(0, whole.size() / 2),
                                         whole.substr(0, whole.size() * 9 / 10)};
        // Samples that are not compressed cannot show damage.
        if (name != "tone.wav")
            damaged.push_back(std::string(whole).replace(whole.size() * 2 / 3, 400, 400, '\x55'));
        for (const std::string& bytes : damaged) {
            space.write(name, bytes);
            EXPECT_TRUE(space.messages().starts_with(name + ": error[")) << name << " " << bytes.size();
            EXPECT_FALSE(fs::exists(space.request.pack));
        }
        fs::remove(space.source(name));
    }
}

TEST_F(Sounds, WhatIsNotSupportedIsNamedAndDataStaysData) {
    space.write("aac.mp3", "\xff\xf1" + std::string(99, 'x'));
    space.write("tone.ogg", tone_file("tone.ogg"));
    space.write("raw.wav", "anything");
    space.write("assetc.toml", "[[rule]]\nmatch = ['raw.wav', '*.ogg']\ndata = true");
    EXPECT_HAS(space.messages(), "aac.mp3: warning[unsupported-sound]: skipped, as AAC");
    pack = space.pack();
    EXPECT_EQ(names_of(pack->data_files()), "raw.wav tone.ogg");
    EXPECT_TRUE(pack->sounds().empty());
}

TEST_F(Sounds, EachFormatDecodesToTheTone) {
    rule("format = 'wav'");
    for (const char* name : encoded_tones) {
        space.write(name, tone_file(name));
        const Samples decoded = samples(name);
        const auto rate = static_cast<int>(built(name).rate);
        EXPECT_EQ(decoded.size(), rate / 2U) << name;
        EXPECT_LT(distance_from_tone(decoded, rate, 2), name == std::string("tone.flac") ? 1e-4 : 0.05)
            << name;
    }
}

TEST_F(Sounds, ARuleConvertsAndKeepsTheLengthAndTheLoop) {
    for (const auto& [word, format] :
         {std::pair("flac", SoundFormat::flac), std::pair("vorbis", SoundFormat::vorbis),
          std::pair("opus", SoundFormat::opus)}) {
        space.write("a.wav", wav_of(tone(), loop_chunk(441, 881)));
        rule(fmt::format("format = '{}'", word));
        const assetrt::SoundInfo sound = built("a.wav");
        const auto rate = static_cast<int>(sound.rate);
        EXPECT_EQ(sound.format, format);
        EXPECT_EQ(sound.seconds(), 0.25);
        EXPECT_EQ(sound.loop, (SoundLoop{sound.rate / 100, sound.rate / 50}));
        EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());

        space.write("a.wav", stored("a.wav"));
        rule("format = 'wav'");
        EXPECT_EQ(samples("a.wav") == tone(), format == SoundFormat::flac);
        EXPECT_LT(distance_from_tone(samples("a.wav"), rate, 2), 0.05) << word;
    }
}

TEST_F(Sounds, ARuleMixesToMonoAndResamples) {
    space.write("a.wav", wav_of(tone(), loop_chunk(1000, 2999)));
    rule("mono = true, rate = 22050");
    const assetrt::SoundInfo sound = built("a.wav");
    EXPECT_EQ(std::tuple(sound.rate, sound.channels, sound.frames), std::tuple(22050U, 1U, 5513U));
    EXPECT_EQ(sound.loop, (SoundLoop{500, 1500}));
    EXPECT_LT(distance_from_tone(samples("a.wav"), 22050, 1), 1e-3);
}

TEST_F(Sounds, NothingIsEncodedLossilyUnlessARuleAsks) {
    space.write("tone.ogg", tone_file("tone.ogg"));
    space.write("tone.mp3", tone_file("tone.mp3"));
    rule("mono = true");
    EXPECT_EQ(built("tone.ogg").format, SoundFormat::flac);

    rule("loop_start = 7, loop_end = 7000");
    EXPECT_EQ(built("tone.mp3").format, SoundFormat::flac);
    EXPECT_EQ(built("tone.ogg").loop, (SoundLoop{7, 7000}));
    EXPECT_HAS(stored("tone.ogg"), "vorbis");
    EXPECT_TRUE(
        stored("tone.ogg").ends_with(tone_file("tone.ogg").substr(tone_file("tone.ogg").size() - 500)));

    rule("format = 'vorbis'");
    EXPECT_EQ(built("tone.mp3").format, SoundFormat::vorbis);
    EXPECT_TRUE(stored("tone.ogg") == tone_file("tone.ogg"));
}

TEST_F(Sounds, AnEmptySoundAndAChainOfStreamsConvert) {
    space.write("empty.wav", wav_of({}));
    space.write("chain.ogg", tone_file("chain.ogg"));
    for (const char* format : {"wav", "flac", "vorbis", "opus"}) {
        rule(fmt::format("format = '{}', mono = true", format));
        EXPECT_EQ(built("empty.wav").frames, 0U) << format;
        EXPECT_EQ(built("chain.ogg").seconds(), 0.5) << format;
    }
}

TEST_F(Sounds, ALoopMustLieWithinTheSound) {
    space.write("a.wav", wav_of(tone(), loop_chunk(5, tone_frames)));
    EXPECT_EQ(built("a.wav").loop, (SoundLoop{5, tone_frames}));
    space.write("a.wav", wav_of(tone(), loop_chunk(20000, 30000)));
    EXPECT_HAS(space.messages(), "a.wav: warning[bad-loop]");
    EXPECT_EQ(built("a.wav").loop, std::nullopt);
    rule("loop_start = 0, loop_end = 11026");
    EXPECT_HAS(space.messages(), "a.wav: error[bad-loop]");
}

TEST_F(Sounds, AConversionIsCachedAndNeverStale) {
    space.write("a.wav", wav_of(tone()));
    space.write("b.wav", wav_of(Samples(800, 5)));
    rule("format = 'vorbis'");
    EXPECT_EQ(imported_by(space.build()), "a.wav b.wav");
    fs::remove(space.request.pack);
    EXPECT_EQ(imported_by(space.build()), "");
    EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
    space.write("b.wav", wav_of(Samples(800, 6000)));
    EXPECT_EQ(imported_by(space.build()), "b.wav");
    const std::size_t before = space.pack_bytes().size();
    rule("format = 'vorbis', quality = 10");
    EXPECT_EQ(imported_by(space.build()), "a.wav b.wav");
    EXPECT_GT(space.pack_bytes().size(), before);
    EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
}

TEST_F(Sounds, FramesAndPropertiesNameThemAndALaterPackWins) {
    space.write("sfx/step.wav", wav_of(tone()));
    for (const char* name : {"run_1.png", "run_2.png"}) space.draw(name, noise_image({2, 2}, 1));
    space.write("a.ani",
                "<animation><sprite><frame file='run_1.png' sound='sfx/step.wav'/></sprite></animation>");
    space.write("m.tmx",
                "<map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'><properties>"
                "<property name='music' type='file' value='sfx/step.wav'/></properties></map>");
    space.draw("sheet.png", noise_image({4, 2}, 1));
    space.write("assetc.toml",
                "[[rule]]\nmatch = 'sheet.png'\ngrid = [2, 2]\nframe_sounds = { 1 = 'sfx/step.wav' }");

    Workspace mod;
    mod.request.bases = {space.request.pack};
    mod.write("sfx/step.wav", tone_file("tone.opus"));
    pack = assetrt::Pack::mount({space.pack(), mod.pack()}).value();
    const assetrt::SoundId step = pack->find_sound("sfx/step.wav");
    EXPECT_EQ(pack->sound(step).format, SoundFormat::opus);
    EXPECT_EQ(pack->animation(pack->find_animation("a.ani")).frames[0].sound, step);
    EXPECT_FALSE(pack->animation(pack->find_animation("sheet.png")).frames[0].sound);
    EXPECT_EQ(pack->animation(pack->find_animation("sheet.png")).frames[1].sound, step);
    EXPECT_EQ(assetrt::Scene::load(*pack, "m.tmx")->settings().properties.get<assetrt::SoundId>("music"),
              step);

    space.write("assetc.toml", "[[rule]]\nmatch = 'run_*'\nframe_sounds = { 1 = 'sfx/step.wav' }");
    EXPECT_HAS(space.messages(), "warning[unused-rule]: 'frame_sounds' does nothing for 'run_1.png'");
    space.write("a.ani",
                "<animation><sprite><frame file='run_1.png' sound='run_2.png'/></sprite></animation>");
    EXPECT_HAS(space.messages(), "a.ani:1:44: error[");
}

TEST_F(Sounds, ABudgetLimitsThem) {
    space.write("a.wav", wav_of(tone()));
    space.write("assetc.toml", "[budget]\nsound_bytes = 40000");
    EXPECT_HAS(space.messages(), "error[over-budget]");
    space.write("assetc.toml", "[budget]\nsound_bytes = 50000");
    EXPECT_EQ(space.messages(), "");
}

}  // namespace
}  // namespace assetc::test
