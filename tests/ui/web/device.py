"""A phone with the page on it, and a finger. It finds its way by the window's map of controls."""

import functools
import http.server
import os
import shutil
import threading
import time
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.firefox.service import Service as FirefoxService

UPRIGHT = (360, 560)
ON_ITS_SIDE = (640, 290)
TABLET = (820, 1180)
FINGER = 44
CODE = ["digit:7", "digit:2", "digit:5"]


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        self.server.asked.append(self.path)
        return super().send_head()


class Host:
    """A plain file server, with the site in a folder of it."""

    def __init__(self, site, scratch):
        self.folder = Path(shutil.copytree(site, scratch / "host/molus"))
        self.server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(QuietFiles, directory=str(scratch / "host")))
        self.asked = self.server.asked = []
        self.url = f"http://127.0.0.1:{self.server.server_port}/molus/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


class Device:
    poll_seconds = 0.1

    def __init__(self, scratch, *flags):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "disable-quic", "no-first-run", "disable-background-networking", "disable-sync",
                     "disable-component-update", "disable-dev-shm-usage", "enable-unsafe-swiftshader",
                     f"user-data-dir={scratch / 'profile'}", *flags] + ["no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(f"--{flag}")
        self.downloads = scratch / "downloads"
        options.add_experimental_option("prefs", {"intl.accept_languages": "en",
                                                  "download.default_directory": str(self.downloads)})
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        # Offline, only what the page itself has kept may serve.
        self.browser.execute_cdp_cmd("Network.setCacheDisabled", {"cacheDisabled": True})
        self.turn(UPRIGHT)

    def turn(self, size):
        self.size = size
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": True})

    def run_first(self, script):
        """In each page that is opened from now on."""
        self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def notice(self):
        return self.run("return document.querySelector('main:not([hidden])')?.innerText")

    def store(self, files):
        """Puts texts in the page's database by their paths. Another page of its origin must be open."""
        self.browser.execute_async_script("""const [files, done] = arguments;
            indexedDB.open("molus", 1).onsuccess = ({ target }) => {
              const writing = target.result.transaction("files", "readwrite");
              for (const [name, text] of Object.entries(files)) {
                writing.objectStore("files").put(new TextEncoder().encode(text), name);
              }
              writing.oncomplete = () => done();
            };""", files)

    def map_of_controls(self):
        try:
            return self.browser.execute_async_script("""requestAnimationFrame(() => requestAnimationFrame(() =>
                arguments[0](document.querySelector('canvas')?.controls ?? '')))""")
        except WebDriverException:  # The page is reloading.
            return ""

    def screen(self):
        """Each control's box and each announcement's text, by name, once what has been done so far is drawn."""
        rows = [line.split("\t") for line in self.map_of_controls().splitlines()]
        return {name: [int(number) for number in rest] if len(rest) == 4 else rest[0] for name, *rest in rows}

    def until(self, condition, what):
        deadline = time.monotonic() + 90
        while not (result := condition()):
            assert time.monotonic() < deadline, (f"waited in vain for {what}", self.notice(), self.screen())
            time.sleep(self.poll_seconds)
        return result

    def file_chooser(self):
        """The page makes it a moment after the tap."""
        return self.until(lambda: self.browser.find_elements("css selector", "input[type=file]"), "the chooser")[0]

    def wait_for(self, name, text=None):
        def shown():
            screen = self.screen()
            return name in screen and "waiting" not in screen and (text is None or text in screen[name]) and screen
        return self.until(shown, f"{name} {text or ''}")[name]

    def follow_game_to(self, name):
        """It gives up only if the game stands still, so a slow machine has time."""
        def progress():
            screen = self.screen()
            return name if name in screen else screen.get("moments")
        reached = None
        while reached != name:
            reached = self.until(lambda: (now := progress()) != reached and now, name)

    def touch(self, kind, *points):
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent",
                                     {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})

    def reach(self, name):
        """Scrolls to a control, and gives its middle."""
        for _ in range(20):
            x, y, wide, tall = self.wait_for(name)
            screen = self.screen()
            if f"listed:{name}" not in screen:
                return x + wide / 2, y + tall / 2
            left, top, _, height = map(int, screen["list"].split())
            if top + 4 <= y + tall / 2 <= top + height - 4:
                return x + wide / 2, y + tall / 2
            start, end = (top + height - 5, top + 20) if y > top else (top + 5, top + height - 20)
            self.touch("touchStart", (left - 2, start))
            self.screen()
            self.touch("touchMove", (left - 2, end))
            self.screen()
            self.touch("touchEnd")
        raise AssertionError(f"{name} can't be scrolled to")

    def tap(self, *names):
        for name in names:
            self.touch("touchStart", self.reach(name))
            self.touch("touchEnd")

    def type(self, text):
        self.until(lambda: self.run("return document.activeElement.id == 'field'"), "the keyboard")
        self.browser.switch_to.active_element.send_keys(text)

    def draw_card(self, cells, colours):
        self.tap("uncover", "way:1", *(f"shape:{cell}" for cell in cells), *(f"ink:{ink}" for ink in colours))

    def faults_of_layout(self, stop):
        """Keeps a picture if MOLUS_TOUR_PICTURES names a folder."""
        screen = self.screen()
        if folder := os.environ.get("MOLUS_TOUR_PICTURES"):
            self.browser.save_screenshot(f"{folder}/{self.size[0]}-{stop}.png")
        faults = [f"cramped: {screen['cramped']}"] if "cramped" in screen else []
        for name, box in screen.items():
            # A spot is as large as the camera shows it. A list and the board are clipped.
            if isinstance(box, list) and not name.startswith("spot:"):
                clipped = name.startswith("cell:") or f"listed:{name}" in screen
                outside = min(box[:2]) < 0 or box[0] + box[2] > self.size[0] or box[1] + box[3] > self.size[1]
                if min(box[2:]) < FINGER or (outside and not clipped):
                    faults.append(f"{name} at {box}")
        return [f"{stop} at {self.size}: {fault}" for fault in faults]


