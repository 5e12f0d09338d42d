"""Renders, trains and exports the detector. Whatever is finished is kept, so running it again resumes."""
import argparse
import hashlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import torch
from torch import nn

import examiner
import finder
import hands
import materials
import nets
from export import export
from fitting import Course, fit
from samples import BadSample, Library, Sample, read_corrected

RENDERS = {"close": 40000, "wide": 20000}
STEPS = {"finder": 10000, "examiner": 40000, "hands": 20000}
RENDERS_AT_A_TIME = 1000


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the renders and of training (default 1)")
    parser.add_argument("--samples", type=Path, help="a folder of corrected samples to learn from too")
    parser.add_argument("--effort", type=float, default=1, help="a multiple of the usual renders and steps")
    parser.add_argument("--start-from", type=Path, metavar="RUN", help="the folder of an earlier run to go on from")
    parser.add_argument("--output", type=Path, default=Path(__file__).resolve().parent.parent / "model")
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


def render(args: argparse.Namespace) -> tuple[Path, dict[str, list[Path]]]:
    """A changed simulator gets a new folder. Gives the folder, and the labels of each framing."""
    folder = args.cache / f"renders-{digest(args.simulator.read_bytes())}"
    # Importing cv2 points this at conda's libraries, which the simulator was not built with.
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    labels = {}
    for index, (framing, usual) in enumerate(RENDERS.items()):
        first = args.seed * 10 ** 9 + index * 10 ** 8
        end = first + max(round(usual * args.effort), 1)

        def render_from(seed: int) -> int:
            count = min(RENDERS_AT_A_TIME, end - seed)
            subprocess.run([args.simulator, "stills", folder / framing, "--raw", f"--framing={framing}",
                            f"--seed={seed}", f"--count={count}", "--materials", args.cache / "materials"],
                           check=True, env=environment)
            return seed + count - first

        with ThreadPoolExecutor(args.cores) as pool:
            for done in pool.map(render_from, range(first, end, RENDERS_AT_A_TIME)):
                print(f"{framing} renders {done}/{end - first}", flush=True)
        labels[framing] = [folder / framing / f"{seed}.json" for seed in range(first, end)]
    return folder, labels


def run_folder(args: argparse.Namespace, renders: Path, corrected: list[Sample]) -> Path:
    """Only a run with the same inputs and the same code is resumed."""
    code = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    samples = [sample.picture.tobytes() + sample.stones.tobytes() for sample in corrected]
    settings = f"{args.seed} {args.effort} {args.start_from} {renders.name}".encode()
    return Path(args.cache / f"run-{digest(settings, *code, *samples)}")


def train(args: argparse.Namespace) -> None:
    corrected = read_corrected(args.samples) if args.samples else []
    if args.samples and not corrected:
        raise BadSample(f'no sample in {args.samples} is marked "corrected": true')
    materials.gather(args.cache / "packages", args.cache / "materials")
    renders, labels = render(args)
    library = Library(labels["close"], labels["wide"], args.cache / "materials", corrected)
    run = run_folder(args, renders, corrected)
    run.mkdir(exist_ok=True)
    print(f"Training in {run}, with {len(corrected)} corrected samples", flush=True)
    torch.manual_seed(args.seed)
    trained: dict[str, nn.Module] = {"finder": nets.Finder(), "examiner": nets.Examiner(), "hands": nets.Hands()}

    def teach(name: str, course: Course) -> None:
        if args.start_from:
            trained[name].load_state_dict(torch.load(args.start_from / f"{name}.pt")["net"])
        fit(trained[name], course, max(round(STEPS[name] * args.effort), 1), args.seed, run / f"{name}.pt")

    teach("finder", finder.course(library))
    teach("examiner", examiner.course(library, trained["finder"]))
    teach("hands", hands.course(library))
    for name, net in trained.items():
        export(net, examiner.PATCH if name == "examiner" else finder.CROP, args.output / f"{name}.onnx")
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
