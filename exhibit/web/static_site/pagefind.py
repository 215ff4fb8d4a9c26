"""The static site's search page and Pagefind index. A browser fetches only the index chunks it needs."""

import subprocess
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath

from flask import Blueprint, render_template, request, url_for

from exhibit.catalogue import public_lists, search
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.search.words import split_words
from exhibit.catalogue.visibility import ShownObject
from exhibit.errors import ExhibitError
from exhibit.web import db, labels
from exhibit.web.browse import collection
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.i18n.language import ngettext
from exhibit.web.static_site import search_words

blueprint = Blueprint("objects", __name__)

_LANGUAGE = "und"  # undetermined, so words are matched by prefix, as on the live site, and not stemmed
# Pagefind also writes a search box of its own, which we do not use.
_UNUSED_FILE_PREFIXES = ("pagefind-ui", "pagefind-modular-ui", "pagefind-component-ui", "pagefind-highlight")
_FILTERS: dict[str, Callable[[MuseumObject], Sequence[str]]] = {
    "object_name": lambda item: [item.object_name],
    "maker": lambda item: [maker.name for maker in item.makers],
    "material": lambda item: item.materials,
    "technique": lambda item: item.techniques,
    "place": lambda item: item.places,
    "subject": lambda item: item.subjects,
}


@blueprint.get("/search")
def page() -> str:
    has_objects = public_lists.count_objects(db.get_catalogue()) > 0
    settings = {
        "index": f"{request.script_root}/{_get_folder()}/pagefind.js" if has_objects else None,
        "pageSize": search.PAGE_SIZE,
        "maxParts": collection.MAX_MATCHED_PARTS,
        "filters": list(_FILTERS),
        "grammar": search_words.describe_grammar(),
        "words": {
            "prompt": _("Type a name, a number or a few words."),
            "searching": _("Searching…"),
            "none": _("Nothing matches “%(query)s”.", query="{query}"),
            "found": search_words.list_plural_forms(
                lambda number: ngettext(
                    "%(count)s object matches “%(query)s”.",
                    "%(count)s objects match “%(query)s”.",
                    number,
                    count="{count}",
                    query="{query}",
                )
            ),
            "foundOn": _("Found on"),
            "moreParts": search_words.list_plural_forms(
                lambda number: ngettext("and %(num)d more", "and %(num)d more", number).replace(
                    str(number), "{count}"
                )
            ),
            "failed": _("The search could not be loaded. Please try again."),
        },
    }
    return render_template("static_site/search.html", settings=settings)


def _get_folder() -> str:
    """Return the folder of this language's index, which is beside its search page."""
    page_path = PurePosixPath(url_for("published.objects.page").removeprefix(f"{request.script_root}/"))
    return str(page_path.with_name("pagefind"))


class PagefindIndex:
    """Collects a short HTML document for each object in a temporary folder, for Pagefind to index.

    It is for one language, and is made and filled in requests that have that language.
    """

    def __init__(self, scratch: Path) -> None:
        self._documents, self._output = scratch / "documents", scratch / "index"
        self._documents.mkdir()
        self._folder = _get_folder()

    def add(self, english: ShownObject) -> None:
        shown = localization.translate_shown_object(english)
        item, picture = shown.item, next(iter(shown.cover_pictures()), None)
        cautions = {
            _("a reconstruction, not a museum object"): item.is_reconstruction,
            _("our drawing"): shown.has_stand_in_cover and not item.is_reconstruction,
        }
        texts = search_words.list_object_texts(english)
        titles = dict.fromkeys(game.title for game in (*shown.games, *english.games))
        games = [title for title in titles if title not in texts]
        document = render_template(
            "static_site/entry.html",
            item=item,
            picture=picture,
            number_words=" ".join(split_words(item.number)),
            cautions=[caution for caution, applies in cautions.items() if applies],
            filters={name: values_of(english.item) for name, values_of in _FILTERS.items()},
            texts=texts,
            games=games,
            parts=_describe_parts(english, shown),
            spellings=" ".join(search_words.list_other_spellings([*texts, *games])),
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
                yield f"{self._folder}/{path.relative_to(self._output).as_posix()}", path.read_bytes()


def _describe_parts(english: ShownObject, shown: ShownObject) -> list[dict[str, str]]:
    """Return each part's name, address and words, from which the search page picks those that match."""
    return [
        {
            "name": labels.format_part_title(translated.part),
            "url": url_for("browse.object.part", slug=english.item.slug, part=each.part.slug),
            "text": search_words.join_part_words(each.part),
        }
        for each, translated in zip(english.parts, shown.parts, strict=True)
    ]


def _find_pagefind() -> Path:
    from pagefind_bin import get_executable  # type: ignore[import-untyped]

    return Path(get_executable())
