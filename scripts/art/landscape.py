"""What the themes share. Each has a sheet of paper, three layers, a back wall with eight murals,
six decorations, and the things of sky_things.py.

A layer's origin is the bottom left corner of the screen. Its lowest rows are plain, and the game repeats them downward.
"""
import math

from geometry import arc, box, curve, moved, oval, polar, poly, rounded, scallops, star
from palette import SOFT_INK, mix, tones
from pen import Pen

WIDTH = 1440
HEIGHT = 720
# Each layer's name, how far it is lifted clear of the usual ground, and where its picture ends in plain colour.
LAYERS = (("far", 10, -124), ("middle", 36, -66), ("near", 50, -24))
FLOOR = 60
TORN_RIM = "#fffdf6"
# Two colours that the game looks for: a pane that is lit after dark, and a glow that is seen only then.
LAMP = "#ffecb0"
GLOW = "#ffecb1"

# Handwriting on a grid 10 wide and 16 high, with y = 0 on the line.
GLYPHS = {
    "0": "5,-16 1,-11 1,-4 5,0 9,-4 9,-12 4,-16", "1": "2,-12 6,-16! 5,0", "2": "1,-12 5,-16 9,-12 5,-5 1,0! 10,0",
    "3": "1,-14 6,-16 8,-12 4,-9! 9,-5 6,0 1,-1", "4": "6,-16 0,-5! 10,-5|7,-11 7,1", "5": "9,-16 2,-16! 2,-9! 8,-8 8,-2 1,-1",
    "6": "8,-16 3,-11 1,-4 5,0 9,-4 6,-9 2,-6", "7": "1,-15 10,-16! 4,0", "8": "8,-14 4,-16 2,-12 8,-5 5,0 1,-4 8,-13",
    "9": "8,-13 4,-16 1,-12 4,-8 8,-13! 7,0", "+": "1,-8 9,-8|5,-12 5,-3", "-": "1,-8 9,-8", "=": "1,-10 9,-10|1,-5 9,-5",
    "x": "1,-11 9,-2|9,-11 1,-2", "/": "9,-17 1,2", "?": "1,-13 5,-16 9,-12 5,-8 5,-5|5,-1 5,1", "!": "5,-16 5,-5|5,-1 5,1",
    "A": "0,0 5,-17! 10,0|2,-6 9,-7", "a": "8,-9 3,-9 1,-3 4,0 8,-9! 9,0", "b": "2,-16 1,0|2,-7 7,-9 8,-3 1,0",
    "c": "8,-9 3,-9 1,-4 4,0 9,-1", ".": "3,-1 3,1", " ": "",
}


def write(pen, text, x, y, size, colour, weight=2.2, turn=0):
    with pen.at(x, y, size / 16, turn):
        for i, character in enumerate(text):
            with pen.at(i * 13, pen.vary(0.8), turn=pen.vary(5)):
                for stroke in filter(None, GLYPHS[character].split("|")):
                    pen.line(curve(stroke), colour, weight, wobble=0.2)


class Ridge:
    """A skyline that meets itself after one width. Each wave is (times across, height, phase)."""

    def __init__(self, height, *waves):
        self.height, self.waves = height, waves

    def __call__(self, x):
        return -self.height - sum(size * math.sin(math.tau * x * times / WIDTH + phase) for times, size, phase in self.waves)

    def line(self, left=-24, right=WIDTH + 24, down=0):
        return [(x, self(x) + down) for x in range(left, right + 1, 12)]

    def draw(self, pen, crayon, depth=96, floor=FLOOR):
        pen.fill(self.line() + [(WIDTH + 24, floor), (-24, floor)], crayon.base)
        for left in range(0, WIDTH, 240):
            def band(top, bottom):
                return self.line(left, left + 240, top) + self.line(left, left + 240, bottom)[::-1]

            pen.hatch(band(12, depth), crayon.light, gap=8, weight=3.6, opacity=0.5, spill=12, angle=-38)
            pen.hatch(band(0, 20), crayon.dark, gap=4.2, weight=2.6, opacity=0.55, spill=6, angle=-38)
            pen.line(self.line(left, left + 228, pen.vary(1.5)), crayon.dark, 2, 0.7)


def shape(pen, outline, colour, shade=8.0):
    """A background shape in one pencil, gone round lightly with the same."""
    crayon = tones(colour)
    pen.soft(outline, crayon, shade)
    pen.outline(outline, crayon.dark, 1.7, 0.8, wobble=0.7)


