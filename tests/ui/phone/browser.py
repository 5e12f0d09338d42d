"""Phones in real Chromium join a real session, enter their cards, and follow its games."""

import argparse
import base64
import contextlib
import json
import sys
import tempfile
import unittest
from pathlib import Path

from host import Host
from phone import LANDSCAPE, NARROW, Phone, open_chromium

FILM = Path(__file__).resolve().parents[3] / "datasets" / "demo" / "demo.mp4"
FAR_CARD = "XXXXXXXXX red blue"


class Evening(unittest.TestCase):
    driver = ""
    pictures: str | None = None

    @classmethod
    def setUpClass(cls) -> None:
        cls.stack = contextlib.ExitStack()
        cls.addClassCleanup(cls.stack.close)
        cls.folder = Path(cls.stack.enter_context(tempfile.TemporaryDirectory()))
        cls.browsers = []

    def begin(self, phones: int, *orders: str, names: tuple[str, ...] = ("Ala", "Ola")) -> list[Phone]:
        self.host = Host(self.driver, self.folder / self.id(), list(names))
        self.addCleanup(self.host.kill)
        self.host.order(*orders)
        self.host.turn_phones_on()
        while len(self.browsers) < phones:
            self.browsers.append(self.stack.enter_context(open_chromium(self.folder / str(len(self.browsers)))))
        opened = [Phone(chromium, self.host.url, self.pictures) for chromium in self.browsers[:phones]]
        for phone in opened:
            self.addCleanup(phone.put_away)
        return opened

    def ala_plays(self, rows: str, *orders: str) -> Phone:
        """With that card in red and blue, against Ola at the computer."""
        [ala] = self.begin(1, *orders)
        ala.sit(0)
        ala.draw(rows, "red blue")
        self.host.order(f"card 1 {FAR_CARD}", "start")
        ala.is_at("play")
        return ala

    def move(self, *moves: str) -> None:
        self.host.order(*(f"enter {move}" for move in moves))

    def test_four_follow_a_film(self) -> None:
        names = ("Żaneta", "<img src=x onerror=alert(1)>", "-rf \"O'Hara\" &amp;", "Ula")
        phones = self.begin(4, f"film {FILM}", "set-up basic hints", names=names)
        for seat, phone in enumerate(phones):
            if seat == 2:
                phone.find("#seat-1:disabled")
                phone.look("seats")
            phone.sit(seat)
            self.assertEqual(phone.find("#who").get_attribute("textContent"), names[seat])
        self.assertEqual(len({phone.markup("#badge svg")[0] for phone in phones}), 4)
        phones[0].look("how")
        phones[0].tap("deal", "keep-1", "confirm")
        phones[0].read(names[2])
        phones[0].look("ready")
        phones[1].pick(4)
        phones[2].tap("deal", "keep-0", "confirm")
        phones[3].draw(".X/XX/.X", "red yellow")  # The film's fifth move completes it.
        for phone in phones:
            phone.read("Everybody is ready")

        self.host.order("start", "play 5")
        for seat, phone in enumerate(phones):
            phone.read("A hidden symbol is on the table.")
            self.assertEqual(len(phone.all("#notice")), 1 if seat == 3 else 0)
            self.assertEqual(len(phone.all(".ring.symbol")), 4 if seat == 3 else 0)
            self.assertTrue(all(name in phone.text() for name in names) and not phone.all("main img"))
        phones[3].look("notice")
        phones[3].switch_language()
        phones[3].chromium.refresh()
        phones[3].read("Dein Symbol liegt auf dem Tisch!")
        phones[3].switch_language()
        phones[3].read("Twój symbol leży na stole!")
        self.assertEqual(phones[3].peek()[0].count('class="spot"'), 4)

        self.host.order("play 6", "free 3")
        phones[0].find(".player:nth-child(3).moving")
        self.assertIn("A hidden symbol is on the table.", phones[0].text())
        phones[3].sit(3)
        phones[3].find("#elsewhere")
        self.assertFalse(phones[3].all("#notice, #peek:not([hidden]), .ring.symbol, #why"))

        self.host.order("play 7")
        for phone in phones[:3]:
            phone.read("Ula wins!")
            self.assertEqual(phone.markup(".won .badge"), phones[3].markup("#badge svg"))
        phones[0].look("win")

    def test_a_card_leaves_with_the_phone_that_entered_it(self) -> None:
        first, second = self.begin(2, "set-up basic")
        first.sit(1)
        first.pick(2)
        card = first.peek()
        first.tap("leave")
        first.chromium.switch_to.alert.accept()
        second.sit(1)
        second.is_at("how")
        first.sit(0)
        first.tap("carried")
        first.read("Waiting for: Ola")
        self.assertEqual(first.peek(), card)

    def test_a_card_is_picked_by_its_photograph(self) -> None:
        jpeg = base64.b64encode((Path(__file__).parents[2] / "fuzz/pictures/tiny.jpg").read_bytes()).decode()
        cards = [{"shape": ["XXX"], "colours": ["red", "blue"]},
                 {"shape": ["XX", "X."], "colours": ["red", "green"], "picture": jpeg}]
        for name, content in [("data/decks/ours.json", {"cards": cards}), ("config/settings.json", {"deck": "ours"})]:
            file = self.folder / self.id() / name
            file.parent.mkdir(parents=True)
            file.write_text(json.dumps(content))
        [ala] = self.begin(1, "set-up basic")
        ala.sit(0)
        ala.tap("pick")
        shown = ala.find("#card-1 image")
        self.assertEqual(ala.all("#card-0 image"), [])
        self.assertTrue(ala.run("return arguments[0].decode().then(() => true, () => false)", shown))
        ala.tap("card-1")
        self.assertIn(jpeg, ala.markup(".hand image")[0])

    def test_a_card_is_shown_and_confirmed_however_the_taps_fall(self) -> None:
        [ala] = self.begin(1, "set-up basic")
        ala.sit(0)
        for way, screen, card in [("pick", "pick", "card-0"), ("deal", "keep", "keep-0")]:
            place = ala.centre_of(way)
            ala.tap_at(place)
            ala.find(f"#{card}")
            for _ in range(3):
                ala.tap_at(place)
                ala.find("body:not(.settling)")
            if ala.all("#confirm"):
                ala.tap("back")
            ala.is_at(screen)
            ala.look(screen)
            ala.tap(card)
            ala.is_at("confirm")
            self.assertTrue(ala.has_in_view("#picture .card"))
            ala.look("confirm")
            ala.tap("back", "back")
            ala.is_at("how")

    def test_two_phones_draw_at_once_and_each_card_is_the_one_confirmed(self) -> None:
        ala, ola = self.begin(2, "set-up basic", names=("Ala", "Ola", "Ela"))
        for seat, phone in enumerate([ala, ola]):
            phone.sit(seat)
        ola.sketch([(1, 1), (1, 2)], ["green", "yellow"])
        ola.tap("done")
        olas = ola.markup("#picture .card")
        ala.sketch([], ["red", "blue"])
        pad = ala.find(".sketch")
        ala.touch("touchStart", ala.centre_of("cell-1-1"))
        ala.touch("touchMove", ala.centre_of("cell-2-1"))
        ola.tap("confirm")
        ola.read("Waiting for: Ala, Ela")
        ala.hear_the_referee()
        self.assertEqual(ala.find(".sketch"), pad)
        for cell in ["cell-3-1", "cell-3-2"]:
            ala.touch("touchMove", ala.centre_of(cell))
            ala.find(f"#{cell}[aria-pressed=true]")
        ala.touch("touchEnd")
        ala.tap("done")
        ala.is_at("confirm")
        alas = ala.markup("#picture .card")
        self.assertEqual(alas[0].count('class="spot"'), 4)
        ala.look("confirm-drawn")
        ala.tap("confirm")
        ala.find("#ready")
        self.assertEqual([phone.peek() for phone in (ala, ola)], [alas, olas])

    def test_cards_follow_two_phones_that_change_seats(self) -> None:
        ala, ola = self.begin(2, "set-up basic")
        for seat, phone in enumerate([ola, ala]):
            phone.sit(seat)
            phone.pick(seat)
        cards = [phone.peek() for phone in (ala, ola)]
        self.host.order("start")
        for phone in ala, ola:
            phone.is_at("play")
            phone.tap("leave")
            phone.chromium.switch_to.alert.accept()
            phone.is_at("seats")
        ala.sit(0)
        ala.read("once the other phone takes its own seat")
        ola.sit(1)
        self.assertEqual([phone.peek() for phone in (ala, ola)], cards)

    def test_a_players_own_news_stays_while_a_computers_move_waits(self) -> None:
        [ala] = self.begin(1, "computer 2", "set-up basic", names=("Ala", "Ola", "Robot"))
        ala.sit(0)
        ala.draw("XXX", "red blue")
        self.host.order(f"card 1 {FAR_CARD}", "start", "enter add red 1,0", "enter add blue 2,0")
        ala.is_at("computer")
        ala.read("Your symbol is on the table!")
        self.assertEqual(len(ala.all(".ring.symbol")), 3)
        ala.look("computer-and-notice")

        self.host.order("set-up elimination")
        ala.draw("XXX", "red blue")
        self.host.order(f"card 1 {FAR_CARD}", "start", "enter add red 1,0", "enter add blue 2,0")
        ala.is_at("computer")
        ala.read("you are out of this game")

    def test_a_tap_on_a_name_can_be_repeated_after_a_stall(self) -> None:
        ala, other = self.begin(2, "set-up basic")
        ala.find("#seat-0")
        with self.host.stalled():
            ala.tap("seat-0")
            # By the time that a later call has timed out, so has the tap.
            ala.run("setTimeout(() => document.body.classList.add('given-up'), 5100)")
            ala.find(".given-up #trouble:not([hidden])")
        other.find("#seat-0:disabled")
        ala.lose("#trouble:not([hidden])")
        ala.sit(0)
        ala.is_at("how")

    def test_landscape_keeps_alerts_and_the_table_in_view(self) -> None:
        [ala] = self.begin(1, "set-up basic")
        ala.turn(LANDSCAPE)
        ala.sit(0)
        ala.tap("pick")
        ala.is_at("pick")
        ala.run("document.getElementById('card-17').scrollIntoView()")
        self.assertGreater(ala.run("return document.querySelector('main').scrollTop"), 0)
        ala.tap("card-17", "confirm")
        ala.find("#ready")
        self.host.order(f"card 1 {FAR_CARD}", "start")
        ala.read("Your turn!")
        self.assertEqual(ala.run("return [...document.querySelectorAll('*')].filter((one) => one.scrollTop).length"), 0)
        self.assertGreater(ala.find(".table").size["height"], 0.8 * LANDSCAPE[1])
        ala.run("document.getElementById('leave').scrollIntoView()")
        self.host.order("phones-off")
        ala.read("Can't reach the referee")
        for selector in ["#trouble", "#headline", ".table", "#peek"]:
            self.assertTrue(ala.has_in_view(selector), selector)
        ala.look("outage")

    def test_polish_fits_a_narrow_phone_and_a_near_miss_is_brought_into_view(self) -> None:
        [ala] = self.begin(1, "set-up basic hints", names=("Małgorzata", "Bartłomiej"))
        ala.turn(NARROW)
        while ala.find("html").get_attribute("lang") != "pl":
            ala.switch_language()
        ala.look("pl-seats")
        ala.sit(0)
        ala.look("pl-how")
        ala.sketch([(0, 0), (1, 0), (2, 0)], ["red", "blue"])
        ala.look("pl-draw")
        ala.tap("done")
        ala.find("#confirm")
        ala.look("pl-confirm")
        ala.tap("confirm")
        ala.find("#ready")
        ala.look("pl-ready")
        self.host.order(f"card 1 {FAR_CARD}", "start")
        self.move("add red 1,0", "add green 2,0")
        ala.read("Bartłomiej dokłada")
        ala.look("pl-play")
        ala.run("document.getElementById('why').scrollIntoView()")
        self.assertGreater(ala.run("return document.querySelector('main').scrollTop"), 0)
        ala.tap("why")
        ala.find(".ring.lacking")
        self.assertTrue(ala.has_in_view(".table"))
        ala.look("pl-why")

    def test_back_stays_on_the_page_and_a_reload_keeps_the_drawing(self) -> None:
        [ala] = self.begin(1, "set-up basic")
        ala.sit(0)
        ala.sketch([(0, 0)], ["green"])
        ala.touch("touchStart", ala.centre_of("cell-1-1"))
        for cell in ["cell-2-1", "cell-3-1"]:
            ala.touch("touchMove", ala.centre_of(cell))
            ala.find(f"#{cell}[aria-pressed=true]")
        ala.touch("touchEnd")
        ala.chromium.refresh()
        ala.is_at("draw-0")
        ala.look("draw")
        self.assertEqual([one.get_attribute("id") for one in ala.all("[aria-pressed=true]")],
                         ["cell-0-0", "cell-1-1", "cell-2-1", "cell-3-1", "colour-green"])
        for _ in range(4):
            ala.chromium.back()
            ala.is_at("how")
        ala.tap("draw")
        ala.find("#cell-2-1[aria-pressed=true]")

    def test_they_say_what_play_waits_for(self) -> None:
        ala, ola = self.begin(2, f"film {FILM}", "set-up basic", f"card 0 {FAR_CARD}", f"card 1 {FAR_CARD}", "start")
        ala.sit(0)
        ola.sit(1)
        self.host.order("play-to-foul")
        for phone in ala, ola:
            phone.is_at("foul")
            # The stone lies on the picture, ringed, with an arrow to the pool.
            self.assertEqual([len(phone.all(part)) for part in [".laid", ".ring", ".ring.mend", ".arrow", ".pool"]],
                             [7, 1, 1, 1, 1])
            self.assertIn("blue stone", phone.find("#headline").text)
        ola.look("foul")

        self.host.order("play 8")
        ala.read("Your turn!")
        self.host.order("cover")
        ala.is_at("blind")
        self.assertNotIn("Your turn!", ala.text())
        ala.look("blind")

        self.host.order("rewind")
        ola.read("Ala answers")
        self.assertFalse(ola.all("#answer"))
        ala.tap("answer-0")
        self.assertNotIn("Your turn!", ala.text())
        ala.look("question")
        ala.tap("answer")
        ola.is_at("over")

    def test_elimination_has_words_of_its_own(self) -> None:
        [ala] = self.begin(1, "set-up elimination", names=("Ala", "Ola", "Ela"))
        ala.sit(0)
        ala.read("Everybody will see your card")
        self.assertNotIn("to yourself", ala.text())
        ala.draw("XX", "red blue")
        self.host.order(f"card 1 {FAR_CARD}", f"card 2 {FAR_CARD}", "start")
        self.move("add red 1,0", "add green 0,1")
        ala.read("Ela's turn")
        ala.read("you are out of this game")
        self.assertFalse(ala.all("#notice, #why, #peek:not([hidden])"))
        ala.look("out")

    def test_the_last_round_is_told_while_it_lasts(self) -> None:
        ala = self.ala_plays("XXX", "set-up basic")
        self.move("stock red 0", "stock blue 0", "stock green 1", "stock yellow 1", "add green 1,0", "add yellow 2,0",
                  "swap 1,0 2,0")
        ala.read("Ala swaps")
        self.assertIn("one more turn each", ala.find("#standing").text)

    def test_seat_and_card_outlast_phones_off_a_restart_and_a_rematch(self) -> None:
        [ala] = self.begin(1, "set-up basic")
        ala.sit(0)
        ala.tap("deal", "keep-0", "confirm")
        card = ala.peek()
        self.host.order(f"card 1 {FAR_CARD}", "start", "phones-off")
        ala.read("Can't reach the referee")
        self.host.turn_phones_on()
        ala.read("Your turn!")
        self.assertEqual(ala.peek(), card)

        self.host.order("enter abandon", "rematch")
        ala.find("#turn-over")
        ala.look("dealt")
        self.assertEqual(ala.markup("#keep-0"), [])
        ala.tap("turn-over", "keep-1", "confirm")
        card = ala.peek()
        self.host.order(f"card 1 {FAR_CARD}")
        ala.read("Ola's turn")

        self.host.kill()
        ala.read("Can't reach the referee")
        self.host.launch()
        self.host.order("resume", "enter add red 1,0")
        ala.read("Your turn!")
        self.assertEqual(ala.peek(), card)

    def test_a_peek_ends_however_the_finger_leaves(self) -> None:
        ala = self.ala_plays("XXX", "set-up basic")
        for release, move, turn in [("touchEnd", "add red 1,0", "Ola's turn"),
                                    ("touchCancel", "add green 0,1", "Your turn!")]:
            button = ala.find("#peek")
            with ala.peeking(release):
                self.move(move)
                ala.read(turn)
                self.assertTrue(ala.all(".peeked") and button == ala.find("#peek"))
        with ala.peeking():
            ala.look("peek")
            ala.run("document.dispatchEvent(new Event('visibilitychange'))")
            self.assertFalse(ala.all(".peeked"))

    def test_a_hint_outlasts_a_change_of_language_but_not_a_move(self) -> None:
        ala = self.ala_plays("XXX", "set-up basic hints")
        self.assertFalse(ala.all("#hinted"))
        ala.tap("hint")
        english = ala.find("#hinted").text
        ring = ala.markup(".ring.hinted")
        ala.switch_language()
        self.assertNotIn(ala.find("#hinted").text, ["", english])
        self.assertEqual(ala.markup(".ring.hinted"), ring)
        self.move("add red 1,0")
        ala.lose("#hinted, .ring.hinted")

    def test_a_helped_child_is_hinted_unasked_and_nobody_else_is(self) -> None:
        ala, ola = self.begin(2, "help 0", "set-up basic")
        for seat, phone in enumerate([ala, ola]):
            phone.sit(seat)
            phone.draw("XXX", "red blue")
        ola.read("Everybody is ready")
        self.host.order("start")
        ala.read("Stones in place: 1 of 3.")
        self.assertTrue(ala.all(".ring.hinted") and ala.all(".ghost"))
        ala.look("hint")
        self.move("add green 1,0")
        ola.read("Your turn!")
        self.assertFalse(ola.all("#hint, #hinted"))

    def test_near_misses_are_told_in_private_and_to_all_once_cards_are_turned_over(self) -> None:
        ala = self.ala_plays("XXX", "set-up basic")
        self.move("add red 1,0", "add green 2,0")
        ala.read("Ola adds")
        ala.tap("why")
        ala.read("The marked stone has a colour that is not on your card.")
        self.assertEqual([ring.get_attribute("cx") for ring in ala.all(".ring.lacking")], ["2"])
        ala.look("why")

        self.move("add blue -1,0")
        ala.read("Ala wins!")
        self.assertFalse(ala.all(".near, main .card"))
        self.host.order("reveal")
        self.assertIn("3 of 3", ala.find("#near-0").text)
        self.assertIn("3 of 9", ala.find("#near-1").text)
        ala.tap("near-1")
        self.assertEqual(len(ala.all(".ring.lacking")), 6)
        ala.look("turned-over")

    def test_a_computers_seat_is_not_offered_and_its_move_is_shown(self) -> None:
        [phone] = self.begin(1, "computer 1", "set-up basic")
        phone.find("#seat-0")
        self.assertEqual(len(phone.all(".seat")), 1)
        phone.sit(0)
        phone.draw("XXX", "red blue")
        phone.read("Everybody is ready")
        self.host.order("start", "enter add green 1,0")
        phone.is_at("computer")
        self.assertTrue(phone.all(".arrow"))
        phone.look("computer")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to unittest, such as -k peek.")
    parser.add_argument("driver", help="the session_driver program")
    parser.add_argument("--pictures", help="a folder for pictures of each screen, upright and on its side")
    arguments, others = parser.parse_known_args()
    Evening.driver = arguments.driver
    Evening.pictures = arguments.pictures
    unittest.main(argv=[sys.argv[0], *others])


if __name__ == "__main__":
    main()
