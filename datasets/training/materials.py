"""Gathers real textures, photographs and room light from Debian packages, for the simulator to use.

The packages are unpacked in the cache, not installed, and nothing from them enters the project.
"""
import os
import re
import shutil
import subprocess
import zipfile
from collections.abc import Iterator
from pathlib import Path

os.environ["OPENCV_IO_ENABLE_OPENEXR"] = "1"  # read when cv2 first meets such a file
import cv2  # noqa: E402
import numpy as np  # noqa: E402

from arms import cut_out  # noqa: E402
from photographs import Photographs  # noqa: E402
from samples import BadSample, read_picture  # noqa: E402

PACKAGES = ["blender-data", "mate-backgrounds", "opencv-doc", "python3-skimage", "sweethome3d", "sweethome3d-furniture",
            "tuxpaint-stamps-default"]
# Sweets, beads, drops and other round, shiny things can't be taught as "no stone".
STONE_LIKE = re.compile(r"smarties|drops|detect_blob|orange|apple|fruit|dessert|ball|button|planets|moon|seasonal|"
                        r"shapes|faces|vegetables|nuts|egg|gravel|pebble|retina|ladybird|sports|lightbulb|eye", re.I)
# Nor can people be taught as "no hand", and screenshots teach nothing.
UNWANTED = re.compile(r"lena|messi|astronaut|camera\.|face|people|person|left\d|right\d|glove|hand|skin|"
                      r"reallusion|help/", re.I)


def unpack(packages: Path) -> None:
    packages.mkdir(parents=True, exist_ok=True)
    for name in PACKAGES:
        if not (packages / name).exists():
            print(f"Fetching the pictures of the package {name}", flush=True)
            subprocess.run(["apt-get", "download", name], cwd=packages, check=True)
            subprocess.run(["dpkg", "-x", next(packages.glob(f"{name}_*.deb")), packages / "unpacking"], check=True)
            (packages / "unpacking").rename(packages / name)


def usable(name: str) -> bool:
    return not STONE_LIKE.search(name) and not UNWANTED.search(name)


def files(packages: Path, pattern: str) -> Iterator[bytes]:
    for path in sorted(packages.glob(pattern)):
        if path.is_file() and usable(str(path.relative_to(packages))):
            yield path.read_bytes()


def zipped(packages: Path, pattern: str) -> Iterator[bytes]:
    for path in sorted(packages.glob(pattern)):
        with zipfile.ZipFile(path) as archive:
            for name in sorted(archive.namelist()):
                if name.lower().endswith((".jpg", ".jpeg")) and usable(f"{path.name}/{name}"):
                    yield archive.read(name)


def is_even(picture: np.ndarray) -> bool:
    """Does it look the same all over, as a surface does and a scene does not?"""
    coarse = cv2.resize(picture, (6, 6), interpolation=cv2.INTER_AREA).reshape(-1, 3)
    return bool(coarse.std(axis=0).max() < 16)


def keep(folder: Path, picture: np.ndarray, longest: int, suffix: str) -> None:
    zoom = longest / max(picture.shape[:2])
    if zoom < 1:
        picture = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    folder.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(folder / f"{len(os.listdir(folder)):04}{suffix}"), picture)


def decoded(sources: Iterator[bytes], flags: int, shortest: int) -> Iterator[np.ndarray]:
    for data in dict.fromkeys(sources):
        picture = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
        if picture is not None and min(picture.shape[:2]) >= shortest and picture.std() > 0.01:
            yield picture


def evenly_lit(cloth: np.ndarray) -> np.ndarray:
    """Without the dark corners of a close photograph, which would show as a pattern when it is tiled."""
    picture = cv2.resize(cloth, (400, 400), interpolation=cv2.INTER_AREA)[20:-20, 20:-20].astype(np.float32)
    light = cv2.GaussianBlur(cv2.resize(picture.mean(axis=2), (36, 36), interpolation=cv2.INTER_AREA), (0, 0), 7) + 10
    return (picture * (max(light.mean(), 95) / cv2.resize(light, (360, 360)))[..., None]).clip(0, 255).astype(np.uint8)


def keep_photographs(photographs: Photographs, folder: Path) -> None:
    for path in photographs.cloth:
        keep(folder / "cloths", evenly_lit(read_picture(path)), 360, ".png")
    for path in photographs.clutter:
        keep(folder / "clutter", read_picture(path), 640, ".jpg")
    for path in photographs.hands:
        if (hand := cut_out(read_picture(path))) is not None:
            keep(folder / "hands", hand, 100, ".png")
    if not (folder / "hands").exists():
        raise BadSample("no photograph of a hand shows one that reaches up from the bottom edge before a pale wall")


def gather(packages: Path, photographs: Photographs, folder: Path) -> None:
    """Fills `folder` with surfaces/, photos/, cutouts/, rooms/, cloths/, clutter/ and hands/, unless it is there."""
    if folder.exists():
        return
    unpack(packages)
    draft = folder.with_suffix(".part")
    shutil.rmtree(draft, ignore_errors=True)
    keep_photographs(photographs, draft)
    for pattern in ("sweethome3d-furniture/**/*.sh3f", "sweethome3d/usr/share/sweethome3d/sweethome3d.jar"):
        for picture in decoded(zipped(packages, pattern), cv2.IMREAD_COLOR, 128):
            if cv2.Laplacian(picture, cv2.CV_32F).std() > 2:
                keep(draft / ("surfaces" if is_even(picture) else "photos"), picture, 640, ".jpg")
    for pattern in ("mate-backgrounds/**/*.jpg", "opencv-doc/**/*.jpg", "opencv-doc/**/examples/data/*.png",
                    "python3-skimage/**/skimage/data/*.png"):
        for picture in decoded(files(packages, pattern), cv2.IMREAD_COLOR, 240):
            if (picture > 250).mean() < 0.25 and (picture < 5).mean() < 0.3:  # not a diagram
                keep(draft / "photos", picture, 800, ".jpg")
    for picture in decoded(files(packages, "tuxpaint-stamps-default/**/stamps/**/*.png"), cv2.IMREAD_UNCHANGED, 40):
        if picture.dtype == np.uint8 and picture.shape[2:] == (4,):
            keep(draft / "cutouts", picture, 200, ".png")
    for picture in decoded(files(packages, "blender-data/**/studiolights/world/*.exr"), cv2.IMREAD_UNCHANGED, 64):
        keep(draft / "rooms", np.clip(picture[..., :3], 0, 60 * picture.mean()), 384, ".hdr")
    draft.rename(folder)
