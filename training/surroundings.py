"""All that a cell shows besides its digit: lines, shading, the paper, and the camera's faults.

The numbers here are the ranges from which each fault is drawn, in pixels or as a share of black.
"""

import math
from random import Random

import cv2
import numpy as np

from canvas import CELL, MARGIN, MIDDLE, SIDE, Ink, blank, blurred, noise, resized, spot, stroked

Y, X = np.mgrid[:SIDE, :SIDE].astype(np.float32) - MIDDLE


def ruling(random: Random) -> Ink:
    """The four lines round the cell, and the edges of its neighbours."""
    ink, darkness = blank(), random.uniform(0.1, 1.2)
    has_shading = random.random() < 0.25
    for across, along in ((X, Y), (-X, Y), (Y, X), (-Y, X)):
        beyond = across + along * random.gauss(0, 0.015) - random.gauss(CELL / 2, 1.3)
        is_thick = random.random() < 0.33
        width = random.uniform(2, 7) if is_thick else random.uniform(0.5, 2.5)
        strength = random.uniform(0.5, 1.5) if is_thick else darkness
        if random.random() < 0.06:
            strength *= random.uniform(-0.6, 0.1)
        if has_shading and random.random() < 0.6:
            ink += random.uniform(-0.5, 0.6) * np.clip(beyond + 0.5, 0, 1)
        line = np.clip(width / 2 + 0.5 - np.abs(beyond), 0, 1)
        ink += (strength - ink) * line
    return ink


def highlight(random: Random) -> Ink:
    """A disc, a tile or a frame, as apps mark a cell."""
    power = random.choice((2, 2, 6, 30))
    reach = (np.abs(X / MIDDLE) ** power + np.abs(Y / MIDDLE) ** power) ** (1 / power) * MIDDLE
    outside = reach - random.uniform(0.39, 0.49) * CELL
    if random.random() < 0.5:
        return np.asarray(random.uniform(0.2, 1) * np.clip(2 - np.abs(outside), 0, 1), np.float32)
    return np.asarray(random.uniform(-0.7, 0.7) * np.clip(outside, 0, 1), np.float32)


def blemishes(random: Random) -> Ink:
    """A crease, the edge of a shadow, a speck, or a neighbour's stroke."""
    angle = random.uniform(0, 2 * math.pi)
    side = X * math.cos(angle) + Y * math.sin(angle) - random.uniform(0, CELL / 2)
    kind = random.randrange(4)
    if kind == 0:
        mark = random.uniform(-0.3, 0.4) * np.exp(-((side / random.uniform(1, 5)) ** 2))
    elif kind == 1:
        mark = random.uniform(0.1, 0.45) * np.tanh(side / random.uniform(2, 20))
    elif kind == 2:
        at = np.array(spot(random, 0.3))
        mark = random.uniform(0.3, 1) * stroked([np.array([at, at + 1])], random.uniform(1, 4))
    else:
        start = np.array([random.uniform(0, SIDE), random.choice((0, SIDE))])
        end = start + (np.array(spot(random, 0.3)) - start) * random.uniform(0.2, 0.45)
        mark = random.uniform(0.3, 1) * stroked([np.array([start, end])], random.uniform(1, 4))
    return np.asarray(mark, np.float32)


def photographed(random: Random, ink: Ink, radius: float) -> Ink:
    if random.random() < 0.12:
        angle, pitch = random.uniform(0, math.pi), random.uniform(0.25, 1.6)
        moire = np.sin((X * math.cos(angle) + Y * math.sin(angle)) * pitch)
        ink = ink + random.uniform(0.03, 0.18) * moire
    ink = blurred(ink, radius)
    if random.random() < 0.15:
        shake = np.roll(ink, (random.randint(-3, 3), random.randint(-3, 3)), (0, 1))
        ink = (ink + shake) / 2
    if random.random() < 0.35:
        ink = ink + random.uniform(0.3, 1.3) * (ink - blurred(ink, radius + 2))
    ink += random.uniform(0, 0.07) * noise(random, random.choice((12, 20, 32, 64)))
    ink += random.uniform(0, 0.06) * noise(random, 3)
    if random.random() < 0.3:
        ink = compressed(resized(ink, random.randint(20, 56)), random.randint(25, 80))
    return np.asarray(ink, np.float32)


def compressed(ink: Ink, quality: int) -> Ink:
    paper, black = 180, 80
    grey = np.clip(paper - black * ink, 0, 255).astype(np.uint8)
    _, file = cv2.imencode(".jpg", grey, (cv2.IMWRITE_JPEG_QUALITY, quality))
    decoded = np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), np.float32)
    return resized(np.divide(paper - decoded, black, dtype=np.float32), SIDE)


def paper_of(ink: Ink) -> float:
    """The level of the cell's background, found as the reader finds it."""
    edge = int(2.5 * MARGIN)
    return float(np.quantile(ink[edge:-edge:2, edge:-edge:2], 0.35, method="lower"))
