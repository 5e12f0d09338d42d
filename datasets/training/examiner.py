"""Trains the examiner on stones, on decoys, and on whatever else the finder proposes."""
from collections.abc import Callable, Iterator
from functools import partial

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from cards import random_card, random_print
from covers import card_face, with_card
from finder import COOLEST_LOGIT, STRIDE
from fitting import Batch, Task
from nets import run
from references import Comparison, compare
from samples import (COLOURLESS, COLUMNS, CONFIDENCE, RADIUS, SIDE, SQUASH, TINT, Library, Sample, Sequence, X, Y,
                     core_means, match, unchanging, zoomed)

PATCH, PATCH_RADIUS, BATCH = 40, 10, 128
FINDER_SIDE = 112
PLACE = slice(X, RADIUS + 1)
COVERED, ARRIVED, MOVED, REPLACED = range(COLUMNS, COLUMNS + 4)  # a target that is NaN can't be said
ALONE = 0.48  # the share of frames with no other picture of their table


@torch.no_grad()
def proposals_of(finder: nn.Module, comparisons: list[Comparison]) -> list[np.ndarray]:
    """The finder's best guesses in each picture, as x, y and radius."""
    output = run(finder, np.stack([np.concatenate([cv2.resize(s.picture, (FINDER_SIDE, FINDER_SIDE))
                                                   for s in (c.frame, c.bare)], axis=2) for c in comparisons]))
    peaks = (functional.max_pool2d(output[:, :1], 3, 1, 1) == output[:, :1])[:, 0] & (output[:, 0] > COOLEST_LOGIT)
    found = []
    for comparison, cells, peak in zip(comparisons, output.numpy(), peaks.numpy()):
        rows, columns = peak.nonzero()
        _, across, down, size = cells[:, rows, columns]
        places = np.stack([(columns + 0.5 + across) * STRIDE, (rows + 0.5 + down) * STRIDE, 8 * np.exp(size)], axis=1)
        found.append(places * (len(comparison.frame.picture) / FINDER_SIDE) - (0.5, 0.5, 0))
    return found


