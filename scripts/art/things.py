"""What the hero uses and collects. What stands has its origin under its middle, and what floats has it at its centre.

A picture two cells wide (or high) is a run: the game keeps its outer halves for the ends and repeats the inner ones.
"""
import math

from geometry import arc, blob, box, curve, oval, polar, poly, rounded, scallops, spiral, star
from palette import (BLUE, CREAM, GREEN, HERO, INK, ORANGE, PINK, PURPLE, RED, SLATE, SNOW, STEEL, TEAL, WHITE, WOOD,
                     YELLOW)
from pen import Pen

RUN = (-6, -12, 102, 54)
PATCH = (-6, -6, 102, 102)


def smile(pen, x, y, size=1.0):
    with pen.at(x, y, size):
        for side in (-1, 1):
            pen.dot(side * 3.4, -1, 1.2, INK, 1.8)
            pen.dot(side * 6, 2.2, 1.7, PINK.base, 1.1, 0.8)
        pen.line(arc(0, 1.4, 2.1, 15, 165), weight=1.2 * size, wobble=0)


def small_star(pen):
    pen.shape(rounded(star(0, 1, 17, 8.4, turn=pen.vary(3)), 3.4), YELLOW, 3, 2.2)
    pen.lines("-4.5,-2 -1,-7.5", WHITE, 2)


def big_star(pen):
    for angle in range(-54, 300, 72):
        pen.line([polar(0, 1, 20, angle), polar(0, 1, 27, angle)], ORANGE.base, 2.6)
    outline = rounded(star(0, 1, 28, 15), 5.5)
    pen.colour(outline, ORANGE, 3)
    pen.colour(rounded(star(-0.5, 0.3, 22, 12), 4.5), YELLOW, 0)
    pen.outline(outline)
    pen.lines("-5.5,-8 -1.5,-15", WHITE, 2.4)
    smile(pen, 0, 1.5, 1.35)


def gem(pen, crayon):
    cut = rounded(poly("-8,-11 8,-11 15,-3 0,14 -15,-3"), 2.5)
    pen.colour(cut, crayon)
    pen.fill(poly("-8,-11 0,-11 -5,-3 -15,-3"), crayon.light)
    pen.lines("-14,-3 14,-3|0,-11 -5,-3 0,12|0,-11 5,-3 0,12", weight=1.1, opacity=0.7)
    pen.lines("-9.5,-5 -7,-8.5", WHITE, 1.8)
    pen.outline(cut, weight=2.2)


def key(pen):
    with pen.at(0, 0, turn=-32):
        pen.shape(rounded(poly("-4,-3 19,-3 19,10 14,10 14,4 11,4 11,8.5 6.5,8.5 6.5,3 -4,3"), 1.5), YELLOW, 2, 2.1)
        pen.shape(scallops([polar(-10, 0, 7.4, a) for a in range(45, 406, 90)], 0.46), YELLOW, 3, 2.1)
        pen.patch(oval(-10.5, 0, 3.3), TEAL.base)


def bottle(pen):
    glass = blob("-4.5,-10! 4.5,-10! 4.5,-6.5! 11,-3 13,6 11,13.5! -11,13.5! -13,6 -11,-3 -4.5,-6.5!")
    pen.fill(glass, "#e2f4ff")
    pen.colour(blob("-12,0! -5,-1.5 4,1 12,-0.5! 13,6 11,13.5! -11,13.5! -13,6"), HERO, 3)
    pen.shape(box(-6, -17, 6, -10, 2), WOOD, 2, 1.9)
    pen.outline(glass, weight=2.2)
    pen.marker(poly("-3.6,6.6 0,2.8 3.6,6.6"), WHITE, 1.9)
    pen.marker(poly("-3.6,10.8 0,7 3.6,10.8"), WHITE, 1.9)
    pen.line(curve("-9.5,7 -9.5,1 -7,-3"), WHITE, 1.6)


