"""Chart: an old map of the sea, on parchment. Its waves are round, since only what kills is jagged."""
from geometry import arc, blob, box, curve, divided, moved, oval, polar, poly, scallops, spiral, star
from landscape import (FLOOR, LAMP, WIDTH, Ridge, birds, cloud, dashes, draw_theme, lantern, porthole, shape, sheet,
                       window)
from palette import CREAM, GREEN, ORANGE, PINK, STEEL, TEAL, WOOD, Crayon, mix, tones
from pen import Pen
from sky_things import Points, draw_sky_things, placed, stand

PARCHMENT = "#f6e8c4"
SEPIA = "#c4a47c"
MADDER = "#e4a490"
TIMBER = "#dcb890"
CANVAS = "#fff8e4"
SERPENT = "#b4d0a4"
ON_WALL = "#fcecc8"


def coast(pen: Pen, outline: Points) -> None:
    """Seen from above, with the shallows lined round it."""
    shore = blob([(x + pen.vary(11), y + pen.vary(11)) for x, y in divided(outline + outline[:1], 30)[:-1]])
    pen.marker(shore + shore[:1], "#dce4c8", 22, 0.55, wobble=0)
    pen.fill(shore, "#f2dcac")
    pen.marker(shore + shore[:1], "#dcc498", 1.5, wobble=0)


def paper(pen: Pen) -> None:
    sheet(pen, PARCHMENT)
    for x, y, radius in ((260, 300, 170), (900, 110, 210), (1250, 420, 150)):
        pen.wash(oval(x, y, radius, radius * 0.5), "#e8cc98", 0.12)
    coast(pen, poly("60,60 200,30 330,56 290,110 190,104 130,160 50,130"))
    coast(pen, poly("1180,250 1290,214 1390,250 1330,300 1240,290"))
    coast(pen, poly("372,120 416,108 410,150"))
    # Rhumb lines end before the sheet's edges, so that they meet nothing when it repeats.
    for i in range(16):
        colour = ("#c8b08c", "#b4c8a8", "#e0b09c", "#b4c8a8")[i % 4]
        pen.marker([polar(720, 250, 9, i * 22.5), polar(720, 250, 710, i * 22.5)],
                   colour, 1.1, 0.6, wobble=0)
    pen.marker(arc(720, 250, 9, 0, 360), SEPIA, 1.1, 0.7)


def sea(pen: Pen, level: Ridge, colour: str, wave: int) -> None:
    crayon = tones(colour, "#306878", 0.22)
    for row in range(3):
        left = -wave - row % 2 * wave // 2
        crests = scallops([(x, level(x) + row * wave * 0.36) for x in range(left, WIDTH + 2 * wave, wave)], 0.24)
        if row == 0:
            pen.fill(crests + [(crests[-1][0], FLOOR), (crests[0][0], FLOOR)], crayon.base)
        pen.marker(moved(crests, 0, 5), crayon.light, 4.5, 0.8 - row * 0.2, wobble=0)
        pen.marker(crests, crayon.dark, 1.7, 0.9 - row * 0.25, wobble=0)


def palm(pen: Pen) -> None:
    pen.line(curve("0,6 3,-20 12,-44"), TIMBER, 5)
    for turn in (-170, -125, -60, -10, 25):
        with pen.at(12, -44, turn=turn):
            pen.fill(blob("0,0! 14,-7 30,2! 14,2"), SERPENT)


def island(pen: Pen) -> None:
    placed(palm, 0.9, 0, 40, -50)(pen)
    shape(pen, blob("-150,20! -104,-26 -56,-74 -14,-62 30,-54 84,-32 140,20!"), "#e4dcb0", 20)
    pen.lines("-50,-34 -34,-18|-34,-34 -50,-18", MADDER, 3.4)


def volcano(pen: Pen) -> None:
    cloud(pen, 26, -164, 0.55, "#dccca8", "#fcf4dc")
    shape(pen, blob("-170,20! -90,-32 -26,-130! 0,-124 26,-130! 84,-40 176,20!"), "#e8d0ac", 26)
    pen.fill(blob("-26,-130! 0,-124 26,-130! 36,-106 20,-110 12,-88 0,-106 -16,-98 -36,-108"), "#ecbca0")


def harbour(pen: Pen) -> None:
    for x, height in ((-54, 76), (-22, 96), (14, 142), (46, 84)):
        shape(pen, box(x - 14, -height, x + 14, 0), "#fcf0d4", 5)
        shape(pen, arc(x, -height, 16, 180, 360), "#ecc0a8", 0)
        window(pen, x, 24 - height, 8, 14, LAMP)
    shape(pen, blob("-140,20! -90,-36 0,-50 90,-34 140,20!"), "#dcdcb4", 16)


def far(pen: Pen) -> None:
    level = Ridge(280, (2, 3, 0))
    stand(pen, level, (190, 1, volcano), (640, 0.9, island), (1010, 0.95, harbour), (1320, 0.5, island))
    sea(pen, level, "#dce8d4", 36)


