"""Labelled pictures: renders, photographs with no stone in them, and corrected samples of real stones."""
import functools
import gzip
import json
import math
import os
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

SIDE = 176  # of a close render
LONGEST_LINE, LARGEST_REPORT = 4 << 20, 256 << 20  # bytes
X, Y, RADIUS, CONFIDENCE, COLOURLESS = range(5)
TINT, SQUASH, COLUMNS = slice(5, 8), slice(8, 10), 10
NAMED_TINTS = {
    "red": (0.8, 0.1, 0.1), "orange": (0.95, 0.5, 0.1), "yellow": (0.92, 0.82, 0.15), "green": (0.15, 0.6, 0.22),
    "blue": (0.15, 0.3, 0.8), "purple": (0.45, 0.17, 0.58), "pink": (0.93, 0.55, 0.68), "brown": (0.42, 0.25, 0.13),
    "white": (0.92, 0.92, 0.92), "grey": (0.5, 0.5, 0.5), "black": (0.1, 0.1, 0.1), "diamond": (0.9, 0.9, 0.9),
}
# From a finished picture's levels to the simulator's raw ones, which keep two stops above white.
TO_RAW = np.round(255 * ((np.arange(256) / 255) ** 2.2 / 4) ** (1 / 2.4)).astype(np.uint8)


@dataclass
class Sample:
    picture: np.ndarray  # BGR
    stones: np.ndarray  # a row for each; a confidence of 0 marks a decoy, and 0.5 a stone too covered to call
    cover: np.ndarray | None = None


@dataclass
class Sequence:
    """A frame with other pictures of its table. A corrected sample has none."""
    frame: Sample
    bare: Sample | None = None
    other: Sample | None = None  # at another moment of the game
    uncovered: Sample | None = None  # the frame without the card that training laid over it


class BadSample(Exception):
    pass


def table_of(rows: list[list[float]]) -> np.ndarray:
    return np.array(rows, np.float32).reshape(-1, COLUMNS)


def read_picture(path: Path, flags: int = cv2.IMREAD_COLOR) -> np.ndarray:
    picture = cv2.imread(str(path), flags) if path.is_file() else None
    if picture is None:
        raise BadSample(f"{path} is missing, or is not a picture")
    return picture


