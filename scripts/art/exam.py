"""Red: a marked exam paper, late in the afternoon."""
from geometry import arc, blob, box, curve, oval, polar, poly, rounded
from landscape import HEIGHT, LAMP, Ridge, birds, cloud, draw_theme, pinned, shape, sheet, sky, sun, window, write
from palette import CREAM, PURPLE, STEEL, TEAL, Crayon, tones
from sky_things import draw_sky_things

ANSWER = "#9c8cc0"
MARKING = "#ec8494"
CHALK = "#eef6f0"
AFTERNOON = ((0, "#e4dcf6"), (26, "#f4e4f2"), (50, "#fff0e4"), (80, "#f8e8ec"), (100, "#e4dcf6"))


def marked_sum(pen, text, x, y, right):
    write(pen, text, x, y, 23, ANSWER, 2.2, pen.vary(3))
    with pen.at(x + len(text) * 19 + 22, y - 10):
        if right:
            pen.line(curve("-12,0 -4,11! 6,-6 22,-20"), MARKING, 3.8)
        else:
            pen.lines("-10,-12 11,12|12,-13 -11,11", MARKING, 3.6)


def paper(pen):
    stops = "".join(f'<stop offset="{at}%" stop-color="{colour}"/>' for at, colour in AFTERNOON)
    pen.definitions = (f'<defs><linearGradient id="afternoon" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{HEIGHT}">'
                       f"{stops}</linearGradient></defs>\n")
    sheet(pen, "url(#afternoon)")
    sky(pen, "#c4b0e8", ((300, 60, 320, 50), (1100, 80, 300, 55)), 0.3)
    sky(pen, "#ffb8a8", ((760, 320, 420, 50), (60, 300, 170, 35)), 0.3)
    pen.marker([(90, -9), (90, HEIGHT + 9)], MARKING, 1.6, 0.7, wobble=0)


def top_mark(pen):
    write(pen, "A+", -40, 30, 54, MARKING, 5, -10)
    pen.line(arc(0, -4, 66, -60, 330, 52), MARKING, 3.6, wobble=1.5)


def score(pen):
    write(pen, "9/10", -40, 0, 25, MARKING, 2.8, -8)
    pen.lines("-44,10 40,-2|-36,17 34,7", MARKING, 2.4)


def clock_tower(pen):
    shape(pen, box(-30, -160, 30, 20), "#d8bcdc")
    shape(pen, blob("-38,-158! -14,-186 0,-222! 14,-186 38,-158!"), "#c4a8d4")
    shape(pen, oval(0, -124, 21), LAMP, 0)
    pen.lines("0,-139 0,-124 -10,-119", ANSWER, 2.2)
    window(pen, 0, -56, 15, 30, LAMP)


def far(pen):
    x = 0
    while x < 1400:
        width, height = pen.random.choice((70, 90, 120)), 300 + pen.vary(26)
        shape(pen, box(x + width - 26, -height - 34, x + width - 14, -height), "#d4b8d8", 0)
        shape(pen, box(x, -height, x + width, -240), "#e0c4dc")
        shape(pen, rounded(poly(f"{x - 6},{-height} {x + 22},{-height - 27} {x + width - 22},{-height - 27} {x + width + 6},{-height}"), 3),
              "#ccb0d8", 0)
        for across in range(x + 18, x + width - 10, 26):
            window(pen, across, 30 - height, 10, 17, pen.random.choice((LAMP, LAMP, "#ccb0d8")))
        x += width + pen.random.choice((4, 14, 46))
    with pen.at(880, -270):
        clock_tower(pen)
    Ridge(256, (3, 6, 0)).draw(pen, tones("#e8cede"))


def books(pen, count):
    for i in range(count):
        half, x = 52 + pen.vary(12), pen.vary(9)
        with pen.at(x, 8 - i * 25, turn=pen.vary(2)):
            shape(pen, box(-half, -24, half, 0, 5), pen.random.choice(("#e4acc0", "#bcb0e0", "#f0c8ac", "#b4c8d8")), 5)
            if i % 2:
                pen.fill(box(8 - half, -19, half, -5), "#fbeee4")
                pen.lines(f"{14 - half},-14 {half - 4},-14|{20 - half},-9 {half - 4},-9", "#dcc8cc", 1.1)
            else:
                pen.lines(f"{12 - half},-22 {12 - half},-2|{half - 12},-22 {half - 12},-2|-16,-12 16,-12", LAMP, 3)


