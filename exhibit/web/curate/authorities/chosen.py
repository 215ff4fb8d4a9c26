"""The makers or terms that a request names."""

from flask import abort, request, url_for

from exhibit.catalogue.authorities import lookup
from exhibit.catalogue.records import Authority, MakerRecord, TermRecord
from exhibit.catalogue.records.fields import Vocabulary
from exhibit.web.curate import edits, stale_forms

MAX_CHOSEN = 100


def get_record(table: str, record_id: int) -> Authority:
    # A record that was never edited has no history to tell it from another with its id.
    if edits.is_from_before_a_restore():
        stale_forms.abort_as_stale()
    if table == MakerRecord.table:
        return edits.get_record_or_404(MakerRecord, record_id)
    return edits.get_record_or_404(TermRecord, record_id)


def list_ticked(vocabulary: Vocabulary) -> list[Authority]:
    """Return the records whose ids were submitted, apart from any that have since been merged away."""
    ids = dict.fromkeys(request.values.getlist("id", type=int))
    if len(ids) > MAX_CHOSEN:
        abort(400, f"Tick {MAX_CHOSEN} at most.")
    records = [get_record(lookup.get_kind(vocabulary).table, each) for each in ids]
    return [each for each in records if each.vocabulary == vocabulary and not each.deleted]


def build_url(record: Authority) -> str:
    return url_for("curate.authorities.of_record", table=record.table, record_id=record.id)
