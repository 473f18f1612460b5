"""The packs that the loaders are tried on. BUILD names the folder that assetc and the library were built in."""

import functools
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pygame

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD"]).resolve()
SCRATCH = tempfile.TemporaryDirectory(prefix="assetc loaders.")

# The examples need a Fox. Here it stands on a floor at y = 200, with a wall 40 high at x = 300 and another at 400.
SCENE = """<scene background="#406080">
  <bounds minx="0" miny="0" maxx="480" maxy="270"/>
  {}
  <layer name="Actors">
    <gameobject name="Fox" collidable="1" visible="0">
      <sprite file="actors/fox.aseprite#idle"/><sprite file="actors/fox.aseprite#run"/>
      <sprite file="actors/fox.aseprite#jump"/><position x="200" y="150"/>
    </gameobject>
    <gameobject solid="1"><rectangle minx="0" miny="200" maxx="480" maxy="270"/></gameobject>
    <gameobject solid="1"><rectangle minx="300" miny="160" maxx="480" maxy="200"/></gameobject>
    <gameobject solid="1"><rectangle minx="400" miny="0" maxx="480" maxy="160"/></gameobject>
  </layer>
</scene>"""

LAYERS = {
    "walls.xml": "",
    "looks.xml": """<layer><texture file="backdrop/hills.png" y="100" repeat="x"/>
        <texture file="scenery/maple.png" x="0" y="10" flipx="1"/>
        <texture file="scenery/maple.png" x="90" y="10" flipy="1" tint="#ff804080"/>
        <texture file="scenery/maple.png" x="200" y="20"><rotate value="90"/></texture>
        <texture file="scenery/sign.png" x="350" y="20" flipx="1"><rotate value="270"/><scale x="2" y="2"/></texture>
      </layer>
      <layer blend="multiply" tint="#80c0ffc0"><texture file="scenery/maple.png" x="40" y="100"/></layer>
      <layer blend="additive" tint="#ff8040c0"><texture file="scenery/maple.png" x="240" y="100"/></layer>""",
    "field.xml": '<layer><text font="field.ttf" x="10" y="10" size="90" color="#ffcc00">Foxfire</text></layer>',
    "depth.xml": """<layer><depthmap file="depth.png" x="20" y="30"/>
        <gameobject nearness="100"><sprite file="scenery/maple.png"/><position x="10" y="10"/></gameobject>
      </layer>""",
}


def run(*command, **options):
    ran = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=120, check=False, **options)
    assert ran.returncode == 0, f"{command}\n{ran.stdout}\n{ran.stderr}"
    return ran.stdout


@functools.cache
def content():
    folder = Path(shutil.copytree(SOURCE / "content", Path(SCRATCH.name, "content")))
    for name, layers in LAYERS.items():
        (folder / name).write_text(SCENE.format(layers))
    shutil.copy(folder / "fonts/foxfire.ttf", folder / "field.ttf")
    with (folder / "assetc.toml").open("a") as settings:
        settings.write('\n[[rule]]\nmatch = "field.ttf"\nfont = { size = 30, kind = "sdf", chars = "Foxfire" }\n')
    depth = pygame.Surface((64, 64))
    depth.fill((200, 200, 200), (0, 16, 48, 32))
    pygame.image.save(depth, folder / "depth.png")
    return folder


@functools.cache
def pack(*settings):
    """The demo and the scenes above, built with these settings."""
    path = Path(tempfile.mkdtemp(dir=SCRATCH.name), "content.apak")
    run(BUILD / "bin/assetc", "build", content(), "-o", path, "--no-cache", *(f"--set={each}" for each in settings))
    return path


def write_block(page, language, name):
    """Writes a page's first block of code in a language to a file beside the pack."""
    path = pack().with_name(name)
    path.write_text(re.search(f"(?s)```{language}\n(.*?)```", (SOURCE / "docs" / page).read_text())[1])
    return path
