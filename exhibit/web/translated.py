"""Translate records into the request's language, for display only. Game logic uses the English."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from flask import Blueprint, current_app, g
from markupsafe import Markup
from msgspec.structs import replace

from exhibit.catalogue import search, search_index, settings, translating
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
    """One request's cached translations, its untranslated texts, and whether it used a model's."""

    found: dict[int | None, dict[translating.Key, translating.Translated]] = field(default_factory=dict)
    in_english: set[str] = field(default_factory=set)
    by_model: bool = False


def shown(english: ShownObject) -> ShownObject:
    """Translate an object, its parts, pictures and games. Traits stay in English, so cards still match."""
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
    titles = {
        (original.set, original.title): translation.title
        for original, translation in zip(english.cards, cards, strict=True)
    }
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
    texts = {passage.field: _text(None, passage) for passage in translating.kiosk_passages(catalogue)}
    return replace(settings.read(catalogue, KioskMenus), **texts)


def name(english: str) -> str:
    """Translate a value that objects share, such as a material, using any one object's translation."""
    return _public_names().get(english, english)


def english_query(query: str) -> str | None:
    """Return the English of the shortest translated name that matches each query word as a prefix."""
    query_words = words_of(query)
    found = [
        (len(words), len(text), english)
        for english, text in (_public_names() if query_words else {}).items()
        if (words := words_of(text))
        and all(any(word.startswith(prefix) for word in words) for prefix in query_words)
    ]
    return min(found)[2][: search.LONGEST_QUERY] if found else None


@blueprint.app_template_global("translation_notice")
def notice() -> str:
    """Return a notice if this request has used a model translation that no curator has checked."""
    return _("Translated from English by a computer model.") if _reading().by_model else ""


@blueprint.app_template_filter("lang")
def lang(text: str) -> Markup:
    """Return a `lang` attribute for untranslated text, so that screen readers pronounce it as English."""
    if language.code() != ENGLISH and _reading().in_english.intersection(
        labels.paragraphs(text.removeprefix("[").removesuffix("]"))
    ):
        return Markup(' lang="{}"').format(language.tag(ENGLISH))
    return _NO_ATTRIBUTE


def _record(owner: int, english: Worded) -> Worded:
    return replace(english, **{each.field: _text(owner, each) for each in translating.passages_of(english)})


def _set_name(owner: int, english: str) -> str:
    """Translate a set's name, whole or else in pieces: matching on several traits joins them with commas."""
    whole = term(owner, english)
    return whole if whole != english else ", ".join(term(owner, each) for each in english.split(", "))


def _text(owner: int | None, passage: Passage) -> str:
    """Return the passage's translation, or its English if the translation is missing or out of date."""
    code, state = language.code(), _reading()
    if code == ENGLISH:
        return passage.english
    if owner not in state.found:
        state.found[owner] = translating.for_showing(stores.catalogue(), owner, code)
    found = state.found[owner].get(passage.key)
    if found and found.english == passage.english:
        state.by_model |= bool(found.by_model)
        return found.text
    if any(character.isalpha() for character in passage.english):
        _left_in_english([passage.english])
    return passage.english


def _left_in_english(texts: Iterable[str]) -> None:
    _reading().in_english.update(paragraph for text in texts if text for paragraph in labels.paragraphs(text))


def _reading() -> _Reading:
    if "translation_state" not in g:
        g.translation_state = _Reading()
    state: _Reading = g.translation_state
    return state


def _public_names() -> dict[str, str]:
    """Return shared values' translations, by their English. Slow, so cached until the catalogue changes."""
    code = language.code()
    if code == ENGLISH:
        return {}
    if "public_names" not in g:
        version, key = search_index.edition(stores.catalogue().db), f"public names {code}"
        cached = current_app.extensions.get(key)
        if cached is None or cached[0] != version:
            cached = current_app.extensions[key] = version, translating.public_names(stores.catalogue(), code)
        g.public_names = cached[1]
    names: dict[str, str] = g.public_names
    return names
