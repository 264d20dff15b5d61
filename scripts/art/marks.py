"""Marks of a pen on the page. What is drawn in white takes its colour from the game."""
from geometry import blob, curve, oval
from palette import RED, WHITE
from pen import Pen


def stroke(pen: Pen) -> None:
    """Level on top, because he stands on it."""
    underside = curve("183,15 174,13.2 163,12.2 150,12 120,11.6 85,9.6 50,6.4 22,3.4 0.5,1!")
    pen.dot(183.5, 7.5, 8, "#c6c6c6", 7.5)
    pen.fill([(0.5, 0), (183, 0)] + underside, "#c6c6c6")
    pen.fill([(0.5, 0), (182, 0)] + [(x, y * 0.7) for x, y in underside], WHITE)
    pen.dot(183, 6, 7, WHITE, 6)
    for groove in ("58,4.6 92,5.4 128,7", "112,3.2 140,4 166,4.2"):
        pen.line(curve(groove), "#dedede", 1.1, wobble=0.2)


def dab(pen: Pen) -> None:
    for radius, opacity in ((4, 0.25), (3.6, 0.45), (3.2, 0.7), (2.8, 1)):
        pen.dot(0, 0, radius, WHITE, opacity=opacity)


def alert(pen: Pen) -> None:
    bar = blob("1.4,-26 5.6,-23.5 4,-16 0.6,-10.4 -2.4,-15.5 -3.2,-23.5")
    for part in (bar, oval(0, -3.8, 3.1)):
        # The white border keeps it clear of dark paper and busy ground.
        pen.marker(part + part[:1], WHITE, 5, wobble=0)
    for part in (bar, oval(0, -3.8, 3.1)):
        pen.patch(part, RED.base, 1.9)
    pen.lines("-0.4,-22.6 -0.2,-18.5", RED.light, 1.5)


def draw() -> None:
    with Pen("effects/stroke", (0, -1, 192, 16)) as pen:
        stroke(pen)
    for picture in (dab, alert):
        with Pen(f"effects/{picture.__name__}") as pen:
            picture(pen)
