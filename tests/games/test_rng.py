from collections import Counter

from exhibit.games.rng import pick, shuffle


def test_every_order_is_equally_likely():
    counts = Counter(tuple(shuffle("abcd", str(seed))) for seed in range(12_000))
    assert len(counts) == 24
    assert all(420 < count < 580 for count in counts.values())


def test_a_seed_means_the_same_in_every_release_so_that_stored_games_replay():
    assert shuffle(range(10), "seed") == [0, 7, 5, 2, 8, 6, 3, 9, 1, 4]
    assert pick(range(1000), "seed") == 799
