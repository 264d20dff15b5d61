"""The effects: drops of ink, paper, pencil and small bells. Good news rises and bad news falls."""
import math

from .instruments import bell, clarinet, kalimba, knock, marimba, note, note_number, ocarina, thump
from .waves import decaying, faded, gain, gliding, loudest, mix, noise, samples, scaled

# The RMS of the loudest 50 ms. The more often a sound comes, the quieter it is.
EVENT, FREQUENT, CONSTANT = -19, -24, -31


def sweep(start, end, seconds):
    return lambda time: start * (end / start) ** min(1, time / seconds)


def drop(start, end, seconds):
    """A bubble or a drip."""
    return faded(decaying(gliding(sweep(start, end, seconds * 0.8), seconds, (1, 0.18, 0.05)), seconds / 2.2), 0.005)


def rustle(start, end, seconds, attack=0.004):
    """Paper, or air."""
    return faded(decaying(noise(seconds, sweep(start, end, seconds), 0.6), seconds / 2.5), attack, seconds / 3)


def run(instrument, names, gap, last=0.1):
    """Notes `gap` seconds apart, about as strong as a drop. The last is held for `last`."""
    numbers = [note_number(name) for name in names.split()]
    lengths = [gap] * (len(numbers) - 1) + [last]
    return mix(*((i * gap, 0.5, note(instrument, number, lengths[i])) for i, number in enumerate(numbers)))


def boing():
    def pitch_at(time):
        return sweep(170, 520, 0.22)(time) * (1 + 0.16 * math.exp(-time * 5) * math.sin(math.tau * 21 * time))

    return decaying(gliding(pitch_at, 0.45, (1, 0.4, 0.2, 0.08)), 0.15)


def creak():
    def pitch_at(time):
        return sweep(150, 230, 0.25)(time) * (1 + 0.03 * math.sin(math.tau * 33 * time))

    return faded(gliding(pitch_at, 0.26, (0.5, 0.6, 0.5, 0.3, 0.2, 0.1)), 0.06, 0.1)


def splat():
    drips = ((0.16 + 0.1 * i, 0.5 - 0.1 * i, drop(pitch, pitch * 0.7, 0.1)) for i, pitch in enumerate((620, 490, 370)))
    return mix((0, 1, drop(520, 110, 0.26)), (0, 0.8, rustle(1800, 400, 0.18)), *drips)


def fanfare():
    chord = ((0.72, 0.35, run(kalimba, name, 0, 0.6)) for name in ("C4", "G4", "E5"))
    return mix((0, 1, run(marimba, "G4 C5 E5 G5 E5 G5", 0.12)), (0.72, 0.8, run(ocarina, "C6", 0, 0.55)), *chord,
               (0.84, 0.25, run(bell, "E6 G6 C7", 0.08, 0.3)))


EFFECTS = {
    "jump": (FREQUENT, lambda: drop(270, 640, 0.14)),
    "air_jump": (FREQUENT, lambda: mix((0, 1, drop(400, 900, 0.1)), (0.06, 0.9, drop(600, 1300, 0.14)))),
    "land": (FREQUENT, lambda: mix((0, 1, thump(240, 120, 0.028)), (0, 0.3, rustle(1100, 600, 0.07)))),
    "step": (CONSTANT, lambda: mix((0, 1, thump(380, 240, 0.012)), (0, 0.4, rustle(1700, 1200, 0.04)))),
    "bump": (FREQUENT, lambda: knock(210, 0.03)),
    "spring": (EVENT, boing),
    "stomp": (EVENT, lambda: mix((0, 1, thump(380, 140, 0.04)), (0, 0.4, rustle(1500, 700, 0.08)),
                                 (0.06, 0.8, drop(380, 950, 0.13)))),
    "star": (FREQUENT, lambda: decaying(run(bell, "D6 G6", 0.055, 0.05), 0.2)),
    "big_star": (EVENT, lambda: run(bell, "G5 B5 D6 G6 B6", 0.07, 0.4)),
    "key": (EVENT,
            lambda: mix((0, 0.3, knock(2300)), (0.04, 0.3, knock(2900)), (0.06, 1, run(bell, "A5 E6 A6", 0.08)))),
    "door": (EVENT, lambda: mix((0, 0.8, knock(900)), (0.07, 1, knock(600)), (0.12, 0.3, creak()),
                                (0.3, 0.7, run(kalimba, "D5 A5", 0.08)))),
    "locked": (FREQUENT, lambda: mix((0, 1, knock(330)), (0.09, 0.9, knock(290)), (0.09, 0.15, knock(1400)))),
    "checkpoint": (EVENT,
                   lambda: mix((0, 0.4, rustle(700, 2200, 0.2, 0.05)), (0.04, 1, run(kalimba, "C5 G5 C6 E6", 0.09)))),
    "bottle": (EVENT, lambda: mix(*((0.065 * i, 1, drop(300 * 1.26**i, 480 * 1.26**i, 0.08)) for i in range(4)))),
    "cloud": (FREQUENT, lambda: rustle(1300, 350, 0.32, 0.04)),
    "cannon": (FREQUENT, lambda: mix((0, 1, thump(280, 85, 0.06)), (0, 0.6, rustle(900, 250, 0.22)))),
    "climb": (CONSTANT, lambda: knock(560, 0.014)),
    "sign": (FREQUENT, lambda: mix((0, 0.6, rustle(1400, 2800, 0.1, 0.02)), (0.04, 0.6, run(marimba, "A5", 0, 0.02)))),
    "death": (EVENT, splat),
    "respawn": (FREQUENT, lambda: mix((0, 0.7, faded(drop(240, 780, 0.2), 0.06)), (0.13, 0.6, run(marimba, "G5", 0)))),
    "win": (EVENT, fanfare),
    "time_low": (EVENT, lambda: run(marimba, "B5 F5", 0.13, 0.05)),
    "menu_move": (CONSTANT, lambda: knock(880, 0.018)),
    "menu_accept": (FREQUENT, lambda: run(marimba, "G5 C6", 0.065, 0.05)),
    "menu_back": (FREQUENT, lambda: run(marimba, "E5 C5", 0.065, 0.05)),
    "paint": (CONSTANT, lambda: rustle(1900, 3000, 0.07, 0.012)),
    "error": (FREQUENT, lambda: run(clarinet, "Eb4 C4", 0.12, 0.16)),
}


def render(name):
    level, make = EFFECTS[name]
    wave = faded(make())
    # The encoder smears a sound a little in time, so it needs silence at each end.
    margin = [0.0] * samples(0.004)
    return margin + scaled(wave, gain(level) / loudest(wave, 0.05)) + margin
