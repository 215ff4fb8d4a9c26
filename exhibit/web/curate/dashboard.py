"""The desk's dashboard: to-do lists, alerts and recent changes."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from flask import Blueprint, abort, render_template, url_for

from exhibit.catalogue import dates, history, seed_drafts, todo
from exhibit.catalogue.overwritten_edits import find_overwritten_edits
from exhibit.catalogue.records import (
    KINDS,
    Exhibition,
    MakerRecord,
    MuseumObject,
    Placement,
    Record,
    Scan,
    Screen,
    Story,
    TermRecord,
    Translation,
    get_object_id,
    get_root,
)
from exhibit.catalogue.todo import TodoKind
from exhibit.desk import jobs
from exhibit.desk.backup import lost_saves
from exhibit.gallery.deck import describe_unplayable_games
from exhibit.text import truncate
from exhibit.web import db
from exhibit.web.curate import auth, exhibition_todo, upgrade_drafts
from exhibit.web.curate.backups import list_backup_alerts
from exhibit.web.curate.template_context import get_page_number

blueprint = Blueprint("dashboard", __name__)

_MAX_ITEMS_PER_SUMMARY = 4
_MAX_RECENT_CHANGES = 6
_PAGE_SIZE = 100


class TodoSection(NamedTuple):
    heading: str
    thing: str  # the noun counted within each object; empty if objects themselves are counted
    page: str  # the endpoint where it can be fixed
    place: str | None = None  # an anchor on that page
    describe: Callable[[MuseumObject], str] | None = None  # says what is wrong with an object
    bulk_page: str = ""  # the endpoint where the whole list can be fixed


def _describe_date(item: MuseumObject) -> str:
    reading = dates.parse_date(item.date)
    return f"“{truncate(item.date, 60)}”: {reading.problem or dates.describe_years(reading.years)}"


_TODO_SECTIONS: dict[TodoKind, TodoSection] = {
    "scan": TodoSection("Cards still to scan", "card", "curate.scans.page"),
    "alt-text": TodoSection("Missing alt text", "picture", "curate.scans.bulk_edit.alt_text"),
    "number": TodoSection("Temporary numbers", "", "curate.objects.edit", "number"),
    "date": TodoSection("Dates that give no years", "", "curate.objects.edit", "date", _describe_date),
    "years": TodoSection(
        "Years to correct", "", "curate.objects.edit", "date", _describe_date, "curate.year_corrections.page"
    ),
    "rights": TodoSection("Objects with unknown rights", "", "curate.objects.edit", "rights"),
    "picture-rights": TodoSection("Pictures with unknown rights", "picture", "curate.scans.bulk_edit.terms"),
    "ending": TodoSection(
        f"Pictures that end within {todo.DAYS_OF_NOTICE} days", "picture", "curate.scans.page"
    ),
    "line": TodoSection("Lines that match no card", "line", "curate.facts.page"),
    "translation": TodoSection(
        "Translations whose English has changed", "translation", "curate.translations.page"
    ),
}


@blueprint.get("")
def page() -> str:
    catalogue, author = db.get_catalogue(), auth.get_current_user().name
    restoration = lost_saves.read(db.get_data_folder())
    return render_template(
        "curate/dashboard.html",
        chores=[
            (chore, section, todo.get_todo_list(catalogue, chore, limit=_MAX_ITEMS_PER_SUMMARY))
            for chore, section in _TODO_SECTIONS.items()
        ],
        task_lists=exhibition_todo.list_task_lists(catalogue),
        max_listed=_MAX_ITEMS_PER_SUMMARY,
        new_drafts=upgrade_drafts.describe_drafts(seed_drafts.list_waiting(catalogue)),
        broken_games=describe_unplayable_games(catalogue),
        upkeep=list_backup_alerts(),
        jobs=jobs.list_unfinished(db.get_data_folder()),
        lately=history.list_recently_edited(catalogue, _MAX_RECENT_CHANGES),
        restoration=restoration,
        lost=lost_saves.list_lost_by(restoration, catalogue, author),
        overruled=find_overwritten_edits(catalogue, author),
        history_address=_build_history_url,
    )


def _build_history_url(record: Record) -> str | None:
    object_id = get_object_id(record)
    if isinstance(record, Scan) and not object_id:
        object_id = next(
            (each.object_id for each in db.get_catalogue().find(Placement, scan_id=record.id)), None
        )
    if object_id:
        return url_for("curate.history.of_object", object_id=object_id)
    if isinstance(record, Translation):
        record = db.get_catalogue().get(KINDS[record.record_table], record.record_id)
    if (root := get_root(record)).kind in (Story, Exhibition, Screen, MakerRecord, TermRecord):
        return url_for("curate.history.of_record", table=root.kind.table, record_id=root.id)
    return url_for("curate.history.of_settings") if auth.get_current_user().is_admin else None


@blueprint.get("/to-do/<chore>")
def whole_list(chore: TodoKind) -> str:
    section, number = _TODO_SECTIONS.get(chore) or abort(404), get_page_number()
    found = todo.get_todo_list(db.get_catalogue(), chore, skip=(number - 1) * _PAGE_SIZE, limit=_PAGE_SIZE)
    return render_template(
        "curate/todo_list.html",
        chore=chore,
        words=section,
        found=found,
        page=number,
        last=ceil(found.objects / _PAGE_SIZE),
    )
