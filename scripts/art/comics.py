"""The story's seven comics, which are written into levels/story. Each fills two rows about 1160 wide.

A drop falls from the pen before the last full stop, and is too big for its place. The Eraser hugs a flower, which rubs
it out and leaves its print on him, and in his grief he turns on the whole notebook. The drop follows, and spends
himself on mending a bird and a snail, who save him in their turn. In the end he inks the print, so that the Eraser's
hug stamps a flower on the page. That leaves just enough of him to be the full stop.
"""
from boss_compass import compass
from boss_parts import Face
from boss_sharpener import sharpener
from boss_stapler import stapler
from comic_cast import (RUN, SIT, WALK, WET, WING, bird, drop, eraser, eraser_arms, flower,
                        flower_head, former_size, fountain_pen, full_stop, half_inked, inked_head, nib, paper_boat,
                        rubber_stamp, shoe, snail, stem)
from comic_pen import (ComicPen, arrow, broken_heart, burst, coil, dizzy_stars, heart, panel, rays,
                       sparkle, tear, thought)
from comic_places import (BOARD, CHALK, FLOOR, RULE, blackboard, blueprint, chart, copybook, crumbs, gap_for_the_stop,
                          giant_letters, last_word, note, rubbed, shadow, sheet, staves, waves, writing)
from erasers import BLANK
from flower import petals
from geometry import arc, blob, box, curve, moved, oval, poly, star
from pale_hero import WATERED
from palette import HERO, INK, PINK, RED, SLATE, WHITE, YELLOW, Crayon

LINES = ("itlie gei. tlie elle git", "itle gelie til. liet ele", "egli teile. ilet legi te", "tile eleg tei")
HALF_WET = Crayon("#8ea4f2", "#d5e0ff", "#6a80d8")


def last_line(pen: ComicPen) -> None:
    """Close up, the same at the start and at the end."""
    copybook(pen, 140)
    last_word(pen, 12, FLOOR, 40)


def stump(pen: ComicPen, x: float, colour: str = SLATE.base) -> None:
    with pen.actor(x, FLOOR, 1.25):
        stem(pen, (0, -34))
        pen.dashes(moved(petals(27) + petals(27)[:1], 0, -66), colour, 2.2, 5)


def splashes(pen: ComicPen, *places: tuple[float, float, float]) -> None:
    for x, y, turn in places:
        tear(pen, x, y, 1.1, turn, HERO.base)


def hug(pen: ComicPen, x: float) -> None:
    with pen.actor(x, FLOOR - 6, 0.86, -5):
        eraser(pen, "bliss", (), belly="new")
    with pen.actor(x + 24, FLOOR + 26, 1.25):
        stem(pen, (-12, -50))
        with pen.at(-14, -58, turn=-14):
            flower_head(pen, True)
    with pen.actor(x, FLOOR - 6, 0.86, -5):
        eraser_arms(pen, ((-36, -32), (50, -36)))


def wish(pen: ComicPen, x: float, y: float, thinker: tuple[float, float]) -> None:
    """To be the full stop."""
    thought(pen, x, y, (70, 44), thinker)
    last_word(pen, x - 56, y + 18, 21)
    full_stop(pen, x + 36, y + 1, 1.05)


def live_note(pen: ComicPen, x: float, y: float, size: float, turn: float = 0) -> None:
    note(pen, x, y, size, INK, turn)
    with pen.actor(x, y, size / 1.5):
        for eye in (-5, 3):
            pen.patch(oval(eye, -2, 3.6, 4.4), WHITE, 1)
            pen.dot(eye - 1, -3, 1.6)


