"""Helpers for saving from a desk view, with optimistic locking.

    with begin_edit() as edit:
        save_changes(edit, record, title="…")

If another user changed the same field after the form was rendered, a conflict page asks which value to keep.
If the catalogue is locked or the disk is full, an error page offers to resubmit the form.
"""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import msgspec
from flask import Blueprint, abort, flash, g, render_template, request
from flask.typing import ResponseReturnValue

from exhibit.catalogue import conflicts, fact_targets, record_translations, settings
from exhibit.catalogue.conflicts import Values
from exhibit.catalogue.records import KINDS, AnyRecord, GameRecord, Part, Record, Setting, build_validated
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.settings import Topic
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.database import describe_error
from exhibit.desk.games.validation import check_rule_set
from exhibit.errors import ExhibitError
from exhibit.text import truncate
from exhibit.web import db
from exhibit.web.curate import (
    auth,
    broken_game_warning,
    conflict_form,
    diffs,
    outdated_translations,
    pending_form,
    stale_forms,
)

_MAX_DELETED_WARNINGS = 10
_MAX_QUOTE_LENGTH = 300


def init_blueprint(blueprint: Blueprint) -> None:
    broken_game_warning.init_blueprint(blueprint)
    conflict_form.init_blueprint(blueprint)
    for kind in (ExhibitError, sqlite3.OperationalError, OSError):
        blueprint.register_error_handler(kind, _handle_save_error)
    blueprint.add_app_template_global(get_base_revision)
    blueprint.add_app_template_global(get_revision_time)


def get_record_or_404(kind: type[AnyRecord], record_id: int, **equal_to: Any) -> AnyRecord:
    """Return the record, even if it is marked as deleted, or abort with 404.

    Abort with 409 if the form predates a restore and the id no longer refers to the same record.
    """
    could_exist = 0 < record_id < 2**53  # SQLite raises on a huge integer
    found = could_exist and db.get_catalogue().find(kind, with_deleted=True, id=record_id, **equal_to)
    if is_from_before_a_restore():
        if not found:
            stale_forms.abort_as_stale()
        stale_forms.abort_if_newer(db.get_catalogue(), found[0])
    return found[0] if found else abort(404, "There is no such record.")


def get_base_revision() -> int:
    """Return the revision that the form was first rendered from, or the latest if none was submitted.

    It stays the same when the form is shown again with errors. It is 0 if a restore has since removed it.
    """
    submitted = request.form.get("seen", "") if request.method == "POST" else ""
    if not re.fullmatch("[0-9]{1,15}", submitted):
        return db.get_catalogue().latest_revision()
    if "seen" not in g:
        time = get_revision_time(int(submitted))
        g.seen = int(submitted) if time and request.form.get(f"seen-{submitted}-at", time) == time else 0
    return int(g.seen)


def is_from_before_a_restore() -> bool:
    """Return whether a restore has removed the revision that the submitted form was rendered from."""
    return request.method == "POST" and "seen" in request.form and not get_base_revision()


def get_revision_time(revision: int) -> str:
    return db.get_catalogue().get_revision_time(revision)


@contextmanager
def open_for_writing() -> Iterator[Catalogue]:
    """Open a writable catalogue, for data other than records. Refresh the request's snapshot afterwards."""
    with closing(Catalogue(db.get_data_folder().catalogue)) as catalogue:
        yield catalogue
    db.release_catalogue()