def galleon(pen: Pen) -> None:
    pen.lines("60,-36 108,-60", TIMBER, 3)
    for x, height, half in ((-40, 128, 20), (2, 168, 30), (46, 134, 23)):
        pen.lines(f"{x},-20 {x},{-height}", SEPIA, 3)
        pen.fill(blob(f"{x},{-height}! {x + 12},{1 - height} {x + 26},{5 - height}! {x},{10 - height}!"), MADDER)
        for top, bottom, out in ((14 - height, -height * 0.6, half * 0.75), (4 - height * 0.6, -46, half)):
            waist = (top + bottom) / 2
            shape(pen, blob(f"{x - out},{top}! {x + out},{top}! {x + out + 8},{waist} {x + out},{bottom}! "
                            f"{x + 4},{bottom - 5} {x - out},{bottom}! {x - out + 6},{waist}"), CANVAS, 6)
    shape(pen, blob("-82,-62! -50,-58! -46,-36! 10,-30 54,-36! 76,-44! 62,-6 40,14! -58,14! -74,-18"), TIMBER, 10)
    pen.line(curve("-72,-26 0,-16 66,-26"), MADDER, 3)
    for x, y in ((-70, -46), (-58, -45), (-28, -8), (-2, -6), (24, -8)):
        pen.dot(x, y, 3.6, LAMP)


def serpent(pen: Pen) -> None:
    for x, radius in ((-150, 32), (-66, 44)):
        fins = scallops([polar(x, 14, radius, angle, radius * 1.5) for angle in range(190, 351, 20)], 0.6)
        pen.fill(fins, MADDER)
        shape(pen, arc(x, 14, radius, 180, 360, radius * 1.5) + arc(x, 14, radius - 22, 360, 180, radius * 1.5 - 23),
              SERPENT, 5)
    pen.fill(scallops(poly("2,-30 -4,-54 -6,-78 2,-102 22,-118 44,-118"), 0.6), MADDER)
    shape(pen, blob("2,14! 2,-30 -5,-72 8,-108 40,-118 74,-106 80,-90 56,-82 28,-84 22,-64 30,-26 30,14!"), SERPENT, 8)
    pen.dot(42, -104, 5.5, CANVAS)
    pen.dot(44, -104, 2.4, "#889c84")
    pen.line(curve("50,-91 62,-89 76,-93"), "#889c84", 1.6)


def middle(pen: Pen) -> None:
    level = Ridge(200, (3, 8, 1), (2, 6, 0))
    stand(pen, level, (430, 1, placed(galleon, 1, -4)), (900, 1, serpent), (1290, 0.5, placed(galleon, 1, 5)))
    sea(pen, level, "#c8e0d0", 60)


def fluke(pen: Pen) -> None:
    shape(pen, blob("-26,20! -12,-30 -10,-58 -44,-72 -62,-108! -28,-100 2,-84! 30,-104 66,-106! 46,-72 14,-56 20,-20 "
                    "34,20!"), "#acc4cc", 10)
    for x, y in ((-56, -76), (-66, -56), (60, -70)):
        pen.dot(x, y, 3, CANVAS, 4.5)


def tentacle(pen: Pen) -> None:
    shape(pen, blob("-20,20! -10,-30 -22,-76 -8,-116 24,-124 42,-102 30,-84 18,-94! 28,-96 26,-108 6,-104 0,-76 16,-32 "
                    "16,20!"), "#e8b8ac", 7)
    for x, y in ((9, -14), (7, -36), (-2, -58), (-6, -80)):
        pen.dot(x, y, 4, CANVAS)


def bottle_afloat(pen: Pen) -> None:
    with pen.at(0, -8, turn=58):
        shape(pen, box(-5, -52, 5, -40), TIMBER, 0)
        shape(pen, blob("-14,26! -14,-14 -6,-28 -6,-44! 6,-44! 6,-28 14,-14 14,26!"), "#d4ecdc", 5)
        shape(pen, box(-6, -16, 6, 18), CANVAS, 0)


def near(pen: Pen) -> None:
    level = Ridge(122, (3, 10, 0), (4, 5, 2))
    stand(pen, level, (150, 1, fluke), (690, 1, bottle_afloat), (1120, 1.05, tentacle),
          (1200, 0.65, placed(tentacle, 1, 18)))
    sea(pen, level, "#b4d4c8", 96)


def compass_rose(pen: Pen) -> None:
    """The sun. Its points are paler than any spike, and lie behind a round face."""
    for radius in (62, 68):
        pen.outline(oval(0, 0, radius), SEPIA, 1.3)
    for turn, reach, colour in ((45, 66, "#c4d4b4"), (0, 90, "#ecb89c")):
        for angle in range(turn, 360, 90):
            tip = polar(0, 0, reach, angle)
            for side, paint in ((-45, colour), (45, CANVAS)):
                half = [(0, 0), polar(0, 0, 30, angle + side), tip]
                pen.fill(half, paint)
                pen.marker(half[1:], SEPIA, 1.2, wobble=0)
    shape(pen, oval(0, 0, 29), "#fce4a0", 5)
    for side in (-1, 1):
        pen.line(arc(side * 11, -3, 5, 190, 350), "#b88c60", 2)
    pen.line(arc(0, 4, 10, 25, 155), "#b88c60", 2)


