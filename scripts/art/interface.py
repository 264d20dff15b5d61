"""Particles, the HUD's icons, menu furniture, the logo and the program's icon. Origins are at centres.

What is drawn in white takes its colour from the game.
"""
import hero
from geometry import arc, blob, box, curve, divided, moved, oval, polar, poly, rounded, scallops, star
from palette import BLUE, CREAM, GREEN, HERO, INK, ORANGE, PAPER, PINK, RED, SLATE, STEEL, WHITE, WOOD, YELLOW
from pen import Pen


def splash(pen, radius, arms=8):
    knots = []
    for i in range(arms):
        angle, reach = 360 * i / arms + pen.vary(8), radius * pen.random.uniform(0.8, 1.15)
        knots += [polar(0, 0, radius * 0.58, angle - 180 / arms), polar(0, 0, reach * 0.88, angle - 9),
                  polar(0, 0, reach, angle), polar(0, 0, reach * 0.88, angle + 9)]
    return blob(knots)


def dust(pen):
    puff = scallops([polar(0, 0, 6.5, a) for a in (0, 80, 150, 215, 290, 360)], 0.45)
    pen.fill(puff, WHITE)
    pen.outline(puff, SLATE.light, 1.3)


def droplet(pen):
    pen.fill(oval(0, 0, 4.2), HERO.base, wobble=0.3)
    pen.dot(-1.2, -1.4, 1.2, HERO.light)


def sparkle(pen):
    glint = rounded(star(0, 0, 10, 3.6, 4), 1.5)
    pen.fill(glint, WHITE)
    pen.outline(glint, "#f0a060", 1.3, wobble=0)


def scrap(pen, turn):
    with pen.at(0, 0, turn=turn):
        pen.fill(poly("-4.6,-2.8 5,-2.2 4.2,2.8 -5,2.2"), WHITE)
        pen.outline(poly("-4.6,-2.8 5,-2.2 4.2,2.8 -5,2.2"), STEEL.dark, 1, wobble=0)


def ring(pen):
    for angle in range(0, 360, 40):
        pen.line([polar(0, 0, 15, angle), polar(0, 0, 23 + pen.vary(2), angle)], WHITE, 3)


def splat(pen):
    pen.colour(splash(pen, 27, 9), HERO, 4)
    for angle in (20, 95, 170, 230, 310):
        pen.dot(*polar(0, 0, 32 + pen.vary(3), angle), 2.4 + pen.vary(0.8), HERO.base)


def spot(pen):
    pen.fill(oval(0, 0, 8), WHITE, wobble=0.3)


def big_star_empty(pen):
    outline = rounded(star(0, 1, 28, 15), 5.5)
    pen.fill(outline, WHITE, 0.6)
    pen.hatch(outline, STEEL.base, gap=5, opacity=0.7)
    pen.outline(outline, STEEL.dark, 2.6)


def clock(pen):
    pen.shape(box(-4, -20, 4, -14, 1.5), RED, 0, 2)
    pen.shape(oval(0, 1, 15.5), BLUE, 3)
    pen.patch(oval(0, 1, 11), WHITE, 1.3)
    pen.marker(poly("0,-6.5 0,1 5.5,4"), INK, 2.2)


def hourglass(pen):
    glass = blob("-11,-15! 11,-15! 9,-7 2.5,0! 9,7 11,15! -11,15! -9,7 -2.5,0! -9,-7")
    pen.fill(glass, "#e2f4ff")
    pen.fill(poly("-8,-7 8,-7 1,1 1,7 10,15 -10,15 -1,7 -1,1"), ORANGE.base)
    pen.outline(glass, weight=2.1)
    for y in (-19, 14):
        pen.shape(box(-14, y, 14, y + 5, 2), RED, 0, 2)


def hatching(pen):
    pen.fill(box(-4, -4, 52, 52), WHITE, 0.22)
    for x in range(-48, 60, 12):
        pen.line([(x - 4, 52), (x + 52, -4)], WHITE, 3.2, wobble=0, taper=False)


def blot(pen):
    pen.shape(splash(pen, 18, 7), HERO, 3, 2)
    pen.lines("-7,-4 -2,1|-2,-4 -7,1|2,-4 7,1|7,-4 2,1", WHITE, 1.9)


def padlock(pen):
    pen.tube([(-8, 0)] + arc(0, -9, 8, 180, 360) + [(8, 0)], STEEL.light, 3.2)
    pen.shape(box(-14, -4, 14, 18, 4), STEEL)
    pen.dot(0, 4.5, 3)
    pen.marker(poly("0,5 0,11.5"), INK, 2.6)


