"""An exhibition's look: its theme, its type, and all the colours that follow from the three it chooses."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

from exhibit.catalogue.records import Exhibition
from exhibit.gallery import contrast
from exhibit.gallery.contrast import BLACK, WHITE, compute_contrast, darken, lighten, mix

COLOUR_FIELDS = ("main_colour", "accent_colour", "background_colour")
# The faces for headings, each with the system's font to use until it arrives. See scans/fonts.py.
TYPEFACES = {
    "slab": "Georgia, serif",
    "book": "Georgia, serif",
    "modern": "Verdana, sans-serif",
    "rounded": "Verdana, sans-serif",
}
_DIMMEST_HIGHLIGHT = "#F3B52F"
# A chosen button is filled with the accent, and the others with the background.
_MIN_ACCENT_CONTRAST = 1.25


class Theme(NamedTuple):
    typeface: str
    colours: dict[str, str]  # by the name of the variable in css/base.css
    cloth_colour_percent: int  # how much of the main colour goes into the dark grounds


THEMES = {
    "fairground": Theme(
        "slab",
        {
            "stock": "#FAF0D8",
            "white": "#FFFBF0",
            "mount": "#EFE6D0",
            "rule": "#D9CBA9",
            "ink": "#2A211F",
            "line": "#2A211F",
            "quiet": "#5B4F4A",
            "blue": "#28608F",
            "brown": "#85492B",
            "sky": "#AED5DA",
            "heading": "#C93526",
            "cloth": "#1D5545",
            "action": "#F3B52F",
            "gold": "#F3B52F",
            "butter": "#FADF8F",
        },
        cloth_colour_percent=100,
    ),
    "gallery": Theme(
        "book",
        {
            "stock": "#F1EFEA",
            "white": "#FCFBF9",
            "mount": "#E7E4DD",
            "rule": "#D3CFC6",
            "ink": "#1E2022",
            "line": "#85837D",
            "quiet": "#565759",
            "blue": "#33505F",
            "brown": "#565759",
            "sky": "#DFE0DD",
            "heading": "#1E2022",
            "cloth": "#25282B",
            "action": "#D9BC82",
            "gold": "#D9BC82",
            "butter": "#E9E0CC",
        },
        cloth_colour_percent=30,
    ),
}


@dataclass(frozen=True)
class Look:
    """What the curators chose. A blank stands for the theme's own."""

    theme: str = "fairground"
    typeface: str = ""
    main_colour: str = ""
    accent_colour: str = ""
    background_colour: str = ""

    @classmethod
    def from_exhibition(cls, exhibition: Exhibition | None) -> Self:
        if exhibition is None:
            return cls()
        typeface = exhibition.typeface if exhibition.typeface in TYPEFACES else ""
        return cls(exhibition.theme, typeface, *(getattr(exhibition, name).upper() for name in COLOUR_FIELDS))

    @property
    def shown_typeface(self) -> str:
        return self.typeface or THEMES[self.theme].typeface


def correct_colours(look: Look) -> Look:
    """Replace each chosen colour that lacks contrast with the nearest that has enough."""
    own = THEMES[look.theme].colours
    background = look.background_colour and lighten(look.background_colour, own["ink"])
    ground, accent = background or own["stock"], look.accent_colour
    return replace(
        look,
        background_colour=background,
        main_colour=look.main_colour and darken(look.main_colour, ground),
        accent_colour=accent and _set_apart(accent, ground),
    )


@lru_cache(maxsize=64)
def derive_colours(look: Look) -> dict[str, str]:
    """Return every colour of a look, by the name of its CSS variable.

    They are readable whatever was chosen, since an undo or a merge can store colours that no form checked.
    """
    look, theme = correct_colours(look), THEMES[look.theme]
    colours = dict(theme.colours)
    if look.background_colour:
        colours |= _derive_from_background(look.background_colour, colours)
    if main := look.main_colour:
        cloth = mix(colours["cloth"], contrast.darken_for_cloth(main), theme.cloth_colour_percent)
        colours |= {"heading": main, "cloth": cloth}
    if accent := look.accent_colour:
        colours |= {
            "action": accent,
            "gold": lighten(accent, _DIMMEST_HIGHLIGHT, 1),
            "butter": lighten(mix(accent, WHITE, 50), contrast.DIMMEST_TEXT_ON_CLOTH, 1),
        }
    action = colours["action"]
    is_dark = compute_contrast(action, colours["cloth"]) < contrast.MIN_SHAPE_CONTRAST
    return colours | {
        "on-action": _choose_lettering(action, colours["ink"]),
        "action-line": colours["gold"] if is_dark else colours["line"],
        "on-cloth": lighten(colours["stock"], contrast.DIMMEST_TEXT_ON_CLOTH, 1),
    }


def _derive_from_background(background: str, own: dict[str, str]) -> dict[str, str]:
    lettering = {name: darken(own[name], background) for name in ("heading", "quiet", "blue", "brown")}
    return lettering | {
        "stock": background,
        "white": lighten(mix(background, WHITE, 70), own["stock"], 1),
        "mount": mix(background, WHITE, 20),
        "rule": mix(background, own["ink"], 16),
        "line": darken(own["line"], background, contrast.MIN_SHAPE_CONTRAST),
        "action": _set_apart(own["action"], background),
    }


def _set_apart(accent: str, background: str) -> str:
    if compute_contrast(accent, background) >= _MIN_ACCENT_CONTRAST:
        return accent
    return darken(accent, background, _MIN_ACCENT_CONTRAST)


def _choose_lettering(ground: str, ink: str) -> str:
    """Choose ink or else white. Black is readable on the few middle tones that suit neither."""
    readable = (each for each in (ink, WHITE) if compute_contrast(each, ground) >= contrast.MIN_TEXT_CONTRAST)
    return next(readable, BLACK)
