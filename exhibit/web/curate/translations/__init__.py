"""Views for translating a record's text, and for choosing which languages visitors are offered."""

from math import ceil

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import record_translations, settings
from exhibit.catalogue.record_translations import Languages
from exhibit.catalogue.records import KINDS, MuseumObject, Record, Root, get_root
from exhibit.catalogue.store import Catalogue
from exhibit.web import db
from exhibit.web.curate import auth, edits
from exhibit.web.curate.template_context import build_translations_url, get_page_number
from exhibit.web.curate.translations import form_fields
from exhibit.web.curate.translations.form_fields import TranslationField
from exhibit.web.i18n import language

blueprint = Blueprint("translations", __name__)

FIELDS_PER_PAGE = 300


@blueprint.route("/objects/<int:object_id>/translations", methods=["GET", "POST"])
def page(object_id: int) -> ResponseReturnValue:
    return _handle_translations_page(edits.get_record_or_404(MuseumObject, object_id))


@blueprint.route(
    "/<any(stories, exhibitions, makers, terms):table>/<int:record_id>/translations", methods=["GET", "POST"]
)
def of_record(table: str, record_id: int) -> ResponseReturnValue:
    return _handle_translations_page(edits.get_record_or_404(KINDS[table], record_id))


def _handle_translations_page(item: Record) -> ResponseReturnValue:
    root = get_root(item)
    by_language = _build_fields(db.get_catalogue(), root)
    changed = (code for code, found in by_language.items() if any(box.state == "changed" for box in found))
    code = request.args.get("language") or next(changed, None) or next(iter(by_language), "")
    if code not in by_language:
        abort(404, "The exhibit has no such language.")
    errors = form_fields.FormErrors()
    if request.method == "POST":
        with edits.begin_edit() as edit:
            errors = form_fields.save_fields(edit, root, _build_fields(edit.catalogue, root)[code])
        if not errors.problems:
            flash(f"The {language.get_english_name(code)} is saved.")
            return redirect(build_translations_url(root, language=code, page=request.args.get("page")), 303)
        by_language = _build_fields(db.get_catalogue(), root)
    last = max(1, ceil(len(by_language[code]) / FIELDS_PER_PAGE))
    number = min(get_page_number(), last)
    on_page = by_language[code][(number - 1) * FIELDS_PER_PAGE : number * FIELDS_PER_PAGE]
    return render_template(
        "curate/translations/record.html",
        item=item,
        root=root,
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
    if request.method == "POST":
        off = [code for code in language.list_other_languages() if code not in request.form.getlist("on")]
        with edits.begin_edit() as edit:
            edits.save_settings(edit, Languages, off=off)
        flash("The languages are saved. The kiosk takes them up when it next returns to its home screen.")
        return redirect(url_for(".languages"), 303)
    off = [*settings.read(db.get_catalogue(), Languages).off]
    return render_template("curate/translations/languages.html", off=off, language=language)


def _build_fields(catalogue: Catalogue, root: Root) -> dict[str, list[TranslationField]]:
    """Return a record's translation fields, by language code."""
    passages = record_translations.list_passages(catalogue, catalogue.get(root.kind, root.id))
    return {
        code: form_fields.build_fields(catalogue, root, passages, code)
        for code in language.list_other_languages()
    }
