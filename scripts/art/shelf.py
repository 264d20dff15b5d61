"""The shelf and the notebooks on it. A cover is white, and takes its colour from the game."""
from geometry import arc, box, curve, poly, rounded, star
from palette import CREAM, INK, RED, STEEL, WHITE, WOOD, YELLOW, Crayon
from pen import Pen

CARD = Crayon("#f0f0f0", WHITE, "#bdbdbd")
HALF_WIDTH, HEIGHT = 92, 250


def cover(pen: Pen) -> None:
    front = box(-HALF_WIDTH, -HEIGHT, HALF_WIDTH, 0, 9)
    pen.colour(front, CARD, 9)
    spine = box(-HALF_WIDTH, -HEIGHT, -HALF_WIDTH + 22, 0, 6)
    pen.fill(spine, "#b4b4b4")
    pen.hatch(spine, "#8c8c8c", gap=3.4)
    for y, way in ((-HEIGHT, 1), (0, -1)):
        pen.patch([(HALF_WIDTH - 30, y), (HALF_WIDTH - 5, y), (HALF_WIDTH, y + 5 * way), (HALF_WIDTH, y + 30 * way)],
                  "#b4b4b4")
    pen.outline(front, weight=3)


def pages(pen: Pen) -> None:
    """Behind the cover: the edges of the pages, and a ribbon."""
    pen.shape(poly(f"30,{-HEIGHT + 10} 30,{-HEIGHT - 24} 39,{-HEIGHT - 16} 48,{-HEIGHT - 25} 48,{-HEIGHT + 10}"),
              RED, 2, 2)
    pen.patch(box(-HALF_WIDTH + 8, -HEIGHT + 6, HALF_WIDTH + 11, -3, 5), CREAM.base, 2.2)
    for x in (HALF_WIDTH + 4, HALF_WIDTH + 7.5):
        pen.line([(x, -HEIGHT + 14), (x, -10)], CREAM.dark, 1.3)


def label(pen: Pen) -> None:
    """In front of the cover: the wire, and a label for the name."""
    for ring in range(9):
        y = -HEIGHT + 21 + ring * 26
        pen.dot(-HALF_WIDTH + 12, y, 4, INK)
        pen.tube(arc(-HALF_WIDTH + 1, y + 1, 11, 130, 355, 6), STEEL.light, 2.4)
    paper = box(-62, -222, 82, -112, 8)
    pen.fill(paper, "#fffcf1")
    pen.outline(box(-57, -217, 77, -117, 5), RED.light, 1.3)
    pen.outline(paper, weight=2.2)


def plank(pen: Pen) -> None:
    """Repeats sideways."""
    board = box(0, 0, 240, 28)
    pen.fill(board, WOOD.base)
    pen.fill(box(0, 20, 240, 28), WOOD.dark, 0.55)
    pen.fill(box(0, 0, 240, 6), WOOD.light, 0.8)
    pen.fill(box(0, 28, 240, 38), INK, 0.12)
    for grain in ("12,11 60,13 118,10", "96,17 150,15 226,17", "150,9 190,11 232,9"):
        pen.line(curve(grain), WOOD.dark, 1.4, 0.8)
    pen.shape(rounded(poly("108,28 134,28 131,44 124,66 118,66 111,44"), 3), WOOD, 3, 2.2)
    for y in (0.5, 28):
        pen.line([(-2, y), (242, y)], wobble=0, taper=False)


def rosette(pen: Pen) -> None:
    pen.shape(star(0, 0, 27, 21, 12), YELLOW, 3, 2)
    pen.tube(poly("-10,1 -3,9 11,-9"), WHITE, 4)


def draw() -> None:
    for part in (cover, pages, label, rosette):
        with Pen(f"interface/notebook_{part.__name__}") as pen:
            part(pen)
    with Pen("interface/plank", (0, -2, 240, 70)) as pen:
        plank(pen)
