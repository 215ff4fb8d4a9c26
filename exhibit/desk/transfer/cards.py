"""Planning a pack's card list. Cards are matched by key, or else by title and in order."""

from msgspec.structs import replace

from exhibit.catalogue import imports
from exhibit.catalogue.naming import slug_from
from exhibit.catalogue.records import MuseumObject, Part, RecordError
from exhibit.catalogue.trait_columns import renamed_since
from exhibit.desk.board import VIEWS
from exhibit.desk.transfer import cells, stamps
from exhibit.desk.transfer.cells import Row, StoredAsDate
from exhibit.desk.transfer.columns import Mapping, sample_values
from exhibit.desk.transfer.filling import Filler, RowError
from exhibit.desk.transfer.merger import DELETED_SINCE, Merged, Merger
from exhibit.desk.transfer.pictures import Pictures
from exhibit.desk.transfer.plan import Entry, Plan, Values, free_slug, merged, reviving
from exhibit.desk.transfer.sources import Table
from exhibit.desk.transfer.wording import shortened
from exhibit.errors import ExhibitError

MOST_CARDS = 5000


class CardRows:
    def __init__(
        self,
        plan: Plan,
        table: Table,
        mapping: Mapping,
        pictures: Pictures,
        merger: Merger,
        pack: MuseumObject,
    ) -> None:
        self._plan, self._pictures, self._pack = plan, pictures, pack
        self._merger = merger
        self._filler = Filler(table, mapping)
        if not self._filler.index.keys() & {"key", "title"}:
            raise ExhibitError(
                "No column has a usual name for the cards’ titles: say which column holds them, with"
                f' --map "COLUMN=title" (the columns are {shortened(", ".join(table.names), 1000)}).'
            )
        parts = plan.catalogue.find(Part, object_id=pack.id, with_deleted=True)
        self._by_slug = {part.slug: part for part in parts}
        self._by_id = {part.id: part for part in parts}
        self._claimed: set[int] = set()
        self._slugs = set(self._by_slug)
        self._unclaimed = [part for part in parts if not part.deleted]
        self._unclaimed += [
            part for part in parts if part.deleted and imports.was_undone(plan.catalogue, part)
        ]
        self._next_position = max((part.position + 1 for part in parts if not part.deleted), default=0)
        self._titled: dict[str, list[Entry]] = {}
        self._renames = self._renamed_since_export(table)

    def _renamed_since_export(self, table: Table) -> dict[str, str]:
        """Today's name for each column of traits that a colleague has renamed."""
        if stamps.FIELD not in self._filler.index:
            return {}
        read = map(
            self._merger.baselines.stamps.read, sample_values(table, self._filler.column(stamps.FIELD))
        )
        if not (stamp := next(filter(None, read), None)):
            return {}
        renames = renamed_since(self._plan.catalogue, self._pack.id, stamp.revision)
        staying = self._filler.traits([""] * len(table.names)).keys() - renames.keys()
        return {old: each.name for old, each in renames.items() if each.name not in staying}

    def _with_todays_names(self, traits: dict[str, str]) -> dict[str, str]:
        return {self._renames.get(name, name): value for name, value in traits.items()}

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

    def finish(self) -> None:
        """No card waits for the end of the file, as an object with a new number does."""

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
        traits = self._with_todays_names(traits)
        if key == "":
            raise RowError("The key is blank. For a new card, type a short name that no other card has.")
        if not (key or title):
            raise RowError("The title is blank.")
        if key and isinstance(row.cells[self._filler.index["key"]], StoredAsDate):
            raise RowError(f"The key is “{key}”: a spreadsheet seems to have turned it into a date.")
        if key and slug_from(key, "") != key:
            others[self._filler.column("key")] = key
        files = {view: values.pop(view, "") for view in VIEWS}
        others |= {self._filler.column(view): name for view, name in files.items() if "//" in name}
        self._read_choices(values)
        stamp = values.pop(stamps.FIELD, "")
        stored = self._claim(key, title, traits, stamp)
        is_undone = stored and stored.deleted and imports.was_undone(self._plan.catalogue, stored)
        baseline = self._merger.baselines.find(stored, stamp) if stored and not is_undone else None
        if baseline and baseline.saves:
            seen = replace(baseline.seen, traits=self._with_todays_names(baseline.seen.traits))
            baseline = replace(baseline, seen=seen)
        live = baseline.seen if baseline else None
        values["traits"] = merged(live.traits if live else {}, traits)
        values["other_columns"] = merged(live.other_columns if live else {}, others)
        if baseline:
            part_id, done = baseline.stored.id, self._merger.merge(row.number, baseline, values)
        else:
            values = {"object_id": self._pack.id, "position": self._next_position} | values
            self._next_position = max(self._next_position, values["position"] + 1)
            if not stored:
                values["slug"] = free_slug(key or title, "part", self._slugs)
            write = reviving(stored, values) if stored else self._plan.new(Part, values)
            part_id, done = write.record_id, Merged(values, (write,))
        since = baseline.revision if baseline else None
        for view, name in files.items():
            if name:
                done += self._pictures.links(row.number, name, self._pack.id, part_id, view, since)
        if baseline and baseline.stored.deleted:
            if not done.leaves_deleted(baseline):
                which = f"The key “{key}”" if key else "The row"
                raise RowError(f"{which} belongs to a deleted card. Restore that card first.")
            self._plan.note(row.number, DELETED_SINCE)
        title = done.values.get("title", baseline.stored.title if baseline else "")
        outcome = done.outcome if baseline else "added"
        return Entry(row.number, key or "", title, outcome, "", done.writes, done.links, False, done.clashes)

    def _claim(self, key: str | None, title: str, traits: dict[str, str], stamp: str) -> Part | None:
        """The stored card that this row is about."""
        if key:
            column = self._filler.column("key")
            keyed = (part for part in self._by_slug.values() if part.other_columns.get(column) == key)
            return next(keyed, None) or self._by_slug.get(slug_from(key, ""))
        proven = self._merger.baselines.stamps.read(stamp)
        if proven and proven.record_id in self._by_id:
            stamped = self._by_id[proven.record_id]
            if stamped.id in self._claimed:
                raise RowError("It is a copy of another row. Keep the column “key”, and give each its own.")
            self._take(stamped)
            return stamped
        titled = [part for part in self._unclaimed if part.title == title]
        # Cards of one title, such as four kings, are told apart by their traits where that is possible.
        alike = [
            part for part in titled if all(part.traits.get(name, "") == each for name, each in traits.items())
        ]
        found = next(iter(alike or titled), None)
        if found:
            self._take(found)
        return found

    def _take(self, part: Part) -> None:
        self._claimed.add(part.id)
        if part in self._unclaimed:
            self._unclaimed.remove(part)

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
