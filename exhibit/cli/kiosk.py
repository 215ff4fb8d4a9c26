"""`exhibit kiosk`."""

import logging
import signal
import socket
from contextlib import nullcontext, suppress
from logging.handlers import RotatingFileHandler
from urllib.parse import parse_qsl, urlencode, urlsplit

import click

from exhibit.catalogue.naming import slug_from
from exhibit.cli import launcher
from exhibit.cli.addresses import public_url_option
from exhibit.cli.announcing import own_address
from exhibit.cli.launcher.browser import find_browser
from exhibit.cli.launcher.processes import Patience
from exhibit.cli.launcher.screen import Screen
from exhibit.cli.launcher.server import status_of
from exhibit.cli.options import data_option
from exhibit.cli.serve import free_address, host_option, port_option
from exhibit.data_folder import DataFolder
from exhibit.desk import starting
from exhibit.errors import ExhibitError
from exhibit.gallery.heartbeats import LONGEST_NAME
from exhibit.gallery.screens import screen_key
from exhibit.web.proxy import site_address

LARGEST_LOG_BYTES = 1_000_000
_FIRST_LOOK_SECONDS = 3


@click.command()
@click.option("--url", metavar="URL", help="Show another computer’s exhibit: the kiosk address on its desk.")
@click.option("--name", help="What the desk calls this screen. Default: this computer’s name.")
@click.option("--browser", metavar="PROGRAM", help="Chromium, Chrome or Edge. Default: whichever is found.")
@host_option
@port_option
@public_url_option
@data_option
def kiosk(
    url: str | None,
    name: str | None,
    browser: str | None,
    host: str,
    port: int,
    public_url: str | None,
    data: DataFolder,
) -> None:
    """Run a gallery screen and its server, and restart either if it dies or hangs."""
    if name is not None and not (0 < len(name.strip()) <= LONGEST_NAME and name.isprintable()):
        raise ExhibitError(f"A screen’s name needs 1 to {LONGEST_NAME} printable characters.")
    program = find_browser(browser)
    site = own_address(host, port)
    address, name = _kiosk_address(_local(data, host, port) if url is None else url, name)
    if status_of(address, _FIRST_LOOK_SECONDS) in (403, 404):
        raise ExhibitError(
            "The server does not know that kiosk address: copy it from the desk’s Screens page."
            if url
            else f"Port {port} is in use by another program or exhibit: choose another with --port."
        )
    if "screen=" not in address:
        click.echo(
            "That address has no screen key, so this screen will count as an online visitor.", err=True
        )
    _keep_log(data, name)
    screen = Screen(program, address, Patience())
    for signal_name in ("SIGTERM", "SIGINT", "SIGHUP"):
        if hasattr(signal, signal_name):
            signal.signal(getattr(signal, signal_name), lambda *_: screen.stop.set())
    options = ["--host", host, "--port", str(port), "--data", str(data.root)]
    options += ["--public-url", public_url] if public_url else []
    with nullcontext() if url else screen.serving(site, options):
        screen.show()


def _local(data: DataFolder, host: str, port: int) -> str:
    """What could stop the server is tried here, where it is one sentence. So is a long upgrade."""
    site = own_address(host, port)
    if not status_of(f"{site}/healthz", _FIRST_LOOK_SECONDS):
        free_address(host, port)
    starting.prepare(data)
    return f"{site}/kiosk?screen={screen_key(data)}"


def _kiosk_address(url: str, name: str | None) -> tuple[str, str]:
    """The address with the screen's name in it, and that name."""
    try:
        parts = urlsplit(url.strip())
        site = site_address(f"{parts.scheme}://{parts.netloc}{parts.path}").removesuffix("/kiosk")
        _ = parts.port  # raises if it is out of range
    except (ExhibitError, ValueError) as error:
        raise ExhibitError(
            "Give --url a whole address, such as http://gallery:8000/kiosk?screen=KEY."
        ) from error
    query = dict(parse_qsl(parts.query))
    query["name"] = (name or query.get("name") or socket.gethostname()).strip()[:LONGEST_NAME]
    return f"{site}/kiosk?{urlencode(query)}", query["name"]


def _keep_log(data: DataFolder, name: str) -> None:
    logging.raiseExceptions = False  # a full disk loses lines, and nothing else
    log = logging.getLogger(launcher.__name__)
    log.setLevel(logging.INFO)
    log.addHandler(logging.NullHandler())
    log.propagate = False
    with suppress(OSError):
        data.logs.mkdir(parents=True, exist_ok=True)
        path = data.logs / f"{slug_from(name, fallback='screen')}.log"
        file = RotatingFileHandler(path, maxBytes=LARGEST_LOG_BYTES, backupCount=1, encoding="utf-8")
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(file)


COMMANDS = [kiosk]