def changes(now: np.ndarray, before: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """From the matches in two pictures: whether a stone was moved at all, and whether the colour there is another."""
    is_there, was_there = now[:, CONFIDENCE] == 1, before[:, CONFIDENCE] == 1
    both, unsure = is_there & was_there, (now[:, CONFIDENCE] == 0.5) | (before[:, CONFIDENCE] == 0.5)
    shift = np.linalg.norm(now[:, :RADIUS] - before[:, :RADIUS], axis=1) / now[:, RADIUS]
    unlike = np.where(now[:, COLOURLESS] + before[:, COLOURLESS] > 0, now[:, COLOURLESS] != before[:, COLOURLESS],
                      np.abs(now[:, TINT] - before[:, TINT]).max(axis=1))
    replaced = np.select([unsure, ~both, unlike > 0.2, unlike < 0.03], [np.nan, is_there != was_there, 1, 0], np.nan)
    moved = np.select([~both | (replaced == 1), shift > 0.14, shift == 0], [replaced, 1, 0], np.nan)
    return moved, replaced


def targets_at(places: np.ndarray, comparison: Comparison) -> np.ndarray:
    frame = comparison.frame
    now, unchanged = match(places, frame.stones), np.zeros(len(places))
    cover = unchanged if frame.cover is None else core_means(frame.cover, places)
    covered = np.select([cover > 0.35, cover < 0.15], [1, 0], np.nan)
    arrived, moved, replaced = unchanged, unchanged, unchanged
    if comparison.bare is not frame:
        arrived = np.where(now[:, CONFIDENCE] == 0, 0, changes(now, match(places, comparison.bare.stones))[0])
        moved, replaced = np.where(covered == 0, changes(now, match(places, comparison.settled.stones)), np.nan)
    now[now[:, CONFIDENCE] == 0.5, CONFIDENCE] = np.nan
    return np.column_stack([now, covered, arrived, moved, replaced]).astype(np.float32)


def choose_places(comparison: Comparison, proposals: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    stones, side = comparison.frame.stones, len(comparison.frame.picture)
    # Coloured stones are many and easy. A crumb, seen at a stone's size, would be a stone.
    chance = (stones[:, RADIUS] > 0.035 * side) * np.where(stones[:, COLOURLESS] == 1, 1, 0.75)
    chance[stones[:, CONFIDENCE] == 0] *= 0.8  # the finder proposes the likely ones once more
    # Clear glass that even the finder can't see would only teach the examiner to see it in bare table.
    apart = np.linalg.norm(stones[:, None, :RADIUS] - proposals[None, :, :RADIUS], axis=2).min(axis=1, initial=side)
    chance[(apart > 0.6 * stones[:, RADIUS]) & (stones[:, CONFIDENCE] > 0)] *= 0.1
    places = stones[rng.random(len(stones)) < chance, PLACE].astype(np.float64)
    strays = stones[rng.random(len(stones)) < 0.08 * chance, PLACE].astype(np.float64)
    strays[:, :RADIUS] += rng.normal(0, 0.7, (len(strays), 2)) * strays[:, RADIUS, None]
    strays[:, RADIUS] *= np.exp(rng.uniform(-1.1, 0.9, len(strays)))
    false = rng.permutation(proposals[match(proposals, stones)[:, CONFIDENCE] == 0])[:7]
    anywhere = np.array([[rng.uniform(0, side), rng.uniform(0, side), rng.uniform(7, 14)]])[:int(rng.random() < 0.3)]
    # From the side, clear glass mirrors the room and can look black. That is rare in renders, and costly to miss.
    steep = stones[(stones[:, COLOURLESS] == 1) & (np.hypot(*stones[:, SQUASH].T) > 0.3) & (chance == 1), PLACE]
    # A stone that was taken away leaves a difference much like clear glass.
    earlier = np.concatenate([comparison.bare.stones, comparison.settled.stones])
    earlier = earlier[earlier[:, CONFIDENCE] == 1, PLACE]
    left = earlier[match(earlier, stones)[:, CONFIDENCE] == 0][:4]
    places = np.concatenate([places, steep, strays, false, left, anywhere])
    # Stones and decoys are shaken alike, or the net learns which is which from how well they are centred.
    shake = rng.normal(0, 1, places.shape) * rng.uniform(0.01, 0.17, (len(places), 1))
    places += shake * places[:, RADIUS, None]
    # A crop has far more edge than a picture, so most places near it are passed over.
    margin = places[:, RADIUS, None] * (rng.random((len(places), 1)) > 0.15)
    return places[((places[:, :RADIUS] >= margin) & (places[:, :RADIUS] < side - margin)).all(axis=1)]


def patches_of(comparison: Comparison, columns: np.ndarray) -> np.ndarray:
    """`columns` are each patch's steps across and down, and its corner, as complex numbers."""
    steps = np.arange(PATCH, dtype=np.float32)
    across, down, corner = columns.astype(np.complex64).T[..., None, None]
    points = (across * steps + (down * steps[:, None] + corner)).view(np.float32).reshape(-1, PATCH, 2)
    samples = comparison.frame, comparison.bare, comparison.settled
    cuts = {key: cv2.remap(sample.picture, points, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
            for key, sample in {id(sample): sample for sample in samples}.items()}
    return cv2.merge([cuts[id(sample)] for sample in samples]).reshape(-1, PATCH, PATCH, 9)


def cut_patches(comparison: Comparison, places: np.ndarray, rng: np.random.Generator) -> Batch:
    """Patches turned and mirrored at random, and the truth in each patch's own axes."""
    targets = targets_at(places, comparison)
    telling = ~np.isnan(targets[:, CONFIDENCE]) | (targets[:, COVERED] == 1)
    places, targets = places[telling], targets[telling]
    quarters = rng.integers(4, size=len(places)) + rng.random(len(places)) * (rng.random(len(places)) < 0.6)
    turn, mirror = 1j ** quarters, rng.choice([-1, 1], len(places))
    centre = places[:, X] + 1j * places[:, Y]
    across = turn * places[:, RADIUS] / PATCH_RADIUS
    down = across * 1j * mirror
    columns = np.stack([across, down, centre - (across + down) * (PATCH - 1) / 2], axis=1)
    patches = patches_of(comparison, columns) if len(places) else np.empty((0, PATCH, PATCH, 9), np.uint8)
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
    return Sample(picture, np.concatenate([raw.stones, speck]), raw.cover)


def photographed(sequence: Sequence, face: Callable[[], Sample], rng: np.random.Generator) -> Comparison:
    severity, alone = 0.25 if rng.random() < 0.35 else 1, rng.random() < ALONE or sequence.bare is None
    if alone and rng.random() < 0.25:
        sequence = Sequence(with_speck(sequence.frame, rng))
    if not alone and rng.random() < 0.12:
        sequence = with_card(sequence, face(), rng)
    if rng.random() < 0.15:
        zoom = round(SIDE * rng.uniform(0.6, 0.9)) / SIDE
        sequence = Sequence(*(sample and zoomed(sample, zoom) for sample in vars(sequence).values()))
    return compare(sequence, rng, severity, float(alone), settled=True)


def hue_and_purity(tint: Tensor) -> Tensor:
    return tint / (tint.detach().amax(dim=1, keepdim=True).clamp(min=0) + 0.15)


def losses(output: Tensor, targets: Tensor) -> dict[str, Tensor]:
    output = output[:, :, 0, 0]
    stone = targets[:, CONFIDENCE].nan_to_num()
    coloured = stone * (1 - targets[:, COLOURLESS])

    def entropy(column: int, counts: Tensor | float = 1) -> Tensor:
        wanted = targets[:, column]
        return functional.binary_cross_entropy_with_logits(output[:, column], wanted.nan_to_num(),
                                                           counts * (~wanted.isnan()).float())

    def mean_error(got: Tensor, wanted: Tensor, counts: Tensor) -> Tensor:
        wanted = torch.where(wanted.isnan(), got.detach(), wanted)
        error = functional.smooth_l1_loss(got, wanted, reduction="none", beta=0.06).sum(dim=1)
        return (error * counts).sum() / (counts.sum() + 1)

    tint, true_tint = hue_and_purity(output[:, TINT] + 0.5), hue_and_purity(targets[:, TINT])
    return {
        "stone": 2.5 * entropy(CONFIDENCE, 1 + 0.7 * coloured),  # renders are rich in decoys
        "colourless": 3.5 * entropy(COLOURLESS, stone),
        "covered": 1.5 * entropy(COVERED),
        "arrived": 1.5 * entropy(ARRIVED),
        "moved": entropy(MOVED),
        "replaced": 2 * entropy(REPLACED),
        "tint": mean_error(output[:, TINT] + 0.5, targets[:, TINT], (stone + coloured) / 2),
        "hue": 1.5 * mean_error(tint - tint.roll(1, 1), true_tint - true_tint.roll(1, 1), coloured) / 2,
        "place": mean_error(output[:, PLACE], targets[:, PLACE], stone),
        "squash": 0.7 * mean_error(output[:, SQUASH], targets[:, SQUASH], stone),
    }


def metrics(output: Tensor, targets: Tensor) -> dict[str, Tensor]:
    said = output[:, :, 0, 0] > 0
    real, diamond, arrived = (targets[:, column] == 1 for column in (CONFIDENCE, COLOURLESS, ARRIVED))
    right = said[:, CONFIDENCE] & (said[:, COLOURLESS] == diamond)
    return {"coloured stones right": right[real & ~diamond & ~arrived],
            "diamonds right": right[real & diamond & ~arrived],
            "coloured stones right, beside the bare table": right[real & ~diamond & arrived],
            "diamonds right, beside the bare table": right[real & diamond & arrived],
            "decoys taken": said[targets[:, CONFIDENCE] == 0, CONFIDENCE],
            "decoys taken as arrived": said[targets[:, CONFIDENCE] == 0, ARRIVED],
            "covers noticed": said[targets[:, COVERED] == 1, COVERED],
            "covers invented": said[targets[:, COVERED] == 0, COVERED],
            "replacements noticed": said[targets[:, REPLACED] == 1, REPLACED],
            "replacements invented": said[targets[:, REPLACED] == 0, REPLACED]}


def task(library: Library, finder: nn.Module) -> Task:
    shares: dict[Callable[[np.random.Generator], Sample], int] = {
        library.clutter: 18, library.far_table: 2, library.busy_table: 14, library.cloth: 10, library.surface: 1,
        partial(random_card, library): 4}
    empties = [source for source, share in shares.items() for _ in range(share)]

    def batches(rng: np.random.Generator) -> Iterator[Batch]:
        finder.eval()
        face = partial(card_face, library, [random_print(rng) for _ in range(40)], rng)
        while True:
            # One picture leaves far more doubt about an empty table than two do.
            sequences = [unchanging(source(rng)) if rng.random() < 0.35 else Sequence(source(rng))
                         for source in empties]
            sequences += [library.stones(rng) for _ in range(115)]
            comparisons = [photographed(sequence, face, rng) for sequence in sequences]
            cuts = [cut_patches(comparison, choose_places(comparison, proposals, rng), rng)
                    for comparison, proposals in zip(comparisons, proposals_of(finder, comparisons))]
            patches, targets = (np.concatenate(part) for part in zip(*cuts))
            order = rng.permutation(len(patches))
            for chosen in order[:len(order) - len(order) % BATCH].reshape(-1, BATCH):
                yield patches[chosen], targets[chosen]

    return Task(batches, losses, metrics)
