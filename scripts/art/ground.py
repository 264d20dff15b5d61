"""Ground, in pieces that the game puts together. The origin is the top left corner of the cell, which is 48 square.

Fills meet each other on every side. An edge runs the length of its cell and is level at both ends. Corners and nooks
lie over the ends of edges. Right-hand sides and corners are the left-hand ones mirrored.
"""
import math
import random
from typing import Callable, NamedTuple

from geometry import arc, blob, box, curve, moved, oval, polar, poly, rounded, scallops, spiral, star
from palette import (BLUE, CREAM, GREEN, INK, ORANGE, PAPER, PINK, RED, SNOW, SOFT_INK, STEEL, WHITE, YELLOW, Crayon,
                     mix)
from pen import Pen

CELL = 48


class Material(NamedTuple):
    body: Crayon
    cap: Crayon
    pattern: Callable  # draws one variant's marks on the fill
    hem: Callable  # gives the cap's lower edge, right to left
    trim: Callable  # draws what lies on the cap


def pebble(pen, x, y, size, crayon):
    stone = blob([(x + size * 1.25 * math.cos(a) + pen.vary(size / 5), y + size * math.sin(a) * 0.85)
                  for a in (i * math.tau / 6 for i in range(6))])
    pen.fill(moved(stone, 0.8, 1.2), crayon.dark)
    pen.fill(stone, crayon.light)
    pen.outline(stone, mix(crayon.dark, INK, 0.5), 1.4, 0.9, wobble=0.2)


def specks(pen, colour, count):
    for _ in range(count):
        pen.dot(24 + pen.vary(21), 24 + pen.vary(21), 1 + pen.vary(0.3), colour, opacity=0.8)


def soil(pen, body, variant):
    specks(pen, body.dark, 4)
    for x, y, size in (((13, 31, 4.5), (22, 36, 2.4)), (), ((35, 13, 3.2),), (), ((30, 33, 2.6),))[variant]:
        pebble(pen, x, y, size, body)
    if variant in (1, 4):
        pen.line(curve(f"8,{10 + variant * 2} 14,{8 + variant * 2} 20,{11 + variant * 2} 26,{9 + variant * 2}"),
                 body.dark, 1.5)


def foliage(pen, body, variant):
    for x, y in (((6, 14), (22, 36)), ((18, 22),), ((4, 34), (22, 12)), (), ((12, 10), (16, 32)))[variant]:
        leaves = scallops([(x + 21, y), (x + 14, y + 2), (x + 7, y + 2), (x, y)], 0.55)
        pen.fill(leaves + [(x + 10, y - 4)], body.light, 0.6)
        pen.line(leaves, mix(body.dark, INK, 0.25), 1.5)


def rock(pen, body, variant):
    specks(pen, body.dark, 5)
    boulders = (((16, 16, 10), (34, 35, 7)), ((30, 28, 11),), ((12, 35, 6.5), (33, 12, 7.5)), ((20, 22, 4),),
                ((18, 30, 11.5), (37, 11, 4.5)))
    for x, y, size in boulders[variant]:
        stone = rounded([polar(x, y, size * 1.1 + pen.vary(1.5), a + pen.vary(12), size * 0.85)
                         for a in range(0, 360, 60)], 3)
        pen.colour(stone, body._replace(base=mix(body.base, body.light, 0.6)), size / 3)
        pen.outline(stone, mix(body.dark, INK, 0.4), 1.5, 0.9)


def blocks(pen, body, places, width, height):
    for x, y in places:
        block = rounded([(px + pen.vary(0.7), py + pen.vary(0.7)) for px, py in box(x, y, x + width, y + height)], 3)
        pen.fill(block, pen.random.choice((body.light, body.light, body.dark)), 0.5)
        pen.outline(block, mix(body.dark, INK, 0.28), 1.4, 0.85)


def sandstone(pen, body, variant):
    specks(pen, body.dark, 5)
    blocks(pen, body, ([(3, 5), (16, 23)], [], [(12, 24)], [], [(15, 6)])[variant], 28, 16)
    if variant == 2:
        pen.lines("17,34 20,30 23,34 26,30 29,34 32,30 35,34", body.dark, 1.3)


def brick(pen, body, variant):
    places = ([(3, 4), (25, 4), (14, 16)], [(20, 28)], [(4, 16), (14, 28)], [], [(15, 16), (4, 28), (26, 28)])
    blocks(pen, body, places[variant], 19, 9.5)


