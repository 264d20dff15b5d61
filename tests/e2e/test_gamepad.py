import os
import shutil
import unittest

from harness import PAD_DRIVER, PATIENCE, ROOT, WindowTest

FONTS = (os.environ["INKHOP_FONT"], os.environ["INKHOP_FALLBACK_FONT"])


class GamepadTest(WindowTest):
    def start_with_pad(self, *arguments, program=PAD_DRIVER):
        self.game = self.start(*arguments, program=program)
        self.pad("attach")

    def pad(self, line):
        print(line, file=self.game.stdin)

    def tap_until(self, button, title):
        self.repeat_until_title(lambda: self.pad(f"tap {button}"), title)

    def test_a_pad_attached_after_start_up_wins_a_level(self):
        self.write("wall.txt", "..........", "+....#...X", "##########")
        self.start_with_pad("wall.txt")
        self.tap_until("start", "Paused")
        self.tap_until("start", "Wall")
        self.pad("hold dpad_right")
        self.repeat_until_title(lambda: self.pad("release south hold south"), "Finished")
        self.assertIn("won", self.output())

    def install_with_short_campaign(self):
        """A movable tree, as `cmake --install` lays it out, whose two levels can be won without timing."""
        share = self.folder / "tree/share/inkhop"
        self.write(share / "levels/crayons/1-test/1-one.txt", "+.s..X", "######")
        self.write(share / "levels/crayons/1-test/2-two.txt", "+..s.X", "######")
        (share / "assets").symlink_to(ROOT / "assets")
        (share / "fonts").mkdir()
        for font in FONTS:
            shutil.copy(font, share / "fonts")
        (self.folder / "tree/bin").mkdir()
        return shutil.copy(PAD_DRIVER, self.folder / "tree/bin")

    def test_from_the_title_through_a_win_and_a_restart_with_the_pad_alone(self):
        program = self.install_with_short_campaign()
        self.start_with_pad(program=program)
        self.tap_until("south", "One")
        self.pad("hold dpad_right")
        self.wait_for_title("Finished")
        self.pad("release dpad_right")
        self.tap_until("east", "Level map")
        self.tap_until("back", "^Inkhop$")
        self.pad("tap back tap back")
        self.assertEqual(self.game.wait(PATIENCE), 0)

        self.start_with_pad(program=program)
        self.tap_until("south", "Two")


if __name__ == "__main__":
    unittest.main()
