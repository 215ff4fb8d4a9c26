"""The checklist before publishing, with a link to the cure for each finding."""

from typing import NamedTuple

from flask import url_for

from exhibit.catalogue.visibility import ShownObject
from exhibit.desk.checklist import Cure, Finding, check_pack
from exhibit.desk.games.review import GameReview
from exhibit.web import db

# The words of each link, its endpoint and its anchor.
_CURES: dict[Cure, tuple[str, str, str | None]] = {
    "names": ("Name the cards", "curate.cards.grid", None),
    "scans": ("Add scans", "curate.scans.page", "drop"),
    "size-limit": ("Change the size limit", "curate.scans.bulk_edit.terms", "largest_side"),
    "shape": ("Choose the shape", "curate.scans.shape.page", None),
    "label": ("Write the label", "curate.objects.edit", "label"),
    "alt-text": ("Write alt text", "curate.scans.bulk_edit.alt_text", None),
    "rights": ("Give the pack’s rights", "curate.objects.edit", "rights"),
    "picture-rights": ("Give the pictures’ rights", "curate.scans.bulk_edit.terms", "rights"),
}


class ChecklistItem(NamedTuple):
    text: str
    words: str
    url: str


def build_checklist(shown: ShownObject, review: GameReview | None = None) -> list[ChecklistItem]:
    """Return the checklist for a pack, or for one of its games."""
    findings = [Finding(text, "scans") for text in (review.cautions() if review else ())]
    items = []
    for text, cure in (*findings, *check_pack(db.get_data_folder(), shown)):
        words, endpoint, anchor = _CURES[cure]
        items.append(ChecklistItem(text, words, url_for(endpoint, object_id=shown.item.id, _anchor=anchor)))
    return items
