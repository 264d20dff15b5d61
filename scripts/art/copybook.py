"""Copybook: handwriting practice, in watered ink between guide lines."""
from geometry import arc, blob, box, curve, moved, oval, polar, poly, scallops
from landscape import (HEIGHT, LAMP, Ridge, cloud, dashes, draw_theme, paper_plane, pinned, punched_hole, shape,
                       sheet, sky, sun, window, write)
from palette import CREAM, PINK, PURPLE, STEEL, TEAL, WHITE, YELLOW, Crayon, mix, tones
from pen import Pen
from sky_things import Picture, draw_sky_things, placed, stand

PENCIL = "#b0b4d4"
TEACHER = "#f0a4ac"
ON_WALL = "#f4f0ff"
TALL = "5,-12 7,-20 5,-22 3.5,-16 "
BOWL = "3,-7 8,-10! 4,-9.5 1.5,-4 3.5,0 7,-3 "
HUMP = "2,-8 4,-10 5,-7 4,0! 6,-7 9,-10 10,-7 "
# Joined-up letters, 10 high to the waist. Each begins where the last ended, and its last point gives its width.
JOINED = {
    "a": BOWL + "9,-10! 8,-3 10,0 13,-2", "b": TALL + "2,-4 4.5,0 8,-3 8,-9! 10,-7.5 12,-7",
    "c": "3,-7 7,-10 8.5,-8! 6,-10 2.5,-6 3,-1 7,0 11,-2", "d": BOWL + "10.5,-21! 8,-3 10,0 13,-2",
    "e": "5,-5 7,-8.5 5,-10 2.5,-6 3.5,-1 7,0 10,-2", "g": BOWL + "9,-10! 7,5 4,10 2,7 7,1 12,-2",
    "h": TALL + "2,0! 4,-7 7.5,-10 9,-7 8.5,-2 10.5,0 13,-2", "i": "4,-10! 3,-3 5,0 8,-2",
    "k": TALL + "2,0! 4,-7 8,-10 9,-7 4,-5! 7,-3 9.5,0 13,-2", "l": TALL + "2.5,-4 5,0 9,-2",
    "m": HUMP + "9,0! 11,-7 14,-10 15,-7 14.5,-2 16.5,0 19,-2", "n": HUMP + "9.5,-2 11.5,0 14,-2",
    "o": "3,-8 6.5,-10! 3,-8 2,-3 5,0 8.5,-4 8,-9 6,-10! 8,-7.5 11,-7",
    "p": "4,-10! 1.5,10! 3.5,-6 7,-10 10,-6 8,-1 4,0! 9,0 13,-2", "t": "5,-17! 3.5,-3 5.5,0 9,-2",
    "u": "3.5,-10! 2.5,-3 4.5,0 8,-3 9.5,-10! 8.5,-3 10.5,0 13,-2",
}


