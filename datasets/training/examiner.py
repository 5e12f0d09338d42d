"""Teaches the examiner on stones, on decoys, and on whatever else the finder proposes."""
from collections.abc import Callable, Iterator
from functools import partial

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from camera import photograph
from cards import random_card
from finder import COOLEST_LOGIT, STRIDE
from fitting import Batch, Course
from nets import run
from samples import COLOURLESS, COLUMNS, CONFIDENCE, RADIUS, SIDE, SQUASH, TINT, Library, Sample, X, Y, zoomed

PATCH, PATCH_RADIUS, BATCH = 40, 10, 128
FINDER_SIDE = 128
PLACE = slice(X, RADIUS + 1)


@torch.no_grad()
def proposals_of(finder: nn.Module, samples: list[Sample]) -> list[np.ndarray]:
    """The finder's best guesses in each picture, as x, y and radius."""
    output = run(finder, np.stack([cv2.resize(s.picture, (FINDER_SIDE, FINDER_SIDE)) for s in samples]))
    peaks = (functional.max_pool2d(output[:, :1], 3, 1, 1) == output[:, :1])[:, 0] & (output[:, 0] > COOLEST_LOGIT)
    found = []
    for sample, cells, peak in zip(samples, output.numpy(), peaks.numpy()):
        rows, columns = peak.nonzero()
        _, across, down, size = cells[:, rows, columns]
        places = np.stack([(columns + 0.5 + across) * STRIDE, (rows + 0.5 + down) * STRIDE, 8 * np.exp(size)], axis=1)
        found.append(places * (len(sample.picture) / FINDER_SIDE) - (0.5, 0.5, 0))
    return found


def match(places: np.ndarray, stones: np.ndarray) -> np.ndarray:
    """The stone at each place, with a confidence of 0 where there is none, and 0.5 where it can't be said."""
    stones = stones[stones[:, CONFIDENCE] > 0]
    if len(stones) == 0:
        return np.ones((len(places), COLUMNS), np.float32) * (np.arange(COLUMNS) != CONFIDENCE)
    distances = np.linalg.norm(places[:, None, :RADIUS] - stones[None, :, :RADIUS], axis=2) / stones[:, RADIUS]
    nearest, distance = stones[distances.argmin(axis=1)], distances.min(axis=1)
    misfit = np.abs(np.log(places[:, RADIUS] / nearest[:, RADIUS]))
    nearest[(distance > 0.5) | (misfit > 0.42), CONFIDENCE] = 0.5
    nearest[(distance > 0.7) | (misfit > 0.62), CONFIDENCE] = 0
    return nearest


