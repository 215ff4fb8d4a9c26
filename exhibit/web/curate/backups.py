"""The admin page for backups and integrity checks."""

import time
from pathlib import Path

from flask import Blueprint, abort, flash, redirect, render_template, send_file, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import asdict

from exhibit.catalogue import settings
from exhibit.desk.backup import archives, last_run, schedule, verify
from exhibit.desk.backup.alerts import Alert, list_alerts
from exhibit.desk.backup.disk_space import format_size
from exhibit.desk.backup.schedule import BackupSettings
from exhibit.desk.jobs import Task
from exhibit.errors import ExhibitError
from exhibit.web import db
from exhibit.web.curate import auth, edits, forms, jobs

blueprint = Blueprint("backups", __name__, url_prefix="/backups")

_TASKS: dict[str, tuple[Task, str]] = {
    "file": (archives.back_up_for_download, "Making a backup"),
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
    return list_alerts(db.get_data_folder(), db.get_catalogue(), time.time())


@blueprint.route("", methods=["GET", "POST"])
@auth.require_admin
def page() -> ResponseReturnValue:
    data, stored = db.get_data_folder(), settings.read(db.get_catalogue(), BackupSettings)
    form = ScheduleForm.from_request(**asdict(stored))
    if form.validate_on_submit() and _try_save_schedule(form):
        return redirect(url_for(".page"), 303)
    file = archives.find_download(data)
    return render_template(
        "curate/backups.html",
        form=form,
        chosen=stored,
        notices=list_backup_alerts(),
        check=last_run.read(data, "check"),
        scheduled=last_run.read(data, "scheduled"),
        file=file and file.stat(),
        is_fresh=jobs.get_finished_job(archives.back_up_for_download) is not None,
        size_in_words=format_size,
    ), form.status


@blueprint.post("/<any(file, folder, check):work>")
@auth.require_admin
def start(work: str) -> ResponseReturnValue:
    task, title = _TASKS[work]
    return redirect(jobs.start_job(task, title=title, leads_to=url_for(".page")), 303)


@blueprint.get("/download")
@auth.require_admin
def download() -> ResponseReturnValue:
    file = archives.find_download(db.get_data_folder()) or abort(404, "Make a backup first.")
    response = send_file(file, "application/zip", as_attachment=True)
    response.headers["Cache-Control"] = "no-store"
    return response


def _try_save_schedule(form: ScheduleForm) -> bool:
    """Save the backup schedule and return True, or add an error to the form and return False."""
    # Windows puts quotation marks round a path that is copied.
    data, folder = db.get_data_folder(), form.folder.data.strip('"')
    try:
        if folder:
            schedule.mark_backup_folder(data, Path(folder))
    except ExhibitError as error:
        form.add_error(form.folder, str(error))
        return False
    with edits.begin_edit() as edit:
        edits.save_settings(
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
