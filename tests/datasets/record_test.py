import hashlib
import json
import unittest
from pathlib import Path

MODEL = Path(__file__).resolve().parents[2] / "datasets" / "model"


class TheShippedModel(unittest.TestCase):
    def test_it_is_the_output_of_one_run_of_committed_code(self) -> None:
        record = json.loads((MODEL / "record.json").read_text())
        self.assertEqual({name: net["sha256"] for name, net in record["nets"].items()},
                         {path.stem: hashlib.sha256(path.read_bytes()).hexdigest() for path in MODEL.glob("*.onnx")})
        self.assertRegex(record["commit"], "^[0-9a-f]{40}$")
        self.assertEqual(record["changed since"], [])
        self.assertIsNone(record["started from"])

    def test_its_calibration_was_fitted_to_these_very_nets(self) -> None:
        nets = json.loads((MODEL / "record.json").read_text())["nets"]
        self.assertEqual(json.loads((MODEL / "calibration.json").read_text())["nets"],
                         {name: net["sha256"] for name, net in nets.items()})


if __name__ == "__main__":
    unittest.main()
