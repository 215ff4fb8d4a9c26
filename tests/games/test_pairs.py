from collections import Counter
from math import log, sqrt

import pytest
from msgspec.structs import replace

from exhibit.games.base import LEVELS, IllegalMoveError, Move, Options, UnplayableError
from exhibit.games.card_set import CardSet, Clues
from exhibit.games.pairs import RULE_SET
from exhibit.games.pairs.game import MAX_TURNS, Pairs
from exhibit.games.pairs.types import Outcome
from exhibit.games.simulation import play_games, play_to_end, summarise
from tests.games.playing import FAMILIES, PAIRS


def deal(sets, seats=1, seed="", quick=False):
    return Pairs.deal(sets, seats, str(seed), Options(is_quick=quick))[0]


def lay_out(letters, seats=1):
    """A game with a card at each letter's place. The same letters match."""
    game = deal([ord(letter) - ord("a") for letter in letters], seats)
    return replace(game, grid=tuple(range(len(letters))))


def turn(game, *places):
    events = []
    for place in places:
        game, caused = game.apply(Move(game.legal_moves()[0].action, place))
        events += caused
    return game, events


def list_choices(game, level):
    return [move.item for move in RULE_SET.list_best_moves(game.view(game.turn), level)]


def test_p1_an_odd_card_is_left_out_and_any_two_of_a_larger_set_may_be_dealt():
    assert sorted(deal(PAIRS).grid) == list(range(34))
    grids = [deal(FAMILIES, seed=seed).grid for seed in range(60)]
    assert all(Counter(FAMILIES[card] for card in grid) == dict.fromkeys(range(12), 2) for grid in grids)
    assert len({frozenset(card for card in grid if card < 4) for grid in grids}) == 6


def test_p2_one_to_four_turn_two_cards_for_everyone_and_no_card_moves():
    for seats in (0, 5):
        with pytest.raises(UnplayableError, match="1 to 4 players"):
            deal(PAIRS, seats)
    game, events = turn(lay_out("abcabc", 4), 0, 1, 2, 5)
    shown = [event.seen_from(None) for event in events if event.code == "shown"]
    assert [(*event.places, *event.cards) for event in shown] == [(0, 0), (1, 1), (2, 2), (5, 5)]
    assert (game.grid, game.remaining) == (tuple(range(6)), (0, 1, 3, 4))


def test_p3_a_pair_is_kept_with_another_turn_and_a_miss_passes_left():
    game, _ = turn(lay_out("abcabc", 2), 0, 3)
    assert (game.turn, game.found) == (0, (((0, 3),), ()))
    game, _ = turn(game, 1, 2)
    assert (game.turn, game.face_up, game.remaining) == (1, None, (1, 2, 4, 5))
    assert turn(game, 1, 2)[0].turn == 0


def test_p4_most_pairs_wins_a_tie_is_shared_and_alone_the_turns_count():
    assert turn(lay_out("aabbcc", 2), 0, 1, 2, 4, 2, 3, 4, 5)[0].outcome.winners == (1,)
    assert turn(lay_out("aabbccdd", 3), 0, 1, 2, 3, 4, 6, 4, 5, 6, 7)[0].outcome.winners == (0, 1)
    assert turn(lay_out("aabbcc"), 0, 2, 0, 1, 2, 3, 4, 5)[0].outcome == Outcome(winners=(0,), turns=4)


