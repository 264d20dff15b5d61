"""What the four bosses share: their moods, their eyes, their plasters, and the marks of a fight."""
import enum
from typing import Callable

from geometry import arc, blob, box, curve, oval, polar, poly, rounded, spiral, star
from palette import BLUE, CREAM, HERO, INK, PAPER, RED, STEEL, TEAL, WHITE, WOOD, YELLOW
from pen import Pen

Outline = list[tuple[float, float]]
BOLD = 3.8  # the outline of something this large
THROAT = "#43203f"


class Face(enum.Enum):
    """In the order of the frames."""
    ASLEEP = enum.auto()
    GLARING = enum.auto()
    FURIOUS = enum.auto()
    DAZED = enum.auto()
    HURT = enum.auto()
    BEATEN = enum.auto()


def halo(pen: Pen, outline: Outline, weight: float = 9.5) -> None:
    """A pale edge, so that an ink outline shows on dark paper too."""
    pen.marker(outline + outline[:1], PAPER, weight, wobble=0)


def eye(pen: Pen, face: Face) -> None:
    """About 40 across, with the nose to its left."""
    if face is Face.ASLEEP:
        pen.line(arc(0, -2, 17, 15, 165, 11), weight=4.2)
        pen.lines("8,8 11,14|15,3 20,8", weight=2.4)
    elif face is Face.HURT:
        pen.marker(poly("17,-13 -14,2 17,13"), INK, 5)
    elif face is Face.DAZED:
        pen.patch(oval(0, 0, 19), WHITE, 3)
        pen.marker(spiral(0, 0, 14.5, 2.2), INK, 2.6, wobble=0)
    elif face is Face.BEATEN:
        pen.patch(oval(0, 1, 17, 18), WHITE, 3)
        pen.dot(-2, 3, 11, INK, 12)
        pen.dot(-6, -2, 4.2, WHITE)
        pen.dot(2, 8, 2, WHITE)
        pen.line(curve("-17,-27 -2,-21 20,-15"), weight=5)
        pen.patch(blob("13,14! 20,27 14,34 8,27"), BLUE.light, 1.8)
    else:
        furious = face is Face.FURIOUS
        pen.patch(blob(f"-20,4! 21,{-20 if furious else -12}! 21,4 4,16 -12,13"), YELLOW.light if furious else WHITE, 3)
        pen.dot(1, 5, 3.6 if furious else 6.4, RED.dark if furious else INK, 6 if furious else 8)
        pen.fill(poly(f"-26,7 -24,-4 25,{-31 if furious else -22} 27,{-19 if furious else -11}"), INK, wobble=0.4)


def eyes(pen: Pen, face: Face, x: float, y: float, size: float) -> None:
    for side in (-1, 1):
        with pen.at(x + side * 24 * size, y, size, wide=side):
            eye(pen, face)


def mouth(pen: Pen, face: Face, x: float, y: float, size: float) -> None:
    """About 80 across. It has teeth only while the boss can kill."""
    with pen.at(x, y, size):
        if face is Face.ASLEEP:
            pen.patch(oval(6, 2, 7, 8), THROAT, 2.6)
        elif face is Face.DAZED:
            pen.patch(blob("4,2! 22,0! 24,16 14,22 6,16"), RED.light, 2.4)
            pen.line(curve("-30,2 -18,-4 -4,3 12,-2 30,2"), weight=4)
        elif face is Face.BEATEN:
            pen.line(curve("-24,10 -14,0 -5,3 4,-2 14,1 24,10"), weight=4)
        elif face is Face.HURT:
            pen.patch(blob("-30,16 -22,-8 0,-14 22,-8 30,16 0,18"), THROAT, 3.2)
            pen.dot(0, 11, 14, RED.light, 5.5)
        else:
            gape = 26 if face is Face.FURIOUS else 12
            lips = blob(f"-40,-10! 0,-6 40,-12! 28,{gape - 4} 0,{gape} -28,{gape - 4}")
            pen.fill(lips, THROAT)
            for left in range(-35, 35, 14):
                pen.patch(poly(f"{left},-8 {left + 14},-8 {left + 7},{9 - abs(left + 7) / 7}"), WHITE, 1.8)
            pen.outline(lips, weight=3.2)


