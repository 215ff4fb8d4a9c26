"""Telling whoever started the server where to find it."""

import socket
from contextlib import closing

import click

from exhibit.catalogue import people
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.sessions import Sessions
from exhibit.gallery.screens import screen_key

_THIS_MACHINE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def own_address(listening: str, port: int) -> str:
    """Where this machine reaches a server that it runs."""
    address = _THIS_MACHINE.get(listening, listening)
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def announce(data: DataFolder, listening: str, port: int) -> None:
    """Print the addresses. The port is already open, so a request to any of them is answered."""
    site = own_address(listening, port)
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
