"""What a drawing function hands to the renderer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tools.drawing.inks import FLESH, PATTERN_DEFINITIONS, STOCK


@dataclass(frozen=True)
class Picture:
    """A finished drawing, on stock that runs to its edges. The size defaults to a card's."""

    body: str
    width: float = 300
    height: float = 440
    stock: str = STOCK

    def svg(self) -> str:
        """The whole SVG element, which fills whatever holds it."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" width="100%" height="100%" '
            f'preserveAspectRatio="none" color="{FLESH}" text-rendering="geometricPrecision" style="background:{self.stock}">'
            f"<defs>{PATTERN_DEFINITIONS}</defs>{self.body}</svg>"
        )


# Keyed by the path under scans/, without the ending: "old-maid/tennis".
Pictures = Mapping[str, Callable[[], Picture]]
