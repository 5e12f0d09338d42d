"""Renders, trains and exports the detector. Whatever is finished is kept, so running it again resumes."""
import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import cv2
import torch
from torch import nn

import examiner
import finder
import hands
import materials
import nets
import photographs
from export import export
from fitting import Course, assess, fit
from samples import BadSample, Library, read_corrected

ROOT = Path(__file__).resolve().parents[2]
RENDERS = {"close": 19000, "wide": 8000, "bare": 5000}
KEPT_BACK = 500  # further renders of each framing, for the figures in the record
STEPS = {"finder": 9000, "examiner": 16000, "hands": 12000}
RENDERS_AT_A_TIME = 4500


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the renders and of training (default 1)")
    parser.add_argument("--samples", type=Path, help="a folder of corrected samples to learn from too")
    parser.add_argument("--photographs", type=Path, metavar="FOLDER",
                        help="takes photographs from its cloth/ and hands/, not from their public repositories")
    parser.add_argument("--effort", type=float, default=1, help="a multiple of the usual renders and steps")
    parser.add_argument("--start-from", type=Path, metavar="RUN", help="the folder of an earlier run to go on from")
    parser.add_argument("--output", type=Path, default=ROOT / "datasets" / "model")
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
        outside_digest = digest(*(path.read_bytes() for path in outside.cloth + outside.hands))
        code = {path.stem: path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))}
        self.materials = args.cache / f"materials-{digest(outside_digest.encode(), code['materials'], code['arms'])}"
        materials.gather(args.cache / "packages", outside, self.materials)
        self.renders = args.cache / f"renders-{digest(args.simulator.read_bytes(), self.materials.name.encode())}"
        samples = [sample.picture.tobytes() + sample.stones.tobytes() for sample in self.corrected]
        settings = f"{args.seed} {args.effort} {args.start_from} {self.renders.name}".encode()
        self.folder = args.cache / f"run-{digest(settings, *code.values(), *samples)}"
        self.folder.mkdir(exist_ok=True)
        self.taught: dict[str, list[Path]] = {}
        self.kept_back: dict[str, list[Path]] = {}
        self.record: dict[str, Any] = {
            "commit": git("rev-parse", "HEAD"),
            "changed since": git("diff", "--name-only", "HEAD", "--", "datasets", ":!datasets/model").split(),
            "seed": args.seed, "effort": args.effort, "cores": args.cores, "torch": torch.__version__,
            "started from": args.start_from and args.start_from.name, "corrected samples": len(self.corrected),
            "photographs": {"cloth": len(outside.cloth), "hands": len(outside.hands), "digest": outside_digest},
            "renders": {}, "nets": {}}

    def scaled(self, usual: int) -> int:
        return max(round(usual * self.args.effort), 1)

    def render(self, framing: str) -> None:
        first = self.args.seed * 10 ** 9 + list(RENDERS).index(framing) * 10 ** 8
        count = self.record["renders"][framing] = self.scaled(RENDERS[framing])
        end = first + count + self.scaled(KEPT_BACK)
        # Importing cv2 points this at conda's libraries, which the simulator was not built with.
        environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}

        def render_from(seed: int) -> int:
            some = min(RENDERS_AT_A_TIME, end - seed)
            subprocess.run([self.args.simulator, "stills", self.renders / framing, "--raw", f"--framing={framing}",
                            f"--seed={seed}", f"--count={some}", "--materials", self.materials],
                           check=True, env=environment)
            return seed + some - first

        with ThreadPoolExecutor(self.args.cores) as pool:
            for done in pool.map(render_from, range(first, end, RENDERS_AT_A_TIME)):
                print(f"{framing} renders {done}/{end - first}", flush=True)
        labels = [self.renders / framing / f"{seed}.json" for seed in range(first, end)]
        self.taught[framing], self.kept_back[framing] = labels[:count], labels[count:]

    def teach(self, name: str, net: nn.Module, side: int, course: Callable[[Library], Course]) -> None:
        if self.args.start_from:
            net.load_state_dict(torch.load(self.args.start_from / f"{name}.pt")["net"])
        steps, model = self.scaled(STEPS[name]), self.folder / f"{name}.onnx"
        fit(net, course(Library(self.taught, self.materials, self.corrected)), steps, self.args.seed,
            self.folder / f"{name}.pt")
        figures = assess(net, course(Library(self.kept_back, self.materials, [])))
        export(net, side, model)
        self.record["nets"][name] = {"steps": steps, "sha256": hashlib.sha256(model.read_bytes()).hexdigest(),
                                     "on renders kept back": figures}
        print(f"{model}: {figures}", flush=True)


def train(args: argparse.Namespace) -> None:
    run = Run(args)
    print(f"Training in {run.folder}, with {len(run.corrected)} corrected samples", flush=True)
    torch.manual_seed(args.seed)
    hands_net, finder_net, examiner_net = nets.Hands(), nets.Finder(), nets.Examiner()
    for framing in RENDERS:
        run.render(framing)
    run.teach("finder", finder_net, finder.CROP, finder.course)
    run.teach("examiner", examiner_net, examiner.PATCH, lambda library: examiner.course(library, finder_net))
    run.teach("hands", hands_net, finder.CROP, lambda library: hands.course(library, args.seed))
    # The nets belong together, so none is replaced until all are done.
    args.output.mkdir(parents=True, exist_ok=True)
    for name in STEPS:
        shutil.copy(run.folder / f"{name}.onnx", args.output)
    (args.output / "record.json").write_text(json.dumps(run.record, indent=2) + "\n")
    print(f"The model is in {args.output}. Build again to use it.")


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
