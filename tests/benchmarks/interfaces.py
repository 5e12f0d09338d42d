"""The window and the page behind one face, for features.py. Each starts from stored files, and is driven by its map."""

import contextlib
import subprocess
import sys
from pathlib import Path

import psutil

sys.path.append(str(Path(__file__).resolve().parents[1] / "ui/web"))

from device import Device, Host  # noqa: E402
from strain import page_process  # noqa: E402


def store(home, files):
    """Writes the files of the data folder, and gives the environment in which the program finds them."""
    for name, text in files.items():
        file = home / ".local/share/molus" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    return {"HOME": str(home), "PATH": "/usr/bin", "LANGUAGE": "en", "ALSOFT_DRIVERS": "none"}


class Window(Device):
    def __init__(self, molus, scratch, files):
        self.molus, self.home, self.program = molus, scratch, None
        self.server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"],
                                       stdout=subprocess.PIPE, text=True)
        self.environment = store(scratch, files) | {"DISPLAY": ":" + self.server.stdout.readline().strip(),
                                                    "MOLUS_CONTROL_MAP": str(scratch / "map")}

    def launch(self):
        self.program = subprocess.Popen([self.molus, "--no-camera", "--size", "1280x720"], env=self.environment)

    def close(self):
        for process in filter(None, (self.program, self.server)):
            process.terminate()
            process.wait()

    def process(self):
        return psutil.Process(self.program.pid)

    def notice(self):
        return None

    def map_of_controls(self):
        with contextlib.suppress(FileNotFoundError):
            return (self.home / "map").read_text()
        return ""

    def send(self, *arguments):
        presses = int(self.wait_for("presses"))
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True)
        self.until(lambda: int(self.screen().get("presses", 0)) > presses, "the press")

    def tap(self, *names):
        for name in names:
            self.send("mousemove", *map(int, self.reach(name)), "click", 1)

    def go_to_box(self):
        self.tap("next", "have_box")

    def choose_source(self, file):
        self.tap("address")
        self.send("type", file)
        return lambda: self.tap("connect")

    def choose_photo(self, file):
        """The dialog opens on the home folder, where the file lies."""
        self.tap("open_photo", f"item:{file.name}")
        return lambda: self.tap("file_done")


class Page(Device):
    """The program is already on the device, as from the second visit on."""

    def __init__(self, site, scratch, files):
        self.host = Host(site, scratch)
        super().__init__(scratch, "use-fake-device-for-media-stream", "deny-permission-prompts")
        self.turn((390, 664))
        self.browser.get(self.host.url)
        self.tap("no_camera")
        self.wait_for("next")
        self.browser.get(self.host.url.removesuffix("molus/"))
        self.store({f"/kept/data/molus/{name}": text for name, text in files.items()})

    def launch(self):
        self.browser.get(self.host.url)

    def go_to_box(self):
        """A new visit asks for the camera again."""
        self.tap("next", "aimed", "have_box")

    def close(self):
        self.browser.quit()
        self.host.stop()

    def process(self):
        return page_process(self)

    def choose(self, button, file):
        self.tap(button)
        chooser = self.file_chooser()
        return lambda: chooser.send_keys(str(file))

    def choose_source(self, file):
        return self.choose("open_film", file)

    def choose_photo(self, file):
        return self.choose("open_photo", file)
