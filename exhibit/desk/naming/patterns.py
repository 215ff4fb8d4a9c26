"""Find the pattern in names such as `c01` to `s13`, so that each suit and rank is named only once."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from exhibit.catalogue.slugs import make_sort_key
from exhibit.catalogue.visibility import ShownPart
from exhibit.desk.naming.usual_packs import LAYOUTS, Layout, UsualPack, find_name, list_usual_packs
from exhibit.desk.scans.board import Board
from exhibit.desk.scans.file_names import normalise_words, split_name, strip_extension
from exhibit.text import upper_first

MIN_CARDS = 6
_MIN_SHARE_OF_CARDS = 0.6  # jokers and trumps follow no pattern
_MIN_SHARE_OF_GRID = 0.7
_MIN_SHARE_RECOGNISED = 0.75
_COMMON_SHARE = 0.9  # a word in this many names, such as the pack's own, tells no cards apart


@dataclass(frozen=True)
class Pattern:
    codes: dict[int, tuple[str, str]]  # by card id: the code of its group, and of its place in that

    @property
    def groups(self) -> list[str]:
        return sorted({group for group, _ in self.codes.values()}, key=make_sort_key)

    @property
    def members(self) -> list[str]:
        return sorted({member for _, member in self.codes.values()}, key=make_sort_key)

    def swap(self) -> "Pattern":
        return Pattern({card_id: (member, group) for card_id, (group, member) in self.codes.items()})


@dataclass(frozen=True)
class Naming:
    """The curator's name for each code."""

    layout: Layout
    title_form: str
    groups: dict[str, str]
    members: dict[str, str]

    def name_card(self, group_code: str, member_code: str) -> tuple[str, dict[str, str]] | None:
        """Return a card's title and traits, or None if either of its codes has no name."""
        names = {
            self.layout.member_trait: self.members.get(member_code, ""),
            self.layout.group_trait: self.groups.get(group_code, ""),
        }
        if not all(names.values()):
            return None
        title = re.sub(r"\{(\w+)\}", lambda found: names.get(found[1], found[0]), self.title_form)
        return upper_first(title), {trait: upper_first(name) for trait, name in names.items()}


def find_pattern(board: Board) -> Pattern | None:
    """Return the pattern that covers most cards, in their traits, titles or file names."""
    found = [pattern for codes in _list_codings(board) if (pattern := _keep_grid(codes, len(board.cards)))]
    return max(found, key=lambda pattern: len(pattern.codes), default=None)


def split_into_runs(cards: Sequence[ShownPart], length: int) -> Pattern:
    """Return the pattern of cards that are listed one group after another."""
    places = {card.part.id: divmod(place, length) for place, card in enumerate(cards)}
    return Pattern({card_id: (str(run + 1), str(step + 1)) for card_id, (run, step) in places.items()})


def recognise_pack(pattern: Pattern) -> UsualPack | None:
    """Return the usual pack whose names the codes stand for, if there is one."""
    best = max(list_usual_packs(), key=lambda pack: _rate(orient(pattern, pack), pack))
    return best if _rate(orient(pattern, best), best) >= _MIN_SHARE_RECOGNISED else None


def orient(pattern: Pattern, pack: UsualPack | None) -> Pattern:
    """Return the pattern with its groups first. Failing other signs, numbers are taken for the members."""

    def rate(each: Pattern) -> tuple[float, bool, bool]:
        are_numbered = all(map(str.isdecimal, each.members)) and not all(map(str.isdecimal, each.groups))
        return _rate(each, pack) if pack else 0, are_numbered, each is pattern

    return max((pattern, pattern.swap()), key=rate)


def suggest_naming(pattern: Pattern, layout: Layout, pack: UsualPack | None) -> Naming:
    return Naming(
        layout,
        layout.title_form,
        _suggest_names(pattern.groups, pack.groups if pack else {}),
        _suggest_names(pattern.members, pack.members if pack else {}),
    )


def _suggest_names(codes: list[str], usual: dict[str, str]) -> dict[str, str]:
    """Name the codes, in the usual order. A code that is a word names itself."""
    if usual and codes == [str(number + 1) for number in range(len(usual))]:
        return dict(zip(codes, usual, strict=True))
    names = {code: find_name(usual, code) or (code if code[2:] and code.isalpha() else "") for code in codes}
    order = {name: place for place, name in enumerate(usual)}
    names |= {code: code for code in codes if not names[code] and " " in code}
    return dict(sorted(names.items(), key=lambda each: order.get(each[1], len(order))))


def _rate(pattern: Pattern, pack: UsualPack) -> float:
    """Return the share of the groups or the members, whichever is less, that the pack has a name for."""
    axes = [(pattern.members, pack.members), (pattern.groups, pack.groups)]
    shares = [len({find_name(usual, code) for code in codes} - {""}) / len(codes) for codes, usual in axes]
    return min(shares) if pack.groups else shares[0]


def _list_codings(board: Board) -> Iterator[dict[int, list[str]]]:
    cards, spots = board.cards, board.spots
    for layout in LAYOUTS.values():
        traits = (layout.group_trait, layout.member_trait)
        yield {card.id: [card.traits[name] for name in traits if name in card.traits] for card in cards}
    yield _split_codes({card.id: card.title for card in cards})
    fronts = {spot.part_id: board.scans[each.scan_id] for spot, each in spots.items() if spot.view == "front"}
    yield _split_codes(
        {
            card.id: strip_extension(board.get_upload_name(fronts[card.id]))
            for card in cards
            if card.id in fronts
        }
    )


def _split_codes(names: dict[int, str]) -> dict[int, list[str]]:
    """Return the words that tell each name from the others. Two letters, as in KH, are two codes."""
    words = {
        card_id: [_normalise_code(word) for word in split_name(name) if normalise_words(word)]
        for card_id, name in names.items()
    }
    counts = Counter(word for each in words.values() for word in set(each))
    common = {word for word, count in counts.items() if count >= _COMMON_SHARE * len(names)}
    codes = {}
    for card_id, own in words.items():
        for word in common.intersection(own):
            own.remove(word)  # only once: the pack's number may also be a rank
        is_short_code = len(own) == 1 and len(own[0]) == 2 and own[0].isalpha()
        codes[card_id] = [*own[0].upper()] if is_short_code else own
    return codes


def _normalise_code(word: str) -> str:
    return word.lstrip("0") or "0" if word.isdecimal() else word.capitalize()


def _keep_grid(codes: dict[int, list[str]], card_count: int) -> Pattern | None:
    """Return the cards whose two codes each recur, if they are most of the pack and nearly fill a grid."""
    pairs = {card_id: (each[0], each[1]) for card_id, each in codes.items() if len(each) == 2}
    firsts, seconds = (Counter(pair[side] for pair in set(pairs.values())) for side in (0, 1))
    pattern = Pattern({key: (a, b) for key, (a, b) in pairs.items() if firsts[a] > 1 and seconds[b] > 1})
    cells = len(pattern.groups) * len(pattern.members)
    is_full = len(set(pattern.codes.values())) >= _MIN_SHARE_OF_GRID * cells
    is_most = len(pattern.codes) >= max(MIN_CARDS, _MIN_SHARE_OF_CARDS * card_count)
    return pattern if is_full and is_most else None
