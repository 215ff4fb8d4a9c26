"""Imports the pictures that a column names, from a folder or a zip. URLs are never fetched."""

import lzma
import re
import shutil
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import groupby, islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from unicodedata import normalize

from msgspec.structs import replace

from exhibit.catalogue.records import Original, PictureView, Placement, Scan
from exhibit.catalogue.store import Edit
from exhibit.data_folder import DataFolder
from exhibit.desk.importer import cells, limits, temp_folders, text_encodings
from exhibit.desk.importer.baselines import Save
from exhibit.desk.importer.merger import IMPORTED_BEFORE, Merger, MergeResult
from exhibit.desk.importer.plan import PictureLink, Plan
from exhibit.desk.importer.row_mapper import RowError
from exhibit.desk.scans import file_batch
from exhibit.desk.scans.sides import KnownNames, Side, SideReader, name_with_folder
from exhibit.errors import ExhibitError
from exhibit.scans import decoder, originals
from exhibit.scans.originals import StoredFile

_URL = re.compile("(?:[a-z]+:)?//", re.IGNORECASE)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


class PictureCell(NamedTuple):
    """A cell that names picture files, and what its row and column say about them."""

    text: str
    known: KnownNames
    view: PictureView | None = None  # None if the column gives no side, so that each file's name does


class PictureFiles:
    """The files in a folder or a zip, indexed by name."""

    def __init__(self, path: Path, data: DataFolder) -> None:
        self._path, self._data = path, data
        self._archive: zipfile.ZipFile | None = None
        self._members: dict[str, zipfile.ZipInfo] = {}
        self._by_name: defaultdict[str, list[str]] = defaultdict(list)
        for name in self._list_files():
            inner = PurePosixPath(name.replace("\\", "/"))
            if not inner.name.startswith(".") and "__MACOSX" not in inner.parts:
                for key in {_normalize_path(inner.name), _normalize_path(inner.stem)}:
                    self._by_name[key].append(name)

    def close(self) -> None:
        if self._archive:
            self._archive.close()

    def has(self, written: str) -> bool:
        return _normalize_path(written).rpartition("/")[2] in self._by_name

    def find(self, written: str) -> str:
        """Return the path of the one file with this name, or raise `RowError`.

        The extension is optional. Folders matter only when two files share a name.
        """
        normalized = _normalize_path(written).lstrip("./")
        found = self._by_name.get(normalized.rpartition("/")[2], [])
        paths = {name: f"/{_normalize_path(name)}" for name in found}
        closer = [name for name, path in paths.items() if path == f"/{normalized}"] or [
            name
            for name, path in paths.items()
            if path.endswith(f"/{normalized}") or f"/{normalized}".endswith(path)
        ]
        found = closer or found
        if not found:
            raise RowError(f"The picture “{written}” is not among the pictures.")
        if found[1:]:
            raise RowError(f"The picture “{written}” could be {found[0]} or {found[1]}. Give its whole name.")
        return found[0]

    def read_side(self, name: str, known: KnownNames) -> Side:
        return self._side_reader.read(name_with_folder(name), known)

    @cached_property
    def _side_reader(self) -> SideReader:
        names = {name for names in self._by_name.values() for name in names}
        return SideReader(map(name_with_folder, names))

    @contextmanager
    def extract(self, name: str) -> Iterator[Path]:
        """Yield a path to the file on disk.

        A zip's member is extracted under a fixed name, so that its own name cannot escape the folder.
        """
        if not self._archive:
            yield self._path / name
            return
        member = self._members[name]
        if member.file_size > originals.MAX_GIGABYTES * 10**9:
            raise RowError(f"{name} is larger than {originals.MAX_GIGABYTES} GB.")
        with temp_folders.create_scratch_folder(self._data) as folder:
            path = Path(folder) / "picture"
            try:
                with self._archive.open(member) as packed, path.open("wb") as copy:
                    shutil.copyfileobj(packed, copy)
            except _ZIP_ERRORS as error:
                raise RowError(f"{name} cannot be unpacked: the zip is damaged or has a password.") from error
            yield path

    def _list_files(self) -> list[str]:
        if self._path.is_dir():
            root = self._path.resolve()
            files = (
                each for each in root.rglob("*") if each.is_file() and each.resolve().is_relative_to(root)
            )
            names = sorted(
                each.relative_to(root).as_posix() for each in islice(files, limits.MAX_PICTURES + 1)
            )
        else:
            try:
                self._archive = zipfile.ZipFile(self._path)
            except _ZIP_ERRORS as error:
                raise ExhibitError("The pictures are not in a zip file, or it is damaged.") from error
            members = [each for each in self._archive.infolist() if not each.filename.endswith("/")]
            size = sum(each.file_size for each in members)
            limits.check_size(size, limits.MAX_PICTURE_ZIP_BYTES, "Unpacked, the zip of pictures")
            self._members = {text_encodings.read_member_name(each): each for each in members}
            names = list(self._members)
        if len(names) > limits.MAX_PICTURES:
            raise ExhibitError(f"There are more than the limit of {limits.MAX_PICTURES:,} picture files.")
        return names


