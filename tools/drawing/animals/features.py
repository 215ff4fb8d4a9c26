"""Eyes, mouths and limbs that suit any animal."""

from tools.drawing.geometry import Point, direction, limb, oval
from tools.drawing.hands import FIST
from tools.drawing.inks import INK, RED, WHITE
from tools.drawing.shapes import at, clip, dot, flat, line, outlined, with_skin


def eye(x: float, y: float, scale: float = 1) -> str:
    """A bright bead of an eye under a raised brow."""
    bead = flat(oval(0, 0, 4.8, 6.8), INK) + dot(-1.3, -2.6, 1.9, WHITE)
    return at(x, y, bead + line("M-6-13q6-5 12 0", 1.9), scale)


def wide_eye(x: float, y: float, radius: float, look: Point = (0, 0)) -> str:
    """An eye with a white, its pupil moved off centre by `look`."""
    pupil = dot(0, 0, radius * 0.56) + dot(-radius * 0.2, -radius * 0.24, radius * 0.19, WHITE)
    return outlined(oval(x, y, radius), WHITE, 2) + at(x + look[0], y + look[1], pupil)


def merry_eye(x: float, y: float) -> str:
    """An eye shut with pleasure."""
    return line(f"M{x - 7} {y + 3}q7-12 14 0", 3.2)


def cheek(x: float, y: float, radius: float = 9) -> str:
    """A blush."""
    return flat(oval(x, y, radius, radius * 0.8), RED, 0.36)


def grin(x: float, y: float, scale: float = 1) -> str:
    """An open, laughing mouth that hangs from (x, y)."""
    mouth = "M-14 0Q0 5 14 0Q12 17 0 17T-14 0Z"
    return at(x, y, flat(mouth, INK) + clip(mouth, flat(oval(0, 16, 9, 7), RED)) + line(mouth, 2), scale)


def furry_limb(joints: tuple[Point, Point, Point], colour: str, root: float, tip: float) -> str:
    """A round-ended limb with no line across its root, so that it grows out of the body."""
    end = oval(*joints[2], tip / 2)
    key_line = line(limb(joints, root, tip, 0.06), 5.6) + line(end, 5.6)
    return key_line + flat(limb(joints, root, tip), colour) + flat(end, colour)


def hoofed_limb(
    joints: tuple[Point, Point, Point], colour: str, root: float, tip: float, horn: str = INK
) -> str:
    """A limb that ends in a hoof of the colour `horn`."""
    half = tip / 2 + 1
    hoof = outlined(f"M0 {-half}L13 {-half - 2}V{half + 2}L0 {half}Z", horn) + line("M7 0h6", 1.8)
    return furry_limb(joints, colour, root, tip) + at(*joints[2], hoof, turn=direction(joints[1], joints[2]))


def grip(x: float, y: float, colour: str, turn: float = 0, scale: float = 1.1, flip: bool = False) -> str:
    """A paw closed round a handle that leans by `turn`. The arm comes from the left unless flipped."""
    return with_skin(colour, at(x, y, FIST, scale, turn, flip))


def long_foot(colour: str) -> str:
    """A hind foot with its ankle at the origin and its toes to the right."""
    return outlined("M-9-4Q0-8 12-3C36-8 42 12 30 12H-6Q-14 8-9-4Z", colour) + line(
        "M22 12q2-4 0-7M29 11q2-4 0-7", 1.5
    )
