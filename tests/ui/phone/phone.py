"""A player's phone: Chromium at that size, and what a player does with it."""

import contextlib
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import (ElementClickInterceptedException, StaleElementReferenceException,
                                        TimeoutException)
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.ui import WebDriverWait

PORTRAIT = (390, 660)
LANDSCAPE = (760, 330)
NARROW = (320, 480)

IS_IN_VIEW = """
    const box = arguments[0].getBoundingClientRect();
    const seen = (y) => arguments[0].contains(document.elementFromPoint(box.left + box.width / 2, y));
    return box.left >= 0 && box.right <= innerWidth && seen(box.top + 2) && seen(box.bottom - 2);"""


# Texts that leave the screen or their box, or in which an ordinary word is broken over two lines.
CUT_OFF = r"""
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const faults = [];
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const holder = text.parentElement.closest("button, h1, p, strong")?.getBoundingClientRect();
      for (const word of holder ? text.data.matchAll(/(?<!\S)\p{L}+(?=[.,:!?]?(\s|$))/gu) : []) {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const parts = [...range.getClientRects()].filter((part) => part.width > 0);
        if (parts.length > 1 || holder.left < 0 || holder.right > screen.width ||
            parts.some((part) => part.left < holder.left - 1 || part.right > holder.right + 1)) {
          faults.push(word[0]);
        }
      }
    }
    return faults;"""


def open_chromium(profile: Path) -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "disable-dev-shm-usage", f"user-data-dir={profile}"]:
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_experimental_option("prefs", {"intl.accept_languages": "en"})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Phone:
    def __init__(self, chromium: webdriver.Chrome, url: str, pictures: str | None) -> None:
        self.chromium = chromium
        self.pictures = pictures
        self.turn(PORTRAIT)
        chromium.get(url)

    def put_away(self) -> None:
        faults = [entry for entry in self.chromium.get_log("browser") if entry["source"] != "network"]
        self.chromium.get("about:blank")
        assert not faults, faults

    def turn(self, size: tuple[int, int]) -> None:
        self.size = size
        self.chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                      {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": True})
        self.until(lambda: self.run("return screen.width") == size[0])

    def run(self, script: str, *arguments: Any) -> Any:
        return self.chromium.execute_script(script, *arguments)

    def until(self, condition: Callable[[], Any]) -> Any:
        passing = [StaleElementReferenceException, ElementClickInterceptedException]
        try:
            return WebDriverWait(self.chromium, 60, 0.05, passing).until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"waited in vain, while the page said: {self.text()}") from None

    def all(self, selector: str) -> list[WebElement]:
        return self.chromium.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector: str) -> WebElement:
        return self.until(lambda: self.all(selector))[0]

    def lose(self, selector: str) -> None:
        self.until(lambda: not self.all(selector))

    def is_at(self, screen: str) -> None:
        self.find(f"body[data-screen={screen}]:not(.settling)")

    def has_in_view(self, selector: str) -> bool:
        return self.until(lambda: [self.run(IS_IN_VIEW, self.find(selector))])[0]

    def markup(self, selector: str) -> list[str]:
        return self.run("return [...document.querySelectorAll(arguments[0])].map((one) => one.outerHTML)", selector)

    def text(self) -> str:
        return self.run("return document.body.innerText")

    def read(self, words: str) -> None:
        self.until(lambda: words in self.text())

    def hear_the_referee(self) -> None:
        """Waits until the page has dealt with a reply that it asked for after now."""
        self.run("performance.clearResourceTimings()")
        self.until(lambda: self.run("return performance.getEntriesByType('resource').length") >= 3)

    def tap(self, *ids: str) -> None:
        for name in ids:
            self.until(lambda: [button.click() for button in self.all(f"body:not(.settling) #{name}:enabled")])

    def centre_of(self, name: str) -> dict[str, float]:
        self.find(f"body:not(.settling) #{name}:not([hidden])")
        return self.run("const box = document.getElementById(arguments[0]).getBoundingClientRect();"
                        "return {x: box.left + box.width / 2, y: box.top + box.height / 2}", name)

    def touch(self, kind: str, *points: dict[str, float]) -> None:
        self.chromium.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap_at(self, point: dict[str, float]) -> None:
        for kind in ["mousePressed", "mouseReleased"]:
            self.chromium.execute_cdp_cmd("Input.dispatchMouseEvent",
                                          {"type": kind, "button": "left", "clickCount": 1, **point})

    @contextlib.contextmanager
    def peeking(self, release: str = "touchEnd") -> Iterator[None]:
        self.touch("touchStart", self.centre_of("peek"))
        self.find(".peeked")
        yield
        self.touch(release)
        self.lose(".peeked")

    def peek(self) -> list[str]:
        with self.peeking():
            return self.markup(".peeked .card")

    def switch_language(self) -> None:
        before = self.find("html").get_attribute("lang")
        self.tap("language")
        self.until(lambda: self.find("html").get_attribute("lang") != before)

    def look(self, name: str) -> None:
        """Checks that the screen fits the phone both ways up, and keeps its pictures if they are wanted."""
        for size in sorted([NARROW, LANDSCAPE, PORTRAIT], key=lambda each: each == self.size):
            self.turn(size)
            assert self.run("const main = document.querySelector('main');"
                            "return main.scrollWidth <= main.clientWidth"), name
            if self.pictures:
                self.chromium.save_screenshot(f"{self.pictures}/{name}-{size[0]}.png")
            assert self.has_in_view("h1"), name
            assert not (words := self.run(CUT_OFF)), (name, size, words)

    def sit(self, seat: int) -> None:
        self.tap(f"seat-{seat}")
        self.find("#leave")

    def sketch(self, cells: list[tuple[int, int]], colours: list[str]) -> None:
        self.tap("draw", *(f"cell-{x}-{y}" for x, y in cells), *(f"colour-{colour}" for colour in colours))

    def draw(self, rows: str, colours: str) -> None:
        """Enters a card whose rows are parted by /, as in "XX/.X"."""
        cells = [(x, y) for y, row in enumerate(rows.split("/")) for x, mark in enumerate(row) if mark == "X"]
        self.sketch(cells, colours.split())
        self.tap("done", "confirm")
        self.find("#ready")

    def pick(self, card: int) -> None:
        self.tap("pick", f"card-{card}", "confirm")
        self.find("#ready")
