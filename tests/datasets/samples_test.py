import gzip
import json
import sys
import tempfile
import unittest
from pathlib import Path

import cv2
import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "datasets" / "training"))
import samples  # noqa: E402

STONE = {"colour": "diamond", "px": [300, 100], "radius": 24, "cell": [0, 0]}


class CorrectedSamples(unittest.TestCase):
    def read(self, reading, with_picture=True):
        with tempfile.TemporaryDirectory() as folder:
            if with_picture:
                picture = cv2.circle(np.zeros((400, 600, 3), np.uint8), (300, 100), 24, (255, 255, 255), -1)
                cv2.imwrite(f"{folder}/one.png", picture)
            Path(folder, "one.json").write_text(json.dumps(reading))
            return samples.read_corrected(Path(folder))

    def test_one_that_nobody_has_corrected_is_skipped(self):
        self.assertEqual(self.read({"stones": [STONE]}), [])
        self.assertEqual(self.read({"stones": [STONE], "corrected": False}), [])

    def test_labels_stay_on_their_stones_through_scaling_and_cropping(self):
        [sample] = self.read({"stones": [STONE], "corrected": True})
        crop = samples.cropped(sample, 100, -20, samples.SIDE)
        rows, columns = crop.picture[..., 0].nonzero()
        np.testing.assert_allclose(crop.stones[0, :5], [columns.mean(), rows.mean(), 12, 1, 1], atol=0.3)

    def test_a_picture_with_no_stones_is_a_sample_too(self):
        [sample] = self.read({"stones": [], "corrected": True})
        self.assertEqual(len(sample.stones), 0)

    def test_an_unknown_colour_is_named_with_its_file(self):
        with self.assertRaisesRegex(samples.BadSample, "one.json.*mauve"):
            self.read({"stones": [{**STONE, "colour": "mauve"}], "corrected": True})

    def test_a_missing_picture_is_named(self):
        with self.assertRaisesRegex(samples.BadSample, "one.png"):
            self.read({"stones": [STONE], "corrected": True}, with_picture=False)


class Reports(unittest.TestCase):
    def read(self, report):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "molus-report.jsonl.gz").write_bytes(report)
            return samples.read_corrected(Path(folder))

    def report(self, *crops):
        picture = cv2.circle(np.zeros((400, 600, 3), np.uint8), (300, 100), 24, (255, 255, 255), -1)
        jpeg = cv2.imencode(".jpg", picture)[1].tobytes().hex()
        lines = [{"trace": 1}, {"t": 0.1}, *({"jpeg": jpeg, **crop} for crop in crops)]
        return b"".join(gzip.compress(json.dumps(line).encode() + b"\n") for line in lines)

    def test_only_what_the_players_corrected_is_taken_for_the_truth(self):
        [sample] = self.read(self.report({"corrected": False, "stones": [{**STONE, "colour": "white"}]},
                                         {"corrected": True, "stones": [STONE]}))
        rows, columns = (sample.picture[..., 0] > 70).nonzero()
        np.testing.assert_allclose(sample.stones[0, :5], [columns.mean(), rows.mean(), 12, 1, 1], atol=0.3)

    def test_a_damaged_one_is_named(self):
        whole = self.report({"corrected": True, "stones": [STONE]})
        for report in [whole[:-20], b"text", self.report({"corrected": True, "stones": [STONE], "jpeg": "00"}),
                       gzip.compress(b" " * (5 << 20))]:
            with self.assertRaisesRegex(samples.BadSample, "molus-report"):
                self.read(report)


if __name__ == "__main__":
    unittest.main()
