"""One program on the system's SDL 2 and on sdl2-compat: what a frame costs, and whether the window looks the same.

usage: sdl2_compat.py PATH/TO/libSDL2-2.0.so.0. It needs a display of 1280 x 720, and a release build.
"""
import os
import pathlib
import statistics
import subprocess
import sys
import tempfile
import time

from costliest_play import BUILD, HERE, build_shim, costliest_window, play, row

LEVEL = HERE.parents[1] / "levels/story/1-handwriting/3-joined-up.txt"
ROUNDS = 3
SHOTS = 12
# Out of 255. The two libraries round a few soft edges differently.
ROUNDING = 2


def screen() -> bytes:
    return subprocess.check_output(["import", "-window", "root", "-depth", "8", "rgb:-"])


def idle_pictures(folder: pathlib.Path, preload: str, driver: str) -> set[bytes]:
    """With reduced motion, only the hero's pose changes until he moves. This has one picture for each pose seen."""
    data = pathlib.Path(tempfile.mkdtemp(dir=folder))
    (data / "settings.json").write_text('{"version": 1, "reduced_motion": true}')
    environment = dict(os.environ, LD_PRELOAD=preload, SDL_RENDER_DRIVER=driver, SDL_AUDIODRIVER="dummy")
    with subprocess.Popen([BUILD / "inkhop", "play", LEVEL, "--window", "1280x720", "--data-dir", data],
                          env=environment) as game:
        time.sleep(12)
        pictures = {screen() for _ in range(SHOTS)}
        game.kill()
    return pictures


def differences(one: bytes, other: bytes) -> list[int]:
    return [abs(a - b) for a, b in zip(one, other, strict=True) if a != b]


def main(folder: pathlib.Path, compat: str) -> int:
    build_shim(folder)
    costs: dict[str, list[float]] = {compat: [], "": []}
    for _ in range(ROUNDS):
        for preload, seen in costs.items():
            run = play(folder, 12, LEVEL, "--replay", LEVEL.with_suffix(".replay"), preload=preload)
            seen.append(costliest_window(run)[0])
    row("CPU a frame: sdl2-compat, SDL 2", statistics.median(costs[compat]), statistics.median(costs[""]), "ms")

    status = 0
    for driver in ("software", "opengl"):
        on_compat, on_sdl2 = (idle_pictures(folder, preload, driver) for preload in costs)
        same_pose = min((differences(a, b) for a in on_compat for b in on_sdl2), key=sum)
        largest = max(same_pose, default=0)
        print(f"With the {driver} renderer, {len(same_pose)} colour values differ, by at most {largest} of 255")
        blank = any(len(set(picture)) < 100 for picture in on_compat)
        if largest > ROUNDING or blank:
            status = 1
    return status


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(pathlib.Path(scratch), sys.argv[1]))
