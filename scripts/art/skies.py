"""Morning, dusk and night: a sky to lay over any place's paper, and its sun or moon. Dark papers have their own.

The horizon is usually at y = 385, and on a whole page lower, so each sky keeps its horizon's colour from there down.
"""
from geometry import arc, blob, curve, oval, polar, poly
from landscape import HEIGHT, WIDTH, dashes, sheet, sky, twinkle
from pen import Pen
from sky_things import Picture


def gradient(pen: Pen, *stops: tuple[int, str, float]) -> None:
    """Each stop is a height, a colour and an opacity."""
    tags = "".join(f'<stop offset="{100 * y / HEIGHT:.0f}%" stop-color="{colour}" stop-opacity="{opacity}"/>'
                   for y, colour, opacity in stops)
    pen.definitions = ('<defs><linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
                       f'y2="{HEIGHT}">{tags}</linearGradient></defs>\n')
    sheet(pen, "url(#sky)")


def streak(pen: Pen, x: float, y: float, length: float, colour: str, opacity: float) -> None:
    """A long, level wisp of cloud, with a shorter one under it."""
    for dx, dy, share in ((0.0, 0, 1.0), (length * 0.3, 11, 0.55)):
        with pen.at(x + dx, y + dy, wide=length * share / 100):
            pen.fill(blob("-100,2! -50,-4 -5,-8 45,-4 100,1! 30,5 -40,5"), colour, opacity, wobble=1)


def stars(pen: Pen, count: int, lowest: float, colour: str) -> None:
    """Small, and with four points, so that none is taken for one to collect."""
    for i in range(count):
        x, y = WIDTH * (i + pen.vary(0.5)) / count, 10 + lowest * pen.random.random() ** 1.3
        if i % 5:
            pen.fill(oval(x, y, pen.random.uniform(1, 2)), colour, pen.random.uniform(0.45, 0.9))
        else:
            twinkle(pen, x, y, pen.random.uniform(4, 7), colour)


def constellations(pen: Pen, colour: str) -> None:
    for x, y, points in ((150, 170, "0,0 40,-14 74,-4 104,14 110,50 160,56 168,16"),
                         (700, 70, "0,0 26,36 58,14 88,44 118,4")):
        with pen.at(x, y):
            pen.marker(poly(points), colour, 1, 0.22)
            for x, y in poly(points):
                twinkle(pen, x, y, 5.5, colour)


def pale_morning(pen: Pen) -> None:
    gradient(pen, (0, "#b0d8f4", 0.85), (170, "#dce8f8", 0.85), (290, "#ffe4e0", 0.9), (380, "#fff4bc", 0.92),
             (720, "#fffadc", 0.92))
    sky(pen, "#ffffff", ((300, 90, 300, 50), (1000, 150, 340, 50)), 0.3)
    for x, y, length in ((160, 250, 150), (700, 286, 210), (1120, 240, 170), (1330, 318, 130), (480, 196, 110)):
        streak(pen, x, y, length, "#ffffff", 0.7)


def pale_dusk(pen: Pen) -> None:
    gradient(pen, (0, "#b8b0e8", 0.9), (140, "#e8c0e0", 0.9), (260, "#ffc8b8", 0.9), (370, "#ffe0a4", 0.92),
             (720, "#ffe8bc", 0.92))
    sky(pen, "#a49cdc", ((300, 40, 330, 40), (1100, 50, 300, 45)), 0.25)
    sky(pen, "#ffd0a0", ((760, 250, 420, 40), (60, 270, 170, 35)), 0.3)
    for x, y, length, colour in ((200, 216, 190, "#ffd8b8"), (620, 160, 150, "#f8c4cc"), (860, 270, 220, "#f8b0b4"),
                                 (1250, 200, 170, "#ffd8b8"), (400, 304, 160, "#fcbcac")):
        streak(pen, x, y, length, colour, 0.75)
    stars(pen, 26, 90, "#fff4e4")


def pale_night(pen: Pen) -> None:
    gradient(pen, (0, "#161a44", 0.97), (220, "#262e68", 0.96), (390, "#4c5498", 0.95), (720, "#585c9c", 0.95))
    sky(pen, "#5060b0", ((380, 210, 300, 50), (800, 130, 300, 55), (1240, 70, 260, 45)), 0.16)
    stars(pen, 130, 480, "#dce4ff")
    constellations(pen, "#dce4ff")


def dark_morning(pen: Pen) -> None:
    gradient(pen, (0, "#1c5868", 0.3), (230, "#38787c", 0.45), (390, "#609084", 0.5), (720, "#609084", 0.5))
    for x, y, length in ((160, 250, 150), (700, 286, 210), (1120, 240, 170), (480, 196, 110)):
        streak(pen, x, y, length, "#e0f4e0", 0.13)


