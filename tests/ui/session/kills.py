"""Kills a session at random moments of a filmed game, and checks that whatever it had told is there on resuming."""

import argparse
import json
import random
import signal
import subprocess
import tempfile
import time
from pathlib import Path

DEMO = Path(__file__).resolve().parents[3] / "datasets" / "demo"


def events_in(lines):
    """A table put right is told of, but is no part of the game."""
    events = [json.loads(line) for line in lines if line.startswith("{")]
    return [event for event in events if event["event"] != "restored"]


def kill_once(driver, luck, most_events):
    """The number of events that had been told, and the number that were found."""
    with tempfile.TemporaryDirectory() as folder:
        film = [driver, folder, "film", DEMO / "demo.mp4", DEMO / "demo.game.json"]
        with subprocess.Popen(film, stdout=subprocess.PIPE, text=True) as game:
            lines = [game.stdout.readline() for _ in range(1 + luck.randint(0, most_events))]
            # The likeliest time to lose a move is the instant after it was told.
            time.sleep(luck.choice([0, luck.uniform(0, 0.3), luck.uniform(0, 0.3)]))
            game.kill()
            told = events_in(lines + game.stdout.readlines())
        assert game.returncode == -signal.SIGKILL, f"the session ended by itself, with {game.returncode}"

        resumed = subprocess.run([driver, folder, "resume"], stdout=subprocess.PIPE, text=True, check=True)
        found = events_in(resumed.stdout.splitlines())
        assert found[:len(told)] == told, f"told {told}, but found {found}"
        return len(told), len(found)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("driver", help="the session_driver program")
    parser.add_argument("--kills", type=int, default=4)
    parser.add_argument("--most-events", type=int, default=4, help="to wait for before a kill")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    luck = random.Random(arguments.seed)
    counts = [kill_once(arguments.driver, luck, arguments.most_events) for _ in range(arguments.kills)]
    told = sum(count for count, _ in counts)
    assert told > 0, "nothing was ever told"
    print(f"{len(counts)} kills: all {told} events told were there on resuming, "
          f"and {sum(found for _, found in counts) - told} more that had not yet been told")


if __name__ == "__main__":
    main()
