"""Green: a meadow on ruled paper."""
from geometry import arc, blob, box, curve, oval, polar, poly, scallops, spiral
from landscape import (HEIGHT, LAMP, Ridge, birds, cloud, crack, draw_theme, lantern, masonry, paper_plane, puffy, punched_hole, shape, sheet,
                       sky, sun, window)
from palette import CREAM, GREEN, PAPER, PINK, PURPLE, RED, STEEL, WHITE, YELLOW, Crayon, tones
from sky_things import draw_sky_things

PENCIL = "#a9b4cc"
OCHRE = "#c09874"


def balloon(pen):
    pen.lines("-12,40 -7,58|12,40 7,58", PENCIL, 1.5)
    shape(pen, blob("-13,40! -34,8 -28,-26 0,-38 28,-26 34,8 13,40!"), "#ffd0cc")
    pen.fill(blob("-5,40! -15,4 0,-37! 15,4 5,40!"), "#fff3c4")
    shape(pen, box(-9, 57, 9, 69, 3), "#ecd2a8", 0)


def noughts_and_crosses(pen):
    pen.lines("-11,-32 -12,32|12,-32 11,33|-32,-11 33,-12|-33,12 32,11|-29,-29 -17,-17|-17,-29 -29,-17|-6,-6 6,6|6,-6 -6,6|"
              "17,17 29,29|29,17 17,29", PENCIL, 1.7, 0.7)
    for x, y in ((23, -23), (-23, 0)):
        pen.outline(oval(x, y, 6), PENCIL, 1.7, 0.7)


def paper(pen):
    sheet(pen, PAPER)
    sky(pen, "#bfe4f7", ((380, 140, 300, 85), (900, 215, 280, 70), (1330, 120, 190, 70), (130, 330, 170, 45), (700, 600, 300, 60)))
    for x in (74, 79):
        pen.marker([(x, -9), (x, HEIGHT + 9)], "#f5b5b5", 1.4, wobble=0)
    for y in (150, 510):
        punched_hole(pen, 34, y, "#d8cfb8")


def rainbow(pen):
    for i, colour in enumerate(("#ffc4bd", "#ffdfae", "#fff3a8", "#cdeeb4", "#bfdcf7")):
        pen.line(arc(0, 70, 124 - i * 9, 180, 360), colour, 9, 0.8, wobble=1.2)
    for x in (-106, 106):
        cloud(pen, x, 74, 0.55, "#a8cdea")


def castle(pen):
    shape(pen, poly("-40,12 -40,-34 -30,-34 -30,-28 -20,-28 -20,-34 20,-34 20,-28 30,-28 30,-34 40,-34 40,12"), "#e6e6f2", 5)
    for x, height in ((-46, 52), (0, 74), (46, 46)):
        shape(pen, box(x - 11, -height, x + 11, 14), "#eeedf7", 5)
        shape(pen, poly(f"{x - 15},{-height} {x},{-height - 28} {x + 15},{-height}"), "#f2cdd2", 5)
        window(pen, x, 22 - height, 6, 12, LAMP)
    pen.lines("0,-102 0,-116", PENCIL)
    pen.fill(poly("0,-117 14,-112 0,-108"), "#f2b8bf")


def far(pen):
    back, front = Ridge(335, (2, 38, 0.4), (5, 17, 2)), Ridge(280, (3, 26, 3.3), (4, 13, 1))
    with pen.at(190, back(190)):
        castle(pen)
    back.draw(pen, tones("#d9ece2", "#4a8a98"), 90, -220)
    for x in (420, 446, 470, 800, 826, 1090, 1118, 1140, 1330):
        pen.lines(f"{x},{back(x) + 6} {x},{back(x) - 10}", "#b5cfc8", 2.4)
        shape(pen, oval(x, back(x) - 18, 9, 12 + pen.vary(3)), "#c6e2d4", 4)
    front.draw(pen, tones("#dff0cc", "#4a8a68"))
    for x, colour in ((60, "#f3eeb4"), (330, "#c9e5b6"), (560, "#f6e6bc"), (880, "#f3eeb4"), (1190, "#c9e5b6")):
        field = front.line(x, x + 132, 16) + front.line(x - 36, x + 144, 66)[::-1]
        pen.hatch(field, colour, gap=7, weight=5, opacity=0.95, angle=-62 if x % 20 else 30, spill=3)


def tree(pen, leaves, fruit=None):
    shape(pen, blob("-13,10! -7,-20 -8,-48 -22,-72! -3,-60! 2,-80! 8,-58! 22,-70! 8,-42 8,-18 15,10!"), "#dcc3a0", 5)
    shape(pen, puffy(pen, 0, -100, 50, 38, 9), leaves, 16)
    for x, y in ((-26, -104), (8, -120), (24, -92), (-6, -86)):
        pen.line(scallops([(x + 12, y), (x + 2, y + 2), (x - 8, y)]), tones(leaves).dark, 1.6)
        if fruit:
            pen.dot(x + 8, y - 10, 4.6, fruit)


