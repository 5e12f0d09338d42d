"""Trains the segmenter to mark covers and changes, where a stone's radius is about 3 pixels."""
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import arms
from cards import random_print
from covers import far_thing
from fitting import Batch, Task
from lighting import partly_absorbed, stale_about, under_passing_shadow
from references import Augmenter
from samples import CONFIDENCE, RADIUS, TINT, Library, Sample, Sequence, table_of, unchanging

BATCH, WIDTH, HEIGHT = 12, 160, 128


@dataclass
class CoverPool:
    """What is dear to make, and so is made once for many pictures."""
    arms: list[np.ndarray]
    prints: list[np.ndarray]


def recoloured(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Real skin comes out grey or violet on some cameras, so its shape must count for more than its colour."""
    vividness = rng.uniform(0.25, 1.2)
    return cv2.transform(picture, (np.eye(3) * vividness + (1 - vividness) / 3) * np.exp(rng.normal(0, 0.05, (3, 1))))


def with_glare(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A window's sheen on dark wood has just the colour of skin."""
    spot = cv2.resize(rng.normal(-0.6, 0.6, rng.integers(2, 6, 2)), (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
    share = spot.clip(0, 0.8).astype(np.float32)
    return cv2.blendLinear(np.full_like(picture, rng.integers(110, 170)), picture, share, 1 - share)


def dyed(picture: np.ndarray, colour: np.ndarray) -> np.ndarray:
    return cv2.transform(picture, np.diag(colour / (np.array(cv2.mean(picture)[:3]) + 1)))


def skin_coloured(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A table of cherry, beech or pink cloth must not be taken for an arm."""
    hue = 1 - rng.uniform(0.15, 0.7) * np.array([1, rng.uniform(0.45, 0.9), 0])
    return dyed(picture, rng.uniform(50, 140) * hue)


def with_board(picture: np.ndarray, board: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A board, a mat or the floor leaves strips of table as narrow as an arm."""
    anywhere = rng.uniform(0, 1, 2), rng.uniform(0.3, 1.5, 2), rng.uniform(0, 90)
    filling_the_view = rng.normal(0.5, 0.06, 2), rng.uniform(0.6, 1.1, 2), rng.normal(0, 10)
    middle, sides, turn = anywhere if rng.random() < 0.5 else filling_the_view
    box = cv2.boxPoints((middle * (WIDTH, HEIGHT), sides * (WIDTH, HEIGHT), turn))
    outline = np.zeros((HEIGHT, WIDTH), np.uint8)
    cv2.fillConvexPoly(outline, (box + rng.normal(0, 8, (4, 2))).astype(np.int32), [1])
    return cv2.copyTo(board, outline, picture.copy())


def bare_ground(library: Library, rng: np.random.Generator) -> np.ndarray:
    def piece() -> np.ndarray:
        sources = [library.surface] * 4 + [library.cloth] * 2 + [library.clutter] * 3 + [library.busy_table]
        return sources[rng.integers(len(sources))](rng).picture[:HEIGHT, :WIDTH]

    table = library.surface(rng).picture[:HEIGHT, :WIDTH] if rng.random() < 0.3 else piece()
    picture = skin_coloured(table, rng) if rng.random() < 0.45 else table
    return with_board(picture, piece(), rng) if rng.random() < 0.55 else picture


def rendered_arm(library: Library, rng: np.random.Generator) -> np.ndarray:
    """Cut from its own table, so that tables are not learnt by heart."""
    sample = library.render("wide", rng).frame
    while sample.cover is None:
        sample = library.render("wide", rng).frame
    return cv2.merge([cv2.GaussianBlur(recoloured(sample.picture, rng), (3, 3), rng.uniform(0.2, 1)), sample.cover])


def any_arm(library: Library, pool: CoverPool, ground: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    arm = (arms.reaching_in(pool.arms[rng.integers(len(pool.arms))], (WIDTH, HEIGHT), rng)
           if rng.random() < 0.7 else rendered_arm(library, rng))
    if rng.random() < 0.25:  # of the table's own hue, as a shadow is
        own = np.array(cv2.mean(arm, cv2.extractChannel(arm, 3))[:3]) + 1
        wanted = np.array(cv2.mean(ground)[:3]) * np.exp(rng.normal(-0.2, 0.25) + rng.normal(0, 0.05, 3))
        arm = cv2.transform(arm, np.diag([*(wanted / own), 1]))
    return arm


def drawn_out(picture: np.ndarray, right: int, bottom: int) -> np.ndarray:
    """As at run time, where a picture is filled up to a whole number of the net's coarsest cells."""
    return cv2.copyMakeBorder(picture[:HEIGHT - bottom, :WIDTH - right], 0, bottom, 0, right,
                              cv2.BORDER_REPLICATE | cv2.BORDER_ISOLATED)


def cover_of(sample: Sample) -> np.ndarray:
    return np.zeros((HEIGHT, WIDTH), np.uint8) if sample.cover is None else sample.cover


def under(sample: Sample, layer: np.ndarray, rng: np.random.Generator, is_cover: bool = True) -> Sample:
    outline = cv2.extractChannel(layer, 3)
    picture = arms.shaded(sample.picture, outline, rng) if is_cover and rng.random() < 0.7 else sample.picture
    return Sample(arms.laid_over(picture, layer), sample.stones,
                  cv2.max(cover_of(sample), outline) if is_cover else sample.cover)


def changed_stones(frame: Sample, settled: Sample) -> np.ndarray:
    """Discs where a stone has come, gone or been replaced. Stones under a rendered hand are not known."""
    mask = np.zeros((HEIGHT, WIDTH), np.uint8)
    for these, those in ((frame.stones, settled.stones), (settled.stones, frame.stones)):
        these = these[these[:, CONFIDENCE] > 0]
        near = np.linalg.norm(these[:, None, :RADIUS] - those[None, :, :RADIUS], axis=2) < 0.4 * these[:, RADIUS, None]
        twins = near & (np.abs(these[:, None, TINT] - those[None, :, TINT]).max(axis=2) < 0.03)
        for x, y, radius in these[~twins.any(axis=1), :RADIUS + 1]:
            cv2.circle(mask, (round(8 * x), round(8 * y)), round(8 * max(radius, 2)), [255], cv2.FILLED, shift=3)
    return mask


def any_table(library: Library, pool: CoverPool, rng: np.random.Generator) -> tuple[Sample, Sample]:
    """Now and before. What lies in both pictures is part of the table, unless it is a hand."""
    sequence: Sequence = (unchanging(Sample(bare_ground(library, rng), table_of([]))) if rng.random() < 0.25 else
                          library.render("wide", rng))
    frame = sequence.frame
    settled = (sequence.other if rng.random() < 0.8 else sequence.bare) or frame
    if settled.cover is not None and rng.random() < 0.7:
        settled = sequence.bare or settled
    if rng.random() < 0.3:
        thing = far_thing(library, pool.prints, (WIDTH, HEIGHT), rng)
        if frame.cover is None:
            frame, settled = (under(sample, thing, rng, is_cover=False) for sample in (frame, settled))
    return frame, settled


def example(library: Library, pool: CoverPool, rng: np.random.Generator) -> Batch:
    frame, settled = any_table(library, pool, rng)
    if rng.random() < 0.12:
        frame = Sample(with_glare(frame.picture, rng), frame.stones, frame.cover)
    if rng.random() < 0.25:
        frame = under(frame, far_thing(library, pool.prints, (WIDTH, HEIGHT), rng), rng)
    if rng.random() < 0.12:  # it has since been taken away
        settled = under(settled, far_thing(library, pool.prints, (WIDTH, HEIGHT), rng), rng)
    for chance in (0.6 if frame.cover is None else 0.3, 0.15):
        if rng.random() < chance:
            arm, where = any_arm(library, pool, frame.picture, rng), rng.random()
            if where < 0.2:  # only its shadow is in view, or was
                shaded = frame if where < 0.13 else settled
                shaded = Sample(arms.shaded(shaded.picture, arm[..., 3].copy(), rng), shaded.stones, shaded.cover)
                frame, settled = (shaded, settled) if where < 0.13 else (frame, shaded)
            else:
                frame = under(frame, arm, rng) if where > 0.25 else frame
                if where < 0.32:  # it was in view from the first frame on, and has stirred or gone since
                    stirred = np.column_stack([np.eye(2), rng.normal(0, 4 * rng.random(), 2)])
                    settled = under(settled, cv2.warpAffine(arm, stirred, (WIDTH, HEIGHT),
                                                            borderMode=cv2.BORDER_REPLICATE), rng)
    change = cv2.max(changed_stones(frame, settled), cover_of(settled))
    if rng.random() < 0.2:
        frame, settled = under_passing_shadow(frame, settled, rng)
    if frame.cover is not None and rng.random() < 0.15:
        settled = partly_absorbed(settled, frame, rng)
    if rng.random() < 0.3:
        settled = stale_about(settled, cover_of(frame), rng)
    augmenter = Augmenter(rng, 0.12, 0.2, 0.06)
    picture = cv2.merge([augmenter.frame(frame, 0.5).picture, augmenter.reference(settled).picture])
    if rng.random() < 0.05 and frame.cover is None:  # the first frame of a film
        picture[..., 3:], change = picture[..., :3], np.zeros_like(change)
    masks = cv2.merge([cover_of(frame), change])
    if (flip := int(rng.integers(-1, 3))) != 2:
        picture, masks = cv2.flip(picture, flip), cv2.flip(masks, flip)
    if rng.random() < 0.2:
        right, bottom = map(int, rng.integers(32, size=2))
        picture, masks = drawn_out(picture, right, bottom), drawn_out(masks, right, bottom)
    return picture, cv2.resize(masks, (WIDTH // 2, HEIGHT // 2), interpolation=cv2.INTER_AREA)


def logits_of(output: Tensor) -> tuple[Tensor, ...]:
    return functional.pixel_shuffle(output, 2).unbind(1)


def losses(output: Tensor, masks: Tensor) -> dict[str, Tensor]:
    cover_logits, change_logits = logits_of(output)
    cover, change = (masks / 255).unbind(3)
    entropy = functional.binary_cross_entropy_with_logits
    # Changed stones are a small share of the picture, and a missed one is a missed move.
    return {"cover": entropy(cover_logits, cover, pos_weight=torch.tensor(1.5)),
            "change": entropy(change_logits, change, 1 - cover, pos_weight=torch.tensor(2.0))}


def metrics(output: Tensor, masks: Tensor) -> dict[str, Tensor]:
    covered, changed = (logits > 0 for logits in logits_of(output))
    cover, change = masks.unbind(3)
    return {"cover marked": covered[cover > 192], "table marked as cover": covered[cover < 64],
            "change marked": changed[(cover < 64) & (change > 192)],
            "table marked as changed": changed[(cover < 64) & (change == 0)]}


def task(library: Library, pool_rng: np.random.Generator) -> Task:
    count = len(library.renders["wide"]) // 2 + 1
    pool = CoverPool([arms.random_arm(library.cut_hands, library.cloths, pool_rng) for _ in range(count)],
                     [random_print(pool_rng) for _ in range(count // 8 + 1)])

    def batches(rng: np.random.Generator) -> Iterator[Batch]:
        while True:
            pictures, masks = zip(*(example(library, pool, rng) for _ in range(BATCH)))
            yield np.stack(pictures), np.stack(masks)

    return Task(batches, losses, metrics)
