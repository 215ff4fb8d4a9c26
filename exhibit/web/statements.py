"""A record's words for other software, which has no margin in which to mark what we supplied."""

import re

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.showing import Picture, ShownObject
from exhibit.scans import derivatives
from exhibit.web import doors, iiif, labels
from exhibit.web.language import gettext as _

_RIGHTS_ADDRESS = re.compile(
    r"https?://(?:www\.)?(creativecommons\.org/(?:licenses|publicdomain)/[a-z-]+/[0-9]\.[0-9](?:/[a-z]{2,3}(?=/))?"
    r"|rightsstatements\.org/(?:vocab|page)/[A-Za-z-]+/[0-9]\.[0-9])"
)


def page_url(item: MuseumObject) -> str:
    return doors.public_address("browse.object.page", slug=item.slug)


def api_url(item: MuseumObject) -> str:
    return doors.public_address("api.one_object", slug=item.slug)


def cautions(shown: ShownObject) -> list[str]:
    """What a reader must know so as not to take our work for the object's or its sources'."""
    item = shown.item
    supplied = [fact.label.lower() for fact in _supplied_facts(item)]
    said = {
        _("A reconstruction, not a museum object."): item.is_reconstruction,
        _("The number is temporary."): item.number_is_temporary,
        _("Pictures marked as stand-ins do not show the object itself."): shown.has_stand_ins,
        _("Supplied by the cataloguer, not by a source: %(fields)s.", fields=", ".join(supplied)): supplied,
    }
    return [sentence for sentence, is_true in said.items() if is_true]


def _supplied_facts(item: MuseumObject) -> list[labels.Fact]:
    title = labels.fact(_("Title"), item.title) if "title" in item.supplied else []
    return title + [fact for fact in record(item) if fact.supplied]


def record(item: MuseumObject) -> list[labels.Fact]:
    return labels.facts(
        item,
        *("number", "object_name", "makers", "place", "date", "materials", "technique", "dimensions"),
        *("description", "inscriptions", "makers_mark", "imprint", "printing_notes", "back_design"),
        *("subjects", "context_note", "on_display", "credit_line", "rights", "source_note"),
    )


def true_picture(shown: ShownObject) -> Picture | None:
    """A picture to stand for the object where no caption can follow it, and so never a stand-in."""
    return next((each for each in (*shown.cover_pictures(), *shown.pictures) if not each.scan.stand_in), None)


def rights_address(text: str) -> str | None:
    """The one Creative Commons or RightsStatements.org address in the text, in the form that names it."""
    found = {address.replace("/page/", "/vocab/") for address in _RIGHTS_ADDRESS.findall(text)}
    return f"http://{found.pop()}/" if len(found) == 1 else None


def whole_image(picture: Picture, longest_side: int | None = None) -> tuple[str, tuple[int, int]]:
    width, height = derivatives.fitted(picture.size, longest_side or max(derivatives.LONGEST_SIDES))
    size = f"{width},{height}" if longest_side else "max"
    return f"{iiif.service_url(picture)}/full/{size}/0/default.jpg", (width, height)
