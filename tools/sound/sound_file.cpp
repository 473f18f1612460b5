#include "sound/sound_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "model/limits.h"
#include "model/names.h"
#include "sound/convert.h"
#include "sound/loop_tags.h"
#include "sound/ogg_pages.h"

namespace assetc {
namespace {

// Taggers put ID3 before any format, with pictures that a game has no use for. Zeros may pad it.
std::uint64_t start_of_sound(SoundReader& file) {
    std::uint64_t start = 0;
    for (std::string tag; (tag = file.text_at(start, 10)).starts_with("ID3") && tag.size() == 10;) {
        std::uint64_t size = 0;
        for (const char digit : tag.substr(6)) size = size << 7 | (digit & 0x7f);
        start += size + ((tag[5] & 0x10) != 0 ? 20 : 10);
        if (start > file.size()) sound_is_cut_short(file.size());
    }
    const std::string next = file.text_at(start, 1 << 16);
    return start + std::min(next.find_first_not_of('\0'), next.size());
}

std::unique_ptr<Decoder> open_by_contents(SoundReader file) {
    const std::string head = file.text_at(0, 64);
    const auto has = [&](std::size_t at, std::string_view mark) {
        return at <= head.size() && std::string_view(head).substr(at).starts_with(mark);
    };
    if (has(0, "RIFF") && has(8, "WAVE")) return open_wav(std::move(file));
    if (has(0, "fLaC")) return open_flac(std::move(file));
    if (has(0, "\xff") && head.size() > 1 && (head[1] & 0xe0) == 0xe0) {
        if ((head[1] & 6) == 0) sound_is_unsupported("AAC");
        return open_mp3(std::move(file));
    }
    if (has(0, "OggS")) {
        constexpr std::size_t first_packet = 28;
        if (has(first_packet, "\1vorbis")) return open_vorbis(std::move(file));
        if (has(first_packet, "OpusHead")) return open_opus(std::move(file));
        for (const std::string_view other : {"\177FLAC", "Speex", "\200theora", "fishead"}) {
            if (has(first_packet, other)) sound_is_unsupported("Ogg that holds neither Vorbis nor Opus");
        }
        throw BadSound{"the first page of the Ogg stream is damaged or cut short"};
    }
    // The size before `ftyp` has lost its zeros.
    if (has(0, "RIFX")) sound_is_unsupported("big-endian WAV");
    if (has(0, "RF64") || has(0, "FORM") || has(0, ".snd") || has(0, "MThd") || has(1, "ftyp"))
        sound_is_unsupported("this kind of file, whatever its name says,");
    if (has(0, "version https://git-lfs"))
        throw BadSound{
            "this is a Git LFS pointer, not the file itself", {}, "lfs-pointer", "run 'git lfs pull'"};
    throw BadSound{"this is not a WAV, Ogg Vorbis, Opus, MP3 or FLAC file"};
}

std::unique_ptr<Decoder> open_sound(SoundReader file) {
    std::unique_ptr<Decoder> sound = open_by_contents(std::move(file));
    const SoundFacts& facts = sound->facts;
    if (facts.rate < limits::least_sound_rate || facts.rate > limits::sound_rate ||
        facts.channels > limits::sound_channels) {
        throw BadSound{fmt::format("{} channels at {} Hz are past the limits of {} channels and {} to {} Hz",
                                   facts.channels, facts.rate, limits::sound_channels,
                                   limits::least_sound_rate, limits::sound_rate),
                       {},
                       "limit",
                       ""};
    }
    read_loop_tags(*sound);
    return sound;
}

// A rule's loop must lie in the sound. A file's own is often a little too long, and is then trimmed.
std::optional<SoundLoop> choose_loop(Decoder& sound, const SoundOptions& options) {
    const std::uint64_t frames = sound.facts.frames;
    const StatedLoop& stated = sound.stated_loop;
    if (!options.loop_start && !options.loop_end && !stated.start && !stated.end) return std::nullopt;
    const SoundLoop loop{options.loop_start.value_or(stated.start.value_or(0)),
                         options.loop_end.value_or(std::min(stated.end.value_or(frames), frames))};
    if (loop.start < loop.end && loop.end <= frames) return loop;
    const std::string fault =
        fmt::format("a loop must run forwards within the {} frames of the sound, and not from {} to {}",
                    frames, loop.start, options.loop_end.value_or(stated.end.value_or(frames)));
    if (options.loop_start || options.loop_end)
        throw BadSound{fault, {}, "bad-loop", "loop_start and loop_end count the frames of the source"};
    sound.warnings.push_back(sound_warning("bad-loop", fault + ", so it is ignored"));
    return std::nullopt;
}

SoundFacts wanted_facts(Decoder& sound, const SoundOptions& options) {
    SoundFacts wanted = sound.facts;
    wanted.loop = choose_loop(sound, options);
    wanted.format = options.format.value_or(wanted.format);
    wanted.rate = options.rate.value_or(wanted.rate);
    if (options.mono) wanted.channels = 1;
    const bool samples_change = wanted.rate != sound.facts.rate || wanted.channels != sound.facts.channels;
    // Nothing is encoded lossily unless a rule asks, and MP3 has no place for a loop.
    const bool must_encode = samples_change || (wanted.loop && wanted.format == SoundFormat::mp3);
    if (must_encode && !options.format && !is_lossless(wanted.format)) wanted.format = SoundFormat::flac;
    if (wanted.format == SoundFormat::opus) wanted.rate = opus_rate;
    return wanted;
}

SoundFile make_file(SoundReader source, const SoundOptions& options, std::vector<Diagnostic>& warnings) {
    if (source.size() == 0) throw BadSound{"the file is empty", {}, "empty-file"};
    const std::uint64_t start = start_of_sound(source);
    const std::unique_ptr<Decoder> sound = open_sound(source.from(start));
    const SoundFacts wanted = wanted_facts(*sound, options);
    warnings = sound->warnings;

    const SoundFacts& has = sound->facts;
    const bool keeps_audio = wanted.format == has.format && wanted.rate == has.rate &&
                             wanted.channels == has.channels &&
                             (is_lossless(has.format) || !options.format || !options.quality);
    if (auto splice = keeps_audio ? sound->splice(wanted.loop) : std::nullopt) {
        splice->offset += start;
        return {wanted, std::move(*splice)};
    }
    std::vector<std::uint8_t> bytes =
        keeps_audio && !is_lossless(has.format)
            ? with_ogg_comments(*sound, with_loop_tags(sound->comments, wanted.loop))
            : convert_sound(*sound, wanted, options.quality.value_or(Encoding().quality));
    // The facts are those that a mixer will find.
    const std::unique_ptr<Decoder> made = open_sound(SoundReader(bytes));
    SoundFacts facts = made->facts;
    facts.loop = choose_loop(*made, {});
    return {facts, std::move(bytes)};
}

}  // namespace

std::optional<Splice> Decoder::splice(std::optional<SoundLoop> loop) const {
    // A mixer heeds a loop only if the comments give both its ends, and rightly.
    const bool is_stated =
        loop ? stated_loop.start.value_or(0) == loop->start && stated_loop.end == loop->end : true;
    return is_stated ? std::optional(Splice{.size = reader.size()}) : std::nullopt;
}

std::int32_t quantize(float sample, int bits) {
    const float most = std::ldexp(1.0F, bits - 1);
    return static_cast<std::int32_t>(
        std::lrint(std::clamp(std::isnan(sample) ? 0 : sample * most, -most, most - 1)));
}

std::uint64_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < size && at + i < bytes.size(); ++i)
        value |= std::uint64_t{static_cast<std::uint8_t>(bytes[at + i])} << 8 * i;
    return value;
}

void append_number(std::vector<std::uint8_t>& bytes, std::uint64_t value, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) bytes.push_back(static_cast<std::uint8_t>(value >> 8 * i));
}

bool is_sound_name(std::string_view name) {
    constexpr std::array endings{".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac"};
    return std::ranges::any_of(endings, [&](std::string_view ending) { return has_ending(name, ending); });
}

std::optional<SoundFile> make_sound_file(const std::string& name, SoundReader source,
                                         const SoundOptions& options, Diagnostics& diagnostics) try {
    std::vector<Diagnostic> warnings;
    SoundFile file = make_file(std::move(source), options, warnings);
    for (Diagnostic& warning : warnings) {
        warning.place = {name};
        diagnostics.add(std::move(warning));
    }
    return file;
} catch (const BadSound& bad) {
    const Place place{name, 0, 0, bad.offset};
    if (bad.code == unsupported_sound_code) {
        diagnostics.warning(place, bad.code, "skipped, as " + bad.message, bad.hint);
    } else {
        diagnostics.error(place, bad.code, bad.message, bad.hint);
    }
    return std::nullopt;
}

}  // namespace assetc
