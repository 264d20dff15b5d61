"""The hero: a drop of ink in red shoes. He faces right, and stands on the origin."""
import math

from geometry import arc, blob, curve, oval, polar, poly
from palette import HERO, INK, PINK, RED, WHITE
from pen import Pen


def body(pen, tip=(-7, -48), weight=2.5):
    x, y = tip
    drop = blob([(x, y, "!"), (x * 0.25 + 4.5, y * 0.5 - 18), (12, -32), (16.5, -20), (12.5, -10), (0, -6.5),
                 (-12.5, -10), (-16.5, -20), (-12, -30.5), (x * 0.2 - 4.5, y * 0.3 - 24)])
    pen.shape(drop, HERO, shade=4.5 * weight / 2.5, weight=weight)
    pen.line(curve("-12,-19 -11.3,-25 -7.5,-31"), "#d5e4ff", weight)
    pen.dot(-4.6, -34, 1.2, "#d5e4ff")


def face(pen, eyes="open", mouth="smile", look=(1.3, 0.3), weight=1.5):
    pen.dot(-5, -16, 3, PINK.base, 2, opacity=0.85)
    for x, width in ((10.6, 4.5), (1.6, 5.4)):
        if eyes == "shut":
            pen.line(arc(x, -25, width * 0.8, 20, 160, 3), WHITE, weight * 1.4)
        elif eyes == "happy":
            pen.line(arc(x, -22, width * 0.8, 195, 345, 4.5), WHITE, weight * 1.5)
        else:
            pen.patch(oval(x, -24.5, width, 6.8), WHITE, weight)
        if eyes == "open":
            pen.dot(x + look[0], -24.5 + look[1], 2.5, INK, 3.5)
            pen.dot(x + look[0] + 0.7, -26 + look[1], 1, WHITE)
        elif eyes == "crossed":
            pen.lines(f"{x - 2.6},-27.5 {x + 2.6},-21.5|{x + 2.6},-27.5 {x - 2.6},-21.5", weight=1.8)
    if mouth == "smile":
        pen.line(curve("2,-14.6 5.8,-12.4 9.6,-14.8"), WHITE, weight * 1.15, wobble=0)
    elif mouth == "grin":
        pen.patch(blob("1,-15.6! 10.5,-16! 9,-11.5 5.5,-9.8 2.4,-11.6"), INK, weight * 0.7)
        pen.dot(5.7, -11.8, 2.5, PINK.base, 1.6)
    elif mouth == "oh":
        pen.patch(oval(6, -13, 2.2, 2.7), PINK.dark, weight * 0.9)


def leg(pen, hip, foot, turn=0, weight=2.8):
    x, y = foot
    pen.marker(curve([hip, ((hip[0] + x) / 2 + 0.8, (hip[1] + y - 3) / 2), (x, y - 3)]), INK, weight)
    with pen.at(x, y - 3.6, 1.12, turn):
        pen.patch(blob("-3.6,2.4! -3.4,-1.6 0,-2.6 4.6,-1.6 6.8,0.8 6,2.4!"), RED.base, weight * 0.62)
        pen.line(poly("-2.6,1.1 5.6,1.1"), WHITE, weight * 0.42, wobble=0)


def arm(pen, shoulder, angle, weight=2.4):
    hand = polar(*shoulder, 7.5, angle)
    pen.marker(curve([shoulder, polar(*shoulder, 4, angle + 16), hand]), INK, weight)
    pen.patch(oval(*hand, 2.4), WHITE, weight * 0.6)


def figure(pen, feet=((-6, 0, 0), (5, 0, 0)), arms=(115, 65), lift=0.0, lean=0, wide=1.0, tip=(-7, -48), bold=1.0,
           **expression):
    for hip, (x, y, turn) in zip((-4.5, 4.5), feet):
        leg(pen, (hip, -13 - lift), (x, y), turn, 2.8 * bold)
    with pen.at(0, -11.5 - lift, 0.96 / wide, lean, wide * wide), pen.at(0, 6):
        arm(pen, (14, -16), arms[1], 2.4 * bold)
        arm(pen, (-14, -16), arms[0], 2.4 * bold)
        body(pen, tip, 2.5 * bold)
        face(pen, weight=1.5 * bold, **expression)


def running(phase):
    def foot(angle):
        return 10.5 * math.cos(angle) - 1, min(0,
                                               7.5 * math.sin(angle)), -38 * math.cos(angle) + 14 * (math.sin(angle) < 0)

    swing = math.cos(phase)
    return dict(feet=(foot(phase), foot(phase + math.pi)), arms=(150 + 35 * swing, 35 + 45 * swing), lean=9,
                lift=0.5 + 2.2 * abs(swing), tip=(-14, -45 + 2 * math.sin(phase * 2)), look=(1.8, 0),
                wide=1.02 - 0.04 * abs(swing))


def climbing(pen, side):
    """Seen from behind."""
    leg(pen, (-5, -13), (-8, -3 - 3 * side))
    leg(pen, (5, -13), (6, -3 + 3 * side))
    with pen.at(0, -5, 0.96, 3 * side):
        arm(pen, (-12, -27 + 4 * side), 235 - 18 * side)
        arm(pen, (12, -27 - 4 * side), 305 - 18 * side)
        body(pen, (-4 * side, -48))


POSES = {
    "idle": [dict(wide=1 + 0.025 * breath, tip=(-7 - breath, -48 + breath)) for breath in (0, 1, 1.6, 1)],
    "blink": [dict(eyes="shut")],
    "run": [running(math.tau * i / 8) for i in range(8)],
    "jump": [dict(feet=((-8, 2, 50), (7, -4, -15)), arms=(140, -50), lean=5, wide=0.97, tip=(-12, -45), mouth="grin",
                  look=(1.3, -1.8))],
    "fall": [dict(feet=((-9, -1 - kick, -20), (8, kick - 2, -25)), arms=(215 + kick * 10, -35 + kick * 10), lean=-3,
                  tip=(-2 + kick * 2, -51), mouth="oh", look=(0.9, 2.2)) for kick in (0, 1.5)],
    "die": [dict(feet=((-12, -3, -50), (12, -3, -40)), arms=(205, -25), wide=1.1, tip=(3, -47), eyes="crossed",
                 mouth="oh")],
    "celebrate": [dict(feet=((-7, -hop, hop * 4), (6, -hop * 1.2, -hop * 3)), arms=(215 + hop * 3, -35 - hop * 4),
                       lift=hop, wide=1.06 - hop * 0.012, tip=(hop - 7, -48), eyes="happy", mouth="grin")
                  for hop in (0, 5, 8, 4)],
}


def draw():
    for name, poses in POSES.items():
        for frame, pose in enumerate(poses):
            with Pen(f"hero/{name}_{frame}" if len(poses) > 1 else f"hero/{name}") as pen:
                figure(pen, **pose)
    for frame, side in enumerate((-1, 0, 1, 0)):
        with Pen(f"hero/climb_{frame}") as pen:
            climbing(pen, side)
