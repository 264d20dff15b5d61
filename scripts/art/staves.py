"""Staves: an orchestra on cream manuscript paper."""
from geometry import arc, blob, box, curve, oval, polar, poly, rounded, spiral
from landscape import LAMP, WIDTH, Ridge, cloud, draw_theme, pinned, shape, sheet, sky, sun, window, write
from palette import CREAM, GREEN, PINK, RED, TEAL, WHITE, WOOD, YELLOW, Crayon, mix, tones
from pen import Pen
from sky_things import Picture, draw_sky_things, placed, stand

SEPIA = "#d0b498"
BRASS = "#f8e0a0"
VARNISH = "#f0c4a0"
ROSE = "#f0bcc0"
ON_WALL = "#fff0e0"


def note(pen: Pen, colour: str, flag: bool = True) -> None:
    """Its head is at the origin."""
    with pen.at(0, 0, turn=-22):
        pen.fill(oval(0, 0, 11, 8), colour)
    pen.fill(box(7, -48, 10.4, -2), colour)
    if flag:
        pen.fill(blob("8,-50! 16,-39 26,-28 22,-12! 20,-26 9,-34!"), colour)


def beamed(pen: Pen, colour: str) -> None:
    placed(lambda pen: note(pen, colour, False), x=-20, y=24)(pen)
    placed(lambda pen: note(pen, colour, False), x=16, y=16)(pen)
    pen.fill(poly("-13,-27 26.4,-36 26.4,-27 -13,-18"), colour)


def treble_clef(pen: Pen, colour: str, weight: float) -> None:
    pen.line(curve("4,22 -4,12 4,2 16,8 16,24 0,31 -17,22 -18,2 0,-20 10,-40 5,-56 -3,-42 -1,-14 7,42 1,54 -9,50"),
             colour, weight, wobble=0.1)
    pen.fill(oval(-7, 46, 6), colour)


def bass_clef(pen: Pen, colour: str) -> None:
    pen.line(curve("-16,-8 -8,-22 10,-21 15,-2 2,18 -18,30"), colour, 5)
    for x, y, radius in ((-13, -7, 6), (26, -15, 3), (26, -1, 3)):
        pen.fill(oval(x, y, radius), colour)


def paper(pen: Pen) -> None:
    sheet(pen, "#fdf4dc")
    sky(pen, "#f8e0b4", ((320, 110, 300, 75), (1150, 280, 280, 60), (700, 620, 300, 50)), 0.4)
    sky(pen, "#fadcd8", ((900, 110, 280, 60), (80, 320, 190, 45)), 0.45)


def organ(pen: Pen) -> None:
    """Its pipes are towers, and their mouths are windows."""
    for i, height in sorted(enumerate((60, 92, 126, 164, 126, 92, 60)), key=lambda pipe: pipe[1]):
        x = (i - 3) * 27
        shape(pen, box(x - 12, -height, x + 12, 30, 6), "#f0e0e4", 6)
        window(pen, x, -height * 0.3, 10, 17, LAMP)
        pen.lines(f"{x - 11},{12 - height} {x + 11},{12 - height}", "#dcc8d4", 2)


def bell_tower(pen: Pen) -> None:
    shape(pen, blob("-44,20! -34,-10 -26,-56 0,-76 26,-56 34,-10 44,20!"), "#f8e8c0", 10)
    shape(pen, oval(0, -82, 8), "#f8e8c0", 0)
    window(pen, 0, -14, 12, 22, LAMP)


def far(pen: Pen) -> None:
    back, front = Ridge(318, (2, 34, 2.2), (3, 14, 0)), Ridge(270, (3, 18, 0.5), (2, 10, 1))
    stand(pen, back, (400, 0.9, organ), (1120, 0.7, bell_tower), (1190, 0.5, bell_tower))
    back.draw(pen, tones("#f6e2dc", "#a06080"), 50, -220)
    for line in range(5):
        pen.marker(back.line(down=24 + line * 8), "#e8ccc8", 1.2, wobble=0)
    for i, x in enumerate(range(30, WIDTH, 74)):
        placed(lambda pen: note(pen, "#e0c0c4", i % 3 == 0), 0.46, 0, x, back(x) + 28 + (i * 3 % 7) * 4)(pen)
    front.draw(pen, tones("#f8e8cc", "#a07050"))


def cello(pen: Pen) -> None:
    half = poly("0,-122 24,-116 32,-94 21,-78 20,-62 38,-44 40,-12 22,10 0,14")
    shape(pen, blob(half + [(-x, y) for x, y in half[-2:0:-1]]), VARNISH, 11)
    shape(pen, poly("-4,-184 4,-184 7,-70 -7,-70"), "#d0acac", 0)
    shape(pen, oval(0, -192, 10), VARNISH, 0)
    pen.line(spiral(0, -192, 8, 1.4), "#d0a488", 1.3)
    pen.lines("-12,-178 12,-176|-11,-42 11,-42", "#d0acac", 3.4)
    pen.lines("-2,-180 -4,-14|2,-180 4,-14", "#fff4e4", 1)
    pen.fill(poly("-7,-20 7,-20 0,10"), "#d0acac")
    for side in (-1, 1):
        pen.line(curve([(side * 12, -64), (side * 16, -58), (side * 18, -38), (side * 24, -33)]), "#cc9c88", 2.4)