def the_drop_falls(comic: str) -> None:
    with panel(comic, "1-drip", 410) as (pen, air):
        copybook(pen, margin=26)
        for row, words in enumerate(LINES[:3]):
            writing(pen, 36, FLOOR - 56 * (3 - row), words[:14].strip(), 15)
        end = last_word(pen, writing(pen, 36, FLOOR, "tile ele", 15), FLOOR, 19)
        gap_for_the_stop(pen, end + 18, FLOOR, 11)
        with pen.actor(322, 112, 0.95, -52):
            fountain_pen(pen)
        pen.lines("304,128 304,150|340,124 340,152|356,146 356,166", HERO.base, 2.2)
        shadow(pen, 326, 30)
        with air.actor(324, 246, 2, wide=-1):
            drop(air, "oh", ((-22, -30), (22, -30)), ((-9, -1, -20), (8, -2, -25)), (0.9, 2.2), tip=(0, -54))
    with panel(comic, "2-locked", 394) as (pen, air):
        last_line(pen)
        gap_for_the_stop(pen, 180, FLOOR, 30)
        with pen.actor(166, 50, 3.8, 175):
            drop(pen, "stern", ((-24, -36), (24, -28)), ((-11, -1, 35), (11, 3, -30)), (0, -3), tip=(0, -48))
        pen.dashes(arc(180, FLOOR - 30, 30, 0, 360), YELLOW.base, 4.5, 8)
        rays(pen, 184, 222, (44, 62), range(-30, 45, 22))
        for x, y, turn in ((74, 128, 100), (70, 96, 120)):
            tear(air, x, y, 1.2, turn)
        wish(air, 314, 74, (240, 140))
    with panel(comic, "3-love", 356) as (pen, air):
        copybook(pen, margin=330)
        pen.wash(oval(185, 160, 150, 115), PINK.light, 0.3)
        shadow(pen, 115, 70)
        with pen.actor(105, FLOOR, 0.78, 4):
            eraser(pen, "smitten", ((-2, -84), (24, -86)), belly="new")
        with pen.actor(278, FLOOR, 1.35):
            flower(pen, (-5, -66))
        for x, y, size in ((205, 108, 1.2), (238, 72, 1.7), (284, 50, 1.1)):
            heart(air, x, y, size, air.vary(18))


def the_flower_is_lost(comic: str) -> None:
    with panel(comic, "4-rub", 310) as (pen, air):
        copybook(pen)
        pen.wash(oval(155, 150, 130, 125), PINK.light, 0.45)
        shadow(pen, 155, 80)
        hug(pen, 152)
        for x, start in ((95, 150), (210, -30)):
            for radius in (44, 56):
                pen.line(arc(x, 150, radius, start, start + 60), INK, 2.2)
        crumbs(pen, 70, 250, FLOOR + 14)
        heart(air, 40, 60, 1.5, -15)
        heart(air, 262, 48, 1.9, 12)
    with panel(comic, "5-sob-blackboard", 350) as (pen, air):
        copybook(pen, margin=325)
        pen.wash(box(8, 8, 340, 290), SLATE.light, 0.16)
        shadow(pen, 115, 70)
        with pen.actor(108, FLOOR, 0.78, -3):
            eraser(pen, "aghast", ((-108, -150), (112, -150)), (8, 11), worn=False)
        stump(pen, 262)
        crumbs(pen, 205, 320)
        tear(pen, 76, 152, 1.4)
        broken_heart(air, 258, 72, 3)
    with panel(comic, "6-boss_wake-chase", 500) as (pen, air):
        copybook(pen)
        for row, words in enumerate(LINES):
            writing(pen, 8, FLOOR - 56 * (3 - row), words[:9], 15)
            writing(pen, 385, FLOOR - 56 * (3 - row), words[5:15].strip(), 15)
        rubbed(pen, poly("70,40 370,14 370,282 40,278"))
        pen.lines("176,132 236,128|196,168 256,166|190,215 252,215", SLATE.base, 2.4, 0.7)
        with pen.actor(345, FLOOR + 6, 0.86, 11):
            eraser(pen, "bitter", ((-104, -225), (118, -190)))
        crumbs(pen, 150, 300, FLOOR + 8, 10)
        crumbs(pen, 400, 480, FLOOR, 14)
        shadow(pen, 108, 40)
        pen.lines("14,190 48,190|22,212 50,212", INK, 2.2)
        with pen.actor(100, FLOOR - 4, 2.7):
            drop(pen, "stern", ((-23, -15), (27, -26)), RUN, (1.8, -0.5), 10, (-15, -45))
        for x, y, turn in ((322, 118, 60), (296, 126, 70), (268, 142, 55)):
            tear(air, x, y, 1.3, turn)


