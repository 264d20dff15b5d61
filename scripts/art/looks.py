"""The thirteen looks of ground, in the same pieces as the rest of it, and the seams where two of them meet."""
from typing import Callable, NamedTuple, Optional

import ground
import look_fills
import look_platforms
from dyeing import DYE, DyedPen, tone
from geometry import arc, box, curve, moved, poly, scallops
from ground import CELL, Material
from look_fills import SLATE
from palette import GREEN, INK, SNOW, WHITE, Crayon
from pen import Pen
from tracing import Points

PALE = Crayon(tone(0.7), tone(0.88), tone(0.42))


class Border(NamedTuple):
    """An edge that is the same all round. Each function draws along y = 0, with the ground below."""
    band: str
    width: float = 4.5
    lobes: int = 0
    trim: Optional[Callable[[DyedPen], None]] = None
    line: str = INK
    weight: float = 3.6


def strays(pen: DyedPen) -> None:
    pen.hatch(box(4, -4, 44, 1), tone(0.5), gap=5, weight=2.4, opacity=0.8, spill=1.8)


def stitches(pen: DyedPen) -> None:
    for x in range(2, CELL, 8):
        pen.line([(x, 5.6 + pen.vary(0.4)), (x + 4.6, 5.6 + pen.vary(0.4))], tone(0.97), 1.7, wobble=0, taper=False)


def rivets(pen: DyedPen) -> None:
    pen.line(ground.level(pen, 9, 0.2), tone(0.18), 1.3, wobble=0, taper=False)
    for x in (8, 24, 40):
        look_fills.rivet(pen, x, 5.2)


def nib_line(pen: DyedPen) -> None:
    pen.line(ground.level(pen, 4.6, 0.7), tone(0.86), 1.2, 0.9, wobble=0, taper=False)


def chalk_dust(pen: DyedPen) -> None:
    pen.hatch(box(1, 3, 47, 9), tone(0.75), gap=2.6, weight=1.6, opacity=0.5, spill=2)
    for _ in range(9):
        pen.dot(24 + pen.vary(22), 1 + pen.vary(1.6), 0.6, SLATE, opacity=0.7)


def grain(pen: DyedPen, cap: Crayon, variant: int) -> None:
    pen.lines(f"{3 + variant * 2},4.6 {22 + variant * 3},4.2|{16 + variant},7.8 {43 - variant},8", cap.dark, 1.1)
    if variant % 2:
        pen.dot(10 + variant * 9, 6, 1.3, tone(0.1))


def chips(pen: DyedPen, _: Crayon, variant: int) -> None:
    x = 9 + variant * 7
    pen.lines(f"{x},1 {x + 2},6 {x - 0.5},11", tone(0.16), 1.4)


BORDERS = {
    "crayon": Border(tone(0.42), trim=strays),
    "leaf": Border(tone(0.62), 7, lobes=3),
    "petal": Border(tone(0.76), 7, lobes=2),
    "metal": Border(tone(0.66), 9, trim=rivets),
    "cloth": Border(tone(0.4), 9, trim=stitches),
    "ink": Border(tone(0.33), 8.5, trim=nib_line),
    "chalk": Border(SLATE, 4, trim=chalk_dust, line=tone(0.78), weight=3.4),
}
CAPPED = {
    "earth": Material(DYE, GREEN, look_fills.earth, ground.lobed(0.42, 13), ground.grass),
    "wood": Material(DYE, PALE, look_fills.wood, ground.wavy(11, 0.4), grain),
    "stone": Material(DYE, PALE, look_fills.stone, ground.wavy(10.5, 1.6), chips),
    "brick": Material(DYE, Crayon(tone(0.82), tone(0.94), tone(0.6)), look_fills.brick, ground.wavy(11.5, 0.5),
                      ground.coping),
    "snow": Material(DYE, SNOW, look_fills.snow, ground.dripping, ground.mounds),
    "sand": Material(DYE, PALE._replace(base=tone(0.8)), look_fills.sand, ground.wavy(11, 3), ground.mounds),
}


def bordered(pen: DyedPen, border: Border, edge: Points, inner: Points, lightness: float = 0) -> None:
    if border.line != INK:
        pen.line(edge, SLATE, border.weight + 3, wobble=0, taper=False)  # so that chalk shows on white paper too
    pen.fill(edge + inner[::-1], tone(lightness) if lightness else border.band)
    pen.line(edge, border.line, border.weight, wobble=0, taper=False)


