"""A pencil sharpener. Its top is smooth, because it is stomped."""
from enemies import glare
from geometry import arc, blob, box, moved, oval, polar, poly, rounded, scallops, star
from moods import Mood, dizzy_eyes, draw_moods
from palette import INK, ORANGE, PINK, RED, SLATE, STEEL, WHITE, WOOD, YELLOW
from pen import Pen


def shaving(pen: Pen, x: float, y: float, size: float, turn: float) -> None:
    with pen.at(x, y, size, turn):
        frill = [polar(0, 0, (8.5, 12)[i % 2], 120 + i * 15) for i in range(9)]
        pen.fill(frill + [(1, 0)], RED.base)
        pen.fill(arc(0, 0, 7.2, 120, 240) + [(1, 0)], WOOD.light)
        pen.outline(frill + [(1, 0)], weight=1.4, wobble=0)


def pencil(pen: Pen) -> None:
    """The stub that it is sharpening, which sticks out behind."""
    pen.fill(poly("-24,-12.5 -16,-10 -16,-4 -24,-1.5"), WOOD.light)
    pen.colour(box(-33, -12.5, -23, -1.5), YELLOW, 0)
    pen.fill(box(-33, -12.5, -29, -1.5), PINK.base)
    pen.lines("-29,-12 -29,-2|-29,-8.8 -23,-8.8|-29,-5.2 -23,-5.2", weight=1)
    pen.outline(poly("-33,-12.5 -24,-12.5 -16,-10 -16,-4 -24,-1.5 -33,-1.5"), weight=1.9, wobble=0.1)


def foot(pen: Pen, x: float) -> None:
    pen.patch(moved(blob("-4.5,0! -3.5,-4.5 2.5,-4.5 7,0!"), x, -0.8), SLATE.light, 1.7)


def mouth(pen: Pen, gape: float) -> None:
    """The hole for the pencil, a cone that opens to the front."""
    top, bottom = -7 - gape, -7 + gape * 0.7
    pen.patch(poly(f"-5,-7 20,{top} 20.5,{bottom}"), INK, 1.4)
    for x in (3, 8.5, 14):
        lip, next_lip = (-7 - gape * (at + 5) / 25 for at in (x, x + 5.5))
        pen.fill([(x, lip), (x + 5.5, next_lip), (x + 3.2, lip + 1.6 + gape * 0.4)], WHITE)


def body(pen: Pen, mood: Mood, beat: int) -> None:
    shell = rounded(poly("-20,-23 21,-30 21,0.5 -20,0.5"), 4)
    pen.colour(shell, RED if mood in (Mood.WARNING, Mood.ATTACKING) else ORANGE)
    pen.lines("-17,-13 -17,-5|-13.5,-13 -13.5,-5|-10,-13 -10,-5", RED.dark, 1.5)
    pen.outline(shell)
    with pen.at(-2, -25.4, turn=-8):
        pen.shape(box(-18, -3, 19, 4, 2), STEEL._replace(base=STEEL.light), 2, 1.7)
        pen.patch(oval(-9, 1, 3.8), YELLOW.base, 1.3)
        pen.lines("-11.2,-1 -6.8,3", weight=1.2)
    if mood is Mood.RECOVERING:
        pen.marker(poly("4,-5.5 7,-7 10,-5 13,-7 16,-5.5"), INK, 1.7)
        dizzy_eyes(pen, 8, -16, 180 * beat)
    else:
        mouth(pen, {Mood.IDLE: 3.4, Mood.WARNING: 4.6, Mood.ATTACKING: 6.4}[mood])
        glare(pen, 8, -16.5, WHITE if mood is Mood.IDLE else YELLOW.light)


def charger(pen: Pen, mood: Mood, beat: int) -> None:
    tilt = {Mood.IDLE: beat - 0.5, Mood.WARNING: -13 - 3 * beat, Mood.ATTACKING: 2 + beat,
            Mood.RECOVERING: 4 * beat - 2}[mood]
    if mood is Mood.WARNING:
        for x, y, radius in ((-27 - 2 * beat, -31, 3.6), (-35 - beat, -37 - 3 * beat, 2.4 + beat)):
            pen.patch(scallops([polar(x, y, radius, a) for a in range(0, 361, 72)]), WHITE, 1.3)
    if mood is Mood.ATTACKING:
        pen.lines(f"-36,-12 {-48 + 4 * beat},-12|-22,-3 {-38 - 5 * beat},-3", weight=1.6, opacity=0.7)
        shaving(pen, -29 - 3 * beat, -33 - 3 * beat, 0.8, 40 + 70 * beat)
        shaving(pen, -38 + beat, -25 - 3 * beat, 0.6, -30 - 60 * beat)
    # It rears on its back foot.
    with pen.at(-12, -5, turn=tilt), pen.at(12, 5):
        for x in (-12, 11):
            stride = (2 * beat - 1) * x / 3 if mood in (Mood.WARNING, Mood.ATTACKING) else 0
            foot(pen, x + stride)
        with pen.at(0, -5 + (0.7 * beat if mood is Mood.IDLE else 0)):
            with pen.at(0, -1.5):
                pencil(pen)
            shaving(pen, -19, -17.5, 1.0, 5 if mood is Mood.RECOVERING else 18 + 10 * beat)
            body(pen, mood, beat)
    if mood is Mood.RECOVERING:
        for angle in (20, 140, 260):
            x, y = polar(2, -42, 15, angle + 60 * beat, 3.5)
            pen.patch(rounded(star(x, y, 5.4, 2.8, turn=angle), 1.2), YELLOW.base, 1.2)


def draw() -> None:
    draw_moods("charger", charger)
