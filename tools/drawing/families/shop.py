"""What every family shares: the shop it stands in and the wording of its cards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tools.drawing.frame import Label, card
from tools.drawing.geometry import Point, box, polyline
from tools.drawing.inks import WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import sunburst
from tools.drawing.shapes import flat, outlined


@dataclass(frozen=True, kw_only=True)
class Family:
    """A family's name and livery. `colour` carries white lettering, so it must be dark."""

    name: str
    trade: str
    colour: str
    wall: str
    emblem: str


def shop(family: Family) -> str:
    """Wall, tiled floor from y 298 and awning down to y 36. Ankles belong near y 326."""
    return sunburst(family.wall) + tiled_floor(family.colour) + awning(family.colour)


def tiled_floor(colour: str) -> str:
    """A chequered floor in perspective."""

    def corner(column: int, row: int) -> Point:
        return 150 + column * (26 + row * 4), 298 + row * 17

    tiles = "".join(
        polyline(
            [
                corner(column, row),
                corner(column + 1, row),
                corner(column + 1, row + 1),
                corner(column, row + 1),
            ]
        )
        + "Z"
        for column in range(-7, 7)
        for row in range(5)
        if (column + row) % 2
    )
    return outlined(box(0, 298, 300, 100), WHITE, 1.8) + flat(tiles, colour, 0.42)


def awning(colour: str) -> str:
    """A striped, scalloped awning."""
    return "".join(
        outlined(f"M{x} 0h28v24a14 12 0 0 1-28 0Z", WHITE if stripe % 2 else colour, 1.8)
        for stripe, x in enumerate(range(-4, 300, 28))
    )


def family_pictures(
    family: Family,
    *,
    father: Callable[[], str],
    mother: Callable[[], str],
    son: Callable[[], str],
    daughter: Callable[[], str],
) -> Pictures:
    """The family's four cards, from functions that each draw one member's whole scene."""
    prefix = "happy-families/" + family.name.lower().replace(" ", "-")
    return {
        f"{prefix}-father": partial(_family_card, family, father, "Mr.", ""),
        f"{prefix}-mother": partial(_family_card, family, mother, "Mrs.", "’s Wife"),
        f"{prefix}-son": partial(_family_card, family, son, "Master", "’s Son"),
        f"{prefix}-daughter": partial(_family_card, family, daughter, "Miss", "’s Daughter"),
    }


def _family_card(family: Family, scene: Callable[[], str], honorific: str, relation: str) -> Picture:
    label = Label(
        title=f"{honorific} {family.name.upper()}",
        index=f"{honorific} {family.name}",
        colour=family.colour,
        emblem=family.emblem,
        subtitle=f"the {family.trade}{relation}",
    )
    return card(scene(), label)
