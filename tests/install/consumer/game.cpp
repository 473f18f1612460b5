#include <assetrt/scene.h>

#include <cstdio>

#include "assets.h"

int main() {
    const auto pack = assetrt::Pack::open("content.apak");
    if (!pack) return std::puts(pack.error().message.c_str()), 1;
    const auto scene = assetrt::Scene::load(*pack, assets::scenes::meadow_xml);
    if (!scene) return std::puts(scene.error().message.c_str()), 1;

    const assetrt::Vec2 slime = scene->object(scene->find_object("Slime")).position;
    const assetrt::Sprite& cloud = pack->sprite(pack->find_sprite(assets::sprites::scenery::cloud_png));
    std::printf("%zu sprites; slime at %g,%g; cloud %d wide\n", pack->sprites().size(), slime.x, slime.y,
                cloud.size.width);
}