def the_bird(comic: str) -> None:
    with panel(comic, "1-boss_hit", 470) as (pen, air):
        copybook(pen)
        giant_letters(pen, 190, "lele")
        shadow(pen, 135, 110)
        with pen.actor(126, FLOOR, 1.05, -4):
            sharpener(pen, Face.DAZED, 3)
        dizzy_stars(air, 146, 88, 52)
        crumbs(pen, 360, 470)
        shadow(pen, 334, 36)
        with pen.actor(332, FLOOR, 2.7):
            drop(pen, "keen", ((-22, -13), (21, -35)), WALK, (1.8, 2), 4)
        sparkle(air, 404, 138)
    with panel(comic, "2-sob", 340) as (pen, air):
        copybook(pen)
        rubbed(pen, poly("215,70 345,50 345,270 205,270"))
        crumbs(pen, 170, 335)
        with pen.actor(218, FLOOR, 2.5, 6, -1):
            bird(pen, "sad", None, 14)
        with pen.actor(62, FLOOR, 2.7):
            drop(pen, "sad", look=(1.8, 1))
        for x, y, turn in ((176, 208, 10), (164, 236, 15)):
            tear(air, x, y, 1.2, turn)
    with panel(comic, "3-stroke", 350) as (pen, air):
        copybook(pen)
        burst(pen, 190, 150, YELLOW.light, 0.45)
        with pen.actor(260, FLOOR, 2.4):
            bird(pen, "glad", None, 14, 1.1)
            with pen.at(-6, -22, 1.1, 14):
                half_inked(pen, WING, -15)
        with pen.actor(70, FLOOR, 2.7):
            drop(pen, "keen", ((-22, -22), (20, -8)), ((-12, -6, 50), (4, 0, 0)), (1.8, -1), 16, (10, -52))
        pen.tube(curve("134,134 150,112 168,108 180,124"), WET.base, 7)
        splashes(air, (146, 84, 160), (180, 76, 190), (210, 96, 225))
    with panel(comic, "4-chirp", 560) as (pen, air):
        copybook(pen)
        giant_letters(pen, -30, "elelile")
        pen.dashes(curve("110,250 140,222 215,150 190,85 135,105 160,175 260,190 340,160"), HERO.base, 2.6, 9)
        with pen.actor(72, FLOOR, 2.2):
            drop(pen, "joy", ((-21, -33), (21, -35)))
        with air.actor(425, 222, 2.5, -16):
            bird(air, "joy", WET, 28, 1.5, True)
        heart(air, 505, 62, 1.6, 15)
        note(air, 512, 190, 0.9, INK, 12)
    with panel(comic, "5-drip", 600) as (pen, air):
        copybook(pen)
        giant_letters(pen, -60, "el")
        pen.fill(poly("600,120 600,300 440,300"), "#9cc3ea")
        pen.shape(blob("600,120! 520,215 440,300! 470,225 462,150! 535,148"), Crayon(BLANK, WHITE, "#d8d2c4"), 8)
        crumbs(pen, 310, 470)
        former_size(pen, 215, FLOOR - 2, 4.5)
        shadow(pen, 215, 44)
        with pen.actor(215, FLOOR, 3.1):
            drop(pen, "puzzled", ((-23, -22), (23, -22)), look=(0.4, -3))
        for path in ("110,84 152,116", "312,84 272,116"):
            arrow(pen, poly(path))
        with air.actor(470, 108, 1.3, -8):
            bird(air, "joy", WET, 28, 1.5, True)