def tick(pen):
    pen.tube(curve("-12,1 -4,11! 3,-2 14,-13"), GREEN.base, 4.6)


def cross(pen):
    strokes = curve("-11,-11 0,-1 11,12"), curve("11,-12 -1,0 -11,11")
    for colour, weight in ((INK, 8), (RED.base, 4.6)):
        for stroke in strokes:
            pen.marker(stroke, colour, weight)


def pointer(pen):
    """A crayon that points to the right."""
    wax = blob("-19,-7! 6,-7! 7,-5.5! 18,-2! 19.5,0 18,2! 7,5.5! 6,7! -19,7! -21,0")
    pen.colour(wax, RED, 3)
    pen.colour(box(-14, -7, 3, 7), PINK, 3)
    pen.lines("-14,-7 -14,7|3,-7 3,7", weight=1.4)
    pen.lines("-10.5,-7 -10.5,7|-0.5,-7 -0.5,7", RED.dark, 2)
    pen.outline(wax, weight=2.2)


def arrow(pen):
    pen.shape(rounded(poly("-8,-12 11,0 -8,12"), 4), YELLOW, 3, 2.2)


def checkbox(pen):
    pen.fill(box(-13, -13, 13, 13), WHITE)
    pen.lines("-15,-13 14,-13.5|13,-15 13.5,14|15,13 -14,13.5|-13,15 -13.5,-14", weight=2.4)


def knob(pen):
    pen.shape(oval(0, 0, 11), ORANGE, 3)
    pen.line(arc(0, 0, 6.5, 190, 260), WHITE, 2)


def node(pen):
    pen.fill(oval(2, 4, 37), INK, 0.2)
    pen.shape(oval(0, 0, 36), CREAM._replace(base=WHITE, dark="#d5d2dc"), 6, 3)
    for angle in range(0, 360, 24):
        pen.line(arc(0, 0, 29.5, angle, angle + 13), weight=1.3, opacity=0.4)


def tape(pen):
    def torn(x, way):
        return [(x + pen.vary(2), y * way) for y in range(-13, 14, 4)]

    strip = torn(46, 1) + torn(-46, -1)
    pen.fill(strip, "#f4dc9a", 0.85)
    pen.hatch(strip, WHITE, gap=11, weight=4, opacity=0.4, spill=0)
    pen.outline(strip, WOOD.dark, 1, 0.35)


def card(pen):
    sheet = box(-90, -90, 88, 86, 5)
    pen.fill(moved(sheet, 4, 6), INK, 0.22)
    pen.fill(sheet, "#fffcf1")
    for stroke in ("-93,-89 0,-90.5 90,-89.5", "87.5,-92 88.5,0 87.5,88", "91,85.5 0,86.5 -91,85.5",
                   "-89.5,89 -90.5,0 -89.5,-92"):
        pen.line(curve(stroke), weight=2.6, wobble=0.6)


def bubble(pen):
    pen.fill(box(-42, -40, 46, 46, 16), INK, 0.2)
    pen.fill(box(-45, -45, 43, 42, 16), WHITE)
    pen.outline(box(-45, -45, 43, 42, 16))


def bubble_tail(pen):
    tail = curve("-9,0 -5,8 -6,15! 4,9 10,0")
    pen.fill([(-9, -3)] + tail + [(10, -3)], WHITE)
    pen.line(tail)


def highlight(pen):
    pen.fill(poly("-66,-17 68,-19 70,-8 66,2 69,9 65,17 -69,19 -67,8 -70,-2"), WHITE, 0.75, wobble=0.9)
    pen.fill(poly("-62,-4 71,-6 67,14 -65,16"), WHITE, 0.5, wobble=0.9)


def keycap(pen):
    pen.fill(box(-22, -20, 22, 22, 7), STEEL.base)
    pen.fill(box(-22, -22, 22, 16, 7), WHITE)
    pen.outline(box(-22, -22, 22, 22, 7), weight=2.2, wobble=0.25)


def track(pen):
    pen.fill(box(-46, -5, 46, 5, 5), WHITE)
    pen.outline(box(-46, -5, 46, 5, 5), weight=2.2, wobble=0.3)


def wipe(pen):
    """The ragged front of a sheet of ink, which lies to the left of it. It repeats downward."""
    knots = [(-4, -6, "!"), (22, -6, "!"), (22, 0)]
    for y, reach in ((20, 70), (58, 44), (98, 92), (140, 56), (182, 78), (220, 40)):
        knots += [(reach * 0.5, y - 9), (reach - 8, y - 11), (reach, y), (reach - 8, y + 11), (reach * 0.5, y + 9),
                  (22, y + 20)]
        pen.dot(reach + 14 + pen.vary(4), y + pen.vary(5), 4 + pen.vary(2), WHITE)
    pen.fill(blob(knots + [(22, 246, "!"), (-4, 246, "!")]), WHITE)


