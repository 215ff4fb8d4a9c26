"""Column mappings saved under a name, for reuse with later files."""

from msgspec import field
from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.settings import Topic
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.desk.importer.columns import Mapping
from exhibit.errors import ExhibitError

MAX_NAME_LENGTH = 80
_MAX_MAPPINGS = 100


class _SavedMappings(Topic, frozen=True, kw_only=True):
    topic = "import mappings"

    objects: dict[str, Mapping] = field(default_factory=dict)
    cards: dict[str, Mapping] = field(default_factory=dict)


def list_saved(catalogue: Catalogue, *, for_cards: bool) -> dict[str, Mapping]:
    """Return the saved mappings by name, oldest first."""
    stored = settings.read(catalogue, _SavedMappings)
    return stored.cards if for_cards else stored.objects


def get_by_name(catalogue: Catalogue, name: str, *, for_cards: bool) -> Mapping:
    """Return the saved mapping with this name, or raise `ExhibitError`."""
    mappings = list_saved(catalogue, for_cards=for_cards)
    if name not in mappings:
        hint = f"There are: {', '.join(mappings)}." if mappings else "None has been saved."
        raise ExhibitError(f"No saved mapping is called “{name}”. {hint}")
    return mappings[name]


def save(edit: Edit, name: str, mapping: Mapping | None, *, for_cards: bool) -> None:
    """Save a mapping under a name, or delete it if `mapping` is None."""
    others = {
        each: fields
        for each, fields in list_saved(edit.catalogue, for_cards=for_cards).items()
        if each != name
    }
    if mapping is not None:
        if not 0 < len(name.strip()) <= MAX_NAME_LENGTH:
            raise ExhibitError(f"A mapping’s name must have 1 to {MAX_NAME_LENGTH} characters.")
        if len(others) >= _MAX_MAPPINGS:
            raise ExhibitError(f"{_MAX_MAPPINGS} mappings are saved already. Forget one first.")
        others[name] = mapping
    stored = settings.read(edit.catalogue, _SavedMappings)
    settings.save(edit, replace(stored, **{"cards" if for_cards else "objects": others}))
