"""The music. Each song is a tune, a different middle, and the tune again with a fuller band and a close.

score.py explains the notation.
"""
from . import instruments as play
from .score import Part, Section, Song


def meadow():
    """A stroll in G major."""
    tune = """D5 G5 B5:2 A5 G5 D5:2 | E5 G5 C6:2 B5 A5 G5:2 | B5:3 G5 D5:2 G5 B5 | A5:4 -:2 F#5 A5 |
              B5:2 G5 E5 G5:2 B5:2 | C6:2 G5 E5 G5:2 E5:2 |"""
    middle = """E5:3 F#5 G5:2 B5:2 | F#5:3 D5 B4:4 | E5:3 F#5 G5:2 C6:2 | B5:3 A5 G5:4 |
                C6:2 B5 A5 E5:2 A5:2 | B5:2 A5 G5 E5:4 | C#5 E5 G5 A5 C#6:2 A5:2 | D6:2 A5:2 F#5:2 -:2"""
    band = [
        Part(play.ukulele, "-:2 * * -:2 *:2", -9, -0.4, "B3"),
        Part(play.upright_bass, "1:3 - 5:2 1:2", -1, lowest="E2"),
        Part(play.shaker, "x x x x x x x x", -24, 0.5),
    ]
    return Song(116, swing=0.22, sections=[
        Section("G C G D Em C Am D", [
            Part(play.ocarina, tune + "A5 B5 C6 B5 A5:2 E5:2 | F#5:2 A5:2 D5:3 -", -2, 0.1), *band]),
        Section("Em Bm C G Am Em A7 D", [
            Part(play.bell, middle, -1, 0.2),
            Part(play.ukulele, "a b c d c b c b", -7, -0.4, "B3"),
            Part(play.upright_bass, "1:6 5:2", 0, lowest="E2")]),
        Section("G C G D Em C Am,D G", [
            Part(play.ocarina, tune + "A5 B5 C6:2 A5 G5 F#5:2 | G5:5 -:3", -2, 0.1), *band,
            Part(play.bell, "b:4 c:4", -11, 0.5, "G4"),
            Part(play.brush, "-:2 x:4 x:2", -19, -0.2)]),
    ])


def desert():
    """A caravan in D Phrygian dominant."""
    tune = """D4 F#4 A4:2 Bb4 A4 G4 F#4 | G4:.5 A4:.5 G4 F#4 Eb4 D4:4 | Eb4 G4 Bb4:2 C5 Bb4 A4 G4 | A4:5 - F#4 A4 |
              Bb4:2 D5:2 C5 Bb4 A4 Bb4 | C5:2 Eb5:2 D5 C5 Bb4 G4 |"""
    middle = """G5:4 D5:2 Bb4:2 | C5:3 D5 C5:2 A4:2 | Bb4:2 D5:2 F5:3 Eb5 | D5:6 -:2 |
                Eb5:3 F5 G5:2 Eb5:2 | D5:3 C5 Bb4:2 D5:2 | Eb5 D5 C5 Bb4 G4:2 Bb4:2 | A4:4 F#4:2 -:2"""
    close = tune + "Bb4 A4 G4 F#4 G4:2 Eb4:2 | D4:6 -:2"
    band = [
        Part(play.upright_bass, "1:3 5:3 8:2", -3, lowest="C2"),
        Part(play.strings, "1:8", -14, -0.4, "C3"),
        Part(play.hand_drum_low, "x:4 x:4", -8, -0.1),
        Part(play.hand_drum_high, "- x - x -:2 x:1.5 x:.5", -15, 0.4),
    ]
    return Song(100, room=0.15, sections=[
        Section("D D Eb D Gm Cm Eb D", [Part(play.oud, tune + "Bb4:3 A4 G4:2 Bb4:2 | A4:6 -:2", 1, 0.1), *band]),
        Section("Gm F Bb Gm Cm Gm Eb D", [
            Part(play.reed, middle, -2, -0.1),
            Part(play.oud, "a c b a c b d c", -9, 0.4),
            Part(play.upright_bass, "1:6 5:2", -2, lowest="C2"),
            Part(play.hand_drum_low, "x:8", -9)]),
        Section("D D Eb D Gm Cm Eb D", [
            Part(play.oud, close, 1, 0.1), *band,
            Part(play.bell, "c:6 b:2", -13, -0.5, "D5"),
            Part(play.shaker, "x x:.5 x:.5 x x x x:.5 x:.5 x x", -25, -0.4)]),
    ])


