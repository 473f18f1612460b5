"""Runs the pygame game that its arguments name with a fixed clock and held keys. examples_test.py says how."""

import collections
import os
import runpy
import sys
import types

import assetrt
import pygame

found = []
frames = []
find_object = assetrt.Scene.find_object


def find_and_keep(scene, name):
    found.append(find_object(scene, name))
    return found[0]


def flip():
    frames.append(None)
    if len(frames) == int(os.environ["FRAMES"]):
        pygame.image.save(pygame.display.get_surface(), os.environ["PICTURE"])
        for fox in found:
            print("feet", *fox.body().max)
        pygame.event.post(pygame.event.Event(pygame.QUIT))


assetrt.Scene.find_object = find_and_keep
pygame.display.flip = flip
pygame.time.Clock = lambda: types.SimpleNamespace(tick=lambda rate: 1000 / 64)
pygame.key.get_pressed = lambda: collections.Counter(map(pygame.key.key_code, os.environ["KEYS"].split()))
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
