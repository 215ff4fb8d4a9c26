"""The rules of Snap, by their numbers in docs/rules.md."""

from collections import Counter

import pytest

from exhibit.games.base import IllegalMoveError, Move, Options, UnplayableError
from exhibit.games.card_set import CardSet
from exhibit.games.simulation import play_games, play_to_end, summarise
from exhibit.games.snap import RULE_SET, computer
from exhibit.games.snap.game import Snap

PAIRS_AND_ONE = [card // 2 for card in range(35)]
FOUR_OF_EACH = [card // 4 for card in range(48)]
QUICK, FULL = Options(is_quick=True), Options()


def arrange(stocks, piles, **more):
    """Cards 0 and 1 match, as do 2 and 3, and so on."""
    values = {"turn": 0, "turns": 5, "turn_limit": 36, "is_open": True} | more
    return Snap(sets=tuple(PAIRS_AND_ONE), seed="", stocks=tuple(stocks), piles=tuple(piles), **values)


def play(game, action, seat):
    return game.apply(Move(action, game.turns, seat))


def test_s1_each_in_turn_turns_a_card_and_no_other_is_seen():
    game, events = Snap.deal(PAIRS_AND_ONE, 3, "a", QUICK)
    assert [(event.count, event.cards) for event in events] == [(12, ())] * 3
    for seat in (1, 2, 0, 1):
        assert [move for move in game.legal_moves() if move.action == "turn"] == [("turn", game.turns, seat)]
        card = game.stocks[seat][0]
        game, [event] = play(game, "turn", seat)
        assert (event.cards, game.view(None).tops[seat]) == ((card,), card)
    for seats in (1, 5):
        with pytest.raises(UnplayableError, match="from 2 to 4"):
            Snap.deal(PAIRS_AND_ONE, seats, "a", QUICK)


def test_s2_the_first_to_call_takes_the_matching_piles_whoever_owns_them():
    game, events = play(arrange([(8,), (9,), (10,)], [(4, 0), (6, 1), (2,)]), "call", 2)
    assert (game.stocks[2][0], sorted(game.stocks[2][1:])) == (10, [0, 1, 4, 6])
    assert game.piles == ((), (), (2,))
    assert [event.code for event in events] == ["called", "matched", "took"]


@pytest.mark.parametrize(
    ("stock", "pile", "left", "gifts"),
    [((8, 9, 10), (0,), (10, 0), [8, 9]), ((8,), (12, 0), (0,), [8, 12]), ((), (0,), (), [0])],
)
def test_s2_a_wrong_call_gives_a_card_to_each_other_player(stock, pile, left, gifts):
    game, _ = play(arrange([stock, (), ()], [pile, (2,), (4,)]), "call", 0)
    assert (game.holdings[0], [*game.stocks[1], *game.stocks[2]]) == (left, gifts)
    assert game.turn == (0 if left else 1)


def test_s3_a_pile_is_turned_over_and_a_player_with_no_cards_is_out():
    game, events = play(arrange([(), (8,)], [(0, 2, 4), (6,)]), "turn", 0)
    assert (game.stocks[0], game.piles[0], events[0].code) == ((2, 4), (0,), "restocked")
    game, events = play(arrange([(), (8,), (9,)], [(0,), (1,), ()]), "call", 1)
    assert (events[-1].code, events[-1].seat, game.turn, game.view(0).is_out) == ("out", 0, 1, True)


def test_s4_the_winner_has_every_card_or_the_most_when_time_is_up():
    assert play(arrange([(), ()], [(0,), (1,)]), "call", 1)[0].outcome.winners == (1,)
    last = arrange([(8,), (), (9,)], [(0,), (1,), (2,)], turn_limit=5)
    assert play(last, "count", 0)[0].outcome.winners == (0, 2)
    assert play(play(last, "call", 2)[0], "count", 0)[0].outcome.winners == (2,)


def test_s5_a_late_call_is_refused_and_costs_nothing():
    game = arrange([(8, 9), (10, 11)], [(0,), (1,)])
    late = Move("call", game.turns, 0)
    for moved_on, _ in (play(game, "call", 1), play(game, "turn", 0)):
        with pytest.raises(IllegalMoveError):
            moved_on.apply(late)


def test_s5_a_computers_delay_comes_from_the_seed_and_its_level():
    view = arrange([(8,), (9,)], [(0,), (1,)]).view(1)

    def list_delays(level):
        return [computer.plan_computer_move(view, level, str(seed)).delay_ms for seed in range(50)]

    easy, clever, expert = map(list_delays, ("forgetful", "deducer", "expert"))
    assert easy == list_delays("forgetful")
    assert len(set(easy)) > 40
    assert max(expert) < min(clever) <= max(clever) < 3000 <= min(easy)
    covering = computer.plan_turn(arrange([(8,), (9,)], [(0,), (1,)]).view(0), "expert")
    assert covering.delay_ms > max(easy)


@pytest.mark.parametrize("seats", RULE_SET.seats)
def test_s6_a_pack_of_pairs_matches_about_every_five_turns_and_no_card_is_lost(seats):
    turns = matches = 0
    for seed in map(str, range(30)):
        game, _ = Snap.deal(PAIRS_AND_ONE, seats, seed, QUICK)
        dealt = Counter(card for held in game.holdings for card in held)
        assert (dealt.total(), dealt[34]) == (RULE_SET.count_dealt_cards(PAIRS_AND_ONE, True), 0)
        for move, last in play_to_end(RULE_SET, game, ["random"] * seats, seed):
            turns += move.action == "turn"
            matches += move.action == "turn" and bool(last.view(None).matching)
        assert Counter(card for held in last.holdings for card in held) == dealt
    assert 4.3 < turns / matches < 6


def test_s6_a_pack_with_several_copies_of_each_picture_is_dealt_as_made():
    game, _ = Snap.deal(FOUR_OF_EACH, 3, "a", FULL)
    assert sorted(card for stock in game.stocks for card in stock) == list(range(48))
    assert RULE_SET.count_dealt_cards(FOUR_OF_EACH, False) == 48


def test_the_quicker_computer_wins():
    def deal(seed):
        return Snap.deal(PAIRS_AND_ONE, 2, seed, QUICK)[0]

    results = play_games(RULE_SET, deal, ["deducer", "forgetful"], 20, "a", rotate=True)
    assert summarise(results, 2).shares["wins"] == [1, 0]


def test_a_pack_needs_three_sets():
    sets = [CardSet(name, [name] * size, False) for name, size in zip("abcd", (4, 1, 2, 2), strict=True)]
    assert RULE_SET.pack.find_problems(sets) == []
    assert RULE_SET.pack.find_problems(sets[:3]) == [
        "This game needs at least three sets of matching cards, and has two."
    ]
