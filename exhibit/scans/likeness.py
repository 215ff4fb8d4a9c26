"""Find the pictures that are prints of one design, although scanned with a different crop, tilt or light.

Shared features say how one picture lies on another. The two are then compared patch by patch, because
different cards of one pack share their frame and often most of their drawing.
"""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

_LONGER_SIDE = 400  # pixels; every length below is at this scale
_FEATURES = 200
_MIN_SIMILARITY = 0.93  # of two features that count as shared
_MAX_SHIFT = 0.15  # between a feature's places in two scans, as a share of the picture
_MIN_SHARED_FEATURES = 6
_CANDIDATES = 6  # how many of the most similar pictures each is compared with in full
_MIN_OVERLAP = 0.7
_MARGIN = 22  # holds the scanner's lid and worn edges
_PATCH = 11
_LIGHT_TOLERANCE = 0.2
_MAX_DIFFERENCE = 0.1

_MEAN = np.full((1, 3), 1 / 3)

Pixels = NDArray[Any]


@dataclass(frozen=True)
class _Print:
    pixels: Pixels
    points: Pixels  # in fractions of its width and height
    descriptors: Pixels


class _Match(NamedTuple):
    """The features that two pictures share, with the second one way up."""

    other: int
    ours: Pixels
    theirs: Pixels


def group_alike(pictures: Sequence[bytes], report: Callable[[int], None] = lambda _: None) -> list[list[int]]:
    """Return the indexes of the pictures in each group of two or more. `report` hears how many are done."""
    cv2.setNumThreads(1)
    prints = [_describe(each) for each in pictures]
    groups = [{index} for index in range(len(prints))]
    for index, one in enumerate(prints):
        report(index)
        for match in _find_candidates(prints, index):
            if match.other in groups[index]:
                continue
            if _measure_difference(one, prints[match.other], match) < _MAX_DIFFERENCE:
                joined = groups[index] | groups[match.other]
                for member in joined:
                    groups[member] = joined
    return [sorted(group) for index, group in enumerate(groups) if len(group) > 1 and index == min(group)]


def _describe(picture: bytes) -> _Print:
    with Image.open(io.BytesIO(picture)) as image:
        scale = _LONGER_SIDE / max(image.size)
        size = max(8, round(image.width * scale)), max(8, round(image.height * scale))
        pixels = np.asarray(image.convert("RGB").resize(size, Image.Resampling.LANCZOS))
    if size[0] > size[1] * 1.1:  # it was laid on its side
        pixels = np.ascontiguousarray(np.rot90(pixels))
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    keypoints, descriptors = cv2.SIFT.create(_FEATURES).detectAndCompute(grey, None)
    if not keypoints:
        return _Print(pixels, np.empty((0, 2)), np.empty((0, 128)))
    unit = np.sqrt(descriptors / np.maximum(1, descriptors.sum(axis=1, keepdims=True)))
    return _Print(pixels, np.array([each.pt for each in keypoints]) / grey.shape[::-1], unit)


def _find_candidates(prints: list[_Print], index: int) -> list[_Match]:
    """Return the later pictures that share most features with this one, upright or upside down."""
    one, matches = prints[index], []
    for number, other in enumerate(prints[index + 1 :], index + 1):
        ours, theirs = np.nonzero(one.descriptors @ other.descriptors.T > _MIN_SIMILARITY)
        for places in (other.points, 1 - other.points):
            shifts = np.abs(one.points[ours] - places[theirs]).max(axis=1)
            is_near = shifts < _MAX_SHIFT
            matches.append(_Match(number, ours[is_near], theirs[is_near]))
    return sorted(matches, key=lambda match: -len(set(match.ours.tolist())))[:_CANDIDATES]


def _measure_difference(one: _Print, other: _Print, match: _Match) -> float:
    """Return the difference in the patch where they differ most, or infinity if they cannot be aligned."""
    transform = _align(one, other, match)
    if transform is None:
        return np.inf
    size, flags = one.pixels.shape[1::-1], cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    laid = cv2.warpPerspective(other.pixels, transform, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    covered = cv2.warpPerspective(np.ones(other.pixels.shape[:2], np.uint8), transform, size, flags=flags)
    inside = cv2.erode(covered, np.ones((2 * _MARGIN + 1,) * 2, np.uint8), borderValue=(0,)).astype(bool)
    if covered.mean() < _MIN_OVERLAP or not inside.any():
        return np.inf
    first, second = (_even_out(cv2.GaussianBlur(each, (0, 0), 1), inside) for each in (one.pixels, laid))
    # A shape differs in every colour. One ink printed out of register, or a stain, differs in few.
    beyond = cv2.transform(np.maximum(_measure_excess(first, second), _measure_excess(second, first)), _MEAN)
    return float(cv2.blur(beyond * inside, (_PATCH, _PATCH)).max())


def _align(one: _Print, other: _Print, match: _Match) -> Pixels | None:
    """Return the transform from places in one to places in the other."""
    if len(match.ours) < _MIN_SHARED_FEATURES:
        return None
    ours = one.points[match.ours] * one.pixels.shape[1::-1]
    theirs = other.points[match.theirs] * other.pixels.shape[1::-1]
    rough, _ = cv2.estimateAffinePartial2D(ours, theirs, ransacReprojThreshold=4)
    if rough is None:
        return None
    # Refine it at half size, allowing for a camera that was not held square.
    first, second = (cv2.pyrDown(cv2.cvtColor(each.pixels, cv2.COLOR_RGB2GRAY)) for each in (one, other))
    halve, mask = np.diag([0.5, 0.5, 1]), np.zeros_like(second)
    mask[_MARGIN // 2 : -_MARGIN // 2, _MARGIN // 2 : -_MARGIN // 2] = 1
    start = (halve @ np.vstack([rough, [0, 0, 1]]) @ np.linalg.inv(halve)).astype(np.float32)
    stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 0.0005)
    try:
        _, fine = cv2.findTransformECC(first, second, start, cv2.MOTION_HOMOGRAPHY, stop, mask, 3)
    except cv2.error:  # it did not converge
        return None
    return np.asarray(np.linalg.inv(halve) @ fine @ halve)


def _even_out(pixels: Pixels, inside: Pixels) -> Pixels:
    """Scale each colour so that its darkest ink is 0 and its paper is 1."""
    dark, light = np.percentile(pixels[inside][::7], (1, 99), axis=0)
    return np.asarray((pixels - dark) / np.maximum(light - dark, 100), np.float32)


def _measure_excess(one: Pixels, other: Pixels) -> Pixels:
    """Return how far each pixel is from all those near its place in the other, beyond a change of light."""
    near = np.ones((3, 3), np.uint8)
    excess = np.maximum(one - cv2.dilate(other, near), cv2.erode(other, near) - one)
    return np.asarray(np.maximum(excess - _LIGHT_TOLERANCE, 0))
