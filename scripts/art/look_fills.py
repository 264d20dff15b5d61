"""What each look is filled with. Marks that cross a cell's side are shared by every variant, so that any two meet."""
import math

import ground
from dyeing import DYE, DyedPen, tone
from geometry import arc, blob, box, curve, moved, oval, polar, poly, rounded, spiral, star
from ground import CELL
from palette import WHITE

SLATE = "#39434a"
WHOLE = box(-4, -4, 52, 52)


def coat(pen: DyedPen, lightness: float = 0.5) -> None:
    pen.fill(WHOLE, tone(lightness))


def strokes(pen: DyedPen, colour: str, count: int, weight: float, opacity: float, angle: float = -48,
            length: float = 12) -> None:
    """Slivers of crayon, spread evenly."""
    with pen.shared(f"{colour}{count}{angle}"):
        for i in range(count):
            x, y = (i * 0.618 % 1) * CELL + pen.vary(3), (i + 0.5) * CELL / count
            reach, half = length * (1 + pen.vary(0.3)), weight * (0.5 + pen.vary(0.15))
            with pen.at(x, y, turn=angle + pen.vary(5)):
                pen.fill([(-reach, 0), (-reach / 3, -half), (reach, 0), (reach / 3, half)], colour, opacity)


def tooth(pen: DyedPen, strength: float = 1.0) -> None:
    strokes(pen, tone(0.3), 11, 2.4, 0.22 * strength)
    strokes(pen, tone(0.78), 14, 2.2, 0.34 * strength)


def crayon(pen: DyedPen, variant: int) -> None:
    coat(pen)
    strokes(pen, tone(0.3), 15, 3.4, 0.3, length=15)
    strokes(pen, tone(0.72), 18, 3.2, 0.45, length=15)
    strokes(pen, tone(0.95), 9, 1.2, 0.45)
    patch = oval(24 + pen.vary(6), 24 + pen.vary(6), 14, 12)
    pen.scribble(patch, tone(0.75 if variant % 2 else 0.33), 8, 1.5, 0.4, angle=-48, spill=1.5)


def earth(pen: DyedPen, variant: int) -> None:
    coat(pen, 0.56)
    ground.crayon_strokes(pen, DYE, variant)
    ground.soil(pen, DYE, variant)


def wood(pen: DyedPen, variant: int) -> None:
    """The grain stands upright, which serves for both bark and boards."""
    coat(pen, 0.54)
    strokes(pen, tone(0.75), 12, 3.4, 0.4, -90, 17)
    strokes(pen, tone(0.32), 9, 2.4, 0.3, -90, 17)
    knot = ((24, 22), None, None, (23, 29), None)[variant]
    for x, weight, lightness in ((3, 1.9, 0.2), (12, 1.1, 0.32), (19, 1.2, 0.3), (29, 1.7, 0.22), (39, 1.1, 0.32)):
        push = math.copysign(max(0, 5 - abs(x - knot[0]) / 4), x - knot[0]) if knot else 0
        grain = [(-4, x), (0, x), (3, x), (14, x + push * 0.6 + pen.vary(1.3)), (25, x + push + pen.vary(1.3)),
                 (35, x + push * 0.6 + pen.vary(1.3)), (45, x), (48, x), (52, x)]
        pen.line([(b, a) for a, b in curve(grain)], tone(lightness), weight, 0.85, wobble=0, taper=False)
    if knot:
        pen.dot(*knot, 4.2, tone(0.38), 7)
        with pen.at(*knot, wide=0.6):
            pen.line(spiral(0, 0, 7, 1.9), tone(0.18), 1.3, wobble=0)


def one_leaf(pen: DyedPen, length: float, lightness: float) -> None:
    """It grows to the right from the origin."""
    wide = length * 0.3
    blade = blob([(0, 0, 1), (length * 0.4, -wide), (length, 0, 1), (length * 0.4, wide)])
    pen.fill(moved(blade, 1, 1.2), tone(0.25), 0.5)
    pen.fill(blade, tone(lightness))
    pen.outline(blade, tone(0.24), 1.1, 0.8, wobble=0.1)
    pen.line([(1, 0), (length * 0.75, 0)], tone(0.3), 1, 0.9, wobble=0.2)


def leaf(pen: DyedPen, variant: int) -> None:
    coat(pen, 0.44)
    tooth(pen)
    with pen.shared("leaves"):
        for x, y, turn, lightness in ((-7, -6, 50, 0.52), (26, -9, 115, 0.6), (3, 16, 125, 0.56), (38, 29, 40, 0.5)):
            with pen.at(x, y, turn=turn):
                one_leaf(pen, 20, lightness)
    for x, y in ((17, 15), (33, 15), (21, 33)):
        with pen.at(x + pen.vary(2), y + pen.vary(2), turn=90 + pen.vary(65)), pen.at(-9, 0):
            one_leaf(pen, 18 + pen.vary(2), 0.62 + pen.vary(0.1) + variant % 2 * 0.02)


