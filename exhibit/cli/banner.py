"""The banner of URLs that the server prints when it starts."""

import socket
from contextlib import closing

import click

from exhibit.catalogue import users
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.auth.sessions import Sessions
from exhibit.gallery.screens.screen_key import get_screen_key

_LOOPBACK_FOR_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def build_local_url(host: str, port: int) -> str:
    """Return the URL at which this machine reaches a server listening on this host and port."""
    address = _LOOPBACK_FOR_WILDCARD.get(host, host)
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def print_banner(data: DataFolder, host: str, port: int) -> None:
    """Print the server's URLs. Call it once the port is open, so that they all work at once."""
    local_url = build_local_url(host, port)
    # Curators work from other computers, which know this one by its name.
    desk_url = f"http://{socket.gethostname()}:{port}" if host in _LOOPBACK_FOR_WILDCARD else local_url
    click.echo(
        "The exhibit is running. Press Ctrl+C to stop it.\n"
        f"  Kiosk       {local_url}/kiosk?screen={get_screen_key(data)}\n"
        f"  Play        {local_url}/play\n"
        f"  Collection  {local_url}/\n"
        f"  Curators    {desk_url}/curate\n"
        f"{_build_first_admin_line(data, desk_url)}"
        f"  Data        {data.root}"
    )


def _build_first_admin_line(data: DataFolder, base_url: str) -> str:
    """Return a banner line with a new one-time sign-up link, or "" if there is already an admin."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        if users.has_admin(catalogue):
            return ""
    link = f"{base_url}/curate/welcome/{Sessions(data).issue_first_admin_token()}"
    return f"  Sign up     {link}  (works once: it makes the first admin)\n"
