"""Read from a file's name which side it shows. Every way of adding scans uses this one reader.

A word such as "verso" is enough by itself. A letter may be a rank, a colour or a place in a set, so it counts
only if the other files' names or the cards' titles bear it out.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from exhibit.catalogue.records import PictureView
from exhibit.desk.scans import file_names
from exhibit.desk.scans.file_names import SCANNER_WORDS, normalise_words

# Words are spelt as `normalise_words` gives them. These name a side wherever they stand.
_SURE_WORDS: dict[str, PictureView] = {
    **dict.fromkeys(
        ("recto", "rectos", "obverse", "avers", "frontside", "vorderseite", "bildseite"), "front"
    ),
    **{"anverso": "front", "reverso": "back", "tergo": "back"},
    **dict.fromkeys(("verso", "versos", "backside", "cardback", "hinterseite", "kartenrucken"), "back"),
    **dict.fromkeys(
        ("ruckseite", "rueckseite", "ruckseiten", "rueckseiten", "kartenruckseite", "kartenruecken"), "back"
    ),
    **dict.fromkeys(("vorders", "vorderseiten", "vorderansicht"), "front"),
    **dict.fromkeys(("ruckansicht", "rueckansicht", "ruckenansicht", "rueckenansicht"), "back"),
}
# These may also be part of a title.
_VIEW_WORDS: dict[str, PictureView] = {
    **_SURE_WORDS,
    **dict.fromkeys(("front", "fronts", "endroit", "devant", "vorn", "vorne"), "front"),
    **dict.fromkeys(("back", "backs", "reverse", "rear", "dos", "revers", "envers", "arriere"), "back"),
    **dict.fromkeys(("derriere", "hinten", "ruck", "rueck", "rucks", "ruecks", "rucken", "ruecken"), "back"),
    **{"left": "left", "right": "right", "top": "top", "bottom": "bottom", "inside": "inside"},
}
# A front's short form and its back's. If two pairs fit, the earlier wins.
_PAIRS = (
    *(("r", "v"), ("f", "b"), ("f", "v"), ("f", "r"), ("o", "r"), ("v", "h"), ("f", "d"), ("ro", "vo")),
    *(("vs", "rs"), ("av", "rv"), ("av", "rev"), ("obv", "rev"), ("fr", "bk"), ("ft", "bk"), ("rec", "ver")),
    *(("rto", "vso"), ("frt", "bck"), ("frnt", "bck"), ("frnt", "bk"), ("face", "pile")),
)
_SHORT_FRONTS = {"f", "ro", "av", "obv", "fr", "ft", "rec", "rto", "frt", "frnt", "face", "avant"}
_SHORT_BACKS = {"v", "b", "vo", "rs", "rv", "rev", "bk", "bck", "ver", "vso"}
_EITHER_SIDE = {"r", "vs"}  # recto or reverse; Vorderseite or verso
_SHORT_FORMS = _SHORT_FRONTS | _SHORT_BACKS | _EITHER_SIDE | {"pile"}  # which counts only beside "face"
_SET_LETTERS = set("abcdefgh")
_RANK_LETTERS = set("dkq")  # those that are not usual for a side
# A side's word with nothing to part it from the word before, as in "owlback".
_JOINED_WORD = re.compile(
    r"(?<=[^\W\d_]{2})(?:front|back|recto|verso|vorderseite|r(?:ü|ue?)ckseite)(?![^\W\d_])", re.IGNORECASE
)

Words = tuple[str, ...]


class Side(NamedTuple):
    """What a file's name says about the side that it shows."""

    pieces: Words  # the name as spelt, without the mark
    view: PictureView | None = None  # None if the name gives no side, or is unclear
    mark: str = ""  # the word or letter that gives the side or the doubt, normalised
    doubt: str = ""  # if the name is unclear, a sentence that says why

    @property
    def words(self) -> Words:
        return tuple(normalise_words(" ".join(self.pieces)))

    @property
    def may_be_back(self) -> bool:
        return self.view == "back" or bool(self.doubt and self.mark != "a")


