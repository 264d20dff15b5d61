"""The Windows zip under a fresh Wine prefix, beside the Linux program. scripts/windows/test builds both first."""
import json
import os
import pathlib
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
import zipfile

sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[1] / "e2e"))
from harness import PATIENCE, ROOT, WindowTest, wait_for  # noqa: E402

ZIP = pathlib.Path(os.environ["INKHOP_WINDOWS_ZIP"])
UNIT_TESTS = ROOT / "build/windows/tests"
WINDOWED, CONSOLE = 2, 3


def subsystem_of(program):
    image = program.read_bytes()
    header = struct.unpack_from("<I", image, 0x3C)[0]
    return struct.unpack_from("<H", image, header + 92)[0]


class ZipTest(WindowTest):
    SCREEN = "1600x900"

    @classmethod
    def setUpClass(cls):
        scratch = pathlib.Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, scratch)
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(scratch / "Загрузки 游戏")
        cls.game = scratch / "Загрузки 游戏" / ZIP.stem
        cls.prefix = scratch / "prefix"

    def setUp(self):
        super().setUp()
        self.env.update(WINEPREFIX=str(self.prefix), WINEDLLOVERRIDES="mscoree,mshtml=", WINEDEBUG="-all",
                        LC_ALL="C.UTF-8")
        self.prefix.mkdir(exist_ok=True)
        subprocess.run(["wineserver", "--persistent"], env=self.env, check=True)
        self.addCleanup(subprocess.run, ["wineserver", "--wait"], env=self.env)
        self.addCleanup(subprocess.run, ["wineserver", "--kill"], env=self.env)
        subprocess.run(["wine", "wineboot"], env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def wine(self, *arguments, timeout=PATIENCE):
        return subprocess.run(["wine", *map(str, arguments)], cwd=self.folder, env=self.env, timeout=timeout,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace")

    def test_a_double_click_opens_no_console_and_a_terminal_waits_for_the_answer(self):
        self.assertEqual(subsystem_of(self.game / "inkhop.exe"), WINDOWED)
        self.assertEqual(subsystem_of(self.game / "inkhop.com"), CONSOLE)
        self.write("ошибка 关.txt", "+.§.X", "#####")
        for program in ("inkhop.exe", "inkhop.com"):
            checked = self.wine(self.game / program, "check", "ошибка 关.txt")
            self.assertEqual(checked.returncode, 1)
            self.assertIn("ошибка 关.txt:1:3: error", checked.stderr)

    def test_it_has_an_icon_and_the_licence_of_every_library(self):
        listed = subprocess.check_output(["wrestool", "-l", self.game / "inkhop.exe"], text=True)
        self.assertIn("type=group_icon", listed)
        licences = {path.stem for path in (self.game / "licences").iterdir()}
        for dll in self.game.glob("*.dll"):
            self.assertIn("lib" + dll.stem.lower().replace("_", "-"), licences)
        self.assertEqual(len(list((self.game / "data/fonts").glob("*.licence.txt"))), 2)

    def test_every_shipped_replay_gives_its_linux_hash(self):
        replays = sorted((self.game / "data/levels").rglob("*.replay"))
        self.assertEqual(len(replays), len(list((ROOT / "levels").rglob("*.replay"))))
        for replay in replays:
            level = replay.with_name(replay.name.split(".")[0] + ".txt")
            with self.subTest(replay=replay.name):
                played = json.loads(self.wine(self.game / "inkhop.com", "run", level, replay, "--json").stdout)
                self.assertEqual(played, self.inkhop_json("run", level, replay))

    def test_a_level_is_reloaded_live_then_won_with_real_keys_and_saved(self):
        level = self.write("уровень 关.txt", "name: Walled", "#####", "+.#.X", "#####")
        self.start(self.game / "inkhop.exe", level, title="Walled", program="wine")
        self.write("new.txt", "name: Open", "#####", "+...X", "#####").replace(level)
        self.wait_for_title("Open")
        self.xdotool("keydown", "Right")
        self.wait_for_title("Finished")
        self.xdotool("keyup", "Right")
        pattern = "drive_c/users/*/AppData/Roaming/inkhop/progress.json"
        saves = wait_for(lambda: list(self.prefix.glob(pattern)), "a save")
        wait_for(lambda: "уровень 关" in "".join(json.loads(saves[0].read_text(encoding="utf-8"))["levels"]), "the win")

    def test_the_unit_tests_pass_with_its_libraries(self):
        self.env["WINEPATH"] = "Z:" + str(self.game)
        programs = sorted(UNIT_TESTS.glob("test_*.exe"))
        self.assertTrue(programs)
        for program in programs:
            with self.subTest(program=program.name):
                result = self.wine(program, timeout=1200)
                self.assertEqual(result.returncode, 0, result.stdout)


if __name__ == "__main__":
    unittest.main()