def the_snail(comic: str) -> None:
    with panel(comic, "1-sob", 500) as (pen, air):
        blueprint(pen)
        with pen.actor(100, 150, 0.9):
            compass(pen, Face.DAZED, 3, 36, 152)
        dizzy_stars(air, 100, 62, 48)
        with pen.actor(250, FLOOR, 2.3):
            drop(pen, "oh", ((-20, -12), (20, -25)), look=(1.8, 1))
        crumbs(pen, 330, 495)
        with pen.actor(392, FLOOR, 2.3, wide=-1):
            snail(pen, "sad", None)
        tear(air, 308, 172, 1.1, 25)
    for name, shape in (("2-error", box(-36, -52, 5, -10)), ("3-error", poly("-40,-6 -18,-66 8,-14"))):
        with panel(comic, name, 330) as (pen, air):
            blueprint(pen)
            with pen.actor(226, FLOOR, 2.3, wide=-1):
                snail(pen, "bored", WET, shape)
            with pen.actor(66, FLOOR, 2.3):
                if name == "2-error":
                    drop(pen, "joy", ((-22, -30), (27, -24)))
                else:
                    drop(pen, "puzzled", ((-14, -38), (25, -16)), look=(1.8, -1))
            thought(air, 190, 52, (44, 27), (176, 118))
            air.marker(coil(190, 52, 21, 2.4), INK, 2.6)
    with panel(comic, "4-pen_trace", 540) as (pen, air):
        blueprint(pen)
        pen.dot(240, 212, 200, WHITE, 52, 0.5)
        pen.line(coil(240, 212, 176, 3, 0.25), WET.base, 7)
        with pen.actor(305, 92, 0.8, -9, -1), pen.swapping({RED.dark: WET.base}):
            compass(pen, Face.HURT, 3, 37, 192)
        with pen.actor(440, 190, 2.1, 32):
            drop(pen, "joy", ((-29, 4), (22, -32)), ((-6, 3, 20), (14, -3, -50)), tip=(8, -50))
        with pen.actor(60, FLOOR + 8, 1.2):
            snail(pen, "glad", None)
        for radius in (82, 98):
            pen.line(arc(305, 100, radius * 1.4, 160, 205, radius * 0.7), INK, 2.2)
        splashes(air, (470, 232, 120), (508, 200, 80))
    with panel(comic, "5-love", 620) as (pen, air):
        blueprint(pen)
        burst(pen, 190, 170, WHITE, 0.3)
        with pen.actor(190, FLOOR, 3.1):
            snail(pen, "joy")
        for x, y in ((70, 110), (120, 62), (48, 180)):
            sparkle(air, x, y, 13)
        heart(air, 318, 80, 1.7, 12)
        former_size(pen, 460, FLOOR - 2, 4.5)
        with pen.actor(460, FLOOR, 2.4, wide=-1):
            drop(pen, "glad", ((-19, -10), (22, -32)))
        wish(air, 530, 62, (486, 146))
        crumbs(pen, 530, 620)


