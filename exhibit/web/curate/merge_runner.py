"""Runs a rename or a merge of makers or terms, or its undoing: at once if it is small, or else as a job."""

from collections.abc import Sequence
from typing import Any

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue.authorities import merges
from exhibit.catalogue.records import Authority, Record
from exhibit.desk import merge_jobs as tasks
from exhibit.desk.jobs import Task, ignore_progress
from exhibit.web import db
from exhibit.web.curate import auth, jobs

MAX_OBJECTS_AT_ONCE = 500
_TASKS: tuple[Task, ...] = (tasks.rename, tasks.merge, tasks.undo)


def run(task: Task, records: Sequence[Authority], /, **arguments: Any) -> ResponseReturnValue:
    """Run a task of `desk.merge_jobs` on these records, and go on to the page of the first."""
    page = url_for("curate.authorities.of_record", table=records[0].table, record_id=records[0].id)
    if merges.count_affected(db.get_catalogue(), records) > MAX_OBJECTS_AT_ONCE:
        title = f"Changing a {records[0].noun} on its objects"
        return redirect(jobs.start_job(task, title=title, leads_to=page, **arguments), 303)
    result = task(db.get_data_folder(), auth.get_current_user().name, ignore_progress, **arguments)
    db.release_catalogue()
    flash(result["message"])
    return redirect(page, 303)


def undo(item: Record | None, records: list[Authority], batch_id: int) -> ResponseReturnValue:
    """Undo the save that renamed or merged `records`, if that was asked for in the history of one of them."""
    if item in records:
        return run(tasks.undo, sorted(records, key=lambda each: each != item), batch_id=batch_id)
    record = records[-1]
    flash(
        f"That save changed a {record.noun} on all of its objects. To undo all of it, do so here.", "warning"
    )
    return redirect(url_for("curate.history.of_record", table=record.table, record_id=record.id), 303)


def get_job_message() -> str:
    """Return the outcome of the job that led to this page, if one did."""
    finished = filter(None, map(jobs.get_finished_job, _TASKS))
    return next((str(job.result["message"]) for job in finished), "")
