"""The Python module, and through it every function of the C API."""

import gc
import inspect
import json
import typing
import unittest

import assetrt as rt
import pygame
from packs import BUILD, SOURCE, pack, run

HANDLES = (rt.Pack, rt.Pixels, rt.Scene, rt.DrawList, rt.Layer, rt.Object, rt.Texture, rt.Text, rt.Emitter)


def any_value(kind):
    """Something that can be passed as this."""
    if typing.get_origin(kind) is list:
        return []
    kind = (typing.get_args(kind) or [kind])[0]
    if kind in HANDLES:
        return kind(*[0] * kind._size)
    return (
        rt._codec(kind).read(rt._codec(kind).layout()) if issubclass(kind, (tuple, rt._Struct)) else kind(*zero(kind))
    )


def zero(kind):
    return [0] if issubclass(kind, int) else []


class Module(unittest.TestCase):
    def setUp(self):
        self.pack = rt.Pack.open(pack())
        self.scene = rt.Scene.load(self.pack, "walls.xml")

    def test_every_method_refuses_a_null_or_stale_handle(self):
        def one_of_each():
            scene = rt.Scene.create(self.pack)
            layer = scene.add_layer()
            sprite = self.pack.find(rt.Kind.SPRITE, "ui/heart.png")
            return [layer.spawn(sprite), layer.add_texture(), layer.add_text(), layer.add_emitter(), layer, scene]

        *freed, open_scene = one_of_each()
        for handle in freed:
            handle.free()
        closed = [*one_of_each(), rt.Pack.open(str(pack())), self.pack.read_page(0, rt.Alpha.STRAIGHT)]
        closed.append(rt.DrawList.create(self.pack, rt.Alpha.STRAIGHT))
        for handle in closed[5:]:
            handle.close()
        calls = 0
        for handle in freed + closed + [any_value(kind) for kind in HANDLES]:
            for name, method in vars(type(handle)).items():
                if not inspect.isfunction(method) or name == "exists":
                    continue
                kinds = typing.get_type_hints(method)
                del kinds["return"]
                with self.subTest(handle=handle, method=name), self.assertRaises(rt.Error) as raised:
                    calls += 1
                    method(handle, *map(any_value, kinds.values()))
                self.assertEqual(raised.exception.status, rt.Status.ERROR_HANDLE, name)
        self.assertGreater(calls, 250)
        self.assertEqual(open_scene.layers(), [])

    def test_sprites_are_what_dump_says(self):
        dumped = json.loads(run(BUILD / "bin/assetc", "dump", "--json", pack()))["sprites"]
        plain = [asset for asset in self.pack.assets(rt.Kind.SPRITE) if not self.pack.sprite(asset).is_glyph]
        self.assertCountEqual(map(self.pack.name, plain), [each["name"] for each in dumped])
        for each in dumped:
            sprite = self.pack.sprite(self.pack.find(rt.Kind.SPRITE, each["name"]))
            self.assertEqual((list(sprite.size), list(sprite.trim)), (each["size"], each["trim"]), each["name"])

    def test_surfaces_and_sounds_are_their_sources(self):
        pygame.display.set_mode((1, 1))
        names = ["scenery/maple.png", "effects/glow.png", "items/door.png"]
        surfaces = rt.load_surfaces(self.pack, [self.pack.find(rt.Kind.SPRITE, name) for name in names])
        for name, surface in zip(names, surfaces, strict=True):
            source = pygame.image.load(SOURCE / "content" / name).convert_alpha()
            self.assertEqual(surface.get_size(), source.get_size())
            for point in ((x, y) for x in range(source.get_width()) for y in range(source.get_height())):
                self.assertEqual(
                    surface.get_at(point), source.get_at(point) if source.get_at(point).a else (0, 0, 0, 0)
                )
        pygame.mixer.init()
        sound = pygame.mixer.Sound(rt.open_sound(self.pack, self.pack.find(rt.Kind.SOUND, "sounds/gem.wav")))
        self.assertEqual(sound.get_raw(), pygame.mixer.Sound(SOURCE / "content/sounds/gem.wav").get_raw())

    def test_a_huge_quad_costs_only_what_shows(self):
        pygame.display.set_mode((1, 1))
        renderer, screen = rt.Renderer(self.pack), pygame.Surface((200, 100), pygame.SRCALPHA)
        renderer.list.add_box(rt.Box(rt.Vec2(30, -1e6), rt.Vec2(1e6, 1e6)), rt.Color(255, 0, 0, 255))
        renderer.draw(screen)
        self.assertEqual(screen.get_bounding_rect(), (30, 0, 170, 100))

        # Each texel is 50 pixels wide, and the screen's top left shows the texel 10, 12.
        door = pygame.image.load(SOURCE / "content/items/door.png").convert_alpha()
        enlarged = rt.Transform(rt.Vec2(50, 0), rt.Vec2(0, 50), rt.Vec2(-500, -600))
        renderer.list.add_sprite(self.pack.find(rt.Kind.SPRITE, "items/door.png"), enlarged, rt.Color(*[255] * 4))
        renderer.draw(screen)
        for x, y in ((x, y) for x in range(200) for y in range(100)):
            self.assertEqual(screen.get_at((x, y)), door.get_at((10 + x // 50, 12 + y // 50)))

    def test_structs_start_from_the_defaults_and_come_back_whole(self):
        member = rt.Property(name="é", type=rt.ValueType.INTEGER, integer=2**60 + 1, number=2**60)
        definition = rt.ObjectDef(
            name="A\0B",
            figures=[rt.Figure(type=rt.FigureType.POLYGON, points=[rt.Vec2(0, 0), rt.Vec2(4, 0), rt.Vec2(0, 4)])],
            properties=[rt.Property(name="loot", type=rt.ValueType.RECORD, members=[member])],
        )
        state = rt.ObjectState(position=rt.Vec2(3, 4), tint=rt.Color(1, 2, 3, 4), blend=rt.Blend.ADDITIVE)
        self.assertEqual((state.scale, state.visible), ((1, 1), True))
        made = self.scene.layers()[0].spawn(rt.NO_ASSET, definition=definition, state=state)
        self.assertEqual((made.get_state(), made.get_def()), (state, definition))
        self.assertIn(made, set(self.scene.objects()))

    def test_to_give_an_optional_part_is_to_set_its_flag(self):
        layer, size, camera = self.scene.layers()[0], rt.Vec2(100, 100), rt.Camera(position=rt.Vec2(30, 0))
        self.assertEqual(layer.world_to_view((70, 0), rt.View(size, camera=camera)), (40, 0))
        self.assertEqual(layer.world_to_view((70, 0), rt.View(size, has_camera=False, camera=camera)), (70, 0))
        made = layer.spawn(rt.NO_ASSET, definition=rt.ObjectDef(sizing=rt.Sizing(size=rt.Vec2(7, 8))))
        self.assertEqual(made.get_def().sizing.size, (7, 8))
        self.assertFalse(rt.Sizing().given)

    def test_a_scene_lasts_as_long_as_anything_in_it_is_held(self):
        fox = self.scene.find_object("Fox")
        same_numbers = fox._numbers
        del self.scene, self.pack
        gc.collect()
        self.assertEqual(fox.get_def().name, "Fox")
        del fox
        self.assertFalse(rt.Object(*same_numbers).exists())

    def test_mistakes_are_named(self):
        with self.assertRaisesRegex(rt.Error, "no object named 'Wolf'"):
            self.scene.find_object("Wolf")
        with self.assertRaisesRegex(rt.Error, "zero character"):
            self.scene.find_object("Fox\0glove")
        with self.assertRaisesRegex(TypeError, "is no Object"):
            self.scene.set_camera(rt.Camera(follow=self.scene.layers()[0]))


if __name__ == "__main__":
    unittest.main()
