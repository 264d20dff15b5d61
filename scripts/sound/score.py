"""Turns a written song into a stereo loop.

A line of music is words such as `F#5:3`: what to play, then its length in eighth notes (1 if left out).
`-` is a rest and `|` ends a bar. A tune names its notes. A backing pattern is one bar, and follows the chords:

    1 3 5 8    the root, third, fifth and octave
    a b c d    the chord's notes, going up from the part's lowest note
    *          a, b and c together
    x          a drum hit
"""
import dataclasses
import math
import random
import re
from typing import Callable

from .instruments import note, note_number, pitch_class
from .waves import add, gain, reverberation, rms, samples, scaled

LOUDNESS = -28  # RMS; leaves room for the effects above it
TAIL = 3  # seconds that the last notes and the room take to die away
ROOM_DELAYS = ((1687, 2053, 2579, 3163), (1801, 2213, 2423, 3347))  # left and right
STRUM = 0.011  # seconds between the notes of a chord
CHORD_SHAPES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}


@dataclasses.dataclass(frozen=True)
class Part:
    instrument: Callable
    line: str
    level: float = 0  # decibels
    pan: float = 0  # from -1 (left) to 1
    lowest: str = "G3"  # for a backing pattern


@dataclasses.dataclass(frozen=True)
class Section:
    chords: str  # a word for each bar; "F,G" changes half way
    parts: list


@dataclasses.dataclass(frozen=True)
class Song:
    tempo: int  # quarter notes a minute
    sections: list
    eighths_per_bar: int = 8
    swing: float = 0  # how late each second eighth comes, in eighths
    room: float = 0.12  # how much reverberation there is

    def seconds_at(self, eighth):
        return (eighth + self.swing * (1 - abs(eighth % 2 - 1))) * 30 / self.tempo


def read_line(line, eighths_per_bar, bar_count):
    """Gives (start, length, word) for each word that sounds. A line of one bar repeats."""
    bars = line.split("|")
    if len(bars) not in (1, bar_count):
        raise ValueError(f"{len(bars)} bars against {bar_count} bars of chords: {line}")
    for index in range(bar_count):
        bar = bars[index % len(bars)]
        start = index * eighths_per_bar
        for entry in bar.split():
            word, _, written_length = entry.partition(":")
            length = float(written_length or 1)
            if word != "-":
                yield start, length, word
            start += length
        if start != (index + 1) * eighths_per_bar:
            raise ValueError(f"this bar is not {eighths_per_bar} eighths long: {bar}")


def notes_of(word, chord, lowest):
    if word == "x":
        return [lowest]
    if len(word) > 1:
        return [note_number(word)]
    name, kind = re.fullmatch(r"([A-G][#b]?)(.*)", chord).groups()
    shape = CHORD_SHAPES[kind]
    root = lowest + (pitch_class(name) - lowest) % 12
    if word.isdigit():
        return [root + {"1": 0, "3": shape[1], "5": shape[2], "8": 12}[word]]
    # A seventh chord leaves its root to the bass.
    voicing = [number for number in range(lowest, lowest + 24) if (number - root) % 12 in shape[-3:]]
    return voicing[:3] if word == "*" else [voicing["abcd".index(word)]]


def play_part(song, part, chords, touch):
    wave = []
    for start, length, word in read_line(part.line, song.eighths_per_bar, len(chords)):
        bar, within = divmod(start / song.eighths_per_bar, 1)
        choices = chords[int(bar)].split(",")
        chord = choices[int(within * len(choices))]
        held = round(length * 30 / song.tempo * 0.92, 3)
        accent = 0 if within == 0 else -1 if start % 2 == 0 else -2.5
        level = gain(part.level + accent + touch.uniform(-0.7, 0.7))
        for index, number in enumerate(notes_of(word, chord, note_number(part.lowest))):
            add(wave, note(part.instrument, number, held), song.seconds_at(start) + index * STRUM, level)
    return wave


def perform(song):
    """The left and right channels. What rings on past the end is mixed into the start, so the loop has no seam."""
    touch = random.Random(1)
    channels = [], []
    eighth = 0
    for section in song.sections:
        chords = section.chords.split()
        for part in section.parts:
            wave = play_part(song, part, chords, touch)
            angle = (part.pan + 1) * math.pi / 4
            for channel, share in zip(channels, (math.cos(angle), math.sin(angle))):
                add(channel, wave, song.seconds_at(eighth), share)
        eighth += len(chords) * song.eighths_per_bar
    note.cache_clear()

    length = samples(song.seconds_at(eighth))
    for channel, delays in zip(channels, ROOM_DELAYS):
        channel.extend([0.0] * (length + samples(TAIL) - len(channel)))
        add(channel, reverberation(channel, delays), level=song.room)
        add(channel, channel[length:])
        del channel[length:]
    factor = gain(LOUDNESS) / rms(channels[0] + channels[1])
    return [scaled(channel, factor) for channel in channels]
