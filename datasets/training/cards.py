"""Draws printed cards: their dots and round letters are the likeliest things on a table to pass for flat stones."""
import colorsys

import cv2
import numpy as np

from camera import log_uniform
from samples import SIDE, TO_RAW, Library, Sample, table_of

DRAWN = 3 * SIDE  # so that an outline can be thinner than a pixel


def any_ink(rng: np.random.Generator) -> list[float]:
    kinds = ((rng.uniform(0.5, 1), rng.uniform(0.3, 1)), (rng.uniform(0, 0.3), rng.uniform(0.1, 0.95)))
    return [235 * level + 10 for level in colorsys.hsv_to_rgb(rng.random(), *kinds[int(rng.random() < 0.25)])]


def print_dots(card: np.ndarray, rng: np.random.Generator) -> None:
    radius = rng.uniform(24, 42)
    step, inks = radius * rng.uniform(2.1, 3.4), [any_ink(rng) for _ in range(3)]
    outline = round(log_uniform(rng, 1, 6)) if rng.random() < 0.75 else 0
    pen = [rng.uniform(15, 90)] * 3
    for cell in rng.integers(-2, 3, (rng.integers(3, 12), 2)):
        centre = (DRAWN / 2 + cell * step).astype(int).tolist()
        cv2.circle(card, centre, round(radius), inks[rng.integers(3)], cv2.FILLED)
        if outline:
            cv2.circle(card, centre, round(radius), pen, outline)


def print_letters(card: np.ndarray, rng: np.random.Generator) -> None:
    height, ink = rng.uniform(45, 100), any_ink(rng)
    font, weight = int(rng.integers(5)), round(height * rng.uniform(0.06, 0.2))
    for y in range(round(height), DRAWN, round(1.5 * height)):
        line = "".join(rng.choice(list("oO0QeG8a69@Dbs "), 10))
        cv2.putText(card, line, (0, y), font, height / 24, ink, weight)


def random_print(rng: np.random.Generator) -> np.ndarray:
    card = np.full((DRAWN, DRAWN, 3), any_ink(rng) if rng.random() < 0.5 else rng.uniform(170, 245), np.uint8)
    (print_dots if rng.random() < 0.7 else print_letters)(card, rng)
    return cv2.LUT(cv2.resize(card, (SIDE, SIDE), interpolation=cv2.INTER_AREA), TO_RAW)


def random_card(library: Library, rng: np.random.Generator) -> Sample:
    """Lies at any angle on a surface, and is seen aslant."""
    place = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), rng.uniform(0, 360), 1)
    place[1] *= 1 - 0.45 * rng.random() ** 2
    return Sample(cv2.warpAffine(random_print(rng), place, (SIDE, SIDE), library.surface(rng).picture,
                                 borderMode=cv2.BORDER_TRANSPARENT), table_of([]))
