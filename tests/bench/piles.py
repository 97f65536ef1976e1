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

MOST_COLD_SECONDS = 0.12
MOST_TIMES_DJPEG = 3.0
MOST_MEMORY_GROWTH = 1.5
MOST_MEGABYTES = 100
MOST_SLOWDOWN = 2.0
ONE_STRIP = "-compress LZW -define tiff:rows-per-strip=3120"
HARDEST_KINDS = {"large.cmyk.jpg": "-colorspace CMYK -interlace JPEG",
                 "large.webp": "-define webp:lossless=true -define webp:method=0",
                 "large.tif": ONE_STRIP, "large.planes.tif": f"{ONE_STRIP} -interlace plane"}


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


def scales(what: str, costs: dict[int, Cost]) -> bool:
    """Whether the larger pile takes no more memory, and no longer for each item."""
    for count, cost in costs.items():
        report(what, count, cost)
    (few, small), (many, large) = costs.items()
    return (large.megabytes <= MOST_MEMORY_GROWTH * small.megabytes
            and large.cpu / many <= MOST_SLOWDOWN * small.cpu / few)


def starts_quickly(command: str, photo: Path) -> bool:
    seconds = statistics.median(measure(command, "scan", photo).wall for _ in range(9))
    print(f"cold start: {1000 * seconds:.0f} ms")
    return seconds <= MOST_COLD_SECONDS


def keeps_pace(command: str, photo: Path) -> bool:
    """The two take turns, since a shared machine's speed drifts."""
    pile = [photo] * 50
    ratio = statistics.median(
        measure(command, "scan", "--jobs", "1", *pile).cpu
        / measure("sh", "-c", 'for photo; do djpeg "$photo"; done', "sh", *pile).cpu
        for _ in range(7))
    print(f"{ratio:.2f} times djpeg")
    return ratio <= MOST_TIMES_DJPEG


def large_pictures(command: str, photo: Path, folder: Path) -> bool:
    """Of 13 megapixels. The grid is so small that they are decoded a second time, in full."""
    header, body = subprocess.check_output(["djpeg", photo]).split(b"\n255\n", 1)
    stride = 3 * int(header.split()[1])
    rows = [body[start:start + stride] for start in range(0, len(body), stride)][::2]
    halved = [b"".join(row[x:x + 3] for x in range(0, stride, 6)) for row in rows]
    page = b"".join(row.ljust(3 * 4160, b"\xc0") for row in halved).ljust(3 * 4160 * 3120, b"\xc0")
    (folder / "large.ppm").write_bytes(b"P6 4160 3120 255\n" + page)
    subprocess.run("cjpeg -progressive -sample 1x1 large.ppm >large.jpg; djpeg -bmp large.jpg "
                   ">large.bmp", shell=True, cwd=folder, check=True)
    if shutil.which("convert"):
        for name, options in HARDEST_KINDS.items():
            subprocess.run(["convert", "large.ppm", *options.split(), name], cwd=folder, check=True)
    else:
        print("more kinds of large picture need the package `imagemagick`")
    costs = {path.name: measure(command, "scan", path) for path in sorted(folder.glob("large.*"))}
    for name, cost in costs.items():
        report(name, 1, cost)
    return all(cost.megabytes < MOST_MEGABYTES for cost in costs.values())


def pictures(command: str, photo: Path, folder: Path, counts: list[int]) -> bool:
    costs = {}
    for count in counts:
        pile = folder / f"pile-{count}"
        pile.mkdir()
        for number in range(count):
            (pile / f"{number}.jpg").symlink_to(photo)
        costs[count] = measure(command, "scan", pile)
    return scales("scan pictures", costs)


def puzzles(command: str, photo: Path, folder: Path, counts: list[int]) -> bool:
    seed = subprocess.check_output([command, "scan", photo], text=True).strip()
    generator = random.Random(1)
    lists = {count: folder / f"list-{count}" for count in counts}
    for count, path in lists.items():
        with path.open("w") as file:
            file.writelines(disguise(seed, generator) + "\n" for _ in range(count))
    return all([
        scales(f"{verb} puzzles", {n: measure(command, verb, path) for n, path in lists.items()})
        for verb in ("scan", "rate")])


def main() -> int:
    if not (shutil.which("time") and shutil.which("djpeg")):
        print("skipped: this needs the packages `time` and `libjpeg-turbo-progs`")
        return 77
    command, photo = sys.argv[1], Path(sys.argv[2]).resolve()
    factor = 10 if "--full" in sys.argv else 1
    with tempfile.TemporaryDirectory() as folder:
        met = [starts_quickly(command, photo),
               keeps_pace(command, photo),
               large_pictures(command, photo, Path(folder)),
               pictures(command, photo, Path(folder), [100 * factor, 1000 * factor]),
               puzzles(command, photo, Path(folder), [10000 * factor, 100000 * factor])]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
