"""Highlight search terms, and pick snippets that show why an object matched."""

from dataclasses import dataclass

from markupsafe import Markup, escape

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.records.fields import list_fact_fields
from exhibit.catalogue.search.words import Term, locate_terms
from exhibit.web import labels

_SNIPPET_CHARACTERS = 220
_LEAD_IN_CHARACTERS = 60
_MAX_SNIPPETS = 2


@dataclass(frozen=True)
class Snippet:
    label: str
    text: Markup


def highlight(text: str, terms: tuple[Term, ...]) -> Markup:
    """Escape the text and wrap each match in <mark>."""
    pieces, done = [], 0
    for start, end, _term in locate_terms(text, terms):
        if end > done:
            start = max(start, done)
            pieces += [escape(text[done:start]), Markup("<mark>{}</mark>").format(text[start:end])]
            done = end
    return Markup().join([*pieces, text[done:]])


def build_snippets(
    item: MuseumObject, parts: list[Part], terms: tuple[Term, ...], visible_text: str
) -> list[Snippet]:
    """Return the fewest excerpts that cover the search terms not already in `visible_text`."""
    unseen = set(terms).difference(term for *_, term in locate_terms(visible_text, terms))
    if not unseen:
        return []
    names = (field.name for field in list_fact_fields(MuseumObject) if field.is_indexed)
    passages = [(name, text) for name in names if (text := _format_value(getattr(item, name)))]
    passages += [
        ("", "; ".join([*labels.list_part_notes(part), *part.traits.values()])) for part in parts[:1]
    ]
    found = [(name, text, locate_terms(text, tuple(unseen))) for name, text in passages]
    chosen: list[Snippet] = []
    while len(chosen) < _MAX_SNIPPETS:
        name, text, matches = max(found, key=lambda each: len(unseen.intersection(t for *_, t in each[2])))
        starts = [start for start, _end, term in matches if term in unseen]
        if not starts:
            break
        passage = _cut_excerpt(text, _find_best_start(starts, matches))
        label = labels.get_field_label(name) if name else labels.format_part_title(parts[0])
        chosen.append(Snippet(label, highlight(passage, terms)))
        still_unseen = unseen.difference(term for *_, term in locate_terms(passage, terms))
        unseen = set() if still_unseen == unseen else still_unseen
    return chosen


def _format_value(value: object) -> str:
    if isinstance(value, tuple):
        return "; ".join(each if isinstance(each, str) else labels.format_maker(each) for each in value)
    return value if isinstance(value, str) else ""


def _find_best_start(starts: list[int], matches: list[tuple[int, int, Term]]) -> int:
    """Of the first few matches, return the offset that is followed closely by the most distinct terms."""
    reach = _SNIPPET_CHARACTERS - _LEAD_IN_CHARACTERS
    return max(
        starts[:20],
        key=lambda offset: len({term for start, _, term in matches if offset <= start < offset + reach}),
    )


def _cut_excerpt(text: str, offset: int) -> str:
    """Return the text around an offset, cut between words, with an ellipsis at each cut."""
    start = max(0, min(offset - _LEAD_IN_CHARACTERS, len(text) - _SNIPPET_CHARACTERS))
    if start:
        start = text.find(" ", start, offset) + 1 or offset
    end = start + _SNIPPET_CHARACTERS
    if end < len(text):
        end = max(text.rfind(" ", offset, end), 0) or end
    return ("… " if start else "") + " ".join(text[start:end].split()) + (" …" if end < len(text) else "")
