"""What kills. Nothing else in the game is jagged."""
import math

from geometry import blob, box, moved, oval, polar, poly, rounded
from palette import CREAM, INK, PINK, PURPLE, RED, SLATE, STEEL, WHITE, YELLOW
from pen import Pen


def glare(pen, x, y, iris=WHITE):
    for side in (-1, 1):
        with pen.at(x + side * 4.8, y, wide=side):
            pen.patch(blob("-3.8,-0.8! 4.2,-4.2! 4.2,1.4 0.4,4 -3,2.6"), iris, 1.3)
            pen.line(poly("-4.8,-0.8 5.6,-5.4"), weight=2.6, wobble=0)
        pen.dot(x + side * 4.4 + 1, y + 0.8, 1.7)


def fangs(pen, left, right, top, bottom, teeth):
    mouth = rounded(poly([(left, top - 1), (right, top - 1), (right - 1.5, bottom), (left + 2, bottom)]), 2)
    pen.patch(mouth, WHITE, 1.5)
    step = (right - left - 2) / (teeth * 2)
    pen.marker([(left + 1 + step * i, bottom - 0.5 if i % 2 else top) for i in range(teeth * 2 + 1)], INK, 1.3,
               wobble=0)


def walker(pen, phase):
    """An eraser with a bite out of its back, out to rub the hero out."""
    for side in (-1, 1):
        x, y = side * (6 + 4 * math.cos(phase)), min(0, side * 3.5 * math.sin(phase))
        pen.marker([(side * 6, -8), (x, y - 2)], INK, 2.8)
        pen.patch(blob(moved(poly("-3.5,0 -2.5,-3 2.5,-3.2 6,-0.3"), x, y - 1.2)), PURPLE.light)
    with pen.at(0, -5 - abs(math.sin(phase)) * 1.2, turn=4 * math.cos(phase)):
        rubber = blob("-13,-26! 12,-26! 17,-24 18.5,-19! 17,-4! 15,-0.8 11,0! -19,0! -15,-5! -21,-9! -15,-13! "
                      "-20,-18! -14,-20! -17,-26!")
        pen.colour(rubber, PINK._replace(base="#ffb8cc", light="#ffe0e8", dark="#ff98b4"))
        sleeve = poly("-17,-26 -6,-26 -9,0 -19,0 -15,-5 -21,-9 -15,-13 -20,-18 -14,-20")
        pen.colour(sleeve, PURPLE._replace(base=PURPLE.light, dark=PURPLE.base), 2)
        pen.lines("-6,-26 -9,0", weight=1.7)
        pen.lines("-2,-23.3 12,-23.3", PINK.light, 1.8)
        pen.outline(rubber, weight=3.6)
        glare(pen, 6.5, -16.5)
        fangs(pen, -3, 15.5, -9, -3.5, 3)


def flyer(pen, beat):
    """A bat of scribble. `beat` runs from -1, wings up, to 1."""
    for side in (-1, 1):
        with pen.at(side * 8, -1, turn=side * beat * 34, wide=side):
            wing = poly("0,-5 8,-12 21,-9 16,-4 19,3 12,1 10,8 6,3 0,6")
            pen.shape(wing, RED, 3, 2.1)
            pen.lines("8,-11 12,0|8,-11 6,2", RED.dark, 1.2)
    with pen.at(0, -beat * 1.2):
        fur = poly("-11,-7 -10,-16 -4,-11 4,-11 10,-16 11.5,-6 14,-1 11,2 12,8 7,8 4,13 0,10 -4,13 -7,8 -12,8 -11,2 -14,-1")
        pen.shape(fur, PURPLE._replace(base="#6f3ab4", light=PURPLE.base, dark="#45247c"))
        glare(pen, 1.5, -3, YELLOW.light)
        fangs(pen, -4.5, 8, 4, 7.6, 2)


