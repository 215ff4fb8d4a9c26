"""`exhibit imports`."""

from datetime import datetime

import click

from exhibit.catalogue import imports
from exhibit.cli.connection import AUTHOR, open_catalogue
from exhibit.cli.options import data_option
from exhibit.cli.progress import show_progress
from exhibit.cli.transfer.common import print_row
from exhibit.data_folder import DataFolder
from exhibit.desk.importer import change_text, import_undo


@click.group("imports")
def past_imports() -> None:
    """List past imports, or undo one."""


@past_imports.command("list")
@data_option
def list_imports(data: DataFolder) -> None:
    """List the imports, the newest first."""
    with open_catalogue(data) as catalogue:
        for each in imports.list_imports(catalogue):
            time = f"{datetime.fromisoformat(each.time).astimezone():%Y-%m-%d %H:%M}"
            cells = (str(each.id), time, each.author, each.file_name, change_text.format_counts(each.counts))
            print_row(*cells, "undone" if each.undone_at else "")


@past_imports.command()
@click.argument("import_id", metavar="ID", type=click.IntRange(min=1))
@data_option
def undo(import_id: int, data: DataFolder) -> None:
    """Undo an import. Later edits are kept, and listed."""
    with open_catalogue(data) as catalogue:
        with show_progress() as progress:
            import_undo.undo_import(data, AUTHOR, progress, import_id)
        undone = imports.find(catalogue, import_id)
        for each in import_undo.list_retained_changes(catalogue, undone) if undone else ():
            print_row(each.number, each.sentence)
    click.echo(f"Import {import_id} is undone.")
