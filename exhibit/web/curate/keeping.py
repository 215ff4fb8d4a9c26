"""The admin page for backups and integrity checks."""

import time
from pathlib import Path

from flask import Blueprint, abort, flash, redirect, render_template, send_file, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import asdict

from exhibit.catalogue import settings
from exhibit.desk.jobs import Task
from exhibit.desk.keeping import backup, notes, schedule, verify
from exhibit.desk.keeping.notices import Alert, list_alerts
from exhibit.desk.keeping.schedule import BackupSettings
from exhibit.desk.keeping.sizes import format_size
from exhibit.errors import ExhibitError
from exhibit.web import stores
from exhibit.web.curate import forms, guard, jobs, saving

blueprint = Blueprint("keeping", __name__, url_prefix="/backups")

_TASKS: dict[str, tuple[Task, str]] = {
    "file": (backup.back_up_for_download, "Making a backup"),
    "folder": (schedule.back_up_to_folder, "Backing up to the folder"),
    "check": (verify.run_check, "Checking the catalogue and the originals"),
}


class ScheduleForm(forms.Form):
    folder = forms.build_text_field(
        "Folder",
        "On a USB disk or a share, as the exhibit’s own computer sees it. Leave it blank for no schedule.",
        max_length=schedule.MAX_FOLDER_LENGTH,
        spellcheck="false",
    )
    every = forms.build_choice_field("How often", {"day": "Every day", "week": "Every week"})
    keep = forms.WholeNumberField(
        "How many to keep",
        "Older ones are deleted. Nothing else in the folder is.",
        minimum=1,
        maximum=schedule.MAX_BACKUPS_KEPT,
        required=True,
    )


def list_backup_alerts() -> list[Alert]:
    """Return the current backup and check alerts, for this page and the dashboard."""
    return list_alerts(stores.get_data_folder(), stores.get_catalogue(), time.time())


@blueprint.route("", methods=["GET", "POST"])
@guard.require_admin
def page() -> ResponseReturnValue:
    data, stored = stores.get_data_folder(), settings.read(stores.get_catalogue(), BackupSettings)
    form = ScheduleForm.from_request(**asdict(stored))
    if form.validate_on_submit() and _try_save_schedule(form):
        return redirect(url_for(".page"), 303)
    file = backup.find_download(data)
    return render_template(
        "curate/keeping.html",
        form=form,
        chosen=stored,
        notices=list_backup_alerts(),
        check=notes.read(data, "check"),
        scheduled=notes.read(data, "scheduled"),
        file=file and file.stat(),
        is_fresh=jobs.get_finished_job(backup.back_up_for_download) is not None,
        size_in_words=format_size,
    ), form.status


@blueprint.post("/<any(file, folder, check):work>")
@guard.require_admin
def start(work: str) -> ResponseReturnValue:
    task, title = _TASKS[work]
    return redirect(jobs.start_job(task, title=title, leads_to=url_for(".page")), 303)


@blueprint.get("/download")
@guard.require_admin
def download() -> ResponseReturnValue:
    file = backup.find_download(stores.get_data_folder()) or abort(404, "Make a backup first.")
    response = send_file(file, "application/zip", as_attachment=True)
    response.headers["Cache-Control"] = "no-store"
    return response


def _try_save_schedule(form: ScheduleForm) -> bool:
    """Save the backup schedule and return True, or add an error to the form and return False."""
    # Windows puts quotation marks round a path that is copied.
    data, folder = stores.get_data_folder(), form.folder.data.strip('"')
    try:
        if folder:
            schedule.mark_backup_folder(data, Path(folder))
    except ExhibitError as error:
        form.add_error(form.folder, str(error))
        return False
    with saving.begin_edit() as edit:
        saving.save_settings(
            edit, BackupSettings, folder=folder, every=form.every.data, keep=form.keep.number or 1
        )
    flash("The schedule is saved." if folder else "Scheduled backups are off.")
    if folder and schedule.shares_disk(data, Path(folder)):
        flash(
            "That folder is on the exhibit’s own disk, so if the disk fails its backups go too."
            " If you meant another disk, plug it in and save again.",
            "warning",
        )
    return True
