"""Runs an import: plans it without the write lock, then writes it in one transaction."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from msgspec import Struct
from msgspec.structs import replace

from exhibit.catalogue import bulk, fact_targets, imports
from exhibit.catalogue.authorities import transfer
from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.importer import (
    columns,
    json_reader,
    limits,
    mappings,
    pack_changes,
    picture_files,
    rejects,
    relation_targets,
    stamps,
    table_reader,
)
from exhibit.desk.importer.baselines import Baselines
from exhibit.desk.importer.card_rows import CardRowPlanner
from exhibit.desk.importer.cell_checks import CellChecker
from exhibit.desk.importer.columns import CARDS, OBJECTS, ImportFields, Mapping
from exhibit.desk.importer.json_objects import JsonPlanner
from exhibit.desk.importer.merger import ClashChoices, Merger
from exhibit.desk.importer.object_rows import ObjectRowPlanner
from exhibit.desk.importer.picture_files import PictureFiles, PicturePlanner
from exhibit.desk.importer.plan import OUTCOMES, Plan
from exhibit.desk.importer.table_reader import ReadOptions, Table
from exhibit.desk.jobs import Progress
from exhibit.errors import ExhibitError
from exhibit.scans import originals
from exhibit.scans.originals import StoredFile

_MAX_PLANS = 4


class Request(Struct, frozen=True, kw_only=True):
    """The file to import, and the user's options."""

    path: str
    file_name: str
    reading: ReadOptions = ReadOptions()
    chosen: Mapping = {}
    saved: Mapping = {}  # used as far as it fits, where nothing is chosen
    pictures: str = ""  # the path of a folder or a zip
    pack_id: int | None = None  # the object, if the file is its card list
    public: bool = False
    trust_numbers: bool = False
    remove_tags: bool = False
    choices: ClashChoices = ClashChoices()

    @property
    def fields(self) -> ImportFields:
        return CARDS if self.pack_id else OBJECTS


class StalePreviewError(ExhibitError):
    """The catalogue has changed in a way that changes what the import would do."""


class UnresolvedClashError(ExhibitError):
    """An edit in the file clashes with one saved since the export, and neither has been chosen."""


def open_request_table(request: Request) -> AbstractContextManager[Table]:
    count_names = partial(request.fields.count_names, request.saved | request.chosen)
    return table_reader.open_table(Path(request.path), request.reading, count_names)


def build_mapping(request: Request, table: Table) -> Mapping:
    """Map every column: the user's choices first, then the saved mapping, then guesses."""
    chosen = columns.resolve_mapping(table, request.fields, request.chosen)
    for column, field in columns.fit_saved_mapping(table, request.fields, request.saved).items():
        if field not in request.fields.fields or field not in chosen.values():
            chosen.setdefault(column, field)
    return columns.guess_mapping(table, request.fields, chosen, has_pictures=bool(request.pictures))


