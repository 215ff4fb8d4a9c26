"""`exhibit export`."""

from pathlib import Path

import click

from exhibit.catalogue import search
from exhibit.cli.connection import open_catalogue
from exhibit.cli.options import data_option
from exhibit.cli.progress import show_progress
from exhibit.cli.transfer.common import find_pack_by_number, print_row
from exhibit.data_folder import DataFolder
from exhibit.desk.exporter import export_files
from exhibit.errors import ExhibitError


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--search",
    "words",
    default="",
    metavar="WORDS",
    help="Only the objects that this search finds at the desk.",
)
@click.option("--status", type=click.Choice(["draft", "public"]), help="Only drafts, or only public objects.")
@click.option("--cards-of", metavar="NUMBER", help="This object’s card list, instead of objects.")
@data_option
def export(
    file: Path, words: str, status: search.State | None, cards_of: str | None, data: DataFolder
) -> None:
    """Export the objects, private fields included, as .csv, .xlsx or .json."""
    if file.suffix.lower().removeprefix(".") not in export_files.FORMATS:
        raise ExhibitError("The file’s name must end in .csv, .xlsx or .json.")
    if not file.absolute().parent.is_dir():
        raise ExhibitError(f"There is no folder {file.parent}.")
    with open_catalogue(data) as catalogue, show_progress() as progress:
        catalogue.begin_read()
        if pack := find_pack_by_number(catalogue, cards_of):
            count, noun = export_files.export_cards(catalogue, pack, file), "part"
        else:
            ids = export_files.find_object_ids(catalogue, words, status or "")
            export_files.export_objects(catalogue, ids, file, progress)
            count, noun = len(ids), "object"
    print_row(f"Exported {count:,} {noun}{'s' * (count != 1)} to {file}")