def _normalize_path(name: str) -> str:
    return normalize("NFC", name.replace("\\", "/")).casefold()


class PicturePlanner:
    """Plans which picture files to attach to objects and cards."""

    def __init__(
        self, plan: Plan, files: PictureFiles | None, checked: dict[str, str], merger: Merger
    ) -> None:
        """`checked` caches the checksums of the files that are known to be valid pictures, by name."""
        self._plan, self._files, self._checked = plan, files, checked
        self._merger = merger

    def plan_links(
        self, row: int, cell: PictureCell, object_id: int, part_id: int | None, since: int | None
    ) -> MergeResult:
        """Plan a link for each of the cell's pictures that is not already shown there.

        `since` is the revision of the export.
        """
        if not (files := self._files):
            raise ExhibitError("A column names picture files, but no folder or zip of pictures was given.")
        by_commas = [name.strip() for name in cell.text.split(",")]
        is_listed = not files.has(cell.text) and all(map(files.has, by_commas))
        links = []
        for written in by_commas if is_listed else cells.parse_list(cell.text):
            if _URL.match(written):
                self._plan.add_note(row, "A picture’s web address is kept as text. Nothing is fetched.")
                continue
            link = PictureLink(files.find(written), object_id, part_id, cell.view or "front")
            links.append(self._apply_side(row, link, files.read_side(link.name, cell.known), cell))
        # Lists show an object's first picture, which should not be a back.
        placed = sorted((each for each in links if not each.is_waiting), key=lambda each: each.view == "back")
        result = MergeResult({})
        if part_id:
            for view, count in Counter(each.view for each in placed).items():
                if count > 1:
                    raise RowError(f"A card’s {view} shows one picture, and “{cell.text}” names {count}.")
        for group in [[each] for each in placed] if part_id else [placed] if placed else []:
            result += self._plan_place(row, files, group, since)
        result.links += tuple(each for each in links if each.is_waiting and not self._is_added(files, each))
        return result

    def _apply_side(self, row: int, link: PictureLink, side: Side, cell: PictureCell) -> PictureLink:
        """Return the link with the side that its file's name gives, unless its column gives one."""
        if cell.view:
            if {side.view, cell.view} == {"front", "back"} or (cell.view == "front" and side.may_be_back):
                note = f"A file goes on the {cell.view}, as its column says, but its name suggests otherwise."
                self._plan.add_note(row, note)
            return link
        if side.doubt and side.may_be_back:
            self._plan.add_note(row, f"A picture waits in the tray. {side.doubt}")
            return replace(link, is_waiting=True)
        if side.view == "back" and link.part_id:
            self._plan.add_note(row, "A file’s name says that it is a back, so it goes on the back.")
        return (
            replace(link, view=side.view) if side.view == "back" or (side.view and not link.part_id) else link
        )

    def _is_added(self, files: PictureFiles, link: PictureLink) -> bool:
        """Return whether the link's object has its file already, in the tray or placed."""
        find = self._plan.catalogue.find
        stored = find(Original, sha256=self._get_checksum(files, link.name))
        return any(
            scan.object_id == link.object_id for each in stored for scan in find(Scan, original_id=each.id)
        )

    def _plan_place(
        self, row: int, files: PictureFiles, links: list[PictureLink], since: int | None
    ) -> MergeResult:
        """Plan the links for one place: a side of a part, or a whole object."""
        object_id, part_id, view = links[0].object_id, links[0].part_id, links[0].view
        placements = self._find_placements(object_id, part_id, view)
        scans = [self._plan.catalogue.get(Scan, each.scan_id) for each in placements if not each.deleted]
        scans = [scan for scan in scans if not scan.deleted]
        shown = {self._get_original(scan.id).sha256 for scan in scans}
        saves = [] if since is None else self._list_saves(placements, since)
        imported = {
            self._get_original(save.after["scan_id"]).sha256
            for save in saves
            if self._merger.baselines.is_imported(save)
        }
        result = MergeResult({})
        for link in links:
            name = link.name
            if (checksum := self._get_checksum(files, name)) in shown:
                continue
            shown.add(checksum)
            if checksum in imported:
                self._plan.add_note(row, IMPORTED_BEFORE)
                continue
            if part_id and scans and saves:  # a view holds one picture, and another was saved there
                theirs = scans[0].file_name or self._get_original(scans[0].id).file_name
                clash = self._merger.build_clash(
                    row, scans[0], f"Picture: {view}", ["", name, theirs], saves[-1]
                )
                result.clashes += (clash,)
                if clash.choice != "mine":
                    continue
            result.links += (link,)
        return result

    def _get_checksum(self, files: PictureFiles, name: str) -> str:
        """Return a file's checksum. Raise `RowError` if it is not a valid picture."""
        if name not in self._checked:
            with files.extract(name) as path:
                try:
                    checksum = originals.compute_sha256(path)
                    if not self._plan.catalogue.find(Original, sha256=checksum):
                        decoder.inspect_file(path, name)
                except decoder.ScanError as error:
                    raise RowError(str(error)) from error
            self._checked[name] = checksum
        return self._checked[name]

    def _find_placements(self, object_id: int, part_id: int | None, view: PictureView) -> list[Placement]:
        where = {"part_id": part_id, "view": view} if part_id else {"object_id": object_id}
        found = self._plan.catalogue.find(Placement, with_deleted=True, **where)
        return [each for each in found if each.part_id == part_id]

    def _list_saves(self, placements: list[Placement], since: int) -> list[Save]:
        """Return the saves after `since` that put a picture in one of these placements, oldest first."""
        baselines = self._merger.baselines
        saves = (
            save
            for each in placements
            for save in baselines.list_saves(each, since)
            if baselines.is_effective(save)
        )
        placing = (save for save in saves if save.step.before is None or '"scan_id"' in save.step.after)
        return sorted(placing, key=lambda save: save.step.id)

    def _get_original(self, scan_id: int) -> Original:
        return self._plan.catalogue.get(Original, self._plan.catalogue.get(Scan, scan_id).original_id)


def store_original(data: DataFolder, files: PictureFiles, name: str) -> StoredFile:
    """Copy a picture file into the data folder's originals."""
    with files.extract(name) as path:
        return originals.store_original(data, path, PurePosixPath(name.replace("\\", "/")).name)


def attach_pictures(edit: Edit, links: Iterable[PictureLink], stored_files: dict[str, StoredFile]) -> None:
    for object_id, its_links in groupby(links, key=lambda link: link.object_id):
        placer = file_batch.StoredFilePlacer(edit, object_id)
        for link in its_links:
            if link.is_waiting:
                placer.add_to_tray(stored_files[link.name])
            else:
                placer.place(stored_files[link.name], link.part_id, link.view)
