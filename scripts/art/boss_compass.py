"""The Compass: a haughty brass hinge with a monocle. Its origin is the middle of its head."""
from boss_parts import BOLD, Face, crack, draw_boss, eyes, halo, ink_stain, mouth, plaster
from geometry import arc, blob, box, oval, poly
from palette import INK, RED, SLATE, STEEL, WHITE, WOOD, YELLOW, Crayon
from pen import Pen

BRASS = Crayon("#f3b93a", "#ffe590", "#c57d22")


def body(pen: Pen, hits: int) -> None:
    halo(pen, oval(0, 0, 50))
    with pen.at(0, -44, turn=(0, 12, -24, 58)[hits]):
        # The knurled handle, worn as a top hat.
        halo(pen, box(-13, -38, 13, 0, 4), 8)
        pen.shape(box(-13, -38, 13, 0, 4), SLATE, 4, 3)
        pen.lines("-6,-33 -6,-15|0,-33 0,-15|6,-33 6,-15", STEEL.base, 1.8)
        pen.patch(box(-13, -13, 13, -6), RED.base, 1.8)
        pen.shape(box(-25, -7, 25, 1, 4), SLATE, 0, 2.6)
    pen.colour(oval(0, 0, 50), BRASS, 10)
    pen.line(arc(0, 0, 42, 195, 255), WHITE, 3.6, 0.8)
    pen.outline(oval(0, 0, 50), weight=BOLD)
    if hits >= 1:
        ink_stain(pen, -31, 22, 0.7)
        crack(pen, 22, -44, 0.7, 24)
    if hits >= 2:
        plaster(pen, -24, -33, 0.7, -20)


def face(pen: Pen, mood: Face) -> None:
    eyes(pen, mood, 3, -8, 0.76)
    mouth(pen, mood, 3, 29, 0.5)
    droop = {Face.FURIOUS: -16, Face.GLARING: 0, Face.HURT: -28}.get(mood, 26)
    for side in (-1, 1):
        with pen.at(3, 14, wide=side), pen.at(0, 0, turn=droop):
            pen.patch(blob("0,-2! 12,-4 26,1 38,-3 43,-12! 44,0 32,9 14,7 0,4!"), WHITE, 2.2)
    fallen = mood in (Face.HURT, Face.BEATEN, Face.DAZED)
    x, y = (52, 46) if fallen else (22, -6)
    pen.line(arc(x + 14, y + 14, 18, -70, 70) if not fallen else poly("46,10 52,32"), INK, 1.4)
    pen.fill(oval(x, y, 14 if fallen else 18), WHITE, 0.25)
    pen.tube(arc(x, y, 14 if fallen else 18, 0, 360), STEEL.light, 1.8)


def leg(pen: Pen) -> None:
    """200 long, to the right. The game stretches it."""
    bar = poly("0,-12 200,-7 200,7 0,12")
    halo(pen, bar, 8)
    pen.shape(bar, STEEL, 5, 3)
    pen.lines("50,-2 180,-1", WHITE, 2.6)


def clamp(pen: Pen) -> None:
    halo(pen, box(-80, -12, -54, 12, 4), 8)
    pen.shape(box(-80, -12, -54, 12, 4), BRASS, 4, 2.8)
    pen.patch(oval(-67, 0, 5.5), STEEL.light, 1.8)


def needle(pen: Pen) -> None:
    """Its origin is its point, as the pencil's is."""
    spike = poly("-56,-8 -34,-5 -38,-11 3,0 -38,11 -34,5 -56,8")
    halo(pen, spike, 6)
    pen.patch(spike, RED.base, 2.4)
    pen.lines("-50,-2 -12,-0.5", RED.light, 2)
    clamp(pen)


def lead(pen: Pen) -> None:
    stub = poly("-56,-10 -24,-10 2,0 -24,10 -56,10")
    halo(pen, stub, 6)
    pen.fill(stub, WOOD.light)
    pen.colour(box(-56, -10, -24, 10), YELLOW, 3)
    pen.fill(poly("-10,-4.6 2,0 -10,4.6"), RED.dark)
    pen.outline(stub, weight=2.4, wobble=0.1)
    clamp(pen)


def splinter(pen: Pen, frame: int) -> None:
    with pen.at(0, 0, turn=frame * 45):
        pen.patch(poly("-16,-5 -4,-3 -6,-8 17,0 -6,8 -4,3 -16,5"), RED.base, 2)


def compass(pen: Pen, mood: Face, hits: int, spread: float = 20, length: float = 170) -> None:
    for side, tip in ((-1, lead), (1, needle)):
        with pen.at(0, 0, turn=90 - side * spread):
            with pen.at(0, 0, wide=(length - 70) / 200):
                leg(pen)
            with pen.at(length, 0):
                tip(pen)
    body(pen, hits)
    face(pen, mood)


def draw() -> None:
    draw_boss("compass", body, face, splinter, compass)
    for part in (leg, needle, lead):
        with Pen(f"bosses/compass/{part.__name__}", loose=1.3) as pen:
            part(pen)
