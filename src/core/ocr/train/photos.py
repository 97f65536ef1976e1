"""Pages cut from labelled photos. Training opens only the rows marked `train`."""
from __future__ import annotations

import csv
from pathlib import Path
from typing import Container, Iterator

import cv2
import numpy as np

from page import BLANK, ENTRY, GIVEN, UNKNOWN, Array, Labels, Page
from papers import SIDE
from reader import Reader


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def _pixels(path: Path) -> Array:
    return cv2.imread(str(path), cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION)


def _labels(row: dict[str, str], entries_by_hand: bool) -> Labels:
    labels = Labels(variant=int(row.get("variant", 0)))
    for role, line in ((GIVEN, row["givens"]), (ENTRY, row["entries"])):
        for cell, character in enumerate(line):
            if character.isdigit():
                labels.set_digit(cell, int(character), role, role == ENTRY and entries_by_hand)
    for note in row.get("notes", "-").strip("-").split():
        cell = 9 * int(note[1]) + int(note[3]) - 10
        if labels.content[cell] == BLANK:
            labels.set_notes(cell, [int(digit) for digit in note[5:]])
    return labels


def labelled_pages(reader: Reader, folder: Path, split: str,
                   left_out: Container[str] = ()) -> Iterator[Page | None]:
    for row in rows_of(folder / "labels.tsv"):
        if row["split"] == split and row["corners"] != "-" and row["file"] not in left_out:
            corners = [point.split(",") for point in row["corners"].split()]
            yield reader.page(_pixels(folder / row["file"]), np.array(corners, float),
                              _labels(row, True), SIDE)


def _unsplit(reader: Reader, folder: Path) -> Iterator[Page | None]:
    """Photos whose labels do not tell print from pen."""
    for row in rows_of(folder / "digits.tsv"):
        labels = _labels({"givens": row["digits"], "entries": ""}, False)
        labels.hand[:] = labels.role[:] = UNKNOWN
        yield reader.page(_pixels(folder / row["file"]), None, labels, SIDE)


def _screenshots(reader: Reader, folder: Path) -> Iterator[Page | None]:
    """What programs.py took."""
    for row in rows_of(folder / "labels.tsv"):
        yield reader.page(_pixels(folder / row["file"]), None, _labels(row, False), SIDE)


def load_photos(reader: Reader, pictures: Path, screenshots: Path) -> dict[str, list[Page]]:
    # `half` measures the finding of slips, and some of its photos are also in `pasted`.
    measured = {row["file"] for row in rows_of(pictures / "half" / "labels.tsv")}
    sets = {"newspaper": labelled_pages(reader, pictures / "newspaper", "train"),
            "pasted": labelled_pages(reader, pictures / "pasted", "train", measured),
            "pencil": labelled_pages(reader, pictures / "pencil", "train"),
            "pen": _unsplit(reader, pictures / "pen"),
            "program": _screenshots(reader, screenshots)}
    return {name: [page for page in pages if page] for name, pages in sets.items()}
