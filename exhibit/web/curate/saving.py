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

from exhibit.catalogue import merging, settings
from exhibit.catalogue.merging import Clash, Values
from exhibit.catalogue.records import AnyRecord, Record, checked
from exhibit.catalogue.rows import plain_values
from exhibit.catalogue.settings import Topic
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.database import cause_of
from exhibit.errors import ExhibitError
from exhibit.web import stores
from exhibit.web.curate import breaking, guard, held


class _ClashError(Exception):
    pass


def attach(blueprint: Blueprint) -> None:
    breaking.attach(blueprint)
    blueprint.register_error_handler(_ClashError, _offer_choice)
    for kind in (ExhibitError, sqlite3.OperationalError, OSError):
        blueprint.register_error_handler(kind, _explain)
    blueprint.add_app_template_global(seen_revision)


def record_or_404(kind: type[AnyRecord], record_id: int, **equal_to: Any) -> AnyRecord:
    """The record, even if it is marked as deleted."""
    found = record_id < 2**53 and stores.catalogue().find(kind, with_deleted=True, id=record_id, **equal_to)
    return found[0] if found else abort(404, "There is no such record.")


def seen_revision() -> int:
    """The state of the catalogue that the form was first drawn from. It outlasts a refusal."""
    sent = request.form.get("seen", "") if request.method == "POST" else ""
    return int(sent) if re.fullmatch("[0-9]{1,15}", sent) else stores.catalogue().latest_revision()


@contextmanager
def writable() -> Iterator[Catalogue]:
    """For writes that are not to records. Afterwards the request reads the catalogue as it now is."""
    with closing(Catalogue(stores.data_folder().catalogue)) as catalogue:
        yield catalogue
    stores.look_again()


@contextmanager
def edit(*, names_others: bool = True) -> Iterator[Edit]:
    """One transaction in the name of whoever is signed in. They are told who else saved meanwhile."""
    g.clashes, g.others = [], set()
    with writable() as catalogue, catalogue.edit(guard.person().name) as opened, breaking.warning(catalogue):
        yield opened
        if g.clashes:
            raise _ClashError
    if g.others and names_others:
        flash(f"Changes made by {' and '.join(sorted(g.others))} while you were editing have been kept too.")


def save_changes(opened: Edit, record: AnyRecord, /, **typed: Any) -> AnyRecord:
    """Save those of the typed values that differ from what the form showed, over the record as it is now."""
    if record.id:
        record = opened.catalogue.get(type(record), record.id)
        typed = _settled(opened.catalogue, record, typed, dict)
    return opened.save(checked(type(record), plain_values(record) | typed))


def save_topic(opened: Edit, kind: type[Topic], /, **typed: Any) -> None:
    """The same, for a topic of the settings."""
    usual = json.loads(msgspec.json.encode(kind()))
    record = settings.record(opened.catalogue, kind)
    if changes := _settled(opened.catalogue, record, typed, lambda values: usual | values.get("choices", {})):
        settings.save(opened, checked(kind, record.choices | changes))


def mine_wins(clash: Clash) -> bool:
    """A clash that the request has no choice for is noted, and stops the whole edit."""
    choice = request.form.get(_choice_name(clash))
    if choice not in ("mine", "theirs"):
        g.clashes.append(clash)
    return choice == "mine"


def _settled(
    catalogue: Catalogue, stored: Record, typed: Values, fields: Callable[[Values], Values]
) -> Values:
    """The changes to make."""
    seen = seen_revision()
    changes, clashes = merging.merge(catalogue, stored, seen, typed, fields)
    for clash in clashes:
        if not mine_wins(clash):
            del changes[clash.field]
    if not clashes:
        g.others |= {each.author for each in catalogue.history(stored, after=seen)} - {guard.person().name}
    return changes


def _choice_name(clash: Clash) -> str:
    """It names the other person's revision, so a choice does not carry over to a yet newer change."""
    return f"choice-{clash.revision}-{clash.field}"


def _offer_choice(_error: _ClashError) -> ResponseReturnValue:
    stores.look_again()
    choices = [(_choice_name(clash), clash) for clash in g.clashes]
    return render_template("curate/clash.html", held=held.this_form(), choices=choices), 409


def _explain(error: ExhibitError | sqlite3.OperationalError | OSError) -> ResponseReturnValue:
    is_refusal = isinstance(error, ExhibitError)
    cause = str(error) if isinstance(error, ExhibitError) else cause_of(error)
    status = 422 if is_refusal else 503
    if held.is_from_script():
        return {"error": cause}, status
    if request.method == "POST" and g.get("person"):
        return held.send_again_page(held.this_form(), cause), status
    return render_template("curate/failure.html", status=status, message=cause), status
