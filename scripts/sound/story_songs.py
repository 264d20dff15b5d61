"""The music of the story's five places, and of its ending. score.py explains the notation.

Two motifs run through these and fight_songs.py. As degrees of the scale:

    the hero     5 1 3 6 5 | 3 1 2        Hops up and stops a step short of home. Only the ending finishes it.
    the Eraser   5 b6 5 b6 5 b3 1 | b2    Rubs to and fro, and sinks. The ending turns it into the major.
"""
from . import instruments as play
from .score import Part, Section, Song


def copybook() -> Song:
    """Setting out, in D major. The middle loops like joined-up letters, until the Eraser looks in."""
    tune = """A4 D5 F#5:2 B5:3 A5 | F#5:2 D5:2 E5:4 | B4 D5 F#5:2 G5:3 F#5 | E5:2 C#5:2 A4:3 - |
              A4 D5 F#5:2 B5:3 C#6 | D6:2 A5:2 C#6:2 A5:2 |"""
    middle = """B4 C#5 D5 E5 D5:2 G5:2 | E5 F#5 E5 D5 C#5:2 A4:2 | A4 B4 C#5 D5 C#5:2 F#5:2 | D5 E5 D5 C#5 B4:4 |
                G4 B4 E5:2 G5:3 E5 | C#5:2 E5:2 A#4:4 | F#5 G5 F#5 G5 F#5:2 D5 B4 | C5:4 C#5:2 E5:2"""
    answer = """F#4:4 G4:4 | A4:4 C#4:4 | D4:4 B3:4 | C#4:4 E4 F#4 G4:2 |
                F#4:4 G4:4 | F#4:4 A4:4 | G4:4 E4:4 | C#4:4 G4:4"""
    chords = "D,G D,A Bm,G A D,G D,F#m G,Em A"
    band = [
        Part(play.piano, "-:2 * -:3 * *", -11, -0.4, "A3"),
        Part(play.upright_bass, "1:2 5:2 1:2 3:2", -2, lowest="E2"),
        Part(play.brush, "-:2 x:3 x x:2", -21, 0.4),
    ]
    return Song(112, swing=0.2, sections=[
        Section(chords, [Part(play.flute, tune + "B5 A5 G5 F#5 G5:2 B4:2 | E5:6 -:2", -2, 0.1), *band]),
        Section("G A F#m Bm Em F#7 Bm C,A7", [
            Part(play.clarinet, middle, -2.5, -0.1),
            Part(play.pizzicato, "a c b c a c b c", -7, 0.4, "A3"),
            Part(play.upright_bass, "1:4 1:2 5:2", -1, lowest="E2")]),
        Section(chords, [
            Part(play.flute, tune + "B5 D6 B5 A5 G5:2 F#5 G5 | E5:6 -:2", -2, 0.1), *band,
            Part(play.clarinet, answer, -10, -0.3),
            Part(play.bell, "-:6 b c", -13, 0.5, "D5")]),
    ])


def blueprint() -> Song:
    """Ruler and compass, in A Dorian and five beats to the bar. The middle is the motif upside down."""
    tune = """E4 A4 C5:4 F#5:3 E5 | C5:3 A4:3 B4:4 | E4 A4 C5:4 F#5:2 A5:2 | G5:3 E5:3 B4:4 |
              G4 C5 E5:4 A5:3 G5 | F#5:3 D5:3 A4:2 D5:2 |"""
    middle = """A5 E5 C5:4 G4:3 A4 | B4:3 E5:3 D5:4 | G5 D5 B4:4 F#4:3 G4 | A4:3 D5:3 F#5:4 |
                A5:3 F5:3 C5:2 E5:2 | G5:3 D5:3 B4:4 | E5 F5 E5 F5 E5:2 C5:2 A4:2 | Bb4:6 B4:4"""
    chords = "Am,D Am,Em Am,D Em C D C Em"
    band = [
        Part(play.electric_piano, "- *:2 - *:2 -:2 *:2", -12, -0.4, "E3"),
        Part(play.upright_bass, "1:3 5:3 1:2 5:2", -2, lowest="E2"),
        Part(play.tick, "x:3 x:3 x:2 x:2", -20, 0.5),
    ]
    return Song(148, eighths_per_bar=10, room=0.17, sections=[
        Section(chords, [Part(play.bell, tune + "E5 D5 C5 G5:3 E5:2 C5:2 | B4:6 G4:2 F#4:2", 0, 0.15), *band]),
        Section("Am Em G D F G Am Bb,E7", [
            Part(play.ocarina, middle, -3, -0.1),
            Part(play.marimba, "a b c a b c d c b c", -8, 0.4, "A3"),
            Part(play.upright_bass, "1:6 1:4", -1, lowest="E2")]),
        Section(chords, [
            Part(play.bell, tune + "E5 G5 A5 C6:3 G5:2 E5:2 | B5:3 G5:3 B4:4", 0, 0.15), *band,
            Part(play.marimba, "- c d - c d - b - c", -12, 0.45, "A3"),
            Part(play.glass, "a:5 a:5", -17, -0.5, "E4"),
            Part(play.bass_drum, "x:6 x:4", -12)]),
    ])


