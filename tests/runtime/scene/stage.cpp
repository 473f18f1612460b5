#include "runtime/scene/stage.h"

#include <stdexcept>

#include "import/image/encode_png.h"
#include "support/files.h"

namespace assetrt {

Pack build_stage_pack(const std::map<std::string, std::string>& more, int fox_x) {
    using namespace assetc::test;
    const TempDir folder;
    const auto text = [&](const char* name, const std::string& bytes) {
        write_file(folder / "content" / name, bytes);
    };
    const auto image = [&](const char* name, Size size, bool (*solid)(int, int)) {
        auto pixels = assetc::Image::blank(size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) pixels.at(x, y) = solid(x, y) ? white : Color{};
        }
        text(name, assetc::encode_png(pixels.view()));
    };
    const auto all = [](int, int) { return true; };
    image("block.png", {16, 16}, all);
    image("wide.png", {32, 16}, all);
    image("dot.png", {2, 2}, all);
    image("wall.png", {1, 64}, all);
    image("clear.png", {16, 16}, [](int, int) { return false; });
    image("ell.png", {16, 12}, in_ell);
    text("blink.ani", R"(<animation><sprite fps="10">
        <frame name="a" file="block.png"/><frame name="gap" file="clear.png"/>
        <frame name="c" file="wide.png">
          <hitbox name="blade" minx="20" miny="2" maxx="32" maxy="6"/><point name="tip" x="32" y="4"/>
        </frame></sprite></animation>)");
    text("hero.ani", R"(<animation><sprite name="idle"><frame file="block.png"/></sprite>
        <sprite name="swing" fps="10" loop="0"><frame file="block.png"/><frame file="wide.png"/></sprite>
        </animation>)");
    text("first.xml", R"(<scene name="Meadow"><layer id="0" name="Actors"><gameobject id="7" name="Fox">
        <sprite file="blink.ani"/><position y="20" x=")" +
                          std::to_string(fox_x) + R"("/></gameobject></layer></scene>)");
    text("second.xml", R"(<scene name="Wood"><layer id="0" name="Actors"><gameobject id="9" name="Owl">
        <sprite file="wide.png"/><position x="0" y="20"/></gameobject></layer></scene>)");
    for (const auto& [name, bytes] : more) text(name.c_str(), bytes);

    const Ran built = run({"assetc", "build", "content", "--no-cache"}, folder.path());
    if (built.status != 0) throw std::runtime_error(built.err);
    const std::string file = read_file(folder / "content.apak");
    static std::vector<std::vector<char>> kept;
    return Pack::from_bytes(std::as_bytes(std::span(kept.emplace_back(file.begin(), file.end())))).value();
}

const Pack& stage_pack() {
    static const Pack pack = build_stage_pack();
    return pack;
}

SpriteId sprite_named(std::string_view name) { return stage_pack().find_sprite(name); }

Art art_named(std::string_view name) {
    const AnimationId animation = stage_pack().find_animation(name);
    return animation ? Art(animation) : Art(sprite_named(name));
}

}  // namespace assetrt
