"""What the pages that name a pack's cards share: the offers that lead to them, jobs and saving."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from flask import flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue.history import History
from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.store import Edit
from exhibit.catalogue.visibility import ShownObject, build_shown_object
from exhibit.desk import jobs
from exhibit.desk.games import set_names
from exhibit.desk.naming import ocr, patterns
from exhibit.desk.naming.unnamed import is_unnamed
from exhibit.desk.scans.board import Board
from exhibit.scans import text_reader
from exhibit.web import db
from exhibit.web.curate import edits
from exhibit.web.curate.cards.part_edits import (
    find_renamed_columns,
    flash_renamed_sets,
    get_base_traits,
    save_traits,
)
from exhibit.web.curate.jobs import start_job


@dataclass(frozen=True)
class NamingOffers:
    card_count: int
    unnamed_count: int
    example: str
    has_pattern: bool
    can_pair: bool
    can_read: bool
    is_reader_installed: bool
    has_reading: bool


def build_naming_offers(item: MuseumObject) -> NamingOffers:
    catalogue = db.get_catalogue()
    shown, board = build_shown_object(catalogue, item, None), Board(catalogue, item.id)
    scanned = [card.part for card in shown.cards if card.picture("front")]
    unnamed = list(filter(is_unnamed, scanned))
    return NamingOffers(
        card_count=len(shown.cards),
        unnamed_count=len(unnamed),
        example=unnamed[0].title if unnamed else "",
        has_pattern=patterns.find_pattern(board) is not None,
        can_pair=len(scanned) >= patterns.MIN_CARDS,
        can_read=bool(ocr.list_pictures(shown)),
        is_reader_installed=text_reader.is_installed(),
        has_reading=find_job(ocr.read_pictures, item.id) is not None,
    )


def get_shown_or_404(object_id: int) -> ShownObject:
    return build_shown_object(db.get_catalogue(), edits.get_record_or_404(MuseumObject, object_id), None)


def find_job(task: jobs.Task, object_id: int) -> jobs.Job | None:
    return jobs.find_latest(db.get_data_folder(), task, object_id=object_id)


def redirect_to_job(job: jobs.Job) -> ResponseReturnValue:
    return redirect(url_for("curate.jobs.page", job_id=job.id), 303)


def start_or_join_job(task: jobs.Task, object_id: int, doing: str, endpoint: str) -> ResponseReturnValue:
    """Lead to the progress of the object's job, starting one unless it is under way."""
    item = edits.get_record_or_404(MuseumObject, object_id)
    if (job := find_job(task, item.id)) and not job.is_finished:
        return redirect_to_job(job)
    leads_to = url_for(endpoint, object_id=item.id)
    return redirect(
        start_job(task, title=f"{doing} {item.number}", leads_to=leads_to, object_id=item.id), 303
    )


def list_submitted_parts(object_id: int) -> list[Part]:
    """Return the parts that the form listed, even if a colleague has since deleted one."""
    ids = dict.fromkeys(request.form.getlist("part", type=int))
    return [edits.get_record_or_404(Part, part_id, object_id=object_id) for part_id in ids]


@contextmanager
def begin_naming(item: MuseumObject) -> Iterator[Edit]:
    """Begin one edit of the object's cards, after which the games' sets follow the new titles."""
    with edits.begin_edit() as edit:
        before = edit.catalogue.find(Part, object_id=item.id)
        yield edit
        renamed = set_names.rename_sets_after_edit(edit, before)
    flash_renamed_sets(renamed)


def save_card_traits(edit: Edit, item: MuseumObject, traits: dict[int, dict[str, str]]) -> None:
    """Set traits, given by card id. A blank value removes one."""
    renames = find_renamed_columns(edit, item.id)
    for card_id, changes in traits.items():
        card = edit.catalogue.get(Part, card_id)
        save_traits(edit, card, changes, get_base_traits(edit, card, renames))


def finish_naming(edit: Edit, item: MuseumObject, message: str) -> ResponseReturnValue:
    """Lead on to making a game, with the offer to undo the edit."""
    catalogue = db.get_catalogue()
    log = History(catalogue, item)
    latest = log.batches(log.batch_ids()[:1])
    undo = next((batch.id for batch in latest if batch.last.id > edit.revision_before), None)
    flash(message if undo else "Nothing needed changing.")
    has_cards = catalogue.find(Part, object_id=item.id, kind="card")
    endpoint = "curate.games.of_object" if has_cards else "curate.scans.page"
    return redirect(url_for(endpoint, object_id=item.id, undo=undo), 303)


def check_length(problems: dict[str, str], control: str, label: str, text: str, max_length: int) -> None:
    if len(text) > max_length:
        problems[control] = f"{label} can have {max_length:,} characters, and it has {len(text):,}."