def spring(pen, height):
    pen.shape(box(-18, -4.5, 18, 0.5, 2), SLATE, 0, 2)
    rise = (height - 13) / 4
    for i in range(4):
        y, way = -5 - i * rise, 1 if i % 2 else -1
        pen.tube(curve([(-13 * way, y), (0, y - rise / 2 + 1.2), (13 * way, y - rise)]), WHITE if i % 2 else STEEL.base,
                 2.4)
    with pen.at(0, -height):
        pen.shape(blob("-22,8 -18,1.5 0,-1.5 18,1.5 22,8 16,11 -16,11"), TEAL, 3)
        pen.fill(rounded(poly("-7.5,6 0,0 7.5,6 2.4,6 2.4,9.5 -2.4,9.5 -2.4,6"), 0.8), WHITE)
        for x in (-13.5, 13.5):
            pen.dot(x, 6, 2.2, WHITE, 1.7)


def ladder(pen):
    for y in (8, 24, 40):
        pen.tube([(10, y + pen.vary(1.2)), (38, y + pen.vary(1.2))], WOOD.light, 3.4)
    for x in (9, 39):
        rail = curve([(x, -6), (x, 0), (x + pen.vary(1), 16), (x + pen.vary(1), 32), (x, 48), (x, 54)])
        pen.tube(rail, WOOD.base, 4)
        for y in (8, 24, 40):
            pen.lines(f"{x - 2.5},{y - 2} {x + 2.5},{y + 2}|{x + 2.5},{y - 2} {x - 2.5},{y + 2}", WOOD.dark, 1.2)


def ladder_top(pen):
    for x in (9, 39):
        pen.shape(oval(x, -1, 4.6), WOOD, 2, 1.9)


def pencil_pole(pen, height):
    pen.shape(poly(f"-4,1 -4,{-height} 4,{-height} 4,1"), YELLOW, 0, 2.2)
    pen.lines(f"1,-1 1,{-height}", YELLOW.dark, 1.6)
    pen.shape(box(-4.6, -height - 10, 4.6, -height, 3), PINK, 0, 2.1)
    pen.patch(box(-4.6, -height - 2, 4.6, -height + 2.5), STEEL.base)
    pen.shape(blob("-9,1! -6,-4 0,-5.5 6,-4 9,1!"), STEEL, 2, 2)


def checkpoint(pen, phase):
    """The flag hangs limp until it is reached; `phase` is None till then."""
    with pen.at(-8, 0):
        if phase is None:
            pen.shape(blob("2,-54! 14,-50 24,-40 28,-24 21,-22 13,-29 2,-29!"), ORANGE, 4, 2.3)
            pen.line(curve("8,-48 12,-40 11,-32"), WHITE, 3)
            pen.line(curve("17,-44 21,-35 21,-27"), WHITE, 3)
        else:
            def flap(x, y):
                return x, y + math.sin(x / 6 - phase) * x / 11

            edge = [flap(x, -54 + x * 0.12) for x in range(2, 35, 4)] + [flap(36, -43)]
            pen.shape(blob(edge + [flap(x, -31 - x * 0.12) for x in range(34, 1, -4)]), GREEN, 3, 2.1)
            pen.marker([flap(11, -43), flap(16, -38), flap(25, -47)], WHITE, 3)
        pencil_pole(pen, 56)


def sign(pen):
    pen.shape(box(-3, -18, 3, 1), WOOD, 2, 2)
    with pen.at(0, -28, turn=-4):
        pen.shape(box(-19, -14, 19, 13, 4), WOOD)
        pen.patch(blob("-13,-10! 13,-10.5! 13.5,4! 9,9! -13,9!"), CREAM.base, 1.4)
        pen.marker(curve("-3.6,-4 -1.5,-6.6 2.6,-6.2 3.4,-2.8 0,0 0,1.8"), HERO.base, 2.3)
        pen.dot(0, 5.8, 1.5, HERO.base)