def puffy(pen, x, y, radius, radius_y, lobes):
    points = [polar(x, y, radius + pen.vary(radius / 12), 360 * (i + pen.vary(0.2)) / lobes, radius_y) for i in range(lobes)]
    return scallops(points + points[:1], 0.36)


def cloud(pen, x, y, scale, colour, inside="#ffffff"):
    with pen.at(x, y, scale, wide=pen.random.choice((-1, 1))):
        puff = scallops(poly("-62,10 -44,-12 -8,-26 30,-16 52,-4 68,10"), 0.46) + curve("68,10 30,15 -20,13 -62,10")
        pen.fill(puff, inside)
        pen.hatch(puff, colour, gap=4, weight=2.2, opacity=0.55, spill=2.5, rim=(-4, -13))
        pen.outline(puff, colour, 2, wobble=0.8)
        pen.line(arc(-22, -6, 11, 200, 330), colour, 1.6)


def birds(pen, x, y, colour, count=3):
    for i in range(count):
        with pen.at(x + i * 34 + pen.vary(6), y + (i % 2) * 20 - i * 7, 1 - i * 0.14, pen.vary(14)):
            pen.line(curve("-14,-2 -7,-6 0,2! 7,-7 15,-4"), colour, 2.2)


def dashes(pen, points, colour, weight=2.0, run=3):
    for i in range(0, len(points) - run, run * 2 - 1):
        pen.line(points[i:i + run], colour, weight, wobble=0)


def sun(pen, x, y, radius, colour, rays):
    disc = oval(x, y, radius)
    for angle in range(0, 360, 24):
        reach = radius * (1.75 if angle % 48 else 1.5)
        pen.line([polar(x, y, radius * 1.18, angle), polar(x, y, reach, angle + 3)], rays, 5, wobble=1.2)
    pen.fill(disc, mix(colour, "#ffffff", 0.4))
    pen.scribble(disc, colour, 7, 4, 0.8, spill=5)
    pen.outline(disc, rays, 2.6, wobble=1)
    line = mix(rays, "#8a5a3a", 0.45)
    for side in (-1, 1):
        pen.line(arc(x + side * radius * 0.36, y - radius * 0.08, radius * 0.15, 190, 350), line, 2.4)
        pen.dot(x + side * radius * 0.6, y + radius * 0.22, radius * 0.16, "#ffb0a0", radius * 0.11, 0.7)
    pen.line(arc(x, y + radius * 0.12, radius * 0.3, 25, 155), line, 2.4)


def twinkle(pen, x, y, radius, colour, points=4):
    pen.fill(rounded(star(x, y, radius, radius * (0.3 if points == 4 else 0.48), points, pen.vary(15)), radius / 6), colour)


def paper_plane(pen, x, y, colour):
    with pen.at(x, y):
        dashes(pen, curve("-110,14 -84,22 -60,20 -36,12"), colour, run=4)
        for fold in ("-22,8 34,-14 -14,24", "-32,-12 34,-14 -22,8", "-16,12 34,-14 2,26"):
            pen.fill(poly(fold), "#ffffff")
            pen.outline(poly(fold), colour, 1.8)


def punched_hole(pen, x, y, rim):
    pen.dot(x, y, 13, rim)
    pen.dot(x + 1.5, y + 2.5, 10.5, mix(rim, "#ffffff", 0.55))


def window(pen, x, y, width, height, colour):
    pen.fill([(x - width / 2, y)] + arc(x, y - height + width / 2, width / 2, 180, 360) + [(x + width / 2, y)], colour, wobble=0.3)


def sheet(pen, colour):
    pen.fill(box(-4, -4, WIDTH + 4, HEIGHT + 4), colour)


def sky(pen, colour, patches, opacity=0.4):
    """Patches of sky coloured in with the side of the crayon."""
    for x, y, radius, radius_y in patches:
        pen.hatch(oval(x, y, radius, radius_y), colour, gap=7, weight=6, opacity=opacity, angle=-24, spill=26, reach=130)


def torn(pen, out):
    """The edge of a scrap of paper two cells square. Each side repeats with every cell, as the game needs."""
    tears = [[pen.vary(1.6) + 1.6 * math.sin(i * math.tau / 12 + side) for i in range(12)] for side in range(4)]
    outline = []
    for side, (x, y, dx, dy) in enumerate(((0, 0, 1, 0), (96, 0, 0, 1), (96, 96, -1, 0), (0, 96, 0, -1))):
        for i in range(1, 24):
            reach = out + tears[side][i % 12] - (2.5 if i in (1, 23) else 0)
            outline.append((x + dx * i * 4 + dy * reach, y + dy * i * 4 - dx * reach))
    return outline