def the_low_point(comic: str) -> None:
    with panel(comic, "1-boss_warn-chase", 560) as (pen, air):
        staves(pen)
        rubbed(pen, poly("-10,20 250,20 230,290 -10,290"))
        shadow(pen, 260, 170)
        with pen.actor(150, FLOOR + 14, 1.05, 13):
            eraser(pen, "raging", ((-105, -170), (122, -190)))
        for x, y, turn in ((432, 246, -8), (472, 250, 0), (510, 246, 4)):
            live_note(pen, x, y, 1.9, turn)
        with pen.actor(356, FLOOR, 2.2, wide=-1):
            drop(pen, "stern", ((-27, -24), (27, -29)), ((-9, 0, 0), (8, 0, 0)), (1.6, -1.8))
        rays(air, 478, 195, (44, 58), range(-130, -40, 28))
    with panel(comic, "2-boss_attack", 600) as (pen, air):
        staves(pen)
        burst(pen, 330, 170, RED.light, 0.5)
        rubbed(pen, poly("-10,70 300,60 330,250 -10,280"))
        pen.lines("10,110 110,104|20,160 96,158|6,215 84,214", SLATE.base, 3)
        pen.patch(star(340, 165, 95, 48, 9, 8), YELLOW.base, 3)
        with pen.actor(165, FLOOR + 10, 0.95, 30):
            eraser(pen, "raging", ((-110, -120), (125, -130)))
        with pen.actor(415, 185, 2.3, 50, -1):
            drop(pen, "hurt", ((-25, -28), (25, -28)), ((-12, -2, -40), (12, -1, 0)), pale=True, lost_shoe=True)
        splashes(air, (392, 64, 200), (440, 48, 215), (512, 84, 240), (520, 180, 280), (470, 226, 310), (548, 130, 270))
        shoe(air, 540, 262, 3.4, 30)
    with panel(comic, "3-death-blackboard", 380) as (pen, air):
        sheet(pen, BLANK)
        rubbed(pen, box(10, 10, 370, 290))
        crumbs(pen, 40, 350, FLOOR - 10, 22)
        for x in (250, 292, 334):
            lost_note = arc(x, 150, 13, 0, 360, 10) + curve(f"{x + 13},150 {x + 13},94! {x + 26},112")
            pen.dashes(lost_note, SLATE.light, 2.2, 4)
        pen.wash(oval(180, 252, 95, 15), WATERED.dark, 0.45)
        with pen.actor(222, 222, 2.3, -80):
            drop(pen, "spent", ((-19, -8), (17, -10)), pale=True, lost_shoe=True, tip=(-15, -44))
    with panel(comic, "4-sob", 320) as (pen, air):
        sheet(pen, "#d9dae2")
        pen.hatch(box(0, 0, 320, 300), SLATE.light, 9, 3, 0.3, -68)
        shadow(pen, 150, 70)
        with pen.actor(152, FLOOR, 3.9):
            drop(pen, "sad", ((-20, -14), (25, -21)), SIT, (1.6, 1.6), 4, (-17, -41), True, True, 9)
        tear(air, 150, 216, 1.2)
    with panel(comic, "5-cloud", 460) as (pen, air):
        sheet(pen, "#39405f")
        pen.hatch(box(0, 0, 460, 300), INK, 6, 3, 0.4)
        pen.fill(arc(385, 62, 30, 60, 290) + arc(402, 58, 26, 255, 95), YELLOW.light)
        waves(pen, 205, "#47608a", "#7f9cc4", 60, 20)
        with pen.actor(218, 226, 2, -6):
            drop(pen, "spent", feet=(), lean=10, tip=(-17, -41), pale=True, sink=4)
        with pen.actor(220, 232, 0.85, -6):
            paper_boat(pen)
        waves(pen, 250, "#33486f", "#7f9cc4", 70)
        for x in range(25, 450, 22):
            y = air.random.uniform(20, 210)
            air.line([(x, y), (x - 8, y + 26)], "#b5d4f2", 1.8, 0.7)


