import re
import unittest

from harness import PATIENCE, WindowTest, wait_for

WALLED = ("name: Over the wall", "..........", "+.s..#...X", "##########")


class KeyboardTest(WindowTest):
    def win(self):
        self.xdotool("keydown", "Right")
        wait_for(lambda: self.xdotool("key", "--delay", "300", "space") or "won" in self.output(), "the win")
        self.xdotool("keyup", "Right")

    def test_real_keys_win_and_the_recording_wins_again_with_the_same_state(self):
        self.write("wall.txt", *WALLED)
        self.start("wall.txt", "--record", "run.replay", title="Over the wall")
        self.win()
        again = self.inkhop_json("run", "wall.txt", "run.replay")
        self.assertEqual(again["result"], "won")
        self.assertEqual(again["state_hash"], re.search(r"state (\w{16})", self.output())[1])
        self.assertIn("jump", (self.folder / "run.replay").read_text())

    def test_quitting_writes_the_recording(self):
        self.write("flag.txt", "+.F.#X", "######")
        game = self.start("play", "flag.txt", "--record", "run.replay", "--data-dir", "data", title="Flag")
        self.xdotool("keydown", "d")
        wait_for((self.folder / "data/progress.json").exists, "the checkpoint to be saved")
        self.xdotool("keyup", "d", "key", "Escape")
        self.wait_for_title("Paused")
        game.terminate()
        self.assertEqual(game.wait(PATIENCE), 0)
        self.assertIn("right", (self.folder / "run.replay").read_text())

    def test_a_level_is_won_in_silence_without_a_sound_device(self):
        self.env["SDL_AUDIODRIVER"] = "no-such-driver"
        self.write("wall.txt", *WALLED)
        self.start("wall.txt", title="Over the wall")
        self.win()
        self.wait_for_title("Finished")

    def test_saving_the_file_changes_the_running_game(self):
        self.write("wall.txt", "name: Shut", "##########", "+....#...X", "##########")
        self.start("wall.txt", title="Shut")
        self.write("wall.txt", "name: Open", "##########", "+........X", "##########")
        self.wait_for_title("Open")
        self.win()

    def test_a_replay_is_watched_to_its_end(self):
        self.write("flat.txt", "+..X", "####")
        self.write("flat.replay", "60 right")
        game = self.start("flat.txt", "--replay", "flat.replay")
        self.wait_for_title("End of the replay")
        self.xdotool("key", "Escape")
        self.assertEqual(game.wait(PATIENCE), 0)


if __name__ == "__main__":
    unittest.main()
