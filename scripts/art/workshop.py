"""Orange: a workshop on brown cardboard, in chalk and soft pencil."""
from geometry import arc, blob, box, curve, gear, oval, polar, poly, rounded, spiral
from landscape import LAMP, Ridge, cloud, dashes, draw_theme, lantern, paper_plane, pinned, shape, sheet, sun, twinkle, window, write
from palette import SLATE, STEEL, TEAL, WOOD, Crayon, tones
from sky_things import draw_sky_things

CARD = "#efd9b2"
CHALK = "#fffaf0"
TOOL = "#a89c94"
STAMP =  "#c4a382"


def rocket_plan(pen):
    hull = blob("0,-70! 20,-34 22,10 14,40! -14,40! -22,10 -20,-34")
    pen.hatch(hull, CHALK, gap=6, weight=2.4, opacity=0.55)
    for part in (hull, oval(0, -20, 9), poly("-21,12 -38,48 -15,38"), poly("21,12 38,48 15,38")):
        pen.outline(part, CHALK, 2.4)
    pen.lines("-7,48 -9,68|0,48 0,78|7,48 9,68|54,-70 54,44|48,-70 60,-70|48,44 60,44", CHALK, 1.9)
    write(pen, "42", 62, -6, 16, CHALK, 2)


def idea(pen):
    bulb = blob("-9,22! -12,10 -22,-8 -14,-26 0,-30 14,-26 22,-8 12,10 9,22!")
    pen.scribble(bulb, "#fdeaa0", 6, 4, 0.9)
    pen.outline(bulb, CHALK, 2.4)
    pen.lines("-9,28 9,27|-6,34 6,33|-4,20 -7,-4 0,2 7,-4 4,20", CHALK, 2)
    for angle in range(170, 380, 33):
        pen.line([polar(0, -8, 32, angle), polar(0, -8, 45, angle)], CHALK, 2.4)


def shipping_marks(pen):
    for x in (0, 66, 132):
        pen.outline(box(x - 28, -30, x + 28, 30, 5), STAMP, 2.6)
    for x in (-11, 11):
        pen.fill(poly(f"{x},-21 {x + 9},-6 {x + 3},-6 {x + 3},14 {x - 3},14 {x - 3},-6 {x - 9},-6"), STAMP)
    pen.fill(arc(66, -20, 13, 0, 180, 22), STAMP)
    pen.fill(arc(132, -2, 20, 180, 360, 18), STAMP)
    pen.lines("-19,20 19,20|66,0 66,19|56,20 76,20|132,-2 132,17 128,21 124,17", STAMP, 3)


def label(pen):
    pen.fill(box(-62, -36, 62, 36, 4), "#f8efdc")
    x = -50
    while x < 50:
        width = pen.random.choice((1.5, 1.5, 3, 5))
        pen.fill(box(x, -25, x + width, 8), "#c2b4a8")
        x += width + pen.random.choice((2, 3))
    write(pen, "4815 62", -46, 27, 12, "#c2b4a8", 1.6)


def paper(pen):
    sheet(pen, CARD)
    pen.fill(box(668, -8, 742, 728), "#f3dfb0", 0.8)
    pen.hatch(box(672, 0, 738, 720), CHALK, gap=34, weight=6, opacity=0.3, spill=0)
    pen.marker([(705, -9), (705, 729)], STAMP, 1.6, 0.6, wobble=0)
    pen.line(arc(1400, 250, 44, 20, 330), "#cfae84", 5, 0.6, wobble=1)
    for x, y in ((90, 110), (1060, 90), (1090, 240), (430, 80), (800, 60), (800, 620)):
        twinkle(pen, x, y, 9, CHALK)


