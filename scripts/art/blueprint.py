"""Blueprint: solids and instruments in white construction lines. The lines are fine and dim, and all close a shape or
are dashed, so that none is taken for a pen line."""
from geometry import arc, blob, box, divided, oval, polar, poly, rounded, spiral
from landscape import FLOOR, GLOW, LAMP, WIDTH, Ridge, dashes, draw_theme, sheet, sky, write
from palette import ORANGE, STEEL, TEAL, YELLOW, Crayon, mix
from pen import Pen
from sky_things import Picture, Points, draw_sky_things, placed, stand

SHEET = "#24549c"
LINE = "#78a4dc"
FAINT = "#5484c4"
ON_WALL = "#84b4ec"
FAR, MIDDLE, NEAR = "#2a5ea8", "#204c94", "#193e80"


def face(pen: Pen, outline: Points, colour: str, shaded: bool = False) -> None:
    pen.fill(outline, mix(colour, "#0c2050", 0.2) if shaded else colour)
    if shaded:
        pen.hatch(outline, LINE, gap=7, weight=1.2, opacity=0.4, angle=-45, spill=0, reach=200)
    pen.marker(outline + outline[:1], mix(colour, "#c4e0ff", 0.42), 1.5, wobble=0.25)


def hidden(pen: Pen, points: Points, colour: str = FAINT) -> None:
    dashes(pen, divided(points, 4), colour, 1.4)


def centre_mark(pen: Pen, x: float, y: float) -> None:
    pen.lines(f"{x - 5},{y} {x + 5},{y}|{x},{y - 5} {x},{y + 5}", LINE, 1.2)


def dimension(pen: Pen, half: float, label: str) -> None:
    for side in (-1, 1):
        end = side * half
        pen.lines(f"{side * 18},0 {end},0|{end},-7 {end},7|{end - side * 8},-3 {end},0 {end - side * 8},3", FAINT, 1.3)
    write(pen, label, -5 * len(label), 6, 12, LINE, 1.4)


def tower(height: float, colour: str) -> Picture:
    def draw(pen: Pen) -> None:
        face(pen, poly(f"-36,30 -36,{-height} 8,{14 - height} 8,30"), colour)
        face(pen, poly(f"8,30 8,{14 - height} 40,{-4 - height} 40,30"), colour, True)
        face(pen, poly(f"-36,{-height} -4,{-18 - height} 40,{-4 - height} 8,{14 - height}"), mix(colour, LINE, 0.15))
        for y in range(int(-height) + 24, -8, 26):
            for x in (-28, -11):
                pen.fill(poly(f"{x},{y + x / 3 + 10} {x + 9},{y + x / 3 + 13} {x + 9},{y + x / 3 + 25} "
                              f"{x},{y + x / 3 + 22}"), pen.random.choice((LAMP, LINE)), 0.22)
    return draw


def cylinder(colour: str, domed: bool = False) -> Picture:
    def draw(pen: Pen) -> None:
        face(pen, [(-34, 30), (-34, -84)] + arc(0, -84, 34, 180, 0, 11) + [(34, 30)], colour)
        pen.hatch(box(14, -72, 33, 30), LINE, gap=6, weight=1.2, opacity=0.4, angle=-90, spill=0, reach=200)
        top = arc(0, -84, 34, 180, 360) + arc(0, -84, 34, 0, 180, 11) if domed else oval(0, -84, 34, 11)
        face(pen, top, mix(colour, LINE, 0.15))
        hidden(pen, poly("0,-134 0,10"))
    return draw


def pyramid(pen: Pen) -> None:
    face(pen, poly("-96,22 0,-118 26,30"), FAR)
    face(pen, poly("26,30 0,-118 100,14"), FAR, True)
    hidden(pen, poly("0,-118 -22,4"))


def sphere(colour: str) -> Picture:
    def draw(pen: Pen) -> None:
        face(pen, oval(0, -44, 50), colour)
        pen.hatch(oval(0, -44, 50), LINE, gap=5, weight=1.2, opacity=0.4, spill=0, rim=(-12, -10))
        pen.marker(arc(0, -44, 50, 0, 180, 15), FAINT, 1.4)
        pen.marker(arc(0, -44, 18, 90, 270, 50), FAINT, 1.4)
        hidden(pen, arc(0, -44, 50, 180, 360, 15))
        centre_mark(pen, 0, -44)
    return draw


def land(pen: Pen, ridge: Ridge, colour: str) -> None:
    """Cut in section, as a draughtsman shows the ground."""
    pen.fill(ridge.line() + [(WIDTH + 24, FLOOR), (-24, FLOOR)], colour)
    for left in range(0, WIDTH, 240):
        band = ridge.line(left, left + 240) + ridge.line(left, left + 240, 22)[::-1]
        pen.hatch(band, LINE, gap=9, weight=1.3, opacity=0.3, angle=-45, spill=2)
    pen.marker(ridge.line(), mix(colour, LINE, 0.35), 1.4, wobble=0)