def monster(pen, phase):
    """A tall, furious crossing-out."""
    for side in (-1, 1):
        x, y = side * (6 + 4 * math.cos(phase)), min(0, side * 4 * math.sin(phase))
        pen.marker([(side * 5, -16), (x, y - 2)], INK, 2.8)
        pen.patch(moved(poly("-4,0 -3,-4 3,-4 8,0"), x, y), RED.base)
        pen.marker([(side * 12, -32), (side * 19, -28), (side * 20 + 2, -35 + side * 4 * math.cos(phase))], INK, 2.4)
    with pen.at(0, -35 - abs(math.sin(phase)) * 1.5, turn=4 * math.cos(phase)):
        shag = [polar(0, 0, (13.5, 19)[i % 2] + pen.vary(1.2), i * 360 / 26, (21, 28)[i % 2] + pen.vary(1.5))
                for i in range(26)]
        pen.colour(shag, PURPLE, 6)
        pen.scribble(oval(0, 0, 13, 21), PURPLE.dark, 6, 1.2, 0.8, angle=20)
        pen.outline(shag, weight=2.2)
        glare(pen, 2, -8, YELLOW.light)
        fangs(pen, -8, 11, 2, 10, 3)


def shot(pen, flicker):
    """A pencil stub, point first."""
    pen.patch(poly(f"-7,-5 {-17 - flicker},-7 -13,-2 {-20 + flicker},0 -13,2 {-16 - flicker},7 -7,5"), YELLOW.base, 1.4)
    pen.colour(box(-9, -6.5, 2, 6.5), RED, 3)
    pen.fill(poly("2,-6.5 13,0 2,6.5 0,3 2,0 0,-3"), CREAM.base)
    pen.fill(poly("8,-3 13,0 8,3"), INK)
    pen.lines("-8,-2.2 0,-2.6|-8,2.4 0,2.8", RED.dark, 1.1)
    pen.outline(poly("-9,-6.5 2,-6.5 13,0 2,6.5 -9,6.5"), weight=2.1)


def cannon(pen):
    """A pencil sharpener that faces right and fills its cell."""
    pen.shape(box(-23, -23, 17, 23, 6), SLATE, 6)
    pen.shape(rounded(poly("11,-11 25,-14 25,14 11,11"), 3), RED, 3)
    pen.dot(22, 0, 2, INK, 9)
    pen.shape(rounded(poly("-18,-17 7,-17 7,-6 -18,-6"), 2), STEEL, 2, 1.6)
    pen.patch(oval(-6, -11.5, 3.3), YELLOW.base, 1.3)
    pen.lines("-8,-13.5 -4,-9.5", weight=1.2)
    glare(pen, -3, 4)
    pen.marker(poly("-11,16 -7,12.5 -3,16 1,12.5 5,16"), WHITE, 1.7)


def spikes(pen):
    """Steel nibs, dipped in red. They stand on the origin."""
    for x, height in ((-15.5, 25), (15.5, 25), (0, 29)):
        with pen.at(x, 1, turn=pen.vary(3)):
            top = -height - pen.vary(1)
            nib = poly(f"-8,0 -8.5,-4 0,{top} 8.5,-4 8,0")
            pen.fill(nib, STEEL.base)
            pen.fill(poly(f"0,0 0,{top} 8.5,-4 8,0"), SLATE.base)
            pen.fill(poly(f"-6,-10 0,{top} 6,-10 3,-7.5 0,-11 -3,-7"), "#ff2e3e")
            pen.fill(poly(f"0,-11 0,{top} 6,-10 3,-7.5"), RED.dark)
            pen.lines(f"-3,-13 -1,{top + 7}", WHITE, 1.1)
            pen.line(nib[:3], weight=2.3, wobble=0.15)
            pen.line(nib[2:], weight=2.3, wobble=0.15)
    pen.lines("-24,0.5 24,0.5", weight=2.5)


def draw():
    for frame in range(6):
        with Pen(f"enemies/walker_{frame}") as pen:
            walker(pen, math.tau * frame / 6)
    for frame, beat in enumerate((-1, -0.2, 1, 0.3)):
        with Pen(f"enemies/flyer_{frame}") as pen:
            flyer(pen, beat)
        with Pen(f"enemies/monster_{frame}") as pen:
            monster(pen, math.tau * frame / 4)
    for frame in range(2):
        with Pen(f"enemies/shot_{frame}") as pen:
            shot(pen, frame * 3)
        with Pen(f"enemies/spikes_{frame}") as pen:
            spikes(pen)
    with Pen("enemies/cannon") as pen:
        cannon(pen)
