"""Trains the finder to propose every stone whose radius is from 5 to 14 pixels."""
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from camera import log_uniform
from fitting import Batch, Task
from references import Comparison, compare
from samples import COLOURLESS, CONFIDENCE, RADIUS, Library, Sample, X, Y, cropped, unchanging, zoomed

CROP, STRIDE, BATCH = 96, 4, 24
ALONE = 0.55  # the share of frames with no other picture of their table
COOLEST_LOGIT = -2.4  # of a place that is worth examining
CELL_CENTRES = np.arange(CROP // STRIDE, dtype=np.float32) * STRIDE + (STRIDE - 1) / 2


def targets_of(stones: np.ndarray) -> np.ndarray:
    """Heat, the two offsets, ln radius, and how much the cell counts."""
    targets = np.zeros((5, len(CELL_CENTRES), len(CELL_CENTRES)), np.float32)
    targets[4] = 1
    stones = stones[(stones[:, CONFIDENCE] > 0) & (stones[:, RADIUS] < 19)]
    if len(stones) == 0:
        return targets
    across = stones[:, X, None, None] - CELL_CENTRES[None, None, :]
    down = stones[:, Y, None, None] - CELL_CENTRES[None, :, None]
    nearest = stones[(across ** 2 + down ** 2).argmin(axis=0)]
    across, down = nearest[..., X] - CELL_CENTRES[None, :], nearest[..., Y] - CELL_CENTRES[:, None]
    radius, distance = nearest[..., RADIUS], np.hypot(across, down)
    fair = (nearest[..., CONFIDENCE] == 1) & (radius >= 5) & (radius <= 14)
    targets[0] = fair * np.clip((2.6 + 0.25 * radius - distance) / 2, 0, 1)
    targets[1:4] = across / STRIDE, down / STRIDE, np.log(radius / 8)
    # Clear glass is the hardest to see, and a game rests on it.
    targets[4] = (fair | (distance > radius)) * (1 + 1.5 * nearest[..., COLOURLESS] * (targets[0] > 0))
    return targets


def crop_of(comparison: Comparison, zoom: float, rng: np.random.Generator) -> Sample:
    """The frame's channels, then the bare table's."""
    frame = zoomed(comparison.frame, zoom)
    left, top = (round((len(frame.picture) - CROP) * rng.random()) for _ in range(2))
    frame = cropped(frame, left, top, CROP)
    bare = frame if comparison.bare is comparison.frame else cropped(zoomed(comparison.bare, zoom), left, top, CROP)
    return Sample(np.concatenate([frame.picture, bare.picture], axis=2), frame.stones)


def crops(library: Library, rng: np.random.Generator) -> Iterator[Sample]:
    while True:
        empty = (library.clutter, library.busy_table, library.cloth)[rng.integers(3)]
        sequence = unchanging(empty(rng)) if rng.random() < 0.15 else library.stones(rng)
        comparison = compare(sequence, rng, 1, ALONE, settled=False)
        yield crop_of(comparison, log_uniform(rng, 0.52, 0.72), rng)
        # Now and then stones are far too large, so that their glints are not taken for small ones.
        other = crop_of(comparison, log_uniform(rng, 1.6, 3) if rng.random() < 0.1 else log_uniform(rng, 0.62, 1), rng)
        other.stones[:, [X, Y]] = other.stones[:, [Y, X]]
        yield Sample(other.picture.transpose(1, 0, 2), other.stones)


def losses(output: Tensor, targets: Tensor) -> dict[str, Tensor]:
    heat, counts = targets[:, 0], targets[:, 4]
    total = heat.sum() + 1
    # A miss is final, while the examiner can still turn down a false proposal.
    entropy = functional.binary_cross_entropy_with_logits(output[:, 0], heat, reduction="none")
    emphasis = ((torch.sigmoid(output[:, 0].detach()) - heat).abs() + 0.1) * (1 + heat)
    error = functional.smooth_l1_loss(output[:, 1:], targets[:, 1:4], reduction="none", beta=0.1)
    return {"heat": (entropy * emphasis * counts).sum() / total,
            "place": ((error[:, 0] + error[:, 1] + 3 * error[:, 2]) * heat).sum() / total * 0.5}


def metrics(output: Tensor, targets: Tensor) -> dict[str, Tensor]:
    proposed = output[:, 0] > COOLEST_LOGIT
    centres = targets[:, 0] == 1
    return {"centres proposed": proposed[centres], "of diamonds": proposed[centres & (targets[:, 4] > 1)]}


def task(library: Library) -> Task:
    def batches(rng: np.random.Generator) -> Iterator[Batch]:
        source = crops(library, rng)
        while True:
            samples = [next(source) for _ in range(BATCH)]
            yield np.stack([s.picture for s in samples]), np.stack([targets_of(s.stones) for s in samples])

    return Task(batches, losses, metrics)
