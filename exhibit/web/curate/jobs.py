"""The progress page for background jobs. It redirects to the job's result page when the job is done."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.desk import jobs
from exhibit.desk.jobs import Job, Task
from exhibit.web import db
from exhibit.web.curate import auth, pending_form

blueprint = Blueprint("jobs", __name__, url_prefix="/jobs")


def start_job(task: Task, *, title: str, leads_to: str, **arguments: Any) -> str:
    """Start a job and return the URL of its progress page. `leads_to` will be opened with `?job=ID`."""
    author = auth.get_current_user().name
    job_id = jobs.start(
        db.get_data_folder(), task, title=title, author=author, leads_to=leads_to, **arguments
    )
    return url_for("curate.jobs.page", job_id=job_id)


def get_finished_job(task: Task) -> Job | None:
    """Return the job named by `?job=`, if it ran this task and has succeeded."""
    job = find_job(request.args.get("job", 0, type=int))
    return job if job and job.state == "done" and job.is_run_of(task) else None


@blueprint.get("/<int:job_id>")
def page(job_id: int) -> ResponseReturnValue:
    job = find_job(job_id) or abort(404, "That piece of work is no longer on the list.")
    if pending_form.is_from_script():
        return {"finished": job.is_finished, "done": job.done, "total": job.total, "doing": job.doing}
    if job.state == "done":
        url, separator, fragment = job.leads_to.partition("#")
        return redirect(f"{url}{'&' if '?' in url else '?'}job={job.id}{separator}{fragment}", 303)
    return render_template("curate/job.html", job=job)


def find_job(job_id: int) -> Job | None:
    return jobs.read(db.get_data_folder(), job_id) if 0 < job_id < 2**53 else None
