"""The hero as he strokes, clings to a wall, and rides a line as a bead."""
from typing import Callable

import hero
from geometry import arc, blob, curve, oval, poly
from palette import HERO, INK, RED, WHITE
from pen import Pen

GLINT = "#d5e4ff"


def shoe(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, 1.12, turn):
        pen.patch(blob("-3.6,2.4! -3.4,-1.6 0,-2.6 4.6,-1.6 6.8,0.8 6,2.4!"), RED.base, 1.7)
        pen.line(poly("-2.6,1.1 5.6,1.1"), WHITE, 1.2, wobble=0)


def stroke(pen: Pen, frame: int) -> None:
    flick = 3 * frame
    for hip, x, y in (((-10, -13), -28, -13 + flick / 2), ((-2, -7), -17, -6.5 + flick / 4)):
        pen.marker([hip, (x + 1, y)], INK, 2.8)
        shoe(pen, x, y, 150)
    comet = blob(f"-41,{-27 + flick * 2}! -26,{-25.5 + flick / 2} -8,-28.5 7,-30 18,-25.5 22,-15.5 17.5,-5.5 6,-2 "
                 f"-8,-6.5 -23,{-17 + flick / 2}")
    pen.shape(comet, HERO, 4)
    pen.line(curve(f"-24,{-22.4 + flick / 2} -14,-23.6 -4,-25.4"), GLINT, 2.2)
    with pen.at(6, 4.5, 0.92):
        hero.face(pen, look=(1.9, 1))
        pen.fill(poly("-5,-32.5 6.5,-33 15.5,-30 15.8,-29.4 7,-26 -4.6,-29.8"), HERO.base)
        pen.lines("-4.6,-30.2 6.6,-26|7.4,-26 15.8,-29.8", weight=2.4)
    hero.arm(pen, (-4, -14), 172 + flick * 3)


def cling(pen: Pen, frame: int) -> None:
    """The wall is at x = 15."""
    sag = 1.5 * frame
    pen.marker(curve([(-4, -12), (-1, -4), (10, -2 - sag)]), INK, 2.8)
    shoe(pen, 11.5, -2 - sag, -90)
    drop = blob(f"14.5,{-53 - sag * 2}! 15,-30 14.5,{-13 + sag}! 8,-11.5 -2,-9 -12,-12.5 -16,-22.5 -11.5,-33 0,-39.5 "
                "9,-44.5")
    hero.arm(pen, (-13, -19), 140 + 20 * frame)
    pen.shape(drop, HERO, 4.5)
    pen.line(curve("-3,-34.6 2.5,-37.4 8,-40.4"), GLINT, 2.4)
    with pen.at(-0.5, -1.5, 0.94, wide=-1):
        hero.face(pen, look=(1.7, -0.6))
    shoe(pen, 11.5, -14 + sag / 2, -90)
    pen.marker(curve("6.5,-26 10.5,-28 12.5,-34"), INK, 2.4)
    pen.patch(oval(12.6, -36 - sag, 2.6, 3.3), WHITE, 1.4)
    pen.dot(13.2, -59 - sag * 3, 1.8, HERO.base, 2.6 - sag / 2)


def bead(pen: Pen, frame: int) -> None:
    swell = 0.7 - 1.2 * frame
    pen.shape(oval(0, 0, 12.4 + swell, 12.4 - swell), HERO, 3.5)
    pen.line(arc(0, 0, 8.6, 165, 245), GLINT, 3.2)
    pen.line(arc(0, 0, 9.2, 55, 115), HERO.light, 1.6)
    for x, width in ((7, 3.4), (0.2, 4.1)):
        pen.patch(oval(x, -1.2, width, 5.2), WHITE, 1.2)
        pen.dot(x + 1.2, -1, 1.9, INK, 2.8)
        pen.dot(x + 1.7, -2.2, 0.8, WHITE)


MOVES: dict[str, Callable[[Pen, int], None]] = {"stroke": stroke, "cling": cling, "bead": bead}


def draw() -> None:
    for name, picture in MOVES.items():
        for frame in range(2):
            with Pen(f"hero/{name}_{frame}") as pen:
                picture(pen, frame)
