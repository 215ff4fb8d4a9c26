"""Promises about the project as a whole."""

import re
from pathlib import Path

import click

from exhibit.catalogue.records import MuseumObject, Part, Record
from exhibit.cli import exhibit
from exhibit.web.play.messages import get_screen_messages

ROOT = Path(__file__).resolve().parents[1]
# Cards whose names are also everyday words in code.
EVERYDAY = {"Block", "Measure", "Running", "Box"}


def read(*patterns):
    return "\n".join(path.read_text(encoding="utf-8") for each in patterns for path in ROOT.glob(each))


def commands(group, prefix=""):
    for name in group.list_commands(context := click.Context(group)):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def test_no_card_family_or_pack_is_named_in_the_code(catalogue):
    names = {part.title for part in catalogue.find(Part, kind="card")}
    names |= {part.traits["family"] for part in catalogue.find(Part) if "family" in part.traits}
    for item in catalogue.find(MuseumObject):
        names |= {item.number, item.title, *(maker.name for maker in item.makers)}
    code = read("exhibit/**/*.py", "exhibit/**/*.js", "exhibit/**/*.css", "templates/**/*.html")
    suspects = [name for name in names - EVERYDAY if name in code]
    assert [name for name in suspects if re.search(rf"\b{re.escape(name)}\b", code)] == []


def test_the_scripts_and_the_server_agree_on_the_wording(app):
    scripts = read("exhibit/static/js/**/*.js")
    with app.app_context():
        known = set(get_screen_messages())
    assert set(re.findall(r'\btranslate(?:Count)?\(\s*"(\w+)"', scripts)) <= known
    assert [
        name for name in known if f'"{name.removesuffix("One").removesuffix("None")}"' not in scripts
    ] == []


def test_every_command_and_option_has_help_and_is_in_the_manual():
    manual = read("docs/*.md")
    for name, command in commands(exhibit):
        assert command.help
        assert f"exhibit {name}" in manual
        options = [option.opts[0] for option in command.params if option.opts[0].startswith("-")]
        assert "--data" in options
        assert [option for option in options if option not in manual] == []


def test_every_field_is_in_the_manual():
    manual = read("docs/catalogue.md")
    fields = {name for kind in Record.__subclasses__() for name in kind.__struct_fields__}
    assert sorted(name for name in fields if f"`{name}`" not in manual) == []


def test_every_link_in_the_manual_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