def owl(pen):
    shape(pen, blob("-20,0 -25,-26 -21,-58! -9,-49! 9,-49! 21,-58! 25,-26 20,0"), "#c8a8c8")
    pen.dot(0, -12, 13, "#f0dce0")
    for x in (-10, 10):
        pen.dot(x, -35, 9.5, "#fff6e0")
        pen.dot(x, -35, 3.4, "#8c78ac")
    pen.fill(poly("-4,-28 4,-28 0,-20"), "#f4c090")
    pen.fill(poly("-28,-56 0,-66 28,-56 0,-47"), ANSWER)
    pen.lines("0,-57 24,-54 25,-40", LAMP, 1.8)


def globe(pen):
    shape(pen, blob("-32,14! -8,-8 -5,-24! 5,-24! 8,-8 32,14!"), "#d8b0b4", 4)
    pen.line(arc(0, -82, 58, -60, 125), "#d0a4ac", 6)
    shape(pen, oval(0, -82, 49), "#c0c8e8", 12)
    for land in ("-34,-104 -14,-120 -4,-104 -16,-90 -8,-72 -16,-50 -26,-76", "10,-112 32,-108 42,-86 28,-80 22,-56 10,-76 14,-94"):
        pen.fill(blob(land), "#cfe0c8")


def hourglass(pen):
    shape(pen, blob("-28,-118! 28,-118! 22,-84 4,-60! 22,-36 28,-2! -28,-2! -22,-36 -4,-60! -22,-84"), "#f6e6f0", 0)
    pen.fill(blob("-19,-86! 19,-86! 0,-60!"), "#f8cf9c")
    pen.fill(blob("-26,-3! 0,-28 26,-3!"), "#f8cf9c")
    pen.lines("0,-62 0,-26", "#f8cf9c", 2)
    for y in (-128, -4):
        shape(pen, box(-38, y, 38, y + 12, 4), "#d0a4b4", 0)


def middle(pen):
    desk = Ridge(186, (2, 8, 1))
    for x, picture in ((130, lambda pen: books(pen, 5)), (420, globe), (690, lambda pen: books(pen, 2)), (1060, hourglass),
                       (1270, lambda pen: books(pen, 3))):
        with pen.at(x, desk(x)):
            picture(pen)
    with pen.at(130, desk(130) - 116):
        owl(pen)
    desk.draw(pen, tones("#e0c2da"))


def lamp(pen):
    pen.lines("62,-140 72,-112|78,-148 102,-128|88,-164 116,-160", LAMP, 4)
    pen.marker(poly("0,0 -34,-100 34,-186"), "#ac90c0", 7)
    pen.dot(-34, -100, 8, "#c4a8d4")
    pen.dot(58, -162, 13, "#fff8dc")
    shape(pen, blob("22,-146! 20,-182 36,-200 60,-198 90,-178!"), "#e8a0b0")
    shape(pen, blob("-38,8! -24,-12 24,-12 38,8!"), "#e8a0b0", 5)


def big_apple(pen):
    pen.line(curve("0,-56 2,-70 8,-78"), "#ac8898", 4)
    shape(pen, blob("4,-68! 18,-82 34,-78! 22,-66"), "#b8d0b4", 0)
    shape(pen, blob("0,-56! 20,-62 36,-40 28,-6 12,6 0,3 -12,6 -28,-6 -36,-40 -20,-62"), "#eca4ac", 11)
    pen.line(arc(-6, -32, 20, 180, 235), "#fde4e0", 4)


def quill(pen):
    shape(pen, blob("2,-52! 6,-100 34,-146 66,-164! 56,-124 40,-108! 42,-100! 26,-78"), "#fbeaf0", 6)
    pen.line(curve("0,-36 18,-98 60,-156"), "#c4a8cc", 2)
    shape(pen, blob("-14,-48! 14,-48! 14,-36! 32,-26 34,8! -34,8! -32,-26 -14,-36!"), "#aca0d4")


def near(pen):
    desk = Ridge(110, (3, 5, 0))
    for x, picture in ((250, lamp), (640, big_apple), (960, quill), (1260, lambda pen: books(pen, 2))):
        with pen.at(x, desk(x)):
            picture(pen)
    desk.draw(pen, tones("#d4b4d4"))


def small_books(pen):
    for left, top, right, crayon in ((-13, -5, 13, TEAL), (-10, -11.5, 11, PURPLE)):
        pen.patch(box(left, top, right, top + 6.5, 1.5), crayon.light, 1.3)
        pen.lines(f"{left + 4},{top + 3.2} {right - 1},{top + 3.2}", CREAM.light, 2.2)


