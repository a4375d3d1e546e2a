"""A grid as a newspaper or a book prints it, and as a player fills it in."""

import random

import numpy as np

from canvas import (
    Colour,
    between,
    blurred,
    chance,
    hsv,
    line,
    log_between,
    mix,
    rectangle,
    ring,
    stamp,
)
from glyphs import Hand, print_font, printed
from grid import FOREIGN, Grid, Line, draw_lines
from notes import pencil_marks
from variants import draw_variant


def paper_colour() -> Colour:
    return hsv(random.random(), between(0, 0.3 if chance(0.15) else 0.06), between(0.8, 1))


def printer_ink() -> Colour:
    if chance(0.8):
        return hsv(random.random(), between(0, 0.3), between(0, 0.45))
    return hsv(random.random(), between(0.6, 1), between(0.3, 0.85))


def pen_ink() -> Colour:
    pencil = hsv(0.6, between(0, 0.1), between(0.3, 0.62))
    blue = hsv(between(0.58, 0.72), between(0.45, 0.95), between(0.3, 0.8))
    black = hsv(0.7, between(0, 0.3), between(0, 0.25))
    other = hsv(random.choice([0, 0.97, random.random()]), between(0.5, 0.9), between(0.4, 0.85))
    return random.choices([pencil, blue, black, other], [3, 3, 4, 1])[0]


def print_grid(grid: Grid, paper: Colour, is_variant: bool) -> None:
    """The shading, the lines and the givens."""
    ink, pitch = printer_ink(), grid.pitch
    line_ink = ink if chance(0.7) else printer_ink()
    has_shaded_boxes = chance(0.15)
    shaded = np.random.random(grid.digits.shape) < (0.04 if chance(0.15) else 0)
    if has_shaded_boxes:
        shaded = grid.is_alternate_box ^ chance(0.5)
    elif chance(0.08):
        shaded = (grid.digits > 0) & ~grid.is_entry
    shade = mix(paper, printer_ink(), between(0.1, 0.45))
    ground = mix(paper, printer_ink(), between(0, 0.2)) if chance(0.15) else paper
    for cell in grid.cells:
        rectangle(
            grid.image, grid.centre(cell), pitch + 1, pitch + 1, shade if shaded[cell] else ground
        )

    thin = Line(pitch * log_between(0.008, 0.045), mix(line_ink, paper, between(0, 0.5)))
    thick = Line(max(thin.width * between(1.6, 3), pitch * between(0.025, 0.11)), line_ink)
    if chance(0.08) or (has_shaded_boxes and chance(0.3)):
        thick = thin
    outer = random.choices([thick, Line(thick.width * 1.6, line_ink), thin], [6, 2, 1])[0]
    if is_variant:
        draw_variant(grid, ink, ground)
    draw_lines(grid, thin, thick, outer)
    if thick is thin and not has_shaded_boxes:
        grid.regions[:] = 0

    font, height, stretch = print_font(), between(0.32, 0.76), between(0.88, 1.12)
    dx, dy = random.gauss(0, 0.02), random.gauss(0, 0.035)
    foreign = random.choice([0.1, 0.5, 1]) if chance(0.025) else 0
    for cell in grid.cells:
        if grid.digits[cell] and not grid.is_entry[cell]:
            text = str(grid.digits[cell])
            if chance(foreign):
                text = random.choice([*"ACDEFHKMNPRUWXY0?", "10", "12", "16"])
                grid.digits[cell] = FOREIGN
            mask = printed(font, text, height * pitch, stretch)
            stamp(grid.image, mask, grid.centre(cell, dx, dy), ink)


def write_entries(grid: Grid, is_all_by_hand: bool) -> None:
    """The player's digits, pencil marks, rubbings out and stray strokes."""
    hand, ink, pitch, image = Hand(), pen_ink(), grid.pitch, grid.image
    size, wander = between(0.38, 0.8), between(0.02, 0.08)
    rubbed_out = 0.1 if chance(0.15) else 0
    for cell in grid.cells:
        at = grid.centre(cell, random.gauss(0, wander), random.gauss(0, wander))
        if chance(rubbed_out):
            ghost = blurred(hand.write(random.randint(1, 9), size * pitch), between(0.5, 2))
            stamp(image, ghost, at, ink, between(0.05, 0.2))
        if grid.digits[cell] and grid.is_entry[cell]:
            mask = hand.write(int(grid.digits[cell]), size * pitch * between(0.85, 1.15))
            stamp(image, mask, at, ink, between(0.75, 1))
    if is_all_by_hand:
        grid.is_entry[:] = False
    if chance(0.25):
        height = between(0.15, min(0.28, size * 0.5))
        if chance(0.5):
            # Marks stay in a cell after its digit has been written.
            digits, grid.digits = grid.digits, grid.digits * ~grid.is_entry
        else:
            digits = grid.digits
        marks = {digit: hand.write(digit, height * pitch) for digit in range(1, 10)}
        for digit, (x, y) in pencil_marks(grid, height):
            at = x + random.gauss(0, 0.025) * pitch, y + random.gauss(0, 0.025) * pitch
            stamp(image, marks[digit], at, ink, between(0.7, 1))
        grid.digits = digits
    for cell in random.sample(grid.cells, 2) if chance(0.15) else []:
        if grid.digits[cell] and chance(0.5):
            ring(image, grid.centre(cell), pitch * between(0.38, 0.5), 1, ink)
        else:
            dx, dy = between(-0.5, 0.5), random.choice([-0.4, 0.4])
            ends = [grid.centre(cell, dx, dy), grid.centre(cell, dx + between(-0.3, 0.3), dy * 0.7)]
            line(image, ends, 1, ink)


def draw_on_paper(grid: Grid, paper: Colour, is_variant: bool) -> None:
    is_all_by_hand = not is_variant and chance(0.025)
    if is_all_by_hand:
        grid.is_entry = grid.digits > 0
    print_grid(grid, paper, is_variant)
    if chance(0.25):
        # Ink spreads in newsprint, and a pen's does not.
        grid.image[:] = blurred(grid.image, grid.pitch * between(0.01, 0.07))
    write_entries(grid, is_all_by_hand)
