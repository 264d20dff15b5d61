"""A panel of a comic, a pen for it, and the marks that comics use instead of words."""
import contextlib
import math
from typing import Any, Iterator

from geometry import arc, blob, box, curve, divided, oval, polar, poly, rounded, scallops, star
from palette import INK, PAPER, RED, WHITE, YELLOW, Crayon
from pen import WEIGHT, Pen
from tracing import Points

HEIGHT = 300
TEAR = "#a8e4ff"
STORY = "../../levels/story"  # from the folder of art


class ComicPen(Pen):
    """Draws the game's characters at any size, with lines to suit."""

    def __init__(self, name: str, width: int) -> None:
        super().__init__(name, (0, 0, width, HEIGHT), loose=1.8)
        self.width = width
        self._size = 1.0
        self._swaps: dict[str, str] = {}

    @contextlib.contextmanager
    def actor(self, x: float, y: float, scale: float = 1, turn: float = 0, wide: float = 1) -> Iterator[None]:
        """As `at`, but lines and shading grow too, though more slowly than the figure."""
        before = self._size
        self._size *= scale
        with self.at(x, y, scale, turn, wide):
            yield
        self._size = before

    @contextlib.contextmanager
    def swapping(self, swaps: dict[str, str]) -> Iterator[None]:
        before, self._swaps = self._swaps, self._swaps | swaps
        yield
        self._swaps = before

    def line(self, points: Points, colour: str = INK, weight: float = WEIGHT, *style: Any, **named: Any) -> None:
        super().line(points, colour, weight * self._size**0.5, *style, **named)

    def marker(self, points: Points, colour: str, weight: float, *style: Any, **named: Any) -> None:
        super().marker(points, colour, weight * self._size**0.75, *style, **named)

    def colour(self, outline: Points, crayon: Crayon, shade: float = 4.0) -> None:
        super().colour(outline, crayon, shade * self._size**0.8)

    def dashes(self, points: Points, colour: str = INK, weight: float = 2.2, dash: float = 7) -> None:
        """The outline of what is not there."""
        path = divided(points, 0.7 / self._size)
        run: Points = []
        along = 0.0
        for before, point in zip(path, path[1:]):
            along += math.dist(before, point) * self._size
            if along % (2 * dash) < dash * 0.9:
                run.append(point)
            elif run:
                Pen.marker(self, run, colour, weight, wobble=0)
                run = []

    def _add(self, style: str, outlines: list[Points], margin: float = 0.0) -> None:
        for old, new in self._swaps.items():
            style = style.replace(old, new)
        super()._add(style, outlines, margin)

    def is_blank(self) -> bool:
        return not self._paths


@contextlib.contextmanager
def panel(comic: str, name: str, width: int) -> Iterator[tuple[ComicPen, ComicPen]]:
    """Gives a pen for the picture, and one for what floats over it. `comic` is a folder of the story."""
    air = ComicPen(f"{STORY}/{comic}/{name.split('-')[0]}.float", width)
    with ComicPen(f"{STORY}/{comic}/{name}", width) as pen:
        yield pen, air
        edge = box(2.5, 2.5, width - 2.5, HEIGHT - 2.5)
        pen.marker(box(0, 0, width, HEIGHT) + [(0, 0)], PAPER, 4, wobble=0)
        pen.outline(rounded(edge, 4), weight=3.6, wobble=0.4)
    if not air.is_blank():
        air.__exit__(None)


HEART = blob("0,10! -8,2 -10.5,-4.5 -5.5,-9.5 0,-4.5! 5.5,-9.5 10.5,-4.5 8,2")


def heart(pen: ComicPen, x: float, y: float, size: float = 1, turn: float = 0) -> None:
    with pen.actor(x, y, size, turn):
        pen.patch(HEART, RED.base, 1.8)
        pen.line(curve("-7,-2 -6.6,-5 -4.6,-6.4"), RED.light, 1.8)


def broken_heart(pen: ComicPen, x: float, y: float, size: float) -> None:
    half = curve("0,10 -8,2 -10.5,-4.5 -5.5,-9.5 0,-4.5")
    crack = poly("-2,-1.5 1.8,1.5 -1.4,4.5")
    for side in (-1, 1):
        with pen.actor(x - side * size * 2, y, size, -side * 13):
            pen.patch([(px * side, py) for px, py in half] + crack, RED.base, 1.7)


def tear(pen: ComicPen, x: float, y: float, size: float = 1, turn: float = 0, colour: str = TEAR) -> None:
    with pen.actor(x, y, size, turn):
        pen.patch(blob("0,-9! 3,-3 5,2 0,6.5 -5,2 -3,-3"), colour, 1.5)
        pen.dot(-1.8, 1.5, 1.1, WHITE, 1.8)


def sparkle(pen: ComicPen, x: float, y: float, size: float = 10) -> None:
    pen.patch(star(x, y, size, size * 0.33, 4), YELLOW.base, 1.5)


def dizzy_stars(pen: ComicPen, x: float, y: float, radius: float, colour: str = INK) -> None:
    pen.line(arc(x, y, radius, 20, 330, radius * 0.27), colour, 1.5, 0.7)
    for angle in (30, 150, 265):
        at_x, at_y = polar(x, y, radius, angle, radius * 0.27)
        pen.patch(rounded(star(at_x, at_y, 11, 5.5, turn=angle), 2), YELLOW.base, 1.8)


def rays(pen: ComicPen, x: float, y: float, radii: tuple[float, float], angles: range, colour: str = INK,
         weight: float = 2.6) -> None:
    """Surprise, or noise."""
    for angle in angles:
        pen.line([polar(x, y, radii[0], angle), polar(x, y, radii[1] + pen.vary(3), angle)], colour, weight)


def burst(pen: ComicPen, x: float, y: float, colour: str, opacity: float = 0.5) -> None:
    """Wedges of colour that fill the panel from one point."""
    for angle in range(0, 360, 24):
        pen.fill([(x, y), polar(x, y, 700, angle), polar(x, y, 700, angle + 11 + pen.vary(2))], colour, opacity)


def thought(pen: ComicPen, x: float, y: float, size: tuple[float, float], thinker: tuple[float, float]) -> None:
    for share, radius in ((0.95, 3.5), (0.75, 6.5)):
        pen.patch(oval(x + (thinker[0] - x) * share, y + (thinker[1] - y) * share, radius), WHITE, 2)
    pen.patch(scallops([polar(x, y, size[0], a, size[1]) for a in range(0, 361, 36)], 0.33), WHITE, 2.4)


def coil(x: float, y: float, radius: float, turns: float, squash: float = 1) -> Points:
    """A spiral that stays smooth when it is large."""
    steps = int(turns * 72)
    return [polar(x, y, out, step * 5, out * squash)
            for step in range(steps + 1) for out in [radius * (0.08 + 0.92 * step / steps)]]


def arrow(pen: ComicPen, path: Points, colour: str = RED.base) -> None:
    (ax, ay), (bx, by) = path[-2:]
    pen.line(path, colour, 4)
    with pen.at(bx, by, turn=math.degrees(math.atan2(by - ay, bx - ax))):
        pen.marker(poly("-11,-8 1,0 -11,8"), colour, 3.6)
