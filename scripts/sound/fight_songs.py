"""The music of the bosses and the chases. story_songs.py gives the two motifs, and score.py the notation."""
from . import instruments as play
from .score import Part, Section, Song


def sharpener() -> Song:
    """Stationery on the march, in G minor, limping in seven-eight. The hero answers in B flat."""
    taunt = """G4 G4 Bb4 G4 D5:2 C#5 | D5:2 Bb4:2 G4:3 | G4 G4 Bb4 G4 Eb5:2 D5 | C5:2 A4:2 F#4:3 |
               G4 G4 Bb4 D5 G5:2 F5 | Eb5:2 C5:2 G5:3 | Eb5 D5 C5 Bb4 G4 Bb4 C#5 | D5:4 A4 F#4 D4"""
    answer = """F4 Bb4 D5:5 | G5:4 F5:3 | D5:4 Bb4:3 | C5:7 |
                F4 Bb4 D5:2 F5:3 | G5:4 Bb5:3 | G5:2 Eb5:2 C5:3 | F#5:4 A5:3"""
    stalking = """D5 Eb5 D5 Eb5 D5:3 | Bb4:4 G4:3 | Ab4:7 | C5:2 Eb5:2 C5:3 |
                  G5 Ab5 G5 Ab5 G5:3 | Eb5:4 C5:3 | Bb4:2 Eb5:2 G5:3 | F#5:2 D5:2 C5 Bb4 A4"""
    chords = "Gm Gm Eb D7 Gm Cm Eb D"
    drums = [Part(play.bass_drum, "x:4 x:3", -8), Part(play.hand_drum_high, "-:2 x:3 x x", -14, 0.4)]
    band = [Part(play.tuba, "1 - 5 - 1 1 5", -3, lowest="D2"), Part(play.banjo, "- * - * - * -", -12, -0.4), *drums]
    return Song(146, eighths_per_bar=7, room=0.08, sections=[
        Section(chords, [Part(play.marimba, taunt, 1.5, 0.1), *band]),
        Section("Bb Eb Gm F Bb Eb Cm D", [Part(play.flute, answer, -2.5, 0.1), *band]),
        Section("Gm Gm Ab Ab Cm Cm Eb D7", [
            Part(play.reed, stalking, -2.5, -0.1),
            Part(play.pizzicato, "a c a c a b c", -7, 0.4),
            Part(play.upright_bass, "1:2 1:2 1:3", -2, lowest="D2"), drums[0]]),
        Section(chords, [
            Part(play.marimba, taunt, 0, 0.2), Part(play.clarinet, taunt, -7, -0.2), *band,
            Part(play.shaker, "x x x x x x:.5 x:.5 x", -22, 0.5)]),
    ])


def compass() -> Song:
    """A waltz on two points, in D minor and far too fast. Its chords go round the circle of fifths."""
    turning = """A4 D5 F5 A5 F5 D5 | Bb5:4 G5:2 | G4 C5 E5 G5 E5 C5 | A5:4 F5:2 |
                 F4 Bb4 D5 F5 D5 Bb4 | G5:2 Bb5:2 D5:2 | C#5 E5 A5 G5 F5 E5 | D5:2 A4:2 -:2 |
                 A4 D5 F5 A5 D6 A5 | Bb5:2 - G5 D5:2 | G4 C5 E5 G5 C6 G5 | A5:2 - F5 C5:2 |
                 Bb4 D5 F5 Bb5 A5 G5 | G5 F5 Eb5:2 Bb4:2 | A4 Bb4 A4 Bb4 A4 C#5 | E5:2 A5:2 -:2"""
    answer = """C5:2 F5:2 A5:2 | D6:4 C6:2 | A5:4 F5:2 | G5:6 | A4:2 D5:2 F5:2 | Bb5:4 A5:2 | F5:4 D5:2 | E5:6 |
                A5 Bb5 A5 Bb5 A5:2 | F5:4 D5:2 | Eb5:6 | G5:4 Bb5:2 | D5 Eb5 D5 Eb5 D5:2 | Bb4:4 G4:2 |
                A4:2 C#5:2 E5:2 | G5:2 E5:2 C#5:2"""
    chords = "Dm Gm C F Bb Gm A7 Dm Dm Gm C F Bb Eb A A7"
    pulse = [Part(play.upright_bass, "1:3 - 5:2", -2, lowest="D2"), Part(play.tick, "-:2 x:2 x:2", -18, 0.5)]
    band = [Part(play.pizzicato, "-:2 *:2 *:2", -9, -0.4), Part(play.bass_drum, "x:6", -10), *pulse]
    return Song(192, eighths_per_bar=6, room=0.12, sections=[
        Section(chords, [Part(play.piano, turning, 0, 0.1), *band]),
        Section("F Bb F C Dm Gm Dm A Dm Dm Eb Eb Gm Gm A A7", [
            Part(play.strings, answer, -2, -0.1), Part(play.marimba, "a b c d c b", -9, 0.4), *pulse]),
        Section(chords, [Part(play.piano, turning, -1, 0.1), Part(play.clarinet, turning, -7, -0.3), *band]),
    ])


