"""Records in the reader's language, for showing only. Matching, dealing and tables use the English."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from flask import Blueprint, current_app, g
from markupsafe import Markup
from msgspec.structs import replace

from exhibit.catalogue import search, settings, translating
from exhibit.catalogue.records import GameRecord, MuseumObject, Part, PictureView, Scan
from exhibit.catalogue.search.words import words_of
from exhibit.catalogue.settings import KioskMenus
from exhibit.catalogue.showing import Picture, ShownObject, ShownPart
from exhibit.catalogue.translating import Passage
from exhibit.gallery.deck import Card, Deck, Playable
from exhibit.web import labels, language, stores
from exhibit.web.language import ENGLISH
from exhibit.web.language import gettext as _

blueprint = Blueprint("translated", __name__)

Worded = TypeVar("Worded", MuseumObject, GameRecord, Part, Scan)

_AS_PRINTED = ("inscriptions", "makers_mark", "imprint", "transcription")
_NO_ATTRIBUTE = Markup()


@dataclass
class _Reading:
    """What one request has looked up, and what it has shown."""

    found: dict[int | None, dict[translating.Key, translating.Translated]] = field(default_factory=dict)
    in_english: set[str] = field(default_factory=set)
    by_model: bool = False


def shown(english: ShownObject) -> ShownObject:
    """A card's traits stay in English, so that it still matches the same cards."""
    if language.code() == ENGLISH:
        return english
    owner = english.item.id

    def placed(pictures: list[tuple[PictureView, Picture]]) -> list[tuple[PictureView, Picture]]:
        return [(view, replace(each, scan=_record(owner, each.scan))) for view, each in pictures]

    parts = [
        ShownPart(part(each.part), each.set_name and _set_name(owner, each.set_name), placed(each.pictures))
        for each in english.parts
    ]
    games = [_record(owner, game) for game in english.games]
    return ShownObject(item(english.item), placed(english.own_pictures), parts, games)


def item(english: MuseumObject) -> MuseumObject:
    if language.code() == ENGLISH:
        return english
    _left_in_english([*(getattr(english, name) for name in _AS_PRINTED), "; ".join(english.other_titles)])
    return replace(
        _record(english.id, english),
        makers=tuple(replace(maker, role=term(english.id, maker.role)) for maker in english.makers),
        materials=tuple(term(english.id, each) for each in english.materials),
        subjects=tuple(term(english.id, each) for each in english.subjects),
    )


def part(english: Part) -> Part:
    if language.code() == ENGLISH:
        return english
    _left_in_english([english.inscriptions])
    return _record(english.object_id, english)


def deck(english: Deck) -> Deck:
    if language.code() == ENGLISH:
        return english
    owner = english.game.object_id

    def picture(each: Picture | None) -> Picture | None:
        return each and replace(each, scan=_record(owner, each.scan))

    def card(each: Card) -> Card:
        title = _text(owner, Passage(Part.table, each.part_id, "title", each.title))
        return replace(each, title=title, picture=picture(each.picture))

    cards = tuple(map(card, english.cards))
    # A card that lacks the game's traits gives its own name to its set.
    titles = {(was.set, was.title): now.title for was, now in zip(english.cards, cards, strict=True)}
    names = tuple(
        titles.get((number, name), name) if (new := _set_name(owner, name)) == name else new
        for number, name in enumerate(english.set_names)
    )
    return Deck(_record(owner, english.game), cards, names, picture(english.back))


def playable(english: Playable) -> Playable:
    return Playable(shown(english.shown), deck(english.deck))


def term(object_id: int, english: str) -> str:
    return _text(object_id, translating.term(object_id, english))


def kiosk_menus() -> KioskMenus:
    catalogue = stores.catalogue()
    own = {passage.field: _text(None, passage) for passage in translating.kiosk_passages(catalogue)}
    return replace(settings.read(catalogue, KioskMenus), **own)


def name(english: str) -> str:
    """A value that objects share, such as a material, as one of them translates it."""
    return _public_names().get(english, english)


def english_query(query: str) -> str | None:
    """The English of the shortest translated name that has all these words, or words that start so."""
    asked = words_of(query)
    found = [
        (len(words), len(text), english)
        for english, text in (_public_names() if asked else {}).items()
        if (words := words_of(text)) and all(any(word.startswith(start) for word in words) for start in asked)
    ]
    return min(found)[2][: search.LONGEST_QUERY] if found else None


@blueprint.app_template_global("translation_notice")
def notice() -> str:
    """A sentence, if this request has looked up a translation that no curator has checked."""
    return _("Translated from English by a computer model.") if _reading().by_model else ""


@blueprint.app_template_filter()
def lang(text: str) -> Markup:
    """The attribute that has a screen reader say untranslated words as English."""
    if language.code() != ENGLISH and _reading().in_english.intersection(
        labels.paragraphs(text.removeprefix("[").removesuffix("]"))
    ):
        return Markup(' lang="{}"').format(language.tag(ENGLISH))
    return _NO_ATTRIBUTE


def _record(owner: int, english: Worded) -> Worded:
    return replace(english, **{each.field: _text(owner, each) for each in translating.passages_of(english)})


def _set_name(owner: int, english: str) -> str:
    """A game that matches on several traits joins their values with commas."""
    whole = term(owner, english)
    return whole if whole != english else ", ".join(term(owner, each) for each in english.split(", "))


def _text(owner: int | None, passage: Passage) -> str:
    code, reading = language.code(), _reading()
    if code == ENGLISH:
        return passage.english
    if owner not in reading.found:
        reading.found[owner] = translating.for_showing(stores.catalogue(), owner, code)
    found = reading.found[owner].get(passage.key)
    if found and found.english == passage.english:
        reading.by_model |= bool(found.by_model)
        return found.text
    if any(character.isalpha() for character in passage.english):
        _left_in_english([passage.english])
    return passage.english


def _left_in_english(texts: Iterable[str]) -> None:
    _reading().in_english.update(paragraph for text in texts if text for paragraph in labels.paragraphs(text))


def _reading() -> _Reading:
    if "reading" not in g:
        g.reading = _Reading()
    reading: _Reading = g.reading
    return reading


def _public_names() -> dict[str, str]:
    """Reading them all is slow, so they are remembered until the next save."""
    code = language.code()
    if code == ENGLISH:
        return {}
    if "public_names" not in g:
        edition, key = search.edition(stores.catalogue().db), f"public names {code}"
        known = current_app.extensions.get(key)
        if known is None or known[0] != edition:
            known = current_app.extensions[key] = edition, translating.public_names(stores.catalogue(), code)
        g.public_names = known[1]
    names: dict[str, str] = g.public_names
    return names
