"""The static site's search page and Pagefind index. A browser fetches only the index chunks it needs."""

import re
import subprocess
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from flask import Blueprint, render_template, request, url_for

from exhibit.catalogue import public_lists, search
from exhibit.catalogue.folding import UNSPACED, find_joined_words, fold
from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.records.fields import list_fact_fields
from exhibit.catalogue.search import plurals
from exhibit.catalogue.search.words import WORD, split_words
from exhibit.catalogue.visibility import ShownObject
from exhibit.errors import ExhibitError
from exhibit.web import db, labels
from exhibit.web.i18n.language import gettext as _

blueprint = Blueprint("published", __name__)

_LANGUAGE = "und"  # undetermined, so words are matched by prefix, as on the live site, and not stemmed
_UNSPACED_CHARACTER = re.compile(f"[{UNSPACED}]")
_MAX_UNSPACED_WORD = 16
_FOLDER = "search/pagefind"
# Pagefind also writes a search box of its own, which we do not use.
_UNUSED_FILE_PREFIXES = ("pagefind-ui", "pagefind-modular-ui", "pagefind-component-ui", "pagefind-highlight")
_FILTERS: dict[str, Callable[[MuseumObject], Sequence[str]]] = {
    "object_name": lambda item: [item.object_name],
    "maker": lambda item: [maker.name for maker in item.makers],
    "material": lambda item: item.materials,
    "technique": lambda item: [item.technique],
    "place": lambda item: [item.place],
}


@blueprint.get("/search", endpoint="search")
def page() -> str:
    has_objects = public_lists.count_objects(db.get_catalogue()) > 0
    settings = {
        "index": f"{request.script_root}/{_FOLDER}/pagefind.js" if has_objects else None,
        "pageSize": search.PAGE_SIZE,
        "filters": list(_FILTERS),
        "plurals": {
            "endings": plurals.list_endings(plurals.ENGLISH),
            "exceptions": plurals.NOT_PLURAL,
            "minLength": plurals.MIN_LENGTH,
        },
        "words": {
            "prompt": _("Type a name, a number or a few words."),
            "searching": _("Searching…"),
            "none": _("Nothing matches “{query}”."),
            "one": _("1 object matches “{query}”."),
            "many": _("{count} objects match “{query}”."),
            "failed": _("The search could not be loaded. Please try again."),
        },
    }
    return render_template("static_site/search.html", settings=settings)


class PagefindIndex:
    """Collects a short HTML document for each object in a temporary folder, for Pagefind to index."""

    def __init__(self, scratch: Path) -> None:
        self._documents, self._output = scratch / "documents", scratch / "index"
        self._documents.mkdir()

    def add(self, shown: ShownObject) -> None:
        item, picture = shown.item, next(iter(shown.cover_pictures()), None)
        cautions = {
            _("a reconstruction, not a museum object"): item.is_reconstruction,
            _("our drawing"): shown.has_stand_in_cover and not item.is_reconstruction,
        }
        texts = dict.fromkeys(filter(None, _list_searchable_texts(shown)))
        games = [game.title for game in shown.games if game.title not in texts]
        document = render_template(
            "static_site/entry.html",
            item=item,
            picture=picture,
            number_words=" ".join(split_words(item.number)),
            cautions=[caution for caution, applies in cautions.items() if applies],
            filters={name: values_of(item) for name, values_of in _FILTERS.items()},
            texts=texts,
            games=games,
            spellings=" ".join(dict.fromkeys(_list_other_spellings([*texts, *games]))),
        )
        # Pagefind derives a result's URL from its document's path.
        path = self._documents / url_for("browse.object.page", slug=item.slug).lstrip("/")
        path.parent.mkdir(parents=True)
        path.write_text(document, encoding="utf-8", errors="replace")

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Run Pagefind, and yield the path and content of each file to publish."""
        if not any(self._documents.iterdir()):
            return
        options: list[str | Path] = [
            "--site",
            self._documents,
            "--output-path",
            self._output,
            "--force-language",
            _LANGUAGE,
        ]
        # Set `cwd`, because Pagefind reads options from any pagefind.toml in its working directory.
        result = subprocess.run(
            [_find_pagefind(), *options, "--keep-index-url"],
            cwd=self._documents,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if result.returncode:
            cause = " ".join(result.stderr.split())[:200] or "perhaps there is too little memory"
            raise ExhibitError(f"The search index could not be made ({cause}).")
        for path in sorted(self._output.rglob("*")):
            if path.is_file() and not path.name.startswith(_UNUSED_FILE_PREFIXES):
                yield f"{_FOLDER}/{path.relative_to(self._output).as_posix()}", path.read_bytes()


def _list_searchable_texts(shown: ShownObject) -> Iterator[str]:
    for record in (shown.item, *(each.part for each in shown.parts)):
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


def _list_other_spellings(texts: Iterable[str]) -> Iterator[str]:
    """Yield the words that the live site would find in these texts, and Pagefind would not."""
    for text in texts:
        yield from (word for _start, _end, word in find_joined_words(text))
        for word in () if text.isascii() else WORD.findall(text):
            if not word.isascii():
                yield fold(word)
            # Pagefind matches only the start of a word, so one is made to start at each character.
            for found in _UNSPACED_CHARACTER.finditer(word):
                yield word[found.start() :][:_MAX_UNSPACED_WORD]


def _find_pagefind() -> Path:
    from pagefind_bin import get_executable  # type: ignore[import-untyped]

    return Path(get_executable())
