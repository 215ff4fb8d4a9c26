"""The warning that a change to the English text has made translations outdated."""

from flask import flash, url_for
from markupsafe import Markup

from exhibit.catalogue.records import Translation
from exhibit.catalogue.translating import TERM
from exhibit.gallery.sets import named
from exhibit.web import labels, language
from exhibit.web.curate import wording

_LONGEST_QUOTED = 40


def warn_of(outdated: list[Translation]) -> None:
    """Flash one warning that names the outdated translations and links to their page."""
    known = [each for each in outdated if each.language in language.others()]
    if not known:
        return
    languages = named(sorted({language.english_name(each.language) for each in known}))
    passages = named(list(dict.fromkeys(map(_name, known))))
    first = known[0]
    url = (
        url_for("curate.translations.page", object_id=first.object_id, language=first.language)
        if first.object_id
        else url_for("curate.translations.languages")
    )
    message = Markup(
        "This outdates the {} for {}. Visitors will read the English there until you"
        ' <a href="{}">update the translations</a>.'
    )
    flash(message.format(languages, passages, url), "warning")


def _name(translation: Translation) -> str:
    quoted = f"“{labels.shortened(translation.english, _LONGEST_QUOTED)}”"
    if translation.field.startswith(f"{TERM}:") or translation.field == "title":
        return quoted
    return f"“{wording.field_name(translation.field)}”"
