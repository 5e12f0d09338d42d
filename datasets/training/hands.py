"""Teaches the hands net to mark hands, arms and sleeves, where a stone's radius is about 3 pixels."""
from collections.abc import Iterator

import cv2
import numpy as np
from torch import Tensor
from torch.nn import functional

from camera import photograph
from fitting import Batch, Course
from samples import Library

BATCH, WIDTH, HEIGHT = 12, 160, 128


def recoloured(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Real skin comes out grey or violet on some cameras, so its shape must count for more than its colour."""
    vividness = rng.uniform(0.25, 1.2)
    return cv2.transform(picture, (np.eye(3) * vividness + (1 - vividness) / 3) * np.exp(rng.normal(0, 0.05, (3, 1))))


def with_glare(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A window's sheen on dark wood has just the colour of skin."""
    spot = cv2.resize(rng.normal(-0.6, 0.6, rng.integers(2, 6, 2)), (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
    share = spot.clip(0, 0.8).astype(np.float32)
    return cv2.blendLinear(np.full_like(picture, rng.integers(110, 170)), picture, share, 1 - share)


def another_ground(library: Library, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    if rng.random() < 0.2:
        return library.clutter(rng).picture[:HEIGHT, :WIDTH], np.zeros((HEIGHT, WIDTH), np.uint8)
    sample = library.hands(rng)
    assert sample.cover is not None
    return sample.picture, sample.cover


def example(library: Library, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    sample = library.hands(rng)
    assert sample.cover is not None
    picture, cover = sample.picture, sample.cover
    if rng.random() < 0.35:
        # The same hand over another table, so that tables are not learnt by heart.
        ground, its_cover = another_ground(library, rng)
        share = cover.astype(np.float32) / 255
        hand = cv2.GaussianBlur(recoloured(picture, rng), (5, 5), rng.uniform(0.2, 1))
        picture, cover = cv2.blendLinear(hand, ground, share, 1 - share), np.maximum(cover, its_cover)
    if rng.random() < 0.2:
        picture = with_glare(picture, rng)
    picture = photograph(recoloured(picture, rng) if rng.random() < 0.15 else picture, rng, 0.35)
    rows, columns = (slice(None, None, rng.choice([-1, 1])) for _ in range(2))
    coarse = cv2.resize(cover, (WIDTH // 2, HEIGHT // 2), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    return picture[rows, columns], coarse[rows, columns]


def losses(output: Tensor, cover: Tensor) -> dict[str, Tensor]:
    return {"cover": functional.binary_cross_entropy_with_logits(functional.pixel_shuffle(output, 2)[:, 0], cover)}


def course(library: Library) -> Course:
    def batches(rng: np.random.Generator) -> Iterator[Batch]:
        while True:
            pictures, covers = zip(*(example(library, rng) for _ in range(BATCH)))
            yield np.stack(pictures), np.stack(covers)

    return Course(batches, losses)
