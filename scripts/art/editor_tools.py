"""More of the editor's buttons, and the badges that it pins on things of a group."""
from geometry import curve, oval, poly, rounded
from groups import GROUPS
from palette import GREEN, HERO, INK, ORANGE, PURPLE, RED, TEAL, WHITE
from pen import Pen


def slope(pen: Pen) -> None:
    pen.shape(rounded(poly("-18,14 17,-13 17,14"), 1.5), GREEN, 4, 2)


def pen_line(pen: Pen) -> None:
    pen.marker(curve("-16,11 -7,10 3,1 3,-10 -4,-11 -5,-2 4,8 16,4"), HERO.base, 3.2)
    for x, y in ((-16, 11), (16, 4)):
        pen.dot(x, y, 3.2, HERO.dark)


def tune(pen: Pen) -> None:
    for y, x, crayon in ((-11, -6, TEAL), (0, 8, ORANGE), (11, -2, PURPLE)):
        pen.marker(poly(f"-16,{y} 16,{y}"), INK, 2.2)
        pen.patch(oval(x, y, 4.8), crayon.base, 1.6)


def paths(pen: Pen) -> None:
    for y, colour in ((-8, HERO.base), (8, RED.base)):
        pen.lines(f"-16,{y - 5} -16,{y + 5}|16,{y - 5} 16,{y + 5}|-16,{y} 16,{y}", colour, 2.4)
        pen.patch(oval(y * 0.6, y, 4.5), WHITE, 1.6)


def draw() -> None:
    for icon in (slope, pen_line, tune, paths):
        with Pen(f"editor/{icon.__name__}", frame=(-22, -22, 22, 22)) as pen:
            icon(pen)
    for number, group in enumerate(GROUPS):
        with Pen(f"editor/badge_{number}", frame=(-17, -17, 17, 17)) as pen:
            pen.marker(group.shape + group.shape[:1], WHITE, 6, wobble=0)
            pen.patch(group.shape, group.crayon.base, 2)