def ice():
    """A slow waltz in E major."""
    tune = """G#5:2 B5:2 E6:2 | D#6:3 C#6 B5:2 | C#6:2 G#5:2 E5:2 | G#5:3 F#5 D#5:2 |
              E5 F#5 A5:2 C#6:2 | B5:3 G#5 E5:2 |"""
    middle = """C#5:4 E5:2 | C5:4 E5:2 | B4:3 E5 G#5:2 | G#5:4 E5:2 |
                G5:4 E5:2 | A5:3 F#5 D5:2 | C#5:2 F#5:2 A5:2 | F#5:4 D#5:2"""
    bass = Part(play.electric_piano, "1:6", -1, lowest="E2")
    mist = Part(play.glass, "*:6", -17, 0.4, "B3")
    return Song(88, eighths_per_bar=6, room=0.22, sections=[
        Section("E B C#m G#m A E F#m B", [
            Part(play.music_box, tune + "F#5:2 A5:2 C#6:2 | B5:4 -:2", -2, 0.15), bass,
            Part(play.harp, "-:2 *:2 *:2", -11, -0.4, "G#3")]),
        Section("A Am E C#m C D F#m B", [
            Part(play.flute, middle, -3, -0.1), bass, mist,
            Part(play.music_box, "-:3 b c d", -14, 0.5, "B5")]),
        Section("E B C#m G#m A E B7 E", [
            Part(play.music_box, tune + "A5:2 F#5:2 D#5:2 | E5:4 -:2", -2, 0.15), bass, mist,
            Part(play.harp, "a b c d c b", -9, -0.4, "G#3")]),
    ])


def workshop():
    """A clockwork rag in F major."""
    tune = """C5 A4 C5 F5:2 C5 F5 G5 | A5:2 G#5 A5:2 F5 C5:2 | B4 G4 B4 D5:2 B4 D5 F5 | G5:2 F#5 G5:2 D5 B4:2 |
              C5 E5 G5 Bb5:2 G5 E5 C5 | Bb4 C5 - E5 G5:2 - G5 |"""
    middle = """D5:3 F5:3 D5:2 | Db5:3 F5:3 Db5:2 | C5:2 A4 C5:3 F5:2 | F#5:3 D5 A4:2 C5:2 |
                Bb4:3 D5:3 G5:2 | F5:3 D5:3 A4:2 | B4 D5 F5 G5:2 F5 D5:2 | E5:2 G5:2 C5:2 -:2"""
    band = [
        Part(play.tuba, "1:1.5 -:2.5 5:1.5 -:2.5", -2, lowest="C2"),
        Part(play.banjo, "-:2 * -:3 * -", -11, -0.4, "A3"),
        Part(play.tock, "-:2 x:4 x:2", -18, 0.5),
    ]
    return Song(124, swing=0.12, room=0.08, sections=[
        Section("F F G7 G7 C7 C7 F,D7 G7,C7", [
            Part(play.marimba, tune + "A5 F5 C5 F5 F#5 A5 D5:2 | G5 F5 D5 B4 C5:2 -:2", 1, 0.15), *band]),
        Section("Bb Bbm F D7 Gm Dm G7 C7", [
            Part(play.clarinet, middle, -2.5, -0.1),
            Part(play.tuba, "1:1.5 -:.5 3:1.5 -:.5 5:1.5 -:.5 3:1.5 -:.5", -5, lowest="C2"),
            Part(play.marimba, "- b - c - b d c", -8, 0.4, "A3")]),
        Section("F F G7 G7 C7 C7 G7,C7 F", [
            Part(play.marimba, tune + "A5 G5 F5 D5 E5 G5 C5 E5 | F5:2 C5:2 F5:2 A4 B4", 1, 0.15), *band,
            Part(play.clarinet, "b:4 c:4", -13, -0.3, "A3"),
            Part(play.tick, "- x - x - x:.5 x:.5 - x", -21, -0.5),
            Part(play.bass_drum, "x:4 x:4", -10)]),
    ])