class KnownNames:
    """An object's number and title, and its parts' titles and traits. A word in these is not a side."""

    def __init__(
        self, number: str = "", title: str = "", parts: Iterable[tuple[str, Iterable[str]]] = ()
    ) -> None:
        self.number, self.title = tuple(normalise_words(number)), tuple(normalise_words(title))
        self._parts_by_word: defaultdict[str, list[tuple[Words, set[str]]]] = defaultdict(list)
        self.compact_titles: set[str] = set()  # without spaces, as "Back pack" may be "Backpack"
        for part_title, traits in parts:
            words = tuple(normalise_words(part_title))
            self.compact_titles.add("".join(words))
            vocabulary = {*words, *normalise_words(" ".join(traits))}
            for word in vocabulary:
                self._parts_by_word[word].append((words, vocabulary))

    def has_as_name(self, mark: str, rest: Words) -> bool:
        """Return whether `mark` helps to name the object or a part, as in "Full back" or "Henry V"."""
        if mark in rest:
            return False
        if mark in self.title and self.title[1:] and {*self.title} <= {mark, *rest}:
            return True
        words = self._drop_noise(rest)
        return any(
            {*title} <= {mark, *rest} if mark in title else words and words <= vocabulary
            for title, vocabulary in self._parts_by_word.get(mark, ())
        )

    def list_titles(self, rest: Words) -> list[Words]:
        """Return the title of each part that the words could name."""
        words = {word for word in self._drop_noise(rest) if word in self._parts_by_word or not word.isdigit()}
        fitting = self._parts_by_word.get(min(words, default=""), ())
        titles = [title for title, vocabulary in fitting if words <= vocabulary]
        return [title for title in titles if {*title} == words] or titles

    def mentions_one_part(self, rest: Words) -> bool:
        """Return whether the words name one part, or twins, once those that no part has are left out."""
        return len(set(self.list_titles(tuple(word for word in rest if word in self._parts_by_word)))) == 1

    def _drop_noise(self, rest: Words) -> set[str]:
        if rest[: len(self.number)] == self.number:
            rest = rest[len(self.number) :]
        return {*rest} - SCANNER_WORDS - {*self.title} or {*rest} - SCANNER_WORDS


class _Mark(NamedTuple):
    """A word or letter in a name that might give a side."""

    word: str
    spelling: str
    pieces: Words  # the rest of the name, as spelt
    rest: Words  # the same, normalised
    is_last: bool  # but for numbers and scanners' words


