"""Measures the built page in Chromium: strain.py SITE memory|slowed|slowed-window"""

import json
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from device import CODE, Device, Host

DEMO = Path(__file__).parents[3] / "datasets/demo"


def page_process(phone):
    """The renderer with the most threads has the page and its workers."""
    browser = psutil.Process(phone.browser.service.process.pid)
    return max((each for each in browser.children(recursive=True) if "--type=renderer" in " ".join(each.cmdline())),
               key=psutil.Process.num_threads)


def enter_demo_cards(phone):
    for player in json.loads((DEMO / "demo.game.json").read_text())["players"]:
        card = player["cards"][0]
        cells = [f"{x},{y}" for y, row in enumerate(card["shape"]) for x, mark in enumerate(row) if mark == "X"]
        phone.draw_card(cells, card["colours"])
        phone.tap("confirm")


def memory(host, scratch):
    """Ten games, each refereed from the demo's film and stored with its pictures."""
    phone = Device(scratch, "use-fake-device-for-media-stream", "deny-permission-prompts")
    with phone.browser:
        phone.browser.get(host.url)
        phone.tap("no_camera", "menu", "menu.camera", "open_film")
        phone.file_chooser().send_keys(str(DEMO.resolve() / "demo.mp4"))
        phone.wait_for("camera_advice")
        phone.tap("close")
        for game in range(1, 11):
            phone.tap("starts:1", "starts:0", "next", "aimed")
            enter_demo_cards(phone)
            phone.tap("start")
            phone.wait_for("foul")
            phone.wait_for("ending", "Player 1")
            program = phone.run("return (await import('./program.js')).program.HEAPU8.findLastIndex(Boolean)")
            print(f"game {game}: the program has used {program >> 20} MB; the page's whole process "
                  f"{page_process(phone).memory_full_info().pss >> 20} MB", flush=True)
            phone.tap("new_game")


def verdicts(lines):
    return [re.sub(r',"t":[\d.]+', "", line) for line in lines if not line.startswith('{"event":"state"')]


def filming_the_demo(scratch, lead_seconds):
    film = scratch / "camera.mjpeg"
    held = f"start_mode=clone:start_duration={lead_seconds}:stop_mode=clone:stop_duration=40"
    subprocess.run(["ffmpeg", "-v", "error", "-i", DEMO / "demo.mp4", "-q:v", "4", "-vf", f"fps=30,tpad={held}", film],
                   check=True)
    return Device(scratch, "use-fake-ui-for-media-stream", "use-fake-device-for-media-stream",
                  f"use-file-for-fake-video-capture={film}")


def slow_down(phone, seconds):
    """DevTools throttle only a page's own thread. So the whole process is stopped for three quarters of the time."""
    process = page_process(phone)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        process.send_signal(signal.SIGSTOP)
        time.sleep(0.018)
        process.send_signal(signal.SIGCONT)
        time.sleep(0.006)


def slowed(host, scratch):
    phone = filming_the_demo(scratch, 0)
    expected = verdicts((DEMO / "demo.events.jsonl").read_text().splitlines())
    with phone.browser:
        phone.run_first("window.told = []; console.log = (line) => told.push(line);")
        phone.browser.get(host.url + "?game=demo.game.json")
        phone.until(lambda: phone.run("return window.told?.length"), "the first event")
        slow_down(phone, 60)
        told = verdicts(phone.run("return told"))
    print(f"{len(told)} verdicts, {'as expected' if told == expected else f'NOT as expected: {told}'}")
    return int(told != expected)


def slowed_window(host, scratch):
    """The same as people play it, with the picture to paint and the game to store."""
    phone = filming_the_demo(scratch, 30)
    with phone.browser:
        phone.browser.get(host.url)
        phone.tap("starts:0", "next", "aimed")
        enter_demo_cards(phone)
        phone.tap("start")
        slow_down(phone, 80)
        phone.wait_for("ending", "Player 1")
        phone.tap("menu", "menu.past_games", "game:0", "show_cards", *CODE, "export")
        exported = phone.until(lambda: list(phone.downloads.glob("*.json")), "the download")
        moves = json.loads(exported[0].read_text())["moves"]
    events = map(json.loads, (DEMO / "demo.events.jsonl").read_text().splitlines())
    expected = [event["move"] for event in events if event["event"] == "move"]
    print(f"{len(moves)} moves, {'as expected' if moves == expected else f'NOT as expected: {moves}'}")
    return int(moves != expected)


if __name__ == "__main__":
    measure = {"memory": memory, "slowed": slowed, "slowed-window": slowed_window}[sys.argv[2]]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        sys.exit(measure(Host(sys.argv[1], Path(folder)), Path(folder)))
