"""The page torn off at the bottom of a pit, and the desk under it. It kills, so it is jagged."""
import random

from geometry import moved
from palette import INK
from pen import Pen
from sky_things import Points

CELLS = 6
LENGTH = 48 * CELLS
DESK = "#3b2a2a"


def tear() -> tuple[Points, Points]:
    """Where the paper's face ends, and where its white core does. Both meet themselves after LENGTH."""
    chance = random.Random("tear")
    face: Points = []
    core: Points = []
    teeth = 26
    for i in range(teeth):
        x = LENGTH * (i + chance.uniform(-0.3, 0.3)) / teeth
        y = chance.uniform(15, 23) if i % 2 else chance.uniform(2, 8)
        face.append((x + chance.uniform(-2, 2), y * 0.62 + 0.5))
        core.append((x, y + 6))
    left, right = ([p for shift in (-LENGTH, 0, LENGTH) for p in moved(line, shift, 0)] for line in (face, core))
    return left, right


def draw() -> None:
    for cell in range(CELLS):
        face, core = ([(x, y) for x, y in moved(line, -48 * cell, 0) if -30 < x < 78] for line in tear())
        with Pen(f"things/torn_edge_{cell}", (0, 0, 48, 48)) as pen:
            pen.fill(face + [(78, 60), (-30, 60)], "#fffef8")
            pen.marker(face, "#9c8c80", 1, 0.8, wobble=0)
            pen.fill(core + [(78, 60), (-30, 60)], DESK)
            pen.marker([(-9, 40), (57, 40)], "#4a3532", 1.6, wobble=0)
            pen.marker([(6 + cell * 5 % 14, 45), (30 + cell * 7 % 14, 45)], "#2f2022", 1.4, wobble=0)
            pen.fill(core + moved(core, 2, 8)[::-1], "#1c1218", 0.8)
            pen.marker(core, INK, 1.4, wobble=0)