def planks(pen, body, variant):
    seam = mix(body.dark, INK, 0.25)
    for y in (13, 37):
        pen.line(level(pen, y, 0.8), seam, 1.5, 0.8, wobble=0, taper=False)
        pen.line(level(pen, y + 2, 0.8), body.light, 1.2, 0.7, wobble=0, taper=False)
    if variant in (0, 3):
        x = 14 + variant * 6
        pen.lines(f"{x},13 {x},37", seam, 1.5, 0.8)
        for dx, y in ((-4.5, 20), (-4.5, 31), (4.5, 20), (4.5, 31)):
            pen.dot(x + dx, y, 1.2, seam)
    elif variant == 1:
        with pen.at(24, 25, wide=1.8):
            pen.line(spiral(0, 0, 5, 1.8), body.dark, 1.2)
    else:
        pen.line(curve(f"5,{20 + variant} 18,{22 + variant} 30,{19 + variant} 42,{21 + variant}"), body.dark, 1.2)


def glints(pen, body, variant):
    facets = ("4,40 20,6 32,6 16,40", "20,44 38,12 45,12 27,44", "6,30 16,8 21,8 11,30", "10,44 30,5 42,5 22,44",
              "24,38 36,14 41,14 29,38")
    pen.fill(poly(facets[variant]), WHITE, 0.5)
    pen.lines(("27,36 36,18", "10,26 17,12", "22,42 37,12|31,40 36,30", "35,40 42,26",
               "8,38 20,14|7,24 11,16")[variant], WHITE, 2.4)
    if variant in (1, 4):
        pen.lines("6,42 13,36 12,31|13,36 19,37" if variant == 1 else "42,44 38,38 41,33", body.dark, 1.2)


def level(pen, y, wobble):
    """A line across the cell that wanders, but not where it meets its neighbours."""
    return curve([(-4, y), (0, y), (3, y)] + [(x + pen.vary(3), y + pen.vary(wobble)) for x in (13, 24, 35)] +
                 [(45, y), (48, y), (52, y)])


def lobed(bulge, y):
    def hem(pen):
        count = pen.random.choice((3, 4, 4))
        cusps = [(CELL * (1 - i / count) + pen.vary(3), y + pen.vary(2.2)) for i in range(1, count)]
        return scallops([(60, y), (48, y)] + cusps + [(0, y), (-12, y)], bulge)
    return hem


def dripping(pen):
    x, drop = 24 + pen.vary(9), 17 + pen.vary(5)
    return curve([(52, 11), (48, 11), (x + 11, 12.5), (x + 6, 11), (x + 3.5, drop - 1), (x, drop + 1.5),
                  (x - 3.5, drop - 1), (x - 6, 11.5), (x - 11, 13), (0, 11), (-4, 11)])


def wavy(y, wobble):
    return lambda pen: level(pen, y, wobble)[::-1]


def grass(pen, cap, variant):
    for x in ((12,), (33,), (), (20, 39), (27,))[variant]:
        tuft = curve(f"{x - 5},1.5! {x - 6.5},-4.5 {x - 2},-1.5! {x},-7 {x + 2},-1.5! {x + 6},-5 {x + 5},1.5!")
        pen.fill(tuft + [(x + 4, 3), (x - 4, 3)], cap.light)
        pen.line(tuft, weight=1.7, wobble=0.1)
    for x in (8, 22, 38):
        x += pen.vary(4)
        pen.lines(f"{x},10 {x - 1},6.5|{x + 2.5},10 {x + 3.5},6.5", cap.dark, 1.2)


def mounds(pen, cap, variant):
    if variant % 2:
        x = 14 + variant * 6
        heap = curve(f"{x - 9},0.5 {x - 4},-2.6 {x + 2},-3 {x + 9},0.5")
        pen.fill(heap + [(x + 6, 3), (x - 6, 3)], cap.base)
        pen.line(heap, weight=2.2, wobble=0.1)
    for _ in range(4):
        pen.dot(24 + pen.vary(20), 6.5 + pen.vary(2), 0.8, cap.dark)


def rivets(pen, cap, variant):
    for x in (12, 36):
        pen.patch(oval(x + pen.vary(1), 6.4, 1.9), cap.light, 1.1)
    if variant == 2:
        pen.lines("24,1 24,11", weight=1.4)


def coping(pen, cap, variant):
    x = 10 + variant * 7
    pen.lines(f"{x},1 {x + 0.5},11", mix(cap.dark, INK, 0.5), 1.4)


def gloss(pen, _, variant):
    pen.lines(f"{3 + variant * 2},3.4 {26 + variant * 2},3.4|{31 + variant * 2},3.4 {37 + variant * 2},3.4", WHITE, 2.6)
    if variant % 2 == 0:
        pen.fill(rounded(star(12 + variant * 6, 10, 8.5, 2.4, 4), 1), WHITE)


