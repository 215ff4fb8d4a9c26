"""Check the integrity of the catalogue and of every original, and describe any problems for curators."""

import sqlite3
import time
from contextlib import closing
from hashlib import file_digest
from typing import Any, Literal

from msgspec.structs import replace

from exhibit.catalogue import db_file, settings
from exhibit.catalogue.records import (
    Attachment,
    Exhibition,
    MuseumObject,
    Original,
    Page,
    Part,
    Placement,
    Scan,
)
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.backup import last_run
from exhibit.desk.backup.last_run import Problem, RunResult
from exhibit.desk.jobs import Progress
from exhibit.scans.originals import get_original_path

OriginalState = Literal["whole", "missing", "altered", "unreadable"]

_MAX_STORED_PROBLEMS = 200
_MAX_USES_LISTED = 3


def check_original(data: DataFolder, checksum: str) -> OriginalState:
    """Compare a stored original with its checksum, and return its state."""
    try:
        with get_original_path(data, checksum).open("rb") as file:
            return "whole" if file_digest(file, "sha256").hexdigest() == checksum else "altered"
    except FileNotFoundError:
        return "missing"
    except OSError:
        return "unreadable"


def verify(data: DataFolder, progress: Progress) -> RunResult:
    """Run the check and record its result. The returned result lists every problem."""
    progress(0, 0, "Checking the catalogue")
    problems = [
        Problem(f"The catalogue is damaged ({fault}).") for fault in db_file.check_integrity(data.catalogue)
    ]
    originals: dict[str, int] = {}
    try:
        originals = db_file.get_original_sizes(data.catalogue)
        for number, checksum in enumerate(originals, 1):
            progress(number - 1, len(originals), f"Checking original {number:,} of {len(originals):,}")
            if (state := check_original(data, checksum)) != "whole":
                with closing(Catalogue(data.catalogue)) as catalogue:
                    problems.append(_build_problem(catalogue, checksum, state))
    except sqlite3.DatabaseError:
        if not problems:  # otherwise the damage is already listed
            raise
    result = RunResult(
        time=time.time(), originals=len(originals), problem_count=len(problems), problems=tuple(problems)
    )
    last_run.write(data, "check", replace(result, problems=result.problems[:_MAX_STORED_PROBLEMS]))
    return result


def run_check(data: DataFolder, _author: str, progress: Progress) -> dict[str, Any]:
    """Job task: run the check, for the desk or the schedule."""
    with last_run.record_failure(data, "check"):
        verify(data, progress)
    return {}


def _build_problem(catalogue: Catalogue, checksum: str, state: OriginalState) -> Problem:
    """Describe a missing or damaged original, and the pictures that use it."""
    [original] = catalogue.find(Original, sha256=checksum, with_deleted=True)
    uses: dict[str, int | None] = {}
    for scan in catalogue.find(Scan, original_id=original.id):
        placements = catalogue.find(Placement, scan_id=scan.id)
        uses |= {_describe_placement(catalogue, placement): placement.object_id for placement in placements}
        if scan.object_id and not placements:
            uses[f"a picture waiting in the tray of {_describe_object(catalogue, scan.object_id)}"] = (
                scan.object_id
            )
    for pdf in catalogue.find(Attachment, original_id=original.id):
        uses[f"the PDF “{pdf.title}” on the page “{catalogue.get(Page, pdf.page_id).title}”"] = None
    if settings.read(catalogue, settings.Museum).logo == checksum:
        uses["the museum’s logo"] = None
    for exhibition in catalogue.find(Exhibition, logo=checksum):
        uses[f"the logo of “{exhibition.title}”"] = None
    summary = "; ".join(list(uses)[:_MAX_USES_LISTED]) or "no picture now in use"
    if len(uses) > _MAX_USES_LISTED:
        summary += f"; and {len(uses) - _MAX_USES_LISTED:,} more"
    sentence = f"“{original.file_name}” is {state}. It gives {summary}. Its file is originals/{checksum}."
    return Problem(" ".join(sentence.split()), next(iter(uses.values()), None))


def _describe_placement(catalogue: Catalogue, placement: Placement) -> str:
    part = catalogue.get(Part, placement.part_id) if placement.part_id else None
    within = f"“{part.title or f'an untitled {part.kind}'}” in " if part else ""
    return f"the {placement.view} of {within}{_describe_object(catalogue, placement.object_id)}"


def _describe_object(catalogue: Catalogue, object_id: int) -> str:
    item = catalogue.get(MuseumObject, object_id)
    return f"{item.title} ({item.number})" if item.title else item.number