LETTERS = (
    (RED, -232, -5, ("0,-68 1,0 0,58", "-27,-68 0,-71 27,-71", "-27,60 0,58 28,59")),
    (ORANGE, -166, 3, ("0,-14 1,20 0,58", "1,16 16,-8 38,-13 52,6 53,58")),
    (YELLOW, -72, -3, ("0,-74 1,0 0,58", "48,-18 26,6 3,20", "20,13 36,34 54,58")),
    (GREEN, 24, 2, ("0,-76 1,0 0,56", "1,14 16,-10 38,-14 52,4 53,56")),
    (BLUE, 222, 4, ("0,-16 1,40 0,102", "1,6 22,-15 50,-8 59,20 46,48 20,52 2,40")),
)


def logo(pen):
    for start in range(0, 100, 14):
        hop = curve("-190,-98 -120,-128 -40,-104! 30,-134 90,-120 122,-84")
        pen.line(hop[start * len(hop) // 100:(start + 8) * len(hop) // 100 + 1], HERO.base, 3.6)
    for crayon, x, turn, strokes in LETTERS:
        with pen.at(x, 0, turn=turn):
            lines = [curve(stroke) for stroke in strokes]
            for dx, dy, colour, weight in ((4, 6, INK, 32), (0, 0, INK, 33), (0, 0, crayon.dark, 24),
                                           (-1.6, -2, crayon.base, 19)):
                for line in lines:
                    pen.marker(moved(line, dx, dy), colour, weight, wobble=0.9)
            for line in lines:
                for px, py in divided(line, 3)[::2]:
                    pen.line([(px - 6, py + 3 + pen.vary(2)), (px + 3, py - 7 + pen.vary(2))], crayon.light, 1.8, 0.55)
            pen.line(moved(lines[0][1:len(lines[0]) // 3], -5, 0), WHITE, 3.6, 0.85)
    with pen.at(146, 80, 2.85, turn=5):
        hero.figure(pen, feet=((-8, 0, 25), (7, -2, -20)), arms=(215, -50), lift=2, bold=2.1, mouth="grin")
    pen.line(curve("-255,96 -120,90 40,97 186,91"), HERO.base, 7, wobble=1.5)
    for x, y, radius in ((-272, 93, 4.5), (-284, 84, 2.6), (294, -44, 5), (306, -60, 3), (278, -58, 2.4)):
        pen.dot(x, y, radius, HERO.base)


def icon(pen):
    page = box(-60, -60, 60, 60, 24)
    pen.fill(page, PAPER)
    for y in range(-40, 50, 18):
        pen.lines(f"-59,{y} 59,{y}", BLUE.light, 1.6)
    pen.lines("-38,-59 -38,40", PINK.base, 1.8)
    turf = curve("-59,43 0,39 59,43")
    pen.colour(turf + arc(36, 36, 24, 20, 90) + arc(-36, 36, 24, 90, 160), GREEN)
    pen.line(turf, weight=4)
    pen.outline(page, weight=4.5)
    with pen.at(0, 46, 1.85, turn=4):
        hero.figure(pen, arms=(205, -40), bold=1.7, mouth="grin")


def draw():
    for frame in range(6):
        with Pen(f"effects/scrap_{frame}") as pen:
            scrap(pen, frame * 30)
    for picture in (dust, droplet, sparkle, ring, splat, spot):
        with Pen(f"effects/{picture.__name__}") as pen:
            picture(pen)
    for picture in (big_star_empty, clock, hourglass, blot, padlock, tick, cross, pointer, arrow, checkbox, knob,
                    node, tape,
                    bubble_tail, logo):
        with Pen(f"interface/{picture.__name__}") as pen:
            picture(pen)
    for picture, x, y in ((card, 96, 96), (bubble, 48, 48), (highlight, 72, 21), (keycap, 24, 24), (track, 48, 9)):
        with Pen(f"interface/{picture.__name__}", (-x, -y, x, y)) as pen:
            picture(pen)
    with Pen("interface/hatching", (0, 0, 48, 48)) as pen:
        hatching(pen)
    with Pen("interface/wipe", (0, 0, 120, 240)) as pen:
        wipe(pen)
    with Pen("../icon", (-64, -64, 64, 64)) as pen:
        icon(pen)
