"""The benchmarks that time or weigh the whole program: the solver, `run`, memory, and a paused game."""
import csv
import os
import pathlib
import statistics
import subprocess
import sys
import tempfile
import time

ROOT = pathlib.Path(__file__).resolve().parents[2]
INKHOP = ROOT / "build/release/inkhop"


def seconds(*arguments):
    """The median wall time of three runs, each of which must succeed."""
    times = []
    for _ in range(3):
        began = time.perf_counter()
        subprocess.run([INKHOP, *arguments], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def solve_all(what, levels, *flags, command="solve"):
    times = [seconds(command, level, *flags) for level in levels]
    print(f"{' '.join((command, *flags))}, {what} ({len(times)}): median {statistics.median(times) * 1e3:.0f} ms, "
          f"slowest {max(times) * 1e3:.0f} ms")


def solver():
    if folder := os.environ.get("INKHOP_EXTRA_LEVELS"):
        with open(pathlib.Path(folder, "INDEX.tsv"), encoding="utf-8") as index:
            rows = [row for row in csv.DictReader(index, delimiter="\t") if row["expect"] == "beatable"]
        solve_all("other people's levels", [pathlib.Path(folder, row["file"]) for row in rows])
    solve_all("200 x 20 with enemies, lifts and a key", [ROOT / "tests/data/solver/long-run.txt"])
    solve_all("the campaign", sorted(ROOT.glob("levels/crayons/*/*.txt")))
    solve_all("the campaign", sorted(ROOT.glob("levels/crayons/*/*.txt")), "--solve", command="check")


def run(folder):
    level, replay, lines = ROOT / "levels/crayons/1-meadow/1-first-steps.txt", folder / "long.replay", 20_000
    replay.write_text("40 right\n10 right jump\n40 left\n10 left jump\n" * lines)
    print(f"run, on the first level: {lines * 100 / seconds('run', level, replay) / 1e6:.1f} million ticks a second")


def start(level, folder):
    environment = dict(os.environ, SDL_AUDIODRIVER="dummy")
    game = subprocess.Popen([INKHOP, level, "--data-dir", folder], env=environment, stderr=subprocess.DEVNULL)
    time.sleep(2)
    return game


def memory(folder):
    peaks = []
    for width in (200, 2000):
        level = folder / f"{width}.txt"
        subprocess.run([INKHOP, "generate", "--seed", "1", "--size", f"{width}x30", "-o", level], check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        game = start(level, folder)
        game.terminate()
        peaks.append(os.wait4(game.pid, 0)[2].ru_maxrss / 1024)
    print(f"peak memory: 2000 x 30 {peaks[1]:.1f} MB, 200 x 30 {peaks[0]:.1f} MB, ratio {peaks[1] / peaks[0]:.2f}")


def paused(folder):
    game = start(ROOT / "levels/crayons/1-meadow/1-first-steps.txt", folder)
    subprocess.run(["xdotool", "key", "Escape"], check=True)
    time.sleep(1)

    def cpu():
        tasks = pathlib.Path(f"/proc/{game.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9

    before = cpu()
    time.sleep(5)
    print(f"paused, with music: {(cpu() - before) / 5:.1%} of one core")
    game.terminate()
    game.wait()


with tempfile.TemporaryDirectory() as scratch:
    for name in sys.argv[1:]:
        solver() if name == "solver" else {"run": run, "memory": memory, "paused": paused}[name](pathlib.Path(scratch))
