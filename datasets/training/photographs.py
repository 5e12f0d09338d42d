"""Finds the outside photographs of cloth and of hands, in their public repositories or in a given folder."""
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


CLOTH = Repository("https://github.com/lstearns86/clothing-pattern-dataset", "c5b951c", "FingerCamera")
HANDS = Repository("https://github.com/ardamavi/Sign-Language-Digits-Dataset", "4b09433", "Dataset")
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


def is_for_training(cloth: Path) -> bool:
    """Neighbouring numbers are much alike, so every other one will do."""
    number = cloth.stem.rpartition("_")[2]
    return number.isdigit() and int(number) % 2 == 0 and any(low <= int(number) <= high for low, high in GARMENTS)


def from_repositories(cache: Path, cloth: Repository = CLOTH, hands: Repository = HANDS) -> Photographs:
    return Photographs([path for path in fetch(cloth, cache) if is_for_training(path)], fetch(hands, cache)[::5])


def from_folder(folder: Path) -> Photographs:
    return Photographs(pictures_in(folder / "cloth"), pictures_in(folder / "hands"))
