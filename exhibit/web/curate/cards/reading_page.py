"""The page on which a curator accepts or corrects the words that were read from the pictures."""

import shlex
import sys

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit import resources
from exhibit.catalogue.records import Part
from exhibit.catalogue.records.fields import MAX_LINE_LENGTH, MAX_PROSE_LENGTH
from exhibit.catalogue.visibility import ShownObject
from exhibit.desk.naming.ocr import build_reading, list_pictures, read_pictures
from exhibit.scans import text_reader
from exhibit.web.curate import broken_game_warning, edits
from exhibit.web.curate.cards import naming_helpers
from exhibit.web.curate.cards.part_edits import save_part
from exhibit.web.curate.forms import clean_text

_MAX_LENGTHS = {"title": MAX_LINE_LENGTH, "inscriptions": MAX_PROSE_LENGTH}


def start_reading(object_id: int) -> ResponseReturnValue:
    if not text_reader.is_installed():
        return redirect(url_for(".reading", object_id=object_id), 303)
    return naming_helpers.start_or_join_job(read_pictures, object_id, "Reading the pictures of", ".reading")


def reading(object_id: int) -> ResponseReturnValue:
    shown, problems = naming_helpers.get_shown_or_404(object_id), {}
    job = naming_helpers.find_job(read_pictures, object_id)
    if request.method == "POST":
        parts = naming_helpers.list_submitted_parts(object_id)
        problems = _validate(parts)
        if not problems and not broken_game_warning.is_going_back():
            return _save(shown, parts)
    elif job and not job.is_finished:
        return naming_helpers.redirect_to_job(job)
    page = render_template(
        "curate/cards/reading.html",
        item=shown.item,
        reading=build_reading(shown, job.result) if job and job.state == "done" else None,
        picture_count=len(list_pictures(shown)),
        is_installed=text_reader.is_installed(),
        checkout=resources.CHECKOUT,
        python=f'"{sys.executable}"' if sys.platform == "win32" else shlex.quote(sys.executable),
        problems=problems,
    )
    return page, 422 if problems else 200


def _parse_values(part: Part) -> dict[str, str]:
    names = ["title"] if "titles_only" in request.form else list(_MAX_LENGTHS)
    controls = {name: f"{name}-{part.id}" for name in names}
    return {name: clean_text(request.form[key]) for name, key in controls.items() if key in request.form}


def _validate(parts: list[Part]) -> dict[str, str]:
    problems: dict[str, str] = {}
    for part in parts:
        for name, text in _parse_values(part).items():
            label = f"The {name} of “{part.title[:80]}”"
            naming_helpers.check_length(problems, f"{name}-{part.id}", label, text, _MAX_LENGTHS[name])
    transcription = clean_text(request.form.get("transcription"))
    naming_helpers.check_length(
        problems, "transcription", "The transcription", transcription, MAX_PROSE_LENGTH
    )
    return problems


def _save(shown: ShownObject, parts: list[Part]) -> ResponseReturnValue:
    item, is_titles_only = shown.item, "titles_only" in request.form
    drawn = {each.part.id for each in shown.parts if (front := each.picture("front")) and front.scan.stand_in}
    with naming_helpers.begin_naming(item) as edit:
        for part in parts:
            saved = save_part(edit, part, **_parse_values(part))
            is_ours = "title" in part.supplied or not part.title
            if part.id in drawn and is_ours and saved.title and "title" not in saved.supplied:
                edit.save(replace(saved, supplied=(*saved.supplied, "title")))  # a stand-in is no source
        if "transcription" in request.form and not is_titles_only:
            edits.save_changes(edit, item, transcription=clean_text(request.form["transcription"]))
    return naming_helpers.finish_naming(
        edit, item, "Saved the titles." if is_titles_only else "Saved the words."
    )
