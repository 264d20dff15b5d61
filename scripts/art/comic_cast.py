"""Who is in the comics. Each stands on its origin and faces right."""
import hero
from comic_pen import HEART, TEAR, ComicPen, coil
from erasers import BLANK, SOFT_END, eraser_block, scowl
from flower import flower_print, petals
from geometry import arc, between, blob, box, curve, oval, poly, rounded
from pale_hero import WATERED
from palette import GREEN, HERO, INK, ORANGE, PINK, RED, SLATE, STEEL, TEAL, WHITE, WOOD, YELLOW, Crayon
from tracing import Points

Point = tuple[float, float]
Foot = tuple[float, float, float]
STAND = ((-6, 0, 0), (5, 0, 0))
RUN = ((-14, -5, 60), (11, -2, -25))
WALK = ((-9, 0, 20), (8, -1, -18))
SIT = ((-21, -1, 62), (25, -1, -55))
DROP_OUTLINE = blob("-7,-48! 2.8,-42 12,-32 16.5,-20 12.5,-10 0,-6.5 -12.5,-10 -16.5,-20 -12,-30.5 -6,-38.4")
WET = Crayon("#2441e8", "#7f9cff", "#1c2a9c")


def limb(pen: ComicPen, start: Point, end: Point, weight: float, hand: float, sag: float = 0.18) -> None:
    x, y = between(start, end, 0.5)
    elbow = (x, y + sag * abs(end[0] - start[0]) + 1)
    pen.marker(curve([start, elbow, end]), INK, weight)
    pen.patch(oval(*end, hand), WHITE, weight * 0.55)


def feeling(pen: ComicPen, mood: str, look: Point, light: str) -> None:
    """The hero's own face, and the moods that he has no need of in a level."""
    eyes, mouth = {"glad": ("open", "smile"), "joy": ("happy", "grin"), "keen": ("open", "grin"), "oh": ("open", "oh"),
                   "hurt": ("crossed", "oh"), "asleep": ("shut", "smile"),
                   "spent": ("shut", "")}.get(mood, ("open", ""))
    with pen.swapping({WHITE: light} if eyes in ("shut", "happy") else {}):
        hero.face(pen, eyes, mouth, look)
    if mood in ("sad", "spent"):
        pen.line(curve("2.5,-12 6,-14.2 9.5,-12.2"), light, 1.7, wobble=0)
    if mood in ("sad", "puzzled"):
        pen.lines("-4.5,-31 3,-35|9.5,-35 15,-31.5", weight=2.4)
    if mood == "stern":
        pen.lines("-4.5,-33 6,-28|7.5,-28 16,-32.5", weight=3.2)
    if mood in ("stern", "puzzled"):
        pen.line(curve("2.5,-13 6,-13.8 9.5,-13"), light, 1.7, wobble=0)


def drop(pen: ComicPen, mood: str = "glad", hands: tuple[Point, Point] = ((-19, -12), (19, -12)),
         feet: tuple[Foot, ...] = STAND, look: Point = (1.3, 0.3), lean: float = 0, tip: Point = (-7, -48),
         pale: bool = False, lost_shoe: bool = False, sink: float = 0) -> None:
    """The hero, with hands that can reach. `sink` lowers him, to sit."""
    for hip, (x, y, turn) in zip((-4.5, 4.5), feet):
        if lost_shoe and hip > 0:
            pen.marker(poly([(hip, -13 + sink * 0.8), (x, y - 3)]), INK, 2.4)
            with pen.at(x, y - 3, turn=turn):
                pen.patch(oval(1.5, 0, 4, 2.2), WHITE, 1.3)
        else:
            hero.leg(pen, (hip, -13 + sink * 0.8), (x, y), turn, 2.4)
    with pen.at(0, -11.5 + sink, 0.96, lean), pen.at(0, 6), pen.swapping(dict(zip(HERO, WATERED)) if pale else {}):
        for side, hand in zip((-1, 1), hands):
            limb(pen, (14 * side, -17), hand, 2.1, 2.7)
        hero.body(pen, tip)
        feeling(pen, mood, look, INK if pale else WHITE)


def former_size(pen: ComicPen, x: float, y: float, scale: float, colour: str = HERO.dark) -> None:
    with pen.actor(x, y, scale):
        pen.fill(DROP_OUTLINE, HERO.light, 0.14)
        pen.dashes(DROP_OUTLINE + DROP_OUTLINE[:1], colour, 2.4)


