"""The great Eraser, the edge of what it has rubbed out, and its small winged kin."""
import math

from flower import flower_print
from geometry import arc, blob, curve, moved, oval, poly, rounded
from moods import Mood, draw_moods, round_eyes
from palette import INK, PINK, SLATE, STEEL, WHITE, YELLOW, Crayon
from pen import Pen

SOFT_END = Crayon("#f27a78", "#ffb0a0", "#bf4460")
HARD_END = Crayon("#5f93c8", "#9cc4e6", "#3c5f9c")
BLANK = "#fffcf1"


def crumb(pen: Pen, x: float, y: float, size: float, crayon: Crayon = SOFT_END) -> None:
    with pen.at(x, y, size, pen.vary(90)):
        pen.patch(blob("-3,0.6 -1.6,-1.2 1.6,-1.3 3.2,0.6 1.6,1 0,0.4 -1.6,1.5"), crayon.light, min(1.6, size))


def wing(pen: Pen, x: float, turn: float) -> None:
    with pen.at(x, -8, turn=turn):
        pen.patch(blob("0,1! -5,-2 -8.5,-7! -5.5,-7.5! -7,-13! -3.6,-12! -2,-18 3.5,-14 4,-5"), WHITE, 1.7)
        pen.line(curve("0,-2 0.4,-7 -0.6,-12"), STEEL.base, 1.2)


def rubber(pen: Pen, mood: Mood, beat: int) -> None:
    """Round all over, because it cannot hurt the hero."""
    x, y, tilt, flap = {Mood.IDLE: (0, beat - 0.5, 0, -10 - 55 * beat), Mood.WARNING: (0, -1, -16, 8 - 14 * beat),
                        Mood.ATTACKING: (0, 0, 26, -72 - 10 * beat),
                        Mood.RECOVERING: (6 * beat - 3, 1, 16 * beat - 6, -55 + 40 * beat)}[mood]
    with pen.at(x, y, turn=tilt):
        wing(pen, 2, flap + 22)
        wing(pen, -5, flap)
        block = rounded(poly("-13,-10.5 18,-10.5 14,10.5 -18,10.5"), 5)
        pen.colour(block, Crayon("#ffb9b0", "#ffe0d6", SOFT_END.base), 3)
        pen.colour(rounded(poly("-13,-10.5 -5,-10.5 -5,-10.5 -9,10.5 -9,10.5 -18,10.5"), 5), HARD_END, 2)
        pen.lines("-5,-10 -9,10", weight=1.4)
        pen.outline(block, weight=2.2)
        if mood is Mood.RECOVERING:
            pen.lines("-1.5,-5.5 3,-3 -1.5,-0.5|12,-5.5 7.5,-3 12,-0.5", weight=1.8)
            pen.patch(blob("3,4! 8,4! 8,7.5 5.5,9 3,7.5"), PINK.dark, 1.2)
        elif mood is Mood.WARNING:
            round_eyes(pen, 5.5, -3.5, 4.9, 1.3, (1, 1))
            pen.dot(4.5, 6, 1.8, INK, 2.1)
        else:
            round_eyes(pen, 5.5, -2.6, 3.7, 1.8, (1.1, 0.5))
            pen.line(arc(4.5, 3.4, 3.4, 20, 160, 2.8), weight=1.5, wobble=0)
        if mood is Mood.ATTACKING:
            pen.lines("-2,-8 4.6,-5.4|6.4,-5.4 13,-8", weight=2.2)
            pen.lines(f"-21,0 {-30 - 3 * beat},0|-22,7 {-33 + 4 * beat},7", weight=1.5, opacity=0.65)
    if mood is Mood.RECOVERING:
        for across, down in ((20, 9), (25, 2), (-21, 13)):
            crumb(pen, across * (1 - 2 * beat), down, 1)
        pen.lines("-12,15.5 4,15.5|8,15.5 14,15.5", SLATE.light, 1.5)


def scowl(pen: Pen, chomp: float) -> None:
    for x, side, size in ((-92, -1, 1.0), (-40, 1, 0.88)):
        with pen.at(x, -62, size, wide=side):
            pen.line(curve("-14,20 2,23 18,15"), SOFT_END.dark, 2.6)
            pen.patch(blob("-21,4! 22,-17! 22,3 4,16 -13,13"), YELLOW.light, 3.2)
            pen.dot(side * 6, 4, 6.4, INK, 8.5)
            pen.dot(side * 8, 2, 2, WHITE)
            pen.fill(poly("-27,7 -25,-6 12,-26 14,-21 23,-31 23,-24 31,-27 26,-15"), INK, wobble=0.4)
    gape = 30 + 6 * chomp
    mouth = blob(f"-116,-26! -90,-17 -60,-14 -36,-17 -16,-26! -24,{gape - 18} -46,{gape - 2} -78,{gape - 1} "
                 f"-104,{gape - 18}")
    pen.fill(mouth, "#43203f")
    pen.dot(-64, gape - 9, 20, PINK.dark, 8)
    for x, root, length in ((-97, gape - 12, 13), (-80, gape - 2, 15), (-46, gape - 2, 15), (-30, gape - 12, 13)):
        slope = (-64 - x) / 7
        pen.patch(poly(f"{x - 7},{root - slope} {x + 7},{root + slope} {x + 1},{root - length}"), WHITE, 2)
    lip = poly("-113,-25 -96,-19 -80,-15.5 -64,-14 -48,-15 -33,-18 -18,-25")
    for (ax, ay), (bx, by) in zip(lip, lip[1:]):
        pen.patch([(ax, ay), (bx, by), ((ax + bx) / 2, max(ay, by) + 15)], WHITE, 2)
    pen.outline(mouth, weight=3.6)


