"""Nothing that a command writes destroys what a person made."""
import json
import os
import resource
import shutil
import subprocess
import unittest

from harness import INKHOP, PATIENCE, CommandTest, WindowTest, wait_for

FLAT = ("+.s.X", "#####")
SOLVE, RENDER, GENERATE = ("solve", "flat.txt"), ("render", "flat.txt"), ("generate", "--seed", "5")
NOBODY = 65534


class OutputTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("flat.txt", *FLAT)

    def run_raw(self, *arguments, program=INKHOP, **options):
        options.setdefault("stdout", subprocess.PIPE)
        return subprocess.run([program, *arguments], cwd=self.folder, env=self.env, timeout=PATIENCE,
                              stderr=subprocess.PIPE, **options)

    def made_by(self, command):
        self.assertEqual(self.inkhop(*command, "-o", "made").returncode, 0)
        made = (self.folder / "made").read_bytes()
        (self.folder / "made").unlink()
        return made

    def test_the_page_of_a_replay_shows_as_much_of_the_route_as_was_played(self):
        self.write("flat.replay", "90 right")
        page = (*RENDER, "--replay", "flat.replay", "--size", "480x270", "--page")
        whole = self.made_by(page)
        self.assertEqual(whole, self.made_by((*page, "--tick", "500")))
        self.assertNotEqual(whole, self.made_by((*page, "--tick", "10")))
        self.assertNotEqual(whole, self.made_by(page[:-1]))
        refused = self.inkhop(*RENDER, "--page", "-o", "made")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("--replay", refused.stderr)

    def test_anything_of_another_kind_is_kept_as_a_backup(self):
        edited = self.made_by(GENERATE).replace(b".", b"s", 1)
        others = [b"name: Mine\n+..X\n####\n", b"// only notes\n", b"12\n13\n", b"\0\1\2", edited]
        for command in (SOLVE, RENDER, GENERATE):
            made = self.made_by(command)
            for number, old in enumerate(others):
                with self.subTest(command=command, old=old[:20]):
                    name = f"{command[0]}{number}.txt"
                    (self.folder / name).write_bytes(old)
                    done = self.inkhop(*command, "-o", name)
                    self.assertEqual(done.returncode, 0)
                    self.assertIn(f"kept as the backup {name}.bak", done.stderr)
                    self.assertEqual((self.folder / f"{name}.bak").read_bytes(), old)
                    self.assertEqual((self.folder / name).read_bytes(), made)

    def test_its_own_kind_and_an_empty_file_are_replaced_in_silence(self):
        self.write("other.txt", "+...X", "#####")
        for command, earlier in ((SOLVE, ("solve", "other.txt")), (RENDER, ("render", "other.txt")),
                                 (GENERATE, ("generate", "--style", "arena", "--difficulty", "3", "--seed", "9"))):
            for old in (self.made_by(earlier), b""):
                (self.folder / "out").write_bytes(old)
                self.assertEqual(self.inkhop(*command, "-o", "out").stderr, "")
                self.assertEqual((self.folder / "out").read_bytes(), self.made_by(command))
        self.assertEqual(list(self.folder.glob("*.bak")), [])

    def test_the_backup_is_of_the_file_that_a_link_leads_to(self):
        self.write("kept/notes", "mine")
        (self.folder / "link").symlink_to("kept/notes")
        self.inkhop(*SOLVE, "-o", "link")
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual((self.folder / "kept/notes.bak").read_text(), "mine\n")

    def test_a_picture_that_does_not_fit_leaves_the_old_one_and_names_the_cause(self):
        old = self.made_by(RENDER)
        (self.folder / "flat.png").write_bytes(old)
        done = self.run_raw(*RENDER, "-o", "flat.png", restore_signals=False,
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertEqual((done.returncode, done.stderr), (2, b"inkhop: cannot write flat.png: File too large\n"))
        self.assertEqual((self.folder / "flat.png").read_bytes(), old)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["flat.png", "flat.txt"])

    def test_a_picture_in_a_missing_folder_is_reported_by_name(self):
        done = self.inkhop(*RENDER, "-o", "absent/shot.png")
        self.assertEqual(done.returncode, 2)
        self.assertIn("cannot write absent/shot.png", done.stderr)

    def test_standard_output_is_added_to(self):
        for command in (SOLVE, RENDER, GENERATE):
            made = self.made_by(command)
            for name in ("-", "/dev/stdout"):
                with self.subTest(command=command, name=name):
                    log = self.write("log", "earlier")
                    with open(log, "ab") as appended:
                        self.assertEqual(self.run_raw(*command, "-o", name, stdout=appended).returncode, 0)
                    self.assertEqual(log.read_bytes(), b"earlier\n" + made)
                    self.assertEqual(self.run_raw(*command, "-o", name).stdout, made)
        self.assertFalse((self.folder / "-").exists())

    def test_the_verdict_makes_way_for_a_replay_on_standard_output(self):
        self.assertEqual(json.loads(self.inkhop(*SOLVE, "-o", "-", "--json").stderr)["verdict"], "beatable")

    def test_a_picture_can_be_thrown_away(self):
        done = self.inkhop(*RENDER, "-o", os.devnull)
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_recording_into_a_read_only_folder_is_refused_at_launch(self):
        (self.folder / "shut").mkdir(mode=0o555)
        options = {}
        if os.getuid() == 0:  # who may write anywhere
            self.folder.chmod(0o755)
            options = {"program": shutil.copy(INKHOP, self.folder), "user": NOBODY}
        done = self.run_raw("flat.txt", "--record", "shut/run.replay", **options)
        self.assertEqual((done.returncode, done.stderr),
                         (2, b"inkhop: cannot write shut/run.replay: Permission denied\n"))

    def peak_megabytes(self, *arguments):
        self.env["ASAN_OPTIONS"] += ":quarantine_size_mb=0"
        with subprocess.Popen([INKHOP, "render", *arguments, "-o", "level.png", "--size", "640x360"],
                              cwd=self.folder, env=self.env, stderr=subprocess.DEVNULL) as render:
            _, status, usage = os.wait4(render.pid, 0)
        self.assertEqual(status, 0)
        return usage.ru_maxrss / 1024

    def test_a_whole_level_takes_little_more_memory_to_draw_than_one_screen_of_it(self):
        self.write("clouds.txt", "+X" + "." * 2046, *["~" * 2048] * 511)
        self.assertLess(self.peak_megabytes("clouds.txt"), self.peak_megabytes("clouds.txt", "--tick", "0") + 40)


class RecordTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.write("flat.txt", *FLAT)

    def record_and_quit(self, name):
        game = self.start("flat.txt", "--record", name, title="Flat")
        game.terminate()
        self.assertEqual(game.wait(PATIENCE), 0)

    def test_a_run_that_does_not_win_leaves_a_win_where_it_is(self):
        self.inkhop(*SOLVE, "-o", "best.replay")
        win = (self.folder / "best.replay").read_text()
        for _ in range(2):
            self.record_and_quit("best.replay")
            self.assertEqual((self.folder / "best.replay").read_text(), win)
        self.assertIn("this run is in best.unfinished.replay", self.output())
        self.assertEqual(self.inkhop_json("run", "flat.txt", "best.unfinished.replay")["result"], "playing")
        self.assertEqual(len(list(self.folder.glob("best*"))), 2)

    def test_a_run_that_does_not_win_keeps_the_win_of_another_level(self):
        self.write("other.txt", "X...+", "#####")
        self.inkhop("solve", "other.txt", "-o", "best.replay")
        self.record_and_quit("best.replay")
        self.assertEqual(self.inkhop_json("run", "other.txt", "best.replay.bak")["result"], "won")

    def test_a_win_recorded_over_a_level_keeps_the_level(self):
        self.write("mine.txt", "+..X", "####")
        self.start("flat.txt", "--record", "mine.txt", title="Flat")
        self.xdotool("keydown", "Right")
        wait_for(lambda: "won" in self.output(), "the win")
        self.assertIn("kept as the backup mine.txt.bak", self.output())
        self.assertEqual((self.folder / "mine.txt.bak").read_text(), "+..X\n####\n")
        self.assertEqual(self.inkhop_json("run", "flat.txt", "mine.txt")["result"], "won")

    def test_a_recording_can_go_to_standard_output(self):
        self.record_and_quit("-")
        self.assertIn("format: 1\n", self.output())
        self.assertFalse((self.folder / "-").exists())

    def test_records_of_a_level_edited_many_times_are_bounded(self):
        old = [{"ticks": 9, "level_hash": f"{number:016x}", "physics": 1, "replay": "9 right\n"}
               for number in range(100)]
        key = f"file:{(self.folder / 'flat.txt').resolve()}"
        level = {"standing": "finished", "most_stars": 0, "big_stars": [], "records": old, "resume": None}
        progress = self.write("data/progress.json",
                              json.dumps({"version": 1, "last_played": None, "levels": {key: level}}))
        game = self.start("flat.txt", "--data-dir", "data", title="Flat")
        self.xdotool("keydown", "Right")
        wait_for(lambda: "won" in self.output(), "the win")
        game.terminate()
        game.wait(PATIENCE)
        records = json.loads(progress.read_text())["levels"][key]["records"]
        self.assertEqual(len(records), 32)
        self.assertEqual(records[:-1], old[-31:])


if __name__ == "__main__":
    unittest.main()
