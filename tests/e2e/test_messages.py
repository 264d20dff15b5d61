"""A message names the cause at the place of the slip, once, and an argument means what was typed."""
import os
import signal
import subprocess
import unittest

from harness import INKHOP, PATIENCE, ROOT, CommandTest

FAULTS = ROOT / "tests/data/faults"
COMMENT_RULE = "a comment is a line of its own that starts with //"


class DiagnosticTest(CommandTest):
    def assert_one_message(self, path, place, severity, words):
        report = self.inkhop_json("check", path)[0]
        found = [(each["line"], each["column"], each["severity"]) for each in report["diagnostics"]]
        self.assertEqual(found, [(*place, severity)], report)
        self.assertIn(words, report["diagnostics"][0]["message"])
        return report

    def test_a_comment_that_became_the_title_still_loads(self):
        report = self.assert_one_message(FAULTS / "hash-title.txt", (1, 1), "warning", COMMENT_RULE)
        self.assertEqual(report["level_hash"], "e7a3d9bc0e3a5047")

    def test_a_comment_that_became_terrain_still_loads(self):
        report = self.assert_one_message(FAULTS / "hash-terrain.txt", (2, 1), "warning", COMMENT_RULE)
        self.assertEqual(report["level_hash"], "c7079ac714f34f85")

    def test_comments_at_the_ends_of_lines(self):
        self.assert_one_message(FAULTS / "trailing-comment.txt", (2, 9), "error", COMMENT_RULE + " (4 times in all)")

    def test_one_long_row(self):
        report = self.assert_one_message(FAULTS / "one-long-row.txt", (3, 21), "warning", "longer than most (20 tiles)")
        self.assertEqual(report["level_hash"], "89c9e1b731dea76f")

    def test_tabs(self):
        self.assert_one_message(FAULTS / "tabs.txt", (2, 1), "error", "a tab is not a tile")

    def test_numbers(self):
        self.assert_one_message(FAULTS / "numbers.csv", (1, 1), "error", "numbers, not tiles; use 'inkhop import'")

    def test_a_sign_that_may_be_cut(self):
        self.write("sign.txt", "sign: " + "Go on. " * 60, "+?X", "###")
        self.assert_one_message("sign.txt", (1, 407), "warning", "400 characters")


class ArgumentTest(CommandTest):
    def test_brackets_are_part_of_a_name(self):
        names = ["[old]", "[a,b]", "[]"]
        for name in names:
            self.write(name, "+X", "##")
        reports = self.inkhop_json("check", *names)
        self.assertEqual([(report["file"], report["ok"]) for report in reports], [(name, True) for name in names])

    def test_a_seed_is_decimal(self):
        for typed, meant in (("010", 10), ("09", 9), ("0x10", 16), ("+7", 7), (2**64 - 1, 2**64 - 1)):
            self.assertIn(f"--seed {meant} ", self.inkhop("generate", "--seed", typed).stdout)

    def test_a_seed_out_of_range_is_refused(self):
        for typed in (-1, 2**64, "1.5"):
            done = self.inkhop("generate", "--seed", typed)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn("is not a whole number from 0 to", done.stderr)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_output_that_is_lost_is_a_failure(self):
        self.write("flat.txt", "+X", "##")
        for arguments in (["--version"], ["--help"], ["check", "--help"], ["check", "flat.txt"], ["generate"]):
            with self.subTest(arguments), open("/dev/full", "w") as full:
                done = subprocess.run([INKHOP, *arguments], cwd=self.folder, env=self.env, timeout=PATIENCE,
                                      stdout=full, stderr=subprocess.PIPE, text=True)
                self.assertEqual(done.returncode, 2)
                self.assertIn("No space left", done.stderr)

    def test_ctrl_c_stops_a_check_of_many_files(self):
        # Each gives a warning, and the first of those shows that the work has begun.
        count = 3000
        for number in range(count):
            self.write(f"many/{number}.txt", "." * 200, "+" + "." * 197 + "XD", "#" * 200)
        with subprocess.Popen([INKHOP, "check", "--solve", "many"], cwd=self.folder, env=self.env, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as check:
            check.stderr.readline()
            check.send_signal(signal.SIGINT)
            output, errors = check.communicate(timeout=PATIENCE)
        checked = len(output.splitlines())
        self.assertLess(checked, count)
        self.assertIn(f"interrupted; {count - checked} of {count} files were not checked", errors)
        self.assertEqual(check.returncode, 1)


if __name__ == "__main__":
    unittest.main()
