#!/usr/bin/env python3
"""Measures the share of a core that the window takes on a still table, for each program named, one after another.

The camera is the tests' faked one. It sends the demo's first picture as noisy 720p 4:2:2 MJPEG, 30 times a second.
"""
import argparse
import os
import subprocess
import tempfile
import time
from pathlib import Path

DEMO = Path(__file__).resolve().parents[2] / "datasets/demo"
FRAMES = 7
SETTLING_SECONDS = 20
SECONDS = 30


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def plug_in_camera(folder: Path) -> None:
    still = f"trim=end_frame=1,loop={FRAMES}:1,scale=1280:720,format=yuvj422p,noise=alls=9:allf=t"
    subprocess.run(["ffmpeg", "-v", "error", "-i", DEMO / "demo.mp4", "-vf", still, "-frames:v", str(FRAMES), "-vsync",
                    "passthrough", "-c:v", "mjpeg", "-q:v", "5", "-start_number", "0", "-f", "image2", folder / "f%d"],
                   check=True)
    (folder / "video0").write_text(f"Table Cam\nusb-1\nworking\n{folder}/f\n{FRAMES} 0 720\n")


def percent_of_a_core(molus: Path, environment: dict[str, str]) -> float:
    with subprocess.Popen([molus, "0", "--game", DEMO / "demo.game.json"], env=environment) as window:
        time.sleep(SETTLING_SECONDS)
        before = cpu_seconds(window.pid)
        time.sleep(SECONDS)
        spent = cpu_seconds(window.pid) - before
        if window.poll() is not None:
            raise SystemExit(f"{molus} has stopped")
        window.terminate()
    return 100 * spent / SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, nargs="+")
    parser.add_argument("--fake", type=Path, default=Path("build/tests/libfake_v4l2.so"))
    arguments = parser.parse_args()
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            plug_in_camera(Path(folder))
            environment = {"DISPLAY": ":" + server.stdout.readline().strip(), "HOME": folder, "ALSOFT_DRIVERS": "none",
                           "MOLUS_FAKE_CAMERAS": folder, "LD_PRELOAD": str(arguments.fake.resolve())}
            for molus in arguments.programs:
                print(f"{molus}: {percent_of_a_core(molus, environment):.1f}% of a core")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
