"""Four phones in real Chromium join a real session, enter their cards, and follow the demo's film."""

import argparse
import contextlib
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

DEMO = Path(__file__).resolve().parents[3] / "datasets" / "demo"
NAMES = ["Żaneta", "<img src=x onerror=alert(1)>", "-rf \"O'Hara\" &amp;", "Ula"]
LANGUAGES = 1 + len(list((Path(__file__).parents[3] / "datasets/languages").glob("*.po")))
SCREEN = {"width": 390, "height": 760, "pixelRatio": 1, "touch": False}


def open_chromium(profile):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "disable-dev-shm-usage", f"user-data-dir={profile}"]:
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": SCREEN})
    options.add_experimental_option("prefs", {"intl.accept_languages": "en"})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Phone:
    """A browser of its own, at phone size."""

    def __init__(self, chromium, url, pictures):
        self.chromium = chromium
        self.pictures = pictures
        chromium.get(url)

    def until(self, condition):
        return WebDriverWait(self.chromium, 90, 0.05, [StaleElementReferenceException]).until(lambda _: condition())

    def all(self, selector):
        return self.chromium.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def tap(self, *ids):
        for name in ids:
            self.until(lambda: [button.click() for button in self.all(f"#{name}:enabled")])

    def text(self):
        return self.chromium.execute_script("return document.body.innerText")

    def read(self, words):
        self.until(lambda: words in self.text())

    def switch_language(self):
        before = self.find("html").get_attribute("lang")
        self.tap("language")
        self.until(lambda: self.find("html").get_attribute("lang") != before)

    def look(self, name):
        """Checks that the screen fits the phone, and keeps its picture in each language if pictures are wanted."""
        assert self.chromium.execute_script("return document.documentElement.scrollWidth") <= SCREEN["width"], name
        for _ in range(LANGUAGES if self.pictures else 0):
            self.chromium.save_screenshot(f"{self.pictures}/{name}-{self.find('html').get_attribute('lang')}.png")
            self.switch_language()

    def draw(self, cells, colours):
        self.tap("draw", *(f"cell-{x}-{y}" for x, y in cells), *(f"colour-{colour}" for colour in colours))
        self.look("draw")
        self.tap("done")


def symbol_of_fifth_move():
    """The cells and colours of a symbol that the film's fifth move completes."""
    moves = [move.split() for move in json.loads((DEMO / "demo.game.json").read_text())["moves"][:5]]
    colours = [moves[4][1], moves[2][1]]
    cells = [(0, 0)] + [tuple(map(int, cell.split(","))) for _, colour, cell in moves if colour in colours]
    return [(x + 2, y + 2) for x, y in cells], colours


def join(phones):
    phones[0].read(NAMES[1])
    for seat, phone in enumerate(phones):
        if seat == 2:
            phone.find("#seat-1:disabled")
            phone.look("seats")
        phone.tap(f"seat-{seat}")
        phone.find("#deal")
        assert phone.find("#who").get_attribute("textContent") == NAMES[seat]
    phones[0].look("how")


def enter_cards(phones):
    phones[0].tap("deal")
    phones[0].find("#keep-1")
    phones[0].look("keep")
    phones[0].tap("keep-1")
    phones[0].read(NAMES[2])
    phones[0].look("ready")
    phones[1].tap("pick")
    phones[1].look("pick")
    phones[1].tap("card-4")
    phones[2].tap("deal", "keep-0")
    phones[3].draw(*symbol_of_fifth_move())
    for phone in phones:
        phone.read("Everybody is ready")


def check_peeking(phone):
    assert not phone.all(".peeked")
    ActionChains(phone.chromium).click_and_hold(phone.find("#peek")).perform()
    assert len(phone.all(".peeked .spot")) == 4
    if phone.pictures:
        phone.chromium.save_screenshot(f"{phone.pictures}/peek.png")
    ActionChains(phone.chromium).release().perform()
    assert not phone.all(".peeked")


def check_notice(phones):
    for seat, phone in enumerate(phones):
        phone.read("A hidden symbol is on the table.")
        assert len(phone.all("#notice")) == (1 if seat == 3 else 0)
        assert len(phone.all(".ring.symbol")) == (4 if seat == 3 else 0)
        assert all(name in phone.text() for name in NAMES) and not phone.all("main img")
    phones[3].look("notice")
    phones[3].switch_language()
    phones[3].read("Twój symbol leży na stole!")
    phones[3].chromium.refresh()
    phones[3].read("Twój symbol leży na stole!")
    phones[3].switch_language()
    phones[3].read("Dein Symbol liegt auf dem Tisch!")
    while phones[3].find("html").get_attribute("lang") != "en":
        phones[3].switch_language()


def play(phones, order):
    order("play 5")
    check_notice(phones)
    check_peeking(phones[3])
    phones[1].tap("hint")
    phones[1].find(".ring.hinted")
    phones[1].look("hint")

    order("free 3")
    phones[3].tap("seat-3")
    phones[3].find("#elsewhere")
    assert not phones[3].all("#notice, #peek, .ring.symbol")
    phones[3].look("elsewhere")

    order("play 7")
    for phone in phones:
        phone.read("Ula wins!")
    phones[0].look("win")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("driver", help="the session_driver program")
    parser.add_argument("--pictures", help="a folder for a picture of each screen in each language")
    arguments = parser.parse_args()

    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        command = [arguments.driver, folder, "phones", DEMO / "demo.mp4", DEMO / "demo.game.json", *NAMES]
        host = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        url = host.stdout.readline().strip()

        def order(line):
            print(line, file=host.stdin, flush=True)
            assert host.stdout.readline() == "done\n", line

        browsers = [stack.enter_context(open_chromium(folder / f"profile-{seat}")) for seat in range(len(NAMES))]
        phones = [Phone(chromium, url, arguments.pictures) for chromium in browsers]
        join(phones)
        enter_cards(phones)
        play(phones, order)
        for chromium in browsers:
            faults = [entry for entry in chromium.get_log("browser") if entry["source"] != "network"]
            assert not faults, faults


if __name__ == "__main__":
    main()
