"""Chance, colours, and the few drawing operations that the pictures are made of."""

import colorsys
import random
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# Pixels as rows, columns and RGB; or a mask, as rows and columns of coverage from 0 to 255.
Image = NDArray[np.uint8]
Floats = NDArray[np.floating[Any]]
Colour = tuple[float, float, float]
Point = tuple[float, float]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


def chance(share: float) -> bool:
    return random.random() < share


def between(low: float, high: float) -> float:
    return random.uniform(low, high)


def log_between(low: float, high: float) -> float:
    """As likely to be between 1 and 2 as between 2 and 4."""
    return float(low * (high / low) ** random.random())


def hsv(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, saturation, value)
    return red * 255, green * 255, blue * 255


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue


def any_colour() -> Colour:
    return hsv(random.random(), random.random(), random.random())


def filled(width: int, height: int, colour: Colour) -> Image:
    row = np.full((1, width, 3), colour, np.uint8)
    return row.repeat(height, axis=0)


def resized(image: Image, width: float, height: float) -> Image:
    size = max(1, round(width)), max(1, round(height))
    method = cv2.INTER_AREA if width < image.shape[1] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(image, size, interpolation=method), np.uint8)


def blurred(image: Image, sigma: float) -> Image:
    return np.asarray(cv2.GaussianBlur(image, (0, 0), sigma), np.uint8)


def smooth_noise(width: int, height: int, waves: int) -> Floats:
    """Values of about -1 to 1 that rise and fall about `waves` times across the picture."""
    coarse = np.random.uniform(-1, 1, (waves, waves)).astype(np.float32)
    return np.asarray(
        cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC), np.float32
    )


def overlap(image: Image, piece: Image, left: int, top: int) -> tuple[Image, Image]:
    """The parts of the two that meet when the piece's corner is at `left`, `top`."""
    x, y = max(left, 0), max(top, 0)
    right = max(x, min(left + piece.shape[1], image.shape[1]))
    bottom = max(y, min(top + piece.shape[0], image.shape[0]))
    return image[y:bottom, x:right], piece[y - top : bottom - top, x - left : right - left]


def paste(image: Image, piece: Image, left: float, top: float) -> None:
    under, over = overlap(image, piece, round(left), round(top))
    if under.size:
        under[:] = over


def stamp(image: Image, mask: Image, centre: Point, colour: Colour, opacity: float = 1) -> None:
    left, top = round(centre[0] - mask.shape[1] / 2), round(centre[1] - mask.shape[0] / 2)
    under, over = overlap(image, mask, left, top)
    if under.size:
        share = over[..., None] * np.float32(opacity / 255)
        under[:] = under + (np.array(colour, np.float32) - under) * share


def rectangle(image: Image, centre: Point, width: float, height: float, colour: Colour) -> None:
    """One that is less than a pixel wide or high is drawn paler instead."""
    columns, rows = max(1, round(width)), max(1, round(height))
    left, top = round(centre[0] - columns / 2), round(centre[1] - rows / 2)
    if (opacity := min(1, width) * min(1, height)) < 1:
        stamp(image, np.full((rows, columns), 255, np.uint8), centre, colour, opacity)
    else:
        cv2.rectangle(image, (left, top), (left + columns - 1, top + rows - 1), colour, -1)


def tile(image: Image, centre: Point, size: float, rounding: float, colour: Colour) -> None:
    """A square with round corners. With a `rounding` of 1 it is a disc."""
    radius = int(size * rounding / 2)
    reach = size / 2 - radius
    rectangle(image, centre, size, 2 * reach, colour)
    rectangle(image, centre, 2 * reach, size, colour)
    for dx, dy in ((-1, -1), (-1, 1), (1, -1), (1, 1)) if radius > 1 else ():
        corner = round(centre[0] + dx * reach - 0.5), round(centre[1] + dy * reach - 0.5)
        cv2.circle(image, corner, radius - 1, colour, -1, cv2.LINE_AA)


def line(image: Image, points: Sequence[Point] | Floats, width: float, colour: Colour) -> None:
    sixteenths = (np.array(points) * 16).astype(np.int32)
    cv2.polylines(image, [sixteenths], False, colour, max(1, round(width)), cv2.LINE_AA, 4)


def ring(image: Image, centre: Point, radius: float, width: float, colour: Colour) -> None:
    at = round(centre[0]), round(centre[1])
    cv2.circle(image, at, round(radius), colour, max(1, round(width)), cv2.LINE_AA)