def stapler() -> Song:
    """A monster's hornpipe in B minor, which snaps twice at the end of each line. Something circles in the middle."""
    hornpipe = """B4:2 F#4 B4 D5 C#5 B4 F#4 | G4 B4 E5 G5 F#5:2 -:2 | B4:2 F#4 B4 D5 E5 F#5 D5 |
                  C#5 A#4 F#4:2 F#5 - F#5 - | G5:2 D5 G5 F#5 E5 D5 B4 | E5:2 C5 E5 G5 E5 C5 G4 |
                  F#4 B4 D5 F#5 E5 C#5 A#4 C#5 | B4:2 -:2 B5 - B5 -"""
    circling = """F#3:3 G3 -:4 | F#3:2 G3:2 F#3:2 G3:2 | G3:3 C4 -:4 | G3 C4 G3 C4 E4:4 |
                  F#4 G4 F#4 G4 F#4:2 D4 B3 | C4:4 E4:2 G4:2 | G4:2 E4:2 B3:2 G4:2 | F#4:4 A#4:2 C#5:2"""
    answer = """A4 D5 F#5:2 B5:3 A5 | F#5:2 D5:2 E5:4 | F#4 B4 D5:2 G5:3 F#5 | D5:2 B4:2 C#5:4 |
                A4 D5 F#5:2 B5:3 D6 | A5:2 F#5:2 D5:2 F#5:2 | G5 F#5 E5:2 G5:2 C6:2 | A#5:4 F#5 - F#5 -"""
    chords = "Bm Em,Bm Bm F# G C Bm,F# Bm"
    drums = [Part(play.bass_drum, "x:4 x:4", -8), Part(play.tock, "-:2 x:4 x x", -15, 0.4)]
    band = [Part(play.tuba, "1 - 5 - 1 - 5 3", -3, lowest="D2"), Part(play.banjo, "- * - * - * - *", -12, -0.4), *drums]
    return Song(160, swing=0.2, room=0.1, sections=[
        Section(chords, [Part(play.reed, hornpipe, -2, 0.1), *band]),
        Section("Bm Bm C C Bm C Em F#", [
            Part(play.strings, circling, -1, -0.1), Part(play.upright_bass, "1 1 1 1 1 1 8 1", -3, lowest="D2"),
            Part(play.hand_drum_low, "x:3 x:3 x x", -11, 0.3), drums[0]]),
        Section("D,G D,A Bm,G Bm,F# D,G D Em,C F#", [Part(play.ocarina, answer, -3, 0.1), *band]),
        Section(chords, [Part(play.reed, hornpipe, -3, 0.2), Part(play.marimba, hornpipe, -3, -0.2), *band]),
    ])


def chase() -> Song:
    """In F minor, at exactly 120 as `staves` is, but running in sixteenths. The Eraser is always a bar behind."""
    flight = """C5:.5 F5:.5 Ab5 Db6:1.5 C6:.5 Ab5 F5 G5:2 | -:6 G5:.5 Ab5:.5 Bb5 |
                C5:.5 F5:.5 Ab5 Db6:1.5 C6:.5 Ab5 C6 F6:2 | -:6 Db6:.5 C6:.5 Bb5 |
                Ab5:1.5 F5:1.5 Db5 F5 Ab5 Db6:2 | Bb5:1.5 G5:1.5 Eb5 G5 Bb5 Eb6:2 |
                Db6 C6:.5 Bb5:.5 F5 Bb5 Db6 C6 Bb5 Ab5 | G5:3 E5 C5:2 -:2"""
    pursuit = """-:8 | C4:.5 Db4:.5 C4:.5 Db4:.5 C4 Ab3:.5 F3:.5 Gb3:3 - | -:8 |
                 C4:.5 Db4:.5 C4:.5 Db4:.5 C4 Ab3:.5 F3:.5 Gb3:3 - | F3:4 Ab3:4 | G3:4 Bb3:4 | Bb3:4 Db4:4 |
                 C4 Db4 C4 Db4 C4:2 G3 E3"""
    middle = """Eb5 Ab5 C6:2 F6:3 Eb6 | C6:2 Ab5:2 Bb5:4 | C5 F5 Ab5:2 Db6:3 C6 | Ab5:2 F5:2 G5:4 |
                F5 Gb5 F5 Gb5 F5:2 Db5 Bb4 | Gb5 Ab5 Gb5 Ab5 Gb5:2 Db5 Bb4 |
                G5 Ab5 G5 Ab5 G5:2 E5 C5 | Bb5:4 G5:2 E5:2"""
    chords = "Fm Fm,Gb Fm Fm,Gb Db Eb Bbm C"
    pulse = [
        Part(play.upright_bass, "1 1 8 1 1 1 8 5", -3, lowest="Db2"),
        Part(play.bass_drum, "x:2 x:2 x:2 x:2", -9),
        Part(play.shaker, "x x:.5 x:.5 " * 4, -21, 0.5),
    ]
    band = [Part(play.reed, pursuit, -5, -0.2), Part(play.pizzicato, "a:.5 c:.5 b:.5 c:.5 " * 4, -11, -0.4), *pulse]
    return Song(120, room=0.09, sections=[
        Section(chords, [Part(play.marimba, flight, 1, 0.2), *band]),
        Section("Ab,Db Ab,Eb Fm,Db Fm,C Bbm Gb C C7", [
            Part(play.strings, middle, -2, -0.1),
            Part(play.piano, "*:1.5 *:1.5 * *:1.5 *:1.5 *", -12, 0.4), *pulse]),
        Section(chords, [
            Part(play.marimba, flight, 0, 0.2), Part(play.flute, flight, -9, 0.3), *band,
            Part(play.brush, "-:2 x:4 x:1.5 x:.5", -14, -0.2)]),
    ])