def dark_dusk(pen: Pen) -> None:
    gradient(pen, (0, "#281848", 0.7), (200, "#642c60", 0.7), (390, "#a04c4c", 0.72), (720, "#a05448", 0.72))
    for x, y, length in ((200, 216, 190), (620, 160, 150), (860, 270, 220), (1250, 200, 170)):
        streak(pen, x, y, length, "#ffb090", 0.16)
    stars(pen, 26, 110, "#e8d0e0")


def dark_night(pen: Pen) -> None:
    gradient(pen, (0, "#060818", 0.82), (390, "#1c2450", 0.6), (720, "#1c2450", 0.6))
    stars(pen, 110, 480, "#c4d0ec")
    constellations(pen, "#c4d0ec")


def face(pen: Pen, radius: float, colour: str, waking: bool) -> None:
    """High on the disc, since the hills hide its chin. In the morning it yawns."""
    with pen.at(0, -radius * 0.2, radius / 60):
        for side in (-1, 1):
            eye = arc(side * 22, -6, 9, 190, 350) if waking else arc(side * 22, -10, 9, 15, 165)
            pen.line(eye, colour, 2.6)
            pen.dot(side * 38, 10, 9, "#ff9888", 6, 0.45)
        if waking:
            pen.dot(0, 16, 7, colour, 9)
        else:
            pen.line(arc(0, 6, 13, 35, 145), colour, 2.6)


def low_sun(radius: float, disc: str, rim: str, rays: str, strength: float, waking: bool) -> Picture:
    def draw(pen: Pen) -> None:
        for i, angle in enumerate(range(176, 365, 17)):
            reach = radius * (3.5 if i % 2 else 2.7)
            tips = [polar(0, 0, reach * out, angle + turn, reach * out * 0.74)
                    for out, turn in ((0.94, -4), (1, -2), (1, 2), (0.94, 4))]
            pen.fill([(0, 0)] + tips, rays, strength, wobble=1)
        for out in (1.5, 1.25):
            pen.dot(0, 0, radius * out, rays, opacity=strength)
        pen.fill(oval(0, 0, radius), disc)
        pen.scribble(oval(0, 0, radius - 3), rim, 9, 3.5, 0.3, spill=3)
        pen.outline(oval(0, 0, radius), rim, 2.6, wobble=1)
        face(pen, radius, "#c87858" if strength > 0.2 else "#584040", waking)
    return draw


def moon(colour: str, line: str) -> Picture:
    def draw(pen: Pen) -> None:
        for radius in (88, 68):
            pen.dot(0, 0, radius, colour, opacity=0.07)
        crescent = blob("14,-50! -26,-42 -48,-4 -32,38 8,52 46,28! 14,30 -4,20 -8,12! 3,6! -10,-4! -8,-28")
        pen.fill(crescent, colour)
        pen.hatch(crescent, line, gap=4, weight=2, opacity=0.35, rim=(7, -4))
        pen.line(arc(-25, -10, 7, 20, 160), line, 2.4)
        pen.line(curve("-24,16 -17,21 -9,20"), line, 2.2)
        pen.dot(-32, 7, 6, "#f0a898", 4, 0.6)
        dashes(pen, arc(0, 0, 51, -66, 28), colour, 1.2, 2)
    return draw


HOURS: dict[str, tuple[Picture, Picture]] = {
    "pale/morning": (pale_morning, low_sun(56, "#fff2a0", "#ffd070", "#fffce0", 0.5, True)),
    "pale/dusk": (pale_dusk, low_sun(76, "#ffc070", "#f88868", "#fff0b0", 0.3, False)),
    "pale/night": (pale_night, moon("#e4dcb0", "#8c8478")),
    "dark/morning": (dark_morning, low_sun(56, "#b4ac74", "#e4dca8", "#f0ecb0", 0.12, True)),
    "dark/dusk": (dark_dusk, low_sun(76, "#d08458", "#f0b888", "#ffc090", 0.11, False)),
    "dark/night": (dark_night, moon("#c8d0dc", "#6c7890")),
}


def draw() -> None:
    for hour, (tinted_sky, sun) in HOURS.items():
        with Pen(f"skies/{hour}/sky", (0, 0, WIDTH, HEIGHT), repeat=(WIDTH, 0), loose=2) as pen:
            tinted_sky(pen)
        with Pen(f"skies/{hour}/sun", loose=2) as pen:
            sun(pen)
