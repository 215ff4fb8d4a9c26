"""Ready-made features, in head coordinates: origin between the ears, looking a little to the right."""

from tools.drawing.geometry import oval
from tools.drawing.inks import BROWN, INK, RED, SKIN, WHITE
from tools.drawing.shapes import at, dot, flat, line, mirrored, outlined

# Outlines are bare paths, because the head both fills them and clips the cheeks to them.
ROUND_FACE = "M-33-8C-35-46 35-46 34-8C43 14 29 38 4 38C-23 38-39 18-33-8Z"
PLUMP_FACE = "M-32-8C-33-46 33-46 33-8C52 12 38 42 3 42C-32 42-48 14-32-8Z"
LONG_FACE = "M-31-10C-32-48 32-48 32-10C35 16 23 43 5 43C-15 43-33 18-31-10Z"

EARS = outlined(oval(34, 3, 6, 8), SKIN) + outlined(oval(-35, 4, 7, 8.5), SKIN) + line("M-37 1q3 1 2 6", 1.4)
ROSY_CHEEKS = flat(oval(-17, 15, 9, 7.5) + oval(29, 14, 7.5, 7), RED, 0.32)

BUTTON_NOSE = line("M8 5q9 4 0 8")
FINE_NOSE = line("M8 3q2 5 5 8q-2 4-7 3", 1.6)
BULB_NOSE = (
    flat(oval(7, 9, 10, 8.5), SKIN)
    + flat(oval(7, 9, 10, 8.5), RED, 0.48)
    + line(oval(7, 9, 10, 8.5), 2.3)
    + dot(4, 6, 2.3, WHITE)
)
SHARP_NOSE = outlined("M7 4Q14 10 21 9Q20 17 6 16", SKIN, 2)

SMILE = line("M-6 22Q6 32 18 21M-8 23l3-3")
LIPS = line("M-5 23Q6 28 17 22Q7 38-5 23Z", 1.4, RED, fill=RED) + line("M-7 21Q6 34 19 20", 1.5)
GRIN = (
    outlined("M-7 20Q7 24 20 19Q17 33 6 33Q-4 32-7 20Z", INK, 1.8)
    + flat(oval(6, 29.5, 6, 3), RED)
    + flat("M-4 22Q7 25 17 21l-1 3Q7 27-3 24Z", WHITE)
)


def eye_pair(left: str, right: str | None = None) -> str:
    """Place an eye or brow, drawn about x = 0, on both sides. A different right one makes a wink."""
    return at(-8, 0, left) + at(20, 0, left if right is None else right)


BRIGHT_EYE = flat(oval(0, -2, 3.7, 5.3), INK) + dot(-1, -4, 1.4, WHITE)
MERRY_EYE = line("M-5-1q5-8 10 0", 2.8)
BRIGHT_EYES = eye_pair(BRIGHT_EYE)
MERRY_EYES = eye_pair(MERRY_EYE)
WIDE_EYES = eye_pair(outlined(oval(0, -3, 8.5), WHITE, 2) + dot(2, -2.5, 5) + dot(0, -4.5, 1.7, WHITE))
ARCHED_BROWS = eye_pair(line("M-5-14q5-4 10-1", 1.8))

FRECKLES = "".join(dot(x, y, 1.2, BROWN) for x, y in ((-22, 13), (-16, 11), (-18, 17), (27, 11), (32, 14)))
WRINKLES = line("M-7 18q-4 1-4 5M19 17q4 1 4 5M-23 2l-4 2M-22 6l-3 3", 1, BROWN)


def spectacles(colour: str = BROWN) -> str:
    """Round wire frames."""
    return eye_pair(line(oval(0, -1, 10.5, 9.5), 1.6, colour)) + line("M2-3q4-3 8 0M-19-3l-12-2", 1.6, colour)


def moustache(colour: str, mouth: str = GRIN) -> str:
    """A handlebar moustache with the mouth lowered to show under it. Use it as a head's mouth."""
    return at(0, 3, mouth) + at(7, 16, mirrored(outlined("M0 0C8-6 16 6 25-4C27 10 8 14 0 5Z", colour, 2)))
