"""`exhibit import`, `exhibit imports` and `exhibit export`."""

import click

from exhibit.cli.transfer.exporting import export
from exhibit.cli.transfer.importing import import_file
from exhibit.cli.transfer.past import past_imports

COMMANDS: list[click.Command] = [import_file, past_imports, export]