def eraser_block(pen: Pen, worn: list[tuple[float, float]]) -> None:
    """`worn` is his leading edge, as 21 points from the top down."""
    back = curve("-8,118! -126,132! -145,125 -150,112! -150,-100! -145,-111 -128,-116! -12,-132! -2,-128")
    block = worn + back
    pen.colour(block, SOFT_END, 9)
    pen.colour([(-150, 56), (worn[14][0], worn[14][1])] + worn[15:] + [p for p in back if p[1] > 56], HARD_END, 9)
    pen.line([(-150, 56), worn[14]], BLANK, 7, taper=False)
    for dy in (-4, 4):
        pen.line(moved([(-150, 56), worn[14]], 0, dy), weight=2)
    flank = poly("-149,-104 -130,-115 -130,131 -149,119")
    pen.fill(flank, INK, 0.2)
    pen.hatch(flank, INK, 5, 1.6, 0.25)
    pen.lines("-130,-115 -130,131", weight=2.4)
    pen.lines("-120,-107 -62,-115|-54,-116 -42,-118", SOFT_END.light, 4.5)
    pen.scribble(oval(-26, 86, 16, 24), INK, 7, 2, 0.3, angle=-70)
    pen.scribble(oval(-20, -108, 12, 12), INK, 6, 2, 0.25, angle=-70)
    pen.hatch(oval(-75, 92, 50, 26), HARD_END.dark, 7, 2, 0.5, reach=4)
    pen.outline(block, weight=4.2, wobble=0.3)


def chaser(pen: Pen, phase: float) -> None:
    """Its origin is the middle of its leading edge, which is worn jagged."""
    worn = [((2, -7)[i % 2] + pen.vary(1.5), -118 + i * 228 / 20) for i in range(21)]
    for y in (-84, -30, 34, 92):
        pen.line(arc(-128, y + 8 * math.cos(phase), 34, 152, 208), SLATE.light, 2.6, 0.7)
    with pen.at(-70, 7 * math.sin(phase), turn=2.6 * math.cos(phase)), pen.at(70, 0):
        eraser_block(pen, worn)
        flower_print(pen, -72, 93)
        scowl(pen, math.sin(phase))
    for y in range(-125, 135, 28):
        crumb(pen, 11 + pen.vary(7), y + pen.vary(10), 1.6 + pen.vary(0.5), HARD_END if y > 50 else SOFT_END)


def rubbed_edge(pen: Pen) -> None:
    """Blank paper to the left of a jagged edge. It repeats downward."""
    teeth = [((-9, 2)[i % 2] + pen.vary(2.6), i * 8 + pen.vary(2)) for i in range(12)]
    edge = moved(teeth, 0, -96) + teeth + moved(teeth, 0, 96)
    for dx, colour, opacity in ((3.4, SOFT_END.dark, 0.6), (0, BLANK, 1)):
        pen.fill([(-52, -96)] + moved(edge, dx, 0) + [(-52, 192)], colour, opacity)
    for dx in (-22, -14, -7):
        pen.fill(moved(edge, dx, dx / 3)[::-1] + edge, SLATE.light, 0.1)
    for y in range(0, 96, 6):
        reach = pen.random.uniform(12, 30)
        pen.line([(-6 - reach, y + reach * 0.4), (-6, y)], pen.random.choice((SLATE.light, SLATE.light, SOFT_END.base)),
                 pen.random.uniform(2, 5), 0.2)
    pen.marker(edge, INK, 2.2, wobble=0)
    for x, y in ((-16, 12), (3, 33), (-25, 48), (-12, 66), (3, 82)):
        crumb(pen, x, y, 1)


def draw() -> None:
    draw_moods("rubber", rubber)
    for frame in range(4):
        with Pen(f"enemies/chaser_{frame}", loose=1.6) as pen:
            chaser(pen, math.tau * frame / 4)
    with Pen("enemies/rubbed_edge", (-48, 0, 8, 96), repeat=(0, 96)) as pen:
        rubbed_edge(pen)
