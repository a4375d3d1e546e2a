"""A whole page or screen: one grid in the middle, with text, keypads and other grids around it."""

import random
from dataclasses import dataclass

import cv2
import numpy as np

from canvas import (
    Colour,
    Image,
    any_colour,
    between,
    blurred,
    chance,
    filled,
    hsv,
    line,
    log_between,
    mix,
    paste,
    rectangle,
    resized,
    stamp,
    tile,
)
from glyphs import print_font, printed
from grid import Grid
from paper import draw_on_paper, paper_colour, print_grid, printer_ink
from screen import Theme, draw_on_screen

WORDS = (
    "Sudoku|Easy|HARD|No. 1482|Mistakes: 0/3|12:45|the grid so that|every row and|Hint Undo|27 35 9"
)
# The cells of page on each side of the grid.
MARGIN = 4.5


@dataclass
class Page:
    image: Image
    # The first is the one in the middle.
    grids: list[Grid]
    is_screen: bool


def draw_text(strip: Image, pitch: float, ink: Colour) -> None:
    y = pitch * between(0, 0.5)
    while y < len(strip):
        height, font = (
            pitch * (between(0.5, 1.3) if chance(0.3) else between(0.15, 0.4)),
            print_font(),
        )
        words = [printed(font, it, height) for it in random.sample(WORDS.split("|"), 2)]
        for _ in range(1 if height > pitch / 2 else random.randint(1, 8)):
            x = pitch * between(0, 1)
            while x < strip.shape[1]:
                word = random.choice(words)
                stamp(strip, word, (x + word.shape[1] / 2, y + height / 2), ink)
                x += word.shape[1] + height * 0.6
            y += height * 1.7
        if chance(0.4):
            rectangle(strip, (0, y), 4 * strip.shape[1], pitch * between(0.02, 0.3), printer_ink())
        y += pitch * between(0.1, 1.5)


def draw_keypad(strip: Image, grid: Grid, ink: Colour, ground: Colour) -> None:
    (height, width), pitch = strip.shape[:2], grid.pitch
    across = (
        random.choice([grid.side] * 3 + [10, 5]) if width > height else random.choice([1, 2, 3, 3])
    )
    step = pitch * (between(0.9, 1.05) if across in (1, grid.side, 10) else between(0.9, 1.7))
    key, font = mix(ground, random.choice([ink, any_colour()]), between(0, 0.4)), print_font()
    size, rounding, digit_size = step * between(0.8, 0.98), random.random() ** 2, between(0.35, 0.7)
    left, top = (width - across * step) / 2, 0 if width > height else pitch * between(4, 7)
    for index in range(grid.side):
        at = left + (index % across + 0.5) * step, top + (index // across + 0.5) * step
        tile(strip, at, size, rounding, key)
        stamp(strip, printed(font, str(index + 1), step * digit_size), at, ink)


def draw_things(strip: Image, pitch: float) -> None:
    """Stands for a photograph on the page, or for the table under it."""
    height, width = strip.shape[:2]
    coarse = np.random.randint(0, 256, (random.randint(1, 30), random.randint(1, 30), 3), np.uint8)
    strip[:] = resized(coarse, width, height) // 3 + filled(width, height, any_colour()) // 2
    for _ in range(random.randint(0, 12)):
        ends = [(between(0, width), between(0, height)) for _ in range(2)]
        line(strip, ends, pitch * between(0.02, 0.8), any_colour())


def draw_surroundings(page: Page, ground: Colour, ink: Colour) -> None:
    grid, size = page.grids[0], len(page.image)
    pitch, start = grid.pitch, grid.corner[0]
    for place in random.sample(["left", "right", "above", "below"], 4):
        kinds = ["nothing", "text", "keypad", "grid", "things"]
        kind = random.choices(kinds, [3, 4, 4, 0, 1] if page.is_screen else [2, 5, 0, 2, 1])[0]
        gap = pitch * (between(0.3, 1.5) if kind == "grid" else log_between(0.12, 1))
        depth, is_beside = round(start - gap), place in ("left", "right")
        strip = filled(*((depth, size) if is_beside else (size, depth)), ground)
        offset = 0 if place in ("left", "above") else size - depth
        left, top = (offset, 0) if is_beside else (0, offset)
        if kind == "text":
            draw_text(strip, pitch, ink)
        elif kind == "keypad":
            draw_keypad(strip, grid, ink, ground)
        elif kind == "things":
            draw_things(strip, pitch)
        elif kind == "grid":
            if len(page.grids) > 1:
                continue
            step = pitch * random.choice([1, 1, between(0.4, 1)])
            along = start if chance(0.6) else between(0, 2 * start)
            away = offset + 2 if offset else depth - 9 * step - 2
            other = Grid(page.image, 9, (away, along) if is_beside else (along, away), step)
            paste(page.image, strip, left, top)
            print_grid(other, ground, False)
            page.grids.append(other)
            continue
        if len(page.grids) == 1 or not overlaps(page.grids[1], strip, left, top):
            paste(page.image, strip, left, top)


def overlaps(grid: Grid, strip: Image, left: int, top: int) -> bool:
    (x, y), size = grid.corner, grid.side * grid.pitch
    return left - size < x < left + strip.shape[1] and top - size < y < top + len(strip)


def cover(grid: Grid) -> None:
    """A thumb, a pen or a blot. The labels stay, so the reader learns to doubt what it hides."""
    cell = random.choice(grid.cells)
    reach = random.choice([0.3, 1, 2])
    ends = [grid.centre(cell), grid.centre(cell, between(-reach, reach), between(-reach, reach))]
    skin = hsv(between(0.02, 0.1), between(0.2, 0.6), between(0.3, 0.95))
    colour = random.choice([skin, skin, any_colour(), printer_ink()])
    line(grid.image, ends, grid.pitch * between(0.5, 1.6), colour)


def draw_page(side: int) -> Page:
    pitch, is_screen, theme = between(34, 52), chance(0.45), Theme()
    ground, ink = (theme.page, theme.ink) if is_screen else (paper_colour(), printer_ink())
    size = round((side + 2 * MARGIN) * pitch)
    image = filled(size, size, ground)
    grid = Grid(image, side, (MARGIN * pitch, MARGIN * pitch), pitch)
    page = Page(image, [grid], is_screen)
    draw_surroundings(page, ground, ink)
    if chance(0.07):
        grid.make_jigsaw()
    if is_screen:
        draw_on_screen(grid, theme, chance(0.2))
        return page
    draw_on_paper(grid, ground, chance(0.2))
    if chance(0.05):
        cover(grid)
    if chance(0.3):
        # The other side of a thin page shows through.
        back = filled(size, size, (255, 255, 255))
        draw_text(back, pitch, (0, 0, 0))
        shadow = blurred(255 - back[:, ::-1], between(0.8, 2.5))
        cv2.addWeighted(image, 1, shadow, -between(0.03, 0.16), 0, image)
    return page