@contextmanager
def begin_edit(*, report_other_authors: bool = True) -> Iterator[Edit]:
    """Run one transaction as the current user, checking for conflicts and broken games.

    With `report_other_authors`, flash the names of other users whose concurrent changes were merged.
    """
    g.clashes, g.others, g.deleted = [], set(), {}
    with (
        open_for_writing() as catalogue,
        catalogue.edit(auth.get_current_user().name) as transaction,
        broken_game_warning.warn_if_games_break(catalogue),
    ):
        yield transaction
        if is_from_before_a_restore():
            _abort_if_newer_records_changed(transaction)
        if g.clashes:
            raise conflict_form.ConflictError
        unmatched = fact_targets.follow_cards(transaction)
        translations = record_translations.find_outdated_by(transaction)
    outdated_translations.flash_warning(translations)
    if unmatched:
        quoted = truncate("”, “".join(fact.text for fact in unmatched), _MAX_QUOTE_LENGTH)
        flash(f"No card now matches “{quoted}”. It is kept under Lines, where you can move it.", "warning")
    for name in [*g.deleted.values()][:_MAX_DELETED_WARNINGS]:
        flash(
            f"“{name}” has been deleted. Your change is saved in it: undelete it to use it again.", "warning"
        )
    if g.others and report_other_authors:
        flash(f"Changes made by {' and '.join(sorted(g.others))} while you were editing have been kept too.")


def _abort_if_newer_records_changed(transaction: Edit) -> None:
    """Abort if the edit changed a record that was created after the form was rendered.

    This covers ids in the form's fields, such as a grid's rows, as well as those in its URL.
    """
    revisions = transaction.revisions()
    created = {(table, record_id) for table, record_id, revision in revisions if revision.before is None}
    for table, record_id in {(table, record_id) for table, record_id, _ in revisions} - created:
        # Settings are looked up by topic, not by id.
        if not KINDS[table].is_immutable and table != Setting.table:
            stale_forms.abort_if_newer(
                transaction.catalogue, transaction.catalogue.get(KINDS[table], record_id)
            )


def save_changes(transaction: Edit, record: AnyRecord, /, **submitted: Any) -> AnyRecord:
    """Apply the submitted values that differ from what the form showed to the current record, and save."""
    if record.id:
        record = transaction.catalogue.get(type(record), record.id)
        submitted = merge_changes(transaction.catalogue, record, submitted)
    if isinstance(record, GameRecord):
        check_rule_set(submitted, record.rule_set)
    return transaction.save(build_validated(type(record), to_plain_values(record) | submitted))


def save_settings(transaction: Edit, kind: type[Topic], /, **submitted: Any) -> None:
    """Like `save_changes`, for one topic of the settings."""
    defaults = json.loads(msgspec.json.encode(kind()))
    record = settings.get_record(transaction.catalogue, kind)
    if changes := merge_changes(
        transaction.catalogue, record, submitted, lambda values: defaults | values.get("choices", {})
    ):
        settings.save(transaction, build_validated(kind, record.choices | changes))


def merge_changes(
    catalogue: Catalogue,
    stored: Record,
    submitted: Values,
    fields: Callable[[Values], Values] = dict,
    shown: Values | None = None,
) -> Values:
    """Merge the submitted values with concurrent edits, and return the changes to apply to `stored`.

    `fields` and `shown` are passed to the catalogue's three-way merge, which documents them.
    """
    base_revision = get_base_revision()
    changes, found = conflicts.merge(catalogue, stored, base_revision, submitted, fields, shown)
    changes |= {clash.field: conflict_form.resolve_conflict(catalogue, clash) for clash in found}
    if stored.deleted and changes and "deleted" not in changes and isinstance(stored, Part):
        g.deleted[stored.id] = diffs.format_record_name(stored)[:100]
    if base_revision and not found:
        g.others |= {each.author for each in catalogue.history(stored, after=base_revision)} - {
            auth.get_current_user().name
        }
    return changes


def _handle_save_error(error: ExhibitError | sqlite3.OperationalError | OSError) -> ResponseReturnValue:
    """Report a failed request: 422 for invalid input, or 503 for a database or disk error."""
    is_user_error = isinstance(error, ExhibitError)
    cause = str(error) if isinstance(error, ExhibitError) else describe_error(error)
    status = 422 if is_user_error else 503
    if pending_form.is_from_script():
        return {"error": cause}, status
    if request.method == "POST" and g.get("user"):
        return pending_form.render_resubmit(pending_form.capture_form(), cause), status
    return render_template("curate/error.html", status=status, message=cause), status
