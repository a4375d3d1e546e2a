"""Masks of printed and handwritten characters."""

import random
from functools import cache, lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import ImageFont

import strokes
from canvas import Image, between, chance, resized

MATERIAL = Path(__file__).parent / "material"
# Most print and most apps use one of these, or a font that looks like one.
COMMON = ("arimo", "roboto", "inter", "tinos", "open-sans", "libre-franklin", "carlito", "jost")


@cache
def fonts(kind: str, family: str = "*") -> list[Path]:
    return sorted((MATERIAL / kind).glob(f"{family}/*.woff"))


@cache
def mnist() -> dict[str, Image]:
    return dict(np.load(MATERIAL / "mnist.npz"))


def print_font() -> Path:
    return random.choice(fonts("print", random.choice(COMMON) if chance(0.3) else "*"))


def cropped(mask: Image) -> Image:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width] if width else mask


@cache
def opened(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 56, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(40_000)
def typeset(font: Path, text: str) -> Image:
    mask = opened(font).getmask(text)
    width, height = mask.size
    return cropped(np.frombuffer(bytes(mask), np.uint8).reshape(height, width))


def printed(font: Path, text: str, height: float, stretch: float = 1) -> Image:
    """The text at the size at which the font's 8 has this height."""
    mask, scale = typeset(font, text), height / len(typeset(font, "8"))
    return resized(mask, mask.shape[1] * scale * stretch, mask.shape[0] * scale)


class Hand:
    """One person's handwriting."""

    def __init__(self) -> None:
        self.source = random.choices(["mnist", "strokes", "font"], [5.5, 4.5, 0.7])[0]
        self.font = random.choice(fonts("hand"))
        self.slant = random.gauss(0.08, 0.14)
        self.stretch = between(0.8, 1.3)
        self.weight = random.random()

    def upright(self, digit: int) -> Image:
        if self.source == "strokes":
            return strokes.written(digit, 2 + 5 * self.weight)
        if self.source == "font":
            return np.pad(printed(self.font, str(digit), 54), 16)
        samples = mnist()[str(digit)]
        # A higher threshold makes a thinner stroke.
        large = resized(samples[random.randrange(len(samples))], 76, 76).astype(np.float32)
        threshold = min(180 - 175 * self.weight, float(large.max()) - 65)
        return np.asarray(np.clip((large - threshold) * 4, 0, 255), np.uint8)

    def write(self, digit: int, height: float) -> Image:
        mask = np.pad(self.upright(digit), 12)
        rows, columns = mask.shape
        matrix = cv2.getRotationMatrix2D((columns / 2, rows / 2), random.gauss(0, 4), 1)
        slant = self.slant + random.gauss(0, 0.06)
        matrix[0] += (0, -slant, slant * rows / 2)
        mask = cropped(np.asarray(cv2.warpAffine(mask, matrix, (columns, rows)), np.uint8))
        width = mask.shape[1] * height / len(mask) * self.stretch * between(0.9, 1.1)
        return resized(mask, min(width, 1.15 * height), height)
