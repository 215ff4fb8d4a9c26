"""Column mappings saved under a name, or remembered after a correction, for reuse with later files."""

from itertools import count

from msgspec import field
from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.settings import Topic
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.desk.importer.columns import OTHER, ImportFields, Mapping, guess_mapping
from exhibit.desk.importer.table_reader import Table
from exhibit.errors import ExhibitError

MAX_NAME_LENGTH = 80
_MAX_MAPPINGS = 100
_REMEMBERED_PREFIX = "Corrected for "
_MAX_REMEMBERED = 20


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


def find_for_table(
    saved: dict[str, Mapping], table: Table, kind: ImportFields, *, has_pictures: bool
) -> tuple[str, Mapping]:
    """Return the name and contents of the latest mapping with exactly the table's columns, or blanks.

    Its picture columns are adjusted, as pictures may come with one file and not with the next.
    """
    name = next((name for name in reversed(saved) if saved[name].keys() == set(table.names)), "")
    mapping = saved.get(name, {})
    if not has_pictures:
        return name, {column: OTHER if each in kind.pictures else each for column, each in mapping.items()}
    if set(mapping.values()) & set(kind.pictures):
        return name, mapping
    guessed = guess_mapping(table, kind, {}, has_pictures=True)
    return name, {
        column: each
        for column, each in mapping.items()
        if each != OTHER or guessed[column] not in kind.pictures
    }


def remember(edit: Edit, file_name: str, mapping: Mapping, *, for_cards: bool) -> None:
    """Save a corrected mapping under a name made from the file's, unless it is the latest for its columns.

    It replaces one remembered for the same columns, or else the oldest if there are too many.
    """
    saved = list_saved(edit.catalogue, for_cards=for_cards)
    alike = [name for name in saved if saved[name].keys() == mapping.keys()]
    if alike and saved[alike[-1]] == mapping:
        return
    remembered = [name for name in saved if name.startswith(_REMEMBERED_PREFIX)]
    is_full = len(remembered) >= _MAX_REMEMBERED or len(saved) >= _MAX_MAPPINGS
    for name in [name for name in remembered if name in alike] or remembered[:is_full]:
        save(edit, name, None, for_cards=for_cards)
    saved = list_saved(edit.catalogue, for_cards=for_cards)
    if len(saved) < _MAX_MAPPINGS:
        stem = f"{_REMEMBERED_PREFIX}{file_name}"[: MAX_NAME_LENGTH - 6].strip()
        names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
        save(edit, next(name for name in names if name not in saved), mapping, for_cards=for_cards)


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
