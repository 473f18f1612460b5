#include "export/godot/particles.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "export/scenes.h"

namespace assetc {
namespace {

std::string number_field(std::string_view key, float value) {
    return field(key, fmt::format("{}", value + 0));
}

std::string range_fields(std::string_view key, float one, float other) {
    return number_field(fmt::format("{}_min", key), std::min(one, other)) +
           number_field(fmt::format("{}_max", key), std::max(one, other));
}

// Godot centres a particle's texture and ignores its margin, so each frame is drawn round its pivot.
PictureSheet strip_of(const assetrt::Pack& pack, std::span<const assetrt::Frame> frames) {
    Vec2 half{1, 1};
    for (const assetrt::Frame& frame : frames) {
        const Vec2 rest = to_vec2(pack.sprite(frame.sprite).size) - frame.pivot;
        half = {std::max({half.x, frame.pivot.x, rest.x}), std::max({half.y, frame.pivot.y, rest.y})};
    }
    // The extruded edge is drawn too, so it must be clear.
    const Size size{static_cast<int>(std::ceil(2 * half.x)) + 2, static_cast<int>(std::ceil(2 * half.y)) + 2};
    const auto count = static_cast<int>(frames.size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    PictureSheet strip{size, columns, (count + columns - 1) / columns};
    for (std::uint32_t cell = 0; cell < static_cast<std::uint32_t>(strip.columns * strip.rows); ++cell) {
        // Godot plays every cell, and each for as long, so some frames are shown twice.
        const assetrt::Frame& frame = frames[cell * frames.size() / (strip.columns * strip.rows)];
        strip.pictures.push_back(
            {cell, frame.sprite,
             assetrt::place(to_vec2(size) / 2 - frame.pivot, {}, to_vec2(pack.sprite(frame.sprite).size))});
    }
    return strip;
}

std::string look_of(const Export& all, const assetrt::Emitter& emitter, SheetImages& images,
                    GodotNodes& nodes) {
    const auto* id = std::get_if<assetrt::AnimationId>(&emitter.art);
    std::vector<assetrt::Frame> frames;
    std::string name;
    if (id != nullptr) {
        for (const assetrt::Frame* frame : listed_frames(all.pack.animation(*id))) frames.push_back(*frame);
        name = all.name_of(all.pack.animation(*id));
    } else {
        const assetrt::SpriteId sprite = std::get<assetrt::SpriteId>(emitter.art);
        frames.push_back({.sprite = sprite, .pivot = all.pack.sprite(sprite).pivot});
        name = all.name_of(all.pack.sprite(sprite));
    }
    const PictureSheet strip = strip_of(all.pack, frames);
    const bool is_nearest = is_pixel_art(all.pack, strip);
    const std::string texture =
        (is_nearest != is_pixel_art(all.pack) ? filter_field(is_nearest) : "") +
        field("texture", nodes.file.external("Texture2D", images.add(strip, name).path));
    if (frames.size() == 1) return nodes.material(emitter.emission.blend) + texture;

    const assetrt::Animation& animation = all.pack.animation(*id);
    float ms = 0;
    for (const assetrt::Frame& frame : frames) ms += frame.ms;
    // Its speed is in passes to a lifetime.
    const float passes = (emitter.emission.lifetime.min + emitter.emission.lifetime.max) * 500 / ms;
    const std::string cells = fmt::format(
        "particles_animation = true\nparticles_anim_h_frames = {}\nparticles_anim_v_frames = {}\n"
        "particles_anim_loop = {}\n",
        strip.columns, strip.rows, animation.playback != assetrt::Playback::once && animation.repeat == 0);
    return nodes.material(emitter.emission.blend, cells) + texture +
           range_fields("anim_speed", passes, passes);
}

// Godot's particles spin anticlockwise.
std::string motion_of(const assetrt::Emission& emission) {
    return field("emission_shape", "3") + field("emission_rect_extents", godot_vector(emission.area / 2)) +
           field("direction",
                 godot_vector(assetrt::unit_vector((emission.angle.min + emission.angle.max) / 2))) +
           number_field("spread", std::min(std::abs(emission.angle.max - emission.angle.min) / 2, 180.0F)) +
           field("gravity", godot_vector(emission.gravity)) +
           range_fields("initial_velocity", emission.speed.min, emission.speed.max) +
           range_fields("angular_velocity", -emission.spin.min, -emission.spin.max);
}

std::string ageing_of(const assetrt::Emission& emission, GodotResource& file) {
    const auto channels = [](Color color) {
        const std::string spelt = godot_color(color);
        return spelt.substr(spelt.find('(') + 1, spelt.find(')') - spelt.find('(') - 1);
    };
    const float largest = std::max({std::abs(emission.start_scale), std::abs(emission.end_scale), 1.0F});
    const float from = emission.start_scale / largest;
    const float to = emission.end_scale / largest;
    const std::string line = fmt::format(
        "_data = [Vector2(0, {0}), 0.0, {2:f}, 0, 1, Vector2(1, {1}), {2:f}, 0.0, 1, 0]\npoint_count = 2\n",
        from, to, to - from);
    const std::string fade = fmt::format("colors = PackedColorArray({}, {})\n",
                                         channels(emission.start_color), channels(emission.end_color));
    const std::string curve = file.internal("Curve", line);
    return range_fields("scale_amount", largest, largest) + field("scale_amount_curve", curve) +
           field("color_ramp", file.internal("Gradient", fade));
}

}  // namespace

void add_particles(const Export& all, const assetrt::Emitter& emitter, SheetImages& images, GodotNodes& nodes,
                   const std::string& parent) {
    const assetrt::Emission& emission = emitter.emission;
    const float longest = std::max(emission.lifetime.min, emission.lifetime.max);
    const float shortest = std::min(emission.lifetime.min, emission.lifetime.max);
    if (!(longest > 0) || emitter.art == assetrt::Art()) return;
    // Both add resources to the file, in an order that a compiler would otherwise choose.
    const std::string look = look_of(all, emitter, images, nodes);
    const std::string ageing = ageing_of(emission, nodes.file);
    // Local, or they would not scroll with a Parallax2D.
    const std::string fields =
        placed_by(assetrt::place(emitter.position)) + field("local_coords", "true") +
        field("emitting", emitter.emitting ? "true" : "false") + look + number_field("lifetime", longest) +
        number_field("lifetime_randomness", 1 - shortest / longest) + motion_of(emission) + ageing;
    const std::string name = emitter.name.empty() ? "Particles" : emitter.name;
    const auto add = [&](const std::string& own_name, double amount, const std::string& more) {
        const double most = std::max(emission.capacity, 1U);
        nodes.add(parent, own_name, "CPUParticles2D",
                  field("amount", fmt::format("{:.0f}", std::clamp(amount, 1.0, most))) + more + fields);
    };
    if (emission.rate > 0) add(name, double{emission.rate} * longest, "");
    if (emission.burst > 0)
        add(emission.rate > 0 ? name + " burst" : name, emission.burst,
            field("one_shot", "true") + field("explosiveness", "1.0"));
}

}  // namespace assetc
