"""The `exhibit` command."""

import pkgutil
import sqlite3
import sys

import click

from exhibit.database import check_sqlite, describe_error
from exhibit.errors import ExhibitError

_COMMANDS = {
    "backup": "backup:backup_command",
    "export": "transfer.export_command:export",
    "import": "transfer.import_command:import_file",
    "imports": "transfer.imports_command:past_imports",
    "kiosk": "kiosk:kiosk",
    "publish": "publish:publish",
    "restore": "backup:restore_command",
    "scans": "scans:scans",
    "serve": "serve:serve",
    "simulate": "simulate:simulate",
    "user": "user:user",
    "verify": "backup:verify_command",
}


class _LazyGroup(click.Group):
    """Imports only the command that is run, since the web application takes long to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:  # all, for click to suggest one
            self.add_command(pkgutil.resolve_name(f"{__name__}.{_COMMANDS[name]}"))
        return super().get_command(ctx, cmd_name)


@click.group(cls=_LazyGroup)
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
