"""A record's words for other software, which has no margin in which to mark what we supplied."""

import re

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.showing import Picture, ShownObject
from exhibit.web import doors, labels
from exhibit.web.language import gettext as _

_FIELDS = (
    *("number", "object_name", "makers", "place", "date", "materials", "technique", "dimensions"),
    *("description", "inscriptions", "makers_mark", "imprint", "printing_notes", "back_design"),
    *("subjects", "context_note", "on_display", "credit_line", "rights", "source_note"),
)
# A port, such as 3.0/de, is a licence of its own, and 4.0 has none. "deed.de" is only a translation.
_CREATIVE_COMMONS = re.compile(
    r"https?://(?:www\.)?(creativecommons\.org/(?:licenses|publicdomain)/[a-z+-]+/[0-9]\.[0-9]"
    r"(?:(?<!4\.0)/(?:[a-z]{2}|igo|scotland)\b)?)",
    re.IGNORECASE,
)
_RIGHTS_STATEMENT = re.compile(
    r"https?://(?:www\.)?(rightsstatements\.org/(?:vocab|page)/[A-Za-z-]+/[0-9]\.[0-9])"
)


def page_url(item: MuseumObject) -> str:
    return doors.public_address("browse.object.page", slug=item.slug)


def api_url(item: MuseumObject) -> str:
    return doors.public_address("api.one_object", slug=item.slug)


def cautions(shown: ShownObject) -> list[str]:
    """What a reader must know so as not to take our work for the object's or its sources'."""
    item, said = shown.item, []
    if item.is_reconstruction:
        said.append(_("A reconstruction, not a museum object."))
    if item.number_is_temporary:
        said.append(_("The number is temporary."))
    if shown.has_stand_ins:
        said.append(stand_in_caution())
    if item.supplied and (supplied := _supplied_facts(item)):
        fields = ", ".join(fact.label.lower() for fact in supplied)
        said.append(_("Supplied by the cataloguer, not by a source: %(fields)s.", fields=fields))
    return said


def stand_in_caution() -> str:
    return _("Pictures marked as stand-ins do not show the object itself.")


def _supplied_facts(item: MuseumObject) -> list[labels.Fact]:
    title = labels.fact(_("Title"), item.title) if "title" in item.supplied else []
    return title + labels.facts(item, *(field for field in _FIELDS if field in item.supplied))


def record(item: MuseumObject) -> list[labels.Fact]:
    return labels.facts(item, *_FIELDS)


def true_picture(shown: ShownObject) -> Picture | None:
    """A picture to stand for the object where no caption can follow it, and so never a stand-in."""
    return next((each for each in (*shown.cover_pictures(), *shown.pictures) if not each.scan.stand_in), None)


def rights_address(text: str) -> str | None:
    """The one Creative Commons or RightsStatements.org address in the text, in the form that names it."""
    found = {address.lower() for address in _CREATIVE_COMMONS.findall(text)}
    found |= {address.replace("/page/", "/vocab/") for address in _RIGHTS_STATEMENT.findall(text)}
    return f"http://{found.pop()}/" if len(found) == 1 else None