def far(pen):
    wall = "#dfc29c"
    for x, height in ((150, 440), (205, 400), (760, 420), (1290, 410)):
        shape(pen, poly(f"{x - 17},-280 {x - 12},{-height} {x + 12},{-height} {x + 17},-280"), "#dfbc9c", 6)
        pen.lines(f"{x - 12},{18 - height} {x + 12},{18 - height}|{x - 13},{40 - height} {x + 13},{40 - height}",
                  "#f6ead4", 7)
        cloud(pen, x + 30, -height - 24, 0.42, "#f8eedc", "#f6ead4")
    pen.lines("1000,-280 1000,-452|1016,-280 1016,-452|950,-436 1170,-436|950,-450 1150,-450 1170,-436|1140,-436 1140,-388", STAMP, 2.2)
    pen.marker([(1000 + 16 * (i % 2), -290 - 15 * i) for i in range(11)], STAMP, 1.5)
    pen.marker([(956 + 14 * i, -436 - 14 * (i % 2)) for i in range(14)], STAMP, 1.5)
    shape(pen, box(1122, -388, 1158, -362), "#e4c49c", 4)
    for left, right, height in ((40, 290, 325), (310, 420, 372), (440, 720, 312), (700, 900, 345), (920, 1200, 300),
                                (1210, 1440, 335)):
        roof = [(x + dx, -height - dy) for x in range(left, right - 49, 50) for dx, dy in ((0, 0), (50, 22), (50, 0))]
        shape(pen, rounded([(left, -250), *(roof if right - left > 200 else [(left, -height)]), (right, -height),
                            (right, -250)], 4), wall, 10)
        for x in range(left + 26, right - 14, 36):
            window(pen, x, 42 - height, 14, 24, pen.random.choice((LAMP, "#cbae8c")))
    Ridge(256, (4, 2, 0)).draw(pen, tones(wall, "#6a4a3a"))


def cog(pen, x, y, radius, teeth, colour):
    shape(pen, rounded(gear(x, y, radius, teeth, pen.vary(20)), 3), colour, 9)
    dark = tones(colour).dark
    pen.outline(oval(x, y, radius * 0.62), dark, 1.8)
    for angle in range(0, 360, 72):
        pen.dot(*polar(x, y, radius * 0.4, angle), radius * 0.11, dark)
    pen.dot(x, y, radius * 0.14, CHALK)


def robot(pen):
    for limb in ("-40,-80 -66,-66 -68,-36", "40,-80 68,-96 72,-128", "-18,-30 -18,20", "18,-30 18,20"):
        pen.marker(curve(limb), "#b4b0a8", 11)
    pen.line(arc(73, -140, 11, -40, 220), "#b4b0a8", 6)
    shape(pen, box(-42, -96, 42, -24, 9), "#aed2d4", 10)
    pen.lines("0,-150 0,-170", "#b4b0a8", 3)
    pen.dot(0, -173, 6, "#eeb0a0")
    shape(pen, box(-33, -152, 33, -100, 12), "#c2e0de")
    for x in (-14, 14):
        pen.dot(x, -131, 9, CHALK)
        pen.dot(x + 2, -131, 3.6, "#98a0a4")
    pen.line(arc(0, -119, 13, 30, 150, 9), "#98a0a4", 2.2)
    pen.fill(blob("0,-46! -15,-62 -9,-73 0,-67! 9,-73 15,-62"), "#eeb0a0")


def boiler(pen):
    pipe = curve("30,-70 96,-70! 104,-62! 104,20")
    pen.marker(pipe, "#c9a88c", 17)
    pen.marker(pipe, "#e2c2a0", 12)
    shape(pen, box(-46, -138, 46, 30, 34), "#eeb890", 13)
    for y in (-104, -24):
        for x in range(-36, 37, 12):
            pen.dot(x, y, 2, "#bf9878")
    shape(pen, oval(0, -66, 22), CHALK, 0)
    pen.lines("0,-66 11,-79", "#e09884", 2.6)
    pen.line(arc(0, -66, 16, 160, 380), STAMP, 1.4)


