"""Translate records into the request's language, for display only. Game logic uses the English."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from flask import Blueprint, current_app, g
from markupsafe import Markup
from msgspec.structs import replace

from exhibit.catalogue import record_translations, search_index
from exhibit.catalogue.record_translations import Passage
from exhibit.catalogue.records import MuseumObject, Part, PictureView, Record, Root, Scan, get_root
from exhibit.catalogue.records.fields import list_fact_fields
from exhibit.catalogue.visibility import Picture, ShownObject, ShownPart
from exhibit.gallery.deck import Card, Deck, PlayableGame
from exhibit.gallery.exhibitions import Offer, ShownEntry, ShownExhibition
from exhibit.gallery.stories import ShownDetail, ShownStep, ShownStory
from exhibit.web import db, labels
from exhibit.web.i18n import language
from exhibit.web.i18n.language import ENGLISH
from exhibit.web.i18n.language import gettext as _

blueprint = Blueprint("localization", __name__)

Translatable = TypeVar("Translatable", bound=Record)

_NO_ATTRIBUTE = Markup()


@dataclass
class _RequestState:
    """One request's cached translations, its untranslated texts, and whose translations it used."""

    found: dict[Root, dict[record_translations.Key, record_translations.Translated]] = field(
        default_factory=dict
    )
    objects: dict[int, tuple[ShownObject, ShownObject]] = field(default_factory=dict)  # English first
    in_english: set[str] = field(default_factory=set)
    by_model: bool = False
    by_curator: bool = False


def translate_shown_object(english: ShownObject) -> ShownObject:
    """Translate an object, its parts, pictures and games. Traits stay in English, so cards still match."""
    if language.get_language() == ENGLISH:
        return english
    # An exhibition meets the same pack in each of its games and stories.
    known, key = _get_request_state().objects, english.item.id
    if key not in known or known[key][0] != english:
        known[key] = english, _translate_shown_object(english)
    return known[key][1]


def _translate_shown_object(english: ShownObject) -> ShownObject:
    owner = get_root(english.item)
    # Cards share their backs and their sets' names.
    translate_scan = cache(lambda scan: _translate_record(owner, scan))
    translate_set_name = cache(lambda name: _translate_set_name(owner.id, name))

    def placed(pictures: list[tuple[PictureView, Picture]]) -> list[tuple[PictureView, Picture]]:
        return [(view, replace(each, scan=translate_scan(each.scan))) for view, each in pictures]

    parts = [
        ShownPart(
            translate_part(each.part),
            each.set_name and translate_set_name(each.set_name),
            placed(each.pictures),
        )
        for each in english.parts
    ]
    games = [_translate_record(owner, game) for game in english.games]
    return ShownObject(translate_object(english.item), placed(english.own_pictures), parts, games)


def translate_object(english: MuseumObject) -> MuseumObject:
    if language.get_language() == ENGLISH:
        return english
    _mark_verbatim_fields(english)
    lists = {
        name: tuple(translate_term(english.id, entry) for entry in getattr(english, name))
        for name in record_translations.TERM_LISTS
    }
    return replace(
        translate_record(english),
        makers=tuple(replace(maker, role=translate_term(english.id, maker.role)) for maker in english.makers),
        measured_values=tuple(
            replace(each, part=translate_term(english.id, each.part)) for each in english.measured_values
        ),
        **lists,
    )


def translate_part(english: Part) -> Part:
    if language.get_language() == ENGLISH:
        return english
    _mark_verbatim_fields(english)
    return translate_record(english)


def translate_deck(english: Deck) -> Deck:
    if language.get_language() == ENGLISH:
        return english
    owner = get_root(english.game)

    def picture(each: Picture | None) -> Picture | None:
        return each and replace(each, scan=_translate_record(owner, each.scan))

    def card(each: Card) -> Card:
        title = _translate_passage(owner, Passage(Part.table, each.part_id, "title", each.title))
        return replace(each, title=title, picture=picture(each.picture))

    cards = tuple(map(card, english.cards))
    # A card that lacks the game's traits gives its own name to its set.
    titles = {
        (original.set, original.title): translation.title
        for original, translation in zip(english.cards, cards, strict=True)
    }
    names = tuple(
        titles.get((number, name), name) if (new := _translate_set_name(owner.id, name)) == name else new
        for number, name in enumerate(english.set_names)
    )
    return Deck(_translate_record(owner, english.game), cards, names, picture(english.back))


def translate_playable(english: PlayableGame) -> PlayableGame:
    return PlayableGame(translate_shown_object(english.shown), translate_deck(english.deck))


def translate_term(object_id: int, english: str) -> str:
    return _translate_passage(
        Root(MuseumObject, object_id), record_translations.make_term_passage(object_id, english)
    )


