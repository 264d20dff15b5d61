"""The effects of the bosses, of rewards, and of the comics."""
import math
from typing import Callable

from .effects import EVENT, FREQUENT, drop, run, rustle, sweep
from .ink_effects import Wave, fluttering, scrub
from .instruments import bell, clarinet, harp, kalimba, knock, marimba, music_box, thump, tuba
from .waves import decaying, faded, gliding, mix


def growl(start: float, end: float, seconds: float) -> Wave:
    voice = gliding(sweep(start, end, seconds), seconds, (0.7, 1, 0.7, 0.5, 0.3, 0.2))
    return faded(fluttering(mix((0, 0.3, voice), (0, 0.7, scrub(start * 6, end * 6, seconds))), 30, 22, 0.5), 0.05, 0.2)


def boss_wake() -> Wave:
    """The start of the Eraser's motif."""
    return mix((0, 0.9, thump(170, 62, 0.09)), (0.05, 0.8, run(tuba, "D3 Eb3 D3 Eb3 D3", 0.12, 0.4)),
               (0.45, 0.8, growl(73, 98, 0.65)))


def boss_beaten() -> Wave:
    """It tumbles downstairs, and the hero's motif begins."""
    bumps = ((0.11 * i, 0.9 - 0.1 * i, thump(420 * 0.82**i, 190 * 0.82**i, 0.035)) for i in range(5))
    return mix(*bumps, (0, 0.5, growl(150, 62, 0.6)), (0.65, 1, run(marimba, "G4 C5 E5 A5 G5", 0.11, 0.3)),
               (1.09, 0.5, run(bell, "C6 E6", 0.05, 0.3)))


def pen_trace() -> Wave:
    strokes = ((0, 2300, 3300, 0.13), (0.12, 3100, 2200, 0.1), (0.23, 2400, 3500, 0.16), (0.38, 3200, 2500, 0.12))
    return mix(*((at, 1, scrub(start, end, seconds)) for at, start, end, seconds in strokes))


def sob() -> Wave:
    def whimper(pitch: float, seconds: float) -> Wave:
        def pitch_at(time: float) -> float:
            return sweep(pitch, pitch * 0.82, seconds)(time) * (1 + 0.025 * math.sin(math.tau * 9 * time))

        return faded(gliding(pitch_at, seconds, (1, 0.4, 0.25, 0.08)), 0.04, seconds / 2)

    return mix((0, 0.8, whimper(330, 0.16)), (0.2, 0.8, whimper(349, 0.16)), (0.42, 1, whimper(330, 0.6)))


def chirp() -> Wave:
    return mix(*((at, 1, drop(start, end, 0.07)) for at, start, end in
                 ((0, 1700, 2500), (0.1, 1800, 2700), (0.26, 2600, 1900), (0.33, 2000, 3000))))


EFFECTS: dict[str, tuple[int, Callable[[], Wave]]] = {
    "boss_wake": (EVENT, boss_wake),
    # The tritone of `alert`, lower and twice.
    "boss_warn": (EVENT - 2, lambda: run(clarinet, "F4 B4 F4 B4", 0.07, 0.1)),
    "boss_attack": (EVENT - 2, lambda: mix((0, 1, scrub(2600, 600, 0.26)), (0, 0.6, growl(150, 90, 0.28)))),
    "boss_hit": (EVENT - 1, lambda: mix((0, 1, thump(340, 95, 0.06)), (0, 0.5, knock(1100, 0.02)),
                                        (0, 0.4, rustle(2200, 600, 0.16)),
                                        (0.08, 0.7, run(marimba, "C5 G5 C6", 0.05)))),
    "boss_beaten": (EVENT, boss_beaten),
    "exit_open": (EVENT - 1, lambda: mix((0, 0.6, knock(700)), (0.04, 0.3, rustle(600, 2400, 0.35, 0.1)),
                                         (0.08, 1, run(harp, "C5 E5 G5 C6 E6 G6", 0.055, 0.2)))),
    "medal": (EVENT, lambda: mix((0, 0.6, thump(300, 150, 0.025)), (0, 0.3, knock(2600, 0.03)),
                                 (0.05, 1, run(bell, "E6 C6 G6 C7", 0.075, 0.4)))),
    "page_turn": (FREQUENT, lambda: mix((0, 0.7, fluttering(scrub(900, 2800, 0.3), 20, 40, 0.35)),
                                        (0.25, 1, rustle(1900, 600, 0.14)), (0.27, 0.3, thump(220, 140, 0.015)))),
    "pen_trace": (FREQUENT, pen_trace),
    "drip": (EVENT - 2, lambda: mix((0, 1, drop(620, 1500, 0.1)), (0.22, 0.3, drop(900, 1700, 0.07)))),
    "love": (EVENT - 2, lambda: run(harp, "G5 A5 G5 A5 G5 C6", 0.11, 0.3)),
    "sob": (EVENT - 3, sob),
    "chirp": (FREQUENT + 1, chirp),
    "stamp": (EVENT, lambda: mix((0, 1, thump(230, 70, 0.06)), (0, 0.5, rustle(1500, 400, 0.14)),
                                 (0.3, 0.5, drop(260, 760, 0.12)))),
    "full_stop": (EVENT - 1, lambda: mix((0, 1, decaying(run(kalimba, "G5 Eb5 F5", 0.2, 0.2), 2)),
                                         (0.8, 0.4, drop(500, 1240, 0.07)), (0.82, 1, run(music_box, "Eb5", 0, 0.2)))),
}
