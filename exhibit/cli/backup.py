"""`exhibit backup`, `exhibit restore` and `exhibit verify`."""

from pathlib import Path

import click

from exhibit.cli.options import data_option
from exhibit.cli.progress import show_progress
from exhibit.data_folder import DataFolder
from exhibit.desk import startup
from exhibit.desk.backup.archives import back_up
from exhibit.desk.backup.disk_space import format_size
from exhibit.desk.backup.restore import restore
from exhibit.desk.backup.verify import verify
from exhibit.errors import ExhibitError
from exhibit.text import drop_unprintable, format_count

_archive_argument = click.argument("archive", metavar="FILE.zip", type=click.Path(path_type=Path))


@click.command("backup")
@_archive_argument
@data_option
def backup_command(archive: Path, data: DataFolder) -> None:
    """Save the records, history, people and originals in one file. It works while the server runs."""
    startup.open_existing_folder(data)
    with show_progress() as progress:
        note = back_up(data, archive.absolute(), progress)
    if note.problem_count:
        raise ExhibitError(
            f"The backup is in {archive}, but it lacks {format_count(note.problem_count, 'original')},"
            " missing or altered: `exhibit verify` says which."
        )
    click.echo(
        f"Saved the catalogue and {format_count(note.originals, 'original')} in {archive}"
        f" ({format_size(note.size)})."
    )


@click.command("restore")
@_archive_argument
@data_option
def restore_command(archive: Path, data: DataFolder) -> None:
    """Check a backup and put it back, keeping what it replaces. Stop the server first."""
    with show_progress() as progress:
        restored = restore(data, archive, progress)
    click.echo(
        f"Restored the catalogue and {format_count(restored.originals - restored.wanting, 'original')}."
    )
    if restored.wanting:
        click.echo(
            f"The backup lacked {format_count(restored.wanting, 'original')}: `exhibit verify` says which."
        )
    if restored.replaced:
        click.echo(f"What was there before is now in {restored.replaced}")


@click.command("verify")
@data_option
def verify_command(data: DataFolder) -> None:
    """Check the catalogue and every original, and name what is missing or altered."""
    startup.open_existing_folder(data)
    with startup.explain_errors(data):
        startup.upgrade_catalogue(data)
    with show_progress() as progress:
        note = verify(data, progress)
    for problem in note.problems:
        click.echo(drop_unprintable(problem.sentence))
    if note.problems:
        raise ExhibitError(f"The check found {format_count(note.problem_count, 'problem')}.")
    click.echo(f"Checked the catalogue and {format_count(note.originals, 'original')}: nothing is wrong.")
