"""Validation of a game against its pack: its sets, its problems, and how to make it playable."""

import re
from functools import cached_property

from msgspec.structs import replace

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.catalogue.slugs import make_sort_key
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.catalogue.visibility import Picture, ShownObject, ShownPart, build_shown_object
from exhibit.gallery import card_sets, deck
from exhibit.games.card_set import CardSet
from exhibit.games.phrases import format_card_count, format_names
from exhibit.games.registry import RULE_SETS, get_rule_set
from exhibit.text import format_count

_ODD_CARD_PREFIX = "the odd "
# The rank by name, or as a code with or without a suit's initial.
_QUEEN = re.compile(r"\b(queen|dame|reine|königin|regina|reina)\b|^([cdhs] ?)?q( ?[cdhs])?$", re.IGNORECASE)


class GameReview:
    """A game's sets and problems, with the summaries that the desk shows."""

    def __init__(self, catalogue: Catalogue, game: GameRecord, shown: ShownObject | None = None) -> None:
        self._catalogue = catalogue
        self.game = game
        self.shown = shown or build_shown_object(catalogue, catalogue.get(MuseumObject, game.object_id), None)
        self.pack = self.shown.item
        self.sets = card_sets.list_card_sets(self.shown, game)
        self.problems = card_sets.find_problems(self.sets, game)
        self.rule_set = RULE_SETS.get(game.rule_set)  # None if it is unknown, which is among the problems
        self.set_word = self.rule_set.pack.set_noun if self.rule_set else "set"
        self.sets_word = self.rule_set.pack.sets_noun if self.rule_set else "sets"

    @property
    def groups(self) -> list[CardSet[ShownPart]]:
        return sorted((each for each in self.sets if not each.is_loose), key=lambda s: make_sort_key(s.name))

    @property
    def loose(self) -> list[ShownPart]:
        """The cards that belong to no set."""
        return [each.cards[0] for each in self.sets if each.is_loose]

    @property
    def left_out(self) -> list[ShownPart]:
        left_out = set(self.game.left_out)
        return [card for card in self.shown.cards if card.part.id in left_out]

    @property
    def odd_set(self) -> CardSet[ShownPart] | None:
        """The set with an odd number of cards, in a playable game that has an odd card."""
        if self.problems or not self._has_odd_card:
            return None
        return next(each for each in self.sets if len(each.cards) % 2)

    @property
    def summary(self) -> str:
        sizes = [len(each.cards) for each in self.sets]
        if self.problems or not self.rule_set:
            return format_card_count(sum(sizes)).capitalize()
        return f"{sum(sizes)} cards: {self.rule_set.pack.describe_sizes(sizes)}"

    @property
    def set_size(self) -> int:
        """How many cards a new set should have, going by the sets so far."""
        pack = get_rule_set(self.game.rule_set).pack
        sizes = [len(each.cards) for each in self.groups]
        return pack.set_sizes.find_usual(sizes) if pack.set_sizes else pack.set_size

    @property
    def could_mix_sizes(self) -> bool:
        """Whether allowing the sets to differ in size would solve any problem."""
        return len(card_sets.find_problems(self.sets, replace(self.game, mixed_sizes=True))) < len(
            self.problems
        )

    def label_uneven_set(self, size: int) -> str:
        """Return a short label for a set of this size if it does not fit the rest, or else ""."""
        pack = get_rule_set(self.game.rule_set).pack
        if pack.set_sizes and not self.game.mixed_sizes and size != self.set_size:
            return format_count(size, "card")
        return pack.label_uneven_set(size)

    @property
    def is_offered(self) -> bool:
        """Whether visitors can play the game."""
        is_public = all(each.status == "public" and not each.deleted for each in (self.game, self.pack))
        return is_public and not self.problems

    @cached_property
    def spare(self) -> list[ShownPart]:
        """The cards to leave out to make the game playable."""
        if not self.problems or not self.rule_set:
            return []
        spare = card_sets.find_spare_cards(self.sets, self.shown, self.game)
        all_pair_off = not any(len(each.cards) % 2 for each in self.sets)
        if len(spare) == 1 and self._has_odd_card and all_pair_off:
            return (self._list_usually_left_out() or self._list_queens() or spare)[:1]
        return spare

    @property
    def spare_names(self) -> str:
        return format_names([card.part.title for card in self.spare])

    def front(self, card: ShownPart) -> Picture | None:
        return deck.choose_front(self.shown, self.game, card)[0]

    @property
    def backs(self) -> dict[int, Picture]:
        """Each distinct card back, keyed by the id of a card that has it, preferring the game's `back_of`."""
        by_scan: dict[int, tuple[int, Picture]] = {}
        for card in self.shown.cards:
            picture = card.picture("back")
            if picture and (picture.scan.id not in by_scan or card.part.id == self.game.back_of):
                by_scan[picture.scan.id] = card.part.id, picture
        return dict(by_scan.values())

    def cautions(self) -> list[str]:
        """Return warnings about substitute or missing pictures, which do not stop the game being played."""
        at_kiosk = build_shown_object(self._catalogue, self.pack, "kiosk")
        by_cause: dict[str, list[str]] = {}
        for each in card_sets.list_card_sets(at_kiosk, self.game):
            for card in each.cards:
                picture, shown_by = deck.choose_front(at_kiosk, self.game, card)
                if shown_by != "itself":
                    cause = "its twin’s picture" if shown_by == "twin" else "a marked stand-in"
                    by_cause.setdefault(f"Missing or damaged, and played with {cause}", []).append(
                        card.part.title
                    )
                elif not picture:
                    by_cause.setdefault("No picture that the kiosk may show", []).append(card.part.title)
        return [f"{cause}: {format_names(titles)}." for cause, titles in by_cause.items()]

    @property
    def _has_odd_card(self) -> bool:
        return self.rule_set is not None and "odd-card" in self.rule_set.features

    def _list_queens(self) -> list[ShownPart]:
        """Return the cards that a trait calls a queen, and then those that a title does."""
        cards = [card for each in self.sets for card in each.cards]
        by_trait = [card for card in cards if any(map(_QUEEN.fullmatch, card.part.traits.values()))]
        return by_trait + [card for card in cards if _QUEEN.search(card.part.title)]

    def _list_usually_left_out(self) -> list[ShownPart]:
        """Return the cards whose titles match those that other games with these rules leave out."""
        dealt = {card.part.title.casefold(): card for each in self.sets for card in each.cards}
        games = self._catalogue.find(GameRecord, rule_set=self.game.rule_set)
        parts = (
            part for game in games for each in game.left_out for part in self._catalogue.find(Part, id=each)
        )
        return [dealt[title] for part in parts if (title := part.title.casefold()) in dealt]


def update_odd_card_name(edit: Edit, game_id: int) -> None:
    """Set the default name of a game's odd card, unless a curator has written one.

    If the odd set has several cards, any of them may be left at the end, so the set's name is used.
    """
    game = edit.catalogue.get(GameRecord, game_id)
    odd = GameReview(edit.catalogue, game).odd_set
    if odd and (not game.odd_card_name or game.odd_card_name.startswith(_ODD_CARD_PREFIX)):
        edit.save(
            replace(game, odd_card_name=_ODD_CARD_PREFIX + odd.name.lower() if len(odd.cards) > 1 else "")
        )


def leave_out_spare_cards(edit: Edit, review: GameReview) -> tuple[str, GameRecord]:
    """Leave out the cards that stop the game from being playable. Return a message and the game."""
    if not review.spare:
        return "Saved. No card needed leaving out.", review.game
    left_out = [card.part.id for card in (*review.left_out, *review.spare)]
    game = edit.save(replace(review.game, left_out=tuple(left_out)))
    update_odd_card_name(edit, game.id)
    return f"The game is now played without {review.spare_names}. The pack’s record keeps every card.", game
