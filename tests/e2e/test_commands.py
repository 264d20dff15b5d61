import os
import unittest

from harness import CommandTest


class CommandLineTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("flat.txt", "+.s.X", "#####")
        self.write("flat.replay", "5", "100 right")

    def assert_refused(self, words, *arguments):
        done = self.inkhop(*arguments)
        self.assertEqual((done.returncode, done.stdout, done.stderr.count("\n")), (2, "", 1), done.stderr)
        self.assertIn(words, done.stderr)

    def test_a_bad_level_prints_its_diagnostics_and_exits_1(self):
        self.write("cave.txt", "+..x", "####")
        for command in (["play"], ["check"], ["solve"], ["render", "-o", "cave.png"]):
            done = self.inkhop(*command, "cave.txt")
            self.assertEqual(done.returncode, 1)
            self.assertEqual(done.stderr, "cave.txt:1:4: error: 'x' is not a tile; did you mean 'X' (exit)?\n"
                                          "    +..x\n       ^\n")

    def test_what_cannot_be_used_gets_one_line_and_exit_2(self):
        os.mkfifo(self.folder / "pipe.txt")
        self.assert_refused("nowhere.txt", "nowhere.txt")
        self.assert_refused("folder", "solve", ".")
        (self.folder / "bare").mkdir()
        self.assert_refused("no .txt files in the folder", "play", "bare")
        self.assert_refused("pipe", "run", "flat.txt", "pipe.txt")
        self.assert_refused("display", "flat.txt")
        self.assert_refused("display")
        self.assert_refused("folder does not exist", "flat.txt", "--record", "no/run.replay")
        self.assert_refused("did you mean 'check'", "chek", "flat.txt")
        self.assert_refused("did you mean 'xna'", "check", "flat.txt", "--rules", "xma")
        for size in ("0x0", "99999x99999", "-5x5", "wide", "99999999999999999999x1"):
            self.assert_refused("is not a size", "flat.txt", f"--window={size}")
            self.assert_refused("is not a size", "render", "flat.txt", "-o", "flat.png", f"--size={size}")

    def test_control_characters_never_reach_the_terminal(self):
        self.write("\x1b[2J.txt", "name: \x1b[31m", "theme: \x1b]0;x\x07", "+.\x1b\x9bX", "#####")
        for flags in ([], ["--json"]):
            done = self.inkhop("check", ".", *flags)
            self.assertEqual(done.returncode, 1)
            self.assertNotRegex(done.stdout + done.stderr, "[\x00-\x09\x0b-\x1f\x7f-\x9f]")

    def test_run_reports_a_win_and_stops_there(self):
        result = self.inkhop_json("run", "flat.txt", "flat.replay")
        self.assertRegex(result.pop("state_hash"), "^[0-9a-f]{16}$")
        trace = self.inkhop("run", "flat.txt", "flat.replay", "--trace").stdout.splitlines()
        self.assertEqual(trace[:2], ["tick,left,top,vx,vy,ground", "1,9,4,0.000,0.000,1"])
        self.assertEqual(result, {"result": "won", "ticks": len(trace) - 1, "deaths": 0, "first_death": None,
                                  "score": 100, "stars": 1, "stars_total": 1})

    def test_a_replay_of_another_level_plays_with_a_warning(self):
        self.write("other.replay", "level: 0123456789abcdef", "100 right")
        done = self.inkhop("run", "flat.txt", "other.replay")
        self.assertEqual(done.returncode, 0)
        self.assertIn("other.replay:1:8: warning", done.stderr)

    def test_check_solve_and_generate_agree(self):
        self.assertEqual(self.inkhop("generate", "--seed", 5, "-o", "made.txt").returncode, 0)
        self.assertEqual(self.inkhop_json("solve", "made.txt", "-o", "made.replay")["verdict"], "beatable")
        self.assertEqual(self.inkhop_json("run", "made.txt", "made.replay")["result"], "won")
        self.write("shut.txt", "#####", "#+#X#", "#####")
        verdicts = {report["file"]: report["verdict"] for report in self.inkhop_json("check", ".", "--solve")}
        self.assertEqual(verdicts, {"./flat.txt": "beatable", "./made.txt": "beatable", "./shut.txt": "impossible"})
        self.assertEqual(self.inkhop("solve", "shut.txt").returncode, 1)

    def test_a_date_makes_its_page_and_replaces_another_without_a_backup(self):
        for date in ("2026-12-21", "2026-12-22"):
            self.assertEqual(self.inkhop("generate", "--date", date, "-o", "page.txt").stderr, "")
        self.assertEqual((self.folder / "page.txt").read_text().splitlines()[:2],
                         ["// inkhop generate --date 2026-12-22", "name: 22 December 2026"])
        self.assert_refused("is no date", "generate", "--date", "2026-02-30")
        self.assert_refused("excludes", "generate", "--date", "today", "--seed", "1")

    def test_render_needs_no_display(self):
        self.assertEqual(self.inkhop("render", "flat.txt", "-o", "flat.png", "--reach").returncode, 0)
        self.assertEqual((self.folder / "flat.png").read_bytes()[:4], b"\x89PNG")


if __name__ == "__main__":
    unittest.main()
