"""Making and shaping waves. A wave is a list of samples; times are seconds, pitches hertz and levels decibels."""
import itertools
import math
import operator
import random

RATE = 44100
HIGHEST_PARTIAL = 9000


def samples(seconds):
    return round(seconds * RATE)


def gain(decibels):
    return 10 ** (decibels / 20)


def scaled(wave, factor):
    return [sample * factor for sample in wave]


def add(onto, wave, at=0.0, level=1.0):
    """Mixes `wave` into `onto`, which grows if it has to."""
    start = samples(at)
    end = start + len(wave)
    onto.extend([0.0] * (end - len(onto)))
    onto[start:end] = [old + new * level for old, new in zip(onto[start:end], wave)]
    return onto


def mix(*layers):
    """Each layer is (start, level, wave)."""
    total = []
    for start, level, wave in layers:
        add(total, wave, start, level)
    return total


def faded(wave, attack=0.003, release=0.02):
    """Rounds off both ends, so that the wave cannot click."""
    wave = list(wave)
    for seconds, index_of in ((attack, lambda i: i), (release, lambda i: -1 - i)):
        count = min(samples(seconds), len(wave))
        for i in range(count):
            wave[index_of(i)] *= math.sin(math.pi / 2 * i / count) ** 2
    return wave


def decaying(wave, life):
    """Falls to about a third in every `life` seconds."""
    rate = -1 / (life * RATE)
    return [sample * math.exp(rate * i) for i, sample in enumerate(wave)]


def ringing(pitch, seconds, partials):
    """Something struck or plucked. Each partial is (multiple of the pitch, level, life)."""
    wave = [0.0] * samples(seconds)
    for multiple, level, life in partials:
        if pitch * multiple < HIGHEST_PARTIAL:
            step, rate = math.tau * pitch * multiple / RATE, -1 / (life * RATE)
            audible = range(min(len(wave), samples(8 * life)))
            add(wave, [math.sin(step * i) * math.exp(rate * i) for i in audible], level=level)
    return wave


def gliding(pitch_at, seconds, harmonics=(1,)):
    """A held tone whose pitch is a function of time. `harmonics` are levels, from the fundamental up."""
    phases = list(itertools.accumulate(math.tau * pitch_at(i / RATE) / RATE for i in range(samples(seconds))))
    wave = []
    for multiple, level in enumerate(harmonics, 1):
        if level:
            add(wave, [math.sin(multiple * phase) for phase in phases], level=level)
    return wave


def noise(seconds, pitch, width=1.0):
    """Noise around `pitch`, which may be a function of time. A smaller `width` rings more."""
    pitch_at = pitch if callable(pitch) else lambda _: pitch
    source = random.Random(1)
    low = band = 0.0
    wave = []
    for i in range(samples(seconds)):
        step = 2 * math.sin(math.pi * pitch_at(i / RATE) / RATE)
        low += step * band
        band += step * (2 * source.random() - 1 - low - width * band)
        wave.append(band)
    return scaled(wave, 1 / max(map(abs, wave)))


def rms(wave):
    return math.sqrt(sum(map(operator.mul, wave, wave)) / len(wave))


def loudest(wave, seconds):
    """The RMS of the loudest stretch of that length."""
    count = samples(seconds)
    energy = [0.0, *itertools.accumulate(sample * sample for sample in wave + [0.0] * count)]
    return math.sqrt(max(map(operator.sub, energy[count:], energy)) / count)


def reverberation(wave, delays):
    """The echoes of a small, soft room. Its walls are `delays` samples away, and swallow the high notes first."""
    total = [0.0] * len(wave)
    for delay in delays:
        kept = gain(-50 * delay / RATE) / 2
        echo = [0.0] * delay
        heard = [0.0]
        for start in range(0, len(wave) - delay, delay):
            last = heard[-1]
            heard = list(map(operator.add, wave[start : start + delay], echo[start:]))
            echo += [(now + before) * kept for now, before in zip(heard, [last, *heard])]
        total = list(map(operator.add, total, echo))
    return total
