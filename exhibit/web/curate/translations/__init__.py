"""Views for translating an object's text, and for choosing which languages visitors are offered."""

from math import ceil

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import settings, translating
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.translating import Languages
from exhibit.web import language, stores
from exhibit.web.curate import guard, saving
from exhibit.web.curate.layout import page_number
from exhibit.web.curate.translations import boxes
from exhibit.web.curate.translations.boxes import Box

blueprint = Blueprint("translations", __name__)

BOXES_A_PAGE = 300


@blueprint.route("/objects/<int:object_id>/translations", methods=["GET", "POST"])
def page(object_id: int) -> ResponseReturnValue:
    item = saving.record_or_404(MuseumObject, object_id)
    by_language = _of_object(stores.catalogue(), item)
    changed = (code for code, found in by_language.items() if any(box.state == "changed" for box in found))
    code = request.args.get("language") or next(changed, None) or next(iter(by_language), "")
    if code not in by_language:
        abort(404, "The exhibit has no such language.")
    errors = boxes.Refused()
    if request.method == "POST":
        with saving.edit() as edit:
            current = _of_object(edit.catalogue, edit.catalogue.get(MuseumObject, item.id))[code]
            errors = boxes.save(edit, item.id, current)
        if not errors.problems:
            flash(f"The {language.english_name(code)} is saved.")
            return redirect(
                url_for(".page", object_id=item.id, language=code, page=request.args.get("page")), 303
            )
        by_language = _of_object(stores.catalogue(), saving.record_or_404(MuseumObject, object_id))
    last = max(1, ceil(len(by_language[code]) / BOXES_A_PAGE))
    number = min(page_number(), last)
    on_page = by_language[code][(number - 1) * BOXES_A_PAGE : number * BOXES_A_PAGE]
    return render_template(
        "curate/translations/object.html",
        item=item,
        code=code,
        by_language=by_language,
        boxes=[box for box in by_language[code] if box.name in errors.typed and box not in on_page] + on_page,
        refused=errors,
        off=settings.read(stores.catalogue(), Languages).off,
        language=language,
        page=number,
        last=last,
    ), 422 if errors.problems else 200


@blueprint.route("/settings/languages", methods=["GET", "POST"])
@guard.admins_only
def languages() -> ResponseReturnValue:
    errors, off = boxes.Refused(), [*settings.read(stores.catalogue(), Languages).off]
    if request.method == "POST":
        off = [code for code in language.others() if code not in request.form.getlist("on")]
        with saving.edit() as edit:
            errors = boxes.save(edit, None, _of_kiosk(edit.catalogue))
            if not errors.problems:
                saving.save_topic(edit, Languages, off=off)
        if not errors.problems:
            flash("The languages are saved. The kiosk takes them up when it next returns to its home screen.")
            return redirect(url_for(".languages"), 303)
    return render_template(
        "curate/translations/languages.html",
        boxes=_of_kiosk(stores.catalogue()),
        refused=errors,
        off=off,
        language=language,
    ), 422 if errors.problems else 200


def _of_object(catalogue: Catalogue, item: MuseumObject) -> dict[str, list[Box]]:
    """Return an object's translation fields, by language code."""
    passages = translating.passages(catalogue, item)
    return {code: boxes.boxes_for(catalogue, item.id, passages, code) for code in language.others()}


def _of_kiosk(catalogue: Catalogue) -> list[Box]:
    """Return the translation fields for the kiosk's own text, in every language."""
    passages = translating.kiosk_passages(catalogue)
    return [box for code in language.others() for box in boxes.boxes_for(catalogue, None, passages, code)]
