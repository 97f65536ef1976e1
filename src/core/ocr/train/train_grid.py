#!/usr/bin/env python3
"""Train the model of the whole grid from a fixed seed, and write its weights. The bridge must have
been built with the digit networks that it is to work with. See docs/training.md."""
from __future__ import annotations

import argparse
import pickle
import zlib
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from grid_model import ROLES, SPLITS, VARIANTS, WRITTEN, GridModel
from optimiser import Run, rate_at
from page import ENTRY, GIVEN, UNKNOWN, Array
from pages import Pages, add_arguments
from reader import ACTIVATION_ONE, PATCH_ONE, SURVEY, Reader

SEED, FIRST_PAGE = 2, 2 * 10 ** 6  # earlier runs know the pages before it
GRIDS, GRIDS_IN_A_FILE = 128_000, 1000
STEPS, BATCH, TOP_RATE, GOING_ON_RATE = 48_000, 16, 3e-3, 5e-4
MIX = {"app": 67, "paper": 15, "program": 3, "worked": 5, "pencil": 3, "newspaper": 5, "pasted": 2}
DAMPING = 25  # beyond this loss, a grid that cannot be told counts for less
TRUTH = np.dtype([("roles", "i1", 81), ("written", "i1", 81), ("variant", "i1")])
EXAMPLE = np.dtype([("survey", SURVEY), ("truth", TRUTH)])


def _write_examples(pages: Pages, first_seed: int, path: Path) -> None:
    squeezed = []
    for seed in range(first_seed, first_seed + GRIDS_IN_A_FILE):
        shot, example = pages.shot(seed, MIX), np.zeros((), EXAMPLE)
        example["survey"] = pages.reader.survey(shot)
        example["truth"] = (shot.labels.role, shot.labels.hand, shot.labels.variant)
        squeezed.append(zlib.compress(example.tobytes(), 1))
    with path.with_suffix(".part").open("wb") as file:
        file.write(np.cumsum([8 * (len(squeezed) + 1), *map(len, squeezed)], dtype="<i8").tobytes())
        file.writelines(squeezed)
    path.with_suffix(".part").replace(path)


class Examples:
    """Surveys of pages, which are made once and kept in files: where each starts, then each."""

    def __init__(self, arguments: argparse.Namespace, count: int) -> None:
        paths = [arguments.work / f"grids-{number:03}.bin"
                 for number in range(count // GRIDS_IN_A_FILE)]
        pages = None
        for number, path in enumerate(paths):
            if not path.exists():
                pages = pages or Pages(arguments)
                _write_examples(pages, FIRST_PAGE + number * GRIDS_IN_A_FILE, path)
        self.files = [np.memmap(path, mode="r") for path in paths]
        self.reader = Reader(arguments.bridge)

    def _example(self, number: int) -> bytes:
        file, place = self.files[number // GRIDS_IN_A_FILE], number % GRIDS_IN_A_FILE
        start, end = file[8 * place:8 * place + 16].view("<i8")
        return zlib.decompress(file[start:end].data, bufsize=EXAMPLE.itemsize)

    def batch(self, numbers: Array) -> tuple[list[Tensor], list[Tensor]]:
        """The model's inputs, and the truth."""
        examples = np.frombuffer(b"".join(map(self._example, numbers)), EXAMPLE)
        surveys = examples["survey"]
        inputs = [(surveys["patches"], PATCH_ONE), (surveys["measures"], ACTIVATION_ONE),
                  (np.stack([self.reader.relations(survey) for survey in surveys]), ACTIVATION_ONE)]
        return ([torch.from_numpy(np.multiply(array, np.float32(1 / one), dtype="f4"))
                 for array, one in inputs],
                [torch.from_numpy(examples["truth"][name].astype(int))
                 for name in TRUTH.names or ()])


def _split_losses(outputs: Tensor, roles: Tensor) -> Tensor:
    """The cost of each grid's true roles, under each split into givens and entries."""
    logs = outputs[..., ROLES].log_softmax(-1)
    exchanged = torch.where(roles == GIVEN, ENTRY, torch.where(roles == ENTRY, GIVEN, roles))
    first, second = (logs.gather(2, which.clamp(min=0)[..., None])[..., 0]
                     for which in (roles, exchanged))
    neither = torch.where(roles == GIVEN, torch.logaddexp(first, second),
                          first - 1e3 * (roles == ENTRY))
    return -(torch.stack([first, second, neither], 2) * (roles != UNKNOWN)[..., None]).sum(1)


def _losses(outputs: Tensor, truth: list[Tensor], guidance: float) -> Tensor:
    """`guidance` makes the first group the givens, until the groups have formed."""
    roles, written, variants = truth
    means, costs = outputs.mean(1), _split_losses(outputs, roles)
    whole = -(means[:, SPLITS].log_softmax(1) - costs).logsumexp(1)
    hand = functional.binary_cross_entropy_with_logits(outputs[..., WRITTEN],
                                                       written.clamp(min=0).float(),
                                                       reduction="none")
    return torch.stack([DAMPING * ((whole + guidance * costs[:, 0]) / DAMPING).log1p().mean(),
                        4 * (hand * (written != UNKNOWN)).mean(),
                        4 * functional.cross_entropy(means[:, VARIANTS], variants)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    parser.add_argument("--output", type=Path, required=True, help="the weights file to write")
    parser.add_argument("--grids", type=int, default=GRIDS, help="a multiple of 2000")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--start", type=Path, help="the grid.pickle of a run to go on from")
    arguments = parser.parse_args()
    examples = Examples(arguments, arguments.grids)
    run = Run.resume(arguments.work / "grid.pickle", SEED, lambda: (
        pickle.loads(arguments.start.read_bytes()).average if arguments.start else GridModel()))
    top_rate, guidance = (GOING_ON_RATE, 0) if arguments.start else (TOP_RATE, 1)
    while run.step < arguments.steps:
        epoch, start = divmod(run.step * BATCH, arguments.grids)
        order = np.random.default_rng(epoch).permutation(arguments.grids)
        inputs, truth = examples.batch(order[start:start + BATCH])
        losses = _losses(run.model(*inputs), truth, max(guidance - run.step / 1000, 0))
        if run.learn(losses, rate_at(run.step / arguments.steps, top_rate)):
            arguments.output.write_bytes(run.average.packed())


if __name__ == "__main__":
    main()
