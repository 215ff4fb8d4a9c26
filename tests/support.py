"""Small helpers that several areas' tests share."""

from msgspec.structs import replace

from exhibit.catalogue.records import Placement
from exhibit.desk.scans import ingest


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
    file = ingest.store_file(data, catalogue, path)
    with catalogue.edit("A curator") as edit:
        scan = edit.save(ingest.build_page_scan(edit, file))
        edit.save(replace(catalogue.find(Placement, part_id=part.id, view=view)[0], scan_id=scan.id))
    return scan


def scan_id(address):
    return int(address.rpartition("/")[2].partition("-")[0])
