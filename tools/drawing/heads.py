"""Puts features, hair and a hat together."""

from dataclasses import dataclass, field

from tools.drawing import faces
from tools.drawing.hair import Hair
from tools.drawing.inks import FLESH, SKIN
from tools.drawing.shapes import clip, flat, line, with_skin


@dataclass(frozen=True, kw_only=True)
class Head:
    """A head about 70 wide, with its origin between the ears, looking a little to the right.

    `outline` is a bare path and the other parts are drawings, listed here from back to front.
    """

    skin: str = FLESH
    ears: str = faces.EARS
    outline: str = faces.ROUND_FACE
    cheeks: str = faces.ROSY_CHEEKS
    eyes: str = faces.BRIGHT_EYES
    brows: str = faces.ARCHED_BROWS
    details: str = ""
    mouth: str = faces.GRIN
    nose: str = faces.BUTTON_NOSE
    hair: Hair = field(default_factory=Hair)
    hat: str = ""

    def draw(self) -> str:
        """The head on its own; `figure` calls this for a whole person."""
        face = flat(self.outline, SKIN) + clip(self.outline, self.cheeks) + line(self.outline, 3)
        features = self.eyes + self.brows + self.details + self.mouth + self.nose
        return with_skin(
            self.skin, self.hair.behind + self.ears + face + features + self.hair.over + self.hat
        )
