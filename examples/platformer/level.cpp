#include "platformer/level.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace platformer {

using namespace assetrt;

namespace {

// In pixels and seconds.
constexpr float run_speed = 125;
constexpr float grip = 1100;
constexpr float gravity = 950;
constexpr float jump_speed = 345;
constexpr float fastest_fall = 420;
constexpr float wisp_speed = 300;
constexpr float wisp_range = 220;
constexpr float beetle_speed = 24;
constexpr float crate_fall = 200;
// A jump may be pressed this long before landing, or after running off a ledge.
constexpr float grace = 0.1F;

constexpr Color gold{255, 210, 77, 255};
constexpr Color blue{98, 176, 240, 255};
constexpr Color mint{63, 214, 187, 255};

}  // namespace

Result<Level> Level::start(Scene& scene, Score score) {
    Level level(scene, score);
    level.fox_ = scene.find_object("Fox");
    level.wisp_ = scene.pack().find_animation("items/wisp");
    const auto body = std::ranges::find(scene.frame(level.fox_).hit_boxes, "body", &HitBox::name);
    if (body == scene.frame(level.fox_).hit_boxes.end()) {
        return fail(ErrorCode::not_found,
                    std::string(scene.name()) + " has no Fox with a hit box named 'body'");
    }
    // The nose and the tail may overlap a wall; only the body that the artist marked is stopped by it.
    ObjectDef fox = scene.def(level.fox_);
    fox.body = body->box;
    if (auto defined = scene.set_def(level.fox_, fox); !defined) return fail(defined.error());
    level.last_footing_ = scene.object(level.fox_).position;

    const ObjectId lamp =
        scene.spawn(scene.layer_of(level.fox_), {.z_index = -2}, scene.pack().find_sprite("items/lamp.png"));
    if (auto held = scene.attach(lamp, level.fox_, "mouth"); !held) return fail(held.error());

    for (const ObjectId id : scene.objects()) {
        if (scene.def(id).type != "beetle") continue;
        scene.edit(id).direction = {-1, 0};
        scene.edit(id).speed = beetle_speed;
    }
    level.sparks_ = scene.add_emitter(
        scene.layer_of(level.fox_),
        {.art = scene.pack().find_sprite("effects/spark.png"),
         .emission = {.lifetime = {0.3F, 0.6F}, .speed = {30, 110}, .gravity = {0, 220}, .end_scale = 0.3F}});
    scene.camera() = {
        .bounds = scene.level_bounds(), .follow = level.fox_, .lag = 0.15F, .dead_zone = {24, 48}};
    return level;
}

void Level::update(const Controls& controls, float seconds) {
    sounds_.clear();
    shielded_ = std::max(0.0F, shielded_ - seconds);
    for (const Contact& contact : scene_->contacts()) {
        if (contact.phase == Contact::Phase::end) continue;
        meet(contact.a, contact.b);
        meet(contact.b, contact.a);
    }
    steer_the_others(seconds);
    move_fox(controls, seconds);
    show_fox();
    if (controls.fire) fire();
}

void Level::move_fox(const Controls& controls, float seconds) {
    velocity_.x += std::clamp(controls.run * run_speed - velocity_.x, -grip * seconds, grip * seconds);
    const bool cuts_jump = velocity_.y < 0 && !controls.jump_held;
    velocity_.y = std::min(velocity_.y + gravity * (cuts_jump ? 2 : 1) * seconds, fastest_fall);
    jump_wanted_ = controls.jump ? grace : jump_wanted_ - seconds;
    if (jump_wanted_ > 0 && airborne_ < grace) {
        velocity_.y = -jump_speed;
        airborne_ = grace;
        jump_wanted_ = 0;
        sounds_.push_back("sounds/jump.wav");
    }
    if (controls.run != 0) scene_->edit(fox_).flip_x = controls.run < 0;

    const Walk walk = scene_->walk(fox_, velocity_ * seconds, {.drop = controls.drop});
    if (walk.grounded || walk.hit_ceiling) velocity_.y = 0;
    airborne_ = walk.grounded ? 0 : airborne_ + seconds;

    const Box body = scene_->body(fox_);
    if (walk.grounded && is_solid({body.min.x - 16, body.max.y + 2}) && is_solid(body.max + Vec2{16, 2})) {
        last_footing_ = scene_->object(fox_).position;
    }
    if (body.min.y > scene_->level_bounds().max.y) {
        hurt();
        scene_->teleport(fox_, last_footing_);
        velocity_ = {};
    }
}

