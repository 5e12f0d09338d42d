"""Fits the logistic regression that turns the examiner's score and its context into the probability of a stone."""
import argparse
import hashlib
import json
import os
import subprocess
import tempfile
from pathlib import Path

import cv2
import numpy as np

from camera import photograph
from samples import CONFIDENCE, RADIUS, match, read_render

FIRST_SEED = 800_000_000  # neither training nor measuring uses these
TABLES = 640
BARE_EVERY = 3  # tables, one is also shown with no stone on it
BARE_WEIGHT = 0.4  # Many kinds of bare table must be seen, but in use a table is seldom bare.
MOST_DISCOUNT = 2  # nats: the examiner is less sure of real stones than of renders, so the fit must allow for that
RIDGE = 1.0
BANDS = [0, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 1]


def run(*command: str | Path, given: str = "") -> bytes:
    # Importing cv2 may point this at conda's libraries, which the programs were not built with.
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    return subprocess.run(command, input=given.encode(), check=True, stdout=subprocess.PIPE, env=environment).stdout


def examples(build: Path, materials: Path, seeds: range, scratch: Path) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each candidate on these tables: its features, whether it is a stone, and its weight in the fit."""
    run(build / "molus-simulate", "stills", scratch, "--raw", "--framing=small", f"--seed={seeds.start}",
        f"--count={len(seeds)}", "--materials", materials)
    renders = [scratch / f"{seed}.json" for seed in seeds]
    renders += [scratch / f"{seed}-bare.png" for seed in seeds[::BARE_EVERY]]
    rng, truths = np.random.default_rng(seeds.start), []
    for path in renders:
        sample = read_render(path)
        cv2.imwrite(str(path.with_suffix(".bmp")), photograph(sample.picture, rng))
        truths.append(sample.stones)
    discounts = [*rng.uniform(0, MOST_DISCOUNT, len(seeds)), *[0] * (len(renders) - len(seeds))]
    listing = "".join(f"{discount} {path.with_suffix('.bmp')}\n" for discount, path in zip(discounts, renders))
    lines = run(build / "molus-features", given=listing).splitlines()
    pictures = [(json.loads(line), stones) for line, stones in zip(lines, truths)]
    features = np.array([each["features"] for found, _ in pictures for each in found])
    labels = np.concatenate([match(np.array([each["place"] for each in found]).reshape(-1, RADIUS + 1),
                                   stones)[:, CONFIDENCE] for found, stones in pictures])
    shares = np.array([1 if index < len(seeds) else BARE_WEIGHT for index, (found, _) in enumerate(pictures)
                       for _ in found])
    return features[labels != 0.5], labels[labels != 0.5], shares[labels != 0.5]


def probabilities(features: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-(features @ weights).clip(-30, 30)))


def fitted(features: np.ndarray, labels: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """By Newton's method."""
    weights = np.zeros(features.shape[1])
    for _ in range(25):
        said = probabilities(features, weights)
        curvature = (features.T * (shares * said * (1 - said))) @ features + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (shares * (labels - said)) - RIDGE * weights)
    return weights


def reliability(said: np.ndarray, labels: np.ndarray) -> dict[str, str]:
    """For each band of probability, how many of its candidates are stones."""
    bands = np.digitize(said, BANDS[1:-1])
    return {f"{low} to {high}": f"{labels[bands == band].sum():.0f} of {(bands == band).sum()}"
            for band, (low, high) in enumerate(zip(BANDS, BANDS[1:]))}


def write_calibration(build: Path, materials: Path, model: Path, tables: int) -> None:
    """Fits on so many tables, and checks the fit on a third as many."""
    fitting = range(FIRST_SEED, FIRST_SEED + tables)
    with tempfile.TemporaryDirectory() as scratch:
        weights = fitted(*examples(build, materials, fitting, Path(scratch))).round(3)
        features, labels, _ = examples(build, materials, range(fitting.stop, fitting.stop + tables // 3 + 1),
                                       Path(scratch))
    nets = {path.stem: hashlib.sha256(path.read_bytes()).hexdigest() for path in sorted(model.glob("*.onnx"))}
    record = {"weights": weights.tolist(), "tables": tables, "nets": nets,
              "stones, on tables kept back": reliability(probabilities(features, weights), labels)}
    (model / "calibration.json").write_text(json.dumps(record, indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with molus-simulate, and molus-features with this model")
    parser.add_argument("materials", type=Path, help="the folder of real textures that training gathered")
    parser.add_argument("model", type=Path, help="the folder of the nets, where calibration.json goes")
    parser.add_argument("--tables", type=int, default=TABLES)
    write_calibration(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
