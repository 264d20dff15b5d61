"""Blue: ice and sky in watercolour."""
from geometry import arc, blob, box, curve, moved, oval, poly, rounded, scallops
from landscape import (FLOOR, LAMP, WIDTH, Ridge, cloud, crack, draw_theme, lantern, masonry, porthole, puffy, shape, sheet, sun,
                       twinkle, window)
from palette import BLUE, INK, ORANGE, RED, SNOW, STEEL, TEAL, WHITE, WOOD, Crayon, mix
from sky_things import draw_sky_things

SHADOW = "#a9c3ea"


def snowflake(pen, x, y, radius, colour=WHITE, weight=2.2):
    first = pen.vary(30)
    for turn in range(0, 360, 60):
        with pen.at(x, y, radius / 10, first + turn):
            pen.lines("0,0 10,0|8.5,-3 5.5,0 8.5,3", colour, weight)


def whale(pen):
    body = blob("-70,-6 -48,-36 0,-34 44,-8 70,-16! 68,-38! 82,-24! 102,-30! 84,-4 50,24 -10,32 -56,22")
    pen.fill(body, "#eef4fd")
    pen.wash(body, "#8fa8e8", 0.4)
    pen.fill(blob("-66,8! -20,14 30,26! -10,32 -52,23"), WHITE, 0.7)
    pen.wash(blob("-8,14! 8,38! 16,16!"), "#8fa8e8", 0.5)
    pen.dot(-40, -6, 2.8, "#7c8cc4")
    pen.line(curve("-68,6 -48,10 -32,5"), "#7c8cc4", 1.8)
    for spout in ("-30,-42 -34,-60 -48,-62", "-28,-42 -24,-66 -10,-66"):
        pen.line(curve(spout), "#9cc4ee", 3)


def paper(pen):
    sheet(pen, "#f3f8fd")
    for x, y, radius, radius_y, colour in ((230, 110, 330, 110, "#a8d4f5"), (760, 70, 350, 100, "#b4c8f5"),
                                           (1230, 160, 290, 130, "#a8d4f5"),
                                           (560, 290, 260, 60, "#f5d0e6"), (1000, 600, 300, 70, "#a8d4f5")):
        pen.wash(puffy(pen, x, y, radius * 0.9, radius_y * 0.8, 11), colour, 0.24)
    for down, colour in ((0, "#8fe8cc"), (30, "#c4b0f2")):
        ribbon = curve("380,150 520,100 660,150 800,110 960,160")
        pen.hatch(moved(ribbon, 0, down) + moved(ribbon, 14, down + 52)[::-1], colour, gap=7, weight=6, opacity=0.3,
                  angle=-82, spill=12)
    for x, y, radius in ((90, 90, 15), (470, 60, 11), (720, 250, 13), (980, 90, 17), (1300, 110, 12), (1370, 280, 16),
                         (1060, 260, 10),
                         (300, 600, 16), (700, 660, 12), (1200, 560, 14)):
        snowflake(pen, x, y, radius, "#a9c8ee" if y > 240 else WHITE)
    for _ in range(16):
        twinkle(pen, 720 + pen.vary(720), 170 + pen.vary(150), 5 + pen.vary(2), WHITE)


def mountain(pen, width, height, colour):
    left = [(-width, 30), (-width * 0.55, -height * 0.42), (-width * 0.4, -height * 0.5), (0, -height)]
    right = [(width * 0.3, -height * 0.62), (width * 0.45, -height * 0.58), (width, 30)]
    outline = rounded(left + right, 22)
    pen.fill(outline, mix(colour, WHITE, 0.45))
    pen.wash(rounded([(0, 8 - height), *right, (width * 0.1, 30), (width * 0.16, -height * 0.3), (-8, -height * 0.55)],
                     14), colour, 0.45)
    hem = [(width * x, -height * y) for x, y in ((0.26, 0.68), (0.1, 0.64), (-0.08, 0.68), (-0.27, 0.65))]
    pen.fill(rounded([hem[-1], (0, -height), hem[0]], 22)[4:-4] + scallops(hem, 0.4), WHITE, 0.92)
    pen.line(outline[3:-3], colour, 1.8, wobble=0.8)


def snowfield(pen, ridge, colour, shade):
    pen.fill(ridge.line() + [(WIDTH + 24, FLOOR), (-24, FLOOR)], colour)
    for left in range(0, WIDTH, 240):
        pen.line(ridge.line(left, left + 240), shade, 2.2, 0.8)
        down = 26 + pen.vary(12)
        pen.wash(ridge.line(left + 12, left + 204, down) + curve([(left + 170, ridge(left + 170) + down + 22),
                                                                  (left + 70, ridge(left + 70) + down + 26)]), shade,
                 0.22)


