"""Sets a frame beside its two references, the table bare and as it last lay, each augmented apart from the others."""
import math
from dataclasses import dataclass

import cv2
import numpy as np

from camera import log_uniform, photograph
from samples import SIDE, Sample, Sequence

UNIT_GAIN = 128


@dataclass
class Comparison:
    frame: Sample
    bare: Sample
    settled: Sample


def gain_field(rng: np.random.Generator) -> np.ndarray:
    """A shadow, a fleck of sun, a screen's glow, a lamp's bands, or the seam of a picture updated in parts."""
    def blobs(cells: int) -> np.ndarray:
        return cv2.resize(rng.standard_normal((cells, cells), np.float32), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)

    kind, depth = rng.choice(4, p=[0.25, 0.45, 0.12, 0.18]), -log_uniform(rng, 0.06, 0.5)
    if kind == 0:
        share = 0.35 * blobs(3)
    elif kind == 1:
        share = ((blobs(int(rng.integers(2, 8))) - rng.uniform(0, 1)) * log_uniform(rng, 1, 25)).clip(0, 1)
        depth *= -0.7 if rng.random() < 0.25 else 1
    elif kind == 2:
        wave = np.sin(np.arange(SIDE) / log_uniform(rng, 2.5, 25) + rng.uniform(0, 7))
        share = np.repeat(0.35 * wave[:, None], SIDE, 1)
    else:
        left, top, right, bottom = np.sort(rng.integers(-30, SIDE + 30, (2, 2)), axis=0).clip(0).ravel()
        share = np.zeros((SIDE, SIDE))
        share[top:bottom, left:right] = rng.uniform(-0.6, 0.6)
    colour = rng.normal(0, 0.5, 3) if rng.random() < 0.2 else rng.normal(0, 0.12) * np.array([1, 0, -1])
    gain = np.exp(share[..., None] * depth * (1 + colour))
    return (UNIT_GAIN * gain).clip(0, 255).astype(np.uint8)


FIELDS = [gain_field(np.random.default_rng([7, index])) for index in range(1500)]


def relit(raw: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    field = FIELDS[rng.integers(len(FIELDS))][:raw.shape[0], :raw.shape[1]]
    return cv2.multiply(raw, field, scale=1 / UNIT_GAIN)


def drifted(raw: np.ndarray, rng: np.random.Generator, misregistration: float) -> np.ndarray:
    """In another exposure and white balance, and a little out of place."""
    drift = log_uniform(rng, 0.005, 0.16)
    cast = rng.uniform(0.05, 0.18) if rng.random() < 0.2 else drift / 2.5  # another lamp, or a television
    raw = cv2.transform(raw, np.diag(np.exp(rng.normal(0, drift) + rng.normal(0, cast, 3))))
    if rng.random() < 0.35:
        turn = rng.normal(0, misregistration / SIDE)
        place = np.column_stack([[[1, -turn], [turn, 1]], rng.normal(0, misregistration, 2)])
        raw = cv2.warpAffine(raw, place, raw.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    return raw


class Augmenter:
    """One camera, whose settings now and then change between a reference and the frame."""

    def __init__(self, rng: np.random.Generator, severity: float, misregistration: float, hunting: float) -> None:
        """`hunting` is the share of pictures that are out of focus."""
        self.rng, self.severity, self.misregistration, self.hunting = rng, severity, misregistration, hunting
        self.settings = int(rng.integers(2 ** 62))

    def shot(self, sample: Sample, raw: np.ndarray, settings: int) -> Sample:
        if self.rng.random() < self.hunting:
            raw = cv2.GaussianBlur(raw, (0, 0), self.rng.uniform(0.6, 1 + 1.5 * math.sqrt(self.severity)))
        picture = photograph(raw, np.random.default_rng(settings), self.severity, self.rng)
        return Sample(picture, sample.stones, sample.cover)

    def frame(self, sample: Sample, uneven: float) -> Sample:
        raw = relit(sample.picture, self.rng) if self.rng.random() < uneven else sample.picture
        return self.shot(sample, raw, self.settings)

    def reference(self, sample: Sample) -> Sample:
        raw = relit(sample.picture, self.rng) if self.rng.random() < 0.45 else sample.picture
        return self.shot(sample, drifted(raw, self.rng, self.misregistration),
                         self.settings + (self.rng.random() < 0.07))


def compare(sequence: Sequence, rng: np.random.Generator, severity: float, alone: float, settled: bool) -> Comparison:
    """A share `alone` of frames are their own references, as the first frame of a film is, and a photograph."""
    if sequence.bare is None or sequence.other is None or rng.random() < alone:
        frame = Augmenter(rng, severity, 0, 0).frame(sequence.frame, 0.1)
        return Comparison(frame, frame, frame)
    augmenter = Augmenter(rng, severity, 0.45, 0.06)
    frame = augmenter.frame(sequence.frame, 0.3)
    unchanged = sequence.uncovered or sequence.frame
    # Stones lie in the first frame too, so the bare table may hold some.
    choices = [sequence.bare, sequence.other, unchanged]
    bare_at, settled_at = rng.choice(3, p=[0.66, 0.17, 0.17]), rng.choice(3, p=[0.2, 0.6, 0.2])
    bare = augmenter.reference(choices[bare_at])
    is_alike = not settled or (bare_at == settled_at and rng.random() < 0.6)
    return Comparison(frame, bare, bare if is_alike else augmenter.reference(choices[settled_at]))
