"""Check the integrity of the catalogue and of every original, and describe any problems for curators."""

import sqlite3
import time
from contextlib import closing
from hashlib import file_digest
from typing import Any, Literal

from msgspec.structs import replace

from exhibit.catalogue import copies, settings
from exhibit.catalogue.records import MuseumObject, Original, Part, Placement, Scan
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.jobs import Progress
from exhibit.desk.keeping import notes
from exhibit.desk.keeping.notes import Note, Problem
from exhibit.scans.originals import original_path

State = Literal["whole", "missing", "altered", "unreadable"]

_MOST_NOTED = 200
_MOST_USES_NAMED = 3


def state_of(data: DataFolder, checksum: str) -> State:
    """Compare a stored original with its checksum, and return its state."""
    try:
        with original_path(data, checksum).open("rb") as file:
            return "whole" if file_digest(file, "sha256").hexdigest() == checksum else "altered"
    except FileNotFoundError:
        return "missing"
    except OSError:
        return "unreadable"


def verify(data: DataFolder, progress: Progress) -> Note:
    """Run the check and record its result. The returned result lists every problem."""
    progress(0, 0, "Checking the catalogue")
    problems = [Problem(f"The catalogue is damaged ({fault}).") for fault in copies.faults(data.catalogue)]
    originals: dict[str, int] = {}
    try:
        originals = copies.originals_named(data.catalogue)
        for number, checksum in enumerate(originals, 1):
            progress(number - 1, len(originals), f"Checking original {number:,} of {len(originals):,}")
            if (state := state_of(data, checksum)) != "whole":
                with closing(Catalogue(data.catalogue)) as catalogue:
                    problems.append(_problem(catalogue, checksum, state))
    except sqlite3.DatabaseError:
        if not problems:  # otherwise the damage is already listed
            raise
    result = Note(
        time=time.time(), originals=len(originals), problem_count=len(problems), problems=tuple(problems)
    )
    notes.write(data, "check", replace(result, problems=result.problems[:_MOST_NOTED]))
    return result


def check(data: DataFolder, _author: str, progress: Progress) -> dict[str, Any]:
    """Job task: run the check, for the desk or the schedule."""
    with notes.noting_failure(data, "check"):
        verify(data, progress)
    return {}


def _problem(catalogue: Catalogue, checksum: str, state: State) -> Problem:
    """Describe a missing or damaged original, and the pictures that use it."""
    [original] = catalogue.find(Original, sha256=checksum, with_deleted=True)
    uses: dict[str, int | None] = {}
    for scan in catalogue.find(Scan, original_id=original.id):
        placements = catalogue.find(Placement, scan_id=scan.id)
        uses |= {_place(catalogue, placement): placement.object_id for placement in placements}
        if scan.object_id and not placements:
            uses[f"a picture waiting in the tray of {_object(catalogue, scan.object_id)}"] = scan.object_id
    if settings.read(catalogue, settings.Museum).logo == checksum:
        uses["the museum’s logo"] = None
    summary = "; ".join(list(uses)[:_MOST_USES_NAMED]) or "no picture now in use"
    if len(uses) > _MOST_USES_NAMED:
        summary += f"; and {len(uses) - _MOST_USES_NAMED:,} more"
    sentence = f"“{original.file_name}” is {state}. It gives {summary}. Its file is originals/{checksum}."
    return Problem(" ".join(sentence.split()), next(iter(uses.values()), None))


def _place(catalogue: Catalogue, placement: Placement) -> str:
    part = catalogue.get(Part, placement.part_id) if placement.part_id else None
    within = f"“{part.title or f'an untitled {part.kind}'}” in " if part else ""
    return f"the {placement.view} of {within}{_object(catalogue, placement.object_id)}"


def _object(catalogue: Catalogue, object_id: int) -> str:
    item = catalogue.get(MuseumObject, object_id)
    return f"{item.title} ({item.number})" if item.title else item.number
