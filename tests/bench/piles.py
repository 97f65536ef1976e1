"""Time and peak memory of the command: from a cold start, beside djpeg, and on ever larger piles.

Usage: piles.py COMMAND PHOTO [--full]
"""
from __future__ import annotations

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def measure(*words: str | Path) -> Cost:
    # Through GNU time, since a child of Python starts with Python's own peak memory.
    started = time.perf_counter()
    done = subprocess.run(["time", "-f", "%U %S %M", *words], stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True, check=True)
    user, system, kilobytes = map(float, done.stderr.splitlines()[-1].split())
    return Cost(time.perf_counter() - started, user + system, kilobytes / 1024)


def report(what: str, count: int, cost: Cost) -> None:
    print(f"{what:<24}{count:>9,}  {cost.wall:8.2f} s  {1000 * cost.cpu / count:8.3f} ms CPU each"
          f"  {cost.megabytes:5.0f} MB", flush=True)


def disguise(puzzle: str, generator: random.Random) -> str:
    """The same puzzle with its digits relabelled and its bands shuffled."""
    digits = "".join(generator.sample("123456789", 9))
    bands = generator.sample([puzzle[start:start + 27] for start in (0, 27, 54)], 3)
    return "".join(bands).translate(str.maketrans("123456789", digits))


def pictures(command: str, photo: Path, folder: Path, counts: list[int]) -> None:
    starts = [measure(command, "scan", photo) for _ in range(9)]
    print(f"cold start: {1000 * statistics.median(cost.wall for cost in starts):.0f} ms")
    for count in counts:
        pile = folder / f"pile-{count}"
        pile.mkdir()
        for number in range(count):
            (pile / f"{number}.jpg").symlink_to(photo)
        cost = measure(command, "scan", pile)
        report("scan pictures", count, cost)
    if shutil.which("djpeg"):
        decoding = measure("sh", "-c", 'for i in $(seq 100); do djpeg "$0"; done', photo)
        print(f"{cost.cpu / counts[-1] / (decoding.cpu / 100):.2f} times djpeg")


def puzzles(command: str, photo: Path, folder: Path, counts: list[int]) -> None:
    seed = subprocess.check_output([command, "scan", photo], text=True).strip()
    generator = random.Random(1)
    for count in counts:
        path = folder / f"list-{count}"
        with path.open("w") as file:
            file.writelines(disguise(seed, generator) + "\n" for _ in range(count))
        for verb in ("scan", "rate"):
            report(f"{verb} puzzles", count, measure(command, verb, path))


def main() -> int:
    if not shutil.which("time"):
        print("skipped: this needs GNU time (the package `time`)")
        return 77
    command, photo = sys.argv[1], Path(sys.argv[2]).resolve()
    factor = 10 if "--full" in sys.argv else 1
    with tempfile.TemporaryDirectory() as folder:
        pictures(command, photo, Path(folder), [100 * factor, 1000 * factor])
        puzzles(command, photo, Path(folder), [10000 * factor, 100000 * factor])
    return 0


if __name__ == "__main__":
    sys.exit(main())
