"""Planning a pack's card list. Cards are matched by key, or else by title and in order."""

from exhibit.catalogue import imports
from exhibit.catalogue.naming import slug_from
from exhibit.catalogue.records import MuseumObject, Part, RecordError
from exhibit.desk.board import VIEWS
from exhibit.desk.transfer import cells
from exhibit.desk.transfer.cells import Row, StoredAsDate
from exhibit.desk.transfer.columns import Mapping
from exhibit.desk.transfer.filling import Filler, RowError
from exhibit.desk.transfer.pictures import Pictures
from exhibit.desk.transfer.plan import Entry, Outcome, Plan, Values, changing, free_slug, merged, reviving
from exhibit.desk.transfer.sources import Table
from exhibit.desk.transfer.wording import shortened
from exhibit.errors import ExhibitError

MOST_CARDS = 5000


class CardRows:
    def __init__(
        self, plan: Plan, table: Table, mapping: Mapping, pictures: Pictures, pack: MuseumObject
    ) -> None:
        self._plan, self._pictures, self._pack = plan, pictures, pack
        self._filler = Filler(table, mapping)
        if not self._filler.index.keys() & {"key", "title"}:
            raise ExhibitError(
                "No column has a usual name for the cards’ titles: say which column holds them, with"
                f' --map "COLUMN=title" (the columns are {shortened(", ".join(table.names), 1000)}).'
            )
        parts = plan.catalogue.find(Part, object_id=pack.id, with_deleted=True)
        self._by_slug = {part.slug: part for part in parts}
        self._slugs = set(self._by_slug)
        self._unclaimed = [part for part in parts if not part.deleted]
        self._unclaimed += [
            part for part in parts if part.deleted and imports.was_undone(plan.catalogue, part)
        ]
        self._next_position = max((part.position + 1 for part in parts if not part.deleted), default=0)
        self._titled: dict[str, list[Entry]] = {}

    def add(self, row: Row) -> None:
        if self._plan.counts.total() == MOST_CARDS:
            raise ExhibitError(f"The list has more than the limit of {MOST_CARDS:,} cards.")
        key = title = ""
        tidy: list[str] = []
        try:
            tidy = self._filler.tidied(row.cells)
            values = self._filler.fields(tidy)
            key, title = values.get("key", ""), values.get("title", "")
            if row.problem:
                raise RowError(row.problem)
            entry = self._entry(row, values, tidy)
        except (RowError, RecordError) as error:
            too_long = isinstance(error, RecordError) and self._filler.too_long(Part, tidy)
            entry = Entry(row.number, key, title, "refused", too_long or str(error))
        self._plan.add(entry, slug_from(key, key), "The key")
        if title and "key" not in self._filler.index:
            self._keep_together(entry)

    def _keep_together(self, entry: Entry) -> None:
        """If only one of a pair were imported, the other would be taken for it when it came in its turn."""
        alike = self._titled.setdefault(entry.title, [])
        alike.append(entry)
        if refused := next((each for each in alike if each.reason), None):
            for each in alike:
                self._plan.withdraw(
                    each.row, each.outcome, f"It goes with row {refused.row}, of the same title."
                )

    def _entry(self, row: Row, values: Values, tidy: list[str]) -> Entry:
        key, title, others = values.pop("key", None), values.get("title", ""), self._filler.others(tidy)
        # Spaces that look the same must be the same, or two cards of a pair would not match.
        traits = {name: cell.replace("\xa0", " ") for name, cell in self._filler.traits(tidy).items()}
        if key == "" or not (key or title):
            raise RowError(f"The {'title' if key is None else 'key'} is blank.")
        if key and isinstance(row.cells[self._filler.index["key"]], StoredAsDate):
            raise RowError(f"The key is “{key}”: a spreadsheet seems to have turned it into a date.")
        if key and slug_from(key, "") != key:
            others[self._filler.column("key")] = key
        files = {view: values.pop(view, "") for view in VIEWS}
        others |= {self._filler.column(view): name for view, name in files.items() if "//" in name}
        self._read_choices(values)
        stored = self._claim(key, title, traits)
        live = stored if stored and not stored.deleted else None
        values["traits"] = merged(live.traits if live else {}, traits)
        values["other_columns"] = merged(live.other_columns if live else {}, others)
        outcome: Outcome = "added"
        if live:
            part_id, writes = live.id, changing(live, values)
        else:
            values = {"object_id": self._pack.id, "position": self._next_position} | values
            self._next_position = max(self._next_position, values["position"] + 1)
            if not stored:
                values["slug"] = free_slug(key or title, "part", self._slugs)
            writes = (reviving(stored, values) if stored else self._plan.new(Part, values),)
            part_id = writes[0].record_id
        links = tuple(
            link
            for view, name in files.items()
            if name
            for link in self._pictures.links(row.number, name, self._pack.id, part_id, view)
        )
        if live:
            outcome = "changed" if writes or links else "unchanged"
        return Entry(
            row.number, key or "", values.get("title", live.title if live else ""), outcome, "", writes, links
        )

    def _claim(self, key: str | None, title: str, traits: dict[str, str]) -> Part | None:
        """The stored card that this row is about."""
        if key:
            column = self._filler.column("key")
            keyed = (part for part in self._by_slug.values() if part.other_columns.get(column) == key)
            found = next(keyed, None) or self._by_slug.get(slug_from(key, ""))
            if found and found.deleted and found not in self._unclaimed:
                raise RowError(f"The key “{key}” belongs to a deleted card. Restore that card first.")
            return found
        titled = [part for part in self._unclaimed if part.title == title]
        # Cards of one title, such as four kings, are told apart by their traits where that is possible.
        alike = [
            part for part in titled if all(part.traits.get(name, "") == each for name, each in traits.items())
        ]
        found = next(iter(alike or titled), None)
        if found:
            self._unclaimed.remove(found)
        return found

    def _read_choices(self, values: Values) -> None:
        for name in ("kind", "state"):
            if cell := values.pop(name, ""):
                values[name] = cell.casefold()
        if "supplied" in values:
            values["supplied"] = [
                name for each in cells.filled_entries(values["supplied"]) for name in each.split()
            ]
        if cell := values.pop("position", ""):
            if not (cell.isascii() and cell.isdigit() and len(cell) < 10):
                raise RowError(f"“{self._filler.column('position')}” must be a whole number, not “{cell}”.")
            values["position"] = int(cell)