def petal(pen: DyedPen, variant: int) -> None:
    """Rows of petals that overlap like scales."""
    coat(pen, 0.52)
    with pen.shared("petals"):
        for x, y in ((24, 0), (0, 24)):
            tip = curve("-24,-3 -19,10 -9,19 0,21.5 9,19 19,10 24,-3")
            with pen.at(x, y):
                pen.fill(moved(tip, 0, 4) + tip[::-1], tone(0.33), 0.55)
                pen.fill(tip + curve("21,-2 13,7 0,12 -13,7 -21,-2"), tone(0.74), 0.7)
                pen.line(tip, tone(0.28), 1.4, wobble=0.2)
                pen.lines("0,0 0,12|-5,1 -9,10|5,1 9,10", tone(0.34), 1, 0.7)
    tooth(pen, 0.5)
    if variant == 2:
        pen.dot(25, 15, 2.2, WHITE, opacity=0.75)


def boulder(pen: DyedPen, corners: str, lightness: float) -> None:
    outline = rounded([(x + pen.vary(0.6), y + pen.vary(0.6)) for x, y in poly(corners)], 4.5)
    pen.fill(outline, tone(lightness))
    pen.hatch(outline, tone(0.76), gap=3, weight=2, opacity=0.5, spill=0.3, rim=(2, 3.5))
    pen.hatch(outline, tone(0.3), gap=2.6, weight=1.8, opacity=0.5, spill=0.3, rim=(-2.5, -3))
    pen.outline(outline, tone(0.22), 1.2, 0.8, wobble=0.2)


def stone(pen: DyedPen, variant: int) -> None:
    coat(pen, 0.34)
    with pen.shared("stones"):
        boulder(pen, "-13,-9 11,-10 13,9 -2,12 -14,9", 0.52)
        boulder(pen, "14,-9 31,-11 33,9 15,9", 0.47)
        boulder(pen, "-9,13 0,14 8,12 8,36 -10,37", 0.5)
    inner = (("10,12 36,11 37,24 35,36 10,37",), ("10,12 36,11 37,22 10,25", "10,27 37,24 36,36 10,37"),
             ("10,12 25,11 21,37 10,37", "27,11 37,12 36,36 23,37"), ("10,12 37,11 36,36 22,37 10,35",),
             ("10,12 37,11 37,26 10,21", "10,23 22,25 23,37 10,37", "24,26 37,28 36,36 25,37"))[variant]
    for corners in inner:
        boulder(pen, corners, 0.54 + pen.vary(0.07))
    if variant == 3:
        pen.lines("27,12 24,19 27,23|24,19 19,21", tone(0.22), 1.1)


def one_brick(pen: DyedPen, left: float, top: float) -> None:
    corners = box(left + 1.1, top + 1.1, left + 22.9, top + 10.9)
    outline = rounded([(x + pen.vary(0.5), y + pen.vary(0.5)) for x, y in corners], 2)
    pen.fill(outline, tone(0.49 + pen.vary(0.075)))
    pen.line([(left + 2, top + 10.2), (left + 22, top + 10.2)], tone(0.26), 1.5, 0.7, wobble=0.2)


def brick(pen: DyedPen, _: int) -> None:
    coat(pen, 0.76)
    for top in (0, 24):
        for left in (0, 24):
            one_brick(pen, left, top)
        one_brick(pen, 12, top + 12)
        with pen.shared(f"brick {top}"):
            one_brick(pen, 36, top + 12)
    tooth(pen, 0.8)


def rivet(pen: DyedPen, x: float, y: float) -> None:
    pen.dot(x + 0.4, y + 0.5, 2.3, tone(0.2))
    pen.dot(x - 0.2, y - 0.2, 1.5, tone(0.82))


def metal(pen: DyedPen, variant: int) -> None:
    coat(pen, 0.52)
    tooth(pen, 0.55)
    shift = (0, 9, -4, 14, 5)[variant]
    pen.fill(moved(poly("5,42 23,6 31,6 13,42"), shift * 0.7, 0), tone(0.78), 0.4)
    pen.fill(moved(poly("16,42 34,6 36,6 18,42"), shift * 0.7, 0), tone(0.78), 0.4)
    for at, colour, opacity in ((1, tone(0.24), 0.8), (2.6, tone(0.8), 0.6)):
        seam = ground.level(pen, at, 0.4)
        pen.line(seam, colour, 1.4, opacity, wobble=0, taper=False)
        pen.line([(y, x) for x, y in seam], colour, 1.4, opacity, wobble=0, taper=False)
    for x, y in ((8, 8), (42, 8), (8, 42), (42, 42)):
        rivet(pen, x + pen.vary(0.5), y + pen.vary(0.5))