def way_out(pen, phase):
    """A rainbow arch over a sunny doorway, under a chequered flag."""
    def arch(radius):
        return [(-radius, 1)] + arc(0, -38, radius, 180, 360) + [(radius, 1)]

    pen.marker(poly("0,-66 0,-95"), INK, 2.4)

    def flap(column, row):
        return 1 + column * 6.5, -94 + row * 5.5 + math.sin(column * 1.3 - phase) * column * 0.6

    cloth = [flap(c, 0) for c in range(5)] + [flap(c, 3) for c in range(4, -1, -1)]
    pen.fill(cloth, WHITE)
    for c, r in ((c, r) for c in range(4) for r in range(3) if (c + r) % 2):
        pen.fill([flap(c, r), flap(c + 1, r), flap(c + 1, r + 1), flap(c, r + 1)], INK)
    pen.outline(cloth, weight=1.7)
    pen.patch(oval(0, -96, 2.8), YELLOW.base)
    for radius, crayon in ((33, RED), (29, ORANGE), (25.5, GREEN), (22, BLUE)):
        pen.colour(arch(radius), crayon, 0)
    pen.fill(arch(18), YELLOW.light)
    with pen.at(0, -29, turn=math.degrees(phase)):
        pen.line(spiral(0, 0, 15, 2.4), YELLOW.dark, 2.4, 0.75)
    pen.outline(arch(33))
    pen.line(arch(18), weight=2)
    for side in (-1, 1):
        with pen.at(side * 27, 0, wide=side):
            pen.shape(scallops(poly("-10,1 -7,-7 3,-9 11,-4 11,1"), 0.42), SNOW, 3, 2)


def cloud(pen):
    over = [(x, 3) for x in (12, 36, 60, 84)]
    under = [(x, 19) for x in (84, 72, 60, 48, 36, 24, 12)]
    puff = scallops(over, 0.24) + scallops([(84, 3), (84, 19)],
                                           0.72) + scallops(under, 0.42) + scallops([(12, 19), (12, 3)], 0.72)
    pen.fill(puff, WHITE)
    pen.hatch(puff, SNOW.dark, gap=2.6, weight=2, opacity=0.85, rim=(0, -7))
    pen.outline(puff, weight=3.2, wobble=0.12)
    pen.line(arc(13, 10, 4, 100, 330), BLUE.light, 1.4)
    pen.line(arc(83, 10, 4, -150, 80), BLUE.light, 1.4)


def lift(pen):
    """A ruler."""
    wood = box(0.5, 0.5, 95.5, 15.5, 3)
    pen.colour(wood, TEAL._replace(base="#12a09c", light=TEAL.base, dark="#126878"), 3)
    for i, x in enumerate(range(12, 85, 6)):
        pen.line([(x, 1), (x, 10 if i % 4 == 0 else 6)], WHITE, 1.6, wobble=0)
    for left in (0.5, 89.5):
        pen.fill(box(left, 0.5, left + 6, 15.5, 2), YELLOW.base)
    pen.outline(wood, weight=2.8, wobble=0.2)
    for x in (12, 84):
        pen.marker([(x, 16), (x, 21)], INK, 2.2)
        pen.patch(oval(x, 17, 3.4, 2.4), RED.base)


def propeller(pen, width):
    for side in (-1, 1):
        pen.patch(oval(side * width / 2, 0, width / 2, 2.1), STEEL.light, 1.3)
    pen.dot(0, 0, 1.9)


