"""Blackboard: the other places again, in chalk and half rubbed out."""
import math
from collections.abc import Callable

import blueprint
import chart
import copybook
import meadow
import staves
from geometry import arc, blob, box, curve, oval, polar, poly
from landscape import FLOOR, GLOW, LAMP, WIDTH, Ridge, cloud, draw_theme, paper_plane, sheet, sun, write
from palette import CREAM, PINK, SLATE, WOOD, YELLOW, Crayon, mix
from pen import Pen
from sky_things import Picture, draw_sky_things, placed, stand

BOARD = "#2a3634"
CHALK = "#e8f0e8"
DIM = mix(BOARD, CHALK, 0.3)
FAR, MIDDLE, NEAR = "#303e3b", "#27322f", "#1f2827"
ROSE, LEMON, SKY, MINT = "#f8b8cc", "#f8eca0", "#a8d0f8", "#b0f0c8"


def lightness(colour: str) -> float:
    return sum(int(colour[i:i + 2], 16) * share for i, share in ((1, 0.3), (3, 0.59), (5, 0.11))) / 255


def ghost(picture: Picture, board: str, chalk: str = CHALK, blank: float = 0.9, full: float = 0.66) -> Picture:
    """What was as light as `blank` becomes bare board, and what was as light as `full` the strongest chalk."""
    def in_chalk(colour: str) -> str:
        if colour in (LAMP, GLOW):
            return GLOW
        return mix(board, chalk, 0.36 * min(1.0, max(0.0, (lightness(colour) - blank) / (full - blank))) ** 1.6)

    def draw(pen: Pen) -> None:
        with pen.recolouring(in_chalk):
            picture(pen)
    return draw


def rubbed(picture: Picture, board: str, x: float, y: float, radius: float) -> Picture:
    """A duster has been over it, to and fro, round that point."""
    def draw(pen: Pen) -> None:
        picture(pen)
        patch = oval(x, y, radius, radius * 0.7)
        pen.hatch(patch, board, gap=6, weight=9, opacity=0.85, angle=-28, spill=9, reach=140)
        pen.hatch(patch, CHALK, gap=5, weight=5, opacity=0.06, angle=-28, spill=16, reach=140)
    return draw


def swipe(pen: Pen, x: float, y: float, radius: float, start: float) -> None:
    """The arc that an arm leaves with a dusty cloth."""
    pen.marker(arc(x, y, radius, start, start + 75), CHALK, 62, 0.022, wobble=2)
    for out in range(-28, 29, 7):
        pen.line(arc(x, y, radius + out, start + pen.vary(9), start + 75 + pen.vary(9)), CHALK, 3.5 + pen.vary(2),
                 0.03, wobble=0)


def paper(pen: Pen) -> None:
    sheet(pen, BOARD)
    for text, x, y in (("7x8=56", 110, 110), ("a+b=c", 880, 300), ("3/4", 620, 90)):
        write(pen, text, x, y, 36, mix(BOARD, CHALK, 0.07), 4, pen.vary(5))
    for x, y, radius, start in ((250, 420, 310, 225), (330, 470, 290, 235), (800, 380, 300, 215), (1200, 500, 330, 228),
                                (1180, 330, 250, 235), (620, 640, 300, 240)):
        swipe(pen, x, y, radius, start)
    for _ in range(90):
        pen.dot(720 + pen.vary(720), 360 + pen.vary(350), 1 + pen.vary(0.5), CHALK, opacity=0.16)


def hill(pen: Pen, ridge: Ridge, board: str, chalk: str) -> None:
    """Shaded with the side of the chalk, but for where it has been wiped. It has no line along its top to ride."""
    pen.fill(ridge.line() + [(WIDTH + 24, FLOOR), (-24, FLOOR)], board)
    for left in range(0, WIDTH, 120):
        strength = 0.11 + 0.09 * math.sin(left * math.tau / 480 + ridge.height)
        for depth, gap in ((16, 4), (54, 9)):
            band = ridge.line(left, left + 120, 2) + ridge.line(left, left + 120, depth)[::-1]
            pen.hatch(band, chalk, gap, 3, strength * 4 / gap + 0.02, -38, 3)


def solid(picture: Picture, board: str) -> Picture:
    """The blueprint's lines are lighter than its faces, and not darker."""
    return ghost(picture, board, SKY, 0.3, 0.6)


def word(text: str) -> Callable[[Pen], None]:
    return lambda pen: copybook.joined_up(pen, text, 5.5, mix(FAR, CHALK, 0.13), 11)


def far(pen: Pen) -> None:
    ridge = Ridge(285, (2, 22, 1.2), (5, 8, 0))
    stand(pen, ridge, (170, 1, rubbed(word("once"), BOARD, 90, -40, 60)),
          (520, 0.9, rubbed(ghost(staves.organ, FAR, ROSE, 0.95, 0.72), BOARD, 56, -110, 56)),
          (820, 1, rubbed(solid(blueprint.pyramid, FAR), BOARD, -30, -70, 46)),
          (1080, 1.1, rubbed(ghost(meadow.castle, FAR, CHALK, 0.96, 0.74), BOARD, 44, -60, 34)),
          (1300, 0.8, ghost(chart.harbour, FAR, LEMON, 0.95, 0.7)))
    hill(pen, ridge, FAR, CHALK)