def plaster(pen: Pen, x: float, y: float, size: float = 1, turn: float = 0) -> None:
    for angle in (-38, 38):
        with pen.at(x, y, size, turn + angle):
            pen.patch(box(-19, -6, 19, 6, 5), CREAM.base, 2)
    pen.dot(x, y, 3.6 * size, WOOD.light)


def crack(pen: Pen, x: float, y: float, size: float = 1, turn: float = 0) -> None:
    with pen.at(x, y, size, turn):
        pen.lines("0,0 6,11 -2,19 5,32|6,11 15,16|-2,19 -10,24", weight=2.8)


def ink_stain(pen: Pen, x: float, y: float, size: float) -> None:
    """Where the hero has hit it."""
    with pen.at(x, y, size, pen.vary(60)):
        pen.fill(rounded(star(0, 0, 19, 8, 7), 4), HERO.base, 0.9)
        for angle in (20, 150, 250):
            x, y = polar(0, 0, 22, angle)
            pen.dot(x, y, 2.6, HERO.base)


def draw_boss(name: str, body: Callable[[Pen, int], None], face: Callable[[Pen, Face], None],
              shot: Callable[[Pen, int], None], whole: Callable[[Pen, Face, int], None]) -> None:
    """A body for each number of hits taken, a face to lay over it, what it throws, and all of it for an icon."""
    for hits in range(4):
        with Pen(f"bosses/{name}/body_{hits}", loose=1.6) as pen:
            body(pen, hits)
    for frame, mood in enumerate(Face):
        with Pen(f"bosses/{name}/face_{frame}", loose=1.3) as pen:
            face(pen, mood)
    for frame in range(4):
        with Pen(f"bosses/{name}/shot_{frame}") as pen:
            shot(pen, frame)
    with Pen(f"bosses/{name}/whole", loose=1.6) as pen:
        whole(pen, Face.GLARING, 0)


def weak_spot(pen: Pen) -> None:
    """Four arrows round a ring of radius 50."""
    for angle in range(0, 360, 90):
        for colour, weight in ((INK, 10), (YELLOW.base, 5.5)):
            pen.marker(arc(0, 0, 50, angle - 28, angle + 28), colour, weight, wobble=0)
        with pen.at(0, 0, turn=angle + 45):
            pen.patch(rounded(poly("47,0 68,-12 68,12"), 3), YELLOW.base, 2.4)


def teeth(pen: Pen) -> None:
    """The top of what the Compass shades in, one cell of it. Its points are at y = -4."""
    edge = [(x, -4 if x % 16 else 12) for x in range(-16, 65, 8)]
    pen.marker(edge, PAPER, 6, wobble=0)
    pen.fill(edge + [(64, 16), (-16, 16)], RED.base)
    pen.marker(edge, INK, 2.4, wobble=0)


def shading(pen: Pen) -> None:
    pen.fill(box(-4, -4, 100, 100), RED.base)
    for x in range(-96, 97, 16):
        pen.line([(x, 100), (x + 104, -4)], RED.dark, 3.4, 0.8, 0.3, taper=False)
        pen.line([(x + 8, 100), (x + 112, -4)], RED.light, 1.6, 0.6, 0.3, taper=False)


def disc(pen: Pen) -> None:
    """A circle of radius 132, shaded in."""
    saw = [polar(0, 0, (138, 122)[i % 2], i * 5) for i in range(72)]
    halo(pen, saw, 7)
    pen.fill(saw, RED.base)
    pen.scribble(oval(0, 0, 116), RED.dark, 13, 4, 0.8)
    pen.scribble(oval(0, 0, 112), RED.light, 19, 2, 0.6, angle=30)
    pen.outline(saw, weight=3, wobble=0)


