"""Every language has every message, and none that the code has dropped."""

import ast
import re

import pytest

from tools import messages

FILES = sorted(messages.LANGUAGES.glob("*.po"))
HOW = "Run `python -m tools.messages`, then fill in the blanks."


@pytest.fixture(scope="module")
def english():
    return messages.english()


def blanks(text):
    return sorted(re.findall(r"%\(\w+\)[sd]|\{\w*\}|%", text))


def test_french_and_german_are_shipped():
    assert {"fr", "de"} <= {file.stem for file in FILES}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_language_is_whole_and_up_to_date(file, english):
    known = messages.read(file)
    wanted, has = ({(each.context, each.id) for each in side if each.id} for side in (english, known))
    assert wanted ^ has == set(), HOW
    assert messages.untranslated(known) == [], HOW
    for message in (each for each in known if each.id):
        sources, translations = messages.forms(message.id), messages.forms(message.string)
        assert len(translations) == (known.num_plurals if message.pluralizable else 1)
        for text in translations:
            assert blanks(text) in map(blanks, sources), text


def test_no_message_hides_from_the_extractor():
    """Before Python 3.12, it cannot see into an f-string."""
    for path in (messages.ROOT / "exhibit" / "web").rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        inside = [each for node in nodes if isinstance(node, ast.JoinedStr) for each in ast.walk(node)]
        calls = [ast.unparse(each.func) for each in inside if isinstance(each, ast.Call)]
        assert {"_", "ngettext", "pgettext"}.isdisjoint(calls), path


def test_the_tool_starts_a_language_and_keeps_what_was_translated(tmp_path, english):
    welsh = tmp_path / "cy.po"
    assert messages.update(welsh, english) == len(english)
    written = welsh.read_text(encoding="utf-8").replace('"Help"\nmsgstr ""', '"Help"\nmsgstr "Cymorth"')
    welsh.write_text(written, encoding="utf-8")
    assert messages.update(welsh, english) == len(english) - 1
    assert messages.read(welsh)["Help"].string == "Cymorth"
