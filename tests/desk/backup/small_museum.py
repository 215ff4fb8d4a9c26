"""A data folder with one object and two pictures, which is quick to back up."""

import sqlite3
import zipfile
from contextlib import closing
from hashlib import sha256

from msgspec.structs import replace
from PIL import Image

from exhibit.catalogue.records import MuseumObject, Part, Placement
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.backup.archives import back_up
from exhibit.desk.jobs import ignore_progress
from exhibit.desk.scans import ingest
from exhibit.desk.seed import loader
from tests.curator_client import add_user
from tests.support import change


class SmallMuseum:
    def __init__(self, root):
        self.root, self.data = root, DataFolder(root / "data ü #1?")
        self.start()
        with self.catalogue() as catalogue:
            add_user(catalogue)
            with catalogue.edit("Ann") as edit:
                edit.save(MuseumObject(number="1981.10", title="Pets"))
        self.originals = {
            name: self.add_card(name, colour) for name, colour in (("Cat", "red"), ("Dog", "blue"))
        }

    def start(self, data=None):
        loader.prepare_data_folder(data or self.data, self.root / "no starting records")

    def catalogue(self):
        return closing(Catalogue(self.data.catalogue))

    def add_card(self, title, colour):
        Image.new("RGB", (30, 44), colour).save(path := self.root / f"{title}.png")
        with self.catalogue() as catalogue:
            file = ingest.store_file(self.data, catalogue, path)
            with catalogue.edit("Ann") as edit:
                part = edit.save(Part(object_id=1, title=title))
                scan = edit.save(replace(ingest.build_page_scan(edit, file), object_id=1))
                edit.save(Placement(scan_id=scan.id, object_id=1, part_id=part.id))
        return self.data.originals / file.sha256

    def retitle(self, title):
        with self.catalogue() as catalogue:
            change(catalogue, MuseumObject, {}, title=title)

    def back_up(self, name="backup.zip"):
        back_up(self.data, self.root / name, ignore_progress)
        return self.root / name


def read_holdings(root):
    """All that a backup must carry."""
    with closing(sqlite3.connect(root / "catalogue.db")) as db:
        rows = sorted(db.iterdump())
    return rows, {path.name: path.read_bytes() for path in (root / "originals").iterdir()}


def read_tree(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


def repack(archive, changes, *, signed=False):
    """Change or (with None) drop files in an archive. If `signed`, its manifests are made to agree."""
    with zipfile.ZipFile(archive) as old:
        files = {name: old.read(name) for name in old.namelist()} | changes
    files = {name: content for name, content in files.items() if content is not None}

    def manifest(names):
        return "".join(f"{sha256(files[name]).hexdigest()}  {name}\n" for name in names).encode()

    if signed:
        files["manifest-sha256.txt"] = manifest(name for name in files if name.startswith("data/"))
        files["tagmanifest-sha256.txt"] = manifest(["bagit.txt", "manifest-sha256.txt"])
    with zipfile.ZipFile(archive, "w") as new:
        for name, content in files.items():
            new.writestr(name, content)
