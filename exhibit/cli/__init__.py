"""The `exhibit` command."""

import sqlite3
import sys

import click

from exhibit.cli import backup, kiosk, publish, scans, transfer
from exhibit.cli.serve import serve
from exhibit.cli.simulate import simulate
from exhibit.cli.user import user
from exhibit.database import check_sqlite, describe_error
from exhibit.errors import ExhibitError


@click.group(
    commands=[
        serve,
        simulate,
        user,
        *backup.COMMANDS,
        *kiosk.COMMANDS,
        *publish.COMMANDS,
        *scans.COMMANDS,
        *transfer.COMMANDS,
    ]
)
@click.version_option(package_name="exhibit-kiosk")
def exhibit() -> None:
    """A museum exhibit of historic card games."""
    check_sqlite()


def main() -> None:
    try:
        exhibit.main(prog_name="exhibit", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.ClickException as error:
        click.echo(error.format_message(), err=True)
        sys.exit(error.exit_code)
    except ExhibitError as error:
        sys.exit(str(error))
    except (sqlite3.OperationalError, OSError) as error:
        sys.exit(describe_error(error))
    except click.Abort:
        sys.exit("Stopped.")