def eraser() -> Song:
    """The last fight, in C sharp minor and twelve-eight: his rage, then his grief, then the hero's motif over his."""
    rage = """G#4:2 A4 G#4:2 A4 G#4:3 E4:2 C#4 | D4:6 F#4:3 A4:3 | G#4:2 A4 G#4:2 A4 G#4:3 C#5:2 E5 | D5:6 B#4:6 |
              C#5:2 D5 C#5:2 D5 C#5:3 A4:2 F#4 | E5:2 F#5 E5:2 F#5 E5:3 C#5:2 A4 | F#5:3 D5:3 A4:3 D5:3 |
              D#5:6 B#4:3 G#4:3"""
    grief = """G#5:3 A5:3 G#5:3 A5:3 | G#5:6 E5:3 C#5:3 | D5:9 F#5:3 | E5:6 C#5:6 |
               C#5:3 D5:3 C#5:3 A4:3 | B4:3 E5:3 G#5:6 | A5:6 F#5:3 C#5:3 | D#5:6 F#5:3 A5:3"""
    hero = """B4:2 E5 G#5:3 C#6:5 B5 | G#5:3 E5:3 F#5:6 | G#4:2 C#5 E5:3 A5:5 G#5 | E5:3 C#5:3 D#5:6 |
              B4:2 E5 G#5:3 C#6:5 D#6 | E6:3 B5:3 C#6:3 G#5:3 | A5:2 G#5 F#5:3 A5:3 D6:3 | B#5:6 G#5:3 D#5:3"""
    under = """B3:2 C#4 B3:2 C#4 A3:6 | B3:2 C#4 B3:3 D#4:6 | G#3:2 A3 G#3:2 A3 C#4:6 | G#3:2 A3 G#3:3 B#3:6 |
               B3:2 C#4 B3:2 C#4 E4:6 | G#4:6 E4:6 | C#4:6 F#4:6 | G#4:2 A4 G#4:2 A4 G#4:3 B#3:3"""
    band = [
        Part(play.tuba, "1:2 1 5:2 - 1:2 1 5:2 -", -5, lowest="C#2"),
        Part(play.piano, "a b c a b c a b c d c b", -10, -0.4, "G#3"),
        Part(play.bass_drum, "x:3 x:3 x:3 x:2 x", -9),
        Part(play.brush, "-:3 x:6 x:3", -14, 0.3),
    ]
    return Song(184, eighths_per_bar=12, room=0.15, sections=[
        Section("C#m D C#m D,G# F#m A D G#", [
            Part(play.reed, rage, -3, 0), Part(play.oud, rage, -6, 0.3), *band]),
        Section("C#m C#m D A F#m E F#m B7", [
            Part(play.strings, grief, -1.5, -0.1),
            Part(play.music_box, "a:2 b c:3 d:2 c b:3", -11, 0.45, "G#4"),
            Part(play.upright_bass, "1:6 1:3 5:3", -1, lowest="C#2"),
            Part(play.hand_drum_low, "x x:5 x x:5", -11)]),
        Section("E,A E,B C#m,A C#m,G# E,A E,C#m F#m,D G#", [
            Part(play.flute, hero, -3, 0.1), Part(play.bell, hero, -9, 0.4),
            Part(play.reed, under, -8, -0.3), *band]),
    ])


SONGS = {"sharpener": sharpener(), "compass": compass(), "stapler": stapler(), "eraser": eraser(), "chase": chase()}