def exam():
    """Against the clock in C minor, with a hopeful middle in E flat."""
    tune = """C5:3 Eb5 G5:3 F5 | Eb5 D5 C5:2 G4:4 | Ab4:3 C5 Eb5:3 F5 | D5:3 B4 G4:4 |
              C5:3 Eb5 G5:2 C6:2 | Ab5:3 G5 F5:2 C5:2 |"""
    middle = """G5:4 Bb5:3 G5 | F5:4 D5:4 | Eb5:4 G5:3 Eb5 | D5:4 Bb4:4 |
                C5:2 Eb5:2 Ab5:4 | G5:3 F5 Eb5:2 G5:2 | F5:3 G5 Ab5:2 F5:2 | G5:4 D5:2 B4:2"""
    band = [
        Part(play.pizzicato, "a c b c a c b c", -6, -0.4),
        Part(play.upright_bass, "1:3 1:3 1:2", -2, lowest="E2"),
        Part(play.tick, "x:4 x:4", -19, 0.5),
        Part(play.tock, "-:2 x:4 x:2", -19, 0.3),
    ]
    return Song(126, room=0.14, sections=[
        Section("Cm Cm Ab G Cm Fm Ab G", [
            Part(play.piano, tune + "Eb5:2 F5 Eb5 C5:2 Eb5:2 | D5:6 -:2", 1, 0.1), *band]),
        Section("Eb Bb Cm Gm Ab Eb Fm G", [
            Part(play.strings, middle, -0.5, -0.1),
            Part(play.piano, "a b c d c b c b", -8, 0.4),
            Part(play.upright_bass, "1:4 5:4", -1, lowest="E2")]),
        Section("Cm Cm Ab G Cm Fm Ab,G Cm", [
            Part(play.piano, tune + "Eb5:2 C5:2 D5:2 B4:2 | C5:6 -:2", 1, 0.1), *band,
            Part(play.strings, "*:4 *:4", -17, 0.4, "C4"),
            Part(play.bass_drum, "x:3 x:5", -10),
            Part(play.brush, "-:4 x:4", -17, -0.2)]),
    ])


def title():
    """Opening the notebook, in C major."""
    tune = """G4 C5 E5:2 G5:3 E5 | A5:2 G5 E5 C5:4 | A4 C5 F5:2 A5:3 F5 | G5:2 F5 E5 D5:4 |
              G4 C5 E5:2 G5:2 C6:2 | B5:3 G#5 E5:2 D5:2 |"""
    middle = """A5:3 G5 F5:2 C5:2 | D5:3 E5 G5:4 | G5:3 E5 B4:2 G5:2 | E5:6 C5:2 |
                F5:3 E5 D5:2 A5:2 | G5:3 E5 B4:4 | C5:2 F5:2 A5:2 C6:2 | B5:4 G5:2 -:2"""
    band = [
        Part(play.electric_piano, "*:3 *:3 -:2", -11, -0.35),
        Part(play.upright_bass, "1:4 5:3 1", -1, lowest="E2"),
    ]
    return Song(96, swing=0.15, room=0.16, sections=[
        Section("C Am F G C E7 F G", [
            Part(play.kalimba, tune + "C5:2 F5:2 A5:2 F5:2 | G5:4 D5:2 -:2", 0, 0.15), *band]),
        Section("F G Em Am Dm Em F G7", [
            Part(play.ocarina, middle, -2, -0.1),
            Part(play.kalimba, "a b c d - c b c", -7, 0.4),
            Part(play.upright_bass, "1:6 5:2", 0, lowest="E2")]),
        Section("C Am F G C E7 F,G C", [
            Part(play.kalimba, tune + "A5:2 F5:2 D5:2 B4:2 | C5:4 E5:2 D5 C5", 0, 0.15), *band,
            Part(play.shaker, "x x x x x x x x", -26, 0.5),
            Part(play.brush, "-:2 x:4 x:2", -20, -0.2)]),
    ])


SONGS = {"green": meadow(), "yellow": desert(), "blue": ice(), "orange": workshop(), "red": exam(), "title": title()}
