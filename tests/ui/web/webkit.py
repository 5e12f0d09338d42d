"""Plays the built page in WebKitGTK, which has Safari's engine: webkit.py SITE [-k TEST]

It needs a display and a session bus, such as those of `xvfb-run dbus-run-session`.
"""

import glob
import json
import os
import shutil
import subprocess
import unittest

import cv2
import numpy
from selenium import webdriver
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.webkitgtk.options import Options

from device import UPRIGHT, PlainDevice
from evening import DEMO, Visit


class WebKit(PlainDevice):
    pointer = "mouse"  # Its driver has no touch.

    def __init__(self, scratch, *flags):
        options = Options()
        options.binary_location = max(glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))
        for flag in ["automation", "enable-media-stream=true", *flags]:
            options.add_argument(f"--{flag}")
        # Safari has SharedArrayBuffer without being asked.
        settings = {"JSC_useSharedArrayBuffer": "1", "LANGUAGE": "en", "LC_ALL": "C.UTF-8", "NO_AT_BRIDGE": "1",
                    **{f"XDG_{kind}_HOME": str(scratch / kind) for kind in ("CACHE", "CONFIG", "DATA")}}
        port = free_port()
        with open(scratch / "log", "w") as log:
            self.driver = subprocess.Popen([shutil.which("WebKitWebDriver"), f"--port={port}"],
                                           env=os.environ | settings, stdout=log, stderr=log)
        self.until(lambda: is_connectable(port), "the driver")
        self.browser = webdriver.Remote(f"http://127.0.0.1:{port}", options=options)

    def turn(self, size):
        # With no window manager, the driver's own command never returns. The toolbar may keep the window wider.
        before = self.run("return innerWidth")
        subprocess.run(["xdotool", "search", "--onlyvisible", "--class", "MiniBrowser", "windowsize", *map(str, size)],
                       check=True)
        self.until(lambda: self.run("return innerWidth") != before, "the window's size")
        self.size = self.run("return [innerWidth, innerHeight]")

    def quit(self):
        try:
            self.browser.quit()
        finally:
            self.driver.terminate()
            self.driver.wait()


class InWebKit(Visit):
    def visit(self, *flags):
        self.phone = WebKit(self.scratch, *flags)
        self.addCleanup(self.phone.quit)
        # The driver never answers a script that the first visit's reload cuts off. That reload drops the fragment.
        self.phone.browser.get(self.host.url + "#first")
        self.phone.until(lambda: self.phone.browser.current_url == self.host.url, "the reload")
        # A window that is resized before it has shown a page stays blank.
        self.phone.wait_for("menu")
        self.phone.turn(UPRIGHT)
        return self.phone

    def test_the_demo_is_refereed_to_its_win(self):
        phone = self.visit()
        phone.follow_game_to("ending")
        phone.wait_for("ending", json.loads((DEMO / "demo.game.json").read_text())["players"][0]["name"])
        self.assertEqual(phone.faults_of_layout("webkit-won"), [])
        painted = cv2.imdecode(numpy.frombuffer(phone.browser.get_screenshot_as_png(), "u1"), cv2.IMREAD_GRAYSCALE)
        self.assertGreater(painted.std(), 20)

    def test_the_camera_gives_pictures_and_a_game_outlasts_a_reload(self):
        phone = self.visit("enable-mock-capture-devices=true", "features=-MockCaptureDevicesPrompt")
        phone.tap("menu", "menu.camera")
        phone.wait_for("camera_advice")
        self.assertEqual(phone.faults_of_layout("webkit-camera"), [])
        # The last source is no camera.
        phone.tap(max(name for name in phone.screen() if name.startswith("source:")), "close")
        self.start_game()
        self.add_stone("red", "1,0", 1)
        phone.browser.refresh()
        phone.tap("resume")
        self.add_stone("green", "0,1", 2)
        self.add_stone("blue", "2,0", 3)
        phone.wait_for("ending", "Player 1")


if __name__ == "__main__":
    unittest.main(verbosity=2)