def windmill(pen):
    shape(pen, blob("-34,14! -20,-92! 20,-92! 34,14!"), "#faf0da", 12)
    shape(pen, blob("-26,-90! -16,-112 0,-120 16,-112 26,-90!"), "#f0b8ac")
    window(pen, 0, 6, 18, 30, "#d8bc9c")
    window(pen, 2, -44, 11, 17, LAMP)
    for turn in (25, 115, 205, 295):
        with pen.at(0, -96, turn=turn):
            shape(pen, box(18, 0, 82, 19), "#fffdf4", 0)
            pen.lines("0,0 84,0", "#c7ab8c", 3.4)
            pen.lines("34,0 34,19|50,0 50,19|66,0 66,19|18,10 82,10", "#d9c7ac", 1.4)
    pen.dot(0, -96, 5, "#c7ab8c")


def cottage(pen):
    pen.line(curve("26,-88 22,-102 34,-110 38,-100 28,-104 32,-124 52,-130 54,-120 46,-126 62,-146"), PENCIL, 1.8, 0.8)
    shape(pen, box(18, -84, 32, -52), "#e8c4b4", 4)
    shape(pen, box(-42, -38, 42, 16), "#fdf3dc")
    shape(pen, blob("-54,-34! -32,-74! 32,-72! 54,-34! 0,-36"), "#f2bcae")
    for y in (-60, -47):
        pen.line(scallops([(x, y) for x in range(32, -33, -16)], 0.35), "#dfa39c", 1.5)
    window(pen, -18, 10, 18, 34, "#b7cfe2")
    shape(pen, box(8, -24, 28, -6), "#fff0b0", 0)
    pen.fill(box(9, -23, 27, -7), LAMP)
    pen.lines("18,-24 18,-6|8,-15 28,-15", "#d9c7ac")


def sheep(pen):
    pen.lines("-9,-6 -9,5|8,-6 9,5", "#a3a5b8", 2.6)
    shape(pen, puffy(pen, 0, -14, 15, 9, 8), "#ffffff", 4)
    pen.dot(18, -15, 6, "#a9abc0", 7)
    pen.dot(20, -17, 1.5, WHITE)


def middle(pen):
    hill = Ridge(205, (2, 30, 2.2), (3, 16, 0.3), (7, 4, 0))
    for x, scale, picture in ((1010, 1.05, windmill), (400, 0.9, cottage)):
        with pen.at(x, hill(x), scale):
            picture(pen)
    for x, scale, leaves, fruit in ((110, 0.62, "#bfe0ac", None), (490, 0.72, "#b4dcb4", "#f5b4a8"), (720, 0.55, "#f8d8dc", WHITE),
                                    (1230, 0.8, "#bfe0ac", None), (1300, 0.55, "#d4e8a4", None)):
        with pen.at(x, hill(x), scale):
            tree(pen, leaves, fruit)
    hill.draw(pen, tones("#cfe8ae", "#3f8a58"))
    for x in range(552, 690, 17):
        pen.line([(x, hill(x) + 8), (x + pen.vary(2), hill(x) - 17)], "#d6c09c", 4)
    for down in (-11, -2):
        pen.line(hill.line(544, 700, down), "#d6c09c", 2.4)
    for x, down, way in ((230, 24, 1), (286, 38, -1), (840, 22, 1), (900, 42, 1), (1120, 34, -1)):
        with pen.at(x, hill(x) + down, 0.85, wide=way):
            sheep(pen)


def near(pen):
    bank = Ridge(118, (3, 13, 1), (5, 8, 0))
    for x, scale, fruit in ((250, 1.55, "#f4a79c"), (1090, 1.3, None)):
        with pen.at(x, bank(x), scale):
            tree(pen, "#aedb9c", fruit)
    for x, radius in ((40, 40), (330, 34), (560, 46), (622, 30), (880, 38), (1160, 42), (1370, 28)):
        shape(pen, puffy(pen, x, bank(x) - 2, radius, radius * 0.7, 9), "#a9d8a4", 10)
        for _ in range(4):
            pen.dot(x + pen.vary(radius * 0.7), bank(x) - radius * 0.42 + pen.vary(7), 3, "#fdf0f0")
    for x, height in ((730, 66), (764, 46), (1280, 58), (450, 44)):
        y = bank(x) - height
        pen.line(curve([(x - 3, y + height + 4), (x + 3, y + height / 2), (x, y)]), "#9ccb94", 2.6)
        pen.dot(x, y, 15, WHITE, opacity=0.75)
        for angle in range(0, 360, 36):
            pen.line([(x, y), polar(x, y, 14, angle)], "#c5d3c4", 1.2)
    bank.draw(pen, tones("#b9df98", "#2f7a58"))
    for x in range(20, 1440, 57):
        with pen.at(x + pen.vary(18), bank(x) + 55 + pen.vary(28)):
            pen.lines("-2,0 -6,-8|0,0 0,-11|2,0 7,-8", "#95c486", 1.7)


def flower(pen, x, height, colour, radius=4.6):
    pen.line(curve([(x, 3), (x + 1.8, -height / 2), (x, -height)]), GREEN.dark, 2)
    pen.patch(blob(f"{x + 1},-3! {x + 4},-9 {x + 9},-10! {x + 6},-4.5"), GREEN.base, 1.1)
    pen.patch(scallops([polar(x, -height, radius * 0.75, a) for a in range(-54, 307, 72)], 0.8), colour, 1.2)
    pen.dot(x, -height, radius * 0.45, YELLOW.dark)


