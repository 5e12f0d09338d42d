"""Cards, heads and household things, laid or held over a picture."""
import cv2
import numpy as np

import arms
from camera import log_uniform
from cards import any_ink
from samples import CONFIDENCE, RADIUS, SIDE, TO_RAW, Library, Sample, Sequence, core_means


def paper(rng: np.random.Generator) -> np.ndarray:
    ink = np.array(any_ink(rng) if rng.random() < 0.5 else [rng.uniform(170, 250)] * 3, np.uint8)
    return np.full((SIDE, SIDE, 3), TO_RAW[ink])


def card_face(library: Library, printed: list[np.ndarray], rng: np.random.Generator) -> Sample:
    """Its stones are the pictures of gems on it."""
    gems = library.render("close", rng).frame
    if rng.random() < 0.45:
        discs = np.zeros((SIDE, SIDE), np.uint8)
        for x, y, radius in gems.stones[gems.stones[:, CONFIDENCE] == 1, :RADIUS + 1]:
            cv2.circle(discs, (round(x), round(y)), round(radius), [1], cv2.FILLED)
        return Sample(cv2.copyTo(gems.picture, discs, paper(rng)), gems.stones)
    faces = [lambda: printed[rng.integers(len(printed))], lambda: library.clutter(rng).picture, lambda: paper(rng)]
    return Sample(faces[rng.choice(3, p=[0.6, 0.25, 0.15])](), gems.stones[:0])


def card_outline(size: tuple[int, int], radius: float, rng: np.random.Generator) -> np.ndarray:
    length = radius * rng.uniform(6, 15)
    box = (rng.uniform(0.1, 0.9, 2) * size).tolist(), (length, length * rng.uniform(0.5, 0.8)), rng.uniform(0, 180)
    corners = cv2.boxPoints(box) + rng.normal(0, 0.03 * length, (4, 2))
    return cv2.fillConvexPoly(np.zeros(size[::-1], np.uint8), (corners * 8).astype(np.int32), [255], cv2.LINE_AA, 3)


def with_card(sequence: Sequence, face: Sample, rng: np.random.Generator) -> Sequence:
    """Over a close picture. What the card shows and what it hides are decoys."""
    frame = sequence.frame
    outline = card_outline((SIDE, SIDE), 12, rng)
    picture = arms.shaded(frame.picture, outline, rng) if rng.random() < 0.5 else frame.picture
    stones, gems = frame.stones.copy(), face.stones[core_means(outline, face.stones) > 0.95]
    hidden = core_means(outline, stones)
    stones[:, CONFIDENCE] = np.minimum(stones[:, CONFIDENCE], np.select([hidden > 0.7, hidden > 0.3], [0, 0.5], 1))
    gems[:, CONFIDENCE] = 0
    covered = Sample(arms.laid_over(picture, cv2.merge([face.picture, outline])), np.concatenate([stones, gems]),
                     outline if frame.cover is None else cv2.max(outline, frame.cover))
    return Sequence(covered, sequence.bare, sequence.other, frame)


def far_thing(library: Library, printed: list[np.ndarray], size: tuple[int, int],
              rng: np.random.Generator) -> np.ndarray:
    """A card, a head, a bowl or a toy, alone in a wide picture, with alpha."""
    kind = rng.choice(3, p=[0.45, 0.3, 0.25])
    if kind == 0:
        side = round(rng.uniform(25, 70))
        face = cv2.resize(card_face(library, printed, rng).picture, (side, side), interpolation=cv2.INTER_AREA)
        return cv2.merge([cv2.copyMakeBorder(face, 0, size[1] - side, 0, size[0] - side, cv2.BORDER_REFLECT),
                          card_outline(size, log_uniform(rng, 2, 5), rng)])
    middle, length = rng.uniform(0, 1, 2) * size, log_uniform(rng, 14, 150 if kind == 1 else 60)
    if kind == 1:
        box = middle.tolist(), (length, length * rng.uniform(0.6, 1)), rng.uniform(0, 180)
        outline = cv2.ellipse(np.zeros(size[::-1], np.uint8), box, [255], cv2.FILLED)
        texture = (library.cloth, library.surface)[rng.integers(2)](rng).picture[:size[1], :size[0]]
        share, blur = rng.random() ** 2, int(rng.integers(1, 6))
        tone = paper(rng)[:size[1], :size[0]]
        return cv2.merge([cv2.addWeighted(texture, share, tone, (1 - share) * rng.uniform(0.2, 1), 0),
                          cv2.blur(outline, (blur, blur))])
    thing = library.cutouts[rng.integers(len(library.cutouts))]
    zoom = length / max(thing.shape[:2])
    thing = cv2.resize(thing, np.ceil(zoom * np.array(thing.shape[1::-1])).astype(int), interpolation=cv2.INTER_AREA)
    thing[..., :3] = TO_RAW[thing[..., :3]]
    place = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), 1)
    place[:, 2] = middle
    return cv2.warpAffine(thing, place, size)
