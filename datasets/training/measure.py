"""Measures `molus scan` on fresh renders of whole tables, passed through a random camera."""
import argparse
import copy
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from camera import photograph
from samples import COLOURLESS, CONFIDENCE, RADIUS, Sample, read_render

FIRST_SEED = 900_000_000  # training never uses these
ALL_IS_WELL = b"I can see the table well."


def tally(sample: Sample, found: list[dict]) -> Counter[str]:
    """Stones cut by the picture's edge count neither way."""
    def inside(place: np.ndarray, radius: float) -> bool:
        return bool((place > radius).all() and (place < np.array(sample.picture.shape[1::-1]) - radius).all())

    counts: Counter[str] = Counter()
    left = list(found)
    for stone in sample.stones[sample.stones[:, CONFIDENCE] > 0]:
        same = next((f for f in left if np.linalg.norm(stone[:RADIUS] - f["px"]) < 0.9 * stone[RADIUS]), None)
        if same:
            left.remove(same)
        if stone[CONFIDENCE] == 1 and inside(stone[:RADIUS], stone[RADIUS]):
            kind = "diamonds" if stone[COLOURLESS] else "coloured"
            right = same is not None and (same["colour"] == "diamond") == bool(stone[COLOURLESS])
            counts.update({"stones": 1, "found": int(same is not None), kind: 1, f"{kind} right": int(right)})
    counts["invented"] = sum(inside(np.array(f["px"]), f["radius"]) for f in left)
    return counts


def scan(build: Path, picture: Path, *flags: str) -> bytes:
    return subprocess.run([build / "molus", "scan", picture, *flags], check=True, capture_output=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with molus and molus-simulate")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--unseen", action="store_true", help="use the tables and stones that training leaves out")
    parser.add_argument("--bare", action="store_true", help="give scan a picture of the bare table too")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    rng, grain = np.random.default_rng(0), np.random.default_rng(1)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([args.build / "molus-simulate", "stills", scratch, "--raw", "--framing=whole",
                        f"--seed={FIRST_SEED}", f"--count={args.count}", *["--unseen"] * args.unseen], check=True)
        for labels in sorted(Path(scratch).glob("*.json")):
            sample, picture = read_render(labels), labels.with_suffix(".bmp")
            bare, flags = labels.with_name(f"{labels.stem}-bare.png"), []
            if args.bare:  # through the same camera, a moment earlier
                cv2.imwrite(str(bare), photograph(read_render(bare).picture, copy.deepcopy(rng), grain=grain))
                flags = ["--bare", str(bare)]
            cv2.imwrite(str(picture), photograph(sample.picture, rng, grain=grain if args.bare else None))
            one = tally(sample, json.loads(scan(args.build, picture, "--json", *flags))["stones"])
            counts.update(one)
            if ALL_IS_WELL in scan(args.build, picture, "--language=en", *flags):
                misread = one["invented"] > 0 or one["diamonds right"] + one["coloured right"] < one["stones"]
                counts.update({"pictures called well": 1, "misread": int(misread)})
    for part, whole in (("found", "stones"), ("invented", "stones"), ("diamonds right", "diamonds"),
                        ("misread", "pictures called well")):
        print(f"{part}: {counts[part]} for {counts[whole]} {whole}, {100 * counts[part] / max(counts[whole], 1):.1f}%")


if __name__ == "__main__":
    main()
