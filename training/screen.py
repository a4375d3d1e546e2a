"""A grid as an app shows it."""

import random
from dataclasses import dataclass, replace
from pathlib import Path

from canvas import (
    BLACK,
    WHITE,
    Colour,
    between,
    chance,
    hsv,
    line,
    log_between,
    mix,
    ring,
    stamp,
    tile,
)
from glyphs import fonts, print_font, printed
from grid import Cell, Grid, Line, draw_lines
from notes import pencil_marks
from variants import draw_variant


class Theme:
    def __init__(self) -> None:
        self.is_dark = chance(0.4)
        hue = random.random()
        tint = between(0, 0.6 if self.is_dark else 0.3) if chance(0.5) else 0
        self.ground = hsv(hue, tint, between(0, 0.35) if self.is_dark else between(0.88, 1))
        self.ground = WHITE if not self.is_dark and chance(0.4) else self.ground
        self.page = self.ground if chance(0.6) else hsv(hue, between(0, 0.5), random.random())
        if self.is_dark:
            self.ink = hsv(hue, between(0, 0.15), between(0.68, 1))
        else:
            self.ink = hsv(hue if chance(0.5) else 0.6, between(0, 0.5), between(0, 0.38))
        self.hue = between(0.53, 0.68) if chance(0.5) else random.random()
        self.accent = self.vivid(self.hue)

    def vivid(self, hue: float) -> Colour:
        """A colour that can be read on the ground."""
        if self.is_dark:
            return hsv(hue, between(0.3, 0.85), between(0.75, 1))
        is_yellow_or_green = 0.1 < hue % 1 < 0.52
        return hsv(hue, between(0.55, 1), between(0.45, 0.72 if is_yellow_or_green else 0.95))


@dataclass
class Look:
    """How one kind of digit is shown."""

    font: Path
    height: float
    ink: Colour
    backing: Colour | None = None


def looks(theme: Theme) -> tuple[Look, Look]:
    """The look of givens and that of entries, which always differ."""
    font = print_font() if chance(0.95) else random.choice(fonts("hand"))
    given = Look(font, between(0.32, 0.7), theme.ink)
    entry = replace(given)
    family = fonts(font.parent.parent.name, font.parent.name)
    sign = random.choices(["colour", "grey", "backing", "weight", "hand"], [45, 10, 23, 14, 8])[0]
    if sign in ("weight", "hand") and (len(family) < 3 or sign == "hand"):
        given.font, entry.font = print_font(), random.choice(fonts("hand"))
    elif sign == "weight":
        given.font, entry.font = family[-1], family[0]
    elif chance(0.35):
        given.font, entry.font = family[-1], random.choice(family)
    if sign == "colour" or (sign != "grey" and chance(0.3)):
        entry.ink = theme.accent
    if sign == "grey":
        entry.ink = mix(theme.ink, theme.ground, between(0.3, 0.55))
    if sign == "backing" or chance(0.12):
        given.backing = mix(
            theme.ground, random.choice([theme.ink, theme.accent]), between(0.08, 0.3)
        )
        if entry.ink == theme.ink and chance(0.3):
            given.ink = mix(theme.ink, theme.ground, between(0, 0.35))
    if chance(0.15):
        entry.height *= between(0.88, 1.1)
    return given, entry


def highlights(grid: Grid, theme: Theme) -> tuple[dict[Cell, Colour], list[Cell]]:
    """The tinted cells, and among them the chosen cell and those with the same digit."""
    if chance(0.35):
        return {}, []
    chosen = random.choice(grid.cells)
    colour = random.choice([theme.accent, theme.ink, theme.vivid(random.random()), (255, 225, 60)])
    tints = {}
    if chance(0.65):
        pale, with_box = mix(theme.ground, colour, between(0.06, 0.22)), chance(0.7)
        for cell in grid.cells:
            in_box = with_box and grid.regions[cell] == grid.regions[chosen]
            if in_box or cell[0] == chosen[0] or cell[1] == chosen[1]:
                tints[cell] = pale
    if chance(0.08):
        for cell in random.sample(grid.cells, random.randint(1, 12)):
            tints[cell] = mix(theme.ground, theme.vivid(random.random()), between(0.2, 0.45))
    same = [chosen]
    if grid.digits[chosen] and chance(0.65):
        same = [cell for cell in grid.cells if grid.digits[cell] == grid.digits[chosen]]
    tints |= dict.fromkeys(same, mix(theme.ground, colour, between(0.15, 0.4)))
    tints[chosen] = mix(theme.ground, colour, between(0.2, 0.45))
    return tints, same


