"""Format a record's fields as labelled text, for the public pages and the kiosk's label."""

import dataclasses
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from babel.dates import format_date as format_calendar_date
from babel.numbers import format_decimal

from exhibit.catalogue.records import Exhibition, Maker, Measurement, MuseumObject, Part, PictureView, Record
from exhibit.catalogue.records.fields import get_field, list_fact_fields
from exhibit.catalogue.records.rights import RIGHTS_STATEMENTS, RightsStatement
from exhibit.catalogue.visibility import Picture, ShownObject
from exhibit.web.i18n import language
from exhibit.web.i18n.language import gettext as _
from exhibit.web.i18n.language import pgettext

_MAX_BYLINE_PART_LENGTH = 160
# A part's title is its heading, and the note on its state is shown with its state.
PART_NOTE_FIELDS = [
    field.name
    for field in list_fact_fields(Part)
    if field.shape == "text" and field.name not in ("title", "state_note")
]
# The lists that are shown with a text field and have no fact of their own, by the name of that field.
_EXTENSIONS = {field.extends: field.name for field in list_fact_fields(MuseumObject) if field.extends}


@dataclass(frozen=True)
class Fact:
    """A label and its text. `supplied` means that it comes from the cataloguer, not from a source."""

    label: str
    paragraphs: list[str]
    supplied: bool = False
    rights: RightsStatement | None = None  # the statement that the first paragraph names
    links: dict[str, str] = dataclasses.field(default_factory=dict)  # by the words that start a paragraph
    terms: tuple[tuple[str, str], ...] = ()  # words and their addresses, which replace the paragraphs


def format_title(item: MuseumObject) -> str:
    return item.title.strip() or item.object_name.strip() or item.number


def format_part_title(part: Part) -> str:
    """Return the part's title, or its kind if it has none."""
    return part.title if part.title.strip() else get_kind_label(part)


def format_recorded_title(part: Part) -> str:
    """Return the part's title for its record or a citation: in square brackets if it is supplied."""
    return f"[{part.title}]" if part.title.strip() and "title" in part.supplied else format_part_title(part)


def get_kind_label(part: Part) -> str:
    kinds = {"card": _("Card"), "box": _("Box"), "leaflet": _("Leaflet"), "instructions": _("Instructions")}
    return kinds[part.kind]


def format_number(item: MuseumObject) -> str:
    return _("%(number)s (temporary)", number=item.number) if item.number_is_temporary else item.number


def format_date(item: MuseumObject) -> str:
    """Return the date as written, or else a range made from the object's years."""
    years = dict.fromkeys(year for year in (item.earliest_year, item.latest_year) if year is not None)
    return item.date or "–".join(str(year) if year > 0 else _("%(year)d BC", year=-year) for year in years)


def format_exhibition_dates(exhibition: Exhibition) -> str:
    first, last = _format_day(exhibition.first_day), _format_day(exhibition.last_day)
    if first and last:
        return first if first == last else _("%(first)s to %(last)s", first=first, last=last)
    return _("From %(day)s", day=first) if first else last and _("Until %(day)s", day=last)


def _format_day(day: str) -> str:
    try:
        text = format_calendar_date(date.fromisoformat(day), "long", language.get_locale())
    except ValueError:  # blank, or not in the calendar
        return day
    # Babel has no ordinals, and French writes "1er mars" but "2 mars".
    return re.sub(r"^1\b", pgettext("the first day of a month", "1"), text)


def format_byline(item: MuseumObject, *, with_number: bool = True) -> str:
    makers = "; ".join(each.name for each in item.makers)
    kind = item.object_name if item.title.strip() else ""  # otherwise it is used as the title
    texts = (truncate(text, _MAX_BYLINE_PART_LENGTH) for text in (kind, makers, format_date(item)))
    number = item.number if with_number and format_title(item) != item.number else ""
    return " · ".join(filter(None, (*texts, number)))


def collapse_spaces(text: str) -> str:
    """Put text on one line. No-break spaces stay, since they hold French punctuation to its word."""
    return re.sub(r"[^\S\u00a0\u202f]+", " ", text).strip()


def truncate(text: str, max_length: int) -> str:
    """Collapse text to one line, and cut it at a word boundary if it is too long."""
    line = collapse_spaces(text[: max_length * 2])
    return (
        line
        if len(line) <= max_length
        else (line[:max_length].rpartition(" ")[0] or line[:max_length]).rstrip(",;:") + "…"
    )


def split_paragraphs(text: str) -> list[str]:
    return [paragraph.strip() for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip()]


def get_view_label(view: PictureView) -> str:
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


def format_with_view(name: str, view: PictureView) -> str:
    return _("%(name)s (%(view)s)", name=name, view=get_view_label(view))


def list_part_notes(part: Part) -> list[str]:
    """Return everything recorded about a part except its title."""
    return list(filter(None, (*(getattr(part, name) for name in PART_NOTE_FIELDS), format_condition(part))))


def format_condition(part: Part) -> str:
    if part.state == "present":
        return part.state_note
    state = {"damaged": _("Damaged."), "missing": _("Missing."), "facsimile": _("A facsimile.")}
    return f"{state[part.state]} {part.state_note}".strip()


def build_optional_fact(label: str, text: str, *, supplied: bool = False) -> list[Fact]:
    """Return a list of one fact, or an empty list if the text is blank."""
    return [Fact(label, split_paragraphs(text), supplied)] if text.strip() else []


