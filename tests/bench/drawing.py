"""What a diagram costs beside rsvg-convert, and what a whole tutorial takes.

Usage: drawing.py COMMAND
"""
from __future__ import annotations

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from piles import measure

# Made by this project. It takes over 60 steps, long chains among them.
PUZZLE = "..8...7.9..98..1231......8....4.7......23....36..9....7.........2.1..5.6.8.3....2"
REPEATS = 10
MOST_TIMES_RSVG = 0.5
MOST_SVG_KILOBYTES = 150
MOST_MEGABYTES = 100


def cpu_milliseconds(*words: str | Path) -> float:
    """The mean for one run, from a cold start."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for _ in range(REPEATS):
        subprocess.run(words, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / REPEATS


def diagram_is_fast(command: str, step: int, technique: str, folder: Path) -> bool:
    saved, svg, png = (folder / f"step.{extension}" for extension in ("json", "svg", "png"))
    subprocess.run([command, "draw", PUZZLE, "--step", str(step), "-o", saved], check=True)
    subprocess.run([command, "draw", saved, "--size", "1000", "-o", svg], check=True)
    ours = cpu_milliseconds(command, "draw", saved, "--size", "1000", "-o", png)
    theirs = cpu_milliseconds("rsvg-convert", svg, "-o", folder / "theirs.png")
    print(f"{technique:<18} {ours:5.1f} ms, {ours / theirs:.2f} of rsvg-convert's {theirs:5.1f} ms")
    return ours <= MOST_TIMES_RSVG * theirs


def tutorial_is_lean(command: str, step_count: int, jobs: int, folder: Path) -> bool:
    cost = measure(command, "explain", PUZZLE, "-o", folder, "--format", "png,svg",
                   "--tutorial", "html,md,pdf", "--jobs", str(jobs))
    kilobytes = max(path.stat().st_size for path in folder.glob("*.svg")) / 1000
    print(f"{step_count} steps on {jobs:2} threads: {cost.wall:.2f} s, {cost.cpu / cost.wall:.1f}"
          f" cores busy, {cost.megabytes:.0f} MB; the largest SVG is {kilobytes:.0f} KB")
    return cost.megabytes < MOST_MEGABYTES and kilobytes < MOST_SVG_KILOBYTES


def main(command: str) -> int:
    steps = json.loads(subprocess.check_output([command, "explain", PUZZLE, "--json"]))["steps"]
    last_uses = {step["technique"]: number for number, step in enumerate(steps, 1)}
    if not shutil.which("rsvg-convert"):
        print("rsvg-convert is not installed, so diagrams are not timed")
        last_uses = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        met = [diagram_is_fast(command, number, technique, folder)
               for technique, number in last_uses.items()]
        met += [tutorial_is_lean(command, len(steps), jobs, folder / f"jobs-{jobs}")
                for jobs in sorted({1, os.cpu_count() or 1, 64})]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