def dial(pen: Pen) -> None:
    """A compass rose of radius 144."""
    pen.fill(oval(0, 0, 144), PAPER, 0.16)
    pen.fill(rounded(star(0, 0, 120, 34, 8), 5), PAPER, 0.3)
    for angle in range(0, 360, 15):
        pen.line([polar(0, 0, 142, angle), polar(0, 0, 130 if angle % 45 else 120, angle)], YELLOW.light, 2.6)
    pen.tube(arc(0, 0, 144, 0, 360), YELLOW.base, 5)
    with pen.at(0, -101):
        pen.tube(poly("-8,10 -8,-10 8,10 8,-10"), RED.light, 3.4)


def shut_exit(pen: Pen) -> None:
    """Two chains and a padlock, to lay over the exit."""
    for side in (-1, 1):
        for link in range(7):
            with pen.at(side * (link * 8 - 24), -58 + link * 8.4, turn=side * 46):
                pen.tube(arc(0, 0, 6.4, 0, 360, 3.8), STEEL.light, 1.7)
    pen.tube(arc(0, -36, 8, 180, 360, 11), STEEL.light, 3)
    pen.shape(box(-14, -37, 14, -14, 5), RED, 3)
    pen.dot(0, -28, 3.2)
    pen.lines("0,-28 0,-19", weight=3)


def snore(pen: Pen) -> None:
    pen.tube(poly("-7,-8 7,-8 -7,8 7,8"), WHITE, 3)


def arrow(pen: Pen) -> None:
    """Shows which way an attack will go."""
    pen.tube(poly("-7,-13 7,0 -7,13"), RED.light, 5)


def heart(pen: Pen, whole: bool) -> None:
    outline = blob("0,-7! 8,-15 17,-7 11,6 0,16! -11,6 -17,-7 -8,-15")
    if whole:
        pen.shape(outline, RED, 4)
    else:
        pen.outline(outline, STEEL.dark, 2)
        ink_stain(pen, 0, 0, 0.62)


def droplet(pen: Pen, x: float, y: float, turn: float) -> None:
    """The hero in small, with his point trailing."""
    with pen.at(x, y, turn=turn):
        pen.shape(blob("0,-21! 9,-6 11,4 0,12 -11,4 -9,-6"), HERO, 3, 2)
    for across in (-1, 6):
        pen.dot(x + across - 1, y, 3, WHITE, 3.8)
        pen.dot(x + across, y, 1.4)


def feat(pen: Pen, frame: int) -> None:
    """A stroke, a ride, a wall kick and a hole, each about 64 across."""
    if frame == 0:
        pen.line([(-32, 16), (30, 16)], HERO.base, 7)
        pen.lines("-30,-8 -14,-8|-26,1 -10,1", STEEL.dark, 2.4)
        droplet(pen, 14, 0, -80)
    elif frame == 1:
        pen.marker(arc(0, 0, 22, 0, 360), HERO.dark, 4)
        droplet(pen, 19, 9, 20)
    elif frame == 2:
        for side in (-1, 1):
            pen.patch(box(side * 27 - 4, -27, side * 27 + 4, 27), STEEL.base, 2)
        pen.marker(poly("-19,24 19,10 -19,-2 -4,-8"), HERO.light, 3)
        droplet(pen, 7, -13, -115)
    else:
        pen.patch(oval(-8, -12, 17, 15), INK, 2)
        pen.marker(arc(-8, -12, 19, 0, 360, 17), TEAL.base, 4)
        droplet(pen, 12, 14, -35)


def draw() -> None:
    for frame in range(4):
        with Pen(f"bosses/feat_{frame}") as pen:
            feat(pen, frame)
    for frame in range(2):
        with Pen(f"bosses/heart_{frame}") as pen:
            heart(pen, frame == 0)
    for picture in (weak_spot, disc, dial, shut_exit, snore, arrow):
        with Pen(f"bosses/{picture.__name__}", loose=1.3) as pen:
            picture(pen)
    with Pen("bosses/teeth", (0, -8, 48, 16)) as pen:
        teeth(pen)
    with Pen("bosses/shading", (0, 0, 96, 96)) as pen:
        shading(pen)