class SideReader:
    """Reads sides in the light of all the names that belong together, such as one object's files."""

    def __init__(self, names: Iterable[str]) -> None:
        # By the rest of the name: the marks that it is found with, and "" if it is found bare.
        self._marks: defaultdict[Words, set[str]] = defaultdict(set)
        self._numbered: set[Words] = set()
        self._names = {name.casefold(): name for name in names}
        self._joined_views: defaultdict[Words, set[PictureView]] = defaultdict(set)
        for name in self._names.values():
            if joined := _find_joined_word(name):
                self._joined_views[joined.rest].add(_VIEW_WORDS[joined.word])
        for name in self._names.values():
            pieces = self._split(name)
            words = tuple(filter(None, map(_normalise, pieces)))
            self._marks[words].add("")
            if words and words[-1].isdigit():
                self._numbered.add(words[:-1])
            if words and words[0].isdigit():
                self._numbered.add(words[1:])
            for mark in _list_marks(pieces, ())[:1]:
                self._marks[mark.rest].add(mark.word)
        letter_sets = {frozenset(_keep_short(marks)) for marks in self._marks.values()}
        self._has_sets = any(map(_is_set, letter_sets))
        self._has_a_and_b = any({"a", "b"} <= each for each in letter_sets)
        self._usual_views: defaultdict[str, set[PictureView]] = defaultdict(set)
        for letters in letter_sets:
            for letter, view in _pair_up(letters).items():
                self._usual_views[letter].add(view)

    def read(self, name: str, known: KnownNames) -> Side:
        pieces = self._split(name)
        marks = [
            mark for mark in _list_marks(pieces, known.number) if not known.has_as_name(mark.word, mark.rest)
        ]
        for mark in [] if _normalise(" ".join(pieces)) in known.compact_titles else marks:
            read_mark = self._read_word if mark.word in _VIEW_WORDS else self._read_short_form
            if side := read_mark(mark, known):
                views = {_VIEW_WORDS.get(each.word) for each in marks if each.is_last or each is marks[-1]}
                if {"front", "back"} <= views and not self._marks.get(mark.rest, set()) - {mark.word}:
                    return Side(side.pieces, None, mark.word, "Its name gives both sides.")
                return side
        whole = tuple(file_names.split_name(file_names.strip_extension(name)))
        return self._read_joined_word(name, known) or Side(whole)

    def _read_joined_word(self, name: str, known: KnownNames) -> Side | None:
        """Read "owlback" as a back beside "owlfront". Otherwise it may be a word, as "horseback" is."""
        mark = _find_joined_word(name)
        if not mark or _normalise(file_names.strip_extension(name)) in known.compact_titles:
            return None
        view = _VIEW_WORDS[mark.word]
        if len(self._joined_views.get(mark.rest, ())) > 1:
            return Side(mark.pieces, view, mark.word)
        return _build_doubt(mark, "may mean the back, or be part of a title") if view == "back" else None

    def _split(self, name: str) -> Words:
        """Split a name, in which "v2" is a version unless another name has "r2" in its place."""
        as_recto = re.sub("v(?=[0-9])", "r", name.casefold())
        if as_recto != name.casefold() and as_recto in self._names:
            return tuple(file_names.split_name(file_names.strip_extension(name)))
        return _split(name)

    def _read_word(self, mark: _Mark, known: KnownNames) -> Side | None:
        view = _VIEW_WORDS[mark.word]
        has_partner = self._marks.get(mark.rest, set()) - {mark.word}
        if mark.word in _SURE_WORDS or mark.is_last or has_partner or known.mentions_one_part(mark.rest):
            return Side(mark.pieces, view, mark.word)
        return _build_doubt(mark, "may mean the back, or be part of a title") if view == "back" else None

    def _read_short_form(self, mark: _Mark, known: KnownNames) -> Side | None:
        found = self._marks.get(mark.rest, set())
        letters = _keep_short(found) | {mark.word}
        if mark.rest in self._numbered and letters & _RANK_LETTERS:
            return None
        if view := _pair_up(letters).get(mark.word):
            return Side(mark.pieces, view, mark.word)
        if not mark.rest:
            return None
        may_be_in_set = self._has_sets and letters <= _SET_LETTERS  # some of this set may be missing
        if may_be_in_set and (_is_set(letters) or len(set(known.list_titles(mark.rest))) != 1):
            return None
        if {"a", "b", mark.word} == {"a", "b"} <= letters:
            return _build_doubt(mark, "may mean a side, or one card of a set")
        if len(letters) == 1 and (view := self._read_lone_form(mark, found, known)):
            return Side(mark.pieces, view, mark.word)
        if {"r", "d", "v", mark.word} == {"r", "d", "v"} <= letters:
            return _build_doubt(mark, "may mean a side, or a rank")
        if mark.word in _EITHER_SIDE and mark.is_last:
            return _build_doubt(mark, "may mean the front, the back or neither")
        if mark.word in _SHORT_BACKS:
            return _build_doubt(mark, "may mean the back, or be part of a title")
        return None

    def _read_lone_form(self, mark: _Mark, found: set[str], known: KnownNames) -> PictureView | None:
        """Return the side for a short form that has no short partner, if anything else bears one out."""
        if not mark.is_last or (mark.word == "b" and self._has_a_and_b):
            return None
        if usual := self._usual_views.get(mark.word):
            return next(iter(usual)) if len(usual) == 1 else None
        partners = {_VIEW_WORDS.get(each, "front") for each in found - {mark.word}}
        titles = known.list_titles(mark.rest)
        # Among twins, "b" may be the second of them.
        names_a_part = len(titles if mark.word == "b" else set(titles)) == 1
        if mark.word in _SHORT_BACKS:
            return "back" if names_a_part or ("front" in partners and not titles[1:]) else None
        if mark.word in _SHORT_FRONTS and names_a_part:
            return "front"
        return "front" if mark.word in _SHORT_FORMS and "back" in partners else None


