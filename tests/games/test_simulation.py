import pytest
from msgspec.structs import replace

from exhibit.games.registry import get_rule_set
from exhibit.games.simulation import Result, play_games, summarise
from tests.games.playing import old_maid
from tests.games.references import FAMILIES, REFERENCE_STRENGTH, REFERENCES, share_error


@pytest.fixture(params=[0.25, pytest.param(1, marks=pytest.mark.slow)])
def scale(request):
    """The share of a full trial to play. The sampling error follows from the number of games."""
    return request.param


@pytest.mark.parametrize("reference", REFERENCES, ids=lambda each: f"{each.pack.name}, {each.seats} seats")
def test_the_reference_figures_hold_within_sampling_error(reference, scale):
    games = int((1200 if reference.losses else 200) * scale)
    summary = reference.pack.simulate(["random"] * reference.seats, games)
    assert max(map(abs, reference.errors(summary))) < 3.5


@pytest.mark.parametrize(("level", "games"), [("forgetful", 80), ("expert", 160)])
def test_strength_against_three_deducers_holds_within_sampling_error(level, games, scale):
    games = int(games * scale)
    summary = FAMILIES.simulate([level, "deducer", "deducer", "deducer"], games, rotate=True)
    expected = REFERENCE_STRENGTH[level]
    assert summary.shares["wins"][0] == pytest.approx(expected, abs=3.5 * share_error(expected, games))


@pytest.mark.parametrize(("rotate", "losers"), [(False, [0, 0, 0, 0]), (True, [0, 2, 1, 0])])
def test_rotating_gives_each_player_each_seat_in_turn(rotate, losers):
    dealer_loses, _ = old_maid("x", "a", "a")
    played = play_games(
        get_rule_set("old-maid"), lambda _seed: dealer_loses, ["random"] * 3, 4, "seed", rotate=rotate
    )
    assert [result.scorers for result in played] == [{"losses": [loser]} for loser in losers]


def test_ties_are_split_and_a_game_called_off_counts_for_nobody():
    played = [Result(10, {"part": [0, 1], "whole": [1]}), Result(30, {"part": [], "whole": []}, True)]
    summary = summarise(played, 3)
    assert (summary.games, summary.called_off, summary.mean_moves) == (2, 1, 20)
    assert summary.shares == {"part": [0.25, 0.25, 0], "whole": [0, 0.5, 0]}


def test_a_game_that_is_called_off_is_reported_with_no_scorer():
    last_draw = replace(old_maid("ab", "acx", "bc")[0], draws=999)
    played = play_games(get_rule_set("old-maid"), lambda _seed: last_draw, ["random"] * 3, 1, "seed")
    assert list(played) == [Result(1, {"losses": []}, is_called_off=True)]
