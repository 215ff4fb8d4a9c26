"""The tasks that rename and merge makers and terms. Each can run as a job."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from exhibit.catalogue import bulk
from exhibit.catalogue.authorities import lookup, merges
from exhibit.catalogue.records import Authority
from exhibit.catalogue.records.fields import Vocabulary
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.jobs import Progress
from exhibit.text import format_count, truncate

_MAX_QUOTE_LENGTH = 100


def rename(
    data: DataFolder,
    author: str,
    progress: Progress,
    *,
    vocabulary: Vocabulary,
    record_id: int,
    name: str,
    keep_translations: bool,
) -> dict[str, Any]:
    with _open_edit(data, author) as edit:
        record = _get_record(edit, vocabulary, record_id)
        outcome = merges.rename(edit, record, name, progress, keep_translations=keep_translations)
    return _describe(f"{_quote(record.name)} is renamed {_quote(name)}.", outcome)


def merge(
    data: DataFolder, author: str, progress: Progress, *, vocabulary: Vocabulary, ids: list[int]
) -> dict[str, Any]:
    """Merge the records with these ids into the first."""
    with _open_edit(data, author) as edit:
        kept, *others = (_get_record(edit, vocabulary, each) for each in ids)
        outcome = merges.merge(edit, kept, others, progress)
    merged = f"{_quote(others[0].name)} is" if len(others) == 1 else f"{len(others)} {kept.noun}s are"
    return _describe(f"{merged} merged into {_quote(kept.name)}.", outcome)


def undo(data: DataFolder, author: str, progress: Progress, *, batch_id: int) -> dict[str, Any]:
    with _open_edit(data, author) as edit:
        outcome = merges.undo(edit, batch_id, progress)
    return _describe("That save is undone.", outcome)


@contextmanager
def _open_edit(data: DataFolder, author: str) -> Iterator[bulk.BulkEdit]:
    with closing(Catalogue(data.catalogue)) as catalogue, bulk.edit(catalogue, author) as edit:
        yield edit


def _get_record(edit: bulk.BulkEdit, vocabulary: Vocabulary, record_id: int) -> Authority:
    return edit.catalogue.get(lookup.get_kind(vocabulary), record_id)


def _quote(name: str) -> str:
    return f"“{truncate(name, _MAX_QUOTE_LENGTH)}”"


def _describe(sentence: str, outcome: merges.Outcome) -> dict[str, Any]:
    message = f"{sentence} That changed {format_count(outcome.changed, 'object')}."
    if outcome.left:
        message += f" It left {format_count(outcome.left, 'object')} that had been edited since."
    return {"message": message}
