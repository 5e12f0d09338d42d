"""Plays the built page in Chromium, made to behave as real phones' browsers do: real_phones.py SITE [-k TEST]"""

import subprocess
import unittest

import evening
from evening import DEMO, REFUSED_CAMERA

FIXED_MEMORY = """
    window.shared = [];
    WebAssembly.Memory = class extends WebAssembly.Memory {
        constructor(size) { super(size); shared.push(size); }
    };"""

# The front camera is listed first, and `facingMode` gives the ultra-wide one.
ANDROID_LENSES = """
    const lenses = ["camera2 1, facing front", "camera2 2, facing back", "camera2 0, facing back"];
    const devices = navigator.mediaDevices, open = devices.getUserMedia.bind(devices);
    window.opened = [];
    devices.enumerateDevices = async () => lenses.map((label) => ({ kind: "videoinput", deviceId: label, label }));
    devices.getUserMedia = async ({ video }) => {
        const stream = await open({ video: true });
        const deviceId = video.deviceId?.exact ?? lenses[1];
        stream.getVideoTracks()[0].getSettings = () => ({ deviceId });
        opened.push(deviceId);
        return stream;
    };"""
ALLOWED_CAMERA = ["use-fake-ui-for-media-stream", "use-fake-device-for-media-stream=fps=5"]


class RealPhone(unittest.TestCase):
    setUp = evening.Page.setUp
    visit = evening.Page.visit
    do_without_camera = evening.Page.do_without_camera

    def open_file(self, file):
        self.phone.tap("menu", "menu.camera", "open_film")
        self.phone.browser.find_element("css selector", "input[type=file]").send_keys(str(file))

    def test_android_opens_the_main_rear_lens_until_people_choose_another(self):
        phone = self.visit(*ALLOWED_CAMERA, before=ANDROID_LENSES)
        phone.tap("menu", "menu.camera")
        phone.wait_for("camera_advice")
        self.assertEqual(phone.run("return opened"), ["camera2 0, facing back"])
        phone.tap("source:1")
        phone.until(lambda: phone.run("return opened.at(-1)") == "camera2 1, facing front", "the front camera")
        phone.browser.refresh()
        self.assertEqual(phone.until(lambda: phone.run("return opened"), "a camera"), ["camera2 1, facing front"])

    def test_a_large_photograph_fits_a_memory_that_cannot_grow(self):
        photo = self.scratch / "table.jpg"
        # 48 megapixels, and square, which is the most that is left after scaling.
        subprocess.run(["ffmpeg", "-v", "error", "-i", DEMO / "demo.mp4", "-frames:v", "1", "-q:v", "3",
                        "-vf", "crop=ih:ih,scale=6928:6928", photo], check=True)
        phone = self.visit(*REFUSED_CAMERA, before=FIXED_MEMORY)
        self.do_without_camera()
        self.open_file(photo)
        phone.wait_for("camera_advice")
        [size] = phone.run("return shared.filter((each) => each.shared)")
        self.assertEqual(size["initial"], size["maximum"])
        self.assertLess(size["maximum"] << 16, 300e6)
        used = phone.run("return (await import('./program.js')).program.HEAPU8.findLastIndex(Boolean)")
        print(f"{used >> 20} MB used", end=" ", flush=True)
        self.assertLess(used, 0.8 * (size["maximum"] << 16))


if __name__ == "__main__":
    unittest.main(verbosity=2)
