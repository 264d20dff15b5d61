"""What belongs to a group, which is told by its colour and by its shape, and the blocks that keep a beat."""
from typing import NamedTuple

import things
from geometry import arc, blob, box, curve, divided, oval, poly, rounded
from palette import INK, ORANGE, PURPLE, STEEL, TEAL, WHITE, YELLOW, Crayon, mix
from pen import Pen
from tracing import Points, Tracing


class Group(NamedTuple):
    crayon: Crayon
    shape: Points  # about 10 in radius


GROUPS = (
    Group(TEAL, oval(0, 0, 9.5)),
    Group(ORANGE, rounded(poly("0,-12 12,8.5 -12,8.5"), 2.2)),
    Group(PURPLE, box(-8.5, -8.5, 8.5, 8.5, 1.2)),
    Group(Crayon("#8ccb28", "#cdee6c", "#4f9424"), rounded(poly("0,-13 10,0 0,13 -10,0"), 1.6)),
    Group(Crayon("#f5508c", "#ff9fc0", "#bd2a68"),
          blob("0,-4.5! 5,-9.5 10.5,-5.5 8.5,2.5 0,11! -8.5,2.5 -10.5,-5.5 -5,-9.5")),
)
NOTE = blob("-0.2,-12! 2.6,-12! 5,-8 9.5,-4.5 9,2! 6.5,-2.5 2.6,-4.5! 2.6,6! 0.5,10.4 -4.5,12 -8.5,9.4 -6.5,4.8 "
            "-0.2,3.4!")
BEAT = Group(Crayon("#6a7096", "#9aa1c2", "#43446a"), NOTE)


def badge(pen: Pen, group: Group, x: float, y: float, radius: float, colour: str = WHITE) -> None:
    with pen.at(x, y, radius / 10):
        pen.patch(group.shape, colour, min(1.8, 0.7 + radius / 10))


def key(pen: Pen, group: Group) -> None:
    with pen.at(0, 0, turn=-32):
        pen.shape(rounded(poly("-8,-3 19,-3 19,10 14,10 14,4 11,4 11,8.5 6.5,8.5 6.5,3 -8,3"), 1.5), group.crayon, 2,
                  2.1)
    # The bow stays upright, or a square would pass for a diamond.
    with pen.at(-8.5, 5.3, 1.12):
        pen.shape(group.shape, group.crayon, 3, 2.1)
        with pen.at(0, 0.4, 0.4):
            pen.patch(group.shape, WHITE, 1.2)


def door_lock(pen: Pen, group: Group) -> None:
    pen.shape(blob("-9,-10! 0,-12 9,-10! 9,3 0,12! -9,3"), YELLOW, 3, 2)
    with pen.at(0, -1.6, 0.58):
        pen.fill(group.shape, INK)


def inked(pen: Pen, group: Group) -> None:
    block = box(1, 1, 47, 47, 5)
    pen.colour(block, group.crayon, 5)
    pen.line(curve("6,22 6,9 9,6 22,6"), mix(group.crayon.light, WHITE, 0.5), 2.2)
    pen.outline(block, wobble=0.3)
    badge(pen, group, 24, 24, 11.5)


def dotted(pen: Pen, group: Group) -> None:
    colour = mix(group.crayon.base, group.crayon.dark, 0.55)
    pen.fill(box(3, 3, 45, 45, 4), WHITE, 0.07)
    for x, y in divided(poly("3.5,3.5 44.5,3.5 44.5,44.5 3.5,44.5 3.5,3.5"), 7)[:-1]:
        x, y = x + pen.vary(0.4), y + pen.vary(0.4)
        pen.dot(x, y, 2.6, WHITE, opacity=0.6)
        pen.dot(x, y, 1.8, colour)
    with pen.at(24, 24, 1.05):
        pen.fill(group.shape, group.crayon.base, 0.25)
        pen.outline(group.shape, WHITE, 2.8, 0.3, wobble=0.2)
        pen.outline(group.shape, colour, 1.4, 0.65, wobble=0.2)


def switch(pen: Pen, group: Group, pressed: bool) -> None:
    """A stubby click pen: its button is up, or else its button is down and its ball is out."""
    top = -17 if pressed else -25
    with pen.at(0, 0, turn=32):
        pen.patch(box(-3.5, top + 3, 3.5, -10), STEEL.light, 1.8)
        pen.shape(box(-7, top, 7, top + 5.5, 2.6), group.crayon, 0, 2)
        if pressed:
            pen.tube(poly("0,19 0,25"), YELLOW.base, 1.6)
            pen.lines("-11,-17 -16,-19|11,-17 16,-19|-5,-21 -7,-25|5,-21 7,-25", group.crayon.dark, 2)
        pen.shape(rounded(poly("-10,10 10,10 3,22 -3,22"), 1.5), STEEL, 2, 2)
        paper = Crayon(WHITE, WHITE, group.crayon.light)
        pen.shape(box(-11.5, -12, 11.5, 12, 4), group.crayon if pressed else paper, 3, 2.3)
    badge(pen, group, 0, 0, 7.6, WHITE if pressed else group.crayon.base)


def hole(pen: Pen, group: Group) -> None:
    pen.shape(oval(0, 0, 21), group.crayon, 3, 2.2)
    pen.line(arc(0, 0, 17.3, 165, 220), WHITE, 1.8, 0.8)
    pen.fill(oval(0, 0, 13.5), "#544b74")
    pen.fill(oval(-1.3, -1.7, 11.8), "#15122a")
    pen.line(arc(0, 0, 12, -5, 115), "#fffcf1", 1.6, wobble=0)
    pen.outline(oval(0, 0, 13.5), weight=1.8, wobble=0.2)
    badge(pen, group, 0, -16.5, 7)


def draw_locks(folder: str, group: Group) -> None:
    swap = TEAL, group.crayon
    with Tracing(f"{folder}/door", "things/door", swap, things.PATCH) as pen:
        things.door(pen)
    for picture in (key, door_lock):
        with Tracing(f"{folder}/{picture.__name__}", f"things/{picture.__name__}", swap) as pen:
            picture(pen, group)


def draw() -> None:
    for number, group in enumerate(GROUPS, 1):
        folder = f"groups/{number}"
        if group is not GROUPS[0]:  # whose key and door are the plain ones in things/
            draw_locks(folder, group)
        for picture in (inked, dotted, hole):
            with Pen(f"{folder}/{picture.__name__}") as pen:
                picture(pen, group)
        for frame in range(2):
            with Pen(f"{folder}/switch_{frame}") as pen:
                switch(pen, group, pressed=frame == 1)
    for picture in (inked, dotted):
        with Pen(f"things/beat_{picture.__name__}") as pen:
            picture(pen, BEAT)
