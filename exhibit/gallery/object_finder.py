"""Looks up the objects that an audience may see, reading each only once."""

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import Audience, ShownObject, ShownPart, build_shown_object


class ObjectFinder:
    """Use one for one request. The desk's previews use `with_drafts`."""

    def __init__(self, catalogue: Catalogue, audience: Audience, *, with_drafts: bool = False) -> None:
        self.catalogue, self.audience, self.with_drafts = catalogue, audience, with_drafts
        # Arguments for `Catalogue.find` that select the records which may be shown.
        self.status_filter = {} if with_drafts else {"status": "public"}
        self._found: dict[int, ShownObject | None] = {}

    def find_object(self, object_id: int) -> ShownObject | None:
        if object_id not in self._found:
            items = self.catalogue.find(MuseumObject, with_deleted=False, id=object_id, **self.status_filter)
            shown = build_shown_object(self.catalogue, items[0], self.audience) if items else None
            self._found[object_id] = shown
        return self._found[object_id]

    def find_part(self, part_id: int) -> ShownPart | None:
        stored = self.catalogue.find(Part, id=part_id)
        shown = self.find_object(stored[0].object_id) if stored else None
        return shown.find_part(part_id) if shown else None
