"""Screenshots of games in made-up programs."""
from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

import colours
from canvas import SHIFT, Canvas, Type, fixed
from colours import BLACK, WHITE, mix
from games import BOX, CELLS, COLUMN, IN_LINE, ROW, SEES, deal
from glyphs import FOREIGN
from looks import Fonts, Look, two_looks
from page import ENTRY, GIVEN, JIGSAW, KILLER, OTHER, UNKNOWN, Array, Chance, Page
from ruling import Ruling, any_variant

CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]
LEAST_LEGIBLE_NOTE = .145
POINTER = np.array([(0, 0), (0, 16), (4, 12.5), (6.5, 18), (9, 17), (6.5, 11.5), (11.5, 11.5)]) / 18


def _any_paper(chance: Chance) -> Array:
    kind, hue = (chance.pick(white=34, pale=22, bright=11, black=6, dark=23, deep=4),
                 colours.any_hue(chance))
    return {"white": WHITE, "black": BLACK,
            "pale": colours.of_hue(chance.random(), chance.uniform(0, .12), chance.uniform(.82, 1)),
            "bright": colours.of_hue(chance.random(), chance.uniform(.1, .6),
                                     chance.uniform(.75, 1)),
            "dark": colours.of_hue(hue, max(chance.uniform(-.5, .6), 0), chance.uniform(.06, .32)),
            "deep": colours.of_hue(hue, chance.uniform(.4, 1), chance.uniform(.25, .5))}[kind]


