"""Makes arms of photographed hands, with sleeves of photographed cloth, and lays them over a table."""
import math

import cv2
import numpy as np

from camera import log_uniform
from samples import TO_RAW, redyed

PHOTO, LENGTH = 100, 330  # pixels: the side of a hand's photograph, and the length of a whole arm


def cut_out(photograph: np.ndarray) -> np.ndarray | None:
    """A hand that reaches up before a pale wall, with its outline as alpha; None if it can't be told from the wall."""
    picture = cv2.resize(photograph, (PHOTO, PHOTO), interpolation=cv2.INTER_AREA)
    levels = np.log(cv2.GaussianBlur(picture, (3, 3), 0.7).astype(np.float32) + 12)
    warmth = (300 * (levels[..., 2] - levels[..., 0]) + 60).clip(0, 255).astype(np.uint8)
    _, warm = cv2.threshold(warmth, 0, 1, cv2.THRESH_OTSU)
    count, parts, sizes, _ = cv2.connectedComponentsWithStats(warm, connectivity=4)
    if count < 2:
        return None
    hand = (parts == 1 + sizes[1:, cv2.CC_STAT_AREA].argmax()).astype(np.uint8)
    outlines, _ = cv2.findContours(hand, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    cv2.fillPoly(hand, [outline for outline in outlines if cv2.contourArea(outline) < 50], [1])  # glints and nails
    wrist = hand[-4].sum()
    if not (0.09 < hand.mean() < 0.42 and 10 < wrist < 42 and hand[:, [0, -1]].sum() + hand[0].sum() < 12):
        return None
    # The outermost pixels are partly wall.
    alpha = (cv2.GaussianBlur(hand.astype(np.float32), (3, 3), 0.8) * 2 - 0.9).clip(0, 1)
    return np.dstack([picture, (alpha * 255).astype(np.uint8)])[:-3]


def smooth_noise(rng: np.random.Generator, rows: int, columns: int) -> np.ndarray:
    return cv2.resize(rng.standard_normal((rows, columns), np.float32), (PHOTO, LENGTH), interpolation=cv2.INTER_CUBIC)


def with_forearm(hand: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Draws the wrist out into a forearm that widens."""
    wrist = hand[-1, :, 3].nonzero()[0].mean()
    rows, columns = np.mgrid[:LENGTH, :PHOTO].astype(np.float32)
    beyond = (rows - len(hand) + 1).clip(0)
    widening = 1 + rng.uniform(0.2, 0.9) * np.tanh(beyond / 90)
    middle = wrist + (PHOTO / 2 - wrist) * np.tanh(beyond / 60)
    arm = cv2.remap(hand, (wrist + (columns - middle) / widening).astype(np.float32), rows - beyond, cv2.INTER_LINEAR)
    colour = cv2.mean(hand[-25:], (hand[-25:, :, 3] > 200).astype(np.uint8))[:3]
    evened = (np.tanh(beyond / 25) * rng.uniform(0.2, 0.9))[..., None]
    mottle = (1 + 0.05 * smooth_noise(rng, 24, 10))[..., None]
    arm[..., :3] = ((arm[..., :3] * (1 - evened) + evened * np.array(colour, np.float32)) * mottle).clip(0, 255)
    return arm


def in_another_skin(arm: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    pallor = rng.random() ** 0.8
    shade = [[[rng.uniform(0, 32), 0.52 - 0.26 * pallor + rng.uniform(-0.14, 0.14), 45 + 195 * pallor]]]
    skin = cv2.cvtColor(np.array(shade, np.float32), cv2.COLOR_HSV2BGR)[0, 0]
    own = np.array(cv2.mean(arm, arm[..., 3])[:3], np.float32)
    arm[..., :3] = (skin * (arm[..., :3] / own) ** np.float32(rng.uniform(0.45, 1.1))).clip(0, 255)
    return arm


def with_sleeve(arm: np.ndarray, cloth: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    cuff = round(rng.uniform(85, 130) if rng.random() < 0.7 else rng.uniform(130, 220))
    wrist = arm[max(cuff, PHOTO), :, 3].nonzero()[0]
    rows, columns = np.mgrid[:LENGTH, :PHOTO].astype(np.float32)
    width = len(wrist) / 2 + rng.uniform(0, 6) + rng.uniform(3, 16) * np.tanh((rows - cuff) / 40)
    middle = wrist.mean() + (PHOTO / 2 - wrist.mean()) * np.tanh((rows - cuff) / 50)
    across = (columns - middle) / (width.clip(4, 45) + rng.uniform(0, 2.5) * smooth_noise(rng, 22, 3))
    share = ((1 - np.abs(across)) * 20).clip(0, 1) * (rows - cuff + rng.uniform(-6, 6) * across ** 2).clip(0, 1)
    side = round(log_uniform(rng, 30, 160))
    piece = redyed(cv2.resize(cloth, (side, side), interpolation=cv2.INTER_AREA), rng, log_uniform(rng, 0.1, 1.5))
    weave = cv2.copyMakeBorder(piece, 0, LENGTH, 0, PHOTO, cv2.BORDER_REFLECT)[:LENGTH, :PHOTO]
    shade = (1 - rng.uniform(0.1, 0.55) * (across + rng.uniform(-0.4, 0.4)) ** 2 +
             rng.uniform(0.02, 0.2) * smooth_noise(rng, int(rng.integers(12, 50)), 5))
    sleeve = np.dstack([(weave * shade[..., None]).clip(0, 255), np.full_like(share, 255)]).astype(np.uint8)
    share = share.astype(np.float32)
    return cv2.blendLinear(sleeve, arm, share, 1 - share)


def random_arm(hands: list[np.ndarray], cloths: list[np.ndarray], rng: np.random.Generator) -> np.ndarray:
    """In raw levels, with alpha, its fingers at the top."""
    arm = in_another_skin(with_forearm(hands[rng.integers(len(hands))], rng), rng)
    if rng.random() < 0.6:
        arm = with_sleeve(arm, cloths[rng.integers(len(cloths))], rng)
    arm[..., :3] = TO_RAW[arm[..., :3]]
    # It is mostly shown smaller than this.
    return cv2.GaussianBlur(arm, (3, 3), 0.6)


def reaching_in(arm: np.ndarray, size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """The arm alone in a picture of this size, at any angle, and blurred if it moves."""
    along = log_uniform(rng, 0.5, 1.35) * np.exp(1j * rng.uniform(0, 2 * math.pi))
    across = along * 1j * rng.choice([-1, 1]) * log_uniform(rng, 0.85, 1.3)
    palm = complex(*(rng.uniform(-0.1, 1.1, 2) * size)) - along * rng.uniform(0, 90) * (rng.random() < 0.25)
    columns = np.array([across, along, palm - (across + along) * PHOTO / 2])
    placed = cv2.warpAffine(arm, np.stack([columns.real, columns.imag]), size, borderMode=cv2.BORDER_REPLICATE)
    return cv2.blur(placed, rng.integers(1, 10, 2).tolist()) if rng.random() < 0.35 else placed


def darkened(picture: np.ndarray, shadow: np.ndarray, depth: np.ndarray) -> np.ndarray:
    """Where the 8-bit mask `shadow` is full, each channel loses its share `depth`."""
    light = cv2.transform(shadow, np.stack([-depth, np.full(3, 255)], axis=1))
    return cv2.multiply(picture, light, scale=1 / 255)


def shaded(picture: np.ndarray, outline: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """With the shadow of an outline, sharp or soft, thrown to one side."""
    shift = np.hstack([np.eye(2), rng.normal(0, log_uniform(rng, 2, 22), (2, 1))])
    blur = 1 + 2 * round(log_uniform(rng, 0.6, 10))
    shadow = cv2.warpAffine(outline, shift, outline.shape[::-1], flags=cv2.INTER_NEAREST,
                            borderMode=cv2.BORDER_REPLICATE)
    shadow = cv2.blur(cv2.blur(shadow, (blur, blur)), (blur, blur))
    # What light is left comes from the walls, and has another colour than the lamp's.
    depth = log_uniform(rng, 0.07, 0.45) * (1 + rng.normal(0, 0.12) * np.array([1, 0, -1]))
    return darkened(picture, shadow, depth)


def laid_over(picture: np.ndarray, arm: np.ndarray) -> np.ndarray:
    share = cv2.extractChannel(arm, 3).astype(np.float32) / 255
    return cv2.blendLinear(cv2.cvtColor(arm, cv2.COLOR_BGRA2BGR), picture, share, 1 - share)
