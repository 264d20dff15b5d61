"""Underground: brick vaults, casks and pipes. It is all grey, like the cave."""
from cave import daylight, grey, greys, hanging_lamp, moth, motes, rock
from geometry import arc, blob, box, curve, oval, polar, poly
from landscape import FLOOR, GLOW, HEIGHT, LAMP, WIDTH, Ridge, crack, draw_landscape, sheet, window
from pen import Pen
from sky_things import draw_sky_things, placed, stand


def paper(pen: Pen) -> None:
    """Plaster, with patches where the stones show."""
    sheet(pen, grey(0.9))
    for row in range(HEIGHT // 36):
        for column in range(WIDTH // 80):
            x, y = column * 80 + row % 2 * 40, row * 36
            patch = Ridge(0, (3, 1, row * 0.55), (7, 0.5, row * 1.3))(x)
            if patch + pen.vary(0.5) > 0.25:
                stone = poly(f"{x + 6},{y + 3} {x + 75},{y + 3} {x + 78},{y + 18} {x + 75},{y + 33} "
                             f"{x + 6},{y + 33} {x + 3},{y + 18}")
                pen.fill(stone, grey(pen.random.choice((0.8, 0.83, 0.86, 0.98))), wobble=0.7)


def far(pen: Pen) -> None:
    """An arcade, with darkness under its arches."""
    crayon = greys(0.78)
    for x in range(120, WIDTH, 240):
        window(pen, x, -230, 200, 210, grey(0.6))
        pen.hatch(arc(x, -340, 96, 180, 360) + [(x + 96, -250), (x - 96, -250)], grey(0.5), 5, 3, 0.6, rim=(18, 26))
        for angle in range(180, 360, 20):
            rock(pen, arc(x, -340, 122, angle + 1, angle + 19) + arc(x, -340, 96, angle + 19, angle + 1), 0.8, 0)
        if x % 480 == 120:
            pen.lines(f"{x},-436 {x},-392", grey(0.36), 1.8)
            hanging_lamp(pen, x, -374)
    for x in range(0, WIDTH, 240):
        rock(pen, box(x - 22, -330, x + 22, -230), 0.78)
        rock(pen, box(x - 30, -344, x + 30, -328, 5), 0.84, 0)
    pen.fill(box(-24, -252, WIDTH + 24, FLOOR), crayon.base)
    Ridge(256, (4, 3, 0)).draw(pen, crayon)


def cask(pen: Pen) -> None:
    """Lying down, end on."""
    rock(pen, oval(0, -34, 40), 0.56)
    rock(pen, oval(0, -34, 31), 0.66, 0)
    pen.lines("-11,-62 -11,-6|11,-62 11,-6", grey(0.48), 1.6)
    pen.dot(0, -22, 4.5, grey(0.36))


def casks(pen: Pen) -> None:
    for x, y in ((-42, 0), (42, 0), (0, -68)):
        placed(cask, x=x, y=y)(pen)


def stove(pen: Pen) -> None:
    pen.marker(curve("0,-100 0,-160 14,-180 50,-184 66,-170 68,10"), grey(0.5), 17)
    rock(pen, blob("-34,12! -46,-40 -36,-92 0,-108 36,-92 46,-40 34,12!"), 0.54, 12)
    window(pen, 0, -20, 38, 44, grey(0.34))
    pen.fill(blob("-13,-23! -12,-40 -4,-38 1,-54 8,-38 13,-36 13,-23!"), LAMP, 0.6)
    pen.dot(0, -38, 44, GLOW, opacity=0.08)


def middle(pen: Pen) -> None:
    floor = Ridge(190, (2, 7, 1), (5, 3, 0))
    stand(pen, floor, (250, 0.9, casks), (700, 1, stove), (1130, 1, cask), (1215, 0.8, cask))
    floor.draw(pen, greys(0.62))


def jar(pen: Pen) -> None:
    rock(pen, blob("-12,-92! 12,-92! 10,-74 34,-52 34,-14 20,10! -20,10! -34,-14 -34,-52 -10,-74"), 0.5, 11)
    pen.line(arc(0, -56, 31, 25, 155, 12), grey(0.66), 3)


def sack(pen: Pen) -> None:
    rock(pen, blob("-38,10! -40,-26 -12,-60! -20,-78 0,-73 20,-78 10,-60! 40,-28 40,10!"), 0.52, 11)
    pen.lines("-14,-60 13,-59", grey(0.3), 3)


def mouse(pen: Pen) -> None:
    pen.line(curve("-16,-3 -30,-6 -36,-18 -46,-16"), grey(0.66), 1.8)
    rock(pen, blob("-18,3! -12,-16 6,-18 24,-2!"), 0.68, 0)
    rock(pen, oval(8, -20, 6), 0.72, 0)
    pen.dot(14, -9, 1.6, grey(0.2))


def near(pen: Pen) -> None:
    floor = Ridge(116, (3, 6, 0), (5, 4, 2))
    stand(pen, floor, (90, 1.1, jar), (160, 0.7, jar), (500, 1, sack), (565, 0.75, sack), (640, 1, mouse),
          (960, 1.25, cask), (1320, 0.9, jar))
    floor.draw(pen, greys(0.46))


def grating(pen: Pen) -> None:
    daylight(pen)
    window(pen, 0, 26, 88, 66, grey(0.62))
    pen.fill(arc(0, 4, 34, 180, 360) + [(34, 18), (-34, 18)], GLOW, 0.6)
    pen.lines("-17,-28 -17,20|0,-32 0,20|17,-28 17,20", grey(0.4), 3.6)


def cobweb(pen: Pen) -> None:
    for angle in range(0, 360, 45):
        pen.line([(0, 0), polar(0, 0, 52, angle + 8)], grey(0.6), 1.2)
        for out in (16, 29, 42):
            pen.line(curve([polar(0, 0, out, angle + 8), polar(0, 0, out * 0.86, angle + 30),
                            polar(0, 0, out, angle + 53)]), grey(0.6), 1.1)


def niche(pen: Pen) -> None:
    window(pen, 0, 34, 76, 78, grey(0.62))
    for x, height in ((-19, 40), (1, 50), (20, 32)):
        pen.fill(box(x - 7, 48 - height, x + 7, 33, 4), grey(0.92))
        pen.marker([(x, 36 - height), (x, 20)], grey(0.92), 5)


def valve(pen: Pen) -> None:
    pen.outline(oval(0, 0, 24), grey(0.58), 6)
    pen.lines("-22,-8 22,8|-8,22 8,-22", grey(0.58), 4)
    pen.dot(0, 0, 7, grey(0.5))


def draw() -> None:
    draw_landscape("underground/cellar", paper, (far, middle, near))
    draw_sky_things("underground/cellar", grating, motes, moth,
                    (niche, cobweb, placed(lambda pen: crack(pen, grey(0.6)), 1.6), valve, placed(cobweb, 0.7, 20)))
