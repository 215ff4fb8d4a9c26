import pytest

from exhibit.games.registry import get_rule_set
from tests.games.playing import FAMILIES, PAIRS, deal, generated_games, play_out
from tests.games.references import BY_COLOUR, BY_VALUE, Pack


def quick_sets(rule_set, sets, seats, seed):
    return get_rule_set(rule_set).choose_quick_sets(sets, seats, seed)


@pytest.mark.parametrize(("seats", "families"), [(2, 4), (3, 4), (4, 4), (5, 5), (6, 6), (13, 12)])
def test_enough_families_are_kept_for_four_cards_each(seats, families):
    assert len(quick_sets("happy-families", FAMILIES, seats, "seed")) == families


@pytest.mark.parametrize(("size", "families"), [(3, 5), (5, 3), (6, 3)])
def test_fewer_large_families_are_kept_than_small_ones(size, families):
    assert len(quick_sets("happy-families", [card // size for card in range(60)], 3, "seed")) == families


def test_from_four_seats_the_first_whole_family_takes_the_pool():
    sets = [card // 3 for card in range(21)]  # so small that many shuffles would deal a whole one
    assert not deal("happy-families", sets, 3, is_quick=True)[0].is_race
    assert not deal("happy-families", sets, 4)[0].is_race
    for seed in map(str, range(25)):
        game, events = deal("happy-families", sets, 4, seed, is_quick=True)
        assert (events[0].code, any(game.tricks)) == ("race", False)
        *_, (_, last) = play_out("happy-families", game, ["expert"] * 4, seed)
        assert [len(each) for each in last.tricks] == [seat == last.outcome.winner for seat in range(4)]
        assert (last.counters[last.outcome.winner], last.pool) == (19, 0)


@pytest.mark.parametrize(("pairs", "seats"), [(17, 3), (11, 4), (13, 5)])
def test_where_the_opening_seat_is_called_fair_it_loses_less_than_its_share(pairs, seats):
    pack = Pack("pairs", get_rule_set("old-maid"), (2,) * pairs + (1,))
    assert pack.rule_set.is_opening_fair(2 * pairs + 1, seats)
    assert pack.simulate(["random"] * seats, 300).shares["losses"][pack.rule_set.opening_seat] < 1 / seats


def test_the_sets_are_chosen_by_lot_from_the_seed():
    lots = [quick_sets("happy-families", FAMILIES, 4, str(seed)) for seed in range(30)]
    assert {family for kept in lots for family in kept} == set(range(12))
    assert lots[7] == quick_sets("happy-families", FAMILIES, 4, "7")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_seventeen_pairs_are_all_kept_at_up_to_four_seats(seats):
    assert quick_sets("old-maid", PAIRS, seats, "seed") == list(range(18))


@pytest.mark.parametrize(
    "pack", [BY_VALUE, BY_COLOUR, Pack("sixes", get_rule_set("old-maid"), (6,) * 19 + (5,))]
)
@pytest.mark.parametrize("seats", [4, 6])
def test_a_quick_game_takes_about_38_draws_at_most(pack, seats):
    assert 20 < pack.simulate(["random"] * seats, 150, quick=True).mean_moves < 41


@pytest.mark.parametrize("rule_set", ["old-maid", "happy-families"])
def test_whatever_is_kept_can_be_dealt(rule_set):
    for played in generated_games(rule_set):
        for seats in (played.seats, len(played.sets)):
            kept = quick_sets(rule_set, played.sets, seats, played.seed)
            assert kept == sorted(set(kept) & set(played.sets))
            deal(rule_set, [kept.index(number) for number in played.sets if number in kept], seats)


@pytest.mark.parametrize(("rule_set", "sets"), [("old-maid", PAIRS), ("happy-families", FAMILIES)])
def test_the_opening_seat_makes_the_first_move(rule_set, sets):
    assert deal(rule_set, sets, 3)[0].turn == get_rule_set(rule_set).opening_seat
