"""A record's fields as labelled text, for the public pages and the kiosk's story."""

import re
from dataclasses import dataclass

from exhibit.catalogue.records import Maker, MuseumObject, Part, PictureView
from exhibit.catalogue.showing import ShownObject
from exhibit.web.language import gettext as _


@dataclass(frozen=True)
class Fact:
    label: str
    paragraphs: list[str]
    supplied: bool = False


def title(item: MuseumObject) -> str:
    return item.title or item.object_name or item.number


def paragraphs(text: str) -> list[str]:
    return [paragraph.strip() for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip()]


def view_name(view: PictureView) -> str:
    return {
        "front": _("Front"),
        "back": _("Back"),
        "left": _("Left side"),
        "right": _("Right side"),
        "top": _("Top"),
        "bottom": _("Bottom"),
        "inside": _("Inside"),
    }[view]


def notes(part: Part) -> list[str]:
    """All that is recorded about a part, besides its name."""
    state = {
        "present": "",
        "damaged": _("Damaged."),
        "missing": _("Missing."),
        "facsimile": _("A facsimile."),
    }
    condition = f"{state[part.state]} {part.state_note}".strip()
    return list(filter(None, (part.description, part.inscriptions, part.dimensions, condition)))


def fact(label: str, text: str, *, supplied: bool = False) -> list[Fact]:
    """A list of one, or of none if there is no text."""
    return [Fact(label, paragraphs(text), supplied)] if text.strip() else []


def picture_credits(shown: ShownObject) -> list[Fact]:
    """Each different credit and rights statement among the object's pictures."""
    lines = (" · ".join(filter(None, (each.scan.credit, each.scan.rights))) for each in shown.pictures)
    return fact(_("Pictures"), "\n\n".join(dict.fromkeys(lines)))


def facts(item: MuseumObject, *fields: str) -> list[Fact]:
    """The named fields that have something to say, in the order given."""
    names = _field_names()
    found = [Fact(names[field], _text(item, field), field in item.supplied) for field in fields]
    return [fact for fact in found if fact.paragraphs]


def _text(item: MuseumObject, field: str) -> list[str]:
    value = getattr(item, field)
    if field == "number" and item.number_is_temporary:
        return [_("%(number)s (temporary)", number=value)]
    if field == "makers":
        return [_maker(maker) for maker in value]
    if field in ("date", "rights") and not value and not item.is_reconstruction:
        return [_("Not known")]
    return paragraphs(value if isinstance(value, str) else "; ".join(value))


def _maker(maker: Maker) -> str:
    named = f"{maker.name} ({maker.role.lower()})" if maker.role else maker.name
    return ", ".join(filter(None, (named, maker.address)))


def _field_names() -> dict[str, str]:
    return {
        "number": _("Number"),
        "object_name": _("Object"),
        "makers": _("Made by"),
        "place": _("Place"),
        "date": _("Date"),
        "materials": _("Materials"),
        "technique": _("Technique"),
        "dimensions": _("Dimensions"),
        "description": _("Description"),
        "label": _("Gallery label"),
        "inscriptions": _("Inscriptions"),
        "makers_mark": _("Maker’s mark"),
        "imprint": _("Imprint"),
        "other_titles": _("From the same publisher"),
        "transcription": _("Transcription"),
        "printing_notes": _("Printing"),
        "back_design": _("The backs"),
        "context_note": _("A note for today"),
        "subjects": _("Subjects"),
        "credit_line": _("Credit"),
        "rights": _("Rights"),
        "on_display": _("On display"),
        "players": _("Players"),
        "equipment": _("Equipment"),
        "rules": _("Rules"),
        "variations": _("Variations"),
        "rewards": _("Rewards"),
        "forfeits": _("Forfeits"),
        "source_note": _("About this record"),
    }
