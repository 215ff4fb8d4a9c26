"""The admin page for backups and integrity checks."""

import time
from pathlib import Path

from flask import Blueprint, abort, flash, redirect, render_template, send_file, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import asdict

from exhibit.catalogue import settings
from exhibit.desk.jobs import Task
from exhibit.desk.keeping import backup, notes, schedule, verify
from exhibit.desk.keeping.notices import Notice, notices
from exhibit.desk.keeping.schedule import Backups
from exhibit.desk.keeping.sizes import size_in_words
from exhibit.errors import ExhibitError
from exhibit.web import stores
from exhibit.web.curate import forms, guard, jobs, saving

blueprint = Blueprint("keeping", __name__, url_prefix="/backups")

_WORK: dict[str, tuple[Task, str]] = {
    "file": (backup.for_download, "Making a backup"),
    "folder": (schedule.back_up_to_folder, "Backing up to the folder"),
    "check": (verify.check, "Checking the catalogue and the originals"),
}


class ScheduleForm(forms.Form):
    folder = forms.line(
        "Folder",
        "On a USB disk or a share, as the exhibit’s own computer sees it. Leave it blank for no schedule.",
        max_length=schedule.LONGEST_FOLDER,
        spellcheck="false",
    )
    every = forms.one_of("How often", {"day": "Every day", "week": "Every week"})
    keep = forms.WholeNumber(
        "How many to keep",
        "Older ones are deleted. Nothing else in the folder is.",
        minimum=1,
        maximum=schedule.MOST_KEPT,
        required=True,
    )


def present_notices() -> list[Notice]:
    """Return the current backup and check alerts, for this page and the dashboard."""
    return notices(stores.data_folder(), stores.catalogue(), time.time())


@blueprint.route("", methods=["GET", "POST"])
@guard.admins_only
def page() -> ResponseReturnValue:
    data, stored = stores.data_folder(), settings.read(stores.catalogue(), Backups)
    form = ScheduleForm.filled(**asdict(stored))
    if form.is_sent_and_valid() and _is_saved(form):
        return redirect(url_for(".page"), 303)
    file = backup.ready_for_download(data)
    return render_template(
        "curate/keeping.html",
        form=form,
        chosen=stored,
        notices=present_notices(),
        check=notes.read(data, "check"),
        scheduled=notes.read(data, "scheduled"),
        file=file and file.stat(),
        is_fresh=jobs.finished(backup.for_download) is not None,
        size_in_words=size_in_words,
    ), form.status


@blueprint.post("/<any(file, folder, check):work>")
@guard.admins_only
def start(work: str) -> ResponseReturnValue:
    task, title = _WORK[work]
    return redirect(jobs.start(task, title=title, leads_to=url_for(".page")), 303)


@blueprint.get("/download")
@guard.admins_only
def download() -> ResponseReturnValue:
    file = backup.ready_for_download(stores.data_folder()) or abort(404, "Make a backup first.")
    response = send_file(file, "application/zip", as_attachment=True)
    response.headers["Cache-Control"] = "no-store"
    return response


def _is_saved(form: ScheduleForm) -> bool:
    """Save the backup schedule and return True, or add an error to the form and return False."""
    # Windows puts quotation marks round a path that is copied.
    data, folder = stores.data_folder(), form.folder.data.strip('"')
    try:
        if folder:
            schedule.adopt(data, Path(folder))
    except ExhibitError as error:
        form.refuse(form.folder, str(error))
        return False
    with saving.edit() as edit:
        saving.save_topic(edit, Backups, folder=folder, every=form.every.data, keep=form.keep.number or 1)
    flash("The schedule is saved." if folder else "Scheduled backups are off.")
    if folder and schedule.shares_disk(data, Path(folder)):
        flash(
            "That folder is on the exhibit’s own disk, so if the disk fails its backups go too."
            " If you meant another disk, plug it in and save again.",
            "warning",
        )
    return True
