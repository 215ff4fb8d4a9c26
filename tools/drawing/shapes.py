"""The marks everything is made of: flat colour, key lines and stippled shade."""

from collections.abc import Iterable
from hashlib import sha256

from tools.drawing.geometry import oval
from tools.drawing.inks import INK, STIPPLE


def at(x: float, y: float, body: str, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """Put a drawing's origin at (x, y). It is flipped left to right before it is turned."""
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({-scale if flip else scale} {scale})">{body}</g>'


def mirrored(half: str) -> str:
    """A drawing together with its reflection in x = 0."""
    return half + at(0, 0, half, flip=True)


def with_skin(tone: str, body: str) -> str:
    """Give everything filled with `SKIN` in the drawing this tone."""
    return f'<g color="{tone}">{body}</g>'


def clip(path: str, body: str) -> str:
    """Only the part of a drawing that lies inside the path."""
    # Named after its content, so two clips that share a name are the same clip.
    name = "clip-" + sha256(path.encode()).hexdigest()[:12]
    return f'<clipPath id="{name}"><path d="{path}"/></clipPath><g clip-path="url(#{name})">{body}</g>'


def flat(path: str, fill: str, opacity: float = 1) -> str:
    """Colour with no outline."""
    return f'<path d="{path}" fill="{fill}" opacity="{opacity}"/>'


def line(
    path: str,
    width: float = 2.2,
    colour: str = INK,
    *,
    fill: str = "none",
    dash: str = "none",
    cap: str = "round",
) -> str:
    """A stroke. A dash of "0 9" makes a row of dots."""
    return f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="round" stroke-dasharray="{dash}"/>'


def dot(x: float, y: float, radius: float, colour: str = INK) -> str:
    """A disc with no outline."""
    return flat(oval(x, y, radius), colour)


def outlined(path: str, fill: str, width: float = 2.6) -> str:
    """Flat colour inside the key line."""
    return line(path, width, fill=fill)


def solid(path: str, fill: str, pattern: str = "", shade: float = 5, inside: str = "") -> str:
    """An outlined shape with a stippled crescent of shade. `inside` is clipped to it."""
    shading = flat(path, INK, 0.1) + flat(path, STIPPLE, 0.5) + at(-shade, -shade / 2, flat(path, fill))
    cloth = flat(path, pattern, 0.9) if pattern else ""
    return flat(path, fill) + clip(path, shading + cloth + inside) + line(path, 3)


def rod(path: str, width: float, colour: str) -> str:
    """A coloured stroke with a key line round it: handles, poles, ropes."""
    return line(path, width + 5) + line(path, width, colour)


def cloud(balls: Iterable[tuple[float, float, float]], colour: str, outline: float = 5.4) -> str:
    """Circles (x, y, radius) fused under one outline: curls, bobbles, hedges."""
    path = "".join(oval(*ball) for ball in balls)
    return line(path, outline) + flat(path, colour)
