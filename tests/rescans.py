"""Pictures as a second scan would show them."""

import io

import numpy as np
from PIL import Image, ImageFilter


def open_on_white(path, longest_side):
    with Image.open(path) as image:
        image.thumbnail((longest_side, longest_side))
        flat = Image.new("RGBA", image.size, "white")
        flat.alpha_composite(image.convert("RGBA"))
    return flat.convert("RGB")


def rescan(card, random):
    """A JPEG with its own lid, tilt, crop, focus, light and grain, and perhaps upside down."""
    lid, border = random.choice(["#202020", "#f0f0f0"]), card.width // 8
    sheet = Image.new("RGB", (card.width + 2 * border, card.height + 2 * border), lid)
    sheet.paste(card, (border, border))
    sheet = sheet.rotate(random.uniform(-3, 3), Image.Resampling.BICUBIC, fillcolor=lid)
    left, top, right, bottom = (border + random.uniform(-0.04, 0.03) * card.width for _ in range(4))
    sheet = sheet.crop((left, top, sheet.width - right, sheet.height - bottom))
    pixels = np.asarray(sheet.filter(ImageFilter.GaussianBlur(random.random()))) / 255
    grain = np.random.default_rng(random.randrange(10**6))
    light = np.linspace(*grain.uniform(0.8, 1.05, 2), sheet.height)[:, None, None] * grain.uniform(
        0.9, 1.05, 3
    )
    pixels = pixels ** random.uniform(0.8, 1.25) * light + grain.normal(0, 0.015, pixels.shape)
    scan, content = Image.fromarray((pixels.clip(0, 1) * 255).astype("uint8")), io.BytesIO()
    scan.rotate(random.choice([0, 180])).save(content, "JPEG", quality=80)
    return content.getvalue()