def crumpled(pen):
    pen.shape(rounded([polar(0, -7, 9 + pen.vary(1.6), a) for a in range(0, 360, 40)], 1.6), CREAM, 3, 1.3)
    pen.lines("-5,-11 0,-7 -3,-2|0,-7 6,-9", STEEL.dark, 1)


def poppy(pen):
    for x, y in ((-5, -19), (6, -12)):
        pen.line(curve([(0, 3), (x * 0.8, y / 2), (x, y)]), TEAL.dark, 1.7)
        pen.patch(blob([(x - 4.5, y - 5, "!"), (x, y - 3, "!"), (x + 4.5, y - 5, "!"), (x + 3.5, y + 1.5), (x - 3.5, y + 1.5)]), PURPLE.light, 1.2)


def lavender(pen):
    for x, y in ((-8, -15), (0, -21), (8, -14)):
        pen.line(curve([(x / 4, 3), (x * 0.7, y / 2), (x, y)]), TEAL.dark, 1.4)
        pen.dot(x, y, 2.6, PURPLE.light, 5.5)


def fern(pen):
    for way, height in ((-1, 13), (1, 17)):
        with pen.at(0, 2, wide=way):
            pen.line(curve(f"0,0 2,{-height * 0.7} 8,{-height} 11,{4 - height} 7,{5 - height}"), "#58a898", 2.2)


def pebbles(pen):
    for x, radius in ((-5, 6), (6, 4)):
        pen.patch(oval(x, -1.5, radius * 1.2, radius), "#e0d0e4", 1.2)


def chalk_graph(pen):
    pen.lines("-22,-24 -22,20 26,20", CHALK, 1.8)
    pen.line(curve("-18,14 -6,-8 6,6 22,-20"), CHALK, 2)


def chalk_cat(pen):
    pen.outline(blob("-17,0 -16,-21! -6,-12! 6,-12! 16,-21! 17,0 9,13 -9,13"), CHALK, 1.8)
    pen.lines("-7,-4 -7,0|7,-4 7,0|-2,5 2,5|-12,5 -26,2|12,5 26,2|-12,8 -24,11|12,8 24,11", CHALK, 1.6)


def chalk_planet(pen):
    pen.scribble(oval(0, 0, 15), "#f4d8b8", 5, 1.8)
    pen.outline(oval(0, 0, 15), CHALK, 1.8)
    with pen.at(0, 0, turn=-18):
        pen.line(arc(0, 0, 30, -55, 235, 8), CHALK, 1.8)


def chalk_pie(pen):
    pen.hatch([(0, 0)] + arc(0, 0, 21, -90, 30), "#f4c8d4", opacity=0.9)
    pen.outline(oval(0, 0, 21), CHALK, 1.8)
    pen.lines("0,-21 0,0 18,10|0,0 -18,10", CHALK, 1.6)


def chalk_house(pen):
    pen.lines("-16,22 -16,-4 0,-24 16,-4 16,22 -16,22 16,-4 -16,-4 16,22", "#f4ecb8", 1.8)


def good_work(pen):
    pinned(pen, "#dce4dc", -5)
    write(pen, "A+", -14, 10, 20, "#dca0a8", 2.6, -5)


def draw():
    draw_sky_things("themes/red", lambda pen: sun(pen, 0, 0, 44, "#ffe0a0", "#ffc898"),
                    lambda pen: cloud(pen, 0, 0, 0.75, "#e8acc4", "#fff6f2"), lambda pen: birds(pen, -34, 0, ANSWER),
                    (score, lambda pen: marked_sum(pen, "7x8=56", -70, 0, True), top_mark,
                     lambda pen: marked_sum(pen, "2+2=5", -70, 0, False), lambda pen: marked_sum(pen, "12/4=3", -70, 0, True)))
    murals = (lambda pen: write(pen, "3x4", -22, 9, 19, CHALK, 2, -6), chalk_graph,
              lambda pen: write(pen, "a+b", -22, 9, 19, CHALK, 2, 5), chalk_cat, chalk_planet, chalk_pie, chalk_house, good_work)
    blackboard = Crayon("#a4bcb8", "#c4d8d0", "#88a0a4"), lambda pen, crayon: None
    draw_theme("red", paper, (far, middle, near), blackboard, murals, (poppy, lavender, fern, pebbles, crumpled, small_books))