def daisies(pen):
    flower(pen, -7, 20, WHITE, 5.2)
    flower(pen, 7, 13, WHITE)


def toadstools(pen):
    for x, scale in ((-4, 1), (9, 0.62)):
        with pen.at(x, 1, scale, pen.vary(10)):
            pen.patch(blob("-4,1! -2.5,-10! 2.5,-10! 4,1!"), CREAM.base, 1.3)
            pen.patch(blob("-10,-9 -6,-16.5 0,-19 6,-16.5 10,-9 0,-8"), RED.light, 1.4)
            for dx, dy in ((-4.5, -12.5), (1, -15.5), (5, -11.5)):
                pen.dot(dx, dy, 1.6, WHITE)


def shrub(pen):
    leaves = scallops(poly("-19,3 -15,-9 -3,-16 11,-11 19,3"), 0.42)
    pen.colour(leaves, GREEN._replace(base="#86cf5c"), 4)
    pen.line(leaves, "#2f7440", 1.6)
    for x, y in ((-9, -7), (1, -12), (10, -5)):
        pen.dot(x, y, 1.9, PINK.light)


def snail(pen):
    pen.patch(blob("-12,1! -6,-3 6,-3 8,-10 12,-10 12,-2 9,1!"), CREAM.base, 1.3)
    pen.lines("9,-11 8,-15|11.5,-11 13.5,-15", weight=1.1)
    pen.patch(oval(-1, -8, 7), PURPLE.light, 1.4)
    pen.line(spiral(-1, -8, 5.5, 1.7), PURPLE.dark, 1.1)


def stones(pen):
    pen.shape(blob("-12,2! -9,-7 0,-9 5,2!"), STEEL, 3, 1.5)
    pen.shape(blob("2,2! 5,-4 11,-4 13,2!"), STEEL, 2, 1.5)


def ivy(pen):
    stem = curve("-10,-30 2,-14 -4,4 8,28")
    pen.line(stem, "#a4b07c", 1.8)
    for i, (x, y) in enumerate(stem[3::6]):
        with pen.at(x, y, turn=20 if i % 2 else 160):
            pen.fill(blob("0,0! 7,-5 15,0! 7,5"), "#b4cc8c")


def cave_painting(pen):
    pen.outline(blob("-20,0 -12,-11 10,-10 16,-2 8,7 -14,8"), OCHRE, 2)
    pen.lines("-14,8 -16,20|-6,8 -6,20|8,7 10,20|13,-7 21,-16 27,-12|21,-16 18,-27|21,-16 26,-26|-20,-2 -27,-7", OCHRE, 2)


def tally(pen):
    pen.lines("-15,-11 -16,11|-6,-12 -6,11|3,-11 2,12|12,-12 12,10|-22,6 19,-6", OCHRE, 2)


def glow_worms(pen):
    for x, y in ((-22, 2), (-7, 20), (9, -6), (23, 12)):
        pen.line([(x, -28), (x, y)], OCHRE, 1.1, 0.7)
        pen.dot(x, y, 8, "#f4fcc0", opacity=0.6)
        pen.dot(x, y, 3, "#fffff0")


def burrow(pen):
    pen.fill(oval(0, 2, 24, 21), "#ccb08c", wobble=1)
    for side in (-1, 1):
        pen.dot(side * 6, -9, 4, "#f8f0e0", 12)
    pen.dot(0, 10, 13, "#f8f0e0", 11)
    for x in (-5, 5):
        pen.dot(x, 8, 1.4, OCHRE)
    pen.dot(0, 13, 2, "#ecb0a8", 1.4)


def bracket_fungi(pen):
    for x, y, radius in ((-10, -12, 15), (12, 3, 12), (-6, 18, 9)):
        shape(pen, arc(x, y, radius, 180, 360, radius * 0.65), "#eebca4", 0)
        pen.dot(x - radius / 3, y - radius / 3, 1.6, "#fbeedc")


def draw():
    draw_sky_things("themes/green", lambda pen: sun(pen, 0, 0, 46, "#ffe27a", "#ffd06a"),
                    lambda pen: cloud(pen, 0, 0, 0.95, "#a8cdea"), lambda pen: paper_plane(pen, 0, 0, PENCIL),
                    (rainbow, balloon, lambda pen: birds(pen, -34, 0, PENCIL), noughts_and_crosses,
                     lambda pen: birds(pen, -17, 0, PENCIL, 2)))
    draw_theme("green", paper, (far, middle, near), (Crayon("#e4cca4", "#f4e4c4", "#bfa07c"), masonry),
               (ivy, lambda pen: crack(pen, OCHRE), cave_painting, tally, glow_worms, burrow, bracket_fungi,
                lambda pen: lantern(pen, OCHRE)),
               (daisies, shrub, lambda pen: flower(pen, 0, 18, PINK.base, 5.6), toadstools, stones, snail))
