"""Whether an object may be published at the desk. Stored objects and imports are not held to this."""

from exhibit.catalogue.records import MuseumObject, Part, Placement
from exhibit.catalogue.records.fields import list_fact_fields
from exhibit.catalogue.store import Catalogue

_FACTS = [field.name for field in list_fact_fields(MuseumObject) if field.name != "number"]


def find_obstacle(catalogue: Catalogue, item: MuseumObject) -> str:
    """Return a sentence that says why the object cannot be published, or "" if it can."""
    if (
        not item.number_is_temporary
        or any(str(getattr(item, name) or "").strip() for name in _FACTS)
        or any(catalogue.find(kind, object_id=item.id) for kind in (Part, Placement))
    ):
        return ""
    return "A blank object cannot be published. Give it a title first."