def the_rescue(comic: str) -> None:
    with panel(comic, "1-land-blackboard", 460) as (pen, air):
        chart(pen)
        with pen.actor(132, FLOOR, 0.85, 0, -1):
            stapler(pen, Face.DAZED, 3, 5)
        dizzy_stars(air, 96, 128, 46)
        pen.wash(oval(358, 272, 70, 10), WATERED.dark, 0.45)
        with pen.actor(400, 240, 2.1, -82):
            drop(pen, "spent", ((-19, -8), (17, -10)), pale=True, lost_shoe=True, tip=(-15, -44))
    with panel(comic, "2-chirp-chart", 330) as (pen, air):
        chart(pen, False)
        pen.dot(175, 130, 105, YELLOW.light, opacity=0.8)
        pen.lines("20,120 70,116|30,150 84,148|40,190 86,190", INK, 2.2)
        with air.actor(176, 232, 1.6, 6):
            snail(air, "glad")
        air.line(curve("222,196 236,200 244,212"), INK, 2)
        shoe(air, 246, 234, 3.6, 10)
        air.lines("156,128 146,156|176,128 164,154", INK, 3)
        with air.actor(166, 150, 1.9):
            bird(air, "glad", WET, 22, 1.4, True)
    with panel(comic, "3-bottle", 370) as (pen, air):
        chart(pen)
        with pen.actor(164, 282, 2.1):
            drop(pen, "oh", feet=SIT, look=(0.4, -3), sink=9, pale=True, lost_shoe=True, tip=(-15, -44))
        with pen.actor(300, 236, 1.7, -14, -1):
            snail(pen, "glad", HALF_WET)
        with pen.actor(120, 132, 1.8, 35):
            bird(pen, "glad", HALF_WET, -125, 1.1, True)
        for x, y, size in ((104, 170, 1.2), (126, 196, 1.6), (246, 150, 1.2), (214, 164, 1.5), (192, 194, 1.8)):
            tear(air, x, y, size, 25 if x > 160 else -25, HERO.base)
        for path in ("56,176 74,214 112,236", "268,112 216,116 178,160"):
            arrow(pen, curve(path))
    with panel(comic, "4-big_star", 460) as (pen, air):
        chart(pen)
        burst(pen, 230, 170, YELLOW.light, 0.55)
        with pen.actor(100, FLOOR + 6, 2.1):
            bird(pen, "joy", HALF_WET, 25, 1.2)
        with pen.actor(362, FLOOR + 6, 2.1, wide=-1):
            snail(pen, "joy", HALF_WET)
        shadow(pen, 230, 36, FLOOR + 8)
        former_size(pen, 228, FLOOR + 4, 4.5)
        with air.actor(228, 244, 2.3):
            drop(air, "joy", ((-24, -33), (24, -35)), ((-8, -1, 25), (8, -3, -25)))
        heart(air, 128, 84, 1.5, -14)
        heart(air, 336, 78, 1.5, 14)
    with panel(comic, "5-rush", 700) as (pen, air):
        chart(pen, False)
        dark = poly("520,-5 705,-5 705,305 470,305 496,262 474,226 506,186 484,146 516,106 494,66 528,34")
        pen.fill(dark, BOARD)
        pen.outline(dark, CHALK, 3)
        with pen.actor(612, 268, 0.62, wide=-1):
            eraser(pen, "raging", ())
        pen.lines("30,130 130,126|70,166 150,164|20,200 110,200", INK, 2.2)
        with air.actor(290, 282, 1.3, 14):
            snail(air, "sad", HALF_WET)
        with air.actor(280, 222, 2.4):
            bird(air, "glad", HALF_WET, 5, 1.5, True)
        with air.actor(262, 142, 1.9):
            drop(air, "stern", ((-20, -14), (30, -27)), ((-4, 1, 0), (6, 1, 0)), (1.8, 0), 8, (-16, -44))


def chalk_flower(pen: ComicPen, x: float, y: float, opacity: float = 1) -> None:
    with pen.actor(x, y, 1.3):
        pen.outline(petals(27), CHALK, 2.8, opacity, 1.2)
        pen.outline(oval(0, 0, 9), CHALK, 2.4, opacity)
        pen.line(curve("0,26 3,50 0,80"), CHALK, 2.8, opacity)