def belt(pen, phase):
    """Runs to the right. `phase` goes from 0 to 1 while the tread moves by 12."""
    pen.shape(box(1, 16, 95, 47.5, 4), STEEL, 5)
    for x in (12, 36, 60, 84):
        pen.tube(poly(f"{x - 3},33 {x + 3},38 {x - 3},43"), YELLOW.base, 2.4)
    tread = box(0, 0.5, 96, 27, 13)
    pen.fill(tread, SLATE.dark)
    for x in range(0, 96, 12):
        if 9 < x + phase * 12 < 87:
            pen.marker(poly(f"{x + phase * 12 - 2},3.6 {x + phase * 12 + 2},3.6"), YELLOW.base, 2.4, wobble=0)
            pen.marker(poly(f"{94 - x - phase * 12},24 {98 - x - phase * 12},24"), SLATE.light, 2, wobble=0)
    for x in (12.5, 36, 60, 83.5):
        pen.patch(oval(x, 14, 7.6), TEAL.base)
        for spoke in (0, 90):
            pen.line([polar(x, 14, 6, phase * 90 + spoke + half) for half in (0, 180)], TEAL.light, 2, wobble=0)
        pen.dot(x, 14, 1.9)
    pen.outline(tread, wobble=0.15)


def door(pen):
    leaf = box(3, 1, 93, 95, 5)
    pen.colour(leaf, TEAL, 0)
    for x in range(12, 96, 12):
        pen.line([(x, 2), (x, 94)], TEAL.dark, 1.4, wobble=0.15, taper=False)
    for y in (12, 84):
        pen.shape(box(3, y - 3.5, 93, y + 3.5), SLATE, 0, 1.5)
        for x in (12, 36, 60, 84):
            pen.dot(x, y, 1.4, STEEL.light)


def door_frame(pen):
    outer = box(2.5, 1.5, 93.5, 94.5, 5)
    pen.fill(outer, TEAL.dark, 0.13)
    pen.tube(outer + outer[:1], WOOD.base, 2.6)


def door_lock(pen):
    pen.shape(blob("-9,-10! 0,-12 9,-10! 9,3 0,12! -9,3"), YELLOW, 3, 2)
    pen.dot(0, -3, 3.1)
    pen.fill(poly("-1.2,-2 1.2,-2 2.6,5.5 -2.6,5.5"), INK)


def start_mark(pen):
    for angle in range(0, 360, 30):
        pen.line(arc(0, -23, 22, angle, angle + 18, 26), HERO.base, 2.2)


def stop_mark(pen):
    for y in range(-22, 22, 12):
        pen.lines(f"0,{y} 0,{y + 8}", RED.base, 3)
    pen.shape(oval(0, 0, 10), RED, 2, 2)
    pen.marker(poly("-5,0 5,0"), WHITE, 3.4)


def dashes(pen):
    """One cell of the line at the side of a narrow level."""
    pen.lines("0,5 0,19|0,29 0,43", weight=2.6, opacity=0.6)


def draw():
    singles = dict(star=small_star, big_star=big_star, key=key, bottle=bottle, sign=sign, ladder_top=ladder_top,
                   door_lock=door_lock, start=start_mark, stop=stop_mark, dashes=dashes, 
                   checkpoint=lambda pen: checkpoint(pen, None))
    for name, picture in singles.items():
        with Pen(f"things/{name}") as pen:
            picture(pen)
    for name, picture, frame in (("cloud", cloud, RUN), ("lift", lift, RUN), ("door", door, PATCH),
                                 ("door_frame", door_frame, PATCH), ("ladder", ladder, (0, 0, 48, 48))):
        with Pen(f"things/{name}", frame) as pen:
            picture(pen)
    quarters = [math.tau * i / 4 for i in range(4)]
    for name, picture, settings, frame in (
            ("gem", gem, (GREEN, YELLOW, PINK, PURPLE), None), ("spring", spring, (30, 20, 46, 37), None),
            ("flag", checkpoint, quarters, None), ("exit", way_out, quarters, None),
            ("propeller", propeller, (11, 7, 3), None), ("belt", belt, [i / 6 for i in range(6)], RUN)):
        for index, setting in enumerate(settings):
            with Pen(f"things/{name}_{index}", frame) as pen:
                picture(pen, setting)
