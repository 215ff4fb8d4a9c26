"""`exhibit publish`."""

import logging
import os
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from exhibit.catalogue.store import Catalogue
from exhibit.cli.network_options import parse_url_option
from exhibit.cli.options import data_option
from exhibit.cli.progress import show_progress
from exhibit.data_folder import DataFolder
from exhibit.desk.seed import loader
from exhibit.desk.site_folder import FILE_LIST_NAME, open_site_folder
from exhibit.errors import ExhibitError
from exhibit.gallery.tables.service import TableService
from exhibit.web import create_app
from exhibit.web.static_site.crawler import Crawler
from exhibit.web.static_site.expiry import list_expiry_notices

_MAX_NAMES_LISTED = 3


@click.command()
@click.argument("folder", metavar="DIR")
@click.option(
    "--base-url",
    metavar="URL",
    required=True,
    callback=parse_url_option,
    help="The address at which the folder will be found, such as https://example.org/collection.",
)
@data_option
def publish(folder: str, base_url: str | None, data: DataFolder) -> None:
    """Write the public website to DIR as static files, or bring an earlier one up to date."""
    if not folder or not base_url:
        raise ExhibitError("Give both a folder and the address at which it will be found.")
    root = Path(os.path.expanduser(folder))  # noqa: PTH111
    if (
        root / FILE_LIST_NAME
    ).exists() and not data.catalogue.exists():  # a new catalogue would overwrite the site
        raise ExhibitError(f"There is no catalogue in {data.root}: name the right folder with --data.")
    with open_site_folder(root, data) as site, TemporaryDirectory() as scratch, show_progress() as progress:
        loader.prepare_data_folder(data)
        with (
            closing(Catalogue(data.catalogue)) as catalogue,
            closing(TableService(Path(scratch) / "tables.db")) as no_tables,
        ):
            catalogue.begin_read()
            app = create_app(data, no_tables, base_url)
            app.logger.setLevel(logging.CRITICAL)
            copier = Crawler(app, catalogue, site, progress)
            notices = list_expiry_notices(catalogue)  # first, since a long run may pass midnight
            copier.crawl()
        site.remove_stale_files()
    counts = f"{site.written:,} written, {site.unchanged:,} unchanged, {site.removed:,} removed"
    click.echo(f"Published to {root}. Files: {counts}.")
    for notice in notices:
        click.echo(notice)
    if site.in_the_way:
        click.echo(f"Left out, because a file of yours is in the way: {_format_names(site.in_the_way)}.")
    if copier.failed:
        raise ExhibitError(
            f"The site lacks {_format_names(copier.failed)} ({copier.cause}): try exhibit verify."
        )


def _format_names(names: list[str]) -> str:
    """Join the first few names, and say how many more there are."""
    more = f" and {len(names) - _MAX_NAMES_LISTED:,} more" if len(names) > _MAX_NAMES_LISTED else ""
    return ", ".join(names[:_MAX_NAMES_LISTED]) + more
