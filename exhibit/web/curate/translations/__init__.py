"""Views for translating an object's text, and for choosing which languages visitors are offered."""

from math import ceil

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import record_translations, settings
from exhibit.catalogue.record_translations import Languages
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.store import Catalogue
from exhibit.web import db
from exhibit.web.curate import auth, edits
from exhibit.web.curate.template_context import get_page_number
from exhibit.web.curate.translations import form_fields
from exhibit.web.curate.translations.form_fields import TranslationField
from exhibit.web.i18n import language

blueprint = Blueprint("translations", __name__)

FIELDS_PER_PAGE = 300


@blueprint.route("/objects/<int:object_id>/translations", methods=["GET", "POST"])
def page(object_id: int) -> ResponseReturnValue:
    item = edits.get_record_or_404(MuseumObject, object_id)
    by_language = _build_object_fields(db.get_catalogue(), item)
    changed = (code for code, found in by_language.items() if any(box.state == "changed" for box in found))
    code = request.args.get("language") or next(changed, None) or next(iter(by_language), "")
    if code not in by_language:
        abort(404, "The exhibit has no such language.")
    errors = form_fields.FormErrors()
    if request.method == "POST":
        with edits.begin_edit() as edit:
            current = _build_object_fields(edit.catalogue, edit.catalogue.get(MuseumObject, item.id))[code]
            errors = form_fields.save_fields(edit, item.id, current)
        if not errors.problems:
            flash(f"The {language.get_english_name(code)} is saved.")
            return redirect(
                url_for(".page", object_id=item.id, language=code, page=request.args.get("page")), 303
            )
        by_language = _build_object_fields(
            db.get_catalogue(), edits.get_record_or_404(MuseumObject, object_id)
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
        off=settings.read(db.get_catalogue(), Languages).off,
        language=language,
        page=number,
        last=last,
    ), 422 if errors.problems else 200


@blueprint.route("/settings/languages", methods=["GET", "POST"])
@auth.require_admin
def languages() -> ResponseReturnValue:
    errors, off = form_fields.FormErrors(), [*settings.read(db.get_catalogue(), Languages).off]
    if request.method == "POST":
        off = [code for code in language.list_other_languages() if code not in request.form.getlist("on")]
        with edits.begin_edit() as edit:
            errors = form_fields.save_fields(edit, None, _build_kiosk_fields(edit.catalogue))
            if not errors.problems:
                edits.save_settings(edit, Languages, off=off)
        if not errors.problems:
            flash("The languages are saved. The kiosk takes them up when it next returns to its home screen.")
            return redirect(url_for(".languages"), 303)
    return render_template(
        "curate/translations/languages.html",
        boxes=_build_kiosk_fields(db.get_catalogue()),
        refused=errors,
        off=off,
        language=language,
    ), 422 if errors.problems else 200


def _build_object_fields(catalogue: Catalogue, item: MuseumObject) -> dict[str, list[TranslationField]]:
    """Return an object's translation fields, by language code."""
    passages = record_translations.list_object_passages(catalogue, item)
    return {
        code: form_fields.build_fields(catalogue, item.id, passages, code)
        for code in language.list_other_languages()
    }


def _build_kiosk_fields(catalogue: Catalogue) -> list[TranslationField]:
    """Return the translation fields for the kiosk's own text, in every language."""
    passages = record_translations.list_kiosk_passages(catalogue)
    return [
        box
        for code in language.list_other_languages()
        for box in form_fields.build_fields(catalogue, None, passages, code)
    ]