def edge_piece(pen: DyedPen, border: Border, shaded: bool) -> None:
    if border.lobes:
        step = CELL / border.lobes
        cusps = [(i * step + (pen.vary(2.5) if 0 < i < border.lobes else 0), 2) for i in range(-1, border.lobes + 2)]
        edge = scallops(cusps, 5 / step)
        inner = moved(edge, 0, border.width - 1)
    else:
        edge, inner = ground.level(pen, 0.4, 1.0), ground.level(pen, border.width, 0.5)
    if border.trim is strays:
        strays(pen)
    bordered(pen, border, edge, inner, 0.36 if shaded and border.lobes else 0)
    if border.trim and border.trim is not strays:
        border.trim(pen)


def top_corner(pen: DyedPen, border: Border) -> None:
    if border.lobes:
        edge = curve("1.5,13 -2.6,8 -3,1 1.5,-3 8,-2.8 12,-1")
        return bordered(pen, border, edge, curve("6,13 6,6 12,5"))
    bordered(pen, border, poly("0.4,10 0.3,0.4 8,0.4"), poly(f"{border.width},10 {border.width},4 8,4"))
    pen.line(poly("3,0.4 -4,0"), border.line, border.weight * 0.75, wobble=0)


def bottom_corner(pen: DyedPen, border: Border) -> None:
    wide = border.width
    if border.lobes:
        return bordered(pen, border, curve("1,31 -2.5,38 0,47 9,50.5 17,47"), curve("6,31 7,41 17,42"), 0.36)
    edge = curve("0.4,31 0.4,40 2.2,45.8 8,47.6 17,47.6")
    bordered(pen, border, edge, curve([(wide, 31), (wide + 1, 47 - wide), (17, 48 - wide)]))


def nook(pen: DyedPen, border: Border, upper: bool) -> None:
    """Where an edge runs into a wall on its left."""
    def placed(points: Points) -> Points:
        return [(x, y if upper else CELL - y) for x, y in points]
    band = border.band if upper or not border.lobes else tone(0.36)
    pen.fill(placed([(0, 0)] + arc(0, 0, border.width, 90, 180)), band)
    pen.line(placed(poly("3,0.4 -0.4,0.4 -0.4,-3")), border.line, border.weight, wobble=0, taper=False)


def draw_bordered(folder: str, border: Border) -> None:
    for variant in range(5):
        with DyedPen(f"{folder}/top_{variant}", (0, -9, CELL, 27)) as pen:
            edge_piece(pen, border, False)
    for variant in range(3):
        with DyedPen(f"{folder}/side_{variant}", (-6, 0, 15, CELL)) as pen, pen.at(0, CELL, turn=-90):
            edge_piece(pen, border, False)
        with DyedPen(f"{folder}/underside_{variant}", (0, 33, CELL, 63)) as pen, pen.at(CELL, CELL, turn=180):
            edge_piece(pen, border, True)
    for corner in (top_corner, bottom_corner):
        with DyedPen(f"{folder}/{corner.__name__}") as pen:
            corner(pen, border)
    for name, upper in (("top_nook", True), ("bottom_nook", False)):
        with DyedPen(f"{folder}/{name}") as pen:
            nook(pen, border, upper)


def draw_capped(folder: str, material: Material) -> None:
    for variant in range(5):
        with DyedPen(f"{folder}/top_{variant}", (0, -9, CELL, 27)) as pen:
            ground.top(pen, material, variant)
    for variant in range(3):
        with DyedPen(f"{folder}/side_{variant}", (-6, 0, 15, CELL)) as pen:
            ground.side(pen, material)
        with DyedPen(f"{folder}/underside_{variant}", (0, 33, CELL, 63)) as pen:
            ground.underside(pen, material, variant)
    for piece in (ground.top_corner, ground.bottom_corner, ground.top_nook, ground.bottom_nook):
        with DyedPen(f"{folder}/{piece.__name__}") as pen:
            piece(pen, material)


def draw_seams() -> None:
    """Down a cell's left side, along its top, and two ways across its top left corner."""
    seams = (((-3, 0, 3, CELL), poly("0,-4 0,52")), ((0, -3, CELL, 3), poly("-4,0 52,0")),
             ((-3, -3, 27, 27), arc(24, 24, 24, 180, 270)), ((-3, -3, 27, 27), poly("0,24 24,0")))
    for frame, (view, line) in enumerate(seams):
        with Pen(f"ground/seam_{frame}", view) as pen:
            pen.marker(line, WHITE, 2.3, wobble=0.25)


def draw() -> None:
    draw_seams()
    for name in (*BORDERS, *CAPPED):
        folder = f"ground/looks/{name}"
        for variant in range(5):
            with DyedPen(f"{folder}/fill_{variant}", (0, 0, CELL, CELL), repeat=(CELL, CELL)) as pen:
                getattr(look_fills, name)(pen, variant)
        with DyedPen(f"{folder}/platform", (-6, -6, 102, 24)) as pen:
            getattr(look_platforms, name)(pen)
        if name in BORDERS:
            draw_bordered(folder, BORDERS[name])
        else:
            draw_capped(folder, CAPPED[name])
