"""The words by which the static site finds an object or a card, and the grammar that its scripts need."""

import re
from collections.abc import Callable, Iterable, Iterator

from babel import Locale
from msgspec.structs import replace

from exhibit.catalogue.folding import APOSTROPHES, UNSPACED, find_joined_words, fold
from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.records.fields import list_fact_fields
from exhibit.catalogue.search import plurals
from exhibit.catalogue.search.words import WORD, list_words_for_and
from exhibit.catalogue.visibility import ShownObject
from exhibit.web import labels
from exhibit.web.i18n import language, localization

_UNSPACED_CHARACTER = re.compile(f"[{UNSPACED}]")
_AFTER_APOSTROPHE = re.compile(rf"(?<=\w[{APOSTROPHES}])\w\w+")
_MAX_UNSPACED_WORD = 16
_PLURAL_EXAMPLES = range(1, 102)


def list_object_texts(english: ShownObject) -> list[str]:
    """List the texts of an object and its parts, in the request's language and then in English."""
    item, parts = english.item, [each.part for each in english.parts]
    texts = [
        *_list_record_texts(localization.translate_object(item)),
        *(text for part in parts for text in _list_translated_part_texts(part)),
        *_list_record_texts(item),
        *(text for part in parts for text in _list_record_texts(part)),
    ]
    return list(dict.fromkeys(filter(None, texts)))


def join_part_words(english: Part) -> str:
    """Join a part's texts, in the request's language and in English, and their other spellings."""
    texts = [*_list_translated_part_texts(english), *_list_record_texts(english)]
    distinct = list(dict.fromkeys(filter(None, texts)))
    return " ".join([*distinct, *list_other_spellings(distinct)])


def list_other_spellings(texts: Iterable[str]) -> list[str]:
    """List the words that the live site would find in these texts, and a browser's search would not."""
    return list(dict.fromkeys(word for text in texts for word in _list_spellings(text)))


def describe_grammar() -> dict[str, object]:
    code = language.get_language()
    return {
        "endings": plurals.list_endings(code),
        "exceptions": plurals.NOT_PLURAL,
        "minLength": plurals.MIN_LENGTH,
        "and": list_words_for_and(code),
    }


def list_plural_forms(format_message: Callable[[int], str]) -> dict[str, str]:
    """Return a message's form for each of the language's plural categories, as `Intl` names them."""
    find_category = Locale.parse(language.get_locale()).plural_form
    return {find_category(number): format_message(number) for number in _PLURAL_EXAMPLES}


def _list_translated_part_texts(english: Part) -> Iterator[str]:
    part = localization.translate_part(english)
    traits = {name: localization.translate_term(part.object_id, value) for name, value in part.traits.items()}
    return _list_record_texts(replace(part, traits=traits))


def _list_record_texts(record: MuseumObject | Part) -> Iterator[str]:
    for field in (each for each in list_fact_fields(type(record)) if each.is_indexed):
        value = getattr(record, field.name)
        if isinstance(record, Part) and field.name == "title":
            yield labels.format_part_title(record) if value else ""
        elif field.name == "makers":
            yield from (maker.name for maker in value)
        else:
            yield from (
                value.values() if isinstance(value, dict) else [value] if field.shape == "text" else value
            )


def _list_spellings(text: str) -> Iterator[str]:
    yield from (word for _start, _end, word in find_joined_words(text))
    yield from map(fold, _AFTER_APOSTROPHE.findall(text))  # as in "l’enfant"
    for word in () if text.isascii() else WORD.findall(text):
        if not word.isascii():
            yield fold(word)
        # Only the start of a word is matched, so one is made to start at each character.
        for found in _UNSPACED_CHARACTER.finditer(word):
            yield word[found.start() :][:_MAX_UNSPACED_WORD]
