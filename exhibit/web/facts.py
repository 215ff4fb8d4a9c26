"""The lines to show with an object's cards, for this request's audience and language."""

from collections.abc import Sequence

from exhibit.catalogue.visibility import ShownObject
from exhibit.gallery import facts
from exhibit.web import audiences, db
from exhibit.web.i18n import localization


class Lines:
    """An object's published lines. At the desk, it has the drafts too."""

    def __init__(self, shown: ShownObject) -> None:
        self._parts = {each.part.id: each.part for each in shown.parts}
        self._facts = facts.list_facts(db.get_catalogue(), shown, with_drafts=audiences.is_desk_request())

    def find(self, part_ids: Sequence[int]) -> str:
        """Return the line for one card or for a set of them, or blank."""
        cards = [self._parts[each] for each in part_ids if each in self._parts]
        fact = facts.find_fact(self._facts, *cards)
        return localization.translate_record(fact).text if fact else ""
