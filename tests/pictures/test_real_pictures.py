"""Real photos and screenshots are read no worse than before. They are no part of the project."""
import os
import sys
import unittest
from pathlib import Path

from score_pictures import count, read_labels, scan

PICTURES = Path(os.environ["PM_SHARED"]) / "pictures"
# Above 1, only a sample is read, to which the floors do not apply.
EVERY = int(os.environ["PM_EVERY"])
MESON_SKIPPED = 77

# Raise a floor when the reader gets better.
COUNTS = ("right", "whole", "whole_and_ok")
FLOORS = {
    "awkward": (12, 12, 11),
    "covered": (0, 0, 0),
    "drawn": (6, 6, 4),
    "half": (40, 39, 31),
    "in-play": (77, 77, 62),
    "large": (4, 4, 4),
    "newspaper": (160, 160, 160),
    "pasted": (80, 80, 66),
    "pencil": (160, 160, 160),
    "saved": (21, 21, 21),
    "unplayed": (59, 59, 51),
    "wild": (39, 39, 37),
    "wild-hand": (15, 15, 13),
}


class RealPictures(unittest.TestCase):
    def check(self, name):
        if not PICTURES.is_dir():
            self.skipTest(f"there are no labelled pictures in {PICTURES}")
        verdicts = scan(os.environ["PENCILMARK"], read_labels(PICTURES / name)[::EVERY])
        wrong_and_ok = {verdict.label.path.name for verdict in verdicts if verdict.wrong_and_ok}
        self.assertEqual(wrong_and_ok, set(), "wrong, yet ok")
        if EVERY == 1:
            counts = count(verdicts)
            missed = [verdict.label.path.name for verdict in verdicts if not verdict.whole]
            for kind, floor in zip(COUNTS, FLOORS[name]):
                self.assertGreaterEqual(counts[kind], floor, f"{kind}; misread: {missed}")


for folder in FLOORS:
    setattr(RealPictures, f"test_{folder}", lambda self, name=folder: self.check(name))

if __name__ == "__main__":
    result = unittest.main(exit=False, verbosity=2).result
    sys.exit(MESON_SKIPPED if result.skipped else not result.wasSuccessful())
