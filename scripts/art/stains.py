"""The ink that the hero leaves behind. It is round all over, since only what kills is jagged.

A mark on a floor has its origin on the surface. A mark on a wall has it on the wall's face, with the wall to its right.
"""
from geometry import blob, curve, oval, polar
from palette import HERO, mix
from pen import Pen

Outline = list[tuple[float, float]]

RIM = mix(HERO.dark, HERO.base, 0.15)
GLINT = mix(HERO.light, "#ffffff", 0.45)


def swollen(outline: Outline, by: float) -> Outline:
    """Moved outward all round, whichever way it is wound."""
    turns = sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(outline, outline[1:] + outline[:1]))
    grown = []
    for before, (x, y), after in zip(outline[-1:] + outline, outline, outline[1:] + outline[:1]):
        dx, dy = after[0] - before[0], after[1] - before[1]
        share = (by if turns > 0 else -by) / ((dx * dx + dy * dy) ** 0.5 or 1)
        grown.append((x + dy * share, y - dx * share))
    return grown


def pool(pen: Pen, parts: list[Outline], rim: float = 0.8) -> None:
    """Shapes that have run together. Ink dries darkest at its edge."""
    for part in parts:
        pen.fill(swollen(part, rim), RIM)
    for part in parts:
        pen.fill(part, HERO.base)


def puddle(pen: Pen, x: float, y: float, wide: float, high: float, lumps: int = 9, rough: float = 0.13) -> Outline:
    sizes = [1 + pen.vary(rough) for _ in range(lumps)]
    return list(blob([polar(x, y, wide * size, 360 * i / lumps, high * size) for i, size in enumerate(sizes)]))


def drip(x: float, top: float, length: float, bead: float) -> Outline:
    """A run of ink that narrows, and ends in a bead."""
    end = top + length
    side = [(bead * 1.9, top), (bead * 0.75, top + min(3.5, length * 0.35)), (bead * 0.5, end - bead * 2.6),
            (bead, end - bead * 0.9)]
    return list(blob([(x + dx, y) for dx, y in side] + [(x, end)] + [(x - dx, y) for dx, y in side[::-1]] +
                     [(x, top - 1.5)]))


def ray(angle: float, root: float, length: float, bead: float) -> Outline:
    """An arm of a blot, which thins and then swells to a round tip."""
    side = [(root * 0.6, bead * 2.3), (root + (length - root) * 0.25, bead * 0.85), (length - bead * 2.4, bead * 0.6),
            (length - bead * 0.9, bead)]
    points = side + [(length, 0)] + [(along, -across) for along, across in side[::-1]]
    spine = [(polar(0, 0, along, angle), across) for along, across in points]
    return list(blob([polar(x, y, across, angle + 90) for (x, y), across in spine]))


def footprint(pen: Pen, frame: int) -> None:
    """A sole, and the dab of a heel."""
    y = 3.6 + (0.9 if frame % 2 else -0.3)
    pool(pen, [puddle(pen, 2, y, 4.6 + pen.vary(0.5), 1.9, 7, 0.1), puddle(pen, -5.6, y + 0.2, 1.7, 1.4, 6)], 0.6)
    pen.dot(2.4, y - 0.6, 2, GLINT, 0.5, 0.8)


def landing(pen: Pen, frame: int) -> None:
    """It spreads over the lip of the ground, and runs down the face."""
    runs = (((-7, 11), (1, 21), (8, 8)), ((-5, 18), (6, 12)), ((-8, 8), (-1, 14), (7, 24)), ((-3, 25), (6, 10)))[frame]
    pool(pen,
         [puddle(pen, 0, 3.4, 13, 3.7, 11, 0.1)] + [drip(x, 5, length, 1.9 + pen.vary(0.25)) for x, length in runs])
    pool(pen, [oval(side * (17 + pen.vary(1)), 3.5 + pen.vary(1.5), 1.3 + pen.vary(0.4)) for side in (-1, 1)], 0.5)
    pen.line(curve("-8,2.2 -4,1.4 1,1.4"), GLINT, 1.2, 0.9, wobble=0.1)
    for x, length in runs:
        pen.dot(x - 0.5, 5 + length - 2.1, 0.6, GLINT, 0.8)


def speck(pen: Pen, frame: int) -> None:
    pool(pen, [puddle(pen, 0, 2.5 + frame, 1.5 + 0.35 * frame, 1.3, 6), oval(3.5, 6.5 - frame * 1.2, 0.5)], 0.5)


def smear(pen: Pen, frame: int) -> None:
    """One length of a streak. They overlap, so each thins away at both ends."""
    for x, weight in ((3.6, 4.2), (7.8, 1.7), (10.6, 0.9))[:2 + frame % 2]:
        sway = pen.vary(0.35)
        pen.line(curve([(x, -7), (x + sway, 3), (x, 13)]), HERO.base, weight, wobble=0.15)
    pen.line(curve([(4, -2), (4.2, 2), (4, 6)]), GLINT, 0.8, 0.7, wobble=0.1)


def handprint(pen: Pen, frame: int) -> None:
    """Where he slapped on to a wall, or kicked off it."""
    pool(pen, [puddle(pen, 5, 0, 4.6, 8, 9), drip(5.5, 5, 10 + 4 * frame, 1.7)] +
         [[(x + 4, y) for x, y in ray(angle + pen.vary(8), 5, 12 + pen.vary(2), 1.5)] for angle in (-48, -5, 38)])
    pen.line(curve("3.4,-4.5 2.9,-2 3,1"), GLINT, 1.1, 0.9, wobble=0.1)


def death_blot(pen: Pen, frame: int) -> None:
    arms = 7 + frame
    angles = [360 * (i + pen.vary(0.3)) / arms + 20 * frame for i in range(arms)]
    lengths = [(41 if i % 3 == 0 else 30) + pen.vary(5) for i in range(arms)]
    parts = [puddle(pen, 0, 0, 20, 18, 12)] + [ray(angle, 18, length, 3.7 + pen.vary(0.9))
                                               for angle, length in zip(angles, lengths)]
    pool(pen, parts + [drip(pen.vary(8), 14, 36 + pen.vary(8), 2.6)], 1.2)
    flung = (polar(0, 0, length + 7 + pen.vary(2), angle + pen.vary(5))
             for angle, length in list(zip(angles, lengths))[::2])
    pool(pen, [oval(x, y, 1.9 + pen.vary(1)) for x, y in flung], 0.7)
    pen.fill(puddle(pen, 2, 2, 12, 10), HERO.dark, 0.3)
    pen.line(curve("-13,-3 -10.5,-9 -5,-12"), GLINT, 2.6, 0.9, wobble=0.1)
    pen.dot(0, -12.6, 1.3, GLINT)


def draw() -> None:
    for picture, frames in ((footprint, 4), (landing, 4), (speck, 3), (smear, 3), (handprint, 3), (death_blot, 4)):
        for frame in range(frames):
            with Pen(f"stains/{picture.__name__}_{frame}") as pen:
                picture(pen, frame)