def far(pen):
    ice = Ridge(262, (3, 8, 0))
    for x, width, height, colour in ((330, 170, 150, "#c8c4f0"), (880, 190, 170, "#c8c4f0"),
                                     (1330, 160, 130, "#c8c4f0"),
                                     (120, 200, 185, "#aec6f0"), (620, 230, 225, "#aec6f0"),
                                     (1110, 200, 180, "#aec6f0")):
        with pen.at(x, -262):
            mountain(pen, width, height, colour)
    snowfield(pen, ice, "#dcebfa", SHADOW)


def fir(pen, colour):
    pen.lines("0,12 0,-20", "#b4aec8", 6)
    for y, half in ((-14, 36), (-42, 28), (-68, 19)):
        tier = curve([(-half, y), (-half * 0.45, y - 18), (0, y - 42, "!"), (half * 0.45, y - 18), (half, y)])
        tier += scallops([(half, y), (half / 3, y + 2), (-half / 3, y + 2), (-half, y)], 0.25)
        pen.fill(tier, colour)
        pen.outline(tier, mix(colour, "#4a78a8", 0.25), 1.5, 0.7)
        pen.fill(blob([(-half * 0.7, y - 9), (-half * 0.3, y - 22), (0, y - 38), (half * 0.4, y - 18), (0, y - 16)]),
                 WHITE, 0.85)


def igloo(pen):
    shape(pen, arc(0, 10, 58, 180, 360, 62), "#f6fbff", 12)
    pen.lines("-53,-12 53,-12|-40,-33 40,-33|-24,-12 -22,-33|14,-12 12,-33|-4,-33 -3,-50|-38,-12 -40,6", SHADOW)
    shape(pen, arc(38, 10, 26, 180, 360, 38), "#f6fbff", 0)
    window(pen, 41, 10, 26, 28, LAMP)


def lighthouse(pen):
    pen.lines("-22,-142 -58,-154|-22,-132 -60,-128|22,-142 58,-154|22,-132 60,-128", LAMP, 4)
    shape(pen, poly("-26,16 -15,-122 15,-122 26,16"), "#fdfdff")
    for stripe in ("-23,-22 -21,-46 20,-56 22,-32", "-19,-72 -17,-94 16,-104 18,-82"):
        pen.fill(poly(stripe), "#f5bcc4")
    shape(pen, box(-12, -148, 12, -122), LAMP, 0)
    shape(pen, blob("-18,-147! 0,-166 18,-147!"), "#f5bcc4", 0)
    pen.lines("-22,-122 22,-122", "#a9b4d8", 4)


def middle(pen):
    hill = Ridge(192, (2, 26, 0.6), (5, 9, 1))
    for x, scale in ((60, 0.7), (112, 0.9), (165, 0.6), (560, 0.65), (610, 0.85), (900, 0.6), (1230, 0.8), (1285, 1),
                     (1340, 0.62)):
        with pen.at(x, hill(x), scale):
            fir(pen, "#b0d8dc")
    for x, picture in ((370, igloo), (1010, lighthouse)):
        with pen.at(x, hill(x)):
            picture(pen)
    snowfield(pen, hill, "#f2f8fe", SHADOW)


def penguin(pen):
    pen.fill(blob("-13,2 -15,-18 -9,-38 2,-42 11,-34 14,-16 12,2"), "#9aa8d0")
    pen.dot(3, -14, 9, WHITE, 15)
    pen.fill(poly("9,-35 20,-31 10,-28"), "#ffcf9c")
    pen.dot(5, -34, 2, WHITE)
    pen.dot(6, 3, 7, "#ffcf9c", 2.4)


def snowman(pen):
    pen.lines("-20,-56 -48,-74|-40,-68 -42,-80|20,-56 48,-68", "#c0b0b0", 2.6)
    for y, radius in ((-16, 33), (-56, 24), (-90, 18)):
        shape(pen, oval(0, y, radius), "#fbfdff", 7)
    pen.marker(curve("-15,-75 0,-71 15,-75! 20,-54"), "#f5b0b8", 7)
    pen.fill(poly("2,-91 22,-87 2,-85"), "#ffc694")
    shape(pen, poly("-21,-102 -12,-105 -14,-128 10,-130 11,-107 20,-107 20,-102"), "#aab2d8", 0)
    for x, y in ((-5, -95), (7, -96), (0, -58), (0, -46)):
        pen.dot(x, y, 2.1, "#8f98c0")


