"""Runs each loader's example unchanged, and compares what it draws with what assetplay does.

A driver runs FRAMES frames of 1/64 s with the keys in KEYS held down. It saves the last as PICTURE, and prints "feet"
and the lower right corner of the fox's body.
"""

import functools
import os
import shutil
import sys
import unittest
from pathlib import Path

import pygame
from packs import BUILD, SCRATCH, SOURCE, pack, run, write_block

HERE = Path(__file__).parent
PICTURE = Path(SCRATCH.name, "drawn.png")


def share_that_differs(path, other_path):
    """Of the pixels, by more than rounding would explain."""
    one, other = (pygame.image.tostring(pygame.image.load(each), "RGB") for each in (path, other_path))
    pixels = {at // 3 for at, (a, b) in enumerate(zip(one, other, strict=True)) if abs(a - b) > 3}
    return len(pixels) / (len(one) // 3)


class Example:
    zoom = 2
    tolerance = 0.0005

    def setUp(self):
        self.program = SOURCE / "examples" / self.example

    def play(self, scene, frames, keys="", settings=()):
        environment = os.environ | {"FRAMES": str(frames), "KEYS": keys, "PICTURE": str(PICTURE)}
        PICTURE.unlink(missing_ok=True)
        printed = run(*self.command(pack(*settings), scene), env=environment, cwd=pack(*settings).parent)
        return [float(number) for number in printed.partition("feet")[2].split()[:2]]

    def check_picture(self, scene, frames=1, settings=()):
        self.play(scene, frames, settings=settings)
        expected = Path(SCRATCH.name, "expected.png")
        view = ["--size", f"{480 * self.zoom}x{270 * self.zoom}", "--zoom", self.zoom, "--camera", "0,0"]
        run(BUILD / "bin/assetplay", pack(*settings), scene, *view, "--time", frames / 64, "--screenshot", expected)
        share = share_that_differs(PICTURE, expected)
        print(f"{share:.5f} of the pixels differ", end=" ", file=sys.stderr)
        if share > self.tolerance:
            for picture in (PICTURE, expected):
                shutil.copy(picture, BUILD / f"{self.id()}.{picture.name}")
        self.assertLessEqual(share, self.tolerance, f"the pictures are in {BUILD}")

    def test_the_demo(self):
        self.check_picture("levels/forest.xml", frames=24)

    def test_the_manuals_program(self):
        self.program, self.zoom = write_block("loaders.md", self.language, f"manual{self.program.suffix}"), 1
        self.check_picture("levels/forest.xml", frames=24)

    def test_flips_turns_tints_and_blends(self):
        self.check_picture("looks.xml", settings=("rotate=true",))

    def test_a_wall_stops_the_fox_and_it_can_jump_onto_it(self):
        for keys, frames, feet in (("right", 64, (300, 200)), ("right space", 150, (400, None))):
            x, y = self.play("walls.xml", frames, keys)
            self.assertAlmostEqual(x, feet[0], delta=0.1)
            self.assertTrue(abs(y - feet[1]) < 0.1 if feet[1] else y < 160.1, y)


class ExampleOnTheGpu(Example):
    def test_a_distance_field(self):
        self.check_picture("field.xml")

    def test_a_depth_map(self):
        self.check_picture("depth.xml")

    def test_compressed_pages(self):
        for setting in ("format=bc1", "format=bc3"):
            with self.subTest(setting):
                self.check_picture("looks.xml", settings=(setting,))

    def test_filtered_pages_with_mipmaps(self):
        self.check_picture("looks.xml", settings=("filter=linear", "mipmaps=2"))


class Pygame(Example, unittest.TestCase):
    example, language = "pygame/main.py", "python"
    zoom = 1
    tolerance = 0.001

    def command(self, pack_path, scene):
        return sys.executable, HERE / "drive_pygame.py", self.program, pack_path, scene

    def test_what_it_cannot_draw_is_named(self):
        for scene, settings, what in (
            ("field.xml", (), "a distance field"),
            ("depth.xml", (), "a depth map"),
            ("looks.xml", ("format=bc3",), "a compressed page"),
        ):
            with self.assertRaisesRegex(AssertionError, f"pygame cannot draw {what}"):
                self.play(scene, 1, settings=settings)


class Love(ExampleOnTheGpu, unittest.TestCase):
    example, language = "love/main.lua", "lua"

    def command(self, pack_path, scene, main="drive_love.lua"):
        game = pack_path.parent
        shutil.copy(HERE / main, game / "main.lua")
        shutil.copy(self.program, game / "example.lua")
        shutil.copy(SOURCE / "runtime/bindings/love/assetrt.lua", game)
        shutil.copy(BUILD / "lib/libassetrt.so", game)
        return "env", "-u", "LD_LIBRARY_PATH", "love", game, scene

    def test_the_rest_of_the_module(self):
        self.assertIn("passed", run(*self.command(pack(), "", main="lua_test.lua")))


@functools.cache
def compile_with_raylib(program):
    driver = Path(SCRATCH.name, program.stem)
    flags = os.environ.get("RAYLIB_FLAGS") or run("pkg-config", "--cflags", "--libs", "raylib")
    strict = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", f'-DPROGRAM="{program}"']
    includes = ["-I", SOURCE / "runtime/include", "-I", SOURCE / "runtime/bindings/raylib"]
    library = [BUILD / "lib/libassetrt.so", f"-Wl,-rpath,{BUILD}/lib"]
    run("cc", *strict, *includes, HERE / "drive_raylib.c", "-o", driver, *library, *flags.split())
    return driver


class Raylib(ExampleOnTheGpu, unittest.TestCase):
    example, language = "raylib/main.c", "c"

    def command(self, pack_path, scene):
        return *os.environ.get("RAYLIB_RUNNER", "").split(), compile_with_raylib(self.program), pack_path, scene


if __name__ == "__main__":
    unittest.main()