def format_credit(picture: Picture) -> str:
    return " · ".join(filter(None, (picture.scan.credit, picture.scan.rights)))


def list_picture_credits(shown: ShownObject) -> list[Fact]:
    """Return one fact with the distinct credits and rights of the object's pictures, or none."""
    return build_optional_fact(_("Pictures"), "\n\n".join(list_credit_lines(shown.pictures)))


def list_credit_lines(pictures: Iterable[Picture]) -> list[str]:
    return list(filter(None, dict.fromkeys(map(format_credit, pictures))))


def get_shared_rights_uri(item: MuseumObject, picture: Picture) -> str:
    """Return the object's rights statement if a curator says that it covers this picture, or else ""."""
    is_covered = item.rights_cover_pictures and not picture.scan.stand_in and not picture.scan.rights.strip()
    return item.rights_uri if is_covered else ""


def list_picture_rights(item: MuseumObject, picture: Picture) -> list[Fact]:
    """Return the picture's own rights, or the object's statement if that covers it."""
    if statement := RIGHTS_STATEMENTS.get(get_shared_rights_uri(item, picture)):
        return [Fact(_("Rights"), [format_rights_statement(statement)], rights=statement)]
    return build_optional_fact(_("Rights"), picture.scan.rights)


def has_value(item: MuseumObject, field: str) -> bool:
    """Return whether the field, or another that is shown with it, is filled in."""
    beside = "rights_uri" if field == "rights" else _EXTENSIONS.get(field, field)
    return bool(getattr(item, field) or getattr(item, beside))


def list_facts(item: MuseumObject, *fields: str) -> list[Fact]:
    """Return a fact for each of the named fields that has text, in the order given."""
    return [fact for field in fields for fact in _list_field_facts(item, field)]


def _list_field_facts(item: MuseumObject, field: str) -> list[Fact]:
    """Return a field's fact, with the list that extends it. They stay apart if only one is supplied."""
    if field in _EXTENSIONS.values():
        return []
    if field == "rights" and (statement := RIGHTS_STATEMENTS.get(item.rights_uri)):
        paragraphs = [format_rights_statement(statement), *split_paragraphs(item.rights)]
        return [Fact(get_field_label(field), paragraphs, field in item.supplied, statement)]
    names = (field, _EXTENSIONS[field]) if field in _EXTENSIONS else (field,)
    facts = [
        Fact(get_field_label(name), text, name in item.supplied)
        for name in names
        if (text := _format_field(item, name))
    ]
    if field in _EXTENSIONS and len({fact.supplied for fact in facts}) == 1:
        values = dict.fromkeys((getattr(item, field), *getattr(item, _EXTENSIONS[field])))
        joined = "; ".join(each for each in values if each.strip())
        return [Fact(get_field_label(field), split_paragraphs(joined), facts[0].supplied)]
    return facts


def get_field_label(field: str, kind: type[Record] = MuseumObject) -> str:
    """Return a field's label for visitors. `tools.messages` collects these for translation."""
    return _(get_field(kind, field).public_label)


def _format_field(item: MuseumObject, field: str) -> list[str]:
    """Return a field's value as paragraphs for display."""
    value = getattr(item, field)
    if field == "number":
        return [format_number(item)]
    if field == "makers":
        return [format_maker(each) for each in value]
    if field == "measured_values":
        return format_measurements(value)
    if field == "published_references":
        return [paragraph for each in value for paragraph in split_paragraphs(each)]
    if field == "date":
        value = format_date(item)
    if field in ("date", "rights") and not value and not item.is_reconstruction:
        return [_("Not known")]
    if isinstance(value, int):
        return [str(value)]
    return split_paragraphs(value if isinstance(value, str) else "; ".join(value)) if value else []


def format_rights_statement(statement: RightsStatement) -> str:
    name = get_rights_name(statement)
    return f"{name} ({statement.code})" if statement.is_creative_commons else name


def get_rights_name(statement: RightsStatement) -> str:
    """Return the statement's name. `tools.messages` collects these for translation."""
    return _(statement.name)


def format_measurements(measurements: Iterable[Measurement]) -> list[str]:
    """Return a line for each part that was measured."""
    by_part: dict[str, list[str]] = {}
    for each in measurements:
        by_part.setdefault(each.part.strip(), []).append(_format_measurement(each))
    lines = (
        _("%(part)s: %(measurements)s", part=part, measurements="; ".join(texts))
        if part
        else "; ".join(texts)
        for part, texts in by_part.items()
    )
    return [line[0].upper() + line[1:] for line in lines]


def _format_measurement(measurement: Measurement) -> str:
    names = {
        "height": _("height"),
        "width": _("width"),
        "depth": _("depth"),
        "length": _("length"),
        "diameter": _("diameter"),
        "thickness": _("thickness"),
        "weight": _("weight"),
    }
    number = format_decimal(
        Decimal(measurement.digits), locale=language.get_locale(), decimal_quantization=False
    )
    return f"{names[measurement.what]} {number}\u00a0{measurement.unit}"


def format_maker(who: Maker) -> str:
    role = (
        who.role.lower() if language.get_language() == language.ENGLISH else who.role
    )  # some nouns need a capital
    name_and_role = f"{who.name} ({role})" if who.role else who.name
    return ", ".join(filter(None, (name_and_role, who.address)))