def near(pen):
    drift = Ridge(112, (3, 15, 2), (7, 6, 0))
    for x, scale in ((210, 1.75), (296, 1.15), (840, 1.5), (1400, 1.1)):
        with pen.at(x, drift(x), scale):
            fir(pen, "#9ccfd4")
    with pen.at(590, drift(590)):
        snowman(pen)
    snowfield(pen, drift, "#d6e8f9", "#94b4e4")
    for x, scale in ((1080, 1), (1120, 0.85), (1152, 0.55)):
        with pen.at(x, drift(x), scale):
            penguin(pen)


def sapling(pen):
    pen.lines("0,3 0,-6", WOOD.dark, 3)
    for y, half in ((-4, 11), (-12, 8)):
        pen.patch(rounded([(-half, y), (0, y - 15), (half, y)], 4), TEAL.base, 1.3)
    pen.fill(rounded(poly("-4.5,-18 0,-26 4.5,-18"), 3), WHITE)


def snowballs(pen):
    for x, y in ((-6, -3), (6, -3), (0, -11)):
        pen.shape(oval(x, y, 5.6), SNOW, 2.5, 1.3)


def berries(pen):
    pen.lines("0,3 0,-10 -7,-19|0,-8 8,-15|-1,-12 2,-23", WOOD.dark, 1.7)
    for x, y in ((-7, -19), (8, -15), (2, -23)):
        pen.patch(oval(x, y, 2.5), RED.light, 1)


def boulder(pen):
    pen.shape(blob("-13,2! -10,-9 2,-12 12,-5 13,2!"), STEEL, 3, 1.5)
    pen.patch(blob("-11,-7 -6,-13 4,-14 11,-7 4,-7.5 -3,-6"), WHITE, 1.2)


def frost_flower(pen):
    pen.line(curve("0,3 1.5,-6 0,-12"), BLUE.dark, 1.6)
    snowflake(pen, 0, -17, 7.5, BLUE.base, 1.4)


def snow_chick(pen):
    pen.shape(oval(0, -5, 8.5), SNOW, 3, 1.3)
    pen.shape(oval(0, -17, 6), SNOW, 2, 1.3)
    pen.fill(poly("1,-17.5 10,-16 1,-14.5"), ORANGE.base)
    pen.dot(-1.5, -18.5, 1, INK)
    pen.lines("-5,-12 5,-12 7,-6", RED.light, 2.4)


def frozen_fish(pen):
    pen.fill(blob("-22,0! -6,-10 10,-2! 21,-9! 20,9! 10,2! -6,10"), "#a4bce6")
    pen.dot(-13, -2, 1.8, WHITE)


def frost_fern(pen):
    stem = curve("-14,28 -6,2 12,-26")
    pen.line(stem, WHITE, 2)
    for i, (x, y) in enumerate(stem[4::5]):
        pen.lines(f"{x - 15 + i * 2},{y - 8} {x},{y} {x + 16 - i * 2},{y - 1}", WHITE, 1.6)


def bubbles(pen):
    for x, y, radius in ((-12, 14, 9), (9, -2, 6), (-4, -20, 4), (18, 20, 3)):
        pen.outline(oval(x, y, radius), WHITE, 1.6)


def frozen_whale(pen):
    with pen.at(-5, 6, 0.38):
        whale(pen)


def calf(pen):
    with pen.at(0, 0, 0.45, -10):
        whale(pen)


def draw():
    draw_sky_things("themes/blue", lambda pen: sun(pen, 0, 0, 40, "#fff4c0", "#f8e4a0"),
                    lambda pen: cloud(pen, 0, 0, 0.8, "#b4c8f0"), calf,
                    (lambda pen: snowflake(pen, 0, 0, 22), whale, lambda pen: snowflake(pen, 0, 0, 26),
                     lambda pen: snowflake(pen, 0, 0, 18, SHADOW), calf))
    murals = (lambda pen: snowflake(pen, 0, 0, 20), lambda pen: crack(pen, WHITE), frozen_fish,
              lambda pen: porthole(pen, "#a4bce6", "#fdf4d4"), frost_fern, bubbles, frozen_whale,
              lambda pen: lantern(pen, "#a4b4dc"))
    draw_theme("blue", paper, (far, middle, near), (Crayon("#c4d6f2", "#e0ecfc", "#98b0dc"), masonry), murals,
               (sapling, frost_flower, boulder, berries, snowballs, snow_chick))
