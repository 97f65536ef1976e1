"""Made-up puzzles on paper, and what people write on them."""
from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

import colours
from camera import Camera, Lens
from canvas import Canvas, Type
from colours import WHITE, mix
from games import Game, deal
from glyphs import DIGITS, FOREIGN
from hands import Hands, traced
from looks import Fonts, any_type
from marks import Writer
from page import EMPTY, ENTRY, GIVEN, KILLER, Array, Chance, Page
from ruling import Ruling, any_variant

SIDE = 48


def _show_through(canvas: Canvas, chance: Chance, fonts: Fonts) -> None:
    """Print on the other side of the sheet: text, or another puzzle."""
    back = Canvas(chance, SIDE, 0, False)
    face, is_text = chance.choice(fonts.choose(chance)), chance.one_in(2)
    style = Type(face, chance.between(.2, .9) if is_text else chance.uniform(.4, .75))
    shift = (chance.uniform(-.5, .5), chance.uniform(-.5, .5)) if chance.one_in(1.5) else (0, 0)
    for cell in chance.sample(range(81), chance.randint(15, 45)):
        text = "".join(chance.choices(FOREIGN, k=3)) if is_text else chance.choice(DIGITS)
        back.text(text, style, back.place(cell, *shift), WHITE)
    ghost = cv2.resize(back.page.pixels[:, ::-1], canvas.page.pixels.shape[1::-1])
    ghost = cv2.GaussianBlur(ghost, (0, 0), chance.uniform(.5, 1.5))
    canvas.page.pixels = cv2.addWeighted(canvas.page.pixels, 1, ghost, -chance.between(.03, .2), 0)


def _any_ruling(chance: Chance, variant: int, ink: Array) -> Ruling:
    colour = colours.accent(chance, False, chance.random()) if chance.one_in(8) else ink
    thin = chance.uniform(.5, 2.4)
    thick = thin * chance.uniform(1, 3.2) + chance.random()
    faint = mix(WHITE, colour, min(chance.uniform(.15, 1.5), 1))
    return Ruling(chance, variant, thin, thick, thick * chance.choice([0, 1, 1, 1, 1, 1, 1.6]),
                  faint,
                  colour, chance.uniform(1.5, 5) * chance.one_in(10))


def _print_givens(canvas: Canvas, chance: Chance, game: Game, style: Type, ink: Array,
                  papers: Array, offset: tuple[float, float], faintest: float) -> None:
    shade = mix(WHITE, chance.choice([ink, colours.accent(chance, False)]), chance.uniform(.08, .4))
    design = chance.pick(plain=86, shaded=6, reversed=2, ringed=1, two_inks=5)
    other_ink, rounding = colours.accent(chance, False, chance.random()), chance.choice([0, 0, .5])
    in_other_ink = chance.choice([lambda cell: chance.one_in(2),
                                  lambda cell: cell // 27 + cell % 9 // 3 & 1,
                                  lambda cell: game.givens[cell] & 1])
    for cell in np.flatnonzero(game.givens):
        colour, behind = ink, papers[cell]
        if design in ("shaded", "reversed"):
            colour, behind = (ink, shade) if design == "shaded" else (WHITE, ink)
            canvas.shape(canvas.box(cell, 2), behind, rounding)
        elif design == "ringed":
            canvas.shape(canvas.box(cell, 3), ink, .5, 1)
        elif design == "two_inks" and in_other_ink(cell):
            colour = other_ink
        if chance.one_in(40):  # worn, or washed out by glare
            colour = mix(behind, colour, chance.between(min(faintest, .4), .8))
        canvas.text(str(game.givens[cell]), style, canvas.place(cell, *offset), colour)
        canvas.page.labels.set_digit(cell, game.givens[cell], GIVEN, False)
        canvas.page.labels.ink[cell] = colour - behind