def harp(pen: Pen) -> None:
    for i in range(7):
        x = -32 + i * 12
        pen.lines(f"{x},{-144 + i * 4.5} {x},{-4 - i * 16}", SEPIA, 1.2)
    shape(pen, poly("-40,14 -12,14 58,-112 48,-120"), VARNISH, 6)
    shape(pen, blob("-46,-158! -18,-158 14,-132 50,-134 58,-112! 40,-118 10,-116 -20,-140 -46,-142!"), BRASS, 5)
    shape(pen, box(-52, -166, -39, 14, 6), BRASS, 5)


def metronome(pen: Pen) -> None:
    shape(pen, rounded(poly("-44,16 -15,-104 15,-104 44,16"), 8), ROSE, 11)
    shape(pen, poly("-22,-22 -8,-92 8,-92 22,-22"), "#fff4e0", 0)
    pen.lines("0,-24 30,-106", "#c8a4a0", 2.6)
    shape(pen, oval(21, -82, 6), BRASS, 0)
    window(pen, 0, 10, 16, 24, LAMP)


def note_tree(colour: str) -> Picture:
    """A note upside down: its stem is the trunk."""
    def draw(pen: Pen) -> None:
        shape(pen, box(-32, -84, -24, 14, 3), colour, 0)
        with pen.at(0, -88, turn=-22):
            shape(pen, oval(0, 0, 35, 25), colour, 11)
            pen.line(arc(0, 0, 24, 200, 260, 16), mix(colour, WHITE, 0.7), 3.4)
    return draw


def middle(pen: Pen) -> None:
    hill = Ridge(198, (2, 22, 0.3), (5, 8, 1))
    stand(pen, hill, (170, 0.9, placed(cello, 1, -9)), (620, 0.85, metronome), (960, 0.95, harp),
          (330, 0.6, note_tree("#d4e4c0")), (760, 0.7, note_tree("#e4cce4")), (810, 0.45, note_tree("#d4e4c0")),
          (1330, 0.75, note_tree("#cce4d8")))
    hill.draw(pen, tones("#f6dcb8", "#a06040"))


def horn(pen: Pen) -> None:
    """Growing out of the bank like a lily."""
    pen.marker(arc(-22, -36, 27, 0, 360), tones(BRASS).dark, 10.5)
    pen.marker(arc(-22, -36, 27, 0, 360), BRASS, 7.5)
    shape(pen, blob("-4,14! -2,-60 -6,-104 -30,-138! 56,-128! 24,-102 12,-60 8,14!"), BRASS, 7)
    with pen.at(13, -134, turn=7):
        shape(pen, oval(0, 0, 45, 12), "#fcecc0", 0)
        pen.fill(oval(0, 2, 24, 6), "#e8c890")


def drum(pen: Pen) -> None:
    for side in (-1, 1):
        pen.lines(f"{side * 4},-58 {side * 40},-92", SEPIA, 3.4)
        shape(pen, oval(side * 42, -94, 6), "#fff4e0", 0)
    shape(pen, [(-44, 14), (-44, -50), (44, -50), (44, 14)], ROSE, 10)
    pen.marker([(-42 + 14 * i, -38 + 40 * (i % 2)) for i in range(7)], "#fff4e0", 2.2)
    shape(pen, oval(0, -50, 44, 12), "#fff8e8", 0)


def near(pen: Pen) -> None:
    bank = Ridge(120, (3, 14, 2), (4, 6, 0))
    stand(pen, bank, (430, 1.05, horn), (820, 0.9, placed(drum, 1, -8)), (60, 1.2, note_tree("#c8dcb0")),
          (1180, 1.9, placed(lambda pen: treble_clef(pen, "#e0b4bc", 11), y=-48)))
    bank.draw(pen, tones("#f2d0b4", "#904848"), 24)
    for i, x in enumerate(range(0, WIDTH, 24)):
        if i % 30 >= 21:
            continue
        key = [(x + 1, bank(x) + 30), (x + 23, bank(x + 24) + 30), (x + 23, bank(x + 24) + 84), (x + 1, bank(x) + 84)]
        pen.fill(rounded(key, 3), "#f8e4cc")
        if i % 30 % 7 not in (0, 3):
            pen.fill(box(x - 6, bank(x) + 29, x + 6, bank(x) + 62), "#dcb8ac")


def singing_sun(pen: Pen) -> None:
    sun(pen, 0, 0, 46, "#ffdc90", "#f8cc88")
    pen.dot(0, 18, 9, "#dca064", 10)
    placed(lambda pen: note(pen, "#ecc088"), 0.5, -14, -92, 46)(pen)


