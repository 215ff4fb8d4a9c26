"""`exhibit serve`."""

import errno
import os
import socket
import sys
from contextlib import closing, suppress
from functools import partial

import click

from exhibit.catalogue import db_file
from exhibit.catalogue.store import Catalogue
from exhibit.cli import allocator, background, supervisor
from exhibit.cli.banner import print_banner
from exhibit.cli.network_options import public_url_option, trust_proxy_option
from exhibit.cli.options import data_option
from exhibit.data_folder import DataFolder
from exhibit.desk.auth.sessions import get_cookie_key
from exhibit.desk.seed import loader
from exhibit.errors import ExhibitError
from exhibit.gallery.deck import describe_unplayable_games
from exhibit.gallery.screens.screen_key import get_screen_key
from exhibit.gallery.tables.service import TableService
from exhibit.web import create_app
from exhibit.web.middleware.proxy import Network
from exhibit.web.server import create_server, listen
from exhibit.web.server.connections import MAX_CONNECTIONS

_SPARE_FILE_DESCRIPTORS = 1000
# A game move releases the GIL at every query, and may wait this long for each busy thread to give it back.
_SWITCH_SECONDS = 0.0005

host_option = click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other machines connect."
)
port_option = click.option(
    "--port", default=8000, show_default=True, type=click.IntRange(1, 65535), metavar="PORT"
)


@click.command()
@host_option
@port_option
@public_url_option
@trust_proxy_option
@data_option
def serve(
    host: str, port: int, public_url: str | None, trusted_proxies: tuple[Network, ...], data: DataFolder
) -> None:
    """Serve the kiosk, the public site and the curators’ desk until stopped."""
    require_free_port(host, port)
    if not data.catalogue.exists():
        data.prepare()
        click.echo("Filling the catalogue for the first time.")
    loader.prepare_data_folder(data)
    _run_startup_checks(data)
    with _listen(host, port) as listener:
        background.start_filling_cache(data)
        supervisor.supervise(partial(_serve, listener, data, public_url, trusted_proxies))
    db_file.checkpoint(data.catalogue)


def require_free_port(host: str, port: int) -> str:
    """Check that the server could listen here, and return the IP address. Raise `ExhibitError` if not."""
    with _listen(host, port) as listener:
        return str(listener.getsockname()[0])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return listen(str(address[0]), port, family)
    except (socket.gaierror, UnicodeError) as error:
        raise ExhibitError(f"“{host}” is not a host name or address that this machine knows.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ExhibitError(f"Port {port} is already in use: choose another with --port.") from error
        cause = os.strerror(error.errno or 0).lower()
        raise ExhibitError(f"Cannot listen on {host}, port {port} ({cause}).") from error


def _run_startup_checks(data: DataFolder) -> None:
    """Open what the worker will need, so that a failure is one sentence, and warn of unplayable games."""
    TableService(data.tables).close()
    get_screen_key(data)
    get_cookie_key(data)
    with closing(Catalogue(data.catalogue)) as catalogue:
        for problem in describe_unplayable_games(catalogue):
            click.echo(problem, err=True)


def _serve(
    listener: socket.socket, data: DataFolder, public_url: str | None, trusted_proxies: tuple[Network, ...]
) -> None:
    _raise_open_file_limit(
        2 * MAX_CONNECTIONS + _SPARE_FILE_DESCRIPTORS
    )  # a connection, and its upload or download
    sys.setswitchinterval(_SWITCH_SECONDS)
    allocator.release_large_blocks()
    server = create_server(create_app(data, TableService(data.tables), public_url, trusted_proxies))
    print_banner(data, *listener.getsockname()[:2])
    background.start_worker_threads(data)
    server.run([listener])


def _raise_open_file_limit(target: int) -> None:
    """Raise the limit on open files towards `target`.

    With the usual limit, 256 on macOS and 1,024 on Linux, idle connections could leave none for SQLite.
    """
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < target:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(target, hard) if hard > 0 else target, hard))