def test_p5_a_quick_game_has_six_pairs_by_lot_and_a_full_one_at_most_eighteen():
    grids = [deal(PAIRS, seed=seed, quick=True).grid for seed in range(30)]
    assert {len(grid) for grid in grids} == {12}
    assert {card for grid in grids for card in grid} == set(range(34))
    assert len(deal([card // 2 for card in range(80)]).grid) == 36
    assert len(deal([card // 13 for card in range(52)], quick=True).grid) == 8


def test_p6_each_level_remembers_its_own_number_of_cards():
    start = lay_out("abcdefghijklmn" * 2)
    for misses, levels in ((2, LEVELS[1:]), (3, LEVELS[2:]), (6, LEVELS[2:]), (7, LEVELS[3:])):
        game, _ = turn(start, *range(2 * misses), 14)  # the partner of the first card shown
        assert tuple(level for level in LEVELS if list_choices(game, level) == [0]) == levels


def test_a_computer_takes_a_known_pair_or_else_turns_a_card_that_it_does_not_remember():
    game, _ = turn(lay_out("abcdabcd"), 0, 1)
    assert list_choices(game, "forgetful") == [2, 3, 4, 5, 6, 7]
    assert list_choices(turn(game, 2)[0], "forgetful") == [3, 4, 5, 6, 7]
    game, _ = turn(game, 2, 4)
    assert list_choices(game, "forgetful") == [0, 4]
    assert list_choices(turn(game, 4)[0], "forgetful") == [0]


def test_a_hint_uses_only_what_has_been_shown():
    def hint(*places):
        found = RULE_SET.find_hint(turn(lay_out("abcabc"), *places)[0].view(0))
        return found.move.item, found.reason

    assert hint(0) == (1, "unseen")
    assert hint(0, 1, 3) == (0, "partner-seen")
    assert hint(0, 1, 2, 3) == (0, "pair-seen")
    assert RULE_SET.find_hint(lay_out("abab", 2).view(1)) is None


def test_a_card_that_is_face_up_taken_or_not_there_cannot_be_turned():
    game, _ = turn(lay_out("aabbcc"), 0, 1, 2)
    for move in (*(Move("second-card", place) for place in (0, 2, 6, -1)), Move("first-card", 3)):
        with pytest.raises(IllegalMoveError):
            game.apply(move)


def test_an_endless_game_is_called_off():
    game, _ = turn(lay_out("aabbcc"), 0, 2)
    game, _ = turn(replace(game, history=game.history * (MAX_TURNS - 1)), 0, 2)
    assert (game.turn, game.outcome.is_called_off, game.outcome.winners) == (None, True, ())


@pytest.mark.parametrize("level", LEVELS)
def test_no_view_depends_on_a_card_that_has_not_been_shown(level):
    for _move, game in play_to_end(RULE_SET, deal(FAMILIES, 3, level, quick=True), [level] * 3, level):
        shown = dict([*game.history, *filter(None, [game.face_up])])
        blanked = replace(game, grid=tuple(shown.get(place, -1) for place in range(12)))
        assert all(game.view(seat) == blanked.view(seat) for seat in (None, 0, 1, 2))
    assert sum(map(len, game.found)) == 6


@pytest.mark.parametrize("games", [300, pytest.param(10_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("pairs", "turns", "deviation"),
    [(6, 9.165, 0.67), (8, 12.391, 0.72), (17, (3 - 2 * log(2)) * 17 + 7 / 8 - 2 * log(2), 0.95)],
)
def test_an_expert_alone_takes_the_published_number_of_turns(pairs, turns, deviation, games):
    played = play_games(RULE_SET, lambda seed: deal(PAIRS[: 2 * pairs], seed=seed), ["expert"], games, "1")
    assert summarise(played, 1).mean_moves == pytest.approx(turns, abs=3.5 * deviation / sqrt(games))


def test_a_pack_needs_three_sets_with_a_partner_and_a_large_one_keeps_two_of_each_first():
    def group(*sizes):
        return [
            CardSet(str(n), [f"{n}.{card}" for card in range(size)], False) for n, size in enumerate(sizes)
        ]

    pack = RULE_SET.pack
    assert pack.find_problems(group(13, 2, 3, 1)) == []
    assert pack.find_problems(group(4, 4, 1)) == [
        "This game needs at least three different pairs, and these cards make two."
    ]
    kept = pack.choose_cards(group(3, 1, 2, 2), Clues("", set()))
    assert kept == [["0.0", "0.1"], ["2.0", "2.1"], ["3.0", "3.1"], ["0.2"]]
    assert pack.describe_sizes([4, 2, 2, 1]) == (
        "three pairs, chosen by lot from the larger sets, with one card never dealt"
    )
