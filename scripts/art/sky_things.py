"""What hangs in a place's sky. The game places each by its origin, and blends every pixel of it, so keep them small."""
from collections.abc import Callable, Sequence

from pen import Pen

Picture = Callable[[Pen], object]
Points = list[tuple[float, float]]


def draw_sky_things(folder: str, sun: Picture, cloud: Picture, flier: Picture, doodles: Sequence[Picture]) -> None:
    """Clouds drift to the left, the flier crosses to the right, and the five doodles stay where they are."""
    pictures = {"sun": sun, "cloud": cloud, "flier": flier} | {f"doodle_{i}": one for i, one in enumerate(doodles)}
    for name, picture in pictures.items():
        with Pen(f"{folder}/{name}", loose=2) as pen:
            picture(pen)


def placed(picture: Picture, scale: float = 1, turn: float = 0, x: float = 0, y: float = 0) -> Picture:
    """The same picture at another size, angle or place."""
    def draw(pen: Pen) -> None:
        with pen.at(x, y, scale, turn):
            picture(pen)
    return draw


def stand(pen: Pen, ground: Callable[[float], float], *things: tuple[float, float, Picture]) -> None:
    """Stands each (x, scale, picture) on a ridge."""
    for x, scale, picture in things:
        placed(picture, scale, 0, x, ground(x))(pen)
