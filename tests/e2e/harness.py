"""Runs the real program, in a real window on a private X server, and sends it real key presses and clicks."""
import json
import os
import pathlib
import re
import subprocess
import tempfile
import time
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
INKHOP = os.environ.get("INKHOP", str(ROOT / "build/release/inkhop"))
PAD_DRIVER = os.environ.get("INKHOP_PAD_DRIVER", str(ROOT / "build/release/tests/pad_driver"))
PATIENCE = 60  # seconds; only a failing test waits this long


def wait_for(condition, what):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if value := condition():
            return value
        time.sleep(0.03)
    raise AssertionError(f"gave up waiting for {what}")


def stop(process):
    process.terminate()
    try:
        process.wait(timeout=3)
    except subprocess.TimeoutExpired:  # an editor with unsaved work is asking what to do
        process.kill()
        process.wait()


class CommandTest(unittest.TestCase):
    """Gives each test an empty home folder, no display and no sound."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_DATA_HOME", "SDL_VIDEODRIVER")
        self.env = {name: value for name, value in os.environ.items() if name not in hidden}
        # The graphics drivers leak at exit, and are unloaded before a report could name them.
        self.env.update(HOME=folder.name, SDL_AUDIODRIVER="dummy", ASAN_OPTIONS="detect_leaks=0")

    def write(self, name, *lines):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
        return path

    def inkhop(self, *arguments):
        return subprocess.run([INKHOP, *map(str, arguments)], cwd=self.folder, env=self.env, timeout=PATIENCE,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")

    def inkhop_json(self, *arguments):
        return json.loads(self.inkhop(*arguments, "--json").stdout)


class WindowTest(CommandTest):
    """Adds an X server. With no window manager, the keyboard goes to the window under the mouse."""

    SCREEN = "1280x720"

    def setUp(self):
        super().setUp()
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
                                   f"{self.SCREEN}x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(stop, server)
        with server.stdout:
            self.env["DISPLAY"] = ":" + server.stdout.readline().strip()

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, timeout=PATIENCE,
                              capture_output=True, encoding="utf-8").stdout.strip()

    def start(self, *arguments, title="Inkhop", program=INKHOP):
        """Returns the process once its window has a title that matches. What it prints is in self.output()."""
        if "--window" not in arguments:
            arguments += ("--window", self.SCREEN)  # so that a place on the screen is that place in the window
        with open(self.folder / "output", "w") as output:
            game = subprocess.Popen([program, *map(str, arguments)], cwd=self.folder, env=self.env,
                                    stdin=subprocess.PIPE, stdout=output, stderr=output, text=True, bufsize=1)
        self.addCleanup(game.stdin.close)
        self.addCleanup(stop, game)
        self.window = self.wait_for_title(title)
        self.xdotool("windowfocus", "--sync", self.window)
        return game

    def wait_for_title(self, pattern):
        return wait_for(lambda: self.xdotool("search", "--onlyvisible", "--name", pattern), f"the title {pattern!r}")

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def repeat_until_title(self, action, pattern):
        """For a press that a screen ignores while it is still arriving."""
        def arrived():
            action()
            deadline = time.monotonic() + 3
            while not (found := re.search(pattern, self.title())) and time.monotonic() < deadline:
                time.sleep(0.03)
            return found
        wait_for(arrived, f"the title {pattern!r}")

    def output(self):
        return (self.folder / "output").read_text(encoding="utf-8")
