"""Each look's platform, two cells long. The game repeats what lies from x = 24 to x = 72."""
import ground
from dyeing import DYE, DyedPen, tone
from geometry import blob, box, curve, moved, oval, poly, rounded, scallops
from look_fills import SLATE, one_leaf, rivet
from palette import GREEN, INK, SNOW, WHITE, Crayon
from tracing import Points

REPEATS = (12, 36, 60, 84)


def bar(pen: DyedPen, outline: Points, crayon: Crayon = DYE) -> None:
    pen.fill(moved(outline, 2, 4), "#26213e", 0.22)
    pen.fill(outline, crayon.base)
    pen.hatch(outline, crayon.dark, gap=2.6, weight=2, opacity=0.55, spill=0.3, rim=(0, -4))
    pen.line(poly("9,4 87,4"), crayon.light, 1.8, 0.8, wobble=0, taper=False)


def ink_round(pen: DyedPen, outline: Points) -> None:
    pen.outline(outline, weight=2.8, wobble=0.15)


def lobed_bar(count: int, depth: float, bulge: float) -> Points:
    hem = scallops([(96 - 96 * i / count, depth) for i in range(count + 1)], bulge)
    return curve([(0, depth), (-0.5, 3), (4, 0.5, 1), (92, 0.5, 1), (96.5, 3), (96, depth)]) + hem


def crayon(pen: DyedPen) -> None:
    ground.platform(pen, DYE)


def turfed(pen: DyedPen, cap: Crayon) -> None:
    clod = lobed_bar(4, 11, 0.2)
    bar(pen, clod)
    turf = lobed_bar(8, 5, 0.3)
    pen.fill(turf, cap.base)
    pen.line(turf[-81:], cap.dark, 1.5, wobble=0, taper=False)
    ink_round(pen, clod)


def earth(pen: DyedPen) -> None:
    turfed(pen, GREEN)


def snow(pen: DyedPen) -> None:
    """Squarer and darker than a cloud, which would not hold him."""
    ledge = rounded(poly("0,0.5 96,0.5 94,15 2,15"), 3)
    bar(pen, ledge, Crayon(tone(0.27), tone(0.4), tone(0.18)))
    pen.fill(lobed_bar(4, 5.5, 0.16), SNOW.base)
    ink_round(pen, ledge)


def sand(pen: DyedPen) -> None:
    turfed(pen, Crayon(tone(0.78), tone(0.9), tone(0.35)))


def wood(pen: DyedPen) -> None:
    plank = rounded(poly("0,0.5 96,0.5 95,14 1,14"), 2.5)
    bar(pen, plank)
    pen.lines("14,8 22,7.5|27,9.5 45,9|50,7 68,7.5|75,9 84,9", tone(0.22), 1.2)
    for x in (7, 89):
        pen.dot(x, 7.5, 1.5, tone(0.1))
    ink_round(pen, plank)


def leaf(pen: DyedPen) -> None:
    blade = blob("-1,1! 24,0.5! 72,0.5! 98,0! 88,10 72,14.5! 24,14.5! 8,11")
    bar(pen, blade)
    pen.line(poly("5,6 24,7.5 72,7.5 90,4.5"), tone(0.2), 1.5, wobble=0, taper=False)
    for x in range(18, 84, 12):
        pen.lines(f"{x + 4},2 {x - 2},7.5 {x + 4},13", tone(0.24), 1.1)
    ink_round(pen, blade)
    with pen.at(12, 12, turn=125):
        one_leaf(pen, 10, 0.62)


def petal(pen: DyedPen) -> None:
    frill = lobed_bar(8, 9, 0.55)
    bar(pen, frill, Crayon(tone(0.58), tone(0.85), tone(0.35)))
    for x in range(12, 96, 12):
        pen.lines(f"{x},4.5 {x},9.5", tone(0.22), 1.2)
    ink_round(pen, frill)


def stone(pen: DyedPen) -> None:
    slab = rounded(poly("0,0.5 96,0.5 95,10 89,14.5 7,14.5 1,11"), 3)
    bar(pen, slab)
    pen.lines("35,1 37,7 34,14|61,14 60,9 63,7", tone(0.16), 1.4)
    ink_round(pen, slab)


def brick(pen: DyedPen) -> None:
    course = box(0.5, 0.5, 95.5, 14, 2)
    bar(pen, course)
    for x in REPEATS:
        pen.line(poly(f"{x},1 {x},14"), tone(0.85), 2.4, wobble=0, taper=False)
    ink_round(pen, course)


def metal(pen: DyedPen) -> None:
    girder = box(0.5, 0.5, 95.5, 14.5, 1.5)
    bar(pen, girder)
    pen.fill(box(1, 4.5, 95, 10.5), tone(0.33))
    for x in range(6, 96, 12):
        rivet(pen, x, 7.5)
    ink_round(pen, girder)


def cloth(pen: DyedPen) -> None:
    ribbon = lobed_bar(4, 11, 0.2)
    bar(pen, ribbon)
    for x in range(3, 96, 12):
        pen.fill(box(x, 1, x + 6, 12.5), tone(0.9), 0.6)
    ink_round(pen, ribbon)


def ink(pen: DyedPen) -> None:
    stroke = blob("-1,11! 5,0.5! 24,0.5! 72,0.5! 97,0.5! 91,12! 72,12! 24,12!")
    bar(pen, stroke, Crayon(tone(0.4), tone(0.75), tone(0.2)))
    ink_round(pen, stroke)


def chalk(pen: DyedPen) -> None:
    stick = box(0.5, 0.5, 95.5, 13, 4)
    pen.marker(stick + stick[:1], SLATE, 4.4, wobble=0)
    bar(pen, stick, Crayon(tone(0.62), WHITE, tone(0.3)))
    pen.outline(stick, tone(0.85), 1.6, wobble=0.15)
    pen.outline(oval(91, 6.8, 2.6, 5), INK, 1, 0.4)