@functools.lru_cache(maxsize=os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 4 // (4 * SIDE * SIDE))
def read_render(labels: Path) -> Sample:
    """Decoding costs as much as learning, so up to a quarter of the memory holds decoded renders."""
    picture = read_picture(labels.with_suffix(".png"), cv2.IMREAD_UNCHANGED)
    rows = [[*stone["px"], stone["radius"], stone["confidence"], stone["colourless"], *stone["tint"], *stone["squash"]]
            for stone in (json.loads(labels.read_text())["stones"] if labels.suffix == ".json" else [])]
    cover = cv2.extractChannel(picture, 3)
    return Sample(cv2.cvtColor(picture, cv2.COLOR_BGRA2BGR), table_of(rows), cover if cover.any() else None)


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


def core_means(mask: np.ndarray, places: np.ndarray) -> np.ndarray:
    """For each x, y and radius: the share of a stone's middle there that an 8-bit mask covers."""
    steps = np.array([-0.55, 0, 0.55]) * places[:, RADIUS, None]
    columns = (places[:, X, None] + steps).round().astype(int).clip(0, mask.shape[1] - 1)
    rows = (places[:, Y, None] + steps).round().astype(int).clip(0, mask.shape[0] - 1)
    return mask[rows[:, :, None], columns[:, None, :]].mean(axis=(1, 2)) / 255


def corrected_row(stone: dict[str, Any]) -> list[float]:
    x, y = stone["px"]
    if not stone["radius"] > 0:
        raise ValueError("a radius must be above 0")
    return [x, y, stone["radius"], 1, stone["colour"] == "diamond", *NAMED_TINTS[stone["colour"]], math.nan, math.nan]


def like_a_render(picture: np.ndarray, stones: np.ndarray) -> Sample:
    zoom = 12 / float(np.median(stones[:, RADIUS])) if len(stones) else 0.6
    return zoomed(Sample(cv2.LUT(picture, TO_RAW), stones), zoom)


def lines_of_report(report: Path) -> Iterator[bytes]:
    """Reports come from strangers, so one that unpacks to more than a real one can is refused."""
    with gzip.open(report) as lines:
        while line := lines.readline(LONGEST_LINE):
            if len(line) == LONGEST_LINE or lines.tell() > LARGEST_REPORT:
                raise ValueError("it unpacks to too much")
            yield line


def read_report(report: Path) -> list[Sample]:
    """The crops of the figure whose stones the players have corrected."""
    samples = []
    try:
        for line in lines_of_report(report):
            crop = json.loads(line) if line.startswith(b'{"jpeg"') else {}
            if crop.get("corrected") is True and crop["stones"]:
                picture = cv2.imdecode(np.frombuffer(bytes.fromhex(crop["jpeg"]), np.uint8), cv2.IMREAD_COLOR)
                stones = table_of([corrected_row(stone) for stone in crop["stones"]])
                if picture is None or not np.isfinite(stones[:, :CONFIDENCE]).all() or stones[:, RADIUS].min() < 2:
                    raise ValueError("a crop is damaged")
                samples.append(like_a_render(picture, stones))
    except (EOFError, KeyError, OSError, TypeError, ValueError, zlib.error, cv2.error) as error:
        raise BadSample(f"{report} is not a report of Molus's: {error!r}") from error
    return samples


def read_corrected(folder: Path) -> list[Sample]:
    """What the players corrected in reports, and the samples that a person has marked as corrected."""
    if not folder.is_dir():
        raise BadSample(f"{folder} is not a folder")
    samples = [sample for report in sorted(folder.glob("*.gz")) for sample in read_report(report)]
    for labels in sorted(folder.glob("*.json")):
        try:
            reading = json.loads(labels.read_bytes())
            if reading.get("corrected") is not True:
                continue
            stones = table_of([corrected_row(stone) for stone in reading["stones"]])
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise BadSample(f"{labels} is not a reading of stones: {error!r}") from error
        samples.append(like_a_render(read_picture(labels.with_suffix(".png")), stones))
    return samples


def zoomed(sample: Sample, zoom: float) -> Sample:
    height, width = sample.picture.shape[:2]
    size = max(round(width * zoom), 1), max(round(height * zoom), 1)
    stones = sample.stones.copy()
    stones[:, :RADIUS] = (stones[:, :RADIUS] + 0.5) * (size[0] / width, size[1] / height) - 0.5
    stones[:, RADIUS] *= zoom
    method = cv2.INTER_AREA if zoom < 0.5 else cv2.INTER_LINEAR
    return Sample(cv2.resize(sample.picture, size, interpolation=method), stones,
                  None if sample.cover is None else cv2.resize(sample.cover, size))


def cropped(sample: Sample, left: int, top: int, side: int) -> Sample:
    """Past its edges the picture is drawn out, as it is at run time."""
    shift = np.array([[1, 0, -left], [0, 1, -top]], np.float32)
    stones = sample.stones.copy()
    stones[:, :RADIUS] -= (left, top)
    return Sample(cv2.warpAffine(sample.picture, shift, (side, side), flags=cv2.INTER_NEAREST,
                                 borderMode=cv2.BORDER_REPLICATE), stones)


def cropped_anywhere(sample: Sample, side: int, rng: np.random.Generator) -> Sample:
    top, left = (round((extent - side) * rng.random()) for extent in sample.picture.shape[:2])
    return cropped(sample, left, top, side)


def redyed(picture: np.ndarray, rng: np.random.Generator, contrast: float) -> np.ndarray:
    """The same pattern in other colours, half the time as a negative."""
    grey = np.full((3, 3), 1 / 3)
    dye = contrast * (rng.choice([-1, 1]) * rng.uniform(0.6, 1.4, (3, 1)) * grey +
                      rng.uniform(0.3, 1.8) * (np.eye(3) - grey)[rng.permutation(3)])
    ground = rng.uniform(25, 225) * (1 - rng.random() ** 2 * rng.random(3))
    return cv2.transform(picture, np.column_stack([dye, ground - dye @ cv2.mean(picture)[:3]]))


def any_piece(picture: np.ndarray, zoom: float, rng: np.random.Generator) -> np.ndarray:
    """A square like a close render's, at any angle. The picture is mirrored at its edges."""
    while zoom < 0.6:
        picture, zoom = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), 2 * zoom
    middle = rng.uniform(0.2, 0.8, 2) * picture.shape[1::-1]
    place = cv2.getRotationMatrix2D(middle, rng.uniform(0, 360), zoom)
    place[:, 2] += SIDE / 2 - middle
    return cv2.warpAffine(picture, place, (SIDE, SIDE), borderMode=cv2.BORDER_REFLECT)