def the_reason(comic: str) -> None:
    with panel(comic, "1-climb", 470) as (pen, air):
        blackboard(pen, 265)
        with pen.actor(56, FLOOR, 1.1):
            snail(pen, "sad", HALF_WET)
        with pen.actor(156, FLOOR, 1.4):
            bird(pen, "sad", HALF_WET, -20, 0.9)
        with pen.actor(440, 128, 1.1, 158):
            nib(pen)
        pen.tube(poly("372,156 212,220"), RED.base, 6)
        with pen.actor(266, FLOOR, 2.6):
            drop(pen, "stern", ((-20, -12), (26, -33)), WALK, (1.8, 0), 6)
        crumbs(pen, 310, 470)
    with panel(comic, "2-pen_trace", 345) as (pen, air):
        blackboard(pen, 140)
        chalk_flower(pen, 268, 150)
        pen.patch(poly("212,176 240,158 246,167 218,185"), WHITE, 2)
        with pen.actor(108, FLOOR, 0.78, 3):
            eraser(pen, "hopeful", ((-98, -60), (126, -108)), (8, 2))
        thought(air, 262, 52, (40, 31), (186, 78))
        with air.actor(262, 52, 0.95):
            flower_head(air, True)
    with panel(comic, "3-sob", 345) as (pen, air):
        blackboard(pen, 140)
        chalk_flower(pen, 268, 150, 0.22)
        pen.scribble(oval(268, 150, 42), CHALK, 15, 13, 0.2, -30, 8)
        with pen.actor(118, FLOOR, 0.78, 8):
            eraser(pen, "weeping", ((-92, -50), (172, -160)))
        crumbs(pen, 225, 320)
        broken_heart(air, 272, 56, 2.2)
    with panel(comic, "4-sign", 400) as (pen, air):
        blackboard(pen, 130)
        with pen.actor(318, FLOOR + 8, 0.8, 186):
            nib(pen)
        pen.tube(poly("264,264 190,258"), RED.base, 5)
        with pen.actor(100, FLOOR + 4, 3.7):
            drop(pen, "sad", ((-19, -8), (19, -8)), look=(1.8, 0.4))
        thought(air, 282, 104, (86, 70), (172, 156))
        with air.actor(252, 156, 0.4, 3):
            eraser(air, "smitten", ((-2, -84), (24, -86)), belly="new")
        with air.actor(326, 156, 0.8):
            flower(air)
        heart(air, 316, 62, 0.9, 10)
    with panel(comic, "5-step", 340) as (pen, air):
        blackboard(pen, 170)
        with pen.actor(245, FLOOR, 0.78, wide=-1):
            eraser(pen, "aghast", ((-100, -130), (90, -140)), (9, 10))
        pen.dot(72, 208, 66, CHALK, opacity=0.22)
        with pen.actor(68, FLOOR, 2.2):
            drop(pen, "glad", ((-19, -10), (31, -24)), WALK, (1.6, -2))
        heart(air, 108, 130, 1.1)
        rays(air, 245, 95, (62, 80), range(-150, -20, 30), CHALK)
    with panel(comic, "6-boss_wake-eraser", 420) as (pen, air):
        blackboard(pen)
        burst(pen, 280, 140, RED.base, 0.55)
        with pen.actor(305, FLOOR + 44, 1.18, -9, -1):
            eraser(pen, "bitter", ((-95, -215), (112, -205)))
        rays(pen, 270, 175, (105, 150), range(160, 215, 13), CHALK, 3.2)
        pen.dot(66, 212, 60, CHALK, opacity=0.3)
        with pen.actor(66, FLOOR, 2.1):
            drop(pen, "stern", ((-22, -18), (20, -20)), ((-12, 0, 0), (8, 0, 0)), (1.6, -1.4), -6, (-21, -40))
        for x, y, turn in ((180, 70, 110), (150, 52, 115)):
            tear(air, x, y, 1.4, turn)


def blank_page(pen: ComicPen, half_height: float) -> None:
    pen.patch(box(-60, -half_height, 60, half_height, 2), WHITE, 2.6)
    for y in range(round(18 - half_height), round(half_height), 22):
        pen.line([(-56, y), (56, y)], RULE, 1.6)


def the_stamp(comic: str) -> None:
    with panel(comic, "1-stroke", 430) as (pen, air):
        blackboard(pen, 170)
        with pen.actor(326, FLOOR + 6, 0.98, wide=-1):
            eraser(pen, "weeping", ((-92, -24), (84, -168)))
            with pen.at(7, -35, 31 / 27, -8), pen.at(0, 0, wide=-1):
                half_inked(pen, petals(27), 2)
                pen.outline(petals(27))
        pen.tube(poly("262,214 150,184"), YELLOW.base, 6)
        with pen.actor(306, 228, 1, 196):
            pen.shape(blob("0,-6! 16,-11 34,-11 46,-5! 46,5! 32,11 14,5"), WET, 0, 2.4)
            pen.lines("14,-4 38,-3|20,3 38,3", WET.light, 1.6)
        former_size(pen, 128, FLOOR + 8, 2.9, CHALK)
        with pen.actor(132, FLOOR + 2, 1.9):
            drop(pen, "glad", ((-20, -14), (26, -36)), WALK, (1.8, 0.6), 8)
        heart(air, 206, 132, 1.2, 10)
        thought(air, 92, 66, (62, 46), (120, 140))
        with air.actor(72, 88, 1.15):
            rubber_stamp(air)
        with air.actor(126, 70, 0.68):
            inked_head(air)
    with panel(comic, "2-stamp", 444) as (pen, air):
        sheet(pen, BLANK)
        pen.wash(oval(222, 150, 130, 125), PINK.light, 0.45)
        shadow(pen, 222, 80)
        with pen.actor(222, FLOOR - 6, 0.86, -5):
            eraser(pen, "bliss", (), belly="inked")
        with pen.at(226, 222, turn=-4):
            blank_page(pen, 56)
        with pen.actor(222, FLOOR - 6, 0.86, -5):
            eraser_arms(pen, ((-44, -36), (54, -40)))
        for x, start in ((165, 150), (280, -30)):
            pen.line(arc(x, 150, 50, start, start + 60), INK, 2.2)
        with pen.actor(58, FLOOR, 1.3):
            snail(pen, "glad", HALF_WET)
        with air.actor(62, 130, 1.2):
            bird(air, "glad", HALF_WET, 28, 1.3, True)
        with pen.actor(384, FLOOR, 1.7, wide=-1):
            drop(pen, "joy", ((-22, -32), (26, -22)))
    with panel(comic, "3-big_star", 370) as (pen, air):
        sheet(pen, BLANK)
        burst(pen, 280, 160, YELLOW.light, 0.7)
        with pen.at(284, 164, turn=3):
            blank_page(pen, 102)
        shadow(pen, 112, 70)
        with pen.actor(112, FLOOR, 0.78, -5):
            eraser(pen, "amazed", ((-100, -165), (104, -165)), (8, 6), "inked")
        with pen.actor(282, FLOOR - 12, 1.4):
            flower(pen, inked=True)
        arrow(pen, curve("150,232 196,226 236,190"))
        for x, y in ((232, 48), (292, 34), (346, 58)):
            sparkle(air, x, y, 13)


