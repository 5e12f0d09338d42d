"""What changing light leaves in the settled table, which is brought up to date only where no cover is seen."""
import math

import cv2
import numpy as np

from arms import darkened
from camera import log_uniform
from samples import Sample


def patches(shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """A mask of a few blobs."""
    noise = rng.normal(rng.uniform(-1, 0.3), 1, rng.integers(3, 12, 2)).astype(np.float32)
    return (cv2.resize(noise, shape[1::-1], interpolation=cv2.INTER_CUBIC) > 0).astype(np.uint8)


def under_passing_shadow(frame: Sample, settled: Sample, rng: np.random.Generator) -> tuple[Sample, Sample]:
    """Of a window's frame or of somebody who walks by: deep, straight-edged, and elsewhere in each picture."""
    height, width = frame.picture.shape[:2]
    turn, softness = rng.uniform(0, 2 * math.pi), log_uniform(rng, 2, 40)
    along = np.add.outer(np.arange(-height // 2, height // 2, dtype=np.float32) * math.sin(turn),
                         np.arange(-width // 2, width // 2, dtype=np.float32) * math.cos(turn))
    depth = rng.uniform(0.15, 0.6) * (1 + rng.normal(-0.05, 0.15) * np.array([1, 0, -1]))
    edge, breadth = rng.normal(0, 35), log_uniform(rng, 40, 500)

    def shaded(sample: Sample, start: float) -> Sample:
        share = ((breadth / 2 - np.abs(along - start - breadth / 2)) * (255 / softness)).clip(0, 255).astype(np.uint8)
        return Sample(darkened(sample.picture, share, depth), sample.stones, sample.cover)

    return shaded(frame, edge), shaded(settled, edge + rng.normal(0, log_uniform(rng, 4, 70)))


def stale_about(settled: Sample, cover: np.ndarray, rng: np.random.Generator) -> Sample:
    """In an earlier light round a cover, or in patches that were taken for one."""
    stale = cover if cover.any() and rng.random() < 0.65 else patches(cover.shape, rng)
    gain = np.exp(rng.normal(0, log_uniform(rng, 0.04, 0.35)) + rng.normal(0, log_uniform(rng, 0.01, 0.15), 3))
    reach = int(rng.integers(5, 25))
    picture = cv2.copyTo(cv2.transform(settled.picture, np.diag(gain)),
                         cv2.dilate(stale, np.ones((reach, reach), np.uint8)), settled.picture.copy())
    return Sample(picture, settled.stones, settled.cover)


def partly_absorbed(settled: Sample, frame: Sample, rng: np.random.Generator) -> Sample:
    """With the parts of a resting hand that were missed for a moment, and so were taken for the table."""
    assert frame.cover is not None
    missed = patches(frame.cover.shape, rng) & (cv2.dilate(frame.cover, np.ones((3, 3), np.uint8)) > 0)
    return Sample(cv2.copyTo(frame.picture, missed, settled.picture.copy()), settled.stones, settled.cover)
