"""How a program or a publisher sets the givens, and how it sets the entries apart."""
from __future__ import annotations

from dataclasses import dataclass, replace

import colours
from canvas import Type
from colours import mix
from glyphs import Family
from page import Array, Chance


@dataclass(frozen=True)
class Look:
    ink: Array
    type: Type
    shade: Array | None = None  # behind the digit
    rounding: float = 0  # of that shade: 0.5 makes a disc
    ringed: bool = False
    relief: float = 0  # as for Canvas.tile


@dataclass
class Fonts:
    plain: list[Family]
    odd: list[Family]  # of pixels, ornate, or like handwriting

    def choose(self, chance: Chance) -> Family:
        return chance.choice(self.odd if chance.one_in(8) else self.plain)


def any_type(chance: Chance, family: Family, height: float) -> Type:
    return Type(chance.choice(family), height, chance.choice([0] * 8 + [-1, 2]),
                .2 * chance.one_in(40))


def _by_weight(chance: Chance, family: Family, given: Look, entry: Look) -> tuple[Look, Look]:
    light = chance.randrange(max(len(family) - 1, 1))
    heavier = [face for face in family if face.weight > 1.15 * family[light].weight]
    thin = replace(given.type, face=family[light], bolder=0)
    bold = (replace(thin, face=chance.choice(heavier)) if heavier else
            replace(thin, bolder=chance.randint(3, 7)))
    types = (thin, bold) if chance.one_in(10) else (bold, thin)
    return replace(given, type=types[0]), replace(entry, type=types[1])


def _by_colour(chance: Chance, dark: bool, given: Look, entry: Look) -> tuple[Look, Look]:
    ink = colours.accent(chance, dark)
    way = chance.pick(usual=73, subtle=12, reversed=7, both=8)
    if way == "subtle":
        ink = mix(given.ink, ink, chance.uniform(.25, .5))
    while colours.distance(ink, given.ink) < 25:
        ink = colours.accent(chance, dark)
    if way == "reversed":
        return replace(given, ink=ink), entry
    return (replace(given, ink=colours.accent(chance, dark)) if way == "both" else given,
            replace(entry, ink=ink))


def _by_shade(chance: Chance, paper: Array, given: Look, entry: Look) -> tuple[Look, Look]:
    dark = colours.is_dark(paper)

    def shaded(look: Look, solid: bool) -> Look:
        towards = colours.accent(chance, dark) if chance.one_in(2.5) else given.ink
        if dark and chance.one_in(4):
            towards = colours.BLACK
        shade = mix(paper, towards, chance.uniform(.6, 1) if solid else chance.between(.06, .5))
        if colours.distance(shade, paper) < 7:
            shade = mix(paper, given.ink, .1)
        reverses = colours.distance(shade, look.ink) < 90
        return replace(look, shade=shade, rounding=rounding, ink=paper if reverses else look.ink)

    rounding = chance.choice([0, 0, 0, 0, 0, .15, .5])
    whose = chance.pick(givens=62, entries=19, both=19)
    return (given if whose == "entries" else shaded(given, chance.one_in(10)),
            entry if whose == "givens" else shaded(entry, chance.one_in(15)))


def two_looks(chance: Chance, fonts: Fonts, paper: Array, height: float) -> tuple[Look, Look]:
    """Of the givens and of the entries, which differ in at least one way."""
    dark, family = colours.is_dark(paper), fonts.choose(chance)
    given = entry = Look(colours.neutral(chance, dark), any_type(chance, family, height))
    shares = {"colour": 60, "weight": 11, "shade": 18, "strength": 9, "font": 2, "size": 1.5,
              "tile": 3}
    cues = {chance.pick(**shares)} | {cue for cue, share in shares.items()
                                      if chance.random() * 100 < min(1.6 * share, 20)}
    if "weight" in cues:
        given, entry = _by_weight(chance, family, given, entry)
    if "font" in cues:
        other = any_type(chance, chance.choice(fonts.odd), height)
        entry = replace(entry, type=replace(entry.type, slant=.22) if chance.one_in(3) else other)
    if "size" in cues:
        factor = chance.uniform(1.1, 1.2) if chance.one_in(5) else chance.uniform(.7, .88)
        entry = replace(entry, type=replace(entry.type, height=min(height * factor, .82)))
    if "colour" in cues:
        given, entry = _by_colour(chance, dark, given, entry)
    if "strength" in cues:
        share = chance.uniform(.14, .55)
        if chance.random() < (.5 if dark else .25):
            given = replace(given, ink=mix(given.ink, paper, share))
        else:
            entry = replace(entry, ink=mix(entry.ink, paper, share))
    if "shade" in cues:
        given, entry = _by_shade(chance, paper, given, entry)
    if "tile" in cues:
        if chance.one_in(3):
            given = replace(given, ringed=True)
        elif chance.one_in(2):
            given = replace(given, relief=chance.uniform(.03, .09))
        else:
            entry = replace(entry, relief=chance.uniform(.03, .09))
    return given, entry