def full_stop(pen: ComicPen, x: float, y: float, size: float) -> None:
    """The hero in his place. He is centred there."""
    with pen.actor(x, y, size):
        pen.shape(blob("0,-16.8 12,-12 16.8,0 12,12 0,16.8 -12,12 -16.8,0 -13,-10.5! -15,-18! -8,-15.5"), HERO, 4.5)
        pen.line(curve("-12,3 -11.5,-3 -8,-8"), "#d5e4ff", 2.5)
        with pen.at(-3, 22):
            feeling(pen, "asleep", (0, 0), WHITE)


def shoe(pen: ComicPen, x: float, y: float, size: float, turn: float = 0) -> None:
    with pen.actor(x, y, size, turn):
        hero.leg(pen, (0, -5), (0, 0), 0, 2.4)


def eraser_eyes(pen: ComicPen, mood: str, look: Point) -> None:
    for x, side, size in ((-92, -1, 1.0), (-40, 1, 0.92)):
        with pen.at(x, -58, size, wide=side):
            if mood == "bliss":
                pen.line(arc(0, 8, 16, 195, 345, 17), INK, 6)
            elif mood == "weeping":
                pen.line(arc(0, -4, 17, 15, 165, 12), INK, 6)
            else:
                pen.patch(oval(0, 0, 20, 23), YELLOW.light, 3.6)
            if mood == "smitten":
                with pen.at(0, 1, 1.6):
                    pen.patch(HEART, RED.base, 2)
            elif mood not in ("bliss", "weeping"):
                pupil = 5 if mood in ("aghast", "bitter") else 10
                pen.dot(side * look[0], look[1], pupil, INK, pupil * 1.2)
                pen.dot(side * (look[0] + pupil * 0.3), look[1] - pupil * 0.45, pupil * 0.35, WHITE)
            height, turn = {"aghast": (-36, 24), "weeping": (-26, 24), "bitter": (-19, -28)}.get(mood, (-36, 17))
            with pen.at(0, height, 1.3 if mood == "bitter" else 1, turn):
                pen.fill(poly("-19,4 -17,-5 8,-7 9,-3 18,-6 17,-1 24,1 16,5"), INK, wobble=0.4)


def eraser_face(pen: ComicPen, mood: str, look: Point) -> None:
    if mood == "raging":
        return scowl(pen, 1)
    if mood in ("weeping", "bitter"):
        for x in (-100, -32):
            stream = blob(f"{x - 8},-52! {x + 8},-52! {x + 10},-10 {x + 12},34 {x},46 {x - 12},34 {x - 8},-10")
            pen.patch(stream, TEAR, 2)
    elif mood != "aghast":
        for x in (-110, -22):
            pen.dot(x, -22, 13, SOFT_END.dark, 8, 0.55)
    eraser_eyes(pen, mood, look)
    if mood == "bitter":
        pen.patch(blob("-96,26! -90,-6 -66,-18 -42,-6 -36,26! -66,17"), "#43203f", 3.4)
        pen.patch(poly("-87,-6 -80,7 -73,-8 -66,5 -59,-8 -52,7 -45,-6 -66,-17"), WHITE, 1.8)
    elif mood in ("weeping", "aghast"):
        pen.patch(blob("-86,20 -82,-4 -66,-14 -50,-4 -46,20 -66,16"), "#43203f", 3.4)
        pen.dot(-66, 10, 11, PINK.dark, 5)
    elif mood == "hopeful":
        pen.line(curve("-84,-10 -66,1 -48,-10"), INK, 4.5)
    else:
        pen.patch(blob("-94,-17! -66,-13 -38,-17! -46,6 -66,15 -86,6"), "#43203f", 3.6)
        pen.dot(-66, 6, 14, PINK.base, 7)


def inked_head(pen: ComicPen, radius: float = 27, face: bool = False) -> None:
    with pen.at(0, 0, radius / 27, -8):
        pen.shape(petals(27), WET, 0, 2.4)
        pen.patch(oval(0, 0, 12.5 if face else 10), "#d5e4ff", 1.8)
        if face:
            little_face(pen, True)


def half_inked(pen: ComicPen, outline: Points, left_of: float) -> None:
    wet = [point for point in outline if point[0] < left_of]
    pen.fill(wet, WET.base)
    pen.scribble([(x + 3, y) for x, y in wet if x > left_of - 9], WET.base, 7, 3, 1, 5, 4)