class App:
    """Settles each cell's background and look, and then draws them."""

    def __init__(self, chance: Chance, fonts: Fonts) -> None:
        self.chance, self.fonts = chance, fonts
        self.paper = _any_paper(chance)
        self.dark = colours.is_dark(self.paper)
        small = chance.one_in(4.5)
        self.height = chance.uniform(.17, .4) if small else chance.triangular(.36, .8, .48)
        side = chance.randint(min(max(round(9.5 / self.height), 26), 60), 66)
        variant = any_variant(chance)
        self.tiled = variant != JIGSAW and chance.one_in(4.5)
        box_gap = round(side * chance.between(.02, .2)) * (self.tiled or chance.one_in(5))
        self.canvas = Canvas(chance, side, box_gap * (variant != JIGSAW), True)
        self.gap = max(round(side * chance.between(.01, .07)), 1) * self.tiled
        self.rounding = chance.choice([0, 0, 0, .08, .15, .25, .5]) * self.tiled
        self.relief = chance.uniform(-.04, .07) * (self.tiled and chance.one_in(4))
        self.given, self.entry = two_looks(chance, fonts, self.paper, self.height)
        self.ruling = self._any_ruling(variant, box_gap)
        self.game = deal(chance, chance.one_in(2.5), 30, variant == KILLER)
        self.papers = self.ruling.shades(self.paper, self.given.ink)
        self.looks = [self.given if given else self.entry for given in self.game.givens]
        self.frames: dict[int, Array] = {}
        self.offset = (chance.gauss(0, .012), chance.gauss(0, .025))
        if chance.one_in(7 if small else 25):
            room = max(.44 - self.height / 2, 0)
            self.offset = (chance.choice([-1, -1, 0, 1]) * room,
                           chance.choice([-1, 0, 0, 1]) * room)

    def _any_ruling(self, variant: int, box_gap: int) -> Ruling:
        chance, side = self.chance, self.canvas.side
        strong = chance.choice([colours.neutral(chance, self.dark)] * 5 +
                               [colours.accent(chance, self.dark), BLACK, WHITE][:2 + self.dark])
        if self.dark and chance.one_in(6):
            strong = BLACK
        thick_colour = mix(self.paper, strong, min(chance.uniform(.25, 1.6), 1))
        thin = side * chance.between(.012, .05) * (not self.tiled and not chance.one_in(25))
        thick = max(thin * chance.uniform(.9, 3.5), box_gap, side * .03 * (not thin))
        thick *= not self.tiled or chance.one_in(3)
        return Ruling(chance, variant, thin, thick, thick * chance.choice([0, 1, 1, 1, 1.5]),
                      mix(self.paper, thick_colour, min(chance.uniform(.15, 1.4), 1)), thick_colour,
                      side * chance.uniform(.04, .12) * chance.one_in(25))

    def _restyle(self, cells: Array, **changes: object) -> None:
        for cell in np.flatnonzero(cells):
            self.looks[cell] = replace(self.looks[cell], **changes)  # type: ignore[arg-type]

    def _highlight(self, cells: Array, colour: Array, strength: float, opaque: bool) -> None:
        """An opaque one hides the givens' shade."""
        over_ink = not opaque and strength < .5 and self.chance.one_in(5)
        for cell in np.flatnonzero(cells):
            look = self.looks[cell]
            self.papers[cell] = mix(self.paper if opaque else self.papers[cell], colour, strength)
            shade = None if opaque or look.shade is None else mix(look.shade, colour, strength)
            self.looks[cell] = replace(look, shade=shade,
                                       ink=mix(look.ink, colour, strength * over_ink))

    def _mark(self, cells: Array, colour: Array, way: str) -> None:
        chance = self.chance
        if way == "tint":
            self._highlight(cells, colour, chance.uniform(.18, .7), chance.one_in(2))
        elif way == "solid":
            if chance.one_in(2.5):
                self._restyle(cells, shade=colour, rounding=chance.choice([.5, .5, .2]))
            else:
                self._highlight(cells, colour, 1, True)
            if chance.one_in(1.7):
                self._restyle(cells, ink=self.paper if chance.one_in(2) else WHITE)
        elif way == "ink":
            self._restyle(cells, ink=colour)
        elif way == "bold":
            for cell in np.flatnonzero(cells):
                self._restyle(CELLS == cell, type=replace(self.looks[cell].type, bolder=5))
        elif way == "frame":
            self.frames.update({cell: colour for cell in np.flatnonzero(cells)})

    def _decorate_givens(self) -> None:
        """Some designs colour the digits by their value or their box, which means nothing."""
        chance = self.chance
        groups = chance.choice([self.game.digits, self.game.digits, BOX % 2, BOX])
        by_shade = chance.one_in(2)
        for group in np.unique(groups):
            colour = colours.accent(chance, self.dark, chance.random())
            cells = (groups == group) & (self.game.givens > 0)
            if by_shade:
                self._restyle(cells, shade=mix(self.paper, colour, .5))
            else:
                self._restyle(cells, ink=colour)

    def _select(self) -> int:
        chance, game = self.chance, self.game
        kinds = ([game.entries > 0] * 3 + [game.slips] * 3 + [game.digits == 0] * 2
                 + [game.givens > 0])
        selected = chance.choice(np.flatnonzero(chance.choice([k for k in kinds if k.any()]
                                                              or [CELLS])))
        colour = colours.accent(chance, self.dark)

        def any_colour() -> Array:
            return chance.choice([colour, colour, colours.accent(chance, self.dark),
                                  self.given.ink])

        if chance.one_in(1.6):
            lines = chance.choice([SEES, SEES, IN_LINE, IN_LINE, BOX[:, None] == BOX])[selected]
            self._highlight(lines | (CELLS == selected), any_colour(), chance.between(.05, .6),
                            chance.one_in(2.5))
            if chance.one_in(20):
                self._mark(lines, colour, "solid")
        digit = game.digits[selected] or chance.randint(1, 9) * chance.one_in(6)
        if digit and chance.one_in(1.7):
            for _ in range(1 + chance.one_in(8)):
                self._mark(game.digits == digit, any_colour() if chance.one_in(2) else colour,
                           chance.pick(tint=64, solid=18, ink=8, bold=4, frame=6))
        self._mark(CELLS == selected, colour if chance.one_in(1.5)
                   else colours.accent(chance, self.dark),
                   chance.pick(tint=54, solid=18, ink=1, frame=22, none=5))
        return int(selected)

    def _show_faults(self) -> None:
        chance, game = self.chance, self.game
        colour, way = (colours.red(chance, self.dark),
                       chance.pick(ink=58, tint=22, solid=12, frame=3, none=5))
        faults = chance.choice([game.slips, game.slips, game.clashes & (game.entries > 0),
                                game.clashes])
        if chance.one_in(10):  # the whole row or column
            lines = ROW if chance.one_in(2) else COLUMN
            self._highlight(np.isin(lines, lines[game.slips]), colour, chance.uniform(.15, .7),
                            False)
        if chance.one_in(4):
            self._mark(game.clashes, colour, "tint")
        self._mark(faults, colour, way)

    def _draw_cells(self) -> None:
        canvas, chance = self.canvas, self.chance
        outside = chance.choice([self.paper, mix(self.paper, _any_paper(chance), chance.random())])
        canvas.page.pixels[:] = cv2.resize(np.array([[outside]], "u1"),
                                           canvas.page.pixels.shape[1::-1])
        between = chance.choice([self.ruling.thick_colour, self.ruling.thin_colour, outside])
        if colours.distance(between, self.paper) < 8:
            between = mix(self.paper, self.given.ink, .15)
        canvas.fill(canvas.box(0, -self.gap)[:2] + canvas.box(80, -self.gap)[2:], between)
        inset = round(canvas.side * chance.uniform(.03, .12))
        blanks_look_entered = chance.one_in(2)
        for cell, look in enumerate(self.looks):
            look = (look if self.game.digits[cell] or blanks_look_entered
                    else Look(look.ink, look.type))
            fills = look.shade is not None and not look.rounding
            canvas.tile(canvas.box(cell, self.gap), look.shade if fills else self.papers[cell],
                        self.rounding, look.relief or self.relief)
            if look.shade is not None and not fills:
                canvas.shape(canvas.box(cell, inset), look.shade, look.rounding)
            if look.ringed:
                canvas.shape(canvas.box(cell, inset), look.ink, .5, 1)
        self.ruling.draw(canvas, self.given.type.face, self.given.ink)
        width = max(round(canvas.side * chance.between(.02, .08)), 1)
        inset, rounding = (chance.choice([0, width, width]),
                           chance.choice([self.rounding] * 4 + [.2, .5]))
        for cell, colour in self.frames.items():
            canvas.shape(canvas.box(cell, inset), colour, rounding, width)

    def _draw_digits(self) -> None:
        canvas, labels, chance = self.canvas, self.canvas.page.labels, self.chance
        glows, foreign = chance.one_in(30), chance.one_in(35)
        for cell in np.flatnonzero(self.game.digits):
            look, digit = self.looks[cell], self.game.digits[cell]
            behind = self.papers[cell] if look.shade is None else look.shade
            ink, text, style = colours.legible(look.ink, behind), str(digit), look.type
            labels.set_digit(cell, digit, GIVEN if self.game.givens[cell] else ENTRY, False)
            labels.ink[cell] = ink - behind
            if foreign and chance.one_in(1.3):  # as in a crossword, a table or a larger sudoku
                text = chance.choice([chance.choice(FOREIGN),
                                      str(chance.randint(10, 16 + 80 * chance.one_in(2)))])
                style = replace(style, height=min(style.height, 1.05 / len(text)))
                labels.content[cell], labels.digit[cell], labels.role[cell] = (OTHER, UNKNOWN,
                                                                               UNKNOWN)
            x, y = canvas.place(cell, *self.offset)
            if glows:
                canvas.text(text, style, (x + canvas.side / 35, y + canvas.side / 35),
                            mix(behind, BLACK, .4))
            canvas.text(text, style, (x, y), ink)

    def _draw_notes(self) -> list[tuple[float, float]]:
        """Returns where they are."""
        canvas, chance = self.canvas, self.chance
        height = min(chance.uniform(.13, .28), self.height * chance.uniform(.5, .85) + .02)
        style = Type(chance.choice([self.entry.type.face, self.given.type.face]), height)
        ink = chance.choice([self.entry.ink, self.given.ink, mix(self.given.ink, self.paper, .45),
                             colours.accent(chance, self.dark)])
        share, complete = chance.choice([1, 1, chance.uniform(.02, .6), .08]), chance.one_in(2)
        layout = chance.pick(keypad=72, top=9, middle=8, foot=4, corners=7)
        reach, lit = chance.uniform(.25, .34), chance.choice([0, 0, 0, .04, .12])
        lit_way = chance.pick(disc=6, square=2, ink=2)
        lit_colours = [colours.accent(chance, True, chance.random()) for _ in range(3)]
        places = []
        for cell in np.flatnonzero(self.game.digits == 0):
            digits = self.game.candidates(cell)
            if not complete:
                digits = sorted(chance.sample(range(1, 10),
                                              chance.choice([1, 1, 2, 2, 2, 3, 3, 4, 9])))
            if not digits or chance.random() > share:
                continue
            canvas.page.labels.set_notes(cell, digits)
            if height < LEAST_LEGIBLE_NOTE:
                canvas.page.labels.notes[cell] = canvas.page.labels.digit[cell] = UNKNOWN
            colour = colours.legible(ink, self.papers[cell])
            canvas.page.labels.ink[cell] = colour - self.papers[cell]
            across = min(len(digits), int(1.1 / height))
            for i, digit in enumerate(digits):
                x, y = ((digit - 1) % 3 - 1) * reach, ((digit - 1) // 3 - 1) * reach
                if layout == "corners":
                    x, y = CORNERS[i][0] * reach, CORNERS[i][1] * reach
                elif layout != "keypad":
                    x = (i % across - (across - 1) / 2) * height * .78
                    y = i // across * height * 1.25
                    y = {"top": y - reach, "middle": y, "foot": reach - y}[layout]
                places.append(canvas.place(cell, x, y))
                self._draw_note(str(digit), style, places[-1], colour, lit_way,
                                chance.choice(lit_colours) if chance.random() < lit else None)
        return places

    def _draw_note(self, text: str, style: Type, place: tuple[float, float], ink: Array, way: str,
                   lit: Array | None) -> None:
        if lit is not None and way != "ink":
            x, y, radius = (round(place[0]), round(place[1]),
                            round(self.canvas.side * (style.height * .55 + .04)))
            self.canvas.shape((x - radius, y - radius, x + radius, y + radius), lit,
                              .5 * (way == "disc"))
        self.canvas.text(text, style, place, lit if lit is not None and way == "ink" else ink)

    def _draw_arrows(self, places: list[tuple[float, float]]) -> None:
        """As a tutor shows a chain."""
        chance, side = self.chance, self.canvas.side
        colour, width = (colours.accent(chance, self.dark, chance.random()),
                         max(round(side * chance.between(.015, .06)), 1))
        start = np.array(chance.choice(places))
        for _ in range(chance.randint(2, 9)):
            in_line = [place for place in places if min(abs(place - start)) < side / 4]
            end = np.array(chance.choice(in_line if chance.one_in(1.5) else places))
            length = np.linalg.norm(end - start)
            if length > side / 2:
                way = (end - start) / length * side * .16
                self.canvas.line(start + way, end - way, width, colour,
                                 chance.choice([0, round(4 * length / side)]))
                aside = way[::-1] * (.45, -.45)
                cv2.fillConvexPoly(self.canvas.page.pixels,
                                   fixed([end - way, end - 2.2 * way + aside,
                                          end - 2.2 * way - aside]),
                                   colour.tolist(), cv2.LINE_AA, SHIFT)
            start = end

    def _draw_caret(self, cell: int) -> None:
        chance, canvas = self.chance, self.canvas
        x = self.offset[0] + (self.height * .45 if self.game.digits[cell]
                              else chance.choice([0, 0, -.35]))
        reach = min(self.height * chance.uniform(.55, .95), .44)
        canvas.rule(canvas.place(cell, x, -reach), canvas.place(cell, x, reach),
                    canvas.side * chance.between(.018, .05),
                    chance.choice([self.given.ink, self.entry.ink]))

    def _draw_pointer(self, cell: int) -> None:
        chance, canvas = self.chance, self.canvas
        tip = canvas.place(cell, chance.uniform(-.5, .4), chance.uniform(-.5, .3))
        outline = fixed(POINTER * canvas.side * chance.uniform(.25, .55) + tip)
        inside, edge = chance.sample([WHITE.tolist(), BLACK.tolist()], 2)
        cv2.fillPoly(canvas.page.pixels, [outline], inside, cv2.LINE_AA, SHIFT)
        cv2.polylines(canvas.page.pixels, [outline], True, edge, 1, cv2.LINE_AA, SHIFT)

    def screenshot(self) -> Page:
        chance, game = self.chance, self.game
        if chance.one_in(14 if not game.entries.any() else 60):
            self._decorate_givens()
        if chance.one_in(12):  # hints, or entries that were checked
            hinted = np.array([chance.one_in(5) for _ in CELLS]) & (game.entries > 0)
            self._mark(hinted, colours.accent(chance, self.dark, chance.gauss(.33, .15)),
                       chance.pick(ink=3, tint=1))
        if chance.one_in(12):  # a tutor's or the player's own colouring
            marked = np.array([chance.one_in(14) for _ in CELLS])
            self._mark(marked, colours.accent(chance, True, chance.random()), "tint")
        selected = self._select() if chance.one_in(1.45) else chance.randrange(81)
        if game.slips.any():
            self._show_faults()
        self._draw_cells()
        places = self._draw_notes() if chance.one_in(2.7) else []
        self._draw_digits()
        if places and chance.one_in(7):
            self._draw_arrows(places)
        if chance.one_in(7) and not game.givens[selected]:
            self._draw_caret(selected)
        if chance.one_in(7):
            self._draw_pointer(selected if chance.one_in(2) else chance.randrange(81))
        return self.canvas.page
