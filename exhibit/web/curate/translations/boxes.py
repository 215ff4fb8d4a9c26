"""The boxes of a translations form. English that several records share has one box for them all."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal

from flask import flash, request
from msgspec.structs import replace

from exhibit.catalogue import translating
from exhibit.catalogue.records import GameRecord, MuseumObject, Part, Scan, Setting, Translation
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.catalogue.translating import TERM, Passage
from exhibit.web import labels
from exhibit.web.curate import forms, wording

State = Literal["changed", "missing", "by-model", "done"]

_SECTIONS = {
    MuseumObject.table: "The record",
    GameRecord.table: "Games",
    Part.table: "Cards and other parts",
    Scan.table: "Pictures",
    Setting.table: "The kiosk’s wording",
}
_MOST_QUOTED = 600
_ALWAYS_ROOM_FOR = 200  # characters in a name, however short its English


@dataclass(frozen=True)
class Box:
    language: str
    members: list[tuple[Passage, Translation | None]]  # a translation may be marked as deleted

    @property
    def passage(self) -> Passage:
        return self.members[0][0]

    @property
    def name(self) -> str:
        return f"{self.language}-{_digest(str(self.passage.key))}"

    @property
    def section(self) -> str:
        return (
            "Pairs, families and other terms" if self.passage.kind == TERM else _SECTIONS[self.passage.table]
        )

    @property
    def label(self) -> str:
        return "Term" if self.passage.kind == TERM else wording.field_name(self.passage.field)

    @property
    def _live(self) -> list[Translation]:
        return [each for _, each in self.members if each and not each.deleted and each.text.strip()]

    @property
    def translation(self) -> Translation | None:
        """The one that the box shows. One of today's English comes before any other."""
        return min(self._live, key=lambda each: each.english != self.passage.english, default=None)

    @property
    def text(self) -> str:
        return self.translation.text if self.translation else ""

    @property
    def state(self) -> State:
        live = self._live
        if any(each.english != self.passage.english for each in live):
            return "changed"
        if len(live) < len(self.members):
            return "missing"
        return "by-model" if any(each.by_model for each in live) else "done"

    @property
    def most(self) -> int:
        """A card's name must stay a name, because games put it in sentences and on keys."""
        if self.passage.kind in (TERM, "title", "odd_card_name", *translating.KIOSK_WORDING):
            return max(_ALWAYS_ROOM_FOR, 2 * len(self.passage.english))
        return forms.LONGEST_PROSE

    @property
    def stamp(self) -> str:
        """What the box showed, by which a save can tell what has changed since."""
        return f"{_digest(self.passage.english)} {_digest(self.text)}"


@dataclass
class Refused:
    """By the name of a box."""

    problems: dict[str, str] = field(default_factory=dict)
    typed: dict[str, str] = field(default_factory=dict)


def boxes_for(catalogue: Catalogue, object_id: int | None, passages: list[Passage], code: str) -> list[Box]:
    stored = translating.stored(catalogue, object_id, code)
    alike: dict[tuple[str, str, str], Box] = {}
    for each in passages:
        box = alike.setdefault((each.table, each.field, each.english), Box(code, []))
        box.members.append((each, stored.get(each.key)))
    return list(alike.values())


def save(edit: Edit, object_id: int | None, boxes: list[Box]) -> Refused:
    """Save the boxes that the request changes or confirms. If any has a problem, none is saved."""
    refused, wanted = Refused(), []
    _tell_of_lost_boxes({box.name for box in boxes})
    for box in boxes:
        if box.name not in request.form:
            continue
        typed = forms.tidy(request.form[box.name])
        english_seen, _, text_seen = request.form.get(f"{box.name}-stamp", "").partition(" ")
        is_edited = _digest(typed) != text_seen
        is_confirmed = f"{box.name}-right" in request.form or (
            "all-right" in request.form and box.state == "by-model"
        )
        if not is_edited and not is_confirmed:
            continue
        wanted.append((box, typed))
        refused.typed[box.name] = typed
        if len(typed) > box.most:
            problem = f"This can have {box.most:,} characters, and it has {len(typed):,}."
        elif english_seen != _digest(box.passage.english):
            problem = "The English changed while you were working. Read it, then save again."
        elif _digest(box.text) not in (text_seen, _digest(typed)):
            problem = f"Someone else has meanwhile saved “{box.text}”. Save again to replace it with yours."
        else:
            continue
        refused.problems[box.name] = problem
    if not refused.problems:
        for box, typed in wanted:
            _write(edit, object_id, box, typed)
    return refused


def _tell_of_lost_boxes(names: set[str]) -> None:
    """A card or a term may have gone while someone was translating it."""
    sent = {name: text for name, text in request.form.items() if f"{name}-stamp" in request.form}
    lost = [
        text
        for name, text in sent.items()
        if name not in names and not request.form[f"{name}-stamp"].endswith(_digest(text))
    ]
    if lost:
        typed = labels.shortened("”, “".join(lost), _MOST_QUOTED)
        flash(f"This was not saved, because its English is no longer in the record: “{typed}”.", "problem")


def _write(edit: Edit, object_id: int | None, box: Box, text: str) -> None:
    for passage, stored in box.members:
        if stored and text:
            edit.save(replace(stored, text=text, english=passage.english, by_model=False, deleted=False))
        elif stored:
            edit.save(replace(stored, deleted=True))
        elif text:
            new = Translation(
                object_id=object_id,
                record_table=passage.table,
                record_id=passage.record_id,
                field=passage.field,
                language=box.language,
                text=text,
                english=passage.english,
            )
            edit.save(new)


def _digest(text: str) -> str:
    return sha256(forms.tidy(text).encode()).hexdigest()[:16]
