"""Plays a level of the demo in pygame: main.py content.apak [SCENE]. The arrows run, and Space jumps."""

import sys

import assetrt
import pygame

SIZE = (480, 270)
RUN_SPEED, JUMP_SPEED, GRAVITY = 125, 345, 950  # In pixels and seconds.


class Fox:
    def __init__(self, scene: assetrt.Scene) -> None:
        self.object = scene.find_object("Fox")
        self.velocity = pygame.Vector2()
        self.grounded = False

    def update(self, run: int, jump: bool, drop: bool, seconds: float) -> None:
        self.velocity.x = run * RUN_SPEED
        self.velocity.y = -JUMP_SPEED if jump and self.grounded else self.velocity.y + GRAVITY * seconds
        walk = self.object.walk(self.velocity * seconds, assetrt.WalkOptions(drop=drop))
        self.grounded = walk.grounded
        if walk.grounded or walk.hit_ceiling:
            self.velocity.y = 0
        if run:
            state = self.object.get_state()
            state.flip_x = run < 0
            self.object.set_state(state)
        self.object.play("jump" if not self.grounded else "run" if run else "idle")


def main(pack_path: str = "content.apak", scene_name: str = "levels/forest.xml") -> None:
    pygame.init()
    screen = pygame.display.set_mode(SIZE, pygame.SCALED)
    pack = assetrt.Pack.open(pack_path)
    scene = assetrt.Scene.load(pack, scene_name)
    renderer = assetrt.Renderer(pack)
    fox = Fox(scene)
    scene.set_camera(assetrt.Camera(follow=fox.object, bounds=scene.level_bounds()))

    clock = pygame.time.Clock()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        seconds = min(clock.tick(60) / 1000, 0.05)
        keys = pygame.key.get_pressed()
        fox.update(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], keys[pygame.K_SPACE], keys[pygame.K_DOWN], seconds)
        scene.update(seconds)

        renderer.list.add_scene(scene, assetrt.View(size=pygame.Vector2(SIZE)))
        renderer.draw(screen)
        pygame.display.flip()


if __name__ == "__main__":
    main(*sys.argv[1:])
