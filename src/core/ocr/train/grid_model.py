"""The model of the whole grid. ../grid_model.c mirrors it."""
from __future__ import annotations

import copy

import torch
from torch import Tensor, nn

from packing import pack
from page import ROLE_COUNT, VARIANT_COUNT
from reader import MEASURE_COUNT, PATCH_CHANNELS, RELATION_COUNT

CODE_SIZE, WIDTH, BLOCKS, HEADS = 48, 64, 3, 4
HEAD_SIZE = WIDTH // HEADS
# Where each answer lies among the outputs. The last two are averaged over the cells.
ROLES, WRITTEN = slice(0, ROLE_COUNT), ROLE_COUNT
SPLITS = slice(WRITTEN + 1, WRITTEN + 4)
VARIANTS = slice(SPLITS.stop, SPLITS.stop + VARIANT_COUNT)
OUTPUTS = 16
# One cell may speak for the whole grid, in numbers that activations could not hold at full size.
OUTPUT_GAIN = 8
LEANING_GAIN = 8  # lets the few weights on the relations grow quickly


def _rectified(layer: nn.Module) -> nn.Module:
    return nn.Sequential(layer, nn.ReLU())


class Tiling(nn.Conv2d):
    """A convolution whose tiles do not overlap, which is much quicker as a product of matrices.
    Channels come last."""

    def __init__(self, inputs: int, outputs: int, side: int) -> None:
        super().__init__(inputs, outputs, side, side)

    def forward(self, maps: Tensor) -> Tensor:
        side = self.stride[0]
        count = maps.shape[1] // side
        tiles = maps.view(len(maps), count, side, count, -1).transpose(2, 3).flatten(3)
        return nn.functional.linear(tiles.flatten(0, 2), self.weight.permute(0, 2, 3, 1).flatten(1),
                                    self.bias).view(len(maps), count, count, -1)


class Block(nn.Module):
    """Each cell attends to the others, and then thinks alone."""

    def __init__(self) -> None:
        super().__init__()
        self.questions, self.answers = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.thinking = nn.Sequential(_rectified(nn.Linear(WIDTH, 2 * WIDTH)),
                                      nn.Linear(2 * WIDTH, WIDTH))

    def forward(self, stream: Tensor, leanings: Tensor) -> Tensor:
        queries, keys, values = self.questions(stream).view(-1, 81, 3, HEADS, HEAD_SIZE).permute(
            2, 3, 0, 1, 4).flatten(1, 2)
        scores = torch.baddbmm(leanings, queries, keys.mT, alpha=HEAD_SIZE ** -.5)
        heard = (scores.softmax(-1) @ values).view(HEADS, -1, 81, HEAD_SIZE)
        stream = stream + self.answers(heard.permute(1, 2, 0, 3).flatten(2))
        return stream + self.thinking(stream)


class GridModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = nn.Sequential(_rectified(Tiling(PATCH_CHANNELS, 32, 5)),
                                     _rectified(Tiling(32, 48, 2)),
                                     _rectified(Tiling(48, CODE_SIZE, 2)))
        self.embedding = nn.Sequential(_rectified(nn.Linear(CODE_SIZE + MEASURE_COUNT, 3 * WIDTH)),
                                       nn.Linear(3 * WIDTH, WIDTH))
        self.relations = nn.Parameter(torch.rand(BLOCKS * HEADS, RELATION_COUNT) ** 6 * .6)
        self.blocks = nn.ModuleList(Block() for _ in range(BLOCKS))
        self.verdict = nn.Sequential(_rectified(nn.Linear(WIDTH, 2 * WIDTH)),
                                     nn.Linear(2 * WIDTH, OUTPUTS))

    def forward(self, patches: Tensor, measures: Tensor, relations: Tensor) -> Tensor:
        """Each is by grid and cell, and then as in ../survey.h."""
        codes = self.encoder(patches.flatten(0, 1)).view(-1, 81, CODE_SIZE)
        stream = self.embedding(torch.cat([codes, measures], 2))
        leanings = (self.relations * LEANING_GAIN) @ relations.view(-1, RELATION_COUNT).T
        for block, of_block in zip(self.blocks, leanings.view(BLOCKS, -1, 81, 81)):
            stream = block(stream, of_block)
        return self.verdict(stream)

    def hidden_weights(self) -> list[Tensor]:
        layers = [*self.encoder.modules(), *self.embedding.modules(), *self.blocks.modules(),
                  *self.verdict[0].modules()]
        return [layer.weight for layer in layers if isinstance(layer, (nn.Conv2d, nn.Linear))]

    @torch.no_grad()
    def packed(self) -> bytes:
        relations = nn.Linear(RELATION_COUNT, OUTPUTS)
        relations.weight.zero_()[:BLOCKS * HEADS] = self.relations * LEANING_GAIN
        relations.bias.zero_()
        blocks, verdict = copy.deepcopy((self.blocks, self.verdict))
        for parameter in verdict[-1].parameters():
            parameter.div_(OUTPUT_GAIN)
        for block in blocks:
            for part in (block.questions.weight, block.questions.bias):
                part[:WIDTH] *= HEAD_SIZE ** -.5
        return pack([list(self.encoder), list(self.embedding), [relations],
                     *([block.questions, block.answers, *block.thinking] for block in blocks),
                     list(verdict)])
