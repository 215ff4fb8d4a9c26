"""The four suits: their signs, and the liveries their courts wear."""

from dataclasses import dataclass

from tools.drawing.inks import BLUE, BUTTER, GOLD, GREEN, INK, RED, ROSE, SKY, WHITE
from tools.drawing.shapes import at, flat, line, outlined

PALE_LEAF = "#CFE0A6"


@dataclass(frozen=True)
class Suit:
    """`sign` is a bare path about the origin, 60 wide. Red suits dress warm and black suits cool."""

    name: str
    sign: str
    ink: str
    livery: str
    facing: str
    tint: str

    def pip(self, x: float, y: float, scale: float, colour: str = "") -> str:
        """The plain sign, in the suit's ink unless another is given."""
        return at(x, y, flat(self.sign, colour or self.ink), scale)

    def badge(self, x: float, y: float, scale: float, colour: str = "") -> str:
        """The sign as an object in a scene, with a key line and a glint."""
        glint = line("M-15-3q1-5 5-8", 3.5, WHITE)
        return at(x, y, outlined(self.sign, colour or self.ink, 2.2 / scale) + glint, scale)


_STEM = "Q4 26 14 32H-14Q-4 26-3 12"
CLUBS = Suit(
    "clubs",
    f"M3 12{_STEM}C-12 27-31 20-31 5C-31-7-19-13-10-7C-21-18-13-33 0-33S21-18 10-7C19-13 31-7 31 5C31 20 12 27 3 12Z",
    ink=INK,
    livery=GREEN,
    facing=GOLD,
    tint=PALE_LEAF,
)
DIAMONDS = Suit(
    "diamonds",
    "M0-36Q12-16 28 0Q12 16 0 36Q-12 16-28 0Q-12-16 0-36Z",
    ink=RED,
    livery=GOLD,
    facing=RED,
    tint=BUTTER,
)
HEARTS = Suit(
    "hearts",
    "M0 31C-8 17-30 5-30-13C-30-32-6-35 0-16C6-35 30-32 30-13C30 5 8 17 0 31Z",
    ink=RED,
    livery=RED,
    facing=WHITE,
    tint=ROSE,
)
SPADES = Suit(
    "spades",
    f"M3 12{_STEM}C-9 26-29 24-29 7C-29-9-9-18 0-35C9-18 29-9 29 7C29 24 9 26 3 12Z",
    ink=INK,
    livery=BLUE,
    facing=WHITE,
    tint=SKY,
)
SUITS = (CLUBS, DIAMONDS, HEARTS, SPADES)