def cloth(pen: DyedPen, variant: int) -> None:
    """Gingham."""
    coat(pen, 0.64)
    for at in (12, 36):
        band = ground.level(pen, at - 6, 0.8) + ground.level(pen, at + 6, 0.8)[::-1]
        pen.fill(band, tone(0.36), 0.42)
        pen.fill([(y, x) for x, y in band], tone(0.36), 0.42)
    strokes(pen, tone(0.85), 14, 1.2, 0.45, 0, 9)
    strokes(pen, tone(0.85), 14, 1.2, 0.45, 90, 9)
    if variant == 3:
        pen.lines("21,21 27,27|27,21 21,27", tone(0.95), 1.5)


def snow(pen: DyedPen, variant: int) -> None:
    """Soft heaps, which serve for cloud and foam as well."""
    coat(pen, 0.58)
    strokes(pen, tone(0.32), 8, 2.6, 0.2, -14, 13)
    strokes(pen, tone(0.9), 12, 3.4, 0.4, -14, 14)
    for x, y in (((17, 18),), ((29, 33),), (), ((19, 36), (30, 14)), ((26, 22),))[variant]:
        heap = curve([(x - 14, y + 3), (x - 8, y - 2), (x - 2, y - 1, 1), (x + 5, y - 5), (x + 14, y + 2)])
        pen.fill(heap + [(x, y + 5)], tone(0.86), 0.7)
        pen.line(heap, tone(0.3), 1.4, 0.85)
    ground.specks(pen, WHITE, 4)
    if variant == 2:
        pen.fill(star(22, 24, 5, 1.3, 4), WHITE)


def sand(pen: DyedPen, variant: int) -> None:
    coat(pen, 0.58)
    strokes(pen, tone(0.8), 13, 3, 0.42, -10, 14)
    for y in (10, 34):
        ripple = [(x, y + math.sin(x / CELL * math.tau + y) * 3) for x in range(-4, 54, 2)]
        pen.fill(ripple + moved(ripple, 0, 5)[::-1], tone(0.4), 0.4)
        pen.line(ripple, tone(0.3), 1.3, 0.7, wobble=0, taper=False)
    for _ in range(13):
        pen.dot(24 + pen.vary(22), 24 + pen.vary(22), 0.85, tone(pen.random.choice((0.24, 0.24, 0.92))))
    if variant == 4:
        ground.pebble(pen, 30, 23, 2.4, DYE)


def ink(pen: DyedPen, variant: int) -> None:
    """Basket hatching with a fine nib, over a wash."""
    coat(pen, 0.66)
    strokes(pen, tone(0.86), 8, 5, 0.35, -30, 14)
    for x, y in ((0, 0), (24, 0), (0, 24), (24, 24)):
        with pen.at(x + 12, y + 12, turn=(0 if x == y else 90) + pen.vary(7)):
            for i in range(5):
                across = (i - 2) * 4.5 + pen.vary(0.5)
                pen.line([(-10.3 + pen.vary(1), across + 0.8), (10.3 + pen.vary(1), across - 0.8)], tone(0.25), 1.7,
                         0.9, wobble=0.3)
    if variant == 1:
        pen.fill(blob([polar(24, 24, 3.6 + pen.vary(1), turn) for turn in range(0, 360, 45)]), tone(0.2))


def chalk(pen: DyedPen, variant: int) -> None:
    """The side of a stick rubbed over a slate, and hatched with its point."""
    pen.fill(WHOLE, SLATE)
    pen.fill(WHOLE, tone(0.55), 0.16)
    strokes(pen, tone(0.6), 9, 9, 0.13, -40, 17)
    with pen.shared("chalk"):
        for start in range(0, CELL, 12):
            for x in (0, 24):
                y = start - x + pen.vary(0.8)
                pen.line([(x + pen.vary(2), y % CELL + 12), (x + 24, y % CELL - 12)], tone(0.68), 1.8, 0.6, wobble=0.5)
    for _ in range(16):
        pen.dot(24 + pen.vary(22), 24 + pen.vary(22), 0.9, pen.random.choice((SLATE, tone(0.8))), opacity=0.7)
    if variant == 3:
        pen.marker(arc(24, 30, 12, 200, 330), tone(0.7), 7, 0.12)
