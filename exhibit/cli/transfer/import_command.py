"""`exhibit import`."""

from datetime import datetime
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.store import Catalogue
from exhibit.cli.connection import AUTHOR, open_catalogue
from exhibit.cli.options import data_option
from exhibit.cli.progress import show_progress
from exhibit.cli.transfer.common import find_pack_by_number, make_printable, print_row
from exhibit.data_folder import DataFolder
from exhibit.desk.backup import restore
from exhibit.desk.importer import change_text, mappings, pipeline, rejects, temp_folders
from exhibit.desk.importer.cell_checks import TAGS_NOTE
from exhibit.desk.importer.columns import OTHER, Mapping
from exhibit.desk.importer.merger import ClashChoices
from exhibit.desk.importer.object_rows import RETYPE_ADVICE
from exhibit.desk.importer.pipeline import Importer, Request
from exhibit.desk.importer.plan import Choice
from exhibit.desk.importer.table_reader import ReadOptions
from exhibit.errors import ExhibitError
from exhibit.gallery.deck import describe_games_broken_by

_MAX_ROW_ERRORS_PRINTED = 50
_MAX_CLASHES_PRINTED = 50
_CHOICE_LABELS = {"": "not settled", "mine": "the file’s is used", "theirs": "the saved one stays"}


def _parse_mapping(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> Mapping:
    if bad := next((pair for pair in pairs if "=" not in pair), None):
        raise click.BadParameter(f"“{bad}” needs an equals sign, as in “Object No=number”.")
    return dict(pair.rpartition("=")[::2] for pair in pairs)


def _check_encoding(_context: click.Context, _option: click.Parameter, name: str) -> str:
    try:
        "a".encode(name or "ascii")
    except (LookupError, ValueError) as error:
        raise click.BadParameter(f"“{name}” is not an encoding, as mac-roman and cp1250 are.") from error
    return name


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--dry-run", is_flag=True, help="List what would happen to each row, and change nothing.")
@click.option(
    "--map",
    "chosen",
    multiple=True,
    metavar="COLUMN=field",
    callback=_parse_mapping,
    help="Put a column in a field. “other” keeps it in private, and “ignore” leaves it out. May be repeated.",
)
@click.option("--skip-bad-rows", is_flag=True, help="Import the other rows when some are refused.")
@click.option("--public", is_flag=True, help="Publish the new records, which are otherwise drafts.")
@click.option("--cards-of", metavar="NUMBER", help="The file is this object’s card list.")
@click.option(
    "--pictures",
    type=click.Path(exists=True),
    metavar="DIR|ZIP",
    help="Where to find the picture files that a column names.",
)
@click.option("--sheet", default="", metavar="NAME", help="The workbook’s sheet. Default: the likeliest.")
@click.option(
    "--header-row", default=0, type=click.IntRange(min=0), metavar="N", help="The row that names the columns."
)
@click.option(
    "--encoding",
    default="",
    metavar="NAME",
    callback=_check_encoding,
    help="For text that is not Unicode or Windows-1252, such as cp1250, cp1251, cp1253 or mac-roman.",
)
@click.option(
    "--trust-numbers", is_flag=True, help="Accept numbers that a spreadsheet seems to have altered."
)
@click.option("--remove-tags", is_flag=True, help="Remove HTML tags, such as <p> and <i>, from the cells.")
@click.option(
    "--on-clash",
    type=click.Choice(["mine", "theirs"]),
    help="Where an export’s edit clashes with a later save: use the file’s value (mine), or the saved one.",
)
@click.option(
    "--mine", multiple=True, metavar="KEY", help="Use the file’s value in this clash. May be repeated."
)
@click.option(
    "--theirs", multiple=True, metavar="KEY", help="Keep the saved value in this clash. May be repeated."
)
@click.option("--mapping", metavar="NAME", help="Match columns as a saved mapping does.")
@click.option("--save-mapping", metavar="NAME", help="Save how this file’s columns are matched.")
@click.option(
    "--rows-to-fix",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the refused rows here, as .csv or .xlsx. Default: in the data folder, for two days.",
)
@data_option
def import_file(file: Path, data: DataFolder, **options: Any) -> None:
    """Import objects or a card list from CSV, TSV, xlsx, ods, xls or an export’s JSON.

    Rows are matched by number, and an export’s by slug. All of the file is imported, or none of it.
    """
    if options["rows_to_fix"] and options["rows_to_fix"].resolve() == file.resolve():
        raise ExhibitError("The rows to fix would be written over the file itself. Choose another name.")
    only_reads = options["dry_run"] and options["save_mapping"] is None
    if only_reads and not data.catalogue.exists() and not restore.is_unfinished(data):
        # A preview before the first start is useful, but a mistyped --data must leave nothing behind.
        print_row(f"There is no catalogue in {data.root}, so this is a preview for a new one.")
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            _import(file, DataFolder(Path(scratch)), options)
    else:
        _import(file, data, options)


def _import(file: Path, data: DataFolder, options: dict[str, Any]) -> None:
    with open_catalogue(data, may_create=True) as catalogue:
        request = _build_request(catalogue, file, options)
    with show_progress() as progress, pipeline.plan_import(data, request, progress) as importer:
        is_stopped = importer.plan.refusals and not options["skip_bad_rows"]
        is_saved = not options["dry_run"] and not is_stopped and not importer.plan.count_clashes()[""]
        warnings = [
            sentence
            for pack_id, parts in importer.get_changed_packs().items()
            for sentence in describe_games_broken_by(importer.plan.catalogue, pack_id, parts)
        ]
        _check_clash_keys(importer, request.choices)
        if options["save_mapping"] is not None:
            with importer.plan.catalogue.edit(AUTHOR) as edit:
                mappings.save(
                    edit, options["save_mapping"], importer.mapping, for_cards=bool(request.pack_id)
                )
        rejects_path = _write_rows_to_fix(data, importer, request, options)
        import_id = importer.save(AUTHOR, skip_bad_rows=options["skip_bad_rows"]) if is_saved else None
        _report(importer, request, warnings, every_row=options["dry_run"])
    if rejects_path:
        print_row(f"The rows to fix are in {rejects_path}")
    counts, open_clashes = change_text.format_counts(importer.counts), importer.plan.count_clashes()[""]
    settle = (
        f"{open_clashes:,} {'edit clashes' if open_clashes == 1 else 'edits clash'} with what has been saved"
        " here: choose with --on-clash mine or --on-clash theirs, or singly with --mine KEY or --theirs KEY."
    )
    if options["dry_run"]:
        click.echo(f"Nothing was changed. An import would give: {counts}.")
        if open_clashes:
            click.echo(f"But {settle}")
    elif is_stopped:
        row, reason = min(importer.plan.refusals.items())
        more = len(importer.plan.refusals) - 1
        which = f"{importer.unit.lower()} {row}" + f" and {more:,} more" * bool(more)
        cause = make_printable(reason[0].lower() + reason[1:]).rstrip(".")
        raise ExhibitError(
            f"Nothing was imported, because of {which} ({cause}):"
            " put that right, or import the rest with --skip-bad-rows."
        )
    elif open_clashes:
        raise ExhibitError(f"Nothing was imported, because {settle}")
    elif import_id:
        click.echo(f"Imported: {counts}. To undo it: exhibit imports undo {import_id}")
    else:
        click.echo(f"There was nothing to change: {counts}.")


def _build_request(catalogue: Catalogue, file: Path, options: dict[str, Any]) -> Request:
    pack = find_pack_by_number(catalogue, options["cards_of"])
    return Request(
        path=str(file),
        file_name=click.format_filename(file, shorten=True),
        reading=ReadOptions(
            sheet=options["sheet"], header_row=options["header_row"], encoding=options["encoding"]
        ),
        chosen=options["chosen"],
        saved=mappings.get_by_name(catalogue, options["mapping"], for_cards=bool(pack))
        if options["mapping"]
        else {},
        pictures=options["pictures"] or "",
        pack_id=pack.id if pack else None,
        public=options["public"],
        trust_numbers=options["trust_numbers"],
        remove_tags=options["remove_tags"],
        choices=_build_choices(options),
    )


def _build_choices(options: dict[str, Any]) -> ClashChoices:
    if both := sorted(set(options["mine"]) & set(options["theirs"])):
        raise ExhibitError(
            f"The clash {make_printable(both[0])} is given to both --mine and --theirs. Choose one."
        )
    sides: tuple[Choice, ...] = ("mine", "theirs")
    return ClashChoices(
        each={key: side for side in sides for key in options[side]}, rest=options["on_clash"] or ""
    )


def _check_clash_keys(importer: Importer, choices: ClashChoices) -> None:
    """Reject unknown --mine and --theirs keys, or --on-clash could settle their clashes the wrong way."""
    entries = importer.plan.iter_entries() if choices.each else ()
    if unknown := sorted(choices.each.keys() - {clash.key for entry in entries for clash in entry.clashes}):
        raise ExhibitError(
            f"No clash has the key {make_printable(unknown[0])} now: list them with --dry-run."
        )


def _write_rows_to_fix(
    data: DataFolder, importer: Importer, request: Request, options: dict[str, Any]
) -> Path | None:
    """Write the rejected rows to a file and return its path, or None if no file is needed."""
    path: Path | None = options["rows_to_fix"]
    if not importer.rows_to_fix or (options["dry_run"] and not path):
        return None
    path = path or temp_folders.create_folder(data) / rejects.build_file_name(
        request.file_name, rejects.list_formats(importer.rows_to_fix)[-1]
    )
    rejects.write_file(importer.rows_to_fix, path)
    return path


def _report(importer: Importer, request: Request, warnings: list[str], *, every_row: bool) -> None:
    """Print the column mapping, the rejected rows (or every row), the clashes and the warnings."""
    matched = [f"{column} → {field}" for column, field in importer.mapping.items() if field != OTHER]
    others = [column for column, field in importer.mapping.items() if field == OTHER]
    lines = [f"Columns: {'; '.join(matched)}"] * bool(matched) + [
        f"Kept in private: {'; '.join(others)}"
    ] * bool(others)
    for line in lines:
        print_row(line)
    own_table = Part.table if request.pack_id else MuseumObject.table
    printed = 0
    for entry in importer.plan.iter_entries() if every_row or importer.plan.refusals else ():
        if every_row or (entry.reason and (printed := printed + 1) <= _MAX_ROW_ERRORS_PRINTED):
            changes = change_text.list_changes(importer.plan.catalogue, entry, own_table)
            details = "; ".join(f"{each.what}: “{each.before}” → “{each.after}”" for each in changes)
            name = change_text.format_short_value(" ".join(filter(None, (entry.name, entry.title))))
            cells = (
                f"{importer.unit} {entry.row}",
                change_text.OUTCOME_LABELS[entry.outcome],
                name,
                entry.reason or details,
            )
            print_row(*cells)
    _report_clashes(importer, every_row=every_row)
    if any(reason.endswith(RETYPE_ADVICE) for reason in importer.plan.refusals.values()):
        warnings = [*warnings, "If the numbers are right as they stand, add --trust-numbers."]
    if importer.plan.made_public:
        warnings = [*warnings, f"Objects made public: {importer.plan.made_public:,}."]
    if importer.new_drafts:
        advice = "" if request.public else " An import with --public publishes its new objects."
        warnings = [*warnings, f"New drafts, which the public cannot see: {importer.new_drafts:,}.{advice}"]
    if any(note.endswith(TAGS_NOTE) for note in importer.notes):
        warnings = [*warnings, "To remove the HTML tags, add --remove-tags."]
    for line in (*importer.notes, *warnings):
        print_row(line)


def _report_clashes(importer: Importer, *, every_row: bool) -> None:
    total = importer.plan.count_clashes().total()
    clashes = ((entry, clash) for entry in importer.plan.iter_entries() for clash in entry.clashes)
    shown = total if every_row else min(total, _MAX_CLASHES_PRINTED)
    for entry, clash in islice(clashes, shown):
        time = f"{datetime.fromisoformat(clash.time).astimezone():%Y-%m-%d %H:%M}"
        print_row(
            f"{importer.unit} {entry.row}",
            f"clash {clash.key}",
            change_text.format_short_value(entry.name or entry.title),
            f"{clash.what}: the file has “{clash.mine}”, and {clash.author} saved “{clash.theirs}” on {time}",
            _CHOICE_LABELS[clash.choice],
        )
    if total > shown:
        print_row(f"And {total - shown:,} more clashes, which --dry-run lists.")
