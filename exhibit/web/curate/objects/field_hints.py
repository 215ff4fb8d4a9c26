"""Live hints and autocomplete suggestions for the object form's fields."""

import textwrap

from flask import abort, request

from exhibit.catalogue import dates, search, spellings
from exhibit.catalogue.folding import fold
from exhibit.catalogue.records.fields import MAX_PROSE_LENGTH
from exhibit.web import db, labels
from exhibit.web.curate import forms

# The size of the kiosk's label page. A browser test checks these against the real screen.
_CHARACTERS_PER_LINE = 62
_LINES_PER_PAGE = 12
_LINES_BETWEEN_PARAGRAPHS = 0.4
_MAX_SUGGESTIONS = 12


def reply(field: str) -> dict[str, object]:
    text = forms.clean_text(request.form.get("text"))[:MAX_PROSE_LENGTH]
    if field == "date":
        return {"hint": describe_parsed_years(text)}
    if field == "label":
        return {"hint": describe_label_overflow(text)}
    if field not in search.VALUE_FIELDS:
        abort(404)
    query = text[: search.MAX_QUERY_LENGTH]
    catalogue = db.get_catalogue()
    values = search.suggest_values(catalogue.db, field, query, _MAX_SUGGESTIONS)
    # A browser shows only the options whose value or label has what was typed.
    others = {
        name: spelling
        for vocabulary, names in spellings.get_respellings(catalogue.db).items()
        for spelling, name in names.items()
        if vocabulary == field and query and name not in values and fold(query) in fold(spelling)
    }
    return {"values": [*values, *others][:_MAX_SUGGESTIONS], "spellings": others}


def describe_parsed_years(date: str) -> str:
    """Return a sentence saying which years were parsed from a date, or why none were."""
    years, problem, doubt = dates.parse_date(date)
    if years == dates.NO_YEARS:
        reason = f": {problem}" if problem else ""
        return f"No year was understood{reason}. You can give the years yourself." if date else ""
    return f"Understood as {dates.describe_years(years)}{f': {doubt}' if doubt else ''}."


def describe_label_overflow(label: str) -> str:
    """Return a warning if a gallery label is too long for one kiosk page, or else an empty string."""
    paragraphs = labels.split_paragraphs(label)
    lines = sum(len(textwrap.wrap(paragraph, _CHARACTERS_PER_LINE)) for paragraph in paragraphs)
    over = lines + _LINES_BETWEEN_PARAGRAPHS * (len(paragraphs) - 1) - _LINES_PER_PAGE
    if over <= 0:
        return ""
    words = max(5, round(over * _CHARACTERS_PER_LINE / 6 / 5) * 5)
    return f"This will not fit on one page of the kiosk: it is about {words:,} words too long."
