import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import cv2
import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "datasets" / "training"))
import arms  # noqa: E402
import photographs  # noqa: E402
from samples import BadSample  # noqa: E402


def commit(repository: Path, *names: str) -> str:
    for name in names:
        (repository / name).parent.mkdir(parents=True, exist_ok=True)
        (repository / name).write_text(name)
    git = ["git", "-C", str(repository), "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["config", "uploadpack.allowFilter", "true"], ["add", "."], ["commit", "-m", "more"]):
        subprocess.run(git + words, check=True, capture_output=True)
    return subprocess.check_output(git + ["rev-parse", "--short", "HEAD"], text=True).strip()


def painted_hand() -> np.ndarray:
    wall = np.full((100, 100, 3), 215, np.uint8)
    cv2.rectangle(wall, (66, 30), (76, 99), (120, 120, 120), cv2.FILLED)  # its shadow
    return cv2.rectangle(wall, (36, 20), (65, 99), (110, 140, 195), cv2.FILLED)


class OutsidePhotographs(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def test_only_those_for_training_are_taken_from_the_named_commit(self) -> None:
        origin = self.folder / "origin"
        named = commit(origin, "Cloth/a/check_00042.png", "Cloth/a/check_00043.png", "Cloth/b/dots_00116.png",
                       *(f"Hands/{i % 2}/IMG_{i}.JPG" for i in range(7)),
                       "Things/train/IMG_2385.JPG", "Things/train/IMG_2386.JPG", "Things/train/cam_image9.jpg")
        commit(origin, "Cloth/a/check_00044.png")
        cloth = photographs.Repository(origin.as_uri(), named, "Cloth")
        hands = photographs.Repository(origin.as_uri(), named, "Hands")
        clutter = photographs.Repository(origin.as_uri(), named, "Things")
        for _ in range(2):
            found = photographs.from_repositories(self.folder / "cache", cloth, hands, clutter)
            self.assertEqual([path.name for path in found.clutter], ["IMG_2385.JPG", "cam_image9.jpg"])
            self.assertEqual([path.name for path in found.cloth], ["check_00042.png"])
            self.assertEqual([path.name for path in found.hands], ["IMG_0.JPG", "IMG_5.JPG"])

    def test_a_folder_without_hands_is_named(self) -> None:
        (self.folder / "cloth").mkdir()
        (self.folder / "cloth" / "one.jpg").touch()
        with self.assertRaisesRegex(BadSample, "hands holds no"):
            photographs.from_folder(self.folder)


class Arms(unittest.TestCase):
    def test_a_hand_is_cut_out_without_its_shadow(self) -> None:
        alpha = arms.cut_out(painted_hand())[..., 3]
        self.assertEqual(alpha[25:, 39:63].min(), 255)
        self.assertEqual(alpha[:, 68:].max(), 0)

    def test_a_bare_wall_gives_no_hand(self) -> None:
        self.assertIsNone(arms.cut_out(np.full((60, 80, 3), 200, np.uint8)))

    def test_an_arm_runs_on_to_the_edge_of_the_picture(self) -> None:
        rng, hand = np.random.default_rng(0), arms.cut_out(painted_hand())
        seen = 0
        for _ in range(30):
            outline = arms.reaching_in(arms.random_arm([hand], [painted_hand()], rng), (160, 128), rng)[..., 3] > 128
            seen += outline.any()
            self.assertEqual(outline.any(), outline[[0, -1]].any() or outline[:, [0, -1]].any())
        self.assertGreater(seen, 20)


if __name__ == "__main__":
    unittest.main()
