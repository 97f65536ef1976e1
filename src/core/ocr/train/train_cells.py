#!/usr/bin/env python3
"""Train the digit networks from a fixed seed and write their weights. See docs/training.md."""
from __future__ import annotations

import argparse
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from batches import TURN_PRIOR, Batch, Pool
from cell_networks import CAGED, CONTENT, CROSSED, HAND, NEGATIVE, TURN, CellNetworks
from optimiser import Run, rate_at
from page import NOTES, UNKNOWN
from pages import Pages, add_arguments

SEED = 1
STEPS, TOP_RATE = 3500, 1.5e-3
QUICK_BATCH, CAREFUL_BATCH = 288, 128
FIRST_SHEETS = 200
MIX = {"paper": 42, "app": 27, "pencil": 12, "worked": 9, "pen": 4, "newspaper": 3, "pasted": 2.5}


def _yes_no_loss(logits: Tensor, truth: Tensor) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(logits, truth.clamp(min=0).float(),
                                                         reduction="none")
    return (losses * (truth != UNKNOWN)).mean()


def _cell_loss(outputs: Tensor, batch: Batch) -> Tensor:
    # The model of the grid may find that a faint or small mark is an entry, so it needs a name too.
    unnamed = (batch.digit > 0) & (batch.content != batch.digit) & (batch.content != UNKNOWN)
    naming = functional.cross_entropy(outputs[unnamed, 1:NOTES], batch.digit[unnamed] - 1,
                                      reduction="sum")
    return (functional.cross_entropy(outputs[:, CONTENT], batch.content, ignore_index=UNKNOWN)
            + .3 * naming / len(outputs)
            + .5 * _yes_no_loss(outputs[:, CROSSED], batch.crossed)
            + .3 * functional.cross_entropy(outputs[:, TURN], batch.turn, ignore_index=UNKNOWN)
            + .5 * _yes_no_loss(outputs[:, HAND], batch.hand)
            + .5 * _yes_no_loss(outputs[:, NEGATIVE], batch.negative)
            + .5 * _yes_no_loss(outputs[:, CAGED], batch.caged))


def _notes_loss(logits: Tensor, notes: Tensor) -> Tensor:
    return 3 * _yes_no_loss(logits, notes[:, None] >> torch.arange(9) & 1)


def _hard_cells(quick_outputs: Tensor, batch: Batch) -> Batch:
    """The careful network learns mostly from the kind of cell that it will be asked about.
    Those with notes come first."""
    doubt = 1 - quick_outputs[:, CONTENT].softmax(1).amax(1)
    weight = .08 + doubt.clamp(min=0).sqrt() + .35 * (batch.notes > 0) + .15 * (batch.hand == 1)
    weight[batch.content == UNKNOWN] = .1
    rows = torch.multinomial(weight, CAREFUL_BATCH)
    noted = batch.notes[rows] > 0
    return batch.pick(torch.cat([rows[noted], rows[~noted]]))


def _losses(networks: CellNetworks, batch: Batch) -> Tensor:
    quick_outputs = networks.quick(batch.windows).flatten(1)
    hard = _hard_cells(quick_outputs.detach(), batch)
    # The convolution library prepares itself anew for each size, so keep the sizes few.
    noted = max(int((hard.notes > 0).sum()) // 4 * 4, 4)
    outputs, notes = networks.read_carefully(hard.windows, noted)
    return torch.stack([_cell_loss(quick_outputs, batch), _cell_loss(outputs, hard),
                        _notes_loss(notes, hard.notes[:noted])])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    parser.add_argument("--output", type=Path, required=True, help="the weights file to write")
    parser.add_argument("--start", type=Path, help="a weights file to go on from")
    parser.add_argument("--steps", type=int, default=STEPS)
    arguments = parser.parse_args()
    pages = Pages(arguments)
    run = Run.resume(arguments.work / "cells.pickle", SEED, CellNetworks)
    pool = run.data = run.data or Pool(SEED)
    while run.step < arguments.steps:
        while pool.added < FIRST_SHEETS + run.step:
            shot = pages.shot(pool.added, MIX)
            pool.add(pages.reader.inks(shot), shot.labels)
        if arguments.start and not run.step:
            run.model.start_from(arguments.start.read_bytes(), TURN_PRIOR,
                                 pool.draw(4 * QUICK_BATCH).windows)
        torch.manual_seed(SEED + run.step)
        if run.learn(_losses(run.model, pool.draw(QUICK_BATCH)),
                     rate_at(run.step / arguments.steps, TOP_RATE)):
            arguments.output.write_bytes(run.average.packed(TURN_PRIOR))


if __name__ == "__main__":
    main()
