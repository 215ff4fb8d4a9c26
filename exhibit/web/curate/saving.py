"""How a desk page writes to the catalogue without losing anyone's typing.

    with saving.edit() as edit:
        saving.save_changes(edit, record, title="…")

A field that someone else changed since the form was drawn becomes a side-by-side choice. A busy
catalogue or a full disk brings back what was typed, ready to send again.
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

from exhibit.catalogue import merging, settings, translating
from exhibit.catalogue.history import KINDS
from exhibit.catalogue.merging import Values
from exhibit.catalogue.records import AnyRecord, Part, Record, Setting, checked
from exhibit.catalogue.rows import plain_values
from exhibit.catalogue.settings import Topic
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.database import cause_of
from exhibit.errors import ExhibitError
from exhibit.web import stores
from exhibit.web.curate import breaking, clashes, guard, held, outdated, stale_forms, wording

_MOST_NAMED = 10


def attach(blueprint: Blueprint) -> None:
    breaking.attach(blueprint)
    clashes.attach(blueprint)
    for kind in (ExhibitError, sqlite3.OperationalError, OSError):
        blueprint.register_error_handler(kind, _explain)
    blueprint.add_app_template_global(seen_revision)
    blueprint.add_app_template_global(time_of_revision)


def record_or_404(kind: type[AnyRecord], record_id: int, **equal_to: Any) -> AnyRecord:
    """The record, even if it is marked as deleted."""
    could_exist = 0 < record_id < 2**53  # SQLite refuses a huge number
    found = could_exist and stores.catalogue().find(kind, with_deleted=True, id=record_id, **equal_to)
    if is_from_before_a_restore():
        if not found:
            stale_forms.refuse()
        stale_forms.refuse_if_newer(stores.catalogue(), found[0])
    return found[0] if found else abort(404, "There is no such record.")


def seen_revision() -> int:
    """The state of the catalogue that the form was first drawn from. It outlasts a refusal.

    It is 0 if a restore has since taken that state away.
    """
    sent = request.form.get("seen", "") if request.method == "POST" else ""
    if not re.fullmatch("[0-9]{1,15}", sent):
        return stores.catalogue().latest_revision()
    if "seen" not in g:
        time = time_of_revision(int(sent))
        g.seen = int(sent) if time and request.form.get(f"seen-{sent}-at", time) == time else 0
    return int(g.seen)


def is_from_before_a_restore() -> bool:
    return request.method == "POST" and "seen" in request.form and not seen_revision()


def time_of_revision(revision: int) -> str:
    return stores.catalogue().time_of(revision)


@contextmanager
def writable() -> Iterator[Catalogue]:
    """For writes that are not to records. Afterwards the request reads the catalogue as it now is."""
    with closing(Catalogue(stores.data_folder().catalogue)) as catalogue:
        yield catalogue
    stores.look_again()


@contextmanager
def edit(*, names_others: bool = True) -> Iterator[Edit]:
    """One transaction in the name of whoever is signed in. They are told who else saved meanwhile."""
    g.clashes, g.others, g.deleted = [], set(), {}
    with writable() as catalogue, catalogue.edit(guard.person().name) as opened, breaking.warning(catalogue):
        yield opened
        if is_from_before_a_restore():
            _refuse_if_newer_were_changed(opened)
        if g.clashes:
            raise clashes.ClashError
        translations = translating.outdated_by(opened)
    outdated.warn_of(translations)
    for name in [*g.deleted.values()][:_MOST_NAMED]:
        flash(
            f"“{name}” has been deleted. Your change is saved in it: undelete it to use it again.", "warning"
        )
    if g.others and names_others:
        flash(f"Changes made by {' and '.join(sorted(g.others))} while you were editing have been kept too.")


def _refuse_if_newer_were_changed(opened: Edit) -> None:
    """A form names records in its fields too, such as the rows of a grid."""
    revisions = opened.revisions()
    made = {(table, record_id) for table, record_id, revision in revisions if revision.before is None}
    for table, record_id in {(table, record_id) for table, record_id, _ in revisions} - made:
        if table in KINDS and table != Setting.table:  # a setting is found by its topic
            stale_forms.refuse_if_newer(opened.catalogue, opened.catalogue.get(KINDS[table], record_id))


def save_changes(opened: Edit, record: AnyRecord, /, **typed: Any) -> AnyRecord:
    """Save those of the typed values that differ from what the form showed, over the record as it is now."""
    if record.id:
        record = opened.catalogue.get(type(record), record.id)
        typed = settle(opened.catalogue, record, typed)
    return opened.save(checked(type(record), plain_values(record) | typed))


def save_topic(opened: Edit, kind: type[Topic], /, **typed: Any) -> None:
    """The same, for a topic of the settings."""
    usual = json.loads(msgspec.json.encode(kind()))
    record = settings.record(opened.catalogue, kind)
    if changes := settle(opened.catalogue, record, typed, lambda values: usual | values.get("choices", {})):
        settings.save(opened, checked(kind, record.choices | changes))


def settle(
    catalogue: Catalogue,
    stored: Record,
    typed: Values,
    fields: Callable[[Values], Values] = dict,
    shown: Values | None = None,
) -> Values:
    """The changes to make to the record as it is stored now. See `merging.merge` for the arguments."""
    seen = seen_revision()
    changes, found = merging.merge(catalogue, stored, seen, typed, fields, shown)
    changes |= {clash.field: clashes.chosen_value(catalogue, clash) for clash in found}
    if stored.deleted and changes and "deleted" not in changes and isinstance(stored, Part):
        g.deleted[stored.id] = wording.record_name(stored)[:100]
    if seen and not found:
        g.others |= {each.author for each in catalogue.history(stored, after=seen)} - {guard.person().name}
    return changes


def _explain(error: ExhibitError | sqlite3.OperationalError | OSError) -> ResponseReturnValue:
    is_refusal = isinstance(error, ExhibitError)
    cause = str(error) if isinstance(error, ExhibitError) else cause_of(error)
    status = 422 if is_refusal else 503
    if held.is_from_script():
        return {"error": cause}, status
    if request.method == "POST" and g.get("person"):
        return held.send_again_page(held.this_form(), cause), status
    return render_template("curate/failure.html", status=status, message=cause), status
