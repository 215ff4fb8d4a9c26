"""The fields of a translations form. Records that share the same English text share one field."""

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
_ALWAYS_ROOM_FOR = 200  # characters allowed in a name, however short its English


@dataclass(frozen=True)
class Box:
    """One input: a piece of English text, and its translations into one language."""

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
        """The translation to show, preferring one that was made from the current English."""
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
        """The length limit. Names must stay short, because games put them in sentences and on buttons."""
        if self.passage.kind in (TERM, "title", "odd_card_name", *translating.KIOSK_WORDING):
            return max(_ALWAYS_ROOM_FOR, 2 * len(self.passage.english))
        return forms.LONGEST_PROSE

    @property
    def stamp(self) -> str:
        """Hashes of the English and the translation as rendered, for detecting concurrent changes."""
        return f"{_digest(self.passage.english)} {_digest(self.text)}"


@dataclass
class Refused:
    """Error messages and submitted texts, each keyed by field name."""

    problems: dict[str, str] = field(default_factory=dict)
    typed: dict[str, str] = field(default_factory=dict)


def boxes_for(
    catalogue: Catalogue, object_id: int | None, passages: list[Passage], language_code: str
) -> list[Box]:
    stored = translating.stored(catalogue, object_id, language_code)
    by_english: dict[tuple[str, str, str], Box] = {}
    for each in passages:
        box = by_english.setdefault((each.table, each.field, each.english), Box(language_code, []))
        box.members.append((each, stored.get(each.key)))
    return list(by_english.values())


def save(edit: Edit, object_id: int | None, boxes: list[Box]) -> Refused:
    """Save the fields that the request edits or confirms. If any has an error, none is saved."""
    errors, to_save = Refused(), []
    _tell_of_lost_boxes({box.name for box in boxes})
    for box in boxes:
        if box.name not in request.form:
            continue
        text = forms.tidy(request.form[box.name])
        english_seen, _, text_seen = request.form.get(f"{box.name}-stamp", "").partition(" ")
        is_edited = _digest(text) != text_seen
        is_confirmed = f"{box.name}-right" in request.form or (
            "all-right" in request.form and box.state == "by-model"
        )
        if not is_edited and not is_confirmed:
            continue
        to_save.append((box, text))
        errors.typed[box.name] = text
        if len(text) > box.most:
            problem = f"This can have {box.most:,} characters, and it has {len(text):,}."
        elif english_seen != _digest(box.passage.english):
            problem = "The English changed while you were working. Read it, then save again."
        elif _digest(box.text) not in (text_seen, _digest(text)):
            problem = f"Someone else has meanwhile saved “{box.text}”. Save again to replace it with yours."
        else:
            continue
        errors.problems[box.name] = problem
    if not errors.problems:
        for box, text in to_save:
            _write(edit, object_id, box, text)
    return errors


def _tell_of_lost_boxes(names: set[str]) -> None:
    """Flash any edited text whose card or term was removed while the user was translating it."""
    submitted = {name: text for name, text in request.form.items() if f"{name}-stamp" in request.form}
    lost = [
        text
        for name, text in submitted.items()
        if name not in names and not request.form[f"{name}-stamp"].endswith(_digest(text))
    ]
    if lost:
        quoted = labels.shortened("”, “".join(lost), _MOST_QUOTED)
        flash(f"This was not saved, because its English is no longer in the record: “{quoted}”.", "problem")


def _write(edit: Edit, object_id: int | None, box: Box, text: str) -> None:
    """Save the text for every record that shares the field. Empty text deletes the translations."""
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
