"""Finds a card's exact edges, telling them from its shadow and from any frame printed on it."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_SAMPLES_PER_SIDE = 8  # each side is measured in this many places
_REACH = 0.07  # of the card's longer side, either way from the rough edge
_MAX_SHADOW_DEPTH = 120  # levels below the lid
_MIN_CHANGE = 6  # levels
_SIGNS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


@dataclass(frozen=True)
class Rectangle:
    centre: Array
    size: Array  # across, down
    angle: float  # clockwise, in radians

    @property
    def axes(self) -> Array:
        cos, sin = np.cos(self.angle), np.sin(self.angle)
        return np.array([(cos, sin), (-sin, cos)])

    @property
    def area(self) -> float:
        return float(self.size.prod())

    def corners(self) -> Array:
        corners: Array = self.centre + (_SIGNS * self.size / 2) @ self.axes
        return corners


def fit_to_edges(sheet: Array, lid: Array, card: Rectangle) -> Rectangle:
    """Return the rectangle that best fits the edges found along each side of a rough one."""
    sides = [(axis, sign) for axis in (0, 1) for sign in (-1, 1)]
    measured = {side: _measure_side(sheet, lid, card, *side) for side in sides}
    # Turning the card clockwise moves its right side in as it goes down, and its bottom out as it goes right.
    leaning = {(axis, sign): sign * (1 if axis else -1) for axis, sign in sides}
    turn = float(
        np.median(
            [
                leaning[side] * (b[1] - a[1]) / (b[0] - a[0])
                for side, points in measured.items()
                for a, b in combinations(points, 2)
                if b[0] - a[0] > card.size.max() / 4
            ]
            or [0]
        )
    )
    left, right, top, bottom = (
        np.median([out - leaning[side] * turn * along for along, out in measured[side]]) for side in sides
    )
    shift = np.array([right - left, bottom - top]) / 2
    return Rectangle(
        card.centre + shift @ card.axes, card.size + np.array([left + right, top + bottom]), card.angle + turn
    )


def _measure_side(
    sheet: Array, lid: Array, card: Rectangle, axis: int, sign: int
) -> list[tuple[float, float]]:
    """Return (position along the side, distance outwards to the true edge) for several points on a side."""
    outward, along = sign * card.axes[axis], card.axes[1 - axis]
    reach = max(6, round(_REACH * card.size.max()))
    outs = np.arange(reach, -reach - 1, -1)
    alongs = (
        np.linspace(-0.42, 0.42, _SAMPLES_PER_SIDE * 16) * card.size[1 - axis]
    )  # corners are often rounded
    points = card.centre + (card.size[axis] / 2 + outs)[:, None, None] * outward + alongs[:, None] * along
    xs, ys = np.moveaxis(points, -1, 0).astype(np.float32)
    is_on_sheet = (xs >= 0) & (ys >= 0) & (xs <= sheet.shape[1] - 1) & (ys <= sheet.shape[0] - 1)
    behind = cv2.remap(lid, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    seen = np.where(is_on_sheet[..., None], cv2.remap(sheet, xs, ys, cv2.INTER_LINEAR), behind)
    profiles, lids = (
        each.reshape(len(outs), _SAMPLES_PER_SIDE, -1, 3).mean(axis=2) for each in (seen, behind)
    )
    return [
        (float(place), reach - _find_edge(profiles[:, stretch], lids[:, stretch], reach))
        for stretch, place in enumerate(alongs.reshape(_SAMPLES_PER_SIDE, -1).mean(axis=1))
    ]


def _find_edge(profile: Array, lid: Array, rough: int) -> float:
    """Return where the card's edge is in a profile of colours that runs inwards from the scanner's lid.

    A shadow only dims the lid, more and more; a card adds colour or light.
    """
    light = (profile - lid).mean(axis=1)
    dimming = np.minimum(1, profile.mean(axis=1) / np.maximum(1, lid.mean(axis=1)))
    tint = np.ptp(profile - lid * dimming[:, None], axis=1)
    unlike_lid = np.maximum(np.abs(light), 3 * tint - _MIN_CHANGE)[: rough + 1]
    clear = np.flatnonzero(unlike_lid < _MIN_CHANGE)
    start = int(clear[-1] if clear.size else unlike_lid.argmin())
    light, tint = light[start:], tint[start:]
    brightens = light - np.minimum.accumulate(light) > _MIN_CHANGE
    is_card = brightens | (tint > tint[0] + _MIN_CHANGE)
    is_too_dark = light < -_MAX_SHADOW_DEPTH
    steps = np.abs(np.diff(profile[start:], axis=0)).max(axis=1)
    first = int((is_card | is_too_dark).argmax())
    if is_card[first] and not is_too_dark[first : first + 2].any():
        near = max(0, first - 2)
        return start + near + int(steps[near : first + 1].argmax()) + 0.5
    # A grey or black border is only darker than the lid, so its edge is the first sharp step.
    sharp = np.flatnonzero(steps > 1.5 * _MIN_CHANGE)
    return start + sharp[0] + int(steps[sharp[0] : sharp[0] + 2].argmax()) + 0.5 if sharp.size else rough
