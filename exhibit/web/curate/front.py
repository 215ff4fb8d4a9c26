"""The desk's dashboard: to-do lists, alerts and recent changes."""

from math import ceil
from typing import NamedTuple

from flask import Blueprint, abort, render_template, url_for

from exhibit.catalogue import chores, history
from exhibit.catalogue.chores import Chore
from exhibit.catalogue.overruled import find_overruled
from exhibit.catalogue.records import MuseumObject, Placement, Record, Scan
from exhibit.desk import jobs
from exhibit.desk.keeping import lost_saves
from exhibit.gallery.deck import unplayable_games
from exhibit.web import stores
from exhibit.web.curate import guard
from exhibit.web.curate.keeping import present_notices
from exhibit.web.curate.layout import page_number

blueprint = Blueprint("front", __name__)

_AT_A_GLANCE = 4
_LATELY = 6
_A_PAGE = 100


class Wording(NamedTuple):
    heading: str
    thing: str  # the noun counted within each object; empty if objects themselves are counted
    page: str  # the endpoint where it can be fixed
    place: str | None = None  # an anchor on that page


_CHORES: dict[Chore, Wording] = {
    "scan": Wording("Cards still to scan", "card", "curate.scans.page"),
    "alt-text": Wording("Missing alt text", "picture", "curate.scans.together.alt_text"),
    "number": Wording("Temporary numbers", "", "curate.objects.edit", "number"),
    "rights": Wording("Objects with unknown rights", "", "curate.objects.edit", "rights"),
    "picture-rights": Wording("Pictures with unknown rights", "picture", "curate.scans.together.terms"),
    "ending": Wording(
        f"Pictures that end within {chores.DAYS_OF_NOTICE} days", "picture", "curate.scans.page"
    ),
    "translation": Wording(
        "Translations whose English has changed", "translation", "curate.translations.page"
    ),
}


@blueprint.get("")
def page() -> str:
    catalogue, author = stores.catalogue(), guard.person().name
    restoration = lost_saves.read(stores.data_folder())
    return render_template(
        "curate/front.html",
        chores=[
            (chore, section, chores.outstanding(catalogue, chore, most=_AT_A_GLANCE))
            for chore, section in _CHORES.items()
        ],
        broken_games=unplayable_games(catalogue),
        upkeep=present_notices(),
        jobs=jobs.unfinished(stores.data_folder()),
        lately=history.latest(catalogue, _LATELY),
        restoration=restoration,
        lost=lost_saves.lost_by(restoration, catalogue, author),
        overruled=find_overruled(catalogue, author),
        history_address=_history_address,
    )


def _history_address(record: Record) -> str | None:
    object_id = record.id if isinstance(record, MuseumObject) else getattr(record, "object_id", None)
    if isinstance(record, Scan) and not object_id:
        object_id = next(
            (each.object_id for each in stores.catalogue().find(Placement, scan_id=record.id)), None
        )
    if object_id:
        return url_for("curate.history.of_object", object_id=object_id)
    return url_for("curate.history.of_settings") if guard.person().is_admin else None


@blueprint.get("/to-do/<chore>")
def whole_list(chore: Chore) -> str:
    section, number = _CHORES.get(chore) or abort(404), page_number()
    found = chores.outstanding(stores.catalogue(), chore, skip=(number - 1) * _A_PAGE, most=_A_PAGE)
    return render_template(
        "curate/chore.html",
        chore=chore,
        words=section,
        found=found,
        page=number,
        last=ceil(found.objects / _A_PAGE),
    )
