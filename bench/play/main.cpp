// Characters that walk over hills beside Box2D's bodies, and a snapshot of a large scene beside a frame.

#include <box2d/box2d.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <random>
#include <stdexcept>

#include "assetrt/scene.h"
#include "assetrt/tile_map.h"
#include "bench/row.h"

namespace {

using namespace assetrt;

constexpr int walker_count = 1000;
constexpr int columns = 2100;
constexpr int side = 16;  // Of a tile, in pixels, and also the pixels in one of Box2D's metres.
constexpr float tick = 1.0F / 60;
constexpr float gravity = 900;
constexpr Vec2 half_body{5, 7};

void require(bool holds, const char* otherwise) {
    if (!holds) throw std::runtime_error(otherwise);
}

void must(const Result<>& result) {
    if (!result) throw std::runtime_error(result.error().message);
}

template <class Work>
double milliseconds(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

// The ground's row at the left of each column. A quarter of the columns slope.
std::vector<int> make_hills() {
    std::mt19937 random(1);
    std::vector<int> rows{8};
    while (std::ssize(rows) <= columns) {
        const int rise = random() % 2 == 0 ? 1 : -1;
        const int next = std::clamp(rows.back() + rise, 4, 12);
        rows.insert(rows.end(), 1 + random() % 7, next);
    }
    return rows;
}

Vec2 start_of(int walker, const std::vector<int>& hills) {
    const int column = 50 + 2 * walker;
    return to_vec2({column * side, (hills[column] - 2) * side});
}

// Each turns round every two seconds.
float pace_of(int walker, int step) { return (walker + step / 120) % 2 == 0 ? 60.0F : -60.0F; }

class OurWalkers {
public:
    OurWalkers(const Pack& pack, const std::vector<int>& hills) : scene_(pack) {
        const std::array<Shape, 2> slopes{Polygon{{{{0, side}, {side, 0}, {side, side}}}, 3},
                                          Polygon{{{{0, 0}, {side, side}, {0, side}}}, 3}};
        const std::array shapes{TileShape{{slopes.data(), 1}}, TileShape{{&slopes[1], 1}}};
        const std::array tiles{Tile{.id = 0, .solid = true}, Tile{.id = 1, .shapes = {shapes.data(), 1}},
                               Tile{.id = 2, .shapes = {&shapes[1], 1}}};
        const Tileset tileset{"hills", tiles};
        TileMap map =
            TileMap::create(Tilesets::create({}, {&tileset, 1}).value(), {{.cell_size = {side, side}}})
                .value();
        for (int x = 0; x < columns; ++x) {
            const int top = std::min(hills[x], hills[x + 1]);
            for (int y = top; y < 16; ++y) must(map.set({x, y}, {}));
            if (hills[x] != hills[x + 1]) must(map.set({x, top}, {0, hills[x] > hills[x + 1] ? 1U : 2U}));
        }
        const LayerId layer = scene_.add_layer({});
        must(scene_.set_tiles(layer, map));
        for (int i = 0; i < walker_count; ++i) {
            ids_.push_back(
                scene_.spawn(layer, {.position = start_of(i, hills), .collides_with = 0, .collidable = true},
                             {}, {.body = Box{-half_body, half_body}}));
        }
    }

    void step(int number) {
        for (int i = 0; i < walker_count; ++i) {
            falls_[i] += gravity * tick;
            if (scene_.walk(ids_[i], Vec2{pace_of(i, number), falls_[i]} * tick).grounded) falls_[i] = 0;
        }
        scene_.update(tick);
    }

    Vec2 position(int walker) const { return scene_.object(ids_[walker]).position; }

private:
    Scene scene_;
    std::vector<ObjectId> ids_;
    std::vector<float> falls_ = std::vector<float>(walker_count);
};

// As Box2D's manual advises: sizes near a metre, the ground as one chain, and 8 and 3 iterations.
class TheirWalkers {
public:
    explicit TheirWalkers(const std::vector<int>& hills) {
        std::vector<b2Vec2> corners;
        for (int x = 0; x <= columns; ++x) {
            const bool is_level =
                x > 0 && x < columns && hills[x - 1] == hills[x] && hills[x] == hills[x + 1];
            if (!is_level) corners.emplace_back(static_cast<float>(x), static_cast<float>(hills[x]));
        }
        b2ChainShape chain;
        chain.CreateChain(corners.data(), static_cast<int>(corners.size()), corners.front() - b2Vec2(1, 0),
                          corners.back() + b2Vec2(1, 0));
        const b2BodyDef ground;
        world_.CreateBody(&ground)->CreateFixture(&chain, 0);

        b2PolygonShape box;
        box.SetAsBox(half_body.x / side, half_body.y / side);
        b2FixtureDef fixture;
        fixture.shape = &box;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.filter.groupIndex = -1;  // They pass through one another, as ours do.
        for (int i = 0; i < walker_count; ++i) {
            b2BodyDef def;
            def.type = b2_dynamicBody;
            def.fixedRotation = true;
            def.position.Set(start_of(i, hills).x / side, start_of(i, hills).y / side);
            bodies_.emplace_back(world_.CreateBody(&def))->CreateFixture(&fixture);
        }
    }

    void step(int number) {
        for (int i = 0; i < walker_count; ++i)
            bodies_[i]->SetLinearVelocity({pace_of(i, number) / side, bodies_[i]->GetLinearVelocity().y});
        world_.Step(tick, 8, 3);
    }

    Vec2 position(int walker) const {
        return Vec2{bodies_[walker]->GetPosition().x, bodies_[walker]->GetPosition().y} * side;
    }

private:
    b2World world_{{0, gravity / side}};
    std::vector<b2Body*> bodies_;
};

// Box2D's bodies lose some way uphill and hop at the top, so the two agree only so far.
template <class Walkers>
void require_walked(const Walkers& walkers, const std::vector<int>& hills) {
    float way = 0;
    for (int i = 0; i < walker_count; ++i) {
        const Vec2 at = walkers.position(i);
        const auto ground = static_cast<float>(hills.at(static_cast<std::size_t>(at.x / side)) * side);
        require(std::abs(at.y + half_body.y - ground) < 2 * side, "a character is not on the ground");
        way += std::abs(at.x - start_of(i, hills).x);
    }
    require(std::abs(way / walker_count - 120) < 24, "the characters did not walk about 120 pixels");
}

void compare_walking(const Pack& pack) {
    const std::vector<int> hills = make_hills();
    OurWalkers ours(pack, hills);
    TheirWalkers theirs(hills);
    std::vector<double> our_times;
    std::vector<double> their_times;
    // They take turns of a second, since a shared machine's speed drifts.
    for (int second = 0; second < 10; ++second) {
        for (int i = 0; i < 60; ++i) our_times.push_back(milliseconds([&] { ours.step(second * 60 + i); }));
        for (int i = 0; i < 60; ++i)
            their_times.push_back(milliseconds([&] { theirs.step(second * 60 + i); }));
    }
    require_walked(ours, hills);
    require_walked(theirs, hills);
    bench::print({"A step of 1,000 walking characters", "Box2D bodies", "ms", median(our_times),
                  median(their_times), bench::Goal::times_faster, 3});
}

// Each object is animated, collidable and spawned on its own, and half of them move.
void measure_snapshots(const Pack& pack) {
    Scene scene = Scene::load(pack, "levels/forest.xml").value();
    const LayerId layer = scene.find_layer("Actors");
    for (auto i = static_cast<int>(scene.objects().size()); i < 10'000; ++i) {
        scene.spawn(layer,
                    {.position = to_vec2({i % 100 * 20, -400 - i / 100 * 20}),
                     .direction = {1, 0},
                     .speed = i % 2 == 0 ? 30.0F : 0,
                     .collidable = true},
                    pack.find_animation("items/gem.ani"), {.type = "gem", .collider = Collider::circle});
    }
    std::vector<std::byte> bytes;
    std::vector<double> times;
    for (int run = 0; run < 31; ++run) {
        scene.update(tick);
        times.push_back(milliseconds([&] {
            must(scene.save(bytes));
            must(scene.restore(bytes));
        }));
        require(scene.objects().size() == 10'000 && scene.save().value() == bytes,
                "the restored scene differs");
    }
    bench::print({"Save and restore a scene of 10,000 objects", "a frame at 60 Hz", "ms", median(times),
                  1000.0 / 60, bench::Goal::at_most, 1});
    bench::print({"That snapshot", "", "MB", static_cast<double>(bytes.size()) / 1e6});
}

}  // namespace

int main(int argc, char** argv) try {
    namespace fs = std::filesystem;
    require(argc == 2, "usage: bench_play WORK_FOLDER");
    const std::string path = (fs::path(argv[1]) / "play.apak").string();
    const std::string build = '"' + fs::path(argv[0]).replace_filename("assetc").string() +
                              "\" build \"" DEMO_CONTENT "\" --no-cache -o \"" + path + '"';
    require(std::system(build.c_str()) == 0, "assetc failed");
    const Pack pack = Pack::open(path).value();
    compare_walking(pack);
    measure_snapshots(pack);
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench_play: %s\n", error.what());
    return 1;
}
