"""A bulldog clip that hops. Its crest has the spikes' red tips, because it cannot be stomped."""
from enemies import glare
from geometry import arc, between, box, moved, oval, poly, rounded
from moods import Mood, draw_moods
from palette import INK, RED, STEEL, WHITE, YELLOW, Crayon
from pen import Pen

ENAMEL = Crayon("#7d88b4", "#b4c0e0", "#4e5484")
# For each frame of a mood: the height of its underside, how far its jaws are open, its tilt, and how flat it is.
POSES = {
    Mood.IDLE: ((6, 0, 0, 1), (5.5, 5, 0, 1.02)),
    Mood.WARNING: ((1.5, 0, -3, 1.1), (1, 0, -5, 1.14)),
    Mood.ATTACKING: ((9, 34, -2, 1), (9, 44, 2, 1)),
    Mood.RECOVERING: ((2, 0, 5, 1.08), (4.5, 8, 2, 1)),
}


def handle(pen: Pen, turn: float) -> None:
    """A loop of wire that reaches back from the hinge."""
    with pen.at(0, 0, turn=turn):
        pen.tube(poly("3,-3 -6,-1.6") + arc(-9.5, 0, 3.3, -35, -325) + poly("-6,1.6 3,3"), STEEL.light, 1.3)


def teeth(pen: Pen, way: int) -> None:
    for x in range(9, 32, 6):
        pen.patch(poly(f"{x},0 {x + 6},0 {x + 3},{way * 4.4}"), WHITE, 1.1)


def upper_jaw(pen: Pen, mood: Mood) -> None:
    """Its origin is the hinge."""
    for x, height in ((3, 23), (29, 23), (11.5, 25), (20.5, 25)):
        left, tip, right = (x - 5, -13), (x + (x - 16) / 7, -height - 1), (x + 5, -13)
        pen.fill([left, tip, right], STEEL.light)
        pen.fill([between(left, tip, 0.4), tip, between(right, tip, 0.4)], "#ff2e3e")
        pen.line([left, tip, right], weight=1.8, wobble=0)
    pen.shape(rounded(poly("-1,-15 33,-15 34,0 -1,0"), 2), ENAMEL, 3, 2.2)
    if mood is Mood.RECOVERING:
        pen.lines("12,-9.5 17,-7 12,-4.5|28,-9.5 23,-7 28,-4.5", WHITE, 1.9)
    else:
        glare(pen, 20, -7.6, WHITE if mood is Mood.IDLE else YELLOW.base)


def hopper(pen: Pen, mood: Mood, beat: int) -> None:
    height, gape, tilt, flat = POSES[mood][beat]
    for x in (-7, 7):
        toe = x - 7 if mood is Mood.ATTACKING else x * flat ** 3
        pen.marker([(x, -height - 2), (toe, -2)], INK, 2.8)
        pen.patch(moved(poly("-4,0 -3,-3.4 2.5,-3.4 7,0"), toe, -0.6), STEEL.light, 1.5)
    with pen.at(0, -height, 1 / flat, tilt, flat * flat), pen.at(-15, -5):
        # Squeezing the handles together is what opens the jaws.
        with pen.at(0, -4):
            handle(pen, 62 - gape * 0.7)
            handle(pen, -26 + gape * 0.2)
        with pen.at(0, 0, turn=gape * 0.3):
            if gape > 10:
                pen.fill([(0, 0)] + arc(0, 0, 25, -gape, 0), RED.dark)
                teeth(pen, -1)
            pen.shape(box(-1, 0, 33, 5, 2), ENAMEL, 0, 2.1)
        with pen.at(0, 0, turn=-gape * 0.7):
            upper_jaw(pen, mood)
            teeth(pen, 1)
        pen.shape(oval(0, -4, 6), STEEL, 2, 2)
        pen.dot(0, -4, 2.3, INK)
    if mood is Mood.WARNING:
        pen.lines(f"26,-20 {30 + beat},-25|28,-13 {33 + beat},-15|28,-6 {32 + beat},-5", RED.base, 2)


def draw() -> None:
    draw_moods("hopper", hopper)