def work_on(page: Page, entries: Array, hands: Hands, camera: Camera, lens: Lens) -> Writer:
    """Writes the entries, and often notes. The caller finishes the writer that it returns."""
    chance = camera.chance
    hand = hands.choose(chance)
    writer = Writer(page, hand, camera, lens.least_height, lens.faintest)
    second = (Writer(page, hand, camera, lens.least_height, lens.faintest) if chance.one_in(9)
              else writer)
    untidy, rubbing = (chance.choice([0, 0, .08, .3]),
                       chance.choice([0, 0, .1, .45]) * (writer.pen == "pencil"))
    noting = chance.choice([0, 0, .1, .4, .9]) * (lens.least_height < .3 or chance.one_in(4))
    crossing = chance.choice([0, .02, .1]) * (writer.pen != "pencil" or chance.one_in(3))
    for cell in np.flatnonzero(page.labels.role == EMPTY):
        pen = second if chance.one_in(3) else writer
        pen.cell = cell
        if entries[cell] and chance.random() < crossing:
            pen.cross_out(entries[cell] * chance.one_in(1.7))
        elif entries[cell]:
            pen.entry(entries[cell], ENTRY, untidy)
        elif chance.random() < noting:
            pen.notes()
        if chance.random() < rubbing:
            pen.rub_out()
        if chance.one_in(25):
            pen.speck()
    if second is not writer:
        second.finish()
    return writer


def _copy_by_hand(page: Page, game: Game, hands: Hands, camera: Camera, lens: Lens) -> None:
    """The givens are in one pen, and any entries in a clearly different one."""
    hand = hands.choose(camera.chance)
    first = Writer(page, hand, camera, max(lens.least_height, .4), .5)
    second = Writer(page, hand, camera, lens.least_height, lens.faintest)
    differs = second.pen != first.pen and first.pen != "pencil"
    for writer, digits, role in [(first, game.givens, GIVEN),
                                 (second, game.entries * differs, ENTRY)]:
        for writer.cell in np.flatnonzero(digits):
            writer.entry(digits[writer.cell], role)
        writer.finish()


def _squared_paper(canvas: Canvas, chance: Chance) -> None:
    step = SIDE / chance.choice([1, 2, 2, 3])
    colour = mix(WHITE, colours.accent(chance, False, chance.gauss(.6, .05)),
                 chance.uniform(.15, .45))
    height, width = canvas.page.pixels.shape[:2]
    for place in np.arange(SIDE / 2 % step, height, step):
        canvas.rule((0, place), (width, place), 1, colour)
        canvas.rule((place * width / height, 0), (place * width / height, height), 1, colour)


def paper(fonts: Fonts, hands: Hands, camera: Camera, lens: Lens) -> Page:
    chance = camera.chance
    canvas, variant = Canvas(chance, SIDE, 0, False), any_variant(chance)
    ink = colours.accent(chance, False) if chance.one_in(12) else colours.neutral(chance, False)
    ruling, family = _any_ruling(chance, variant, ink), fonts.choose(chance)
    game = deal(chance, chance.one_in(1.5), 34, variant == KILLER)
    style = any_type(chance, family, max(chance.triangular(.28, .82, .56), lens.least_height))
    papers, by_hand = ruling.shades(WHITE, ink), chance.one_in(11)
    canvas.page.pixels[:] = 255
    for cell in range(81):
        canvas.fill(canvas.box(cell), papers[cell])
    if by_hand and chance.one_in(2):
        _squared_paper(canvas, chance)
    if chance.one_in(3):
        _show_through(canvas, chance, fonts)
    offset = (chance.gauss(0, .015), chance.gauss(0, .035))
    if by_hand:
        ruling.draw(canvas, style.face, ink)
        _copy_by_hand(canvas.page, game, hands, camera, lens)
        return canvas.page
    ruling.draw(canvas, style.face, ink)
    _print_givens(canvas, chance, game, style, ink, papers, offset, lens.faintest * .7)
    if chance.one_in(30):  # a printed answer, whose givens stand out
        light = replace(style, face=family[0], bolder=-1,
                        height=style.height * chance.uniform(.8, 1))
        colour = chance.choice([mix(ink, WHITE, .45), colours.accent(chance, False)])
        for cell in np.flatnonzero(game.givens == 0):
            canvas.text(str(game.solution[cell]), light, canvas.place(cell, *offset), colour)
            canvas.page.labels.set_digit(cell, game.solution[cell], ENTRY, False)
    elif game.entries.any() or chance.one_in(6):
        writer = work_on(canvas.page, game.entries, hands, camera, lens)
        givens = np.flatnonzero(game.givens).tolist()
        for writer.cell in chance.sample(givens, min(len(givens), chance.choice([0] * 6 + [1, 3]))):
            if chance.one_in(3):
                writer.ring()
            else:
                writer.trace_over(traced(style.face.glyphs[str(game.givens[writer.cell])]), offset,
                                  style.height)
        writer.finish()
    return canvas.page