def draw_cells(grid: Grid, theme: Theme, tints: dict[Cell, Colour], is_variant: bool) -> None:
    """The cells, with lines between them or as tiles with gaps."""
    pitch, has_tiles, has_shaded_boxes = grid.pitch, chance(0.2), chance(0.2)
    other_box = mix(theme.ground, random.choice([theme.ink, theme.accent]), between(0.05, 0.2))
    size, rounding, parity = pitch + 1, 0.0, chance(0.5)
    gap = mix(theme.ground, random.choice([theme.ink, BLACK, theme.accent]), between(0.12, 0.9))
    if has_tiles:
        size, rounding = pitch * between(0.84, 0.96), random.choice([0, 0.15, 0.3, 0.4, 1])
        gap = gap if max(theme.ground) > 40 else mix(theme.ground, WHITE, between(0.1, 0.4))
        middle = grid.centre((0, 0), *[(grid.side - 1) / 2] * 2)
        tile(grid.image, middle, pitch * (grid.side + between(0, 0.4)), 0.03, gap)
    for cell in grid.cells:
        is_shaded = has_shaded_boxes and grid.is_alternate_box[cell] == parity
        colour = tints.get(cell, other_box if is_shaded else theme.ground)
        tile(grid.image, grid.centre(cell), size, rounding, colour)
    if is_variant:
        draw_variant(grid, theme.ink, theme.ground)

    ink = random.choice([theme.ink, theme.ink, theme.accent])
    if theme.is_dark and max(theme.ground) > 35 and chance(0.25):
        ink = BLACK
    strength = log_between(0.1, 1) if ink != BLACK else 1
    thin = Line(max(0.7, pitch * log_between(0.012, 0.04)), mix(theme.ground, ink, strength))
    width = max(thin.width * between(1 if strength < 0.4 else 1.8, 3), 1)
    thick = Line(width, mix(theme.ground, ink, between(min(1, strength + 0.25), 1)))
    if has_tiles:
        thick = Line(pitch - size + pitch * between(0.05, 0.12), gap if chance(0.7) else ink)
    elif chance(0.08):
        thick = Line(pitch * between(0.07, 0.16), theme.page if theme.page != theme.ground else ink)
    thin.length = between(0.5, 0.8) if chance(0.08) else 1
    outer = random.choices([thick, thin, None], [7, 1, 2])[0]
    has_thick = not has_shaded_boxes or chance(0.6)
    draw_lines(grid, None if has_tiles else thin, thick if has_thick else thin, outer)


def draw_on_screen(grid: Grid, theme: Theme, is_variant: bool) -> None:
    given, entry = looks(theme)
    tints, same = highlights(grid, theme)
    draw_cells(grid, theme, tints, is_variant)
    image, pitch = grid.image, grid.pitch

    inks = dict.fromkeys(range(10), given.ink)
    if not grid.is_entry.any() and chance(0.25):
        has_many = chance(0.4)
        inks = {it: theme.vivid(random.random()) if has_many else theme.accent for it in inks}
    elif entry.ink == theme.accent and chance(0.08):
        muted = mix(theme.ink, theme.vivid(theme.hue + between(0.2, 0.8)), between(0.2, 0.5))
        inks = dict.fromkeys(inks, muted)
    wrong, share_wrong = theme.vivid(between(-0.03, 0.03)), 0.12 if chance(0.3) else 0
    backing_size, rounding = random.choice([(0.95, 0), (0.95, 0), (0.85, 1), (0.88, 0.3)])
    is_inverted, dy = chance(0.15), random.gauss(0, 0.03)
    for cell in grid.cells:
        digit, at = int(grid.digits[cell]), grid.centre(cell)
        look = entry if grid.is_entry[cell] else given
        ink = (wrong if chance(share_wrong) else look.ink) if look is entry else inks[digit]
        if digit and look.backing and (cell not in same or rounding):
            tile(image, at, pitch * backing_size, rounding, look.backing)
        if is_inverted and cell in same:
            tile(image, at, pitch * backing_size, rounding, theme.accent)
            ink = theme.ground
        if digit:
            mask = printed(look.font, str(digit), look.height * pitch)
            stamp(image, mask, grid.centre(cell, 0, dy), ink)
    if same and chance(0.3):
        outline = Line(pitch * between(0.03, 0.1), theme.vivid(random.random()))
        if chance(0.2):
            ring(image, grid.centre(same[0]), pitch * 0.45, outline.width, outline.colour)
        else:
            corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]
            points = [grid.centre(same[0], x * 0.47, y * 0.47) for x, y in corners]
            line(image, points, outline.width, outline.colour)
    if chance(0.4):
        height = between(0.13, min(0.25, given.height * 0.58))
        ink = random.choice(
            [entry.ink, theme.accent, mix(theme.ink, theme.ground, between(0, 0.5))]
        )
        marks = {it: printed(entry.font, str(it), height * pitch) for it in range(1, 10)}
        for digit, at in pencil_marks(grid, height):
            stamp(image, marks[digit], at, ink)