def songbird(pen: Pen) -> None:
    pen.fill(poly("18,-9 29,-6 18,-2"), "#f0c078")
    shape(pen, blob("-34,-8! -12,-2 0,-10 12,-15 20,-5 10,10 -12,9"), "#cce0e8", 4)
    shape(pen, blob("2,-2! -6,-22 -22,-28! -16,-8"), "#b8d0e0", 0)
    pen.dot(12, -8, 1.6, "#9c90a8")
    placed(lambda pen: note(pen, SEPIA), 0.36, 10, 42, -12)(pen)


def sharp(pen: Pen, colour: str) -> None:
    pen.lines("-6,-22 -6,24|6,-24 6,22", colour, 2)
    pen.lines("-14,-5 14,-12|-14,12 14,5", colour, 4.4)


def note_flowers(pen: Pen) -> None:
    for x, height, colour in ((-7, 21, PINK.light), (7, 13, YELLOW.light)):
        pen.line(curve([(x - 3, 3), (x - 4, -height / 2), (x - 4, -height)]), GREEN.dark, 1.8)
        with pen.at(x, -height, turn=-22):
            pen.patch(oval(0, 0, 5.4, 4), colour, 1.2)


def bluebells(pen: Pen) -> None:
    pen.line(curve("-6,3 -6,-14 0,-23 8,-20"), GREEN.dark, 1.7)
    pen.dot(8, -8, 2, WOOD.dark)
    pen.patch(blob("1,-9! 4,-14 5,-19 8,-21 11,-19 12,-14 15,-9!"), YELLOW.light, 1.2)


def small_drum(pen: Pen) -> None:
    pen.patch(box(-10, -11, 10, 2, 2), RED.light, 1.2)
    pen.marker(poly("-9,-8 -4,1 0,-8 4,1 9,-8"), CREAM.base, 1.1)
    pen.patch(oval(0, -11, 10, 3), CREAM.base, 1.2)


def maracas(pen: Pen) -> None:
    for turn, colour in ((-24, TEAL.light), (22, PINK.light)):
        with pen.at(turn / 9, 3, turn=turn):
            pen.line([(0, 0), (0, -12)], WOOD.dark, 2.4)
            pen.patch(oval(0, -16, 4.6, 6), colour, 1.2)


def tuning_fork(pen: Pen) -> None:
    pen.line([(0, 3), (0, -9)], "#8c94b0", 2.4)
    pen.marker(curve("-4,-25 -4,-13 0,-9 4,-13 4,-25"), "#8c94b0", 2.2)


def fiddlehead(pen: Pen) -> None:
    pen.line(spiral(0, -16, 7, 1.5) + curve("-7,-16 -5,-6 -2,3")[1:], GREEN.dark, 1.9)


def sheet_music(pen: Pen) -> None:
    pinned(pen, "#fff8e8", 4)
    pen.lines("|".join(f"-23,{y} 23,{y + 3}" for y in range(-9, 16, 6)), SEPIA, 1)
    placed(lambda pen: beamed(pen, "#9c7880"), 0.45, y=3)(pen)


def regency_stripes(pen: Pen, crayon: Crayon) -> None:
    pen.marker([(12, 0), (12, 48)], crayon.dark, 1.3, 0.6, wobble=0)
    pen.fill([polar(36, 24, 5 if i % 2 else 3, 90 * i) for i in range(4)], crayon.light)


def draw() -> None:
    draw_sky_things("themes/staves", singing_sun, lambda pen: cloud(pen, 0, 0, 0.78, "#ecd0b8", "#fffcf0"), songbird,
                    (placed(lambda pen: beamed(pen, "#e8ccb0"), 0.9, -6),
                     placed(lambda pen: treble_clef(pen, "#e4c8ac", 6), 1.15), lambda pen: sharp(pen, "#e8ccb0"),
                     lambda pen: bass_clef(pen, "#e8ccb0"), placed(lambda pen: note(pen, "#ecc8c4"), 0.9, 10)))
    murals = (placed(lambda pen: treble_clef(pen, ON_WALL, 3), 0.48), placed(lambda pen: beamed(pen, ON_WALL), 0.6),
              sheet_music, placed(lambda pen: bass_clef(pen, ON_WALL), 0.7), placed(cello, 0.27, 20, -8, 24),
              placed(lambda pen: sharp(pen, ON_WALL), 0.8), placed(horn, 0.3, 60, -16, 12),
              lambda pen: write(pen, "3/4", -22, 9, 19, ON_WALL, 2.2))
    draw_theme("staves", paper, (far, middle, near), (Crayon("#ecbcb8", "#f8d8d0", "#cc9498"), regency_stripes), murals,
               (note_flowers, bluebells, fiddlehead, small_drum, maracas, tuning_fork))
