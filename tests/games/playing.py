"""Staged positions, generated packs and whole games, for the tests of both rule sets."""

import random
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from exhibit.games.base import LEVELS, Move, Options
from exhibit.games.happy_families.game import HappyFamilies
from exhibit.games.old_maid.game import OldMaid
from exhibit.games.registry import get_rule_set
from exhibit.games.simulation import play_to_end

PAIRS = [card // 2 for card in range(35)]
FAMILIES = [card // 4 for card in range(48)]


def deal(rule_set, sets, seats, seed="", stake=3, is_quick=False):
    return get_rule_set(rule_set).deal(sets, seats, str(seed), Options(10, stake, is_quick))


def play_out(rule_set, game, levels, seed):
    return play_to_end(get_rule_set(rule_set), game, levels, seed)


def old_maid(*hands):
    """A game dealt as written, dealer first. Each letter is a card, and equal letters match."""
    letters = "".join(hands)
    cards = iter(range(len(letters)))
    dealt = [tuple(next(cards) for _ in hand) for hand in hands]
    events = []
    return OldMaid.from_hands([ord(letter) for letter in letters], dealt, "seed", events), events


def letters(game):
    """The hands of a game made by `old_maid`."""
    return ["".join(sorted(chr(game.sets[card]) for card in hand)) for hand in game.hands]


def draw(game, letter):
    """Draw from whichever place in the fan holds this letter."""
    for move in game.legal_moves():
        after, events = game.apply(move)
        if game.sets[events[0].cards[0]] == ord(letter):
            return after, events
    raise AssertionError(f"{letter} is not on offer")


def card(name):
    """Families are a, b, c..., and their members 1 to 4."""
    return 4 * family(name[0]) + int(name[1]) - 1


def family(letter):
    return ord(letter) - ord("a")


def whole(families):
    return " ".join(f"{letter}{member}" for letter in families for member in "1234")


def happy_families(*hands, stake=3):
    """A game dealt as written, dealer first: "a1 a2 b4"."""
    dealt = [tuple(map(card, hand.split())) for hand in hands]
    cards = sorted(held for hand in dealt for held in hand)
    assert cards == list(range(len(cards)))
    events = []
    game = HappyFamilies.from_hands([held // 4 for held in cards], dealt, events, counters=10, stake=stake)
    return game, events


def part_two(*tricks, stake=3):
    """A game in which each seat has just laid the families given: "ab"."""
    return happy_families(*map(whole, tricks), stake=stake)


def asking(name, seat):
    """The move that asks for a card ("a1") or a family ("a")."""
    return Move("ask", card(name), seat) if name[1:] else Move("ask-family", family(name), seat)


def ask(game, name, seat):
    """Ask, and have the answer given."""
    game, asked = game.apply(asking(name, seat))
    (reply,) = game.legal_moves()
    game, answered = game.apply(reply)
    return game, asked + answered


def after(game, *asks):
    for name, seat in asks:
        game, _ = ask(game, name, seat)
    return game


def codes(events):
    return [event.code for event in events]


def with_hidden_cards_moved(game, seat, chance):
    """The same position as far as `seat` can tell, with everything face down elsewhere mixed up."""

    def mixed(by_seat):
        pile = [item for other, held in enumerate(by_seat) if other != seat for item in held]
        chance.shuffle(pile)
        return tuple(
            held if other == seat else tuple(pile.pop() for _ in held) for other, held in enumerate(by_seat)
        )

    if isinstance(game, HappyFamilies):
        return replace(game, hands=mixed(game.hands), tricks=mixed(game.tricks))
    return replace(game, hands=mixed(game.hands), pairs=mixed(game.pairs), seed="another")


class Played(NamedTuple):
    rule_set: str
    sets: list
    seats: int
    seed: str
    moves: list
    positions: list  # after the deal, then after each move
    events: list  # likewise


@cache
def generated_game(rule_set, number):
    """A whole game between mixed levels, with a pack of any shape in any order."""
    chance = random.Random(f"{rule_set}/{number}")
    if rule_set == "old-maid":
        sizes = [chance.choice((1, 3, 5)), *chance.choices((2, 2, 4, 6), k=chance.randint(1, 14))]
    else:
        sizes = chance.choices(chance.choice(([4], [4], [3], [5], [6], [3, 4, 5, 6])), k=chance.randint(1, 7))
    chance.shuffle(sizes)
    sets = [each for each, size in enumerate(sizes) for _ in range(size)]
    chance.shuffle(sets)
    seats = chance.randint(2, min(7, len(sets)))
    levels = chance.choices(LEVELS, k=seats)
    game, events = deal(rule_set, sets, seats, number)
    played = Played(rule_set, sets, seats, str(number), [], [game], [events])
    while game.turn is not None:
        move = get_rule_set(rule_set).choose_move(
            game.view(game.turn), levels[game.turn], f"{number}/{len(played.moves)}"
        )
        game, events = game.apply(move)
        played.moves.append(move)
        played.positions.append(game)
        played.events.append(events)
    return played


def generated_games(rule_set):
    return [generated_game(rule_set, number) for number in range(60)]
