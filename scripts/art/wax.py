"""Candle wax, in the same pieces as other ground. It runs in drips, and ink stands on it in beads."""
import random

import ground
from geometry import arc, blob, box, curve, moved, oval
from ground import CELL, Material
from palette import HERO, INK, WHITE, Crayon, mix
from pen import Pen
from tracing import Points

BODY = Crayon("#ece0f6", "#fcf7ff", "#b79bda")
MELT = Crayon("#fff8ee", "#ffffff", "#e6d3e8")


def bead(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.dot(x + 0.7, y + 1.2, radius * 1.1, BODY.dark)
    pen.dot(x, y, radius, HERO.base)
    pen.dot(x - radius * 0.3, y - radius * 0.35, radius * 0.35, WHITE)


def runnel(pen: Pen, x: float, top: float, bottom: float) -> None:
    """A drip that has set, and has no upper edge because it grows out of the wax."""
    edge = curve([(x - 6, top), (x - 3, top + 6), (x - 3.2, bottom - 9), (x - 4.4, bottom - 4), (x, bottom),
                  (x + 4.4, bottom - 4), (x + 3.2, bottom - 9), (x + 3, top + 6), (x + 6, top)])
    pen.fill(moved(edge[5:-5], 1.3, 1.8), BODY.dark, 0.6)
    pen.fill(edge + [(x, top + 5)], BODY.light)
    pen.line(edge[3:-3], BODY.dark, 1.3, wobble=0)
    pen.line([(x - 1, top + 7), (x - 1.4, bottom - 3.5)], WHITE, 2, wobble=0)


def runs(pen: Pen, body: Crayon, variant: int) -> None:
    # The same in every variant, so that the streaks that cross a cell's edge meet.
    shared = random.Random("wax")
    for i in range(10):
        x, y, length = (i + shared.random()) * 4.8, shared.uniform(0, CELL), shared.uniform(9, 20)
        colour, opacity, half = (WHITE, 0.65, 1.7) if i % 2 else (body.dark, 0.25, 1.1)
        pen.fill([(x + 1, y - length), (x + half, y), (x - 1, y + length), (x - half, y)], colour, opacity)
    for drip in (((14, 6, 38),), (), ((33, 12, 42),), ((12, 18, 42), (25, 5, 28)), ())[variant]:
        runnel(pen, *drip)
    for drop in (((35, 30, 2.6),), ((30, 34, 3.2), (23, 39, 1.7)), (), (), ())[variant]:
        bead(pen, *drop)


def melting(pen: Pen) -> Points:
    knots: Points = [(52, 9), (48, 9)]
    drops = [pen.random.uniform(13, 16), pen.random.uniform(19, 22.5)]
    pen.random.shuffle(drops)
    for x, drop in zip((35 + pen.vary(2), 13 + pen.vary(2)), drops):
        knots += [(x + 6.5, 9), (x + 4, drop - 3), (x, drop), (x - 4, drop - 3), (x - 6.5, 9)]
    return curve(knots + [(0, 9), (-4, 9)])


def shine(pen: Pen, _: Crayon, variant: int) -> None:
    if variant in (1, 3):
        x = 6 + variant * 9
        pen.patch(oval(x, -3.8, 3.8, 3.3), HERO.base, 0.9)
        pen.dot(x - 1, -4.6, 1, WHITE)
        pen.dot(x + 7, -2.4, 1.6, HERO.base)


WAX = Material(BODY, MELT, runs, melting, shine)


def underside(pen: Pen, variant: int) -> None:
    ground.underside(pen, WAX, variant)
    if variant:
        x, drop = 23 + variant, 51 + variant * 3
        drip = curve([(x - 7, 47.8), (x - 3.5, 50), (x - 3.4, drop - 2), (x, drop + 1.5), (x + 3.4, drop - 2),
                      (x + 3.5, 50), (x + 7, 47.8)])
        pen.fill(drip + blob(f"{x + 6},45! {x},42 {x - 6},45!"), mix(BODY.base, BODY.dark, 0.4))
        pen.line(drip, INK, 2.2, wobble=0)
        pen.line(arc(x, drop - 3, 1.4, 110, 230, 2.6), WHITE, 1.3, wobble=0)


def draw() -> None:
    for variant in range(5):
        with Pen(f"ground/wax/fill_{variant}", (0, 0, CELL, CELL), repeat=(CELL, CELL)) as pen:
            pen.fill(box(-4, -4, 52, 52), BODY.base)
            runs(pen, BODY, variant)
        with Pen(f"ground/wax/top_{variant}", (0, -9, CELL, 27)) as pen:
            ground.top(pen, WAX, variant)
    for variant in range(3):
        with Pen(f"ground/wax/side_{variant}", (-6, 0, 15, CELL)) as pen:
            ground.rim(pen, BODY, [(x, y) for y, x in ground.level(pen, 0.5, 1.2)], [(4.5, -4), (4.5, 52)])
            pen.lines(f"7.5,{6 + variant * 3} 7.5,{28 + variant * 3}|7.5,{33 + variant * 3} 7.5,{37 + variant * 3}",
                      WHITE, 2.6)
        with Pen(f"ground/wax/underside_{variant}", (0, 33, CELL, 63)) as pen:
            underside(pen, variant)
    for piece in (ground.top_corner, ground.bottom_corner, ground.top_nook, ground.bottom_nook, ground.join):
        with Pen(f"ground/wax/{piece.__name__}") as pen:
            piece(pen, WAX)