def staves() -> Song:
    """A gavotte in B flat. Blocks swap on its beat, so it is exactly 120, unswung, with a metronome throughout."""
    tune = """F4 Bb4 D5:2 G5:3 F5 | D5:2 Bb4:2 C5:4 | D5 C5:.5 D5:.5 Bb4 D5 Eb5 D5:.5 Eb5:.5 G5 Eb5 |
              C5 Eb5 D5 C5 A4:2 F4:2 | F4 Bb4 D5:2 G5:3 A5 | Bb5:2 F5:2 G5:2 D5:2 |"""
    middle = """G5 D5 Bb4 D5 Eb5:2 G5:2 | F5 C5 A4 C5 D5:2 F5:2 | Eb5 Bb4 G4 Bb4 C5:2 Eb5:2 | D5:2 F#5:2 A5:2 F#5:2 |
                D5 Eb5 D5 Eb5 D5:2 Bb4 G4 | Ab4:4 C5:2 Eb5:2 | E5 G5 C5 E5 G5:2 Bb5:2 | A5:2 F5:2 Eb5:2 C5:2"""
    canon = """-:4 Bb3 Eb4 G4:2 | Bb4:3 F4 A4:2 F4:2 | G4:4 Bb4:4 | G4:4 F4:2 C4:2 |
               D4:4 Bb3 Eb4 G4:2 | D5:3 Bb4 Bb4:4 | G4:4 Eb4:4 | F4:2 A4:2 F4:2 Eb4:2"""
    chords = "Bb,Eb Bb,F Gm,Eb Cm,F Bb,Eb Bb,Gm Eb,Cm F"
    metronome = [Part(play.tick, "x:8", -13, 0.2), Part(play.tock, "-:2 x:2 x:2 x:2", -15, 0.2)]
    band = [
        Part(play.pizzicato, "*:2 *:2 *:2 *:2", -10, -0.4, "F3"),
        Part(play.upright_bass, "1:2 5:2 1:2 5:2", -2, lowest="Eb2"),
        *metronome,
    ]
    return Song(120, room=0.13, sections=[
        Section(chords, [Part(play.piano, tune + "G5 F5 Eb5 D5 Eb5:2 G4:2 | C5:6 -:2", 1, 0.1), *band]),
        Section("Gm,Cm F,Bb Eb,Cm D Gm Ab C7 F7", [
            Part(play.reed, middle, -2.5, -0.1),
            Part(play.harp, "a c b c a c b c", -10, 0.4, "F3"),
            Part(play.upright_bass, "1:2 3:2 1:2 3:2", -2, lowest="Eb2"), *metronome]),
        Section(chords, [
            Part(play.piano, tune + "G5:.5 A5:.5 Bb5 G5 F5 Eb5 D5 Eb5 G5 | C5:6 -:2", 1, 0.1), *band,
            Part(play.strings, canon, -9, -0.3),
            Part(play.bass_drum, "x:4 x:4", -12)]),
    ])


def chart() -> Song:
    """A shanty in E minor and six-eight. The Eraser's motif is the swell under the middle."""
    verse = """B4:2 E5 G5:3 | C6:3 B5:3 | G5:2 E5 G5:2 E5 | F#5:6 |
               B4:2 E5 G5:2 A5 | B5:2 G5 D5:2 G5 | A5:2 G5 E5:2 A5 | F#5:5 -"""
    chorus = """D5:2 G5 B5:3 | E6:3 D6:3 | B5:2 G5 B5:2 G5 | A5:3 F#5 G5 A5 |
                G5:2 E5 C5:2 E5 | G5:2 D5 B4:2 D5 | C5 E5 A5 G5:2 E5 | F#5:3 D#5:2 -"""
    middle = """B4:2 C5 B4:2 C5 | B4:3 G4:2 E4 | F4:6 | A4:3 C5:3 |
                E5:2 F5 E5:2 F5 | E5:3 C5:2 A4 | G4:3 C5:2 E5 | D#5:3 F#5:3"""
    verse_chords, chorus_chords = "Em C,Em Em D Em G Am B", "G C,G G D C G Am B"
    band = [
        Part(play.banjo, "- b c - b c", -10, -0.4),
        Part(play.tuba, "1:2 - 5:2 -", -5, lowest="D2"),
        Part(play.hand_drum_low, "x:3 x:2 x", -13, 0.2),
    ]
    return Song(126, eighths_per_bar=6, room=0.15, sections=[
        Section(verse_chords, [Part(play.reed, verse, -2, 0.1), *band]),
        Section(chorus_chords, [
            Part(play.ocarina, chorus, -2.5, 0.1), *band, Part(play.reed, "b:3 c:3", -12, 0.4)]),
        Section("Em Em F F Am Am C B", [
            Part(play.strings, middle, -1, -0.1),
            Part(play.harp, "a b c d c b", -8, 0.4),
            Part(play.upright_bass, "1:6", 0, lowest="D2")]),
        Section(verse_chords, [
            Part(play.reed, verse, -2, 0.1), *band,
            Part(play.strings, "*:3 *:3", -18, 0.4, "B3"),
            Part(play.shaker, "x x x x x x", -25, 0.5),
            Part(play.bell, "c:6", -14, -0.5, "B4")]),
    ])


