"""Bring each language's .po file up to date with the English in the code, or start a new language."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.records.fields import list_fact_fields
from exhibit.catalogue.records.relations import RELATION_KINDS
from exhibit.catalogue.records.rights import RIGHTS_STATEMENTS
from exhibit.web.labels import PART_NOTE_FIELDS

ROOT = Path(__file__).resolve().parents[1]
LANGUAGES = ROOT / "exhibit" / "languages"
# Only programs read these, and they have one address each.
_ALWAYS_ENGLISH = ("iiif", "linked_art.py")
_NEVER_TRANSLATED = ("api", "curate", "oai")


def english() -> Catalog:
    """Every message that a visitor may meet. Each names its files, but not its lines, which keep moving."""
    found = Catalog()
    for method, path in _sources():
        for _line, message, _comments, context in extract_from_file(method, path):
            found.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    for kind in (MuseumObject, Part):
        for field in list_fact_fields(kind):
            if kind is MuseumObject or field.name in PART_NOTE_FIELDS:
                found.add(field.public_label, locations=[(f"{kind.__module__.replace('.', '/')}.py", 0)])
    for module, names in (
        ("rights", [each.name for each in RIGHTS_STATEMENTS.values()]),
        ("relations", [label for label, _inverse in RELATION_KINDS.values()]),
    ):
        for name in names:
            found.add(name, locations=[(f"exhibit/catalogue/records/{module}.py", 0)])
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, locale=path.stem)


def update(path: Path, wanted: Catalog) -> int:
    """Returns how many messages are still to be translated."""
    known = read(path) if path.exists() else _new(path.stem)
    created = known.creation_date
    known.update(wanted, no_fuzzy_matching=True)
    known.creation_date = created
    with path.open("wb") as file:
        pofile.write_po(file, known, width=0, ignore_obsolete=True, include_lineno=False, sort_by_file=True)
    return len(untranslated(known))


def untranslated(known: Catalog) -> list[str]:
    return [
        forms(message.id)[0]
        for message in known
        if message.id and (message.fuzzy or not all(forms(message.string or "")))
    ]


def forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _new(code: str) -> Catalog:
    heading = f"# {Locale.parse(code).english_name} for visitors. docs/languages.md says how to work on it."
    return Catalog(
        code,
        header_comment=heading,
        project="Exhibit",
        version="",
        fuzzy=False,
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
    )


def _sources() -> Iterator[tuple[str, Path]]:
    for method, folder, pattern in (("python", "exhibit/web", "*.py"), ("jinja2", "templates", "*.html")):
        for path in sorted((ROOT / folder).rglob(pattern)):
            if path.relative_to(ROOT / folder).parts[0] not in (*_ALWAYS_ENGLISH, *_NEVER_TRANSLATED):
                yield method, path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    parser.add_argument("new", nargs="*", help="the code of a language to start, such as cy or pt_BR")
    try:
        new = [LANGUAGES / f"{Locale.parse(code)}.po" for code in parser.parse_args().new]
    except (UnknownLocaleError, ValueError):
        parser.error("Give a language by its code, such as cy or pt_BR.")
    wanted = english()
    for path in sorted({*LANGUAGES.glob("*.po"), *new}):
        print(f"{path.relative_to(ROOT)}: {update(path, wanted)} of {len(wanted)} still to translate")


if __name__ == "__main__":
    main()
