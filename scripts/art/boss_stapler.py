"""The Stapler: a sea monster off the edge of the chart. Its body is its arm, whose origin is the hinge."""
from boss_parts import BOLD, Face, crack, draw_boss, eye, halo, ink_stain, plaster
from geometry import arc, blob, box, curve, oval, poly, rounded, scallops
from palette import INK, RED, SLATE, STEEL, TEAL, WHITE, Crayon
from pen import Pen

HIDE = Crayon("#2fa88f", "#86e0bd", "#1b6f73")
HINGE = (-100, -44)
ARM = blob("-18,8! -20,-14 -4,-30 60,-38 150,-46 202,-44 221,-26 222,-2! 120,0")


def jaw(pen: Pen) -> None:
    """It stands on its origin."""
    tail = blob("-112,-12! -140,-18 -152,-44! -170,-58 -172,-80! -152,-68! -136,-84! -132,-60 -136,-46! "
                "-128,-36 -112,-36!")
    sole = rounded(poly("-122,-26 116,-22 124,0 -122,0"), 9)
    halo(pen, tail)
    halo(pen, sole)
    pen.shape(tail, HIDE, 5, 3.2)
    for x in range(-24, 108, 22):
        pen.patch(poly(f"{x},-22 {x + 17},-22 {x + 9},-38"), WHITE, 2.2)
    pen.shape(rounded(poly("-120,-20 -118,-58 -84,-58 -62,-20"), 8), SLATE, 5, 3.2)
    pen.shape(sole, HIDE, 7, BOLD)
    pen.line(scallops([(x, -9) for x in range(100, -101, -25)], 0.3), HIDE.light, 2.2)


def body(pen: Pen, hits: int) -> None:
    halo(pen, ARM)
    for x, y in ((14, -31), (44, -35), (74, -38)):
        fin = blob(f"{x - 15},{y + 4}! {x - 12},{y - 12} {x - 2},{y - 17} {x + 14},{y + 2}!")
        halo(pen, fin, 7)
        pen.shape(fin, RED, 3, 2.6)
    pen.shape(box(0, -4, 212, 11, 3), STEEL, 4, 2.6)
    for x in range(66, 200, 22):
        if hits < 2 or x not in (110, 176):
            pen.patch(poly(f"{x},10 {x + 18},10 {x + 9},28"), WHITE, 2.2)
    pen.colour(ARM, HIDE, 9)
    for x, y in ((30, -20), (52, -22), (74, -24), (41, -10), (63, -11), (85, -12)):
        pen.line(arc(x, y, 8, 100, 260), HIDE.dark, 2.2)
    pen.line(curve("168,-38 196,-37 208,-29"), WHITE, 3.6, 0.75)
    pen.dot(205, -19, 3.4, INK, 4.6)
    pen.outline(ARM, weight=BOLD)
    pen.patch(oval(0, -4, 11), STEEL.light, 2.6)
    pen.lines("-6,-9 6,1", weight=2.4)
    if hits >= 1:
        ink_stain(pen, 92, -22, 0.85)
        crack(pen, 186, -44, 0.9, 6)
    if hits >= 2:
        plaster(pen, 50, -20, 0.85)


def face(pen: Pen, mood: Face) -> None:
    """One eye is under a patch, until it is beaten."""
    for x in (126, 164):
        halo(pen, arc(x, -48, 23, 200, 340), 8)
    for x in (164, 126):
        pen.fill(oval(x, -46, 23), HIDE.base)
        pen.line(arc(x, -46, 23, 165, 375), weight=3.4)
    with pen.at(127, -45, 0.9, wide=-1):
        eye(pen, mood)
    if mood is Face.BEATEN:
        with pen.at(166, -45, 0.8):
            eye(pen, mood)
    else:
        pen.lines("147,-62 186,-34", weight=3)
        pen.patch(blob("153,-57! 181,-50! 179,-36 166,-30 154,-39"), INK, 2)
        pen.lines("162,-48 171,-39|171,-47 162,-40", TEAL.light, 1.8)


def staple(pen: Pen, frame: int) -> None:
    with pen.at(0, 0, turn=frame * 90):
        wire = poly("-15,-16 9,-16 20,-12 9,-8 -7,-8 -7,8 9,8 20,12 9,16 -15,16")
        halo(pen, wire, 6)
        pen.patch(wire, STEEL.light, 2.4)
        for y in (-12, 12):
            pen.fill(poly(f"7,{y - 3} 18,{y} 7,{y + 3}"), RED.base)


def stapler(pen: Pen, mood: Face, hits: int, gape: float = 16) -> None:
    jaw(pen)
    with pen.at(*HINGE, turn=-gape):
        body(pen, hits)
        face(pen, mood)


def draw() -> None:
    draw_boss("stapler", body, face, staple, stapler)
    with Pen("bosses/stapler/jaw", loose=1.6) as pen:
        jaw(pen)
