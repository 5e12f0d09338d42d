"""Referees the films of `molus-simulate games` with `molus watch`, and compares the events with each film's truth."""
import argparse
import json
import re
import statistics
import subprocess
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

Event = dict[str, Any]

ENDINGS = {"win", "eliminated", "draw"}
VERDICTS = ENDINGS | {"move", "illegal", "restored", "symbol", "last_round"}
EARLIEST, LATEST = -3, 10  # seconds from the true moment, within which an event counts as told


@dataclass
class Result:
    missed: list[Event]
    invented: list[Event]
    delays: list[float]  # of the moves
    finished: bool


def move_of(event: Event, quarters: int) -> tuple[list[str], set[complex]]:
    """Which way is x is the referee's choice, so its cells may be turned."""
    words = event.get("move", "") if event["event"] == "move" else ""
    return (re.findall("[a-z]+", words),
            {complex(int(x), int(y)) * 1j ** quarters for x, y in re.findall(r"(-?\d+),(-?\d+)", words)})


def agree(true: Event, told: Event, quarters: int) -> bool:
    return (all(true.get(key) == told.get(key) for key in ("event", "reason"))
            and (true.get("anyone") or true.get("player") == told.get("player"))
            and move_of(true, 0) == move_of(told, quarters) and EARLIEST <= told["t"] - true["t"] <= LATEST)


def pairs_of(true: list[Event], told: list[Event]) -> dict[int, int]:
    """The longest common subsequence, from indices of true events to those of told ones."""
    @cache
    def longest(i: int, j: int, quarters: int) -> tuple[tuple[int, int], ...]:
        if i == len(true) or j == len(told):
            return ()
        if agree(true[i], told[j], quarters):
            return ((i, j), *longest(i + 1, j + 1, quarters))
        return max(longest(i + 1, j, quarters), longest(i, j + 1, quarters), key=len)

    best = max((longest(0, 0, quarters) for quarters in range(4)), key=len)
    return dict(best)


def compare(truth: dict[str, Any], events: list[Event]) -> Result:
    """During an accident or a blackout, only endings are judged."""
    def judged(some: list[Event]) -> list[Event]:
        return [event for event in some if event["event"] in ENDINGS or (
            event["event"] in VERDICTS and not any(start <= event["t"] <= end for start, end in truth["excused"]))]

    true, told = judged(truth["events"]), judged(events)
    pairs = pairs_of(true, told)
    lost = [i for i, event in enumerate(true) if i not in pairs and not event.get("optional")]
    invented = [event for j, event in enumerate(told) if j not in pairs.values()]
    return Result([true[i] for i in lost], invented,
                  [max(told[j]["t"] - true[i]["t"], 0) for i, j in pairs.items() if true[i]["event"] == "move"],
                  all(i < len(true) - 3 for i in lost) and all(event["event"] not in ENDINGS for event in invented))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("molus", type=Path, help="the program")
    parser.add_argument("films", type=Path, help="the folder of films")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    delays: list[float] = []
    for path in sorted(args.films.glob("*.truth.json")):
        stem, truth = str(path).removesuffix(".truth.json"), json.loads(path.read_text())
        lines = subprocess.run([args.molus.resolve(), "watch", f"{stem}.mp4", "--game", f"{stem}.game.json", "--json"],
                               check=True, stdout=subprocess.PIPE).stdout.splitlines()
        result = compare(truth, [json.loads(line) for line in lines])
        kinds = [event["event"] for event in result.invented]
        counts.update({"games": 1, "clean": int(not result.missed and not kinds), "finished": int(result.finished),
                       "false fouls": kinds.count("illegal"), "false endings": sum(kind in ENDINGS for kind in kinds)})
        delays += result.delays
        if result.missed or kinds:
            print(f"{Path(stem).name} ({', '.join(truth['happens'])}): missed {result.missed[:1]}, "
                  f"invented {result.invented[:1]}", flush=True)
    if len(delays) < 2:
        parser.error(f"{args.films} holds no films whose moves were told")
    print(", ".join(f"{count} {name}" for name, count in counts.items()))
    print(f"delay of moves: median {statistics.median(delays):.2f} s, "
          f"95th percentile {statistics.quantiles(delays, n=20)[-1]:.2f} s")


if __name__ == "__main__":
    main()
