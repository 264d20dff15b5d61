"""The four moods of an enemy that notices the hero, and eyes to show them."""
import enum
from typing import Callable

from geometry import arc, oval, spiral
from palette import INK, WHITE
from pen import Pen


class Mood(enum.Enum):
    IDLE = enum.auto()
    WARNING = enum.auto()
    ATTACKING = enum.auto()
    RECOVERING = enum.auto()


def draw_moods(name: str, picture: Callable[[Pen, Mood, int], None]) -> None:
    """Two frames of each mood. `picture` is told which of the two it draws, as 0 or 1."""
    for index, mood in enumerate(Mood):
        for beat in range(2):
            with Pen(f"enemies/{name}_{2 * index + beat}") as pen:
                picture(pen, mood, beat)


def round_eyes(pen: Pen, x: float, y: float, size: float = 4.6, pupil: float = 1.4,
               look: tuple[float, float] = (0, 0)) -> None:
    for side in (-1, 1):
        pen.patch(oval(x + side * size, y, size, size * 1.2), WHITE, 1.3)
        pen.dot(x + side * size + look[0], y + look[1], pupil)


def shut_eyes(pen: Pen, x: float, y: float, happy: bool = False) -> None:
    for side in (-1, 1):
        lid = arc(x + side * 5.2, y + 1.5, 3.2, 190, 350) if happy else arc(x + side * 5.2, y - 1, 3.2, 10, 170, 2.6)
        pen.line(lid, INK, 2, wobble=0)


def dizzy_eyes(pen: Pen, x: float, y: float, turn: float) -> None:
    for side in (-1, 1):
        with pen.at(x + side * 5.4, y, turn=turn + side * 60):
            pen.patch(oval(0, 0, 5.4), WHITE, 1.3)
            pen.marker(spiral(0, 0, 4.2, 1.7), INK, 1.1, wobble=0)
