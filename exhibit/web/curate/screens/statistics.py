"""Usage counts, totalled and labelled for the charts and the CSV export."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import Picture, build_shown_object
from exhibit.data_folder import DataFolder
from exhibit.gallery.screens import usage
from exhibit.gallery.screens.usage import BAND_MINUTES, Count

_MAX_CARDS = 8
_MAX_COLUMNS = 31  # a longer period is drawn by the month
_DURATION_LABELS = {str(least): f"{least} to {most} minutes" for least, most in pairwise(BAND_MINUTES)} | {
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


class GameStatistics(NamedTuple):
    title: str
    started: int
    finished: int


class CardStatistics(NamedTuple):
    title: str
    item: MuseumObject
    picture: Picture | None
    views: int


@dataclass(frozen=True)
class UsageStatistics:
    totals: dict[str, int]  # by kind
    step: str  # "day" or "month"
    visits: list[Bar]
    lengths: list[Bar]
    games: list[GameStatistics]
    cards: list[CardStatistics]

    @property
    def mean_length(self) -> str:
        minutes, seconds = divmod(round(self.totals["seconds"] / max(1, self.totals["visit"])), 60)
        return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"


def summarise_usage(data: DataFolder, catalogue: Catalogue, days: int, today: date) -> UsageStatistics:
    """Return usage statistics for the last `days` days, including today."""
    period = [today - timedelta(back) for back in reversed(range(days))]
    step = "day" if days <= _MAX_COLUMNS else "month"
    columns = {str(day): f"{day.day} {day:%b}" if step == "day" else f"{day:%b %Y}" for day in period}
    visits = Counter(dict.fromkeys(columns.values(), 0))
    sums: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for each in usage.list_counts(data, period[0], today):
        sums[each.kind][each.what] += each.count
        if each.kind == "visit":
            visits[columns[each.day]] += each.count
    played = (sums["started"] | sums["finished"]).most_common()
    viewed = [(_find_card(catalogue, what), views) for what, views in sums["card"].most_common(_MAX_CARDS)]
    return UsageStatistics(
        totals={kind: sums[kind].total() for kind in _MEASURES},
        step=step,
        visits=[Bar(*column) for column in visits.items()],
        lengths=[Bar(name, sums["visit"][band]) for band, name in _DURATION_LABELS.items()],
        games=[
            GameStatistics(_get_game_title(catalogue, slug), sums["started"][slug], sums["finished"][slug])
            for slug, _ in played
        ],
        cards=[_build_card_statistics(catalogue, part, views) for part, views in viewed if part],
    )


def build_csv_rows(catalogue: Catalogue, counts: list[Count]) -> Iterator[tuple[str, str, str, int]]:
    """Return a (day, measure, subject, count) row for each count, with titles in place of ids."""

    @cache
    def subject(kind: str, what: str) -> str:
        if kind in ("started", "finished"):
            return _get_game_title(catalogue, what)
        if kind == "card" and (part := _find_card(catalogue, what)):
            return f"{part.title} ({catalogue.get(MuseumObject, part.object_id).number})".strip()
        return _DURATION_LABELS[what] if kind == "visit" else what

    return ((each.day, _MEASURES[each.kind], subject(each.kind, each.what), each.count) for each in counts)


def _get_game_title(catalogue: Catalogue, slug: str) -> str:
    return next((game.title for game in catalogue.find(GameRecord, slug=slug, with_deleted=True)), slug)


def _find_card(catalogue: Catalogue, part_id: str) -> Part | None:
    """Return the part with this id, or None. Usage counts survive a restore, so the part may not exist."""
    return next(iter(catalogue.find(Part, id=int(part_id), with_deleted=True)), None)


def _build_card_statistics(catalogue: Catalogue, part: Part, views: int) -> CardStatistics:
    shown = build_shown_object(catalogue, catalogue.get(MuseumObject, part.object_id), None)
    picture = next((each.picture("front") for each in shown.parts if each.part.id == part.id), None)
    return CardStatistics(part.title or "An untitled card", shown.item, picture, views)
