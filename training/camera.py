"""What cameras and messengers do to a picture."""

import random

import cv2
import numpy as np

from canvas import Image, between, blurred, chance, line, log_between, resized, smooth_noise


def lit(image: Image, pitch: float) -> Image:
    """Under uneven, coloured light, perhaps with a hard shadow, a fold or a glare."""
    size = len(image)
    light = 1 + smooth_noise(size, size, random.randint(2, 4)) * between(0, 0.25)
    if chance(0.3):
        edge = smooth_noise(size, size, random.randint(2, 4)) * log_between(2, 60)
        light *= 1 - np.clip(edge, 0, 1) * between(0.15, 0.65)
    if chance(0.3):
        folds = np.full((size, size), 128, np.uint8)
        for _ in range(random.randint(1, 5)):
            ends = [(between(0, size), between(0, size)) for _ in range(2)]
            line(folds, ends, pitch * between(0.03, 0.3), (between(95, 150), 0, 0))
        light *= blurred(folds, pitch * between(0.03, 0.1)) / np.float32(128)
    if chance(0.5):
        light *= 1 + smooth_noise(size, size, random.randint(20, size // 2)) * between(0, 0.06)
    cast = np.exp(np.random.normal(0, 0.08, 3)) * between(0.5, 1.1)
    pixels = image * light[..., None] * cast.astype(np.float32)
    haze = between(0, 0.55) if chance(0.5) else 0
    pixels = pixels * (1 - haze) + haze * float(pixels.mean())
    if chance(0.08):
        glare = np.clip(smooth_noise(size, size, 4) - 0.3, 0, 0.7)[..., None]
        pixels += (255 - pixels) * glare
    return np.asarray(np.clip(pixels, 0, 255), np.uint8)


def out_of_focus(image: Image, pitch: float) -> Image:
    """Blurred by a lens or by a shaking hand, and often more at one end than at the other."""
    radius = pitch * random.choice([between(0, 0.04), between(0, 0.08), between(0.04, 0.135)])
    kernel = np.zeros((65, 65), np.uint8)
    if chance(0.25):
        dx, dy = np.random.normal(0, radius * 3, 2)
        line(kernel, [(32 - dx, 32 - dy), (32 + dx, 32 + dy)], 4, (255, 0, 0))
    else:
        cv2.circle(kernel, (32, 32), round(radius * 4) + 1, (255,), -1)
    reach = min(7, int(radius * 1.5) + 1)
    weights = resized(kernel[2:62, 2:62], 15, 15)[7 - reach : 8 + reach, 7 - reach : 8 + reach]
    soft = np.asarray(cv2.filter2D(image, -1, weights / weights.sum()), np.uint8)
    soft = blurred(soft, 0.3 + radius * between(0, 0.35))
    if chance(0.3):
        share = np.clip(0.6 + smooth_noise(len(image), len(image), 2), 0, 1)
        soft = np.asarray(cv2.blendLinear(soft, image, share, 1 - share), np.uint8)
    return soft


def compressed(image: Image, worst: int) -> Image:
    _, data = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, random.randint(worst, 95)])
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR), np.uint8)


def spoiled(image: Image, pitch: float, is_photo: bool) -> Image:
    """A square picture with cells of `pitch` pixels, as a photo or a screenshot would have it."""
    size = len(image)
    if is_photo:
        image = out_of_focus(lit(image, pitch), pitch)
    if pitch > 16 and chance(0.25):
        smaller = size * between(15, pitch) / pitch
        image = resized(image, smaller, smaller)
    if is_photo:
        grain = np.random.normal(0, log_between(0.5, 7), (*image.shape[:2], random.choice([1, 3])))
        image = np.asarray(np.clip(image + grain, 0, 255), np.uint8)
        if chance(0.25):
            sharpening = between(0.3, 1.5)
            halo = blurred(image, between(0.8, 2))
            cv2.addWeighted(image, 1 + sharpening, halo, -sharpening, 0, image)
        if chance(0.05):
            image = np.asarray(image.mean(2, keepdims=True).repeat(3, 2), np.uint8)
    if chance(0.6 if is_photo else 0.35):
        image = compressed(image, 35)
    return resized(image, size, size)
