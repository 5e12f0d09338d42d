"""Times each feature through the commands, the window and the page: features.py MOLUS SITE [FEATURE...]

It prints a table of seconds, from the press to the result, for a small input and a large one. A game is given as the
share of a core that it takes.
"""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from interfaces import Page, Window, store
from device import CODE  # Importing interfaces puts its folder on the path.

ROOT = Path(__file__).resolve().parents[2]
DEMO = ROOT / "datasets/demo"
COLOURS = ["red", "green", "blue", "yellow"]
CARDS = [["XXXX", "X..X"], ["XXX", "X.X", "X.X"], ["XXXX", ".XX."], ["X..", "XXX", "X.X"], ["XXXXX", "..X.."],
         ["XX.", "XXX", "X.X"]]
# Each touches an earlier one. The first stays free for the move that is timed.
CELLS = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, 1), (-1, 1), (2, 0), (-2, 0), (0, 2), (1, 2), (-1, 2), (2, 1), (-2, 1),
         (1, -1), (-1, -1), (2, -1), (-2, -1), (2, 2), (-2, 2)]


def position(is_large):
    """Two players and two stones, or six and eighteen. The first player is to move, and the second is named Next."""
    names = ["Ala", "Next", "Ola", "Tom", "Eva", "Jan"][:6 if is_large else 2]
    players = [{"name": name, "cards": [{"shape": CARDS[seat], "colours": [COLOURS[seat % 4], COLOURS[seat % 4 - 1]]}]}
               for seat, name in enumerate(names)]
    moves = [f"add {COLOURS[(count + 1) % 4]} {x},{y}" for count, (x, y) in enumerate(CELLS[1:19 if is_large else 3])]
    return {"version": 1, "players": players, "moves": moves}


def stored(games, **second_player):
    people = [{"id": 1, "name": "Next", "animal": "robot", "colour": "rose", "helped": False, "computer": None,
               "games": 0, "wins": 0} | second_player]
    files = {"roster.json": json.dumps({"version": 1, "last_id": 1, "people": people})}
    for number, game in enumerate(games, 1):
        setup = {key: value for key, value in game.items() if key != "moves"} | {"started": number}
        lines = [setup] + [{"time": number, "entry": move} for move in game["moves"]]
        files[f"games/{number:06}-0000abcd/journal.jsonl"] = "".join(json.dumps(line) + "\n" for line in lines)
    return files


def with_players(files, count):
    """Without these files, the first launch would migrate every game."""
    players = {"version": 1, "players": [{"id": 0, "computer": None, "drew": False, "not_theirs": []}] * count}
    return files | {name.replace("journal.jsonl", "players.json"): json.dumps(players)
                    for name in files if name.endswith("journal.jsonl")}


def past(is_large):
    game = position(True)
    games = [game | {"moves": game["moves"] + ["abandon"]}] * (500 if is_large else 5)
    return with_players(stored(games), len(game["players"]))


def seconds(act):
    start = time.monotonic()
    act()
    return f"{time.monotonic() - start:.2f}"


def until(screen, press, sign, text=""):
    """`wait_for` would also wait out the guard against double taps, though the result is there to see."""
    def is_shown():
        shown = screen.screen()
        return sign in shown and text in str(shown[sign])

    return seconds(lambda: (press(), screen.until(is_shown, sign)))


def converted(source, scratch, name, *options):
    subprocess.run(["ffmpeg", "-v", "error", "-i", source, *options, scratch / name], check=True)
    return scratch / name


def photo(source, scratch, is_large, *options):
    return converted(source, scratch, "photo.jpg", "-update", "1", "-q:v", "3",
                     "-vf", f"scale={4000 if is_large else 1280}:-2", *options)


def film(scratch, is_large):
    return converted(DEMO / "demo.mp4", scratch, "film.mp4", "-vf", f"scale=-2:{1080 if is_large else 480}",
                     "-preset", "ultrafast")