def translate_record(english: Translatable) -> Translatable:
    """Translate the text of one record, such as a fact, a page or an exhibition."""
    return _translate_record(get_root(english), english)


def translate_picture(english: Picture) -> Picture:
    return replace(english, scan=_translate_record(Root(Scan, english.scan.id), english.scan))


def translate_story(english: ShownStory) -> ShownStory:
    if language.get_language() == ENGLISH:
        return english

    def detail(each: ShownDetail) -> ShownDetail:
        part = each.part and translate_part(each.part)
        return ShownDetail(each.detail, translate_object(each.item), part, translate_picture(each.picture))

    return ShownStory(
        translate_record(english.story),
        [ShownStep(translate_record(each.step), [*map(detail, each.details)]) for each in english.steps],
        [*map(translate_shown_object, english.objects)],
        [*map(translate_picture, english.cover)],
    )


def translate_exhibition(english: ShownExhibition) -> ShownExhibition:
    def offer(each: Offer) -> Offer:
        if isinstance(each, PlayableGame):
            return translate_playable(each)
        return translate_story(each) if isinstance(each, ShownStory) else translate_shown_object(each)

    return ShownExhibition(
        translate_record(english.exhibition),
        [ShownEntry(offer(each.offer), each.featured) for each in english.entries],
        [*map(translate_record, english.pages)],
        [*map(translate_picture, english.cover)],
    )


def translate_shared_value(english: str) -> str:
    """Translate a value that objects share, such as a material, using any one object's translation."""
    return _get_shared_translations().get(english, english)


@blueprint.app_template_global("translation_notice")
def get_translation_notice() -> str:
    """Return a notice if this request has used a model translation that no curator has checked."""
    state = _get_request_state()
    if state.by_model and state.by_curator:
        return _("Partly translated from English by a computer model.")
    return _("Translated from English by a computer model.") if state.by_model else ""


@blueprint.app_template_filter("lang")
def format_lang_attribute(text: str) -> Markup:
    """Return a `lang` attribute for untranslated text, so that screen readers pronounce it as English."""
    if language.get_language() != ENGLISH and _get_request_state().in_english.intersection(
        labels.split_paragraphs(text.removeprefix("[").removesuffix("]"))
    ):
        return Markup(' lang="{}"').format(language.get_html_tag(ENGLISH))
    return _NO_ATTRIBUTE


def _translate_record(owner: Root, english: Translatable) -> Translatable:
    return replace(
        english,
        **{
            each.field: _translate_passage(owner, each)
            for each in record_translations.list_record_passages(english)
        },
    )


def _translate_set_name(owner: int, english: str) -> str:
    """Translate a set's name, whole or else in pieces: matching on several traits joins them with commas."""
    whole = translate_term(owner, english)
    return (
        whole if whole != english else ", ".join(translate_term(owner, each) for each in english.split(", "))
    )


def _translate_passage(owner: Root, passage: Passage) -> str:
    """Return the passage's translation, or its English if the translation is missing or out of date."""
    code, state = language.get_language(), _get_request_state()
    if code == ENGLISH:
        return passage.english
    if owner not in state.found:
        state.found[owner] = record_translations.get_for_display(db.get_catalogue(), owner, code)
    found = state.found[owner].get(passage.key)
    if found and found.english == passage.english:
        state.by_model |= bool(found.by_model)
        state.by_curator |= not found.by_model
        return found.text
    if any(character.isalpha() for character in passage.english):
        _mark_untranslated([passage.english])
    return passage.english


def _mark_verbatim_fields(record: Record) -> None:
    """Mark as English the public text that is never translated, such as an inscription."""
    for each in list_fact_fields(type(record)):
        if not each.translatable and each.shape in ("text", "list") and each.name != "number":
            value = getattr(record, each.name)
            _mark_untranslated([value] if each.shape == "text" else ["; ".join(value), *value])


def _mark_untranslated(texts: Iterable[str]) -> None:
    _get_request_state().in_english.update(
        paragraph for text in texts if text for paragraph in labels.split_paragraphs(text)
    )


def _get_request_state() -> _RequestState:
    if "translation_state" not in g:
        g.translation_state = _RequestState()
    state: _RequestState = g.translation_state
    return state


def _get_shared_translations() -> dict[str, str]:
    """Return shared values' translations, by their English. Slow, so cached until the catalogue changes."""
    code = language.get_language()
    if code == ENGLISH:
        return {}
    if "public_names" not in g:
        version, key = search_index.get_public_version(db.get_catalogue().db), f"public names {code}"
        cached = current_app.extensions.get(key)
        if cached is None or cached[0] != version:
            cached = current_app.extensions[key] = (
                version,
                record_translations.get_public_names(db.get_catalogue(), code),
            )
        g.public_names = cached[1]
    names: dict[str, str] = g.public_names
    return names
