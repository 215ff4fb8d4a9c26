"""`exhibit scans`."""

from collections.abc import Iterator
from pathlib import Path

import click

from exhibit.catalogue.records import MuseumObject
from exhibit.cli.connection import AUTHOR, open_catalogue
from exhibit.cli.options import data_option
from exhibit.cli.progress import show_progress
from exhibit.data_folder import DataFolder
from exhibit.desk.scans import file_batch
from exhibit.desk.scans.placement import Placer
from exhibit.desk.scans.sides import name_with_folder
from exhibit.errors import ExhibitError

_IGNORED_NAMES = ("thumbs.db", "desktop.ini", "__macosx")
_NOT_IN_ORDER = "No card was free, or it follows a picture whose side is unclear."


@click.group()
def scans() -> None:
    """Add pictures to objects. It works while the server runs."""


@scans.command()
@click.argument("number")
@click.argument(
    "paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False)
)
@click.option("--sheets", is_flag=True, help="Each file shows several cards: find them and cut them out.")
@click.option(
    "--in-order", is_flag=True, help="Give pictures whose names match nothing to the unscanned cards."
)
@click.option("--make-cards", is_flag=True, help="Make a card from each picture whose name matches nothing.")
@click.option(
    "--tray", is_flag=True, help="Leave those pictures in the pack’s tray, to be placed at the desk."
)
@data_option
def add(number: str, paths: tuple[Path, ...], sheets: bool, data: DataFolder, **mode_flags: bool) -> None:
    """Add files, or folders of them, to the object with this number.

    A file named after a card goes to that card. The rest become pictures of the object itself.
    A picture whose side is unclear waits in the tray.
    """
    chosen = [mode for mode, is_chosen in mode_flags.items() if is_chosen]
    if len(chosen) > 1:
        raise ExhibitError("Choose only one of --in-order, --make-cards and --tray.")
    mode = chosen[0] if chosen else "tray" if sheets else "object"
    files = [(name_with_folder(str(path)), path) for given in paths for path in _list_files(given)]
    if not files:
        raise ExhibitError(f"There are no files in {paths[0]}.")
    with open_catalogue(data, may_create=True) as catalogue:
        found = catalogue.find(MuseumObject, number=number.strip().encode(errors="replace").decode())
        if not found:
            raise ExhibitError(f"No object has the number “{number}”.")
        with show_progress() as progress:
            add_batch = file_batch.add_sheets if sheets else file_batch.add_files
            outcomes = add_batch(data, catalogue, AUTHOR, found[0].id, files, progress)
        messages = {
            each.scan_id: each.words for each in outcomes if each.state in ("placed", "waiting", "cut")
        }
        if mode != "tray":
            with catalogue.edit(AUTHOR) as edit:
                messages |= _place_unmatched(Placer(edit, found[0].id), set(messages), mode)
    for message in (*messages.values(), *(each.words for each in outcomes if each.state == "duplicate")):
        click.echo(message)
    if refused := [each.words for each in outcomes if each.state == "refused"]:
        raise ExhibitError(" ".join(refused))


def _list_files(path: Path) -> Iterator[Path]:
    """Yield the path itself, or every file under a folder except hidden and system files."""
    if not path.is_dir():
        yield path
        return
    for each in sorted(path.rglob("*")):
        names = each.relative_to(path).parts
        if not each.is_dir() and not any(name[0] == "." or name.lower() in _IGNORED_NAMES for name in names):
            yield each


def _place_unmatched(placer: Placer, added: set[int], mode: str) -> dict[int, str]:
    """Place the added scans that matched no card, as `mode` says. Return a message for each, by scan id."""
    added |= {cut.id for sheet in placer.sheets if sheet.id in added for cut in placer.list_cuts(sheet)}
    scans = [scan for scan in placer.scans_without_card if scan.id in added]
    if mode == "make_cards":
        placer.make_cards(scans)
    elif mode == "in_order":
        placer.fill_in_order(scans, "fronts")
    else:
        placer.put_on_object_by_name(scans)
    messages, placed = {}, {scan.id for scan in placer.placed}
    for scan in scans:
        message = file_batch.describe_placement(placer, placer.scans[scan.id], placer.file_name(scan))
        reason = "" if scan.id in placed else placer.explain_wait(scan) or _NOT_IN_ORDER
        messages[scan.id] = f"{message} {reason}".strip()
    return messages
