"""Highlight search terms, and pick snippets that show why an object matched."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup, escape

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.catalogue.records.fields import list_fact_fields
from exhibit.catalogue.search.matcher import SHARED_FIELDS
from exhibit.catalogue.search.words import Term, locate_terms
from exhibit.web import db, labels
from exhibit.web.i18n import language, localization
from exhibit.web.i18n.language import gettext as _

_SNIPPET_CHARACTERS = 220
_LEAD_IN_CHARACTERS = 60
_MAX_SNIPPETS = 2


@dataclass(frozen=True)
class Snippet:
    label: str
    text: Markup
    language_tag: str


@dataclass(frozen=True)
class _Passage:
    label: str
    text: str  # in the reader's language, if it has been translated
    english: str


def highlight(text: str, terms: tuple[Term, ...]) -> Markup:
    """Escape the text and wrap each match in <mark>."""
    pieces, done = [], 0
    for start, end, _term in locate_terms(text, terms):
        if end > done:
            start = max(start, done)
            pieces += [escape(text[done:start]), Markup("<mark>{}</mark>").format(text[start:end])]
            done = end
    return Markup().join([*pieces, text[done:]])


def quote_match(text: str, terms: tuple[Term, ...]) -> Markup:
    """Return the text around its first match, or else its beginning, highlighted."""
    offset = next((start for start, _end, _term in locate_terms(text, terms)), 0)
    return highlight(_cut_excerpt(text, offset), terms)


def build_snippets(
    item: MuseumObject, parts: list[Part], terms: tuple[Term, ...], visible_text: str
) -> list[Snippet]:
    """Return the fewest excerpts that cover the search terms not already in `visible_text`.

    The records are given in English, and quoted in the reader's language where they are translated.
    """
    unseen = set(terms).difference(term for _start, _end, term in locate_terms(visible_text, terms))
    if not unseen:
        return []
    passages, sought = list(_list_passages(item, parts)), tuple(unseen)
    found = [(each, each.text, locate_terms(each.text, sought)) for each in passages]
    found.sort(key=lambda each: each[0].text == each[0].english)  # of equals, the first is chosen
    in_english = tuple(replace(term, language=language.ENGLISH) for term in sought)
    as_sought = dict(zip(in_english, sought, strict=True))
    for each in passages:
        if each.text != each.english:
            matches = locate_terms(each.english, in_english)
            found.append(
                (each, each.english, [(start, end, as_sought[term]) for start, end, term in matches])
            )
    chosen: list[Snippet] = []
    while found and len(chosen) < _MAX_SNIPPETS:
        passage, text, matches = max(found, key=lambda each: len(unseen.intersection(m[2] for m in each[2])))
        starts = [start for start, _end, term in matches if term in unseen]
        if not starts:
            break
        offset = _find_best_start(starts, matches)
        # If only the English matched, quote the translation from about the same place.
        excerpt = _cut_excerpt(passage.text, offset * len(passage.text) // len(text))
        tag = language.get_html_tag(language.ENGLISH if passage.text == passage.english else None)
        chosen.append(Snippet(passage.label, highlight(excerpt, terms), tag))
        still_unseen = unseen.difference(
            term for _start, _end, term in locate_terms(_cut_excerpt(text, offset), terms)
        )
        unseen = set() if still_unseen == unseen else still_unseen
    return list(dict.fromkeys(chosen))


def _list_passages(item: MuseumObject, parts: list[Part]) -> Iterator[_Passage]:
    for game in db.get_catalogue().find(GameRecord, object_id=item.id, status="public"):
        yield _Passage(_("The game"), localization.translate_record(game).title, game.title)
    translated = localization.translate_object(item)
    for name in (field.name for field in list_fact_fields(MuseumObject) if field.is_indexed):
        if english := _format_value(value := getattr(item, name)):
            text = _format_value(getattr(translated, name))
            if text == english and name in SHARED_FIELDS:
                values = value if isinstance(value, tuple) else (value,)
                text = _format_value(tuple(map(localization.translate_shared_value, values)))
            yield _Passage(labels.get_field_label(name), text, english)
    for part in parts[:1]:
        shown = localization.translate_part(part)
        traits = (localization.translate_term(item.id, value) for value in part.traits.values())
        yield _Passage(
            labels.format_part_title(shown),
            "; ".join([*labels.list_part_notes(shown), *traits]),
            "; ".join([*labels.list_part_notes(part), *part.traits.values()]),
        )


def _format_value(value: object) -> str:
    if isinstance(value, tuple):
        return "; ".join(each if isinstance(each, str) else labels.format_maker(each) for each in value)
    return value if isinstance(value, str) else ""


def _find_best_start(starts: list[int], matches: list[tuple[int, int, Term]]) -> int:
    """Of the first few matches, return the offset that is followed closely by the most distinct terms."""
    reach = _SNIPPET_CHARACTERS - _LEAD_IN_CHARACTERS
    return max(
        starts[:20],
        key=lambda offset: len({term for start, _end, term in matches if offset <= start < offset + reach}),
    )


def _cut_excerpt(text: str, offset: int) -> str:
    """Return the text around an offset, cut between words, with an ellipsis at each cut."""
    start = max(0, min(offset - _LEAD_IN_CHARACTERS, len(text) - _SNIPPET_CHARACTERS))
    if start:
        start = text.find(" ", start, offset) + 1 or start  # some scripts have no spaces
    end = start + _SNIPPET_CHARACTERS
    if end < len(text):
        end = max(text.rfind(" ", offset + _LEAD_IN_CHARACTERS, end), 0) or end
    excerpt = labels.collapse_spaces(text[start:end])
    return ("… " if start else "") + excerpt + (" …" if end < len(text) else "")
