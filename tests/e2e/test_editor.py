import unittest

from harness import PATIENCE, CommandTest, WindowTest, wait_for

TILE, MIDDLE = 34, (767, 360)  # how a new level of 26 x 15 tiles lies in a window of 1280 x 720
LADDER = (92, 226)  # in the palette


class EditorTest(WindowTest):
    def move_to(self, column, row):
        self.xdotool("mousemove", round(MIDDLE[0] + (column - 12.5) * TILE), MIDDLE[1] + (row - 7) * TILE)

    def drag(self, start, end):
        self.move_to(*start)
        self.xdotool("mousedown", 1)
        self.move_to(*end)
        self.xdotool("mouseup", 1)

    def save(self):
        self.wait_for_title(r"\(unsaved\)")
        self.xdotool("key", "ctrl+s")
        self.wait_for_title(r"\.txt - Inkhop")

    def rows(self):
        return (self.folder / "new.txt").read_text().splitlines()[-15:]

    def test_a_level_painted_with_the_mouse_is_saved_and_won(self):
        editor = self.start("edit", "new.txt", title="Editing new.txt")
        self.xdotool("key", "ctrl+r", "period")
        self.drag((8, 13), (17, 14))
        self.save()
        self.assertEqual(self.rows()[-2], "########..........########")
        self.assertEqual(self.inkhop_json("solve", "new.txt")["verdict"], "beatable")  # a new level has the stroke

        self.xdotool("key", "ctrl+b", "minus")
        self.drag((8, 13), (17, 13))
        self.xdotool("key", "s")
        self.drag((11, 12), (13, 12))
        self.save()
        self.assertEqual(self.rows()[-3:], ["..+........sss.........X..",
                                            "########----------########",
                                            "########..........########"])
        self.xdotool("key", "ctrl+q")
        self.assertEqual(editor.wait(PATIENCE), 0)

        self.start("new.txt", "--record", "run.replay", title="New")
        self.xdotool("keydown", "Right")
        wait_for(lambda: "won" in self.output(), "the win")
        self.assertEqual(self.inkhop_json("run", "new.txt", "run.replay")["stars"], 3)

    def test_a_click_on_the_palette_chooses_a_tile(self):
        self.start("edit", "new.txt", title="Editing new.txt")
        self.xdotool("mousemove", *LADDER, "click", 1)
        self.drag((0, 0), (0, 0))
        self.save()
        self.assertEqual(self.rows()[0][0], "H")

    def test_work_outlives_a_kill(self):
        editor = self.start("edit", "new.txt", "--data-dir", "data", title="Editing new.txt")
        self.drag((0, 0), (2, 0))
        wait_for(lambda: list(self.folder.glob("data/recovery/*.txt")), "the recovery copy")
        editor.kill()
        editor.wait()
        self.assertFalse((self.folder / "new.txt").exists())

        self.start("edit", "new.txt", "--data-dir", "data", title="Unsaved work found")
        self.xdotool("key", "Return")
        self.save()
        self.assertEqual(self.rows()[0], "###" + "." * 23)


class EditCommandTest(CommandTest):
    def test_what_cannot_be_edited_is_refused_before_a_window_opens(self):
        self.write("newer.txt", "format: 2", "+X")
        newer = self.inkhop("edit", "newer.txt")
        self.assertEqual(newer.returncode, 1)
        self.assertIn("newer.txt:1:", newer.stderr)
        folder = self.inkhop("edit", ".")
        self.assertEqual(folder.returncode, 2)
        self.assertIn("folder", folder.stderr)


if __name__ == "__main__":
    unittest.main()