def has_side_word(text: str) -> bool:
    """Return whether text such as a column's name says "front" or "back" in so many words."""
    return any(_VIEW_WORDS.get(word) in ("front", "back") for word in normalise_words(text))


def name_with_folder(path: str) -> str:
    """Return a file's clean name, with its folder's if only that gives a back: "Kite (backs).tif"."""
    name = file_names.clean_file_name(path)
    folder = "".join(re.split(r"[/\\]", path)[-2:-1])
    views = [_VIEW_WORDS.get(word) for word in normalise_words(folder) if word not in SCANNER_WORDS]
    if views != ["back"] or has_side_word(name):
        return name
    if any(
        mark.is_last and mark.word in _SHORT_BACKS - _SET_LETTERS for mark in _list_marks(_split(name), ())
    ):
        return name
    stem = file_names.strip_extension(name)
    return file_names.clean_file_name(f"{stem} ({folder}){name[len(stem) :]}")


def _split(name: str) -> Words:
    """Split a file's name into pieces. Final capitals are one, as in "KiteV", and so is a version, "v2"."""
    stem = re.sub("(?<=[a-z]{2})(?=[A-Z]+$)", " ", file_names.strip_extension(name))
    parts = re.split(r"((?<![^\W_])(?:v|ver|rev)[0-9]+(?![0-9]))", stem, flags=re.IGNORECASE)
    return tuple(
        piece
        for at, part in enumerate(parts)
        for piece in ([part] if at % 2 else file_names.split_name(part))
    )


def _find_joined_word(name: str) -> _Mark | None:
    """Return a side's word that ends a longer piece of the name."""
    pieces = _split(name)
    for at, piece in enumerate(pieces):
        if (found := _JOINED_WORD.search(piece)) and _normalise(piece) not in _VIEW_WORDS:
            others = (*pieces[:at], piece[: found.start()], *pieces[at + 1 :])
            rest = tuple(filter(None, map(_normalise, others)))
            word = _normalise(found[0])
            return _Mark(word, found[0], others, rest, is_last=True) if word in _VIEW_WORDS else None
    return None


def _normalise(piece: str) -> str:
    return "".join(normalise_words(piece))


def _list_marks(pieces: Words, number: Words) -> list[_Mark]:
    """Return the pieces that might give a side, the last first, except any in the object's number."""
    words = [_normalise(piece) for piece in pieces]
    in_number = {
        at
        for start in (0, len(words) - len(number))
        if tuple(words[start : start + len(number)]) == number
        for at in range(start, start + len(number))
    }
    marks, is_last = [], True
    for at in reversed(range(len(words))):
        word = words[at]
        if at and words[at - 1] in ("side", "seite"):
            word = {"1": "a", "2": "b"}.get(word, word)
        is_letter = len(word) == 1 and word.isalpha()
        if at not in in_number and (is_letter or word in _VIEW_WORDS or word in _SHORT_FORMS):
            rest = tuple(filter(None, words[:at] + words[at + 1 :]))
            marks.append(_Mark(word, pieces[at], pieces[:at] + pieces[at + 1 :], rest, is_last))
        is_noise = at in in_number or word in SCANNER_WORDS or re.fullmatch("(?:v|ver|rev)?[0-9]+|", word)
        is_last = is_last and bool(is_noise)
    return marks


def _keep_short(marks: set[str]) -> set[str]:
    return {mark for mark in marks if mark and mark not in _VIEW_WORDS}


def _is_set(letters: set[str] | frozenset[str]) -> bool:
    """Return whether the letters count the cards of a set, as in 1a to 1d."""
    return "c" in letters and len(letters & _SET_LETTERS) > 2


def _pair_up(letters: set[str] | frozenset[str]) -> dict[str, PictureView]:
    """Return the side that each short form gives, or nothing if any of them lacks a partner."""
    views: dict[str, PictureView] = {}
    for front, back in _PAIRS:
        if front in letters and back in letters:
            views.setdefault(front, "front")
            views.setdefault(back, "back")
    return views if len(views) == len(letters) else {}


def _build_doubt(mark: _Mark, reason: str) -> Side:
    return Side(mark.pieces, None, mark.word, f"“{mark.spelling}” in its name {reason}.")
