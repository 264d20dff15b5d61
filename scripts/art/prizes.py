"""The three medals, and the journal's pots of ink. A pot's ink is white, and takes its colour from the game."""
from geometry import box, curve, oval, polar, poly, rounded, scallops, star
from palette import BLUE, INK, RED, STEEL, WHITE, WOOD, YELLOW, Crayon
from pen import Pen

BRONZE = Crayon("#c9773c", "#eeb07a", "#8f4a26")
PENCIL = "#9aa3bd"
RIBBON = poly("0,4 8,1 14,19 8,17 5,22")
GLASS = rounded(poly("-9,-16 9,-16 9,-11 25,-4 27,24 -27,24 -25,-4 -9,-11"), 4)


def ribbons(pen: Pen, left: Crayon, right: Crayon) -> None:
    for side, crayon in ((-1, left), (1, right)):
        with pen.at(0, 0, wide=side):
            pen.shape(RIBBON, crayon, 0, 1.9)


def medal(pen: Pen) -> None:
    """Gold. The three differ in outline and emblem as well as in colour."""
    ribbons(pen, RED, RED)
    pen.shape(scallops([polar(0, -5, 13, a) for a in range(0, 361, 36)], 0.35), YELLOW, 3, 2.1)
    pen.patch(star(0, -5, 8.6, 4), WHITE, 1.4)


def medal_silver(pen: Pen) -> None:
    ribbons(pen, BLUE, BLUE)
    pen.shape(rounded([polar(0, -5, 14.5, a) for a in range(30, 390, 60)], 2), STEEL, 3, 2.1)
    pen.marker(curve("-4,-8.5 0,-11.5 3.6,-8 -4,1! 4.4,1"), INK, 2.1)


def medal_bronze(pen: Pen) -> None:
    ribbons(pen, WOOD, WOOD)
    pen.shape(oval(0, -5, 12.5), BRONZE, 3, 2.1)
    pen.marker(curve("-3.4,-10 1,-11.2 3,-8.4 -0.6,-5.4! 3.8,-2.4 1,1.2 -3.8,0"), WHITE, 2.1)


def inkpot(pen: Pen) -> None:
    pen.marker(curve("-19,3 -20,10 -19.5,17"), WHITE, 3, 0.75)
    pen.outline(GLASS, weight=2.6)
    pen.shape(box(-11.5, -27, 11.5, -15, 3), WOOD, 3, 2.2)


def inkpot_ink(pen: Pen) -> None:
    pen.colour(curve("-25,0! -12,-3 0,0 13,2 25,-2! 26,23! -26,23!"), Crayon("#f4f4f4", WHITE, "#b4b4b4"), 5)


def inkpot_empty(pen: Pen) -> None:
    pen.outline(GLASS, PENCIL, 2)
    pen.outline(box(-11.5, -27, 11.5, -16, 3), PENCIL, 2)


def draw() -> None:
    for picture in (medal, medal_silver, medal_bronze, inkpot, inkpot_ink, inkpot_empty):
        with Pen(f"interface/{picture.__name__}") as pen:
            picture(pen)
