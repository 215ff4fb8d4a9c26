"""`exhibit import`, `exhibit imports` and `exhibit export`."""

import click

from exhibit.cli.transfer.export_command import export
from exhibit.cli.transfer.import_command import import_file
from exhibit.cli.transfer.imports_command import past_imports

COMMANDS: list[click.Command] = [import_file, past_imports, export]
