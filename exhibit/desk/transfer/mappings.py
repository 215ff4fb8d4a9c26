"""Column mappings saved under a name, for reuse with later files."""

from msgspec import field
from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.settings import Topic
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.desk.transfer.columns import Mapping
from exhibit.errors import ExhibitError

LONGEST_NAME = 80
_MOST = 100


class _Saved(Topic, frozen=True, kw_only=True):
    topic = "import mappings"

    objects: dict[str, Mapping] = field(default_factory=dict)
    cards: dict[str, Mapping] = field(default_factory=dict)


def saved(catalogue: Catalogue, *, for_cards: bool) -> dict[str, Mapping]:
    """Return the saved mappings by name, oldest first."""
    stored = settings.read(catalogue, _Saved)
    return stored.cards if for_cards else stored.objects


def named(catalogue: Catalogue, name: str, *, for_cards: bool) -> Mapping:
    """Return the saved mapping with this name, or raise `ExhibitError`."""
    mappings = saved(catalogue, for_cards=for_cards)
    if name not in mappings:
        hint = f"There are: {', '.join(mappings)}." if mappings else "None has been saved."
        raise ExhibitError(f"No saved mapping is called “{name}”. {hint}")
    return mappings[name]


def save(edit: Edit, name: str, mapping: Mapping | None, *, for_cards: bool) -> None:
    """Save a mapping under a name, or delete it if `mapping` is None."""
    others = {
        each: fields for each, fields in saved(edit.catalogue, for_cards=for_cards).items() if each != name
    }
    if mapping is not None:
        if not 0 < len(name.strip()) <= LONGEST_NAME:
            raise ExhibitError(f"A mapping’s name must have 1 to {LONGEST_NAME} characters.")
        if len(others) >= _MOST:
            raise ExhibitError(f"{_MOST} mappings are saved already. Forget one first.")
        others[name] = mapping
    stored = settings.read(edit.catalogue, _Saved)
    settings.save(edit, replace(stored, **{"cards" if for_cards else "objects": others}))
