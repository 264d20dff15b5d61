"""The effects of the ink moves, of what they play against, and of the enemies that notice the hero."""
import math
from typing import Callable

from .effects import EVENT, FREQUENT, drop, run, rustle, sweep
from .instruments import knock, marimba, thump
from .waves import RATE, decaying, faded, gliding, mix, noise, samples

Wave = list[float]


def fluttering(wave: Wave, start: float, end: float, depth: float = 0.8) -> Wave:
    """Pulses, at a rate that goes from `start` to `end` times a second."""
    seconds = len(wave) / RATE

    def level(time: float) -> float:
        turns = start * time + (end - start) * time * time / (2 * seconds)
        return 1 - depth * (1 + math.cos(math.tau * turns)) / 2

    return [sample * level(i / RATE) for i, sample in enumerate(wave)]


def scrub(start: float, end: float, seconds: float) -> Wave:
    """One push of something across paper."""
    return faded(noise(seconds, sweep(start, end, seconds), 0.45), seconds * 0.35, seconds * 0.5)


def soak() -> Wave:
    slurp = faded(fluttering(gliding(sweep(820, 260, 0.16), 0.17, (1, 0.3, 0.1)), 45, 28, 0.6), 0.02, 0.05)
    return mix((0, 0.7, slurp), (0, 0.4, scrub(2200, 700, 0.14)), (0.13, 0.8, drop(300, 560, 0.07)))


def tear() -> Wave:
    fibres = ((at, 0.5, rustle(3400 - 4000 * at, 2200, 0.025, 0.001)) for at in (0, 0.03, 0.075, 0.1, 0.16, 0.2))
    return mix((0, 1, faded(fluttering(noise(0.27, sweep(1500, 3600, 0.27), 0.7), 55, 110, 0.6), 0.01, 0.12)), *fibres)


def hole() -> Wave:
    def pitch_at(time: float) -> float:
        return sweep(520, 210, 0.08)(time) * sweep(1, 4.6, 0.17)(max(0, time - 0.08))

    return faded(gliding(pitch_at, 0.27, (1, 0.2, 0.06)), 0.02, 0.09)


def rush() -> Wave:
    motor = gliding(sweep(95, 210, 0.35), 0.45, (0.6, 0.7, 0.5, 0.35, 0.25, 0.15))
    blade = noise(0.45, sweep(1100, 2400, 0.4), 0.5)
    return faded(fluttering(mix((0, 0.4, motor), (0, 1, blade)), 16, 42, 0.7), 0.015, 0.2)


def hop() -> Wave:
    spring = decaying(gliding(sweep(310, 520, 0.1), 0.14, (1, 0.2, 0.35)), 0.045)
    return mix((0, 0.5, knock(1900, 0.008)), (0.022, 0.8, knock(1300, 0.016)), (0.03, 0.6, faded(spring)))


def rub() -> Wave:
    squeak = faded(gliding(sweep(1150, 1400, 0.05), 0.06), 0.02, 0.03)
    pushes = ((0.085 * i, 1, scrub(*((800, 1400), (1300, 750))[i % 2], 0.09)) for i in range(4))
    return mix(*pushes, (0.02, 0.12, squeak), (0.19, 0.12, squeak))


def chaser() -> Wave:
    """There and back in under half a second. The overtones carry it on speakers that have no bass."""
    def push(start: float, end: float) -> Wave:
        groan = faded(gliding(sweep(start, end, 0.22), 0.23, (1, 0.8, 0.55, 0.3, 0.15)), 0.06, 0.12)
        return fluttering(mix((0, 0.25, groan), (0, 1, scrub(start * 5, end * 6, 0.23))), 34, 28, 0.4)

    return mix((0, 1, push(68, 88)), (0.22, 0.8, push(82, 60)))


EFFECTS: dict[str, tuple[int, Callable[[], Wave]]] = {
    "stroke": (FREQUENT + 2, lambda: mix((0, 1, rustle(1300, 4200, 0.16, 0.015)), (0, 0.4, drop(360, 1150, 0.12)),
                                         (0.11, 0.15, drop(1100, 1600, 0.05)))),
    "stroke_back": (FREQUENT, lambda: faded(drop(760, 1180, 0.08), 0.012)),
    "soak": (FREQUENT, soak),
    # It is over within the 7 ticks before the next. The silence after it takes what the encoder smears.
    "ride": (FREQUENT, lambda: scrub(1250, 1650, 0.1) + [0.0] * samples(0.04)),
    "burst": (FREQUENT + 2, lambda: mix((0, 0.7, thump(620, 260, 0.012)), (0.008, 1, drop(420, 1350, 0.1)),
                                        (0.01, 0.4, rustle(2600, 1500, 0.12)))),
    "cling": (FREQUENT, lambda: mix((0, 0.8, drop(430, 190, 0.1)), (0, 0.6, rustle(1500, 500, 0.1)),
                                    (0.07, 0.25, drop(560, 420, 0.06)))),
    "kick": (FREQUENT, lambda: mix((0, 0.7, thump(330, 190, 0.014)), (0, 0.35, rustle(1200, 2200, 0.07)),
                                   (0.02, 1, drop(340, 820, 0.13)))),
    "tear": (FREQUENT + 1, tear),
    "flap": (FREQUENT, lambda: mix((0, 1, fluttering(scrub(700, 2000, 0.22), 24, 14, 0.5)),
                                   (0.17, 0.25, thump(300, 200, 0.014)))),
    "flip": (FREQUENT, lambda: mix((0, 0.7, knock(1500, 0.008)), (0, 0.5, knock(480, 0.016)),
                                   (0.06, 0.45, knock(2100, 0.008)), (0.06, 0.7, knock(720, 0.02)))),
    "beat": (FREQUENT, lambda: faded(knock(740, 0.022), 0.003)),
    "hole": (FREQUENT + 2, hole),
    # A tritone, which rises to catch the ear but cannot pass for good news.
    "alert": (FREQUENT + 2, lambda: decaying(run(marimba, "F5 B5", 0.05, 0.03), 0.12)),
    "rush": (FREQUENT + 1, rush),
    "thud": (EVENT - 2, lambda: mix((0, 1, thump(210, 80, 0.05)), (0, 0.6, knock(310, 0.03)),
                                    (0, 0.3, rustle(900, 300, 0.1)))),
    "hop": (FREQUENT, hop),
    "rub": (FREQUENT, rub),
    "chaser": (FREQUENT + 1, chaser),
}