void Level::show_fox() {
    const char* const on_ground = std::abs(velocity_.x) > 10 ? "run" : "idle";
    const char* const in_air = velocity_.y < 0 ? "jump" : "fall";
    std::ignore = scene_->play(fox_, airborne_ < grace ? on_ground : in_air);  // A level may lack a clip.
    scene_->edit(fox_).tint.a = static_cast<int>(shielded_ * 12) % 2 == 0 ? 255 : 90;
}

void Level::fire() {
    const bool leftwards = scene_->object(fox_).flip_x;
    const Object wisp{.position = scene_->body(fox_).center(),
                      .direction = {leftwards ? -1.0F : 1.0F, 0},
                      .speed = wisp_speed,
                      .collidable = true,
                      .swept = true,
                      .flip_x = leftwards,
                      .anchor = Anchor::pivot};
    scene_->spawn(scene_->layer_of(fox_), wisp, wisp_, {.type = "wisp", .on_hit = OnHit::stop});
    sounds_.push_back("sounds/wisp.wav");
}

void Level::steer_the_others(float seconds) {
    for (const Impact& impact : scene_->impacts()) {
        const std::string_view type = scene_->def(impact.mover).type;
        if (type == "wisp") pop(impact.mover, mint);
        if (type == "beetle" && dot(impact.normal, scene_->object(impact.mover).direction) < 0)
            scene_->edit(impact.mover).direction.x *= -1;
    }
    for (const ObjectId id : scene_->objects(scene_->layer_of(fox_))) {
        const std::string_view type = scene_->def(id).type;
        if (type == "beetle") steer_beetle(id);
        if (type == "lift") steer_lift(id);
        if (type == "crate") scene_->walk(id, {0, crate_fall * seconds});
        if (type == "wisp" && scene_->animator(id).time() * wisp_speed > wisp_range) scene_->free(id);
    }
}

// It turns at an edge.
void Level::steer_beetle(ObjectId beetle) {
    const Box body = scene_->body(beetle);
    const bool leftwards = scene_->object(beetle).direction.x < 0;
    if (!is_solid({leftwards ? body.min.x : body.max.x, body.max.y + 2}))
        scene_->edit(beetle).direction.x *= -1;
    scene_->edit(beetle).flip_x = scene_->object(beetle).direction.x < 0;
}

// It goes between two heights that the level gives. The scene takes its riders along.
void Level::steer_lift(ObjectId lift) {
    const Properties ends = scene_->def(lift).properties;
    const double y = scene_->object(lift).position.y;
    if (y >= ends.get<double>("bottom").value_or(y)) scene_->edit(lift).direction = {0, -1};
    if (y <= ends.get<double>("top").value_or(y)) scene_->edit(lift).direction = {0, 1};
}

// Either may have been freed by an earlier contact, and then has no type.
void Level::meet(ObjectId one, ObjectId other) {
    const std::string_view type = scene_->def(other).type;
    if (type == "beetle" && scene_->def(one).type == "wisp") {
        scene_->free(one);
        pop(other, blue);
    }
    if (one != fox_) return;
    const Box body = scene_->body(fox_);
    const Box box = scene_->box(other);
    if (type == "gem") {
        ++score_.gems;
        pop(other, gold, "sounds/gem.wav");
    } else if (type == "door") {
        reached_door_ = std::abs(body.center().x - box.center().x) < 6;
    } else if (type == "beetle") {
        const Box paws = scene_->hit_box(fox_, "paws").value_or(Box{});
        if (velocity_.y > 0 && overlaps(paws, box) && paws.min.y < box.center().y) {
            velocity_.y = -jump_speed * 0.8F;
            pop(other, blue);
        } else if (shielded_ == 0 && overlaps(body, box)) {
            velocity_ = {body.center().x < box.center().x ? -200.0F : 200.0F, -220};
            hurt();
        }
    }
}

void Level::hurt() {
    --score_.hearts;
    shielded_ = 1.5F;
    scene_->shake(4, 0.3F);
    sounds_.push_back("sounds/hurt.wav");
}

void Level::pop(ObjectId object, Color color, const char* sound) {
    sounds_.push_back(sound);
    Emitter& sparks = scene_->edit(sparks_);
    sparks.position = scene_->box(object).center();
    sparks.emission.end_color = color;
    scene_->burst(sparks_, 14);
    scene_->free(object);
}

bool Level::is_solid(Vec2 point) const { return !scene_->query(point, {.solid_only = true}).empty(); }

}  // namespace platformer
