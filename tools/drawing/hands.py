"""Hands, open or gripping. Each knows how to sit on the end of a forearm."""

from dataclasses import dataclass
from math import cos, radians

from tools.drawing.geometry import box
from tools.drawing.inks import SKIN
from tools.drawing.shapes import at, line, outlined

# Both have the wrist on the left and the thumb on top. The fist's handle runs up x = 0.
OPEN_HAND = outlined("M-5-5Q-3-15 3-14Q6-12 4-8C18-10 19 9 6 9Q-2 9-5 5Z", SKIN, 2.4) + line(
    "M8-2h6M8 3h5", 1.3
)
_FINGERS = "".join(
    box(-4, top, reach, 5.4, 2.7) for top, reach in ((-9.6, 13), (-4.7, 14.2), (0.2, 13.8), (5.1, 12))
)
_PALM = "M1-9.6H-4C-14-9-14 9-4 10.5H1Z"
FIST = (
    line(_PALM + _FINGERS, 4.4)
    + line(_PALM, 0, fill=SKIN)
    + line(_FINGERS, 0, fill=SKIN)
    + line("M1-4.4H10M0 .5H10M1 5.4H9", 1.3)
    + outlined("M-10-6Q-8-14 1-13.5C7-13 7-7.5 1-7.2Q-2-7-4-5", SKIN, 2)
)


@dataclass(frozen=True)
class OpenHand:
    """Carries on from the forearm, thumb up, bent at the wrist by `bend`.

    Another `drawing`, made like `OPEN_HAND`, gives a pointing finger or a glove; "" hides the hand.
    """

    bend: float = 0
    drawing: str = OPEN_HAND

    def draw(self, forearm: float) -> str:
        """The hand about the origin, for a forearm heading at this angle."""
        leftwards = cos(radians(forearm)) < 0
        return at(0, 0, self.drawing, 1.05, forearm + self.bend + (180 if leftwards else 0), leftwards)


@dataclass(frozen=True)
class Fist:
    """Fingers wrapped round a handle that passes through the wrist point.

    `turn` is the handle's lean from upright, so an upright prop placed with the same turn fits.
    The thumb is at the handle's top; add 180 to put it at the other end.
    """

    turn: float = 0
    scale: float = 1.05

    def draw(self, forearm: float) -> str:
        """The fist about the origin, with its heel on the side the forearm comes from."""
        return at(0, 0, FIST, self.scale, self.turn, cos(radians(forearm - self.turn)) < 0)


Hand = OpenHand | Fist