def joined_up(pen: Pen, word: str, size: float, colour: str, nib: float) -> None:
    """Centred on the origin, with a broad nib `nib` across: thick going down and thin going up."""
    knots: list[tuple[float, ...]] = [(0, -2 * size)]
    marks = []
    for letter in word:
        left = knots[-1][0]
        for point, (x, y) in zip(JOINED[letter].split(), poly(JOINED[letter])):
            knots.append((left + x * size, y * size) + ((1,) if point.endswith("!") else ()))
        if letter in "it":
            mark = "4.6,-14.4 4.9,-14.8" if letter == "i" else "1,-11.5 9,-12"
            marks.append([(left + x * size, y * size) for x, y in poly(mark)])
    steps = 1 if nib < 3 else 3
    for stroke in [curve(knots)] + marks:
        for step in range(steps):
            shift = nib * 0.3 * (step - steps // 2)
            pen.marker(moved(stroke, shift - knots[-1][0] / 2, -shift * 0.6), colour, nib / 2 if steps > 1 else nib,
                       wobble=0)


def written(word: str, size: float, colour: str, nib: float = 2.2) -> Picture:
    return lambda pen: joined_up(pen, word, size, colour, nib)


def blot(pen: Pen, radius: float, colour: str) -> None:
    """Round lobes and a few flung drops."""
    reaches = [(1 + pen.vary(0.22)) if i % 2 else 0.68 for i in range(14)]
    pen.fill(blob([polar(0, 0, radius * out, i * 360 / 14 + pen.vary(5)) for i, out in enumerate(reaches)]), colour)
    for angle in (-140, -70, -20):
        x, y = polar(0, 0, radius * (1.4 + pen.vary(0.15)), angle + pen.vary(15))
        pen.dot(x, y, radius * 0.11, colour)
    pen.line(arc(0, 0, radius * 0.45, 195, 260), mix(colour, WHITE, 0.55), radius / 9)


def paper(pen: Pen) -> None:
    sheet(pen, "#fffcf4")
    sky(pen, "#e0dcf8", ((330, 120, 300, 70), (1150, 250, 280, 60)), 0.35)
    sky(pen, "#d0ecf4", ((860, 90, 260, 55), (60, 300, 170, 40)), 0.4)
    pen.marker([(96, -9), (96, HEIGHT + 9)], "#f5b5bd", 1.6, wobble=0)
    for y in (170, 530):
        punched_hole(pen, 44, y, "#dcd6c8")


def far(pen: Pen) -> None:
    """Only hills, since this strip is seen behind a whole page, where large letters would fight with the level's."""
    hills = Ridge(296, (2, 18, 0.6), (3, 12, 2))
    stand(pen, hills, (130, 0.36, loop_tree), (175, 0.28, loop_tree), (760, 0.34, loop_tree), (1310, 0.3, loop_tree))
    hills.draw(pen, tones("#f0eefc", "#7070c0"))


def quill(pen: Pen, colour: str = "#fbe4ec") -> None:
    vane = blob("0,-34! -15,-70 -14,-104! -7,-100! -12,-122 4,-170 22,-190! 28,-150 22,-116! 15,-112! 21,-102 13,-62")
    shape(pen, vane, colour, 9)
    pen.line(curve("0,10 0,-60 6,-130 20,-182"), tones(colour).dark, 2.4)


def inkwell(pen: Pen) -> None:
    """Someone lives in it."""
    placed(quill, 0.9, 16, 2, -76)(pen)
    shape(pen, box(-20, -98, 20, -70, 4), "#dce4f8", 4)
    shape(pen, blob("-58,16! -60,-40 -40,-70 0,-76 40,-70 60,-40 58,16!"), "#e4ecfc", 8)
    shape(pen, blob("-51,14! -52,-40! -20,-46 18,-38 52,-44! 51,14!"), "#b8c0ec", 12)
    pen.line(curve("-46,-44 -40,-58 -26,-65"), WHITE, 4)
    window(pen, -16, 8, 20, 34, "#e4ecfc")
    window(pen, 22, -12, 15, 20, LAMP)


def open_book(pen: Pen) -> None:
    """Stood on its edges, like a tent."""
    shape(pen, poly("-62,14 0,-92 62,14"), "#fffaec", 0)
    for spread in (14, 28, 42):
        pen.lines(f"0,-90 {-spread},14|0,-90 {spread},14", "#e0d8d0", 1.4)
    window(pen, 0, 10, 18, 40, LAMP)
    for side in (-1, 1):
        shape(pen, poly(f"0,-102 {side * 78},14 {side * 63},14 0,-86"), "#f4c4cc", 0)
    pen.dot(0, -96, 9, "#ecb4c0")


def loop_tree(pen: Pen, colour: str = "#cce8e0") -> None:
    """Its crown is a child's row of loops, gone round in a ring."""
    shape(pen, blob("-8,12! -4,-50! 4,-50! 9,12!"), "#dcd0e0", 3)
    pen.soft(oval(0, -84, 44, 42), tones(colour), 12)
    centres = {turn: polar(0, -84, 35, turn) for turn in range(0, 361, 3)}
    ring = [polar(x, y, 13, turn * 12) for turn, (x, y) in centres.items()]
    pen.marker(ring, tones(colour).dark, 1.6, 0.8)


def middle(pen: Pen) -> None:
    hill = Ridge(196, (2, 20, 2.6), (5, 8, 0.4))
    for word, x in (("once", 190), ("upon", 640), ("a", 890), ("time", 1230)):
        slope = (hill(x + 120) - hill(x - 120)) / 4.2
        placed(written(word, 6.4, "#d0d0f0", 14), 1, slope, x, hill(x) - 6)(pen)
    stand(pen, hill, (410, 0.7, open_book), (1010, 0.8, inkwell), (1410, 0.55, lambda pen: loop_tree(pen, "#f8dce4")))
    hill.draw(pen, tones("#dce4f8", "#5060b0"))
    for x, word in ((250, "llllll"), (680, "uuuu"), (900, "eeeeee"), (1230, "mmm")):
        placed(written(word, 1.5, "#b8c4ec", 1.6), 1, (hill(x + 30) - hill(x - 30)), x, hill(x) + 52)(pen)


def nib(pen: Pen, colour: str = "#f8e8bc") -> None:
    """Its point is blunted: nothing in a backdrop may look like a spike."""
    shape(pen, box(-17, -50, 17, 14, 5), "#d0c4ec", 7)
    shape(pen, blob("-14,-48! -15,-70 -27,-96 -12,-126 -4,-156 4,-156 12,-126 27,-96 15,-70 14,-48!"), colour, 9)
    line = tones(colour, depth=0.28).dark
    pen.lines("0,-156 0,-106", line, 1.8)
    pen.dot(0, -101, 5, line)
    pen.line(curve("-15,-90 0,-78 15,-90"), line, 1.6)


def near(pen: Pen) -> None:
    bank = Ridge(116, (3, 11, 0.4), (4, 7, 2))
    stand(pen, bank, (210, 1.05, placed(nib, 1, -7)), (270, 0.7, placed(nib, 1, 12)),
          (860, 0.95, placed(lambda pen: quill(pen, "#d4ece8"), 1, -14)), (895, 0.7, placed(quill, 1, 14)),
          (1290, 0.9, placed(lambda pen: nib(pen, "#e4e8f4"), 1, 6)))
    for x, radius, colour in ((40, 30, "#c4c4f0"), (520, 42, "#bcc8f0"), (590, 24, "#d8c4ec"), (1100, 36, "#c4c4f0")):
        with pen.at(x, bank(x) - radius * 0.3):
            blot(pen, radius, colour)
    bank.draw(pen, tones("#ccd4f4", "#4850a8"))


def how_to_write(pen: Pen) -> None:
    """A letter to trace, with the way to go round it."""
    dashes(pen, curve("22,-22 0,-30 -24,-10 -22,20 0,28 20,8 26,-28! 24,14 34,28 44,20"), PENCIL, 2.6, 4)
    pen.line(arc(-2, 0, 44, 285, 190), TEACHER, 1.8)
    pen.lines("-51,-17 -46,-6 -37,-14", TEACHER, 1.8)
    write(pen, "1", 12, -38, 13, TEACHER, 1.8)


def ticked(pen: Pen) -> None:
    joined_up(pen, "good", 2.1, TEACHER, 2.2)
    pen.lines("62,-10 70,2 90,-28", TEACHER, 3)


def ink_drop_plant(pen: Pen) -> None:
    for x, height, colour in ((-6, 19, PURPLE.light), (7, 12, PINK.light)):
        pen.line(curve([(x, 3), (x + 2, -height / 2), (x, -height)]), TEAL.dark, 1.8)
        pen.patch(scallops([polar(x, -height, 3.6, a) for a in range(-54, 307, 72)], 0.8), colour, 1.2)
        pen.dot(x, -height, 1.8, YELLOW.base)


def small_feather(pen: Pen) -> None:
    with pen.at(0, 2, turn=14):
        pen.patch(blob("0,-5! -5,-13 -2,-24 3,-29! 6,-18 4,-10"), WHITE, 1.2)
        pen.line(curve("0,0 0,-12 2,-24"), weight=1)


def letter_block(pen: Pen) -> None:
    pen.shape(box(-9, -16, 9, 2, 3), CREAM, 2, 1.4)
    write(pen, "A", -3.5, -1.5, 11, PINK.dark, 1.5)


def small_bottle(pen: Pen) -> None:
    """Knocked over, so that it is not taken for the bottle that he collects."""
    pen.dot(11, 1, 9, PURPLE.light, 2.4)
    pen.patch(box(0, -8, 7, -2, 1), STEEL.light, 1.2)
    pen.patch(box(-15, -12, 2, 2, 4), STEEL.light, 1.3)


def comma_sprouts(pen: Pen) -> None:
    for x, scale, way in ((-7, 1.0, 1), (6, 0.7, -1)):
        with pen.at(x, 2, scale, wide=way):
            pen.patch(blob("0,0! 4,-9 -1,-10 -4,-15 1,-20 7,-15 6,-6"), TEAL.light, 1.2)


def paper_clip(pen: Pen) -> None:
    pen.line(curve("-3,3 -3,-12 0,-15 3,-12 3,1! 3,1 7,1! 7,-16 0,-22 -7,-16 -7,3"), STEEL.dark, 1.7)


def exercise(pen: Pen) -> None:
    pinned(pen, "#fffcf4", -5)
    for y, word in ((-3, "aaa"), (15, "bee")):
        placed(written(word, 0.9, "#7c78b8", 1.3), y=y)(pen)


def guide_lines(pen: Pen, crayon: Crayon) -> None:
    pen.marker([(0, 36), (48, 36)], crayon.dark, 1.2, 0.6, wobble=0)
    pen.lines("4,18 12,18|20,18 28,18|36,18 44,18", crayon.dark, 1.1, 0.5)


def draw() -> None:
    draw_sky_things("themes/copybook", lambda pen: sun(pen, 0, 0, 44, "#ffe8a0", "#fcd890"),
                    lambda pen: cloud(pen, 0, 0, 0.8, "#c4c8ee"), lambda pen: paper_plane(pen, 0, 0, PENCIL),
                    (placed(written("abc", 2.6, PENCIL), 1, -4), how_to_write, placed(ticked, 1, -7),
                     lambda pen: blot(pen, 22, "#d8d8f4"), placed(written("hop", 2.4, PENCIL), 1, 4)))
    murals = (placed(written("ink", 1.5, ON_WALL), y=12), lambda pen: blot(pen, 17, "#a8a0dc"), exercise,
              placed(written("g", 2.2, ON_WALL, 4)), placed(quill, 0.3, 30, -14, 24),
              placed(nib, 0.32, -30, 12, 20), placed(written("abc", 1.4, ON_WALL), y=12),
              lambda pen: write(pen, "?!", -16, 14, 26, ON_WALL, 2.6, 6))
    draw_theme("copybook", paper, (far, middle, near), (Crayon("#ccc4ec", "#e0dcf8", "#a49cd4"), guide_lines), murals,
               (ink_drop_plant, comma_sprouts, small_feather, letter_block, small_bottle, paper_clip))
