"""What cheap cameras and codecs do to a picture."""
import math

import cv2
import numpy as np

LIGHT = (4 * (np.arange(256, dtype=np.float32) / 255) ** 2.4)[:, None]
GRAIN = np.random.default_rng(0).standard_normal((800, 1400, 4), np.float32)
FINE_NOISE = GRAIN[..., :1] * 0.8 + GRAIN[..., 1:] * 0.6
COARSE_NOISE = cv2.GaussianBlur(FINE_NOISE, (0, 0), 0.9) * 2.5


def log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return low * math.pow(high / low, rng.random())


def expose(raw: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    mean = LIGHT[np.array(cv2.mean(raw)[:3], int), 0] + 0.01
    gain = min((0.3 / mean.mean()) ** rng.uniform(0.2, 1), 6) * math.exp(rng.normal(-0.05, 0.3))
    warmth = rng.normal(0.02, 0.1)
    if rng.random() < 0.2:
        gain *= rng.uniform(0.2, 0.7)
    elif rng.random() < 0.15:  # exposed for a dark table, so that what is pale burns out
        gain = max(gain, min(rng.uniform(0.06, 0.3) / mean.mean(), 8) * rng.uniform(1, 1.5), 1.5)
    if rng.random() < 0.22:
        warmth += rng.uniform(0.1, 0.65)
    balance = np.exp(np.array([-1.3 * warmth, rng.normal(0, 0.03), 0.7 * warmth]))
    if rng.random() < 0.25:  # automatic white balance takes a coloured table for a coloured lamp
        balance *= np.clip(mean.mean() / mean, 0.5, 2) ** rng.uniform(0, 0.5)
    light = LIGHT * gain * balance
    shoulder = log_uniform(rng, 1.6, 12)
    level = (light * (1.03 / (1 + light ** shoulder) ** (1 / shoulder))).clip(0, 1) ** (1 / rng.uniform(1.9, 2.4))
    level += rng.uniform(-0.15, 0.5) * (level * level * (3 - 2 * level) - level)
    level += rng.normal(-0.005, 0.025) * (1 - level)
    picture = cv2.LUT(raw, (level * 255 + 0.5).clip(0, 255).astype(np.uint8).reshape(256, 1, 3))
    vividness = math.exp(rng.normal(0.02, 0.16))
    return cv2.transform(picture, np.eye(3) * vividness + (1 - vividness) * np.array([0.15, 0.55, 0.3]))


def add_noise(picture: np.ndarray, strength: float, rng: np.random.Generator) -> np.ndarray:
    height, width = picture.shape[:2]
    top, left = rng.integers(GRAIN.shape[0] - height), rng.integers(GRAIN.shape[1] - width)
    noise = (FINE_NOISE if rng.random() < 0.6 else COARSE_NOISE)[top:top + height, left:left + width]
    return cv2.addWeighted(picture, 1, noise, strength, 0, dtype=cv2.CV_8U)


def compress(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    _, data = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, int(rng.triangular(25, 90, 96))])
    decoded = cv2.imdecode(data, cv2.IMREAD_COLOR)
    assert decoded is not None
    return decoded


def photograph(raw: np.ndarray, rng: np.random.Generator, severity: float = 1,
               grain: np.random.Generator | None = None) -> np.ndarray:
    """`severity` below 1 is for a picture that was shrunk afterwards, which hides blur, noise and blocks.

    With `grain` for the noise, `rng` draws only the camera's settings.
    """
    picture = expose(raw, rng)
    if rng.random() < 0.55 * severity:
        blur = 0.35 + 1.2 * rng.random() ** 2
        picture = cv2.GaussianBlur(picture, (0, 0), blur, sigmaY=blur * rng.uniform(0.75, 1.25))
    if rng.random() < 0.7 * severity:
        picture = add_noise(picture, log_uniform(rng, 0.6, 7), grain or rng)
    if rng.random() < 0.04 * severity:  # a video codec's smear
        picture = cv2.medianBlur(picture, 3)
    if rng.random() < 0.25:
        amount = rng.uniform(0.2, 1)
        picture = cv2.addWeighted(picture, 1 + amount, cv2.GaussianBlur(picture, (5, 5), 1.2), -amount, 0)
    return compress(picture, rng) if rng.random() < 0.7 * severity else picture