class PlainDevice(Device):
    """Driven without Chromium's own commands."""

    pointer = "touch"

    def turn(self, size):
        self.browser.set_window_size(size[0], size[1] + self.run("return outerHeight - innerHeight"))
        self.size = self.run("return [innerWidth, innerHeight]")

    def touch(self, kind, *points):
        steps = [{"type": "pointerMove", "x": int(x), "y": int(y)} for x, y in points]
        steps += [{"type": press, "button": 0}
                  for press in {"touchStart": ["pointerDown"], "touchMove": [], "touchEnd": ["pointerUp"]}[kind]]
        self.browser.execute("actions", {"actions": [
            {"type": "pointer", "id": "finger", "parameters": {"pointerType": self.pointer}, "actions": steps}]})


class Firefox(PlainDevice):
    """It refuses the camera. It needs a display for WebGL, geckodriver, and a screen of 1000×1500 or more."""

    def __init__(self, scratch, *_):
        self.downloads = scratch / "downloads"
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        for name, value in {"layout.css.devPixelsPerPx": "2", "media.navigator.streams.fake": True,
                            "permissions.default.camera": 2, "intl.accept_languages": "en",
                            "media.webspeech.synth.dont_notify_on_error": True,  # Its bar would shrink the page.
                            "browser.cache.disk.enable": False, "browser.cache.memory.enable": False,
                            "browser.download.folderList": 2, "browser.download.dir": str(self.downloads)}.items():
            options.set_preference(name, value)
        driver = FirefoxService(shutil.which("geckodriver"), log_path=str(scratch / "log"))
        self.browser = webdriver.Firefox(service=driver, options=options)
        self.turn(UPRIGHT)
