"""The Eraser as a boss: the chaser's own block and scowl. Its origin is its middle."""
from boss_parts import Face, crack, draw_boss, eyes, halo, ink_stain, mouth, plaster
from erasers import HARD_END, SOFT_END, eraser_block, scowl
from flower import flower_print
from geometry import polar, poly
from pen import Pen

SIZE = 0.83


def body(pen: Pen, hits: int) -> None:
    """Each hit takes a bite out of his edge. Beaten, he is smooth."""
    bites = ((), (4,), (4, 17), (4, 17))[hits]
    worn: list[tuple[float, float]] = [
        ((-3 if hits == 3 else (2, -7)[i % 2] + pen.vary(1.5)) - sum(max(0, 17 - 4 * (i - at) ** 2) for at in bites),
         -118 + i * 228 / 20) for i in range(21)]
    with pen.at(75 * SIZE, 0, SIZE):
        halo(pen, worn + poly("-8,118 -126,132 -150,116 -150,-104 -128,-116 -8,-131"))
        eraser_block(pen, worn)
        flower_print(pen, -72, 93)
        if hits >= 1:
            ink_stain(pen, -118, 36, 1.1)
            crack(pen, -70, -123, 0.9, -8)
        if hits >= 2:
            plaster(pen, -112, -100, 1.1, 12)
            ink_stain(pen, -26, 50, 0.8)


def face(pen: Pen, mood: Face) -> None:
    with pen.at(75 * SIZE, 0, SIZE):
        if mood in (Face.GLARING, Face.FURIOUS):
            scowl(pen, 1 if mood is Face.FURIOUS else -1.6)
        else:
            eyes(pen, mood, -66, -58, 1.1)
            mouth(pen, mood, -66, 2, 1.15)


def crumb(pen: Pen, frame: int) -> None:
    with pen.at(0, 0, turn=frame * 90):
        lump = [polar(0, 0, (20, 12)[i % 2] - i % 3, i * 22.5) for i in range(16)]
        halo(pen, lump, 6)
        pen.shape(lump, SOFT_END, 4, 2.2)
        pen.dot(3, 4, 4, HARD_END.base)


def eraser(pen: Pen, mood: Face, hits: int) -> None:
    body(pen, hits)
    face(pen, mood)


def draw() -> None:
    draw_boss("eraser", body, face, crumb, eraser)
