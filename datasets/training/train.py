"""Renders, trains and exports the detector. Whatever is finished is kept, so running it again resumes."""
import argparse
import hashlib
import json
import math
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

import calibrate
import examiner
import finder
import materials
import nets
import photographs
import segmenter
from export import export
from fitting import Task, Trainer, evaluate
from samples import BadSample, Library, read_corrected

ROOT = Path(__file__).resolve().parents[2]
MODEL = ROOT / "datasets" / "model"
RENDERS = {"close": 2720, "wide": 960, "bare": 960}  # for each epoch
EPOCHS = 10
RECENT_EPOCHS = 4  # Each epoch learns from the renders of so many, its own included. More would not fit in memory.
STEPS = {"finder": 5000, "examiner": 6400, "segmenter": 4000}  # in each epoch
SIDES = {"finder": finder.CROP, "examiner": examiner.PATCH, "segmenter": finder.CROP}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the renders and of training (default 1)")
    parser.add_argument("--samples", type=Path, help="a folder of corrected samples to learn from too")
    parser.add_argument("--photographs", type=Path, metavar="FOLDER",
                        help="takes photographs from its cloth/, hands/ and clutter/, not from their repositories")
    parser.add_argument("--effort", type=float, default=1, help="a multiple of the usual renders and steps")
    parser.add_argument("--start-from", type=Path, metavar="RUN", help="the folder of an earlier run to go on from")
    parser.add_argument("--checkpoints", type=Path, metavar="FOLDER", help="keeps the run here, not in the cache")
    parser.add_argument("--output", type=Path, default=MODEL)
    parser.add_argument("--cores", type=int, default=min(os.cpu_count() or 1, 8))
    parser.add_argument("--cache", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--simulator", type=Path, required=True, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.seed < 0 or args.cores < 1 or not 0 < args.effort <= 100:
        parser.error("--seed can't be negative, --cores must be at least 1, and --effort above 0 and at most 100")
    if args.start_from and not all((args.start_from / f"{name}.pt").is_file() for name in STEPS):
        parser.error(f"{args.start_from} is not the folder of a finished run")
    return args


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:10]


def git(*words: str) -> str:
    answer = subprocess.run(["git", "-C", ROOT, *words], capture_output=True, text=True)
    return answer.stdout.strip() if answer.returncode == 0 else "unknown"