def blackboard() -> Song:
    """Slow, in F sharp minor. The hero's motif has had notes rubbed out, and gets them back the second time."""
    rubbed = """C#5 F#5 A5:4 | -:3 C#6:3 | A5:2 -:2 F#5:2 | G#5:6 |
                C#5 -:1 A5:4 | D6:4 -:2 | B5:2 -:2 D5:2 | G#5:4 -:2"""
    whole = """C#5 F#5 A5:4 | D6:3 C#6:3 | A5:3 G#5 F#5:2 | G#5:6 |
               C#5 E5 A5:4 | D6:3 E6 F#6:2 | D6:2 B5:2 F#5:2 | G#5:4 E#5:2"""
    middle = """C#5 D5 C#5 D5 C#5:2 | A4:3 F#4:3 | G4:6 | B4:3 D5:3 |
                F#5 G5 F#5 G5 F#5:2 | D5:3 B4:3 | A4:2 D5:2 F#5:2 | E#5:4 G#4:2"""
    chords = "F#m Bm,F#m D E A D Bm C#"
    bass = Part(play.electric_piano, "1:4 5:2", -2, lowest="D2")
    return Song(86, eighths_per_bar=6, room=0.25, sections=[
        Section(chords, [
            Part(play.music_box, rubbed, -2, -0.15), bass,
            Part(play.glass, "*:3 *:3", -14, -0.4, "A3"),
            Part(play.brush, "-:4 x x", -23, 0.4)]),
        Section("F#m F#m G G Bm Bm D C#", [
            Part(play.clarinet, middle, -4, -0.1), bass,
            Part(play.kalimba, "- a b c b a", -10, 0.2, "F#3")]),
        Section(chords, [
            Part(play.music_box, whole, -2, -0.15), bass,
            Part(play.strings, "b:3 a:3", -11, -0.4, "C#4"),
            Part(play.pizzicato, "a c b a c d", -10, 0.4, "F#3"),
            Part(play.bass_drum, "x x:5", -13)]),
    ])


def ending() -> Song:
    """A lullaby in E flat and nine-eight: the hero, the Eraser in the major, then both, and at last the full stop."""
    hero = """Bb4:2 Eb5 G5:6 | C6:6 Bb5:3 | G5:6 Eb5:3 | F5:9 |
              Bb4:2 Eb5 G5:3 Bb5:3 | C6:3 Eb6:3 C6:3 |"""
    eraser = """Bb4:2 C5 Bb4:2 C5 Bb4:3 | G4:6 Eb4:3 | F4:3 Ab4:3 C5:3 | D5:6 Bb4:3 |
                Eb5:2 F5 Eb5:2 F5 Eb5:3 | B4:6 Ab4:3 | G4:3 Bb4:3 Eb5:3 | D5:3 F5:3 Ab5:3"""
    beside = """Bb3:2 C4 Bb3:2 C4 Bb3:3 | Eb4:2 F4 Eb4:2 F4 Eb4:3 | G4:2 Ab4 G4:3 C4:3 | D4:3 F4:3 Bb4:3 |
                Bb4:2 C5 Bb4:3 G4:3 | Ab4:6 Eb4:3 | Bb4:4.5 Ab4:4.5 | G4:9"""
    bass = Part(play.upright_bass, "1:6 5:3", -1, lowest="Eb2")
    harp = Part(play.harp, "a b c d c b a b c", -10, -0.4)
    return Song(120, eighths_per_bar=9, room=0.2, sections=[
        Section("Eb Ab Cm Bb Eb Ab Fm Bb", [
            Part(play.piano, hero + "Ab5:3 G5:2 F5 C5:3 | F5:3 D5:3 Bb4:3", 1.5, 0.2), bass, harp]),
        Section("Eb Cm Fm Bb Ab Abm Eb Bb7", [
            Part(play.clarinet, eraser, -2.5, 0), bass,
            Part(play.music_box, "-:3 b:3 c:2 d", -12, 0.5, "Eb5"),
            Part(play.glass, "*:9", -17, 0.3)]),
        Section("Eb Ab Cm Bb Eb Ab Eb,Bb7 Eb", [
            Part(play.flute, hero + "G5:3 Eb5:1.5 F5:4.5 | Eb5:9", -3, 0.15), bass, harp,
            Part(play.clarinet, beside, -7, -0.25),
            Part(play.bell, "c:9", -13, 0.5, "Eb5")]),
    ])


SONGS = {"copybook": copybook(), "blueprint": blueprint(), "staves": staves(), "chart": chart(),
         "blackboard": blackboard(), "ending": ending()}
