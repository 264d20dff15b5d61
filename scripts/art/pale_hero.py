"""Every drawing of the hero again in watered ink, for when his stroke is spent."""
from typing import Any

import hero
from hero_moves import MOVES
from palette import HERO, INK, WHITE, Crayon
from tracing import Points, Tracing

WATERED = Crayon("#b4c6f4", "#e2eaff", "#8fa3e0")


class PalePen(Tracing):
    def __init__(self, name: str) -> None:
        super().__init__(f"hero/pale/{name}", f"hero/{name}", (HERO, WATERED))

    def line(self, points: Points, colour: str = INK, *style: Any, **named: Any) -> None:
        # A white smile or eyelid would be lost on him. The only white line below its origin is a shoe's stripe.
        on_face = colour == WHITE and points[0][1] < 0
        super().line(points, INK if on_face else colour, *style, **named)


def draw() -> None:
    all_poses: dict[str, Any] = hero.POSES
    for name, poses in all_poses.items():
        for frame, pose in enumerate(poses):
            with PalePen(f"{name}_{frame}" if len(poses) > 1 else name) as pen:
                hero.figure(pen, **pose)
    for frame, side in enumerate((-1, 0, 1, 0)):
        with PalePen(f"climb_{frame}") as pen:
            hero.climbing(pen, side)
    for name, picture in MOVES.items():
        for frame in range(2):
            with PalePen(f"{name}_{frame}") as pen:
                picture(pen, frame)
