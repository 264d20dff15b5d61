"""The crayon box."""
from typing import NamedTuple


class Crayon(NamedTuple):
    base: str
    light: str
    dark: str


def mix(a, b, amount):
    channels = (round(int(a[i:i + 2], 16) * (1 - amount) + int(b[i:i + 2], 16) * amount) for i in (1, 3, 5))
    return "#" + "".join(f"{channel:02x}" for channel in channels)


def tones(base, shadow="#4a3a78", depth=0.2):
    """A crayon from one colour, for backgrounds, where light and shade stay close."""
    return Crayon(base, mix(base, "#fffdf4", 0.45), mix(base, shadow, depth))


INK = "#26213d"
SOFT_INK = "#62587a"  # for what is only decoration
PAPER = "#fdf8e8"
WHITE = "#ffffff"

HERO = Crayon("#3554e0", "#6f93ff", "#2232a0")
BLUE = Crayon("#4690e6", "#8cc6fa", "#2c62bd")
GREEN = Crayon("#69c23c", "#b4e65c", "#348f3c")
ORANGE = Crayon("#f5862a", "#ffb75e", "#c8561c")
RED = Crayon("#e8434b", "#ff8a7c", "#ad2444")
YELLOW = Crayon("#ffcd2e", "#fff08c", "#ef9420")
PINK = Crayon("#ff7fa0", "#ffbccb", "#db4678")
PURPLE = Crayon("#9552cf", "#c891f0", "#60309c")
TEAL = Crayon("#2fc1b4", "#92ecd8", "#1a8a94")
WOOD = Crayon("#dc9f58", "#f5cd8c", "#a86638")
STEEL = Crayon("#b4bfd2", "#eef3fa", "#76809f")
SLATE = Crayon("#5a5f80", "#8b92b3", "#3a3a58")
SNOW = Crayon("#fbfdff", "#ffffff", "#b5d4f2")
CREAM = Crayon("#fff6dc", "#ffffff", "#e6cf9f")