class Commands:
    def __init__(self, molus, scratch, is_large):
        self.molus, self.scratch, self.is_large = molus, scratch, is_large

    def run(self, *arguments, files=None):
        environment = store(self.scratch, files or {})
        return seconds(lambda: subprocess.run([self.molus, *arguments], env=environment, check=True,
                                              capture_output=True))

    def game_file(self):
        (self.scratch / "game.json").write_text(json.dumps(position(self.is_large)))
        return self.scratch / "game.json"

    def start_up(self):
        return self.run("judge", self.game_file())

    def first_look(self):
        return self.run("scan", photo(DEMO / "demo.mp4", self.scratch, self.is_large, "-ss", "40", "-frames:v", "1"))

    def game(self):
        video = film(self.scratch, self.is_large)
        length = float(subprocess.check_output(["ffprobe", "-v", "error", "-show_entries", "format=duration",
                                                "-of", "csv=p=0", video]))
        before = os.times()
        self.run("watch", video, "--game", DEMO / "demo.game.json")
        return f"{(sum(os.times()[2:4]) - sum(before[2:4])) / length:.0%}"

    def hint(self):
        return "none"

    def computer_move(self):
        return self.run("suggest", self.game_file())

    def past_games(self):
        return self.run("games", files=past(self.is_large))

    def reading_cards(self):
        return self.run("cards", photo(ROOT / "tests/ui/web/box.jpg", self.scratch, self.is_large))


class Screens:
    def __init__(self, opener, scratch, is_large):
        self.opener, self.scratch, self.is_large = opener, scratch, is_large

    def launched(self, files):
        screen = self.opener(files)
        screen.launch()
        return screen

    def start_up(self):
        screen = self.opener(past(self.is_large))
        return until(screen, screen.launch, "next")

    def first_look(self):
        video = film(self.scratch, self.is_large)
        screen = self.launched({})
        screen.tap("menu", "menu.camera")
        return until(screen, screen.choose_source(video), "camera_advice")

    def game(self):
        video = film(self.scratch, self.is_large)
        screen = self.launched(stored([json.loads((DEMO / "demo.game.json").read_text()) | {"moves": []}]))
        screen.tap("resume", "menu", "menu.camera")
        screen.choose_source(video)()
        screen.tap(*CODE, "close")
        start, before = time.monotonic(), sum(screen.process().cpu_times()[:2])
        while "ending" not in screen.screen():
            assert time.monotonic() - start < 200, "the game did not end"
            time.sleep(1)
        return f"{(sum(screen.process().cpu_times()[:2]) - before) / (time.monotonic() - start):.0%}"

    def after_a_move(self, files, *sign):
        screen = self.launched(files)
        screen.tap("resume", "pool:red")
        screen.wait_for("cell:0,-1")
        return until(screen, lambda: screen.tap("cell:0,-1"), *sign)

    def hint(self):
        return self.after_a_move(stored([position(self.is_large) | {"open_cards": True}], helped=True), "arrows")

    def computer_move(self):
        return self.after_a_move(stored([position(self.is_large)], computer="strong"), "laid")

    def past_games(self):
        screen = self.launched(past(self.is_large))
        screen.tap("menu")
        screen.reach("menu.past_games")
        return until(screen, lambda: screen.tap("menu.past_games"), "game:0")

    def reading_cards(self):
        picture = photo(ROOT / "tests/ui/web/box.jpg", self.scratch, self.is_large)
        screen = self.launched({})
        screen.go_to_box()
        return until(screen, screen.choose_photo(picture), "cards_read", "18")


def measure(feature, kind, program, is_large):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, contextlib.ExitStack() as opened:
        scratch = Path(folder)

        def opener(files):
            screen = opened.enter_context(contextlib.closing(kind(program, scratch, files)))
            screen.poll_seconds = 0.005
            return screen

        interface = Commands(program, scratch, is_large) if kind is Commands else Screens(opener, scratch, is_large)
        return getattr(interface, feature)()


def main(molus, site, *features):
    interfaces = [(Commands, Path(molus).resolve()), (Window, Path(molus).resolve()), (Page, site)]
    print("| | Command | Window | Page |\n|---|---|---|---|")
    for feature in features or ("start_up", "first_look", "game", "hint", "computer_move", "past_games",
                                "reading_cards"):
        cells = [", ".join(measure(feature, *interface, is_large) for is_large in (False, True))
                 for interface in interfaces]
        print(f"| {feature.replace('_', ' ')} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