def middle(pen: Pen) -> None:
    ridge = Ridge(198, (2, 22, 3), (3, 10, 1))
    stand(pen, ridge, (330, 0.95, rubbed(ghost(chart.galleon, MIDDLE, LEMON, 0.92, 0.66), FAR, 60, -60, 44)),
          (690, 0.85, rubbed(ghost(copybook.inkwell, MIDDLE, CHALK), FAR, -44, -40, 32)),
          (980, 0.8, rubbed(solid(blueprint.protractor, MIDDLE), FAR, 70, -56, 46)),
          (1380, 0.85, ghost(placed(staves.cello, 1, 10), MIDDLE, ROSE, 0.88, 0.62)))
    hill(pen, ridge, MIDDLE, MINT)


def near(pen: Pen) -> None:
    ridge = Ridge(116, (3, 11, 0), (4, 7, 1))
    stand(pen, ridge, (120, 1, ghost(placed(copybook.nib, 1, -8), NEAR, CHALK)),
          (600, 0.9, rubbed(ghost(chart.serpent, NEAR, MINT, 0.82, 0.6), MIDDLE, -140, -24, 46)),
          (900, 0.9, solid(blueprint.icosahedron, NEAR)),
          (1200, 1, rubbed(ghost(staves.horn, NEAR, LEMON, 0.92, 0.7), MIDDLE, -36, -40, 30)))
    hill(pen, ridge, NEAR, SKY)


def chalk_sun(pen: Pen) -> None:
    rubbed(ghost(lambda pen: sun(pen, 0, 0, 46, "#ffe27a", "#ffd06a"), BOARD, LEMON, 0.95, 0.8), BOARD, 52, 40, 36)(pen)


def chalk_stub(crayon: Crayon) -> Picture:
    def draw(pen: Pen) -> None:
        pen.dot(10, 1, 7, crayon.light, 1.6, 0.7)
        with pen.at(-2, -3, turn=-14):
            pen.patch(box(-10, -3.5, 9, 3.5, 2), crayon.light, 1.1)
    return draw


def chalk_flowers(pen: Pen) -> None:
    for x, height, colour in ((-6, 19, ROSE), (7, 12, LEMON)):
        pen.line(curve([(x, 3), (x + 2, -height / 2), (x, 4 - height)]), MINT, 1.4, 0.8)
        for angle in range(-90, 270, 72):
            petal_x, petal_y = polar(x, -height, 3.6, angle)
            pen.dot(petal_x, petal_y, 2, colour, opacity=0.85)


def chalk_grass(pen: Pen) -> None:
    for blade in ("-3,3 -5,-5 -10,-9", "0,3 0,-7 2,-14", "3,3 6,-4 11,-6"):
        pen.line(curve(blade), MINT, 1.5, 0.75)


def crumbs(pen: Pen) -> None:
    """What the Eraser leaves."""
    for x, y, turn in ((-8, -1, 10), (3, -2, -25), (11, 0, 5)):
        with pen.at(x, y, turn=turn):
            pen.patch(blob("-5,0 -2,-2.6 4,-2 5,1 0,2.4"), PINK.light, 1)


def duster(pen: Pen) -> None:
    pen.patch(box(-12, -4, 12, 2, 1), SLATE.light, 1.1)
    pen.patch(box(-12, -10, 12, -4, 2), WOOD.base, 1.1)


def smear(pen: Pen, _crayon: Crayon) -> None:
    pen.marker(poly("6,30 20,26"), DIM, 5, 0.12, wobble=0)


def draw() -> None:
    draw_sky_things("themes/blackboard", chalk_sun,
                    ghost(lambda pen: cloud(pen, 0, 0, 0.8, "#c4c8ee"), FAR, CHALK, 1, 0.74),
                    ghost(lambda pen: paper_plane(pen, 0, 0, "#a0a0a0"), FAR),
                    (placed(lambda pen: staves.beamed(pen, mix(BOARD, ROSE, 0.22)), 0.9, -6),
                     rubbed(lambda pen: staves.treble_clef(pen, mix(BOARD, CHALK, 0.24), 5), BOARD, 10, 30, 24),
                     lambda pen: blueprint.rosette(pen, mix(BOARD, SKY, 0.28)),
                     lambda pen: chart.anchor(pen, mix(BOARD, LEMON, 0.24)),
                     rubbed(copybook.written("hop", 2.4, DIM), BOARD, 36, 0, 22)))
    pale = "#a4b4b0"
    murals = (placed(copybook.written("abc", 1.4, pale, 1.6), y=12),
              placed(lambda pen: staves.beamed(pen, pale), 0.55), placed(lambda pen: blueprint.rosette(pen, pale), 0.6),
              lambda pen: chart.fish(pen, pale), lambda pen: write(pen, "?", -10, 16, 32, pale, 2.4, 8),
              placed(lambda pen: chart.anchor(pen, pale), 0.8), placed(lambda pen: blueprint.angle_of(pen, pale), 0.6),
              placed(lambda pen: staves.treble_clef(pen, pale, 2.4), 0.48))
    draw_theme("blackboard", paper, (far, middle, near), (Crayon("#505c68", "#687480", "#3c4650"), smear), murals,
               (chalk_grass, chalk_flowers, crumbs, chalk_stub(CREAM), chalk_stub(YELLOW), duster), wall_shade=0)
