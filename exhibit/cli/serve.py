"""`exhibit serve`."""

import errno
import multiprocessing
import os
import re
import signal
import socket
import threading
import time
from contextlib import closing
from functools import partial

import click
from flask import Flask
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from exhibit.catalogue import people
from exhibit.catalogue.store import Catalogue
from exhibit.cli.options import data_option
from exhibit.data_folder import DataFolder
from exhibit.desk import starting
from exhibit.desk.sessions import Sessions, cookie_key
from exhibit.errors import ExhibitError
from exhibit.gallery.deck import unplayable_games
from exhibit.gallery.pictures import size_ahead
from exhibit.gallery.screens import screen_key
from exhibit.gallery.tables import Tables
from exhibit.web import create_app

# More threads than this only lengthen the slowest replies, because they share one interpreter.
_THREADS = 2
_THIS_MACHINE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def _site_address(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    if value and not re.fullmatch(r"https?://[A-Za-z0-9.:\[\]_-]{1,260}/?", value):
        raise click.BadParameter("give a host and no path, such as https://games.example.org.")
    return value.rstrip("/") if value else None


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other machines connect.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535), metavar="PORT")
@click.option(
    "--public-url",
    metavar="URL",
    envvar="EXHIBIT_PUBLIC_URL",
    callback=_site_address,
    help="The address at which visitors’ phones reach this server. Default: $EXHIBIT_PUBLIC_URL.",
)
@data_option
def serve(host: str, port: int, public_url: str | None, data: DataFolder) -> None:
    """Serve the kiosk and the public site until stopped."""
    address = _free_address(host, port)
    if not data.catalogue.exists():
        data.prepare()
        click.echo("Filling the catalogue for the first time.")
    starting.prepare(data)
    _check(data)
    _free_address(host, port)  # another exhibit may have started meanwhile
    multiprocessing.get_context("spawn").Process(target=_size_pictures, args=(data,), daemon=True).start()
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
    server.serve(target_loader=partial(_start_worker, data, address, port, public_url), wrap_loader=False)


def _check(data: DataFolder) -> None:
    """Try what the worker will need here, where a failure is one sentence and not a crash."""
    Tables(data.tables).close()
    screen_key(data)
    cookie_key(data)
    with closing(Catalogue(data.catalogue)) as catalogue:
        for problem in unplayable_games(catalogue):
            click.echo(problem, err=True)


def _free_address(host: str, port: int) -> str:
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


def _size_pictures(data: DataFolder) -> None:
    """Runs in a process of its own, on whatever time the server leaves spare."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the main process, which ends this one
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(15)
    size_ahead(data)


def _start_worker(data: DataFolder, address: str, port: int, public_url: str | None) -> Flask:
    app = create_app(data, Tables(data.tables), public_url)
    threading.Thread(target=_announce, args=(data, address, port), daemon=True).start()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    return app


def _announce(data: DataFolder, listening: str, port: int) -> None:
    """Print the addresses once they answer, and not before."""
    address = _THIS_MACHINE.get(listening, listening)
    while True:
        try:
            socket.create_connection((address, port)).close()
            break
        except OSError:
            time.sleep(0.02)
    site = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
    # Curators work from other computers, which know this one by its name.
    desk = f"http://{socket.gethostname()}:{port}" if listening in _THIS_MACHINE else site
    click.echo(
        "The exhibit is running. Press Ctrl+C to stop it.\n"
        f"  Kiosk       {site}/kiosk?screen={screen_key(data)}\n"
        f"  Play        {site}/play\n"
        f"  Collection  {site}/\n"
        f"  Curators    {desk}/curate\n"
        f"{_first_admin_line(data, desk)}"
        f"  Data        {data.root}"
    )


def _first_admin_line(data: DataFolder, site: str) -> str:
    with closing(Catalogue(data.catalogue)) as catalogue:
        if people.has_admin(catalogue):
            return ""
    link = f"{site}/curate/welcome/{Sessions(data).first_admin_link()}"
    return f"  Sign up     {link}  (works once: it makes the first admin)\n"


def _end_with_parent() -> None:
    """If the main process is killed outright, go too, so that the next start can have the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
