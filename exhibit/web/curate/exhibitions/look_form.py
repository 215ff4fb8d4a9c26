"""The form for an exhibition's look, which refuses colours that lack contrast."""

import re
import unicodedata
from dataclasses import asdict
from typing import Any, NamedTuple, Self

import wtforms

from exhibit.catalogue.records import Exhibition
from exhibit.gallery.look import COLOUR_FIELDS, THEMES, TYPEFACES, Look, correct_colours
from exhibit.web.curate import forms
from exhibit.web.curate.logo_form import LogoForm

_HEX = re.compile(r"(?:HEX:?)?(?:#*|0X)([0-9A-F]{3}|[0-9A-F]{6})(?:(?<=[0-9A-F]{6})FF)?")
_CHANNEL = r"(?:[RGB][:= ]*)?([0-9]{1,3})"
_CHANNELS = re.compile(rf"(?:RGBA?)?[:( ]*{_CHANNEL}[ ,/]+{_CHANNEL}[ ,/]+{_CHANNEL}(?:, ?1)?[ )]*")
_NOT_A_COLOUR = "Give a hex code such as #1D5545, or red, green and blue such as 29, 85, 69."
_REFUSALS = {
    "main_colour": "Headings in this colour would be hard to read on the background.",
    "accent_colour": "This is too like the background: a chosen button would look like the others.",
    "background_colour": "Text would be hard to read on a background as dark as this.",
}


class Problem(NamedTuple):
    message: str
    nearest: str = ""  # the nearest colour that passes


def normalise_colour(typed: str | None) -> str:
    """Return a pasted colour as #RRGGBB, or the text as it is if it is not one."""
    typed = forms.clean_text(typed)
    visible = (each for each in typed if unicodedata.category(each) != "Cf")
    text = " ".join(unicodedata.normalize("NFKC", "".join(visible)).upper().split()).strip("\"'“”‘’;. ")
    channels = _CHANNELS.fullmatch(text)
    if channels and max(map(int, channels.groups())) <= 255:
        return "#" + bytes(map(int, channels.groups())).hex().upper()
    if code := _HEX.fullmatch(re.sub("(?<=[#X:]) ", "", text)):
        return "#" + (code[1] if len(code[1]) == 6 else "".join(digit * 2 for digit in code[1]))
    return typed


def _build_colour_field(label: str, hint: str) -> Any:
    attributes = {"size": 16, "spellcheck": "false", "placeholder": "The theme’s own"}
    return wtforms.StringField(label, filters=[normalise_colour], description=hint, render_kw=attributes)


class LookForm(LogoForm):
    theme = forms.build_choice_field("Theme", {name: name.capitalize() for name in THEMES})
    typeface = forms.build_choice_field(
        "Type for headings",
        {"": "The theme’s own"} | {name: name.capitalize() for name in TYPEFACES},
        "Other text is always in a face made for readers with low vision.",
    )
    main_colour = _build_colour_field("Main colour", "Headings, and a darker shade behind the cards.")
    accent_colour = _build_colour_field("Accent colour", "The main buttons, and whatever is chosen.")
    background_colour = _build_colour_field("Background colour", "Pages and dialogs. The text on it is dark.")

    @classmethod
    def for_record(cls, exhibition: Exhibition) -> Self:
        return cls.from_request(**asdict(Look.from_exhibition(exhibition)))

    @property
    def look(self) -> Look:
        """The look as it is filled in, with the theme's own for anything that cannot be understood."""
        return Look(
            self.theme.data if self.theme.data in THEMES else Look.theme,
            self.typeface.data if self.typeface.data in TYPEFACES else "",
            *(self[name].data if _is_colour(self[name].data) else "" for name in COLOUR_FIELDS),
        )

    def find_colour_problems(self) -> dict[str, Problem]:
        corrected, problems = correct_colours(self.look), {}
        for name in COLOUR_FIELDS:
            typed, nearest = self[name].data, getattr(corrected, name)
            if typed and not _is_colour(typed):
                problems[name] = Problem(_NOT_A_COLOUR)
            elif typed != nearest:
                problems[name] = Problem(f"{_REFUSALS[name]} The nearest that passes is {nearest}.", nearest)
        return problems

    def validate_on_submit(self) -> bool:
        if not super().validate_on_submit():
            return False
        for name, problem in self.find_colour_problems().items():
            self.add_error(self[name], problem.message)
        return not self.errors


def _is_colour(text: str) -> bool:
    return bool(re.fullmatch("#[0-9A-F]{6}", text))
