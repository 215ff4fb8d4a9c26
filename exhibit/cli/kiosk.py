"""`exhibit kiosk`."""

import logging
import signal
import socket
from contextlib import nullcontext, suppress
from logging.handlers import RotatingFileHandler
from urllib.parse import parse_qsl, urlencode, urlsplit

import click

from exhibit.catalogue.slugs import slugify
from exhibit.cli import launcher
from exhibit.cli.banner import build_local_url
from exhibit.cli.launcher.browser import find_browser
from exhibit.cli.launcher.processes import Timeouts
from exhibit.cli.launcher.screen import Screen
from exhibit.cli.launcher.server_watchdog import fetch_status
from exhibit.cli.network_options import public_url_option
from exhibit.cli.options import data_option
from exhibit.cli.serve import host_option, port_option, require_free_port
from exhibit.data_folder import DataFolder
from exhibit.desk.seed import loader
from exhibit.errors import ExhibitError
from exhibit.gallery.screens.heartbeats import MAX_SCREEN_NAME_LENGTH
from exhibit.gallery.screens.screen_key import get_screen_key, read_key_of
from exhibit.web.middleware.proxy import normalize_site_url

MAX_LOG_BYTES = 1_000_000
_PROBE_TIMEOUT_SECONDS = 3


@click.command()
@click.option("--url", metavar="URL", help="Show another computer’s exhibit: the kiosk address on its desk.")
@click.option("--screen", "title", metavar="NAME", help="Which of the desk’s screens. Default: the first.")
@click.option("--name", help="What the desk calls this computer. Default: the screen’s name, or its own.")
@click.option("--browser", metavar="PROGRAM", help="Chromium, Chrome or Edge. Default: whichever is found.")
@host_option
@port_option
@public_url_option
@data_option
def kiosk(
    url: str | None,
    title: str | None,
    name: str | None,
    browser: str | None,
    host: str,
    port: int,
    public_url: str | None,
    data: DataFolder,
) -> None:
    """Run a gallery screen and its server, and restart either if it dies or hangs."""
    if name is not None and not (0 < len(name.strip()) <= MAX_SCREEN_NAME_LENGTH and name.isprintable()):
        raise ExhibitError(f"A screen’s name needs 1 to {MAX_SCREEN_NAME_LENGTH} printable characters.")
    if url and title is not None:
        raise ExhibitError("Give --url or --screen, but not both: the address says which screen it is.")
    program = find_browser(browser)
    base_url = build_local_url(host, port)
    address = _prepare_local_server(data, host, port, title) if url is None else url
    kiosk_url, name = _build_kiosk_url(address, name or title)
    if fetch_status(kiosk_url, _PROBE_TIMEOUT_SECONDS) in (403, 404):
        raise ExhibitError(
            "The server does not know that kiosk address: copy it from the desk’s Screens page."
            if url
            else f"Port {port} is in use by another program or exhibit: choose another with --port."
        )
    if "screen=" not in kiosk_url:
        click.echo(
            "That address has no screen key, so this screen will count as an online visitor.", err=True
        )
    _set_up_logging(data, name)
    screen = Screen(program, kiosk_url, Timeouts())
    for signal_name in ("SIGTERM", "SIGINT", "SIGHUP"):
        if hasattr(signal, signal_name):
            signal.signal(getattr(signal, signal_name), lambda *_: screen.stop.set())
    options = ["--host", host, "--port", str(port), "--data", str(data.root)]
    options += ["--public-url", public_url] if public_url else []
    with nullcontext() if url else screen.run_server(base_url, options):
        screen.show()


def _prepare_local_server(data: DataFolder, host: str, port: int, title: str | None) -> str:
    """Check the port, prepare the data folder, and return the local kiosk URL.

    This is done before the server starts, so that a failure is one sentence and a long upgrade is not taken
    for a hang.
    """
    base_url = build_local_url(host, port)
    if not fetch_status(f"{base_url}/healthz", _PROBE_TIMEOUT_SECONDS):
        require_free_port(host, port)
    loader.prepare_data_folder(data)
    return f"{base_url}/kiosk?screen={get_screen_key(data) if title is None else read_key_of(data, title)}"


def _build_kiosk_url(url: str, name: str | None) -> tuple[str, str]:
    """Return the kiosk URL with the screen's name in its query, and that name."""
    try:
        parts = urlsplit(url.strip())
        base_url = normalize_site_url(f"{parts.scheme}://{parts.netloc}{parts.path}").removesuffix("/kiosk")
        _ = parts.port  # raises if it is out of range
    except (ExhibitError, ValueError) as error:
        raise ExhibitError(
            "Give --url a whole address, such as http://gallery:8000/kiosk?screen=KEY."
        ) from error
    query = dict(parse_qsl(parts.query))
    query["name"] = (name or query.get("name") or socket.gethostname()).strip()[:MAX_SCREEN_NAME_LENGTH]
    return f"{base_url}/kiosk?{urlencode(query)}", query["name"]


def _set_up_logging(data: DataFolder, name: str) -> None:
    """Send the launcher's log to a rotating file named after the screen."""
    logging.raiseExceptions = False  # on a full disk, drop log lines silently
    log = logging.getLogger(launcher.__name__)
    log.setLevel(logging.INFO)
    log.addHandler(logging.NullHandler())
    log.propagate = False
    with suppress(OSError):
        data.logs.mkdir(parents=True, exist_ok=True)
        path = data.logs / f"{slugify(name, fallback='screen')}.log"
        file = RotatingFileHandler(path, maxBytes=MAX_LOG_BYTES, backupCount=1, encoding="utf-8")
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(file)
