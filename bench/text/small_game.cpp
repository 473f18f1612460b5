// Built with text and without, to be weighed.

#include "assetrt/scene.h"
#include "assetrt/text.h"

int main(int argc, char** argv) {
    const auto pack = assetrt::Pack::open(argv[argc - 1]);
    auto scene = pack.and_then([](const assetrt::Pack& each) { return assetrt::Scene::load(each, "a.xml"); });
    if (!scene) return 1;
    assetrt::DrawList list;
    scene->update(1);
    scene->draw(list, {{64, 64}});
#ifdef WITH_TEXT
    const assetrt::Font font = assetrt::Font::load(*pack, "a.ttf").value_or(assetrt::Font());
    scene->edit(scene->add_text(scene->find_layer("Hud"), {.font = font})).text = argv[0];
    scene->free(scene->find_text("Title"));
    add_text(list, font, argv[0], assetrt::place(measure_text(font, argv[0]).size));
    list.fill(character_box(font, argv[0], character_at(font, argv[0], {}).value_or(0)), {});
#endif
    return list.quads().empty() ? 1 : 0;
}
