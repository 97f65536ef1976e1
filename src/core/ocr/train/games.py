"""Positions: givens, and what a player has made of them. They need not have just one solution,
since no network is told how many there are."""
from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from page import Array, Chance

CELLS = np.arange(81)
ROW, COLUMN = np.divmod(CELLS, 9)
BOX = ROW // 3 * 3 + COLUMN // 3
IN_LINE = (ROW[:, None] == ROW) | (COLUMN[:, None] == COLUMN)
SEES = (IN_LINE | (BOX[:, None] == BOX)) & (CELLS[:, None] != CELLS)


@dataclass
class Game:
    solution: Array
    givens: Array  # 0 where there is none
    entries: Array

    @property
    def digits(self) -> Array:
        return self.givens + self.entries

    @property
    def slips(self) -> Array:
        return (self.entries > 0) & (self.entries != self.solution)

    @property
    def clashes(self) -> Array:
        digits = self.digits
        return (digits > 0) & (SEES & (digits[:, None] == digits)).any(1)

    def candidates(self, cell: int) -> list[int]:
        return sorted(set(range(1, 10)) - set(self.digits[SEES[cell]].tolist()))


def any_solution(chance: Chance) -> Array:
    def lines() -> Array:
        return np.array([3 * band + line for band in chance.sample(range(3), 3)
                         for line in chance.sample(range(3), 3)])
    rows, columns = lines()[:, None], lines()
    grid = np.array(chance.sample(range(1, 10), 9))[(3 * rows + rows // 3 + columns) % 9]
    return (grid.T if chance.one_in(2) else grid).ravel()


def _pattern(chance: Chance, count: int, symmetric: bool) -> Array:
    ranks = np.array([chance.random() for _ in CELLS]).reshape(9, 9)
    if symmetric:
        ranks = ranks + (ranks[:, ::-1] if chance.one_in(8) else ranks[::-1, ::-1])
    return (ranks <= np.sort(ranks, axis=None)[count - 1]).ravel()


def play(chance: Chance, solution: Array, givens: Array, unplayed: float) -> Game:
    """`unplayed` is the percentage of games with no entry."""
    blanks = np.flatnonzero(givens == 0).tolist()
    chance.shuffle(blanks)
    if chance.one_in(3):  # one digit or one part at a time
        key = chance.choice([solution, CELLS, BOX, -CELLS])
        blanks.sort(key=lambda cell: key[cell] + chance.gauss(0, .1 * key.std()))
    rest = (100 - unplayed) / 100
    counts = {"none": 0, "few": chance.randint(1, 4), "some": chance.randint(4, 20),
              "any": chance.randint(0, len(blanks)),
              "all": len(blanks) - chance.choice([0, 0, 1, 3])}
    count = counts[chance.pick(none=unplayed, few=28 * rest, some=28 * rest, any=28 * rest,
                               all=16 * rest)]
    entries = np.zeros(81, int)
    entries[blanks[:count]] = solution[blanks[:count]]
    count = max(min(count, len(blanks)), 0)
    if count and chance.one_in(3.5):
        for cell in chance.sample(blanks[:count], min(count, chance.choice([1, 1, 1, 2, 3, 8]))):
            entries[cell] = chance.randint(1, 9)
    return Game(solution, givens, entries)


def play_on(chance: Chance, givens: Array) -> Game:
    """With entries that seldom clash, though they may not be the solution's."""
    filled = Game(givens, givens, np.zeros(81, int))
    for cell in np.flatnonzero(givens == 0):
        filled.entries[cell] = chance.choice(filled.candidates(cell) or range(1, 10))
    return play(chance, filled.digits, givens, 0)


def deal(chance: Chance, symmetric: bool, unplayed: float, fewest: bool = False) -> Game:
    """With `fewest`, there are as few givens as a killer sudoku has."""
    solution = any_solution(chance)
    # Easy levels and hobbyists' programs have many, and a model soon leans on the usual count.
    count = round(chance.triangular(17, 66, 45) if chance.one_in(2.2)
                  else chance.triangular(20, 40, 26))
    count = 81 if chance.one_in(25) else count  # a printed solution
    shown = _pattern(chance, chance.randint(1, 20) if fewest else count, symmetric)
    givens = solution * shown * (not fewest or chance.one_in(2))
    if givens.any() and chance.one_in(12):  # a misprint
        givens[chance.choice(np.flatnonzero(givens))] = chance.randint(1, 9)
    return play(chance, solution, givens, unplayed)
