"""The seed records that an upgrade brought as drafts, and that still wait for a curator's decision."""

from exhibit.catalogue import settings
from exhibit.catalogue.records import Fact, GameRecord, Page, Story, get_root
from exhibit.catalogue.records.fields import Lines
from exhibit.catalogue.rows import query_records
from exhibit.catalogue.settings import Topic
from exhibit.catalogue.store import Catalogue, Edit

SeedDraft = GameRecord | Story | Page | Fact

_KINDS: tuple[type[SeedDraft], ...] = (GameRecord, Story, Page, Fact)
# The seed data has it published, but it has been a draft ever since it arrived.
_WAITING = """
    SELECT * FROM {table} WHERE status = 'draft' AND NOT deleted AND id IN (
        SELECT record_id FROM starting_records
        WHERE key GLOB '{table}/*' AND json_extract(given, '$.status') = 'public')
    AND NOT EXISTS (
        SELECT 1 FROM revisions WHERE record_table = '{table}' AND record_id = {table}.id
        AND json_extract(after, '$.status') = 'public')
    ORDER BY id"""


class UpgradeDrafts(Topic, frozen=True, kw_only=True):
    topic = "drafts from upgrades"

    dismissed: Lines = ()


def get_key(record: SeedDraft) -> str:
    return f"{record.table}/{record.id}"


def list_waiting(catalogue: Catalogue) -> list[SeedDraft]:
    """List the drafts that no curator has published, deleted or dismissed."""
    dismissed = set(settings.read(catalogue, UpgradeDrafts).dismissed)
    return [
        record
        for kind in _KINDS
        for record in query_records(catalogue.db, kind, _WAITING.format(table=kind.table), {})
        if get_key(record) not in dismissed and not catalogue.get(*get_root(record)).deleted
    ]


def dismiss(edit: Edit, records: list[SeedDraft]) -> None:
    """Take records off the list, and leave them as drafts."""
    dismissed = settings.read(edit.catalogue, UpgradeDrafts).dismissed
    settings.save(edit, UpgradeDrafts(dismissed=(*dismissed, *map(get_key, records))))
