"""The Sharpener: the chargers' big brother, with a pencil for a lance. It stands on its origin."""
from boss_parts import BOLD, Face, crack, draw_boss, eyes, halo, ink_stain, mouth, plaster
from geometry import arc, box, oval, polar, poly, rounded
from palette import INK, ORANGE, PAPER, RED, SLATE, STEEL, WOOD, YELLOW
from pen import Pen

SHELL = rounded(poly("-74,-88 72,-104 76,-10 -74,-10"), 11)
LANCE = poly("66,-59 122,-59 158,-44 122,-29 66,-29")
SNAPPED = poly("66,-59 100,-59 96,-50 104,-44 97,-37 101,-29 66,-29")


def lance(pen: Pen, hits: int) -> None:
    if hits == 3:
        pen.shape(SNAPPED, YELLOW, 4, 3)
        return
    pen.fill(LANCE, WOOD.light)
    pen.colour(poly("66,-59 122,-59 117,-54 123,-49 117,-44 123,-39 117,-34 122,-29 66,-29"), YELLOW, 4)
    pen.fill(poly("142,-51 158,-44 142,-37"), INK)
    pen.lines("78,-49 118,-49|78,-39 118,-39", YELLOW.dark, 2)
    pen.outline(LANCE, weight=3, wobble=0.15)
    if hits == 2:
        pen.patch(poly("92,-62 106,-61 103,-26 89,-27"), PAPER, 2)
        pen.lines("92,-52 104,-49|91,-40 103,-37", STEEL.dark, 1.4)


def screw(pen: Pen, hits: int) -> None:
    """Its weak spot, which each hit bends."""
    with pen.at(-72, -48, turn=(0, 9, -14, -48)[hits]):
        halo(pen, oval(-24, 0, 13, 25), 8)
        pen.shape(box(-20, -9, 2, 9), STEEL, 3, 2.6)
        pen.lines("-4,-9 -7,9|-10,-9 -13,9", weight=1.8)
        pen.shape(oval(-24, 0, 13, 25), YELLOW, 5, 3.2)
        pen.lines("-27,-15 -22,15", weight=4.4)


def body(pen: Pen, hits: int) -> None:
    halo(pen, SHELL)
    halo(pen, SNAPPED if hits == 3 else LANCE, 8)
    screw(pen, hits)
    lance(pen, hits)
    pen.shape(box(68, -68, 83, -20, 6), STEEL, 4, 3)
    pen.colour(SHELL, (ORANGE, ORANGE, RED, ORANGE)[hits], 10)
    for x in (-62, -53, -44):
        pen.line(arc(x + 26, -46, 28, 140, 220, 34), RED.dark, 3.2)
    pen.outline(SHELL, weight=BOLD)
    with pen.at(-64, -88, turn=-6.4 - (0, 0, 4, 16)[hits]):
        halo(pen, box(0, -9, 126, 5, 3), 7)
        pen.shape(box(0, -9, 126, 6, 3), STEEL._replace(base=STEEL.light), 4, 2.8)
        pen.patch(oval(34, -2, 9), STEEL.base, 2.2)
        pen.lines("29,-7 39,3|39,-7 29,3", weight=2)
    for x in (-44, 46):
        halo(pen, oval(x, -14, 14), 7)
        pen.shape(oval(x, -14, 14), SLATE, 4, 3)
        pen.patch(oval(x, -14, 5), STEEL.light, 1.8)
    if hits >= 1:
        ink_stain(pen, -54, -62, 0.85)
        crack(pen, -30, -84, 1, 8)
    if hits >= 2:
        plaster(pen, -34, -34, 0.8, 10)


def face(pen: Pen, mood: Face) -> None:
    eyes(pen, mood, 22, -68, 0.84)
    mouth(pen, mood, 16, -37, 0.72)


def shaving(pen: Pen, frame: int) -> None:
    with pen.at(0, 0, turn=frame * 90):
        frill = [polar(0, 0, (13, 20)[i % 2], i * 18) for i in range(18)] + [(3, -1)]
        halo(pen, frill, 5.5)
        pen.fill(frill, RED.base)
        pen.fill(arc(0, 0, 11, 0, 306) + [(3, -1)], WOOD.light)
        pen.line(arc(0, 0, 5.5, 20, 290), WOOD.dark, 1.6)
        pen.outline(frill, weight=2, wobble=0)


def sharpener(pen: Pen, mood: Face, hits: int) -> None:
    body(pen, hits)
    face(pen, mood)


def draw() -> None:
    draw_boss("sharpener", body, face, shaving, sharpener)
