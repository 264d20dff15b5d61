"""Tissue, and the turned corner that gives a flap away."""
import math
import random

from geometry import between, blob, curve, poly
from palette import CREAM, INK, PINK, WHITE, mix
from pen import Pen
from things import PATCH
from tracing import Points


def crease_point(column: int, row: int) -> tuple[float, float]:
    """A corner of the crumples. They repeat every three, which is one cell, so that the patch's halves meet."""
    chance = random.Random(f"crease {column % 3} {row % 3}")
    x, y = column * 16 + chance.uniform(-5.5, 5.5), row * 16 + chance.uniform(-5.5, 5.5)
    return min(93.5, max(2.5, column * 16 if column % 6 == 0 else x)), min(93.5, max(2.5, y if row % 6 else row * 16))


def crimped_edge() -> Points:
    def inset(along: float) -> float:
        return 1.4 + 0.55 * math.cos(along * math.tau / 12) + 0.4 * math.cos(along * math.tau / 16)

    steps = [float(t) for t in range(3, 94)]
    return ([(t, inset(t)) for t in steps] + [(96 - inset(t), t) for t in steps] +
            [(96 - t, 96 - inset(t)) for t in steps] + [(inset(t), 96 - t) for t in steps])


def tissue(pen: Pen) -> None:
    edge = crimped_edge()
    pen.fill(edge, "#ffd0dc", 0.8)
    for column, row in ((column, row) for column in range(6) for row in range(6)):
        chance = random.Random(f"facet {column % 3} {row % 3}")
        corners = [crease_point(column + dx, row + dy) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]
        a, b, c, d = corners if chance.random() < 0.5 else corners[1:] + corners[:1]
        bend = between(between(a, c, chance.uniform(0.35, 0.65)), chance.choice((b, d)), 0.16)
        crease = [a, bend, c]
        pen.fill(crease + [between(bend, b, 0.8)], WHITE, chance.uniform(0.15, 0.5))
        pen.fill(crease + [between(bend, d, 0.6)], PINK.base, chance.uniform(0.03, 0.16))
        if chance.random() < 0.7:
            pen.marker([between(a, bend, 0.3), bend, between(bend, c, 0.8)], PINK.dark, 0.8, 0.45, wobble=0)
            pen.marker([bend, between(bend, d, 0.45)], PINK.dark, 0.7, 0.35, wobble=0)
    for along in range(9, 90, 6):
        for across in (24, 72):
            pen.marker([(across, along - 1), (across, along + 1)], PINK.dark, 1.4, 0.85, wobble=0)
    pen.marker(edge + edge[:1], mix(INK, PINK.dark, 0.3), 1.9, wobble=0)


def flap(pen: Pen) -> None:
    pen.fill(poly("46,33 46,46 33,46"), INK, 0.45)
    curl = blob("46,33! 41,41 33,46! 35,40.5 34.5,34.5! 40.5,35")
    pen.fill(curl, CREAM.base, 0.72)
    pen.line(curve("44,35.6 40.4,40.4 35.6,44"), CREAM.dark, 1.8, wobble=0)
    pen.outline(curl, weight=1.2, opacity=0.8, wobble=0.1)
    pen.lines("24,46 27,43|29,41 31,39|39,31 41,29|43,27 46,24", weight=1.4, opacity=0.7)


def draw() -> None:
    with Pen("things/tissue", PATCH) as pen:
        tissue(pen)
    with Pen("things/flap") as pen:
        flap(pen)
