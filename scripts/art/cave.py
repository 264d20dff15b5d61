"""Underground: strata, roots and toadstools. It is all grey, and the game gives it the colour of each place's rock."""
import math

from geometry import arc, blob, box, curve, oval, polar, poly, spiral
from landscape import GLOW, LAMP, WIDTH, Ridge, draw_landscape, sheet
from palette import Crayon
from pen import Pen
from sky_things import Points, draw_sky_things, placed, stand


def grey(level: float) -> str:
    return "#" + f"{round(255 * min(level, 1)):02x}" * 3


def greys(level: float) -> Crayon:
    return Crayon(grey(level), grey(level + 0.11), grey(level - 0.17))


def rock(pen: Pen, outline: Points, level: float, shade: float = 9) -> None:
    pen.soft(outline, greys(level), shade)
    pen.outline(outline, grey(level - 0.24), 1.8, 0.8, wobble=0.7)


def root(pen: Pen, x: float, y: float, angle: float, length: float, weight: float) -> None:
    """Wanders downward, and forks as it thins."""
    path = [(x, y)]
    for _ in range(4):
        angle += pen.vary(26) + (90 - angle) * 0.15
        path.append(polar(*path[-1], length / 4, angle))
    pen.line(curve(path), grey(0.56), weight)
    if weight > 3:
        root(pen, *path[-1], angle, length * 0.7, weight * 0.55)
        root(pen, *path[2], angle + pen.random.choice((-55, 55)), length * 0.7, weight * 0.45)


def paper(pen: Pen) -> None:
    sheet(pen, grey(0.76))
    for i, (depth, level) in enumerate(((70, 0.86), (150, 0.78), (215, 0.94), (300, 0.84), (380, 1.0), (520, 0.9))):
        seam = Ridge(-depth, (2, 16, i * 0.7), (5, 7, i * 2.0))
        pen.fill(seam.line() + [(WIDTH + 24, 716), (-24, 716)], grey(level))
        pen.marker(seam.line(), grey(level - 0.17), 1.6, 0.7)
        for x in range(40, WIDTH, 130):
            at = x + pen.vary(50)
            if i % 2:
                pen.dot(at, seam(at) + 34 + pen.vary(16), 8 + pen.vary(4), grey(level - 0.11), 5 + pen.vary(1.5))
            else:
                pen.hatch(oval(at, seam(at) + 30, 46, 14), grey(level - 0.12), 7, 2.6, 0.6, -30, 5)
    for x, weight in ((90, 13), (330, 8), (560, 15), (800, 7), (1180, 12), (1350, 8)):
        root(pen, x, 1, 90 + pen.vary(20), weight * 8, weight)


def stalagmite(pen: Pen, level: float = 0.74) -> None:
    """As round as a candle's stump, since only what kills is jagged."""
    rock(pen, blob("-44,20! -32,-20 -30,-50 -20,-70 -18,-104 -2,-124 14,-104 18,-74 28,-52 30,-22 46,20!"), level, 13)
    for y, half in ((-100, 15), (-68, 20), (-30, 29)):
        pen.line(arc(-1, y, half, 30, 150, 9), grey(level - 0.2), 1.8)


def arch(pen: Pen) -> None:
    rock(pen, blob("-150,30! -132,-60 -84,-128 0,-150 90,-124 134,-56 156,30! 84,30! 72,-44 6,-92 -66,-50 -82,30!"),
         0.76, 14)


def far(pen: Pen) -> None:
    floor = Ridge(290, (2, 22, 1), (5, 12, 0))
    stand(pen, floor, (110, 1.1, stalagmite), (180, 0.7, stalagmite), (470, 1, arch), (790, 0.8, stalagmite),
          (860, 1.35, stalagmite), (930, 0.6, stalagmite), (1230, 0.7, arch))
    floor.draw(pen, greys(0.76))


def toadstool(pen: Pen) -> None:
    rock(pen, blob("-16,14! -8,-40 -9,-92! 9,-92! 12,-40 20,14!"), 0.72, 6)
    rock(pen, blob("-62,-86 -42,-122 0,-138 42,-122 62,-86 0,-82"), 0.58, 12)
    for x, y, radius in ((-32, -104, 7), (-2, -120, 8), (30, -102, 6), (4, -98, 4)):
        pen.dot(x, y, radius * 1.9, GLOW, opacity=0.08)
        pen.dot(x, y, radius, GLOW, radius * 0.75, 0.3)


def middle(pen: Pen) -> None:
    floor = Ridge(200, (3, 18, 2), (4, 10, 0))
    stand(pen, floor, (250, 1.05, toadstool), (325, 0.6, toadstool), (660, 0.8, lambda pen: stalagmite(pen, 0.6)),
          (1040, 0.7, toadstool), (1120, 1.2, toadstool), (1190, 0.5, toadstool))
    floor.draw(pen, greys(0.6))


def mine_cart(pen: Pen) -> None:
    for x, y in ((-24, -62), (2, -70), (26, -60)):
        rock(pen, oval(x, y, 19, 16), 0.62, 5)
    rock(pen, poly("-54,-58 54,-58 42,-12 -42,-12"), 0.46)
    for x in (-26, 26):
        rock(pen, oval(x, -8, 13), 0.38, 0)
        pen.dot(x, -8, 4, grey(0.6))