MATERIALS = {
    "blue": Material(Crayon("#5b86d4", "#7ea6e6", "#3c5cac"), SNOW, rock, dripping, mounds),
    "green": Material(Crayon("#52b04a", "#8cd462", "#2c8246"), Crayon("#9ade44", "#d4f47c", "#58b43c"), foliage,
                      lobed(0.42, 13), grass),
    "orange": Material(Crayon("#f58e36", "#ffbb6a", "#c65c22"), STEEL, planks, wavy(11.5, 0.4), rivets),
    "red": Material(Crayon("#e5565a", "#fb9084", "#ab2e4c"), Crayon("#ffc4ae", "#ffe8d6", "#e88a86"), brick,
                    wavy(11.5, 0.8), coping),
    "yellow": Material(Crayon("#f9c238", "#ffe382", "#d98a26"), Crayon("#ffe98f", "#fff8cf", "#f0bd4a"), sandstone,
                       wavy(12, 3.2), mounds),
    "ice": Material(Crayon("#96ecf6", "#dcfcff", "#4fc4e6"), Crayon("#7fe4f6", "#c8faff", "#5fd0ee"), glints,
                    wavy(5, 0.4), gloss),
    "earth": Material(Crayon("#d0904a", "#eebb78", "#9c5c34"), GREEN, soil, lobed(0.42, 13), grass),
}


def fill(pen, material, variant):
    body = material.body
    pen.fill(box(-4, -4, 52, 52), body.base)
    if material.pattern is not glints:
        crayon_strokes(pen, body, variant)
    material.pattern(pen, body, variant)


def crayon_strokes(pen, body, variant):
    # Strokes that cross the cell's sides are the same in every variant, so that any two variants meet.
    shared = random.Random(body.base)
    for colour, opacity, count, weight in ((body.dark, 0.3, 13, 1.5), (body.light, 0.5, 15, 1.4),
                                           (PAPER, 0.32, 8, 0.6)):
        for i in range(count):
            x, y, length = shared.uniform(0, CELL), (i + shared.random()) * CELL / count, shared.uniform(8, 15)
            dx, dy, half = length * shared.uniform(0.6, 0.85), -length * 0.72, weight * shared.uniform(0.6, 1.2)
            if min(x - dx, y + dy) > 0 and max(x + dx, y - dy) < CELL:
                x, y = 24 + pen.vary(22 - dx), 24 + pen.vary(22 + dy)
            pen.fill([(x - dx, y - dy), (x - half, y - half), (x + dx, y + dy), (x + half, y + half)], colour, opacity)
    patch = oval(24 + pen.vary(7), 24 + pen.vary(7), 13, 11)
    pen.scribble(patch, body.light if variant % 2 else body.dark, 7, 1.5, 0.5, angle=-45 + pen.vary(12), spill=1.5)


def cap(pen, material, crest, hem):
    pen.fill(crest + moved(hem, 0, 3.5), material.body.dark, 0.75)
    pen.fill(crest + hem, material.cap.base)
    pen.line(moved(hem, 0, -1.6), material.cap.dark, 3, 0.7, wobble=0, taper=False)
    pen.hatch(crest + hem, material.cap.light, gap=3.6, weight=2, opacity=0.75, spill=0.8, rim=(0, 9))
    pen.line(hem, mix(material.cap.dark, INK, 0.6), 1.4, wobble=0, taper=False)


