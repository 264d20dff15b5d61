"""A drawing pin, whose origin is its point. The top of its head never moves, because it becomes a step."""
from enemies import glare
from geometry import arc, blob, box, poly
from moods import Mood, draw_moods, round_eyes, shut_eyes
from palette import BLUE, INK, PINK, RED, SLATE, STEEL, WHITE, YELLOW, Crayon
from pen import Pen

PLASTIC = Crayon("#f4636a", "#ffa596", RED.dark)


def needle(pen: Pen) -> None:
    point = poly("-4,-16 4,-16 3,-9 0,0 -3,-9")
    pen.fill(point, STEEL.light)
    pen.fill(poly("0.5,-16 4,-16 3,-9 0,0"), SLATE.light)
    pen.fill(poly("-2.6,-7.5 2.6,-7.5 0,0"), "#ff2e3e")
    pen.outline(point, weight=1.7, wobble=0)


def face(pen: Pen, mood: Mood, beat: int) -> None:
    if mood is Mood.IDLE:
        shut_eyes(pen, 0, -30)
        pen.dot(0, -23.6, 1.3 + 0.6 * beat)
    elif mood is Mood.WARNING:
        round_eyes(pen, 0, -30, 5.2, 1.5, (0, 2.2))
        pen.marker(poly("-4,-21.6 -2,-22.8 0,-21.6 2,-22.8 4,-21.6"), INK, 1.3, wobble=0)
    elif mood is Mood.ATTACKING:
        glare(pen, 0, -29.5, YELLOW.light)
        pen.patch(box(-4, -24, 4, -21, 1), WHITE, 1.2)
    else:
        shut_eyes(pen, 0, -27, happy=True)
        pen.line(arc(0, -21.5, 3.6, 15, 165, 3 + beat), weight=1.7, wobble=0)
        for x in (-8, 8):
            pen.dot(x, -21.5, 2.4, PINK.light, 1.6)


def pin(pen: Pen, mood: Mood, beat: int) -> None:
    stuck = mood is Mood.RECOVERING
    foot = -5 if stuck else -14
    with pen.at(2.4 * beat - 1.2 if mood is Mood.WARNING else 0, 0):
        if stuck:
            pen.patch(box(-3.5, -7, 3.5, 0.5), STEEL.base, 1.7)
            pen.lines("-5,0.5 -9,3.5 -13,3|5,0.5 8,4 12,4.5", weight=1.4)
        else:
            needle(pen)
        barrel = blob(f"-13,-38! 13,-38! 11.5,-28 12,{foot - 6} 16,{foot - 2.5} 15,{foot}! -15,{foot}! "
                      f"-16,{foot - 2.5} -12,{foot - 6} -11.5,-28")
        pen.shape(barrel, PLASTIC, 3, 2.3)
        pen.lines(f"-11.5,{foot - 5} 11.5,{foot - 5}", RED.dark, 1.3)
        head = box(-18, -43.4, 18, -36, 2.5)
        pen.colour(head, PLASTIC, 2)
        pen.outline(head, wobble=0.1)
        pen.lines("-14,-40.4 1,-40.4|4,-40.4 7,-40.4", WHITE, 1.6)
        face(pen, mood, beat)
    if mood is Mood.IDLE:
        with pen.at(20 + 2 * beat, -25 - 3 * beat, 0.8 + 0.25 * beat):
            pen.marker(poly("-3,-3 3,-3 -3,3 3,3"), BLUE.base, 1.5, wobble=0)
    for side in (-1, 1):
        with pen.at(0, 0, wide=side):
            if mood is Mood.WARNING:
                pen.line(arc(0, -25, 20 + beat, -18, 22), RED.base, 1.9)
                pen.line(arc(0, -25, 24 + beat, -10, 14), RED.base, 1.6)
            elif mood is Mood.ATTACKING:
                pen.lines(f"13,-48 13,{-57 - 4 * beat}|4.5,-49 4.5,{-64 + 5 * beat}", SLATE.light, 1.8)


def draw() -> None:
    draw_moods("pin", pin)
