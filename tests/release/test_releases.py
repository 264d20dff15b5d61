"""Holds the program to what each release did: the same level hashes, results and state hashes.

Each line of the cases is a level with a replay, or the arguments of `generate`, and what that release printed for it.
"""
import gzip
import hashlib
import json
import os
import pathlib
import subprocess
import tempfile
import unittest

TESTS = pathlib.Path(__file__).resolve().parents[1]
INKHOP = os.environ.get("INKHOP", str(TESTS.parent / "build/release/inkhop"))
CASES = {"release-1": 306, "release-2": 110}


def inkhop(*arguments):
    return subprocess.run([INKHOP, *map(str, arguments)], capture_output=True, text=True, timeout=300).stdout


class ReleasesTest(unittest.TestCase):
    def check(self, case, folder):
        level, replay = folder / "level.txt", folder / "input.replay"
        if "generate" in case:
            inkhop("generate", *case["generate"], "-o", level)
        else:
            level.write_bytes(case["level"].encode("latin-1"))
            replay.write_text(case["replay"])
        self.assertEqual(json.loads(inkhop("check", level, "--json"))[0]["level_hash"], case["level_hash"])
        if "run" in case:
            played = json.loads(inkhop("run", level, replay, "--json"))
            self.assertEqual({field: played[field] for field in case["run"]}, case["run"])

    def test_every_case_gives_what_it_gave(self):
        for release, count in CASES.items():
            with gzip.open(TESTS / "data" / release / "cases.jsonl.gz") as lines:
                cases = [json.loads(line) for line in lines]
            self.assertEqual(len(cases), count)
            for case in cases:
                with self.subTest(case["name"], release=release), tempfile.TemporaryDirectory() as folder:
                    self.check(case, pathlib.Path(folder))

    def test_the_released_styles_write_what_they_wrote(self):
        for release in CASES:
            for line in (TESTS / "data" / release / "generated.sha256").read_text().splitlines():
                digest, *arguments = line.split()
                with self.subTest(line):
                    self.assertEqual(hashlib.sha256(inkhop("generate", *arguments).encode()).hexdigest(), digest)


if __name__ == "__main__":
    unittest.main()