def the_full_stop(comic: str) -> None:
    with panel(comic, "4-love", 450) as (pen, air):
        copybook(pen)
        pen.wash(oval(225, 150, 130, 125), PINK.light, 0.45)
        for x, y, size in ((36, 110, .7), (412, 112, .75), (76, 214, .8), (32, 284, .95), (418, 286, .95),
                           (120, 288, .8), (334, 290, .75)):
            with pen.actor(x, y, size, pen.vary(10)):
                flower(pen, inked=True)
        for x, y, turn in ((330, 196, -10), (366, 176, 4), (400, 196, 10)):
            live_note(air, x, y, 1.5, turn)
        with pen.actor(222, FLOOR - 4, 0.8, -5):
            eraser(pen, "bliss", ((-108, -190), (112, -196)), belly="inked")
        heart(air, 110, 40, 1.4, -15)
        heart(air, 338, 40, 1.6, 12)
    with panel(comic, "5-drip", 360) as (pen, air):
        last_line(pen)
        gap_for_the_stop(pen, 180, FLOOR, 30)
        former_size(pen, 282, FLOOR + 22, 4.2)
        with pen.actor(280, FLOOR, 1.7, wide=-1):
            drop(pen, "keen", ((-21, -30), (26, -22)), WALK, (1.8, 0.8))
        rays(air, 280, 205, (38, 54), range(-135, -30, 30), RED.base, 3)
    with panel(comic, "6-full_stop", 434) as (pen, air):
        last_line(pen)
        pen.dot(180, FLOOR - 30, 44, YELLOW.light, opacity=0.75)
        with pen.actor(362, FLOOR + 4, 0.62, -4, -1):
            eraser(pen, "bliss", ((-80, -50), (108, -92)), belly="inked")
        with pen.actor(294, 238, 0.72, -8):
            flower(pen, inked=True)
        with pen.actor(324, 110, 1, wide=-1):
            bird(pen, "joy", HALF_WET, 10, 0.8)
        with pen.actor(384, 110, 0.85, 4, -1):
            snail(pen, "joy", HALF_WET)
        full_stop(pen, 180, FLOOR - 30, 1.8)
        for x in (228, 250):
            shoe(pen, x, FLOOR + 2, 1.7)
        heart(air, 202, 170, 1.1, 10)


def draw() -> None:
    the_drop_falls("1-handwriting/comics/before-1")
    the_flower_is_lost("1-handwriting/comics/before-1")
    the_bird("1-handwriting/comics/after-6")
    the_snail("2-geometry/comics/after-6")
    the_low_point("3-music/comics/after-6")
    the_rescue("4-geography/comics/after-6")
    the_reason("5-the-blank-pages/comics/before-6")
    the_stamp("comics/ending")
    the_full_stop("comics/ending")
