"""Drawing in magenta, which the game replaces with a crayon's own tones."""
import contextlib
import random
import re
from typing import Iterator

from palette import Crayon
from pen import Pen
from tracing import Points


def tone(lightness: float) -> str:
    """0 is ink, 0.25 a crayon's dark, 0.5 its base, 0.75 its light and 1 white."""
    level = round(lightness * 510)
    red, green = min(level, 255), max(level - 255, 0)
    return f"#{red:02x}{green:02x}{red:02x}"


DYE = Crayon(tone(0.5), tone(0.75), tone(0.25))


def _to_magenta(colour: re.Match[str]) -> str:
    red, green, blue = bytes.fromhex(colour[1])
    return f"#{red:02x}{green:02x}{red:02x}" if min(red, blue) - green > 24 and abs(red - blue) < 24 else colour[0]


class DyedPen(Pen):
    """Shading that was mixed from magenta and ink is a little too blue to be dyed, so this pen puts it right."""

    def _add(self, style: str, outlines: list[Points], margin: float = 0.0) -> None:
        super()._add(re.sub(r"#(\w{6})", _to_magenta, style), outlines, margin)

    @contextlib.contextmanager
    def shared(self, seed: str) -> Iterator[None]:
        """What is drawn inside wobbles alike in every picture, as marks that cross from one cell to the next must."""
        own, self.random = self.random, random.Random(seed)
        yield
        self.random = own
