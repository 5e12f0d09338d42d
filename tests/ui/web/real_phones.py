"""Plays the built page in Chromium, made to behave as real phones' browsers do: real_phones.py SITE [-k TEST]"""

import subprocess
import unittest

from evening import DEMO, REFUSED_CAMERA, Visit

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

# A video gets no further than its metadata until `load`, and Low Power Mode refuses to play it.
IPHONE_VIDEO = """
    const media = HTMLMediaElement.prototype, { set } = Object.getOwnPropertyDescriptor(media, "src");
    Object.defineProperty(media, "src", { set(address) { this.wanted = address; } });
    media.load = function() { set.call(this, this.wanted); };
    media.play = () => Promise.reject(new DOMException("", "NotAllowedError"));"""

MESSENGER_ON_ANDROID = "Mozilla/5.0 (Linux; Android 14; Pixel 5; wv) AppleWebKit/537.36 [FB_IAB/Orca-Android;]"
INSTAGRAM_ON_IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Instagram 350.0"
PIXEL_ON_ITS_SIDE = (802, 293)
ALLOWED_CAMERA = ["use-fake-ui-for-media-stream", "use-fake-device-for-media-stream=fps=5"]


class RealPhone(Visit):
    def wait_for_notice(self, words):
        self.phone.until(lambda: words in (self.phone.notice() or ""), words)

    def open_file(self, file):
        self.phone.tap("menu", "menu.camera", "open_film")
        self.phone.file_chooser().send_keys(str(file))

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

    def test_a_browser_with_no_memory_left_says_what_helps(self):
        self.visit(before='WebAssembly.Memory = function() { throw new RangeError("Out of memory"); };')
        self.wait_for_notice("Close this tab")

    def test_an_iphone_in_low_power_mode_plays_the_demo(self):
        self.visit(before=IPHONE_VIDEO).follow_game_to("foul")

    def test_a_film_that_is_stepped_through_skips_nothing_and_ends(self):
        subprocess.run(["ffmpeg", "-v", "error", "-i", DEMO / "demo.mp4", "-t", "1", self.host.folder / "short.mp4"],
                       check=True)
        phone = self.visit(*REFUSED_CAMERA, before=IPHONE_VIDEO)
        self.do_without_camera()
        times = phone.run("""
            const [files, film] = await Promise.all([import("./files.js"), import("./film.js")]), times = [];
            files.layFilm("/tmp/short.mp4", () => files.fetched("short.mp4"));
            await film.open({ file: "/tmp/short.mp4" });
            for (let taken = {}; !taken.ended; taken = await film.next({ interval: 0.1, mirrored: false })) {
                times.push(...taken.width ? [taken.time] : []);
            }
            return times;""")
        self.assertEqual([round(10 * time) for time in times[:10]], list(range(10)))

    def test_an_iphone_is_offered_no_full_screen(self):
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        phone.tap("menu", "menu.settings")
        phone.wait_for("full_screen")
        phone.run("delete Document.prototype.fullscreenEnabled; dispatchEvent(new Event('resize'));")
        phone.until(lambda: {"animation", "full_screen"} & phone.screen().keys() == {"animation"}, "the switch to go")

    def test_an_iphone_without_simd_is_told_before_the_download(self):
        self.visit(before="WebAssembly.validate = (bytes) => !bytes.includes(253);")
        self.wait_for_notice("needs WebAssembly SIMD.")
        self.assertFalse([path for path in self.host.asked if path.endswith(".wasm")])

    def test_inside_an_android_app_it_sends_people_to_a_browser_before_the_download(self):
        self.visit(f"user-agent={MESSENGER_ON_ANDROID}")
        self.wait_for_notice("Open this in Safari or Chrome")
        self.assertNotIn("/molus/worker.js", self.host.asked)

    def test_inside_an_ios_app_it_does_the_same(self):
        self.visit(f"user-agent={INSTAGRAM_ON_IOS}", before="delete Navigator.prototype.serviceWorker;")
        self.wait_for_notice("Open this in Safari or Chrome")
        self.assertNotIn("/molus/worker.js", self.host.asked)

    def test_without_shared_memory_it_does_not_load_for_ever(self):
        self.visit(before='Object.defineProperty(window, "SharedArrayBuffer", { value: undefined });')
        self.wait_for_notice("no SharedArrayBuffer. Open this in Safari or Chrome")

    def test_a_tab_takes_over_from_a_forgotten_one_and_goes_on_with_its_game(self):
        phone = self.visit(*REFUSED_CAMERA)
        browser = phone.browser
        self.do_without_camera()
        self.start_game()
        self.add_stone("red", "1,0", 1)
        forgotten = browser.current_window_handle
        browser.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "frozen"})
        browser.switch_to.new_window("tab")
        phone.turn(phone.size)
        browser.get(self.host.url)
        self.wait_for_notice("another tab")
        self.assertEqual(phone.faults_of_layout("another-tab"), [])
        browser.find_element("css selector", "main button").click()
        phone.tap("resume")
        self.add_stone("green", "0,1", 2)
        browser.refresh()
        phone.wait_for("resume")

        browser.switch_to.window(forgotten)
        browser.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "active"})
        self.wait_for_notice("another tab")
        browser.find_element("css selector", "main button").click()
        phone.tap("resume")
        phone.wait_for("moments", "2")

    def test_the_camera_is_offered_again_after_play_on_the_screen(self):
        phone = self.visit(*ALLOWED_CAMERA, before="""
            const devices = navigator.mediaDevices, open = devices.getUserMedia.bind(devices);
            devices.getUserMedia = (wanted) => {
                window.asked = true;
                return sessionStorage.allowed ? open(wanted) : Promise.reject(new DOMException("", "NotAllowedError"));
            };""")
        self.do_without_camera()
        self.start_game()
        self.add_stone("red", "1,0", 1)
        phone.run("sessionStorage.allowed = true")
        # The game on the screen goes on there.
        phone.browser.refresh()
        phone.tap("resume")
        self.add_stone("green", "0,1", 2)
        self.add_stone("blue", "2,0", 3)
        self.assertIsNone(phone.run("return window.asked"))
        phone.browser.refresh()
        phone.tap("new_game", "next")
        phone.wait_for("advice")

    def test_it_is_offered_too_when_the_game_on_the_screen_is_given_up(self):
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        self.start_game()
        self.add_stone("red", "1,0", 1)
        phone.browser.refresh()
        phone.tap("start_afresh")
        phone.wait_for("refused", "Allow the camera")

    def test_a_download_is_named_without_the_pages_folders(self):
        phone = self.visit(*ALLOWED_CAMERA)
        phone.tap("menu", "menu.camera")
        phone.wait_for("camera_advice")
        phone.tap("close", "next", "menu", "menu.save_problem")
        self.assertNotIn("/", phone.wait_for("message", "Saved as"))

    def test_a_camera_that_stops_is_not_to_be_plugged_in(self):
        phone = self.visit(*ALLOWED_CAMERA, before=ANDROID_LENSES + """
            const open_lens = devices.getUserMedia;
            devices.getUserMedia = async (wanted) => window.stream = await open_lens(wanted);""")
        phone.tap("starts:0", "next", "aimed")
        self.enter_cards_and_start()
        phone.wait_for("turn")
        phone.run("""navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotFoundError"));
                     stream.getTracks()[0].stop();""")
        phone.until(lambda: "The camera has stopped" in str(phone.screen()), "the warning")
        self.assertNotIn("Plug", str(phone.screen()))

    def test_messages_name_files_without_the_pages_folders(self):
        film = self.scratch / "holiday.mp4"
        film.write_text("no film")
        phone = self.visit(*REFUSED_CAMERA, before="navigator.storage.persist = async () => false;")
        self.do_without_camera()
        self.open_file(film)
        self.assertNotIn("/", phone.wait_for("message", "holiday.mp4"))
        deck = self.scratch / "ours.json"
        deck.write_text("no deck")
        phone.tap("dismiss", "close", "menu", "menu.decks", "go_on_here", "import")
        phone.wait_for("file_choose")
        phone.file_chooser().send_keys(str(deck))
        self.assertNotIn("/", phone.wait_for("message", "ours.json"))

    def assert_in_view(self, *names):
        for name in names:
            _, y, _, tall = self.phone.wait_for(name)
            self.assertTrue(0 <= y <= self.phone.size[1] - tall, name)
        self.assertEqual(self.phone.faults_of_layout(names[0]), [])

    def test_a_pixel_on_its_side_aims_and_referees_without_scrolling(self):
        phone = self.visit(*ALLOWED_CAMERA)
        phone.turn(PIXEL_ON_ITS_SIDE)
        phone.tap("starts:0", "next")
        phone.wait_for("advice")
        self.assert_in_view("aimed", "menu")
        phone.tap("aimed")
        self.enter_cards_and_start()
        phone.wait_for("turn")
        self.assert_in_view("peek", "menu")


if __name__ == "__main__":
    unittest.main(verbosity=2)
