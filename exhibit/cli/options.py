"""Options that every command takes."""

import os
from pathlib import Path

import click
from platformdirs import user_data_path

from exhibit.data_folder import DataFolder


def _parse_data_folder(_context: click.Context, _option: click.Parameter, value: str | None) -> DataFolder:
    if not value:
        return DataFolder(user_data_path("exhibit", appauthor=False))
    # Path.expanduser would raise for a user who does not exist.
    return DataFolder(Path(os.path.expanduser(value)).absolute())  # noqa: PTH111


data_option = click.option(
    "--data",
    metavar="DIR",
    envvar="EXHIBIT_DATA",
    callback=_parse_data_folder,
    help="The folder for the catalogue and its pictures. Default: $EXHIBIT_DATA, or your user data folder.",
)
