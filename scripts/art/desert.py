"""Yellow: desert ruins on squared paper."""
from geometry import arc, blob, box, curve, oval, polar, poly, rounded, scallops
from landscape import Ridge, birds, cloud, crack, dashes, draw_theme, lantern, masonry, shape, sheet, sky, sun, window, write
from palette import CREAM, GREEN, ORANGE, PINK, TEAL, WOOD, Crayon, tones
from sky_things import draw_sky_things

PENCIL = "#b3b2c2"
GLYPH = "#c4966c"
STONE = "#f1dcc0"
CARVING = "#d4b294"
JAR = blob("-10,-58! 10,-58! 8,-48 21,-34 18,-10 9,4! -9,4! -18,-10 -21,-34 -8,-48")


def theorem(pen):
    triangle = poly("0,0 110,0 110,-74")
    pen.hatch(triangle, "#bfe6e0", gap=6, weight=3, spill=3)
    pen.outline(triangle, PENCIL, 1.9)
    pen.lines("98,0 98,-12 110,-12", PENCIL)
    for letter, x, y in (("a", 56, 20), ("b", 118, -28), ("c", 40, -46)):
        write(pen, letter, x, y, 19, PENCIL, 1.9)


def protractor(pen):
    pen.outline(arc(0, 0, 66, 180, 360), PENCIL, 1.9)
    pen.line(arc(0, 0, 38, 180, 360), PENCIL, 1.5)
    for angle in range(190, 360, 10):
        pen.line([polar(0, 0, 66, angle), polar(0, 0, 58 if angle % 30 else 52, angle)], PENCIL, 1.3)
    dashes(pen, curve([(0, 0), polar(0, 0, 110, 320)]), "#f0a898")


def carpet(pen):
    shape(pen, blob("-46,6! -20,-4 10,2 34,-8! 52,2! 24,14 -6,9 -30,18!"), "#e9c0dc", 5)
    pen.line(curve("-32,9 -12,3 14,8 38,0"), "#fff3c4", 3)
    pen.lines("-54,10 -90,16|-46,22 -74,27", PENCIL)


def paper(pen):
    sheet(pen, "#fffaea")
    sky(pen, "#ffe3b0", ((420, 175, 300, 110), (1080, 330, 330, 55), (80, 360, 200, 45), (800, 620, 300, 50)))
    sky(pen, "#c8ecec", ((1020, 95, 330, 60), (20, 70, 150, 45)))


