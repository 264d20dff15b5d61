"""The pages on which the comics happen."""
import math

from comic_pen import HEIGHT, ComicPen
from erasers import BLANK, HARD_END, SOFT_END, crumb
from geometry import arc, blob, box, curve, oval, polar, poly, star
from palette import HERO, INK, PAPER, SLATE, SOFT_INK, WHITE, YELLOW, mix, tones

FLOOR = 262
RULE = "#a9c8ea"
CHALK = "#eeeadf"
BOARD = "#33383f"
# The height of each letter's loop, and how far it loops back. They spell nothing.
LETTERS = {"e": (1.0, 0.42), "l": (2.3, 0.46), "i": (1.0, 0.17), "t": (1.8, 0.16), "g": (-1.2, 0.42)}


def sheet(pen: ComicPen, colour: str) -> None:
    pen.fill(box(0, 0, pen.width, HEIGHT), colour)


def across(pen: ComicPen, y: float, colour: str, weight: float, opacity: float = 1) -> None:
    pen.marker([(0, y), (pen.width, y)], colour, weight, opacity, wobble=0.2)


def shadow(pen: ComicPen, x: float, radius: float, y: float = FLOOR + 3) -> None:
    pen.dot(x, y, radius, INK, radius * 0.13, 0.16)


def copybook(pen: ComicPen, gap: int = 56, margin: float | None = None) -> None:
    sheet(pen, PAPER)
    for y in range(FLOOR, 0, -gap):
        across(pen, y, RULE, 2)
    if margin is not None:
        pen.marker([(margin, 0), (margin, HEIGHT)], "#f0a0a4", 2.4)


def writing(pen: ComicPen, x: float, y: float, words: str, size: float = 14, colour: str = HERO.dark) -> float:
    """Joined-up handwriting, in which `.` is a full stop. Returns where it ends."""
    for word in words.split():
        path = []
        for letter in word.rstrip("."):
            tall, loop = LETTERS[letter]
            path += [(x + size * (t + loop * math.sin(math.tau * t)) + lift * 0.25, y - 1 - lift)
                     for t in (step / 32 for step in range(32)) for lift in [size * tall * math.sin(math.pi * t)**2]]
            x += size
        pen.line(path + [(x + size * 0.2, y - size * 0.2)], colour, 1.2 + size * 0.1, wobble=0.5)
        if word.endswith("."):
            x += size * 0.95
            pen.dot(x, y - size * 0.42, size * 0.42, HERO.base)
        x += size * 0.9
    return x


def last_word(pen: ComicPen, x: float, y: float, size: float) -> float:
    """The one word that can be read, "end", so that the gap after it is plainly for a full stop. Returns its right."""
    with pen.at(x, y - 1, size / 100):
        for path in ("0,-12 45,-45 60,-85 40,-100 15,-60 30,-8 65,-5 95,-45 116,-96! 122,-60 115,0! 135,-70 165,-100 "
                     "180,-70 176,-15 196,0 228,-42",
                     "295,-85 265,-100 230,-55 245,-3 280,-25 300,-90 316,-205! 298,-60 301,-10 326,-6"):
            pen.line(curve(path), HERO.dark, 1.2 + size * 0.11, wobble=0.3)
    return x + size * 3.3


def giant_letters(pen: ComicPen, x: float, words: str) -> None:
    """The first chapter's landscape."""
    writing(pen, x, FLOOR, words, 84, "#dde3ec")


def gap_for_the_stop(pen: ComicPen, x: float, y: float, radius: float) -> None:
    pen.dot(x, y - radius, radius * 1.35, YELLOW.light, opacity=0.75)
    pen.dashes(arc(x, y - radius, radius, 0, 360), HERO.dark, 1.4 + radius * 0.06, 2 + radius * 0.17)


def crumbs(pen: ComicPen, left: float, right: float, y: float = FLOOR + 4, spread: float = 7) -> None:
    for index, x in enumerate(range(int(left), int(right), 19)):
        crumb(pen, x + pen.vary(5), y + pen.vary(spread), 1.9 + pen.vary(0.5), SOFT_END if index % 4 else HARD_END)


def rubbed(pen: ComicPen, area: list[tuple[float, float]]) -> None:
    """Blank paper, with the smears that an eraser leaves."""
    pen.scribble(area, SLATE.light, 20, 22, 0.22, -68, 9)
    pen.fill(area, BLANK)
    pen.scribble(area, BLANK, 20, 15, 1, -68, 7)
    pen.hatch(area, SLATE.light, 13, 4, 0.13, -68)
    pen.hatch(area, SOFT_END.base, 24, 4, 0.16, -68)


