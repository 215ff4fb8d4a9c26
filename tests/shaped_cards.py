"""Cards of each shape, as a scanner would show them against its lid."""

import io

from PIL import Image, ImageDraw


def scan_as(shape, face, background="black", margin=0):
    """`long` is an oval with straight sides and half-round ends."""
    face = face.convert("RGB").resize((face.height,) * 2 if shape == "round" else face.size)
    mask, box = Image.new("L", face.size), (0, 0, face.width - 1, face.height - 1)
    if shape in ("oval", "round"):
        ImageDraw.Draw(mask).ellipse(box, fill=255)
    else:
        radius = {"square": 0, "rounded": face.width // 14, "long": face.width // 2 - 1}[shape]
        ImageDraw.Draw(mask).rounded_rectangle(box, radius, fill=255)
    scan = Image.new("RGB", (face.width + 2 * margin, face.height + 2 * margin), background)
    scan.paste(face, (margin, margin), mask)
    content = io.BytesIO()
    scan.save(content, "JPEG", quality=85)
    return content.getvalue()
