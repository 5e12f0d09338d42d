#!/usr/bin/env python3
"""Measures the peak memory and the CPU time of `molus watch` on 720p footage, and on ten times as much.

The footage repeats the demo's foul and its putting right. That leaves the table as it was, so the game can go on for
any length of time. Exits with 1 if a budget is broken.
"""
import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

DEMO = Path(__file__).resolve().parents[2] / "datasets/demo"
MOST_MEGABYTES = 150
MOST_GROWTH = 1.05
REPEATS = 5
TIMES = 10


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(*command: object) -> Cost:
    words = [str(word) for word in command]
    with subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(words)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def cut_out_foul(molus: Path, folder: Path) -> None:
    """Writes foul.mp4, and game.json with the moves that came before it."""
    told = subprocess.run([molus, "demo", "--json"], capture_output=True, check=True).stdout
    events = [e for e in map(json.loads, told.splitlines()) if e["event"] in ("move", "illegal", "restored")]
    foul = [e["event"] for e in events].index("illegal")
    start, end = events[foul - 1]["t"] + 0.5, events[foul + 1]["t"] + 0.5
    cost_of("ffmpeg", "-v", "error", "-ss", start, "-to", end, "-i", DEMO / "demo.mp4", "-preset", "veryfast",
            folder / "foul.mp4")
    game = json.loads((DEMO / "demo.game.json").read_text())
    (folder / "game.json").write_text(json.dumps(game | {"moves": game["moves"][:foul]}))


def measure(molus: Path, folder: Path, times: int) -> Cost:
    film = folder / f"{times}.mp4"
    cost_of("ffmpeg", "-v", "error", "-stream_loop", REPEATS * times - 1, "-i", folder / "foul.mp4", "-c", "copy", film)
    watch = cost_of(molus, "watch", film, "--game", folder / "game.json", "--resume", "--json")
    decode = cost_of("ffmpeg", "-v", "error", "-threads", 1, "-i", film, "-pix_fmt", "bgr24", "-f", "null", "-")
    print(f"{times:2}× footage: {watch.megabytes:.0f} MB at the peak, {watch.seconds:.2f} s of CPU, "
          f"{watch.seconds / decode.seconds:.2f} times what ffmpeg needs to decode it")
    return watch


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--molus", type=Path, default=Path("build/molus"))
    molus = parser.parse_args().molus
    with tempfile.TemporaryDirectory() as folder:
        cut_out_foul(molus, Path(folder))
        short, long = (measure(molus, Path(folder), times) for times in (1, TIMES))
    budgets = {
        f"under {MOST_MEGABYTES} MB": max(short.megabytes, long.megabytes) < MOST_MEGABYTES,
        "the same memory": long.megabytes <= MOST_GROWTH * short.megabytes,
        f"at most {TIMES} times the CPU": long.seconds <= TIMES * short.seconds,
    }
    for name, kept in budgets.items():
        print(f"{name}: {'yes' if kept else 'NO'}")
    return 0 if all(budgets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