def middle(pen):
    for x, y, radius, teeth, colour in ((120, -215, 92, 12, "#eccb84"), (250, -280, 58, 8, "#b2d4c6"),
                                        (330, -205, 52, 8, "#eeb49c"),
                                        (1130, -205, 74, 10, "#b2d4c6"), (1232, -262, 46, 7, "#d4bcd4")):
        cog(pen, x, y, radius, teeth, colour)
    for x, picture in ((560, boiler), (880, robot)):
        with pen.at(x, -195):
            picture(pen)
    Ridge(186, (3, 1.5, 0)).draw(pen, tones("#d2b48e", "#6a4a3a"))
    for x in range(30, 1440, 60):
        pen.dot(x, -158, 2.6, "#b4946f")


def pencil_jar(pen):
    for x, turn, colour in ((-14, -14, "#e8a898"), (0, 2, "#ecd48c"), (14, 16, "#a8c8c4")):
        with pen.at(x, -40, turn=turn):
            shape(pen, box(-6, -78, 6, 0), colour, 4)
            shape(pen, rounded(poly("-6,-78 0,-97 6,-78"), 3), "#f4e4c8", 0)
    shape(pen, box(-32, -70, 32, 10, 6), "#b8c4c0", 11)
    pen.lines("-31,-56 31,-56|-31,-8 31,-8", "#9ca8a8", 2)


def carton(pen):
    for left, top, right, bottom in ((-70, -62, 20, 8), (24, -44, 84, 8), (-48, -112, 8, -62)):
        shape(pen, box(left, top, right, bottom, 2), "#d9b488", 9)
        pen.fill(box((left + right) / 2 - 7, top, (left + right) / 2 + 7, top + 22), "#f0dcb0")
        pen.lines(f"{left + 8},{bottom - 22} {left + 26},{bottom - 22}|{left + 8},{bottom - 16} {left + 20},{bottom - 16}", "#b08c68")


def paint_tin(pen):
    pen.line(arc(0, -52, 36, 180, 360, 40), "#a8a098", 2.4)
    shape(pen, box(-36, -62, 36, 8, 4), "#d0ccc0", 10)
    pen.fill(blob("-36,-62! 36,-62! 36,-50 24,-46 18,-26 11,-46 -4,-48 -12,-36 -20,-50 -36,-48"), "#9cc8c4")


def spool(pen):
    shape(pen, box(-22, -62, 22, 0), "#e4a89c")
    pen.lines("|".join(f"-21,{y} 21,{y + 4}" for y in range(-56, -8, 7)), "#cc8c88", 1.4)
    for y in (-68, -8):
        shape(pen, box(-31, y, 31, y + 11, 4), "#e4c69c", 0)
    pen.line(curve("22,-30 50,-22 56,-44 44,-40 66,-8 110,-2"), "#d8948c", 2)


def near(pen):
    for x, scale, picture in ((170, 1.1, carton), (470, 1.05, pencil_jar), (760, 1, spool), (1060, 1, paint_tin),
                              (1310, 0.75, carton)):
        with pen.at(x, -110, scale):
            picture(pen)
    Ridge(108, (2, 1, 0)).draw(pen, tones("#c8a67e", "#5a3a2a"))
    for x in range(0, 1440, 180):
        pen.line(curve(f"{x},-62 {x + 50},-66 {x + 100},-60 {x + 150},-64"), "#ac8a66", 1.7)


def nut(pen):
    pen.shape(rounded([polar(0, -7, 9.5, a) for a in range(0, 360, 60)], 2), STEEL, 2, 1.5)
    pen.patch(oval(0, -7, 3.6), SLATE.light, 1.2)


def bolt(pen):
    pen.patch(box(-3, -13, 3, 3), STEEL.base, 1.3)
    pen.lines("-3,-3 3,-5|-3,-7 3,-9", weight=1)
    pen.shape(box(-8, -19, 8, -12, 3), STEEL, 2, 1.4)


