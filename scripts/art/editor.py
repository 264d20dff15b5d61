"""The editor's buttons, each about 36 across with its origin at the centre."""
from geometry import arc, blob, box, curve, oval, poly, rounded
from palette import BLUE, CREAM, GREEN, HERO, INK, ORANGE, PINK, PURPLE, RED, STEEL, TEAL, WHITE, WOOD, YELLOW
from pen import Pen


def leave(pen):
    pen.shape(rounded(poly("-16,0 -2,-13 -2,-6 15,-6 15,6 -2,6 -2,13"), 2), STEEL, 3, 2)


def save(pen):
    pen.shape(rounded(poly("-15,-15 10,-15 15,-10 15,15 -15,15"), 3), BLUE, 3, 2)
    pen.patch(box(-8, -15, 7, -5), STEEL.light, 1.4)
    pen.marker(poly("3,-12.5 3,-8"), INK, 2.2)
    pen.patch(box(-10, 1, 10, 15), WHITE, 1.4)
    pen.lines("-6,6 6,6|-6,10.5 3,10.5", STEEL.dark, 1.4)


def undo(pen):
    pen.tube(curve("-6,-5 5,-6 13,2 9,11 -3,13"), ORANGE.base, 4.6)
    pen.shape(rounded(poly("-17,-5 -4,-15 -4,5"), 1.5), ORANGE, 0, 1.9)


def brush(pen):
    with pen.at(0, 0, turn=135):
        wax = blob("-19,-6.5! 6,-6.5! 7,-5! 19,-1.5! 20,0 19,1.5! 7,5! 6,6.5! -19,6.5!")
        pen.shape(wax, GREEN, 3, 2)
        pen.patch(box(-14, -6.5, 2, 6.5), GREEN.light, 1.4)
        pen.lines("-10.5,-6 -10.5,6|-1.5,-6 -1.5,6", GREEN.dark, 1.8)


def eraser(pen):
    with pen.at(0, -1, turn=-40):
        pen.shape(box(-17, -8.5, 17, 8.5, 4), PINK, 3, 2)
        pen.shape(box(-2, -9, 17, 9, 1.5), BLUE, 3, 1.8)
    pen.lines("3,15 8,15|12,15 16,15", PINK.dark, 2)


def line(pen):
    with pen.at(0, 0, turn=-40):
        pen.shape(box(-20, -6.5, 20, 6.5, 1.5), YELLOW, 3, 2)
        pen.lines("-14,-6 -14,1|-7,-6 -7,-1.5|0,-6 0,1|7,-6 7,-1.5|14,-6 14,1", INK, 1.5)


def rectangle(pen):
    pen.shape(box(-15, -11, 15, 11, 1), TEAL, 4, 2)
    for x, y in ((-15, -11), (15, 11)):
        pen.patch(oval(x, y, 3.8), WHITE, 1.6)


def fill(pen):
    with pen.at(-3, 1, turn=32):
        pen.shape(rounded(poly("-12,-9 12,-9 9,13 -9,13"), 2.5), STEEL, 3, 2)
        pen.patch(oval(0, -9, 12, 4), RED.base, 1.8)
    pen.patch(blob("8,-5! 14,-1 17,9 14,15 11,10 10,1!"), RED.base, 1.5)
    pen.line(curve("-4,3 -14,-6 -11,-16 -4,-13"), INK, 1.8)


def pick(pen):
    with pen.at(0, 0, turn=135):
        pen.patch(blob("-6,-4.5! 11,-4.5! 15,-1.8! 21,-1.5! 21,1.5! 15,1.8! 11,4.5! -6,4.5!"), WHITE, 1.8)
        pen.fill(poly("3,-3 11,-3 15,0 11,3 3,3"), HERO.light)
        pen.shape(box(-20, -6, -6, 6, 5), PURPLE, 2, 1.8)
        pen.shape(box(-8, -8, -4, 8, 1.5), PURPLE, 0, 1.6)


def select(pen):
    pen.fill(box(-15, -13, 15, 13), BLUE.light, 0.45)
    for dash in ("-15,-7 -15,-13 -9,-13", "9,-13 15,-13 15,-7", "15,7 15,13 9,13", "-9,13 -15,13 -15,7",
                 "-3.5,-13 3.5,-13", "-3.5,13 3.5,13", "-15,-2 -15,2", "15,-2 15,2"):
        pen.marker(poly(dash), INK, 2.3)


def grid(pen):
    pen.patch(box(-14, -14, 14, 14, 1), WHITE, 2)
    pen.lines("-4.7,-13 -4.7,13|4.7,-13 4.7,13|-13,-4.7 13,-4.7|-13,4.7 13,4.7", BLUE.base, 1.9)


def jump(pen):
    for start in range(185, 350, 36):
        pen.marker(arc(0, 9, 13, start, start + 22, 23), HERO.base, 3)
    for left in (-19, 7):
        pen.shape(box(left, 10, left + 12, 16, 1), GREEN, 0, 1.6)


def reach(pen):
    pen.patch(poly("-17,-11 -6,-14 6,-11 17,-14 17,11 6,14 -6,11 -17,14"), CREAM.base, 1.9)
    pen.lines("-6,-13 -6,10|6,-10 6,13", CREAM.dark, 1.5)
    for x, y in ((-12, 8), (-8.5, 3), (-3, 2.5), (2, 4), (6, 1)):
        pen.dot(x, y, 1.7, PINK.dark)
    pen.lines("7,-9 14,-2|14,-9 7,-2", RED.base, 2.8)


def details(pen):
    pen.shape(box(-13, -14, 13, 17, 2), WOOD, 0, 2)
    pen.patch(box(-9.5, -10, 9.5, 13.5), WHITE, 1.2)
    pen.shape(box(-6, -17, 6, -9, 2), STEEL, 0, 1.6)
    pen.lines("-6,-3 6,-3|-6,2.5 6,2.5|-6,8 2,8", HERO.base, 1.7)


def keys(pen):
    pen.shape(oval(0, 0, 15.5), YELLOW, 3, 2)
    pen.marker(curve("-5.5,-4 -3,-8.5 3,-8.5 5.5,-4 0.5,0.5 0,3.5"), INK, 3)
    pen.dot(0, 9, 2)


def play(pen):
    pen.shape(rounded(poly("-12,-17 17,0 -12,17"), 4), GREEN, 4, 2.2)


def draw():
    for icon in (leave, save, undo, brush, eraser, line, rectangle, fill, pick, select, grid, jump, reach, details, keys,
                 play):
        with Pen(f"editor/{icon.__name__}", frame=(-22, -22, 22, 22)) as pen:
            icon(pen)
