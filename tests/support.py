"""Small helpers that several areas' tests share."""

import socket
import subprocess
import sys
from contextlib import contextmanager

from msgspec.structs import replace

from exhibit.catalogue.records import Placement
from exhibit.desk import intake


class Clock:
    def __init__(self):
        self.now = 1_000_020.0

    def __call__(self):
        return self.now


def change(catalogue, kind, where, **values):
    """Edit the first record that matches, as a curator would."""
    with catalogue.edit("A curator") as edit:
        return edit.save(replace(catalogue.find(kind, **where)[0], **values))


def rescan(data, catalogue, part, path, view="front"):
    """Put a new scan in the place of a part's picture."""
    file = intake.receive(data, catalogue, [path])[path]
    with catalogue.edit("A curator") as edit:
        scan = edit.save(intake.whole_scan(edit, file))
        edit.save(replace(catalogue.find(Placement, part_id=part.id, view=view)[0], scan_id=scan.id))
    return scan


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def exhibit_command(*arguments):
    return [sys.executable, "-m", "exhibit", *map(str, arguments)]


@contextmanager
def serving(data_root, port, *options):
    """Run `exhibit serve`, and give its process and the addresses that it prints."""
    command = exhibit_command("serve", "--data", data_root, "--port", port, *options)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = {}
            for line in process.stdout:
                name, _, address = line.strip().partition("  ")
                printed[name] = address.strip()
                if name == "Data":
                    break
            assert "Kiosk" in printed, "the server did not start"
            yield process, printed
        finally:
            process.terminate()