def small_cog(pen):
    pen.shape(rounded(gear(0, -6, 12, 7), 1.4), STEEL, 2, 1.4)
    pen.patch(oval(0, -6, 3.4), CARD, 1.2)


def shavings(pen):
    pen.line(spiral(-6, -5, 7, 1.8), WOOD.dark, 2)
    pen.line(spiral(8, -3, 4.6, 1.5), WOOD.dark, 1.7)


def pegboard(pen, crayon):
    for x, y in ((12, 12), (36, 12), (12, 36), (36, 36)):
        pen.dot(x, y, 2, crayon.dark)


def offcuts(pen):
    for plank in (box(-15, -5, 13, 2, 1), box(-9, -11, 15, -5, 1)):
        pen.patch(plank, WOOD.light, 1.2)


def spilt_paint(pen):
    pen.fill(blob("-4,2! 4,-4 18,-3 24,2!"), TEAL.light)
    pen.patch(box(-17, -12, 0, 2, 2), STEEL.base, 1.3)
    pen.patch(oval(0, -5, 3, 7), TEAL.light, 1.2)


def hammer(pen):
    pen.fill(box(-3, -18, 3, 28, 3), "#e4c8a0")
    pen.fill(blob("-17,-25! 6,-26 19,-15! 6,-16 -17,-14!"), TOOL)


def spanner(pen):
    with pen.at(0, 0, turn=20):
        pen.marker(poly("0,-10 0,24"), TOOL, 7)
        pen.marker(arc(0, -20, 8, -50, 230), TOOL, 6)


def set_square(pen):
    pen.marker(poly("-16,-22 -16,20 18,20 -16,-22"), "#b4c4b4", 6)


def note(pen):
    with pen.at(0, 0, turn=-7):
        pen.fill(box(-18, -22, 18, 22), "#ecdcc0")
        pen.lines("-11,-8 11,-8|-11,0 7,0|-11,8 10,8", STAMP)
        pen.dot(0, -18, 2.6, "#dc9c8c")


def blueprint(pen):
    pinned(pen, "#aec4d4", 4)
    pen.outline(gear(-8, 3, 15, 7), CHALK, 1.5)
    pen.outline(gear(16, -6, 8, 5), CHALK, 1.3)
    pen.dot(-8, 3, 3, CHALK)


def dial(pen):
    pen.marker(poly("-34,26 0,26 0,10"), "#bca48c", 9)
    shape(pen, oval(0, -4, 19), "#bcc4b8", 0)
    pen.dot(0, -4, 14, "#f4ead4")
    pen.line(arc(0, -4, 10, -70, 10), "#e0a494", 3.4)
    pen.lines("0,-4 -7,-12", TOOL, 2.2)


def shelf(pen):
    for x, height, colour in ((-20, 20, "#b4ccc0"), (-2, 27, "#e0b0a0"), (18, 16, "#e8d49c")):
        shape(pen, box(x - 7, 12 - height, x + 7, 12, 3), colour, 0)
    pen.lines("-33,14 33,14|-22,14 -22,23|22,14 22,23", "#b08e6a", 3.6)


def draw():
    draw_sky_things("themes/orange", lambda pen: sun(pen, 0, 0, 42, "#fff0c0", CHALK),
                    lambda pen: cloud(pen, 0, 0, 0.7, "#dcc098", "#f8eedc"),
                    lambda pen: paper_plane(pen, 0, 0, STAMP),
                    (rocket_plan, shipping_marks, idea, label, lambda pen: twinkle(pen, 0, 0, 14, CHALK)))
    draw_theme("orange", paper, (far, middle, near), (Crayon("#d0b08a", "#e2c6a2", "#ac8a66"), pegboard),
               (hammer, spanner, set_square, note, blueprint, dial, shelf, lambda pen: lantern(pen, TOOL)),
               (shavings, offcuts, bolt, nut, spilt_paint, small_cog))