def pyramid(pen, size):
    shape(pen, poly(f"{-size},30 0,{-size * 0.92} {size},30"), "#fbe9c2", 0)
    pen.soft(poly(f"{size * 0.28},30 0,{-size * 0.92} {size},30"), tones("#efd2b4"), 0)
    for step in range(1, size // 20):
        y, half = step * 20 - size * 0.92, step * 20 * size / (size * 0.92 + 30)
        pen.lines(f"{-half * pen.random.uniform(0.5, 1)},{y} {half * 0.2},{y + 2}|{-half * 0.4},{y} {-half * 0.4},{y + 14}", "#e6cba6")
    pen.fill(poly(f"-17,{20 - size * 0.92} 0,{-size * 0.92} 17,{20 - size * 0.92}"), "#ffdf8a")


def camel(pen):
    pen.fill(blob("-20,-18 -15,-30 -9,-36 -3,-28 4,-36 11,-26 18,-27 21,-42 30,-42 32,-37 26,-35 22,-20 10,-15 -10,-14"), "#d9bba4")
    pen.lines("-16,-18 -19,3|-10,-16 -8,3|7,-17 5,3|12,-18 16,3|-20,-22 -24,-12", "#d9bba4", 3)


def far(pen):
    dunes = Ridge(290, (2, 14, 1), (5, 11, 0))
    for x, size in ((760, 120), (610, 185), (1290, 140), (1390, 80)):
        with pen.at(x, dunes(x)):
            pyramid(pen, size)
    dunes.draw(pen, tones("#fcebc6", "#b0704a"))
    for x in (150, 215, 275, 990):
        with pen.at(x, dunes(x), 0.85):
            camel(pen)


def column(pen, height, broken=False):
    top = f"-15,{-height} -5,{-height - 9} 3,{2 - height} 15,{-height - 5}" if broken else f"-15,{-height} 15,{-height}"
    shape(pen, rounded(poly(f"-17,20 {top} 17,20"), 3), STONE)
    pen.lines("|".join(f"{x},8 {x},{10 - height}" for x in (-8, 0, 8)), CARVING, 1.4, 0.8)
    if not broken:
        shape(pen, blob(f"-15,{-height}! -23,{-height - 15}! 23,{-height - 15}! 15,{-height}!"), "#bfe0d6", 4)


def temple(pen):
    for x, height, broken in ((-78, 104, False), (-16, 104, False), (46, 104, False), (108, 58, True)):
        with pen.at(x, 0):
            column(pen, height, broken)
    shape(pen, rounded(poly("-108,-119 -112,-146 38,-146 48,-136 66,-132 72,-119"), 3), STONE)
    pen.marker([(x, -128 - 9 * (i % 2)) for i, x in enumerate(range(-100, 36, 10))], "#e8ad94", 2)


def palm(pen):
    shape(pen, blob("-9,14! -2,-50 14,-112! 22,-110! 10,-50 9,14!"), "#e2c49c", 4)
    pen.lines("-6,-14 8,-10|-3,-38 9,-34|2,-62 12,-58|7,-86 16,-82", CARVING)
    for way, turn in ((-1, -22), (1, 24), (-1, 14), (1, -12), (-1, 52), (1, -52)):
        with pen.at(18, -112, turn=turn, wide=way):
            shape(pen, blob("0,0! 22,-17 48,-12 64,10! 46,0! 42,5! 30,-3! 24,3!"), "#bfdfb0", 4)
    for x in (12, 23):
        pen.dot(x, -105, 5.5, "#cfae8c")


def sphinx(pen):
    """A cat, as it was drawn from memory."""
    shape(pen, blob("-86,20! -88,-22 -62,-46 -10,-44 30,-50 44,-18! 84,-16 94,20!"), STONE, 12)
    shape(pen, blob("-6,-36! -2,-84 28,-104 58,-84 62,-36!"), "#c4e0da")
    pen.lines("-4,-48 60,-48|-3,-62 59,-62|0,-76 57,-76", "#fbe6a8", 5)
    shape(pen, blob("8,-70 8,-110! 21,-92! 36,-92! 49,-110! 49,-70 40,-52 17,-52"), "#f8e6ca", 4)
    for x in (19, 38):
        pen.line(arc(x, -76, 5, 10, 170), "#b89478", 2)
    pen.line(scallops([(35, -64), (28.5, -66), (22, -64)]), "#b89478", 1.7)
    pen.line(arc(-56, -4, 24, 190, 350), CARVING, 1.8)
    pen.lines("74,-6 75,6|84,-5 85,6|14,-66 0,-69|43,-66 57,-69", CARVING)


def obelisk(pen):
    shape(pen, poly("-19,20 -12,-140 0,-160 12,-140 19,20"), "#f2d0bc")
    pen.outline(oval(0, -118, 6, 3.5), CARVING, 1.6)
    pen.outline(oval(0, -70, 4, 6), CARVING, 1.6)
    pen.lines("-7,-98 -3,-93 1,-98 6,-93|0,-64 0,-46|-6,-59 6,-59|-7,-32 7,-32 0,-20 -7,-32", CARVING)


def middle(pen):
    dunes = Ridge(200, (2, 20, 4), (3, 14, 1))
    for x, scale, way, picture in ((250, 1, 1, temple), (540, 0.85, 1, palm), (590, 0.62, -1, palm), (900, 1.05, -1, sphinx),
                                   (1130, 0.95, 1, obelisk), (1330, 0.8, -1, palm)):
        with pen.at(x, dunes(x), scale, wide=way):
            picture(pen)
    dunes.draw(pen, tones("#f9dfb0", "#b0603a"))
    for x in range(40, 1440, 130):
        pen.line(dunes.line(x, x + 60, 50 + pen.vary(20)), "#e8c394", 1.8)


def saguaro(pen):
    for limb in ("0,-40 -24,-44 -28,-78", "0,-58 22,-62 25,-96", "0,14 0,-50 1,-118"):
        pen.marker(curve(limb), "#9cc6a4", 22)
        pen.marker(curve(limb), "#b9dcb4", 18)
        pen.line(curve(limb), "#9cc6a4", 1.6)
    pen.fill(scallops([polar(2, -130, 4, a) for a in range(0, 361, 72)], 0.8), "#f8b8c4")


def amphora(pen):
    for side in (-1, 1):
        pen.line(arc(side * 15, -45, 9, 0, 360), "#dba88c", 3)
    shape(pen, JAR, "#f0bc9c")
    pen.marker([(x, -27 - 7 * (i % 2)) for i, x in enumerate(range(-18, 19, 6))], "#fff0d0", 2.2)


def gateway(pen):
    shape(pen, poly("-70,20 -68,-128 -40,-132 -38,-150 30,-152 34,-126 62,-120 70,20 36,20") + arc(0, -70, 36, 0, -180) + [(-36, 20)],
          "#ecd0ac", 9)
    for angle in range(200, 350, 28):
        pen.line([polar(0, -70, 37, angle), polar(0, -70, 57, angle)], CARVING, 1.6)
    pen.lines("-68,-20 -37,-20|-68,-52 -37,-52|37,-30 66,-30|37,-60 64,-60|-52,-20 -52,-52", CARVING)


def near(pen):
    dunes = Ridge(115, (3, 16, 0), (4, 8, 2))
    for x, scale, picture in ((110, 1.1, saguaro), (420, 0.9, amphora), (462, 0.6, amphora), (700, 1.2, gateway), (960, 0.75, saguaro),
                              (1230, 1.2, lambda pen: column(pen, 70, True)), (1300, 1.1, lambda pen: column(pen, 26, True))):
        with pen.at(x, dunes(x), scale, pen.vary(4)):
            picture(pen)
    dunes.draw(pen, tones("#f4d2a0", "#a8503a"))


def pot(pen):
    with pen.at(0, 0, 0.4):
        pen.shape(JAR, ORANGE._replace(base="#e8905a"), 3, 1.5)
        pen.lines("-19,-28 19,-28", TEAL.light, 2.6)


def reeds(pen):
    for x, y in ((-11, -11), (-5, -18), (2, -20), (8, -15), (13, -8)):
        pen.line(curve([(x / 5, 3), (x / 2.2, y / 1.6), (x, y)]), "#a89a48", 1.8)


def rubble(pen):
    for block in (box(-14, -9, 2, 2, 2), box(3, -7, 15, 2, 2), box(-7, -17, 7, -8.5, 2)):
        pen.shape(block, CREAM._replace(base="#f6dca8", dark=WOOD.base), 2, 1.4)


def aloe(pen):
    for turn in (-62, 62, -30, 30, 0):
        with pen.at(0, 2, turn=turn):
            pen.patch(oval(0, -8, 3.2, 8), GREEN.light if turn % 60 else "#8fd0a0", 1.2)


def tablet(pen):
    pen.shape([(-8, 2)] + arc(0, -13, 8, 180, 360) + [(8, 2)], CREAM._replace(dark=WOOD.light), 3, 1.5)
    window(pen, 0, -11, 5, 6, TEAL.base)
    pen.lines("-4,-7 4,-7|-4,-3.5 3,-3.5", WOOD.dark, 1.2)


def desert_rose(pen):
    for x, y in ((-6, -12), (5, -16)):
        pen.line(curve([(0, 3), (x * 0.8, y / 2), (x, y)]), "#88a868", 1.7)
        pen.patch(scallops([polar(x, y, 3.2, a) for a in range(-54, 307, 72)], 0.8), PINK.light, 1)


def watching_eye(pen):
    pen.outline(blob("-22,0! 0,-10 22,0! 0,9"), GLYPH, 2.2)
    pen.dot(0, -0.5, 6, "#8cc4bc")
    pen.line(curve("-22,-13 0,-19 23,-12"), GLYPH, 2.4)
    pen.line(curve("-4,10 -6,24! -2,11! 12,23 21,20 17,15"), GLYPH, 2)


def ibis(pen):
    pen.fill(blob("-20,8! -6,-5 6,-4 8,-20 15,-24 28,-14! 14,-17 13,2 0,9"), GLYPH)
    pen.lines("-2,8 -4,26 3,26|5,7 7,26 14,26", GLYPH, 2)


def cartouche(pen):
    pen.outline(box(-14, -28, 14, 28, 13), GLYPH, 2)
    pen.dot(0, -15, 5, "#e8a488")
    pen.lines("-8,0 -4,-4 0,0 4,-4 8,0|-7,18 0,7 7,18 -7,18", GLYPH, 1.8)


def winged_sun(pen):
    for side in (-1, 1):
        with pen.at(0, 0, wide=side):
            for i, colour in enumerate(("#9cccc0", "#f4dc9c", "#9cccc0")):
                pen.marker(curve(f"8,{i * 5 - 2} 22,{i * 5 - 5} {40 - i * 7},{i * 6 - 10}"), colour, 6)
    pen.dot(0, 1, 10, "#e8a488")


def scarab(pen):
    pen.lines("-10,-4 -21,-14|10,-4 21,-14|-12,6 -23,6|12,6 23,6|-9,15 -18,25|9,15 18,25", GLYPH, 2.2)
    pen.dot(0, -13, 7, GLYPH, 6)
    shape(pen, oval(0, 6, 13, 17), "#9cccc0", 0)
    pen.lines("0,-2 0,22|-11,-2 11,-2", "#f6e2c0", 1.8)


def dancer(pen):
    """The hero, as the ancients knew him."""
    pen.fill(blob("-3,-26! 8,-12 12,2 0,11 -12,2 -7,-13"), "#a8b4d8")
    pen.dot(4, -3, 3.4, "#f6e2c0")
    pen.lines("-4,11 -9,25 -3,25|4,11 9,25 15,25|11,-2 20,-2 20,-12 27,-12|-11,0 -20,0 -20,10 -27,10", GLYPH, 2.2)


def draw():
    draw_sky_things("themes/yellow", lambda pen: sun(pen, 0, 0, 56, "#ffd27a", "#ffbe78"),
                    lambda pen: cloud(pen, 0, 0, 0.75, "#ecc9a4"), carpet,
                    (theorem, protractor, lambda pen: birds(pen, -34, 0, PENCIL),
                     lambda pen: write(pen, "3+4=7", -50, 0, 24, PENCIL, turn=-5), lambda pen: birds(pen, -17, 0, PENCIL, 2)))
    draw_theme("yellow", paper, (far, middle, near), (Crayon("#e8caa4", "#f6e2c0", "#c49c78"), masonry),
               (cartouche, watching_eye, ibis, lambda pen: crack(pen, GLYPH), winged_sun, scarab, dancer,
                lambda pen: lantern(pen, GLYPH)),
               (reeds, desert_rose, rubble, aloe, pot, tablet))
