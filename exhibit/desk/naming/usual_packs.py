"""The usual suits, ranks and members of a family, read from the data file beside this one."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

import msgspec

from exhibit.desk.scans.file_names import normalise_words

LayoutName = Literal["suits", "families"]


class Layout(NamedTuple):
    """How a pack is divided: each card is one member of one group."""

    group_trait: str
    member_trait: str
    group_heading: str
    member_heading: str
    title_form: str


LAYOUTS: dict[LayoutName, Layout] = {
    "suits": Layout("suit", "rank", "Suits", "Ranks", "{rank} of {suit}"),
    "families": Layout("family", "member", "Families", "Members", "{member} {family}"),
}


class UsualPack(msgspec.Struct, frozen=True):
    key: str
    label: str
    layout: LayoutName
    members: dict[str, str]  # the codes for each name, separated by spaces
    groups: dict[str, str] = {}


@cache
def list_usual_packs() -> list[UsualPack]:
    text = files(__package__).joinpath("usual_packs.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text)["pack"], list[UsualPack])


def find_name(names: dict[str, str], code: str) -> str:
    """Return the name that this code from a file name stands for, or blank."""
    words = normalise_words(code)
    for name, codes in names.items():
        if any(words == normalise_words(each) for each in (name, *codes.split())):
            return name
    return ""
