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
from exhibit.web.curate.layout import get_page_number
from exhibit.web.curate.translations import boxes
from exhibit.web.curate.translations.boxes import TranslationField

blueprint = Blueprint("translations", __name__)

FIELDS_PER_PAGE = 300


@blueprint.route("/objects/<int:object_id>/translations", methods=["GET", "POST"])
def page(object_id: int) -> ResponseReturnValue:
    item = saving.get_record_or_404(MuseumObject, object_id)
    by_language = _build_object_fields(stores.get_catalogue(), item)
    changed = (code for code, found in by_language.items() if any(box.state == "changed" for box in found))
    code = request.args.get("language") or next(changed, None) or next(iter(by_language), "")
    if code not in by_language:
        abort(404, "The exhibit has no such language.")
    errors = boxes.FormErrors()
    if request.method == "POST":
        with saving.begin_edit() as edit:
            current = _build_object_fields(edit.catalogue, edit.catalogue.get(MuseumObject, item.id))[code]
            errors = boxes.save_fields(edit, item.id, current)
        if not errors.problems:
            flash(f"The {language.get_english_name(code)} is saved.")
            return redirect(
                url_for(".page", object_id=item.id, language=code, page=request.args.get("page")), 303
            )
        by_language = _build_object_fields(
            stores.get_catalogue(), saving.get_record_or_404(MuseumObject, object_id)
        )
    last = max(1, ceil(len(by_language[code]) / FIELDS_PER_PAGE))
    number = min(get_page_number(), last)
    on_page = by_language[code][(number - 1) * FIELDS_PER_PAGE : number * FIELDS_PER_PAGE]
    return render_template(
        "curate/translations/object.html",
        item=item,
        code=code,
        by_language=by_language,
        boxes=[box for box in by_language[code] if box.name in errors.typed and box not in on_page] + on_page,
        refused=errors,
        off=settings.read(stores.get_catalogue(), Languages).off,
        language=language,
        page=number,
        last=last,
    ), 422 if errors.problems else 200


@blueprint.route("/settings/languages", methods=["GET", "POST"])
@guard.require_admin
def languages() -> ResponseReturnValue:
    errors, off = boxes.FormErrors(), [*settings.read(stores.get_catalogue(), Languages).off]
    if request.method == "POST":
        off = [code for code in language.list_other_languages() if code not in request.form.getlist("on")]
        with saving.begin_edit() as edit:
            errors = boxes.save_fields(edit, None, _build_kiosk_fields(edit.catalogue))
            if not errors.problems:
                saving.save_settings(edit, Languages, off=off)
        if not errors.problems:
            flash("The languages are saved. The kiosk takes them up when it next returns to its home screen.")
            return redirect(url_for(".languages"), 303)
    return render_template(
        "curate/translations/languages.html",
        boxes=_build_kiosk_fields(stores.get_catalogue()),
        refused=errors,
        off=off,
        language=language,
    ), 422 if errors.problems else 200


def _build_object_fields(catalogue: Catalogue, item: MuseumObject) -> dict[str, list[TranslationField]]:
    """Return an object's translation fields, by language code."""
    passages = translating.list_object_passages(catalogue, item)
    return {
        code: boxes.build_fields(catalogue, item.id, passages, code)
        for code in language.list_other_languages()
    }


def _build_kiosk_fields(catalogue: Catalogue) -> list[TranslationField]:
    """Return the translation fields for the kiosk's own text, in every language."""
    passages = translating.list_kiosk_passages(catalogue)
    return [
        box
        for code in language.list_other_languages()
        for box in boxes.build_fields(catalogue, None, passages, code)
    ]
