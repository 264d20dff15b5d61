"""The editor loses no work to a crash, another editor or a save that fails."""
import unittest

from harness import PATIENCE, WindowTest, wait_for

LEVEL = "......\n......\n+....X\n######\n"


class RecoveryTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.level = self.folder / "cave.txt"
        self.level.write_text(LEVEL)

    def edit(self, name="cave.txt", title=r"Editing cave.txt - "):
        return self.start("edit", name, "--data-dir", "data", title=title)

    def paint(self, tile):
        self.xdotool("key", tile)
        self.repeat_until_title(lambda: self.xdotool("mousemove", 767, 340, "click", 1), r"\(unsaved\)")

    def copies(self):
        return sorted(path.read_text() for path in self.folder.glob("data/recovery/*.txt"))

    def press_until(self, keys, title):
        self.repeat_until_title(lambda: self.xdotool("key", *keys), title)

    def test_older_work_and_the_newer_file_both_survive(self):
        editor = self.edit()
        self.paint("s")
        [work] = wait_for(self.copies, "the recovery copy")
        editor.kill()
        editor.wait()
        self.level.write_text("name: Newer\n" + LEVEL)

        self.edit(title="nsaved work found")
        self.assertIn("Older unsaved work found", self.title())
        self.press_until(["Return"], r"\(unsaved\)")
        self.press_until(["ctrl+s"], r"cave\.txt - ")
        self.assertEqual(self.level.read_text(), work)
        self.assertEqual((self.folder / "cave.txt.bak").read_text(), "name: Newer\n" + LEVEL)

    def test_two_editors_keep_their_own_copies(self):
        self.edit()
        self.paint("s")
        [first] = wait_for(self.copies, "the first copy")
        second = self.edit(title=r"Editing cave.txt - |nsaved work found")
        self.assertIn("Editing cave.txt", self.title())
        self.paint("k")
        wait_for(lambda: len(self.copies()) == 2, "the second copy")
        self.press_until(["ctrl+s"], r"cave\.txt - ")
        self.xdotool("key", "ctrl+q")
        self.assertEqual(second.wait(PATIENCE), 0)
        self.assertEqual(self.copies(), [first])

    def test_a_save_that_fails_in_my_levels_too_changes_nothing(self):
        obstacles = [self.write(name, "a file where a folder should be") for name in ("work", "data/levels")]
        self.edit("work/cave.txt")
        self.paint("s")
        self.press_until(["ctrl+s"], "Not saved")
        self.xdotool("sleep", 0.5, "key", "Down", "sleep", 0.2, "key", "Return", "sleep", 0.5)
        self.press_until(["Escape"], r"\(unsaved\)")
        for obstacle in obstacles:
            obstacle.unlink()
        self.press_until(["ctrl+s"], r"cave\.txt - ")
        self.assertEqual(list(self.folder.glob("data/levels/*")), [])
        self.assertIn("+", (self.folder / "work/cave.txt").read_text())


if __name__ == "__main__":
    unittest.main()
