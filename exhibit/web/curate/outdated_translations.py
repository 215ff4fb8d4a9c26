"""The warning that a change to the English text has made translations outdated."""

from flask import flash
from markupsafe import Markup

from exhibit.catalogue.record_translations import TERM
from exhibit.catalogue.records import KINDS, Fact, MuseumObject, Root, Step, Translation, get_root
from exhibit.games.phrases import format_names
from exhibit.web import db, labels
from exhibit.web.curate import diffs
from exhibit.web.curate.template_context import build_translations_url
from exhibit.web.i18n import language

_MAX_QUOTE_LENGTH = 40
_MAX_NAMED = 5


def flash_warning(outdated: list[Translation]) -> None:
    """Flash one warning that names the outdated translations and links to their page."""
    known = [each for each in outdated if each.language in language.list_other_languages()]
    if not known:
        return
    languages = format_names(sorted({language.get_english_name(each.language) for each in known}))
    names = list(dict.fromkeys(map(_describe_translation, known)))
    others = [f"{len(names) - _MAX_NAMED} more"] if names[_MAX_NAMED:] else []
    passages = format_names([*names[:_MAX_NAMED], *others])
    first = known[0]
    translated = db.get_catalogue().get(KINDS[first.record_table], first.record_id)
    root = Root(MuseumObject, first.object_id) if first.object_id else get_root(translated)
    url = build_translations_url(root, language=first.language)
    message = Markup(
        "This outdates the {} for {}. Visitors will read the English there until you"
        ' <a href="{}">update the translations</a>.'
    )
    flash(message.format(languages, passages, url), "warning")


def _describe_translation(translation: Translation) -> str:
    quoted = f"“{labels.truncate(translation.english, _MAX_QUOTE_LENGTH)}”"
    is_name = translation.field.startswith(f"{TERM}:") or translation.field == "title"
    if is_name or translation.record_table == Fact.table:
        return quoted
    label = diffs.get_field_label(translation.field, translation.record_table)
    if translation.record_table == Step.table:
        step = db.get_catalogue().get(Step, translation.record_id)
        return f"the {label.lower()} of “{labels.truncate(step.title, _MAX_QUOTE_LENGTH)}”"
    return f"“{label}”"
