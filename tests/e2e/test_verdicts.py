"""`check --solve` and `solve` tell the whole truth about levels that some route wins."""
import unittest

from harness import ROOT, CommandTest

FAULTS = ROOT / "tests/data/faults"


class VerdictTest(CommandTest):
    def check(self, name):
        return self.inkhop_json("check", FAULTS / name, "--solve", "--budget", "600")[0]

    def solve(self, name, *flags):
        return self.inkhop_json("solve", FAULTS / name, "--budget", "600", *flags)

    def assert_one_warning(self, report, words):
        self.assertEqual([each["severity"] for each in report["diagnostics"]], ["warning"], report)
        self.assertIn(words, report["diagnostics"][0]["message"])
        self.assertEqual((report["ok"], report["verdict"]), (True, "beatable"))

    def test_a_dead_end_is_a_warning_with_a_replay_that_runs(self):
        report = self.check("softlock-wasted-key.txt")
        [dead_end] = report["dead_ends"]
        self.assertEqual((dead_end["line"], dead_end["column"], dead_end["proved"]), (4, 5, True))
        self.assertEqual(dead_end["cause"], "a hero who spends a key on the door at 4:5 can no longer win")
        self.assert_one_warning(report, dead_end["cause"])
        self.write("way.replay", dead_end["replay"])
        self.assertEqual(self.inkhop("run", FAULTS / "softlock-wasted-key.txt", "way.replay").stderr, "")
        self.assertEqual(self.inkhop("check", FAULTS / "softlock-wasted-key.txt", "--solve").returncode, 0)

    def test_dead_ends_are_null_if_the_budget_ends_first(self):
        level = ROOT / "tests/data/solver/long-run.txt"
        self.assertIsNone(self.inkhop_json("check", level, "--solve", "--budget", "0.01")[0]["dead_ends"])

    def test_a_three_tick_jump_is_hard(self):
        self.assertEqual(self.solve("three-tick-jump.txt")["slack"]["ticks"], 3)
        self.assertEqual(self.check("three-tick-jump.txt")["slack"]["ticks"], 3)
        self.assertEqual(self.solve("three-tick-jump.txt", "--slack", "3")["verdict"], "beatable")
        refused = self.solve("three-tick-jump.txt", "--slack", "4")
        self.assertEqual((refused["verdict"], refused["route"], refused["closest"]["line"]), ("unknown", None, 6))

    def test_what_the_route_did(self):
        self.assertEqual(self.solve("needs-death.txt")["route"], {"deaths": 1, "leaves_map": False, "doors_opened": 1})
        self.assert_one_warning(self.check("needs-death.txt"), "only by dying")
        self.assert_one_warning(self.check("door-bypass.txt"), "over the top of the map, past the door at 6:11")
        self.assert_one_warning(self.check("par-too-tight.txt"), "meets the par of 1 s")

    def test_the_commonest_slips_are_proved(self):
        for name, words in ("wide-spikes.txt", "spikes"), ("time-too-tight.txt", "time limit of 2 s"):
            solution = self.solve(name)
            self.assertEqual(solution["verdict"], "impossible")
            self.assertIn(words, solution["reason"])

    def test_a_time_limit_that_no_route_meets_is_named(self):
        self.write("back.txt", "time: 2", "###################", "k............+.D.X#", "###################")
        solution = self.inkhop_json("solve", "back.txt", "--budget", "600")
        self.assertEqual(solution["verdict"], "unknown")
        self.assertIn("the time limit leaves 2 s", solution["reason"])


if __name__ == "__main__":
    unittest.main()
