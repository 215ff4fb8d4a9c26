"""Plans the import of a pack's card list. Cards are matched by key, or else by title and in order."""

from msgspec.structs import replace

from exhibit.catalogue import imports
from exhibit.catalogue.records import MuseumObject, Part, RecordError
from exhibit.catalogue.slugs import slugify
from exhibit.catalogue.trait_renames import find_renames_since
from exhibit.desk.importer import cells, stamps
from exhibit.desk.importer.cell_checks import CellChecker
from exhibit.desk.importer.cells import Row, StoredAsDate
from exhibit.desk.importer.columns import Mapping, get_sample_values
from exhibit.desk.importer.limits import MAX_CARDS
from exhibit.desk.importer.merger import DELETED_SINCE, Merger, MergeResult
from exhibit.desk.importer.picture_files import PictureCell, PicturePlanner
from exhibit.desk.importer.plan import Entry, Plan, Values, apply_cells, build_undelete, claim_slug
from exhibit.desk.importer.row_mapper import RowError, RowMapper
from exhibit.desk.importer.table_reader import Table
from exhibit.desk.scans.board import VIEWS
from exhibit.desk.scans.sides import KnownNames, has_side_word
from exhibit.errors import ExhibitError


class CardRowPlanner:
    """Adds an entry to the plan for each row of a card list."""

    def __init__(
        self,
        plan: Plan,
        table: Table,
        mapping: Mapping,
        pictures: PicturePlanner,
        merger: Merger,
        checker: CellChecker,
        pack: MuseumObject,
    ) -> None:
        self._plan, self._pictures, self._pack = plan, pictures, pack
        self._merger, self._checker = merger, checker
        self._mapper = RowMapper(table, mapping)
        if not self._mapper.index.keys() & {"key", "title"}:
            raise ExhibitError(
                "No column has a usual name for the cards’ titles: say which column holds them, with"
                f' --map "COLUMN=title" {table.describe_columns()}'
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
        self._entries_by_title: dict[str, list[Entry]] = {}
        self._renames = self._find_trait_renames(table)

    def _find_trait_renames(self, table: Table) -> dict[str, str]:
        """Map each trait column that was renamed since the export to its current name."""
        if stamps.FIELD not in self._mapper.index:
            return {}
        read = map(
            self._merger.baselines.stamps.read,
            get_sample_values(table, self._mapper.get_column(stamps.FIELD)),
        )
        if not (stamp := next(filter(None, read), None)):
            return {}
        renames = find_renames_since(self._plan.catalogue, self._pack.id, stamp.revision)
        unrenamed = self._mapper.get_traits([""] * len(table.names)).keys() - renames.keys()
        return {old: each.name for old, each in renames.items() if each.name not in unrenamed}

    def _rename_traits(self, traits: dict[str, str]) -> dict[str, str]:
        return {self._renames.get(name, name): value for name, value in traits.items()}

    def add(self, row: Row) -> None:
        if self._plan.counts.total() == MAX_CARDS:
            raise ExhibitError(f"The list has more than the limit of {MAX_CARDS:,} cards.")
        key = title = ""
        clean_cells: list[str] = []
        try:
            clean_cells = self._mapper.clean_cells(row.cells)
            self._checker.check(row, clean_cells)
            values = self._mapper.get_fields(clean_cells)
            key, title = values.get("key", ""), values.get("title", "")
            if row.problem:
                raise RowError(row.problem)
            entry = self._build_entry(row, values, clean_cells)
        except (RowError, RecordError) as error:
            too_long = isinstance(error, RecordError) and self._mapper.describe_overlong_cell(
                Part, clean_cells
            )
            entry = Entry(row.number, key, title, "refused", too_long or str(error))
        self._plan.add(entry, slugify(key, key), "The key")
        if title and "key" not in self._mapper.index:
            self._refuse_same_title(entry)

    def finish(self) -> None:
        """Do nothing. Unlike a renumbered object, no card is deferred to the end of the file."""

    def _refuse_same_title(self, entry: Entry) -> None:
        """Refuse all the rows with this title if any of them is refused.

        If only one of a pair were imported, a later import of the other would be matched to it.
        """
        alike = self._entries_by_title.setdefault(entry.title, [])
        alike.append(entry)
        if refused := next((each for each in alike if each.reason), None):
            for each in alike:
                self._plan.withdraw(
                    each.row, each.outcome, f"It goes with row {refused.row}, of the same title."
                )

    def _build_entry(self, row: Row, values: Values, clean_cells: list[str]) -> Entry:
        key, title, others = (
            values.pop("key", None),
            values.get("title", ""),
            self._mapper.get_other_columns(clean_cells),
        )
        # Normalize no-break spaces, or the two cards of a pair might not match.
        traits = {
            name: cell.replace("\xa0", " ") for name, cell in self._mapper.get_traits(clean_cells).items()
        }
        traits = self._rename_traits(traits)
        if key == "":
            raise RowError("The key is blank. For a new card, type a short name that no other card has.")
        if not (key or title):
            raise RowError("The title is blank.")
        if key and isinstance(row.cells[self._mapper.index["key"]], StoredAsDate):
            raise RowError(f"The key is “{key}”: a spreadsheet seems to have turned it into a date.")
        if key and slugify(key, "") != key:
            others[self._mapper.get_column("key")] = key
        files = {view: values.pop(view, "") for view in VIEWS}
        others |= {self._mapper.get_column(view): name for view, name in files.items() if "//" in name}
        self._parse_typed_fields(values)
        stamp = values.pop(stamps.FIELD, "")
        stored = self._claim(key, title, traits, stamp)
        is_undone = stored and stored.deleted and imports.was_undone(self._plan.catalogue, stored)
        baseline = self._merger.baselines.find(stored, stamp) if stored and not is_undone else None
        if baseline and baseline.saves:
            seen = replace(baseline.seen, traits=self._rename_traits(baseline.seen.traits))
            baseline = replace(baseline, seen=seen)
        exported = baseline.seen if baseline else None
        values["traits"] = apply_cells(exported.traits if exported else {}, traits)
        values["other_columns"] = apply_cells(exported.other_columns if exported else {}, others)
        if baseline:
            part_id, result = baseline.stored.id, self._merger.merge(row.number, baseline, values)
        else:
            values = {"object_id": self._pack.id, "position": self._next_position} | values
            self._next_position = max(self._next_position, values["position"] + 1)
            if not stored:
                values["slug"] = claim_slug(key or title, "part", self._slugs)
            write = build_undelete(stored, values) if stored else self._plan.build_insert(Part, values)
            part_id, result = write.record_id, MergeResult(values, (write,))
        since = baseline.revision if baseline else None
        for view, name in files.items():
            if name:
                is_side_given = view != "front" or has_side_word(self._mapper.get_column(view))
                known = KnownNames(self._pack.number, self._pack.title, [(title or "", traits.values())])
                cell = PictureCell(name, known, view if is_side_given or files["back"] else None)
                result += self._pictures.plan_links(row.number, cell, self._pack.id, part_id, since)
        if baseline and baseline.stored.deleted:
            if not result.leaves_deleted(baseline):
                which = f"The key “{key}”" if key else "The row"
                raise RowError(f"{which} belongs to a deleted card. Restore that card first.")
            self._plan.add_note(row.number, DELETED_SINCE)
        title = result.values.get("title", baseline.stored.title if baseline else "")
        outcome = result.outcome if baseline else "added"
        return Entry(
            row.number, key or "", title, outcome, "", result.writes, result.links, False, result.clashes
        )

    def _claim(self, key: str | None, title: str, traits: dict[str, str], stamp: str) -> Part | None:
        """Return the stored card that this row updates, if any. Without a key, each card matches once."""
        if key:
            column = self._mapper.get_column("key")
            keyed = (part for part in self._by_slug.values() if part.other_columns.get(column) == key)
            return next(keyed, None) or self._by_slug.get(slugify(key, ""))
        valid_stamp = self._merger.baselines.stamps.read(stamp)
        if valid_stamp and valid_stamp.record_id in self._by_id:
            stamped = self._by_id[valid_stamp.record_id]
            if stamped.id in self._claimed:
                raise RowError("It is a copy of another row. Keep the column “key”, and give each its own.")
            self._mark_claimed(stamped)
            return stamped
        titled = [part for part in self._unclaimed if part.title == title]
        # Cards of one title, such as four kings, are told apart by their traits where that is possible.
        alike = [
            part for part in titled if all(part.traits.get(name, "") == each for name, each in traits.items())
        ]
        found = next(iter(alike or titled), None)
        if found:
            self._mark_claimed(found)
        return found

    def _mark_claimed(self, part: Part) -> None:
        self._claimed.add(part.id)
        if part in self._unclaimed:
            self._unclaimed.remove(part)

    def _parse_typed_fields(self, values: Values) -> None:
        for name in ("kind", "state"):
            if cell := values.pop(name, ""):
                values[name] = cell.casefold()
        if "supplied" in values:
            values["supplied"] = [
                name for each in cells.parse_list(values["supplied"]) for name in each.split()
            ]
        if cell := values.pop("position", ""):
            position = cells.parse_whole_number(cell)
            if position is None or not 0 <= position < 10**9:
                raise RowError(
                    f"“{self._mapper.get_column('position')}” must be a whole number, not “{cell}”."
                )
            values["position"] = position
