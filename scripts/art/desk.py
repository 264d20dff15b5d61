"""The desk that pages lie on, what is left lying on it, and the pen that traces a route."""
from geometry import arc, blob, box, curve, oval, poly, rounded
from palette import CREAM, GREEN, HERO, INK, RED, SLATE, STEEL, WHITE, YELLOW, Crayon
from pen import Pen

WALNUT = Crayon("#33241f", "#443029", "#251a17")
GOLD = Crayon("#f3c247", "#fff0a8", "#c9862a")
SHEET = "#fffcf1"
SHADOW = "#120b0a"
WIDTH, HEIGHT = 640, 240


def wood(pen: Pen) -> None:
    """One board. It repeats both ways."""
    pen.fill(box(-4, -4, WIDTH + 4, HEIGHT + 4), WALNUT.base)
    for row in range(26):
        x, y, length = pen.random.uniform(0, WIDTH), 10 + row * 8.7, pen.random.uniform(220, 520)
        grain = [(x + length * step / 4, y + pen.vary(3.5)) for step in range(5)]
        pen.line(curve(grain), WALNUT.dark if row % 3 == 0 else WALNUT.light, pen.random.uniform(1.4, 4.5), 0.7)
    pen.fill(box(-4, 0, WIDTH + 4, 3), WALNUT.dark)
    pen.fill(box(-4, 3, WIDTH + 4, 4.5), WALNUT.light)


def crayons(pen: Pen) -> None:
    for x, y, turn, crayon in ((-14, -30, -24, RED), (6, 4, -12, YELLOW), (-6, 44, 9, GREEN)):
        with pen.at(x + 4, y + 6, turn=turn):
            pen.fill(poly("-76,-11 56,-11 82,0 56,11 -76,11"), SHADOW, 0.45)
        with pen.at(x, y, turn=turn):
            pen.shape(rounded(poly("54,-9 82,-3 82,3 54,9"), 2), crayon, 2, 2.2)
            pen.shape(box(-76, -11, 56, 11, 3), crayon, 4, 2.2)
            pen.patch(box(-60, -11.5, 40, 11.5), crayon.light, 2)
            pen.lines("-51,-11 -51,11|-46,-11 -46,11|26,-11 26,11|31,-11 31,11", crayon.dark, 2)
            pen.fill(oval(-10, 0, 24, 6), crayon.dark)


def fountain_pen(pen: Pen) -> None:
    """Its point is the origin, and it leans to the right."""
    with pen.at(0, 0, turn=-33):
        pen.fill(rounded(poly("0,0 36,-8 178,-12 178,12 36,8"), 6), SHADOW, 0.2)
    with pen.at(0, 0, turn=-54):
        pen.shape(blob("78,-13! 150,-14 186,-9 194,0 186,9 150,14 78,13!"), RED, 5)
        pen.line(curve("90,-7 140,-8 176,-5"), WHITE, 2.6, 0.75)
        pen.shape(blob("44,-11! 52,-9 76,-12! 76,12! 52,9 44,11!"), SLATE, 4)
        pen.shape(box(73, -14, 82, 14, 2), GOLD, 2, 2)
        pen.shape(blob("0,0! 15,-5 28,-13! 35,-9 44,-8! 44,8! 35,9 28,13! 15,5"), GOLD, 3, 2)
        pen.fill(poly("0,0 11,-3.4 13,0 11,3.4"), HERO.base)
        pen.line(poly("2,0 25,0"), INK, 1.5, wobble=0)
        pen.dot(26, 0, 2.7)


def torn_margin(pen: Pen) -> None:
    """The left edge of a sheet that was pulled off its wire. It repeats downward."""
    tear = poly("1,0 0,7 2,13 9,15") + arc(15, 18, 6.5, 215, 505) + poly("8,20 3,24 0,29 1,36")
    pen.fill(tear + poly("1,37 30,37 30,-1 1,-1"), SHEET)
    pen.line(tear, CREAM.dark, 1.3, wobble=0, taper=False)


def wire(pen: Pen) -> None:
    """One ring of an open notebook's binding."""
    for x in (-19, 19):
        pen.dot(x, 3, 5, INK)
    pen.line(curve("-17,8 0,6 17,8"), INK, 4, 0.15)
    pen.tube(curve("-19,3 -11,-4 0,-6 11,-4 19,3"), STEEL.light, 3)


def draw() -> None:
    with Pen("interface/desk", (0, 0, WIDTH, HEIGHT), repeat=(WIDTH, 0), loose=3) as pen:
        wood(pen)
    with Pen("interface/torn_margin", (0, 0, 28, 36)) as pen:
        torn_margin(pen)
    for part in (crayons, fountain_pen, wire):
        with Pen(f"interface/{part.__name__}") as pen:
            part(pen)
