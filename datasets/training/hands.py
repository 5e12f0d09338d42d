"""Teaches the hands net to mark hands, arms and sleeves, where a stone's radius is about 3 pixels."""
from collections.abc import Iterator

import cv2
import numpy as np
from torch import Tensor
from torch.nn import functional

import arms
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


def any_ground(library: Library, rng: np.random.Generator) -> Batch:
    if rng.random() < 0.4:
        return bare_ground(library, rng), np.zeros((HEIGHT, WIDTH), np.uint8)
    sample = library.render("wide", rng)
    assert sample.cover is not None
    return sample.picture, sample.cover


def rendered_arm(library: Library, rng: np.random.Generator) -> np.ndarray:
    """Cut from its own table, so that tables are not learnt by heart."""
    sample = library.render("wide", rng)
    return cv2.merge([cv2.GaussianBlur(recoloured(sample.picture, rng), (3, 3), rng.uniform(0.2, 1)), sample.cover])


def drawn_out(picture: np.ndarray, right: int, bottom: int) -> np.ndarray:
    """As at run time, where a picture is filled up to a whole number of the net's coarsest cells."""
    return cv2.copyMakeBorder(picture[:HEIGHT - bottom, :WIDTH - right], 0, bottom, 0, right,
                              cv2.BORDER_REPLICATE | cv2.BORDER_ISOLATED)


def example(library: Library, real_arms: list[np.ndarray], rng: np.random.Generator) -> Batch:
    picture, cover = any_ground(library, rng)
    if rng.random() < 0.2:
        picture = with_glare(picture, rng)
    if rng.random() < 0.12:
        picture = cv2.convertScaleAbs(picture, alpha=rng.uniform(0.2, 0.6))
    if rng.random() < (0.25 if cover.any() else 0.8):
        real = rng.random() < 0.75
        arm = (arms.reaching_in(real_arms[rng.integers(len(real_arms))], (WIDTH, HEIGHT), rng) if real else
               rendered_arm(library, rng))
        outline = cv2.extractChannel(arm, 3)
        if rng.random() < 0.12 and outline.any() and not cover.any():  # only shape and shading tell it from the table
            own = np.array(cv2.mean(arm, outline)[:3])
            picture = dyed(picture, own * np.exp(rng.normal(0, 0.15) + rng.normal(0, 0.04, 3)))
        if rng.random() < 0.75:
            picture = arms.shaded(picture, outline, rng)
        if rng.random() < 0.85:  # or else only its shadow is in view
            picture, cover = arms.laid_over(picture, arm), cv2.max(cover, outline)
    picture = photograph(recoloured(picture, rng) if rng.random() < 0.15 else picture, rng, 0.35)
    if (flip := int(rng.integers(-1, 3))) != 2:
        picture, cover = cv2.flip(picture, flip), cv2.flip(cover, flip)
    if rng.random() < 0.2:
        right, bottom = map(int, rng.integers(32, size=2))
        picture, cover = drawn_out(picture, right, bottom), drawn_out(cover, right, bottom)
    return picture, cv2.resize(cover, (WIDTH // 2, HEIGHT // 2), interpolation=cv2.INTER_AREA)


def logits_of(output: Tensor) -> Tensor:
    return functional.pixel_shuffle(output, 2)[:, 0]


def losses(output: Tensor, cover: Tensor) -> dict[str, Tensor]:
    return {"cover": functional.binary_cross_entropy_with_logits(logits_of(output), cover / 255)}


def verdicts(output: Tensor, cover: Tensor) -> dict[str, Tensor]:
    marked = logits_of(output) > 0
    return {"arm marked": marked[cover > 192], "table marked": marked[cover < 64]}


def course(library: Library, tailor: np.random.Generator) -> Course:
    real_arms = [arms.random_arm(library.cut_hands, library.cloths, tailor)
                 for _ in range(len(library.renders["wide"]) // 2 + 1)]

    def batches(rng: np.random.Generator) -> Iterator[Batch]:
        while True:
            pictures, covers = zip(*(example(library, real_arms, rng) for _ in range(BATCH)))
            yield np.stack(pictures), np.stack(covers)

    return Course(batches, losses, verdicts)
