"""Match scans to parts by file name. An ambiguous name matches nothing."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from exhibit.catalogue.records import Part, PictureView
from exhibit.desk.scans.board import Board, Spot
from exhibit.desk.scans.file_names import SCANNER_WORDS, normalise_words
from exhibit.desk.scans.sides import Side

_LETTERS = {"v", "a"}  # what is left of "v2", and an article
_MIN_FILES_FOR_COMMON_WORDS = 3


class _PartWords(NamedTuple):
    """A part, and the normalised words by which a file name may refer to it."""

    part: Part
    title: list[str]
    slug: set[str]
    vocabulary: set[str]


class _Match(NamedTuple):
    """The parts that a file name could mean: parts with the same title, or every card for a shared back."""

    part_ids: tuple[int, ...]
    view: PictureView
    is_for_all: bool = False


def match_files(board: Board, names: Sequence[str]) -> list[list[Spot]]:
    """Return the spots that each file name matches, in the order of `names`."""
    parts = [_build_part_words(part) for part in board.parts.values()]
    sides = board.read_sides(names)
    name_words = [
        _strip_object_number(list(side.words), normalise_words(board.item.number)) for side in sides
    ]
    noise = (
        SCANNER_WORDS
        | _LETTERS
        | set(normalise_words(" ".join([board.item.title, *(m.name for m in board.item.makers)])))
    )
    if len(name_words) >= _MIN_FILES_FOR_COMMON_WORDS:
        in_every_name = set(name_words[0]).intersection(*name_words)
        noise |= in_every_name.difference(*(each.vocabulary for each in parts))

    files_by_match: dict[_Match, list[int]] = defaultdict(list)
    for number, name in enumerate(name_words):
        if candidate := _match_name(name, sides[number], parts, noise):
            files_by_match[candidate].append(number)
    # Assign names that match one card before those that match several with the same title.
    found: list[list[Spot]] = [[] for _ in names]
    taken: set[Spot] = set()
    for candidate, files in sorted(files_by_match.items(), key=lambda pair: len(pair[0].part_ids)):
        spots = [
            spot for part_id in candidate.part_ids if (spot := Spot(part_id, candidate.view)) not in taken
        ]
        if candidate.is_for_all:
            shares = [] if files[1:] else [spots]
        else:
            shares = _assign_spots(board, spots, [names[number] for number in files])
        for number, share in zip(files, shares, strict=False):
            found[number] = share
            taken.update(share)
    return found


def _build_part_words(part: Part) -> _PartWords:
    title, slug = normalise_words(part.title), set(normalise_words(part.slug))
    kind = [] if part.kind == "card" else [part.kind]
    return _PartWords(
        part, title, slug, {*title, *slug, *kind, *normalise_words(" ".join(part.traits.values()))}
    )


def _strip_object_number(name: list[str], number: list[str]) -> list[str]:
    """Return the name's words without the object's number, if they start or end with it."""
    if name == number and number[1:]:
        return []
    if len(name) > len(number) > 1 and name[-len(number) :] == number:
        return name[: -len(number)]
    return name[len(number) :] if len(name) > len(number) > 1 and name[: len(number)] == number else name


def _match_name(name: list[str], side: Side, known: list[_PartWords], noise: set[str]) -> _Match | None:
    """Return the parts that a file name's words refer to, with the view, or None."""
    if side.doubt:
        return None
    if parts := _find_parts(name, known, noise):
        return _Match(parts, side.view or "front")
    if side.view == "back" and set(name) <= noise:
        cards = tuple(each.part.id for each in known if each.part.kind == "card")
        return _Match(cards, "back", is_for_all=True)
    return None


def _find_parts(name: list[str], known: list[_PartWords], noise: set[str]) -> tuple[int, ...]:
    """Return the ids of the best matching parts, or none if their titles differ."""
    scores = {each.part.id: _score_name(name, each, noise) for each in known}
    best = max(filter(None, scores.values()), default=None)
    found = [each for each in known if best and scores.get(each.part.id) == best]
    if len({(*each.title, each.part.kind) for each in found}) != 1:
        return ()
    # A final number that is not in the title picks one of the parts that share the title.
    twins = [each.part.id for each in known if each.title == found[0].title]
    for number, part_id in enumerate(twins, 1):
        if found[1:] and name[-1] == str(number) and name[-1] not in found[0].title:
            return (part_id,)
    return tuple(each.part.id for each in found)


def _score_name(name: list[str], known: _PartWords, noise: set[str]) -> tuple[int, ...] | None:
    """Score how well the name fits the part, higher being better. Return None if it does not fit."""
    name_words, title = set(name), set(known.title)
    if not name_words:
        return None
    if name == known.title:
        return (3,)
    if "".join(name) in _list_compact_forms(known.title):
        return (2,)
    numbers = {word for word in name_words if word.isdigit()}
    significant, unknown_numbers = name_words - numbers - noise, numbers - known.vocabulary
    if not significant <= known.vocabulary:
        return None
    if unknown_numbers and any(word.isdigit() for word in title - name_words):
        return None
    if not significant and (unknown_numbers or not title <= name_words or title <= numbers):
        return None
    return 1, len(name_words & known.vocabulary), bool(title) and title <= name_words


def _list_compact_forms(title: list[str]) -> set[str]:
    """Return a title's forms without spaces, such as "mrbun", and "qh" or "10s" if it has two words."""
    if all(word.isdigit() for word in title) or sum(word.isdigit() for word in title) > 1:
        return set()
    initials = "".join(word if word.isdigit() else word[0] for word in title)
    return {"".join(title), initials} if len(title) == 2 else {"".join(title)}


def _assign_spots(board: Board, spots: list[Spot], names: list[str]) -> list[list[Spot]]:
    """Divide the spots of parts with the same title among the files that match them."""
    if len(names) >= len(spots):
        return [[spot] for spot in spots] if len(names) == len(spots) else []
    shown, scanned = board.spots, board.scanned_spots
    current_names = {
        spot: board.get_upload_name(board.scans[shown[spot].scan_id]) for spot in spots if spot in shown
    }
    rescanned = [
        spot
        for spot in current_names
        if current_names[spot] == names[0] and not board.scans[shown[spot].scan_id].stand_in
    ]
    if rescanned and not names[1:]:
        return [rescanned]
    waiting = [spot for spot in spots if spot not in scanned]
    if len(waiting) < len(names):
        return []
    shares = [[spot] for spot in waiting[: len(names)]]
    shares[0] += [spot for spot in waiting[len(names) :] if spot not in shown]
    return shares