def wind(pen: Pen) -> None:
    """A cloud with its cheeks full."""
    cloud(pen, 0, 0, 0.72, "#d8c49c", "#fcf4dc")
    pen.line(arc(-14, -9, 4, 10, 170), SEPIA, 1.6)
    pen.dot(-14, 3, 6, MADDER, 4.5, 0.5)
    pen.outline(oval(-31, 1, 2.6), SEPIA, 1.4)
    for y in (-6, 3, 12):
        pen.line(curve([(-56, y * 0.5), (-72, y), (-88, y * 1.6)]), "#d8c49c", 1.5)


def anchor(pen: Pen, colour: str) -> None:
    pen.outline(oval(0, -24, 4.5), colour, 2.2)
    pen.lines("0,-19 0,22|-10,-12 10,-12|-21,12 -18,4 -11,8|21,12 18,4 11,8", colour, 2.8)
    pen.line(arc(0, 4, 18, 0, 180), colour, 2.8)


def course(pen: Pen, colour: str = SEPIA) -> None:
    dashes(pen, divided(curve("-70,20 -40,-12 -6,14 24,4 44,-12"), 3), colour, 1.8, 3)
    pen.lines("50,-28 66,-12|66,-28 50,-12", MADDER, 3.4)


def fish(pen: Pen, colour: str) -> None:
    pen.outline(blob("-14,0! 2,-11 22,0! 2,11"), colour, 1.8)
    pen.lines("-14,0 -25,-9 -25,9 -14,0", colour, 1.8)
    pen.dot(12, -2, 1.6, colour)


def ships_wheel(pen: Pen, colour: str) -> None:
    pen.outline(oval(0, 0, 17), colour, 3.2)
    for angle in range(0, 180, 45):
        pen.marker([polar(0, 0, 25, angle), polar(0, 0, -25, angle)], colour, 2.4)
    pen.dot(0, 0, 5, colour)


def seaweed(pen: Pen) -> None:
    for x, height in ((-6, 16), (0, 24), (6, 13)):
        pen.line(curve([(x, 3), (x - 2.5, -height / 3), (x + 2.5, -height * 0.7), (x, -height)]),
                 mix(GREEN.dark, TEAL.dark, 0.5), 2.6)


def scallop_shell(pen: Pen) -> None:
    pen.patch(scallops([polar(0, 1, 12, angle) for angle in range(195, 346, 30)], 0.4) + [(0, 3)], PINK.light, 1.2)
    pen.lines("0,1 -6,-8|0,1 0,-10|0,1 6,-8", PINK.dark, 0.9)


def whelk(pen: Pen) -> None:
    pen.patch(blob("-9,1 -8,-9 2,-11 14,1!"), CREAM.base, 1.2)
    pen.line(spiral(-2, -4, 5, 1.5), WOOD.dark, 1)


def keg(pen: Pen) -> None:
    pen.shape(blob("-7,2! -9,-8 -7,-18! 7,-18! 9,-8 7,2!"), WOOD, 3, 1.3)
    pen.lines("-8,-13 8,-13|-8,-3 8,-3", STEEL.dark, 1.5)


def coral(pen: Pen) -> None:
    for branch in ("0,3 0,-8 -1,-18", "0,-3 -7,-8 -8,-14", "0,-6 6,-10 8,-17"):
        pen.marker(curve(branch), ORANGE.light, 3.6)


def planks(pen: Pen, crayon: Crayon) -> None:
    for y in (11, 35):
        pen.marker([(0, y), (48, y)], crayon.dark, 1.3, 0.7, wobble=0)
    pen.lines("10,21 26,22|30,44 42,43", crayon.dark, 1, 0.45)


def draw() -> None:
    draw_sky_things("themes/chart", compass_rose, wind, lambda pen: birds(pen, -34, 0, SEPIA),
                    (course, placed(galleon, 0.36, y=30), placed(lambda pen: anchor(pen, "#d4bc94"), 1, 14),
                     lambda pen: fish(pen, "#d4bc94"), placed(serpent, 0.36, x=20, y=20)))
    murals = (lambda pen: porthole(pen, "#b08c64", "#d4ecdc"), lambda pen: anchor(pen, ON_WALL),
              lambda pen: ships_wheel(pen, "#a88058"), lambda pen: fish(pen, ON_WALL),
              placed(lambda pen: course(pen, ON_WALL), 0.42), lambda pen: lantern(pen, "#a88058"),
              lambda pen: pen.outline(star(0, 0, 22, 7, 4), ON_WALL, 1.6), placed(galleon, 0.27, y=20))
    draw_theme("chart", paper, (far, middle, near), (Crayon("#dcbc90", "#ecd4ac", "#b08c64"), planks), murals,
               (seaweed, scallop_shell, coral, whelk, keg, placed(lambda pen: anchor(pen, STEEL.dark), 0.5, 16, y=-9)))
