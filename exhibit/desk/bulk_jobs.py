"""The jobs that change many objects in one save, and that undo it."""

from collections.abc import Iterable
from contextlib import closing
from typing import Any

import msgspec

from exhibit.catalogue import bulk, bulk_changes
from exhibit.catalogue.bulk_changes import Change, Step
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.jobs import Job, Progress, list_done
from exhibit.errors import ExhibitError

MAX_NAMED_OBJECTS = 20
_MAX_RECENT_CHANGES = 20


def change(
    data: DataFolder, author: str, progress: Progress, *, wanted: dict[str, str], ids: list[int], seen: int
) -> dict[str, Any]:
    """Make a change that was previewed on these objects at the revision `seen`."""
    with closing(Catalogue(data.catalogue)) as catalogue, bulk.edit(catalogue, author) as edit:
        steps = bulk_changes.plan(catalogue, msgspec.convert(wanted, Change), ids)
        return _save(edit, bulk_changes.refuse_edited(catalogue, steps, seen), len(ids), progress)


def undo(data: DataFolder, author: str, progress: Progress, *, saved: dict[str, Any]) -> dict[str, Any]:
    """Undo the job whose result was `saved`."""
    with closing(Catalogue(data.catalogue)) as catalogue, bulk.edit(catalogue, author) as edit:
        if not is_in_catalogue(catalogue, saved):
            raise ExhibitError("A backup from before that change has been restored, so nothing was done.")
        return _save(edit, bulk_changes.plan_undo(catalogue, saved["batch"]), saved["changed"], progress)


def list_recent(data: DataFolder) -> list[Job]:
    """Return the latest finished changes and undos, newest first."""
    return list_done(data, [change, undo], _MAX_RECENT_CHANGES)


def find_recent_by_batch(data: DataFolder, catalogue: Catalogue) -> dict[int, Job]:
    """Return the recent jobs that changed several objects, by the id of their save."""
    return {
        job.result["batch"]: job
        for job in list_recent(data)
        if job.result["changed"] > 1 and is_in_catalogue(catalogue, job.result)
    }


def is_in_catalogue(catalogue: Catalogue, result: dict[str, Any]) -> bool:
    """Return whether a job saved anything that is still there. A restore lets ids be used again."""
    return bool(result["changed"]) and catalogue.get_revision_time(result["revision"]) == result["time"]


def _save(edit: bulk.BulkEdit, steps: Iterable[Step], total: int, progress: Progress) -> dict[str, Any]:
    done, left = 0, []
    for chunk in bulk_changes.save(edit, steps):
        done += len(chunk)
        left += [(step.object_id, step.problem) for step in chunk if step.problem]
        progress(done, total, "Changing the objects")
    changed = done - len(left)
    return {
        "changed": changed,
        "left": len(left),
        "named": left[:MAX_NAMED_OBJECTS],
        "batch": edit.batch_id if changed else 0,
        "revision": edit.first_revision,
        "time": edit.catalogue.get_revision_time(edit.first_revision),
    }
