import pytest

from exhibit.games.simulation import Result, results, summarise
from tests.games.playing import old_maid
from tools.benchmark_games import FAMILIES, REFERENCE_STRENGTH, REFERENCES, share_error


@pytest.mark.parametrize("reference", REFERENCES, ids=lambda each: f"{each.pack.name}, {each.seats} seats")
def test_the_reference_figures_hold_within_sampling_error(reference):
    summary = reference.pack.simulate(["random"] * reference.seats, 1200 if reference.losses else 200)
    assert max(map(abs, reference.errors(summary))) < 3.5


@pytest.mark.parametrize(("level", "games"), [("forgetful", 80), ("expert", 160)])
def test_strength_against_three_deducers_holds_within_sampling_error(level, games):
    summary = FAMILIES.simulate([level, "deducer", "deducer", "deducer"], games, rotate=True)
    expected = REFERENCE_STRENGTH[level]
    assert summary.wins[0] == pytest.approx(expected, abs=3.5 * share_error(expected, games))


@pytest.mark.parametrize(("rotate", "losers"), [(False, [0, 0, 0, 0]), (True, [0, 2, 1, 0])])
def test_rotating_gives_each_player_each_seat_in_turn(rotate, losers):
    dealer_loses, _ = old_maid("x", "a", "a")
    played = results(lambda _seed: dealer_loses, ["random"] * 3, 4, "seed", rotate=rotate)
    assert [result.loser for result in played] == losers


def test_ties_are_split_and_a_game_called_off_counts_for_nobody():
    played = [Result(10, None, (0, 1), 1), Result(30, None, (), None)]
    summary = summarise(played, 3)
    assert (summary.games, summary.called_off, summary.mean_moves) == (2, 1, 20)
    assert (summary.wins, summary.whole_game_wins) == ([0.25, 0.25, 0], [0, 0.5, 0])