def eraser(pen: ComicPen, mood: str, hands: tuple[Point, ...] = ((-105, -60), (105, -60)), look: Point = (4, 3),
           belly: str = "print", worn: bool = True) -> None:
    """260 high. `belly` is "new" before the flower, then "print", and "inked" at the end. Rubbing makes him worn."""
    with pen.at(75, -128):
        teeth = (2, -7) if worn and belly != "new" else (0, 0)
        eraser_block(pen, [(teeth[i % 2] + pen.vary(teeth[0] * 0.7), -118 + i * 228 / 20) for i in range(21)])
        if belly == "print":
            flower_print(pen, -68, 93, 31)
        elif belly == "inked":
            with pen.at(-68, 93):
                pen.dot(0, 0, 35, WHITE, opacity=0.55)
                inked_head(pen, 31)
        eraser_face(pen, mood, look)
    eraser_arms(pen, hands)


def eraser_arms(pen: ComicPen, hands: tuple[Point, ...]) -> None:
    for side, (x, y) in zip((-1, 1), hands):
        shoulder = (66.0 if side > 0 else -64.0, -112.0)
        elbow = ((shoulder[0] + x) / 2 + side * 20, (shoulder[1] + y) / 2 + 14)
        pen.marker(curve([shoulder, elbow, (x, y)]), INK, 8)
        pen.patch(oval(x - side * 7, y - 11, 5.5, 7), WHITE, 3)
        pen.patch(oval(x, y, 14, 12.5), WHITE, 3.2)


def rubber_stamp(pen: ComicPen) -> None:
    pen.shape(blob("-7,-14! -5,-26 -12,-38 0,-48 12,-38 5,-26 7,-14!"), WOOD, 3, 2.2)
    pen.shape(box(-24, -15, 24, -3, 3), SOFT_END, 2, 2.2)
    pen.patch(box(-22, -3, 22, 2), WET.base, 1.8)


def little_face(pen: ComicPen, joyful: bool) -> None:
    for x in (-4.6, 4.6):
        if joyful:
            pen.line(arc(x, -1, 2.6, 190, 350, 3), INK, 1.6, wobble=0)
        else:
            pen.dot(x, -2.6, 1.6, INK, 2.3)
    pen.line(arc(0, 2, 4.6, 20, 160, 4), INK, 1.6, wobble=0)


def stem(pen: ComicPen, top: Point, crayon: Crayon = GREEN, leaves: bool = True) -> None:
    pen.tube(curve([(0, 0), (top[0] * 0.2 + 3, top[1] * 0.5), top]), crayon.base, 3.4)
    for side in (-1, 1) if leaves else ():
        with pen.at(2, -9 - 4 * side, wide=side):
            pen.shape(blob("0,0! 7,-12 22,-16! 16,-3"), crayon, 0, 2)


def flower_head(pen: ComicPen, joyful: bool = False) -> None:
    pen.shape(petals(27), YELLOW, 3, 2.2)
    pen.patch(oval(0, 0, 12.5), ORANGE.light, 1.8)
    little_face(pen, joyful)


def flower(pen: ComicPen, top: Point = (0, -66), inked: bool = False) -> None:
    stem(pen, top, WET if inked else GREEN)
    with pen.at(*top):
        if inked:
            inked_head(pen, face=True)
        else:
            flower_head(pen)


def small_eye(pen: ComicPen, x: float, y: float, mood: str, size: float = 5) -> None:
    pen.patch(oval(x, y, size, size * 1.15), WHITE, 1.4)
    if mood == "joy":
        pen.line(arc(x, y + 1.5, size * 0.6, 190, 350, size * 0.7), INK, 1.8, wobble=0)
        return
    pen.dot(x + size * 0.25, y + size * 0.15, size * 0.48)
    pen.dot(x + size * 0.4, y - size * 0.1, size * 0.17, WHITE)
    if mood == "sad":
        pen.lines(f"{x - size},{y - size * 1.1} {x + size * 0.7},{y - size * 1.8}", weight=2)
    elif mood == "bored":
        pen.patch(arc(x, y, size, 175, 365, size * 1.15), GREEN.light, 1.4)


WING = blob("3,3! -8,7 -22,5 -30,-1! -25,-4! -37,-11! -29,-14! -39,-25! -22,-25 -7,-17 2,-6")


