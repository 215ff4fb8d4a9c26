"""The fields of a translations form. Records that share the same English text share one field."""

from dataclasses import dataclass, field
from typing import Literal

from flask import flash, request
from msgspec.structs import replace

from exhibit.catalogue import record_translations
from exhibit.catalogue.record_translations import TERM, Passage
from exhibit.catalogue.records import KINDS, MuseumObject, Root, Step, Story, Translation
from exhibit.catalogue.records.fields import MAX_PROSE_LENGTH
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.text import hash_text
from exhibit.web import labels
from exhibit.web.curate import diffs, forms

State = Literal["changed", "missing", "by-model", "done"]

_MAX_QUOTE_LENGTH = 600
_MIN_NAME_LIMIT = 200  # characters allowed in a name, however short its English


@dataclass(frozen=True)
class TranslationField:
    """One input: a piece of English text, and its translations into one language."""

    language: str
    members: list[tuple[Passage, Translation | None]]  # a translation may be marked as deleted
    step_number: int | None = None  # of the first step that has this text

    @property
    def passage(self) -> Passage:
        return self.members[0][0]

    @property
    def name(self) -> str:
        return f"{self.language}-{_fingerprint(str(self.passage.key))}"

    @property
    def section(self) -> str:
        if self.step_number:
            return f"Step {self.step_number}"
        if self.passage.kind == TERM:
            return "Pairs, families and other terms"
        return KINDS[self.passage.table].heading or self.passage.table.capitalize()

    @property
    def label(self) -> str:
        passage = self.passage
        return "Term" if passage.kind == TERM else diffs.get_field_label(passage.field, passage.table)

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
    def max_length(self) -> int:
        """The length limit. Names must stay short, because games put them in sentences and on buttons."""
        if self.passage.kind in (TERM, "title", "odd_card_name", "subtitle", "touch_to_start"):
            return max(_MIN_NAME_LIMIT, 2 * len(self.passage.english))
        return MAX_PROSE_LENGTH

    @property
    def stamp(self) -> str:
        """Hashes of the English and the translation as rendered, for detecting concurrent changes."""
        return f"{_fingerprint(self.passage.english)} {_fingerprint(self.text)}"


@dataclass
class FormErrors:
    """Error messages and submitted texts, each keyed by field name."""

    problems: dict[str, str] = field(default_factory=dict)
    typed: dict[str, str] = field(default_factory=dict)


def build_fields(
    catalogue: Catalogue, root: Root, passages: list[Passage], language_code: str
) -> list[TranslationField]:
    stored = record_translations.get_stored(catalogue, root, language_code)
    steps = catalogue.find(Step, story_id=root.id) if root.kind is Story else []
    numbers = {(step.table, step.id): number for number, step in enumerate(steps, 1)}
    by_english: dict[tuple[str, str, str], TranslationField] = {}
    for each in passages:
        new = TranslationField(language_code, [], numbers.get((each.table, each.record_id)))
        box = by_english.setdefault((each.table, each.field, each.english), new)
        box.members.append((each, stored.get(each.key)))
    return list(by_english.values())


def save_fields(edit: Edit, root: Root, boxes: list[TranslationField]) -> FormErrors:
    """Save the fields that the request edits or confirms. If any has an error, none is saved."""
    errors, to_save = FormErrors(), []
    _warn_of_removed_fields({box.name for box in boxes})
    for box in boxes:
        if box.name not in request.form:
            continue
        text = forms.clean_text(request.form[box.name])
        english_seen, _, text_seen = request.form.get(f"{box.name}-stamp", "").partition(" ")
        is_edited = _fingerprint(text) != text_seen
        is_confirmed = f"{box.name}-right" in request.form or (
            "all-right" in request.form and box.state == "by-model"
        )
        if not is_edited and not is_confirmed:
            continue
        to_save.append((box, text))
        errors.typed[box.name] = text
        if len(text) > box.max_length:
            problem = f"This can have {box.max_length:,} characters, and it has {len(text):,}."
        elif english_seen != _fingerprint(box.passage.english):
            problem = "The English changed while you were working. Read it, then save again."
        elif _fingerprint(box.text) not in (text_seen, _fingerprint(text)):
            problem = f"Someone else has meanwhile saved “{box.text}”. Save again to replace it with yours."
        else:
            continue
        errors.problems[box.name] = problem
    if not errors.problems:
        for box, text in to_save:
            _write_translations(edit, root, box, text)
    return errors


def _warn_of_removed_fields(names: set[str]) -> None:
    """Flash any edited text whose card or term was removed while the user was translating it."""
    submitted = {name: text for name, text in request.form.items() if f"{name}-stamp" in request.form}
    lost = [
        text
        for name, text in submitted.items()
        if name not in names and not request.form[f"{name}-stamp"].endswith(_fingerprint(text))
    ]
    if lost:
        quoted = labels.truncate("”, “".join(lost), _MAX_QUOTE_LENGTH)
        flash(f"This was not saved, because its English is no longer in the record: “{quoted}”.", "problem")


def _write_translations(edit: Edit, root: Root, box: TranslationField, text: str) -> None:
    """Save the text for every record that shares the field. Empty text deletes the translations."""
    for passage, stored in box.members:
        if stored and text:
            edit.save(replace(stored, text=text, english=passage.english, by_model=False, deleted=False))
        elif stored:
            edit.save(replace(stored, deleted=True))
        elif text:
            new = Translation(
                object_id=root.id if root.kind is MuseumObject else None,
                record_table=passage.table,
                record_id=passage.record_id,
                field=passage.field,
                language=box.language,
                text=text,
                english=passage.english,
            )
            edit.save(new)


def _fingerprint(text: str) -> str:
    return hash_text(forms.clean_text(text))[:16]
