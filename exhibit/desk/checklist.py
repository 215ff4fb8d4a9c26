"""The checklist before publishing: what visitors would meet in a pack. Nothing on it stops publishing."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from exhibit.catalogue.records.objects import CURVED_SHAPES
from exhibit.catalogue.todo import UNKNOWN_RIGHTS
from exhibit.catalogue.visibility import Picture, ShownObject
from exhibit.data_folder import DataFolder
from exhibit.desk.games.suggestions import suggest_shape
from exhibit.desk.naming.unnamed import is_unnamed
from exhibit.text import format_count

Cure = Literal["names", "scans", "size-limit", "shape", "label", "alt-text", "rights", "picture-rights"]

# The longer side of a card on a 1080p kiosk's table, in pixels. A smaller picture is enlarged.
MIN_SHARP_SIDE = 440
_MAX_EXAMPLE_LENGTH = 40


class Finding(NamedTuple):
    text: str
    cure: Cure


def check_pack(data: DataFolder, shown: ShownObject) -> list[Finding]:
    """List what visitors would meet, the most noticeable first. `shown` should have every picture."""
    pictures = [
        each for each in shown.pictures if not each.scan.withheld and (each.scan.on_kiosk or each.scan.on_web)
    ]
    return [
        *_check_titles(shown),
        *_check_shape(data, shown),
        *_check_sizes([each for each in pictures if each.scan.on_kiosk]),
        *_check_words(shown, pictures),
        *_check_rights(shown, pictures),
    ]


def _check_titles(shown: ShownObject) -> Iterator[Finding]:
    titles = [card.part.title for card in shown.cards if is_unnamed(card.part)]
    if coded := [title for title in titles if title]:
        examples = " and ".join(f"“{title[:_MAX_EXAMPLE_LENGTH]}”" for title in [*dict.fromkeys(coded)][:2])
        yield Finding(f"File names as titles, on {format_count(len(coded), 'card')}: {examples}.", "names")
    if blank := titles.count(""):
        yield Finding(f"No title, on {format_count(blank, 'card')}.", "names")


def _check_shape(data: DataFolder, shown: ShownObject) -> Iterator[Finding]:
    chosen, found = shown.item.card_shape, suggest_shape(data, shown)
    if found is None or found == chosen:
        return
    if found in CURVED_SHAPES or (found, chosen) == ("rounded", "square"):
        if chosen not in CURVED_SHAPES:
            yield Finding(f"Background in the cards’ corners: the cards look {found}.", "shape")
        elif chosen == "round":
            yield Finding("Cards with their ends cut off: they are shown round, but look oval.", "shape")
    elif chosen in CURVED_SHAPES:
        yield Finding(
            f"Cards with their corners cut off: they are shown {chosen}, but look {found}.", "shape"
        )


def _check_sizes(pictures: list[Picture]) -> Iterator[Finding]:
    small = [each for each in pictures if max(each.size) < MIN_SHARP_SIDE]
    limited = [each for each in small if max(each.scan.width, each.scan.height) >= MIN_SHARP_SIDE]
    cases: list[tuple[list[Picture], str, Cure]] = [
        ([each for each in small if each not in limited], "scanned too small", "scans"),
        (limited, "limited to a small size", "size-limit"),
    ]
    for found, cause, cure in cases:
        if found:
            side = min(max(each.size) for each in found)
            yield Finding(
                f"Blur on the kiosk: {format_count(len(found), 'picture')} {cause}."
                f" The smallest is {side} pixels long, and a card needs {MIN_SHARP_SIDE}.",
                cure,
            )


def _check_words(shown: ShownObject, pictures: list[Picture]) -> Iterator[Finding]:
    if not shown.item.label.strip():
        yield Finding("No gallery label to say what the pack is.", "label")
    if count := sum(not each.scan.alt_text.strip() for each in pictures):
        yield Finding(
            f"No alt text on {format_count(count, 'picture')}, for people who cannot see.", "alt-text"
        )


def _check_rights(shown: ShownObject, pictures: list[Picture]) -> Iterator[Finding]:
    item = shown.item
    if _is_unknown(item.rights) and not item.rights_uri and not item.is_reconstruction:
        yield Finding("The pack’s rights, given as “Not known”.", "rights")
    is_covered = item.rights_uri and item.rights_cover_pictures
    real = [each.scan for each in pictures if not each.scan.stand_in]
    if count := sum(_is_unknown(scan.rights) if scan.rights.strip() else not is_covered for scan in real):
        yield Finding(f"No rights on {format_count(count, 'picture')}.", "picture-rights")


def _is_unknown(rights: str) -> bool:
    return rights.strip(" .").lower() in UNKNOWN_RIGHTS
