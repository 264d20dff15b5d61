import json
import shutil
import time
import unittest
import zipfile

from harness import CommandTest, WindowTest, stop, wait_for

LEVEL = "+..X\n####\n"


class ZipTest(CommandTest):
    def zip_of(self, entries):
        with zipfile.ZipFile(self.folder / "gift.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in entries.items():
                archive.writestr(name, data)
        return self.folder / "gift.zip"

    def assert_refused(self, words):
        for command in (["check"], ["play", "--data-dir", "data"]):
            result = self.inkhop(*command, "gift.zip")
            self.assertEqual(result.returncode, 2)
            self.assertEqual(len(result.stderr.splitlines()), 1)
            self.assertIn(words, result.stderr)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["gift.zip"])

    def test_check_names_what_is_broken_in_a_zip(self):
        self.zip_of({"gift/10-b.txt": "thme: red\n" + LEVEL, "gift/9-a.txt": LEVEL, "gift/notebook.ini": "nam: x",
                     "__MACOSX/gift/._9-a.txt": "\0"})
        result = self.inkhop("check", "gift.zip", "--json")
        self.assertEqual(result.returncode, 1)
        self.assertEqual([(each["file"], each["ok"]) for each in json.loads(result.stdout)],
                         [("gift.zip/9-a.txt", True), ("gift.zip/10-b.txt", False)])
        self.assertIn("gift.zip/notebook.ini:1:1: warning", result.stderr)

    def test_an_entry_that_points_outside_is_refused_by_name(self):
        for name in ("../out.txt", "a/../../out.txt", "..\\out.txt", f"{self.folder}/out.txt", "C:out.txt"):
            self.zip_of({"a.txt": LEVEL, name: LEVEL})
            self.assert_refused(f"'{name}'")

    def test_sizes_past_the_limits_are_refused(self):
        self.zip_of({"a.txt": LEVEL, "big.svg": bytes((16 << 20) + 1)})
        self.assert_refused("'big.svg' is too large; the limit is 16 MB")
        self.zip_of({f"{number}.svg": bytes(15 << 20) for number in range(9)})
        self.assert_refused("'8.svg' takes it past the limit of 128 MB")
        self.zip_of({f"{number}.txt": LEVEL for number in range(2001)})
        self.assert_refused("the limit is 2000")

    def test_a_zip_that_is_cut_off_or_damaged_or_has_no_levels_is_refused(self):
        path = self.zip_of({"a.txt": LEVEL})
        whole = path.read_bytes()
        path.write_bytes(whole[:-30])
        self.assert_refused("cut short")
        path.write_bytes(whole[:37] + bytes([whole[37] ^ 1]) + whole[38:])
        self.assert_refused("'a.txt' is damaged")
        self.zip_of({"holiday.jpg": "x"})
        self.assert_refused("no levels")


class NotebookTest(WindowTest):
    def press(self, *keys):
        self.xdotool("key", "--delay", "60", *keys)

    def go(self, keys, title):
        time.sleep(0.6)  # for the wipe, and for the results to start listening
        self.press(*keys.split())
        wait_for(lambda: self.title().startswith(title), f"the title {title!r}")

    def win(self):
        time.sleep(0.6)
        self.xdotool("keydown", "Right")
        wait_for(lambda: self.title().startswith("Finished"), "the win")
        self.xdotool("keyup", "Right")
        time.sleep(1)

    def make_level(self, keys, number, stars_at):
        """The level that the editor starts with, and a star to tell it from the other."""
        self.go(keys, "A new level")
        self.go("Return", "Editing")
        time.sleep(0.6)
        self.xdotool("type", "s")
        self.xdotool("mousemove", stars_at, 300, "click", 1)
        self.press("ctrl+s")
        wait_for(lambda: len(list(self.folder.glob("author/levels/two-hops/*.txt"))) == number, "the save")
        self.go("Escape", "Two Hops")

    def records(self, data):
        path = self.folder / data / "progress.json"
        levels = json.loads(path.read_text(encoding="utf-8"))["levels"] if path.exists() else {}
        return {key: level["records"] for key, level in levels.items() if level["records"]}

    def test_a_notebook_is_made_and_shared_and_won_and_a_challenge_comes_back(self):
        self.start("--data-dir", "author")
        author_window = self.window
        self.go("Down Down Down Return", "My levels")
        self.go("Down Return", "A new notebook")
        self.xdotool("type", "Two Hops")
        self.go("Return", "Two Hops")
        self.make_level("Return", 1, 500)
        self.make_level("Up Return", 2, 700)
        self.go("Down Down Return", "Two Hops")
        shared = self.folder / "author/shared/two-hops.zip"
        wait_for(shared.exists, "the zip")
        self.assertEqual(len(zipfile.ZipFile(shared).namelist()), 3)
        self.assertEqual(self.inkhop("check", shared).returncode, 0)
        self.go("Escape", "My levels")
        self.go("Escape", "Inkhop")

        # The friend's game stays open, since on X it is the one that holds what it copied.
        self.start(shared, "--data-dir", "friend", title="Level map")
        self.go("Return", "Level 1")
        self.win()
        self.go("Return", "Level 2")
        self.win()
        wait_for(lambda: len(self.records("friend")) == 2, "a record on each level")
        self.go("Down Down Down Down Return", "Finished")
        self.go("Up Up Up Up Return", "Full marks!")

        self.window = author_window
        self.xdotool("windowraise", self.window, "windowfocus", "--sync", self.window)
        self.go("ctrl+v", "Level 2 against the challenger")
        self.win()
        raced = wait_for(lambda: self.records("author").get("pasted"), "the race's record")
        self.assertIn(raced[0]["level_hash"], [runs[0]["level_hash"] for runs in self.records("friend").values()])

    def test_a_folder_is_played_and_its_record_outlasts_a_move_of_everything(self):
        self.write("here/gift/1-one.txt", LEVEL)
        self.write("here/gift/2-two.txt", "+...X", "#####")
        game = self.start("here/gift/", "--data-dir", "here/data", title="Level map")
        self.go("Return", "One")
        self.win()
        stop(game)
        shutil.move(self.folder / "here", self.folder / "there")
        (self.folder / "there/gift/1-one.txt").rename(self.folder / "there/gift/1-renamed.txt")
        self.start("there/gift", "--data-dir", "there/data", title="Level map")
        self.go("Return", "Two")

    def test_any_replay_is_raced_with_ghost(self):
        self.write("one.txt", LEVEL)
        self.write("slow.replay", "600", "200 right")
        self.write("bad.replay", "rihgt")
        self.assertEqual(self.inkhop("one.txt", "--ghost", "bad.replay").returncode, 1)
        self.start("one.txt", "--ghost", "slow.replay", title="One against the ghost")


if __name__ == "__main__":
    unittest.main()
