"""Finds the cards on a flatbed sheet. This loads OpenCV, so import it only where it is used.

Whatever differs from the scanner's lid gives a rough rectangle, which includes the card's shadow and may miss
a pale border. `fit_to_edges` then moves each side to where the card really begins.
"""

from itertools import product

import cv2
import numpy as np
from PIL import Image

from exhibit.scans.detect.edges import Array, Rectangle, fit_to_edges
from exhibit.scans.geometry import Corners, Size, sort_in_reading_order

_WORKING_SIDE = 1400
_MIN_SIDE = 64
_CARD_SHARE = (0.004, 0.95)  # of the sheet's area
_MIN_FILL = 0.88  # of the rectangle round it
_MIN_ASPECT_RATIO = 0.25
_MIN_CONTRAST = 7  # levels from the lid
_THRESHOLD_FACTORS = (1, 1.8, 3.2, 5.5, 9, 14)


def find_cards(page: Image.Image, whole: Size | None = None) -> list[Corners]:
    """Return the corners of each card, in reading order. If `page` is reduced, `whole` is its full size."""
    whole = whole or page.size
    scale = min(1, _WORKING_SIDE / max(page.size))
    size = round(page.width * scale), round(page.height * scale)
    if min(size) < _MIN_SIDE:
        return []
    small = np.asarray(page.resize(size, Image.Resampling.BOX), dtype=np.float32)
    smooth = cv2.GaussianBlur(small, (0, 0), 1)
    lid, noise = _estimate_lid(smooth)
    difference = np.abs(smooth - lid).max(axis=2)
    thresholds = [max(_MIN_CONTRAST, 4 * noise) * factor for factor in _THRESHOLD_FACTORS]
    rough = _find_rough_cards(difference, np.ones(difference.shape, np.uint8), thresholds)
    found = []
    for card in _split_touching([fit_to_edges(small, lid, each) for each in rough]):
        on_page = np.clip((card.corners() + 0.5) * np.divide(whole, size), 0, whole)
        a, b, c, d = ((float(round(x)), float(round(y))) for x, y in on_page)
        found.append((a, b, c, d))
    return sort_in_reading_order(found)


def _estimate_lid(smooth: Array) -> tuple[Array, float]:
    """Estimate the lid's colour at every pixel, as it is seldom evenly lit, and the noise about that."""
    height, width = smooth.shape[:2]
    across, down = np.meshgrid(*(np.linspace(-1, 1, side, dtype=np.float32) for side in (width, height)))
    terms = np.stack([np.ones_like(across), across, down, across * down, across**2, down**2], axis=-1)
    sampled = np.s_[::6, ::6]
    colours, known = smooth[sampled].reshape(-1, 3), terms[sampled].reshape(-1, 6)
    near_the_rim = np.maximum(abs(across), abs(down))[sampled].ravel() > 0.95
    stray = np.abs(colours - np.median(colours[near_the_rim], axis=0)).max(axis=1)
    is_lid = near_the_rim & (stray <= 3 * np.median(stray[near_the_rim]) + 2)
    for _ in range(5):
        # The rim alone cannot tell a curve across from one down, so the fit prefers no curve.
        weights = known[is_lid].T @ known[is_lid] + np.diag([0, 1, 1, 5, 5, 5])
        fit = np.linalg.solve(weights, known[is_lid].T @ colours[is_lid])
        stray = np.abs(colours - known @ fit).max(axis=1)
        noise = float(np.median(stray[is_lid]))
        is_lid = stray <= 2.5 * noise + 1
    return terms @ fit.astype(np.float32), noise


def _find_rough_cards(difference: Array, region: Array, thresholds: list[float]) -> list[Rectangle]:
    """Find rough rectangles, trying each threshold in turn, as a higher one separates joined shadows."""
    if not thresholds:
        return []
    mask = (difference > thresholds[0]).astype(np.uint8) & region
    cards = []
    for outline in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if cv2.contourArea(cv2.convexHull(outline)) < _CARD_SHARE[0] * mask.size:
            continue
        blob = np.zeros_like(mask)
        cv2.drawContours(blob, [outline], 0, (1,), cv2.FILLED)
        whole, within = _fit_card(blob, outline), _find_rough_cards(difference, blob, thresholds[1:])
        areas = [each.area for each in within]
        is_several = len(areas) > 1 and min(areas) > 0.6 * max(areas)
        cards += [whole] if whole and not (is_several and sum(areas) > 0.65 * whole.area) else within
    return cards


def _fit_card(blob: Array, outline: Array) -> Rectangle | None:
    left, top, width, height = cv2.boundingRect(outline)
    # Dust and hairs that touch a card are thin, so an opening removes them.
    piece = cv2.morphologyEx(blob[top : top + height, left : left + width], cv2.MORPH_OPEN, np.ones((7, 7)))
    points = cv2.findNonZero(piece)
    if points is None:
        return None
    (x, y), sides, degrees = cv2.minAreaRect(points)
    quarters = round(degrees / 90)
    card = Rectangle(
        np.array([left + x, top + y]),
        np.array(sides[::-1] if quarters % 2 else sides),
        np.radians(degrees - 90 * quarters),
    )
    is_plausible = _CARD_SHARE[0] < card.area / blob.size < _CARD_SHARE[1] and min(
        sides
    ) > _MIN_ASPECT_RATIO * max(sides)
    return card if is_plausible and len(points) > _MIN_FILL * card.area else None


def _split_touching(cards: list[Rectangle]) -> list[Rectangle]:
    """Split touching cards, which look like one rectangle a whole number of times the usual size."""
    if len(cards) < 3:
        return cards
    usual, separated = np.median([card.size for card in cards], axis=0), []
    for card in cards:
        counts = np.round(card.size / usual)
        is_block = np.all(np.abs(card.size / usual - counts) < 0.06) and counts.min() >= 1
        counts = counts if is_block else np.ones(2)
        for place in product(*(range(int(count)) for count in counts)):
            offset = ((np.array(place) + 0.5) / counts - 0.5) * card.size
            separated.append(Rectangle(card.centre + offset @ card.axes, card.size / counts, card.angle))
    return separated
