"""Compares the referee in WebAssembly, under Node.js, with the desktop's, on the same frames of the demo.

It fails unless the events are the same and the CPU time is at most twice as long. docs/figures.md has the commands.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

DEMO = Path(__file__).parents[2] / "datasets/demo"
WIDTH, HEIGHT = 1280, 720
GAMES = 10  # An evening. Compiling the module costs a second, once.


def refereed(command, frames):
    """The events, and the CPU time outside the kernel, which mostly reads the frames."""
    before = os.times().children_user
    events = subprocess.check_output([*command, DEMO / "demo.game.json", frames, *map(str, (WIDTH, HEIGHT, GAMES))],
                                     text=True)
    return events.splitlines(), os.times().children_user - before


def main(desktop, module):
    with tempfile.NamedTemporaryFile() as frames:
        subprocess.run(["ffmpeg", "-v", "error", "-i", DEMO / "demo.mp4", "-vf", f"fps=10,scale={WIDTH}:{HEIGHT}",
                        "-pix_fmt", "bgr24", "-f", "rawvideo", "-y", frames.name], check=True)
        expected, native = refereed([desktop], frames.name)
        events, wasm = refereed(["node", module], frames.name)
    same = bool(events) and events == expected
    print(f"{len(events)} events, {'the same, at the same times' if same else 'NOT the same'}")
    print(f"{native:.2f} s on the desktop, {wasm:.2f} s in WebAssembly: {wasm / native:.1f} times")
    return 0 if same and wasm <= 2 * native else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
