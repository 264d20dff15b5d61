"""An instrument takes a pitch and how long the note is held, and gives a wave. A drum ignores both."""
import functools
import math

from .waves import decaying, faded, gliding, loudest, mix, noise, ringing, scaled

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name):
    """Of a name such as "F#" or "Bb"."""
    return SEMITONES[name[0]] + name[1:].count("#") - name[1:].count("b")


def note_number(name):
    """As in MIDI: "C4" is 60."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


@functools.cache
def note(instrument, number, seconds):
    """Every note comes out equally loud, so that levels in a score mean the same for each instrument."""
    wave = instrument(440 * 2 ** ((number - 69) / 12), seconds)
    return scaled(wave, 1 / loudest(wave, 0.1))


def struck(partials, rings_for, attack=0.003):
    """Rings on for a time after the note's end. See waves.ringing for `partials`."""
    return lambda pitch, seconds: faded(ringing(pitch, seconds + rings_for, partials), attack, rings_for)


def string(harmonics, life, rings_for, attack=0.004):
    """Its higher harmonics die sooner."""
    return struck([(n, level, life / n**0.8) for n, level in enumerate(harmonics, 1)], rings_for, attack)


def blown(harmonics, attack, vibrato):
    """The vibrato grows as the note is held."""

    def play(pitch, seconds):
        def pitch_at(time):
            return pitch * (1 + vibrato * min(1, time / 0.5) * math.sin(math.tau * 5.2 * time))

        return faded(decaying(gliding(pitch_at, seconds + 0.04, harmonics), 2.5), attack, 0.1)

    return play


def ensemble(harmonics, attack):
    """Two players, slightly out of tune with each other."""

    def play(pitch, seconds):
        players = [(0, level, gliding(lambda _, tuning=tuning: pitch * tuning, seconds + 0.25, harmonics))
                   for tuning, level in ((0.9985, 1), (1.003, 0.4))]
        return faded(mix(*players), attack, 0.3)

    return play


def drum(wave):
    return lambda pitch, seconds: faded(wave, 0.002, 0.02)


def thump(start, end, life):
    """A drum skin, whose pitch drops as it settles."""
    return decaying(gliding(lambda time: end + (start - end) * math.exp(-time / 0.025), 5 * life, (1, 0.2)), life)


def knock(pitch, life=0.02):
    return faded(ringing(pitch, 6 * life, [(1, 1, life), (2.6, 0.35, life / 2), (4.1, 0.1, life / 3)]), 0.001)


bell = struck([(1, 1, 0.45), (2, 0.25, 0.25), (3, 0.1, 0.15), (5.4, 0.04, 0.05)], rings_for=0.35)
kalimba = struck([(1, 1, 0.5), (2, 0.08, 0.2), (5.9, 0.12, 0.03)], rings_for=0.4)
marimba = struck([(1, 1, 0.2), (4, 0.3, 0.045), (9.8, 0.05, 0.012)], rings_for=0.2)
music_box = struck([(1, 1, 0.8), (1.003, 0.25, 0.9), (3, 0.1, 0.25), (6.27, 0.05, 0.06)], rings_for=0.8)

banjo = string((0.8, 1, 0.7, 0.5, 0.3, 0.15), life=0.16, rings_for=0.06)
electric_piano = string((1, 0.3, 0.06, 0.08), life=1.1, rings_for=0.2, attack=0.008)
harp = string((1, 0.35, 0.14, 0.05), life=0.7, rings_for=0.6, attack=0.006)
oud = string((1, 0.8, 0.6, 0.3, 0.28, 0.16, 0.1, 0.06), life=0.55, rings_for=0.15)
piano = string((1, 0.5, 0.24, 0.16, 0.07, 0.04), life=0.8, rings_for=0.2)
pizzicato = string((1, 0.6, 0.35, 0.15, 0.08), life=0.15, rings_for=0.1, attack=0.006)
ukulele = string((1, 0.55, 0.3, 0.12, 0.07), life=0.3, rings_for=0.1)
upright_bass = string((1, 0.65, 0.28, 0.1), life=0.55, rings_for=0.07, attack=0.008)

clarinet = blown((1, 0.03, 0.4, 0.03, 0.14, 0, 0.04), attack=0.03, vibrato=0.002)
flute = blown((1, 0.25, 0.08), attack=0.07, vibrato=0.005)
ocarina = blown((1, 0.07, 0.05), attack=0.025, vibrato=0.006)
reed = blown((1, 0.55, 0.4, 0.15, 0.08), attack=0.06, vibrato=0.008)
tuba = blown((1, 0.8, 0.4, 0.18, 0.07), attack=0.025, vibrato=0)

glass = ensemble((1, 0.15), attack=0.5)
strings = ensemble((1, 0.45, 0.28, 0.14, 0.08), attack=0.12)

bass_drum = drum(thump(130, 58, 0.06))
brush = drum(decaying(noise(0.2, 2400), 0.045))
hand_drum_high = drum(mix((0, 1, knock(520, 0.025)), (0, 0.4, decaying(noise(0.06, 2000), 0.01))))
hand_drum_low = drum(thump(160, 98, 0.1))
shaker = drum(faded(decaying(noise(0.09, 5000, 0.8), 0.022), 0.012))
tick = drum(knock(1250, 0.012))
tock = drum(knock(830, 0.016))