def unchanging(sample: Sample) -> Sequence:
    return Sequence(sample, sample, sample)


class Library:
    """Deals raw samples at random. `renders` holds the labels of each framing."""

    def __init__(self, renders: dict[str, list[Path]], materials: Path, corrected: list[Sample]) -> None:
        def read_all(kind: str, flags: int = cv2.IMREAD_COLOR) -> list[np.ndarray]:
            return [read_picture(path, flags) for path in sorted((materials / kind).iterdir())]

        self.renders = renders
        self.photos = [cv2.LUT(photo, TO_RAW) for photo in read_all("photos")]
        self.households = [cv2.LUT(photo, TO_RAW) for photo in read_all("clutter")]
        self.cutouts = read_all("cutouts", cv2.IMREAD_UNCHANGED)
        self.surfaces = read_all("surfaces")
        self.cloths = read_all("cloths")
        self.cut_hands = read_all("hands", cv2.IMREAD_UNCHANGED)
        self.corrected = corrected

    def labels(self, framing: str, rng: np.random.Generator) -> Path:
        return self.renders[framing][rng.integers(len(self.renders[framing]))]

    def render(self, framing: str, rng: np.random.Generator) -> Sequence:
        """Forwards or backwards in time."""
        first = self.labels(framing, rng)
        stills = [read_render(first), read_render(first.with_name(f"{first.stem}-later.json"))]
        now = int(rng.integers(2))
        return Sequence(stills[now], read_render(first.with_name(f"{first.stem}-bare.png")), stills[1 - now])

    def stones(self, rng: np.random.Generator) -> Sequence:
        # A handful of real samples must not be shown so often that they are learnt by heart.
        if rng.random() >= min(0.25, 0.02 * len(self.corrected)):
            return self.render("close", rng)
        sample = self.corrected[rng.integers(len(self.corrected))]
        if len(sample.stones) == 0 or rng.random() < 0.3:
            return Sequence(cropped_anywhere(sample, SIDE, rng))
        left, top = sample.stones[rng.integers(len(sample.stones)), :RADIUS] - rng.uniform(20, SIDE - 20, 2)
        return Sequence(cropped(sample, round(left), round(top), SIDE))

    def busy_table(self, rng: np.random.Generator) -> Sample:
        sample = read_render(self.labels("bare", rng))
        return Sample(np.ascontiguousarray(sample.picture[..., rng.permutation(3)]), sample.stones)

    def cloth(self, rng: np.random.Generator) -> Sample:
        piece = any_piece(self.cloths[rng.integers(len(self.cloths))], math.exp(rng.uniform(-1.9, 0.4)), rng)
        return Sample(cv2.LUT(redyed(piece, rng, rng.uniform(0.6, 1.8)), TO_RAW), table_of([]))

    def surface(self, rng: np.random.Generator) -> Sample:
        piece = any_piece(self.surfaces[rng.integers(len(self.surfaces))], math.exp(rng.uniform(-1.4, 0.7)), rng)
        return Sample(cv2.LUT(piece, TO_RAW), table_of([]))

    def far_table(self, rng: np.random.Generator) -> Sample:
        """Its patterns are finer than in a close render, and its stones too small to count."""
        sample = read_render(self.labels("wide", rng))
        return cropped(zoomed(sample, SIDE / len(sample.picture)), int(rng.integers(40)), 0, SIDE)

    def clutter(self, rng: np.random.Generator) -> Sample:
        photos = self.households if rng.random() < 0.5 else self.photos
        photo = Sample(photos[rng.integers(len(photos))], table_of([]))
        side = round(min(SIDE * math.exp(rng.uniform(-0.7, 1.2)), *photo.picture.shape[:2]))
        sample = zoomed(cropped_anywhere(photo, side, rng), SIDE / side)
        if rng.random() < 0.4:
            sample.picture = np.ascontiguousarray(sample.picture[..., rng.permutation(3)])
        return sample
