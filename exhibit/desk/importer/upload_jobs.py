"""The jobs that survey, preview and import an uploaded file. Each saves its result in the upload's folder."""

import secrets
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.data_folder import DataFolder
from exhibit.desk.importer import change_text, columns, json_reader, mappings, pipeline, temp_folders
from exhibit.desk.importer.change_text import Change
from exhibit.desk.importer.pipeline import Importer, Request, StalePreviewError
from exhibit.desk.importer.plan import OUTCOMES, Clash, Outcome
from exhibit.desk.importer.table_reader import Table
from exhibit.desk.jobs import Progress
from exhibit.disk import write_atomically
from exhibit.errors import ExhibitError

_MAX_SAMPLES = 3
_MAX_CHANGES_PER_ROW = 12


class Column(Struct, frozen=True):
    name: str
    samples: list[str]
    field: str


class Survey(Struct, frozen=True, kw_only=True):
    """What was found in the file: its sheets, its columns and a suggested mapping."""

    problem: str = ""
    is_json: bool = False
    is_text: bool = False
    columns: tuple[Column, ...] = ()
    sheet: str = ""
    sheet_names: tuple[str, ...] = ()
    header_row: int = 0
    notes: tuple[str, ...] = ()
    mapping_name: str = ""  # of the saved mapping that was used


class Preview(Struct, frozen=True, kw_only=True):
    """The summary of a planned import. Its rows and clashes are in separate files."""

    key: str  # so that pressing Import in an old tab cannot import a newer preview
    request: Request
    fingerprint: int
    counts: dict[str, int]
    made_public: int
    emptied: int
    pictures: int
    notes: list[str]
    packs: dict[int, list[Part]]
    unit: str
    is_renewed: bool
    clashes: int
    open_clashes: int
    first_open_clash: int  # its index among the clashes
    new_drafts: int = 0


class PreviewLine(Struct, frozen=True, array_like=True):
    """One row of a preview."""

    row: int
    name: str
    title: str
    reason: str
    changes: list[Change]
    more_changes: int


class ClashLine(Struct, frozen=True, array_like=True):
    row: int
    name: str
    title: str
    clash: Clash


class Result(Struct, frozen=True):
    """Marks an upload as imported. `import_id` is None if there was nothing to change."""

    import_id: int | None


StateFile = TypeVar("StateFile", Request, Survey, Preview, Result)


@dataclass(frozen=True)
class Upload:
    """The temporary folder of one upload: the file itself, and the state of its import."""

    folder: Path

    @property
    def token(self) -> str:
        return self.folder.name

    @property
    def source(self) -> Path:
        return self.folder / "source"

    @property
    def pictures(self) -> Path:
        return self.folder / "pictures.zip"

    @property
    def rows_to_fix(self) -> Path:
        return self.folder / "rows-to-fix"

    @property
    def clashes(self) -> Path:
        return self.folder / "clashes"

    def read(self, kind: type[StateFile]) -> StateFile | None:
        """Return the saved state of this kind, or None if it is missing or unreadable."""
        try:
            return msgspec.json.decode(self._get_path(kind).read_bytes(), type=kind)
        except (FileNotFoundError, msgspec.DecodeError):  # such as one from before an upgrade
            return None

    def write(self, state: StateFile) -> None:
        write_atomically(self._get_path(type(state)), msgspec.json.encode(state))

    def delete(self, kind: type[StateFile]) -> None:
        self._get_path(kind).unlink(missing_ok=True)

    def read_lines(self, outcome: Outcome, start: int, count: int) -> list[PreviewLine]:
        with (self.folder / outcome).open("rb") as file:
            return [
                msgspec.json.decode(line, type=PreviewLine) for line in islice(file, start, start + count)
            ]

    def read_clash_lines(self, start: int = 0, count: int | None = None) -> list[ClashLine]:
        with self.clashes.open("rb") as file:
            lines = islice(file, start, None if count is None else start + count)
            return [msgspec.json.decode(line, type=ClashLine) for line in lines]

    def _get_path(self, kind: type[StateFile]) -> Path:
        """Return the path of a state file, which is named after its class."""
        return self.folder / f"{kind.__name__.lower()}.json"