def lamp_post(pen: Pen) -> None:
    pen.marker(curve("0,10 2,-90 10,-128 34,-132 42,-118"), grey(0.36), 6)
    hanging_lamp(pen, 42, -98)


def hanging_lamp(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        for radius in (42, 26):
            pen.dot(0, 0, radius, GLOW, opacity=0.09)
        pen.fill(box(-7, -9, 7, 10, 3), LAMP, 0.75)
        pen.fill(poly("-11,-8 0,-20 11,-8"), grey(0.3))
        pen.lines("-8,-8 -8,11|8,-8 8,11|-10,12 10,12", grey(0.3), 2.6)


def near(pen: Pen) -> None:
    floor = Ridge(118, (3, 11, 0), (5, 7, 1))
    for x, radius in ((60, 44), (120, 26), (700, 38), (880, 30), (1340, 48)):
        rock(pen, oval(x, floor(x), radius, radius * 0.72), 0.48)
    stand(pen, floor, (470, 1, mine_cart), (560, 1, lamp_post), (950, 0.45, toadstool), (1260, 0.9, lamp_post))
    floor.draw(pen, greys(0.45))


def daylight(pen: Pen) -> None:
    """The shaft that falls from an opening at the origin."""
    for half, reach in ((30, 215), (22, 170), (12, 120)):
        pen.fill(blob(f"{-half},0! {half},0! {half * 1.6 - reach * 0.4},{reach - 14} {-reach * 0.45},{reach} "
                      f"{-half * 2 - reach * 0.45},{reach - 20}"), GLOW, 0.07)


def rabbit_hole(pen: Pen) -> None:
    daylight(pen)
    rock(pen, blob("-48,-4 -30,-30 10,-36 46,-18 44,14 4,26 -34,20"), 0.6, 0)
    pen.fill(blob("-34,-3 -20,-21 8,-25 34,-12 32,9 3,17 -24,13"), GLOW, 0.6)
    for x in (-7, 7):
        pen.dot(x, -9, 4, grey(0.5), 12)
    pen.dot(0, 8, 13, grey(0.5), 11)


def motes(pen: Pen) -> None:
    for x, y in ((-40, 6), (-8, -14), (14, 16), (44, -4)):
        pen.dot(x, y, 6, GLOW, opacity=0.1)
        pen.dot(x, y, 1.8, GLOW, opacity=0.6)


def moth(pen: Pen) -> None:
    for wing in ("0,0! -18,-20 -2,-24 5,-10", "0,0! -22,-8 -20,4 -8,5"):
        pen.fill(blob(wing), GLOW, 0.25)
    pen.line(poly("-9,4 8,-2"), grey(0.4), 4)
    pen.line(curve("8,-2 13,-9 18,-9"), grey(0.4), 1.2)


def ammonite(pen: Pen) -> None:
    pen.fill(oval(0, 0, 33, 31), grey(1))
    pen.line(spiral(0, 0, 32, 2.6), grey(0.56), 2.4)
    for angle in range(-120, 216, 24):
        out = 26 + angle / 34
        pen.line([polar(0, 0, out - 10, angle), polar(0, 0, out, angle + 5)], grey(0.62), 1.6)


def skeleton(pen: Pen) -> None:
    bone = grey(0.58)
    spine = curve("-110,14 -70,8 -30,-14 10,-16 40,-14 58,-40 74,-48")
    pen.line(spine, bone, 4.5)
    for x in range(-36, 30, 11):
        pen.line(curve([(x, -14), (x + 4, 0), (x, 12 + 6 * math.cos(x / 22))]), bone, 2.6)
    pen.lines("-40,-8 -50,20 -44,40 -34,40|32,-12 38,18 32,40 42,40", bone, 3.6)
    pen.fill(blob("68,-48 80,-60 104,-52 102,-42 80,-38"), bone)
    pen.dot(82, -51, 3.4, grey(0.9))


def fish_bones(pen: Pen) -> None:
    pen.lines("-34,0 20,0|-34,0 -46,-11|-34,0 -46,11|-20,-9 -16,0 -20,9|-8,-13 -3,0 -8,13|5,-14 10,0 5,14",
              grey(0.6), 2.4)
    pen.fill(blob("18,-15! 34,-9 42,1 32,11 18,14!"), grey(0.6))
    pen.dot(29, -3, 2.6, grey(0.9))


def worm(pen: Pen) -> None:
    pen.marker(curve("-40,8 -24,-8 -6,6 12,-8 30,0"), grey(0.62), 8)
    pen.dot(30, -1, 1.5, grey(1))


def draw() -> None:
    draw_landscape("underground/cave", paper, (far, middle, near))
    draw_sky_things("underground/cave", rabbit_hole, motes, moth,
                    (placed(skeleton, 0.9, -6), ammonite, placed(fish_bones, 1, 12), worm, placed(ammonite, 0.6, 100)))
