"""The pages that preview one change to many objects, make it, and undo it."""

import re
from typing import Any

import msgspec
from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import bulk_changes, search
from exhibit.catalogue.bulk_changes import Change
from exhibit.catalogue.records import MuseumObject
from exhibit.desk import bulk_jobs
from exhibit.desk.exporter.export_files import find_object_ids
from exhibit.gallery.deck import list_playable_games
from exhibit.text import format_count
from exhibit.web import db
from exhibit.web.curate import edits, jobs
from exhibit.web.curate.objects.bulk_form import BulkForm, describe_change

MAX_OBJECTS = 1_000_000
_MAX_URL_LENGTH = 2000
_ID = "[0-9]{1,15}"


def page() -> ResponseReturnValue:
    """Show the form for the ticked objects or the whole search, with a preview once it is sent."""
    form, change = BulkForm.read_request()
    if change and "ids" in request.form:
        return _start(change)
    chosen: dict[str, Any] = {name: request.args.getlist(name) for name in ("all", "q", "status", "id")}
    if change and request.method == "POST":
        # A browser cannot go Back to the answer to a POST, so a preview gets an address if it fits in one.
        url = url_for(".bulk", **chosen, **form.data)
        if len(url) <= _MAX_URL_LENGTH:
            return redirect(url, 303)
    words, status = request.args.get("q", "").strip(), request.args.get("status", "")
    ids = _find_ids(words, status)
    if not ids:
        flash("Tick some objects first." if "all" not in request.args else "Nothing matches that search now.")
        return redirect(url_for(".listing", q=words or None, status=status or None), 303)
    html = render_template(
        "curate/objects/bulk.html",
        form=form,
        address=url_for(".bulk", **chosen),
        count=len(ids),
        first=[_get(object_id) for object_id in ids[:3]],
        words=words,
        status=status,
        preview=change and _build_preview(change, ids),
    )
    return html, form.status


def recent() -> str:
    """List the latest changes to many objects, each with its Undo."""
    catalogue = db.get_catalogue()
    finished = bulk_jobs.list_recent(db.get_data_folder())
    undone = [job.arguments.get("saved") for job in finished]
    rows = [
        {
            "job": job,
            "is_stored": (is_stored := bulk_jobs.is_in_catalogue(catalogue, job.result)),
            "is_undone": job.result in undone,
            "left": [(_get(object_id), problem) for object_id, problem in job.result["named"]]
            if is_stored or (not job.result["changed"] and job.id == request.args.get("job", type=int))
            else [],
        }
        for job in finished
    ]
    return render_template("curate/objects/bulk_history.html", rows=rows)


def undo() -> ResponseReturnValue:
    job = jobs.find_job(request.form.get("job", 0, type=int))
    if (
        not job
        or job.state != "done"
        or not (job.is_run_of(bulk_jobs.change) or job.is_run_of(bulk_jobs.undo))
    ):
        abort(404, "That change is no longer on the list. Each object’s history can still undo it.")
    title = f"Undo: {job.title}".removeprefix("Undo: Undo: ")
    url = jobs.start_job(bulk_jobs.undo, title=title, leads_to=url_for(".bulk_history"), saved=job.result)
    return redirect(url, 303)


def _get(object_id: int) -> MuseumObject:
    return edits.get_record_or_404(MuseumObject, object_id)


def _find_ids(words: str, status: str) -> list[int]:
    if len(words) > search.MAX_QUERY_LENGTH:
        abort(400, f"A search can have {search.MAX_QUERY_LENGTH} characters at most.")
    if "all" not in request.args:
        return _parse_ids(request.args.getlist("id"))
    if status not in ("", "draft", "public"):
        abort(400, "Only drafts and public objects can be changed together.")
    return _check_count(find_object_ids(db.get_catalogue(), words, status))


def _parse_ids(texts: list[str]) -> list[int]:
    return _check_count([int(text) for text in dict.fromkeys(texts) if re.fullmatch(_ID, text)])


def _check_count(ids: list[int]) -> list[int]:
    if len(ids) > MAX_OBJECTS:
        abort(400, f"Up to {MAX_OBJECTS:,} objects can be changed together. Narrow the search.")
    return ids


def _build_preview(change: Change, ids: list[int]) -> dict[str, Any]:
    catalogue = db.get_catalogue()
    steps = list(bulk_changes.plan(catalogue, change, ids))
    made, left = [each for each in steps if not each.problem], [each for each in steps if each.problem]
    changed = {each.object_id for each in made}
    playable = list_playable_games(catalogue, "web") if change.action == "withdraw" else []
    return {
        "title": describe_change(change),
        "seen": catalogue.latest_revision(),
        "ids": " ".join(str(each.object_id) for each in made),
        "changed": len(made),
        "same": len(ids) - len(steps),
        "examples": [(_get(each.object_id), each) for each in made[: bulk_jobs.MAX_NAMED_OBJECTS]],
        "left_count": len(left),
        "left": [(_get(each.object_id), each.problem) for each in left[: bulk_jobs.MAX_NAMED_OBJECTS]],
        "games": [each.deck.game.title for each in playable if each.deck.game.object_id in changed],
        "translations": bulk_changes.count_outdated_translations(catalogue, made),
    }


def _start(change: Change) -> ResponseReturnValue:
    """Start the job for the objects that the preview counted, whatever the search finds now."""
    if edits.is_from_before_a_restore():
        flash("A backup has been restored since that preview, so nothing was done.", "problem")
        return redirect(url_for(".listing"), 303)
    ids = _parse_ids(request.form["ids"].split())
    url = jobs.start_job(
        bulk_jobs.change,
        title=f"{describe_change(change)} ({format_count(len(ids), 'object')})",
        leads_to=url_for(".bulk_history"),
        wanted=msgspec.to_builtins(change),
        ids=ids,
        seen=edits.get_base_revision(),
    )
    return redirect(url, 303)