def paper(pen: Pen) -> None:
    sheet(pen, SHEET)
    sky(pen, "#3c70b8", ((350, 130, 320, 80), (1100, 260, 300, 70), (760, 600, 300, 60)), 0.22)
    sky(pen, "#1a4488", ((900, 60, 280, 50), (60, 330, 200, 50)), 0.25)
    for x, y, radius, start in ((240, 420, 330, 215), (1180, 470, 400, 200), (700, -60, 300, 40)):
        dashes(pen, divided(arc(x, y, radius, start, start + 100), 7), "#3c6cb0", 1.4)


def far(pen: Pen) -> None:
    ground = Ridge(272, (2, 10, 0.5), (3, 6, 2))
    stand(pen, ground, (70, 0.9, tower(120, FAR)), (150, 0.8, tower(70, FAR)), (360, 1.1, pyramid),
          (560, 1, cylinder(FAR, True)), (636, 0.9, tower(150, FAR)), (715, 0.7, cylinder(FAR)), (930, 1, sphere(FAR)),
          (1130, 0.7, pyramid), (1260, 1, tower(90, FAR)), (1340, 0.75, cylinder(FAR, True)))
    land(pen, ground, FAR)


def protractor(pen: Pen) -> None:
    face(pen, arc(0, 10, 120, 180, 360), MIDDLE)
    face(pen, arc(0, 10, 66, 180, 360), FAR)
    for angle in range(186, 360, 6):
        pen.marker([polar(0, 10, 120, angle), polar(0, 10, 110 if angle % 30 else 98, angle)], FAINT, 1.2, wobble=0)
    write(pen, "90", -10, -68, 13, LINE, 1.4)
    hidden(pen, [(0, 10), polar(0, 10, 150, -52)])


def set_square(pen: Pen) -> None:
    face(pen, rounded(poly("-56,20 -56,-156 70,20"), 9), MIDDLE)
    face(pen, rounded(poly("-32,-6 -32,-82 22,-6"), 6), FAR)
    for y in range(-130, 10, 10):
        pen.marker([(-56, y), (-48 if y % 50 else -42, y)], FAINT, 1.2, wobble=0)


def viaduct(pen: Pen) -> None:
    for x in (-84, 0, 84):
        face(pen, arc(x, 6, 46, 180, 360, 70) + arc(x, 6, 36, 360, 180, 58), MIDDLE)
        centre_mark(pen, x, -14)


def middle(pen: Pen) -> None:
    ground = Ridge(190, (2, 18, 2.4), (5, 6, 0))
    stand(pen, ground, (250, 0.95, protractor), (790, 0.9, placed(set_square, 1, 4)), (1120, 0.9, viaduct),
          (520, 0.5, sphere(MIDDLE)))
    land(pen, ground, MIDDLE)


def icosahedron(pen: Pen) -> None:
    rim = [polar(0, -46, 56, 30 + 60 * i) for i in range(6)]
    inner = [polar(0, -46, 33, 30 + 120 * i) for i in range(3)]
    face(pen, inner, mix(NEAR, LINE, 0.12))
    for i in range(3):
        face(pen, [inner[i], inner[(i + 1) % 3], rim[2 * i + 1]], NEAR)
        for side in (-1, 1):
            face(pen, [inner[i], rim[2 * i], rim[2 * i + side]], NEAR, i == 0)


def french_curve(pen: Pen) -> None:
    face(pen, blob("-44,14! -50,-40 -18,-74 -14,-116 14,-142 44,-128 40,-100 22,-104 16,-80 46,-44 50,14!"), NEAR)
    face(pen, blob("-22,-14 -20,-42 4,-54 24,-30 12,-10 2,-26"), MIDDLE)


def drawn_tree(pen: Pen) -> None:
    face(pen, box(-5, -60, 5, 14), NEAR)
    for x, y, radius in ((-26, -78, 28), (26, -80, 30), (0, -108, 34)):
        face(pen, oval(x, y, radius), NEAR)
        centre_mark(pen, x, y)


def near(pen: Pen) -> None:
    ground = Ridge(114, (3, 9, 1), (4, 6, 0))
    stand(pen, ground, (70, 1.1, drawn_tree), (470, 1, icosahedron), (560, 0.5, icosahedron), (950, 1, french_curve),
          (1290, 0.85, drawn_tree))
    land(pen, ground, NEAR)


def constructed_sun(pen: Pen) -> None:
    face(pen, oval(0, 0, 44), "#3c70b8")
    hidden(pen, arc(0, 0, 80, 0, 360))
    for angle in range(0, 360, 30):
        pen.line([polar(0, 0, 53, angle), polar(0, 0, 68 if angle % 60 else 78, angle)], LINE, 2.2)
    for side in (-1, 1):
        pen.line(arc(side * 16, -4, 7, 190, 350), LINE, 2)
    pen.line(arc(0, 4, 17, 25, 155), LINE, 2)


