"""The real game beside SuperTux: CPU a frame where it costs most, launch to first frame, and peak memory.

`bench costliest` ranks every shipped replay. The worst few, and the first level of each notebook, are then played in a
window, and the costliest five seconds are taken from the log of their frames. SuperTux runs between them.
It needs a display of 1280 x 720, and a release build.
"""
import json
import os
import pathlib
import statistics
import subprocess
import tempfile
import time
from typing import NamedTuple

HERE = pathlib.Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build/release"
WINDOW_SECONDS = 5
CANDIDATES = 2
LAUNCHES = 5


class Run(NamedTuple):
    first_frame_ms: float
    peak_mb: float
    frames: list[tuple[float, ...]]  # the clock and the process's CPU time at each, in seconds


def build_shim(folder: pathlib.Path) -> None:
    subprocess.run(["cc", "-O2", "-shared", "-fPIC", "-o", folder / "shim.so", HERE / "framemeter.c", "-ldl"],
                   check=True)


def play(folder: pathlib.Path, seconds: float, *arguments: object, preload: str = "") -> Run:
    """With an empty home folder and silent audio, as framemeter gives SuperTux."""
    home = pathlib.Path(tempfile.mkdtemp(dir=folder))
    log = home / "frames"
    environment = dict(os.environ, LD_PRELOAD=f"{folder / 'shim.so'} {preload}", FRAMEMETER_LOG=str(log),
                       HOME=str(home), XDG_DATA_HOME=str(home), SDL_AUDIODRIVER="dummy")
    launched = time.monotonic()
    game = subprocess.Popen([BUILD / "inkhop", "play", *map(str, arguments), "--window", "1280x720"], env=environment)
    time.sleep(seconds)
    game.kill()
    usage = os.wait4(game.pid, 0)[2]
    frames = [tuple(map(float, row.split())) for row in log.read_text().split("\n")[:-1]]
    return Run((frames[0][0] - launched) * 1e3, usage.ru_maxrss / 1024, frames)


def costliest_window(run: Run) -> tuple[float, float]:
    """CPU milliseconds a frame, and frames a second."""
    count = min(WINDOW_SECONDS * 60, len(run.frames) - 1)
    return max(((last[1] - first[1]) / count * 1e3, count / (last[0] - first[0]))
               for first, last in zip(run.frames, run.frames[count:]))


def supertux() -> dict[str, float]:
    installed = subprocess.check_output(["dpkg", "-L", "supertux", "supertux-data"], text=True).split("\n")
    program = next(path for path in installed if path.endswith(("games/supertux2", "bin/supertux2"))
                   and os.path.isfile(path))
    level = next(path for path in installed if path.endswith("world1/welcome_antarctica.stl"))
    return dict(json.loads(subprocess.check_output(
        [HERE / "framemeter", "--press", "space", "--", program, "--geometry", "1280x720", "--window", "--renderer",
         "sdl", level])))


def row(what: str, ours: float, theirs: float, unit: str, more: str = "") -> None:
    print(f"{what:58}{ours:9.2f} vs {theirs:7.2f} {unit:3} ratio {ours / theirs:.2f}{more}")


def main(folder: pathlib.Path) -> None:
    build_shim(folder)
    ranking = subprocess.check_output([BUILD / "tests/bench", "costliest"], text=True).splitlines()
    ends = {pathlib.Path(path): float(end) for _, end, path in (line.split(" ", 2) for line in ranking)}
    costliest = list(ends)[:CANDIDATES]
    notebooks = {path.parents[1] for path in ends if (path.parents[1] / "notebook.ini").exists()}
    firsts = sorted(min(path for path in ends if notebook in path.parents) for notebook in notebooks)

    runs, rivals = {}, []
    for level in dict.fromkeys(costliest + firsts):
        seconds = max(ends[level], WINDOW_SECONDS) + 3
        runs[level] = play(folder, seconds, level, "--replay", level.with_suffix(".replay"))
        rivals.append(supertux())
    theirs = {key: statistics.median(each[key] for each in rivals) for key in rivals[0]}
    launches = {what: [play(folder, 2, *arguments) for _ in range(LAUNCHES)]
                for what, arguments in (("the title", ()), (firsts[0].stem, (firsts[0],)))}

    print(f"Beside SuperTux, which ran at {theirs['fps']} frames a second. {len(ends)} replays were ranked.")
    for kind, levels in (("costliest", costliest), ("first", firsts)):
        for level in levels:
            cost, rate = costliest_window(runs[level])
            row(f"CPU a frame, {kind}: {level.stem}", cost, theirs["cpu_ms_per_frame"], "ms", f", {rate:.1f} fps")
    for what, each in launches.items():
        row(f"Launch to first frame: {what}", statistics.median(run.first_frame_ms for run in each),
            theirs["first_frame_ms"], "ms")
    every_run = [*runs.values(), *(run for each in launches.values() for run in each)]
    row("Peak memory, the most of all these runs", max(run.peak_mb for run in every_run), theirs["peak_mb"], "MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(pathlib.Path(scratch))
