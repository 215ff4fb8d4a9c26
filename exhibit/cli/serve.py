"""`exhibit serve`."""

import errno
import os
import socket
import threading
from contextlib import closing
from functools import partial

import click
from flask import Flask
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from exhibit.catalogue.store import Catalogue
from exhibit.cli import background
from exhibit.cli.addresses import public_url_option, trust_proxy_option
from exhibit.cli.announcing import announce
from exhibit.cli.options import data_option
from exhibit.data_folder import DataFolder
from exhibit.desk import starting
from exhibit.desk.sessions import cookie_key
from exhibit.errors import ExhibitError
from exhibit.gallery.deck import unplayable_games
from exhibit.gallery.screens import screen_key
from exhibit.gallery.tables import Tables
from exhibit.web import create_app
from exhibit.web.proxy import Network

# More threads than this only lengthen the slowest replies, because they share one interpreter.
_THREADS = 2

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
    address = free_address(host, port)
    if not data.catalogue.exists():
        data.prepare()
        click.echo("Filling the catalogue for the first time.")
    starting.prepare(data)
    _check(data)
    free_address(host, port)  # another exhibit may have started meanwhile
    background.start_filling_cache(data)
    server = Granian(
        "exhibit",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        blocking_threads=_THREADS,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=3,
        log_level=LogLevels.error,
    )
    loader = partial(_start_worker, data, address, port, public_url, trusted_proxies)
    server.serve(target_loader=loader, wrap_loader=False)


def free_address(host: str, port: int) -> str:
    """Try the address first: granian would share a port with another exhibit rather than refuse it."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server((str(address[0]), port), family=family).close()
    except (socket.gaierror, UnicodeError) as error:
        raise ExhibitError(f"“{host}” is not a host name or address that this machine knows.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ExhibitError(f"Port {port} is already in use: choose another with --port.") from error
        cause = os.strerror(error.errno or 0).lower()
        raise ExhibitError(f"Cannot listen on {host}, port {port} ({cause}).") from error
    return str(address[0])


def _check(data: DataFolder) -> None:
    """Try what the worker will need here, where a failure is one sentence and not a crash."""
    Tables(data.tables).close()
    screen_key(data)
    cookie_key(data)
    with closing(Catalogue(data.catalogue)) as catalogue:
        for problem in unplayable_games(catalogue):
            click.echo(problem, err=True)


def _start_worker(
    data: DataFolder, address: str, port: int, public_url: str | None, trusted_proxies: tuple[Network, ...]
) -> Flask:
    app = create_app(data, Tables(data.tables), public_url, trusted_proxies)
    threading.Thread(target=announce, args=(data, address, port), daemon=True).start()
    background.start_in_worker(data)
    return app
