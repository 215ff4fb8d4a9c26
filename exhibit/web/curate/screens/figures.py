"""Usage counts, totalled and labelled for the charts and the CSV export."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.catalogue.showing import Picture, show
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.gallery import usage
from exhibit.gallery.usage import BAND_MINUTES, Count

_MOST_CARDS = 8
_MOST_COLUMNS = 31  # a longer period is drawn by the month
_BANDS = {str(least): f"{least} to {most} minutes" for least, most in pairwise(BAND_MINUTES)} | {
    "0": "Under a minute",
    str(BAND_MINUTES[-1]): f"{BAND_MINUTES[-1]} minutes or more",
}
_MEASURES = {
    "visit": "visits",
    "seconds": "seconds of visits",
    "started": "games started",
    "finished": "games finished",
    "card": "card views",
}


class Bar(NamedTuple):
    name: str
    value: int


class GameFigures(NamedTuple):
    title: str
    started: int
    finished: int


class CardFigures(NamedTuple):
    title: str
    item: MuseumObject
    picture: Picture | None
    views: int


@dataclass(frozen=True)
class Figures:
    totals: dict[str, int]  # by kind
    step: str  # "day" or "month"
    visits: list[Bar]
    lengths: list[Bar]
    games: list[GameFigures]
    cards: list[CardFigures]

    @property
    def mean_length(self) -> str:
        minutes, seconds = divmod(round(self.totals["seconds"] / max(1, self.totals["visit"])), 60)
        return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"


def of_last_days(data: DataFolder, catalogue: Catalogue, days: int, today: date) -> Figures:
    """Return usage statistics for the last `days` days, including today."""
    period = [today - timedelta(back) for back in reversed(range(days))]
    step = "day" if days <= _MOST_COLUMNS else "month"
    columns = {str(day): f"{day.day} {day:%b}" if step == "day" else f"{day:%b %Y}" for day in period}
    visits = Counter(dict.fromkeys(columns.values(), 0))
    sums: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for each in usage.between(data, period[0], today):
        sums[each.kind][each.what] += each.count
        if each.kind == "visit":
            visits[columns[each.day]] += each.count
    played = (sums["started"] | sums["finished"]).most_common()
    viewed = [(_card(catalogue, what), views) for what, views in sums["card"].most_common(_MOST_CARDS)]
    return Figures(
        totals={kind: sums[kind].total() for kind in _MEASURES},
        step=step,
        visits=[Bar(*column) for column in visits.items()],
        lengths=[Bar(name, sums["visit"][band]) for band, name in _BANDS.items()],
        games=[
            GameFigures(_game_title(catalogue, slug), sums["started"][slug], sums["finished"][slug])
            for slug, _ in played
        ],
        cards=[_card_figures(catalogue, part, views) for part, views in viewed if part],
    )


def in_words(catalogue: Catalogue, counts: list[Count]) -> Iterator[tuple[str, str, str, int]]:
    """Return a (day, measure, subject, count) row for each count, with titles in place of ids."""

    @cache
    def subject(kind: str, what: str) -> str:
        if kind in ("started", "finished"):
            return _game_title(catalogue, what)
        if kind == "card" and (part := _card(catalogue, what)):
            return f"{part.title} ({catalogue.get(MuseumObject, part.object_id).number})".strip()
        return _BANDS[what] if kind == "visit" else what

    return ((each.day, _MEASURES[each.kind], subject(each.kind, each.what), each.count) for each in counts)


def _game_title(catalogue: Catalogue, slug: str) -> str:
    return next((game.title for game in catalogue.find(GameRecord, slug=slug, with_deleted=True)), slug)


def _card(catalogue: Catalogue, part_id: str) -> Part | None:
    """Return the part with this id, or None. Usage counts survive a restore, so the part may not exist."""
    return next(iter(catalogue.find(Part, id=int(part_id), with_deleted=True)), None)


def _card_figures(catalogue: Catalogue, part: Part, views: int) -> CardFigures:
    shown = show(catalogue, catalogue.get(MuseumObject, part.object_id), None)
    picture = next((each.picture("front") for each in shown.parts if each.part.id == part.id), None)
    return CardFigures(part.title or "An untitled card", shown.item, picture, views)
