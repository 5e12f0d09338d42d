"""Plays the built page in Chromium, as a phone would: evening.py SITE [-k TEST]

With MOLUS_FIREFOX set, `-k first_visit_to_a_win` runs in Firefox.
"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from device import CODE, ON_ITS_SIDE, TABLET, UPRIGHT, Device, Firefox, Host

SITE = Path(sys.argv.pop(1))
DEMO = Path(__file__).parents[3] / "datasets/demo"
REFUSED_CAMERA = ["use-fake-device-for-media-stream", "deny-permission-prompts"]
SAMPLES = Path(__file__).parents[1] / "storage/samples_with_roster"


class Visit(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.host = Host(SITE, self.scratch)
        self.addCleanup(self.host.stop)
        self.faults = []

    def visit(self, *flags, before=""):
        self.phone = (Firefox if "MOLUS_FIREFOX" in os.environ else Device)(self.scratch, *flags)
        self.addCleanup(self.phone.browser.quit)
        if before:
            self.phone.run_first(before)
        self.phone.browser.get(self.host.url)
        return self.phone

    def inspect(self, stop, sign):
        self.phone.wait_for(sign)
        for size in (ON_ITS_SIDE, TABLET, UPRIGHT):
            self.phone.turn(size)
            self.phone.until(lambda: self.phone.run("return document.querySelector('canvas').width") == size[0], size)
            self.faults += self.phone.faults_of_layout(stop)

    def programs_fetched(self):
        return {Path(path).name for path in self.host.asked if path.endswith(".wasm")}

    def do_without_camera(self):
        self.phone.wait_for("refused", "Allow the camera")
        self.phone.tap("no_camera")

    def start_game(self):
        """Red at 1,0, green at 0,1 and blue at 2,0 then win it for the first player."""
        self.phone.tap("starts:0", "next")
        self.enter_cards_and_start()

    def enter_cards_and_start(self):
        self.phone.draw_card(["0,0", "1,0", "2,0"], ["red", "blue"])
        self.phone.tap("confirm")
        self.phone.draw_card(["0,0", "1,0", "0,1"], ["green", "yellow"])
        self.phone.tap("confirm", "start")

    def add_stone(self, colour, cell, moves):
        self.phone.tap(f"pool:{colour}", f"cell:{cell}")
        self.phone.wait_for("moments", str(moves))


class Page(Visit):
    def test_from_the_first_visit_to_a_win_with_a_reload_and_then_offline(self):
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        fetched = {self.host.folder / (Path(path).name if Path(path).suffix else "index.html")
                   for path in self.host.asked}
        self.assertLess(sum(len(gzip.compress(file.read_bytes())) for file in fetched if file.exists()), 5e6)
        for name in ("Żaneta", "Bob"):
            phone.tap("add_person")
            phone.type(name)
            phone.tap("save_person")
            phone.wait_for(f"person:{name}")
        self.start_game()
        self.add_stone("red", "1,0", 1)

        phone.browser.refresh()
        phone.tap("resume")
        phone.wait_for("turn", "Bob")
        self.add_stone("green", "0,1", 2)

        self.host.stop()
        phone.browser.get("about:blank")
        phone.browser.get(self.host.url)
        phone.tap("resume")
        self.add_stone("blue", "2,0", 3)
        phone.wait_for("ending", "Żaneta")

        phone.tap("menu", "menu.past_games", "game:0", "show_cards", *CODE, "export")
        exported = phone.until(lambda: list(phone.downloads.glob("*.json")), "the download")
        self.assertEqual(len(json.loads(exported[0].read_text())["moves"]), 3)

    def test_a_set_up_and_an_ending_outlast_a_reload_and_a_backup_outlasts_the_database(self):
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        phone.tap("starts:0", "next")
        phone.draw_card(["0,0", "1,0"], ["red", "blue"])
        phone.tap("confirm")
        phone.wait_for("called", "Player 2")
        phone.browser.refresh()
        phone.wait_for("called", "Player 2")
        phone.tap("uncover", "way:0", "card:0", "confirm", "start")
        phone.wait_for("state", "No camera")
        self.add_stone("red", "1,0", 1)
        phone.browser.refresh()
        phone.wait_for("ending", "Player 1")

        phone.tap("menu", "menu.settings", "back_up")
        backup = phone.until(lambda: list(phone.downloads.glob("*.molus")), "the download")[0]
        phone.browser.get("about:blank")
        phone.browser.execute_cdp_cmd("Storage.clearDataForOrigin",
                                      {"origin": self.host.url.removesuffix("/molus/"), "storageTypes": "indexeddb"})
        phone.browser.get(self.host.url)
        self.do_without_camera()
        phone.tap("menu", "menu.settings", "restore")
        phone.wait_for("file_choose")
        phone.file_chooser().send_keys(str(backup))
        phone.wait_for("message", "restored")
        phone.browser.refresh()
        self.do_without_camera()
        phone.tap("menu", "menu.scores")
        phone.wait_for("record:Player 1", "1 win")
        phone.tap("back", "menu", "menu.past_games", "game:0", "take_up")
        phone.wait_for("ending", "Player 1")

    def test_a_database_from_before_games_had_ids_opens_whole(self):
        files = {f"/kept/{file.relative_to(SAMPLES).as_posix().replace('/', '/molus/', 1)}": file.read_text()
                 for file in SAMPLES.rglob("*") if file.is_file()}
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        phone.browser.get(self.host.url.removesuffix("molus/"))
        phone.store(files)
        phone.browser.get(self.host.url)
        phone.tap("resume")
        phone.wait_for("laid")
        phone.tap("menu", "menu.scores")
        phone.wait_for("record:Łucja", "1 win")
        phone.tap("back", "menu", "menu.past_games")
        phone.wait_for("game:2")

    def test_where_lasting_storage_is_refused_the_home_screen_is_offered_before_a_deck_is_entered(self):
        phone = self.visit(*REFUSED_CAMERA, before="navigator.storage.persist = async () => !(window.asked = true);")
        self.do_without_camera()
        phone.until(lambda: phone.run("return window.asked"), "the request for lasting storage")
        phone.tap("menu", "menu.decks")
        self.inspect("home-screen", "go_on_here")
        phone.tap("go_on_here", "new_deck")
        phone.wait_for("add_card")
        self.assertEqual(self.faults, [], "\n".join(self.faults))

    def test_every_screen_fits_a_finger(self):
        phone = self.visit(*REFUSED_CAMERA, before="navigator.storage.persist = async () => true;")
        self.do_without_camera()
        for stop, way, sign, back in [("person", ["add_person"], "name", "close"),
                                      ("computer", ["add_computer"], "name", "save_person"),
                                      ("menu", ["menu"], "menu.camera", "close"),
                                      ("camera", ["menu", "menu.camera"], "refresh", "close"),
                                      ("confirmation", ["menu", "menu.new_group"], "no", "no"),
                                      ("first-game", ["menu", "menu.first_game"], "lesson_by_mouse", "back"),
                                      ("rules", ["menu", "menu.rules"], "back", "back"),
                                      ("decks", ["menu", "menu.decks"], "new_deck", "back"),
                                      ("settings", ["menu", "menu.settings"], "sounds", "back"),
                                      ("scores", ["menu", "menu.scores"], "reset_records", "back")]:
            phone.tap(*way)
            self.inspect(stop, sign)
            phone.tap(back)
        self.inspect("new-game", "next")
        phone.tap("starts:1", "next")
        self.inspect("card-round", "uncover")
        phone.tap("uncover", "way:0")
        self.inspect("pick", "card:0")
        phone.tap("way:1", "shape:0,0", "shape:1,0", "shape:2,0", "ink:red", "ink:blue")
        self.inspect("draw", "confirm")
        phone.tap("confirm")
        self.inspect("ready", "start")
        phone.tap("start")
        self.inspect("playing", "pool:red")
        phone.tap("peek", "who:1")
        self.inspect("peek", "hold")
        phone.tap("back")
        self.add_stone("red", "1,0", 1)
        self.inspect("computer-turn", "laid")
        phone.tap("menu", "menu.past_games")
        self.inspect("past-games", "game:0")
        phone.tap("game:0")
        self.inspect("review", "replay")
        self.assertEqual(self.faults, [], "\n".join(self.faults))

    def test_with_no_camera_the_demo_is_refereed(self):
        phone = self.visit()
        phone.wait_for("foul")
        self.faults += phone.faults_of_layout("demo-foul")
        phone.wait_for("ending", json.loads((DEMO / "demo.game.json").read_text())["players"][0]["name"])
        self.inspect("demo-won", "ending")
        self.assertEqual(self.programs_fetched(), {"molus-fused.wasm"})
        self.assertEqual(self.faults, [], "\n".join(self.faults))

    def open_part_of_demo(self, *cut):
        film = self.scratch / f"demo{''.join(cut)}.webm"
        subprocess.run(["ffmpeg", "-v", "error", *cut, "-i", DEMO / "demo.mp4", "-c:v", "libvpx", "-deadline",
                        "realtime", "-b:v", "4M", film], check=True)
        self.phone.tap("menu", "menu.camera", "open_film")
        self.phone.file_chooser().send_keys(str(film))

    def test_a_tab_that_is_closed_for_three_moves_of_a_filmed_game_reaches_the_true_win_and_reports_it(self):
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        self.open_part_of_demo("-t", "11")
        phone.wait_for("camera_advice")
        phone.tap("close", "starts:0", "next", "aimed")
        for player in json.loads((DEMO / "demo.game.json").read_text())["players"]:
            [card] = player["cards"]
            phone.draw_card([f"{x},{y}" for y, row in enumerate(card["shape"]) for x, sign in enumerate(row)
                             if sign == "X"], card["colours"])
            phone.tap("confirm")
        phone.tap("start")
        phone.wait_for("state", "The film has ended")
        phone.wait_for("moments", "3")

        first = phone.browser.current_window_handle
        phone.browser.switch_to.new_window("tab")
        second = phone.browser.current_window_handle
        phone.browser.switch_to.window(first)
        phone.browser.close()
        phone.browser.switch_to.window(second)
        phone.turn(UPRIGHT)
        phone.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        phone.browser.get(self.host.url)
        phone.tap("resume")
        self.open_part_of_demo("-ss", "30")
        phone.tap(*CODE, "close")
        phone.follow_game_to("ending")
        phone.wait_for("ending", "Player 1")

        phone.tap("report", "save_report")
        report = phone.until(lambda: list(phone.downloads.glob("*.jsonl.gz")), "the download")[0]
        text = gzip.decompress(report.read_bytes()).decode()
        told = [event["event"] for line in text.splitlines() for event in json.loads(line).get("told", [])]
        self.assertEqual(told, ["move"] * 9 + ["win"])
        self.assertNotIn("Player", text)

    def test_a_browser_without_relaxed_simd_gets_the_plain_build(self):
        worker = self.host.folder / "worker.js"
        worker.write_text("WebAssembly.validate = () => false;" + worker.read_text())
        self.visit().wait_for("foul")
        self.assertEqual(self.programs_fetched(), {"molus.wasm"})

    def test_the_camera_is_aimed(self):
        film = self.scratch / "camera.mjpeg"
        subprocess.run(["ffmpeg", "-v", "error", "-i", DEMO / "demo.mp4", "-frames:v", "3", "-q:v", "3", film],
                       check=True)
        phone = self.visit("use-fake-ui-for-media-stream", "use-fake-device-for-media-stream",
                           f"use-file-for-fake-video-capture={film}")
        phone.tap("menu", "menu.camera")
        phone.wait_for("camera_advice", "I can see the table well")
        self.assertEqual(phone.faults_of_layout("camera-live"), [])

    def test_on_a_still_table_nothing_is_drawn_anew(self):
        film = self.scratch / "camera.mjpeg"
        subprocess.run(["ffmpeg", "-v", "error", "-i", DEMO / "demo.mp4", "-frames:v", "20", "-q:v", "5", "-vf",
                        "trim=end_frame=1,loop=-1:1,noise=alls=8:allf=t", film], check=True)
        phone = self.visit("use-fake-ui-for-media-stream", "use-fake-device-for-media-stream",
                           f"use-file-for-fake-video-capture={film}", before="""
            window.drawings = 0;
            const clear = WebGL2RenderingContext.prototype.clear;
            WebGL2RenderingContext.prototype.clear = function(mask) { ++window.drawings; clear.call(this, mask); };""")
        phone.tap("starts:0", "next", "aimed")
        self.enter_cards_and_start()
        phone.wait_for("state", "Watching")

        def rests_for_a_hundred_frames():
            return phone.browser.execute_async_script("""const [done] = arguments, before = drawings;
                const video = document.createElement("video");
                let left = 100;
                const count = () => drawings > before || --left == 0 ? done(drawings == before)
                                                                     : video.requestVideoFrameCallback(count);
                navigator.mediaDevices.getUserMedia({ video: true }).then((stream) => {
                  Object.assign(video, { srcObject: stream, muted: true }).play().then(count);
                });""")
        phone.until(rests_for_a_hundred_frames, "the page to rest")
        self.assertGreater(phone.run("return drawings"), 0)

    def test_back_goes_back_one_screen_at_a_time_and_then_leaves(self):
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        phone.tap("next", "menu", "menu.past_games")
        for sign, earlier in [("back", "uncover"), ("uncover", "next")]:
            phone.wait_for(sign)
            phone.run("history.back()")
            phone.wait_for(earlier)
        phone.tap("menu", "close")
        phone.until(lambda: not phone.run("return history.state?.depth"), "the history to follow")
        phone.run("history.back()")
        phone.until(lambda: phone.browser.current_url != self.host.url, "the page to be left")

    def test_names_in_other_scripts_are_drawn_and_the_licences_are_linked(self):
        phone = self.visit(*REFUSED_CAMERA, before="""
            window.lettered = [];
            const fill = CanvasRenderingContext2D.prototype.fillText;
            CanvasRenderingContext2D.prototype.fillText = function(...given) {
              lettered.push(given[0]);
              fill.apply(this, given);
            };""")
        self.do_without_camera()
        for name in ("小明", "ليلى أحمد", "Ola ☀️"):
            phone.tap("add_person")
            phone.type(name)
            phone.tap("save_person")
            phone.wait_for(f"person:{name}")
        self.assertLessEqual({"小明", "ليلى أحمد", "☀️"}, set(phone.run("return lettered")))
        self.assertEqual(phone.faults_of_layout("other-scripts"), [])
        phone.tap("menu", "menu.settings", "licences")
        phone.until(lambda: "/molus/licences.txt" in self.host.asked, "the licences")

    def test_a_second_tab_waits_for_the_first(self):
        phone = self.visit(*REFUSED_CAMERA)
        phone.wait_for("menu")
        first = phone.browser.current_window_handle
        phone.browser.switch_to.new_window("tab")
        second = phone.browser.current_window_handle
        phone.browser.get(self.host.url)
        phone.until(lambda: "another tab" in phone.notice(), "the notice")
        phone.browser.switch_to.window(first)
        phone.browser.close()
        phone.browser.switch_to.window(second)
        phone.wait_for("menu")

    def test_refused_storage_gets_one_warning(self):
        phone = self.visit(*REFUSED_CAMERA, before="indexedDB.open = () => { throw new DOMException(); };")
        self.do_without_camera()
        phone.wait_for("message", "not being saved")
        phone.tap("dismiss", "next", "deal_all")
        phone.wait_for("uncover")
        self.assertNotIn("message", phone.screen())

    def test_full_storage_gets_a_warning_and_play_goes_on(self):
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        self.start_game()
        self.add_stone("red", "1,0", 1)
        phone.run("IDBObjectStore.prototype.put = function() { this.transaction.abort(); }")
        self.add_stone("green", "0,1", 2)
        phone.wait_for("message", "not being saved")
        phone.tap("dismiss")
        self.add_stone("blue", "2,0", 3)
        phone.wait_for("ending")
        self.assertNotIn("message", phone.screen())

    def test_a_new_version_waits_for_the_end_of_the_game(self):
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        self.start_game()
        self.add_stone("red", "1,0", 1)
        for name, old, new in [("index.html", "<title>Molus", "<title>Newer"),
                               ("worker.js", 'version: "', 'version: "2')]:
            file = self.host.folder / name
            file.write_text(file.read_text().replace(old, new))
        phone.until(lambda: phone.run("return (await (await navigator.serviceWorker.ready).update()).waiting?.state"),
                    "the new version")
        phone.browser.refresh()
        phone.tap("resume")
        self.add_stone("green", "0,1", 2)
        self.add_stone("blue", "2,0", 3)
        self.assertEqual(phone.browser.title, "Molus")
        phone.browser.refresh()
        phone.until(lambda: phone.browser.title == "Newer", "the change-over")
        phone.wait_for("ending")

    def test_a_version_that_cannot_start_gives_way_to_the_next(self):
        launch, worker = self.host.folder / "launch.js", self.host.folder / "worker.js"
        sound = launch.read_text()
        launch.write_text(sound.replace("storage.load()", "storage.lead()"))
        phone = self.visit(*REFUSED_CAMERA)
        phone.until(lambda: "has stopped" in phone.notice(), "the failure")
        launch.write_text(sound)
        worker.write_text(worker.read_text().replace('version: "', 'version: "2'))
        phone.until(lambda: phone.run("return (await (await navigator.serviceWorker.ready).update()).waiting?.state"),
                    "the new version")
        phone.browser.refresh()
        phone.wait_for("menu")

    def test_a_card_is_covered_when_its_key_is_let_go_with_control_down(self):
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        self.start_game()
        phone.tap("peek", "who:0")
        phone.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyDown", "key": " "})
        phone.wait_for("private")
        phone.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyUp", "key": " ", "modifiers": 2})
        phone.until(lambda: "private" not in phone.screen(), "the cover")

    def test_a_photo_is_opened(self):
        photo = self.scratch / "table.jpg"
        subprocess.run(["ffmpeg", "-v", "error", "-i", DEMO / "demo.mp4", "-frames:v", "1", "-q:v", "3", photo],
                       check=True)
        phone = self.visit(*REFUSED_CAMERA)
        self.do_without_camera()
        phone.tap("menu", "menu.camera", "open_film")
        phone.file_chooser().send_keys(str(photo))
        phone.wait_for("camera_advice", "I can see the table well")

    def test_from_the_first_visit_to_a_deck_of_18_in_six_presses(self):
        phone = self.visit(*REFUSED_CAMERA)
        phone.tap("no_camera", "next", "have_box", "open_photo")
        phone.wait_for("file_choose")
        chooser = phone.file_chooser()
        chooser.send_keys(str(Path(__file__).resolve().parent / "box.jpg"))  # Drawn by simulator::card_photo.
        phone.tap("accept_cards")
        phone.wait_for("message", "18 cards")
        phone.browser.refresh()
        phone.tap("uncover", "card:17", "confirm")
        phone.wait_for("called", "Player 2")

    def test_a_game_can_be_followed_by_ear(self):
        phone = self.visit(*REFUSED_CAMERA, before="""
            window.heard = [];
            window.SpeechSynthesisUtterance = function(text) { this.text = text; };
            speechSynthesis.getVoices = () => [{ lang: "en-GB" }, { lang: "en-GB", localService: true }];
            speechSynthesis.speak = ({ text, voice }) => voice?.localService && heard.push(text);""")
        self.do_without_camera()
        self.start_game()
        for moves, (colour, cell, words) in enumerate([("red", "1,0", "Player 2"), ("green", "0,1", "Player 1"),
                                                       ("blue", "2,0", "wins")], 1):
            phone.run("heard.length = 0")
            self.add_stone(colour, cell, moves)
            phone.until(lambda: words in phone.run("return heard.join()"), words)

    def test_a_browser_is_told_what_it_lacks(self):
        phone = self.visit(before="HTMLCanvasElement.prototype.getContext = () => null;")
        phone.until(lambda: "needs WebGL 2." in phone.notice(), "the notice")


if __name__ == "__main__":
    unittest.main(verbosity=2)
