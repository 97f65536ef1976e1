#!/usr/bin/env python3
"""Draw pictures for measuring: newspaper photos that are never trained on, worked by the writers
who are never trained on. See docs/measurements.md."""
from __future__ import annotations

import argparse
import copy
import subprocess
from pathlib import Path

import cv2
import numpy as np

from games import play
from page import ENTRY, GIVEN, Array, Labels
from pages import Pages, add_arguments
from papers import work_on
from photos import labelled_pages

PICTURES = 300


def _line(labels: Labels, role: int) -> str:
    return "".join(str(digit) if its_role == role else "."
                   for digit, its_role in zip(labels.content, labels.role))


def _solution(command: Path, labels: Labels) -> Array:
    answer = subprocess.check_output([command, "solve", "-"], input=_line(labels, GIVEN), text=True)
    return np.array([int(digit) for digit in answer if digit.isdigit()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    parser.add_argument("--command", type=Path, default=Path("build/pencilmark"))
    parser.add_argument("--output", type=Path, required=True, help="the folder to fill")
    arguments = parser.parse_args()
    pages = Pages(arguments, set_aside=True)
    camera, chance = pages.camera, pages.camera.chance
    photos = [(page, _solution(arguments.command, page.labels)) for page in labelled_pages(
        pages.reader, arguments.data / "pictures" / "newspaper", "check") if page]
    arguments.output.mkdir(parents=True, exist_ok=True)
    rows = ["file\tgivens\tentries"]
    for seed in range(PICTURES):
        chance.seed(seed)
        page, solution = copy.deepcopy(photos[seed % len(photos)])
        game = play(chance, solution, solution * (page.labels.role == GIVEN), 0)
        lens = camera.any_lens(True)
        work_on(page, game.entries, pages.hands, camera, lens).finish()
        pixels = camera.expose(page, lens).pixels
        cv2.imwrite(str(arguments.output / f"{seed}.png"), pixels[..., ::-1])
        rows.append(f"{seed}.png\t{_line(page.labels, GIVEN)}\t{_line(page.labels, ENTRY)}")
    (arguments.output / "labels.tsv").write_text("\n".join(rows) + "\n", "utf-8")


if __name__ == "__main__":
    main()