def choose_places(sample: Sample, proposals: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    stones, side = sample.stones, len(sample.picture)
    # Coloured stones are many and easy. A crumb, seen at a stone's size, would be a stone.
    odds = (stones[:, RADIUS] > 0.035 * side) * np.where(stones[:, COLOURLESS] == 1, 1, 0.8)
    odds[stones[:, CONFIDENCE] == 0] *= 0.75  # the finder proposes the likely ones once more
    # Clear glass that even the finder can't see would only teach the examiner to see it in bare table.
    apart = np.linalg.norm(stones[:, None, :RADIUS] - proposals[None, :, :RADIUS], axis=2).min(axis=1, initial=side)
    odds[(apart > 0.6 * stones[:, RADIUS]) & (stones[:, CONFIDENCE] > 0)] *= 0.1
    places = stones[rng.random(len(stones)) < odds, PLACE].astype(np.float64)
    strays = stones[rng.random(len(stones)) < 0.08 * odds, PLACE].astype(np.float64)
    strays[:, :RADIUS] += rng.normal(0, 0.7, (len(strays), 2)) * strays[:, RADIUS, None]
    strays[:, RADIUS] *= np.exp(rng.uniform(-1.1, 0.9, len(strays)))
    false = rng.permutation(proposals[match(proposals, stones)[:, CONFIDENCE] == 0])[:14]
    anywhere = np.array([[rng.uniform(0, side), rng.uniform(0, side), rng.uniform(7, 14)]])[:rng.integers(2)]
    # From the side, clear glass mirrors the room and can look black. That is rare in renders, and costly to miss.
    steep = stones[(stones[:, COLOURLESS] == 1) & (np.hypot(*stones[:, SQUASH].T) > 0.3) & (odds == 1), PLACE]
    places = np.concatenate([places, steep, steep, strays, false, anywhere])
    # Stones and decoys are shaken alike, or the net learns which is which from how well they are centred.
    shake = rng.normal(0, 1, places.shape) * rng.uniform(0.01, 0.17, (len(places), 1))
    places += shake * places[:, RADIUS, None]
    # A crop has far more edge than a picture, so most places near it are passed over.
    margin = places[:, RADIUS, None] * (rng.random((len(places), 1)) > 0.15)
    return places[((places[:, :RADIUS] >= margin) & (places[:, :RADIUS] < side - margin)).all(axis=1)]


def cut_patches(sample: Sample, places: np.ndarray, rng: np.random.Generator) -> Batch:
    """Patches turned and mirrored at random, and the truth in each patch's own axes."""
    targets = match(places, sample.stones).astype(np.float32)
    places, targets = places[targets[:, CONFIDENCE] != 0.5], targets[targets[:, CONFIDENCE] != 0.5]
    quarters = rng.integers(4, size=len(places)) + rng.random(len(places)) * (rng.random(len(places)) < 0.6)
    turn, mirror = 1j ** quarters, rng.choice([-1, 1], len(places))
    centre = places[:, X] + 1j * places[:, Y]
    across = turn * places[:, RADIUS] / PATCH_RADIUS
    down = across * 1j * mirror
    columns = np.stack([across, down, centre - (across + down) * (PATCH - 1) / 2], axis=1)
    patches = np.empty((len(places), PATCH, PATCH, 3), np.uint8)
    for patch, transform in zip(patches, np.stack([columns.real, columns.imag], axis=1)):
        cv2.warpAffine(sample.picture, transform, (PATCH, PATCH), patch, cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
                       cv2.BORDER_REPLICATE)
    offset = (targets[:, X] + 1j * targets[:, Y] - centre) / turn / places[:, RADIUS]
    squash = (targets[:, SQUASH] * (1, 1j)).sum(axis=1) / turn ** 2
    targets[:, PLACE] = np.stack([offset.real, offset.imag * mirror, np.log(targets[:, RADIUS] / places[:, RADIUS])], 1)
    targets[:, SQUASH] = np.stack([squash.real, squash.imag * mirror], axis=1)
    return patches, targets


def with_speck(raw: Sample, rng: np.random.Generator) -> Sample:
    """A chip or a grain of sugar is a decoy: a glint alone must not pass for clear glass."""
    speck = np.zeros((1, COLUMNS), np.float32)
    speck[0, PLACE] = *rng.uniform(20, SIDE - 20, 2), rng.uniform(8, 14)
    x, y = map(int, (speck[0, :RADIUS] + rng.normal(0, 2.5, 2)).round())
    picture = cv2.ellipse(raw.picture.copy(), (x, y), (int(rng.integers(1, 3)), int(rng.integers(2))),
                          rng.uniform(0, 180), 0, 360, [rng.uniform(110, 200)] * 3, cv2.FILLED, cv2.LINE_AA)
    return Sample(picture, np.concatenate([raw.stones, speck]))


def photographed(raw: Sample, rng: np.random.Generator) -> Sample:
    if rng.random() < 0.25:
        raw = with_speck(raw, rng)
    if rng.random() < 0.15:
        raw = zoomed(raw, round(SIDE * rng.uniform(0.6, 0.9)) / SIDE)
    return Sample(photograph(raw.picture, rng, 0.25 if rng.random() < 0.35 else 1), raw.stones)


def hue_and_purity(tint: Tensor) -> Tensor:
    return tint / (tint.detach().amax(dim=1, keepdim=True).clamp(min=0) + 0.15)


def losses(output: Tensor, targets: Tensor) -> dict[str, Tensor]:
    output = output[:, :, 0, 0]
    stone = targets[:, CONFIDENCE]
    coloured = stone * (1 - targets[:, COLOURLESS])

    def mean_error(got: Tensor, wanted: Tensor, counts: Tensor) -> Tensor:
        wanted = torch.where(wanted.isnan(), got.detach(), wanted)
        error = functional.smooth_l1_loss(got, wanted, reduction="none", beta=0.06).sum(dim=1)
        return (error * counts).sum() / (counts.sum() + 1)

    entropy = functional.binary_cross_entropy_with_logits
    tint, true_tint = hue_and_purity(output[:, TINT] + 0.5), hue_and_purity(targets[:, TINT])
    return {
        "stone": 2.5 * entropy(output[:, CONFIDENCE], stone, 1 + 0.7 * coloured),  # renders are rich in decoys
        "colourless": 3.5 * entropy(output[:, COLOURLESS], targets[:, COLOURLESS], stone),
        "tint": mean_error(output[:, TINT] + 0.5, targets[:, TINT], coloured),
        "hue": 1.5 * mean_error(tint - tint.roll(1, 1), true_tint - true_tint.roll(1, 1), coloured) / 2,
        "place": mean_error(output[:, PLACE], targets[:, PLACE], stone),
        "squash": 0.7 * mean_error(output[:, SQUASH], targets[:, SQUASH], stone),
    }


def verdicts(output: Tensor, targets: Tensor) -> dict[str, Tensor]:
    stone, colourless = output[:, CONFIDENCE, 0, 0] > 0, output[:, COLOURLESS, 0, 0] > 0
    real, diamond = targets[:, CONFIDENCE] == 1, targets[:, COLOURLESS] == 1
    return {"coloured stones right": (stone & ~colourless)[real & ~diamond],
            "diamonds right": (stone & colourless)[real & diamond], "decoys taken": stone[~real]}


def course(library: Library, finder: nn.Module) -> Course:
    shares: dict[Callable[[np.random.Generator], Sample], int] = {
        library.clutter: 14, library.far_table: 3, library.busy_table: 15, library.cloth: 10, library.surface: 1,
        partial(random_card, library): 4, library.stones: 81}
    sources = [source for source, share in shares.items() for _ in range(share)]

    def batches(rng: np.random.Generator) -> Iterator[Batch]:
        finder.eval()
        while True:
            samples = [photographed(source(rng), rng) for source in sources]
            cuts = [cut_patches(sample, choose_places(sample, proposals, rng), rng)
                    for sample, proposals in zip(samples, proposals_of(finder, samples))]
            patches, targets = (np.concatenate(part) for part in zip(*cuts))
            order = rng.permutation(len(patches))
            for chosen in order[:len(order) - len(order) % BATCH].reshape(-1, BATCH):
                yield patches[chosen], targets[chosen]

    return Course(batches, losses, verdicts)
