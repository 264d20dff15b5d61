"""A pen that traces another drawing in other colours."""
import random

from palette import Crayon
from pen import Pen

Points = list[tuple[float, float]]


class Tracing(Pen):
    """Wobbles just as the pen of `original` did, and takes the second crayon of `swap` wherever that took the first."""

    def __init__(self, name: str, original: str, swap: tuple[Crayon, Crayon],
                 frame: tuple[int, int, int, int] | None = None) -> None:
        super().__init__(name, frame)
        self.random = random.Random(original)
        self._swaps = dict(zip(*swap))

    def _add(self, style: str, outlines: list[Points], margin: float = 0.0) -> None:
        for old, new in self._swaps.items():
            style = style.replace(old, new)
        super()._add(style, outlines, margin)