def survey_upload(
    data: DataFolder,
    _author: str,
    progress: Progress,
    token: str,
    saved: dict[str, columns.Mapping],
    wanted: str,
) -> dict[str, Any]:
    """Job: find the file's columns and suggest a mapping.

    Of the `saved` mappings, use the one named `wanted`, or else the latest with exactly these columns.
    """
    upload, request = _load_upload(data, token)
    progress(0, 0, "Finding the columns")
    try:
        if json_reader.is_json(upload.source):
            upload.write(Survey(is_json=True))
            return {}
        with pipeline.open_request_table(
            msgspec.structs.replace(request, saved=saved.get(wanted, {}))
        ) as table:
            name, start = (
                (wanted, saved.get(wanted, {}))
                if wanted
                else mappings.find_for_table(
                    saved, table, request.fields, has_pictures=bool(request.pictures)
                )
            )
            mapping = pipeline.build_mapping(msgspec.structs.replace(request, saved=start), table)
            upload.write(
                Survey(
                    is_text=table.is_text,
                    columns=tuple(
                        Column(each, _list_samples(table, each), mapping[each]) for each in table.names
                    ),
                    sheet=table.sheet,
                    sheet_names=table.sheet_names,
                    header_row=table.header_row,
                    notes=tuple(table.notes),
                    mapping_name=name,
                )
            )
    except ExhibitError as error:
        upload.write(Survey(problem=str(error)))
    return {}


def preview_upload(data: DataFolder, _author: str, progress: Progress, token: str) -> dict[str, Any]:
    """Job: plan the import and save a preview of it."""
    upload, request = _load_upload(data, token)
    if upload.read(Result):
        return {}
    with pipeline.plan_import(data, request, progress) as importer:
        _write_preview(upload, request, importer, is_renewed=False)
    return {}


def import_upload(data: DataFolder, author: str, progress: Progress, token: str, key: str) -> dict[str, Any]:
    """Job: import the file as in the preview `key`. If that is stale, save a new preview instead."""
    upload, _ = _load_upload(data, token)
    previewed = upload.read(Preview)
    if upload.read(Result) or not previewed or previewed.key != key:
        return {}
    with pipeline.plan_import(data, previewed.request, progress) as importer:
        try:
            import_id = importer.save(author, skip_bad_rows=True, previewed=previewed.fingerprint)
        except StalePreviewError:
            _write_preview(upload, previewed.request, importer, is_renewed=True)
            return {}
    upload.write(Result(import_id))  # first, so that a second click finds it and not a half-cleared upload
    for path in (
        upload.source,
        upload.pictures,
        upload.rows_to_fix,
        upload.clashes,
        *(upload.folder / each for each in OUTCOMES),
    ):
        path.unlink(missing_ok=True)
    upload.delete(Preview)
    upload.delete(Survey)
    return {}


def _load_upload(data: DataFolder, token: str) -> tuple[Upload, Request]:
    folder = temp_folders.find_folder(data, token)
    if not folder or not (request := Upload(folder).read(Request)):
        raise ExhibitError("That file is no longer waiting here. Choose it again.")
    return Upload(folder), request


def _list_samples(table: Table, column: str) -> list[str]:
    different = dict.fromkeys(map(change_text.format_short_value, columns.get_sample_values(table, column)))
    return list(different)[:_MAX_SAMPLES]


def _write_preview(upload: Upload, request: Request, importer: Importer, *, is_renewed: bool) -> None:
    upload.delete(Preview)
    plan, emptied, pictures = importer.plan, 0, 0
    choices: list[str] = []
    with ExitStack() as stack:
        clashes = stack.enter_context(upload.clashes.open("wb"))
        files = {outcome: stack.enter_context((upload.folder / outcome).open("wb")) for outcome in OUTCOMES}
        for entry in plan.iter_entries():
            changes = change_text.list_changes(
                plan.catalogue, entry, Part.table if request.pack_id else MuseumObject.table
            )
            emptied += sum(bool(change.before) and not change.after for change in changes)
            pictures += len(entry.links)
            name, title = map(change_text.format_short_value, (entry.name, entry.title))
            line = PreviewLine(
                entry.row,
                name,
                title,
                entry.reason,
                changes[:_MAX_CHANGES_PER_ROW],
                len(changes[_MAX_CHANGES_PER_ROW:]),
            )
            files[entry.outcome].write(msgspec.json.encode(line) + b"\n")
            for clash in entry.clashes:
                choices.append(clash.choice)
                clashes.write(msgspec.json.encode(ClashLine(entry.row, name, title, clash)) + b"\n")
    upload.rows_to_fix.write_bytes(importer.rows_to_fix or b"")
    upload.write(
        Preview(
            key=secrets.token_hex(8),
            request=request,
            fingerprint=plan.fingerprint(),
            counts=importer.counts,
            made_public=plan.made_public,
            new_drafts=importer.new_drafts,
            emptied=emptied,
            pictures=pictures,
            notes=importer.notes,
            packs=importer.get_changed_packs(),
            unit=importer.unit,
            is_renewed=is_renewed,
            clashes=len(choices),
            open_clashes=choices.count(""),
            first_open_clash=choices.index("") if "" in choices else 0,
        )
    )