class Run:
    """Only a run with the same inputs and the same code is resumed."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.corrected = read_corrected(args.samples) if args.samples else []
        if args.samples and not self.corrected:
            raise BadSample(f'no sample in {args.samples} is marked "corrected": true')
        outside = (photographs.from_folder(args.photographs) if args.photographs else
                   photographs.from_repositories(args.cache))
        outside_digest = digest(*(path.read_bytes() for path in outside.cloth + outside.hands + outside.clutter))
        code = {path.stem: path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))}
        self.materials = args.cache / f"materials-{digest(outside_digest.encode(), code['materials'], code['arms'])}"
        materials.gather(args.cache / "packages", outside, self.materials)
        self.renders = args.cache / f"renders-{digest(args.simulator.read_bytes(), self.materials.name.encode())}"
        samples = [sample.picture.tobytes() + sample.stones.tobytes() for sample in self.corrected]
        settings = f"{args.seed} {args.effort} {args.start_from} {self.renders.name}".encode()
        self.folder = (args.checkpoints or args.cache) / f"run-{digest(settings, *code.values(), *samples)}"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.library = Library({}, self.materials, self.corrected)
        torch.manual_seed(args.seed)
        self.trainers: dict[str, Trainer] = {}
        new: dict[str, torch.nn.Module] = {"finder": nets.Finder(), "examiner": nets.Examiner(),
                                           "segmenter": nets.Segmenter()}
        for name, net in new.items():
            if args.start_from:
                net.load_state_dict(torch.load(args.start_from / f"{name}.pt")["net"])
            self.trainers[name] = Trainer(net, EPOCHS * self.scaled(STEPS[name]), args.seed, self.folder / f"{name}.pt")
        self.record: dict[str, Any] = {
            "commit": git("rev-parse", "HEAD"),
            "changed since": git("diff", "--name-only", "HEAD", "--", "datasets", ":!datasets/model").split(),
            "seed": args.seed, "effort": args.effort, "cores": args.cores, "torch": torch.__version__,
            "started from": args.start_from and args.start_from.name, "corrected samples": len(self.corrected),
            "photographs": {"cloth": len(outside.cloth), "hands": len(outside.hands), "clutter": len(outside.clutter),
                            "digest": outside_digest},
            "renders": {framing: EPOCHS * self.scaled(count) for framing, count in RENDERS.items()}, "nets": {}}

    def scaled(self, usual: int) -> int:
        return max(round(usual * self.args.effort), 1)

    def render(self, framing: str, epochs: range) -> list[Path]:
        """The labels of these epochs' renders. The simulator keeps those that are there."""
        first, count = self.args.seed * 10 ** 9 + list(RENDERS).index(framing) * 10 ** 8, self.scaled(RENDERS[framing])
        seeds = range(first + epochs.start * count, first + epochs.stop * count)
        share = math.ceil(count / self.args.cores)
        # Importing cv2 points this at conda's libraries, which the simulator was not built with.
        environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
        labels = {seed: self.renders / framing / f"{seed}.json" for seed in seeds}

        def render_from(seed: int) -> None:
            some = range(seed, min(seed + share, seeds.stop))
            if not all(labels[each].exists() for each in some):
                subprocess.run([self.args.simulator, "stills", self.renders / framing, "--raw", f"--framing={framing}",
                                f"--seed={seed}", f"--count={len(some)}", "--materials", self.materials],
                               check=True, env=environment)

        with ThreadPoolExecutor(self.args.cores) as pool:
            list(pool.map(render_from, seeds[::share]))
        return list(labels.values())

    def tasks(self, epochs: range) -> dict[str, Task]:
        self.library.renders = {framing: self.render(framing, epochs) for framing in RENDERS}
        return {"finder": finder.task(self.library),
                "examiner": examiner.task(self.library, self.trainers["finder"].net),
                "segmenter": segmenter.task(self.library, np.random.default_rng([self.args.seed, epochs.stop]))}

    def train_epoch(self, epoch: int) -> None:
        goals = {name: (epoch + 1) * self.scaled(steps) for name, steps in STEPS.items()}
        if any(self.trainers[name].done < goal for name, goal in goals.items()):
            print(f"Epoch {epoch + 1} of {EPOCHS}", flush=True)
            for name, task in self.tasks(range(epoch + 1)[-RECENT_EPOCHS:]).items():
                self.trainers[name].fit(task, goals[name])

    def finish(self) -> None:
        """Exports the nets, and measures them on one more epoch's renders, which they have never seen."""
        self.library.corrected = []
        for name, task in self.tasks(range(EPOCHS, EPOCHS + 1)).items():
            trainer, model = self.trainers[name], self.folder / f"{name}.onnx"
            figures = evaluate(trainer.net, task)
            export(trainer.net, SIDES[name], model)
            checksum = hashlib.sha256(model.read_bytes()).hexdigest()
            self.record["nets"][name] = {"steps": trainer.steps, "sha256": checksum, "on renders kept back": figures}
            print(f"{model}: {figures}", flush=True)


def train(args: argparse.Namespace) -> None:
    run = Run(args)
    print(f"Training in {run.folder}, with {len(run.corrected)} corrected samples", flush=True)
    for epoch in range(EPOCHS):
        run.train_epoch(epoch)
    run.finish()
    # The nets belong together, so none is replaced until all are done.
    args.output.mkdir(parents=True, exist_ok=True)
    for name in STEPS:
        shutil.copy(run.folder / f"{name}.onnx", args.output)
    (args.output / "record.json").write_text(json.dumps(run.record, indent=2) + "\n")
    build = args.simulator.parent
    if args.output.resolve() == MODEL:
        calibrate.run("cmake", "--build", build, "--target", "molus-features")
        calibrate.write_calibration(build, run.materials, MODEL, run.scaled(calibrate.TABLES))
        print("Build again to use the new model.")
    print(f"The model is in {args.output}.")


def main() -> int:
    args = arguments()
    torch.set_num_threads(args.cores)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    try:
        train(args)
    except (BadSample, OSError, subprocess.CalledProcessError) as error:
        print(f"train: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
