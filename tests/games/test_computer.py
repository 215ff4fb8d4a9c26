from collections import Counter

import pytest

from exhibit.games.base import LEVELS
from exhibit.games.happy_families.computer import list_best_moves
from exhibit.games.happy_families.inference import Inference
from exhibit.games.registry import get_rule_set
from tests.games.playing import after, asking, card, generated_games, happy_families, old_maid, part_two


def favoured(game, level):
    return set(list_best_moves(game.view(game.turn), level))


@pytest.fixture
def game():
    return happy_families("a2 b1 c1", "a1 b2 c2", "a3 b3 c3", "a4 b4 c4")[0]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_draws_evenly_from_a_fan(level):
    view = old_maid("ab", "acx", "bc")[0].view(2)
    counts = Counter(get_rule_set("old-maid").choose_move(view, level, str(seed)) for seed in range(900))
    assert set(counts) == set(view.moves)
    assert all(250 < count < 350 for count in counts.values())


def test_random_makes_any_legal_ask_whatever_it_has_heard(game):
    game = after(game, ("a2", 0), ("a3", 3))
    assert favoured(game, "random") == set(game.legal_moves())


@pytest.mark.parametrize("level", ["forgetful", "deducer"])
def test_a_card_seen_to_be_taken_is_asked_for(game, level):
    assert favoured(after(game, ("a2", 0), ("a4", 3), ("b1", 2)), level) == {
        asking("a2", 1),
        asking("a4", 1),
    }


@pytest.mark.parametrize("level", ["forgetful", "deducer"])
def test_a_failed_ask_rules_out_both_the_asker_and_the_asked(game, level):
    game = after(game, ("a2", 2))
    assert set(game.legal_moves()) - favoured(game, level) == {asking("a2", 1)}
    assert favoured(after(game, ("b1", 3)), level) == {asking("a2", 0)}


def test_forgetful_remembers_four_asks_and_the_deducer_remembers_all(game):
    game = after(game, ("a2", 0), ("b3", 3), ("b3", 1), ("b3", 3))
    assert asking("a2", 2) not in favoured(game, "forgetful")
    game = after(game, ("b3", 2), ("c1", 0))
    assert game.turn == 3
    assert favoured(game, "deducer") == {asking("a2", 1)}
    assert asking("a2", 2) in favoured(game, "forgetful")


def test_laying_a_family_does_not_crowd_an_ask_out_of_mind_in_part_one():
    game, _ = happy_families("a2 b4 c1", "a1 b1 b2 b3", "a3 c2", "a4 c3 c4")
    game = after(game, ("a2", 0), ("b4", 0), ("a4", 2), ("c1", 3))
    assert asking("a2", 1) in favoured(game, "forgetful")


@pytest.mark.parametrize("level", ["forgetful", "deducer", "expert"])
def test_r21_in_part_two_every_level_remembers_only_the_last_four_events(level):
    # The families are laid in the order a, b, c, d, e, f, g.
    game, _ = part_two("g", "abc", "de", "f")
    assert favoured(game, level) == {asking("d", 2), asking("e", 2), asking("f", 3), asking("g", 0)}
    assert favoured(after(game, ("f", 3)), level) == {asking("e", 2), asking("g", 0)}


def test_the_expert_prefers_the_larger_hand_when_nothing_is_known():
    game, _ = happy_families("a4 b1 b2", "a1 a2 a3", "b3 b4")
    assert Inference(game.view(1)).find_likeliest_asks() == ([asking("a4", 0)], 3 / 5)


def test_the_expert_takes_an_ask_as_an_admission():
    game, _ = happy_families("b1 b2 c1 c2", "a1 b3", "b4 c3 c4", "a2 a3 a4")
    game = after(game, ("a2", 2), ("b3", 3))
    # Seat 1 holds an a, and seat 3 holds the other three.
    assert Inference(game.view(3)).find_likeliest_asks() == ([asking("a1", 1)], 1)
    assert len(favoured(game, "deducer")) == 3


def test_an_admission_lapses_when_an_unseen_card_is_handed_over(game):
    game = after(game, ("a2", 2))
    assert Inference(game.view(2)).admissions[0] == {1: card("a2")}
    assert Inference(after(game, ("a1", 1)).view(2)).admissions[0] == {2: card("a1")}


def test_a_seat_that_holds_a_seen_card_admits_nothing_by_asking(game):
    game = after(game, ("a2", 0), ("a4", 2), ("a1", 1), ("a4", 1), ("a4", 0))
    assert 1 not in Inference(game.view(0)).admissions[0]


def test_an_ask_that_the_expert_is_sure_of_always_succeeds():
    sure = 0
    for played in generated_games("happy-families"):
        for game in played.positions:
            if game.part == 1 and game.turn is not None and game.question is None:
                asks, chance = Inference(game.view(game.turn)).find_likeliest_asks()
                if chance == 1:
                    assert all(ask.item in game.hands[ask.seat] for ask in asks)
                    sure += 1
    assert sure > 500
