"""Finding a scan's card from its file name. A name that leaves doubt matches nothing."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from exhibit.catalogue.records import Part, PictureView
from exhibit.desk import file_names
from exhibit.desk.board import Board, Spot
from exhibit.desk.file_names import VIEW_WORDS, words

_SCANNER_WORDS = {
    *("scan", "scans", "scanned", "rescan", "img", "image", "photo", "dsc", "dpi", "card", "cards", "no"),
    *("copy", "final", "new", "edit", "edited", "crop", "cropped", "v", "a", "b", "side"),
}
_FEWEST_TO_SHOW_A_PREFIX = 3


class _Known(NamedTuple):
    part: Part
    title: list[str]
    slug: set[str]
    vocabulary: set[str]


class _Claim(NamedTuple):
    """The parts that a name could mean. They are twins, unless it is the back of every card."""

    part_ids: tuple[int, ...]
    view: PictureView
    is_for_all: bool = False


def match(board: Board, names: Sequence[str]) -> list[list[Spot]]:
    """The spots for each of a batch of files."""
    known = [_know(part) for part in board.parts.values()]
    said = [_without(words(file_names.stem(name)), words(board.item.number)) for name in names]
    noise = _SCANNER_WORDS | set(words(" ".join([board.item.title, *(m.name for m in board.item.makers)])))
    if len(said) >= _FEWEST_TO_SHOW_A_PREFIX:
        in_every_name = set(said[0]).intersection(*said)
        noise |= in_every_name.difference(VIEW_WORDS, *(each.vocabulary for each in known))

    claims: dict[_Claim, list[int]] = defaultdict(list)
    for number, name in enumerate(said):
        if claim := _claim(name, known, noise):
            claims[claim].append(number)
    # A name that picks one card comes before one that would do for its twin too.
    found: list[list[Spot]] = [[] for _ in names]
    taken: set[Spot] = set()
    for claim, files in sorted(claims.items(), key=lambda pair: len(pair[0].part_ids)):
        spots = [spot for part_id in claim.part_ids if (spot := Spot(part_id, claim.view)) not in taken]
        if claim.is_for_all:
            shares = [] if files[1:] else [spots]
        else:
            shares = _share_out(board, spots, [names[number] for number in files])
        for number, share in zip(files, shares, strict=False):
            found[number] = share
            taken.update(share)
    return found


def _know(part: Part) -> _Known:
    title, slug = words(part.title), set(words(part.slug))
    kind = [] if part.kind == "card" else [part.kind]
    return _Known(part, title, slug, {*title, *slug, *kind, *words(" ".join(part.traits.values()))})


def _without(name: list[str], run: list[str]) -> list[str]:
    """The object's number, if the name starts or ends with it."""
    if len(name) > len(run) > 1 and name[-len(run) :] == run:
        return name[: -len(run)]
    return name[len(run) :] if len(name) > len(run) > 1 and name[: len(run)] == run else name


def _claim(name: list[str], known: list[_Known], noise: set[str]) -> _Claim | None:
    # "Full back" is a footballer before it is a view.
    if parts := _parts_called(name, known, noise - VIEW_WORDS.keys(), wholly=bool(VIEW_WORDS.keys() & name)):
        return _Claim(parts, "front")
    at = next((index for index in reversed(range(len(name))) if name[index] in VIEW_WORDS), None)
    if at is None:
        return None
    view, rest = VIEW_WORDS[name[at]], name[:at] + name[at + 1 :]
    if parts := _parts_called(rest, known, noise):
        return _Claim(parts, view)
    if view == "back" and set(rest) <= noise:
        cards = tuple(each.part.id for each in known if each.part.kind == "card")
        return _Claim(cards, view, is_for_all=True)
    return None


def _parts_called(
    name: list[str], known: list[_Known], noise: set[str], *, wholly: bool = False
) -> tuple[int, ...]:
    scores = {
        each.part.id: _fit(name, each, noise) for each in known if not wholly or {*each.title} <= {*name}
    }
    best = max(filter(None, scores.values()), default=None)
    found = [each for each in known if best and scores.get(each.part.id) == best]
    if len({(*each.title, each.part.kind) for each in found}) != 1:
        return ()
    # A number that is no part of the title counts the twins.
    twins = [each.part.id for each in known if each.title == found[0].title]
    for number, part_id in enumerate(twins, 1):
        if found[1:] and name[-1] == str(number) and name[-1] not in found[0].title:
            return (part_id,)
    return tuple(each.part.id for each in found)


def _fit(name: list[str], known: _Known, noise: set[str]) -> tuple[int, ...] | None:
    """Higher is better. None if the name says anything that is not true of the part."""
    said, title = set(name), set(known.title)
    if not said:
        return None
    if name == known.title:
        return (3,)
    if "".join(name) in _run_together(known.title):
        return (2,)
    numbers = {word for word in said if word.isdigit()}
    telling, unexplained = said - numbers - noise, numbers - known.vocabulary
    if not telling <= known.vocabulary:
        return None
    if unexplained and any(word.isdigit() for word in title - said):
        return None
    if not telling and (unexplained or not title <= said or title <= numbers):
        return None
    return 1, len(said & known.vocabulary), bool(title) and title <= said


def _run_together(title: list[str]) -> set[str]:
    """Such as "mrbun", and "qh" or "10s" for a title of two words."""
    if all(word.isdigit() for word in title) or sum(word.isdigit() for word in title) > 1:
        return set()
    initials = "".join(word if word.isdigit() else word[0] for word in title)
    return {"".join(title), initials} if len(title) == 2 else {"".join(title)}


def _share_out(board: Board, spots: list[Spot], names: list[str]) -> list[list[Spot]]:
    """The spots for each of several files whose names fit the same twins."""
    if len(names) >= len(spots):
        return [[spot] for spot in spots] if len(names) == len(spots) else []
    shown, scanned = board.spots, board.scanned
    now = {spot: board.handed_in_as(board.scans[shown[spot].scan_id]) for spot in spots if spot in shown}
    rescanned = [
        spot for spot in now if now[spot] == names[0] and not board.scans[shown[spot].scan_id].stand_in
    ]
    if rescanned and not names[1:]:
        return [rescanned]
    waiting = [spot for spot in spots if spot not in scanned]
    if len(waiting) < len(names):
        return []
    shares = [[spot] for spot in waiting[: len(names)]]
    shares[0] += [spot for spot in waiting[len(names) :] if spot not in shown]
    return shares
