"""Finds the outside photographs of cloth, hands and clutter, in their public repositories or in a given folder."""
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from samples import BadSample


@dataclass
class Repository:
    address: str
    commit: str
    folder: str


@dataclass
class Photographs:
    cloth: list[Path]
    hands: list[Path]
    clutter: list[Path]


CLOTH = Repository("https://github.com/lstearns86/clothing-pattern-dataset", "c5b951c", "FingerCamera")
HANDS = Repository("https://github.com/ardamavi/Sign-Language-Digits-Dataset", "4b09433", "Dataset")
CLUTTER = Repository("https://github.com/EdjeElectronics/"
                     "TensorFlow-Object-Detection-API-Tutorial-Train-Multiple-Objects-Windows-10", "c164582", "images")
# The numbers of the pictures of clutter to learn from. The others are kept for measuring.
HOUSEHOLDS = {
    9, 10, 12, 14, 17, 19, 22, 24, 26, 29, 30, 33, 35, 37, 40, 42, 46, 48, 51, 2385, 2388, 2390, 2394, 2397, 2400,
    2402, 2405, 2408, 2410, 2413, 2415, 2417, 2420, 2422, 2425, 2427, 2429, 2434, 2439, 2443, 2446, 2448, 2451, 2453,
    2456, 2458, 2460, 2465, 2467, 2471, 2473, 2475, 2480, 2483, 2487, 2489, 2491, 2494, 2496, 2499, 2501, 2503, 2506,
    2508, 2512, 2514, 2516, 2519, 2521, 2524, 2526, 2528, 2535, 2537, 2543, 2546, 2549, 2556, 2559, 2565, 2567, 2570,
    2576, 2578, 2582, 2586, 2588, 2593, 2597, 2602, 2605, 2608, 2611, 2613, 2616, 2618, 2620, 2623, 2626, 2629, 2631,
    2633, 2638, 2642, 2645, 2649, 2652, 2657, 2659, 2663, 2665, 2667, 2671, 2673, 2680, 2682, 2684, 2689, 2691, 2694,
    2696, 2698, 2701, 2703}
# The first and last numbers of the garments to learn from. The others are kept for measuring.
GARMENTS = [(26, 32), (42, 48), (66, 80), (212, 218), (230, 236), (258, 264), (356, 444), (482, 498), (518, 588)]


def pictures_in(folder: Path) -> list[Path]:
    found = [path for path in folder.rglob("*") if path.suffix.lower() in (".jpg", ".jpeg", ".png")]
    if not found:
        raise BadSample(f"{folder} holds no JPEG or PNG pictures")
    return sorted(found, key=lambda path: (path.name, path))


def fetch(repository: Repository, cache: Path) -> list[Path]:
    clone = cache / f"{repository.folder}-{repository.commit}"
    if not clone.exists():
        print(f"Fetching photographs from {repository.address}", flush=True)
        draft = clone.with_suffix(".part")
        if not draft.exists():
            subprocess.run(["git", "clone", "--quiet", "--no-checkout", "--filter=blob:none", repository.address,
                            draft], check=True)
        subprocess.run(["git", "-C", draft, "checkout", "--quiet", repository.commit, "--", repository.folder],
                       check=True)
        draft.rename(clone)
    return pictures_in(clone / repository.folder)


def number_of(picture: Path) -> int:
    """The one that ends its name, or -1."""
    digits = re.search(r"\d+$", picture.stem)
    return int(digits[0]) if digits else -1


def is_for_training(cloth: Path) -> bool:
    """Neighbouring numbers are much alike, so every other one will do."""
    return number_of(cloth) % 2 == 0 and any(low <= number_of(cloth) <= high for low, high in GARMENTS)


def from_repositories(cache: Path, cloth: Repository = CLOTH, hands: Repository = HANDS,
                      clutter: Repository = CLUTTER) -> Photographs:
    return Photographs([path for path in fetch(cloth, cache) if is_for_training(path)], fetch(hands, cache)[::5],
                       [path for path in fetch(clutter, cache) if number_of(path) in HOUSEHOLDS])


def from_folder(folder: Path) -> Photographs:
    return Photographs(*(pictures_in(folder / kind) for kind in ("cloth", "hands", "clutter")))
