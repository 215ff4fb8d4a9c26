"""Format a record's fields as labelled text, for the public pages and the kiosk's story."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from exhibit.catalogue.records import Maker, MuseumObject, Part, PictureView
from exhibit.catalogue.showing import ShownObject
from exhibit.web import language
from exhibit.web.language import gettext as _
from exhibit.web.language import pgettext

_LONGEST_BYLINE_PART = 160


@dataclass(frozen=True)
class Fact:
    """A label and its text. `supplied` means that it comes from the cataloguer, not from a source."""

    label: str
    paragraphs: list[str]
    supplied: bool = False


def title(item: MuseumObject) -> str:
    return item.title.strip() or item.object_name.strip() or item.number


def part_title(part: Part) -> str:
    """Return the part's title, in square brackets if it is supplied, or its kind if it has none."""
    if not part.title.strip():
        return kind_name(part)
    return f"[{part.title}]" if "title" in part.supplied else part.title


def kind_name(part: Part) -> str:
    kinds = {"card": _("Card"), "box": _("Box"), "leaflet": _("Leaflet"), "instructions": _("Instructions")}
    return kinds[part.kind]


def number(item: MuseumObject) -> str:
    return _("%(number)s (temporary)", number=item.number) if item.number_is_temporary else item.number


def date(item: MuseumObject) -> str:
    """Return the date as written, or else a range made from the object's years."""
    years = dict.fromkeys(year for year in (item.earliest_year, item.latest_year) if year is not None)
    return item.date or "–".join(str(year) if year > 0 else _("%(year)d BC", year=-year) for year in years)


def byline(item: MuseumObject) -> str:
    makers = "; ".join(each.name for each in item.makers)
    kind = item.object_name if item.title.strip() else ""  # otherwise it is used as the title
    texts = (shortened(text, _LONGEST_BYLINE_PART) for text in (kind, makers, date(item)))
    return " · ".join(filter(None, (*texts, "" if title(item) == item.number else item.number)))


def shortened(text: str, max_length: int) -> str:
    """Collapse text to one line, and cut it at a word boundary if it is too long."""
    line = " ".join(text[: max_length * 2].split())
    return (
        line
        if len(line) <= max_length
        else (line[:max_length].rpartition(" ")[0] or line[:max_length]).rstrip(",;:") + "…"
    )


def paragraphs(text: str) -> list[str]:
    return [paragraph.strip() for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip()]


def view_name(view: PictureView) -> str:
    names: dict[str, Callable[[], str]] = {
        "front": lambda: _("Front"),
        "back": lambda: pgettext("of a card", "Back"),
        "left": lambda: _("Left side"),
        "right": lambda: _("Right side"),
        "top": lambda: _("Top"),
        "bottom": lambda: _("Bottom"),
        "inside": lambda: _("Inside"),
    }
    return names[view]()


def with_view(name: str, view: PictureView) -> str:
    return _("%(name)s (%(view)s)", name=name, view=view_name(view))


def notes(part: Part) -> list[str]:
    """Return everything recorded about a part except its title."""
    return list(filter(None, (part.description, part.inscriptions, part.dimensions, condition(part))))


def condition(part: Part) -> str:
    if part.state == "present":
        return part.state_note
    state = {"damaged": _("Damaged."), "missing": _("Missing."), "facsimile": _("A facsimile.")}
    return f"{state[part.state]} {part.state_note}".strip()


def fact(label: str, text: str, *, supplied: bool = False) -> list[Fact]:
    """Return a list of one fact, or an empty list if the text is blank."""
    return [Fact(label, paragraphs(text), supplied)] if text.strip() else []


def picture_credits(shown: ShownObject) -> list[Fact]:
    """Return one fact with the distinct credits and rights of the object's pictures, or none."""
    lines = (" · ".join(filter(None, (each.scan.credit, each.scan.rights))) for each in shown.pictures)
    return fact(_("Pictures"), "\n\n".join(dict.fromkeys(lines)))


def facts(item: MuseumObject, *fields: str) -> list[Fact]:
    """Return a fact for each of the named fields that has text, in the order given."""
    texts = ((field, _text(item, field)) for field in fields)
    return [Fact(field_name(field), text, field in item.supplied) for field, text in texts if text]


def field_name(field: str) -> str:
    return _FIELD_NAMES[field]()


def _text(item: MuseumObject, field: str) -> list[str]:
    """Return a field's value as paragraphs for display."""
    value = getattr(item, field)
    if field == "number":
        return [number(item)]
    if field == "makers":
        return [maker(each) for each in value]
    if field == "date":
        value = date(item)
    if field in ("date", "rights") and not value and not item.is_reconstruction:
        return [_("Not known")]
    return paragraphs(value if isinstance(value, str) else "; ".join(value)) if value else []


def maker(who: Maker) -> str:
    role = who.role.lower() if language.code() == language.ENGLISH else who.role  # some nouns need a capital
    name_and_role = f"{who.name} ({role})" if who.role else who.name
    return ", ".join(filter(None, (name_and_role, who.address)))


# Translated lazily, since most records use few of them.
_FIELD_NAMES: dict[str, Callable[[], str]] = {
    "number": lambda: _("Number"),
    "object_name": lambda: _("Object"),
    "makers": lambda: _("Made by"),
    "place": lambda: _("Place"),
    "date": lambda: _("Date"),
    "materials": lambda: _("Materials"),
    "technique": lambda: _("Technique"),
    "dimensions": lambda: _("Dimensions"),
    "description": lambda: _("Description"),
    "label": lambda: _("Gallery label"),
    "inscriptions": lambda: _("Inscriptions"),
    "makers_mark": lambda: _("Maker’s mark"),
    "imprint": lambda: _("Imprint"),
    "other_titles": lambda: _("From the same publisher"),
    "transcription": lambda: _("Transcription"),
    "printing_notes": lambda: _("Printing"),
    "back_design": lambda: _("The backs"),
    "context_note": lambda: _("A note for today"),
    "subjects": lambda: _("Subjects"),
    "credit_line": lambda: _("Credit"),
    "rights": lambda: _("Rights"),
    "on_display": lambda: _("On display"),
    "players": lambda: _("Players"),
    "equipment": lambda: _("Equipment"),
    "rules": lambda: _("Rules"),
    "variations": lambda: _("Variations"),
    "rewards": lambda: _("Rewards"),
    "forfeits": lambda: _("Forfeits"),
    "source_note": lambda: _("About this record"),
}