def wall(pen, crayon, marks):
    """Torn from coloured paper and pasted in. The game repeats the middle and keeps the rim for the outside."""
    scrap = torn(pen, 3.5)
    pen.fill(moved(scrap, 1.5, 2), SOFT_INK, 0.25)
    pen.fill(scrap, TORN_RIM)
    pen.marker(scrap + scrap[:1], mix(crayon.dark, SOFT_INK, 0.45), 1.3, wobble=0)
    pen.fill(torn(pen, -0.5), crayon.base)
    strokes = [(x + pen.vary(2), y + pen.vary(2), 8 + pen.vary(2)) for x in (7, 17, 27, 36) for y in (15, 30, 44)]
    for cell in ((0, 0), (48, 0), (0, 48), (48, 48)):
        with pen.at(*cell):
            for i, (x, y, length) in enumerate(strokes):
                pen.line([(x - 4, y), (x + length, y - length - 2)], crayon.light if i % 3 else crayon.dark, 2.2, 0.3, 0, False)
            marks(pen, crayon)


def masonry(pen, crayon):
    for left, top, right, bottom in ((3, 4, 21, 19), (27, 4, 45, 19), (6, 28, 42, 43)):
        pen.marker(box(left, top, right, bottom, 4)[8:-6], crayon.dark, 1.4, 0.5, wobble=0)


def crack(pen, colour):
    pen.lines("-8,-26 0,-12 -6,0 5,10 2,26|0,-12 13,-16|5,10 17,6 22,12", colour, 1.8)


def porthole(pen, frame, view):
    window(pen, 0, 28, 42, 58, frame)
    window(pen, 0, 23, 32, 48, view)
    pen.lines("0,-24 0,23|-16,0 16,0|-25,28 25,28", frame, 3.4)


def lantern(pen, metal):
    pen.dot(0, 6, 30, "#fff4c4", opacity=0.35)
    pen.dot(0, 6, 21, "#fff4c4", opacity=0.45)
    pen.lines("0,-34 0,-14", metal, 1.8)
    pen.fill(box(-8, -6, 8, 16, 3), "#ffeaa0")
    pen.fill(poly("-11,-5 0,-15 11,-5"), metal)
    pen.lines("-8,-5 -8,16|8,-5 8,16|-10,17 10,17", metal, 2.4)


def pinned(pen, colour, turn):
    """A sheet of paper on the wall, to draw on."""
    with pen.at(0, 0, turn=turn):
        pen.fill(box(-27, -23, 31, 27), SOFT_INK, 0.12)
        pen.fill(box(-29, -25, 29, 25), colour, wobble=0.5)
        pen.dot(0, -21, 2.2, "#dc9c8c")


def draw_landscape(folder, paper, layers):
    """`layers` are the far, middle and near pictures."""
    with Pen(f"{folder}/paper", (0, 0, WIDTH, HEIGHT), repeat=(WIDTH, HEIGHT), loose=2) as pen:
        paper(pen)
    for (layer, rise, bottom), picture in zip(LAYERS, layers):
        with Pen(f"{folder}/{layer}", (0, -HEIGHT, WIDTH, bottom), repeat=(WIDTH, 0), loose=2) as pen:
            with pen.at(0, -rise):
                picture(pen)
            pen.frame = (0, pen.highest(), WIDTH, bottom)


def draw_theme(name, paper, layers, back_wall, murals, decorations, wall_shade=0.27):
    """The wall and its murals are darkened by `wall_shade`, to stand a clear step from the landscape."""
    def shaded(colour):
        return colour if colour == TORN_RIM else mix(colour, "#54405c", wall_shade)

    draw_landscape(f"themes/{name}", paper, layers)
    with Pen(f"themes/{name}/wall", (-9, -9, 105, 105)) as pen, pen.recolouring(shaded):
        wall(pen, *back_wall)
    for variant, picture in enumerate(murals):
        with Pen(f"themes/{name}/mural_{variant}") as pen, pen.at(0, 0, 1.45), pen.recolouring(shaded):
            picture(pen)
    for variant, picture in enumerate(decorations):
        with Pen(f"themes/{name}/decoration_{variant}", ink=SOFT_INK) as pen:
            picture(pen)
