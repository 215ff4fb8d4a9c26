"""Measure card detection on synthetic flatbed sheets, composed from a folder of single scans.

python -m tools.sheets ../shared/samples/packs/rider-waite-1909 --sheets 100
"""

import argparse
import io
import random
from collections.abc import Sequence
from math import cos, dist, radians, sin
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from exhibit.scans.decoder import decode_page
from exhibit.scans.detect.card_finder import find_cards
from exhibit.scans.geometry import Corners, get_centre, get_straightened_size

LIDS = {"light": (222, 255), "dark": (8, 70)}
MAX_SKEW = 10
CARD_HEIGHT = 560
TOLERANCE = 0.01


def load_cards(paths: Sequence[Path]) -> list[Image.Image]:
    scans = (decode_page(path)[0] for path in paths)
    return [
        scan.resize((round(CARD_HEIGHT * scan.width / scan.height), CARD_HEIGHT), reducing_gap=2)
        for scan in scans
    ]


def compose(cards: Sequence[Image.Image], lid: str, seed: int) -> tuple[Image.Image, list[Corners]]:
    """Return a sheet of nine cards and their true corners. Adds skew, shadow, dust, noise and JPEG loss."""
    rng = random.Random(seed)
    chosen, level = rng.sample(list(cards), 9), rng.uniform(*LIDS[lid])
    width, skew = max(card.width for card in chosen), radians(MAX_SKEW)
    gap = CARD_HEIGHT * rng.uniform(0.01, 0.08)
    cell = (
        width * cos(skew) + CARD_HEIGHT * sin(skew) + gap,
        CARD_HEIGHT * cos(skew) + width * sin(skew) + gap,
    )
    size = round(3 * cell[0] + 20), round(3 * cell[1] + 20)
    layer, truth = Image.new("RGBA", size), []
    for number, card in enumerate(chosen):
        degrees = rng.uniform(-MAX_SKEW, MAX_SKEW)
        turned = card.convert("RGBA").rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
        left = round(10 + (number % 3 + 0.5) * cell[0] - turned.width / 2)
        top = round(10 + (number // 3 + 0.5) * cell[1] - turned.height / 2)
        layer.alpha_composite(turned, (left, top))
        truth.append(
            _compute_corners(left + turned.width / 2, top + turned.height / 2, card.size, radians(degrees))
        )

    sheet = Image.new("RGB", size, tuple(min(255, round(level + rng.uniform(-4, 4))) for _ in "rgb"))
    offset = (round(CARD_HEIGHT * rng.uniform(-0.012, 0.012)) for _ in "xy")
    blur, depth = (
        ImageFilter.GaussianBlur(CARD_HEIGHT * rng.uniform(0.002, 0.012)),
        rng.uniform(0, 0.45),
    )
    shadow = ImageChops.offset(layer.getchannel("A"), *offset).filter(blur)
    sheet.paste("black", mask=shadow.point(lambda value: value * depth))
    for _ in range(30):
        x, y, speck = rng.uniform(0, size[0]), rng.uniform(0, size[1]), rng.uniform(1, 4)
        ImageDraw.Draw(sheet).ellipse((x, y, x + speck, y + speck), "grey")
    sheet.paste(layer, mask=layer)

    light = np.outer(*(np.linspace(rng.uniform(0.95, 1), rng.uniform(0.95, 1), side) for side in size[::-1]))
    noise = np.random.default_rng(seed).standard_normal((*light.shape, 3), np.float32) * rng.uniform(1, 8)
    values = np.asarray(sheet) * light[..., None].astype(np.float32) + noise
    saved = io.BytesIO()
    Image.fromarray(values.clip(0, 255).astype(np.uint8)).save(saved, "JPEG", quality=88)
    return Image.open(saved).convert("RGB"), truth


def measure_errors(found: Sequence[Corners], truth: Sequence[Corners]) -> list[float]:
    """Return each card's worst corner error against the nearest cut, as a share of its height."""
    worst = []
    for card in truth:
        cut = min(found, key=lambda each: dist(get_centre(each), get_centre(card)), default=None)
        worst.append(max(map(dist, cut, card)) / get_straightened_size(card)[1] if cut else 1)
    return worst


def _compute_corners(x: float, y: float, size: tuple[int, int], angle: float) -> Corners:
    halves = (
        (across * size[0] / 2, down * size[1] / 2) for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    )
    a, b, c, d = (
        (x + u * cos(angle) - v * sin(angle), y + u * sin(angle) + v * cos(angle)) for u, v in halves
    )
    return a, b, c, d


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sheets", type=int, default=100, help="for each lid")
    parser.add_argument("--seed", type=int, default=1000, help="of the first sheet")
    options = parser.parse_args()
    cards = load_cards(sorted(options.folder.iterdir()))
    for lid in LIDS:
        worst, extra = [], 0
        for seed in range(options.seed, options.seed + options.sheets):
            sheet, truth = compose(cards, lid, seed)
            found = find_cards(sheet)
            worst += measure_errors(found, truth)
            extra += max(0, len(found) - len(truth))
        good = sum(error <= TOLERANCE for error in worst)
        print(
            f"{lid} lid: {good} of {len(worst)} cards ({good / len(worst):.1%}) have every corner within"
            f" {TOLERANCE:.0%}; median {np.median(worst):.2%}, worst {max(worst):.2%}; {extra} false cuts"
        )


if __name__ == "__main__":
    main()
