import json
import time
import unittest

from harness import PATIENCE, WindowTest, wait_for


class PlayingTest(WindowTest):
    def saved_run(self):
        """The replay text of the one run that can be resumed, or an empty string."""
        path = self.folder / "data/progress.json"
        levels = json.loads(path.read_text(encoding="utf-8"))["levels"] if path.exists() else {}
        return "".join(json.dumps(level["resume"]) for level in levels.values() if level.get("resume"))

    def reach_the_flag(self):
        self.write("flag.txt", "######", "+.F.#X", "######")
        game = self.start("flag.txt", "--data-dir", "data", title="Flag")
        self.xdotool("keydown", "Right")
        wait_for(self.saved_run, "the flag to be saved")
        self.xdotool("keyup", "Right")
        return game

    def test_a_tap_of_r_keeps_the_flag_and_a_hold_gives_it_up(self):
        self.reach_the_flag()
        self.xdotool("key", "r")
        wait_for(lambda: "retry" in self.saved_run(), "the retry to be saved")
        self.xdotool("keydown", "r")
        wait_for(lambda: not self.saved_run(), "the restart")

    def test_ending_the_program_keeps_the_run_since_the_flag(self):
        game = self.reach_the_flag()
        at_the_flag = self.saved_run()
        time.sleep(1)
        game.terminate()
        self.assertEqual(game.wait(PATIENCE), 0)
        self.assertGreater(len(self.saved_run()), len(at_the_flag))

    def test_the_results_outlast_a_player_who_keeps_hopping(self):
        self.write("flat.txt", "#####", "+...X", "#####")
        self.start("flat.txt", title="Flat")
        self.xdotool("keydown", "Right")
        self.xdotool("key", "--delay", "200", *["space"] * 25)
        self.xdotool("keyup", "Right")
        self.wait_for_title("Finished")
        self.assertEqual(self.output().count("won"), 1)


if __name__ == "__main__":
    unittest.main()
