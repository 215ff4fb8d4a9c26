"""Find the public stories and exhibitions' pages that match a search. They are few, so they have no index."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from exhibit.catalogue.folding import fold
from exhibit.catalogue.record_translations import list_record_passages
from exhibit.catalogue.records import Page, Step, Story
from exhibit.catalogue.search.words import Term, locate_terms, parse_terms
from exhibit.gallery import exhibitions
from exhibit.web import db
from exhibit.web.browse.exhibition_links import ExhibitionLinks
from exhibit.web.browse.highlights import highlight, quote_match
from exhibit.web.browse.visit import build_visit_url
from exhibit.web.i18n import language, localization
from exhibit.web.markdown import strip_markdown

MAX_MATCHES = 4

Records = Sequence[Story | Step | Page]  # the first has the title


class ReadingMatch(NamedTuple):
    record: Story | Step | Page  # translated
    url: str
    title: Markup
    excerpt: Markup
    terms_in_title: int


def find_reading(query: str) -> list[ReadingMatch]:
    """Return those with every term, in English or the reader's language. Matching titles come first."""
    terms = parse_terms(query, language.get_language())
    if not terms:
        return []
    found = (match for records, url in _list_reading() if (match := _match(records, url, terms)))
    return sorted(found, key=lambda each: -each.terms_in_title)[:MAX_MATCHES]


def _list_reading() -> Iterator[tuple[Records, str]]:
    catalogue = db.get_catalogue()
    for story in exhibitions.list_public_stories(catalogue):
        steps = catalogue.find(Step, story_id=story.id)
        yield [story, *steps], build_visit_url("browse.story.page", slug=story.slug)
    for exhibition in exhibitions.list_open_exhibitions(catalogue):
        for page in catalogue.find(Page, with_deleted=False, exhibition_id=exhibition.id, status="public"):
            yield [page], ExhibitionLinks(exhibition).get_page_url(page)


def _match(english: Records, url: str, terms: tuple[Term, ...]) -> ReadingMatch | None:
    shown = [localization.translate_record(each) for each in english]
    marked_up = "\n\n".join(dict.fromkeys([*_list_texts(shown), *_list_texts(english)]))
    # Reading Markdown and splitting words are slow, so most texts are ruled out first.
    folded = fold(marked_up)
    if not all(any(spelling[0] in folded for spelling in term.spellings) for term in terms):
        return None
    if _count_terms(strip_markdown(marked_up), terms) < len(terms):
        return None
    title, *texts = _list_texts(shown)
    text = strip_markdown("\n\n".join(texts))
    excerpt = quote_match(max(text.split("\n\n"), key=lambda each: _count_terms(each, terms)), terms)
    return ReadingMatch(shown[0], url, highlight(title, terms), excerpt, _count_terms(title, terms))


def _list_texts(records: Records) -> list[str]:
    return [each.english for record in records for each in list_record_passages(record)]


def _count_terms(text: str, terms: tuple[Term, ...]) -> int:
    return len({term for _start, _end, term in locate_terms(text, terms)})