def compass_cloud(pen: Pen) -> None:
    for x, radius in ((-40, 20), (36, 24), (-4, 34)):
        face(pen, arc(x, 12, radius, 180, 360), "#2e62ac")
        centre_mark(pen, x, 12)


def airship(pen: Pen) -> None:
    face(pen, poly("-30,0 -52,-17 -46,0 -52,17"), SHEET)
    face(pen, box(-10, 14, 14, 26, 3), SHEET)
    face(pen, oval(0, 0, 44, 18), "#2e62ac")
    pen.marker(arc(0, 0, 44, 0, 360, 8), FAINT, 1.1)
    pen.dot(2, 21, 6, GLOW, 2)


def pythagoras(pen: Pen) -> None:
    for square in ("-20,0 20,0 20,40 -20,40", "20,0 20,-30 50,-30 50,0", "-20,0 20,-30 -10,-70 -50,-40"):
        pen.outline(poly(square), FAINT, 1.5)
    for label, x, y in (("a", -5, 25), ("b", 31, -8), ("c", -20, -30)):
        write(pen, label, x, y, 15, LINE, 1.5)


def rosette(pen: Pen, colour: str = FAINT) -> None:
    pen.marker(arc(0, 0, 38, 0, 360), colour, 1.4)
    for angle in range(0, 360, 60):
        x, y = polar(0, 0, 38, angle)
        pen.marker(arc(x, y, 38, angle + 120, angle + 240), colour, 1.2)


def angle_of(pen: Pen, colour: str = FAINT) -> None:
    pen.lines("44,20 -40,20 22,-36", colour, 1.5)
    pen.line(arc(-40, 20, 30, -42, 0), colour, 1.3)
    write(pen, "42", 0, 10, 14, colour, 1.5)


def small_cube(pen: Pen, crayon: Crayon = STEEL) -> None:
    for side, colour in (("-9,-11 0,-8 0,3 -9,0", crayon.base), ("0,-8 9,-11 9,0 0,3", crayon.dark),
                         ("-9,-11 0,-15 9,-11 0,-8", crayon.light)):
        pen.patch(poly(side), colour, 1.1)


def circle_flowers(pen: Pen) -> None:
    for x, height, radius in ((-6, 19, 5.5), (7, 11, 4.0)):
        pen.line([(x, 3), (x, -height)], "#b4d4f8", 1.5)
        pen.patch(oval(x, -height, radius), "#dcecff", 1.1)
        pen.dot(x, -height, 1.5, SHEET)


def small_protractor(pen: Pen) -> None:
    pen.patch(arc(0, 2, 14, 180, 360), TEAL.light, 1.2)
    pen.patch(arc(0, 0, 6, 180, 360), TEAL.dark, 1)


def marbles(pen: Pen) -> None:
    pen.shape(oval(-5, -5, 7), STEEL, 3, 1.2)
    pen.shape(oval(7, -2, 4.5), YELLOW, 2, 1.2)


def small_cylinder(pen: Pen) -> None:
    pen.patch([(-7, -13)] + arc(0, 0, 7, 180, 0, 3) + [(7, -13)], STEEL.base, 1.1)
    pen.patch(oval(0, -13, 7, 3), STEEL.light, 1.1)


def crosses(pen: Pen, crayon: Crayon) -> None:
    pen.lines("20,24 28,24|24,20 24,28", crayon.light, 1.2, 0.9)


def draw() -> None:
    draw_sky_things("themes/blueprint", constructed_sun, compass_cloud, airship,
                    (pythagoras, rosette, lambda pen: dimension(pen, 70, "144"), angle_of,
                     lambda pen: write(pen, "a+b=c", -50, 0, 22, FAINT, 1.8, -4)))
    murals = (placed(lambda pen: rosette(pen, ON_WALL), 0.6), placed(lambda pen: angle_of(pen, ON_WALL), 0.6),
              lambda pen: dimension(pen, 30, "8"), placed(icosahedron, 0.42, y=19), placed(sphere(FAR), 0.42, y=18),
              lambda pen: pen.line(spiral(0, 0, 22, 2.2), ON_WALL, 1.4), placed(pythagoras, 0.45, y=6),
              lambda pen: write(pen, "x=?", -22, 8, 18, ON_WALL, 1.6))
    draw_theme("blueprint", paper, (far, middle, near), (Crayon("#122c60", "#2c4c88", "#0c2048"), crosses), murals,
               (circle_flowers, small_cube, marbles, small_protractor, small_cylinder,
                lambda pen: small_cube(pen, ORANGE)), wall_shade=0)