def blueprint(pen: ComicPen) -> None:
    """Paler than the chapter's, so that blue ink shows on it."""
    sheet(pen, "#9cc3ea")
    for x in range(14, pen.width, 31):
        pen.marker([(x, 0), (x, HEIGHT)], WHITE, 1.1, 0.4, wobble=0)
    for y in range(14, HEIGHT, 31):
        across(pen, y, WHITE, 1.1, 0.4)
    with pen.at(pen.width - 25, 25, turn=pen.vary(25)):
        pen.marker(arc(0, 0, 80, 0, 360), WHITE, 2, 0.7)
        for angle in range(0, 360, 15):
            pen.marker([polar(0, 0, 80, angle), polar(0, 0, 70, angle)], WHITE, 1.6, 0.7)
    with pen.at(50, 62, turn=pen.vary(60)):
        for size in (1, 0.45):
            pen.marker([(x * size, y * size) for x, y in poly("-30,30 -30,-55 60,30 -30,30")], WHITE, 2, 0.6)
    floor = box(-5, FLOOR, pen.width + 5, HEIGHT + 5)
    pen.fill(floor, "#3a6db5")
    pen.hatch(floor, WHITE, 11, 1.6, 0.6, -45, 0)
    across(pen, FLOOR, WHITE, 3.5)


def note(pen: ComicPen, x: float, y: float, size: float = 1, colour: str = SOFT_INK, turn: float = 0) -> None:
    with pen.actor(x, y, size, turn):
        pen.fill(blob("-9,3 -4,-5 7,-6 8,1 -1,7"), colour)
        pen.line(poly("7.5,-2 8,-38"), colour, 2.6, taper=False)
        pen.line(curve("8,-38 12,-29 19,-23 17,-13"), colour, 3.6)


def staves(pen: ComicPen) -> None:
    sheet(pen, "#fbefdc")
    for y in range(FLOOR, 80, -42):
        across(pen, y, "#b3a2ad", 2.2)


def waves(pen: ComicPen, y: float, colour: str, foam: str, size: int = 44, shift: int = 0) -> None:
    crests = [point for x in range(-size - shift, pen.width + size, size)
              for point in arc(x, y - size * 0.25, size / 2, 180, 0, size * 0.3)]
    sea = crests + [(pen.width + size, HEIGHT + 5), (-size, HEIGHT + 5)]
    pen.fill(sea, colour)
    pen.hatch(sea, foam, 8, 1.8, 0.35, -4)
    pen.marker(crests, foam, 2.6)


def chart(pen: ComicPen, sand: bool = True) -> None:
    sheet(pen, "#f3e2b8")
    for x in range(60, pen.width, 130):
        pen.marker([(x, 0), (x, HEIGHT)], "#b8955c", 1.2, 0.4)
    across(pen, 70, "#b8955c", 1.2, 0.4)
    pen.outline(oval(52, 52, 20), "#c4a26a", 1.6)
    pen.fill(star(52, 52, 36, 9, 4), "#c4a26a", 0.8)
    waves(pen, 222, "#a6d3c6", "#5f9f9c")
    if sand:
        shore = curve([(-10, 256), (pen.width * 0.3, 243), (pen.width * 0.7, 244), (pen.width + 10, 254)])
        pen.soft(shore + [(pen.width + 10, 310), (-10, 310)], tones("#efcd86", "#a86638"), 0)
        pen.line(shore, "#8a6638", 2.4)


def blackboard(pen: ComicPen, light: float | None = None) -> None:
    """`light` is where a pool of chalk dust picks the actors out."""
    sheet(pen, BOARD)
    pen.scribble(box(0, 20, pen.width, 240), CHALK, 70, 34, 0.04, -25, 30)
    if light is not None:
        for radius in (170, 135):
            pen.dot(light, 170, radius, CHALK, opacity=0.2)
            pen.hatch(oval(light, 170, radius + 8), CHALK, 7, 3, 0.1, spill=9)
    floor = box(-5, FLOOR, pen.width + 5, HEIGHT + 5)
    pen.fill(floor, mix(BOARD, CHALK, 0.2))
    pen.hatch(floor, CHALK, 7, 2, 0.25)
    pen.line([(0, FLOOR), (pen.width, FLOOR)], CHALK, 3.2)
