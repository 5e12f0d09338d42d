import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "datasets"))
import score  # noqa: E402


def move(text, t, player=0):
    return {"event": "move", "player": player, "move": text, "t": t}


TRUE = [move("add red 1,0", 2), move("swap 0,0 1,0", 5, 1), {"event": "win", "player": 1, "t": 5}]


class Scoring(unittest.TestCase):
    def compare(self, told, excused=()):
        return score.compare({"events": TRUE, "excused": excused}, told)

    def test_a_game_that_is_turned_by_a_quarter_is_clean(self):
        result = self.compare([move("add red 0,-1", 2.5), {"event": "state", "t": 3}, move("swap 0,-1 0,0", 5, 1),
                               TRUE[2]])
        self.assertEqual(result, score.Result([], [], [0.5, 0], True))

    def test_another_player_or_a_late_call_is_both_missed_and_invented(self):
        for slip in (move("add red 1,0", 2, 1), move("add red 1,0", 13)):
            result = self.compare([slip, *TRUE[1:]])
            self.assertEqual((result.missed, result.invented, result.finished), ([TRUE[0]], [slip], False))

    def test_an_accident_excuses_a_foul_and_never_an_ending(self):
        foul, draw = {"event": "illegal", "player": 1, "reason": "removed", "t": 3}, {"event": "draw", "t": 3}
        result = self.compare([TRUE[0], foul, draw, *TRUE[1:]], [(2.5, 4)])
        self.assertEqual((result.invented, result.finished), ([draw], False))


if __name__ == "__main__":
    unittest.main()
