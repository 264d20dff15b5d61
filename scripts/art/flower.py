"""The flower that the Eraser loved, and the print of it that he still carries."""
from geometry import oval, polar, scallops
from palette import SLATE, YELLOW
from pen import Pen


def petals(radius: float) -> list[tuple[float, float]]:
    """The outline of its head, about the origin."""
    points: list[tuple[float, float]] = scallops([polar(0, 0, radius * 0.58, a) for a in range(-120, 241, 60)], 0.85)
    return points[:-1]


def flower_print(pen: Pen, x: float, y: float, radius: float = 27) -> None:
    with pen.at(x, y, radius / 27, -8):
        pen.fill(petals(27), YELLOW.light, 0.85)
        pen.hatch(petals(27), YELLOW.base, 4, 1.8, 0.7, spill=2)
        pen.outline(petals(27), SLATE.base, 2)
        pen.dot(0, 0, 10, YELLOW.dark, opacity=0.7)
        pen.outline(oval(0, 0, 10), SLATE.base, 1.8)