class Importer:
    """A planned import, which can be previewed or saved. Create one with `plan_import`."""

    def __init__(
        self, data: DataFolder, catalogue: Catalogue, request: Request, progress: Progress, stack: ExitStack
    ) -> None:
        self._data, self._catalogue, self._request = data, catalogue, request
        self._progress, self._stack = progress, stack
        self._picture_checksums: dict[str, str] = {}
        self._stored_files: dict[str, StoredFile] = {}
        self._files, self._checksum = None, ""
        if request.pictures:
            self._files = stack.enter_context(closing(PictureFiles(Path(request.pictures), data)))
        self.mapping: Mapping = {}
        self._is_mapping_corrected = False
        self.notes: list[str] = []
        self.unit = "Row"
        self.rows_to_fix: bytes | None = None
        self.plan = self._build_plan()

    @property
    def counts(self) -> dict[str, int]:
        return {outcome: self.plan.counts[outcome] for outcome in OUTCOMES}

    @property
    def new_drafts(self) -> int:
        """How many objects are added as drafts."""
        return 0 if self._request.pack_id else self.plan.new_drafts

    def get_changed_packs(self) -> dict[int, list[Part]]:
        """Return the parts that each changed pack of a published game would have, by pack id."""
        return (
            pack_changes.preview_packs(self.plan) if self._request.pack_id or self.counts["changed"] else {}
        )

    def save(self, author: str, *, skip_bad_rows: bool, previewed: int | None = None) -> int | None:
        """Write the plan, and return the import's id, or None if there was nothing to change.

        `previewed` is the fingerprint of the plan that the user saw.
        """
        import_id = self._write_plan(author, skip_bad_rows, previewed)
        if self._is_mapping_corrected:
            with self._catalogue.edit(author) as edit:
                request = self._request
                mappings.remember(edit, request.file_name, self.mapping, for_cards=bool(request.pack_id))
        return import_id

    def _write_plan(self, author: str, skip_bad_rows: bool, previewed: int | None) -> int | None:
        self._check(skip_bad_rows, previewed)
        self._store_pictures()
        with bulk.edit(self._catalogue, author) as edit:
            if self._catalogue.latest_revision() != self.plan.revision and not self._is_plan_current():
                self.plan = self._build_plan()
                self._check(skip_bad_rows, previewed)
                self._store_pictures()
            if not self.counts["added"] and not self.counts["changed"]:
                return None
            done = 0
            for chunk in self.plan.iter_chunks():
                self._progress(done, self.plan.counts.total(), "Saving the records")
                edit.write([write for entry in chunk for write in entry.writes])
                picture_files.attach_pictures(
                    edit, (link for entry in chunk for link in entry.links), self._stored_files
                )
                done += len(chunk)
            fact_targets.follow_cards(edit)
            if described := self.plan.list_authorities():
                edit.index()  # which gives new names their records
                transfer.fill_in(edit, described)
            return imports.add(
                edit,
                file_name=self._request.file_name,
                pack_id=self._request.pack_id,
                counts=self.counts,
                other_columns=list(self.plan.other_columns),
                rows_to_fix=self.rows_to_fix,
                checksum=self._checksum,
            )

    def _is_plan_current(self) -> bool:
        """Whether the plan is unaffected by the edits saved during planning, as it usually is."""
        catalogue = self._catalogue
        if self._request.pack_id or self._files or not self.mapping:
            return False
        since = imports.list_revisions_between(catalogue, self.plan.revision + 1, catalogue.latest_revision())
        return not any(
            step.before is None
            or '"number"' in step.after
            or self.plan.has_row_for(catalogue.get(MuseumObject, step.record_id).number)
            for step in since
            if step.table == MuseumObject.table
        )

    def _check(self, skip_bad_rows: bool, previewed: int | None) -> None:
        if previewed is not None and previewed != self.plan.fingerprint():
            raise StalePreviewError("The catalogue has changed since the preview, so nothing was imported.")
        if self.plan.refusals and not skip_bad_rows:
            raise ExhibitError("Some rows were refused, so nothing was imported.")
        if self.plan.count_clashes()[""]:
            raise UnresolvedClashError(
                "Some edits clash with what has been saved here, so nothing was imported."
            )

    def _store_pictures(self) -> None:
        if self._files:
            names = {
                link.name for entry in self.plan.iter_entries() for link in entry.links
            } - self._stored_files.keys()
            for done, name in enumerate(sorted(names)):
                self._progress(done, len(names), f"Keeping {name}")
                self._stored_files[name] = picture_files.store_original(self._data, self._files, name)

    def _build_plan(self) -> Plan:
        """Plan the file, and do so again if a relation names an object that the file itself adds."""
        expected_ids: dict[str, int] = {}
        for _attempt in range(_MAX_PLANS):
            plan = self._plan_file(expected_ids)
            if (expected_ids := relation_targets.find_planned_ids(plan)) == plan.expected_ids:
                return plan
        raise ExhibitError("The catalogue kept changing while the file was checked. Try again.")

    def _plan_file(self, expected_ids: dict[str, int]) -> Plan:
        scratch = self._stack.enter_context(TemporaryFile(dir=self._data.jobs))  # noqa: SIM115
        plan = Plan(self._catalogue, scratch, expected_ids)
        self._progress(0, 0, "Opening the file")
        path = Path(self._request.path)
        self.rows_to_fix = (
            self._plan_json(plan, path) if json_reader.is_json(path) else self._plan_table(plan)
        )
        self.notes += plan.format_notes(self.unit)
        return plan

    def _plan_json(self, plan: Plan, path: Path) -> bytes | None:
        if self._request.chosen or self._request.pictures:
            raise ExhibitError("A JSON file has no columns, so it takes no mapping and no pictures.")
        if self._request.remove_tags:
            raise ExhibitError("Tags can be removed only from a spreadsheet’s cells, not from JSON.")
        self.unit, self.notes = "Object", []
        with json_reader.open_json(path) as objects:
            if self._request.pack_id:
                raise ExhibitError("JSON holds whole objects with their cards. Import it as objects.")
            merger = self._build_merger(plan, is_export=True, is_stamped=json_reader.is_stamped(objects))
            planner = JsonPlanner(plan, merger, public=self._request.public)
            for position, each in enumerate(objects, 1):
                self._progress(position, len(objects), "Checking the objects")
                planner.add(position, each)
            planner.finish()
            return rejects.pack_objects(plan, objects) if plan.refusals else None

    def _plan_table(self, plan: Plan) -> bytes | None:
        with open_request_table(self._request) as table:
            self.notes = table.notes
            self._choose_mapping(table)
            planner = self._build_row_planner(plan, table)
            for done, row in enumerate(table.rows(), 1):
                if self._files or not done % 200:
                    self._progress(min(row.number, table.height), table.height, "Checking the rows")
                planner.add(row)
                if done > limits.MAX_ROWS:
                    limits.check_rows(done)
            planner.finish()
            if not plan.counts.total():
                self.notes.append("There are no rows under the columns’ names.")
            if self._files and not set(self.mapping.values()) & set(self._request.fields.pictures):
                self.notes.append("No column is matched to picture files, so no picture is added.")
            return rejects.pack_rows(plan, table, self.mapping) if plan.refusals else None

    def _choose_mapping(self, table: Table) -> None:
        """Set `mapping`, starting from one saved for the same columns unless Exhibit wrote the file."""
        request, name = self._request, ""
        if not request.saved and not table.is_written_by_exhibit:
            stored = mappings.list_saved(self._catalogue, for_cards=bool(request.pack_id))
            name, saved = mappings.find_for_table(
                stored, table, request.fields, has_pictures=bool(request.pictures)
            )
            request = replace(request, saved=saved)
        self.mapping = build_mapping(request, table)
        suggested = build_mapping(replace(request, chosen={}), table)
        self._is_mapping_corrected = self.mapping != suggested and not table.is_written_by_exhibit
        if name and len(request.chosen) < len(table.names):
            self.notes.append(f"The columns start from the saved mapping “{name}”.")

    def _build_merger(self, plan: Plan, *, is_export: bool, is_stamped: bool) -> Merger:
        request, earlier = self._request, None
        if is_export:
            self._checksum = self._checksum or originals.compute_sha256(Path(request.path))
            earlier = imports.find_by_checksum(self._catalogue, self._checksum, request.pack_id)
        if earlier:
            self.notes.append(
                f"{earlier.author} has imported this file before. Whatever was changed here since stays."
            )
        baselines = Baselines(plan, is_export=is_export, is_stamped=is_stamped, earlier=earlier)
        return Merger(plan, baselines, request.choices)

    def _build_row_planner(self, plan: Plan, table: Table) -> CardRowPlanner | ObjectRowPlanner:
        is_stamped = stamps.FIELD in self.mapping.values()
        merger = self._build_merger(plan, is_export=table.is_export or is_stamped, is_stamped=is_stamped)
        request, picture_planner = (
            self._request,
            PicturePlanner(plan, self._files, self._picture_checksums, merger),
        )
        checker = CellChecker(
            plan, table, self.mapping, request.fields.pictures, remove_tags=request.remove_tags
        )
        if request.pack_id:
            pack = self._catalogue.get(MuseumObject, request.pack_id)
            if pack.deleted:
                raise ExhibitError(f"The object {pack.number} is deleted. Restore it first.")
            return CardRowPlanner(plan, table, self.mapping, picture_planner, merger, checker, pack)
        return ObjectRowPlanner(
            plan,
            table,
            self.mapping,
            picture_planner,
            merger,
            checker,
            public=request.public,
            trust_numbers=request.trust_numbers,
        )


@contextmanager
def plan_import(data: DataFolder, request: Request, progress: Progress) -> Iterator[Importer]:
    """Read and check the whole file. Nothing is written until `Importer.save`."""
    with ExitStack() as stack:
        catalogue = stack.enter_context(closing(Catalogue(data.catalogue)))
        yield Importer(data, catalogue, request, progress, stack)