def top(pen, material, variant):
    crest = level(pen, 0.3, 1.1)
    pen.hatch(box(4, -3.5, 44, 2), material.cap.base, gap=6, weight=2.2, opacity=0.75, spill=1.6)
    cap(pen, material, crest, material.hem(pen))
    pen.line(crest, weight=2.7, wobble=0, taper=False)
    pen.line(moved(crest[len(crest) // 5:-len(crest) // 4], 0, 0.5), weight=2.6)
    material.trim(pen, material.cap, variant)


def rim(pen, body, edge, inner):
    """A bare edge: shade inside the line, and crayon that has strayed outside it."""
    pen.fill(edge + inner[::-1], mix(body.base, body.dark, 0.55))
    pen.line(edge, weight=2.7, wobble=0, taper=False)


def side(pen, material):
    pen.hatch(box(-3.5, 4, 2, 44), material.body.base, gap=6, weight=2.2, opacity=0.8, spill=1.8)
    pen.hatch(box(2, 1, 10, 47), material.body.dark, gap=3.4, weight=2, opacity=0.6, spill=2.5)
    edge = [(x, y) for y, x in level(pen, 0.5, 1.5)]
    rim(pen, material.body, edge, [(4.5, -4), (4.5, 52)])
    pen.line(moved(edge[len(edge) // 4:-len(edge) // 4], 0.5, 0), weight=2.8)
    start = 12 + pen.vary(8)
    pen.line(curve([(0, start), (3.6, start + 9), (4.4, start + 22)]), weight=1, opacity=0.6)


def underside(pen, material, variant):
    pen.hatch(box(1, 36, 47, 46), material.body.dark, gap=3, weight=2.2, opacity=0.7, spill=2.5)
    pen.hatch(box(4, 46, 44, 51), material.body.base, gap=6, weight=2.2, opacity=0.8, spill=1.8)
    rim(pen, material.body, level(pen, 47.8, 1.7), [(-4, 43.5), (52, 43.5)])
    if variant == 1 and material.trim is grass:
        pen.line(curve("22,48 24,53 21,60"), "#2f7440", 1.5)
        for leaf in ("23.5,52! 27,50.5 30,53! 26,54.5", "22,56! 18.5,53.5 15.5,55.5! 18.5,58"):
            pen.fill(blob(leaf), GREEN.base)
    elif variant == 1 and material.pattern in (rock, glints):
        pen.patch(blob("17,49! 28,49! 25,53 24.5,58 22,59 20.5,53"), SNOW.base, 1.3)


def cap_end(pen, material, reach):
    """Rounds off the left end of a cap, and gives the edge that it drew."""
    depth = min(material.hem(pen), key=lambda point: abs(point[0]))[1]
    edge = curve([(0.5, depth), (-reach * 0.5, depth + 1.6), (-reach, depth * 0.62), (-reach * 0.7, 2.2), (1, 0.3)])
    pen.fill(moved(edge, 0.5, 3.2), material.body.dark, 0.75)
    pen.fill(edge + [(2, 0.3), (2, depth - 1)], material.cap.base)
    pen.line(moved(edge[:len(edge) // 2], 0.8, -1.4), material.cap.dark, 2.6, 0.7, wobble=0)
    return edge


def top_corner(pen, material):
    pen.line(cap_end(pen, material, 5.2) + [(5, 0.3)], weight=2.8, wobble=0.1)


def top_nook(pen, material):
    """Where a top runs into a wall on its left."""
    pen.line(cap_end(pen, material, 7), mix(material.cap.dark, INK, 0.6), 1.5, wobble=0)
    pen.line(poly("4,0.3 -6,0"), weight=2.8, wobble=0)


def bottom_nook(pen, _):
    pen.line(poly("4,47.8 -6,47.4"), weight=2.8, wobble=0)
    pen.line(poly("-0.5,52 -0.8,42"), weight=2.6, wobble=0)


def bottom_corner(pen, material):
    edge = curve("0.5,30 0.4,37 3.2,45 11,47.8 18,47.8")
    rim(pen, material.body, edge, curve("4.5,30 5.5,37 8,41 12,43 18,43.5"))


def join(pen, material):
    """Scribbled over the left side of a cell whose neighbour is of another colour."""
    pen.fill(box(-1, 0, 3, 48), material.body.base)
    pen.hatch(box(-6, 1, 3, 47), material.body.base, gap=2.6, weight=3, opacity=0.95, spill=3, angle=-30)


def bone(pen, body):
    shape = blob("-8,-2! 8,-2! 11,-5.5 14,-3 12.5,0! 14,3 11,5.5 8,2! -8,2! -11,5.5 -14,3 -12.5,0! -14,-3 -11,-5.5")
    with pen.at(0, 0, turn=-24):
        pen.patch(shape, mix(CREAM.base, body.base, 0.2), 1.5)


def fish(pen, body):
    chalk = mix(CREAM.base, body.base, 0.25)
    pen.lines("-12,0 8,0|-6,-4 -4,0 -6,4|-2,-6 0,0 -2,6|3,-6 4.5,0 3,6|-17,-5 -12,0 -17,5", chalk, 2)
    pen.fill(blob("8,-6! 17,0 8,6!"), chalk)
    pen.dot(11.5, -1, 1.3, body.dark)


def shell(pen, body):
    pen.patch(oval(0, 0, 10.5), mix(CREAM.base, body.base, 0.35), 1.5)
    pen.line(spiral(0, 0, 9.5, 2.3), mix(body.dark, INK, 0.4), 1.4)


def worm(pen, _):
    pen.tube(curve("-13,4 -8,-2 -2,3 4,2 8,-4 12,-4"), PINK.light, 4.2)
    pen.dot(11.5, -4.6, 0.9)
    pen.lines("-8,-4 -8,0|-2,1 -2.5,5|3,0 4.5,4", PINK.dark, 1)


def paperclip(pen, _):
    wire = poly("6,-1.5") + arc(-7, 1, 2.5, 270, 90) + arc(9, -0.5, 4, 90, -90) + arc(-8, 1, 5.5, 270, 90) + [(5, 6.5)]
    with pen.at(0, 0, turn=-30):
        pen.marker(moved(wire, 0.6, 1), INK, 2.2, 0.6)
        pen.marker(wire, STEEL.light, 1.7)


def button(pen, _):
    pen.shape(oval(0, 0, 8.5), CREAM._replace(base="#ead6ae"), 2, 1.5)
    for x, y in ((-2, -2), (2, -2), (-2, 2), (2, 2)):
        pen.dot(x, y, 1.1)


def platform(pen, crayon):
    """A crayon two cells long. The game repeats its middle."""
    wax = blob("4,0.5! 84,0.5! 85,2! 95,4.5! 96.5,7.5 95,10.5! 85,13! 84,14.5! 4,14.5! 0.5,12 0.5,3")
    pen.fill(moved(wax, 2, 4.5), INK, 0.22)
    pen.fill(wax, crayon.base)
    pen.fill(box(9, 0.5, 81, 14.5), mix(crayon.base, crayon.light, 0.25))
    pen.hatch(wax, crayon.dark, gap=2.6, weight=2, opacity=0.65, rim=(0, -4.5))
    pen.line(poly("11,4 79,4"), WHITE, 1.6, 0.6, wobble=0, taper=False)
    for x in (14, 76):
        pen.line(curve(f"{x},1 {x + 1.2},4 {x - 1.2},10 {x},14"), mix(crayon.dark, INK, 0.5), 2.8, wobble=0)
    pen.lines("9,1 9,14|81,1 81,14", weight=1.3)
    for x in (36, 60):
        pen.fill(rounded(star(x, 7.8, 4.2, 2), 0.8) if x == 36 else oval(x, 7.8, 1.7), crayon.dark, 0.85)
    pen.outline(wax, weight=2.9, wobble=0.2)


def shadow(pen):
    """Hatching that thins out upward, which is turned to shade the wall under and beside ground."""
    for height in (3, 6, 9, 13):
        pen.fill([(-4, 52), (-4, CELL - height), (52, CELL - height), (52, 52)], INK, 0.1, wobble=0)
    for height, count, opacity in ((28, 6, 0.16), (19, 9, 0.2), (11, 12, 0.24)):
        for i in range(count):
            x, reach = (i + 0.5 + pen.vary(0.3)) * CELL / count, height * pen.random.uniform(0.75, 1)
            pen.fill([(x - 2.4, 52), (x + reach * 0.6, CELL - reach), (x + 2.4, 52)], INK, opacity)


def draw():
    with Pen("ground/shadow", (0, 0, CELL, CELL), repeat=(CELL, 0)) as pen:
        shadow(pen)
    for name, material in MATERIALS.items():
        for variant in range(5):
            with Pen(f"ground/{name}/fill_{variant}", (0, 0, CELL, CELL), repeat=(CELL, CELL)) as pen:
                fill(pen, material, variant)
            with Pen(f"ground/{name}/top_{variant}", (0, -9, CELL, 27)) as pen:
                top(pen, material, variant)
        for variant in range(3):
            with Pen(f"ground/{name}/side_{variant}", (-6, 0, 15, CELL)) as pen:
                side(pen, material)
            with Pen(f"ground/{name}/underside_{variant}", (0, 33, CELL, 63)) as pen:
                underside(pen, material, variant)
        for piece in (top_corner, bottom_corner, top_nook, bottom_nook, join):
            with Pen(f"ground/{name}/{piece.__name__}") as pen:
                piece(pen, material)
    for name, crayon in dict(blue=BLUE, green=GREEN, orange=ORANGE, red=RED, yellow=YELLOW).items():
        with Pen(f"ground/{name}/platform", (-6, -6, 102, 21)) as pen:
            platform(pen, crayon)
    for variant, find in enumerate((bone, fish, shell, worm, paperclip, button)):
        with Pen(f"ground/buried_{variant}", ink=SOFT_INK) as pen, pen.at(0, 0, 1.2):
            find(pen, MATERIALS["earth"].body)
