"""Measurements of a card's small picture: the card's shape, and how pictorial it is."""

import io
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw

Outline = Literal["square", "rounded", "oval", "round"]

_DISTINCT = 24  # levels in one channel, above a JPEG's noise
_MIN_SIDE = 32
_MIN_SPAN = 0.85  # of the picture's width and height, that a card must fill
# An ellipse fills 0.785 of its box, and a long card with half-round ends about 0.89.
_MIN_OVAL_FILL, _MAX_OVAL_FILL = 0.74, 0.92
_MAX_ROUND_RATIO = 1.07
_SUPERSAMPLING = 3


def detect_outline(encoded: bytes) -> Outline | None:
    """Return the card's shape, or None if its edge cannot be told from the scanner's background."""
    pixels = np.asarray(Image.open(io.BytesIO(encoded)).convert("RGB"), dtype=np.int16)
    if min(pixels.shape[:2]) < _MIN_SIDE:
        return None
    turns = [pixels[::down, ::across] for down in (1, -1) for across in (1, -1)]
    corners = np.array([each[0, 0] for each in turns])
    background = np.median(corners, axis=0)
    if curve := _detect_curve(np.abs(pixels - background).max(axis=2) > _DISTINCT):
        return curve
    along = min(pixels.shape[:2]) // 10
    edges = np.array([(each[2, along], each[along, 2]) for each in turns])
    if (np.abs(edges - corners[:, None]).max(axis=2).min(axis=1) > _DISTINCT).sum() >= 3:
        return "rounded"
    is_paper = background.max() > 2 * _DISTINCT and background.min() < 255 - _DISTINCT
    return "square" if is_paper else None


def _detect_curve(is_card: NDArray[np.bool_]) -> Outline | None:
    # Print in the background's colour makes holes, so take all that lies between the card's edges.
    filled = _fill_between(is_card, 0) & _fill_between(is_card, 1)
    rows, columns = (np.flatnonzero(filled.mean(axis=axis) > 0.05) for axis in (1, 0))
    if len(rows) < _MIN_SPAN * filled.shape[0] or len(columns) < _MIN_SPAN * filled.shape[1]:
        return None
    box = filled[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    radius = np.hypot(*np.meshgrid(*(np.linspace(-1, 1, side) for side in box.shape), indexing="ij"))
    is_oval = box[radius < 0.94].mean() > 0.98 and box[radius > 1.25].mean() < 0.1
    if not is_oval or not _MIN_OVAL_FILL < box.mean() < _MAX_OVAL_FILL:
        return None
    return "round" if max(box.shape) / min(box.shape) < _MAX_ROUND_RATIO else "oval"


def _fill_between(mask: NDArray[np.bool_], axis: int) -> NDArray[np.bool_]:
    forwards = np.logical_or.accumulate(mask, axis)
    return np.asarray(forwards & np.flip(np.logical_or.accumulate(np.flip(mask, axis), axis), axis))


def rate_pictorial(encoded: bytes) -> float:
    """Rate the variety of colour and the amount of line in the middle of a card. Pips have little."""
    image = Image.open(io.BytesIO(encoded)).convert("RGB").resize((80, 120), Image.Resampling.BOX)
    pixels = np.asarray(image, dtype=np.int16)[15:-15, 10:-10]
    _, counts = np.unique(pixels // 64 @ (16, 4, 1), return_counts=True)
    shares = counts / counts.sum()
    lines = np.mean([(np.abs(np.diff(pixels, axis=axis)).max(axis=2) > _DISTINCT).mean() for axis in (0, 1)])
    return float(-(shares * np.log2(shares)).sum() * np.sqrt(lines))


def clip_to_curve(encoded: bytes, *, is_round: bool) -> bytes:
    """Return a WebP of the same size that is transparent outside the largest ellipse, or circle."""
    image = Image.open(io.BytesIO(encoded)).convert("RGB")
    width, height = (side * _SUPERSAMPLING for side in image.size)
    across, down = (min(width, height),) * 2 if is_round else (width, height)
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).ellipse((0, 0, across - 1, down - 1), fill=255)
    mask = ImageChops.offset(mask, (width - across) // 2, (height - down) // 2)
    image.putalpha(mask.reduce(_SUPERSAMPLING))
    clipped = io.BytesIO()
    image.save(clipped, "WEBP", quality=92, method=2)
    return clipped.getvalue()