def bird(pen: ComicPen, mood: str = "glad", wing: Crayon | None = WET, flap: float = 0, span: float = 1,
         flying: bool = False) -> None:
    """With no `wing`, only its dotted outline is left."""
    for x in (-4, 5):
        pen.lines(f"{x},-11 {x - 6},-3" if flying else f"{x},-11 {x},-1|{x - 3},0 {x + 6},0", weight=2)
    pen.shape(poly("-15,-24 -33,-27 -28,-21 -34,-17 -27,-15 -30,-10 -13,-14"), ORANGE, 0, 1.9)
    pen.patch(poly("17,-35 31,-29 18,-24"), YELLOW.base, 1.7)
    pen.lines("6,-44 2,-53|8,-44 9,-54|10,-44 15,-51", weight=1.8)
    plump = blob("-20,-21 -10,-33 -2,-43 10,-45 20,-36 20,-22 12,-10 -4,-8 -15,-12")
    pen.colour(plump, ORANGE, 3)
    pen.fill(blob("19,-24 12,-11 0,-9 3,-20 11,-25"), YELLOW.light)
    pen.outline(plump, weight=2.2)
    small_eye(pen, 11, -34, mood)
    with pen.at(-6, -22, span, flap):
        if wing:
            pen.shape(WING, wing, 0, 2)
            pen.lines("-25,-4 -12,-2|-29,-14 -12,-9", WHITE, 1.4)
        else:
            pen.fill(WING, BLANK, 0.92)
            pen.dashes(WING + WING[:1], SLATE.base, 2.2, 5)


SHELL = oval(-13, -30, 23)


def snail(pen: ComicPen, mood: str = "glad", shell: Crayon | None = WET, shape: Points | None = None) -> None:
    """With no `shell` he is down to his spotted underpants."""
    for foot, x in ((17, 13), (24, 28)):
        pen.tube(curve([(foot, -32), ((foot + x) / 2 + 1, -41), (x, -48)]), GREEN.light, 1.4)
    slug = blob("-40,0! -24,-8 -6,-13 8,-16 11,-30 21,-37 31,-29 30,-12 22,0!")
    pen.shape(slug, Crayon("#a8dc62", "#dcf5a0", GREEN.base), 3, 2.2)
    for x in (13, 28):
        small_eye(pen, x, -50, mood, 5.4)
    pen.dot(17, -23, 3.2, PINK.base, 2.2, 0.9)
    mouths = {"sad": "21,-21 25,-24 29,-22", "bored": "21,-23 25,-23 30,-23"}
    pen.line(curve(mouths.get(mood, "21,-25 25,-21 30,-25")), INK, 1.7, wobble=0)
    if shell is None:
        pen.dashes(arc(-13, -30, 23, 115, 390), HERO.dark, 2.2, 5)
        pen.dashes(coil(-13, -32, 14, 1.5), HERO.dark, 2.2, 5)
        pen.patch(poly("-20,-11 2,-16 4,0.5 -19,0.5"), WHITE, 1.7)
        for x, y in ((-15, -7), (-8, -3), (-7, -10), (0, -5), (-1, -12)):
            pen.dot(x, y, 1.8, RED.base)
    else:
        pen.shape(shape or SHELL, shell, 3, 2.2)
        if not shape:
            pen.marker(coil(-13, -30, 18, 2.3), WHITE if shell is WET else HERO.base, 1.8)


def nib(pen: ComicPen) -> None:
    """Its point is the origin, and it lies along x."""
    pen.shape(blob("0,0! 22,-8 42,-19! 52,-13 68,-12! 68,12! 52,13 42,19! 22,8"), YELLOW, 3, 2.6)
    pen.lines("2,0 38,0", weight=1.8)
    pen.dot(40, 0, 3.6)


def fountain_pen(pen: ComicPen) -> None:
    nib(pen)
    pen.shape(rounded(poly("66,-16 116,-20 116,20 66,16"), 4), SLATE, 5)
    pen.shape(rounded(box(122, -24, 330, 24), 8), TEAL, 7)
    pen.shape(box(112, -24, 128, 24, 3), STEEL, 4)
    pen.lines("138,-13 260,-13", WHITE, 4, 0.7)


def paper_boat(pen: ComicPen) -> None:
    paper = Crayon("#f4f1ea", WHITE, STEEL.base)
    pen.shape(poly("-92,-40 -30,-26 30,-26 92,-40 58,14 -58,14"), paper, 6)
    pen.lines("-30,-26 -56,13|30,-26 56,13", SLATE.light, 1.6)
    pen.lines("-72,-16 72,-16|-66,-5 66,-5", STEEL.dark, 1, 0.6)
