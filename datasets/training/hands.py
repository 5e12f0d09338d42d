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


def example(library: Library, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    sample = library.hands(rng)
    assert sample.cover is not None
    picture, cover = sample.picture, sample.cover
    if rng.random() < 0.25:
        # The same hand over another table, so that tables are not learnt by heart.
        other = library.hands(rng)
        assert other.cover is not None
        share = cover.astype(np.float32) / 255
        picture, cover = cv2.blendLinear(picture, other.picture, share, 1 - share), np.maximum(cover, other.cover)
    picture = photograph(picture, rng, 0.35)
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
