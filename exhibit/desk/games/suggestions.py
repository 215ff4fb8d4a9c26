"""Suggestions made from a pack's pictures: the shape of its cards, and a game's cover."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from exhibit.catalogue.visibility import Picture, ShownObject
from exhibit.data_folder import DataFolder
from exhibit.desk.games.review import GameReview
from exhibit.gallery.sized_pictures import render_sized_picture
from exhibit.scans import card_faces
from exhibit.scans.card_faces import Outline
from exhibit.scans.decoder import ScanError
from exhibit.scans.derivatives import LONGEST_SIDES

_Value = TypeVar("_Value")

_MAX_CARDS_FOR_SHAPE = 7
_MAX_CARDS_FOR_COVER = 100
_COVER_SIZE = 3


def suggest_shape(data: DataFolder, shown: ShownObject) -> Outline | None:
    """Return the shape that most of a sample of the cards' real scans have, if there is one."""
    real = [picture for picture in _list_fronts(shown) if not picture.scan.stand_in]
    found = _measure(data, real, _MAX_CARDS_FOR_SHAPE, card_faces.detect_outline)
    votes = Counter(found.values())
    return next((shape for shape, count in votes.items() if count * 2 > len(found)), None)


def rate_fronts(data: DataFolder, shown: ShownObject) -> dict[int, float]:
    """Rate how pictorial each card's front is, by the id of its scan."""
    return _measure(data, _list_fronts(shown), _MAX_CARDS_FOR_COVER, card_faces.rate_pictorial)


def suggest_cover(review: GameReview, ratings: dict[int, float]) -> tuple[int, ...]:
    """Return the most pictorial cards that will be dealt, from different sets if there are enough.

    A game played our way starts with two from one set, since its button shows them as a match.
    """
    spare = {card.part.id for card in review.spare}
    rated = [
        (ratings[front.scan.id], card.part.id, number)
        for number, each in enumerate(review.sets)
        for card in each.cards
        if (front := card.picture("front")) and front.scan.id in ratings and card.part.id not in spare
    ]
    by_set: dict[int, list[int]] = {}
    ranked = sorted(rated, key=lambda each: -each[0])
    for _, card_id, number in ranked:
        by_set.setdefault(number, []).append(card_id)
    needs_match = review.rule_set and review.rule_set.is_our_way
    match = next((ids[:2] for ids in by_set.values() if ids[1:]), []) if needs_match else []
    choices = [*match, *(ids[0] for ids in by_set.values()), *(card_id for _, card_id, _ in ranked)]
    return tuple(dict.fromkeys(choices))[:_COVER_SIZE]


def _list_fronts(shown: ShownObject) -> list[Picture]:
    fronts = (front for card in shown.cards if (front := card.picture("front")) and not front.scan.withheld)
    return list({front.scan.id: front for front in fronts}.values())


def _measure(
    data: DataFolder, pictures: Sequence[Picture], limit: int, measure: Callable[[bytes], _Value]
) -> dict[int, _Value]:
    """Measure up to `limit` pictures, evenly spaced. One whose file cannot be read is skipped."""
    count, values = min(limit, len(pictures)), {}
    for picture in (pictures[place * len(pictures) // count] for place in range(count)):
        with suppress(ScanError):
            values[picture.scan.id] = measure(render_sized_picture(data, picture, LONGEST_SIDES[0], "webp"))
    return values
