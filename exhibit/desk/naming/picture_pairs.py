"""Find, as a job, the cards of a pack that show the same picture."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from exhibit.catalogue.visibility import ShownObject, ShownPart
from exhibit.data_folder import DataFolder
from exhibit.desk.jobs import Progress
from exhibit.desk.naming.loader import load_object
from exhibit.errors import ExhibitError
from exhibit.gallery.sized_pictures import render_sized_picture
from exhibit.scans.decoder import ScanError

MAX_PICTURES = 300
_SIDE = 480


def compare_pictures(data: DataFolder, _author: str, progress: Progress, *, object_id: int) -> dict[str, Any]:
    """The job. Return the fingerprints of the pictures that it compared, and of those in each group."""
    from exhibit.scans.likeness import group_alike

    cards = load_object(data, object_id).cards
    fronts = {front.fingerprint: front for card in cards if (front := card.picture("front"))}
    if len(fronts) > MAX_PICTURES:
        raise ExhibitError(f"Up to {MAX_PICTURES} pictures can be compared, and this has {len(fronts):,}.")
    rendered = {}
    for key, front in fronts.items():
        progress(0, 0, "Opening the pictures")
        with suppress(ScanError):  # its card is left without a partner
            rendered[key] = render_sized_picture(data, front, _SIDE, "webp")
    keys = list(rendered)
    groups = group_alike(
        list(rendered.values()), lambda done: progress(done, len(keys), "Comparing the pictures")
    )
    return {"compared": keys, "groups": [[keys[index] for index in group] for group in groups]}


def list_groups(shown: ShownObject, result: dict[str, Any]) -> list[list[ShownPart]]:
    """Return all the cards in groups, from a job's result. A card with no partner is a group of one."""
    first_keys = {key: group[0] for group in result["groups"] for key in group}
    groups: defaultdict[str | int, list[ShownPart]] = defaultdict(list)
    for card in shown.cards:
        front = card.picture("front")
        groups[first_keys.get(front.fingerprint, front.fingerprint) if front else card.part.id].append(card)
    return list(groups.values())


def count_uncompared(shown: ShownObject, result: dict[str, Any]) -> int:
    fronts = filter(None, (card.picture("front") for card in shown.cards))
    return len({front.fingerprint for front in fronts} - set(result["compared"]))
